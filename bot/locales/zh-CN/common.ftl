## Words used everywhere

comma = 、
on = 开
off = 关
done = 好了。
player = 玩家
players = { $count } 人
you = 你
forgotten = 已删除数据的管理员
seat = { $number } 号位
computer = 电脑 { $number }
chips = { $chips } 筹码
title = { $rank ->
   *[1] 穷光蛋
    [2] 流浪汉
    [3] 包身工
    [4] 打工
    [5] 贫苦百姓
    [6] 店伙计
    [7] 货郎
    [8] 小商贩
    [9] 行商
    [10] 暴发户
    [11] 大富商
    [12] 天才商人
    [13] 一代巨贾
    [14] 富可敌国
    [15] 富甲天下
    [16] 财神现世
}
permission = { $name ->
   *[view_channel] 查看频道
    [send_messages] 发送消息
    [send_messages_in_threads] 在子区内发送消息
    [connect] 连接
    [create_public_threads] 创建公共子区
}
database-unavailable = 目前无法保存，所以什么都没有改变。请稍后再试。
table-unreachable = 目前连不上那张牌桌，所以什么都没有改变，计时也已暂停。请过一分钟再试。
seated-in-other-server = 你在另一个服务器的牌桌上还有位子。请先在那里或私信我用 `/牌桌 离桌`。
command-outdated = 现在无法执行这个命令，什么都没有改变。请重新加载 Discord 再试。
form-failed = 输入框来不及打开，请再按一次。
bug = 我这边出了问题。重试前请先用 `/牌桌 手牌` 或 `/筹码 余额` 确认一下。

## Chips

balance = **{ $name }** · { $chips } 筹码 · { $title }
balance-held = 其中 { $held } 冻结到牌局结束。
title-next = 再 { $missing } 筹码晋升{ $title }
title-top = 已是最高称号
your-new-title = 🎖️ 你晋升为 **{ $title }**！
claimed-daily = 签到成功，领到 **{ $amount }**，现在有 { $balance } 筹码。
claimed-relief = 领到救济金 **{ $amount }**，现在有 { $balance } 筹码。
offer-relief = 你可以用 `/筹码 救济金` 领 { $amount }。
offer-daily = 今天还没签到：`/筹码 签到` 可以领 { $amount }。
offer-none = 目前没有可领的筹码。可以请管理员调低底分。
top-all = **本服务器富豪榜**
top-week = **本周输赢**（{ $zone } 周一起）
top-empty = 还没有人上榜。
top-own = 你的名次：{ $line }
ranks = **称号** 与所需筹码
ranks-you = {" "}◀ **你**
history = **你的筹码明细**（由新到旧）
history-of = { $member } **的筹码明细**（由新到旧）
history-empty = 还没有记录。
goals = ### 今日任务
    每完成一项，自动获得 **{ $reward }** 筹码。
goal = { $goal ->
    [win] 赢 { $count } 局
    [daily] 打完每日挑战
   *[play] 打 { $count } 局
}
goals-terms = 两种游戏都算，但练习局和托管不算。奖励随你过去 24 小时最低的称号（{ $title }）提高。<t:{ $when }:R>换新任务。
goals-met = 🎯 完成任务：{ $goals }，**+{ $reward }**
goals-paid = 🎯 任务奖励：{ $paid }
shared-by = 由 { $name } 分享
cause = { $cause ->
   *[start] 起始筹码
    [daily] 签到奖励
    [relief] 救济金
    [admin] 由 { $admin } 调整
    [deal] { $deal }
    [prize] 大奖，{ $deal }
    [goal] 任务奖励 { $deal }
    [reset] 由 { $admin } 重置
    [even] { $deal }，和局
    [void] { $deal }，作废
}
stats-practice = 练习 { $deals } 局
stats-none = 还没玩过
stats-sums = { $deals } 局 · 赢 { $wins } 局 · 净筹码 { $net }

## Finished deals

deals = **已结束的牌局**（由新到旧）
deals-mine = **你的牌局**（由新到旧）
deals-of = { $member } **的牌局**（由新到旧）
deals-empty = 还没有。
deal-name = #{ $deal } { $game }
deal-outcome = { $kind ->
   *[even] 和局
    [points] 锦标赛
    [practice] 练习局
    [void] 作废
}
deal-of-day = 每日挑战，{ $name }
deal-won = { $prize ->
    [0] { $name } { $won }
   *[other] { $name } { $won }（含大奖）
}
voided = **这一局已作废**，筹码没有变动。
move-of = 第 { $move } / { $moves } 步
move-made = 第 { $move } 步，{ $name }：**{ $action }**
second-opinion = ◆ 电脑会选：**{ $action }**
marked = ◆ 最强的电脑有 { $count } 步会有不同选择
shuffle-fails = ❌ **牌局 #{ $deal } 的记录验证失败。** 洗牌、手牌或出牌与当时不符。附件是目前存着的记录，请告知运行机器人的人。

## Admins

whole-server = 本服务器
stake = { $where } 的{ $game }：底分 **{ $amount }**，入座需要 **{ $need }** 筹码；牌桌最高可提到 **{ $highest }**。
stake-locks-out = ⚠️ 新玩家只有 { $starting } 筹码，将无法入座。
stake-follows = 这和 { $above } 的底分相同，所以 { $channel } 之后都会跟着它。
from-next-deal = 从下一局开始生效。
more-channels = ……还有 { $count } 个频道。
settings = 起始筹码：**{ $starting_chips }**
    签到奖励：**{ $daily_gift }**
    每日救济次数：**{ $relief }**
    每步秒数：**{ $turn_seconds }**
    牌桌语言：**{ $language }**
    电脑玩家：**{ $computers }**
    每日任务：**{ $goals }**
    称号身份组：**{ $title_roles }**
    找人身份组：**{ $call_role }**
    俱乐部频道：**{ $club_channel }**
    时区：**{ $zone }**，当地现在是 { $time }
zone-turns = 下次换日：<t:{ $turn }:f>。
zone-changing = 今天仍在 <t:{ $turn }:f> 结束。下一天会延续到新时区的午夜 <t:{ $bridged }:f>，所以任何奖励都不会提前。
roles-hitch = ⚠️ 无法更新称号身份组：{ $hitch ->
    [order] 请在 **服务器设置 → 身份组** 把我的身份组排在各称号之上，并确认它有 **管理身份组** 权限。
    [cap] 本服务器已达 Discord 的 250 个身份组上限，请删掉几个。
    [two_factor] 本服务器要求管理员使用双重验证，所以机器人的拥有者也必须为自己的 Discord 账号开启。
    [limit] Discord 限制了创建或更改身份组的次数，我会在 <t:{ $when }:R> 继续。
    [refused] Discord 拒绝了其中一个身份组，我会在 <t:{ $when }:R> 再试。
   *[permission] 我没有 **管理身份组** 权限，请替我的身份组开启。
}牌局不受影响。
reason-title = 玩家在牌桌的称号
reason-titles-off = 不再需要这个称号身份组
adjusted = { $name }：**{ $amount }** 筹码，现在有 { $balance }。
was-reset = { $name } 已重置为 **{ $balance }** 筹码（{ $amount }）。
admin-in-deal = 你也在这局里，所以不能作废。这局结束后就收桌。

## Preferences and privacy

prefs = 语言：**{ $language }**
    私信手牌：**{ $dms }**
    四色牌：**{ $four_colour }**
    要不起时自动过：**{ $auto_pass }**
    新手提示：**{ $tips }**
    连续挑战中断前提醒：**{ $reminders }**
    红10一直显示记牌器：**{ $counter }**
prefs-dms-refused = 上次私信被 Discord 拒绝了。请允许服务器成员私信你，我会再试一次。
exported = 这是我在所有服务器存着的、关于你的全部数据。进行中的牌局要等结束，今天的每日挑战要等你打完才会列入。
exported-in-parts = 文件分成数个部分。请用 7-Zip 开启第一个，或依序合并。
forget-warning = **这无法撤销。** 你在所有服务器的筹码会被收回，偏好和战绩会删除，过去的牌局会变成匿名。

    我会把一组单向代码连同最后的余额与当天的签到、救济金、任务、赢电脑的额度和每日挑战记录保留 { $days } 天，以免有人借此重领。

    封禁和被请离牌桌的记录会以这组代码保留到期满。比赛和锦标赛的分数会匿名保留，你也不能再加入同一场。
forgot = 你的数据已删除。

## Help


## Controls

button-open = 开一桌{ $game }
button-join = 入座
button-leave = 离桌
button-start = 发牌
button-next = 下一局
button-fill = 和电脑玩
button-computer = 加电脑
button-dismiss = 移除电脑
button-close = 收桌
button-repost = 显示牌桌
button-hand = 我的手牌
button-play-here = 在这里玩
button-rules = 规则
button-rules-of = { $game }规则
button-autoplay = 托管
button-back = 我回来了
button-claim = { $cause ->
    [relief] 救济金 +{ $amount }
   *[daily] 签到 +{ $amount }
}
button-previous = 上一页
button-forward = 下一页
button-step = { $to ->
    [replay] 回放
    [back] 上一步
    [next] 下一步
    [last] 结果
    [mark] 下个 ◆
   *[first] 开头
}
button-dms-on = 开启私信
button-dms-off = 关闭私信
button-four-colours = 用四色牌
button-two-colours = 用双色牌
button-forget = 删除我的数据
button-more = 更多
button-details = 详情
button-last-deal = 最后一局
button-return = 返回
button-seal = 验证码
button-auto-pass-on = 要不起就自动过
button-auto-pass-off = 要不起也问我
button-tips-on = 开启新手提示
button-tips-off = 关闭新手提示
button-proof = 验证数据
button-everyones = 看全部
button-mine = 只看我的
button-share-title = 分享称号
button-share = 分享
button-join-at = 底分 { $stake } 入座
button-accept = 接受底分 { $stake }
button-decline = 不用了
button-stay = 留下
button-give-up = 离开并继续
button-keep-open = 取消收桌
button-accept-mode = { $stake ->
    [0] 接受{ $game }
   *[other] 接受{ $game }，底分 { $stake }
}
button-accept-rules = { $stake ->
    [0] 接受规则
   *[other] 接受规则，底分 { $stake }
}
button-thread = 在子区另开一桌
button-rematch = 再来一场
button-sit-out = 暂时离开
button-score = 总分
button-host = 桌主
button-stake = 改底分…
button-rotation-on = 开启轮流
button-rotation-off = 关闭轮流
select-level = 加一个电脑…
select-deal = 查看牌局…
select-language = 语言…
select-remove = 请一个人离桌…
select-mode = 换玩法…
select-rule = 改家规…
select-match = 比赛…
select-other = 其他…
option-match = { $deals ->
    [0] 结束比赛
   *[other] 开始 { $deals } 局的比赛
}

## Pictures

pic-free-seat = 空位
pic-thinking = 考虑中
pic-high = 最高 { $chips }
pic-low = 最低 { $chips }
pic-total = 累计 { $total }
pic-new-title = 晋升
pic-jackpot = 大奖
alt-chart = { $first } 到 { $last } 的筹码走势，最低 { $low }，最高 { $high }。
alt-free-seats = 空位 { $free } 个
