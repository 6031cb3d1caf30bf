## The list of tables

list-title = ### 本伺服器的牌桌：{ $count }
list-empty = 本伺服器目前沒有你看得到的牌桌。在這裡開一桌吧：
list-short = **還差 { $missing } 人**
list-free = { $free ->
    [0] 沒有空位
   *[other] 空位 { $free } 個
}
list-dealing = 正在打
list-closing = 即將收桌
list-round = 第 { $round } 輪，共 { $rounds } 輪
list-starts = <t:{ $when }:f> 開賽
list-may-enter = 這個頻道沒有牌桌，但錦標賽正在報名。
button-enter = 報名錦標賽

## Calling players

button-call = 找人來玩
call = { $role } **{ $game }** 還差 { $missing } 人，底分 { $base }。
called = 已通知 { $role }。本伺服器 <t:{ $when }:R> 可以再找人。
no-call-yet = 15 分鐘內已經找過人了。本伺服器 <t:{ $when }:R> 可以再找人。
no-call-role = 本伺服器沒有設定找人身分組。管理員可以用 `/管理 修改` 指定。
no-call-role-left = 找人身分組已被刪除。管理員可以用 `/管理 修改` 另外指定。
no-call-mention = 我無法提及 { $role }，沒有人會收到通知。請管理員為它開啟 **允許任何人 @提及這個身分組**，或給我 **提及所有身分組** 的權限。
no-call-everyone = 找人身分組不能是 @everyone。請選一個給想收到通知的人用的身分組。
no-call-both = 不能同時指定和清除找人身分組。
no-call-needed = 只有還沒發牌、人數又不夠的時候才能找人。
no-call-made = 我無法在牌桌的頻道發出通知。這次不算，可以再試一次。
no-call-thread = 我不能把人叫到私人討論串或論壇貼文：提及身分組會把所有人都加進來。

## Commands

cmd-table-list = 列表
    .about = 找牌局：本伺服器的牌桌和錦標賽
cmd-table-call = 找人
    .about = 人數不夠時，通知想玩的人來你這桌
