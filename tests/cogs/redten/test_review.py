"""The review, as it is shown."""

import json
import re
import sqlite3
from contextlib import closing

from pydantic import TypeAdapter

from bot.store.play.daily import Attempt
from bot.texts import Say
from cogs.redten.daily import screens
from cogs.ui.reader import Reader
from engine.game import Action
from engine.redten.reasons import Because, Why
from engine.redten.review import Mark
from tests.support.cards import ROOT
from tests.support.club import labels


async def test_a_player_sees_their_own_costs_and_an_onlooker_everyones(club, monkeypatch):
    def review(positions, moves):
        own = [it for it in moves if positions[it].actions[-1].seat == 0]
        because = Because(Why.KEEPS_WHOLE, ranks=(5, 6, 7))
        return [Mark(move, Action(0, "pass"), 320, because) for move in own[:1]]

    monkeypatch.setattr("cogs.redten.advice.review", review)
    ann, bo, *_ = party = await club.party()
    (onlooker,) = await club.party(1)
    await party.start("redten")
    await party.finish()
    assert "no costly move of yours" in await bo.says("deal view", id="1")
    assert "Next ◆" not in labels(bo.panel)
    assert "The players' costliest moves: " in await onlooker.says("deal view", id="1")
    assert "Your costliest moves: " in await ann.says("deal view", id="1")
    await ann.press(ann.panel, "Next ◆")
    assert re.search(r"average.*\*\*0.32 stakes.*\*\*pass\*\* · This keeps 5-6-7", ann.panel.text)


def test_an_attempt_from_before_costs_were_counted_shows_no_cost():
    address = f"file:{ROOT / 'tests/fixtures/schema-4.db'}?immutable=1"
    with closing(sqlite3.connect(address, uri=True)) as sql:
        (state,) = sql.execute("SELECT state FROM attempts WHERE finished").fetchone()
    attempt = TypeAdapter(Attempt).validate_json(state)
    moves = [it["difference"]["move"] for it in json.loads(state)["scores"]]
    assert [it.difference.move for it in attempt.scores] == moves
    summary = screens.summary(Reader(Say()), attempt, 0, in_dm=False)
    assert summary.cue == "◆ Choose a deal below to see its review."
