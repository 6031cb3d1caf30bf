day-title = The day's deals
day-turn = **Your turn** · deal { $number } of { $deals } today
day-pitch = Everyone here gets these cards. Beat the computer's score: one try, no clock.
day-missed = Also played: { $plays }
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
day-difference = ◆ The computer differs most in deal { $number }, move { $move }. You: **{ $made }**. It would: **{ $advice }**.
day-no-difference = ◆ The computer would have made every move that you did.
day-par = Par is the strongest computer's score with your cards. New deals come <t:{ $when }:R>.
day-mark = { $how ->
    [above] 🔼
    [below] 🔻
   *[level] ⏺️
}
day-shared = The day's deals, { $date }
    { $marks } **{ $standing }** · 🔥 { $days }
day-board = **The day's deals**, { $date }, against par
day-board-month = **The day's deals**, month of { $month }
day-points = { $points } pt
day-scoring = Each deal earns 2 points above par, and 1 level with it.
day-winner = 🏆 Last month: **{ $names }**, with { $points }
no-day-over = That day is over, and there are new deals.
no-day-spent = You have had your attempt at today's deals. New ones come <t:{ $when }:R>.
no-day-hint = The day's deals have no hints. Afterwards you see where the computer would differ.
play-solo = Play against computers now, with `/redten solo` or `/pinshi solo`.
button-day = The day's deals
button-board = Board
button-month = This month
button-today = Today
button-that-move = That move
button-to-game = Back to the game
pic-day-deal = Deal { $number }
pic-par = par { $par }
alt-day-deal = Deal { $number }: you { $score }, par { $par }
