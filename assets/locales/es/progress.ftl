# Machine-made from the English file of this name.

play-thinking = Pensando…
play-stop-searching = Buscando… Parar
hint-no-win = La pista no encuentra cómo ganar desde aquí.
hint-undo = { $count ->
    [one] La pista no encuentra cómo ganar desde aquí. Anula { $count } tiro y podrás ganar.
   *[other] La pista no encuentra cómo ganar desde aquí. Anula { $count } tiros y podrás ganar.
}

loss-more-orbs-left = { $count ->
    [one] Faltó { $count } orbe.
   *[other] Faltaron { $count } orbes.
}

store-other-game-shelved = En el guardado automático había una partida de otro lugar. Se conserva en Partidas: { $game }

settings-your-data = Tus datos
settings-your-data-about = Exportar reúne tu progreso, partidas, niveles, temas y ajustes en un archivo. Importar añade un archivo así a lo que ya tienes, sin reemplazar nada.
export = Exportar
import = Importar
import-button = Importar…
export-working = Exportando…
export-ready = Tu exportación está lista
export-ready-detail = El archivo es { $path }. Impórtalo en el otro equipo.
export-failed = No se pudo exportar. { $fault }
export-too-large = supera el límite de { $files } archivos o { $most } MiB
import-nothing-there = no es una exportación ni una carpeta de datos de Orbfall
import-ask = ¿Importar estos datos?
import-ask-detail = El progreso, las partidas, los niveles y los temas de { $name } se añadirán a los tuyos. No se reemplazará nada.
import-working = Importando…
import-failed = No se pudo importar. { $fault }
import-progress = Se combinó el progreso.
import-settings = Se aplicaron los ajustes.
import-files = { $count ->
    [one] Se añadió { $count } archivo.
   *[other] Se añadieron { $count } archivos.
}
import-nothing-new = Ya estaba todo aquí.
