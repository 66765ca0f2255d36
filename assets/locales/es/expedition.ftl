# Machine-made from the English file of this name.

menu-expedition = Expedición
outfit-about = Seis cielos, una sola reserva de tiros. Elige tus tableros, reúne amuletos y vence a seis rivales.
outfit-set-out = En marcha
outfit-new-run = Nueva ruta
outfit-grade = Grado
outfit-first-grade = Sin desventajas.
outfit-earlier-grades = Y lo de los grados anteriores.
outfit-next-grade = Una victoria abre el siguiente grado.
outfit-farthest = Récord: { $count } de { $all } tableros
outfit-won = Grado superado
outfit-packs = Extras de packs
outfit-packs-about = { $packs }. Una ruta con extras se clasifica aparte y no tiene código.
outfit-code = Usar código
outfit-code-title = Código de una ruta
code-unreadable = Un código tiene seis letras y cifras, como 0K7M2X.
hardship-fewer-shots = { $count ->
    [one] Empiezas con { $count } tiro menos.
   *[other] Empiezas con { $count } tiros menos.
}
hardship-less-back = { $count ->
    [one] Cada victoria da { $count } tiro menos.
   *[other] Cada victoria da { $count } tiros menos.
}
hardship-harder-boards = Los tableros son más difíciles.
hardship-more-colors = Los tableros tienen un color más.
hardship-ceiling = { $count ->
    [one] El techo baja tras { $count } tiro.
   *[other] El techo baja cada { $count } tiros.
}
hardship-quicker-rivals = Los rivales actúan antes.
hardship-fewer-boards = No se ofrece el tablero más fácil.
hardship-fewer-charms = Se ofrece un amuleto menos.

run-title = Expedición: { $sky } · { $keeper }
run-grade = Grado { $grade }
run-with-packs = con packs
run-place = Cielo { $sky } · Tablero { $board }
run-sky = Cielo { $sky } de { $count }
run-stage = Etapa { $stage } de { $count }
run-shots-left = { $count ->
    [one] Queda { $count } tiro
   *[other] Quedan { $count } tiros
}
run-most-shots = / { $count }
run-satchel = Morral
run-satchel-holds = Morral: { $orbs }
run-satchel-key = { $key } carga un orbe del morral.
run-reward = Si ganas
run-last-shot = ¡Último tiro!
run-lesson-supply = Libera todas las estrellas. Estos tiros son para toda la ruta, y cada victoria devuelve algunos.
run-lesson-charms = Un amuleto se ilumina si el tiro que apuntas lo activaría. Aprovéchalo: ahorra tiros.
run-lesson-satchel = Carga un orbe del morral cuando un solo tiro pueda lograr mucho. Puedes volver a guardarlo.
run-lesson-boards = Un tablero más difícil cuesta más tiros y da más premio.
run-lesson-choose-charm = Un amuleto dura toda la ruta. Busca los que se activan con el mismo tipo de tiro.

choose-board = Elige el próximo tablero
choose-charm = Elige un amuleto
choose-give-up = No hay sitio. ¿Qué amuleto cambias por «{ $charm }»?
choose-face = Retar a { $name }
choose-won = { $count ->
    [one] { $name }, victoria en { $count } tiro: { $reward }
   *[other] { $name }, victoria en { $count } tiros: { $reward }
}
choice-replace = Cambiar «{ $held }» por «{ $new }»
choice-decline = { $count ->
    [one] Ninguno: +{ $count } tiro
   *[other] Ninguno: +{ $count } tiros
}
offer-gentle = Fácil
offer-fair = Exigente
offer-hard = Difícil
offer-stars = { $count ->
    [one] { $count } estrella
   *[other] { $count } estrellas
}
offer-stages = { $count ->
    [one] { $count } etapa
   *[other] { $count } etapas
}
offer-ceiling = { $count ->
    [one] Techo baja: { $count } tiro
   *[other] Techo baja: { $count } tiros
}
offer-shots = { $count ->
    [one] +{ $count } tiro
   *[other] +{ $count } tiros
}
offer-shots-a-stage = { $count ->
    [one] +{ $count } tiro por etapa
   *[other] +{ $count } tiros por etapa
}
prize-charm = Un amuleto
prize-orb = Morral: { $piece }

trick-dusts = { $count ->
    [one] Tras { $count } tiro, Pip espolvorea de otro color los orbes marcados. Elimínalos antes.
   *[other] Cada { $count } tiros, Pip espolvorea de otro color los orbes marcados. Elimínalos antes.
}
trick-flings = { $count ->
    [one] Tras { $count } tiro, Nib lanza más orbes por los carriles marcados.
   *[other] Cada { $count } tiros, Nib lanza más orbes por los carriles marcados.
}
trick-steals = { $count ->
    [one] Tras { $count } tiro, Vega se lleva más arriba la estrella marcada. Libérala antes.
   *[other] Cada { $count } tiros, Vega se lleva más arriba la estrella marcada. Libérala antes.
}
trick-petrifies = { $count ->
    [one] Tras { $count } tiro, Bram convierte en piedra los orbes marcados, y los anteriores vuelven a ser cristal.
   *[other] Cada { $count } tiros, Bram convierte en piedra los orbes marcados, y los anteriores vuelven a ser cristal.
}
trick-wraps = { $count ->
    [one] Tras { $count } tiro, Lyra enrolla más orbes alrededor de una estrella. Libérala antes.
   *[other] Cada { $count } tiros, Lyra enrolla más orbes alrededor de una estrella. Libérala antes.
}
trick-winds = { $count ->
    [one] Tras { $count } tiro, Orrin baja el techo una fila, y las ruedas giran cuatro veces más.
   *[other] Cada { $count } tiros, Orrin baja el techo una fila, y las ruedas giran cuatro veces más.
}
trick-foiled = ¡Plan frustrado!
trick-acts-in = { $count ->
    [one] { $name } actúa en { $count } tiro.
   *[other] { $name } actúa en { $count } tiros.
}
trick-played = { $name } actuó.
trick-marks-at = Primera marca: { $bearing }.
pip-greets = ¡Oh! Qué luces tan bonitas. Solo quiero tocarlas un poquito…
pip-yields = Qué bonito fue. Toma, lo encontré dentro de una lámpara.
pip-gloats = Ay, no. ¿Eso lo hice yo?
nib-greets = ¡Atrapa! ¡Y este! ¡Y este otro! Los estás atrapando, ¿no?
nib-yields = ¡Otra, otra! ¿No? Pues toma esto. Lo iba a lanzar.
nib-gloats = ¡Gané! ¿A qué jugábamos?
vega-greets = Qué estrella tan fina. Sería una lástima que cambiara de sitio.
vega-yields = Me atrapaste. Toma uno de los míos. No preguntes de quién era.
vega-gloats = ¿Se te perdió algo?
bram-greets = El cristal se rompe. La piedra espera.
bram-yields = Mm. Buen brazo. Desenterré esto. Tuyo.
bram-gloats = Te lo dije. La piedra espera.
lyra-greets = Te permito mirar cómo juego con mis estrellas. Llevártelas, no.
lyra-yields = De todos modos, ya me aburrían.
lyra-gloats = No dejes de volver cuando se me antoje otra siesta.
orrin-greets = El cielo cierra a medianoche. Llegas con once tiros de retraso.
orrin-yields = Un error en mis tablas. Qué delicia. El cielo es tuyo.
orrin-gloats = Exactamente según lo calculado. Buenas noches.

end-won = Los cielos son tuyos
end-lost-shots = Se agotó la reserva
end-lost-room = El cielo se cerró
end-boards = { $count } de { $all } tableros
end-best-shot = Mejor tiro
end-best-shot-orbs = { $count ->
    [one] { $count } orbe de golpe
   *[other] { $count } orbes de golpe
}
end-unlocked = Desbloqueado
end-grade-opened = Grado { $grade } abierto
end-next-unlock = Por desbloquear
end-code = Código { $code }
end-code-copied = El código está en el portapapeles. Quien lo use jugará la misma ruta.
end-again = Otra vez
end-change-keeper = Guardianes
playback-next-board = Sig. tablero

collection-title = Colección
collection-found = Amuletos hallados: { $count } de { $all }
collection-locked = Bloqueado
collection-not-found = Aún sin hallar
collection-may-be-offered = Puede aparecer en cualquier ruta.
deed-banks = { $count ->
    [one] Combina con { $count } tiro por banda en una ruta.
   *[other] Combina con { $count } tiros por banda en una ruta.
}
deed-ricochets = { $count ->
    [one] Combina { $count } vez tras rebotar en un espejo en una ruta.
   *[other] Combina { $count } veces tras rebotar en un espejo en una ruta.
}
deed-swings = { $count ->
    [one] Combina con el vaivén de un racimo { $count } vez en una ruta.
   *[other] Combina con el vaivén de un racimo { $count } veces en una ruta.
}
deed-chains = { $count ->
    [one] Detona una nova con otra { $count } vez en una ruta.
   *[other] Detona una nova con otra { $count } veces en una ruta.
}
deed-foils = { $count ->
    [one] Elimina las marcas de un rival antes de que actúe, { $count } vez en una ruta.
   *[other] Elimina las marcas de un rival antes de que actúe, { $count } veces en una ruta.
}
deed-rival = Vence a { $name }.
deed-biggest-drop = { $count ->
    [one] Derriba { $count } orbe de golpe en una ruta.
   *[other] Derriba { $count } orbes de golpe en una ruta.
}
deed-biggest-shot = { $count ->
    [one] Elimina { $count } orbe de un solo tiro en una ruta.
   *[other] Elimina { $count } orbes de un solo tiro en una ruta.
}
deed-longest-run = { $count ->
    [one] Haz estallar algo con { $count } tiro seguido en un tablero de una ruta.
   *[other] Haz estallar algo con { $count } tiros seguidos en un tablero de una ruta.
}

expedition-fault-too-many = hay demasiados en `{ $field }`: el límite es { $most }
expedition-fault-keeper = guardián { $id }: { $cause }
expedition-fault-id = cada guardián necesita su propio `id`
part-fault-field = un módulo requiere `radius: 20`, encaje Libre (Free) y un tablero de 720 de alto y 160, 240, 280 o 560 de ancho
part-fault-large = un módulo tiene como mucho { $orbs } orbes, { $fittings } anclas y { $fittings } espejos
part-fault-low = un módulo debe quedar por encima de y = { $y }, salvo que mida 560 de ancho y quede entero por debajo
part-fault-no-star = un módulo necesita una estrella

move-needs-number = hace falta el número de una opción, como en `pick 2`
move-needs-slot = hace falta un hueco del morral, de 1 a 3, como en `use 1`
move-forced = en una ruta solo se lanzan los orbes que se reparten
run-move-unplayable = no se puede hacer la jugada { $number }, `{ $word }`: { $cause }
run-move-nothing-to-pick = hay un tablero en juego, así que no hay nada que elegir
run-move-must-pick = la ruta espera `pick` con un número de 1 a { $count }
run-move-empty-slot = ese hueco del morral está vacío

name-totem = Tótem
name-keyhole = Ojo de cerradura
name-pagoda = Pagoda
name-honeycomb = Panal
name-citadel = Ciudadela
name-grapes = Uvas
name-chandelier = Araña de luz
name-crown = Corona
name-weeping-willow = Sauce llorón
name-aqueduct = Acueducto
name-curtain = Cortina
name-rope-ladder = Escala de cuerda
name-dewdrops = Gotas de rocío
name-necklace = Collar
name-kite = Cometa al viento
name-festoon = Guirnalda
name-powder-store = Santabárbara
name-cherry-bomb = Cereza explosiva
name-powder-tower = Torre de la pólvora
name-viaduct = Viaducto
name-bumper-gate = Portal de rebotes
name-gutters = Canalones
name-weathervane = Veleta
name-buckler = Broquel
name-censer = Incensario
name-aisle = Pasillo
name-mine = Mina explosiva
name-sentry-boxes = Garitas
name-mirror-hall = Sala de espejos
name-treadmill = Rueda sin fin
name-chimney = Chimenea
name-candlestick = Candelero
name-louvres = Persianas
name-terraces = Terrazas
name-plumb-bob = Plomada
name-wind-chime = Carillón
name-three-bells = Tres campanas
name-scales = Balanza
name-anchor = Ancla
name-mobile = Móvil colgante
name-trapezes = Trapecios
name-great-balance = Gran balanza
name-hanging-gardens = Jardines colgantes
name-two-cogs = Dos engranajes
name-water-wheel = Noria
name-orrery = Planetario
name-catherine-wheel = Rueda de fuego
name-mill-race = Canal del molino
name-clockwork = Relojería
name-cascade = Cascada
name-grand-carousel = Gran carrusel

name-mine-cart = Vagoneta
name-honey-raid = Asalto a la miel
name-the-quarry = La cantera
name-the-keep = El torreón
name-fishbowl = Pecera
name-mouse-on-a-string = Ratón con cordel
name-balls-of-yarn = Ovillos de lana
name-cat-s-cradle = Cuna de gato
name-the-lyre = La lira
name-vesper-bell = Toque de vísperas
name-night-flight = Vuelo nocturno
name-the-roost = El dormidero
name-great-bat = Gran murciélago
name-tin-face = Cara de hojalata
name-sand-engine = Máquina de arena
name-cuckoo-clock = Reloj de cuco
name-the-great-engine = La gran máquina
name-candle-flame = Llama de vela
name-woolly-jumper = Suéter de lana
name-porch-light = Luz del porche
name-great-moth = Gran polilla
name-hen-house = Gallinero
name-bushy-tail = Cola tupida
name-the-den = La madriguera
name-fox-and-grapes = La zorra y las uvas

name-tawny = Cárabo
name-never-straight-when-a-wall-will = Nunca recto, si hay una pared.
name-barnaby = Bernabé
name-if-it-turns-ride-it = Si gira, súbete.
name-frost = Escarcha
name-one-line-clean-through = Una línea, de lado a lado.
name-tuft = Penacho
name-stand-well-back = ¡Todos atrás!
