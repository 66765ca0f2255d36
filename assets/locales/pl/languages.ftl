# Machine-made from the English file of this name.

language-title = Język
language-system = Jak w systemie
language-machine-made = Tłumaczenia są maszynowe. Aby je poprawić lub dodać własne, umieść folder z plikami Fluent w folderze locales gry.
language-unknown = Nie ma tłumaczenia dla „{ $tag }”, więc gra jest po angielsku.
language-no-font = Żadna zainstalowana czcionka nie ma liter języka: { $language }. Zainstaluj np. Noto Sans i wybierz język ponownie.
translation-mistake = { $file }: wiersz { $line }: { $cause }
translation-unreadable = { $file }: { $cause }
translation-more = { $first } (i jeszcze { $count })
translation-file-count = { $folder }: tłumaczenie to folder z plikami .ftl, od 1 do { $most }
translation-syntax = to nie jest Fluent ({ $cause })
translation-encoding = to nie jest tekst UTF-8 ani UTF-16 ze znacznikiem BOM
translation-too-deep = nawiasy są zbyt głęboko zagnieżdżone
translation-long-message = ten komunikat jest za długi
translation-long-number = ta liczba jest za długa
translation-unknown-message = gra nie ma komunikatu { $id }
translation-twice = { $id } już jest w tym pliku
translation-unknown-variable = { $id } nie ma zmiennej ${ $name }
translation-unknown-reference = nie ma komunikatu ani terminu { $name }; zmienna zaczyna się od $
translation-function = nie ma funkcji { $name }; gra sama formatuje liczby i daty
