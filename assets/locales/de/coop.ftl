# Machine-made from the English file of this name.

coop-kind = Koop: { $title }
coop-replay-for-one = es hat zwei Kanonen, doch sein Level oder seine Regeln sind für eine gedacht
