## The list of tables

list-title = ### 本服务器的牌桌：{ $count }
list-empty = 本服务器目前没有你看得到的牌桌。在这里开一桌吧：
list-short = **还差 { $missing } 人**
list-free = { $free ->
    [0] 没有空位
   *[other] 空位 { $free } 个
}
list-dealing = 正在打
list-closing = 即将收桌
list-round = 第 { $round } 轮，共 { $rounds } 轮
list-starts = <t:{ $when }:f> 开赛
list-may-enter = 这个频道没有牌桌，但锦标赛正在报名。
button-enter = 报名锦标赛

## Calling players

button-call = 找人来玩
call = { $role } **{ $game }** 还差 { $missing } 人，底分 { $base }。
called = 已通知 { $role }。本服务器 <t:{ $when }:R> 可以再找人。
no-call-yet = 15 分钟内已经找过人了。本服务器 <t:{ $when }:R> 可以再找人。
no-call-role = 本服务器没有设置找人身份组。管理员可以用 `/管理 修改` 指定。
no-call-role-left = 找人身份组已被删除。管理员可以用 `/管理 修改` 另外指定。
no-call-mention = 我无法提及 { $role }，没有人会收到通知。请管理员为它开启 **允许任何人 @提及此身份组**，或给我 **提及所有身份组** 的权限。
no-call-everyone = 找人身份组不能是 @everyone。请选一个给想收到通知的人用的身份组。
no-call-both = 不能同时指定和清除找人身份组。
no-call-needed = 只有还没发牌、人数又不够的时候才能找人。
no-call-made = 我无法在牌桌的频道发出通知。这次不算，可以再试一次。
no-call-thread = 我不能把人叫到私密子区或论坛帖子：提及身份组会把所有人都加进来。

## Commands

cmd-table-list = 列表
    .about = 找牌局：本服务器的牌桌和锦标赛
cmd-table-call = 找人
    .about = 人数不够时，通知想玩的人来你这桌
