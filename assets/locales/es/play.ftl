# Machine-made from the English file of this name.

hud-par = Par { $par }
hud-with-help = Con ayuda
hud-score = Puntos
hud-new-row-in = Nueva fila en
hud-ceiling-in = Techo en
hud-shots-left = Te quedan
hud-shots = Tiros
hud-stars-freed = Estrellas
hud-left = Quedan
hud-shots-and-par = Tiros/par
hud-fraction = { $count }/{ $all }
hud-no-orb = vacío
hud-points-gained = +{ $points }
hud-spent = Perdido
feat-bank = Por banda
feat-ricochet = Rebote
feat-big-drop = Gran caída
feat-swing = Vaivén
feat-chain = Cadena
feat-run = Triplete
plate-player = Jugador { $number }
plate-pressure = { $label } { $shots }
plate-incoming = { $count ->
    [one] { $count } orbe en camino
   *[other] { $count } orbes en camino
}
play-draw = Empate
play-round-won = Ronda ganada
play-round-lost = Ronda perdida
play-round = Ronda { $round }
play-edit = Editar
play-swap-first = Cambia antes
pause-resume = Seguir
pause-restart = Reiniciar
pause-menu = Menú
pause-leave = Salir
pause-still-on = Sigue en juego
pause-no-pause = Una partida en red no se pausa
pause-title = Pausa
pause-play-time = Tiempo { $time }
play-map = Mapa
play-days = Días
play-replay = Revivir
play-scores = Récords
play-skip = Omitir
play-show-the-way = Ver solución
loss-game-over = Fin del juego
loss-out-of-shots = Sin tiros
loss-out-of-room = Sin espacio
loss-past-the-line = Un orbe pasó la línea roja.
loss-last-orb = Ese era el último orbe.
loss-try-again = Reintentar
loss-few-stars-left = { $count ->
    [one] ¡Solo faltó { $count } estrella de { $all }!
   *[other] ¡Solo faltaron { $count } estrellas de { $all }!
}
loss-stars-left = { $count ->
    [one] Faltó { $count } estrella de { $all }.
   *[other] Faltaron { $count } estrellas de { $all }.
}
loss-few-orbs-left = { $count ->
    [one] ¡Solo faltó { $count } orbe de { $all }!
   *[other] ¡Solo faltaron { $count } orbes de { $all }!
}
loss-orbs-left = { $count ->
    [one] Faltó { $count } orbe de { $all }.
   *[other] Faltaron { $count } orbes de { $all }.
}
win-last-level = ¡Cielo despejado!
win-solved = ¡Resuelto!
win-cleared = ¡Superado!
win-play-again = Otra vez
win-next-level = Siguiente
win-times = ×{ $count }
win-par = par { $par }
result-back-to-editing = Volver al editor
result-high-score = ¡Nuevo récord!
result-with-help = Con tiros anulados o pistas: no cuenta como récord
result-you-win = ¡Ganaste!
result-rematch = Revancha
result-rival-left = Los demás se fueron
result-waiting = Esperando a los demás…
result-place = Puesto { $place } en los récords
result-bronze = Medalla de bronce: { $name }
result-silver = Medalla de plata: { $name }
result-gold = Medalla de oro: { $name }
result-winner = Gana { $name }
