## Grab the Bank

game-pinshi-bid = 明牌搶莊
pitch-pinshi-bid = 先看四張牌，搶莊、下注，再翻第五張。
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
    [12] 炸彈
    [13] 五小牛
   *[0] 沒牛
}
bid-secret = 所有人都選好後，才公開誰搶幾倍。
bid-ask = **搶莊嗎？**
bid-ask-bet = **下幾倍？**
bid-made = { $bid ->
    [0] 你不搶。
   *[other] 你搶 { $bid } 倍。
}
bid-bet-made = 你下 { $bet } 倍，莊家 { $bank } 倍。
bid-risk = { $do ->
    [bid] 當莊最多輸 { $most }
   *[bet] 下幾倍都最多輸 { $most }
}
bid-risks = { $do ->
    [bid] 當莊最多：{ $risks }
   *[bet] 最多：{ $risks }
}
bid-risk-of = { $times }倍輸{ $most }
bid-risk-from = { $times }倍以上輸{ $most }
bid-won = **{ $name }** 搶 { $bid } 倍，當上莊家。
bid-drawn = { $bid ->
    [0] 🎲 都不搶，**{ $name }** 抽中當莊。
   *[other] 🎲 { $count } 人搶 { $bid } 倍，**{ $name }** 抽中當莊。
}
bid-sure = 你已經是 **{ $value }** 了！
bid-three = 有牛了，最可能是 **{ $value }**（{ $chance }%）
bid-no-three = 還沒牛，有 **{ $chance }%** 機會湊成
bid-fifth = 第五張是 { $card }：**{ $value }**
bid-duel = { $why }。
bid-product = 底分 { $base } × 莊 { $bank } × 下注 { $bet } × { $value } { $times } = { $owed }
bid-sums = 底分 × 莊 × 下注 × 贏家的牌型：
bid-cut-own = 你本局只帶了 { $stack }，輸贏以 { $stack } 封頂。
bid-cut-theirs = 以各自帶的籌碼封頂：{ $stacks }。
bid-cut-to = 只帶了 { $stack }
bid-had = { $who ->
    [you] 你
   *[banker] 莊家
}{ $other ->
    [took] 本局帶了 { $stack }，加上輸家付的 { $offset }
    [paid] 本局帶了 { $stack }，加上賠給贏家的 { $offset }
   *[none] 本局只帶了 { $stack }
}
bid-scaled-wins = { $had }，不夠賠 { $owed }，按比例少賠：{ $how }。
bid-scaled-losses = { $had }，最多只能收這麼多，應收的 { $owed } 按比例少收：{ $how }。
bid-scaled-each = 每家 × { $covered } / { $owed }，去掉小數，共 { $paid }
bid-willing = 這只適用於傳統拼十。明牌搶莊由搶莊決定，沒人搶時誰都可能抽中。
tip-bid = 💡 倍數最高的當莊，牌好再搶。
tip-bid-bet = 💡 你只和莊家比，牌好就多下。
hint-bid = 💡 { $amount ->
    [0] **建議不搶。**
   *[other] **建議搶 { $amount } 倍。**
} 這手牌勝率 { $wins }%，每押 100 平均 { $edge }。
hint-bid-bet = 💡 **建議下 { $amount } 倍。** 對上{ $bid ->
    [0] 不搶
   *[other] 搶 { $bid } 倍
}的莊家，勝率約 { $wins }%，每押 100 平均 { $edge }。
moment-five-small = 五小牛：{ $name } { $count } 次
moment-four-alike = 炸彈：{ $name } { $count } 次
moment-five-faces = 五花牛：{ $name } { $count } 次
moment-niu-niu = 最多牛牛：{ $name } { $count } 次

## Help

rules-pinshi-bid = ## 明牌搶莊
    需要動腦的牛牛：在 `/拼十 開桌` 或 `/拼十 單人` 選這個玩法。每人五張牌，先看四張。
    - **搶莊**：各自選不搶或搶 1 到 4 倍，最高的當莊，同倍抽籤。搶的倍數就是莊家倍數，都不搶算 1 倍。
    - **下注**：閒家下 1 到 5 倍。
    - **翻牌**：翻開第五張。三張湊成 10、20 或 30，另外兩張的個位數就是點數，和傳統拼十一樣。圖中三種牌型更大。{ $ties }都是炸彈則比四張的大小。
    - **輸贏**：每位閒家和莊家各算：底分 × 莊家倍數 × 下注倍數 × 贏家的牌型倍數。{ $pay }。
    - **籌碼**：至少要有 20 倍底分，最多帶 200 倍上桌。輸贏都不超過自己帶的籌碼。

## Controls

button-bid = { $bid ->
    [0] 不搶
   *[other] 搶{ $bid }倍
}
button-bid-bet = { $bet }倍
button-turn = 翻牌
button-pick = 翻牌並自己挑

## Pictures

pic-bid = { $bid ->
    [0] 不搶
   *[other] 搶 { $bid } 倍
}
pic-bid-in = 已選好
pic-bid-stack = 帶入 { $stack }
pic-bid-bank = 莊 ×{ $times }
pic-bid-bet = 下注 ×{ $bet }
pic-bid-won-draw = { $bid } · 抽中
pic-bid-lost-draw = { $bid } · 沒抽中
pic-cut = 封頂
pic-cut-own = { $name } 本局只帶了 { $stack }，原本的 { $owed } 以此封頂
pic-cut-bank = { $other ->
    [took] 莊家本局帶了 { $stack }，加上輸家付的 { $offset }，
    [paid] 莊家本局帶了 { $stack }，加上賠給贏家的 { $offset }，
   *[none] 莊家本局只帶了 { $stack }，
}
pic-cut-each = { $whose ->
    [wins] 應賠 { $owed }，每家實得 × { $covered } / { $owed }
   *[losses] 應收 { $owed }，每家實付 × { $covered } / { $owed }
}
pic-bid-guide = 比牛牛還大
pic-bid-hand = { $value ->
    [11] 五張都是 J、Q、K
    [12] 四張同點
   *[13] 每張小於 5，合計不超過 10
}
alt-bid-guide = 五小牛 ×{ $small }：每張小於 5，合計不超過 10。炸彈 ×{ $bomb }：四張同點。五花牛 ×{ $faces }：五張都是 J、Q、K。

## Refusals

no-bid-already = 你已經選過搶不搶了。
no-bid-still-bidding = 要先等大家搶完莊：`/拼十 搶莊`。
no-bid-out-of-range = 搶莊倍數是 { $least } 到 { $most } 的整數，0 是不搶。
no-bid-bet-out-of-range = 這個玩法下的是倍數，不是籌碼數。請輸入 { $least } 到 { $most }。
no-bid-still-betting = 大家都下完注才翻第五張。
no-bid-hint = 現在不用你搶莊或下注。
no-pinshi-no-bids = 這桌是傳統拼十，不用搶莊。桌主可以換玩法。
no-pinshi-hint = 傳統拼十下注時看不到牌，下多少勝率都一樣。明牌搶莊才有提示。

## Commands

choice-classic = 傳統拼十
choice-bid = 明牌搶莊
cmd-pinshi-bid = 搶莊
    .about = 牛牛明牌搶莊：選倍數搶當莊家
    .amount = 倍數
    .amount-about = 0 到 4，0 是不搶
cmd-pinshi-hint = 提示
    .about = 牛牛明牌搶莊：電腦的建議與勝率
