# Machine-made from the English file of this name.

coop-kind = Razem: { $title }
coop-replay-for-one = ma dwa działa, a jej poziom lub zasady przewidują jedno
