# Machine-made from the English file of this name.

daily-title = Todo dia
door-daily = Nova rota e enigma
door-together = Duelos, escada, co-op
day-place = Campo { $board } de { $count }
day-lesson = Um céu, com os mesmos campos e ofertas para todos. Poupe o máximo de tiros.
day-won = O céu do dia é seu
daily-tries = { $count ->
    [one] { $count } tentativa
   *[other] { $count } tentativas
}
daily-best-try = Sua melhor tentativa
daily-on-to-run = Para a Expedição do dia
daily-on-to-riddle = Para o enigma
daily-new-to-you = Novo para você
riddle-monday = Começo leve
riddle-tuesday = Mais puxado
riddle-wednesday = Atire peças
riddle-thursday = Um amuleto
riddle-friday = Em quatro tiros
riddle-saturday = O mais difícil
riddle-sunday = Uma joia
stage-number = Etapa { $stage }
stage-next-in = { $count ->
    [one] Próxima etapa em { $count } tiro
   *[other] Próxima etapa em { $count } tiros
}
hud-stage-in = Etapa { $stage } em
hud-best-yet = Novo recorde
stage-brings = Novidade: { $things }
stage-more-colors = Mais uma cor
stage-quicker = Linhas mais rápidas
stage-no-charm = Nenhum
scores-earlier-endless = Sem fim (sem etapas)
speech-machine = Novidade no campo: { $piece }.
fault-feed = não é possível gerar as linhas previstas
