# A table's panels and results: what is the same in every game.

your-turn = **轮到你了**
waiting-for = 等待 { $names }
waiting-until = ⏳ <t:{ $deadline }:R>超时
your-hand = 你的手牌：{ $cards }
last-deal = 上一局：你 { $won }
own-result = ## 你 { $won }
own-balance = 打完后你有 { $chips } 筹码
own-practice = 练习局，筹码不变。
own-even = ## 你不输不赢
new-title = { $name } 晋升{ $title }
