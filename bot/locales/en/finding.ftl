## The list of tables

list-title = ### Games in this server: { $count }
list-empty = There is no table in this server that you can see. Open one here:
list-short = **needs { $missing } more**
list-free = { $free ->
    [0] no free seats
    [one] 1 free seat
   *[other] { $free } free seats
}
list-dealing = in a deal
list-closing = closing
list-round = round { $round } of { $rounds }
list-starts = starts <t:{ $when }:f>
list-may-enter = This channel has no table, but its tournament is taking entries.
button-enter = Enter the tournament

## Calling players

button-call = Call players
call = { $role } A table of **{ $game }** needs { $missing } more, at base { $base }.
called = I have called { $role }. This server can call again <t:{ $when }:R>.
no-call-yet = Players were called less than 15 minutes ago. This server can call again <t:{ $when }:R>.
no-call-role = This server has no role to call. An admin can name one with `/admin set`.
no-call-role-left = The role to call has been deleted. An admin can name another with `/admin set`.
no-call-mention = I cannot mention { $role }, so a call would reach nobody. An admin can turn on **Allow anyone to @mention this role** for it, or give me **Mention Everyone**.
no-call-everyone = The role to call cannot be @everyone. Choose one for the people who want to be called.
no-call-both = Either name a role to call or clear it, not both.
no-call-needed = Players can be called only between deals, while the table has too few to deal.
no-call-made = I could not post the call in the table's channel. It does not count, so you can try again.
no-call-thread = I cannot call players to a private thread or a forum post: the mention would add the whole role to it.

## Commands

cmd-table-list = list
    .about = Find a game: this server's tables and tournaments
cmd-table-call = call
    .about = Call the server's players to your table, if it is short
