# Machine-made from the English file of this name.

name-observatory = Observatorio
name-orchard = Huerto
name-pixel = Píxel
name-high-contrast = Alto contraste
name-the-orbfall-project = El proyecto Orbfall
skins-title = Temas
skins-advice = Cualquier imagen de esferas sirve de tema. Abre una o suéltala en esta ventana.
skins-in-use = En uso
skins-layout = Los orbes: { $layout }.
skins-warning = Ojo: { $warning }.
skins-swap-advice = Para intercambiar dos, arrastra uno al otro o pulsa ambos.
skins-swap-with = ¿Con cuál cambiar el { $color }?
skins-orb-built-in = de serie
skins-orb-recoloured = teñido
skins-orb-frames = { $count ->
    [one] { $count } cuadro
   *[other] { $count } cuadros
}
skins-initial-red = R
skins-initial-yellow = Am
skins-initial-green = V
skins-initial-blue = Az
skins-initial-teal = T
skins-initial-purple = M
skins-initial-white = B
skins-initial-orange = N
skin-notice-new = Nuevo tema: { $remark }. En Temas puedes ver cuál es cada orbe.
skin-notice-fault = { $fault }. El tema sigue igual.
skin-notice-faults = { $fault } (y { $count } más). El tema sigue igual.
skin-of-pack-missing = Este pack está pensado para el tema «{ $name }», que no está instalado.
skin-photograph-title = ¿Usarla como fondo?
skin-photograph-detail = No se encontró ningún sprite en { $name }. Puede ser el fondo de una copia de tu tema actual.
skin-photograph-use = Usarla
skin-photograph-made = El nuevo tema está en Temas.
skin-photograph-failed = No se pudo crear el tema: { $cause }
skin-layout-mips = una hoja mip de { $sizes } px
skin-layout-strip = una tira de celdas de { $side } px, escaladas a { $sizes } px
skin-layout-by-colours = { $layout }, asignados por su color
skin-layout-described = descritos en { $file }
skin-layout-tagged = descritos por sus etiquetas
skin-layout-stated = indicados en skin.ron
skin-layout-found = { $count ->
    [one] { $digits } sprite detectado por su forma
   *[other] { $digits } sprites detectados por su forma
}
skin-layout-files = { $count ->
    [one] { $count } archivo, con un sprite
   *[other] { $count } archivos, con un sprite cada uno
}
skin-warning-alike = el { $one } y el { $other } se parecen
skin-warning-order = los orbes no parecen seguir el orden rojo, amarillo, verde, azul, turquesa, morado, blanco, naranja
skin-warning-roomy = los orbes solo llenan el { $percent } % de sus celdas, así que no parecerán tocarse
skin-warning-description-unused = no se usó { $file }: { $cause }
skin-warning-frames-cut = solo se muestran los primeros { $count } cuadros de una animación
skin-warning-shapes-unused = { $count ->
    [one] { $digits } figura de otro tamaño o forma quedó sin usar
   *[other] { $digits } figuras de otro tamaño o forma quedaron sin usar
}
skin-warning-sprites-unused = { $count ->
    [one] { $digits } sprite quedó sin usar: cada color lleva uno
   *[other] { $digits } sprites quedaron sin usar: cada color lleva uno
}
skin-cannot-decode = no se puede decodificar el tema
skin-too-many-files = un tema admite como máximo { $count } archivos
skin-file-damaged = el archivo está dañado
skin-file-not-built-in = no viene con el juego
skin-folder-empty = El archivo no existe y no hay imágenes en la carpeta
skin-path-leaves = esta ruta sale de la carpeta del tema
skin-bad-colour = `{ $text }` no es un color como #FF8800
skin-bad-world = `{ $text }` no es un mundo: van de voyage-1 a voyage-7 y de classic-1 a classic-5
skin-bad-order = un orden nombra una vez cada uno de los ocho colores
skin-sprite-without-file = el sprite { $name } no tiene `file`
skin-font-damaged = la fuente está dañada o no es TrueType ni OpenType
skin-image-damaged = la imagen está dañada, incompleta o no es un archivo PNG, BMP, JPEG, GIF, WebP ni Aseprite ({ $cause })
skin-image-no-frames = no tiene cuadros
skin-image-not-parsed = no se puede interpretar
skin-image-too-large = la imagen mide { $width } x { $height }: el límite es 8192 px por lado
skin-image-is-svg = es un dibujo SVG: expórtalo como PNG y usa ese archivo
skin-animation-too-large = la animación es demasiado grande: los límites son 256 cuadros y 8192 x 8192 px en total
skin-too-many-frames = hay demasiados cuadros: juntos pueden ocupar como máximo 8192 x 8192 px
skin-too-many-sprites = la imagen tiene más de 1024 sprites
skin-rectangle-outside = el rectángulo { $rectangle } se sale de la imagen de { $width } x { $height }
skin-not-in-cells = la imagen mide { $width } x { $height } y no es una hoja mip ni una tira de siete u ocho celdas cuadradas
skin-no-sprite = no se encontró ningún sprite en esta imagen de { $width } x { $height }: { $cause }
skin-no-sprite-photograph = no tiene transparencia y sus cuatro esquinas no son del mismo color
skin-no-sprite-empty = está vacía o es de un solo color
skin-no-sprite-shapes = ninguna de sus figuras es redonda ni cuadrada
skin-sound-cut-short = el sonido está incompleto
skin-sound-no-rate = el sonido no tiene frecuencia de muestreo
skin-sound-damaged = el sonido está dañado, incompleto o no es Ogg Vorbis, WAV, MP3 ni FLAC
skin-sound-empty = el sonido está vacío o dañado
skin-sound-too-long = el sonido es demasiado largo: el límite de un efecto es 10 segundos
skin-music-empty = la música está vacía o dañada
bundle-installed-skins = { $count ->
    [one] Se instaló { $count } tema.
   *[other] Se instalaron { $count } temas.
}
bundle-installed-packs = { $count ->
    [one] Se instaló { $count } pack de niveles.
   *[other] Se instalaron { $count } packs de niveles.
}
bundle-installed-both = Se instalaron { $skins ->
    [one] { $skins } tema
   *[other] { $skins } temas
} y { $packs ->
    [one] { $packs } pack
   *[other] { $packs } packs
} de niveles.
bundle-installed-already = Este paquete ya está instalado.
bundle-not-installed = { $fault }. No se instaló nada.
bundle-not-made = No se pudo crear el paquete: { $fault }.
bundle-ready = Listo para compartir
bundle-ready-detail = Envía este archivo a quien tenga Orbfall: { $path }
bundle-contents = Archivos que contiene: { $count }
bundle-entry-fault = { $entry }: { $cause }
bundle-not-a-zip = no es un zip, o está dañado ({ $cause })
bundle-too-many = hay demasiadas entradas: el límite de un paquete es 2000
bundle-too-large = es demasiado grande: el límite de un paquete es 256 MiB sin comprimir
bundle-same-names = dos de sus entradas tienen el mismo nombre
bundle-name-twice = dos entradas tienen este nombre
bundle-path-leaves = esta ruta sale de la carpeta del paquete
bundle-holds-link = un paquete no puede contener enlaces
bundle-holds-nothing = no contiene ni un tema ni un pack de niveles
bundle-cannot-install = no se puede poner en { $folder }: { $cause }
bundle-second-skin = un paquete solo admite un tema, y este es el segundo
bundle-wrong-kind = no es un tema ni un pack de niveles
bundle-bad-name = este nombre no se puede extraer en todos los sistemas
bundle-metadata-stuck = no se pueden quitar los metadatos de este archivo; vuelve a guardarlo con otro programa
skin-image-tilemap = la capa «{ $layer }» es un mapa de tiles y no se puede leer: conviértela en una capa normal o exporta un PNG
skin-warning-no-orb = { $name } no es un orbe y se omitió
skin-warning-faint = { $name } está vacío o es muy tenue, y se omitió
skin-warning-file-unused = { $name } no se usa
skin-warning-doubt = esta suposición puede fallar, porque { $why }
skin-doubt-left-out = la mayor parte de la imagen no se pudo cortar en sprites
skin-doubt-too-many = hay más sprites que colores
skin-no-orb-in-folder = ninguna de sus imágenes contiene un orbe
skin-manifest-is-txt = el archivo se llama skin.ron.txt. Cambia su nombre a skin.ron
skin-gone = El tema «{ $name }» ya no está, así que vuelve el del juego.
bundle-names-not-unicode = los nombres de este zip no son Unicode. Vuelve a comprimirlo con Compartir, 7-Zip o una herramienta más reciente
bundle-files-unused = Sin usar: { $files }.
