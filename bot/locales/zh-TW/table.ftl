lobby-note = 底分 { $base }
deal-note = 牌局 #{ $deal } · 底分 { $base }
deal-note-practice = 牌局 #{ $deal } · 練習局
level = { $level ->
    [easy] 簡單
    [medium] 普通
   *[hard] 高手
}
presence = { $presence ->
   *[autoplay] 託管中
    [away] 暫離
    [left] 已離桌
}
played-for = { $presence ->
   *[autoplay] 電腦正在替你打。按 **我回來了** 即可接手。
    [away] 你連續兩次超時，電腦正在替你打。按 **我回來了** 才能保住座位。
    [left] 你已離桌。電腦會替你打完，輸贏照算。
}
you-left = 你已不在這張牌桌。
your-turn = **輪到你了**
waiting-for = 等待 { $names }
reminder = { $who } 輪到你了。
reminder-deadline = <t:{ $deadline }:R>超時。
your-hand = 你的手牌：{ $cards }
needs-players = 還差 { $missing } 人，也可以按 **電腦補位開局**。
short = ⚠️ 還差 { $missing } 籌碼：試試 `/籌碼 救濟金` 或 `/籌碼 每日`
running-score = **{ $deals } 局累計**
practice-next = 有這些電腦在，下一局是練習局，不計籌碼。
next-terms = 底分 { $base } · 入局需要 { $need } 籌碼
next-commitment = 下一局的洗牌承諾（座位順序如上）：`{ $commitment }`
commitment = 洗牌承諾 `{ $commitment }`
seed-and-salt = 種子 `{ $seed }` · 鹽值 `{ $salt }`
new-title = 🎖️ { $name } 晉升為 **{ $title }**！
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
dms-closed = ✉️ 我無法私訊 { $names }。請按 **我的手牌** 在這裡玩。
text-only = 我在這裡沒有 **附加檔案** 權限，所以這桌只用文字。管理員開放權限後就會有圖片。
tip-lobby = 💡 人到齊就按 **發牌**；想馬上玩就按 **電腦補位開局**。
tip-wait = 💡 先等一下。輪到你時這個面板會更新。
