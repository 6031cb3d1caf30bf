## Grab the Bank

game-pinshi-bid = 明牌抢庄
pitch-pinshi-bid = 先看四张牌，抢庄、下注，再翻第五张。
bid-value = { $value ->
    [1] 牛一
    [2] 牛二
    [3] 牛三
    [4] 牛四
    [5] 牛五
    [6] 牛六
    [7] 牛七
    [8] 牛八
    [9] 牛九
    [10] 牛牛
    [11] 五花牛
    [12] 炸弹
    [13] 五小牛
   *[0] 没牛
}
bid-secret = 所有人都选好后，才公开谁抢几倍。
bid-ask = **抢庄吗？**
bid-ask-bet = **下几倍？**
bid-made = { $bid ->
    [0] 你不抢。
   *[other] 你抢 { $bid } 倍。
}
bid-bet-made = 你下 { $bet } 倍，庄家 { $bank } 倍。
bid-risk = { $do ->
    [bid] 当庄最多输 { $most }
   *[bet] 下几倍都最多输 { $most }
}
bid-risks = { $do ->
    [bid] 当庄最多：{ $risks }
   *[bet] 最多：{ $risks }
}
bid-risk-of = { $times }倍输{ $most }
bid-risk-from = { $times }倍以上输{ $most }
bid-won = **{ $name }** 抢 { $bid } 倍，当上庄家。
bid-drawn = { $bid ->
    [0] 🎲 都不抢，**{ $name }** 抽中当庄。
   *[other] 🎲 { $count } 人抢 { $bid } 倍，**{ $name }** 抽中当庄。
}
bid-sure = 你已经是 **{ $value }** 了！
bid-three = 有牛了，最可能是 **{ $value }**（{ $chance }%）
bid-no-three = 还没牛，有 **{ $chance }%** 机会凑成
bid-fifth = 第五张是 { $card }：**{ $value }**
bid-duel = { $why }。
bid-product = 底分 { $base } × 庄 { $bank } × 下注 { $bet } × { $value } { $times } = { $owed }
bid-sums = 底分 × 庄 × 下注 × 赢家的牌型：
bid-cut-own = 你本局只带了 { $stack }，输赢以 { $stack } 封顶。
bid-cut-theirs = 以各自带的筹码封顶：{ $stacks }。
bid-cut-to = 只带了 { $stack }
bid-had = { $who ->
    [you] 你
   *[banker] 庄家
}{ $other ->
    [took] 本局带了 { $stack }，加上输家付的 { $offset }
    [paid] 本局带了 { $stack }，加上赔给赢家的 { $offset }
   *[none] 本局只带了 { $stack }
}
bid-scaled-wins = { $had }，不够赔 { $owed }，按比例少赔：{ $how }。
bid-scaled-losses = { $had }，最多只能收这么多，应收的 { $owed } 按比例少收：{ $how }。
bid-scaled-each = 每家 × { $covered } / { $owed }，去掉小数，共 { $paid }
bid-willing = 这只适用于传统拼十。明牌抢庄由抢庄决定，没人抢时谁都可能抽中。
tip-bid = 💡 倍数最高的当庄，牌好再抢。
tip-bid-bet = 💡 你只和庄家比，牌好就多下。
hint-bid = 💡 { $amount ->
    [0] **建议不抢。**
   *[other] **建议抢 { $amount } 倍。**
} 这手牌胜率 { $wins }%，每押 100 平均 { $edge }。
hint-bid-bet = 💡 **建议下 { $amount } 倍。** 对上{ $bid ->
    [0] 不抢
   *[other] 抢 { $bid } 倍
}的庄家，胜率约 { $wins }%，每押 100 平均 { $edge }。
moment-five-small = 五小牛：{ $name } { $count } 次
moment-four-alike = 炸弹：{ $name } { $count } 次
moment-five-faces = 五花牛：{ $name } { $count } 次
moment-niu-niu = 最多牛牛：{ $name } { $count } 次

## Help

rules-pinshi-bid = ## 明牌抢庄
    需要动脑的牛牛：在 `/拼十 开桌` 或 `/拼十 单人` 选这个玩法。每人五张牌，先看四张。
    - **抢庄**：各自选不抢或抢 1 到 4 倍，最高的当庄，同倍抽签。抢的倍数就是庄家倍数，都不抢算 1 倍。
    - **下注**：闲家下 1 到 5 倍。
    - **翻牌**：翻开第五张。三张凑成 10、20 或 30，另外两张的个位数就是点数，和传统拼十一样。图中三种牌型更大。{ $ties }都是炸弹则比四张的大小。
    - **输赢**：每位闲家和庄家各算：底分 × 庄家倍数 × 下注倍数 × 赢家的牌型倍数。{ $pay }。
    - **筹码**：至少要有 20 倍底分，最多带 200 倍上桌。输赢都不超过自己带的筹码。

## Controls

button-bid = { $bid ->
    [0] 不抢
   *[other] 抢{ $bid }倍
}
button-bid-bet = { $bet }倍
button-turn = 翻牌
button-pick = 翻牌并自己挑

## Pictures

pic-bid = { $bid ->
    [0] 不抢
   *[other] 抢 { $bid } 倍
}
pic-bid-in = 已选好
pic-bid-stack = 带入 { $stack }
pic-bid-bank = 庄 ×{ $times }
pic-bid-bet = 下注 ×{ $bet }
pic-bid-won-draw = { $bid } · 抽中
pic-bid-lost-draw = { $bid } · 没抽中
pic-cut = 封顶
pic-cut-own = { $name } 本局只带了 { $stack }，原本的 { $owed } 以此封顶
pic-cut-bank = { $other ->
    [took] 庄家本局带了 { $stack }，加上输家付的 { $offset }，
    [paid] 庄家本局带了 { $stack }，加上赔给赢家的 { $offset }，
   *[none] 庄家本局只带了 { $stack }，
}
pic-cut-each = { $whose ->
    [wins] 应赔 { $owed }，每家实得 × { $covered } / { $owed }
   *[losses] 应收 { $owed }，每家实付 × { $covered } / { $owed }
}
pic-bid-guide = 比牛牛还大
pic-bid-hand = { $value ->
    [11] 五张都是 J、Q、K
    [12] 四张同点
   *[13] 每张小于 5，合计不超过 10
}
alt-bid-guide = 五小牛 ×{ $small }：每张小于 5，合计不超过 10。炸弹 ×{ $bomb }：四张同点。五花牛 ×{ $faces }：五张都是 J、Q、K。

## Refusals

no-bid-already = 你已经选过抢不抢了。
no-bid-still-bidding = 要先等大家抢完庄：`/拼十 抢庄`。
no-bid-out-of-range = 抢庄倍数是 { $least } 到 { $most } 的整数，0 是不抢。
no-bid-bet-out-of-range = 这个玩法下的是倍数，不是筹码数。请输入 { $least } 到 { $most }。
no-bid-still-betting = 大家都下完注才翻第五张。
no-bid-hint = 现在不用你抢庄或下注。
no-pinshi-no-bids = 这桌是传统拼十，不用抢庄。桌主可以换玩法。
no-pinshi-hint = 传统拼十下注时看不到牌，下多少胜率都一样。明牌抢庄才有提示。

## Commands

choice-classic = 传统拼十
choice-bid = 明牌抢庄
cmd-pinshi-bid = 抢庄
    .about = 牛牛明牌抢庄：选倍数抢当庄家
    .amount = 倍数
    .amount-about = 0 到 4，0 是不抢
cmd-pinshi-hint = 提示
    .about = 牛牛明牌抢庄：电脑的建议与胜率
