day-title = 每日挑战
day-turn = **轮到你** · 每日挑战 { $number } / { $deals }
day-pitch = 今天大家都拿这副牌，看谁打得比电脑好。只有一次机会，不限时。
day-result = ## 你 { $score } · 标准分 { $par }
day-against-par = { $how ->
    [above] 高于标准 { $by } 分
    [below] 低于标准 { $by } 分
   *[level] 与标准分持平
}
day-so-far = 打完 { $played } / { $deals } 局：**{ $standing }**
    -# 标准分是最强的电脑拿你这手牌的得分。
day-streak = 🔥 连续挑战 { $days } 天
day-costliest = ◆ 第 { $number } 局你选 **{ $made }**，平均损失 **{ $cost } 倍底分**。电脑会选 **{ $advice }** · { $why }
day-unreviewed = ◆ 在下面选一局，看电脑的分析。
day-par = 标准分是最强的电脑拿你这手牌的得分。<t:{ $when }:R>换新的三局。
day-mark = { $how ->
    [above] 🔼
    [below] 🔻
   *[level] ⏺️
}
day-shared = 每日挑战 { $date }
    { $marks } **{ $standing }** · 🔥 { $days }
day-board = **每日挑战** { $date }（比标准分高或低多少）
day-board-month = **每日挑战** { $month } 月榜（准确度）
day-scoring = 准确度只看打法，不看运气，最强的电脑是 100。打完 { $needed } 局才会上榜，没打完的局也会计入已出的每一步。
day-to-qualify = 你本月打完 { $finished } 局，上榜要 { $needed } 局。
day-winner = 🏆 上月冠军：**{ $names }**
no-day-over = 已经是新的一天，之前的挑战结束了。来打今天的三局吧。
no-day-spent = 你今天已经挑战过了。<t:{ $when }:R>换新的三局。
no-day-hint = 每日挑战没有提示。打完之后可以看哪几步损失最大。
play-solo = 选一个玩法，马上和电脑玩一局。
button-day = 每日挑战
button-board = 排行
button-month = 本月
button-today = 今天
button-that-move = 看那一步
button-to-game = 回到牌局
pic-day-deal = 第 { $number } 局
pic-par = 标准 { $par }
alt-day-deal = 第 { $number } 局：你 { $score }，标准分 { $par }
