## The Mods page

mods-title = Mods
mods-none = Aún no hay nada instalado.
mods-advice = Para instalar un mod o su siguiente versión, abre su zip o suéltalo en esta ventana.
mods-new = Nuevo mod
mods-ask-name = ¿Cómo se llama el mod?
mods-translation = Traducción
mods-words = Textos
mods-charms = Amuletos
mods-skins = { $count ->
    [one] { $count } tema
   *[other] { $count } temas
}
mods-findings = Por corregir
mods-use-skin = Usar su tema
mods-edit = Editar
mods-remove = Quitar
mods-ask-remove = ¿Quitarlo?
mods-ask-remove-detail = «{ $name }» irá a la carpeta «removed». Tu progreso se conserva.
mods-removed = Ahora está en { $path }

## Making a mod

mods-name = Nombre
mods-release = Versión
mods-author = Autor
mods-licence = Licencia
mods-about = Descripción
mods-cover = Portada…
mods-add = Añadir { $name }
mods-new-skin = Nuevo tema
mods-variant = Variante de { $name }
mods-packs = Packs de niveles
mods-new-pack = Nuevo pack
mods-ask-pack-name = ¿Cómo se llama el pack?
mods-make-campaign = Hacerlo campaña
mods-opening = Prólogo
mods-locks = Bloqueos
mods-done = Listo
mod-not-changed = No se cambió nada: { $cause }.
mod-cannot-change = este archivo no se puede cambiar desde aquí; cámbialo en un editor de texto
editor-study = Aprender de la Travesía

## Installing

mod-installed = Se instaló { $name }.
mod-updated = Se actualizó a { $name }. Tu progreso se conserva.
bundle-installed-words = Se instalaron sus traducciones.
mod-bad-id = «{ $id }» no sirve como id. Usa hasta { $most } minúsculas, cifras, - y _, como en "deep-sea"
mod-no-name = un mod necesita un nombre
mod-long-text = el texto que empieza por «{ $start }» tiene más de { $most } caracteres
mod-file-is-txt = debe llamarse mod.ron. Quita el .txt de su nombre
mod-file-unused = este archivo no se usa
mod-message-missing = no existe el mensaje { $id } en locales/en
mod-second = un paquete solo admite un mod, y este es el segundo
mod-goes-alone = un mod va solo en su paquete. Pon las demás partes en su carpeta
mod-folder-unreadable = uno de sus archivos no se puede leer, o supera los límites de un paquete: 2000 archivos y 256 MiB
skin-base-missing = nombra el tema «{ $name }», que no está a su lado ni instalado
skin-base-circle = sus bases forman un círculo o pasan por más de { $most } temas
skin-too-many-takes = el sonido { $name } tiene más de { $most } archivos

## Campaigns

campaign-title = Campaña
campaign-coop-about = Dos cañones en un tablero, por los niveles de la campaña de un mod.
campaign-world-opened = ¡Se abrió { $name }!
campaign-world-won = Todas las estrellas de este mundo brillan.
campaign-world-count = una campaña necesita de 1 a { $most } mundos, y cada uno es un pack
campaign-world-fault = el mundo { $pack }: { $cause }
campaign-pack-misplaced = debe ser un pack que no tenga otro mundo, a tres carpetas de profundidad como máximo
campaign-too-many-levels = un mundo tiene como máximo { $most } niveles
campaign-stars = necesita una estrella por cada uno de sus niveles ({ $count }), con x e y de 0 a 100
campaign-lines = sus líneas unen estrellas de 0 a { $last }, y hay como máximo { $most } líneas
campaign-moons-last = sigue a un mundo que tiene «moons», así que también necesita ese campo
campaign-too-many-moons = { $most ->
    [one] no se puede abrir, porque los mundos anteriores dan { $most } luna
   *[other] no se puede abrir, porque los mundos anteriores dan { $most } lunas
}

## Mixing skins

mix-title = Mezcla
mix-is-on = Mezcla ✓
mix-orbs = Orbes
mix-scenery = Escenario
mix-interface = Interfaz
mix-sounds = Sonidos
mix-music = Música
mix-about = Cada parte puede venir de otro tema. Compartir las envía todas, con sus créditos.
mix-reset = Un solo tema

## The showroom

showroom-title = Muestrario
showroom-field = Tablero
showroom-play-all = Oír cada sonido
showroom-music = Música y cielo

## Saying which sprite of a sheet is which orb

pointing-title = Señalar sprites
pointing-why = El juego tiene dudas con esta hoja: { $why }.
pointing-advice = Haz clic en un sprite o traza un rectángulo a su alrededor. Luego pulsa el orbe o la pieza que es.
pointing-chosen = { $count ->
    [one] Hay { $count } sprite elegido. Pulsa lo que es, o haz clic en más para sus cuadros.
   *[other] Hay { $count } cuadros elegidos. Pulsa lo que son.
}
pointing-sprite = Sprite
pointing-columns = Columnas
pointing-rows = Filas
pointing-zoom = Zoom
pointing-picture = Imagen
pointing-save = Guardar
pointing-clear = Borrar todo
pointing-saved = La disposición se guardó en skin.ron.
