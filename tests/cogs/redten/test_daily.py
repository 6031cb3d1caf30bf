"""The day's deals."""

import json
import re
import shutil

import pytest

from bot.daily import attempts
from bot.store.database import files
from bot.store.database.files import reading
from bot.store.database.locate import locate
from bot.store.database.transactions import Tx
from bot.store.play import daily
from bot.store.play.daily import secret
from engine import record
from engine.cards import codes
from engine.game import Level
from engine.redten import days_deals
from engine.redten.computer import hard
from tests.support.cards import ROOT
from tests.support.club import Seen, controls, labels, said

DAY = 86_400


@pytest.fixture(autouse=True)
def _same_deals_each_run(monkeypatch):
    monkeypatch.setattr("bot.store.play.daily.secret", lambda *_: "fixed")


def last(moves):
    return moves[-1]


async def copy_the_computer(person):
    """One deal, typed."""
    await person.slash("redten daily")
    while "Your turn" in person.panel.text:
        with locate(person.club.database).reading(int(person.club.now)) as tx:
            sitting = attempts.sitting(tx, daily.under_way(tx, person.id, None))
        action = hard.choose(sitting.deal.view(0))
        cards = {"cards": " ".join(codes(action.cards))} if action.cards else {}
        await person.slash(f"redten {action.do}", **cards)


def test_the_chosen_deals_reward_play():
    for seed, par in days_deals.choose("secret", 3):
        scores = {level: days_deals.played_by(level, seed)[0] for level in Level}
        assert scores[Level.HARD] == par
        assert len(set(scores.values())) > 1


async def test_everyone_in_a_server_gets_the_same_cards_and_no_other_day_or_server_does(
    club, monkeypatch
):
    monkeypatch.setattr("bot.store.play.daily.secret", secret)
    ann, bo = party = await club.party(2)
    (far,) = await club.party(1, guild=club.env.create_guild("Far"))

    async def hand(person):
        await person.slash("redten daily")
        return re.search("Your cards: .*", person.panel.alt)[0]

    await club.advance_to(12)
    assert await hand(ann) == await hand(bo) != await hand(far)
    assert "Hint" not in labels(ann.panel)
    assert "no hints" in await ann.says("redten hint")
    assert (party.public, club.bot.open_tables.all) == ([], [])
    today, stale = await hand(ann), ann.panel
    await club.env.advance_time(DAY)
    await ann.press(stale, "day-move")
    assert "The day has ended" in ann.panel.text
    assert await hand(ann) != today


@pytest.mark.both_databases
async def test_the_computers_own_moves_score_par_and_only_finishing_pays(club):
    ann, bo = party = await club.party(2)
    await club.advance_to(12)
    for _ in range(3):
        await copy_the_computer(ann)
    assert "Level with par" in ann.panel.text
    assert "no costly move of yours" in ann.panel.text
    await bo.play_day(choose=last)
    assert "below par" in bo.panel.text
    assert ann.balance == bo.balance == 1150
    assert "Goal met: Finish the day's deals. **+150**" in bo.panel.text
    summary = bo.panel
    told = re.search(r"costs (\S+ stakes\*\*).* would choose (.*)", summary.text).groups()
    move = said(await bo.press(summary, "See that move"))
    assert all(part in move for part in told)
    assert await bo.says("redten daily") == summary.text
    assert bo.balance == 1150

    await bo.press(summary, "Share")
    (line,) = party.public
    assert "below par" in line.text
    assert not line.attachments
    assert not re.search("[♠♥♣♦]|par [+−0]", line.text)
    assert re.search(
        r"1` \*\*Ann\*\* · 0\n` 2` \*\*Bo\*\* · −",
        said(await ann.slash("redten daily", board=True)),
    )
    await ann.press(ann.panel, "This month")
    assert "Nobody yet.\nYou have finished 3 of the 15 deals needed." in ann.panel.text
    assert club.sql("SELECT cost FROM months ORDER BY account")[0] == (0,)


async def test_a_title_regained_is_not_new(club):
    (ann,) = party = await club.party(1)
    await club.advance_to(12)
    await party.admin.slash("admin chips", action="give", member=ann.member, amount=600)
    await party.admin.slash("admin chips", action="take", member=ann.member, amount=1)
    await ann.play_day(choose=last)
    assert (ann.balance > 1600, "You rise" in ann.panel.text) == (True, False)


async def test_it_is_resumed_after_a_restart_and_a_stale_press_changes_nothing(club):
    (ann,) = await club.party(1)
    await club.advance_to(12)
    await ann.slash("redten daily")
    first = controls(ann.panel)[0].custom_id
    await club.together(ann.press(ann.panel, first), ann.press(ann.panel, first))
    before, table = club.dump(), ann.panel.alt
    await ann.press_id(first, ann.panel)
    assert "moved on" in ann.panel.text
    assert "⚠️" in await ann.says("redten play", cards="nonsense")
    await club.restart()
    await club.env.advance_time(3 * 3600)
    assert Seen((await ann.user.slash("redten daily")).response).alt == table
    await ann.slash("redten daily")
    assert (ann.panel.alt, club.dump()) == (table, before)


async def test_typed_moves_go_to_a_live_table_and_otherwise_here(club):
    party = await club.party()
    ann = party[0]
    await club.advance_to(12)
    await ann.slash("redten daily")
    if "Keep hidden" in labels(ann.panel):
        await ann.slash("redten ready")
    attempt = club.sql("SELECT state FROM attempts")
    await party.start("redten")
    await party.finish()
    assert club.sql("SELECT state FROM attempts") == attempt
    offered = await ann.completes("redten play", "cards")
    assert "⚠️" not in await ann.says("redten play", cards=offered[0]["value"])
    assert club.sql("SELECT state FROM attempts") != attempt


async def test_records_are_hidden_by_every_route_from_all_who_have_not_finished(club):
    ann, bo, cy = party = await club.party(3)
    await club.advance_to(12)
    await ann.play_day()
    await bo.play_day(1)
    seeds = [seed for (seed,) in club.sql("SELECT seed FROM daily_deals")]
    for person in (bo, cy):
        assert "None yet" in await person.says("deal list")
        assert "None yet" in await person.says("deal list", mine=True)
        assert await person.completes("deal view", "id", "1") == []
        for deal in (1, 4):
            assert "today's deals" in await person.says("deal view", id=str(deal))
            for press in (
                f"deal:{deal}",
                f"replay:{deal}:3:next",
                f"proof:{deal}",
                f"share-deal:{deal}:3",
            ):
                assert "today's deals" in said(await person.press_id(press, person.panel))
        exported = json.dumps(await person.export(), ensure_ascii=False)
        assert not re.search("|".join([*seeds, "[♠♥♣♦]", '"cards"']), exported)
    assert "today's deals" in Seen((await bo.user.slash("deal view", id="4")).response).text

    assert "day's deal, Bo" in await ann.says("deal list")
    assert "the same for the whole server" in await ann.says("deal view", id="4")
    assert "can be shared only" in said(await ann.press(ann.panel, "Share"))
    assert party.public == []
    (server,) = (await ann.export())["servers"]
    scores = [it["score"] for it in server["daily_deals"][0]["scores"]]
    assert [record.read(it).end().gains[0] for it in server["deals"]] == scores
    await club.advance_to(0, 1)
    await cy.slash("deal view", id="4")
    await cy.press(cy.panel, "Share")
    assert party.message.attachments


@pytest.mark.both_databases
async def test_a_streak_survives_a_change_of_zone_and_ends_with_a_missed_day(club):
    party = await club.party(1)
    (ann,) = party
    await club.advance_to(12)
    await party.admin.slash("admin set", time_zone="台北")
    for days, hours in ((1, 13), (2, 16), (2, 24), (3, 48), (1, 0)):
        await ann.play_day(choose=last)
        assert f"Streak: {days} day" in ann.panel.text
        await club.env.advance_time(hours * 3600)
    assert "Streak: 1 day" in await ann.says("stats")


@pytest.mark.both_databases
async def test_being_forgotten_gives_no_second_attempt(club):
    (ann,) = await club.party(1)
    await club.advance_to(12)
    await ann.play_day(1)
    for _ in range(2):
        await ann.forget()
        assert "had your attempt" in await ann.says("redten daily")
        await ann.slash("chips relief")
        await ann.slash("redten open")
        await ann.slash("table leave")
        assert "had your attempt" in await ann.says("redten daily")
    await club.env.advance_time(DAY)
    assert "deal 1 of 3" in await ann.says("redten daily")


@pytest.mark.parametrize("schema", [4, 8])
def test_an_attempt_begun_before_an_upgrade_keeps_its_moves_and_can_be_finished(database, schema):
    shutil.copy(ROOT / "tests" / "fixtures" / f"schema-{schema}.db", database)
    files.migrate(database)
    with reading(database) as sql:
        tx = Tx(sql, 0)
        (unfinished,) = (it for at in (1, 3) if not (it := daily.find(tx, at, 20454)).finished)
        resumed = attempts.sitting(tx, unfinished)
    assert unfinished.actions
    while resumed.deal.waiting:
        resumed = resumed.after(hard.choose(resumed.deal.view(0))).moved
    assert resumed.attempt.actions[: len(unfinished.actions)] == unfinished.actions
