# A table's panels and results: what is the same in every game.

your-turn = **輪到你了**
waiting-for = 等待 { $names }
waiting-until = ⏳ <t:{ $deadline }:R>超時
your-hand = 你的手牌：{ $cards }
last-deal = 上一局：你 { $won }
own-result = { $verdict ->
    [win] 你贏了 { $won } 🏆
    [loss] 你輸了 { $won } 💸
   *[draw] 你不輸不贏 🤝
}
own-balance = 結算後你有 { $chips } 籌碼
own-practice = 練習局，籌碼不變。
new-title = { $name } 晉升{ $title }
shuffle-checks-briefly = ✅ 洗牌驗證通過：`{ $seal }`
pic-verdict = { $verdict ->
    [win] ★  勝 利  ★
    [loss] 落 敗
   *[draw] 平 手
}
