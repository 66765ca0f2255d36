# Machine-made from the English file of this name.

coop-kind = 合作：{ $title }
coop-replay-for-one = 其中有两门炮台，但关卡或规则只供单人使用
