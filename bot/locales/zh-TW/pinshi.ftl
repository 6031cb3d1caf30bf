## Play

game-pinshi = 拼十
pinshi-action = { $do ->
    [bid] 搶 { $amount } 倍
    [bet] 下注 { $amount }
    [show] 開牌 { $cards }
   *[other] { $do }
}
pitch-pinshi = 也叫牛牛、妞妞。二至六人，下注後拿五張牌和莊家比大小。
pinshi-banker = 莊家
pinshi-value = { $value ->
    [1] 十丁（牛一）
    [2] 十二（牛二）
    [3] 十三（牛三）
    [4] 十四（牛四）
    [5] 十五（牛五）
    [6] 十六（牛六）
    [7] 十七（牛七）
    [8] 十八（牛八）
    [9] 十九（牛九）
    [10] 雙十（牛牛）
    [11] 五花牛
    [12] 炸彈
    [13] 五小牛
   *[0] 沒十（沒牛）
}
pinshi-value-short = { $value ->
    [1] 十丁
    [2] 十二
    [3] 十三
    [4] 十四
    [5] 十五
    [6] 十六
    [7] 十七
    [8] 十八
    [9] 十九
    [10] 雙十
   *[0] 沒十
}
pinshi-special = { $kind ->
    [face_bomb] 花炸
    [flush] 同花
    [straight] 順子
    [full_house] 葫蘆
    [five_faces] 五花
    [four_faces] 四花
   *[straight_flush] 花順
}
pinshi-special-hand = { $kind ->
   *[straight_flush] 同花的 23456 或 45678
    [face_bomb] 四張 J、Q 或 K 加一張花牌
    [flush] 五張同一花色
    [straight] 五張相連
    [full_house] 三條加一對
    [five_faces] 五張都是 J、Q、K
    [four_faces] 四張花牌加一張 10
}
pinshi-standing-banker = 莊家，{ $value }
pinshi-standing-won = { $value }，贏 { $bet } × { $times }
pinshi-standing-lost = { $value }，輸 { $bet } × { $times }
pinshi-sweep = 莊家通殺
pinshi-pays-all = 莊家通賠
pinshi-ties = { $ties ->
    [banker] 牌型相同時，算莊家贏。
    [diamonds] 牌型相同時，比最大的單張：{ $suits }
   *[clubs] 牌型相同時，比最大的單張。
}
pinshi-tie-banker = 都是{ $value }，平手算莊家贏
pinshi-duel = { $outcome ->
    [won] 你的{ $mine }贏過莊家的{ $bankers }
   *[lost] 莊家的{ $bankers }贏過你的{ $mine }
}
pinshi-tie = { $outcome ->
    [won] 都是{ $value }，你的 { $mine } 大過莊家的 { $bankers }
   *[lost] 都是{ $value }，莊家的 { $bankers } 大過你的 { $mine }
}
pinshi-paid = { $why }：下注 { $bet } × { $times }（贏家{ $value }的倍數）= { $gain }。
pinshi-sums = 下注 × 贏家的牌型倍數：
pinshi-sum-of = { $name }：{ $sum }
pinshi-own-bank = { $how ->
    [all] 你坐莊，{ $value }全贏。
    [none] 你坐莊，{ $value }全輸。
   *[some] 你坐莊，{ $value }贏 { $beaten } 家（{ $won }），輸 { $others } 家（{ $lost }）。
}
pinshi-balance = 你的籌碼：{ $chips }
pinshi-points = 你在這桌的積分：{ $points }
you-bank = 你是莊家，最多輸贏 **{ $most }**
bet-risk = 下到上限，最多輸贏 **{ $risk }**
bet-made = 你下注 **{ $bet }**
bet-fixed = 這一局只能下 { $bet }
bet-nothing = 這一局你不計輸贏
bet-nothing-why = 莊家的籌碼不夠接你的注
bank-moves = 下一局 **{ $name }** 上莊
bank-why = { $why ->
    [no_ten] 莊家沒十
    [double_ten] 莊家輸給雙十
    [left] 莊家已離桌
    [short] 莊家籌碼不夠
   *[out] 莊家不參加下一局
}
bank-again = 下一局 **{ $name }** 連莊
bank-by-lot = 下一局抽籤上莊（籌碼一樣多）
bank-stays = 莊家沒十或輸給雙十才調莊
bank-to-willing = { $why }，由願意當莊且籌碼最多的人當莊
bank-to-unwilling = { $why }；沒人願意當莊，由籌碼最多的人當莊
bank-by-house-rule = { $why ->
   *[turn] 輪到下一位能當莊的人
    [alone] 沒有其他人能當莊
    [double_ten] 用雙十贏過莊家的人上莊
    [stays] 莊家輸給雙十才調莊
    [unclaimed] 拿雙十的贏家無法當莊
    [given_up] 莊家無法繼續，輪到下一位能當莊的人
}
bank-none-able = 沒有人既願意又能當莊，改依傳統規則
bank-passed-over = { $name } 好像不在，所以跳過
bank-claim = { $rivals ->
    [0] 還在嗎？按 **{ $button }** 就由你當莊。
   *[other] 還在嗎？按 **{ $button }** 就能參加抽籤上莊。
}
bank-opted-out = 你目前不當莊，可在「更多」改
will-bank = 好，之後在每一桌調莊時，你都可能上莊。
will-bank-solo = 好，這個單人桌調莊時你可能上莊。其他桌的設定不變。
wont-bank = 好，之後在每一桌調莊時都不會輪到你，除非所有人都不想當莊。
jackpot = 🎰 大獎池 { $pool }
jackpot-won = 🎰 **{ $name } 拿到{ $special }！** 大獎池 { $pool } 的 { $share } = **+{ $prize }**
jackpot-prize = - **{ $special }**（{ $hand }）：{ $share } = { $prize }
jackpot-terms = 以上都必須同時是雙十（牛牛）。獎金不論輸贏照發。系統每局把真人下注額的 1% 加進獎池。
form-bet = 下注
form-bet-amount = 籌碼
form-bet-range = { $least } 到 { $most }
form-bet-examples = 50、1,000、1.5萬、最大
tip-bet = 💡 先下注才發牌，沒把握就下最小。
tip-show = 💡 按 **開牌** 會自動拼出最大的牌。
stats-pinshi = 坐莊 { $banked } 局 · 大獎共 { $prizes }
moment-double-ten = 最多雙十：{ $name } { $count } 次

## Help

rules-pinshi = ## 拼十（牛牛、妞妞）
    二至六人。一人坐莊，閒家先下注，然後每人拿五張牌。
    - **拼牌**：選三張湊成 10、20 或 30。A 算 1，J、Q、K 算 10。按 **開牌** 會自動幫你拼。
    - **大小**：看另外兩張總和的個位數，從十丁（牛一）到十九（牛九），0 是最大的雙十（牛牛）。湊不出三張就是最小的沒十（沒牛）。
    - **輸贏**：只和莊家比。{ $ties }
    - **賠率**：看贏家的牌。{ $pay }。
    - **調莊**：{ $bank ->
       *[richest] 莊家沒十、輸給雙十、籌碼不夠、離桌或沒有開牌時，由願意當莊且籌碼最多的人上莊。
        [turn] 第一局抽籤，之後每局換下一個座位當莊；不想當莊、籌碼不夠或不在的人跳過。
        [double_ten] 第一局抽籤，之後用雙十贏過莊家的人上莊；莊家不想當莊、籌碼不夠或不在時，換下一個座位。
    }
    - **大獎池**：特殊牌型另有獎金，見 `/拼十 大獎池`；和莊家比時只算一般的雙十。
rules-pinshi-ties = { $ties ->
    [banker] 一樣大時算莊家贏，都湊不出十也一樣。
   *[other] 一樣大時比最大的單張（K 最大、A 最小），再比花色：{ $suits }。
}
pinshi-pay-run = { $count ->
    [1] { $low } ×{ $times }
    [2] { $low }和{ $high } ×{ $times }
   *[other] { $low }到{ $high } ×{ $times }
}

## Controls

button-bet = { $size ->
   *[min] 最小
    [half] 一半
    [max] 上限
}
button-bet-typed = 輸入…
button-show = 開牌
button-wont-bank = 我不想當莊
button-will-bank = 我願意當莊
button-again = 再下 { $bet }
button-take-cards = 拿牌
select-three = 或自己挑三張湊十…

## Pictures

pic-bet = 下注 { $bet }
pic-limit = 上限 { $limit }
pic-tie = 平手
pic-guide-split = 三張湊十，兩張比點
pic-guide-none = 沒有三張能湊成 10、20、30
pic-value = { $value ->
    [1] 十丁 牛一
    [2] 十二 牛二
    [3] 十三 牛三
    [4] 十四 牛四
    [5] 十五 牛五
    [6] 十六 牛六
    [7] 十七 牛七
    [8] 十八 牛八
    [9] 十九 牛九
    [10] 雙十 牛牛
   *[0] 沒十 沒牛
}
alt-pinshi-guide = 四手牌各分成三張和兩張：雙十、十八、十四、沒十。

## Refusals

no-pinshi-banker-bets = 莊家不用下注。
no-pinshi-already-bet = 你已經下注了。
no-pinshi-not-an-amount = 看不懂這是多少籌碼。請輸入 { $least } 到 { $most } 的整數，或 `最小`、`一半`、`最大`。
no-pinshi-out-of-range = { $choice ->
    [none] 這一局只能下 { $most }。
   *[some] 下注額必須在 { $least } 到 { $most } 之間。
}
no-pinshi-still-betting = 大家都下注後才發牌。
no-pinshi-already-shown = 你已經開牌了。
no-pinshi-not-three = 要選剛好三張，你選了 { $count } 張。也可以不選，直接開牌。
no-pinshi-wrong-total = { $cards } 加起來是 { $total }，不是 10、20 或 30。請重選，或直接開牌。

## Commands

cmd-pinshi = 拼十
    .about = 拼十（牛牛、妞妞、鬥牛）
cmd-pinshi-open = 開桌
    .about = 在這個頻道開一桌拼十（牛牛）
    .mode = 玩法
    .mode-about = 傳統拼十，或先看四張的明牌搶莊
    .stake = 底分
    .stake-about = 提高這桌的底分，每個人都要按接受
    .deals = 局數
    .deals-about = 打一場 2 到 100 局的比賽
    .thread = 討論串
    .thread-about = 開在新的討論串裡
cmd-pinshi-solo = 單人
    .about = 馬上和電腦玩拼十（牛牛），只有你看得到
    .mode = 玩法
    .mode-about = 傳統拼十，或先看四張的明牌搶莊
cmd-pinshi-bet = 下注
    .about = 牛牛：下注和莊家比牌
    .amount = 數量
    .amount-about = 例如 50、1,000、1.5萬、最小、最大；明牌搶莊是 1 到 5 倍
cmd-pinshi-show = 開牌
    .about = 牛牛：攤開你的牌
    .cards = 牌
    .cards-about = 湊成 10、20 或 30 的三張；不填就自動拼
cmd-pinshi-bank = 當莊
    .about = 牛牛：設定你想不想當莊
    .willing = 願意
    .willing-about = 調莊時要不要輪到你
cmd-pinshi-jackpot = 大獎池
    .about = 牛牛：大獎池與各項獎金

pinshi-examples = `KQJ`、`145`、`對5 K`、`紅桃3 7 10`
