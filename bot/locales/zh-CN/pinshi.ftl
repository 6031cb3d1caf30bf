## Play

game-pinshi = 拼十
pinshi-action = { $do ->
    [bid] 抢 { $amount } 倍
    [bet] 下注 { $amount }
    [show] 开牌 { $cards }
   *[other] { $do }
}
pitch-pinshi = 也叫牛牛、妞妞。二至六人，下注后拿五张牌和庄家比大小。
pinshi-banker = 庄家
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
    [10] 双十（牛牛）
    [11] 五花牛
    [12] 炸弹
    [13] 五小牛
   *[0] 没十（没牛）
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
    [10] 双十
   *[0] 没十
}
pinshi-special = { $kind ->
    [face_bomb] 花炸
    [flush] 同花
    [straight] 顺子
    [full_house] 葫芦
    [five_faces] 五花
    [four_faces] 四花
   *[straight_flush] 花顺
}
pinshi-special-hand = { $kind ->
   *[straight_flush] 同花的 23456 或 45678
    [face_bomb] 四张 J、Q 或 K 加一张花牌
    [flush] 五张同一花色
    [straight] 五张相连
    [full_house] 三条加一对
    [five_faces] 五张都是 J、Q、K
    [four_faces] 四张花牌加一张 10
}
pinshi-standing-banker = 庄家，{ $value }
pinshi-standing-won = { $value }，赢 { $bet } × { $times }
pinshi-standing-lost = { $value }，输 { $bet } × { $times }
pinshi-sweep = 庄家通杀
pinshi-pays-all = 庄家通赔
pinshi-ties = { $ties ->
    [banker] 牌型相同时，算庄家赢。
    [diamonds] 牌型相同时，比最大的单张：{ $suits }
   *[clubs] 牌型相同时，比最大的单张。
}
pinshi-tie-banker = 都是{ $value }，平手算庄家赢
pinshi-duel = { $outcome ->
    [won] 你的{ $mine }赢过庄家的{ $bankers }
   *[lost] 庄家的{ $bankers }赢过你的{ $mine }
}
pinshi-tie = { $outcome ->
    [won] 都是{ $value }，你的 { $mine } 大过庄家的 { $bankers }
   *[lost] 都是{ $value }，庄家的 { $bankers } 大过你的 { $mine }
}
pinshi-paid = { $why }：下注 { $bet } × { $times }（赢家{ $value }的倍数）= { $gain }。
pinshi-sums = 下注 × 赢家的牌型倍数：
pinshi-sum-of = { $name }：{ $sum }
pinshi-own-bank = { $how ->
    [all] 你坐庄，{ $value }全赢。
    [none] 你坐庄，{ $value }全输。
   *[some] 你坐庄，{ $value }赢 { $beaten } 家（{ $won }），输 { $others } 家（{ $lost }）。
}
pinshi-balance = 你的筹码：{ $chips }
pinshi-points = 你在这桌的积分：{ $points }
you-bank = 你是庄家，最多输赢 **{ $most }**
bet-risk = 下到上限，最多输赢 **{ $risk }**
bet-made = 你下注 **{ $bet }**
bet-fixed = 这一局只能下 { $bet }
bet-nothing = 这一局你不计输赢
bet-nothing-why = 庄家的筹码不够接你的注
bank-moves = 下一局 **{ $name }** 上庄
bank-why = { $why ->
    [no_ten] 庄家没十
    [double_ten] 庄家输给双十
    [left] 庄家已离桌
    [short] 庄家筹码不够
   *[out] 庄家不参加下一局
}
bank-again = 下一局 **{ $name }** 连庄
bank-by-lot = 下一局抽签上庄（筹码一样多）
bank-stays = 庄家没十或输给双十才调庄
bank-to-willing = { $why }，由愿意当庄且筹码最多的人当庄
bank-to-unwilling = { $why }；没人愿意当庄，由筹码最多的人当庄
bank-by-house-rule = { $why ->
   *[turn] 轮到下一位能当庄的人
    [alone] 没有其他人能当庄
    [double_ten] 用双十赢过庄家的人上庄
    [stays] 庄家输给双十才调庄
    [unclaimed] 拿双十的赢家无法当庄
    [given_up] 庄家无法继续，轮到下一位能当庄的人
}
bank-none-able = 没有人既愿意又能当庄，改依传统规则
bank-passed-over = { $name } 好像不在，所以跳过
bank-claim = { $rivals ->
    [0] 还在吗？按 **{ $button }** 就由你当庄。
   *[other] 还在吗？按 **{ $button }** 就能参加抽签上庄。
}
bank-opted-out = 你目前不当庄，可在「更多」改
will-bank = 好，之后在每一桌调庄时，你都可能上庄。
will-bank-solo = 好，这个单人桌调庄时你可能上庄。其他桌的设置不变。
wont-bank = 好，之后在每一桌调庄时都不会轮到你，除非所有人都不想当庄。
jackpot = 🎰 大奖池 { $pool }
jackpot-won = 🎰 **{ $name } 拿到{ $special }！** 大奖池 { $pool } 的 { $share } = **+{ $prize }**
jackpot-prize = - **{ $special }**（{ $hand }）：{ $share } = { $prize }
jackpot-terms = 以上都必须同时是双十（牛牛）。奖金不论输赢照发。系统每局把真人下注额的 1% 加进奖池。
form-bet = 下注
form-bet-amount = 筹码
form-bet-range = { $least } 到 { $most }
form-bet-examples = 50、1,000、1.5万、最大
tip-bet = 💡 先下注才发牌，没把握就下最小。
tip-show = 💡 按 **开牌** 会自动拼出最大的牌。
stats-pinshi = 坐庄 { $banked } 局 · 大奖共 { $prizes }
moment-double-ten = 最多双十：{ $name } { $count } 次

## Help

rules-pinshi = ## 拼十（牛牛、妞妞）
    二至六人。一人坐庄，闲家先下注，然后每人拿五张牌。
    - **拼牌**：选三张凑成 10、20 或 30。A 算 1，J、Q、K 算 10。按 **开牌** 会自动帮你拼。
    - **大小**：看另外两张总和的个位数，从十丁（牛一）到十九（牛九），0 是最大的双十（牛牛）。凑不出三张就是最小的没十（没牛）。
    - **输赢**：只和庄家比。{ $ties }
    - **赔率**：看赢家的牌。{ $pay }。
    - **调庄**：{ $bank ->
       *[richest] 庄家没十、输给双十、筹码不够、离桌或没有开牌时，由愿意当庄且筹码最多的人上庄。
        [turn] 第一局抽签，之后每局换下一个座位当庄；不想当庄、筹码不够或不在的人跳过。
        [double_ten] 第一局抽签，之后用双十赢过庄家的人上庄；庄家不想当庄、筹码不够或不在时，换下一个座位。
    }
    - **大奖池**：特殊牌型另有奖金，见 `/拼十 大奖池`；和庄家比时只算一般的双十。
rules-pinshi-ties = { $ties ->
    [banker] 一样大时算庄家赢，都凑不出十也一样。
   *[other] 一样大时比最大的单张（K 最大、A 最小），再比花色：{ $suits }。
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
button-bet-typed = 输入…
button-show = 开牌
button-wont-bank = 我不想当庄
button-will-bank = 我愿意当庄
button-again = 再下 { $bet }
button-take-cards = 拿牌
select-three = 或自己挑三张凑十…

## Pictures

pic-bet = 下注 { $bet }
pic-limit = 上限 { $limit }
pic-tie = 平手
pic-guide-split = 三张凑十，两张比点
pic-guide-none = 没有三张能凑成 10、20、30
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
    [10] 双十 牛牛
   *[0] 没十 没牛
}
alt-pinshi-guide = 四手牌各分成三张和两张：双十、十八、十四、没十。

## Refusals

no-pinshi-banker-bets = 庄家不用下注。
no-pinshi-already-bet = 你已经下注了。
no-pinshi-not-an-amount = 看不懂这是多少筹码。请输入 { $least } 到 { $most } 的整数，或 `最小`、`一半`、`最大`。
no-pinshi-out-of-range = { $choice ->
    [none] 这一局只能下 { $most }。
   *[some] 下注额必须在 { $least } 到 { $most } 之间。
}
no-pinshi-still-betting = 大家都下注后才发牌。
no-pinshi-already-shown = 你已经开牌了。
no-pinshi-not-three = 要选刚好三张，你选了 { $count } 张。也可以不选，直接开牌。
no-pinshi-wrong-total = { $cards } 加起来是 { $total }，不是 10、20 或 30。请重选，或直接开牌。

## Commands

cmd-pinshi = 拼十
    .about = 拼十（牛牛、妞妞、斗牛）
cmd-pinshi-open = 开桌
    .about = 在这个频道开一桌拼十（牛牛）
    .mode = 玩法
    .mode-about = 传统拼十，或先看四张的明牌抢庄
    .stake = 底分
    .stake-about = 提高这桌的底分，每个人都要按接受
    .deals = 局数
    .deals-about = 打一场 2 到 100 局的比赛
    .thread = 子区
    .thread-about = 开在新的子区里
cmd-pinshi-solo = 单人
    .about = 马上和电脑玩拼十（牛牛），只有你看得到
    .mode = 玩法
    .mode-about = 传统拼十，或先看四张的明牌抢庄
cmd-pinshi-bet = 下注
    .about = 牛牛：下注和庄家比牌
    .amount = 数量
    .amount-about = 例如 50、1,000、1.5万、最小、最大；明牌抢庄是 1 到 5 倍
cmd-pinshi-show = 开牌
    .about = 牛牛：摊开你的牌
    .cards = 牌
    .cards-about = 凑成 10、20 或 30 的三张；不填就自动拼
cmd-pinshi-bank = 当庄
    .about = 牛牛：设置你想不想当庄
    .willing = 愿意
    .willing-about = 调庄时要不要轮到你
cmd-pinshi-jackpot = 大奖池
    .about = 牛牛：大奖池与各项奖金

pinshi-examples = `KQJ`、`145`、`对5 K`、`红桃3 7 10`
