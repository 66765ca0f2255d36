# Machine-made from the English file of this name.

daily-title = Cada día
door-daily = Nueva ruta y enigma
door-together = Duelo, escalera, coop.
day-place = Tablero { $board } de { $count }
day-lesson = Un cielo, con los mismos tableros y ofertas para todos. Ahorra todos los tiros que puedas.
day-won = El cielo del día es tuyo
daily-tries = { $count ->
    [one] { $count } intento
   *[other] { $count } intentos
}
daily-best-try = Tu mejor intento
daily-on-to-run = A la Expedición del día
daily-on-to-riddle = Al enigma
daily-new-to-you = Nuevo para ti
riddle-monday = Inicio suave
riddle-tuesday = Un paso más
riddle-wednesday = Lanza piezas
riddle-thursday = Un amuleto
riddle-friday = A cuatro tiros
riddle-saturday = El más difícil
riddle-sunday = Una joya
stage-number = Etapa { $stage }
stage-next-in = { $count ->
    [one] Próxima etapa en { $count } tiro
   *[other] Próxima etapa en { $count } tiros
}
hud-stage-in = Etapa { $stage } en
hud-best-yet = Nuevo récord
stage-brings = Novedad: { $things }
stage-more-colors = Un color más
stage-quicker = Filas más rápidas
stage-no-charm = Ninguno
scores-earlier-endless = Sin fin (sin etapas)
speech-machine = Novedad en el tablero: { $piece }.
fault-feed = no se pueden repartir las filas que debe recibir
