## Grab the Bank

game-pinshi-bid = 明牌搶莊
pitch-pinshi-bid = 先看四張牌，搶莊、下注，再翻第五張。
bid-secret = 大家都喊完才公開。
bid-ask = **搶幾倍？** 當上莊才有這風險：
bid-ask-bet = **下幾倍？**
bid-won = **{ $name }** 以 { $bid } 倍搶到莊。
bid-drawn = { $bid ->
    [0] 🎲 { $count } 人都不搶，**{ $name }** 抽中當莊。
   *[other] 🎲 { $count } 人搶 { $bid } 倍，**{ $name }** 抽中當莊。
}
bid-sure = 你已經是 **{ $value }** 了！
bid-three = { $cards } 已湊成十，最可能是 **{ $value }**（{ $chance }%）。
bid-no-three = 還沒湊成十；第五張有 { $chance }% 能湊成。
bid-fifth = 第五張是 { $card }：**{ $value }**。
bid-wager = { $wager } = 底分 { $base } × 莊 { $bank } 倍 × 你的 { $bet } 倍
bid-cut = 輸贏不超過各自帶上桌的籌碼。
bid-cut-own = 受你或莊家帶的籌碼所限，實際是 { $gain }。
bid-cut-theirs = { $name }：受籌碼所限，實際 { $gain }
bid-willing = 已記下，傳統拼十才用得到。這裡由搶莊決定誰當莊。
tip-bid = 💡 喊最高的當莊，所有輸贏都乘上這個倍數。牌好再搶。
tip-bid-bet = 💡 你只和莊家比牌。牌好就多下。
hint-bid = 💡 **建議搶 { $amount } 倍。** 這手牌對任意一手的勝率是 { $wins }%，每下 100 平均 { $edge }。
hint-bid-bet = 💡 **建議下 { $amount } 倍。** 對上搶 { $bid } 倍的莊家，勝率約 { $wins }%，每下 100 平均 { $edge }。
moment-five-small = 五小牛：{ $name } { $count } 次
moment-four-alike = 炸彈：{ $name } { $count } 次
moment-five-faces = 五花牛：{ $name } { $count } 次

## Help

rules-pinshi-bid = ## 明牌搶莊
    需要動腦的牛牛：在 `/拼十 開桌` 或 `/拼十 單人` 選這個玩法。每人五張牌，先看四張。
    - **搶莊**：暗中喊 0 到 4 倍，最高的當莊，同倍抽籤。喊的倍數就是莊家倍數，0 算 1 倍。
    - **下注**：閒家下 1 到 5 倍。
    - **翻牌**：翻開第五張。三張湊成 10、20 或 30，另外兩張的個位數就是點數，和傳統拼十一樣。圖中三種牌型更大。
    - **輸贏**：每位閒家和莊家各算：底分 × 莊家倍數 × 下注倍數 × 贏家的牌型倍數。牛七、牛八 2 倍，牛九 3 倍，牛牛 4 倍，其餘 1 倍。
    - **籌碼**：至少要有 20 倍底分，最多帶 200 倍上桌。輸贏都不超過自己帶的籌碼。

## Controls

button-bid = { $amount }倍 至多輸{ $risk }
button-turn = 翻牌

## Pictures

pic-bid = { $bid ->
    [0] 不搶
   *[other] 搶 { $bid } 倍
}
pic-bid-in = 已喊
pic-bid-stack = 帶 { $stack }
pic-bid-bank = 莊 ×{ $times }
pic-bid-bet = 下注 ×{ $bet }
pic-bid-won-draw = { $bid } 倍 · 抽中
pic-bid-lost-draw = { $bid } 倍 · 沒抽中
pic-bid-guide = 比牛牛還大
pic-bid-hand = { $value ->
    [11] 五張都是 J、Q、K
    [12] 四張同點
   *[13] 每張小於 5，合計不超過 10
}
alt-bid-guide = 五小牛 ×8：每張小於 5，合計不超過 10。炸彈 ×6：四張同點。五花牛 ×5：五張都是 J、Q、K。

## Refusals

no-bid-already = 你已經喊過了。
no-bid-still-bidding = 要先等大家搶完莊：`/拼十 搶莊`。
no-bid-out-of-range = 搶莊要喊 { $least } 到 { $most } 的整數倍。
no-bid-bet-out-of-range = 這個玩法下的是倍數，{ $least } 到 { $most }，不是籌碼數。
no-bid-still-betting = 大家都下完注才翻第五張。
no-bid-hint = 現在不用你搶莊或下注。
no-pinshi-no-bids = 這桌是傳統拼十，不用搶莊。桌主可以換玩法。
no-pinshi-hint = 傳統拼十下注時看不到牌，下多少都一樣。明牌搶莊才有提示。

## Commands

choice-classic = 傳統拼十
choice-bid = 明牌搶莊
cmd-pinshi-bid = 搶莊
    .about = 明牌搶莊：喊倍數搶當莊家
    .amount = 倍數
    .amount-about = 0 到 4，0 是不搶
cmd-pinshi-hint = 提示
    .about = 明牌搶莊：電腦的建議與勝率
