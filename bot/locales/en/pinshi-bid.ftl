## Grab the Bank

game-pinshi-bid = Grab the Bank
pitch-pinshi-bid = Niu Niu with decisions: see four cards, bid for the bank, bet, and turn the fifth.
bid-value = { $value ->
    [1] Ten-1
    [2] Ten-2
    [3] Ten-3
    [4] Ten-4
    [5] Ten-5
    [6] Ten-6
    [7] Ten-7
    [8] Ten-8
    [9] Ten-9
    [10] Double Ten
    [11] Five Faces
    [12] Bomb
    [13] Five Small
   *[0] No Ten
}
bid-secret = Bids are secret until everyone has bid.
bid-ask = **Bid.**
bid-ask-bet = **Bet.**
bid-made = { $bid ->
    [0] You did not bid.
   *[other] You bid ×{ $bid }.
}
bid-bet-made = You bet ×{ $bet }. The bank is ×{ $bank }.
bid-risk = { $do ->
    [bid] If you bank, you risk { $most }.
   *[bet] Any bet risks { $most }.
}
bid-risks = { $do ->
    [bid] If you bank, you risk { $risks }.
   *[bet] You risk { $risks }.
}
bid-risk-of = { $most } at ×{ $times }
bid-risk-from = { $most } from ×{ $times } up
bid-won = **{ $name }** banks, with a bid of ×{ $bid }.
bid-drawn = { $bid ->
    [0] 🎲 Nobody bid, so **{ $name }** banks by lot.
   *[other] 🎲 { $count } players bid ×{ $bid }, and **{ $name }** banks by lot.
}
bid-sure = You already have a **{ $value }**!
bid-three = Likeliest: **{ $value }** ({ $chance }%)
bid-no-three = Chance of making ten: **{ $chance }%**
bid-fifth = Fifth card { $card }: **{ $value }**
bid-duel = { $why }.
bid-product = Base { $base } × bank { $bank } × bet { $bet } × { $times } for { $value } = { $owed }
bid-sums = Base × bank × bet × winning hand:
bid-cut-own = Your stack was { $stack }, so it is cut to { $stack }.
bid-cut-theirs = Cut to their own stacks: { $stacks }.
bid-cut-to = own stack { $stack }
bid-had = { $who ->
    [you] You
   *[banker] The banker
} { $other ->
    [took] had a stack of { $stack } and took { $offset } from the losers
    [paid] had a stack of { $stack } and paid { $offset } to the winners
   *[none] had a stack of { $stack }
}
bid-scaled-wins = { $had }, so the { $owed } owed is scaled down: { $how }.
bid-scaled-losses = { $had }, and can win no more than that, so the { $owed } due is scaled down: { $how }.
bid-scaled-each = each share × { $covered } / { $owed }, rounded down, makes { $paid }
bid-willing = That is for classic Pin Shi. In Grab the Bank the bids decide, and anyone may draw the bank.
tip-bid = 💡 The highest bid banks.
tip-bid-bet = 💡 Bet more on good cards.
hint-bid = 💡 { $amount ->
    [0] **No bid.**
   *[other] **Bid ×{ $amount }.**
} You beat { $wins }% of hands and average { $edge } per 100 bet.
hint-bid-bet = 💡 **Bet ×{ $amount }.** Your cards beat a banker who { $bid ->
    [0] did not bid
   *[other] bid ×{ $bid }
} about { $wins }% of the time. On average, 100 staked on them makes { $edge }.
moment-five-small = Five Small: { $name }, ×{ $count }
moment-four-alike = Bombs: { $name }, ×{ $count }
moment-five-faces = Five Faces: { $name }, ×{ $count }
moment-niu-niu = Most Double Tens: { $name }, ×{ $count }

## Help

rules-pinshi-bid = ## Grab the Bank 明牌搶莊
    Niu Niu with decisions in it: `/pinshi open` or `/pinshi solo`, with this mode. Everyone sees four of their five cards.
    - **Bid** ×1 to ×4 in secret, or don't bid. The highest bidder banks, by lot if there is a tie. That bid is the bank's multiple, or ×1 if nobody bid.
    - **Bet** ×1 to ×5, unless you bank.
    - **Turn** the fifth card. Three cards must total 10, 20 or 30, and the last digit of the other two is your value, as in classic Pin Shi. The three hands in the picture rank higher still. { $ties } Between two Bombs, the higher four wins.
    - **Pay.** Between each player and the banker: base stake × the bank's multiple × the bet × the winner's multiplier. That is { $pay }.
    - **Your stack** is your chips, up to 200 base stakes. You need 20 base stakes to play. Nobody wins or loses more than their stack in a round.

## Controls

button-bid = { $bid ->
    [0] No bid
   *[other] ×{ $bid }
}
button-bid-bet = ×{ $bet }
button-turn = Turn
button-pick = Turn and pick three

## Pictures

pic-bid = { $bid ->
    [0] No bid
   *[other] Bid ×{ $bid }
}
pic-bid-in = Has chosen
pic-bid-stack = Stack { $stack }
pic-bid-bank = Bank ×{ $times }
pic-bid-bet = Bet ×{ $bet }
pic-bid-won-draw = { $bid } · won draw
pic-bid-lost-draw = { $bid } · lost draw
pic-cut = cut to
pic-cut-own = { $name }: { $owed } is cut to their stack of { $stack }
pic-cut-bank = { $other ->
    [took] The banker's stack was { $stack }, plus { $offset } taken in,
    [paid] The banker's stack was { $stack }, plus { $offset } paid out,
   *[none] The banker's stack was { $stack },
}
pic-cut-each = { $whose ->
    [wins] so each win is × { $covered } / { $owed } owed
   *[losses] so each loss is × { $covered } / { $owed } due
}
pic-bid-guide = Above Double Ten
pic-bid-hand = { $value ->
    [11] All J, Q or K
    [12] Four of a kind
   *[13] All below 5; total 10 or less
}
alt-bid-guide = Five Small ×{ $small }: all below 5, with a total of 10 or less. Bomb ×{ $bomb }: four of a kind. Five Faces ×{ $faces }: all J, Q or K.

## Refusals

no-bid-already = You have already bid.
no-bid-still-bidding = First everyone bids for the bank: `/pinshi bid`.
no-bid-out-of-range = A bid is a whole number from { $least } to { $most }.
no-bid-bet-out-of-range = In this mode a bet is a multiple, from { $least } to { $most }, and not chips.
no-bid-still-betting = The fifth card comes when every bet is in.
no-bid-hint = You have no bid or bet to make just now.
no-pinshi-no-bids = This table plays classic Pin Shi, which has no bidding. Its host can change the mode.
no-pinshi-hint = In classic Pin Shi you bet before you see any cards, so no bet is better than another. Hints are for Grab the Bank.

## Commands

choice-classic = Classic
choice-bid = Grab the Bank
cmd-pinshi-bid = bid
    .about = Grab the Bank: bid to be the banker
    .amount = amount
    .amount-about = From 0 to 4
cmd-pinshi-hint = hint
    .about = Grab the Bank: the computer's choice, and the odds
