lobby-note = base { $base }
deal-note = { $deal } · base { $base }
deal-note-practice = { $deal } · practice
level = { $level ->
    [easy] Easy · practice
    [medium] Medium · practice
   *[hard] Hard
}
played-for = { $presence ->
    [away] You are away, so the computer is playing for you. Press **I'm back** to be dealt in again.
    [left] You left. The computer plays your cards, and the result stands.
   *[autoplay] The computer is playing for you.
}
played-for-them = The computer plays for { $names }.
you-left = { $why ->
    [away] You are no longer at this table: you were away for too long. **Join** on the table seats you again.
    [poor] You are no longer at this table: you were short of chips for too long. Try `/chips relief`.
    [unasked] You are no longer at this table: you did not accept its stake, game or rules.
    [withdrawn] You are no longer in this tournament.
    [removed] You are no longer at this table: its host or an admin removed you.
    [gone] You are no longer at this table, as you are no longer in its server.
   *[left] You have left this table.
}
you-sit = You have a seat at **{ $game }**. Your cards will come here.
you-go-after = { $why ->
    [withdrawn] You are out of the tournament when this deal ends.
    [gone] You have left the server, so this is your last deal.
   *[removed] You are removed when this deal ends.
}
you-are-away = **You are away.** You are not dealt in, and no chips are at risk.
you-are-short = **You need { $need } chips** to be dealt in, and have { $chips }.
you-must-accept = **The stake is raised to { $stake }.** You are dealt in only if you accept it.
you-declined = You said no thanks, and the host can see that.
you-must-accept-mode = **The table now plays { $game }**, which takes { $need } chips. You are dealt in only if you accept it.
you-are-in-line = You are **number { $place }** in line. I'll mention you when you have a seat.
reminder = { $who }, it's your turn.
reminder-deadline = Time runs out <t:{ $deadline }:R>.
timed-out = ⏰ Time ran out. Played for you: **{ $move }**.
next-miss = Miss again and you sit out.
timeouts = ⏰ Time ran out for { $names }.
needs-players = Waiting for { $missing } more, or play the computers now.
short = ⚠️ { $name } is { $missing } chips short: `/chips relief`
short-several = ⚠️ Under { $need } chips: { $names }. `/chips relief`
practice-next = The next deal is practice: no chips move.
now-for-chips = ⚠️ **The next deal is for chips**, not practice: nobody in it has reached today's limit. Press again to deal.
practice-capped = { $names } has won today's limit from the computers, so deals with them are practice until tomorrow.
next-terms = Host: { $host } · { $need } chips to sit
next-base = The base stake is now { $base }.
next-seats = Seats now: { $names }
closing = The table closes when this deal ends.
closing-by = { $name } asked to close after this deal. The host can cancel.
kept-open = The table stays open.
closed = { $why ->
   *[asked] **This table is closed.**
    [admin] **An admin closed this table.**
    [void] **An admin closed this table and voided the deal.** Held chips are released; nobody wins or loses.
    [empty] **Everyone has left, so this table is closed.**
    [nobody_came] **Nobody answered the call, so this table is closed.**
    [idle] **This table was idle, and has closed.**
    [lost] **This table has closed, because its channel is out of reach.**
    [damaged] **This table's records were damaged, so it has closed.** Any deal is void, and held chips are released.
}
closed-by = { $why ->
    [admin] **{ $name }, an admin, closed this table.**
    [void] **{ $name }, an admin, closed this table and voided the deal.** Held chips are released; nobody wins or loses.
   *[asked] **{ $name } closed this table.**
}
dms-closed = ✉️ I can't DM { $names }: press **My hand**.
text-only = I lack the **Attach Files** permission here, so this table plays in text. An admin can grant it to bring back the pictures.
summary-note = { $deals ->
    [one] after 1 deal
   *[other] after { $deals } deals
}
ask-leave = **Leave in mid-deal?** The computer plays your cards, and the result stands{ $most ->
    [0] .
   *[other] : you can lose up to **{ $most }**.
}
would-lose = In { $where } you would give up { $what }.
lose-seat = your seat
lose-place = { $place ->
    [0] the place that is kept for you
   *[other] place { $place } in line
}
lose-host = { $what } and the host's role
you-stay = You keep your place.
day-takes-no-seat = Today's deals take no seat, so you can play them while you wait.
still-playing = You are still playing **{ $game }**. Finish that deal, or leave it first.
ask-close = **Close the table for everyone?** The running score ends here. Chips are kept.
ask-close-later = **Close the table for everyone?** This deal is played to its end first.
onlooker = You are watching. **Join** seats you, or puts you in line.
seal-next = 🔒 Next shuffle sealed: `{ $seal }`
seal-short = 🔒 Shuffle sealed: `{ $seal }`
seal-explained = ### 🔒 The shuffle is sealed
    Before each deal I choose a secret number, and show its seal. The cards follow from that secret and from the press that starts the deal, so nobody can pick them. Afterwards **Details** shows the secret, and that it fits this seal.
    `{ $seal }`
    -# Seats, in the order dealt: { $seats }
seal-checks = ✅ **The shuffle checks.** The secret fits the seal `{ $seal }` from before the deal, and gives exactly these hands.
seal-proof = This does not show that whoever runs the bot never looked at the cards or discarded a start. To check for yourself, use the attached record.
    Seal (commitment) `{ $seal }`
    Secret (seed) `{ $seed }`
    Starting press (salt) `{ $salt }`
seal-none = ✅ The secret gives exactly these hands. No seal is claimed: this was a solo table's first deal, or one that started with no press.
seal-day = ✅ The secret gives exactly these hands. This was one of a day's deals, the same for the whole server.
seal-not-yet = A solo table's first deal is dealt at once, so no seal was shown before it. Every later deal has one.
kept-until = Your place is given up <t:{ $when }:R>.
last-voided = **The last deal was voided**, and no chips moved.
in-line = In line: { $names }
sitting-out = Sitting out: { $names }
summons-seat = { $who }, you have a seat for the next deal.
button-hints-on = Turn hints on
button-hints-off = Turn hints off
had-help = 💡 Had help: { $names }
had-help-seats = 💡 Had help: seats { $seats }
summons-host = { $who }, you are now this table's host.
seems-away = 💤 Not dealt in unless they press something: { $names }
yet-to-accept = Yet to accept the stake of **{ $stake }**: { $names }
declined = Said no thanks, and will sit out: { $names }
yet-to-accept-mode = Yet to accept the new game: { $names }
computers-stake = With computers, the stake is { $base }.
paused = **Paused**, as nobody is here. Press **I'm back** to play on.
paused-until = The computer finishes the deal <t:{ $deadline }:R>.
countdown = ⏳ Next <t:{ $deadline }:R> · { $ready }/{ $people } ready
match-deal = Deal { $number } of { $deals }
match-pitch = **A match of { $deals } deals.** Whoever wins the most chips wins it.
match-after = after deal { $played } of { $deals }
match-note = a match of { $deals } deals
match-lead = Deal { $played } of { $deals }. In the lead: **{ $names }**, { $score }
match-level = Deal { $played } of { $deals }. All are level.
match-won = 🏆 { $count ->
    [1] **{ $names }** wins the match with { $score }!
   *[other] **{ $names }** share the match, with { $score }!
}
match-own = After deal { $played } of { $deals } you are in **place { $place }**, with { $score }.
match-own-final = 🏆 The match is over. You took **place { $place }**, with { $score }.
match-rules = A tie goes to whoever beat more players, counted deal by deal. Leavers keep their points; latecomers start at 0.
match-tie-break = Tied on chips. The tie-break counts players beaten in each deal: { $own } to { $other }.
match-winner = 🏆 Match { $number }: **{ $names }**
others = { $count } others
score-none = No deal has been finished here yet.
score-evening = **The evening's score**
score-match = **The match**
moment-best = Biggest win: { $name }, { $won }
console = ### Host: { $host }
    Stake: **{ $stake }**
    Rotation: **{ $rotation }**
console-going = Going after this deal: { $names }
console-declined = Said no thanks: { $names }
console-done = { $do ->
    [staked] The stake is now { $stake }.
    [rotate] Rotation is on.
    [stay] Rotation is off.
    [hints] Hints are on.
    [no_hints] Hints are off.
    [add] A computer has sat down.
    [dismiss] The computers have gone.
    [mode] The table now plays { $game }. The others are asked to accept it.
    [rule] The rule is changed. The others are asked to accept it.
    [match] The next deal starts a match of { $deals } deals.
    [ended] The table plays on without a match.
   *[remove] They are removed, after any deal that they are in.
}
handed-over = { $name } is now the host.
console-notes = Changes count from the next deal. Each player must accept a raised stake, a new game or new rules. With rotation, those who have sat longest make way for the line after each deal.
form-stake = The table's stake
form-stake-range = From { $least } to { $most }
removed = { $name } is removed, and cannot come straight back.
removed-later = { $name } is removed when this deal ends, and cannot come straight back.
thread-name = { $game } · { $time }
opened-in-thread = Your table is open in { $thread }.
or-in-thread = Or open yours in a thread.
reason-thread = A player opened a card table
reason-archive = The card table has closed
solo-server = With your chips in { $name }
solo-level-later = Finish this deal first, then ask for that level again.
solo-no-server = Practice. Play in a server to play for chips.
