## The Mods page

mods-title = Mody
mods-none = Nic jeszcze nie zainstalowano.
mods-advice = Aby zainstalować mod lub jego nową wersję, otwórz jego zip lub upuść go na to okno.
mods-new = Nowy mod
mods-ask-name = Jak nazywa się mod?
mods-translation = Tłumaczenie
mods-words = Teksty
mods-charms = Talizmany
mods-skins = { $count ->
    [one] { $count } skórka
    [few] { $count } skórki
    [many] { $count } skórek
   *[other] { $count } skórki
}
mods-findings = Do poprawy
mods-use-skin = Użyj skórki
mods-edit = Edytuj
mods-remove = Usuń
mods-ask-remove = Usunąć?
mods-ask-remove-detail = „{ $name }” trafi do folderu „removed”. Twoje postępy zostają.
mods-removed = Jest teraz w { $path }

## Making a mod

mods-name = Nazwa
mods-release = Wersja
mods-author = Autor
mods-licence = Licencja
mods-about = Opis
mods-cover = Okładka…
mods-add = Dodaj: { $name }
mods-new-skin = Nowa skórka
mods-variant = Wariant: { $name }
mods-packs = Pakiety poziomów
mods-new-pack = Nowy pakiet
mods-ask-pack-name = Jak nazywa się pakiet?
mods-make-campaign = Zmień w kampanię
mods-opening = Wstęp
mods-locks = Blokady
mods-done = Gotowe
mod-not-changed = Nic nie zmieniono: { $cause }.
mod-cannot-change = tego pliku nie da się tu zmienić, więc zmień go w edytorze tekstu
editor-study = Ucz się z Wyprawy

## Installing

mod-installed = Zainstalowano: { $name }.
mod-updated = Zaktualizowano do: { $name }. Twoje postępy zostają.
bundle-installed-words = Zainstalowano tłumaczenia.
mod-bad-id = „{ $id }” nie może być identyfikatorem. Użyj małych liter, cyfr, - i _ (najwyżej { $most }), jak w "deep-sea"
mod-no-name = mod musi mieć nazwę
mod-long-text = tekst zaczynający się od „{ $start }” przekracza limit znaków ({ $most })
mod-file-is-txt = plik musi nazywać się mod.ron. Usuń .txt z jego nazwy
mod-file-unused = ten plik nie jest używany
mod-message-missing = w locales/en nie ma komunikatu { $id }
mod-second = paczka mieści tylko jeden mod, a ten jest drugi
mod-goes-alone = mod musi być w paczce sam. Włóż pozostałe części do jego folderu
mod-folder-unreadable = nie da się odczytać jednego z plików albo przekroczono limity paczki: 2000 plików i 256 MiB
skin-base-missing = wskazuje skórkę „{ $name }”, której nie ma ani obok, ani wśród zainstalowanych
skin-base-circle = jej skórki bazowe tworzą pętlę albo jest ich więcej niż { $most }
skin-too-many-takes = dźwięk { $name } przekracza limit plików ({ $most })

## Campaigns

campaign-title = Kampania
campaign-coop-about = Dwa działa na jednej planszy, przez poziomy kampanii z moda.
campaign-world-opened = Otwarto: { $name }!
campaign-world-won = Świecą wszystkie gwiazdy tego świata.
campaign-world-count = kampania wymaga od 1 do { $most } światów, a każdy jest pakietem
campaign-world-fault = świat { $pack }: { $cause }
campaign-pack-misplaced = musi to być pakiet, którego nie ma inny świat, najwyżej trzy foldery w głąb
campaign-too-many-levels = limit poziomów w świecie to { $most }
campaign-stars = potrzebuje po jednej gwieździe na każdy poziom ({ $count }), z x i y od 0 do 100
campaign-lines = jego linie łączą gwiazdy od 0 do { $last }, a linii może być najwyżej { $most }
campaign-moons-last = następuje po świecie z polem „moons”, więc też potrzebuje tego pola
campaign-too-many-moons = { $most ->
    [one] nie da się go otworzyć, bo wcześniejsze światy dają { $most } księżyc
    [few] nie da się go otworzyć, bo wcześniejsze światy dają { $most } księżyce
    [many] nie da się go otworzyć, bo wcześniejsze światy dają { $most } księżyców
   *[other] nie da się go otworzyć, bo wcześniejsze światy dają { $most } księżyca
}

## Mixing skins

mix-title = Miks
mix-is-on = Miks ✓
mix-orbs = Kule
mix-scenery = Sceneria
mix-interface = Interfejs
mix-sounds = Dźwięki
mix-music = Muzyka
mix-about = Każda część może pochodzić z innej skórki. „Wyślij” wysyła wszystkie, z listą twórców.
mix-reset = Jedna skórka

## The showroom

showroom-title = Wystawa
showroom-field = Plansza
showroom-play-all = Odtwórz dźwięki
showroom-music = Muzyka i niebo

## Saying which sprite of a sheet is which orb

pointing-title = Wskaż sprite’y
pointing-why = Gra nie ma pewności co do tego arkusza: { $why }.
pointing-advice = Kliknij sprite lub obrysuj go prostokątem. Potem naciśnij kulę lub element, który przedstawia.
pointing-chosen = { $count ->
    [one] Wybrano { $count } sprite. Naciśnij to, czym jest, lub kliknij kolejne jako jego klatki.
    [few] Wybrano { $count } klatki. Naciśnij to, czym są.
    [many] Wybrano { $count } klatek. Naciśnij to, czym są.
   *[other] Wybrano { $count } klatki. Naciśnij to, czym są.
}
pointing-sprite = Sprite
pointing-columns = Kolumny
pointing-rows = Rzędy
pointing-zoom = Zoom
pointing-picture = Obraz
pointing-save = Zapisz
pointing-clear = Wyczyść
pointing-saved = Układ zapisano w skin.ron.
