## A table with reserved seats

button-here = I'm here
seat-taken = Here
seat-kept = Not here yet
for-points = for points
deal-note-points = { $deal } · points
own-points = Tournament points, not chips.
table-call = { $who }, your table is ready in { $where }. Press **I'm here**.
score-round = **This round, at this table.** `/tournament standings` has everyone's totals.
own-no-points = **0 points for you.** Your seat won, but the computer made most of its moves.
would-be-played-for = Your round goes on in { $where }. Your seat is kept, but the computer plays it, and a win that it makes scores 0.
ask-leave-reserved = **Leave the table?** You stay in the tournament. The computer plays for you, and a win that it makes scores 0.
next-miss-reserved = Miss again and the computer takes over.
played-for-reserved = The computer is playing for you. If it makes more than half of your moves in a deal, a win scores 0.
summons-moved = { $who }, your table has moved here, and plays on.
table-call-cost = If you miss the whole round, you are out of the tournament.
first-deal-at = ⏳ It deals when all are here, or <t:{ $deadline }:R>.
dealt-again = **That deal was voided**, and is dealt again.
seat-kept-for-you = Your seat is kept, and the computer plays for you until you are back. To withdraw, use `/tournament leave`.
win-not-counted = No points for { $names }: the computer made most of their moves.
onlooker-reserved = This is a tournament table, and its seats are reserved. Anyone may watch.
closed-reserved = { $why ->
    [empty] **Nobody came, so this table was not played.**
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
tournament-starts = Starts **<t:{ $when }:F>**, <t:{ $when }:R>
tournament-weekly = 🔁 Every week at this time
tournament-late = You can still join during round 1, and play from round 2.
tournament-series-over = { $why ->
    [missed] That is two weeks in a row, so the weekly series ends here.
   *[cancelled] The weekly series ends with it.
}
tournament-event = { $plan }. To play, press Join on the tournament's message in { $where }. Interested does not enter you.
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
tournament-deserted = Nobody wins: everyone who played has withdrawn.
tournament-behind = { $name } withdrew, so is placed behind all who stayed.
tournament-tie = { $ahead } and { $behind } were level. { $by ->
    [places] { $ahead } beat more players, deal by deal: { $own } to { $other }.
    [round] { $ahead } scored more in round { $round }.
   *[lot] A lot decided.
}
tournament-order = Equal points go to whoever beat more players deal by deal, then to the better last round, then by lot.
tournament-door = 🚪 has withdrawn.
tournament-cancelled = The tournament is cancelled.
tournament-intervention = ⚖️ { $who }{ $entered ->
    [1] {" "}(an entrant)
   *[0] {""}
} { $act ->
    [remove] removed { $whom }.
    [ban] banned { $whom } from play.
    [void] voided a deal: { $whom }.
   *[cancel] cancelled the tournament.
}
tournament-voided-at = table { $table } in round { $round }
tournament-expired = The tournament was never started, so it is called off.
tournament-expires = If it has not started <t:{ $when }:R>, it is called off.
tournament-passed-over = Those placed higher played no deal themselves, so cannot win.
tournament-unplayed = Nobody wins: fewer than two people played a deal themselves.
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
tournament-own-withdrawn = { $why ->
    [left] You are withdrawn: you left the tournament.
    [no_show] You are withdrawn: you did not come to your table for a whole round.
    [removed] You are withdrawn: the organiser or an admin removed you.
    [banned] You are withdrawn: an admin banned you from play.
    [gone] You are withdrawn: you left the server.
   *[other] You are withdrawn.
}
tournament-put-out = { $who }, you are out of the tournament.
tournament-own-none = You are not in this tournament, so you have no table. You may watch any.
tournament-you-entered = You are entered. I'll mention you when your table is ready.
tournament-you-entered-late = You are entered, and I'll mention you for round 2. You start with the lowest score of round 1, or 0 if that is lower.
tournament-weekday = { $day ->
    [1] Mon
    [2] Tue
    [3] Wed
    [4] Thu
    [5] Fri
    [6] Sat
   *[7] Sun
}
tournament-ask-leave = **Leave the tournament?** You cannot come back, and are placed behind all who stay.
tournament-you-left = You have left the tournament.
tournament-no-zone = That time was read in UTC, this server's time zone, so it starts on <t:{ $when }:F> on your clock. If that is wrong, use `/tournament cancel`, have an admin choose the zone with `/admin set`, and create it again.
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
no-tournament-void = You entered this tournament, so you cannot void any of its deals. Ask an admin who is not playing.
no-tournament-withdrawn = You have withdrawn from this tournament, and cannot enter it again.
no-tournament-time = I can't read “{ $piece }” as a time. Try `20:30`, `Fri 8pm` or `in 2 hours`.
no-tournament-time-of-day = Add a time to the day, as in `tomorrow 8pm` or `Fri 20:30`.
no-tournament-two-times = That could be `{ $one }` or `{ $other }`. Say which, with the day and the time.
no-tournament-time-past = That time has passed. It is now { $now } in { $zone }.
no-tournament-time-too-far = A tournament can start at most { $days } days from now.
no-tournament-time-skipped = The clocks go forward on that day, and skip that time. Choose another.
no-tournament-repeat = A weekly tournament needs a starting time. Add `starts`, such as `Fri 8pm`.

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
    .starts-about = In the server's zone, such as 20:30, Fri 8pm or in 2 hours; without it, you start it
    .repeat = repeat
    .repeat-about = Hold it every week at that time; needs starts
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
