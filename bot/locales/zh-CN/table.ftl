lobby-note = 底分 { $base }
deal-note = 牌局 #{ $deal } · 底分 { $base }
deal-note-practice = 牌局 #{ $deal } · 练习局
level = { $level ->
    [easy] 简单
    [medium] 普通
   *[hard] 高手
}
presence = { $presence ->
   *[autoplay] 托管中
    [away] 暂离
    [left] 已离桌
}
played-for = { $presence ->
   *[autoplay] 电脑正在替你打。按 **我回来了** 即可接手。
    [away] 你连续两次超时，电脑正在替你打。按 **我回来了** 才能保住座位。
    [left] 你已离桌。电脑会替你打完，输赢照算。
}
you-left = 你已不在这张牌桌。
your-turn = **轮到你了**
waiting-for = 等待 { $names }
reminder = { $who } 轮到你了。
reminder-deadline = <t:{ $deadline }:R>超时。
your-hand = 你的手牌：{ $cards }
needs-players = 还差 { $missing } 人，也可以按 **电脑补位开局**。
short = ⚠️ 还差 { $missing } 筹码：试试 `/筹码 救济金` 或 `/筹码 每日`
running-score = **{ $deals } 局累计**
practice-next = 有这些电脑在，下一局是练习局，不计筹码。
next-terms = 底分 { $base } · 入局需要 { $need } 筹码
next-commitment = 下一局的洗牌承诺（座位顺序如上）：`{ $commitment }`
commitment = 洗牌承诺 `{ $commitment }`
seed-and-salt = 种子 `{ $seed }` · 盐值 `{ $salt }`
new-title = 🎖️ { $name } 晋升为 **{ $title }**！
closing = 这局结束后就收桌。
closed = { $why ->
   *[asked] **已收桌。**
    [admin] **管理员已收桌。**
    [void] **管理员已收桌，本局作废。** 冻结的筹码已退回，不计输赢。
    [empty] **大家都离开了，已收桌。**
    [idle] **闲置太久，已收桌。**
    [lost] **频道已无法使用，已收桌。**
    [damaged] **这桌的记录损坏，已收桌。** 进行中的牌局作废，冻结的筹码已退回。
}
dms-closed = ✉️ 我无法私信 { $names }。请按 **我的手牌** 在这里玩。
text-only = 我在这里没有 **添加附件** 权限，所以这桌只用文字。管理员开放权限后就会有图片。
tip-lobby = 💡 人到齐就按 **发牌**；想马上玩就按 **电脑补位开局**。
tip-wait = 💡 先等一下。轮到你时这个面板会更新。
