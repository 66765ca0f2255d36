# Machine-made from the English file of this name.

coop-kind = Coop.: { $title }
coop-replay-for-one = tiene dos cañones, pero su nivel o sus reglas son para uno
