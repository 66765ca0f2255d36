# Machine-made from the English file of this name.

coop-kind = Ortak: { $title }
coop-replay-for-one = iki topu var ama bölümü ya da kuralları tek top için
