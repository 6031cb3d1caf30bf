lobby-note = 底分 { $base }
deal-note = { $deal } · 底分 { $base }
deal-note-practice = { $deal } · 练习局
level = { $level ->
    [easy] 简单 · 练习局
    [medium] 普通 · 练习局
   *[hard] 高手
}
played-for = { $presence ->
    [away] 你暂时离开，电脑正在替你打。按 **我回来了** 才会再发牌给你。
    [left] 你已离桌。电脑会替你打完，输赢照算。
   *[autoplay] 托管中，电脑正在替你打。
}
played-for-them = { $names } 托管中。
you-left = { $why ->
    [away] 你离开太久，已经离桌。想再玩，请按牌桌上的 **入座**。
    [poor] 你的筹码一直不够，已经离桌。可以试试 `/筹码 救济金`。
    [unasked] 你没有接受这桌的底分或玩法，已经离桌。
    [removed] 桌主或管理员请你离桌了。
    [gone] 你已不在那个服务器，所以已经离桌。
   *[left] 你已离桌。
}
you-sit = 你已入座 **{ $game }**，手牌会出现在这里。
you-go-after = { $why ->
    [gone] 你已不在服务器，这是你的最后一局。
   *[removed] 这局结束后你就会离桌。
}
you-are-away = **你暂时离开。** 不会发牌给你，筹码也不会有输赢。
you-are-short = **入局需要 { $need } 筹码**，你只有 { $chips }。
you-must-accept = **底分提高到 { $stake }。** 你接受后才会发牌给你。
you-must-accept-mode = **这桌改玩{ $game }**，入座需 { $need }。按了接受才会发牌给你。
you-are-in-line = 你排在 **第 { $place } 位**，有位子时我会叫你。
reminder = { $who } 轮到你了。
reminder-deadline = <t:{ $deadline }:R>超时。
needs-players = 还差 { $missing } 人，也可以直接和电脑玩。
short = ⚠️ { $name } 还差 { $missing } 筹码：`/筹码 救济金`
short-several = ⚠️ { $names } 的筹码不到 { $need }：`/筹码 救济金`
practice-next = 下一局是练习局，不计筹码。
practice-capped = { $names } 今天从电脑赢到上限了，明天以前有电脑的牌局都是练习局。
next-terms = 桌主：{ $host } · 入座需 { $need }
next-base = 底分改为 { $base }。
next-seats = 目前座位：{ $names }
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
closed-by = { $why ->
    [admin] **管理员 { $name } 已收桌。**
    [void] **管理员 { $name } 已收桌，本局作废。** 冻结的筹码已退回，不计输赢。
   *[asked] **{ $name } 已收桌。**
}
dms-closed = ✉️ 无法私信 { $names }，请按 **我的手牌**。
text-only = 我在这里没有 **添加附件** 权限，所以这桌只用文字。管理员开放权限后就会有图片。
summary-note = 共 { $deals } 局
ask-leave = **现在就离桌？** 电脑会替你打完，输赢照算{ $most ->
    [0] 。
   *[other] ，最多可能输 **{ $most }**。
}
ask-close = **要替大家收桌吗？** 累计分数到此为止，筹码不受影响。
ask-close-later = **要替大家收桌吗？** 这一局会先打完。
onlooker = 你正在旁观。按 **入座** 就能坐下或排队。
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
seal-none = ✅ 用密码重洗一次，正是这些手牌。这是单人桌的第一局，开局前没有公开过封条。
seal-day = ✅ 用密码重洗一次，正是这些手牌。这是每日挑战，全服务器同一副牌。
seal-not-yet = 单人桌的第一局是直接发牌，事先没有封条；之后每一局都有。
kept-until = 你的位子保留到 <t:{ $when }:R>。
last-voided = **上一局已作废**，筹码没有变动。
in-line = 排队中：{ $names }
sitting-out = 暂时不玩：{ $names }
summons = { $who } 轮到你入座了，下一局就有你。
seems-away = 💤 { $names } 好像不在，没有动静就不发牌给他。
yet-to-accept = 还没接受底分 **{ $stake }**：{ $names }
yet-to-accept-mode = 还没接受新玩法：{ $names }
computers-stake = 有电脑时，底分是 { $base }。
paused = 没有人在，**牌局暂停**。按 **我回来了** 继续。
paused-until = <t:{ $deadline }:R>由电脑打完这一局。
countdown = ⏳ <t:{ $deadline }:R>开局 · { $ready }/{ $people } 人就绪
match-deal = 第 { $number }/{ $deals } 局
match-pitch = **{ $deals } 局制比赛**，赢最多筹码的人夺冠。
match-after = 打完 { $played }/{ $deals } 局
match-note = { $deals } 局制比赛
match-lead = 第 { $played }/{ $deals } 局，**{ $names }** 以 { $score } 领先
match-level = 第 { $played }/{ $deals } 局，大家平手。
match-won = 🏆 { $count ->
    [1] **{ $names }** 以 { $score } 夺冠！
   *[other] **{ $names }** 以 { $score } 并列冠军！
}
match-own = 打完 { $played }/{ $deals } 局，你以 { $score } 排 **第 { $place }**。
match-own-final = 🏆 比赛结束，你以 { $score } 拿到 **第 { $place } 名**。
match-rules = 同分并列。中途离桌保留分数，晚到的从 0 分算起。
score-evening = **今晚的总分**
score-match = **比赛排名**
moment-best = 单局赢最多：{ $name } { $won }
console = ### 桌主：{ $host }
    底分：**{ $stake }**
    轮流上桌：**{ $rotation }**
console-going = 这局结束后离桌：{ $names }
console-notes = 变更从下一局开始生效。提高底分或换玩法后，每个人都要自己按接受。开启轮流后，每局打完由坐最久的人让位给排队的人。
form-stake = 这桌的底分
form-stake-range = { $least } 到 { $most }
removed = 已请 { $name } 离桌，暂时不能再入座。
removed-later = { $name } 会在这局结束后离桌，暂时不能再入座。
thread-name = { $game } · { $name }
opened-in-thread = 牌桌开在 { $thread }。
or-in-thread = 也可以在子区另开一桌。
reason-thread = 玩家开了一张牌桌
reason-archive = 牌桌已关闭
solo-server = 使用你在 { $name } 的筹码
solo-no-server = 练习局。到服务器里玩才计筹码。
