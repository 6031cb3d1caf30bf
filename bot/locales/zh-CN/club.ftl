## The club's channel

no-club-both = 不能同时指定和清除俱乐部频道。

## The club's front

club = ## 牌桌 Paizhuo
    -# 红10和拼十（牛牛），玩的是游戏筹码
club-chips = 筹码不能购买、兑现或转让。
club-in-dm = 想和别人玩，请在服务器里用 `/找人玩`。
club-wanting = 🙋 **想玩{ $game }**：{ $names }
club-more-tables = 还有 { $count } 桌，请看 `/牌桌 列表`。
club-leaders = 🥇 **今日挑战领先**：{ $names }
club-learn = 教程用真的牌局，几分钟就能学会。也可以花一分钟看规则。
game-any = 任何游戏
button-play = 找人一起玩
button-solo = 单人游戏
button-own-page = 我的
page-relief = 筹码低于 { $line } 可以领救济金，每天 { $claims } 次。
page-gift = 今天已经签到，<t:{ $when }:R>可以再领。

## The waiting list

list-on = **你已登记{ $game }**，到 <t:{ $until }:t> 为止。
list-missing = { $missing ->
    [0] 人数够了，但我还开不了一张大家都进得去的牌桌，会继续尝试。
   *[other] 人够了我会通知你，还差 { $missing } 人。
}
list-free-to-go = 等的时候可以玩单人，也可以先离开。没按“我来了”就不会动到筹码。
list-off = 已取消登记。
list-called = **牌桌开好了**：{ $where }。请到那里按 **我来了**。
list-short-table = 有一桌正在等人：
button-wait = 登记等别桌
button-start-now = 现在就开，电脑补位
button-off = 取消登记
button-back-on-list = 重新登记
select-game = 改等别的游戏…
no-not-on-list = 你已经不在名单上了。可以用 `/找人玩` 重新登记。
no-nobody-else = 现在没有别人在等你的游戏，所以没有人可以叫。
no-not-called = 我开不了一张其他人也进得去的牌桌。你仍在名单上。

## A table for people from the list

muster = { $who } **{ $game }** 的人凑齐了。
muster-computers = { $who } 名单上有人想现在就开 **{ $game }**，由电脑补位。
muster-until = 大家都按了 **我来了** 就发牌，<t:{ $deadline }:R>截止。
muster-over = 点名结束了。可以和在座的人玩，也可以重新登记。
no-awaiting = 这桌还在等被叫到的人，最多三分钟。
no-seats-kept = 座位先留给被叫到的人，最多三分钟。你可以用 `/找人玩` 登记。
summons-filled = { $who }，你的{ $game }牌桌人够了，可以发牌。
summons-opened = { $who }，这里开了一桌 **{ $game }**。
reason-muster = 等着玩牌的人凑齐了

## Setting up

hello = 谢谢你把我加进来。大家都可以从 `/帮助` 开始。管理员可以指定一个俱乐部频道，我会在那里显示谁想玩，并帮忙凑桌。
button-set-up-club = 设置俱乐部
club-setup = ### 设置俱乐部
    频道：{ $channel }
    时区：**{ $zone }**，当地现在是 { $time }。如果和你的时间不同，请选择时区。
club-no-channel = 还没指定
club-setup-terms = 我会在该频道维持一条实时更新的消息，建议置顶。时区决定何时换日、何时发快报。其他频道或时区请用 `/管理 修改`。
button-this-channel = 就用这个频道
select-channel = 选择频道…
select-zone = 选择时区…

## Commands

cmd-play = 找人玩
    .about = 找人一起玩红10或拼十（牛牛）：有桌就带你去，人凑齐就通知你
    .game = 游戏
    .game-about = 想玩哪一款；不选就是都可以
    .hours = 小时
    .hours-about = 登记几小时，1 到 12；默认 2
