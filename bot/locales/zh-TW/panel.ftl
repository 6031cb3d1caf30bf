# A table's panels and results: what is the same in every game.

your-turn = **輪到你了**
waiting-for = 等待 { $names }
waiting-until = ⏳ <t:{ $deadline }:R>超時
your-hand = 你的手牌：{ $cards }
last-deal = 上一局：你 { $won }
own-result = ## 你 { $won }
own-balance = 打完後你有 { $chips } 籌碼
own-practice = 練習局，籌碼不變。
own-even = ## 你不輸不贏
new-title = { $name } 晉升{ $title }
