## Grab the Bank

game-pinshi-bid = 明牌抢庄
pitch-pinshi-bid = 先看四张牌，抢庄、下注，再翻第五张。
bid-secret = 大家都喊完才公开。
bid-ask = **抢几倍？** 当上庄才有这风险：
bid-ask-bet = **下几倍？**
bid-won = **{ $name }** 以 { $bid } 倍抢到庄。
bid-drawn = { $bid ->
    [0] 🎲 { $count } 人都不抢，**{ $name }** 抽中当庄。
   *[other] 🎲 { $count } 人抢 { $bid } 倍，**{ $name }** 抽中当庄。
}
bid-sure = 你已经是 **{ $value }** 了！
bid-three = { $cards } 已凑成十，最可能是 **{ $value }**（{ $chance }%）。
bid-no-three = 还没凑成十；第五张有 { $chance }% 能凑成。
bid-fifth = 第五张是 { $card }：**{ $value }**。
bid-wager = { $wager } = 底分 { $base } × 庄 { $bank } 倍 × 你的 { $bet } 倍
bid-cut = 输赢不超过各自带上桌的筹码。
bid-cut-own = 受你或庄家带的筹码所限，实际是 { $gain }。
bid-cut-theirs = { $name }：受筹码所限，实际 { $gain }
bid-willing = 已记下，传统拼十才用得到。这里由抢庄决定谁当庄。
tip-bid = 💡 喊最高的当庄，所有输赢都乘上这个倍数。牌好再抢。
tip-bid-bet = 💡 你只和庄家比牌。牌好就多下。
hint-bid = 💡 **建议抢 { $amount } 倍。** 这手牌对任意一手的胜率是 { $wins }%，每下 100 平均 { $edge }。
hint-bid-bet = 💡 **建议下 { $amount } 倍。** 对上抢 { $bid } 倍的庄家，胜率约 { $wins }%，每下 100 平均 { $edge }。
moment-five-small = 五小牛：{ $name } { $count } 次
moment-four-alike = 炸弹：{ $name } { $count } 次
moment-five-faces = 五花牛：{ $name } { $count } 次

## Help

rules-pinshi-bid = ## 明牌抢庄
    需要动脑的牛牛：在 `/拼十 开桌` 或 `/拼十 单人` 选这个玩法。每人五张牌，先看四张。
    - **抢庄**：暗中喊 0 到 4 倍，最高的当庄，同倍抽签。喊的倍数就是庄家倍数，0 算 1 倍。
    - **下注**：闲家下 1 到 5 倍。
    - **翻牌**：翻开第五张。三张凑成 10、20 或 30，另外两张的个位数就是点数，和传统拼十一样。图中三种牌型更大。
    - **输赢**：每位闲家和庄家各算：底分 × 庄家倍数 × 下注倍数 × 赢家的牌型倍数。牛七、牛八 2 倍，牛九 3 倍，牛牛 4 倍，其余 1 倍。
    - **筹码**：至少要有 20 倍底分，最多带 200 倍上桌。输赢都不超过自己带的筹码。

## Controls

button-bid = { $amount }倍 至多输{ $risk }
button-turn = 翻牌

## Pictures

pic-bid = { $bid ->
    [0] 不抢
   *[other] 抢 { $bid } 倍
}
pic-bid-in = 已喊
pic-bid-stack = 带 { $stack }
pic-bid-bank = 庄 ×{ $times }
pic-bid-bet = 下注 ×{ $bet }
pic-bid-won-draw = { $bid } 倍 · 抽中
pic-bid-lost-draw = { $bid } 倍 · 没抽中
pic-bid-guide = 比牛牛还大
pic-bid-hand = { $value ->
    [11] 五张都是 J、Q、K
    [12] 四张同点
   *[13] 每张小于 5，合计不超过 10
}
alt-bid-guide = 五小牛 ×8：每张小于 5，合计不超过 10。炸弹 ×6：四张同点。五花牛 ×5：五张都是 J、Q、K。

## Refusals

no-bid-already = 你已经喊过了。
no-bid-still-bidding = 要先等大家抢完庄：`/拼十 抢庄`。
no-bid-out-of-range = 抢庄要喊 { $least } 到 { $most } 的整数倍。
no-bid-bet-out-of-range = 这个玩法下的是倍数，{ $least } 到 { $most }，不是筹码数。
no-bid-still-betting = 大家都下完注才翻第五张。
no-bid-hint = 现在不用你抢庄或下注。
no-pinshi-no-bids = 这桌是传统拼十，不用抢庄。桌主可以换玩法。
no-pinshi-hint = 传统拼十下注时看不到牌，下多少都一样。明牌抢庄才有提示。

## Commands

choice-classic = 传统拼十
choice-bid = 明牌抢庄
cmd-pinshi-bid = 抢庄
    .about = 明牌抢庄：喊倍数抢当庄家
    .amount = 倍数
    .amount-about = 0 到 4，0 是不抢
cmd-pinshi-hint = 提示
    .about = 明牌抢庄：电脑的建议与胜率
