# Machine-made from the English file of this name.

plate-rounds = { $count ->
    [one] { $count } rodada vencida
   *[other] { $count } rodadas vencidas
}
plate-target = ataca { $name }
fight-blocked = Bloqueou { $count }
fight-out = Fora
fight-left = Saiu
fight-get-ready = Prepare-se
style-pip = Não tem pressa nem maldade
style-nib = Atira primeiro e mira depois
style-vega = Firme, sempre dá o troco
style-bram = Vai devagar e adora soterrar o líder
style-lyra = Veloz, caça o campo mais limpo
style-orrin = Não erra e liquida os fracos
