import re
import subprocess
import sys

import pytest
from cn2an import an2cn
from hypothesis import given
from hypothesis import strategies as st

from bot.cli.replay import judge
from bot.texts import LANGUAGES, Say, source
from engine import record, typed
from engine.amounts import read_amount
from engine.cards import DECK, codes, symbols
from engine.pinshi import hands
from engine.redten.completion import complete
from engine.redten.passing import is_pass
from engine.redten.plays import DIALECT, classify
from engine.refusal import MoveReason, Refusal
from engine.titles import LADDER as TITLES
from engine.titles import next_rung, title_of
from tests.support.cards import ALL_READY, ROOT, after, cards, endgame, shuffled

HAND = cards("3S 3H 3D 4H 4C 5S 6D 7C 10C 10H 10D JS QS KS KD AS 2C")
VIEW = after(endgame("3S 3H 4S 5S 5H 5C 10S 10H KS", "10D", "6S", "7S"), ALL_READY).view(0)


def jumbles(words):
    return st.lists(st.sampled_from([*words.split(), " "]), max_size=7).map("".join)


CARD_TEXT = st.text() | jumbles(
    "0 1 3 5 10 a k t h s r b ſ K İ ♥️ , - 到 對 對子 單 順子 炸弹 一 三 十 紅 黑桃 老 勾 俩 两 个"
)
BET_TEXT = st.text() | jumbles("0 1 5 000 , . k m % $ 元 零 一 兩 五 十 廿 百 千 萬 亿 点 all 上限")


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
        ("0jq", "10C JS QS"),
        ("100", "10C 10H"),
        ("r0 黑0", "10H 10C"),
        ("0-q", "10C JS QS"),
        ("勾圈老K尖", "JS QS KS AS"),
        ("鉤 方塊老ｋ", "JS KD"),
        ("钩到尖", "JS QS KS AS"),
        *[(text, "3S 3H 3D") for text in ("三个3", "三個三", "仨3", "3个3", "３ 张 ３", "三条3")],
        *[(text, "4H 4C") for text in ("兩張4", "两个四", "俩4", "倆4", "二个4", "2个4")],
        ("一张老K", "KS"),
        ("俩红10", "10H 10D"),
        ("3个10", "10C 10H 10D"),
        ("52个4", "5S 4H 4C"),
        ("順子345", "3S 4H 5S"),
        ("顺子 3到6", "3S 4H 5S 6D"),
        ("順子 方塊 3 梅花 4 黑桃 5", "3D 4C 5S"),
        *[(text, "3S 3H") for text in ("對子3", "对子33", "对子 两个3", "一對子3")],
        ("對子 方塊 3", "3D 3S"),
        ("對子4 2", "4H 4C 2C"),
        ("單K", "KS"),
        ("单张 方块K", "KD"),
        *[(text, "3S 3H 3D") for text in ("炸弹3", "炸彈333", "炸弹 三个3", "炸d3")],
        ("炸弹10", "10C 10H 10D"),
        ("炸弹红10", "10H 10D"),
        ("炸弹 10h 10d", "10H 10D"),
        ("对33", "3S 3H"),
        ("对3 3", "3S 3H 3D"),
    ],
)
def test_typed_cards(text, meant):
    assert set(typed.take(text, HAND, DIALECT)) == set(cards(meant))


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
        ("三个4", MoveReason.NOT_HELD, "三个4"),
        ("对子5", MoveReason.NOT_HELD, "对子5"),
        ("两张红桃3", MoveReason.NOT_HELD, "两张红桃3"),
        ("炸弹8", MoveReason.NOT_HELD, "8"),
        ("110", MoveReason.UNREADABLE, "1"),
        *[(text, MoveReason.UNREADABLE, text) for text in ("三个", "0个3", "老", "炸弹", "pass")],
        ("3" * 201, MoveReason.UNREADABLE, "3" * 20 + "…"),
        (" , ", MoveReason.NO_CARDS, None),
    ],
)
def test_a_refusal_names_the_piece_at_fault(text, why, piece):
    with pytest.raises(Refusal) as refusal:
        typed.take(text, HAND, DIALECT)
    assert (refusal.value.reason, refusal.value.facts.get("piece")) == (why, piece)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("1-3", "AS 2S 3S"),
        *[(text, "AS 9S 10S") for text in ("1910", "190", "1 0 9", "尖9十")],
        ("110", "AS 10S"),
        ("109", "10S 9S"),
        ("100", "10S 10H"),
        ("順子123", "AS 2S 3S"),
    ],
)
def test_the_ace_is_low_in_pin_shi(text, meant):
    assert set(typed.take(text, cards("AS 2S 3S 9S 10S 10H"), hands.DIALECT)) == set(cards(meant))


@pytest.mark.parametrize(
    ("play", "texts"),
    [
        ("single", "單33 单34 单张对3 單两个4"),
        ("pair", "對子333 对333 对子三个3"),
        ("straight", "順子333 順子34 顺3 顺子346"),
        ("bomb", "炸弹K 炸彈5 炸4 炸弹KK 炸弹对K 炸弹33 炸弹345 炸弹黑10 炸弹1010 炸弹红10黑10"),
    ],
)
def test_a_name_that_the_cards_contradict_is_refused_saying_so(play, texts):
    for text in texts.split():
        with pytest.raises(Refusal) as refusal:
            typed.take(text, HAND, DIALECT)
        assert f"“{text}” is not a {play}" in Say().refusal(refusal.value)


@pytest.mark.parametrize("text", ["炸弹10", "炸弹1010", "炸彈紅10", "炸 方块10"])
def test_two_tens_are_a_bomb_only_if_both_are_red(text):
    assert set(typed.take(text, cards("10H 10D 3S"), DIALECT)) == set(cards("10H 10D"))
    for hand in ("10D 10S", "10D 3S", "10S 10C"):
        with pytest.raises(Refusal):
            typed.take(text, cards(hand), DIALECT)


@given(
    st.sampled_from(
        [
            ("单", {"SINGLE"}),
            ("對子", {"PAIR", "RED_TENS"}),
            ("顺子", {"STRAIGHT"}),
            ("炸彈", {"THREE_BOMB", "FOUR_BOMB", "RED_TENS"}),
        ]
    ),
    st.lists(st.sampled_from(["9", "10", "红10", "黑10", "J", "对10", "两个9", "h9"]), max_size=3),
    st.sets(st.sampled_from([card for card in DECK if card.rank in (9, 10, 11)]), min_size=3),
)
def test_a_named_play_is_never_played_as_another(named, words, hand):
    name, kinds = named
    try:
        play = classify(typed.take(" ".join([name, *words]), tuple(hand), DIALECT))
    except Refusal:
        return
    assert play is None or play.kind.name in kinds


def test_a_bomb_spelled_out_leaves_the_fourth_card():
    hand = cards("5S 5H 5C 5D")
    assert [len(typed.take(text, hand, DIALECT)) for text in ("炸弹5", "炸弹555")] == [4, 3]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("dialect", "fits"),
    [(DIALECT, classify), (hands.DIALECT, lambda it: len(it) == 3 and hands.points(it) % 10 == 0)],
)
@pytest.mark.parametrize("text", ["?", ""])
def test_a_refusal_gives_examples_that_its_game_accepts(language, dialect, fits, text):
    with pytest.raises(Refusal) as refusal:
        typed.take(text, HAND, dialect)
    examples = re.findall("`(.+?)`", Say(language).refusal(refusal.value))
    assert examples
    assert all(fits(typed.take(example, DECK, dialect)) for example in examples)


@pytest.mark.parametrize(
    "text", ["pass", " PASS! ", "ｐａｓｓ", "過", "过。", "不 要", "要不起～", "「不出」"]
)
def test_words_for_passing(text):
    assert is_pass(text)


@pytest.mark.parametrize("text", ["", "!", "as", "不要3", "pass 3", "要", "pass" + " " * 200])
def test_other_words_do_not_pass(text):
    assert not is_pass(text)


def test_a_record_cannot_pass_by_playing_a_word():
    actions = [{"seat": seat, "do": "ready"} for seat in range(4)]
    actions += [{"seat": 0, "do": "play", "cards": shuffled(1)[0][0].code}]
    actions += [{"seat": 1, "do": "play", "cards": "过"}]
    hands = [codes(hand) for hand in shuffled(1)]
    deal = {"format": 1, "game": "redten", "base": 10, "leader": 0, "hands": hands}
    _, verdict = judge(record.read({**deal, "actions": actions}), advise=False)
    assert verdict["at"] == 5
    assert "“过”" in verdict["error"]


@pytest.mark.parametrize(
    ("texts", "offered"),
    [
        (["炸", "炸弹", "炸弹5", "炸弹55", "三个", "仨", "3张5"], ["5S 5H 5C"]),
        (["順", "順子3", "顺子34", "順子3到", "34黑", "34 一"], ["3S 4S 5S"]),
        (["對子", "对子 红"], ["3S 3H", "5S 5H", "10S 10H"]),
        (["俩", "兩張", "對", "两个红桃"], ["3S 3H", "5S 5H", "10S 10H", "5S 5H 5C"]),
        (["俩1", "俩0", "对子1"], ["10S 10H"]),
        (["老K", "單老k", "k老"], ["KS"]),
        (["三个3", "炸弹3", "順子35 x", "3c", "过", "3" + "-" * 5000], []),
    ],
)
def test_completion_of_half_typed_words(texts, offered):
    for text in texts:
        assert [" ".join(codes(play.cards)) for play in complete(VIEW, text)] == offered, text


@given(CARD_TEXT)
def test_completion_offers_only_plays_from_the_hand(text):
    for play in complete(VIEW, text):
        assert classify(play.cards) == play
        assert set(play.cards) <= set(VIEW.hand)


@given(CARD_TEXT, st.sampled_from([DIALECT, hands.DIALECT]))
def test_any_text_gives_held_cards_or_a_refusal(text, dialect):
    try:
        taken = typed.take(text, HAND, dialect)
    except Refusal:
        return
    assert len(set(taken) & set(HAND)) == len(taken)


@given(st.lists(st.sampled_from(HAND), min_size=1, unique=True))
def test_cards_as_we_print_them_can_be_typed_back(chosen):
    assert list(typed.take(symbols(chosen), HAND, DIALECT)) == chosen


@pytest.mark.parametrize(
    ("text", "amount"),
    [
        *[("1,000", 1000), ("１００", 100), ("2k", 2000), ("1.5萬", 15_000), ("1万", 10_000)],
        *[(" MAX ", 500), ("min", 10), ("half", 250), ("1，000", 1000), ("1.1K", 1100)],
        *[(text, None) for text in ("1.5", "1,5", "1.000", "-5", "1e3", "", "nan", "9" * 5000)],
        *[(text, 1000) for text in ("1 000", "1\u202f000", "1'000", "1,000.00", "一千", "壹仟")],
        *[(text, 100) for text in ("$100", "￥１００", "NT$ 100", "100元", "100塊", "100 chips")],
        *[(text, 100) for text in ("一百", "一百块钱", "1百", "一零零", "20%", "百分之二十")],
        *[(text, 15_000) for text in ("1万5", "一萬五", "1萬5千", "1w5", "1万5,000", "一點五萬")],
        *[("两百五", 250), ("兩百零五", 205), ("1k5", 1500), ("十五", 15), ("1.000.000", 10**6)],
        *[("一億五", 150_000_000), ("1.5千万", 15_000_000), ("33.3％", 166), ("1%", 5)],
        *[(text, 500) for text in ("all", "All in!", "all-in", "ＡＬＬＩＮ", "梭哈", "全下")],
        *[(text, None) for text in ("1 00", "10 20", "1,000 000", "$1.000", "100块5", "1.2345k")],
        *[(text, None) for text in ("三五", "两三百", "两三百五", "二10", "一百二百五", "一千零")],
        ("1" * 40 + "万5", None),
        *[(text, None) for text in ("万", "负五", "仨", "半百", "%", "$", "Limit 250", "all 5%")],
    ],
)
def test_typed_amounts(text, amount):
    assert read_amount(text, 10, 500) == amount


@pytest.mark.parametrize("language", LANGUAGES)
def test_what_a_bet_button_says_can_be_typed(language):
    amounts = {"min": 10, "half": 1250, "max": 2500}
    variants = re.search(r"(?ms)^button-bet = .*?^}", source(language))[0]
    assert set(re.findall(r"\[(\w+)\]", variants)) == set(amounts)
    for size, amount in amounts.items():
        word = Say(language)("button-bet", size=size)
        assert read_amount(word, 10, 2500) == read_amount(f"{word} {amount:,}", 10, 2500) == amount


@given(st.integers(1, 10**12))
def test_a_number_reads_the_same_however_it_is_written(number):
    spaced = f"{number:,}".replace(",", " ")
    for text in (f"${number:,}", spaced, an2cn(number), an2cn(number, "up") + "元"):
        assert read_amount(text, 10, 500) == number, text


@pytest.mark.filterwarnings("error")
@given(BET_TEXT)
def test_any_text_gives_a_whole_amount_or_none(text):
    amount = read_amount(text, 10, 500)
    assert amount is None or (type(amount) is int and amount >= 0)


def test_only_a_chinese_number_loads_its_library():
    code = (
        "import sys, bot.cli.replay; from engine.amounts import read_amount\n"
        "for text in '1.5万', 'lots', '一百':\n"
        "    read_amount(text, 1, 2); print('cn2an' in sys.modules)"
    )
    run = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    assert (run.stdout.split(), run.stderr) == (["False", "False", "True"], "")


def test_titles_change_exactly_at_their_balances():
    assert [title_of(chips) for chips in TITLES] == list(range(1, 17))
    assert [title_of(chips - 1) for chips in TITLES] == [1, *range(1, 16)]
    assert (next_rung(0), next_rung(1000), next_rung(TITLES[-1])) == (800, 1600, None)
