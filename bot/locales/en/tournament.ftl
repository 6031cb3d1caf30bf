## A table with reserved seats

button-here = I'm here
seat-taken = Here
seat-kept = Not here yet
for-points = for points
deal-note-points = { $deal } · points
own-points = Tournament points, not chips.
table-call = { $who }, your table is ready in { $where }. Press **I'm here**.
first-deal-at = ⏳ It deals when all are here, or <t:{ $deadline }:R>.
dealt-again = **That deal was voided**, and is dealt again.
seat-kept-for-you = Your seat is kept, and the computer plays for you until you are back. To withdraw, use `/tournament leave`.
win-not-counted = No points for { $names }: the computer made most of their moves.
onlooker-reserved = This is a tournament table, and its seats are reserved. Anyone may watch.
closed-reserved = { $why ->
    [empty] **Nobody came, so this table was not played.**
    [lost] **This table's thread was lost.** It goes on in a new one.
    [damaged] **This table's records were damaged.** It opens again, and any live deal is dealt again.
   *[finished] **This table has finished.**
}
no-reserved = This is a tournament table. Its seats are reserved, and nobody can close or change it.
no-hints-here = There are no hints in a tournament.

## The tournament's message

tournament-title = { $game } tournament
tournament-plan = { $rounds ->
    [one] 1 round
   *[other] { $rounds } rounds
} of { $deals ->
    [one] 1 deal
   *[other] { $deals } deals
} · about { $minutes } minutes
tournament-starts = Starts **<t:{ $when }:t>**, <t:{ $when }:R>
tournament-waits = { $why ->
    [late] ⚠️ { $who }, I was down at the starting time. Press **Start** if everyone is still here, or use `/tournament cancel`.
    [too_few] ⚠️ { $who }, fewer than { $least } had entered at the starting time. Press **Start** when there are enough, or use `/tournament cancel`.
   *[none] It starts when { $who } presses **Start**.
}
an-admin = an admin
tournament-entered = **Entered: { $count }** ({ $least } to { $most } can play)
tournament-how = For points: no chips are needed or lost. Each round I mention you at your table, and you have two minutes to come.
tournament-round = **Round { $round } of { $rounds }**
tournament-table = Table { $table }
tournament-table-done = finished
tournament-table-unmade = Table { $table } · waiting for Discord to make its thread
tournament-at-table = **🏆 Round { $round } · Table { $table }**
tournament-thread = 🏆 Table { $table } (#{ $number })
reason-tournament = A table of a tournament
tournament-won = **{ $name }** wins, with { $points } points!
tournament-won-alone = Everyone else withdrew, so **{ $name }** wins, with { $points } points.
tournament-deserted = Everyone withdrew, so it ended early.
tournament-behind = { $name } withdrew, so is placed behind all who stayed.
tournament-tie = { $ahead } and { $behind } were level. { $by ->
    [places] { $ahead } beat more players, deal by deal: { $own } to { $other }.
    [round] { $ahead } scored more in round { $round }.
   *[lot] A lot decided.
}
tournament-order = Equal points go to whoever beat more players deal by deal, then to the better last round, then by lot.
tournament-door = 🚪 has withdrawn.
tournament-cancelled = The tournament is cancelled.
tournament-over = The tournament is over. [See the podium]({ $link })
button-tournament-join = Join
button-tournament-leave = Leave
button-tournament-start = Start
button-standings = Standings

## To one person

tournament-own-place = 🏆 You are in **place { $place }** of { $count }, with { $points } points.
tournament-own-table = Your table in round { $round }: { $where }
tournament-own-wait = Tables still playing: { $tables }. I'll mention you for the next round.
tournament-own-last-wait = That was your last deal. Tables still playing: { $tables }.
tournament-own-withdrawn = You are withdrawn: you left, or made no move in a whole round.
tournament-you-entered = You are entered. I'll mention you when your table is ready.
tournament-ask-leave = **Leave the tournament?** You cannot come back, and are placed behind all who stay.
tournament-you-left = You have left the tournament.
tournament-no-zone = That time was read in UTC, this server's time zone, so it starts at <t:{ $when }:t> on your clock. If that is wrong, use `/tournament cancel`, have an admin choose the zone with `/admin set`, and create it again.
tournament-started = The tournament has started. Everyone is being called to their table.
tournament-removed = { $name } is out of the tournament, and cannot enter it again.
stats-tournaments = 🏆 Tournaments played { $played } · won { $won }

## Refusals

no-tournament-gone = That tournament is over.
no-tournament-here = There is no tournament in this channel. `/table list` shows those in this server.
no-tournament-taken = This channel already has a tournament. Wait for its end, or use another channel.
no-tournament-creator = Creating a tournament takes the **Manage Events** or **Manage Server** permission.
no-tournament-organiser = Only the organiser or an admin can do that.
no-tournament-started = This tournament has already started.
no-tournament-full = This tournament is full, with { $most } people.
no-tournament-too-few = A tournament needs { $least } people. Entered so far: { $count }.
no-tournament-entered = You have already entered.
no-tournament-barred = You cannot enter this tournament again: you were removed from it, or had your data deleted.
no-tournament-not-entered = You are not in this tournament.
no-tournament-not-theirs = They are not in this tournament.
no-tournament-played-out = That player's last deal has ended, so their place stands.
no-tournament-rival = You entered this tournament, so you cannot remove anyone now that it has started. Ask an admin who is not playing.
no-tournament-time = I can't read “{ $piece }” as a time of day. Try `20:30` or `8pm`.
no-tournament-which-half = Is { $hour } in the morning or the evening? Add `am` or `pm`, or use the 24-hour clock, as in `20:30`.

## Commands

cmd-tournament = tournament
    .about = Rounds of Red Ten or Grab the Bank across many tables
cmd-tournament-create = create
    .about = Hold a tournament in this channel
    .game = game
    .game-about = What is played
    .rounds = rounds
    .rounds-about = From 1 to 10; 3 unless you choose
    .deals = deals
    .deals-about = In each round, from 1 to 12; 3 unless you choose
    .starts = starts
    .starts-about = A time in the server's zone, such as 20:30; without it, you start it
cmd-tournament-join = join
    .about = Enter this channel's tournament
cmd-tournament-leave = leave
    .about = Leave the tournament; once it has started, for good
cmd-tournament-start = start
    .about = For the organiser: start it now
cmd-tournament-cancel = cancel
    .about = For the organiser: call it off
cmd-tournament-remove = remove
    .about = For the organiser: take someone out of it
    .member = member
    .member-about = Who to remove
cmd-tournament-standings = standings
    .about = Everyone's place, and your table
