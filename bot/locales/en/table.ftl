lobby-note = base { $base }
deal-note = #{ $deal } · base { $base }
deal-note-practice = #{ $deal } · practice
level = { $level ->
    [easy] Easy · practice
    [medium] Medium · practice
   *[hard] Hard
}
played-for = { $presence ->
    [away] You missed two turns, so the computer is playing for you. Press **I'm back** to keep your seat.
    [left] You left. The computer plays your cards, and the result stands.
   *[autoplay] The computer is playing for you.
}
played-for-them = The computer plays for { $names }.
you-left = { $why ->
    [away] You are no longer at this table: you missed two turns. **Join** on the table seats you again.
    [poor] You are no longer at this table: a deal needs { $need } free chips. Try `/chips relief`.
   *[left] You have left this table.
}
you-sit = You have a seat at **{ $game }**. Your cards will come here.
your-turn = **Your turn**
waiting-for = Waiting for { $names }
waiting-until = ⏳ Time runs out <t:{ $deadline }:R>
reminder = { $who }, it's your turn.
reminder-deadline = Time runs out <t:{ $deadline }:R>.
your-hand = Your cards: { $cards }
needs-players = Waiting for { $missing } more, or play the computers now.
short = ⚠️ { $name } is { $missing } chips short: `/chips relief`
short-several = ⚠️ { $count } players have under { $need } chips: `/chips relief`
practice-next = The next deal is practice: no chips move.
next-terms = { $need } chips to be dealt in
next-base = The base stake is now { $base }.
next-seats = Seats now: { $names }
new-title = { $name }: { $title }
new-titles-more = and { $count } more
closing = The table closes when this deal ends.
closed = { $why ->
   *[asked] **This table is closed.**
    [admin] **An admin closed this table.**
    [void] **An admin closed this table and voided the deal.** Held chips are released; nobody wins or loses.
    [empty] **Everyone has left, so this table is closed.**
    [idle] **This table was idle, and has closed.**
    [lost] **This table has closed, because its channel is out of reach.**
    [damaged] **This table's records were damaged, so it has closed.** Any deal is void, and held chips are released.
}
dms-closed = ✉️ I can't DM { $names }: press **My hand**.
text-only = I lack the **Attach Files** permission here, so this table plays in text. An admin can grant it to bring back the pictures.
own-result = ## You { $won }
own-balance = Your chips after it: { $chips }
own-practice = Practice: no chips moved.
own-even = ## You break even
summary-note = { $deals ->
    [one] after 1 deal
   *[other] after { $deals } deals
}
ask-leave = **Leave in mid-deal?** The computer plays your cards, and the result stands{ $most ->
    [0] .
   *[other] : you can lose up to **{ $most }**.
}
ask-close = **Close the table for everyone?** The running score ends here. Chips are kept.
ask-close-later = **Close the table for everyone?** This deal is played to its end first.
onlooker = You are watching. Take a seat to play the next deal.
onlooker-wait = You are watching. You can join between deals, if a seat is free.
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
