## What admins did.

cmd-admin-log = 记录
    .about = 管理员最近 90 天在这里做了什么
log = **管理记录**（最近 { $days } 天，由新到旧）
log-entry = { $act ->
   *[give] 给了 { $member } **{ $amount }** 筹码
    [take] 扣除 { $member } **{ $amount }** 筹码
    [reset] 重置 { $member } 的筹码（**{ $amount }**）
    [ban] 封禁 { $member }，{ $lasting }
    [unban] 解除 { $member } 的封禁
    [setting] { $name }：{ $old } → **{ $new }**
    [house_rule] 家规“{ $name }”：{ $old } → **{ $new }**
    [stake] { $channel } 的{ $game }底分：{ $old } → **{ $new }**，最高 { $highest }
    [close] 收掉 { $channel } 的{ $game }牌桌{ $deal ->
        [0] {""}
       *[other] ，牌局 #{ $deal } 作废
    }
    [create] 在 { $channel } 创建锦标赛
    [start] 开始 { $channel } 的锦标赛
    [remove] 将 { $member } 移出 { $channel } 的锦标赛
    [void] 作废 { $channel } 锦标赛的一局
    [cancel] 取消 { $channel } 的锦标赛
}
