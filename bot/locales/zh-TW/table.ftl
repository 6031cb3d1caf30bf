lobby-note = 底分 { $base }
deal-note = #{ $deal } · 底分 { $base }
deal-note-practice = #{ $deal } · 練習局
level = { $level ->
    [easy] 簡單 · 練習局
    [medium] 普通 · 練習局
   *[hard] 高手
}
played-for = { $presence ->
    [away] 你連續兩次超時，電腦正在替你打。按 **我回來了** 才能保住座位。
    [left] 你已離桌。電腦會替你打完，輸贏照算。
   *[autoplay] 託管中，電腦正在替你打。
}
played-for-them = { $names } 託管中。
you-left = { $why ->
    [away] 你連續兩次超時，已經離桌。想再玩，請按牌桌上的 **入座**。
    [poor] 你的籌碼不到 { $need }，已經離桌。可以試試 `/籌碼 救濟金`。
   *[left] 你已離桌。
}
you-sit = 你已入座 **{ $game }**，手牌會出現在這裡。
your-turn = **輪到你了**
waiting-for = 等待 { $names }
waiting-until = ⏳ <t:{ $deadline }:R>超時
reminder = { $who } 輪到你了。
reminder-deadline = <t:{ $deadline }:R>超時。
your-hand = 你的手牌：{ $cards }
needs-players = 還差 { $missing } 人，也可以直接和電腦玩。
short = ⚠️ { $name } 還差 { $missing } 籌碼：`/籌碼 救濟金`
short-several = ⚠️ 有 { $count } 人的籌碼不到 { $need }：`/籌碼 救濟金`
practice-next = 下一局是練習局，不計籌碼。
next-terms = 入座需要 { $need } 籌碼
next-base = 底分改為 { $base }。
next-seats = 目前座位：{ $names }
new-title = { $name } 晉升{ $title }
new-titles-more = 另有 { $count } 人晉升
closing = 這局結束後就收桌。
closed = { $why ->
   *[asked] **已收桌。**
    [admin] **管理員已收桌。**
    [void] **管理員已收桌，本局作廢。** 凍結的籌碼已退回，不計輸贏。
    [empty] **大家都離開了，已收桌。**
    [idle] **閒置太久，已收桌。**
    [lost] **頻道已無法使用，已收桌。**
    [damaged] **這桌的紀錄損壞，已收桌。** 進行中的牌局作廢，凍結的籌碼已退回。
}
dms-closed = ✉️ 無法私訊 { $names }，請按 **我的手牌**。
text-only = 我在這裡沒有 **附加檔案** 權限，所以這桌只用文字。管理員開放權限後就會有圖片。
own-result = ## 你 { $won }
own-balance = 打完後你有 { $chips } 籌碼
own-practice = 練習局，籌碼不變。
own-even = ## 你不輸不贏
summary-note = 共 { $deals } 局
ask-leave = **現在就離桌？** 電腦會替你打完，輸贏照算{ $most ->
    [0] 。
   *[other] ，最多可能輸 **{ $most }**。
}
ask-close = **要替大家收桌嗎？** 累計分數到此為止，籌碼不受影響。
ask-close-later = **要替大家收桌嗎？** 這一局會先打完。
onlooker = 你正在旁觀。入座就能玩下一局。
onlooker-wait = 你正在旁觀。這局結束後，有空位就能入座。
seal-next = 🔒 下一局的洗牌封條 `{ $seal }`
seal-short = 🔒 洗牌封條 `{ $seal }`
seal-explained = ### 🔒 洗牌已貼上封條
    每局開始前，我先選好一組密碼，並公開它的封條。牌的順序由這組密碼和開局那一按共同決定，誰也挑不了牌。打完後按 **詳情** 就能看到密碼，並確認它和封條相符。
    `{ $seal }`
    -# 發牌的座位順序：{ $seats }
seal-checks = ✅ **洗牌驗證通過。** 密碼和開局前的封條 `{ $seal }` 相符，重洗一次正是這些手牌。
seal-proof = 這不能證明架設機器人的人沒看過牌，或沒有放棄過某次開局。想自己驗證，請用附上的紀錄。
    封條 `{ $seal }`
    密碼 `{ $seed }`
    開局編號 `{ $salt }`
