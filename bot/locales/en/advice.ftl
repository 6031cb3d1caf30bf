## Why a move is advised

why-judgement = This is the computer's judgement.
why-nothing-to-reveal = You have no red ten to reveal.
why-cannot-beat = You have no other move.
why-reveal-risks = Revealing: wins ×2, but losses ×4.
why-short-hand = You can be out in just { $count } plays.
why-both-tens = Your two red tens beat everything.
why-wins = Played right, this wins however the cards lie.
why-never-worse = No move does better, however the cards lie.
why-best-overall = Over all the ways the cards may lie, this does best.
why-all-alike = With best play, every move scores the same.
why-goes-out = This takes you out.
why-out-scores-less = With best play, going out now scores less overall.
why-stays-to-help = Once you are out, you can no longer help your side.
why-feeds = Your partner has one card left, so lead low.
why-feeds-as-well = Your partner has one card left, and beats this as easily as your lowest.
why-feed-scores-less = With best play, feeding your partner scores less overall.
why-feed-too-high = Your partner's last card beats none of yours.
why-feed-breaks = Feeding your partner would break up { $cards }.
why-feed-next = Nobody can beat this, so feed your partner next.
why-feed-later = You keep your lowest card, to feed your partner later.
why-sheds-first = Shed { $count } cards before you feed your partner.
why-partner-winning = Your partner is winning this trick.
why-partner-to-come = Your partner still gets a turn to beat it.
why-saves-bomb = It would take a bomb, so save that.
why-saves-high = It would take your high cards, so save them.
why-all-break = Beating it would part cards that go together.
why-all-dear = Beating it would spend high cards or break up a play.
why-partner-at-risk = An opponent may beat your partner anyway.
why-denies-next = The next player has one card left, so lead { $count ->
    [2] a pair
   *[other] several
}.
why-blocks-next = The next player has one card left, so play high.
why-stops = Don't leave the lead to an opponent with { $count ->
    [one] one card
   *[other] { $count } cards
}.
why-then-out = Nobody can beat this, and then you go out.
why-one-more = This leaves you one play from going out.
why-unbeatable = Nobody can beat this, so you lead next.
why-top-of-kind = Only a bomb{ $count ->
    [2] { " " }or both red tens
   *[other] { "" }
} can take the lead from this.
why-keeps-whole = This keeps { $cards } whole.
why-keeps-stronger = This saves your { $cards } for later.
why-keeps-tens = This keeps both red tens together.
why-plays-whole = This plays { $cards } together, instead of splitting it.
why-loose = This card fits no pair or straight of yours.
why-cheapest = This is your cheapest way to beat it.
why-lowest = Your lowest card is the hardest to shed later.
why-longest = No play sheds more cards than these { $count }.
why-fewest-plays = This leaves the fewest plays to make: { $count }.

## The review

review-mark = ◆ On average, this move costs **{ $cost } stakes**. Better: **{ $action }** · { $why }
review-found = ◆ { $whose ->
    [own] Your
   *[people] The players'
} costliest moves: { $moves }
review-clean = ◆ The review found no costly move{ $whose ->
    [own] { " " }of yours
   *[people] { "" }
}.
