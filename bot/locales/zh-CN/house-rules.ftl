## Any table

house-stated = 规则：**{ $rules }**
house-traditional = 传统
house-suspended = 有电脑时不采用：{ $rules }
house-of-table = 🏠 以上已依这桌的家规：{ $rules }
house-of-server = 🏠 以上已依本服务器新牌桌的家规：{ $rules }
you-must-accept-rules = { $varied ->
    [0] **这桌改回传统规则。**
   *[other] **这桌改了家规。**
}按了接受才会发牌给你。
yet-to-accept-rules = { $varied ->
    [0] 还没同意改回传统规则：{ $names }
   *[other] 还没同意新规则：{ $names }
}

## Pin Shi's choices

choice-richest = 筹码最多当庄
choice-turn = 轮流坐庄
choice-double_ten = 牛牛上庄
choice-clubs = 梅花大过方块
choice-diamonds = 方块大过梅花
choice-banker = 庄家赢平手
choice-standard = 标准倍数
choice-gentle = 温和倍数
choice-crazy = 疯狂加倍
pinshi-rule-bank = { $choice ->
   *[richest] 筹码最多的人当庄，庄家没十或输给双十才调庄。
    [turn] 每局打完，换下一个座位当庄。
    [double_ten] 庄家一直连庄，直到有人用双十（牛牛）赢过庄家，由赢家上庄。
}
pinshi-rule-ties = { $choice ->
    [banker] 牌型相同算庄家赢；有电脑的牌局除外。
   *[other] 牌型相同比最大的单张：{ $suits }。
}
pinshi-rule-pay = 牛九 { $nine } 倍，牛牛 { $ten } 倍，最高 { $top } 倍。

## The server's

cmd-admin-rules = 家规
    .about = 拼十的家规，新牌桌会照这个开
    .bank = 坐庄
    .bank-about = 传统拼十由谁当庄
    .ties = 平手
    .ties-about = 牌型相同时谁赢，两种玩法都适用
    .pay = 倍数
    .pay-about = 明牌抢庄的牌型倍数
house-admin = ### 本服务器的拼十规则
house-scope = 新牌桌和单人游戏会照这些规则开。坐庄只用于传统拼十，倍数只用于明牌抢庄。已开的牌桌不变，锦标赛一律用传统规则。
