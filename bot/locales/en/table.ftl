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
reminder = { $who }, it's your turn.
reminder-deadline = Time runs out <t:{ $deadline }:R>.
your-hand = Your cards: { $cards }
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
    [damaged] **This table's records were damaged, so it has closed.** Any deal is void, and held chips are released.
}
dms-closed = ✉️ I can't DM { $names }. Press **My hand** to play here.
text-only = I lack the **Attach Files** permission here, so this table plays in text. An admin can grant it to bring back the pictures.
tip-lobby = 💡 Press **Deal** once everyone has joined, or **Deal with computers** to start now.
tip-wait = 💡 Nothing to do yet. This panel changes when it's your turn.
