# Machine-made from the English file of this name.

plate-rounds = 已赢{ $count }局
plate-target = 攻击{ $name }
fight-blocked = 抵消{ $count }
fight-out = 出局
fight-left = 已离开
fight-get-ready = 准备

style-pip = 慢慢悠悠，与世无争
style-nib = 先开炮，再瞄准
style-vega = 稳扎稳打，有仇必报
style-bram = 出手慢，爱给领先者来个大的
style-lyra = 出手快，专盯最干净的盘面
style-orrin = 弹无虚发，专挑弱者下手
