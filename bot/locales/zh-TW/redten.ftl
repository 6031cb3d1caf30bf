## Play

game-redten = 丹東紅10
place = { $place ->
    [1] 大貢
    [2] 第二名
    [3] 第三名
   *[4] 最後
}
redten-action = { $do ->
    [ready] 準備
    [reveal] 亮紅10
    [play] 出 { $cards }
    [pass] 不出
   *[other] { $do }
}
pitch-redten = 四個人，暗中分成兩邊，先出完牌的一邊贏。
hint = 💡 提示：**{ $action }**
side-red = 紅方
side-black = 黑方
passed = 不出
cards-left = { $count } 張
red-tens-shown = 亮了 { $cards }
red-tens-played = 出過 { $cards }
redten-play = { $kind ->
   *[single] 單張{ $low }
    [red_ten] 紅10
    [pair] 一對{ $low }
    [straight] { $low }到{ $high }的順子
    [three_bomb] 三張{ $low }炸彈
    [four_bomb] 四張{ $low }炸彈
    [red_tens] 倆紅10
}
redten-kind = { $kind ->
   *[single] 單張
    [pair] 對子
    [straight] { $length } 張順子
    [three_bomb] 三張炸
    [four_bomb] 四張炸
    [red_tens] 倆紅10
}（{ $count }）
redten-asking = 每個人都要按 **準備**；有紅10的人也可以 **亮紅10**。
redten-asking-again = 有人亮了紅10。其他人再回答一次，對家可以跟著亮。
redten-to-beat = 要管：**{ $play }**，{ $name } 出的
redten-leads = { $name } 先出，任何牌型都可以。
redten-inherits = { $out } 出完了，由 { $name } 接風。
your-side = { $side ->
    [red] 你是 **紅方**，對家拿著另一張紅10。
   *[black] 你是 **黑方**，對手是拿到紅10的人。
}
your-side-with = { $side ->
    [red] 你是 **紅方**，和 { $names } 一夥。
   *[black] 你是 **黑方**，和 { $names } 一夥。
}
your-side-alone = 兩張紅10都是你的：你 **一打三**。
you-are-out = 你的牌出完了。
nothing-beats = 你沒有管得上的牌。
passing-ahead = 這一輪你都會自動不出。
redten-winner = { $side ->
    [red] 紅方勝
    [black] 黑方勝
   *[none] 和局
}
redten-sum = 紅方每人：{ $stakes } × 底分 { $base } = { $gain }
redten-sum-revealed = 紅方每人：{ $stakes } × 亮牌 { $factor } 倍 × 底分 { $base } = { $gain }
redten-standing = { $side ->
    [red] 紅方
   *[black] 黑方
}，{ $place ->
   *[0] 沒出完
    [1] 大貢
    [2] 第二名
    [3] 第三名
}
tip-ready = 💡 看看手牌，然後按 **準備**。
tip-reveal = 💡 沒把握就按 **準備**。亮紅10贏了得雙倍，輸了要扣四倍。
tip-lead = 💡 由你先出，選哪一手都行。通常先出小牌，也可以按 **提示**。
tip-follow = 💡 選一手更大的牌，或按 **不出**。變暗的牌現在不能出。
tip-pass = 💡 按 **不出**。這一輪再輪到你時還是可以出牌。
stats-redten = 大貢 { $first_out } 次 · 一打三獲勝 { $lone_win } 次 · 亮紅10 { $reveal } 次

## Help

rules-redten = ## 丹東紅10
    四個人，每人 13 張。拿到 **10♥** 或 **10♦** 的是紅方，身分保密；其他人是黑方。目標是讓自己這邊先出完牌。
    - **出牌**：先出的人可以出單張、對子、順子或炸彈。其他人輪流用同牌型、同張數且更大的牌管上，或者不出。炸彈能管單張、對子和順子。
    - **接風**：沒人管時，最後出牌的人再先出。他若已出完，由下家接風；兩張紅10都公開後則由對家接風。
    - **計分**：包辦前兩名，每人贏 2 倍底分；第一和第三名贏 1 倍；第一和最後算和。獨拿兩張紅10就是一打三：大貢贏 9 倍，最後輸 9 倍。
    - **亮紅10**：開打前可以亮。兩張都亮時，紅方贏得雙倍，輸扣四倍。
    - 第一局由拿到 3♥ 的人先出，之後由上一局最先出完的大貢先出。
    -# 想打字出牌：`/紅10 出牌` 後輸入 `345`、`3到7`、`對K` 或 `紅10`。

## Controls

button-ready = 準備
button-reveal = 亮紅10
button-pass = 不出
button-ahead = 這輪都不出
button-ahead-off = 取消不出
button-hint = 提示
select-play = 選一手牌…
select-kind = 更多出法：先選牌型…
select-cards = 或自己挑牌…

## Pictures

pic-to-beat = 要管
pic-asking = 有人要亮紅10嗎？
pic-leads = { $name } 先出
pic-turn = 出牌中
pic-passed = 不出
pic-revealed = 已亮
pic-guide-plays = 牌型
pic-guide-singles = 單張
    3 最小，往上到 A、2、紅10
pic-guide-pair = 對子
    管較小的對子
pic-guide-straight = 順子
    3 到 A，三張以上相連
pic-guide-bomb = 炸彈
    三張或四張，能管以上牌型
pic-guide-tens = 倆紅10
    最大，能管任何牌
alt-redten-table = 紅10牌桌。各座位剩餘張數：{ $counts }。要管：{ $top }。
alt-redten-guide = 牌型範例：單張、對子、順子、炸彈、倆紅10。

## Refusals

no-redten-still-asking = 等每個人都準備或亮牌後才開始出牌。
no-redten-asking-over = 已經開打，不能再準備或亮牌了。
no-redten-answered = 你已經回答過了。
no-redten-no-red-ten = 有紅10才能亮。請按準備。
no-redten-not-your-turn = 還沒輪到你。
no-redten-must-lead = 先出的人不能不出，出哪一手都行。
no-redten-not-a-play = { $cards } 不成牌型。可以出單張、對子、三或四張相同的牌，或 3 到 A 之間三張以上的順子。
no-redten-too-weak = { $play }管不上{ $last }。
no-redten-wrong-kind = { $play }管不上{ $last }。要用同牌型、同張數且更大的牌，或更大的炸彈。
no-hint = 輪到你時才有提示。

## Commands

cmd-redten = 紅10
    .about = 丹東紅10
cmd-redten-open = 開桌
    .about = 在這個頻道開一桌紅10
cmd-redten-ready = 準備
    .about = 不亮牌，準備開打
cmd-redten-reveal = 亮牌
    .about = 開打前亮出你的紅10
cmd-redten-play = 出牌
    .about = 出一手牌
    .cards = 牌
    .cards-about = 選一手，或直接輸入：345、3到7、對K、紅10
cmd-redten-pass = 不出
    .about = 這次不出
cmd-redten-hint = 提示
    .about = 看看最強的電腦會怎麼打
