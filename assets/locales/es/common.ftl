# Machine-made from the English file of this name.
#
# Glossary. The player is "tú", in words that serve both Spain and Latin America.
# orb orbe; shot tiro; pop estallar; drop caer, caída; blast volar; ceiling techo; field tablero; cluster racimo
# level nivel; pack pack; bundle paquete; Voyage Travesía; par par; riddle enigma; skin tema; replay repetición; pad mando
# save partida guardada; match partida; queue cola; hint pista; host anfitrión; computer CPU; Free and Grid landing encaje Libre, Rejilla
# colours rojo, amarillo, verde, azul, turquesa, morado, blanco, naranja
# star estrella; stone piedra; prism prisma; nova nova; pin clavo; wheel rueda; pivot pivote; mirror espejo; bumper rebotador; anchor ancla

language-name = Español
language-name-in-english = Spanish
back = Volver
cancel = Cancelar
close = Cerrar
ok = Aceptar
quit = Salir
delete = Borrar
rename = Renombrar
share = Compartir
show-folder = Ver carpeta
open-file = Abrir…
on = Sí
off = No
percent = { $number } %
place-of = { $place } de { $count }
step-less = { $label }: menos
step-more = { $label }: más
count-shots = { $count ->
    [one] { $count } tiro
   *[other] { $count } tiros
}
count-orbs = { $count ->
    [one] { $count } orbe
   *[other] { $count } orbes
}
count-levels = { $count ->
    [one] { $count } nivel
   *[other] { $count } niveles
}
color-red = rojo
color-yellow = amarillo
color-green = verde
color-blue = azul
color-teal = turquesa
color-purple = morado
color-white = blanco
color-orange = naranja
piece-star = estrella
piece-stone = piedra
piece-prism = prisma
piece-nova = nova
piece-pin = clavo
piece-wheel = rueda
piece-pivot = pivote
piece-mirror = espejo
dialog-full = Admite como máximo { $most } caracteres.
