# Machine-made from the English file of this name.

plate-rounds = { $count ->
    [one] { $count } ronda ganada
   *[other] { $count } rondas ganadas
}
plate-target = ataca a { $name }
fight-blocked = Bloqueo: { $count }
fight-out = Fuera
fight-left = Se fue
fight-get-ready = Prepárate
style-pip = Se toma su tiempo y no tiene malicia
style-nib = Primero dispara y luego apunta
style-vega = Constante, siempre devuelve el golpe
style-bram = Va despacio y adora sepultar al líder
style-lyra = Veloz, va por el tablero más limpio
style-orrin = No falla y remata a los débiles
