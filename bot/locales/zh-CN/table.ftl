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
    [unasked] 你没有接受这桌的底分、玩法或规则，已经离桌。
    [withdrawn] 你已经退出这场锦标赛。
    [removed] 桌主或管理员请你离桌了。
    [gone] 你已不在那个服务器，所以已经离桌。
   *[left] 你已离桌。
}
you-sit = 你已入座 **{ $game }**，手牌会出现在这里。
you-go-after = { $why ->
    [withdrawn] 这局打完，你就退出锦标赛。
    [gone] 你已不在服务器，这是你的最后一局。
   *[removed] 这局结束后你就会离桌。
}
you-are-away = **你暂时离开。** 不会发牌给你，筹码也不会有输赢。
you-are-short = **入局需要 { $need } 筹码**，你只有 { $chips }。
you-must-accept = **底分提高到 { $stake }。** 你接受后才会发牌给你。
you-declined = 你已婉拒，桌主看得到。
you-must-accept-mode = **这桌改玩{ $game }**，入座需 { $need }。按了接受才会发牌给你。
you-are-in-line = 你排在 **第 { $place } 位**，有位子时我会叫你。
reminder = { $who } 轮到你了。
reminder-deadline = <t:{ $deadline }:R>超时。
timed-out = ⏰ 时间到，已替你：**{ $move }**。
next-miss = 再超时一次就会暂离座位。
timeouts = ⏰ { $names } 超时了。
needs-players = 还差 { $missing } 人，也可以直接和电脑玩。
short = ⚠️ { $name } 还差 { $missing } 筹码：`/筹码 救济金`
short-several = ⚠️ { $names } 的筹码不到 { $need }：`/筹码 救济金`
practice-next = 下一局是练习局，不计筹码。
now-for-chips = ⚠️ **下一局要计筹码**，不再是练习局：上场的人都没到今日上限。再按一次就发牌。
practice-capped = { $names } 今天从电脑赢到上限了，明天以前有电脑的牌局都是练习局。
next-terms = 桌主：{ $host } · 入座需 { $need }
next-base = 底分改为 { $base }。
next-seats = 目前座位：{ $names }
closing = 这局结束后就收桌。
closing-by = { $name } 要求打完这局就收桌，桌主可以取消。
kept-open = 牌桌继续开着。
closed = { $why ->
   *[asked] **已收桌。**
    [admin] **管理员已收桌。**
    [void] **管理员已收桌，本局作废。** 冻结的筹码已退回，不计输赢。
    [empty] **大家都离开了，已收桌。**
    [nobody_came] **没有人来，已收桌。**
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
would-lose = 你会失去在 { $where } 的{ $what }。
lose-seat = 座位
lose-place = { $place ->
    [0] 保留位置
   *[other] 排队顺位（第 { $place } 位）
}
lose-host = { $what }和桌主身份
you-stay = 你的位置不变。
day-takes-no-seat = 每日挑战不占座位，可以边等边玩。
still-playing = 你还在玩**{ $game }**。请先打完这局，或先离开。
ask-close = **要替大家收桌吗？** 累计分数到此为止，筹码不受影响。
ask-close-later = **要替大家收桌吗？** 这一局会先打完。
onlooker = 你正在旁观。按 **入座** 就能坐下或排队。
seal-next = 🔒 下一局的验证码 `{ $seal }`
seal-short = 🔒 验证码 `{ $seal }`
seal-explained = ### 🔒 洗牌可以验证
    每局开始前，我先选好一个随机种子，并公开它的验证码。牌的顺序由这个种子和按下发牌时 Discord 给的编号共同决定，谁也挑不了牌。打完后按 **详情** 就能看到随机种子，并确认它和验证码相符。
    `{ $seal }`
    -# 发牌的座位顺序：{ $seats }
seal-checks = ✅ **洗牌验证通过。** 随机种子和开局前的验证码 `{ $seal }` 相符，重洗一次正是这些手牌。
seal-proof = 这不能证明运行机器人的人没看过牌，或没有放弃过某次开局。想自己验证，请用附上的记录。
    验证码 `{ $seal }`
    随机种子 `{ $seed }`
    开局编号 `{ $salt }`
seal-none = ✅ 用随机种子重洗一次，正是这些手牌。这是单人桌的第一局，或是没有人按按钮就开始的一局，所以不以验证码为证。
seal-day = ✅ 用随机种子重洗一次，正是这些手牌。这是每日挑战，全服务器同一副牌。
seal-not-yet = 单人桌的第一局是直接发牌，事先没有验证码；之后每一局都有。
kept-until = 你的位子保留到 <t:{ $when }:R>。
last-voided = **上一局已作废**，筹码没有变动。
in-line = 排队中：{ $names }
sitting-out = 暂时不玩：{ $names }
summons-seat = { $who } 轮到你入座了，下一局就有你。
button-hints-on = 开启提示
button-hints-off = 关闭提示
had-help = 💡 用过提示或托管：{ $names }
had-help-seats = 💡 用过提示或托管：{ $seats } 号
summons-host = { $who }，你现在是这桌的桌主。
seems-away = 💤 { $names } 好像不在，没有动静就不发牌给他。
yet-to-accept = 还没接受底分 **{ $stake }**：{ $names }
declined = 已婉拒，下局不上场：{ $names }
yet-to-accept-mode = 还没同意新玩法：{ $names }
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
match-rules = 同分时，各局名次赢过的人次较多者胜。中途离开保留分数，中途加入从 0 开始。
match-tie-break = 同分，比各局名次赢过的人次：{ $own } 比 { $other }。
match-winner = 🏆 第 { $number } 场：**{ $names }**
others = 其余 { $count } 人
score-none = 这张牌桌还没打完任何一局。
score-evening = **今晚的总分**
score-match = **比赛排名**
moment-best = 单局赢最多：{ $name } { $won }
console = ### 桌主：{ $host }
    底分：**{ $stake }**
    轮流上桌：**{ $rotation }**
console-going = 这局结束后离桌：{ $names }
console-declined = 已婉拒：{ $names }
console-done = { $do ->
    [staked] 底分已改为 { $stake }。
    [rotate] 已开启轮流。
    [stay] 已关闭轮流。
    [hints] 提示已开启。
    [no_hints] 提示已关闭。
    [add] 电脑已入座。
    [dismiss] 电脑已离座。
    [mode] 牌桌改玩{ $game }，正在等其他人同意。
    [rule] 规则改好了，正在等其他人同意。
    [match] 下一局起进行 { $deals } 局的比赛。
    [ended] 比赛已取消，牌桌照常继续。
   *[remove] 已请对方离开；正在打的那局会先打完。
}
handed-over = { $name } 现在是桌主。
console-notes = 变更从下一局开始生效。提高底分、换玩法或改规则后，每个人都要自己按接受。开启轮流后，每局打完由坐最久的人让位给排队的人。
form-stake = 这桌的底分
form-stake-range = { $least } 到 { $most }
removed = 已请 { $name } 离桌，暂时不能再入座。
removed-later = { $name } 会在这局结束后离桌，暂时不能再入座。
thread-name = { $game } · { $time }
opened-in-thread = 牌桌开在 { $thread }。
or-in-thread = 也可以在子区另开一桌。
reason-thread = 玩家开了一张牌桌
reason-archive = 牌桌已关闭
solo-server = 使用你在 { $name } 的筹码
solo-level-later = 先打完这一局，再选那个难度。
solo-no-server = 练习局。到服务器里玩才计筹码。
