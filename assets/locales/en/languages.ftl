# Choosing a language, and what a translator is told.

language-title = Language
language-system = As the system
language-machine-made = The translations are machine-made. To mend one or add your own, put a folder of Fluent files in the game's locales folder.
# $tag is like it or pt-BR.
language-unknown = There is no translation for “{ $tag }”, so the game is in English.
# This one is always shown in English.
language-no-font = No installed font has the letters for { $language }. Install one, such as Noto Sans, and choose the language again.

translation-mistake = { $file }: line { $line }: { $cause }
translation-unreadable = { $file }: { $cause }
translation-more = { $first } (and { $count } more)
translation-file-count = { $folder }: a translation is a folder of 1 to { $most } .ftl files

## Each of these is the $cause of a mistake.

translation-syntax = this is not Fluent ({ $cause })
translation-encoding = this is not UTF-8 text, nor UTF-16 with a byte-order mark
translation-too-deep = brackets are nested too deeply
translation-long-message = this message is too long
translation-long-number = this number is too long
translation-unknown-message = the game has no message { $id }
translation-twice = { $id } is in this file already
translation-unknown-variable = { $id } has no variable ${ $name }
translation-unknown-reference = there is no message or term { $name }; a variable begins with $
translation-function = there is no function { $name }; the game formats numbers and dates itself
