"""More people than seats: the line, rotation, the host, and those who are away or broke."""

from collections import Counter

import pytest

from tests.support.club import labels, said

MINUTE = 60


def seated(party):
    return [seat.name for seat in party.table.seats]


async def manage(person, name, *values):
    await person.more("Host")
    return await person.press(person.panel, name, *values)


async def test_joining_in_mid_deal_gets_in_line_and_the_next_deal_seats_and_tells(club):
    party = await club.party(3)
    ann, bo, cy = party
    await ann.slash("redten open")
    await ann.press(party.message, "Deal with computers")
    for person in (bo, cy):
        await person.press(party.message, "Join")
    assert "In line: Bo, Cy" in party.message.text
    assert "number 2" in cy.panel.text
    assert "not in this deal" in await cy.says("redten pass")
    await club.restart()
    await party.finish()
    assert seated(party) == ["Ann", "Bo", "Cy", "3"]
    assert [it.id for it in party.public[-1].mentions] == [bo.id, cy.id]
    await ann.slash("table start")
    assert all(party.table.dealt_in(it.id) and "Your cards" in it.dm.alt for it in party)
    await party.finish()
    assert len(party.public) == 1


async def test_a_seat_that_is_freed_between_deals_goes_to_the_first_in_line(club):
    party = await club.party(6)
    await party.sit("redten")
    assert "In line: Ed, Flo" in party.message.text
    await party[1].slash("table leave")
    assert seated(party) == ["Ann", "Cy", "Di", "Ed"]
    assert "number 1" in party[5].panel.text


async def test_with_rotation_seven_share_four_seats_evenly(club):
    party = await club.party(7)
    await party.admin.slash("admin set", starting_chips=10**5)
    await party.sit("redten")
    await manage(party[0], "Turn rotation on")
    played = Counter()
    for _ in range(7):
        await party[0].slash("table start")
        played.update(seated(party))
        for person in party:
            if party.table.dealt_in(person.id):
                await person.slash("table autoplay")
    assert list(played.values()) == [4] * 7


async def test_joining_another_table_moves_a_person_but_not_in_mid_deal(club):
    home, far = await club.party(2), await club.party(1, guild=club.env.create_guild("Far"))
    await home.start("pinshi")
    await far.sit("redten")
    ann = type(home[0])(club, far.guild.add_member(home[0].user), far.channel)
    refusal = await ann.slash("table join")
    assert f"/channels/{home.guild.id}/{home.channel.id}" in said(refusal)
    await home.finish()
    await far.admin.slash("admin chips", action="take", member=ann.member, amount=900)
    assert "are missing" in await ann.says("table join")
    assert len(home.table.seats) == 2
    await ann.slash("chips relief")
    await ann.slash("table join")
    await ann.press(ann.panel, "Leave and go on")
    assert (len(home.table.seats), len(far.table.seats)) == (1, 2)


async def test_the_host_is_the_opener_until_they_hand_over_or_leave(club):
    party = await club.party(3)
    ann, bo, cy = party
    await party.sit("pinshi")
    assert "Only the table's host, Ann," in await bo.says("table host")
    assert "Only the table's host" in await bo.says("table remove", member=cy.member)
    await ann.slash("table host", member=bo.member)
    assert "Host: Bo" in party.message.text
    await ann.slash("table away")
    await ann.slash("table away")
    await bo.slash("table leave")
    assert party.table.host == cy.id
    await manage(party.admin, "Add computer")
    await ann.slash("table computer")
    assert len(party.table.computers) == 2
    await ann.slash("table close")
    assert "Ann closed this table" in party.message.text


async def test_someone_removed_finishes_the_deal_and_cannot_come_straight_back(club):
    party = await club.party(3)
    ann, bo, cy = party
    await party.start("pinshi")
    await manage(ann, "Remove a person", str(cy.id))
    assert party.table.dealt_in(cy.id)
    await party.finish()
    assert "removed you" in cy.panel.text
    assert "You were removed" in await cy.says("table join")
    for _ in range(2):
        await club.env.advance_time(16 * MINUTE)
        await ann.slash("table start")
        await party.finish()
    await cy.slash("table join")
    assert "Bo is removed" in await party.admin.says("table remove", member=bo.member)
    assert seated(party) == ["Ann", "Cy"]


@pytest.fixture
async def walked_off(club):
    """Cy, who is the richest, did nothing in the last round."""
    party = await club.party(3)
    await party.start("pinshi")
    while party.live:
        awaited = [party[seat] for seat in party.deal.waiting if seat != 2]
        if not awaited:
            await club.env.advance_time(61)
        for person in awaited:
            betting = party.deal.betting
            await (
                person.slash("pinshi bet", amount="min") if betting else person.slash("pinshi show")
            )
    await party.admin.slash("admin chips", action="give", member=party[2].member, amount=50_000)
    return party


async def test_someone_who_walked_off_is_not_dealt_in_and_can_come_back(club, walked_off):
    ann, _, cy = party = walked_off
    balance = cy.balance
    assert "unless they press something: Cy" in party.message.text
    await ann.slash("table start")
    assert seated(party) == ["Ann", "Bo"]
    assert "Sitting out: Cy" in party.message.text
    await cy.press(cy.dm, "I'm back")
    await party.finish()
    assert (seated(party), cy.balance) == (["Ann", "Bo", "Cy"], balance)


async def test_any_press_since_the_deal_began_keeps_someone_in(walked_off):
    await walked_off[2].slash("chips balance")
    await walked_off[0].slash("table start")
    assert seated(walked_off) == ["Ann", "Bo", "Cy"]


async def test_a_place_is_kept_for_some_minutes_also_across_a_restart(club, walked_off):
    ann, _, cy = party = walked_off
    await ann.slash("table start")
    await party.finish()
    await club.env.advance_time(9 * MINUTE)
    await club.restart()
    assert cy.id in party.table.users
    await club.env.advance_time(MINUTE + 2)
    assert cy.id not in party.table.users
    assert "away for too long" in cy.dm.text


async def test_the_line_takes_the_seat_of_someone_who_is_away(club):
    party = await club.party(5)
    await party.sit("redten")
    await party[1].more("Sit out")
    assert seated(party) == ["Ann", "Cy", "Di", "Ed"]
    await party[1].press(party[1].panel, "I'm back")
    assert "number 1" in party[1].panel.text


@pytest.mark.parametrize("returns", [True, False])
async def test_a_lone_player_who_misses_two_turns_finds_the_table_paused(club, returns):
    party = await club.party(1)
    (ann,) = party
    await party.sit("redten")
    await ann.press(party.message, "Deal with computers")
    await club.env.advance_time(3 * MINUTE)
    deal = party.deal
    await club.env.advance_time(5 * MINUTE)
    assert party.deal is deal
    assert all("Paused" in it.text and "I'm back" in labels(it) for it in (party.message, ann.dm))
    if returns:
        await ann.press(party.message, "I'm back")
        await party.finish()
    else:
        await club.env.advance_time(5 * MINUTE)
        assert "I'm back" in labels(ann.dm)
        await club.env.advance_time(11 * MINUTE)
        assert "was idle" in party.message.text
    assert club.sql("SELECT status FROM deals") == [("settled",)]


async def test_someone_broke_is_told_keeps_their_place_and_has_relief_one_tap_away(club):
    party = await club.party(3)
    ann, _, cy = party
    await party.sit("pinshi")
    await party.admin.slash("admin chips", action="take", member=cy.member, amount=990)
    await ann.slash("table start")
    assert "**You need 30 chips** to be dealt in, and have 10" in cy.panel.text
    await cy.press(cy.panel, "Relief +990")
    await party.finish()
    assert seated(party) == ["Ann", "Bo", "Cy"]


async def test_the_score_and_the_bank_opt_out_outlast_leaving(club):
    party = await club.party(3)
    ann, _, cy = party
    await party.start("pinshi")
    await cy.slash("pinshi bank", willing=False)
    await party.finish()
    before = party.table.seats[2]
    await cy.slash("table leave")
    await ann.slash("table score")
    assert "Cy: " in ann.panel.alt
    await cy.slash("table join")
    after = party.table.seats[2]
    assert (after.score, after.choices) == (before.score, {"willing": 0})


@pytest.mark.parametrize("starter", [0, 2])
async def test_someone_gone_from_the_server_is_dealt_no_more(club, starter):
    party = await club.party(3)
    cy = party[2]
    await party.start("pinshi")
    party.guild.remove_member(cy.member)
    await club.env.settle()
    await party.finish("dm")
    await party[starter].press_id("start:1:1", party[starter].dm)
    assert cy.id not in party.table.users
    assert party.live == (starter == 0)
    for custom_id in ("join:1", f"daily:{party.guild.id}"):
        assert "no longer in that table's server" in said(await cy.press_id(custom_id, cy.dm))
