## The club's channel

no-club-both = 不能同時指定和清除俱樂部頻道。

## The club's front

club = ## 牌桌 Paizhuo
    -# 紅10和拼十（牛牛），玩的是遊戲籌碼
club-chips = 籌碼不能購買、兌現或轉讓。
club-in-dm = 想和別人玩，請在伺服器裡用 `/找人玩`。
club-wanting = 🙋 **想玩{ $game }**：{ $names }
club-more-tables = 還有 { $count } 桌，請看 `/牌桌 列表`。
club-leaders = 🥇 **今日挑戰領先**：{ $names }
club-learn = 教學用真的牌局，幾分鐘就能學會。也可以花一分鐘看規則。
game-any = 任何遊戲
button-play = 找人一起玩
button-solo = 單人遊戲
button-own-page = 我的
page-relief = 籌碼低於 { $line } 可以領救濟金，每天 { $claims } 次。
page-gift = 今天已經簽到，<t:{ $when }:R>可以再領。

## The waiting list

list-on = **你已登記{ $game }**，到 <t:{ $until }:t> 為止。
list-missing = { $missing ->
    [0] 人數夠了，但我還開不了一張大家都進得去的牌桌，會繼續嘗試。
   *[other] 人夠了我會通知你，還差 { $missing } 人。
}
list-free-to-go = 等的時候可以玩單人，也可以先離開。沒按「我來了」就不會動到籌碼。
list-off = 已取消登記。
list-called = **牌桌開好了**：{ $where }。請到那裡按 **我來了**。
list-short-table = 有一桌正在等人：
button-wait = 登記等別桌
button-start-now = 現在就開，電腦補位
button-off = 取消登記
button-back-on-list = 重新登記
select-game = 改等別的遊戲…
no-not-on-list = 你已經不在名單上了。可以用 `/找人玩` 重新登記。
no-nobody-else = 現在沒有別人在等你的遊戲，所以沒有人可以叫。
no-not-called = 我開不了一張其他人也進得去的牌桌。你仍在名單上。

## A table for people from the list

muster = { $who } **{ $game }** 的人湊齊了。
muster-computers = { $who } 名單上有人想現在就開 **{ $game }**，由電腦補位。
muster-until = 大家都按了 **我來了** 就發牌，<t:{ $deadline }:R>截止。
muster-over = 點名結束了。可以和在座的人玩，也可以重新登記。
no-awaiting = 這桌還在等被叫到的人，最多三分鐘。
no-seats-kept = 座位先留給被叫到的人，最多三分鐘。你可以用 `/找人玩` 登記。
summons-filled = { $who }，你的{ $game }牌桌人夠了，可以發牌。
summons-opened = { $who }，這裡開了一桌 **{ $game }**。
reason-muster = 等著玩牌的人湊齊了

## Setting up

hello = 謝謝你把我加進來。大家都可以從 `/說明` 開始。管理員可以指定一個俱樂部頻道，我會在那裡顯示誰想玩，並幫忙湊桌。
button-set-up-club = 設定俱樂部
club-setup = ### 設定俱樂部
    頻道：{ $channel }
    時區：**{ $zone }**，當地現在是 { $time }。如果和你的時間不同，請選擇時區。
club-no-channel = 還沒指定
club-setup-terms = 我會在該頻道維持一則即時更新的訊息，建議釘選。時區決定何時換日、何時發快報。其他頻道或時區請用 `/管理 修改`。
button-this-channel = 就用這個頻道
select-channel = 選擇頻道…
select-zone = 選擇時區…

## Commands

cmd-play = 找人玩
    .about = 找人一起玩紅10或拼十（牛牛）：有桌就帶你去，人湊齊就通知你
    .game = 遊戲
    .game-about = 想玩哪一款；不選就是都可以
    .hours = 小時
    .hours-about = 登記幾小時，1 到 12；預設 2
