# Machine-made from the English file of this name.

menu-more = Más
menu-logbook = Bitácora
door-expedition = Siempre una ruta nueva
door-voyage = Ilumina siete mundos

count-moons = { $all ->
    [one] { $count } de { $all } luna
   *[other] { $count } de { $all } lunas
}
lesson-moons-text = Gana en par para lograr tres lunas, y con el mínimo de tiros conocido para una corona. No hay reloj, y al cerrar la ventana no se pierde nada.
records-voyage-moons = Lunas de la Travesía
records-classic-moons = Lunas del Clásico
records-crowns = Coronas
ending-all-moons = Las { $all } lunas son tuyas. Gracias por jugar.
ending-some-moons = { $left ->
    [one] Tienes { $earned } lunas, y aún queda { $left } ahí fuera. Gracias por jugar.
   *[other] Tienes { $earned } lunas, y aún quedan { $left } ahí fuera. Gracias por jugar.
}
best-win = Récord: { $win }
crown = Corona
crown-in = { $count ->
    [one] Una corona por { $count } tiro
   *[other] Una corona por { $count } tiros
}
crown-matched = ¡Una corona! No se conoce victoria más corta.
crown-beaten = { $count ->
    [one] ¡Superaste la mejor marca conocida, de { $count } tiro!
   *[other] ¡Superaste la mejor marca conocida, de { $count } tiros!
}

win-feats = Proezas
win-count = ({ $count })
lesson-feats = Usa el ingenio
lesson-feats-text = Bandas, vaivenes, cadenas y grandes caídas multiplican todos los puntos de un tiro. En cada nivel cuenta primero usar menos tiros, y luego los puntos.

settings-bold-symbols = Símbolos de color marcados
settings-lamp = Lámpara de color

constellation-key = La Llave
cabinet-wants = { $count ->
    [one] Se abre con { $count } luna más
   *[other] Se abre con { $count } lunas más
}

story-1-opens = Alguien ha metido mis estrellas en cristal. ¿Vamos?
story-1-ends = ¡Allá va! Había olvidado que tenía cola. Llévate esto, por si algún día sales de Expedición.
story-2-opens = La piedra no estalla. Por suerte, las novas sí.
story-2-ends = Tenía que volver hace once años. No pienso mencionárselo. Se le cayó esto al pasar.
story-3-opens = Pisa con cuidado. Aquí todo pende de un clavo.
story-3-ends = Solo se abre de noche, como yo. Encontré esto entre las raíces.
story-4-opens = Ese búho tan apuesto soy yo. Apunta a otro lado.
story-4-ends = Con tantos espejos, y sigue volando hacia la luna. Te ha dejado algo.
story-5-opens = Todo da la vuelta y regresa. Tú espera.
story-5-ends = Escucha: el cielo entero hace tictac. Y mira, sobra una pieza. Siempre sobra una.
story-6-opens = Sopesa cada tiro. El cielo lo hará, sin duda.
story-6-ends = Por fin en equilibrio, ni una pluma de más. Mía, por cierto. Te has ganado esto.
story-7-opens = Mis propios enigmas. Nunca resolví el último.
story-7-ends = Conque así se hacía. Quédate la llave. Ya no me queda nada que encerrar.
passage-gift = Desbloqueado para la Expedición

name-the-cabinet = El Gabinete
name-odd-earrings = Aretes dispares
name-a-fired-nova-bursts-a-prism = Al lanzarlos, una nova explota, un prisma vale por cualquier color y una piedra se queda.
name-jewelled-egg = Huevo enjoyado
name-charms-bend-the-rules-this-one = Los amuletos alteran las reglas. Este atraviesa la piedra hasta el siguiente hueco.
name-homing-doves = Palomas mensajeras
name-serpent = Serpiente
name-leyden-jar = Botella de Leyden
name-seahorses = Caballitos de mar
name-a-fired-prism-pops-each-colour = Un prisma lanzado hace estallar cada color que toca.
name-skeleton-key = Llave maestra
name-beanstalk = Habichuela mágica
name-peacock = Pavo real
name-pinocchio = Pinocho
name-metronome = Metrónomo
name-a-nova-that-swings-into-any = Una nova que oscila hasta cualquier orbe detona.
name-airship = Dirigible
