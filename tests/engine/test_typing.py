import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import typed
from engine.amounts import read_amount
from engine.cards import symbols
from engine.pinshi import hands
from engine.redten.plays import LADDER
from engine.refusal import MoveReason, Refusal
from engine.titles import LADDER as TITLES
from engine.titles import next_rung, title_of
from tests.support.cards import cards

HAND = cards("3S 3H 3D 4H 4C 5S 6D 7C 10C 10H 10D JS QS KS KD AS 2C")


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("345", "3S 4H 5S"),
        ("３ ４ ５", "3S 4H 5S"),
        ("三，四、五", "3S 4H 5S"),
        ("10jq", "10C JS QS"),
        ("T 十", "10C 10H"),
        ("h3", "3H"),
        ("3♥️", "3H"),
        ("紅桃 3", "3H"),
        ("红心3 草花4", "3H 4C"),
        ("方块K", "KD"),
        ("3h4", "3H 4H"),
        ("d3c4", "3D 4C"),
        ("3 h 4", "3H 4H"),
        ("3 c4", "3S 4C"),
        ("h3 4c", "3H 4C"),
        ("3 3s", "3S 3H"),
        ("r10", "10H"),
        ("红十 紅10", "10H 10D"),
        ("r10 10h", "10H 10D"),
        ("黑10", "10C"),
        ("B10 10", "10C 10H"),
        ("3-7", "3S 4H 5S 6D 7C"),
        ("3到5", "3S 4H 5S"),
        ("3-4-5", "3S 4H 5S"),
        ("d3 - 5s", "3D 4H 5S"),
        ("r10-a", "10H JS QS KS AS"),
        ("對3", "3S 3H"),
        ("对三", "3S 3H"),
        ("一對K", "KS KD"),
        ("對紅10", "10H 10D"),
    ],
)
def test_typed_cards(text, meant):
    assert set(typed.take(text, HAND, LADDER)) == set(cards(meant))


@pytest.mark.parametrize(
    ("text", "why", "piece"),
    [
        ("3 8", MoveReason.NOT_HELD, "8"),
        ("3c", MoveReason.NOT_HELD, "3c"),
        ("6-9", MoveReason.NOT_HELD, "9"),
        ("55", MoveReason.REPEATED, "5"),
        ("3h 3h", MoveReason.REPEATED, "3h"),
        ("3 x4 5", MoveReason.UNREADABLE, "x4"),
        ("1", MoveReason.UNREADABLE, "1"),
        ("7-3", MoveReason.UNREADABLE, "7-3"),
        ("3-", MoveReason.UNREADABLE, "3-"),
        ("h", MoveReason.UNREADABLE, "h"),
        ("h3s", MoveReason.UNREADABLE, "h3s"),
        ("對", MoveReason.UNREADABLE, "對"),
        (" , ", MoveReason.NO_CARDS, None),
    ],
)
def test_a_refusal_names_the_piece_at_fault(text, why, piece):
    with pytest.raises(Refusal) as refusal:
        typed.take(text, HAND, LADDER)
    assert (refusal.value.reason, refusal.value.facts.get("piece")) == (why, piece)


def test_the_ace_is_low_in_pin_shi():
    hand = cards("AS 2S 3S 9S 10S")
    assert set(typed.take("1-3", hand, hands.LADDER)) == set(cards("AS 2S 3S"))
    assert set(typed.take("1910", hand, hands.LADDER)) == set(cards("AS 9S 10S"))


@given(st.text("0123456789ajqkthscdrbſK♥️ ,-到對一十紅黑桃") | st.text())
def test_any_text_gives_held_cards_or_a_refusal(text):
    try:
        taken = typed.take(text, HAND, LADDER)
    except Refusal:
        return
    assert len(set(taken) & set(HAND)) == len(taken)


@given(st.lists(st.sampled_from(HAND), min_size=1, unique=True))
def test_cards_as_we_print_them_can_be_typed_back(chosen):
    assert list(typed.take(symbols(chosen), HAND, LADDER)) == chosen


@pytest.mark.parametrize(
    ("text", "amount"),
    [
        *[("1,000", 1000), ("１００", 100), ("2k", 2000), ("1.5萬", 15_000), ("1万", 10_000)],
        *[(" MAX ", 500), ("min", 10), ("half", 250), ("1，000", 1000), ("1.1K", 1100)],
        *[(text, None) for text in ("1.5", "1,5", "1.000", "-5", "1e3", "", "nan", "9" * 5000)],
    ],
)
def test_typed_amounts(text, amount):
    assert read_amount(text, 10, 500) == amount


def test_titles_change_exactly_at_their_balances():
    assert [title_of(chips) for chips in TITLES] == list(range(1, 17))
    assert [title_of(chips - 1) for chips in TITLES] == [1, *range(1, 16)]
    assert (next_rung(0), next_rung(1000), next_rung(TITLES[-1])) == (800, 1600, None)
