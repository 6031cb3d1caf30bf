## What admins did.

cmd-admin-log = 紀錄
    .about = 管理員最近 90 天在這裡做了什麼
log = **管理紀錄**（最近 { $days } 天，由新到舊）
log-entry = { $act ->
   *[give] 給了 { $member } **{ $amount }** 籌碼
    [take] 扣除 { $member } **{ $amount }** 籌碼
    [reset] 重設 { $member } 的籌碼（**{ $amount }**）
    [ban] 將 { $member } 停權，{ $lasting }
    [unban] 解除 { $member } 的停權
    [setting] { $name }：{ $old } → **{ $new }**
    [house_rule] 家規「{ $name }」：{ $old } → **{ $new }**
    [stake] { $channel } 的{ $game }底分：{ $old } → **{ $new }**，最高 { $highest }
    [close] 收掉 { $channel } 的{ $game }牌桌{ $deal ->
        [0] {""}
       *[other] ，牌局 #{ $deal } 作廢
    }
    [create] 在 { $channel } 建立錦標賽
    [start] 開始 { $channel } 的錦標賽
    [remove] 將 { $member } 移出 { $channel } 的錦標賽
    [void] 作廢 { $channel } 錦標賽的一局
    [cancel] 取消 { $channel } 的錦標賽
}
