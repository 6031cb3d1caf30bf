lobby-note = 底分 { $base }
deal-note = #{ $deal } · 底分 { $base }
deal-note-practice = #{ $deal } · 练习局
level = { $level ->
    [easy] 简单 · 练习局
    [medium] 普通 · 练习局
   *[hard] 高手
}
played-for = { $presence ->
    [away] 你连续两次超时，电脑正在替你打。按 **我回来了** 才能保住座位。
    [left] 你已离桌。电脑会替你打完，输赢照算。
   *[autoplay] 托管中，电脑正在替你打。
}
played-for-them = { $names } 托管中。
you-left = { $why ->
    [away] 你连续两次超时，已经离桌。想再玩，请按牌桌上的 **入座**。
    [poor] 你的筹码不到 { $need }，已经离桌。可以试试 `/筹码 救济金`。
   *[left] 你已离桌。
}
you-sit = 你已入座 **{ $game }**，手牌会出现在这里。
your-turn = **轮到你了**
waiting-for = 等待 { $names }
waiting-until = ⏳ <t:{ $deadline }:R>超时
reminder = { $who } 轮到你了。
reminder-deadline = <t:{ $deadline }:R>超时。
your-hand = 你的手牌：{ $cards }
needs-players = 还差 { $missing } 人，也可以直接和电脑玩。
short = ⚠️ { $name } 还差 { $missing } 筹码：`/筹码 救济金`
short-several = ⚠️ 有 { $count } 人的筹码不到 { $need }：`/筹码 救济金`
practice-next = 下一局是练习局，不计筹码。
next-terms = 入座需要 { $need } 筹码
next-base = 底分改为 { $base }。
next-seats = 目前座位：{ $names }
new-title = { $name } 晋升{ $title }
new-titles-more = 另有 { $count } 人晋升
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
dms-closed = ✉️ 无法私信 { $names }，请按 **我的手牌**。
text-only = 我在这里没有 **添加附件** 权限，所以这桌只用文字。管理员开放权限后就会有图片。
own-result = ## 你 { $won }
own-balance = 打完后你有 { $chips } 筹码
own-practice = 练习局，筹码不变。
own-even = ## 你不输不赢
summary-note = 共 { $deals } 局
ask-leave = **现在就离桌？** 电脑会替你打完，输赢照算{ $most ->
    [0] 。
   *[other] ，最多可能输 **{ $most }**。
}
ask-close = **要替大家收桌吗？** 累计分数到此为止，筹码不受影响。
ask-close-later = **要替大家收桌吗？** 这一局会先打完。
onlooker = 你正在旁观。入座就能玩下一局。
onlooker-wait = 你正在旁观。这局结束后，有空位就能入座。
seal-next = 🔒 下一局的洗牌封条 `{ $seal }`
seal-short = 🔒 洗牌封条 `{ $seal }`
seal-explained = ### 🔒 洗牌已贴上封条
    每局开始前，我先选好一组密码，并公开它的封条。牌的顺序由这组密码和开局那一按共同决定，谁也挑不了牌。打完后按 **详情** 就能看到密码，并确认它和封条相符。
    `{ $seal }`
    -# 发牌的座位顺序：{ $seats }
seal-checks = ✅ **洗牌验证通过。** 密码和开局前的封条 `{ $seal }` 相符，重洗一次正是这些手牌。
seal-proof = 这不能证明运行机器人的人没看过牌，或没有放弃过某次开局。想自己验证，请用附上的记录。
    封条 `{ $seal }`
    密码 `{ $seed }`
    开局编号 `{ $salt }`
