# Machine-made from the English file of this name.

coop-kind = 협동: { $title }
coop-replay-for-one = 대포가 둘인데 레벨이나 규칙은 1인용입니다
