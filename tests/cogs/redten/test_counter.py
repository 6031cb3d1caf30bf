"""The card counter."""

import random
from collections import Counter

from bot.texts import Say
from cogs.lessons.course import seated
from cogs.redten import counter
from cogs.ui.payload import MAX_ALT
from cogs.ui.reader import Reader
from engine.cards import RANK_NAMES
from engine.redten.computer import baseline
from engine.redten.deal import RedTenDeal
from engine.redten.plays import RED_TENS
from tests.engine.test_reasons import with_unseen_cards_swapped
from tests.support.cards import shuffled
from tests.support.club import labels


def test_it_counts_the_other_hands_lists_every_play_and_knows_no_more():
    reader, chance = seated(Reader(Say()), "A" * 32, 4), random.Random(1)
    for number in range(10):
        deal = RedTenDeal.begin(shuffled(number), 1)
        while deal.waiting:
            picture = counter.notes(reader, deal.view(0)).banner
            held = (card for hand in deal.hands[1:] for card in hand)
            truth = Counter("red 10" if it in RED_TENS else RANK_NAMES[it.rank] for it in held)
            counts, *_ = picture.alt.removeprefix("Left in other hands: ").splitlines()
            listed = dict(it.split("×") for it in counts.split(", "))
            assert (len(listed), +Counter({k: int(it) for k, it in listed.items()})) == (14, truth)
            plays = sum(bool(it.play) for it in deal.history)
            assert picture.alt.count("(") == plays + 4 * bool(plays)
            assert len(picture.alt) <= MAX_ALT
            other = with_unseen_cards_swapped(deal, 0, chance)
            assert other.over or counter.notes(reader, other.view(0)).banner == picture
            deal = deal.apply(baseline.choose(deal.view(deal.waiting[0])))


async def test_it_is_behind_more_until_a_preference_keeps_it_on_the_panel(club):
    ann, bo, *_ = party = await club.party()
    await party.start("redten")
    await party.ready()
    await party.type_move()
    await ann.slash("table hand")
    assert "Left in other hands" not in ann.panel.alt
    await ann.press(ann.panel, "more")
    assert all(it in ann.panel.alt for it in ("Left in other hands: 3×", "plays of each", "Your"))
    assert "Card counter on my Red Ten panel: **on**" in await ann.says("prefs", counter=True)
    await club.restart()
    (newcomer,) = await club.party(1)
    await newcomer.slash("prefs", counter=True)
    for person, command in ((newcomer, "redten learn"), (bo, "table hand")):
        await person.slash(command)
        assert "Left in other hands" not in person.panel.alt + party.message.alt
    await ann.slash("table hand")
    assert "Left in other hands" in ann.panel.alt
    await ann.press(ann.panel, "more")
    assert ann.panel.alt.count("Left in other hands") == 1


async def test_the_days_deals_show_it_for_one_turn(club):
    (ann,) = await club.party(1)
    await ann.slash("redten daily")
    while "Card counter" not in labels(ann.panel):
        await ann.press(ann.panel, "day-move")
    offered = labels(ann.panel)
    assert "Left in other hands" not in ann.panel.alt
    await ann.press(ann.panel, "day-counter")
    assert all(it in ann.panel.alt for it in ("Left in other hands: 3×", "plays of each", "Your"))
    assert [*labels(ann.panel), "Card counter"] == offered
    await ann.press(ann.panel, "day-move")
    assert "Left in other hands" not in ann.panel.alt
