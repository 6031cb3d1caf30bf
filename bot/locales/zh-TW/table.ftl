lobby-note = 底分 { $base }
deal-note = { $deal } · 底分 { $base }
deal-note-practice = { $deal } · 練習局
level = { $level ->
    [easy] 簡單 · 練習局
    [medium] 普通 · 練習局
   *[hard] 高手
}
played-for = { $presence ->
    [away] 你暫時離開，電腦正在替你打。按 **我回來了** 才會再發牌給你。
    [left] 你已離桌。電腦會替你打完，輸贏照算。
   *[autoplay] 託管中，電腦正在替你打。
}
played-for-them = { $names } 託管中。
you-left = { $why ->
    [away] 你離開太久，已經離桌。想再玩，請按牌桌上的 **入座**。
    [poor] 你的籌碼一直不夠，已經離桌。可以試試 `/籌碼 救濟金`。
    [unasked] 你沒有接受這桌的底分、玩法或規則，已經離桌。
    [withdrawn] 你已經退出這場錦標賽。
    [removed] 桌主或管理員請你離桌了。
    [gone] 你已不在那個伺服器，所以已經離桌。
   *[left] 你已離桌。
}
you-sit = 你已入座 **{ $game }**，手牌會出現在這裡。
you-go-after = { $why ->
    [withdrawn] 這局打完，你就退出錦標賽。
    [gone] 你已不在伺服器，這是你的最後一局。
   *[removed] 這局結束後你就會離桌。
}
you-are-away = **你暫時離開。** 不會發牌給你，籌碼也不會有輸贏。
you-are-short = **入局需要 { $need } 籌碼**，你只有 { $chips }。
you-must-accept = **底分提高到 { $stake }。** 你接受後才會發牌給你。
you-declined = 你已婉拒，桌主看得到。
you-must-accept-mode = **這桌改玩{ $game }**，入座需 { $need }。按了接受才會發牌給你。
you-are-in-line = 你排在 **第 { $place } 位**，有位子時我會叫你。
reminder = { $who } 輪到你了。
reminder-deadline = <t:{ $deadline }:R>超時。
timed-out = ⏰ 時間到，已替你：**{ $move }**。
next-miss = 再超時一次就會暫離座位。
timeouts = ⏰ { $names } 超時了。
needs-players = 還差 { $missing } 人，也可以直接和電腦玩。
short = ⚠️ { $name } 還差 { $missing } 籌碼：`/籌碼 救濟金`
short-several = ⚠️ { $names } 的籌碼不到 { $need }：`/籌碼 救濟金`
practice-next = 下一局是練習局，不計籌碼。
now-for-chips = ⚠️ **下一局要計籌碼**，不再是練習局：上場的人都沒到今日上限。再按一次就發牌。
practice-capped = { $names } 今天從電腦贏到上限了，明天以前有電腦的牌局都是練習局。
next-terms = 桌主：{ $host } · 入座需 { $need }
next-base = 底分改為 { $base }。
next-seats = 目前座位：{ $names }
closing = 這局結束後就收桌。
closing-by = { $name } 要求打完這局就收桌，桌主可以取消。
kept-open = 牌桌繼續開著。
closed = { $why ->
   *[asked] **已收桌。**
    [admin] **管理員已收桌。**
    [void] **管理員已收桌，本局作廢。** 凍結的籌碼已退回，不計輸贏。
    [empty] **大家都離開了，已收桌。**
    [nobody_came] **沒有人來，已收桌。**
    [idle] **閒置太久，已收桌。**
    [lost] **頻道已無法使用，已收桌。**
    [damaged] **這桌的紀錄損壞，已收桌。** 進行中的牌局作廢，凍結的籌碼已退回。
}
closed-by = { $why ->
    [admin] **管理員 { $name } 已收桌。**
    [void] **管理員 { $name } 已收桌，本局作廢。** 凍結的籌碼已退回，不計輸贏。
   *[asked] **{ $name } 已收桌。**
}
dms-closed = ✉️ 無法私訊 { $names }，請按 **我的手牌**。
text-only = 我在這裡沒有 **附加檔案** 權限，所以這桌只用文字。管理員開放權限後就會有圖片。
summary-note = 共 { $deals } 局
ask-leave = **現在就離桌？** 電腦會替你打完，輸贏照算{ $most ->
    [0] 。
   *[other] ，最多可能輸 **{ $most }**。
}
would-lose = 你會失去在 { $where } 的{ $what }。
lose-seat = 座位
lose-place = { $place ->
    [0] 保留位置
   *[other] 排隊順位（第 { $place } 位）
}
lose-host = { $what }和桌主身分
you-stay = 你的位置不變。
day-takes-no-seat = 每日挑戰不占座位，可以邊等邊玩。
still-playing = 你還在玩**{ $game }**。請先打完這局，或先離開。
ask-close = **要替大家收桌嗎？** 累計分數到此為止，籌碼不受影響。
ask-close-later = **要替大家收桌嗎？** 這一局會先打完。
onlooker = 你正在旁觀。按 **入座** 就能坐下或排隊。
seal-next = 🔒 下一局的驗證碼 `{ $seal }`
seal-short = 🔒 驗證碼 `{ $seal }`
seal-explained = ### 🔒 洗牌可以驗證
    每局開始前，我先選好一個隨機種子，並公開它的驗證碼。牌的順序由這個種子和按下發牌時 Discord 給的編號共同決定，誰也挑不了牌。打完後按 **詳情** 就能看到隨機種子，並確認它和驗證碼相符。
    `{ $seal }`
    -# 發牌的座位順序：{ $seats }
seal-checks = ✅ **洗牌驗證通過。** 隨機種子和開局前的驗證碼 `{ $seal }` 相符，重洗一次正是這些手牌。
seal-proof = 這不能證明架設機器人的人沒看過牌，或沒有放棄過某次開局。想自己驗證，請用附上的紀錄。
    驗證碼 `{ $seal }`
    隨機種子 `{ $seed }`
    開局編號 `{ $salt }`
seal-none = ✅ 用隨機種子重洗一次，正是這些手牌。這是單人桌的第一局，或是沒有人按鈕就開始的一局，所以不以驗證碼為證。
seal-day = ✅ 用隨機種子重洗一次，正是這些手牌。這是每日挑戰，全伺服器同一副牌。
seal-not-yet = 單人桌的第一局是直接發牌，事先沒有驗證碼；之後每一局都有。
kept-until = 你的位子保留到 <t:{ $when }:R>。
last-voided = **上一局已作廢**，籌碼沒有變動。
in-line = 排隊中：{ $names }
sitting-out = 暫時不玩：{ $names }
summons-seat = { $who } 輪到你入座了，下一局就有你。
button-hints-on = 開啟提示
button-hints-off = 關閉提示
had-help = 💡 用過提示或託管：{ $names }
had-help-seats = 💡 用過提示或託管：{ $seats } 號
summons-host = { $who }，你現在是這桌的桌主。
seems-away = 💤 { $names } 好像不在，沒有動靜就不發牌給他。
yet-to-accept = 還沒接受底分 **{ $stake }**：{ $names }
declined = 已婉拒，下局不上場：{ $names }
yet-to-accept-mode = 還沒同意新玩法：{ $names }
computers-stake = 有電腦時，底分是 { $base }。
paused = 沒有人在，**牌局暫停**。按 **我回來了** 繼續。
paused-until = <t:{ $deadline }:R>由電腦打完這一局。
countdown = ⏳ <t:{ $deadline }:R>開局 · { $ready }/{ $people } 人就緒
match-deal = 第 { $number }/{ $deals } 局
match-pitch = **{ $deals } 局制比賽**，贏最多籌碼的人奪冠。
match-after = 打完 { $played }/{ $deals } 局
match-note = { $deals } 局制比賽
match-lead = 第 { $played }/{ $deals } 局，**{ $names }** 以 { $score } 領先
match-level = 第 { $played }/{ $deals } 局，大家平手。
match-won = 🏆 { $count ->
    [1] **{ $names }** 以 { $score } 奪冠！
   *[other] **{ $names }** 以 { $score } 並列冠軍！
}
match-own = 打完 { $played }/{ $deals } 局，你以 { $score } 排 **第 { $place }**。
match-own-final = 🏆 比賽結束，你以 { $score } 拿到 **第 { $place } 名**。
match-rules = 同分時，各局名次贏過的人次較多者勝。中途離開保留分數，中途加入從 0 開始。
match-tie-break = 同分，比各局名次贏過的人次：{ $own } 比 { $other }。
match-winner = 🏆 第 { $number } 場：**{ $names }**
others = 其餘 { $count } 人
score-none = 這張牌桌還沒打完任何一局。
score-evening = **今晚的總分**
score-match = **比賽排名**
moment-best = 單局贏最多：{ $name } { $won }
console = ### 桌主：{ $host }
    底分：**{ $stake }**
    輪流上桌：**{ $rotation }**
console-going = 這局結束後離桌：{ $names }
console-declined = 已婉拒：{ $names }
console-done = { $do ->
    [staked] 底分已改為 { $stake }。
    [rotate] 已開啟輪流。
    [stay] 已關閉輪流。
    [hints] 提示已開啟。
    [no_hints] 提示已關閉。
    [add] 電腦已入座。
    [dismiss] 電腦已離座。
    [mode] 牌桌改玩{ $game }，正在等其他人同意。
    [rule] 規則改好了，正在等其他人同意。
    [match] 下一局起進行 { $deals } 局的比賽。
    [ended] 比賽已取消，牌桌照常繼續。
   *[remove] 已請對方離開；正在打的那局會先打完。
}
handed-over = { $name } 現在是桌主。
console-notes = 變更從下一局開始生效。提高底分、換玩法或改規則後，每個人都要自己按接受。開啟輪流後，每局打完由坐最久的人讓位給排隊的人。
form-stake = 這桌的底分
form-stake-range = { $least } 到 { $most }
removed = 已請 { $name } 離桌，暫時不能再入座。
removed-later = { $name } 會在這局結束後離桌，暫時不能再入座。
thread-name = { $game } · { $time }
opened-in-thread = 牌桌開在 { $thread }。
or-in-thread = 也可以在討論串另開一桌。
reason-thread = 玩家開了一張牌桌
reason-archive = 牌桌已關閉
solo-server = 使用你在 { $name } 的籌碼
solo-level-later = 先打完這一局，再選那個難度。
solo-no-server = 練習局。到伺服器裡玩才計籌碼。
