## Play

game-redten = Dandong Red Ten
place = { $place ->
    [1] 1st out
    [2] 2nd out
    [3] 3rd out
   *[0] Caught
}
redten-action = { $do ->
    [ready] don't reveal
    [reveal] reveal
    [play] play { $cards }
    [pass] pass
   *[other] { $do }
}
pitch-redten = Four players, two secret sides. Get rid of your cards first.
hint = 💡 Hint: **{ $action }** · { $why }
hint-exception = 💡 Hint: **{ $action }**, { $tip ->
    [partner] even over your partner
   *[last-card] though the next player has one card
} · { $why }
side-red = Red
side-black = Black
passed = passed
cards-left = { $count ->
    [one] 1 card
   *[other] { $count } cards
}
red-tens-shown = revealed { $cards }
red-tens-played = has played { $cards }
redten-play = { $kind ->
   *[single] a single { $low }
    [red_ten] a red ten
    [pair] a pair of { $low }s
    [straight] a straight from { $low } to { $high }
    [three_bomb] a bomb of three { $low }s
    [four_bomb] a bomb of four { $low }s
    [red_tens] both red tens
}
redten-kind = { $kind ->
   *[single] Singles
    [pair] Pairs
    [straight] Straights of { $length }
    [three_bomb] Bombs of three
    [four_bomb] Bombs of four
    [red_tens] Both red tens
} ({ $count })
redten-asking = Everyone is asked, so nobody can tell who holds a red ten.
redten-asking-again = One red ten was revealed. Its partner may now reveal too.
redten-inherits = { $out } is out, so the lead passes to { $name }.
your-side = { $side ->
    [red] You are Red · partner still secret
   *[black] You are Black · sides still secret
}
your-side-with = { $side ->
    [red] You are Red, with { $names }
   *[black] You are Black, with { $names }
}
your-side-alone = You are Red, alone against three
you-are-out = You are out of cards.
nothing-beats = Nothing in your hand beats it.
redten-missed = Also played: { $plays }
nothing-beats-passing = Nothing in your hand beats it, so you pass.
passing-ahead = You will pass until someone leads again.
redten-winner = { $side ->
    [red] Red wins
    [black] Black wins
   *[none] A draw
}
redten-sum = { $stakes } × base { $base } = { $gain }
redten-sum-revealed = { $stakes } × base { $base } × { $factor } for revealing = { $gain }
redten-standing = { $side ->
    [red] red
   *[black] black
}, { $place ->
   *[0] caught
    [1] 1st out (大貢)
    [2] 2nd out
    [3] 3rd out
}
redten-revealed = Both red tens were revealed: Red's win counts ×2, and Red's loss ×4.
redten-who = { $who ->
    [own] Your side
    [other] The other side
    [red] Red
    [black] Black
    [you] You
   *[lone] Red
}
redten-why = { $story ->
    [first_third] { $who } went out 1st and 3rd
    [first_last] { $who } finished 1st and last, so it is a draw.
    [alone_first] { $who } went out first, alone against three
    [alone_between] { $who } played alone and finished neither first nor last, so it is a draw.
    [alone_last] { $who } played alone against three and came last
   *[top_two] { $who } went out 1st and 2nd
}
redten-told = { $why }: { $sums }.
redten-told-alone = { $why }. { $case ->
    [red_black_pays] Each pays you { $sums }: { $total } in all.
    [black_black_pays] You pay Red { $sums }, as do your two partners.
    [all_black_pays] Each pays Red { $sums }: { $total } in all.
    [red_red_pays] You pay all three { $sums } each: { $total } in all.
    [black_red_pays] Red pays you { $sums }, and your two partners too.
   *[all_red_pays] Red pays all three { $sums } each: { $total } in all.
}
redten-fanfare = { $feat ->
    [lone_win] One beats three!
    [red_tens] Both red tens!
   *[bomb] { $count ->
        [1] Bomb!
       *[other] { $count } bombs!
    }
}
redten-one-shown = Only one red ten was revealed. It takes both to raise the stakes.
redten-next-leader = { $name } went out first, and so leads next.
redten-next-three = The holder of 3♥ leads next.
redten-kind-name = { $kind ->
    [pair] pair
    [straight] straight
    [three_bomb] bomb
    [four_bomb] bomb
    [red_tens] both red tens
   *[single] single
}
tip-ready = 💡 Whoever has a red ten is on the other side. Press **Ready**.
tip-reveal = 💡 A reveal bets on your hand.
tip-lead = 💡 You lead: tap any single, pair or straight.
tip-follow = 💡 Tap a play that beats it, or pass. Any dim cards can't be played.
tip-pass = 💡 If your turn comes round again, you may still play.
tip-partner = 💡 Your partner played high, so it is usually best to pass.
tip-order = 💡 Low to high: 3 up to K, then A, then 2, then a red ten.
tip-alone = 💡 With both red tens you are alone, and must be first out to win.
tip-whole-side = 💡 First out is not enough: a side wins only if all of it goes out first.
tip-last-card = 💡 The opponent after you has one card, so can only follow a single.
tip-find-partner = 💡 Whoever has the other red ten is your partner. Watch for it.
tip-find-rivals = 💡 Whoever plays a red ten is against you. The rest are with you.
tip-bomb = 💡 A bomb is 3 or 4 of a kind. It beats singles, pairs and straights.
tip-red-ten = 💡 Alone, a red ten beats even a 2. With other cards it is just a ten.
stats-redten = First out (大貢) { $first_out } · lone wins { $lone_win } · reveals { $reveal }
button-counter-off = Hide the card counter
button-counter-on = Show the card counter
counter-keep = `/prefs` can keep the counter on your panel.
alt-plays = The plays of each trick, by { $seats }:
alt-unseen = Left in other hands: { $counts }
pic-red-ten = red 10
pic-counter-note = left in other hands
pic-counter = Card counter
reveal-stakes = **Reveal:** win up to **{ $win }**, lose up to **{ $loss }**. Hidden: up to { $usual }.
reveal-needs-both = Your partner must reveal too.
moment-first-out = First out most often: { $name }, ×{ $count }
moment-lone-win = Won alone against three: { $name }, ×{ $count }

## Help

rules-redten = ## Dandong Red Ten 丹東紅10
    Four players, 13 cards each. Whoever has 10♥ or 10♦ is on the red side, in secret; the rest are black. The aim is for your side to run out of cards first.
    - **Play.** The leader plays a single, a pair, a straight or a bomb. In turn, play a higher one of the same kind and length, or pass.
    - **Bombs**, weakest first: three of a kind, four of a kind, both red tens. Any bomb beats a single, a pair or a straight.
    - **Lead.** When all the others pass, the last to play leads. If they are out, the lead goes to the next player, or to their partner once everyone knows who had the red tens. Taking over the lead is called *catching the wind* (接風).
    - **Score.** Out first and second wins 2 stakes each; first and third wins 1; first and last is a draw. With both tens you play alone: first out wins 3 from each of the others, and last pays 3 to each.
    - **Reveal.** Before play you may show your red ten. If both are shown, red wins double but loses four times.
    - The holder of 3♥ leads the first deal; after that, whoever went out first (大貢).
    -# To type a play: `/redten play` with `345`, `3-7`, `kk` or `r10`.

## Controls

button-ready = Ready
button-hide = Keep hidden
button-reveal = Reveal
button-pass = Pass
button-cannot-beat = Pass
button-ahead = Pass this trick
button-ahead-off = Stop passing
button-hint = Hint
select-play = Choose a play ({ $count })…
select-kind = All plays, by kind…
select-cards = Pick any cards…

## Pictures

pic-to-beat = To beat
pic-asking = Will anyone reveal a red ten?
pic-leads = { $name } leads
pic-passed = Passed
pic-dimmed-key = Dimmed cards were never played
pic-place = { $place ->
    [1] 1st
    [2] 2nd
    [3] 3rd
   *[0] Caught
}
pic-guide-plays = The plays
pic-guide-singles = Single
    3 is low; then up to A, 2, red 10
pic-guide-pair = Pair
    Beats a lower pair
pic-guide-straight = Straight
    Three or more, from 3 to A
pic-guide-bomb = Bomb
    3 or 4 alike; beats the plays above
pic-guide-tens = Both red tens
    Beat everything
pic-played = { $name }: { $play }
pic-you-lead = You lead
pic-move-made = Played
pic-advice = ◆ Suggested
alt-redten-guide = The plays, with examples: a single, a pair, a straight, a bomb, and both red tens.
alt-played = played { $cards }
alt-earlier = in the last trick { $did }
alt-to-beat = To beat: { $cards }, { $play }, from { $name }

## Refusals

no-redten-still-asking = Play starts once everyone has said whether they reveal a red ten.
no-redten-asking-over = Play has started, so it is too late to reveal.
no-redten-answered = You have already answered.
no-redten-no-red-ten = Only the holder of a red ten can reveal. Press **Ready** instead.
no-redten-not-your-turn = It's not your turn.
no-redten-must-lead = The leader may not pass. Make any play.
no-redten-not-a-play = { $cards } is not a play. Play a single, a pair, three or four of a kind, or three or more in a row from 3 to A.
no-redten-too-weak = { $play } does not beat { $last }.
no-redten-wrong-kind = { $play } does not beat { $last }. It takes a higher play of the same kind and length, or a stronger bomb.
no-hint = Hints are for your own turn.

## Commands

cmd-redten = redten
    .about = Dandong Red Ten
cmd-redten-open = open
    .about = Open a Red Ten table in this channel
    .stake = stake
    .stake-about = Raise the table's stake; each player must accept it
    .deals = deals
    .deals-about = Make it a match of 2 to 100 deals
    .thread = thread
    .thread-about = Open it in a new thread
cmd-redten-solo = solo
    .about = Play Red Ten against computers at once, privately
    .level = level
    .level-about = Easy and medium are practice, with no chips; hard unless you choose
cmd-redten-daily = daily
    .about = The day's three deals, the same for everyone here: beat the computer's score
    .board = board
    .board-about = Show the standings instead
cmd-redten-ready = ready
    .about = Start without revealing
cmd-redten-reveal = reveal
    .about = Show your red ten before play starts
cmd-redten-play = play
    .about = Play cards
    .cards = cards
    .cards-about = Choose a play, or type one: 345, 3-7, kk, r10
cmd-redten-pass = pass
    .about = Pass
cmd-redten-hint = hint
    .about = See what the strongest computer would do

redten-examples = `345`, `3-7`, `kk` or `10h`
redten-next-you = You went out first, and so lead next.
