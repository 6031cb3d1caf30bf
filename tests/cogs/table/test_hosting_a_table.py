"""The host runs the table, and a match's standings lose nobody."""

from bot.tables.view import view_of
from bot.texts import Say
from cogs.table.screens import scores
from cogs.ui.reader import Reader
from tests.support.cards import cards
from tests.support.club import control, dealing, labels, said

# Ten-9, Ten-3 and No Ten.
HANDS = tuple(map(cards, ["KS QS JS 4S 5H", "KH QH JH AH 2D", "2S 5S 5D 6S 8S"]))


async def manage(person, name, *values):
    await person.slash("table host")
    await person.press(person.panel, name, *values)
    return person.panel.text


async def test_only_the_host_makes_a_table_practice(club):
    ann, bo = party = await club.party(2)
    await party.sit("redten")
    assert "Only the host can add it" in await bo.says("table computer", level="easy")
    await bo.slash("table computer")
    assert not party.table.practice
    await ann.slash("table computer", level="easy")
    assert party.table.practice


async def test_a_pending_close_names_who_asked_offers_no_seat_and_can_be_cancelled(club):
    party = await club.party(6)
    ann, bo, *_, ed, flo = party
    await party.start("redten")
    await flo.slash("table leave")
    assert "Only someone who has a seat" in await ed.says("table close")
    await bo.slash("table close")
    assert "Bo asked to close" in party.message.text
    assert "Join" not in labels(party.message)
    assert "no seat to offer" in await flo.says("table join")
    assert "Bo asked to close" in await ed.says("table hand")
    assert "Only the table's host" in said(await bo.press_id("keep:1", party.message))
    await ann.more("Keep the table open")
    await party.finish()
    assert party.table


async def test_a_host_cannot_cancel_an_admins_close(club):
    party = await club.party(2)
    await party.sit("pinshi")
    await party.admin.slash("table join")
    await party[0].slash("table start")
    await party.admin.slash("admin close")
    await party[0].press_id("keep:1", party.message)
    await party.finish()
    assert party.table is None


async def test_a_host_who_is_away_for_one_deal_keeps_the_role(club):
    ann, bo, _ = party = await club.party(3)
    await party.sit("pinshi")
    await ann.slash("table away")
    assert "Ann is away" in await party.admin.says("table host", member=ann.member)
    for host in (ann, bo):
        await bo.slash("table start")
        await party.finish()
        assert party.table.host == host.id


async def test_the_host_changes_the_game_and_starts_a_match_with_everyone_still_there(club):
    party = await club.party(5)
    ann, *others = party
    await party.start("pinshi")
    await party.finish()
    before = {seat.user: seat.score for seat in party.table.people}
    assert "✅ The table now plays" in await manage(ann, "Change the game", "redten")
    assert "✅ The next deal starts a match of 3" in await manage(ann, "Match", "3")
    await club.restart()
    assert "yet to accept" in await ann.says("table start")
    await others[0].press_id("join:1::classic:pinshi", party.message)
    assert party.table.hindrance(party.table.person(others[0].id))
    for person in others:
        await person.press(party.message, "join")
    await ann.slash("table start")
    assert (party.table.game_name, len(party.table.line)) == ("redten", 1)
    assert {seat.user: seat.score for seat in party.table.people} == before
    await party.finish()
    assert "A match is under way" in await manage(ann, "Change the game", "pinshi")
    assert "without a match" in await manage(ann, "Match", "0")


async def test_the_host_sees_who_declined_a_raised_stake(club):
    ann, bo, _ = party = await club.party(3)
    await party.sit("pinshi")
    await ann.press_id("manage:1:staked", party.message, ["20"])
    await bo.slash("table hand")
    await bo.press(bo.panel, "No thanks")
    assert "Said no thanks: Bo" in await ann.says("table host")
    assert "Said no thanks, and will sit out: Bo" in party.message.text
    await ann.press_id("manage:1:staked", party.message, ["15"])
    assert "no thanks" not in await ann.says("table host")


async def test_a_podium_outlasts_a_rematch_and_a_close_and_the_summary_names_winners(club):
    ann, *others = party = await club.party(3)
    await party.admin.slash("admin chips", action="give", member=ann.member, amount=500)
    await ann.slash("pinshi open", deals=2)
    for person in others:
        await person.slash("table join")
    for deal in range(4):
        with dealing(HANDS if deal < 2 else HANDS[::-1]):
            await ann.slash("table start")
        if deal == 3:
            await ann.slash("table close")
        await party.finish()
    kept, summary = party.public
    assert "**Ann** wins the match" in kept.text
    assert not labels(kept)
    assert "a match of 2 deals\n1 Cy" in summary.alt
    assert "Match 1: **Ann**\n🏆 Match 2: **Cy**" in summary.text


async def test_the_score_picture_breaks_a_tie_as_the_podium_does(club):
    ann, *others = party = await club.party(3)
    await party.admin.slash("admin chips", action="give", member=ann.member, amount=500)
    await ann.slash("pinshi open", deals=2)
    for person in others:
        await person.slash("table join")
    with dealing(HANDS):
        await ann.slash("table start")
    await party.finish()
    *_, drawn = scores.score(Reader(Say()), view_of(party.table, None)).picture.subject
    assert [(it.place, it.score) for it in drawn] == [(1, 40), (2, -20), (3, -20)]


async def test_a_new_host_is_told_and_cannot_remove_themselves(club):
    ann, bo, cy = party = await club.party(3)
    await party.sit("pinshi")
    await ann.slash("table host", member=bo.member)
    assert party.public[-1].text == f"<@{bo.id}>, you are now this table's host."
    assert "/table leave" in await bo.says("table remove", member=bo.member)
    assert (bo.id in party.table.users, len(party.public)) == (True, 1)
    await bo.slash("table leave")
    assert party.public[-1].text.startswith(f"<@{ann.id}>, you are now")
    assert cy.id in party.table.users


async def test_an_old_join_does_not_seat_anyone_at_a_changed_game(club):
    ann, bo = party = await club.party(2)
    await ann.slash("redten open")
    old = control(party.message, "Join").custom_id
    await ann.slash("table host")
    await ann.press(ann.panel, "manage:1:mode", "pinshi-bid")
    assert "Grab the Bank" in said(await bo.press_id(old, party.message))
    assert party.table.users == [ann.id]
    await bo.press(bo.panel, "Join")
    assert party.table.users == [ann.id, bo.id]


async def test_deal_says_who_has_declined(club):
    ann, bo = party = await club.party(2)
    await party.sit("pinshi")
    await ann.slash("table host")
    await ann.press(ann.panel, "manage:1:mode", "bid")
    await bo.press(bo.panel, "decline")
    assert "Bo said no thanks" in await ann.says("table start")


async def test_a_rule_that_computers_would_suspend_is_named_beforehand(club):
    (ann,) = party = await club.party(1)
    await ann.slash("pinshi open")
    await ann.slash("table host")
    await ann.press(ann.panel, "manage:1:rule", "ties=banker")
    assert "Deal with computers" in labels(party.message)
    assert "Not used with computers: Banker wins ties" in party.message.text
