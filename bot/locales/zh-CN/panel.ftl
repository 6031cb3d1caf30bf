# A table's panels and results: what is the same in every game.

your-turn = **轮到你了**
waiting-for = 等待 { $names }
waiting-until = ⏳ <t:{ $deadline }:R>超时
your-hand = 你的手牌：{ $cards }
last-deal = 上一局：你 { $won }
own-result = { $verdict ->
    [win] 你赢了 { $won } 🏆
    [loss] 你输了 { $won } 💸
   *[draw] 你不输不赢 🤝
}
own-balance = 结算后你有 { $chips } 筹码
own-practice = 练习局，筹码不变。
new-title = { $name } 晋升{ $title }
shuffle-checks-briefly = ✅ 洗牌验证通过：`{ $seal }`
pic-verdict = { $verdict ->
    [win] ★  胜 利  ★
    [loss] 失 败
   *[draw] 平 局
}
