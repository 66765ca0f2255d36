# Machine-made from the English file of this name.

editor-tool-paint = Pintar
editor-tool-mirror = Espejo
editor-tool-erase = Borrar
editor-tool-move = Mover
editor-tool-line = Línea
editor-tool-arc = Arco
editor-tool-select = Elegir
editor-turn = Girar
editor-copy = Copiar
editor-flip = Voltear
editor-undo = Anular
editor-redo = Rehacer
editor-twin = Simetría
editor-place-grid = Rejilla
editor-place-neighbour = Contiguo
editor-place-free = Libre
editor-place = Colocar: { $way }
editor-placement = Colocación
editor-test-play = Probar
editor-solution = Solución
editor-save = Guardar
editor-level = Nivel
editor-pack = Pack
editor-level-settings = Ajustes del nivel
editor-palette = Orbes y piezas
editor-chosen = Elegido
editor-star = estrella ({ $color })
editor-wheel-clockwise = rueda horaria
editor-wheel-anticlockwise = rueda antihoraria
editor-unsaved = Sin guardar
editor-imported = Importado
editor-new-pack = Nuevo pack
editor-suggested-par = par sugerido { $par }
editor-try-par = ¿par { $par }?
editor-read-in-part = El nivel { $level } solo se leyó en parte, { $error }
editor-no-orbs = Pinta algunos orbes
editor-no-colors = Pinta un orbe de color
editor-unplayable = No se puede jugar
editor-searching = Buscando solución…
editor-no-solution = No se halló solución
editor-winnable = { $count ->
    [one] Se gana en { $count } tiro
   *[other] Se gana en { $count } tiros
}
editor-marked-outside = { $count } fuera
editor-marked-need-free-landing = { $count ->
    [one] { $count } requiere encaje Libre
   *[other] { $count } requieren encaje Libre
}
editor-marked-past-anchors = { $count } por encima de las 64 anclas
editor-marked-long-queue = { $count } cola muy larga
editor-marked-queue-and-limit = { $count } cola con límite
editor-marked-bare = { $count } sin nada que sujetar
editor-marked-too-low = { $count ->
    [one] { $count } muy bajo
   *[other] { $count } muy bajos
}
editor-marked-floating = { $count } flotando
editor-marked-overlapping = { $count ->
    [one] { $count } solapado
   *[other] { $count } solapados
}
editor-key-paints = { $key } pinta
editor-key-erases = { $key } borra
editor-key-sets-the-bend = { $key } fija la curva
editor-key-selects = { $key } selecciona
editor-key-puts-down = { $key } suelta
editor-key-picks-up = { $key } levanta
editor-key-sets-a-corner = { $key } fija una esquina
editor-key-ends-it = { $key } termina
editor-key-begins-one = { $key } empieza
editor-keys-color = { $keys } color
editor-key-leaves-field = { $key } a los botones
editor-help-paint = Haz clic o arrastra para pintar. Clic derecho para borrar.
editor-help-erase = Haz clic o arrastra para borrar.
editor-help-move = Arrastra un orbe, un espejo o uno de sus extremos.
editor-help-mirror = Arrastra para un espejo; haz clic para un rebotador.
editor-help-line = Arrastra para trazar una línea de orbes.
editor-help-bend = Mueve para curvar el arco y haz clic.
editor-help-arc = Arrastra de un extremo del arco al otro.
editor-help-selection = Arrastra, elige un color o usa Girar, Copiar o Voltear.
editor-help-select = Enmarca orbes y espejos arrastrando.
editor-help-keyboard = Haz clic en el tablero, o pulsa { $key } en una herramienta para tener cursor.
editor-help-pad = Pulsa { $key } en una herramienta para tener cursor.
editor-done = Listo
editor-name = Nombre
editor-level-name = Nombre del nivel
editor-tip = Consejo
editor-ask-tip = Un consejo para quien juegue
editor-no-tip = Ninguno
editor-field = Tablero
editor-width = Ancho
editor-height = Alto
editor-radius = Radio
editor-shots = Tiros
editor-shot-limit = Máx. de tiros
editor-no-shot-limit = Ninguno
editor-queue = Cola
editor-no-queue = Al azar
editor-ask-queue-pieces = Los orbes en orden, como R G B R. Un prisma es ?, una nova N y una piedra X.
editor-lost-after = Hay que ganar como tarde en el tiro { $count }.
editor-unlimited-shots = No hay límite de tiros.
editor-rules = Reglas
editor-landing = Encaje
editor-landing-free = Libre
editor-landing-grid = Rejilla
editor-ceiling-pace = Techo
editor-ceiling-still = Fijo
editor-ceiling-stays = El techo no se mueve.
editor-ceiling-every-shot = Baja tras cada tiro.
editor-ceiling-every = { $count ->
    [one] Baja cada tiro.
   *[other] Baja cada { $count } tiros.
}
editor-seed = Semilla
editor-par = Par
editor-par-auto = Auto
editor-use-suggested-par = Usar el par sugerido, { $par }
editor-remove-marked = Quitar lo marcado
editor-pack-name = Nombre del pack
editor-levels = Niveles
editor-add = Añadir
editor-move-earlier = Adelantar
editor-move-later = Atrasar
editor-from-picture = Nivel desde imagen…
editor-file = Archivo
editor-open = Abrir
editor-save-copy = Guardar copia en mis niveles
editor-save-writes = Guardar escribe en { $path }
editor-page = Página
editor-listed-level = { $number }. { $name }
editor-listed-standing = { $verdict }. { $detail }
editor-listed-par = Par { $par }
editor-being-checked = Comprobando…
editor-casual-wins = el bot casual gana el { $percent } %
editor-unsaved-work = Trabajo sin guardar
editor-my-levels = Mis niveles
editor-no-packs = Aquí aparecen los packs que guardes.
editor-offer = Esto no se guardó la última vez.
editor-not-now = Ahora no
editor-offer-kept = Se conserva en Pack › Abrir.
editor-draft-unread = { $error }. Se deja como está.
editor-restore = Restaurar
editor-discard = Descartar
editor-ask-discard = ¿Descartar este trabajo?
editor-ask-discard-detail = No se podrá recuperar.
editor-reminder = El editor tiene trabajo sin guardar de la última vez.
editor-other-work = Hay más trabajo sin guardar en Pack › Abrir.
editor-work-kept = Tu trabajo sin guardar se conserva en Pack › Abrir.
editor-ask-lose = ¿Perder lo no guardado?
editor-ask-lose-detail = No se puede conservar un borrador: { $cause }.
editor-lose = Perderlo
editor-draft-overfull = no tiene niveles, o tiene más niveles, orbes o espejos de los que admite un pack
editor-draft-in-use = está abierto en otra instancia de Orbfall
editor-saved = Guardado como { $path }.
editor-saved-unwon = Guardado como { $path }. No se ha hallado forma de ganar este nivel.
editor-saved-searching = Guardado como { $path }. Aún se está buscando cómo ganar este nivel.
editor-draft-only = Solo se guardó un borrador. Nivel { $level }: { $cause }.
editor-not-saved = No se guardó. Nivel { $level }: { $cause }.
editor-ask-replace = ¿Reemplazar el archivo?
editor-ask-replace-detail = Algo modificó este archivo desde que lo abriste. Al guardar se perderán esos cambios.
editor-replace = Reemplazar
editor-save-failed = No se pudo guardar { $error }. Tu trabajo sigue aquí.
editor-pack-too-large = el pack es demasiado grande: el límite es { $limit } MiB
editor-read-only = el archivo es de solo lectura
editor-cannot-play = Aún no se puede jugar: { $cause }.
editor-not-a-number = Sin cambios: «{ $typed }» no es un número válido para «{ $setting }».
editor-queue-too-long = { $count ->
    [one] Sin cambios: una cola admite como máximo { $count } orbe.
   *[other] Sin cambios: una cola admite como máximo { $count } orbes.
}
editor-not-changed = Sin cambios: { $cause }.
editor-nothing-selected = no hay nada seleccionado
editor-no-room-to-turn = no hay espacio para girar
editor-no-room-to-flip = no hay espacio para voltear
editor-no-room-to-copy = no hay espacio libre para una copia
editor-copy-too-many = con la copia habría más orbes o espejos de los que admite un nivel
editor-picture-pack-full = No se creó un nivel con la imagen: el pack está lleno.
editor-picture-failed = No se creó un nivel con { $error }.
editor-picture-transparent = la imagen es totalmente transparente
editor-picture-too-thin = nada en la imagen es tan grueso como para llenar un orbe
