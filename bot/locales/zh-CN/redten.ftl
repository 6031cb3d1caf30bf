## Play

game-redten = 丹东红10
place = { $place ->
    [1] 大贡
    [2] 第二名
    [3] 第三名
   *[0] 被抓
}
redten-action = { $do ->
    [ready] 不亮
    [reveal] 亮红10
    [play] 出 { $cards }
    [pass] 不出
   *[other] { $do }
}
pitch-redten = 四人暗分两边，抢先出完牌。
hint = 💡 提示：**{ $action }** · { $why }
hint-exception = 💡 提示：{ $tip ->
    [partner] 这次要压队友
   *[last-card] 虽然下家只剩一张
}，**{ $action }** · { $why }
side-red = 红方
side-black = 黑方
passed = 不出
cards-left = { $count } 张
red-tens-shown = 亮了 { $cards }
red-tens-played = 已出 { $cards }
redten-play = { $kind ->
   *[single] 单张{ $low }
    [red_ten] 红10
    [pair] 一对{ $low }
    [straight] { $low }到{ $high }的顺子
    [three_bomb] 三张{ $low }的炸弹
    [four_bomb] 四张{ $low }的炸弹
    [red_tens] 俩红10
}
redten-kind = { $kind ->
   *[single] 单张
    [pair] 对子
    [straight] { $length } 张顺子
    [three_bomb] 三张炸
    [four_bomb] 四张炸
    [red_tens] 俩红10
}（{ $count }）
redten-asking = 每个人都要回答，这样才看不出红10在谁手上。
redten-asking-again = 有人亮了红10，再问一次，让队友也能跟着亮。
redten-inherits = { $out } 出完了，由 { $name } 接风。
your-side = { $side ->
    [red] 你是红方 · 还不知道队友是谁
   *[black] 你是黑方 · 还不知道队友是谁
}
your-side-with = { $side ->
    [red] 你是红方，队友（对家）是 { $names }
   *[black] 你是黑方，队友是 { $names }
}
your-side-alone = 你是红方，一打三
you-are-out = 你的牌出完了。
nothing-beats = 你没有管得上的牌。
redten-missed = 这之前还出过：{ $plays }
nothing-beats-passing = 要不起，自动不出。
passing-ahead = 这一轮你都会自动不出。
redten-winner = { $side ->
    [red] 红方胜
    [black] 黑方胜
   *[none] 和局
}
redten-sum = { $stakes } × 底分 { $base } = { $gain }
redten-sum-revealed = { $stakes } × 底分 { $base } × { $factor }（亮红10）= { $gain }
redten-standing = { $side ->
    [red] 红方
   *[black] 黑方
}，{ $place ->
   *[0] 被抓
    [1] 大贡
    [2] 第二名
    [3] 第三名
}
redten-revealed = 两张红10都亮了：红方赢了算两倍，输了算四倍。
redten-who = { $who ->
    [own] 你们这边
    [other] 对方
    [red] 红方
    [black] 黑方
    [you] 你
   *[lone] 红方
}
redten-why = { $story ->
    [first_third] { $who }拿到第一、三名，抓一人
    [first_last] { $who }一人第一、一人最后，算和局。
    [alone_first] { $who }一打三，最先出完
    [alone_between] { $who }一打三，不是第一也不是最后，算和局。
    [alone_last] { $who }一打三，没能出完（被抓）
   *[top_two] { $who }包办前两名，抓两人
}
redten-told = { $why }：{ $sums }。
redten-told-alone = { $why }。{ $case ->
    [red_black_pays] 三家各付你 { $sums }，共 { $total }。
    [black_black_pays] 你和两位队友各付 { $sums }。
    [all_black_pays] 黑方三家各付 { $sums }，共 { $total }。
    [red_red_pays] 你付三家各 { $sums }，共 { $total }。
    [black_red_pays] 你和两位队友各得 { $sums }。
   *[all_red_pays] 黑方三家各得 { $sums }，红方共付 { $total }。
}
redten-fanfare = { $feat ->
    [lone_win] 一打三获胜！
    [red_tens] 俩红10！
   *[bomb] { $count ->
        [1] 炸弹！
       *[other] { $count } 个炸弹！
    }
}
redten-one-shown = 只亮了一张红10；两张都亮才加倍。
redten-next-leader = { $name } 最先出完（大贡），下一局先出。
redten-next-three = 下一局由拿到 3♥ 的人先出。
redten-kind-name = { $kind ->
    [pair] 对子
    [straight] 顺子
    [three_bomb] 炸弹
    [four_bomb] 炸弹
    [red_tens] 俩红10
   *[single] 单张
}
tip-ready = 💡 拿到红10的人是你的对手。按 **不亮** 开打。
tip-reveal = 💡 亮红10就是押自己牌好。
tip-lead = 💡 由你先出：单张、对子、顺子都行。
tip-follow = 💡 按一手更大的牌，或者不出。牌若变暗，就是现在不能出。
tip-pass = 💡 这一轮再轮到你时，还是可以出牌。
tip-partner = 💡 这手大牌是队友出的，通常不要压。
tip-order = 💡 由小到大：3 到 K，然后 A、2，红10最大。
tip-alone = 💡 你有两张红10，一打三：第一个出完才算赢。
tip-whole-side = 💡 一个人先出完还不够：整边都先出完才能赢。
tip-last-card = 💡 下家是对手，只剩一张，只跟得了单张。
tip-find-partner = 💡 拿另一张红10的人是你的队友，留意谁打出来。
tip-find-rivals = 💡 打出红10的人是对手，其他人是你的队友。
tip-bomb = 💡 三张或四张同点是炸弹，压得过单张、对子和顺子。
tip-red-ten = 💡 红10单出比 2 还大；配别的牌就只是 10。
stats-redten = 大贡 { $first_out } 次 · 一打三获胜 { $lone_win } 次 · 亮红10 { $reveal } 次
button-counter-off = 隐藏记牌器
button-counter-on = 显示记牌器
counter-keep = 用 `/偏好` 可以让记牌器一直显示。
alt-plays = 每一轮出的牌，{ $seats }：
alt-unseen = 其他人手上还有：{ $counts }
pic-red-ten = 红10
pic-counter-note = 其他人手上还有
pic-counter = 记牌器
reveal-stakes = **亮红10** 最多赢 **{ $win }**、输 **{ $loss }**；不亮则输赢最多 { $usual }。
reveal-needs-both = 队友（对家）也亮才算数。
moment-first-out = 最常当大贡：{ $name } { $count } 次
moment-lone-win = 一打三获胜：{ $name } { $count } 次

## Help

rules-redten = ## 丹东红10
    四个人，每人 13 张。拿到 10♥ 或 10♦ 的是红方，身份保密；其他人是黑方。目标是让自己这边先出完牌。
    - **出牌**：先出的人可以出单张、对子、顺子或炸弹。其他人轮流用同牌型、同张数且更大的牌管上，或者不出。
    - **炸弹**：由小到大是三张炸、四张炸、俩红10。任何炸弹都能管单张、对子和顺子。
    - **接风**：没人管时，最后出牌的人再先出。他若已出完，由下家接风；两张红10都公开后则由队友（对家）接风。
    - **计分**：包办前两名（抓两人），每人赢 2 倍底分；第一和第三名（抓一人）赢 1 倍；第一和最后算和。独拿两张红10就是一打三：最先出完，三家各付 3 倍；最后被抓，赔三家各 3 倍。
    - **亮红10**：开打前可以亮。两张都亮时，红方赢了算两倍，输了算四倍。
    - 第一局由拿到 3♥ 的人先出，之后由上一局最先出完的大贡先出。
    -# 想打字出牌：用 `/红10 出牌` 输入 `345`、`3到7`、`对K` 或 `红10`。

## Controls

button-ready = 不亮
button-hide = 不亮
button-reveal = 亮红10
button-pass = 不出
button-cannot-beat = 要不起
button-ahead = 这轮都不出
button-ahead-off = 取消不出
button-hint = 提示
select-play = 选一手牌（共 { $count } 种）…
select-kind = 所有出法：先选牌型…
select-cards = 自己挑牌…

## Pictures

pic-to-beat = 桌上的牌
pic-asking = 有人要亮红10吗？
pic-leads = { $name } 先出
pic-passed = 不出
pic-dimmed-key = 变暗的牌是没出完的
pic-place = { $place ->
    [1] 第1名
    [2] 第2名
    [3] 第3名
   *[0] 被抓
}
pic-guide-plays = 牌型
pic-guide-singles = 单张
    3 最小，往上到 A、2、红10
pic-guide-pair = 对子
    管较小的对子
pic-guide-straight = 顺子
    3 到 A，三张以上相连
pic-guide-bomb = 炸弹
    三张或四张，能管以上牌型
pic-guide-tens = 俩红10
    最大，能管任何牌
pic-played = { $name }：{ $play }
pic-you-lead = 由你先出
pic-move-made = 实际出的
pic-advice = ◆ 电脑会选
alt-redten-guide = 牌型示例：单张、对子、顺子、炸弹、俩红10。
alt-played = 出了 { $cards }
alt-earlier = 上一轮{ $did }
alt-to-beat = { $name } 出了{ $play }：{ $cards }

## Refusals

no-redten-still-asking = 等每个人都回答亮或不亮，才开始出牌。
no-redten-asking-over = 已经开打，不能再亮红10了。
no-redten-answered = 你已经回答过了。
no-redten-no-red-ten = 有红10才能亮，请按 **不亮**。
no-redten-not-your-turn = 还没轮到你。
no-redten-must-lead = 先出的人不能不出，出哪一手都行。
no-redten-not-a-play = { $cards } 不成牌型。可以出单张、对子、三或四张相同的牌，或 3 到 A 之间三张以上的顺子。
no-redten-too-weak = { $play }管不上{ $last }。
no-redten-wrong-kind = { $play }管不上{ $last }。要用同牌型、同张数且更大的牌，或更大的炸弹。
no-hint = 轮到你时才有提示。

## Commands

cmd-redten = 红10
    .about = 丹东红10
cmd-redten-open = 开桌
    .about = 在这个频道开一桌红10
    .stake = 底分
    .stake-about = 提高这桌的底分，每个人都要按接受
    .deals = 局数
    .deals-about = 打一场 2 到 100 局的比赛
    .thread = 子区
    .thread-about = 开在新的子区里
cmd-redten-solo = 单人
    .about = 马上和电脑玩红10，只有你看得到
    .level = 难度
    .level-about = 高手以外是练习，不算筹码；默认是高手
cmd-redten-daily = 每日挑战
    .about = 今天的三局，全服务器同一副牌：和电脑比谁打得好
    .board = 排行
    .board-about = 改看排行榜
cmd-redten-ready = 不亮
    .about = 不亮红10，直接开打
cmd-redten-reveal = 亮牌
    .about = 开打前亮出你的红10
cmd-redten-play = 出牌
    .about = 出一手牌
    .cards = 牌
    .cards-about = 选一手，或直接输入：345、3到7、对K、红10
cmd-redten-pass = 不出
    .about = 这次不出
cmd-redten-hint = 提示
    .about = 看看最强的电脑会怎么打

redten-examples = `345`、`3到7`、`对K`、`三个5`、`红桃10`
redten-next-you = 你最先出完（大贡），下一局先出。
