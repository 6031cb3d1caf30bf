"""Accuracy: which deals and moves count, and where it is shown."""

import json
import re

import pytest

from bot.daily import attempts
from bot.store.play import daily, deals
from engine import accuracy
from engine.game import Action
from engine.redten import costs
from engine.redten.computer import hard
from tests.support.club import labels, said
from tests.support.news import stored


def priced(club, deal=1):
    """By seat: the stored deal's player, and the cost of each of the seat's moves by its number."""
    done = stored(club, lambda tx: deals.finished(tx, club.guild.id, deal))
    moves = enumerate(zip(done.record().positions(), done.deal.actions, strict=False), start=1)
    found = [{} for _ in done.players]
    for number, (before, made) in moves:
        if cost := costs.cost(before.view(made.seat), made).thousandths:
            found[made.seat][number] = cost
    return list(zip(done.players, found, strict=True))


@pytest.mark.both_databases
async def test_a_deal_counts_only_a_persons_own_unhelped_moves_across_a_restart(club):
    ann, bo, cy, di = party = await club.party()
    await party.start("redten")
    await party.ready()
    await di.slash("table autoplay")
    timed_out, hinted = None, False
    while party.live:
        if party.mover is di:
            await club.env.advance_time(1)
            continue
        view = party.deal.view(party.deal.turn)
        if party.mover is cy and not hinted:
            hinted = await cy.slash("redten hint")
        passing = view.top and costs.cost(view, Action(view.me, "pass")).thousandths
        if party.mover is bo and passing and not timed_out:
            timed_out = len(party.deal.actions) + 1
            await club.env.advance_time(61)
            await club.restart()
        else:
            await party.type_move()
    (first, all_hers), (second, his), (helped, _), (absent, _) = priced(club)
    assert first.cost == sum(all_hers.values()) > 0
    assert second.cost == sum(his.values()) - his[timed_out]
    assert (helped.cost, absent.cost) == (None, None)
    assert all(it.move <= 4 for it in absent.costly)
    assert f"📈 Accuracy {round(accuracy.of([first.cost]))} this deal" in await ann.says(
        "table hand"
    )
    assert "Accuracy" not in await cy.says("table hand") + party.message.text
    marked = re.search("costliest moves: (.*)", await bo.says("deal view", id="1"))[1]
    assert str(timed_out) not in marked.split(", ")
    assert "after 15 deals played without help: 1 so far" in await ann.says("stats")
    assert "Accuracy" not in await cy.says("stats")


async def test_passing_ahead_is_a_move_of_ones_own(club):
    party = await club.party()
    await party.start("redten")
    await party.ready()
    await party.type_move()
    seat, number = party.deal.turn, len(party.deal.actions) + 1
    await party.mover.more("ahead")
    await party.finish()
    player, every = priced(club)[seat]
    assert every[number]
    assert player.cost == sum(every.values())


async def test_a_turn_is_weighed_while_its_player_thinks_and_not_when_they_move(club, monkeypatch):
    party, weighed = await club.party(), []
    deliberate = hard.deliberate
    monkeypatch.setattr(hard, "deliberate", lambda it: weighed.append(it) or deliberate(it))
    costs._weigh.cache_clear()
    await party.start("redten")
    await party.ready()
    for _ in range(12):
        view = party.deal.view(party.deal.turn)
        assert view in weighed or not view.plays
        await party.type_move()
    assert len(weighed) == len(set(weighed))
    (ann,) = await club.party(1)
    await ann.slash("redten daily")
    sitting = stored(club, lambda tx: attempts.sitting(tx, daily.under_way(tx, ann.id, None)))
    assert weighed[-1] == sitting.deal.view(0)


async def test_the_page_rates_the_days_deals_and_leads_to_the_costliest_habit(club, monkeypatch):
    monkeypatch.setattr("bot.store.play.daily.secret", lambda *_: "fixed")
    monkeypatch.setattr(accuracy, "FEWEST", 3)
    monkeypatch.setattr(accuracy, "LAST", 4)
    ann, bo = await club.party(2)
    await ann.play_day(1)
    assert re.search(r"Accuracy \d+ this deal\n", ann.panel.text)
    await ann.play_day(2)
    assert re.search(r"Accuracy (\d+) today · \1 lately", ann.panel.text)
    await bo.slash("stats", member=ann.member)
    assert "See an example" not in labels(bo.panel), "today's deals are hidden from him"
    await club.env.advance_time(86_400)
    await ann.play_day(2)
    rows = club.sql("SELECT cost, costly, accuracy FROM players WHERE cost >= 0 ORDER BY deal")[1:]
    own = round(accuracy.of([cost for cost, *_ in rows]))
    assert rows[-1][2] == own
    text = await ann.says("stats")
    assert f"The day's deals 5\n📈 Accuracy **{own}**, give or take " in text
    assert re.search(r"last 4 deals. Computers: easy \d+, medium \d+, hard 100", text)
    assert "Deals 0" not in text
    assert ann.panel.alt.startswith("Accuracy from 2026-01-01 to 2026-01-02")
    moves = [it for _, costly, _ in rows for it in json.loads(costly)]
    lost = {kind: sum(it[1] for it in moves if it[2] == kind) for _, _, kind in moves}
    habit = max(lost, key=lost.get)
    assert f"at {lost[habit] / 4000:.2f} stakes a deal" in text
    worst = max(cost for _, cost, kind in moves if kind == habit)
    assert f"costs **{worst / 1000:.2f} stakes**" in said(await ann.press(ann.panel, "See an ex"))
    exported = (await ann.export())["servers"][0]["deals"][2]
    assert (exported["cost"], exported["costly"]) == (rows[1][0], json.loads(rows[1][1]))
    await ann.forget()
    assert not club.sql("SELECT * FROM players WHERE coalesce(cost, accuracy) >= 0 OR costly != ''")
    assert not club.sql("SELECT * FROM months")


async def test_a_solo_deal_counts_unless_it_had_a_hint(club):
    (ann,) = await club.party(1)
    await ann.slash("redten solo")
    for hinted in (False, True, False):
        if hinted:
            await ann.press(ann.panel, "hint")
        while club.bot.open_tables.of_user(ann.id).live:
            await ann.press(ann.panel, "move")
        assert ("Accuracy" in ann.panel.text) != hinted
        await ann.press(ann.panel, "start")
