## Words used everywhere

comma = 、
on = 開
off = 關
done = 好了。
player = 玩家
forgotten = 已刪除資料的管理員
seat = { $number } 號位
computer = 電腦 { $number }
chips = { $chips } 籌碼
game-redten = 丹東紅10
game-pinshi = 拼十
place = { $place ->
    [1] 大貢
    [2] 第二名
    [3] 第三名
   *[4] 最後
}
title = { $rank ->
   *[1] 窮光蛋
    [2] 流浪漢
    [3] 包身工
    [4] 打工
    [5] 貧苦百姓
    [6] 店伙計
    [7] 貨郎
    [8] 小商販
    [9] 行商
    [10] 暴發戶
    [11] 大富商
    [12] 天才商人
    [13] 一代巨賈
    [14] 富可敵國
    [15] 富甲天下
    [16] 財神現世
}
action = { $do ->
   *[ready] 準備
    [reveal] 亮紅10
    [play] 出 { $cards }
    [pass] 不出
    [bet] 下注 { $amount }
    [show] 開牌 { $cards }
}
permission = { $name ->
   *[view_channel] 檢視頻道
    [send_messages] 發送訊息
    [send_messages_in_threads] 在討論串中傳送訊息
}
database-unavailable = 目前無法存檔，所以什麼都沒有改變。請稍後再試。
command-outdated = 現在無法執行這個指令，什麼都沒有改變。請重新載入 Discord 再試。
bug = 我這邊出了問題。重試前請先用 `/牌桌 手牌` 或 `/籌碼 餘額` 確認一下。

## The table

pitch-redten = 四個人，暗中分成兩邊，先出完牌的一邊贏。
pitch-pinshi = 二至六人。下注、拿五張牌，和莊家比大小。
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
reminder = { $who } 輪到你了，<t:{ $deadline }:R>超時。
your-hand = 你的手牌：{ $cards }
dealt = 牌發好了。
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
}
dms-closed = ✉️ 我無法私訊 { $names }。請按 **我的手牌** 在這裡玩。
text-only = 我在這裡沒有 **附加檔案** 權限，所以這桌只用文字。管理員開放權限後就會有圖片。
hint = 💡 提示：**{ $action }**
tip-lobby = 💡 人到齊就按 **發牌**；想馬上玩就按 **電腦補位開局**。
tip-wait = 💡 先等一下。輪到你時這個面板會更新。

## Red Ten

side-red = 紅方
side-black = 黑方
passed = 不出
cards-left = { $count } 張
red-tens-shown = 亮了 { $cards }
red-tens-played = 出過 { $cards }
redten-play = { $kind ->
   *[single] 單張{ $low }
    [red_ten] 紅10
    [pair] 一對{ $low }
    [straight] { $low }到{ $high }的順子
    [three_bomb] 三張{ $low }炸彈
    [four_bomb] 四張{ $low }炸彈
    [red_tens] 倆紅10
}
redten-kind = { $kind ->
   *[single] 單張
    [pair] 對子
    [straight] { $length } 張順子
    [three_bomb] 三張炸
    [four_bomb] 四張炸
    [red_tens] 倆紅10
}（{ $count }）
redten-asking = 每個人都要按 **準備**；有紅10的人也可以 **亮紅10**。
redten-asking-again = 有人亮了紅10。其他人再回答一次，對家可以跟著亮。
redten-to-beat = 要管：**{ $play }**，{ $name } 出的
redten-leads = { $name } 先出，任何牌型都可以。
redten-inherits = { $out } 出完了，由 { $name } 接風。
your-side = { $side ->
    [red] 你是 **紅方**，對家拿著另一張紅10。
   *[black] 你是 **黑方**，對手是拿到紅10的人。
}
your-side-with = { $side ->
    [red] 你是 **紅方**，和 { $names } 一夥。
   *[black] 你是 **黑方**，和 { $names } 一夥。
}
your-side-alone = 兩張紅10都是你的：你 **一打三**。
you-are-out = 你的牌出完了。
nothing-beats = 你沒有管得上的牌。
passing-ahead = 這一輪你都會自動不出。
redten-winner = { $side ->
    [red] 紅方勝
    [black] 黑方勝
   *[none] 和局
}
redten-sum = 紅方每人：{ $stakes } × 底分 { $base } = { $gain }
redten-sum-revealed = 紅方每人：{ $stakes } × 亮牌 { $factor } 倍 × 底分 { $base } = { $gain }
redten-standing = { $side ->
    [red] 紅方
   *[black] 黑方
}，{ $place ->
   *[0] 沒出完
    [1] 大貢
    [2] 第二名
    [3] 第三名
}
tip-ready = 💡 看看手牌，然後按 **準備**。
tip-reveal = 💡 沒把握就按 **準備**。亮紅10贏了得雙倍，輸了要扣四倍。
tip-lead = 💡 由你先出，選哪一手都行。通常先出小牌，也可以按 **提示**。
tip-follow = 💡 選一手更大的牌，或按 **不出**。變暗的牌現在不能出。
tip-pass = 💡 按 **不出**。這一輪再輪到你時還是可以出牌。

## Pin Shi

pinshi-banker = 莊家
pinshi-value = { $value ->
   *[0] 沒十
    [1] 十丁
    [2] 十二
    [3] 十三
    [4] 十四
    [5] 十五
    [6] 十六
    [7] 十七
    [8] 十八
    [9] 十九
    [10] 雙十
}
pinshi-special = { $kind ->
   *[straight_flush] 花順
    [face_bomb] 花炸
    [flush] 同花
    [straight] 順子
    [full_house] 葫蘆
    [five_faces] 五花
    [four_faces] 四花
}
pinshi-special-hand = { $kind ->
   *[straight_flush] 同花的 23456 或 45678
    [face_bomb] 四張 J、Q 或 K 加一張花牌
    [flush] 五張同一花色
    [straight] 五張相連
    [full_house] 三條加一對
    [five_faces] 五張都是 J、Q、K
    [four_faces] 四張花牌加一張 10
}
pinshi-standing-banker = 莊家，{ $value }
pinshi-standing-won = { $value }，贏 { $bet } × { $times }
pinshi-standing-lost = { $value }，輸 { $bet } × { $times }
you-bank = 你是莊家。閒家都下注後就發牌。
bet-range = 可下注 **{ $least }** 到 **{ $most }**。大家都下注後就發牌。
bank-moves = 調莊：願意當莊的人裡，籌碼最多的上莊。
will-bank = 之後調莊時，你可能會上莊。
wont-bank = 下次調莊時你不會上莊，除非所有人都不想當莊。
jackpot = 大獎池：**{ $pool }**
jackpot-won = 🎰 { $name } 拿到{ $special }，贏得大獎 **{ $prize }**！
jackpot-prize = - **{ $special }**（{ $hand }）：{ $share } = { $prize }
jackpot-terms = 以上都必須同時是雙十。獎金不論輸贏照發。系統每局把真人下注額的 1% 加進獎池。
form-bet = 下注
form-bet-amount = 籌碼
form-bet-range = { $least } 到 { $most }
form-bet-examples = 50、1,000、1.5萬、最大
tip-bet = 💡 選一個下注額，沒把握就選 **最小**。輸贏最多是下注的三倍。
tip-show = 💡 按 **開牌** 我會幫你拼；也可以自己選三張湊成 10、20 或 30。

## Chips

balance = **{ $name }** · { $chips } 籌碼 · { $title }
balance-held = 其中 { $held } 凍結到牌局結束。
title-next = 再 { $missing } 籌碼晉升{ $title }
title-top = 已是最高稱號
your-new-title = 🎖️ 你晉升為 **{ $title }**！
claimed-daily = 領到每日禮金 **{ $amount }**，現在有 { $balance } 籌碼。
claimed-relief = 領到救濟金 **{ $amount }**，現在有 { $balance } 籌碼。
offer-relief = 你可以用 `/籌碼 救濟金` 領 { $amount }。
offer-daily = 你可以用 `/籌碼 每日` 領每日禮金 { $amount }。
offer-none = 目前沒有可領的籌碼。可以請管理員調低底分。
top-all = **本伺服器富豪榜**
top-week = **本週輸贏**（週一 00:00 UTC 起）
top-empty = 還沒有人上榜。
top-own = 你的名次：{ $line }
ranks = **稱號** 與所需籌碼
ranks-you = {" "}◀ **你**
history = **你的籌碼明細**（由新到舊）
history-empty = 還沒有紀錄。
cause = { $cause ->
   *[start] 起始籌碼
    [daily] 每日禮金
    [relief] 救濟金
    [admin] 由 { $admin } 調整
    [deal] { $deal }
    [prize] 大獎，{ $deal }
}
stats-game = ### { $game }
    { $deals } 局 · 贏 { $wins } 局 · 淨籌碼 { $net }
stats-redten = 大貢 { $first_out } 次 · 一打三獲勝 { $lone_win } 次 · 亮紅10 { $reveal } 次
stats-pinshi = 坐莊 { $banked } 局 · 大獎共 { $prizes }
stats-practice = 練習 { $deals } 局

## Finished deals

deals = **已結束的牌局**（由新到舊）
deals-empty = 還沒有。
deal-name = #{ $deal } { $game }
deal-outcome = { $kind ->
   *[won] { $name } +{ $gain }
    [even] 和局
    [practice] 練習局
    [void] 作廢
}
voided = 這局被管理員作廢，籌碼沒有變動。
move-of = 第 { $move } / { $moves } 步
as-dealt = 剛發完的牌。
move-made = 第 { $move } 步，{ $name }：**{ $action }**
second-opinion = ◆ 最強的電腦會選：**{ $action }**
marked = ◆ 電腦有不同選擇的步數：{ $moves }
shuffle-checks = ✅ **洗牌驗證通過。** 我用種子和鹽值重排了整副牌，結果正是這些手牌，種子也符合洗牌承諾；你可以和發牌前公布的承諾比對。這不能證明架設機器人的人沒看過牌，或沒有丟棄過某次開局。附件是牌局紀錄，可以自行驗證。
shuffle-fails = ❌ **牌局 #{ $deal } 的紀錄驗證失敗。** 種子、鹽值、手牌或出牌與當時不符。附件是目前存著的紀錄，請告知架設機器人的人。

## Admins

whole-server = 本伺服器
stake = { $where } 的{ $game }：底分 **{ $amount }**，入座需要 **{ $need }** 籌碼。
stake-locks-out = ⚠️ 新玩家只有 { $starting } 籌碼，將無法入座。
from-next-deal = 從下一局開始生效。
more-channels = ……還有 { $count } 個頻道。
settings = 起始籌碼：**{ $starting_chips }**
    每日禮金：**{ $daily_gift }**
    每日救濟次數：**{ $relief }**
    每步秒數：**{ $turn_seconds }**
    牌桌語言：**{ $language }**
    電腦玩家：**{ $computers }**
adjusted = { $name }：**{ $amount }** 籌碼，現在有 { $balance }。
admin-in-deal = 你也在這局裡，所以不能作廢。這局結束後就收桌。

## Preferences and privacy

prefs = 語言：**{ $language }**
    私訊手牌：**{ $dms }**
    四色牌：**{ $four_colour }**
prefs-dms-refused = 上次私訊被 Discord 拒絕了。請先允許伺服器成員私訊你，再回來開啟。
exported = 這是你在所有伺服器的偏好、餘額、籌碼明細和已結束的牌局。
forget-warning = **這無法復原。** 你在所有伺服器的籌碼會被收回，偏好和戰績會刪除，過去的牌局會變成匿名。
    我會把一組單向代碼連同最後的餘額與領取紀錄保留 { $days } 天，以免有人藉此重領起始籌碼。
forgot = 你的資料已刪除。

## Help

help = ## 牌桌 Paizhuo
    兩款撲克遊戲，用的是遊戲籌碼。在這裡開一桌，朋友按 **入座**，或讓電腦補位；之後按按鈕就能玩。
    - `/紅10 開桌`、`/拼十 開桌`：開一張牌桌
    - `/牌桌 手牌`：只有你看得到的手牌，也會私訊給你
    - `/規則`：一分鐘學會
    - `/籌碼 每日`、`/籌碼 救濟金`：免費籌碼
    - `/籌碼 餘額`、`/籌碼 排行`、`/戰績`：稱號與排名
    - `/牌局 列表`：回放牌局、驗證洗牌
    - `/偏好`：語言、私訊、四色牌
    - `/隱私`：匯出或刪除你的資料
    -# 籌碼沒有任何價值，不能購買、兌現或轉讓。
rules-redten = ## 丹東紅10
    四個人，每人 13 張。拿到 **10♥** 或 **10♦** 的是紅方，身分保密；其他人是黑方。目標是讓自己這邊先出完牌。
    - **出牌**：先出的人可以出單張、對子、順子或炸彈。其他人輪流用同牌型、同張數且更大的牌管上，或者不出。炸彈能管單張、對子和順子。
    - **接風**：沒人管時，最後出牌的人再先出。他若已出完，由下家接風；兩張紅10都公開後則由對家接風。
    - **計分**：包辦前兩名，每人贏 2 倍底分；第一和第三名贏 1 倍；第一和最後算和。獨拿兩張紅10就是一打三：大貢贏 9 倍，最後輸 9 倍。
    - **亮紅10**：開打前可以亮。兩張都亮時，紅方贏得雙倍，輸扣四倍。
    - 第一局由拿到 3♥ 的人先出，之後由上一局最先出完的大貢先出。
    -# 想打字出牌：`/紅10 出牌` 後輸入 `345`、`3到7`、`對K` 或 `紅10`。
rules-pinshi = ## 拼十
    二至六人。一人坐莊，閒家先下注，然後每人拿五張牌。
    - **拼牌**：選三張湊成 10、20 或 30。A 算 1，J、Q、K 算 10。按 **開牌** 會自動幫你拼。
    - **大小**：看另外兩張總和的個位數，從十丁到十九，0 是最大的雙十。湊不出三張就是最小的沒十。
    - **輸贏**：只和莊家比。一樣大時比最大的單張（K 最大、A 最小），再比 ♠ ♥ ♣ ♦。
    - **賠率**：看贏家的牌。十六以下 1 倍，十七到十九 2 倍，雙十 3 倍。
    - **調莊**：莊家沒十、輸給雙十、籌碼不夠或離桌時，由願意當莊且籌碼最多的人上莊。
    - **大獎池**：特殊牌型另有獎金（`/拼十 大獎池`），但和莊家比時只算一般的雙十。

demo-members = 東家 南家 西家 北家
demo-welcome = ## 牌桌試玩
    這是真正的機器人，跑在模擬的 Discord 上。開一桌，再按 **電腦補位開局**。想一人分飾多角就切換 **Viewing as**；輸入 `/` 可用指令。

## Controls

button-open = 開一桌{ $game }
button-join = 入座
button-leave = 離桌
button-start = 發牌
button-next = 下一局
button-fill = 電腦補位開局
button-computer = 加電腦
button-dismiss = 移除電腦
button-close = 收桌
button-repost = 顯示牌桌
button-hand = 我的手牌
button-rules = 規則
button-rules-of = { $game }規則
button-replay = 回放
button-autoplay = 託管
button-back = 我回來了
button-ready = 準備
button-reveal = 亮紅10
button-pass = 不出
button-ahead = 這輪都不出
button-ahead-off = 取消不出
button-hint = 提示
button-bet = { $size ->
   *[min] 最小
    [half] 一半
    [max] 上限
}
button-bet-typed = 輸入…
button-show = 開牌
button-wont-bank = 我不想當莊
button-will-bank = 我願意當莊
button-claim = { $cause ->
   *[daily] 每日禮金
    [relief] 救濟金
} +{ $amount }
button-previous = 上一頁
button-forward = 下一頁
button-step = { $to ->
   *[first] 開頭
    [back] 上一步
    [next] 下一步
    [last] 結尾
    [mark] 下個 ◆
}
button-dms-on = 開啟私訊
button-dms-off = 關閉私訊
button-four-colours = 用四色牌
button-two-colours = 用雙色牌
button-forget = 刪除我的資料
select-level = 加一個指定難度的電腦…
select-play = 選一手牌…
select-kind = 更多出法：先選牌型…
select-cards = 或自己挑牌…
select-three = 或自己選三張湊成 10、20、30…
select-deal = 查看牌局…
select-language = 語言…

## Pictures

pic-free-seat = 空位
pic-to-beat = 要管
pic-asking = 有人要亮紅10嗎？
pic-leads = { $name } 先出
pic-thinking = 考慮中
pic-turn = 出牌中
pic-passed = 不出
pic-revealed = 已亮
pic-bet = 下注 { $bet }
pic-limit = 上限 { $limit }
pic-jackpot = 大獎池 { $pool }
pic-prize = { $special } · 大獎 +{ $prize }
pic-high = 最高 { $chips }
pic-low = 最低 { $chips }
pic-guide-plays = 牌型
pic-guide-singles = 單張
    3 最小，往上到 A、2、紅10
pic-guide-pair = 對子
    管較小的對子
pic-guide-straight = 順子
    3 到 A，三張以上相連
pic-guide-bomb = 炸彈
    三張或四張，能管以上牌型
pic-guide-tens = 倆紅10
    最大，能管任何牌
pic-guide-split = 三張湊十，兩張比點
pic-guide-none = 沒有三張能湊成 10、20、30
alt-lobby = 已入座：{ $names }。空位 { $free } 個。
alt-redten-table = 紅10牌桌。各座位剩餘張數：{ $counts }。要管：{ $top }。
alt-redten-guide = 牌型範例：單張、對子、順子、炸彈、倆紅10。
alt-pinshi-guide = 四手牌各分成三張和兩張：雙十、十八、十四、沒十。
alt-chart = { $first } 到 { $last } 的籌碼走勢，最低 { $low }，最高 { $high }。

## Refusals

no-deal-over = 那一局已經結束了。
no-other-game = 你這桌玩的是另一款遊戲。
no-unreadable = 看不懂「{ $piece }」是什麼牌。可以這樣打：`345`、`3到7`、`對K`、`紅桃10`。
no-cards = 請至少指定一張牌，例如 `3`、`對K` 或 `3到7`。
no-not-held = 你沒有「{ $piece }」。
no-repeated = 你沒有那麼多張「{ $piece }」。
no-redten-still-asking = 等每個人都準備或亮牌後才開始出牌。
no-redten-asking-over = 已經開打，不能再準備或亮牌了。
no-redten-answered = 你已經回答過了。
no-redten-no-red-ten = 有紅10才能亮。請按準備。
no-redten-not-your-turn = 還沒輪到你。
no-redten-must-lead = 先出的人不能不出，出哪一手都行。
no-redten-not-a-play = { $cards } 不成牌型。可以出單張、對子、三或四張相同的牌，或 3 到 A 之間三張以上的順子。
no-redten-too-weak = { $play }管不上{ $last }。
no-redten-wrong-kind = { $play }管不上{ $last }。要用同牌型、同張數且更大的牌，或更大的炸彈。
no-pinshi-banker-bets = 莊家不用下注。
no-pinshi-already-bet = 你已經下注了。
no-pinshi-not-an-amount = 這不是整數的籌碼數。請下注 { $least } 到 { $most }，或輸入 `最小`、`最大`。
no-pinshi-out-of-range = 下注額必須在 { $least } 到 { $most } 之間。
no-pinshi-still-betting = 大家都下注後才發牌。
no-pinshi-already-shown = 你已經開牌了。
no-pinshi-not-three = 要選剛好三張，你選了 { $count } 張。也可以不選，直接開牌。
no-pinshi-wrong-total = { $cards } 加起來是 { $total }，不是 10、20 或 30。請重選，或直接開牌。
no-table-gone = 那張牌桌已經收了。用 `/紅10 開桌` 或 `/拼十 開桌` 再開一桌。
no-table-here = 這個頻道還沒有牌桌。
no-channel-taken = 這個頻道已經有牌桌了。你可以入座，或到別的頻道、討論串開桌。
no-not-seated = 你不在這張牌桌上。請到牌桌的頻道入座。
no-seated-here = 你已經在這張牌桌上了。
no-seated-elsewhere = 你正坐在另一張牌桌。請回那邊玩，或先離桌。
no-table-full = { $seats } 個座位都坐滿了。
no-too-poor = 入局需要 { $need } 籌碼，你可用的有 { $chips }，還差 **{ $missing }**。
no-others-poor = { $name } 還差 { $missing } 籌碼，可以領救濟金、每日禮金，或讓出座位。
no-too-few = 還差 { $missing } 人才能發牌。等朋友入座，或讓電腦補位。
no-dealing = 牌局進行中，請等這局結束。
no-not-dealing = 現在沒有牌局。按 **發牌** 或用 `/牌桌 發牌` 開始。
no-computers = 管理員已關閉本伺服器的電腦玩家。
no-stale = 牌局已經往下走了，剛才那一按沒有生效。
no-hint = 輪到你時才有提示。
no-server-only = 這要在伺服器的頻道裡用，私訊裡不行。
no-not-admin = 這需要 **管理伺服器** 權限。
no-permissions = 我在這裡缺少這些權限，無法開桌：**{ $permissions }**。管理員可以在頻道設定裡開放。
no-files = 我在這裡沒有 **附加檔案** 權限。請在私訊裡使用這個指令。
no-such-deal = 本伺服器沒有這個編號的已結束牌局。可用 `/牌局 列表` 查看。
no-not-a-person = 機器人沒有籌碼。
no-needs-amount = 給予或扣除時要填 `數量`。
no-out-of-bounds = { $amount } 超出範圍，必須在 { $least } 到 { $most } 之間。什麼都沒有改變。
no-daily-off = 管理員已關閉本伺服器的每日禮金。
no-daily-claimed = 今天的禮金領過了，<t:{ $when }:R>可以再領。
no-relief-off = 管理員已關閉本伺服器的救濟金。
no-relief-not-poor = 籌碼少於 { $line } 才能領救濟金，你有 { $balance }。
no-relief-spent = 今天的 { $claims } 次救濟金領完了，<t:{ $when }:R>可以再領。
no-chips-held = 籌碼正為牌局凍結中，請等這局結束。
no-takes-too-much = 最多只能扣 { $free } 籌碼；另有 { $held } 為牌局凍結中。
no-gives-too-much = 這樣餘額會超過 { $most }。
no-forget-seated = 在牌桌上或牌局中不能刪除資料。請先離桌，並等牌局結束。

## Commands

choice-easy = 簡單（練習局）
choice-medium = 普通（練習局）
choice-hard = 高手
choice-all = 總榜
choice-week = 本週
choice-give = 給予
choice-take = 扣除
choice-reset = 重設
choice-allowed = 允許
choice-practice = 只限練習
choice-forbidden = 禁止
choice-en = English
choice-zh-TW = 繁體中文
choice-zh-CN = 简体中文
choice-opener = 跟隨開桌的人
choice-auto = 跟隨 Discord

cmd-redten = 紅10
    .about = 丹東紅10
cmd-redten-open = 開桌
    .about = 在這個頻道開一桌紅10
cmd-redten-ready = 準備
    .about = 不亮牌，準備開打
cmd-redten-reveal = 亮牌
    .about = 開打前亮出你的紅10
cmd-redten-play = 出牌
    .about = 出一手牌
    .cards = 牌
    .cards-about = 選一手，或直接輸入：345、3到7、對K、紅10
cmd-redten-pass = 不出
    .about = 這次不出
cmd-redten-hint = 提示
    .about = 看看最強的電腦會怎麼打
cmd-pinshi = 拼十
    .about = 拼十（鬥牛、牛牛）
cmd-pinshi-open = 開桌
    .about = 在這個頻道開一桌拼十
cmd-pinshi-bet = 下注
    .about = 下注和莊家比牌
    .amount = 數量
    .amount-about = 例如 50、1,000、1.5萬、最小、最大
cmd-pinshi-show = 開牌
    .about = 攤開你的牌
    .cards = 牌
    .cards-about = 湊成 10、20 或 30 的三張；不填就自動拼
cmd-pinshi-bank = 當莊
    .about = 設定你想不想當莊
    .willing = 願意
    .willing-about = 不想當莊就選 False
cmd-pinshi-jackpot = 大獎池
    .about = 大獎池與各項獎金
cmd-table = 牌桌
    .about = 這個頻道的牌桌
cmd-table-join = 入座
    .about = 坐上牌桌
cmd-table-leave = 離桌
    .about = 離開牌桌；牌局中由電腦打完，輸贏照算
cmd-table-computer = 電腦
    .about = 加一個電腦玩家
    .level = 難度
    .level-about = 用於紅10，預設是高手
cmd-table-start = 發牌
    .about = 開始一局
cmd-table-hand = 手牌
    .about = 只有你看得到的手牌和按鈕
cmd-table-repost = 重貼
    .about = 把牌桌訊息移到最下面
cmd-table-autoplay = 託管
    .about = 讓電腦替你打這一局，或取消託管
cmd-table-close = 收桌
    .about = 收桌；進行中的牌局會先打完
cmd-chips = 籌碼
    .about = 籌碼與稱號
cmd-chips-balance = 餘額
    .about = 查看籌碼和稱號
    .member = 成員
    .member-about = 要看誰，預設是你自己
cmd-chips-daily = 每日
    .about = 領每日禮金
cmd-chips-relief = 救濟金
    .about = 快輸光時領救濟金
cmd-chips-top = 排行
    .about = 排行榜
    .period = 期間
    .period-about = 總榜或本週輸贏
cmd-chips-ranks = 稱號
    .about = 十六級稱號
cmd-chips-history = 明細
    .about = 你的籌碼從哪來、到哪去
cmd-deal = 牌局
    .about = 已結束的牌局
cmd-deal-list = 列表
    .about = 本伺服器已結束的牌局
cmd-deal-view = 回放
    .about = 回放一局並驗證洗牌
    .id = 編號
    .id-about = 牌局編號
cmd-stats = 戰績
    .about = 玩家的戰績
    .member = 成員
    .member-about = 要看誰，預設是你自己
cmd-admin = 管理
    .about = 本伺服器的設定
cmd-admin-stake = 底分
    .about = 設定遊戲的底分
    .game = 遊戲
    .game-about = 哪一款遊戲
    .amount = 數量
    .amount-about = 1 到 10,000,000,000
    .channel = 頻道
    .channel-about = 只用於這個頻道，預設是整個伺服器
cmd-admin-set = 修改
    .about = 修改本伺服器的設定
    .starting_chips = 起始籌碼
    .starting_chips-about = 新玩家的籌碼：0 到 1,000,000,000,000
    .daily_gift = 每日禮金
    .daily_gift-about = 0（關閉）到 1,000,000,000,000
    .relief = 救濟次數
    .relief-about = 每天可領幾次：0（關閉）到 10
    .turn_seconds = 每步秒數
    .turn_seconds-about = 每一步的時限：10 到 600
    .language = 語言
    .language-about = 公開訊息的語言
    .computers = 電腦玩家
    .computers-about = 電腦能不能入座、計不計籌碼
cmd-admin-settings = 設定
    .about = 查看本伺服器的設定
cmd-admin-chips = 籌碼
    .about = 給予、扣除或重設成員的籌碼
    .action = 動作
    .action-about = 重設會回到起始籌碼
    .member = 成員
    .member-about = 誰的籌碼
    .amount = 數量
    .amount-about = 給予或扣除多少：1 到 1,000,000,000,000
cmd-admin-close = 收桌
    .about = 立刻收桌，牌局作廢並退回凍結的籌碼
    .channel = 頻道
    .channel-about = 牌桌所在的頻道，預設是這裡
cmd-help = 說明
    .about = 怎麼開始玩
cmd-rules = 規則
    .about = 一分鐘看懂規則
    .game = 遊戲
    .game-about = 哪一款遊戲
cmd-prefs = 偏好
    .about = 你的語言、私訊和牌面
    .language = 語言
    .language-about = 給你的私人訊息用什麼語言
    .dms = 私訊
    .dms-about = 要不要私訊手牌給你
    .four_colour = 四色牌
    .four_colour-about = 每種花色一個顏色
cmd-privacy = 隱私
    .about = 你的資料
cmd-privacy-export = 匯出
    .about = 取得一份你的資料
cmd-privacy-forget = 刪除
    .about = 刪除你在所有伺服器的資料和籌碼
