## Play

game-pinshi = Pin Shi
pinshi-action = { $do ->
    [bet] bet { $amount }
    [show] show { $cards }
   *[other] { $do }
}
pitch-pinshi = Two to six players. Bet, take five cards, and beat the banker.
pinshi-banker = Banker
pinshi-value = { $value ->
   *[0] No Ten 沒十
    [1] Ten-1
    [2] Ten-2
    [3] Ten-3
    [4] Ten-4
    [5] Ten-5
    [6] Ten-6
    [7] Ten-7
    [8] Ten-8
    [9] Ten-9
    [10] Double Ten 雙十
}
pinshi-special = { $kind ->
   *[straight_flush] Straight flush 花順
    [face_bomb] Face bomb 花炸
    [flush] Flush 同花
    [straight] Straight 順子
    [full_house] Full house 葫蘆
    [five_faces] Five faces 五花
    [four_faces] Four faces 四花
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
you-bank = You are the banker. The cards come when every bet is in.
bet-range = Bet from **{ $least }** to **{ $most }**. The cards come when every bet is in.
bank-moves = The bank goes to the richest willing player.
will-bank = You may be given the bank again.
wont-bank = You won't be given the bank when it next moves, unless everyone declines.
jackpot = Jackpot: **{ $pool }**
jackpot-won = 🎰 { $name } wins **{ $prize }** from the jackpot: { $special }!
jackpot-prize = - **{ $special }**, { $hand }: { $share } = { $prize }
jackpot-terms = Each must also be a Double Ten. Prizes are paid win or lose. The house adds 1% of people's bets.
form-bet = Your bet
form-bet-amount = Chips
form-bet-range = From { $least } to { $most }
form-bet-examples = 50, 1,000, 2k, max
tip-bet = 💡 Press a bet. If unsure, take **Smallest**: you can win or lose up to three times your bet.
tip-show = 💡 Press **Show** and I'll split your cards, or pick three that total 10, 20 or 30 yourself.
stats-pinshi = Rounds banked { $banked } · prize chips { $prizes }

## Help

rules-pinshi = ## Pin Shi 拼十
    Two to six players. One banks; the others bet, and then everyone gets five cards.
    - **Split** them into three that total 10, 20 or 30, and two more. A counts 1; J, Q and K count 10. **Show** does it for you.
    - **Value.** The last digit of the two cards' total, with 0 the best: Double Ten (雙十). With no such three you have No Ten (沒十), the worst.
    - **Win** by having a higher value than the banker. Ties go to the highest card, K down to A, then ♠ ♥ ♣ ♦.
    - **Pay.** The loser pays the bet; twice if the winner has 7 to 9; three times for Double Ten.
    - **The bank** goes to the richest willing player, and moves when the banker has No Ten, loses to a Double Ten, runs short or leaves.
    - **Jackpot** hands win a prize on top (`/pinshi jackpot`), but against the banker they are an ordinary Double Ten.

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
select-three = Or pick three that total 10, 20 or 30…

## Pictures

pic-bet = Bet { $bet }
pic-limit = Limit { $limit }
pic-jackpot = Jackpot { $pool }
pic-prize = { $special } · prize +{ $prize }
pic-guide-split = Three make ten; two score
pic-guide-none = No three total 10, 20 or 30
alt-pinshi-guide = Four hands split into three and two: Double Ten, Ten-8, Ten-4 and No Ten.

## Refusals

no-pinshi-banker-bets = The banker does not bet.
no-pinshi-already-bet = You have already bet.
no-pinshi-not-an-amount = That is not a whole number of chips. Bet from { $least } to { $most }, or `min` or `max`.
no-pinshi-out-of-range = Your bet must be from { $least } to { $most }.
no-pinshi-still-betting = The cards come when every bet is in.
no-pinshi-already-shown = You have already shown your cards.
no-pinshi-not-three = Pick exactly three cards, not { $count }, or show without picking.
no-pinshi-wrong-total = { $cards } total { $total }, not 10, 20 or 30. Pick again, or show without picking.

## Commands

cmd-pinshi = pinshi
    .about = Pin Shi (Niu Niu)
cmd-pinshi-open = open
    .about = Open a Pin Shi table in this channel
cmd-pinshi-bet = bet
    .about = Bet against the banker
    .amount = amount
    .amount-about = Such as 50, 1,000, 2k, min or max
cmd-pinshi-show = show
    .about = Show your cards
    .cards = cards
    .cards-about = Three that total 10, 20 or 30; leave out to have them picked
cmd-pinshi-bank = bank
    .about = Say whether you are willing to bank
    .willing = willing
    .willing-about = False if you don't want to bank
cmd-pinshi-jackpot = jackpot
    .about = The jackpot and its prizes
