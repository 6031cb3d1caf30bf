## Play

game-pinshi = Pin Shi
pinshi-action = { $do ->
    [bid] bid { $amount }
    [bet] bet { $amount }
    [show] show { $cards }
   *[other] { $do }
}
pitch-pinshi = Two to six players. Bet, take five cards, and beat the banker.
pinshi-banker = Banker
pinshi-value = { $value ->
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
pinshi-value-short = { $value ->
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
   *[0] No Ten
}
pinshi-special = { $kind ->
    [face_bomb] Face bomb
    [flush] Flush
    [straight] Straight
    [full_house] Full house
    [five_faces] Five faces
    [four_faces] Four faces
   *[straight_flush] Straight flush
}
pinshi-special-hand = { $kind ->
   *[straight_flush] 23456 or 45678 in one suit
    [face_bomb] four J, Q or K and another face card
    [flush] one suit
    [straight] five in a row
    [full_house] three of a kind and a pair
    [five_faces] all J, Q or K
    [four_faces] four face cards and a 10
}
pinshi-standing-banker = banker, { $value }
pinshi-standing-won = { $value }, wins { $bet } × { $times }
pinshi-standing-lost = { $value }, loses { $bet } × { $times }
pinshi-sweep = The banker takes all
pinshi-pays-all = The banker pays all
pinshi-ties = { $ties ->
    [banker] Ties go to the banker.
    [diamonds] Ties go to the highest card: { $suits }
   *[clubs] Ties go to the highest card.
}
pinshi-tie-banker = Both had { $value }, and the banker wins ties
pinshi-duel = { $outcome ->
    [won] Your { $mine } beat the banker's { $bankers }
   *[lost] The banker's { $bankers } beat your { $mine }
}
pinshi-tie = { $outcome ->
    [won] Both had { $value }, and your { $mine } beat the banker's { $bankers }
   *[lost] Both had { $value }, and the banker's { $bankers } beat your { $mine }
}
pinshi-paid = { $why }: bet { $bet } × { $times } for the winning { $value } = { $gain }.
pinshi-sums = Bet × the winner's multiplier:
pinshi-sum-of = { $name }: { $sum }
pinshi-own-bank = { $how ->
    [all] You banked, and your { $value } beat everyone.
    [none] You banked, and your { $value } beat nobody.
   *[some] You banked. Your { $value } beat { $beaten } ({ $won }) and lost to { $others } ({ $lost }).
}
pinshi-balance = Your chips: { $chips }
pinshi-points = Your points at this table: { $points }
you-bank = You bank: **{ $most }** at stake.
bet-risk = Win or lose up to **{ $risk }**.
bet-made = You bet **{ $bet }**.
bet-fixed = The only bet allowed is { $bet }.
bet-nothing = You play for nothing this time.
bet-nothing-why = The bank can't cover a bet of yours.
bank-moves = Next banker: **{ $name }**
bank-why = { $why ->
    [no_ten] The banker had No Ten
    [double_ten] A Double Ten beat the banker
    [left] The banker has left
    [short] The banker is short of chips
   *[out] The banker is not in the next round
}
bank-again = Next banker: **{ $name }** again
bank-by-lot = Next banker: a lot breaks the tie
bank-stays = No Ten, or losing to Double Ten, would have moved the bank.
bank-to-willing = { $why }, so the richest willing player banks.
bank-to-unwilling = { $why }. Nobody here is willing, so the richest banks.
bank-by-house-rule = { $why ->
   *[turn] The bank passes to the next who can take it.
    [alone] Nobody else can take the bank.
    [double_ten] A Double Ten that beats the banker takes the bank.
    [stays] Only losing to a Double Ten moves the bank.
    [unclaimed] The winning Double Ten can't take the bank.
    [given_up] The banker can't go on, so the next who can takes the bank.
}
bank-none-able = Nobody is both willing and able, so the traditional rule decides.
bank-passed-over = { $name } seems to be away, and is passed over.
bank-claim = { $rivals ->
    [0] Still here? Press **{ $button }** to keep your turn to bank.
   *[other] Still here? Press **{ $button }** to be in the lot for the bank.
}
bank-opted-out = You don't bank. Opt in at More.
will-bank = You may be given the bank again, at any table.
will-bank-solo = You may be given the bank at this solo table. Your choice for other tables is unchanged.
wont-bank = From the next time the bank moves, you won't be given it, at any table, unless everyone declines.
jackpot = 🎰 Jackpot { $pool }
jackpot-won = 🎰 **{ $name }: { $special }!** { $share } of the { $pool } jackpot = **+{ $prize }**
jackpot-prize = - **{ $special }**, { $hand }: { $share } = { $prize }
jackpot-terms = The hand must also be a Double Ten. You get the prize even if you lose the round. After each round the bot adds 1% of people's bets to the jackpot.
form-bet = Your bet
form-bet-amount = Chips
form-bet-range = From { $least } to { $most }
form-bet-examples = 50, 1,000, 2k, max
tip-bet = 💡 Cards come after the bets.
tip-show = 💡 **Show** finds your best hand.
stats-pinshi = Rounds banked { $banked } · prize chips { $prizes }
moment-double-ten = Most Double Tens: { $name }, ×{ $count }

## Help

rules-pinshi = ## Pin Shi 拼十 (Niu Niu)
    Two to six players. One banks; the others bet, and then everyone gets five cards.
    - **Split** them into three that total 10, 20 or 30, and two more. A counts 1; J, Q and K count 10. **Show** does it for you.
    - **Value.** The last digit of the two cards' total, from Ten-1 to Ten-9, with 0 the best: Double Ten (雙十, 牛牛). With no such three you have No Ten (沒十, 沒牛), the worst.
    - **Win** by having a higher value than the banker. { $ties }
    - **Pay.** The loser pays the bet times the winner's multiplier: { $pay }.
    - **The bank** { $bank ->
       *[richest] goes to the richest willing player, and moves when the banker has No Ten, loses to a Double Ten, runs short, leaves or seems to be away.
        [turn] starts by lot, and passes to the next seat after each round. It skips anyone unwilling, short of chips or away.
        [double_ten] starts by lot, and goes to the best Double Ten that beats the banker. It passes to the next seat if the banker is unwilling, short of chips or away.
    }
    - **Jackpot** hands win a prize on top (`/pinshi jackpot`), but against the banker they are an ordinary Double Ten.
rules-pinshi-ties = { $ties ->
    [banker] The banker wins between equal values, No Ten too.
   *[other] Ties go to the highest card, K down to A, then its suit: { $suits }.
}
pinshi-pay-run = { $count ->
    [1] ×{ $times } for { $low }
    [2] ×{ $times } for { $low } and { $high }
   *[other] ×{ $times } for { $low } to { $high }
}

## Controls

button-bet = { $size ->
   *[min] Smallest
    [half] Half
    [max] Limit
}
button-bet-typed = Type…
button-show = Show
button-wont-bank = I don't want to bank
button-will-bank = I'm willing to bank
button-again = Bet { $bet } again
button-take-cards = Take cards
select-three = Or pick your own three…

## Pictures

pic-bet = Bet { $bet }
pic-limit = Limit { $limit }
pic-tie = (tie)
pic-guide-split = Three make ten; two give the value
pic-guide-none = No three total 10, 20 or 30
pic-value = { $value ->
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
   *[0] No Ten
}
alt-pinshi-guide = Four hands split into three and two: Double Ten, Ten-8, Ten-4 and No Ten.

## Refusals

no-pinshi-banker-bets = The banker does not bet.
no-pinshi-already-bet = You have already bet.
no-pinshi-not-an-amount = I need a whole number from { $least } to { $most }, or `min`, `half` or `max`.
no-pinshi-out-of-range = { $choice ->
    [none] This round allows only a bet of { $most }.
   *[some] Your bet must be from { $least } to { $most }.
}
no-pinshi-still-betting = The cards come when every bet is in.
no-pinshi-already-shown = You have already shown your cards.
no-pinshi-not-three = Pick exactly three cards, not { $count }, or show without picking.
no-pinshi-wrong-total = { $cards } total { $total }, not 10, 20 or 30. Pick again, or show without picking.

## Commands

cmd-pinshi = pinshi
    .about = Pin Shi (Niu Niu)
cmd-pinshi-open = open
    .about = Open a Pin Shi table in this channel
    .mode = mode
    .mode-about = Classic, or Grab the Bank: bid and bet on four cards
    .stake = stake
    .stake-about = Raise the table's stake; each player must accept it
    .deals = deals
    .deals-about = Make it a match of 2 to 100 deals
    .thread = thread
    .thread-about = Open it in a new thread
cmd-pinshi-solo = solo
    .about = Play Pin Shi against computers at once, privately
    .mode = mode
    .mode-about = Classic, or Grab the Bank: bid and bet on four cards
cmd-pinshi-bet = bet
    .about = Bet against the banker
    .amount = amount
    .amount-about = Such as 50, 1,000, 2k, min or max; in Grab the Bank, 1 to 5
cmd-pinshi-show = show
    .about = Show your cards
    .cards = cards
    .cards-about = Three that total 10, 20 or 30; leave out to have them picked
cmd-pinshi-bank = bank
    .about = Say whether you are willing to bank
    .willing = willing
    .willing-about = Whether the bank may come to you
cmd-pinshi-jackpot = jackpot
    .about = The jackpot and its prizes

pinshi-examples = `kqj`, `a 4 5` or `3h 7s 10d`
