## The club's channel

no-club-both = Either name the club's channel or clear it, not both.

## The club's front

club = ## Paizhuo 牌桌
    -# Red Ten and Pin Shi (Niu Niu), for play chips
club-chips = Chips cannot be bought, cashed out or given away.
club-in-dm = To play with people, use `/play` in a server.
club-wanting = 🙋 **Waiting for { $game }:** { $names }
club-more-tables = And { $count } more, in `/table list`.
club-leaders = 🥇 **Today's leaders:** { $names }
club-learn = A lesson takes a few minutes, on real cards. Or read a game's rules in one.
game-any = any game
button-play = Play with people
button-solo = Play solo
button-own-page = My page
page-relief = Below { $line } chips you can claim relief. Claims a day: { $claims }.
page-gift = Today's gift is claimed. The next comes <t:{ $when }:R>.

## The waiting list

list-on = **You are on the list for { $game }**, until <t:{ $until }:t>.
list-missing = { $missing ->
    [0] There are enough, but I could not open a table that all can reach. I will keep trying.
   *[other] I will mention you when there are enough. It takes { $missing } more.
}
list-free-to-go = Meanwhile you can play solo, or go away. You risk no chips unless you answer the call.
list-off = You are off the list.
list-called = **Your table is waiting** in { $where }. Press **I'm here** there.
list-short-table = A table is waiting for people:
button-wait = Wait for another
button-start-now = Start now with computers
button-off = Come off the list
button-back-on-list = Back on the list
select-game = Wait for another game…
no-not-on-list = You are no longer on the list. Use `/play` to go on it again.
no-nobody-else = Nobody else is waiting for your game now, so there is nobody to call.
no-not-called = I could not open a table that the others can reach. You are still on the list.

## A table for people from the list

muster = { $who } There are enough for **{ $game }**.
muster-computers = { $who } Someone on the list wants to start **{ $game }** now, with computers.
muster-until = I deal once all have pressed **I'm here**. The call ends <t:{ $deadline }:R>.
muster-over = The call has ended. Play with those who are here, or go back on the list.
no-awaiting = This table is still waiting for those who were called. That takes three minutes at most.
no-seats-kept = These seats are kept for those who were called, for three minutes at most. `/play` puts you on the list.
summons-filled = { $who }, your table of { $game } has enough to deal.
summons-opened = { $who }, a table of **{ $game }** has opened here.
reason-muster = Enough players are waiting for a card game

## Setting up

hello = Thanks for adding me. Anyone can start with `/help`. An admin can give the club a channel, where I show who wants to play, and gather them.
button-set-up-club = Set up the club
club-setup = ### Set up the club
    Channel: { $channel }
    Time zone: **{ $zone }**, where it is now { $time }. If that is not your time, choose your zone.
club-no-channel = none yet
club-setup-terms = I keep one message current in that channel: pin it. The zone says when a day turns, and when the news comes. `/admin set` takes any other channel or zone.
button-this-channel = Use this channel
select-channel = Choose a channel…
select-zone = Choose the time zone…

## Commands

cmd-play = play
    .about = Play with people: find a table, or be told when there are enough
    .game = game
    .game-about = Which game; any, unless you say
    .hours = hours
    .hours-about = How long to stay on the list, from 1 to 12; 2 unless you say
