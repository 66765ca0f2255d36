# Machine-made from the English file of this name.

speech-action-previous-shot = Tiro anterior
speech-action-next-shot = Tiro siguiente
speech-action-read-out = Leer
speech-unavailable = no disponible
speech-star = estrella, { $color }
speech-ceiling = techo
speech-would-be-spent = se pierde
speech-pops = estalla { $count }
speech-blasts = vuela { $count }
speech-drops = derriba { $count }
speech-frees = { $count ->
    [one] libera una estrella
   *[other] libera { $count } estrellas
}
speech-pairs = forma pareja
speech-wins = gana
speech-loses = pierde
speech-turns = gira un racimo
speech-bounces = { $count ->
    [one] un rebote
   *[other] { $count } rebotes
}
speech-off-a-mirror = en un espejo
speech-aim-left = { $degrees } izquierda
speech-aim-right = { $degrees } derecha
speech-aim-up = recto
speech-no-shot-left = No hay otro tiro a la izquierda.
speech-no-shot-right = No hay otro tiro a la derecha.
speech-stuck = nada estalló
speech-spent = tiro perdido
speech-popped = { $count ->
    [one] estalló { $count }
   *[other] estallaron { $count }
}
speech-blasted = { $count ->
    [one] voló { $count }
   *[other] volaron { $count }
}
speech-dropped = { $count ->
    [one] cayó { $count }
   *[other] cayeron { $count }
}
speech-freed = { $count ->
    [one] una estrella liberada
   *[other] { $count } estrellas liberadas
}
speech-go = ¡Ya!
speech-keys = { $previous } y { $next } pasan de un tiro a otro, y { $read } lee el tablero.
speech-swapped = Cambiados.
speech-undone = Tiro anulado.
speech-hint = El cañón apunta a la pista.
speech-hint-swap = El cañón apunta a la pista. Cambia antes.
speech-lowered = { $count ->
    [one] Los orbes bajaron una fila.
   *[other] Los orbes bajaron { $count } filas.
}
speech-arrived = { $count ->
    [one] Llegó un orbe.
   *[other] Llegaron { $count } orbes.
}
speech-round-won = Ronda ganada.
speech-round-lost = Ronda perdida.
speech-round-drawn = Ronda empatada.
speech-queue = Cargado: { $loaded }. Siguiente: { $next }.
speech-last-orb = Cargado: { $loaded }. Es el último orbe.
speech-goal-orbs = { $count ->
    [one] Un orbe por eliminar.
   *[other] { $count } orbes por eliminar.
}
speech-goal-stars = { $count ->
    [one] Una estrella por liberar.
   *[other] { $count } estrellas por liberar.
}
speech-shots-left = { $count ->
    [one] Queda un tiro.
   *[other] Quedan { $count } tiros.
}
speech-ceiling-in = { $count ->
    [one] El techo baja en un tiro.
   *[other] El techo baja en { $count } tiros.
}
speech-row-in = { $count ->
    [one] Nueva fila en un tiro.
   *[other] Nueva fila en { $count } tiros.
}
speech-room = { $count ->
    [one] Una fila libre sobre la línea.
   *[other] { $count } filas libres sobre la línea.
}
speech-at-the-line = Peligro: ninguna fila libre sobre la línea.
speech-lowest = Orbes más bajos, de izquierda a derecha: { $orbs }.
speech-gap = hueco
speech-run = { $what } por { $count }
speech-and-more = y más
