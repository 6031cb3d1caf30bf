## Play

game-redten = 丹東紅10
place = { $place ->
    [1] 大貢
    [2] 第二名
    [3] 第三名
   *[0] 被抓
}
redten-action = { $do ->
    [ready] 不亮
    [reveal] 亮紅10
    [play] 出 { $cards }
    [pass] 不出
   *[other] { $do }
}
pitch-redten = 四人暗分兩邊，搶先出完牌。
hint = 💡 提示：**{ $action }** · { $why }
hint-exception = 💡 提示：{ $tip ->
    [partner] 這次要壓隊友
   *[last-card] 雖然下家只剩一張
}，**{ $action }** · { $why }
side-red = 紅方
side-black = 黑方
passed = 不出
cards-left = { $count } 張
red-tens-shown = 亮了 { $cards }
red-tens-played = 已出 { $cards }
redten-play = { $kind ->
   *[single] 單張{ $low }
    [red_ten] 紅10
    [pair] 一對{ $low }
    [straight] { $low }到{ $high }的順子
    [three_bomb] 三張{ $low }的炸彈
    [four_bomb] 四張{ $low }的炸彈
    [red_tens] 雙紅10
}
redten-kind = { $kind ->
   *[single] 單張
    [pair] 對子
    [straight] { $length } 張順子
    [three_bomb] 三張炸
    [four_bomb] 四張炸
    [red_tens] 雙紅10
}（{ $count }）
redten-asking = 每個人都要回答，這樣才看不出紅10在誰手上。
redten-asking-again = 有人亮了紅10，再問一次，讓隊友也能跟著亮。
redten-inherits = { $out } 出完了，由 { $name } 接風。
your-side = { $side ->
    [red] 你是紅方 · 還不知道隊友是誰
   *[black] 你是黑方 · 還不知道隊友是誰
}
your-side-with = { $side ->
    [red] 你是紅方，隊友（對家）是 { $names }
   *[black] 你是黑方，隊友是 { $names }
}
your-side-alone = 你是紅方，一打三
you-are-out = 你的牌出完了。
nothing-beats = 你的牌都壓不過。
redten-missed = 這之前還出過：{ $plays }
nothing-beats-passing = 壓不過，自動不出。
passing-ahead = 這一輪你都會自動不出。
redten-winner = { $side ->
    [red] 紅方勝
    [black] 黑方勝
   *[none] 和局
}
redten-sum = { $stakes } × 底分 { $base } = { $gain }
redten-sum-revealed = { $stakes } × 底分 { $base } × { $factor }（亮紅10）= { $gain }
redten-standing = { $side ->
    [red] 紅方
   *[black] 黑方
}，{ $place ->
   *[0] 被抓
    [1] 大貢
    [2] 第二名
    [3] 第三名
}
redten-revealed = 兩張紅10都亮了：紅方贏了算兩倍，輸了算四倍。
redten-who = { $who ->
    [own] 你們這邊
    [other] 對方
    [red] 紅方
    [black] 黑方
    [you] 你
   *[lone] 紅方
}
redten-why = { $story ->
    [first_third] { $who }拿到第一、三名，抓一人
    [first_last] { $who }一人第一、一人最後，算和局。
    [alone_first] { $who }一打三，最先出完
    [alone_between] { $who }一打三，不是第一也不是最後，算和局。
    [alone_last] { $who }一打三，沒能出完（被抓）
   *[top_two] { $who }包辦前兩名，抓兩人
}
redten-told = { $why }：{ $sums }。
redten-told-alone = { $why }。{ $case ->
    [red_black_pays] 三家各付你 { $sums }，共 { $total }。
    [black_black_pays] 你和兩位隊友各付 { $sums }。
    [all_black_pays] 黑方三家各付 { $sums }，共 { $total }。
    [red_red_pays] 你付三家各 { $sums }，共 { $total }。
    [black_red_pays] 你和兩位隊友各得 { $sums }。
   *[all_red_pays] 黑方三家各得 { $sums }，紅方共付 { $total }。
}
redten-fanfare = { $feat ->
    [lone_win] 一打三獲勝！
    [red_tens] 雙紅10！
   *[bomb] { $count ->
        [1] 炸彈！
       *[other] { $count } 顆炸彈！
    }
}
redten-one-shown = 只亮了一張紅10；兩張都亮才加倍。
redten-next-leader = { $name } 最先出完（大貢），下一局先出。
redten-next-three = 下一局由拿到 3♥ 的人先出。
redten-kind-name = { $kind ->
    [pair] 對子
    [straight] 順子
    [three_bomb] 炸彈
    [four_bomb] 炸彈
    [red_tens] 雙紅10
   *[single] 單張
}
tip-ready = 💡 拿到紅10的人是你的對手。按 **不亮** 開打。
tip-reveal = 💡 亮紅10就是押自己牌好。
tip-lead = 💡 由你先出：單張、對子、順子都行。
tip-follow = 💡 按一手更大的牌，或者不出。牌若變暗，就是現在不能出。
tip-pass = 💡 這一輪再輪到你時，還是可以出牌。
tip-partner = 💡 這手大牌是隊友出的，通常不要壓。
tip-order = 💡 由小到大：3 到 K，再來 A、2，紅10最大。
tip-alone = 💡 你有兩張紅10，一打三：第一個出完才算贏。
tip-whole-side = 💡 一個人先出完還不夠：整邊都先出完才能贏。
tip-last-card = 💡 下家是對手，只剩一張，只跟得了單張。
tip-find-partner = 💡 拿另一張紅10的人是你的隊友，留意誰打出來。
tip-find-rivals = 💡 打出紅10的人是對手，其他人是你的隊友。
tip-bomb = 💡 三張或四張同點是炸彈，壓得過單張、對子和順子。
tip-red-ten = 💡 紅10單出比 2 還大；配別的牌就只是 10。
stats-redten = 大貢 { $first_out } 次 · 一打三獲勝 { $lone_win } 次 · 亮紅10 { $reveal } 次
button-counter-off = 隱藏記牌器
button-counter-on = 顯示記牌器
counter-keep = 用 `/偏好` 可以讓記牌器一直顯示。
alt-plays = 每一輪出的牌，{ $seats }：
alt-unseen = 其他人手上還有：{ $counts }
pic-red-ten = 紅10
pic-counter-note = 其他人手上還有
pic-counter = 記牌器
reveal-stakes = **亮紅10** 最多贏 **{ $win }**、輸 **{ $loss }**；不亮則輸贏最多 { $usual }。
reveal-needs-both = 隊友（對家）也亮才算數。
moment-first-out = 最常當大貢：{ $name } { $count } 次
moment-lone-win = 一打三獲勝：{ $name } { $count } 次

## Help

rules-redten = ## 丹東紅10
    四個人，每人 13 張。拿到 10♥ 或 10♦ 的是紅方，身分保密；其他人是黑方。目標是讓自己這邊先出完牌。
    - **出牌**：先出的人可以出單張、對子、順子或炸彈。其他人輪流用同牌型、同張數且更大的牌壓過，或者不出。
    - **炸彈**：由小到大是三張炸、四張炸、雙紅10。任何炸彈都能壓單張、對子和順子。
    - **接風**：沒人壓時，最後出牌的人再先出。他若已出完，由下家接風；兩張紅10都公開後則由隊友（對家）接風。
    - **計分**：包辦前兩名（抓兩人），每人贏 2 倍底分；第一和第三名（抓一人）贏 1 倍；第一和最後算和。獨拿兩張紅10就是一打三：最先出完，三家各付 3 倍；最後被抓，賠三家各 3 倍。
    - **亮紅10**：開打前可以亮。兩張都亮時，紅方贏了算兩倍，輸了算四倍。
    - 第一局由拿到 3♥ 的人先出，之後由上一局最先出完的大貢先出。
    -# 想打字出牌：用 `/紅10 出牌` 輸入 `345`、`3到7`、`對K` 或 `紅10`。

## Controls

button-ready = 不亮
button-hide = 不亮
button-reveal = 亮紅10
button-pass = 不出
button-cannot-beat = 壓不過
button-ahead = 這輪都不出
button-ahead-off = 取消不出
button-hint = 提示
select-play = 選一手牌（共 { $count } 種）…
select-kind = 所有出法：先選牌型…
select-cards = 自己挑牌…

## Pictures

pic-to-beat = 桌上的牌
pic-asking = 有人要亮紅10嗎？
pic-leads = { $name } 先出
pic-passed = 不出
pic-dimmed-key = 變暗的牌是沒出完的
pic-place = { $place ->
    [1] 第1名
    [2] 第2名
    [3] 第3名
   *[0] 被抓
}
pic-guide-plays = 牌型
pic-guide-singles = 單張
    3 最小，往上到 A、2、紅10
pic-guide-pair = 對子
    壓較小的對子
pic-guide-straight = 順子
    3 到 A，三張以上相連
pic-guide-bomb = 炸彈
    三張或四張，能壓以上牌型
pic-guide-tens = 雙紅10
    最大，能壓任何牌
pic-played = { $name }：{ $play }
pic-you-lead = 由你先出
pic-move-made = 實際出的
pic-advice = ◆ 電腦會選
alt-redten-guide = 牌型範例：單張、對子、順子、炸彈、雙紅10。
alt-played = 出了 { $cards }
alt-earlier = 上一輪{ $did }
alt-to-beat = { $name } 出了{ $play }：{ $cards }

## Refusals

no-redten-still-asking = 等每個人都回答亮或不亮，才開始出牌。
no-redten-asking-over = 已經開打，不能再亮紅10了。
no-redten-answered = 你已經回答過了。
no-redten-no-red-ten = 有紅10才能亮，請按 **不亮**。
no-redten-not-your-turn = 還沒輪到你。
no-redten-must-lead = 先出的人不能不出，出哪一手都行。
no-redten-not-a-play = { $cards } 不成牌型。可以出單張、對子、三或四張相同的牌，或 3 到 A 之間三張以上的順子。
no-redten-too-weak = { $play }壓不過{ $last }。
no-redten-wrong-kind = { $play }壓不過{ $last }。要用同牌型、同張數且更大的牌，或更大的炸彈。
no-hint = 輪到你時才有提示。

## Commands

cmd-redten = 紅10
    .about = 丹東紅10
cmd-redten-open = 開桌
    .about = 在這個頻道開一桌紅10
    .stake = 底分
    .stake-about = 提高這桌的底分，每個人都要按接受
    .deals = 局數
    .deals-about = 打一場 2 到 100 局的比賽
    .thread = 討論串
    .thread-about = 開在新的討論串裡
cmd-redten-solo = 單人
    .about = 馬上和電腦玩紅10，只有你看得到
    .level = 難度
    .level-about = 高手以外是練習，不算籌碼；預設是高手
cmd-redten-daily = 每日挑戰
    .about = 今天的三局，全伺服器同一副牌：和電腦比誰打得好
    .board = 排行
    .board-about = 改看排行榜
cmd-redten-ready = 不亮
    .about = 不亮紅10，直接開打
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

redten-examples = `345`、`3到7`、`對K`、`三個5`、`紅桃10`
redten-next-you = 你最先出完（大貢），下一局先出。
