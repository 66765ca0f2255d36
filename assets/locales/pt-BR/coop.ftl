# Machine-made from the English file of this name.

coop-kind = Co-op: { $title }
coop-replay-for-one = tem dois canhões, mas sua fase ou suas regras são para um só
