# Machine-made from the English file of this name.

hud-par = Par { $par }
hud-with-help = Com ajuda
hud-score = Pontos
hud-new-row-in = Nova linha em
hud-ceiling-in = Teto em
hud-shots-left = Restam
hud-shots = Tiros
hud-stars-freed = Estrelas
hud-left = Restam
hud-shots-and-par = Tiros/par
hud-fraction = { $count }/{ $all }
hud-no-orb = vazio
hud-points-gained = +{ $points }
hud-spent = Perdido
feat-bank = Tabela
feat-ricochet = Ricochete
feat-big-drop = Queda livre
feat-swing = Balanço
feat-chain = Cadeia
feat-run = Três seguidos
plate-player = Jogador { $number }
plate-pressure = { $label } { $shots }
plate-incoming = { $count ->
    [one] { $count } orbe a caminho
   *[other] { $count } orbes a caminho
}
play-draw = Empate
play-round-won = Rodada vencida
play-round-lost = Rodada perdida
play-round = Rodada { $round }
play-edit = Editar
play-swap-first = Troque antes
pause-resume = Retomar
pause-restart = Reiniciar
pause-menu = Menu
pause-leave = Sair
pause-still-on = O jogo segue
pause-no-pause = Partida em rede não tem pausa
pause-title = Pausa
pause-play-time = Tempo { $time }
play-map = Mapa
play-days = Dias
play-replay = Replay
play-scores = Placar
play-skip = Pular
play-show-the-way = Ver solução
loss-game-over = Fim de jogo
loss-out-of-shots = Sem tiros
loss-out-of-room = Sem espaço
loss-past-the-line = Um orbe passou da linha vermelha.
loss-last-orb = Esse era o último orbe.
loss-try-again = De novo
loss-few-stars-left = { $count ->
    [one] Só faltou { $count } estrela de { $all }!
   *[other] Só faltaram { $count } estrelas de { $all }!
}
loss-stars-left = { $count ->
    [one] Faltou { $count } estrela de { $all }.
   *[other] Faltaram { $count } estrelas de { $all }.
}
loss-few-orbs-left = { $count ->
    [one] Só faltou { $count } orbe de { $all }!
   *[other] Só faltaram { $count } orbes de { $all }!
}
loss-orbs-left = { $count ->
    [one] Faltou { $count } orbe de { $all }.
   *[other] Faltaram { $count } orbes de { $all }.
}
win-last-level = O céu está limpo!
win-solved = Resolvido!
win-cleared = Concluída!
win-play-again = De novo
win-next-level = Próxima fase
win-times = ×{ $count }
win-par = par { $par }
result-back-to-editing = Voltar ao editor
result-high-score = Novo recorde!
result-with-help = Com desfazer ou dica, não vale para os recordes
result-you-win = Você venceu!
result-rematch = Revanche
result-rival-left = Os outros saíram
result-waiting = Esperando os outros…
result-place = { $place }º lugar nos recordes
result-bronze = Medalha de bronze: { $name }
result-silver = Medalha de prata: { $name }
result-gold = Medalha de ouro: { $name }
result-winner = { $name } venceu
