## Play

game-redten = Dandong Red Ten
place = { $place ->
    [1] 1st out 大貢
    [2] 2nd out
    [3] 3rd out
   *[4] last
}
redten-action = { $do ->
    [ready] ready
    [reveal] reveal
    [play] play { $cards }
    [pass] pass
   *[other] { $do }
}
pitch-redten = Four players, two secret sides. Get rid of your cards first.
hint = 💡 Hint: **{ $action }**
side-red = Red side
side-black = Black side
passed = passed
cards-left = { $count ->
    [one] 1 card
   *[other] { $count } cards
}
red-tens-shown = revealed { $cards }
red-tens-played = played { $cards }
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
redten-asking = Everyone answers **Ready**. The holder of a red ten may **Reveal** it instead.
redten-asking-again = A red ten is revealed. The others answer again, so that the partner may follow.
redten-to-beat = To beat: **{ $play }**, from { $name }
redten-leads = { $name } leads, with any play.
redten-inherits = 接風: { $out } is out, so { $name } takes the lead.
your-side = { $side ->
    [red] You are on the **red** side. Your partner has the other red ten.
   *[black] You are on the **black** side, against whoever has the red tens.
}
your-side-with = { $side ->
    [red] You are on the **red** side, with { $names }.
   *[black] You are on the **black** side, with { $names }.
}
your-side-alone = You were dealt both red tens: you stand **alone** against three.
you-are-out = You are out of cards.
nothing-beats = Nothing in your hand beats it.
passing-ahead = You will pass until this trick ends.
redten-winner = { $side ->
    [red] The red side wins
    [black] The black side wins
   *[none] A draw
}
redten-sum = Red, each: { $stakes } stakes × base { $base } = { $gain }
redten-sum-revealed = Red, each: { $stakes } stakes × { $factor } for revealing × base { $base } = { $gain }
redten-standing = { $side ->
    [red] red
   *[black] black
}, { $place ->
   *[0] cards left
    [1] 1st out (大貢)
    [2] 2nd out
    [3] 3rd out
}
tip-ready = 💡 Look at your cards, then press **Ready**.
tip-reveal = 💡 If unsure, press **Ready**. Revealing doubles a win, but makes a loss four times as large.
tip-lead = 💡 You lead: choose any play. Low cards first is a good habit, and **Hint** knows better.
tip-follow = 💡 Choose a play that beats the last one, or **Pass**. Dimmed cards can't be played now.
tip-pass = 💡 Press **Pass**. You may play again later in the trick.
stats-redten = First out (大貢) { $first_out } · lone wins { $lone_win } · reveals { $reveal }

## Help

rules-redten = ## Dandong Red Ten 丹東紅10
    Four players, 13 cards each. Whoever has **10♥** or **10♦** is on the red side, in secret; the rest are black. The aim is for your side to run out of cards first.
    - **Play.** The leader plays a single, a pair, a straight or a bomb. In turn, play a higher one of the same kind and length, or pass. A bomb beats any of the other three.
    - **Lead.** When all the others pass, the last to play leads. If they are out, the lead goes to the next player, or to their partner once both tens are public (接風).
    - **Score.** Out first and second wins 2 stakes each; first and third wins 1; first and last is a draw. With both tens you are alone: first out wins 9, last loses 9.
    - **Reveal.** Before play you may show your red ten. If both are shown, red wins double but loses four times.
    - The holder of 3♥ leads the first deal; after that, whoever went out first (大貢).
    -# To type a play: `/redten play` with `345`, `3-7`, `kk` or `r10`.

## Controls

button-ready = Ready
button-reveal = Reveal
button-pass = Pass
button-ahead = Pass this trick
button-ahead-off = Stop passing
button-hint = Hint
select-play = Choose a play…
select-kind = More plays, by kind…
select-cards = Or pick any cards…

## Pictures

pic-to-beat = To beat
pic-asking = Will anyone reveal a red ten?
pic-leads = { $name } leads
pic-turn = To play
pic-passed = Passed
pic-revealed = Revealed
pic-guide-plays = The plays
pic-guide-singles = Single
    3 is low; then up to A, 2, red 10
pic-guide-pair = Pair
    Beats a lower pair
pic-guide-straight = Straight
    Three or more, from 3 to A
pic-guide-bomb = Bomb
    Three or four; beats all above
pic-guide-tens = Both red tens
    Beat everything
alt-redten-table = The Red Ten table. Cards left by seat: { $counts }. To beat: { $top }.
alt-redten-guide = The plays, with examples: a single, a pair, a straight, a bomb, and both red tens.

## Refusals

no-redten-still-asking = Play starts once everyone has answered ready or reveal.
no-redten-asking-over = Play has started, so the time for ready and reveal is over.
no-redten-answered = You have already answered.
no-redten-no-red-ten = Only the holder of a red ten can reveal. Answer ready instead.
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
