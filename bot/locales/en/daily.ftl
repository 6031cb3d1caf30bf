day-title = The day's deals
day-turn = **Your turn** · deal { $number } of { $deals } today
day-pitch = Everyone gets these cards. Score more with them than the computer: one try, no clock.
day-result = ## You { $score } · par { $par }
day-against-par = { $how ->
    [above] { $by } above par
    [below] { $by } below par
   *[level] Level with par
}
day-so-far = After { $played } of { $deals }: **{ $standing }**
    -# Par is what the strongest computer scores with your cards.
day-streak = 🔥 Streak: { $days ->
    [one] 1 day
   *[other] { $days } days
}
day-costliest = ◆ In deal { $number }, **{ $made }** costs **{ $cost } stakes** on average. The computer would choose **{ $advice }** · { $why }
day-unreviewed = ◆ Choose a deal below to see its review.
day-par = Par is the strongest computer's score with your cards. New deals come <t:{ $when }:R>.
day-mark = { $how ->
    [above] 🔼
    [below] 🔻
   *[level] ⏺️
}
day-shared = The day's deals, { $date }
    { $marks } **{ $standing }** · 🔥 { $days }
day-board = **The day's deals**, { $date }: scores above or below par
day-board-month = **The day's deals**, month of { $month }: accuracy
day-scoring = Accuracy rates your moves, not your luck: the strongest computer's make 100. It takes { $needed } finished deals to be ranked, and the moves of an abandoned deal count too.
day-to-qualify = You have finished { $finished } of the { $needed } deals needed.
day-winner = 🏆 Last month: **{ $names }**
no-day-over = The day has ended, and those deals with it. Today's three are ready.
no-day-spent = You have had your attempt at today's deals. New ones come <t:{ $when }:R>.
no-day-hint = The day's deals have no hints. When you finish, you see which of your moves cost the most.
play-solo = Pick a game to play against computers now.
button-day = The day's deals
button-board = Board
button-month = This month
button-today = Today
button-that-move = See that move
button-to-game = Back to the game
pic-day-deal = Deal { $number }
pic-par = par { $par }
alt-day-deal = Deal { $number }: you { $score }, par { $par }
