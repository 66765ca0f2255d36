# Machine-made from the English file of this name.

charm-text = { $moment }: { $effects }.
charm-text-if = { $moment }, si { $conditions }: { $effects }.
charm-and = { $first } y { $second }
charm-then = { $first } y luego { $second }
charm-every = Primero se carga, y actúa en uno de cada { $count } tiros así.

charm-when-hits = Al chocar
charm-when-lands = Al posarse
charm-when-pops = Tras combinar
charm-when-falls = Cuando caen orbes
charm-when-turns = Tras girar una rueda o un pivote
charm-when-settles = Al acabar el tiro

charm-if-bounces = { $count ->
    [one] rebotó
   *[other] rebotó al menos { $count } veces
}
charm-if-straight = no rebotó
charm-if-off-mirror = rebotó en un espejo
charm-if-color = salió de color { $color }
charm-if-meets-ceiling = dio en el techo
charm-if-meets-floor = volvió al suelo
charm-if-meets-stone = dio en una piedra
charm-if-meets-anchor = dio en un clavo, rueda o pivote
charm-if-meets-star = dio en una estrella
charm-if-meets-own-color = dio en su color
charm-if-meets-other-color = dio en otro color
charm-if-touches = { $count ->
    [one] toca un orbe
   *[other] toca al menos { $count } orbes
}
charm-if-among = { $count ->
    [one] toca un color
   *[other] toca al menos { $count } colores
}
charm-if-at-wall = toca una pared
charm-if-popped = { $count ->
    [one] estalló algún orbe
   *[other] estallaron { $count } o más
}
charm-if-dropped = { $count ->
    [one] cayó algún orbe
   *[other] cayeron { $count } o más
}
charm-if-missed = nada estalló ni cayó
charm-if-turned = un racimo giró { $degrees }° o más
charm-if-rode = iba a bordo

charm-a-prism = un prisma
charm-a-nova = una nova
charm-a-stone = una piedra
charm-pierces = { $count ->
    [one] rompe un orbe a su paso
   *[other] rompe hasta { $count } orbes a su paso
}
charm-rebounds = rebota
charm-tunnels = se cuela hasta el hueco de detrás
charm-becomes = se convierte en { $piece }
charm-blends = toma el color en el que dio
charm-trades = cambia de sitio con el orbe en el que dio
charm-paints = { $reach ->
    [one] pinta de su color los orbes vecinos
   *[other] pinta de su color en un radio de { $reach } orbes
}
charm-twins = sale un gemelo hacia el otro lado, sin amuletos
charm-splits = salen dos más, a { $degrees }° por cada lado, sin amuletos
charm-spins = gira { $degrees }° la rueda o el pivote donde se posa
charm-blasts = { $reach ->
    [one] hace volar los orbes vecinos
   *[other] hace volar todo en un radio de { $reach } orbes
}
charm-sweeps = { $reach ->
    [one] barre su fila, un orbe a cada lado
   *[other] barre su fila, { $reach } orbes a cada lado
}
charm-cracks = { $count ->
    [one] rompe una piedra en contacto
   *[other] rompe hasta { $count } piedras en contacto
}
charm-unpins = { $reach ->
    [one] rompe los clavos, ruedas y pivotes vecinos
   *[other] rompe clavos, ruedas y pivotes en un radio de { $reach } orbes
}
charm-bursts = rompe los orbes que rodean la combinación
charm-spreads = { $reach ->
    [one] rompe los orbes del mismo color junto a la combinación
   *[other] rompe todo lo del mismo color en un radio de { $reach } orbes
}
charm-leaves = deja { $piece } en el hueco
charm-strikes = { $count ->
    [one] un orbe rompe al caer el de debajo
   *[other] hasta { $count } orbes rompen al caer el de debajo
}
charm-returns = { $count ->
    [one] un orbe caído vuelve para combinar
   *[other] hasta { $count } orbes caídos vuelven para combinar
}
charm-rams = el racimo rompe lo que embiste
charm-loads = el siguiente orbe se convierte en { $piece }
charm-shots-given = { $count ->
    [one] ganas un tiro
   *[other] ganas { $count } tiros
}
charm-shots-taken = { $count ->
    [one] pierdes un tiro
   *[other] pierdes { $count } tiros
}

charm-fault = amuleto `{ $id }`: { $cause }
charm-fault-no-id = su `id` necesita una letra o una cifra
charm-fault-same-id = un amuleto anterior ya tiene este `id`
charm-fault-too-long = su `{ $field }` es demasiado largo: el límite es { $most } letras
charm-fault-no-effects = no hace nada: `then` necesita un efecto
charm-fault-too-many-words = `if` y `then` admiten como mucho { $most } palabras cada uno
charm-fault-every-twice = tiene `Every` dos veces
charm-fault-moment = `{ $word }` no puede actuar en `{ $moment }`, solo en: { $moments }
charm-warning-never = `{ $word }` nunca se cumple en `{ $moment }`, así que el amuleto nunca actúa
charm-fault-count = hace falta un número entero de { $least } a { $most }
charm-fault-reach = el alcance va de 0 a { $most } radios de orbe
read-unknown-charm = no existe ese amuleto: { $cause }
read-only-charms = el pack tiene amuletos, pero ningún nivel donde usarlos
read-too-many-charms = el pack tiene demasiados amuletos: el límite es { $most }
read-needs-version-3 = para usar `{ $word }` aquí, pon `version: 3` al principio del pack
fault-too-many-charms = el nivel tiene demasiados amuletos: el límite es { $most }

charms-title = Amuletos
charms-about = Cada uno actúa una vez por tiro, en este orden. Se ilumina si el tiro que apuntas lo activaría.
charms-charging = { $count ->
    [one] Se carga con un tiro más así.
   *[other] Se carga con { $count } tiros más así.
}
charms-charged = Cargado.
speech-charms = Amuletos: { $charms }.
speech-charms-key = { $key } dice qué hacen.
speech-wakes = activa { $charms }
speech-woke = activó { $charms }

editor-choose-charms = Elegir amuletos
editor-charms-given = Este nivel tiene { $count } de un máximo de { $most }.
editor-charm-order = Orden de acción
editor-raise-charm = Adelantar { $name }
editor-remove-charm = Quitar { $name }
editor-own-charms = Escribe los tuyos en el archivo del pack. Aparecen aquí al guardarlo.
editor-reloaded = El archivo cambió y se ha vuelto a leer.
editor-add-to-queue = Añadir a la cola: { $piece }
editor-shorten-queue = Quitar el último orbe de la cola

name-rainbow-bank = Banda arcoíris
name-double-bank = A dos bandas
name-wet-paint = Recién pintado
name-glass-cutter = Cortavidrios
name-trick-shot = Carambola
name-echo = Eco
name-shock-wave = Onda expansiva
name-ivy = Hiedra
name-scythe = Guadaña
name-powder-horn = Cuerno de pólvora
name-needle = Aguja
name-harpoon = Arpón
name-chameleon = Camaleón
name-changeling = Cambiazo
name-gemini = Géminis
name-trident = Tridente
name-mole = Topo
name-high-note = Do de pecho
name-keystone = Piedra angular
name-cuckoo = Cuco
name-peacemaker = Pacificador
name-wedge = Cuña
name-second-wind = Segundo aliento
name-green-brush = Pincel verde
name-ember = Ascua
name-blue-arrow = Flecha azul
name-sunbeam = Rayo de sol
name-lightning = Relámpago
name-firecracker = Petardo
name-fossil = Fósil
name-dewdrop = Gota de rocío
name-thunderhead = Nubarrón
name-chisel = Cincel
name-ghost = Fantasma
name-flint = Pedernal
name-tremor = Temblor
name-skipping-stone = Piedra saltarina
name-burning-glass = Lupa ardiente
name-quicksilver = Azogue
name-silver-lining = Rayo de plata
name-trampoline = Trampolín
name-crank = Manivela
name-stowaway = Polizón
name-dynamo = Dinamo
name-crowbar = Palanca
name-hailstorm = Granizada
name-swallows = Golondrinas
name-chain-reaction = Reacción en cadena
name-windfall = Caído del cielo
name-meteor = Meteoro
name-landslide = Alud
name-sledgehammer = Mazo
name-gorgon = Gorgona
charm-chains = cada orbe caído que pueda completar un grupo vuela hasta él, y también los que caigan después
charms-everyone = Para todos
