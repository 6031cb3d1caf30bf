day-title = 每日挑戰
day-turn = **輪到你** · 每日挑戰 { $number } / { $deals }
day-pitch = 今天大家都拿這副牌，看誰打得比電腦好。只有一次機會，不限時。
day-result = ## 你 { $score } · 標準分 { $par }
day-against-par = { $how ->
    [above] 高於標準 { $by } 分
    [below] 低於標準 { $by } 分
   *[level] 與標準分持平
}
day-so-far = 打完 { $played } / { $deals } 局：**{ $standing }**
    -# 標準分是最強的電腦拿你這手牌的得分。
day-streak = 🔥 連續挑戰 { $days } 天
day-costliest = ◆ 第 { $number } 局你選 **{ $made }**，平均損失 **{ $cost } 倍底分**。電腦會選 **{ $advice }** · { $why }
day-unreviewed = ◆ 在下面選一局，看電腦的分析。
day-par = 標準分是最強的電腦拿你這手牌的得分。<t:{ $when }:R>換新的三局。
day-mark = { $how ->
    [above] 🔼
    [below] 🔻
   *[level] ⏺️
}
day-shared = 每日挑戰 { $date }
    { $marks } **{ $standing }** · 🔥 { $days }
day-board = **每日挑戰** { $date }（比標準分高或低多少）
day-board-month = **每日挑戰** { $month } 月榜（準確度）
day-scoring = 準確度只看打法，不看運氣，最強的電腦是 100。打完 { $needed } 局才會上榜，沒打完的局也會計入已出的每一步。
day-to-qualify = 你本月打完 { $finished } 局，上榜要 { $needed } 局。
day-winner = 🏆 上月冠軍：**{ $names }**
no-day-over = 已經換日，先前的挑戰結束了。來打今天的三局吧。
no-day-spent = 你今天已經挑戰過了。<t:{ $when }:R>換新的三局。
no-day-hint = 每日挑戰沒有提示。打完之後可以看哪幾步損失最大。
play-solo = 選一個玩法，馬上和電腦玩一局。
button-day = 每日挑戰
button-board = 排行
button-month = 本月
button-today = 今天
button-that-move = 看那一步
button-to-game = 回到牌局
pic-day-deal = 第 { $number } 局
pic-par = 標準 { $par }
alt-day-deal = 第 { $number } 局：你 { $score }，標準分 { $par }
