# Machine-made from the English file of this name.

coop-kind = 協力：{ $title }
coop-replay-for-one = 砲台が2つありますが、ステージかルールが1人用です
