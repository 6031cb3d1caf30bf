## A table with reserved seats

button-here = 我來了
seat-taken = 已就座
seat-kept = 還沒到
for-points = 積分賽
deal-note-points = { $deal } · 積分
own-points = 這是錦標賽積分，不是籌碼。
table-call = { $who }，你的牌桌在 { $where }，請按 **我來了**。
score-round = **本桌這一輪的積分。** 所有人的總分請看 `/錦標賽 排名`。
own-no-points = **你這局 0 分。** 你的座位贏了，但大多由電腦代打。
would-be-played-for = { $where } 的這一輪還在進行。座位會留著，但由電腦代打，它贏的局算 0 分。
ask-leave-reserved = **要離桌嗎？** 你仍在錦標賽裡。電腦會替你打，它贏的局算 0 分。
next-miss-reserved = 再逾時就由電腦代打。
played-for-reserved = 電腦正在替你打。一局裡超過一半由電腦代打，贏了也是 0 分。
summons-moved = { $who }，你的牌桌搬到這裡了，牌局照常繼續。
table-call-cost = 整輪都沒來就會被淘汰出錦標賽。
first-deal-at = ⏳ 人到齊就發牌，最晚 <t:{ $deadline }:R>。
dealt-again = **上一局作廢**，重新發牌。
seat-kept-for-you = 座位會留著，你回來之前由電腦代打。要退賽請用 `/錦標賽 退賽`。
win-not-counted = { $names } 大多由電腦代打，這局不得分。
onlooker-reserved = 這是錦標賽的牌桌，座位都已保留，歡迎旁觀。
closed-reserved = { $why ->
    [empty] **沒有人來，這桌沒有開打。**
    [damaged] **這桌的紀錄損壞了**，會重新開桌，沒打完的那局重發。
   *[finished] **這桌打完了。**
}
no-reserved = 這是錦標賽的牌桌，座位都已保留，也不能收桌或更改。
no-hints-here = 錦標賽沒有提示。

## The tournament's message

tournament-title = { $game }錦標賽
tournament-plan = { $rounds } 輪，每輪 { $deals } 局 · 約 { $minutes } 分鐘
tournament-starts = **<t:{ $when }:F>** 開賽（<t:{ $when }:R>）
tournament-weekly = 🔁 每週同一時間舉行
tournament-late = 第 1 輪期間仍可報名，從第 2 輪開始上場。
tournament-series-over = { $why ->
    [missed] 已連續兩週沒有開賽，每週賽到此結束。
   *[cancelled] 每週賽也到此結束。
}
tournament-event = { $plan }。想參加請到 { $where }，在錦標賽的訊息上按「報名」。只按「有興趣」不算報名。
tournament-waits = { $why ->
    [late] ⚠️ { $who }，開賽時間我不在線上。大家還在的話請按 **開賽**，不然請用 `/錦標賽 取消`。
    [too_few] ⚠️ { $who }，開賽時間報名不到 { $least } 人。人夠了請按 **開賽**，不然請用 `/錦標賽 取消`。
   *[none] 由 { $who } 按 **開賽** 開始。
}
an-admin = 管理員
tournament-entered = **已報名 { $count } 人**（{ $least } 到 { $most } 人）
tournament-how = 只算積分，不用籌碼。每一輪我會在你的牌桌提及你，請在兩分鐘內就座。
tournament-round = **第 { $round } 輪，共 { $rounds } 輪**
tournament-table = 第 { $table } 桌
tournament-table-done = 打完了
tournament-table-unmade = 第 { $table } 桌 · 等 Discord 建立討論串
tournament-at-table = **🏆 第 { $round } 輪 · 第 { $table } 桌**
tournament-thread = 🏆 第 { $table } 桌 (#{ $number })
reason-tournament = 錦標賽的牌桌
tournament-won = **{ $name }** 以 { $points } 分奪冠！
tournament-won-alone = 其他人都退賽了，**{ $name }** 以 { $points } 分奪冠。
tournament-deserted = 沒有冠軍：打過牌的人都退賽了。
tournament-behind = { $name } 已退賽，排在所有完賽的人之後。
tournament-tie = { $ahead } 和 { $behind } 同分。{ $by ->
    [places] 逐局計算，{ $ahead } 贏過的人次較多：{ $own } 比 { $other }。
    [round] { $ahead } 第 { $round } 輪得分較高。
   *[lot] 由抽籤決定。
}
tournament-order = 同分時依序比逐局贏過的人次、較後面一輪的得分，最後抽籤。
tournament-door = 🚪 表示已退賽。
tournament-cancelled = 錦標賽已取消。
tournament-intervention = ⚖️ { $who }{ $entered ->
    [1] （參賽者）
   *[0] {""}
} { $act ->
    [remove] 移出了 { $whom }。
    [ban] 將 { $whom } 停權。
    [void] 作廢了一局：{ $whom }。
   *[cancel] 取消了錦標賽。
}
tournament-voided-at = 第 { $round } 輪第 { $table } 桌
tournament-expired = 錦標賽一直沒有開賽，已自動取消。
tournament-expires = 若 <t:{ $when }:R>還沒開賽就會取消。
tournament-passed-over = 排在前面的人沒有親自打過任何一局，不能奪冠。
tournament-unplayed = 沒有冠軍：親自打過一局的不到兩人。
tournament-over = 錦標賽結束了。[看最終排名]({ $link })
button-tournament-join = 報名
button-tournament-leave = 退賽
button-tournament-start = 開賽
button-standings = 排名

## To one person

tournament-own-place = 🏆 你在 { $count } 人中排 **第 { $place } 名**，{ $points } 分。
tournament-own-table = 你第 { $round } 輪的牌桌：{ $where }
tournament-own-wait = 還有 { $tables } 桌沒打完。下一輪開始時我會提及你。
tournament-own-last-wait = 你的最後一局打完了，還有 { $tables } 桌沒打完。
tournament-own-withdrawn = { $why ->
    [left] 你已退賽：是你自己退出的。
    [no_show] 你已被淘汰：整輪都沒有到你的牌桌。
    [removed] 你已退賽：主辦人或管理員把你移出了。
    [banned] 你已退賽：你被管理員停權了。
    [gone] 你已退賽：你離開過伺服器。
   *[other] 你已退賽。
}
tournament-put-out = { $who }，你已不在這場錦標賽裡。
tournament-own-none = 你沒有參加這場錦標賽，所以沒有牌桌，歡迎旁觀。
tournament-you-entered = 報名成功。牌桌準備好時我會提及你。
tournament-you-entered-late = 報名成功，第 2 輪開始時我會提及你。你的起始分數是第 1 輪的最低分，最多 0 分。
tournament-weekday = { $day ->
    [1] 週一
    [2] 週二
    [3] 週三
    [4] 週四
    [5] 週五
    [6] 週六
   *[7] 週日
}
tournament-ask-leave = **要退賽嗎？** 退賽後不能再加入，名次會排在所有完賽的人之後。
tournament-you-left = 你已退出錦標賽。
tournament-no-zone = 本伺服器的時區是 UTC，所以會在你那邊的 <t:{ $when }:F> 開賽。如果不對，請用 `/錦標賽 取消`，請管理員用 `/管理 修改` 設定時區後再重新舉辦。
tournament-started = 錦標賽開始了，正在通知大家就座。
tournament-removed = { $name } 已被移出錦標賽，不能再報名。
stats-tournaments = 🏆 參加錦標賽 { $played } 次 · 奪冠 { $won } 次

## Refusals

no-tournament-gone = 那場錦標賽已經結束了。
no-tournament-here = 這個頻道沒有錦標賽。`/牌桌 列表` 會列出本伺服器的錦標賽。
no-tournament-taken = 這個頻道已經有一場錦標賽。請等它結束，或換個頻道。
no-tournament-creator = 要有 **管理活動** 或 **管理伺服器** 權限才能舉辦錦標賽。
no-tournament-organiser = 只有主辦人或管理員可以這麼做。
no-tournament-started = 這場錦標賽已經開始了。
no-tournament-full = 這場錦標賽已滿 { $most } 人。
no-tournament-too-few = 錦標賽至少要 { $least } 人，目前報名 { $count } 人。
no-tournament-entered = 你已經報名了。
no-tournament-barred = 你不能再報名這場錦標賽：你已被移出，或是刪除過資料。
no-tournament-not-entered = 你不在這場錦標賽裡。
no-tournament-not-theirs = 對方不在這場錦標賽裡。
no-tournament-played-out = 這位玩家的最後一局已經打完，名次不會取消。
no-tournament-rival = 你也是參賽者，開賽後不能移出別人。請找沒有參賽的管理員。
no-tournament-void = 你也是參賽者，不能作廢這場錦標賽的牌局。請找沒有參賽的管理員。
no-tournament-withdrawn = 你已退出這場錦標賽，不能再報名。
no-tournament-time = 看不懂「{ $piece }」是什麼時候。請試試 `20:30`、`週五晚上8點` 或 `半小時後`。
no-tournament-time-of-day = 請再加上幾點，例如 `明天晚上8點` 或 `週五 20:30`。
no-tournament-two-times = 這可能是 `{ $one }`，也可能是 `{ $other }`。請寫清楚日期和時間。
no-tournament-time-past = 那個時間已經過了。{ $zone } 現在是 { $now }。
no-tournament-time-too-far = 開賽時間最晚只能在 { $days } 天後。
no-tournament-time-skipped = 那天時鐘會撥快，沒有這個時間。請換一個。
no-tournament-repeat = 每週賽需要開賽時間。請填上 `開賽時間`，例如 `週五晚上8點`。

## Commands

cmd-tournament = 錦標賽
    .about = 多桌多輪的紅10或明牌搶莊比賽
cmd-tournament-create = 舉辦
    .about = 在這個頻道舉辦錦標賽
    .game = 遊戲
    .game-about = 比什麼
    .rounds = 輪數
    .rounds-about = 1 到 10，預設 3
    .deals = 局數
    .deals-about = 每輪 1 到 12 局，預設 3
    .starts = 開賽時間
    .starts-about = 伺服器時區的時間，例如 20:30、週五晚上8點、半小時後；不填就由你開賽
    .repeat = 每週重複
    .repeat-about = 每週同一時間舉辦；要填開賽時間
cmd-tournament-join = 報名
    .about = 報名這個頻道的錦標賽
cmd-tournament-leave = 退賽
    .about = 退出錦標賽；開賽後就不能再加入
cmd-tournament-start = 開賽
    .about = 主辦人用：現在開賽
cmd-tournament-cancel = 取消
    .about = 主辦人用：取消比賽
cmd-tournament-remove = 移出
    .about = 主辦人用：把某人移出比賽
    .member = 成員
    .member-about = 要移出誰
cmd-tournament-standings = 排名
    .about = 所有人的名次，和你的牌桌
