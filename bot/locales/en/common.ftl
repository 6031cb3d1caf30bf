## Words used everywhere

comma = {", "}
on = on
off = off
done = Done.
player = Player
players = { $count } players
you = You
forgotten = someone who has since been forgotten
seat = Seat { $number }
computer = Computer { $number }
chips = { $chips ->
    [one] 1 chip
   *[other] { $chips } chips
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
permission = { $name ->
   *[view_channel] View Channel
    [send_messages] Send Messages
    [send_messages_in_threads] Send Messages in Threads
    [connect] Connect
    [create_public_threads] Create Public Threads
}
database-unavailable = I can't save anything at the moment, so nothing changed. Please try again shortly.
table-unreachable = I can't reach that table just now, so nothing changed. Its clock is stopped. Please try again in a minute.
seated-in-other-server = You have a place at a table in another server. Leave it first, with `/table leave` there or in a DM to me.
command-outdated = I can't run that command just now, so nothing changed. Reload Discord and try again.
form-failed = The form could not be opened in time. Please press again.
bug = Something went wrong on my side. Check `/table hand` or `/chips balance` before you try again.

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
top-week = **Won this week**, since Monday ({ $zone })
top-empty = Nobody yet.
top-own = Your place: { $line }
ranks = **Titles**, and the balance that earns each
ranks-you = {" "}◀ **you**
history = **Your chips**, newest first
history-of = **Chips of** { $member }, newest first
history-empty = Nothing yet.
goals = ### Today's goals
    Each pays **{ $reward }** chips, by itself.
goal = { $goal ->
    [win] Win { $count } deals
    [daily] Finish the day's deals
   *[play] Play { $count } deals
}
goals-terms = Either game counts, for chips and played by you: not practice or autoplay. The reward grows with your lowest title of the past 24 hours, { $title }. New goals come <t:{ $when }:R>.
goals-met = 🎯 Goal met: { $goals }. **+{ $reward }**
goals-paid = 🎯 Goals met: { $paid }
shared-by = Shared by { $name }
cause = { $cause ->
   *[start] starting chips
    [daily] daily gift
    [relief] relief
    [admin] changed by { $admin }
    [deal] { $deal }
    [prize] jackpot prize, { $deal }
    [goal] goal reward { $deal }
    [reset] reset by { $admin }
    [even] { $deal }, a draw
    [void] { $deal }, voided
}
stats-practice = Practice deals { $deals }
stats-none = No deals yet
stats-sums = Deals { $deals } · wins { $wins } · net chips { $net }

## Finished deals

deals = **Finished deals**, newest first
deals-mine = **Your finished deals**, newest first
deals-of = **Finished deals of** { $member }, newest first
deals-empty = None yet.
deal-name = #{ $deal } { $game }
deal-outcome = { $kind ->
   *[even] a draw
    [points] tournament
    [practice] practice
    [void] voided
}
deal-of-day = the day's deal, { $name }
deal-won = { $prize ->
    [0] { $name } { $won }
   *[other] { $name } { $won } with a jackpot prize
}
voided = **This deal was voided**, and no chips moved.
move-of = move { $move } of { $moves }
move-made = Move { $move }, { $name }: **{ $action }**
second-opinion = ◆ The computer would choose: **{ $action }**
marked = ◆ Moves where the strongest computer would differ: { $count }
shuffle-fails = ❌ **The record of deal #{ $deal } fails the check.** Its shuffle, cards or moves are not the ones that were played. It is attached as it is stored; please tell whoever runs the bot.

## Admins

whole-server = this server
stake = { $game } in { $where }: base stake **{ $amount }**, so a player needs **{ $need }** chips to sit. A table may raise it to **{ $highest }**.
stake-locks-out = ⚠️ Newcomers start with { $starting } chips, so they would be locked out.
stake-follows = That is the stake of { $above }, so { $channel } now follows it, also when it changes.
from-next-deal = This takes effect from the next deal.
more-channels = …and { $count } more channels.
settings = Starting chips: **{ $starting_chips }**
    Daily gift: **{ $daily_gift }**
    Relief claims a day: **{ $relief }**
    Seconds for a turn: **{ $turn_seconds }**
    Language of tables: **{ $language }**
    Computers: **{ $computers }**
    Daily goals: **{ $goals }**
    Titles as roles: **{ $title_roles }**
    Role to call: **{ $call_role }**
    The club's channel: **{ $club_channel }**
    Time zone: **{ $zone }**, where it is now { $time }
zone-turns = The day next turns <t:{ $turn }:f>.
zone-changing = Today still ends <t:{ $turn }:f>. The next day runs to <t:{ $bridged }:f>, a midnight of the new zone, so that nothing comes early.
roles-hitch = ⚠️ Titles cannot be kept as roles: { $hitch ->
    [order] in **Server Settings → Roles**, my role must be above the titles' roles, and have **Manage Roles**.
    [cap] this server has all the 250 roles that Discord allows. Delete a few.
    [two_factor] this server requires two-factor sign-in of moderators, so whoever owns this bot must turn it on for their Discord account.
    [limit] Discord limits how often roles are made or changed. I will go on <t:{ $when }:R>.
    [refused] Discord refused one of the roles. I will try it again <t:{ $when }:R>.
   *[permission] I lack the **Manage Roles** permission. Grant it to my role.
} Games are not affected.
reason-title = A player's title in Paizhuo
reason-titles-off = This title role is no longer needed
adjusted = { $name }: **{ $amount }** chips, and now has { $balance }.
was-reset = { $name } is reset to **{ $balance }** chips ({ $amount }).
admin-in-deal = You are in this deal, so you cannot void it. The table closes when it ends.

## Preferences and privacy

prefs = Language: **{ $language }**
    Hands by DM: **{ $dms }**
    Four-colour deck: **{ $four_colour }**
    Pass for me when I can't beat a play: **{ $auto_pass }**
    Tips for newcomers: **{ $tips }**
    Reminder before a streak ends: **{ $reminders }**
    Card counter on my Red Ten panel: **{ $counter }**
prefs-dms-refused = Discord refused my last DM to you. Allow DMs from the server's members, as I will try again now.
exported = All that I store about you, from every server. A live deal waits until it ends, and today's daily deals until you finish them.
exported-in-parts = It comes in numbered parts. Open the first with 7-Zip, or join them in order.
forget-warning = **This cannot be undone.** In every server, your chips go back to the house, your preferences and record are deleted, and your past deals become anonymous.

    For { $days } days I keep a one-way code with your last balance and what you have had that day (gift, relief, goals, winnings from computers, the day's deals), so that coming back gives none of them again.

    A ban or a removal from a table stays, under that code, until it ends. Your scores in a match or tournament stay without your name, and you cannot enter it again.
forgot = You are forgotten.

## Help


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
button-play-here = Play here
button-rules = Rules
button-rules-of = Rules: { $game }
button-autoplay = Autoplay
button-back = I'm back
button-claim = { $cause ->
    [relief] Relief +{ $amount }
   *[daily] Daily gift +{ $amount }
}
button-previous = Back
button-forward = Next
button-step = { $to ->
    [replay] Replay
    [back] Back
    [next] Next
    [last] Result
    [mark] Next ◆
   *[first] First
}
button-dms-on = Turn DMs on
button-dms-off = Turn DMs off
button-four-colours = Four colours
button-two-colours = Two colours
button-forget = Forget me
button-more = More
button-details = Details
button-last-deal = Last deal
button-return = Back
button-seal = Shuffle
button-auto-pass-on = Pass for me
button-auto-pass-off = Always ask me
button-tips-on = Turn tips on
button-tips-off = Turn tips off
button-proof = Proof
button-everyones = Everyone's
button-mine = Only mine
button-share-title = Share the title
button-share = Share
button-join-at = Join at { $stake }
button-accept = Play at { $stake }
button-decline = No thanks
button-stay = Stay
button-give-up = Leave and go on
button-keep-open = Keep the table open
button-accept-mode = { $stake ->
    [0] Play { $game }
   *[other] Play { $game } at { $stake }
}
button-accept-rules = { $stake ->
    [0] Accept rules
   *[other] Accept rules at { $stake }
}
button-thread = New table in a thread
button-rematch = Rematch
button-sit-out = Sit out
button-score = Score
button-host = Host
button-stake = Stake…
button-rotation-on = Turn rotation on
button-rotation-off = Turn rotation off
select-level = Add a computer…
select-deal = View a deal…
select-language = Language…
select-remove = Remove a person…
select-mode = Change the game…
select-rule = Change a house rule…
select-match = Match…
select-other = Something else…
option-match = { $deals ->
    [0] End the match
   *[other] Start a match of { $deals } deals
}

## Pictures

pic-free-seat = Free seat
pic-thinking = Thinking
pic-high = High { $chips }
pic-low = Low { $chips }
pic-total = total { $total }
pic-new-title = New title
pic-jackpot = Jackpot
alt-chart = The balance from { $first } to { $last }, between { $low } and { $high } chips.
alt-free-seats = Free seats: { $free }
