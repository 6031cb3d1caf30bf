"""Seven friends, one channel, one evening."""

import pytest

from tests.support.club import labels


@pytest.mark.both_databases
async def test_an_evening(club):
    ann, bo, cy, di, ed, flo, gus = hall = await club.party(7)

    await ann.slash("redten open", deals=3)
    for person in (bo, cy, di):
        await person.press(hall.message, "Join")
    await ann.press(hall.message, "Deal")

    # Two more would rather play Pin Shi than wait, and get a thread.
    await ed.slash("pinshi open")
    await ed.press(ed.panel, "New table in a thread")
    side = hall.moved_to(club.channel(club.bot.open_tables.of_user(ed.id).place.channel))
    await side[5].press(side.message, "Join")
    await side[4].press(side.message, "Deal")
    await side.finish("panel")

    # A latecomer gets in line, and takes over from someone who has to go.
    await gus.press(hall.message, "Join")
    assert "In line: Gus" in hall.message.text
    await di.slash("table leave")
    await hall.finish("panel")
    assert [it.id for it in hall.public[-1].mentions] == [gus.id]
    for person in (ann, bo, cy, gus):
        await person.press(hall.message, "Next deal")
    for _ in range(6):
        await hall.press_move()

    await club.restart()
    await hall.finish()
    assert "Deal 2 of 3" in hall.message.text

    # In the thread, one goes broke and is rescued.
    await hall.admin.slash("admin chips", action="take", member=flo.member, amount=flo.balance)
    assert "Flo is 30 chips short" in side.message.text
    await side[5].press(side.message, "More")
    await side[5].press(side[5].panel, "Back")
    await side[5].press(side[5].panel, "Relief")
    await side[4].press(side.message, "Next deal")
    await side.finish("panel")

    # One steps away, so the match's last deal has a computer in it.
    await cy.slash("table away")
    balance = cy.balance
    await ann.press(hall.message, "Deal with computers")
    await club.env.advance_time(16)
    await hall.finish()
    assert cy.balance == balance
    assert "Rematch" in labels(hall.message)
    assert all(f" {name}: " in hall.message.alt for name in ("Ann", "Bo", "Cy", "Di", "Gus"))

    await side[4].slash("table close")
    await ann.slash("table close")
    assert club.env.backend.get_channel(side.channel.id).thread_metadata.archived
    assert [len(it.public) for it in (hall, side)] == [1, 1]
    assert club.sql("SELECT status, count(*) FROM deals GROUP BY 1") == [("settled", 5)]
    assert club.sql("SELECT * FROM holds") == []
    assert not any(labels(dm) for person in hall for dm in person.dms)
