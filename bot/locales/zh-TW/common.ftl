## Words used everywhere

comma = 、
on = 開
off = 關
done = 好了。
player = 玩家
players = { $count } 人
you = 你
forgotten = 已刪除資料的管理員
seat = { $number } 號位
computer = 電腦 { $number }
chips = { $chips } 籌碼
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
permission = { $name ->
   *[view_channel] 檢視頻道
    [send_messages] 發送訊息
    [send_messages_in_threads] 在討論串中傳送訊息
    [connect] 連接
    [create_public_threads] 建立公開討論串
}
database-unavailable = 目前無法存檔，所以什麼都沒有改變。請稍後再試。
table-unreachable = 目前連不上那張牌桌，所以什麼都沒有改變，計時也已暫停。請過一分鐘再試。
seated-in-other-server = 你在另一個伺服器的牌桌上還有位子。請先在那裡或私訊我用 `/牌桌 離桌`。
command-outdated = 現在無法執行這個指令，什麼都沒有改變。請重新載入 Discord 再試。
form-failed = 輸入框來不及打開，請再按一次。
bug = 我這邊出了問題。重試前請先用 `/牌桌 手牌` 或 `/籌碼 餘額` 確認一下。

## Chips

balance = **{ $name }** · { $chips } 籌碼 · { $title }
balance-held = 其中 { $held } 凍結到牌局結束。
title-next = 再 { $missing } 籌碼晉升{ $title }
title-top = 已是最高稱號
your-new-title = 🎖️ 你晉升為 **{ $title }**！
claimed-daily = 簽到成功，領到 **{ $amount }**，現在有 { $balance } 籌碼。
claimed-relief = 領到救濟金 **{ $amount }**，現在有 { $balance } 籌碼。
offer-relief = 你可以用 `/籌碼 救濟金` 領 { $amount }。
offer-daily = 今天還沒簽到：`/籌碼 簽到` 可以領 { $amount }。
offer-none = 目前沒有可領的籌碼。可以請管理員調低底分。
top-all = **本伺服器富豪榜**
top-week = **本週輸贏**（{ $zone } 週一起）
top-empty = 還沒有人上榜。
top-own = 你的名次：{ $line }
ranks = **稱號** 與所需籌碼
ranks-you = {" "}◀ **你**
history = **你的籌碼明細**（由新到舊）
history-of = { $member } **的籌碼明細**（由新到舊）
history-empty = 還沒有紀錄。
goals = ### 今日任務
    每完成一項，自動獲得 **{ $reward }** 籌碼。
goal = { $goal ->
    [win] 贏 { $count } 局
    [daily] 打完每日挑戰
   *[play] 打 { $count } 局
}
goals-terms = 兩種遊戲都算，但練習局和託管不算。獎勵隨你過去 24 小時最低的稱號（{ $title }）提高。<t:{ $when }:R>換新任務。
goals-met = 🎯 完成任務：{ $goals }，**+{ $reward }**
goals-paid = 🎯 任務獎勵：{ $paid }
shared-by = 由 { $name } 分享
cause = { $cause ->
   *[start] 起始籌碼
    [daily] 簽到獎勵
    [relief] 救濟金
    [admin] 由 { $admin } 調整
    [deal] { $deal }
    [prize] 大獎，{ $deal }
    [goal] 任務獎勵 { $deal }
    [reset] 由 { $admin } 重設
    [even] { $deal }，和局
    [void] { $deal }，作廢
}
stats-practice = 練習 { $deals } 局
stats-none = 還沒玩過
stats-sums = { $deals } 局 · 贏 { $wins } 局 · 淨籌碼 { $net }

## Finished deals

deals = **已結束的牌局**（由新到舊）
deals-mine = **你的牌局**（由新到舊）
deals-of = { $member } **的牌局**（由新到舊）
deals-empty = 還沒有。
deal-name = #{ $deal } { $game }
deal-outcome = { $kind ->
   *[even] 和局
    [points] 錦標賽
    [practice] 練習局
    [void] 作廢
}
deal-of-day = 每日挑戰，{ $name }
deal-won = { $prize ->
    [0] { $name } { $won }
   *[other] { $name } { $won }（含大獎）
}
voided = **這一局已作廢**，籌碼沒有變動。
move-of = 第 { $move } / { $moves } 步
move-made = 第 { $move } 步，{ $name }：**{ $action }**
second-opinion = ◆ 電腦會選：**{ $action }**
marked = ◆ 最強的電腦有 { $count } 步會有不同選擇
shuffle-fails = ❌ **牌局 #{ $deal } 的紀錄驗證失敗。** 洗牌、手牌或出牌與當時不符。附件是目前存著的紀錄，請告知架設機器人的人。

## Admins

whole-server = 本伺服器
stake = { $where } 的{ $game }：底分 **{ $amount }**，入座需要 **{ $need }** 籌碼；牌桌最高可提到 **{ $highest }**。
stake-locks-out = ⚠️ 新玩家只有 { $starting } 籌碼，將無法入座。
stake-follows = 這和 { $above } 的底分相同，所以 { $channel } 之後都會跟著它。
from-next-deal = 從下一局開始生效。
more-channels = ……還有 { $count } 個頻道。
settings = 起始籌碼：**{ $starting_chips }**
    簽到獎勵：**{ $daily_gift }**
    每日救濟次數：**{ $relief }**
    每步秒數：**{ $turn_seconds }**
    牌桌語言：**{ $language }**
    電腦玩家：**{ $computers }**
    每日任務：**{ $goals }**
    稱號身分組：**{ $title_roles }**
    找人身分組：**{ $call_role }**
    俱樂部頻道：**{ $club_channel }**
    時區：**{ $zone }**，當地現在是 { $time }
zone-turns = 下次換日：<t:{ $turn }:f>。
zone-changing = 今天仍在 <t:{ $turn }:f> 結束。下一天會延續到新時區的午夜 <t:{ $bridged }:f>，所以任何獎勵都不會提前。
roles-hitch = ⚠️ 無法更新稱號身分組：{ $hitch ->
    [order] 請在 **伺服器設定 → 身分組** 把我的身分組排在各稱號之上，並確認它有 **管理身分組** 權限。
    [cap] 本伺服器已達 Discord 的 250 個身分組上限，請刪掉幾個。
    [two_factor] 本伺服器要求管理員使用雙重驗證，所以機器人的擁有者也必須為自己的 Discord 帳號開啟。
    [limit] Discord 限制了建立或變更身分組的次數，我會在 <t:{ $when }:R> 繼續。
    [refused] Discord 拒絕了其中一個身分組，我會在 <t:{ $when }:R> 再試。
   *[permission] 我沒有 **管理身分組** 權限，請替我的身分組開啟。
}牌局不受影響。
reason-title = 玩家在牌桌的稱號
reason-titles-off = 不再需要這個稱號身分組
adjusted = { $name }：**{ $amount }** 籌碼，現在有 { $balance }。
was-reset = { $name } 已重設為 **{ $balance }** 籌碼（{ $amount }）。
admin-in-deal = 你也在這局裡，所以不能作廢。這局結束後就收桌。

## Preferences and privacy

prefs = 語言：**{ $language }**
    私訊手牌：**{ $dms }**
    四色牌：**{ $four_colour }**
    要不起時自動過：**{ $auto_pass }**
    新手提示：**{ $tips }**
    連續挑戰中斷前提醒：**{ $reminders }**
    紅10一直顯示記牌器：**{ $counter }**
prefs-dms-refused = 上次私訊被 Discord 拒絕了。請允許伺服器成員私訊你，我會再試一次。
exported = 這是我在所有伺服器存著的、關於你的全部資料。進行中的牌局要等結束，今天的每日挑戰要等你打完才會列入。
exported-in-parts = 檔案分成數個部分。請用 7-Zip 開啟第一個，或依序合併。
forget-warning = **這無法復原。** 你在所有伺服器的籌碼會被收回，偏好和戰績會刪除，過去的牌局會變成匿名。

    我會把一組單向代碼連同最後的餘額與當天的紀錄（簽到、救濟金、任務、贏電腦的額度、每日挑戰）保留 { $days } 天，以免有人藉此重領。

    停權和被請離牌桌的紀錄會以這組代碼保留到期滿。比賽和錦標賽的分數會匿名保留，你也不能再加入同一場。
forgot = 你的資料已刪除。

## Help


## Controls

button-open = 開一桌{ $game }
button-join = 入座
button-leave = 離桌
button-start = 發牌
button-next = 下一局
button-fill = 和電腦玩
button-computer = 加電腦
button-dismiss = 移除電腦
button-close = 收桌
button-repost = 顯示牌桌
button-hand = 我的手牌
button-play-here = 在這裡玩
button-rules = 規則
button-rules-of = { $game }規則
button-autoplay = 託管
button-back = 我回來了
button-claim = { $cause ->
    [relief] 救濟金 +{ $amount }
   *[daily] 簽到 +{ $amount }
}
button-previous = 上一頁
button-forward = 下一頁
button-step = { $to ->
    [replay] 回放
    [back] 上一步
    [next] 下一步
    [last] 結果
    [mark] 下個 ◆
   *[first] 開頭
}
button-dms-on = 開啟私訊
button-dms-off = 關閉私訊
button-four-colours = 用四色牌
button-two-colours = 用雙色牌
button-forget = 刪除我的資料
button-more = 更多
button-details = 詳情
button-last-deal = 最後一局
button-return = 返回
button-seal = 驗證碼
button-auto-pass-on = 要不起就自動過
button-auto-pass-off = 要不起也問我
button-tips-on = 開啟新手提示
button-tips-off = 關閉新手提示
button-proof = 驗證資料
button-everyones = 看全部
button-mine = 只看我的
button-share-title = 分享稱號
button-share = 分享
button-join-at = 底分 { $stake } 入座
button-accept = 接受底分 { $stake }
button-decline = 不用了
button-stay = 留下
button-give-up = 離開並繼續
button-keep-open = 取消收桌
button-accept-mode = { $stake ->
    [0] 接受{ $game }
   *[other] 接受{ $game }，底分 { $stake }
}
button-accept-rules = { $stake ->
    [0] 接受規則
   *[other] 接受規則，底分 { $stake }
}
button-thread = 在討論串另開一桌
button-rematch = 再來一場
button-sit-out = 暫時離開
button-score = 總分
button-host = 桌主
button-stake = 改底分…
button-rotation-on = 開啟輪流
button-rotation-off = 關閉輪流
select-level = 加一個電腦…
select-deal = 查看牌局…
select-language = 語言…
select-remove = 請一個人離桌…
select-mode = 換玩法…
select-rule = 改家規…
select-match = 比賽…
select-other = 其他…
option-match = { $deals ->
    [0] 結束比賽
   *[other] 開始 { $deals } 局的比賽
}

## Pictures

pic-free-seat = 空位
pic-thinking = 考慮中
pic-high = 最高 { $chips }
pic-low = 最低 { $chips }
pic-total = 累計 { $total }
pic-new-title = 晉升
pic-jackpot = 大獎
alt-chart = { $first } 到 { $last } 的籌碼走勢，最低 { $low }，最高 { $high }。
alt-free-seats = 空位 { $free } 個
