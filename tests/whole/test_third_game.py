"""A game that the product has never heard of, played through Discord."""

import shutil
import sys
from importlib import import_module

import pytest

from bot import texts
from bot.cli.replay import judge
from cogs import games
from cogs.table.finder import TableFinder
from engine.games import GAMES
from tests.support.cards import ROOT, cards
from tests.support.club import dealing, said
from tests.support.toy.rules import HighCard


@pytest.fixture
def installed(monkeypatch, tmp_path):
    for language in texts.LANGUAGES:
        (tmp_path / language).mkdir()
        shutil.copy(ROOT / "tests/support/toy/highcard.ftl", tmp_path / language)
    for lists_the_games in ("cogs.admin.cog", "cogs.rules"):
        monkeypatch.delitem(sys.modules, import_module(lists_the_games).__name__)
    monkeypatch.setitem(GAMES, HighCard.name, HighCard())

    def with_toy(router, *parts, others=games.cogs):
        *_, actions, opener = parts
        find = TableFinder(router.bot.open_tables, HighCard.name)
        return [*others(router, *parts), toy.HighCard(router, find, actions, opener)]

    monkeypatch.setattr(games, "cogs", with_toy)
    monkeypatch.setattr(texts, "FOLDERS", [*texts.FOLDERS, tmp_path])
    texts._bundle.cache_clear()
    toy = import_module("tests.support.toy.cog")  # It reads its texts as it loads.
    monkeypatch.setitem(games.SCREENS, HighCard.name, toy.Screens())
    yield
    texts._bundle.cache_clear()


async def test_it_has_seats_timers_restarts_chips_and_history(installed, club):
    party = await club.party(2)
    ann, bo = party
    await party.admin.slash("admin stake", game="highcard", amount=25)
    await party.sit("highcard")
    with dealing((cards("5S"), cards("KH"), cards("2C"))):
        await ann.more("Deal with computers")
        assert "K♥" in bo.dm.text
        await bo.more("Always stay")
        await club.restart()
        await ann.slash("highcard stay")
        assert [person.balance for person in party] == [975, 1050]
        assert judge(party.table.last.record(), advise=False)[1] == {"ok": True, "waiting": []}
        await ann.press(party.message, "Next deal")
        await club.env.advance_time(61)
        assert [person.balance for person in party] == [975, 1075 + 150]  # With a goal met.
        await ann.press(ann.panel, "Details")
        assert "Move 1, Ann" in said(await ann.press(ann.panel, "Replay"))
    assert "High Card" in await bo.says("stats")
    assert "Stay or fold" in await bo.says("rules", game="highcard")
