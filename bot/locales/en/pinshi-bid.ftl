## Grab the Bank

game-pinshi-bid = Grab the Bank
pitch-pinshi-bid = Niu Niu with decisions: see four cards, bid for the bank, bet, and turn the fifth.
bid-secret = Bids are secret until all are in.
bid-ask = **Bid.** Risks are if you bank:
bid-ask-bet = **Bet against the banker:**
bid-won = **{ $name }** banks, with a bid of { $bid }.
bid-drawn = { $bid ->
    [0] 🎲 Nobody bid. Of { $count }, **{ $name }** drew the bank.
   *[other] 🎲 { $count } players bid { $bid }, and **{ $name }** drew the bank.
}
bid-sure = You already have a **{ $value }**!
bid-three = { $cards } make ten. Likeliest: **{ $value }** ({ $chance }%).
bid-no-three = No three make ten yet. { $chance }% of fifth cards would do it.
bid-fifth = Your fifth card is { $card }: **{ $value }**.
bid-wager = { $wager } is base { $base } × bank { $bank } × your { $bet }.
bid-cut = Nobody wins or loses more than their stack.
bid-cut-own = Your stack, or the banker's, cuts that to { $gain }.
bid-cut-theirs = { $name }: a stack cuts it to { $gain }
bid-willing = Noted for classic rounds. Here the bids decide who banks.
tip-bid = 💡 The highest bid banks, and multiplies every bet. Bid on good cards.
tip-bid-bet = 💡 You play the banker alone. Bet more on good cards.
hint-bid = 💡 **Bid { $amount }.** These beat an unknown hand { $wins }% of the time, and average { $edge } for each 100 bet.
hint-bid-bet = 💡 **Bet { $amount }.** These beat a banker who bid { $bid } about { $wins }% of the time, and average { $edge } for each 100 bet.
moment-five-small = Five Small: { $name }, ×{ $count }
moment-four-alike = Bombs: { $name }, ×{ $count }
moment-five-faces = Five Faces: { $name }, ×{ $count }

## Help

rules-pinshi-bid = ## Grab the Bank 明牌搶莊
    Niu Niu with decisions in it: `/pinshi open` or `/pinshi solo`, with this mode. Everyone sees four of their five cards.
    - **Bid** 0 to 4, in secret. The highest banks, and a draw settles ties. The bid is the bank's multiple; 0 counts as 1.
    - **Bet** 1 to 5, unless you bank.
    - **Turn** the fifth card. Three cards must total 10, 20 or 30, and the last digit of the other two is your value, as in classic Pin Shi. The three hands in the picture rank higher still.
    - **Pay.** Between each player and the banker: base stake × the bank's multiple × the bet × the winner's multiplier. That is 2 for Ten-7 and Ten-8, 3 for Ten-9, 4 for Double Ten, and otherwise 1.
    - **Your stack** is your chips, up to 200 base stakes; you need 20. Nobody wins or loses more than theirs.

## Controls

button-bid = { $amount } · risk { $risk }
button-turn = Turn

## Pictures

pic-bid = { $bid ->
    [0] No bid
   *[other] Bid { $bid }
}
pic-bid-in = Has bid
pic-bid-stack = Stack { $stack }
pic-bid-bank = Bank ×{ $times }
pic-bid-bet = Bet ×{ $bet }
pic-bid-won-draw = { $bid } · won the draw
pic-bid-lost-draw = { $bid } · lost the draw
pic-bid-guide = Above Double Ten
pic-bid-hand = { $value ->
    [11] All J, Q or K
    [12] Four of a kind
   *[13] All below 5; total 10 or less
}
alt-bid-guide = Five Small ×8: all below 5, with a total of 10 or less. Bomb ×6: four of a kind. Five Faces ×5: all J, Q or K.

## Refusals

no-bid-already = You have already bid.
no-bid-still-bidding = First everyone bids for the bank: `/pinshi bid`.
no-bid-out-of-range = A bid is a whole number from { $least } to { $most }.
no-bid-bet-out-of-range = In this mode a bet is a multiple, from { $least } to { $most }, and not chips.
no-bid-still-betting = The fifth card comes when every bet is in.
no-bid-hint = You have no bid or bet to make just now.
no-pinshi-no-bids = This table plays classic Pin Shi, which has no bidding. Its host can change the mode.
no-pinshi-hint = Classic bets are blind, so none is better than another. Hints are for Grab the Bank.

## Commands

choice-classic = Classic
choice-bid = Grab the Bank
cmd-pinshi-bid = bid
    .about = Grab the Bank: bid to be the banker
    .amount = amount
    .amount-about = From 0 to 4
cmd-pinshi-hint = hint
    .about = Grab the Bank: the computer's choice, and the odds
