# Machine-made from the English file of this name.

speech-action-previous-shot = Tiro anterior
speech-action-next-shot = Próximo tiro
speech-action-read-out = Ler
speech-unavailable = indisponível
speech-star = estrela, { $color }
speech-ceiling = teto
speech-would-be-spent = se perde
speech-pops = estoura { $count }
speech-blasts = explode { $count }
speech-drops = derruba { $count }
speech-frees = { $count ->
    [one] liberta { $count } estrela
   *[other] liberta { $count } estrelas
}
speech-pairs = forma dupla
speech-wins = vence
speech-loses = perde
speech-turns = gira um cacho
speech-bounces = { $count ->
    [one] { $count } rebote
   *[other] { $count } rebotes
}
speech-off-a-mirror = no espelho
speech-aim-left = { $degrees } à esquerda
speech-aim-right = { $degrees } à direita
speech-aim-up = reto para cima
speech-no-shot-left = Não há outro tiro à esquerda.
speech-no-shot-right = Não há outro tiro à direita.
speech-stuck = nada estourou
speech-spent = tiro perdido
speech-popped = estourou { $count }
speech-blasted = explodiu { $count }
speech-dropped = derrubou { $count }
speech-freed = { $count ->
    [one] libertou { $count } estrela
   *[other] libertou { $count } estrelas
}
speech-go = Já!
speech-keys = { $previous } e { $next } passam de um tiro a outro, e { $read } lê o campo.
speech-swapped = Trocados.
speech-undone = Tiro desfeito.
speech-hint = O canhão aponta para a dica.
speech-hint-swap = O canhão aponta para a dica. Troque antes.
speech-lowered = { $count ->
    [one] Os orbes desceram { $count } linha.
   *[other] Os orbes desceram { $count } linhas.
}
speech-arrived = { $count ->
    [one] Chegou { $count } orbe.
   *[other] Chegaram { $count } orbes.
}
speech-round-won = Rodada vencida.
speech-round-lost = Rodada perdida.
speech-round-drawn = Rodada empatada.
speech-queue = No canhão: { $loaded }. Próximo: { $next }.
speech-last-orb = No canhão: { $loaded }. É o último orbe.
speech-goal-orbs = { $count ->
    [one] { $count } orbe para eliminar.
   *[other] { $count } orbes para eliminar.
}
speech-goal-stars = { $count ->
    [one] { $count } estrela para libertar.
   *[other] { $count } estrelas para libertar.
}
speech-shots-left = { $count ->
    [one] Resta { $count } tiro.
   *[other] Restam { $count } tiros.
}
speech-ceiling-in = { $count ->
    [one] O teto desce em { $count } tiro.
   *[other] O teto desce em { $count } tiros.
}
speech-row-in = { $count ->
    [one] Nova linha em { $count } tiro.
   *[other] Nova linha em { $count } tiros.
}
speech-room = { $count ->
    [one] { $count } linha livre até o limite.
   *[other] { $count } linhas livres até o limite.
}
speech-at-the-line = Perigo: nenhuma linha livre até o limite.
speech-lowest = Orbes mais baixos, da esquerda para a direita: { $orbs }.
speech-gap = vão
speech-run = { $what } vezes { $count }
speech-and-more = e mais
