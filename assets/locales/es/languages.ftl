# Machine-made from the English file of this name.

language-title = Idioma
language-system = El del sistema
language-machine-made = Las traducciones son automáticas. Para corregir una o añadir la tuya, pon una carpeta de archivos Fluent en la carpeta locales del juego.
language-unknown = No hay traducción para «{ $tag }», así que el juego está en inglés.
language-no-font = Ninguna fuente instalada tiene las letras de este idioma: { $language }. Instala una, como Noto Sans, y vuelve a elegirlo.
translation-mistake = { $file }: línea { $line }: { $cause }
translation-unreadable = { $file }: { $cause }
translation-more = { $first } (y { $count } más)
translation-file-count = { $folder }: una traducción es una carpeta de 1 a { $most } archivos .ftl
translation-syntax = esto no es Fluent ({ $cause })
translation-encoding = no es texto UTF-8, ni UTF-16 con marca de orden de bytes
translation-too-deep = hay demasiadas llaves anidadas
translation-long-message = este mensaje es demasiado largo
translation-long-number = este número es demasiado largo
translation-unknown-message = el juego no tiene el mensaje { $id }
translation-twice = { $id } ya está en este archivo
translation-unknown-variable = { $id } no tiene la variable ${ $name }
translation-unknown-reference = no existe el mensaje ni el término { $name }; una variable empieza por $
translation-function = no existe la función { $name }; el juego da formato a números y fechas por sí mismo
