## A table with reserved seats

button-here = 我来了
seat-taken = 已就座
seat-kept = 还没到
for-points = 积分赛
deal-note-points = { $deal } · 积分
own-points = 这是锦标赛积分，不是筹码。
table-call = { $who }，你的牌桌在 { $where }，请按 **我来了**。
score-round = **本桌这一轮的积分。** 所有人的总分请看 `/锦标赛 排名`。
own-no-points = **你这局 0 分。** 你的座位赢了，但大多由电脑代打。
would-be-played-for = { $where } 的这一轮还在进行。座位会留着，但由电脑代打，它赢的局算 0 分。
ask-leave-reserved = **要离桌吗？** 你仍在锦标赛里。电脑会替你打，它赢的局算 0 分。
next-miss-reserved = 再超时就由电脑代打。
played-for-reserved = 电脑正在替你打。一局里超过一半由电脑代打，赢了也是 0 分。
summons-moved = { $who }，你的牌桌搬到这里了，牌局照常继续。
table-call-cost = 整轮都没来就会被淘汰出锦标赛。
first-deal-at = ⏳ 人到齐就发牌，最晚 <t:{ $deadline }:R>。
dealt-again = **上一局作废**，重新发牌。
seat-kept-for-you = 座位会留着，你回来之前由电脑代打。要退赛请用 `/锦标赛 退赛`。
win-not-counted = { $names } 大多由电脑代打，这局不得分。
onlooker-reserved = 这是锦标赛的牌桌，座位都已保留，欢迎旁观。
closed-reserved = { $why ->
    [empty] **没有人来，这桌没有开打。**
    [damaged] **这桌的记录损坏了**，会重新开桌，没打完的那局重发。
   *[finished] **这桌打完了。**
}
no-reserved = 这是锦标赛的牌桌，座位都已保留，也不能收桌或更改。
no-hints-here = 锦标赛没有提示。

## The tournament's message

tournament-title = { $game }锦标赛
tournament-plan = { $rounds } 轮，每轮 { $deals } 局 · 约 { $minutes } 分钟
tournament-starts = **<t:{ $when }:F>** 开赛（<t:{ $when }:R>）
tournament-weekly = 🔁 每周同一时间举行
tournament-late = 第 1 轮期间仍可报名，从第 2 轮开始上场。
tournament-series-over = { $why ->
    [missed] 已连续两周没有开赛，每周赛到此结束。
   *[cancelled] 每周赛也到此结束。
}
tournament-event = { $plan }。想参加请到 { $where }，在锦标赛的消息上按“报名”。只按“感兴趣”不算报名。
tournament-waits = { $why ->
    [late] ⚠️ { $who }，开赛时间我不在线。大家还在的话请按 **开赛**，不然请用 `/锦标赛 取消`。
    [too_few] ⚠️ { $who }，开赛时间报名不到 { $least } 人。人够了请按 **开赛**，不然请用 `/锦标赛 取消`。
   *[none] 由 { $who } 按 **开赛** 开始。
}
an-admin = 管理员
tournament-entered = **已报名 { $count } 人**（{ $least } 到 { $most } 人）
tournament-how = 只算积分，不用筹码。每一轮我会在你的牌桌提及你，请在两分钟内就座。
tournament-round = **第 { $round } 轮，共 { $rounds } 轮**
tournament-table = 第 { $table } 桌
tournament-table-done = 打完了
tournament-table-unmade = 第 { $table } 桌 · 等 Discord 创建子区
tournament-at-table = **🏆 第 { $round } 轮 · 第 { $table } 桌**
tournament-thread = 🏆 第 { $table } 桌 (#{ $number })
reason-tournament = 锦标赛的牌桌
tournament-won = **{ $name }** 以 { $points } 分夺冠！
tournament-won-alone = 其他人都退赛了，**{ $name }** 以 { $points } 分夺冠。
tournament-deserted = 没有冠军：打过牌的人都退赛了。
tournament-behind = { $name } 已退赛，排在所有完赛的人之后。
tournament-tie = { $ahead } 和 { $behind } 同分。{ $by ->
    [places] 逐局计算，{ $ahead } 赢过的人次较多：{ $own } 比 { $other }。
    [round] { $ahead } 第 { $round } 轮得分较高。
   *[lot] 由抽签决定。
}
tournament-order = 同分时依次比逐局赢过的人次、较后面一轮的得分，最后抽签。
tournament-door = 🚪 表示已退赛。
tournament-cancelled = 锦标赛已取消。
tournament-intervention = ⚖️ { $who }{ $entered ->
    [1] （参赛者）
   *[0] {""}
} { $act ->
    [remove] 移出了 { $whom }。
    [ban] 封禁了 { $whom }。
    [void] 作废了一局：{ $whom }。
   *[cancel] 取消了锦标赛。
}
tournament-voided-at = 第 { $round } 轮第 { $table } 桌
tournament-expired = 锦标赛一直没有开赛，已自动取消。
tournament-expires = 若 <t:{ $when }:R>还没开赛就会取消。
tournament-passed-over = 排在前面的人没有亲自打过任何一局，不能夺冠。
tournament-unplayed = 没有冠军：亲自打过一局的不到两人。
tournament-over = 锦标赛结束了。[看最终排名]({ $link })
button-tournament-join = 报名
button-tournament-leave = 退赛
button-tournament-start = 开赛
button-standings = 排名

## To one person

tournament-own-place = 🏆 你在 { $count } 人中排 **第 { $place } 名**，{ $points } 分。
tournament-own-table = 你第 { $round } 轮的牌桌：{ $where }
tournament-own-wait = 还有 { $tables } 桌没打完。下一轮开始时我会提及你。
tournament-own-last-wait = 你的最后一局打完了，还有 { $tables } 桌没打完。
tournament-own-withdrawn = { $why ->
    [left] 你已退赛：是你自己退出的。
    [no_show] 你已被淘汰：整轮都没有到你的牌桌。
    [removed] 你已退赛：主办人或管理员把你移出了。
    [banned] 你已退赛：你被管理员封禁了。
    [gone] 你已退赛：你离开过服务器。
   *[other] 你已退赛。
}
tournament-put-out = { $who }，你已不在这场锦标赛里。
tournament-own-none = 你没有参加这场锦标赛，所以没有牌桌，欢迎旁观。
tournament-you-entered = 报名成功。牌桌准备好时我会提及你。
tournament-you-entered-late = 报名成功，第 2 轮开始时我会提及你。你的起始分数是第 1 轮的最低分，最多 0 分。
tournament-weekday = { $day ->
    [1] 周一
    [2] 周二
    [3] 周三
    [4] 周四
    [5] 周五
    [6] 周六
   *[7] 周日
}
tournament-ask-leave = **要退赛吗？** 退赛后不能再加入，名次会排在所有完赛的人之后。
tournament-you-left = 你已退出锦标赛。
tournament-no-zone = 本服务器的时区是 UTC，所以会在你那边的 <t:{ $when }:F> 开赛。如果不对，请用 `/锦标赛 取消`，请管理员用 `/管理 修改` 设置时区后再重新举办。
tournament-started = 锦标赛开始了，正在通知大家就座。
tournament-removed = { $name } 已被移出锦标赛，不能再报名。
stats-tournaments = 🏆 参加锦标赛 { $played } 次 · 夺冠 { $won } 次

## Refusals

no-tournament-gone = 那场锦标赛已经结束了。
no-tournament-here = 这个频道没有锦标赛。`/牌桌 列表` 会列出本服务器的锦标赛。
no-tournament-taken = 这个频道已经有一场锦标赛。请等它结束，或换个频道。
no-tournament-creator = 要有 **管理活动** 或 **管理服务器** 权限才能举办锦标赛。
no-tournament-organiser = 只有主办人或管理员可以这么做。
no-tournament-started = 这场锦标赛已经开始了。
no-tournament-full = 这场锦标赛已满 { $most } 人。
no-tournament-too-few = 锦标赛至少要 { $least } 人，目前报名 { $count } 人。
no-tournament-entered = 你已经报名了。
no-tournament-barred = 你不能再报名这场锦标赛：你已被移出，或是删除过数据。
no-tournament-not-entered = 你不在这场锦标赛里。
no-tournament-not-theirs = 对方不在这场锦标赛里。
no-tournament-played-out = 这位玩家的最后一局已经打完，名次不会取消。
no-tournament-rival = 你也是参赛者，开赛后不能移出别人。请找没有参赛的管理员。
no-tournament-void = 你也是参赛者，不能作废这场锦标赛的牌局。请找没有参赛的管理员。
no-tournament-withdrawn = 你已退出这场锦标赛，不能再报名。
no-tournament-time = 看不懂“{ $piece }”是什么时候。请试试 `20:30`、`周五晚上8点` 或 `半小时后`。
no-tournament-time-of-day = 请再加上几点，例如 `明天晚上8点` 或 `周五 20:30`。
no-tournament-two-times = 这可能是 `{ $one }`，也可能是 `{ $other }`。请写清楚日期和时间。
no-tournament-time-past = 那个时间已经过了。{ $zone } 现在是 { $now }。
no-tournament-time-too-far = 开赛时间最晚只能在 { $days } 天后。
no-tournament-time-skipped = 那天时钟会拨快，没有这个时间。请换一个。
no-tournament-repeat = 每周赛需要开赛时间。请填上 `开赛时间`，例如 `周五晚上8点`。

## Commands

cmd-tournament = 锦标赛
    .about = 多桌多轮的红10或明牌抢庄比赛
cmd-tournament-create = 举办
    .about = 在这个频道举办锦标赛
    .game = 游戏
    .game-about = 比什么
    .rounds = 轮数
    .rounds-about = 1 到 10，默认 3
    .deals = 局数
    .deals-about = 每轮 1 到 12 局，默认 3
    .starts = 开赛时间
    .starts-about = 服务器时区的时间，例如 20:30、周五晚上8点、半小时后；不填就由你开赛
    .repeat = 每周重复
    .repeat-about = 每周同一时间举办；要填开赛时间
cmd-tournament-join = 报名
    .about = 报名这个频道的锦标赛
cmd-tournament-leave = 退赛
    .about = 退出锦标赛；开赛后就不能再加入
cmd-tournament-start = 开赛
    .about = 主办人用：现在开赛
cmd-tournament-cancel = 取消
    .about = 主办人用：取消比赛
cmd-tournament-remove = 移出
    .about = 主办人用：把某人移出比赛
    .member = 成员
    .member-about = 要移出谁
cmd-tournament-standings = 排名
    .about = 所有人的名次，和你的牌桌
