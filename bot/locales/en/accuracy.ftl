## Accuracy

accuracy-own = 📈 Accuracy { $accuracy } { $over ->
    [day] today
   *[deal] this deal
}
accuracy-overall = { $own } · { $overall } lately
stats-days-deals = The day's deals { $deals }
stats-accuracy = 📈 Accuracy **{ $accuracy }**, give or take { $margin }
stats-accuracy-about = It rates the moves, not the luck, over the last { $deals } deals. Computers: easy { $easy }, medium { $medium }, hard { $hard }.
stats-accuracy-soon = 📈 Accuracy is shown after { $needed } deals played without help: { $deals } so far.
stats-weakness = ◆ Costliest habit: **{ $mistake ->
    [hid] not revealing a strong hand
    [revealed] revealing a weak hand
    [lead] leading the wrong cards
    [passed] passing instead of playing
    [beat] playing instead of passing
    [beat_partner] beating a partner
    [bomb] bombing too soon
   *[cards] beating with the wrong cards
}**, at { $cost } stakes a deal
button-example = See an example
pic-accuracy = Accuracy { $accuracy }
pic-level = { $level ->
    [easy] Easy
    [medium] Medium
   *[hard] Hard
}
alt-accuracy = Accuracy from { $first } to { $last }, between { $low } and { $high }.

## Seasons

cmd-seasons = seasons
    .about = This month's leaders, and past champions
button-seasons = Seasons
button-accuracy-board = Accuracy board
season-now = ### Leading in { $month }
season-past = ### 👑 Champions of { $month }
season-nobody = Nobody.
season-race = { $race ->
    [accuracy] 📈 Accuracy
    [chips] 💰 Chips won
    [tournaments] 🏆 Tournaments
   *[points] 🥇 Daily points
}
season-leader = { $race }: **{ $names }**
season-terms = Each month crowns the best accuracy over at least { $needed } of the day's deals, the most chips won at cards, and the most tournaments won. It pays no chips.
stats-crowns = 👑 Season titles { $count }
club-season = 👑 **This month's leaders**
news-season = ### 👑 Champions of { $month }
