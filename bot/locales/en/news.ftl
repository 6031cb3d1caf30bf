news-yesterday = **Yesterday's deals** · { $count } finished
pic-against-par = Above or below par
news-streaks = 🔥 Streaks
news-streak = { $name } · { $days } days
news-week = ### Last week · { $count ->
    [one] 1 player
   *[other] { $count } players
}
news-winners = 💰 Biggest winners
news-tournaments = 🏆 Tournaments won
news-titles = 🎖️ New titles
news-jackpots = 🎰 Jackpots
button-todays-deals = Play today's deals
streak-ending = 🔥 Your streak of **{ $days } days** in **{ $server }** ends <t:{ $when }:R>. Finish today's deals to keep it.
streak-asked = You can turn these reminders off in `/prefs`.
button-reminders-on = Turn reminders on
button-reminders-off = Turn reminders off
