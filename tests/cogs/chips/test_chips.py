"""Chips, admins, standings and privacy."""

import json
import re

import pytest

from engine import record
from engine.cards import symbols
from engine.shuffle import digest
from tests.support.cards import cards
from tests.support.club import control, dealing, labels, said

DAY = 86_400


async def take(party, person, amount):
    return await party.admin.says("admin chips", action="take", member=person.member, amount=amount)


async def test_the_daily_gift_comes_once_a_day(club):
    (ann,) = await club.party(1)
    assert "You now have 1,500" in await ann.says("chips daily")
    assert "had today's gift" in await ann.says("chips daily")
    await club.env.advance_time(DAY)
    assert "You rise to **Bonded Hand**" in await ann.says("chips daily")
    assert "2,000 chips · Bonded Hand" in await ann.says("chips balance")
    assert ann.panel.attachments
    assert "Bonded Hand · 1,600 ◀" in await ann.says("chips ranks")


@pytest.mark.both_databases
async def test_relief_is_for_under_half_and_twice_a_day(club):
    party = await club.party(1)
    (ann,) = party
    await take(party, ann, 500)
    assert "under 500" in await ann.says("chips relief")
    for amount in (1, 1000):
        await take(party, ann, amount)
        assert "You now have 1,000" in await ann.says("chips relief")
    await take(party, ann, 999)
    assert "as often as a day allows" in await ann.says("chips relief")
    await club.env.advance_time(DAY)
    assert "**999**" in await ann.says("chips relief")


async def test_someone_too_poor_is_told_what_is_missing_and_offered_what_they_can_claim(club):
    party = await club.party(2)
    ann, bo = party
    await ann.slash("redten open")
    await bo.slash("chips daily")
    await take(party, bo, 1200)
    assert "**60** are missing" in await bo.says("table join")
    assert labels(bo.panel) == ["Relief +700"]
    await bo.press(bo.panel, "Relief")
    await bo.press(bo.panel, "Join")
    assert len(party.table.seats) == 2


async def test_a_claim_leads_back_to_solo_play(club):
    party = await club.party(1)
    (ann,) = party
    await take(party, ann, 990)
    await ann.slash("pinshi solo")
    await ann.press(ann.panel, "Relief")
    await ann.press(ann.panel, "Pin Shi")
    assert club.bot.open_tables.of_user(ann.id).live
    await ann.slash("chips daily")
    await ann.press(ann.panel, "Back to the game")
    assert "More" in labels(ann.panel)


async def test_a_claim_announces_only_a_title_never_held_before(club):
    party = await club.party(1)
    (ann,) = party
    await take(party, ann, 990)
    assert "You rise" not in await ann.says("chips relief")


async def test_someone_who_falls_short_cannot_block_the_table(club):
    party = await club.party()
    await party.sit("redten")
    await take(party, party[3], 900)
    assert "260 chips short" in party.message.text
    assert "Di is 260 chips short" in await party[0].says("table start")
    await party[0].press(party[0].panel, "Deal with computers")
    assert party.table.seats[3].level == "hard"


async def test_admin_commands_check_the_permission_themselves(club):
    party = await club.party(1)
    (ann,) = party
    (command,) = [it for it in await club.bot.tree.fetch_commands() if it.name == "admin"]
    party.guild.set_command_permissions(command, {ann.member: True})
    before = club.dump()
    for command, options in [
        ("stake", {"game": "redten", "amount": 1}),
        ("set", {"daily_gift": 9}),
        ("settings", {}),
        ("rules", {"bank": "turn"}),
        ("chips", {"action": "give", "member": ann.member, "amount": 9}),
        ("close", {}),
        ("ban", {"member": party.admin.member}),
        ("unban", {"member": ann.member}),
    ]:
        assert "Manage Server" in await ann.says(f"admin {command}", **options)
    assert club.dump() == before


@pytest.mark.both_databases
async def test_stakes_by_server_and_channel_take_effect_from_the_next_deal(club):
    one, other = await club.party(2), await club.party(2)
    await one.start("pinshi")
    answer = await one.admin.says("admin stake", game="redten", amount=30)
    assert "**1,080** chips to sit" in answer
    assert "locked out" in answer
    await one.admin.slash("admin stake", game="pinshi", amount=20)
    assert "locked out" not in await one.admin.says(
        "admin stake", game="pinshi", amount=50, channel=other.channel
    )
    assert other.channel.mention in await one.admin.says("admin settings")
    await other.start("pinshi")
    assert (one.deal.base, other.deal.base) == (10, 50)
    await one.finish()
    await one[0].slash("table start")
    assert one.deal.base == 20


async def test_amounts_have_stated_bounds_above_the_top_title(club):
    party = await club.party(1)
    admin, ann = party.admin, party[0]
    assert "from 1 to 10,000,000,000" in await admin.says("admin stake", game="pinshi", amount=0)
    assert "from 10 to 600" in await admin.says("admin set", daily_gift=7, turn_seconds=1)
    assert "Daily gift: **500**" in await admin.says("admin settings")
    assert "from 1 to" in await take(party, ann, -5)
    assert "need an `amount`" in await admin.says("admin chips", action="give", member=ann.member)
    await admin.slash("admin set", starting_chips=10**12, daily_gift=0, relief=0)
    assert "God of Wealth" in await ann.says("chips balance")
    assert "turned the daily gift off" in await ann.says("chips daily")
    assert "turned relief off" in await ann.says("chips relief")


async def test_held_chips_cannot_be_moved(club):
    party = await club.party()
    ann, admin = party[0], party.admin
    await party.start("redten")
    assert "360 of them are held" in await ann.says("chips balance")
    assert "Only 640" in await take(party, ann, 641)
    await take(party, ann, 640)
    await ann.slash("table leave")
    assert "held" in await ann.says("chips relief")
    assert "held" in await admin.says("admin chips", action="reset", member=ann.member)
    assert "can't be forgotten" in await ann.says("privacy forget")
    elsewhere = await club.party(0)
    assert "have 0 free" in await ann.at(elsewhere.channel).says("pinshi open")
    await party.finish()
    assert ann.balance == 360 + party.table.last.players[0].gain
    await admin.slash("admin chips", action="reset", member=ann.member)
    assert ann.balance == 1000


@pytest.mark.both_databases
async def test_an_admin_voids_a_deal_in_public(club):
    party = await club.party()
    await party.start("redten")
    seed = party.table.seed
    await party.admin.slash("admin close")
    assert "voided the deal" in party.message.text
    await party[1].press(party.message, "Last deal")
    assert seed in said(await party[1].press(party[1].panel, "Proof"))
    assert "voided" in party[0].dm.text
    assert [person.balance for person in party] == [1000] * 4
    assert club.sql("SELECT * FROM holds") == []
    assert "This deal was voided" in await party[0].says("deal view", id="1")


async def test_an_admin_cannot_void_their_own_deal_even_after_leaving_it(club):
    party = await club.party(1)
    await party.sit("pinshi")
    await party.admin.slash("table join")
    await party.admin.slash("table start")
    await party.admin.slash("table leave")
    assert "cannot void it" in await party.admin.says("admin close")
    await party.finish()
    assert party.table is None
    assert party.admin.balance != 1000


async def test_the_commitment_comes_first_and_the_replay_checks_it(club):
    party = await club.party()
    ann = party[0]
    await party.sit("redten")
    await ann.more("Shuffle")
    (commitment,) = re.findall("[0-9a-f]{64}", ann.panel.text)
    assert commitment[:8] in party.message.text
    await ann.slash("table start")
    assert commitment[:8] in party.message.text
    assert "no finished deal" in await ann.says("deal view", id="1")
    assert await ann.completes("deal view", "id", "1") == []
    await party.finish()
    assert party.table.commitment[:8] in party.message.text
    assert not re.search("[0-9a-f]{9}", party.message.text)

    assert "#1 Dandong Red Ten" in await ann.says("deal list")
    await ann.press(ann.panel, "deal", "1")
    assert "The shuffle checks" in ann.panel.text
    await ann.press(ann.panel, "Proof")
    attached = json.loads(club.env.backend.cdn.get(ann.panel.attachments[0].url))
    await ann.press(ann.panel, "replay")
    positions = list(record.read(attached).positions())
    pictures = {club.picture(ann.panel)}
    for button, expected in [
        ("Replay", "Move 1,"),
        ("Next", "Move 2,"),
        ("Next", "Move 3,"),
        ("Back", "Move 2,"),
    ]:
        await ann.press(ann.panel, button)
        assert expected in ann.panel.text
        before = positions[int(re.search(r"Move (\d+)", ann.panel.text)[1]) - 1]
        assert all(symbols(hand) in ann.panel.alt for hand in before.hands)
        pictures.add(club.picture(ann.panel))
    assert len(pictures) == 4
    await ann.press(ann.panel, "Result")
    await ann.press(ann.panel, "Proof")
    assert "does not show" in ann.panel.text
    sealed, seed = re.findall("[0-9a-f]{64}", ann.panel.text)
    assert digest(seed) == commitment == sealed != party.table.commitment

    (stranger,) = await club.party(1, guild=club.env.create_guild("Far"))
    assert "no finished deal" in await stranger.says("deal view", id="1")
    assert "None yet" in await stranger.says("deal list")
    assert await stranger.completes("deal view", "id") == []
    assert [it["value"] for it in await ann.completes("deal view", "id", "bo")] == ["1"]
    assert "First out (大貢) 1" in await ann.says(
        "stats", member=party[record.read(attached).end().order[0]].member
    )
    assert ann.panel.attachments


@pytest.mark.parametrize("path", ["$.shuffle.seed", "$.shuffle.salt", "$.hands[0][0]"])
async def test_a_tampered_record_fails_the_check(club, path):
    party = await club.party(2)
    await party.start("pinshi")
    await party.finish()
    dealt = party.table.last.written
    spare = next(card for card in ("2S", "3S", "4S", "5S", "6S") if f'"{card}"' not in dealt)
    club.sql(
        "UPDATE deals SET record = json_set(record, ?, ?)",
        path,
        spare if "hands" in path else "0" * 64,
    )
    assert "fails the check" in await party[0].says("deal view", id="#1")


@pytest.mark.both_databases
async def test_history_pages_and_leads_to_deals_and_admins(club):
    party = await club.party(2)
    ann = party[0]
    await party.start("pinshi")
    await party.finish()
    for _ in range(10):
        await take(party, ann, 1)
    assert (await ann.says("chips history")).count(f"changed by <@{party.admin.id}>") == 10
    await ann.press(ann.panel, "Next")
    assert "#1 Pin Shi" in ann.panel.text
    assert control(ann.panel, "Next").disabled
    assert "The shuffle checks" in said(await ann.press(ann.panel, "deal", "1"))


@pytest.mark.both_databases
async def test_the_leaderboard_pages_and_has_a_week(club):
    party = await club.party(2)
    rich = await club.party(11, names=[f"R{number}" for number in range(11)])
    for person in rich:
        await person.slash("chips daily")
    await party.start("pinshi")
    await party.finish()
    loser = min(party, key=lambda person: person.balance)
    assert f"Your place: `13` **{loser.member.name}** · Drifter" in await loser.says("chips top")
    await loser.press(loser.panel, "Next")
    assert "R10" in loser.panel.text
    await loser.press(loser.panel, "This week")
    assert "R1" not in loser.panel.text
    assert "Your place: ` 2`" in loser.panel.text
    await club.env.advance_time(7 * DAY)
    assert "Nobody yet" in await loser.says("chips top", period="week")


@pytest.mark.both_databases
async def test_draws_voids_and_resets_are_in_the_history_as_what_they_were(club):
    party = await club.party(3)
    ann, admin = party[0], party.admin
    await party.sit("pinshi")
    await admin.slash("admin chips", action="give", member=ann.member, amount=1)
    # As the banker, Ann beats one and loses as much to the other.
    with dealing((cards("KS QS JH AS 2S"), cards("KH QH JS 2H 3H"), cards("KC QC JC AH AC"))):
        await ann.slash("table start")
        await party.finish()
        await ann.slash("table start")
        await admin.slash("admin close")
    reset = {"action": "reset", "member": ann.member}
    assert "takes no `amount`" in await admin.says("admin chips", **reset, amount=5)
    await ann.slash("chips daily")
    for _ in range(2):
        assert "reset to **1,000**" in await admin.says("admin chips", **reset)
    _, again, first, _, void, draw, *_ = (await ann.says("chips history")).splitlines()
    assert again.endswith(f"**0** → 1,000 · reset by <@{admin.id}>")
    assert first.endswith(f"→ 1,000 · reset by <@{admin.id}>")
    assert void.endswith("#2 Pin Shi, voided")
    assert draw.endswith("**0** → 1,001 · #1 Pin Shi, a draw")


@pytest.mark.parametrize("acts", [True, False])
async def test_whoever_leaves_drops_off_the_boards_and_returns_with_their_chips(club, acts):
    ann, bo = party = await club.party(2)
    await party.start("pinshi")
    await party.finish()
    await bo.slash("chips daily")
    chips = bo.balance
    club.guild.remove_member(bo.member)
    asked = len(club.requests("GET", "/members/"))
    for period in ("all", "week"):
        board = await ann.says("chips top", period=period)
        assert "Bo" not in board
        assert "Your place: ` 1`" in board
    assert len(club.requests("GET", "/members/")) == asked + 1
    bo.member = club.guild.add_member(bo.user)
    await (bo.slash("help") if acts else club.env.advance_time(61))
    assert f"{chips:,}" in await ann.says("chips top")
    assert "Bo" in ann.panel.text
