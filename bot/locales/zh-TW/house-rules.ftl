## Any table

house-stated = 規則：**{ $rules }**
house-traditional = 傳統
house-suspended = 有電腦時不採用：{ $rules }
house-of-table = 🏠 以上已依這桌的家規：{ $rules }
house-of-server = 🏠 以上已依本伺服器新牌桌的家規：{ $rules }
you-must-accept-rules = { $varied ->
    [0] **這桌改回傳統規則。**
   *[other] **這桌改了家規。**
}按了接受才會發牌給你。
yet-to-accept-rules = { $varied ->
    [0] 還沒同意改回傳統規則：{ $names }
   *[other] 還沒同意新規則：{ $names }
}

## Pin Shi's choices

choice-richest = 籌碼最多當莊
choice-turn = 輪流坐莊
choice-double_ten = 牛牛上莊
choice-clubs = 梅花大過方塊
choice-diamonds = 方塊大過梅花
choice-banker = 莊家贏平手
choice-standard = 標準倍數
choice-gentle = 溫和倍數
choice-crazy = 瘋狂加倍
pinshi-rule-bank = { $choice ->
   *[richest] 籌碼最多的人當莊，莊家沒十或輸給雙十才調莊。
    [turn] 每局打完，換下一個座位當莊。
    [double_ten] 莊家一直連莊，直到有人用雙十（牛牛）贏過莊家，由贏家上莊。
}
pinshi-rule-ties = { $choice ->
    [banker] 牌型相同算莊家贏；有電腦的牌局除外。
   *[other] 牌型相同比最大的單張：{ $suits }。
}
pinshi-rule-pay = 牛九 { $nine } 倍，牛牛 { $ten } 倍，最高 { $top } 倍。

## The server's

cmd-admin-rules = 家規
    .about = 拼十的家規，新牌桌會照這個開
    .bank = 坐莊
    .bank-about = 傳統拼十由誰當莊
    .ties = 平手
    .ties-about = 牌型相同時誰贏，兩種玩法都適用
    .pay = 倍數
    .pay-about = 明牌搶莊的牌型倍數
house-admin = ### 本伺服器的拼十規則
house-scope = 新牌桌和單人遊戲會照這些規則開。坐莊只用於傳統拼十，倍數只用於明牌搶莊。已開的牌桌不變，錦標賽一律用傳統規則。
