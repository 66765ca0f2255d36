# Machine-made from the English file of this name.

plate-rounds = { $count ->
    [one] { $count } wygrana runda
    [few] { $count } wygrane rundy
    [many] { $count } wygranych rund
   *[other] { $count } wygranych rund
}
plate-target = cel: { $name }
fight-blocked = Blok { $count }
fight-out = Odpada
fight-left = Poza grą
fight-get-ready = Przygotuj się
style-pip = Nie spieszy się i nie chce nikomu zaszkodzić
style-nib = Najpierw strzela, potem celuje
style-vega = Gra równo i zawsze oddaje
style-bram = Gra wolno i lubi zasypać lidera
style-lyra = Gra szybko i poluje na najczystszą planszę
style-orrin = Nie chybia i dobija słabych
