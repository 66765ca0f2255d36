# Machine-made from the English file of this name.

coop-kind = Вдвоём: { $title }
coop-replay-for-one = в нём две пушки, но уровень или правила рассчитаны на одну
