## Words used everywhere

comma = {", "}
on = on
off = off
done = Done.
player = Player
forgotten = someone who has since been forgotten
seat = Seat { $number }
computer = Computer { $number }
chips = { $chips ->
    [one] 1 chip
   *[other] { $chips } chips
}
game-redten = Dandong Red Ten
game-pinshi = Pin Shi
place = { $place ->
    [1] 1st out 大貢
    [2] 2nd out
    [3] 3rd out
   *[4] last
}
title = { $rank ->
   *[1] Pauper
    [2] Drifter
    [3] Bonded Hand
    [4] Labourer
    [5] Poor Commoner
    [6] Shop Clerk
    [7] Pedlar
    [8] Stallholder
    [9] Travelling Trader
    [10] Nouveau Riche
    [11] Rich Merchant
    [12] Business Genius
    [13] Tycoon of the Age
    [14] Rich as a Nation
    [15] Richest of All
    [16] God of Wealth
}
action = { $do ->
   *[ready] ready
    [reveal] reveal
    [play] play { $cards }
    [pass] pass
    [bet] bet { $amount }
    [show] show { $cards }
}
permission = { $name ->
   *[view_channel] View Channel
    [send_messages] Send Messages
    [send_messages_in_threads] Send Messages in Threads
}
database-unavailable = I can't save anything at the moment, so nothing changed. Please try again shortly.
command-outdated = I can't run that command just now, so nothing changed. Reload Discord and try again.
bug = Something went wrong on my side. Check `/table hand` or `/chips balance` before you try again.

## The table

pitch-redten = Four players, two secret sides. Get rid of your cards first.
pitch-pinshi = Two to six players. Bet, take five cards, and beat the banker.
lobby-note = base { $base }
deal-note = deal #{ $deal } · base { $base }
deal-note-practice = deal #{ $deal } · practice
level = { $level ->
    [easy] easy
    [medium] medium
   *[hard] hard
}
presence = { $presence ->
   *[autoplay] on autoplay
    [away] away
    [left] left
}
played-for = { $presence ->
   *[autoplay] The computer is playing for you. Press **I'm back** to take over.
    [away] You missed two turns, so the computer is playing for you. Press **I'm back** to keep your seat.
    [left] You left. The computer plays your cards, and the result stands.
}
you-left = You are no longer at this table.
your-turn = **Your turn**
waiting-for = Waiting for { $names }
reminder = { $who }, it's your turn. Time runs out <t:{ $deadline }:R>.
your-hand = Your cards: { $cards }
dealt = The cards are dealt.
needs-players = Waiting for { $missing } more, or press **Deal with computers**.
short = ⚠️ { $missing } chips short: try `/chips relief` or `/chips daily`
running-score = { $deals ->
    [one] **Score after 1 deal**
   *[other] **Score after { $deals } deals**
}
practice-next = With these computers the next deal is practice: no chips move.
next-terms = Base stake { $base } · { $need } chips to be dealt in
next-commitment = Commitment for the next deal, in this seat order: `{ $commitment }`
commitment = Commitment `{ $commitment }`
seed-and-salt = Seed `{ $seed }` · salt `{ $salt }`
new-title = 🎖️ { $name } rises to **{ $title }**!
closing = The table closes when this deal ends.
closed = { $why ->
   *[asked] **This table is closed.**
    [admin] **An admin closed this table.**
    [void] **An admin closed this table and voided the deal.** Held chips are released; nobody wins or loses.
    [empty] **Everyone has left, so this table is closed.**
    [idle] **This table was idle, and has closed.**
    [lost] **This table has closed, because its channel is out of reach.**
}
dms-closed = ✉️ I can't DM { $names }. Press **My hand** to play here.
text-only = I lack the **Attach Files** permission here, so this table plays in text. An admin can grant it to bring back the pictures.
hint = 💡 Hint: **{ $action }**
tip-lobby = 💡 Press **Deal** once everyone has joined, or **Deal with computers** to start now.
tip-wait = 💡 Nothing to do yet. This panel changes when it's your turn.

## Red Ten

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

## Pin Shi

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

## Chips

balance = **{ $name }** · { $chips } chips · { $title }
balance-held = { $held } of them are held until a deal ends.
title-next = { $missing } more to { $title }
title-top = The highest title of all
your-new-title = 🎖️ You rise to **{ $title }**!
claimed-daily = Your daily gift: **{ $amount }** chips. You now have { $balance }.
claimed-relief = Relief (救濟金): **{ $amount }** chips. You now have { $balance }.
offer-relief = You can claim { $amount } in relief, with `/chips relief`.
offer-daily = You can claim a daily gift of { $amount }, with `/chips daily`.
offer-none = You have nothing to claim at the moment. An admin can lower the stake.
top-all = **The richest in this server**
top-week = **Won this week**, since Monday 00:00 UTC
top-empty = Nobody yet.
top-own = Your place: { $line }
ranks = **Titles**, and the balance that earns each
ranks-you = {" "}◀ **you**
history = **Your chips**, newest first
history-empty = Nothing yet.
cause = { $cause ->
   *[start] starting chips
    [daily] daily gift
    [relief] relief
    [admin] changed by { $admin }
    [deal] { $deal }
    [prize] jackpot prize, { $deal }
}
stats-game = ### { $game }
    Deals { $deals } · wins { $wins } · net chips { $net }
stats-redten = First out (大貢) { $first_out } · lone wins { $lone_win } · reveals { $reveal }
stats-pinshi = Rounds banked { $banked } · prize chips { $prizes }
stats-practice = Practice deals { $deals }

## Finished deals

deals = **Finished deals**, newest first
deals-empty = None yet.
deal-name = #{ $deal } { $game }
deal-outcome = { $kind ->
   *[won] { $name } +{ $gain }
    [even] a draw
    [practice] practice
    [void] voided
}
voided = An admin voided this deal, and no chips moved.
move-of = move { $move } of { $moves }
as-dealt = The cards as they were dealt.
move-made = Move { $move }, { $name }: **{ $action }**
second-opinion = ◆ The strongest computer would choose: **{ $action }**
marked = ◆ It would choose otherwise at moves { $moves }.
shuffle-checks = ✅ **The shuffle checks.** I rebuilt the deck from the seed and salt. It gives these hands, and the seed matches the commitment, which you can compare with the one shown before the deal. This does not show that whoever runs the bot never looked at the cards or discarded a start. The record is attached, to check for yourself.
shuffle-fails = ❌ **The record of deal #{ $deal } fails the check.** Its seed, salt, cards or moves are not the ones that were played. It is attached as it is stored; please tell whoever runs the bot.

## Admins

whole-server = this server
stake = { $game } in { $where }: base stake **{ $amount }**, so a player needs **{ $need }** chips to sit.
stake-locks-out = ⚠️ Newcomers start with { $starting } chips, so they would be locked out.
from-next-deal = This takes effect from the next deal.
more-channels = …and { $count } more channels.
settings = Starting chips: **{ $starting_chips }**
    Daily gift: **{ $daily_gift }**
    Relief claims a day: **{ $relief }**
    Seconds for a turn: **{ $turn_seconds }**
    Language of tables: **{ $language }**
    Computers: **{ $computers }**
adjusted = { $name }: **{ $amount }** chips, and now has { $balance }.
admin-in-deal = You are in this deal, so you cannot void it. The table closes when it ends.

## Preferences and privacy

prefs = Language: **{ $language }**
    Hands by DM: **{ $dms }**
    Four-colour deck: **{ $four_colour }**
prefs-dms-refused = Discord refused my last DM to you. Allow DMs from the server's members, then turn them on here.
exported = Your preferences, balances, ledger and finished deals, from every server.
forget-warning = **This cannot be undone.** In every server, your chips go back to the house, your preferences and record are deleted, and your past deals become anonymous.
    For { $days } days I keep a one-way code with your last balance and claims, so that coming back gives no fresh starting chips.
forgot = You are forgotten.

## Help

help = ## Paizhuo 牌桌
    Two Chinese card games, for play chips. Open a table here; friends press **Join**, or computers fill the seats. Everything after that is buttons.
    - `/redten open`, `/pinshi open`: open a table
    - `/table hand`: your cards, privately. They also come by DM
    - `/rules`: learn a game in a minute
    - `/chips daily`, `/chips relief`: free chips
    - `/chips balance`, `/chips top`, `/stats`: titles and standings
    - `/deal list`: replay a deal, and check its shuffle
    - `/prefs`: language, DMs and a four-colour deck
    - `/privacy`: export or delete your data
    -# Chips have no value. They cannot be bought, cashed out or given away.
rules-redten = ## Dandong Red Ten 丹東紅10
    Four players, 13 cards each. Whoever has **10♥** or **10♦** is on the red side, in secret; the rest are black. The aim is for your side to run out of cards first.
    - **Play.** The leader plays a single, a pair, a straight or a bomb. In turn, play a higher one of the same kind and length, or pass. A bomb beats any of the other three.
    - **Lead.** When all the others pass, the last to play leads. If they are out, the lead goes to the next player, or to their partner once both tens are public (接風).
    - **Score.** Out first and second wins 2 stakes each; first and third wins 1; first and last is a draw. With both tens you are alone: first out wins 9, last loses 9.
    - **Reveal.** Before play you may show your red ten. If both are shown, red wins double but loses four times.
    - The holder of 3♥ leads the first deal; after that, whoever went out first (大貢).
    -# To type a play: `/redten play` with `345`, `3-7`, `kk` or `r10`.
rules-pinshi = ## Pin Shi 拼十
    Two to six players. One banks; the others bet, and then everyone gets five cards.
    - **Split** them into three that total 10, 20 or 30, and two more. A counts 1; J, Q and K count 10. **Show** does it for you.
    - **Value.** The last digit of the two cards' total, with 0 the best: Double Ten (雙十). With no such three you have No Ten (沒十), the worst.
    - **Win** by having a higher value than the banker. Ties go to the highest card, K down to A, then ♠ ♥ ♣ ♦.
    - **Pay.** The loser pays the bet; twice if the winner has 7 to 9; three times for Double Ten.
    - **The bank** goes to the richest willing player, and moves when the banker has No Ten, loses to a Double Ten, runs short or leaves.
    - **Jackpot** hands win a prize on top (`/pinshi jackpot`), but against the banker they are an ordinary Double Ten.

demo-members = East South West North
demo-welcome = ## Paizhuo demo
    This is the real bot, on a stand-in for Discord. Open a table, then press **Deal with computers**. To play several seats, change **Viewing as**. Type `/` for commands.

## Controls

button-open = Open { $game }
button-join = Join
button-leave = Leave
button-start = Deal
button-next = Next deal
button-fill = Deal with computers
button-computer = Add computer
button-dismiss = Remove computers
button-close = Close table
button-repost = Show the table
button-hand = My hand
button-rules = Rules
button-rules-of = Rules: { $game }
button-replay = Replay
button-autoplay = Autoplay
button-back = I'm back
button-ready = Ready
button-reveal = Reveal
button-pass = Pass
button-ahead = Pass this trick
button-ahead-off = Stop passing
button-hint = Hint
button-bet = { $size ->
   *[min] Smallest
    [half] Half
    [max] Limit
}
button-bet-typed = Type…
button-show = Show
button-wont-bank = I don't want to bank
button-will-bank = I'm willing to bank
button-claim = { $cause ->
   *[daily] Daily gift
    [relief] Relief
} +{ $amount }
button-previous = Back
button-forward = Next
button-step = { $to ->
   *[first] First
    [back] Back
    [next] Next
    [last] Last
    [mark] Next ◆
}
button-dms-on = Turn DMs on
button-dms-off = Turn DMs off
button-four-colours = Four colours
button-two-colours = Two colours
button-forget = Forget me
select-level = Add a computer of a chosen level…
select-play = Choose a play…
select-kind = More plays, by kind…
select-cards = Or pick any cards…
select-three = Or pick three that total 10, 20 or 30…
select-deal = View a deal…
select-language = Language…

## Pictures

pic-free-seat = Free seat
pic-to-beat = To beat
pic-asking = Will anyone reveal a red ten?
pic-leads = { $name } leads
pic-thinking = Thinking
pic-turn = To play
pic-passed = Passed
pic-revealed = Revealed
pic-bet = Bet { $bet }
pic-limit = Limit { $limit }
pic-jackpot = Jackpot { $pool }
pic-prize = { $special } · prize +{ $prize }
pic-high = High { $chips }
pic-low = Low { $chips }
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
pic-guide-split = Three make ten; two score
pic-guide-none = No three total 10, 20 or 30
alt-lobby = Seated: { $names }. Free seats: { $free }.
alt-redten-table = The Red Ten table. Cards left by seat: { $counts }. To beat: { $top }.
alt-redten-guide = The plays, with examples: a single, a pair, a straight, a bomb, and both red tens.
alt-pinshi-guide = Four hands split into three and two: Double Ten, Ten-8, Ten-4 and No Ten.
alt-chart = The balance from { $first } to { $last }, between { $low } and { $high } chips.

## Refusals

no-deal-over = That deal is over.
no-other-game = Your table plays the other game.
no-unreadable = I can't read “{ $piece }” as cards. Try `345`, `3-7`, `kk` or `10h`.
no-cards = Name at least one card, such as `3`, `kk` or `3-7`.
no-not-held = You don't hold “{ $piece }”.
no-repeated = You don't hold another “{ $piece }”.
no-redten-still-asking = Play starts once everyone has answered ready or reveal.
no-redten-asking-over = Play has started, so the time for ready and reveal is over.
no-redten-answered = You have already answered.
no-redten-no-red-ten = Only the holder of a red ten can reveal. Answer ready instead.
no-redten-not-your-turn = It's not your turn.
no-redten-must-lead = The leader may not pass. Make any play.
no-redten-not-a-play = { $cards } is not a play. Play a single, a pair, three or four of a kind, or three or more in a row from 3 to A.
no-redten-too-weak = { $play } does not beat { $last }.
no-redten-wrong-kind = { $play } does not beat { $last }. It takes a higher play of the same kind and length, or a stronger bomb.
no-pinshi-banker-bets = The banker does not bet.
no-pinshi-already-bet = You have already bet.
no-pinshi-not-an-amount = That is not a whole number of chips. Bet from { $least } to { $most }, or `min` or `max`.
no-pinshi-out-of-range = Your bet must be from { $least } to { $most }.
no-pinshi-still-betting = The cards come when every bet is in.
no-pinshi-already-shown = You have already shown your cards.
no-pinshi-not-three = Pick exactly three cards, not { $count }, or show without picking.
no-pinshi-wrong-total = { $cards } total { $total }, not 10, 20 or 30. Pick again, or show without picking.
no-table-gone = That table has closed. Open a new one with `/redten open` or `/pinshi open`.
no-table-here = There is no table in this channel yet.
no-channel-taken = This channel already has a table. Join it, or open yours in another channel or thread.
no-not-seated = You are not seated at this table. Join one from its channel.
no-seated-here = You are already seated at this table.
no-seated-elsewhere = You are seated at another table. Play there, or leave it first.
no-table-full = All { $seats } seats are taken.
no-too-poor = You need { $need } chips to be dealt in, and have { $chips } free: **{ $missing }** are missing.
no-others-poor = { $name } is { $missing } chips short. They can claim relief or the daily gift, or give up the seat.
no-too-few = The deal needs { $missing } more at the table. Wait for friends to join, or deal with computers.
no-dealing = A deal is under way. Try again when it ends.
no-not-dealing = No deal is under way. Start one with **Deal** or `/table start`.
no-computers = An admin has turned computer players off in this server.
no-stale = The table has moved on, so that press changed nothing.
no-hint = Hints are for your own turn.
no-server-only = That works in a server's channel, not in a DM.
no-not-admin = That needs the **Manage Server** permission.
no-permissions = I can't host a table here without these permissions: **{ $permissions }**. An admin can grant them in the channel's settings.
no-files = I lack the **Attach Files** permission here. Use this command in a DM with me.
no-such-deal = This server has no finished deal with that number. `/deal list` shows them.
no-not-a-person = Bots have no chips.
no-needs-amount = Giving and taking need an `amount`.
no-out-of-bounds = { $amount } is out of bounds: it must be from { $least } to { $most }. Nothing changed.
no-daily-off = An admin has turned the daily gift off in this server.
no-daily-claimed = You have had today's gift. The next one comes <t:{ $when }:R>.
no-relief-off = An admin has turned relief off in this server.
no-relief-not-poor = Relief is for balances under { $line }, and you have { $balance }.
no-relief-spent = You have had relief as often as a day allows ({ $claims }). It comes again <t:{ $when }:R>.
no-chips-held = Not while chips are held for a deal. Try again when it ends.
no-takes-too-much = Only { $free } chips can be taken; { $held } are held for a deal.
no-gives-too-much = That would take the balance over { $most }.
no-forget-seated = You can't be forgotten while seated or dealt in. Leave the table, and let any deal end.

## Commands

choice-easy = Easy (practice)
choice-medium = Medium (practice)
choice-hard = Hard
choice-all = All time
choice-week = This week
choice-give = Give
choice-take = Take
choice-reset = Reset
choice-allowed = Allowed
choice-practice = Practice only
choice-forbidden = Forbidden
choice-en = English
choice-zh-TW = 繁體中文
choice-zh-CN = 简体中文
choice-opener = The opener's
choice-auto = Same as Discord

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
cmd-table = table
    .about = The table in this channel
cmd-table-join = join
    .about = Sit down
cmd-table-leave = leave
    .about = Stand up; in mid-deal the computer plays on, and the result stands
cmd-table-computer = computer
    .about = Add a computer player
    .level = level
    .level-about = For Red Ten; hard unless you choose
cmd-table-start = start
    .about = Deal
cmd-table-hand = hand
    .about = Your cards and controls, privately
cmd-table-repost = repost
    .about = Bring the table message to the bottom
cmd-table-autoplay = autoplay
    .about = Let the computer play this deal for you, or take over again
cmd-table-close = close
    .about = Close the table, after any live deal
cmd-chips = chips
    .about = Chips and titles
cmd-chips-balance = balance
    .about = A balance and its title
    .member = member
    .member-about = Whose; yours unless you choose
cmd-chips-daily = daily
    .about = Claim the daily gift
cmd-chips-relief = relief
    .about = Claim relief when you are nearly broke
cmd-chips-top = top
    .about = The leaderboard
    .period = period
    .period-about = All time, or this week's winnings
cmd-chips-ranks = ranks
    .about = The sixteen titles
cmd-chips-history = history
    .about = Where your chips came from and went
cmd-deal = deal
    .about = Finished deals
cmd-deal-list = list
    .about = This server's finished deals
cmd-deal-view = view
    .about = Replay a deal and check its shuffle
    .id = id
    .id-about = The deal's number
cmd-stats = stats
    .about = A player's record
    .member = member
    .member-about = Whose; yours unless you choose
cmd-admin = admin
    .about = Settings for this server
cmd-admin-stake = stake
    .about = Set a game's base stake
    .game = game
    .game-about = Which game
    .amount = amount
    .amount-about = From 1 to 10,000,000,000
    .channel = channel
    .channel-about = Only this channel; the whole server unless you choose
cmd-admin-set = set
    .about = Change this server's settings
    .starting_chips = starting_chips
    .starting_chips-about = For a new player: 0 to 1,000,000,000,000
    .daily_gift = daily_gift
    .daily_gift-about = 0 (off) to 1,000,000,000,000
    .relief = relief
    .relief-about = Claims a day: 0 (off) to 10
    .turn_seconds = turn_seconds
    .turn_seconds-about = Time for a turn: 10 to 600
    .language = language
    .language-about = The language of public messages
    .computers = computers
    .computers-about = Whether computers may sit, and for chips
cmd-admin-settings = settings
    .about = Show this server's settings
cmd-admin-chips = chips
    .about = Give, take or reset a member's chips
    .action = action
    .action-about = Reset goes back to the starting chips
    .member = member
    .member-about = Whose chips
    .amount = amount
    .amount-about = To give or take: 1 to 1,000,000,000,000
cmd-admin-close = close
    .about = Close a table now, voiding its deal and releasing held chips
    .channel = channel
    .channel-about = The table's channel; this one unless you choose
cmd-help = help
    .about = How to get started
cmd-rules = rules
    .about = A game's rules, in a minute
    .game = game
    .game-about = Which game
cmd-prefs = prefs
    .about = Your language, DMs and deck
    .language = language
    .language-about = The language of your private messages
    .dms = dms
    .dms-about = Whether your hand comes by DM
    .four_colour = four_colour
    .four_colour-about = A colour for each suit
cmd-privacy = privacy
    .about = Your data
cmd-privacy-export = export
    .about = Get a copy of your data
cmd-privacy-forget = forget
    .about = Delete your data and chips in every server
