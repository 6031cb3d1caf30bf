"""Lessons: every branch through the engine, and what a learner meets through Discord."""

import re
from itertools import combinations

import pytest

from bot.texts import LANGUAGES, Say
from cogs.lessons import presses, screens
from cogs.lessons.course import ME, action
from cogs.pinshi.lessons import PinShiCourse
from cogs.redten.lessons import RedTenCourse
from cogs.ui.reader import Reader
from cogs.ui.screen import Button
from engine.pinshi import hands
from engine.refusal import Refusal
from tests.support.cards import ROOT
from tests.support.club import Seen, controls, labels, said

RED_TEN, PIN_SHI = COURSES = RedTenCourse(), PinShiCourse()
each_course = pytest.mark.parametrize("course", COURSES, ids=lambda it: it.game)


def moves(course, number):
    """Every legal move on a step's panel: its control, what is picked there, and the position."""
    for row in screens.step(course, Reader(Say()), "Ann", number).rows:
        for control in (it for it in row if isinstance(it.press, presses.LessonMove)):
            picks = [()]
            if not isinstance(control, Button):
                picks = combinations((it.value for it in control.options), control.least)
            for picked in picks:
                made = action(ME, control.press.do, " ".join(picked) or control.press.what)
                try:
                    yield control.press.id, picked, course.steps[number].deal.apply(made)
                except Refusal:
                    continue


def taught(course, number):
    """The first control that goes on from a step, and what to pick in it."""
    step = course.steps[number]
    if step.move is None:
        return ("lesson",)
    found = (it for it in moves(course, number) if it[2].actions == step.taught().actions)
    control, picked, _ = next(found)
    return control, *picked


def ending(course, text):
    return next(step.deal for step in course.steps if step.text == text)


@each_course
def test_every_branch_is_answered_in_every_language(course):
    for number, step in enumerate(course.steps):
        others = {it.actions: it for *_, it in moves(course, number)}
        assert others.pop(step.taught().actions, None) or (step.move is None and not others)
        others = {key: it for key, it in others.items() if not course.alike(it, step.taught())}
        for reader in (Reader(Say(it)) for it in LANGUAGES):
            screen = screens.step(course, reader, "Ann", number)
            assert len(re.findall(r"[.!?](?= |\*|$)|[。！？]", screen.cue)) <= 2, step.text
            for moved in others.values():
                answer = screens.other_move(course, reader, "Ann", number, moved)
                assert answer.cue
                assert answer.rows[0][0].press == presses.GoTo(course.game, number)
        assert screen.picture.draw(*screen.picture.subject)


@pytest.mark.parametrize(("course", "most"), [(RED_TEN, 30), (PIN_SHI, 12)])
def test_the_taps_are_few(course, most):
    """A menu takes one to open and one for each pick. The last is on the real game's button."""
    assert sum(len(taught(course, number)) for number in range(len(course.steps))) <= most


def test_no_red_ten_move_does_better_than_the_one_taught_but_where_that_is_the_point():
    better, worse = set(), set()
    for number, step in enumerate(RED_TEN.steps):
        best = RED_TEN.played_out(step.taught()).gains[ME]
        gains = [RED_TEN.played_out(it).gains[ME] for *_, it in moves(RED_TEN, number)]
        better |= {step.text for gain in gains if gain > best}
        worse |= {step.text for gain in gains if gain < best}
    assert better == {"lesson-rush"}
    assert worse >= {"lesson-spare-partner", "lesson-feed", "lesson-keep-hidden", "lesson-reveal"}


def test_the_deals_go_as_their_texts_say():
    draw, inherit = ending(RED_TEN, "lesson-draw"), ending(RED_TEN, "lesson-inherit")
    assert (draw.order[0], draw.gains[ME]) == (ME, 0)
    assert (inherit.order, inherit.view(ME).partners, inherit.top) == ((1,), {1}, None)
    assert ending(RED_TEN, "lesson-alone").gains[ME] > 0
    assert ending(RED_TEN, "lesson-partner").view(ME).partners == {2}
    assert ending(RED_TEN, "lesson-places").order == (1, ME)
    assert ending(RED_TEN, "lesson-kept-hidden").gains[ME] < 0
    assert ending(RED_TEN, "lesson-revealed").gains[ME] > 0
    assert ending(PIN_SHI, "lesson-multipliers").factor(ME) > 1
    bank = ending(PIN_SHI, "lesson-bank-moves")
    assert bank.value(ME) == bank.value(1) == hands.NO_TEN
    assert bank.decider(ME).rank == bank.decider(1).rank
    assert hands.find_three(ending(PIN_SHI, "lesson-bid").view(ME).hand)
    assert ending(PIN_SHI, "lesson-bid-bet").view(ME).drawn_among == [ME, 1]


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_figure_is_typed_into_a_text(language):
    text = (ROOT / "bot/locales" / language / "lessons.ftl").read_text("utf-8")
    assert not re.findall(r"[\d♠♥♣♦]", re.sub("[紅红黑]10", "", text))


@each_course
async def test_the_main_line_is_private_moves_no_chips_and_ends_in_a_real_game(club, course):
    party = await club.party(1)
    ann = party[0]
    assert "1/" in await ann.says(f"{course.game} learn")
    for number in range(len(course.steps) - 1):
        await ann.press(ann.panel, *taught(course, number))
        assert f"{number + 2}/{len(course.steps)}" in ann.panel.text
    assert (len(ann.private), party.public, club.bot.open_tables.of_user(ann.id)) == (1, [], None)
    assert club.sql("SELECT * FROM accounts WHERE user = ?", ann.id) == []
    await ann.press(ann.panel, "solo")
    table = club.bot.open_tables.of_user(ann.id)
    assert (table.game_name, table.live.practice) == (course.game, course is RED_TEN)
    assert not any(it.startswith("Learn") for it in labels(ann.panel))


async def test_another_move_is_answered_with_what_it_leads_to_and_is_tried_again(club):
    ann = (await club.party(1))[0]
    await ann.slash("redten learn")
    await ann.press_id("lesson:redten:12", ann.panel)
    await ann.press(ann.panel, "K")
    assert "Computer 2 is then winning the trick, with a single A" in ann.panel.text
    assert "**0**, instead of +20" in ann.panel.text
    await ann.press(ann.panel, "Try again")
    await ann.press(ann.panel, "Pass")
    assert "14/" in ann.panel.text

    await ann.slash("pinshi learn")
    await ann.press(ann.panel, "Smallest")
    await ann.press(ann.panel, "Or pick", "2H", "3S", "6D")
    assert "total 11" in ann.panel.text
    assert "2/" in ann.panel.text
    for outdated in ("lesson:pinshi:99", "lesson-move:pinshi:99:show:", "learn:go"):
        assert "out of date" in said(await ann.press_id(outdated, ann.panel))


async def test_a_lesson_has_no_clock_and_outlasts_a_restart(club):
    ann = (await club.party(1))[0]
    await ann.slash("redten learn")
    await ann.press(ann.panel, "4 5 6")
    await club.env.advance_time(3600)
    await club.restart()
    assert "2/" in await ann.says("redten learn")
    await ann.press(ann.private[0], "Pass")
    assert "3/" in ann.private[0].text
    assert "1/" in await ann.says("pinshi learn")
    await ann.press(ann.private[1], "Back")
    assert "1/" in await ann.says("redten learn")


async def test_someone_with_no_server_learns_in_the_dm(club):
    user = club.env.create_user("Una")
    lesson = (await user.slash("redten learn")).response.message
    await user.click(lesson, custom_id=taught(RED_TEN, 0)[0])
    assert "2/" in Seen((await user.slash("redten learn")).response).text


async def test_those_who_wait_are_offered_it_and_keep_their_panels(club):
    party = await club.party(5)
    ann, bo, *_, ed = party
    await ann.slash("redten open")
    assert "Learn" in labels(party.message)
    assert len(controls(party.message)) <= 4
    for person in party[1:4]:
        await person.slash("table join")
    await bo.press(bo.panel, "Learn")
    await ann.slash("table start")
    await bo.press(bo.private[1], "4 5 6")
    panel, lesson = bo.private[:2]
    assert any(it.custom_id.startswith("move:") for it in controls(panel))
    assert "dealt you in" in lesson.text
    assert "My hand" in labels(lesson)
    assert party.deal.actions == ()

    await ed.slash("table join")
    assert labels(ed.panel)[0] == "Learn"


@each_course
async def test_it_is_offered_first_in_help_and_in_a_first_solo_game(club, course):
    ann = (await club.party(1))[0]
    await ann.slash("help")
    await ann.press(ann.panel, "Learn")
    assert f"learn:{course.game}" in [it.custom_id for it in controls(ann.panel)[:2]]
    await ann.slash(f"{course.game} solo")
    assert controls(ann.panel)[0].custom_id == f"learn:{course.game}"
    await ann.press(ann.panel, "learn")
    assert "1/" in ann.panel.text
    assert "More" in labels(ann.private[-2])


@each_course
async def test_every_move_can_be_typed(club, course):
    (ann,) = await club.party(1)
    await ann.slash(f"{course.game} learn")
    for number, step in enumerate(course.steps[:-1]):
        if step.move is None:
            typed = "redten pass" if course is RED_TEN else "pinshi show"
            assert "Press **Go on**" in await ann.says(typed)
            await ann.press(ann.panel, "Go on")
        else:
            option = "amount" if step.move.do in ("bet", "bid") else "cards"
            given = {option: step.move.cards} if step.move.cards else {}
            await ann.slash(f"{course.game} {step.move.do}", **given)
        assert f" {number + 2}/" in ann.panel.text
    assert "no table" in await ann.says("redten pass" if course is RED_TEN else "pinshi show")


async def test_a_lesson_takes_typed_moves_in_a_lobby_after_a_restart_and_for_an_hour(club):
    (ann,) = await club.party(1)
    await ann.slash("redten open")
    await ann.slash("redten learn")
    await club.restart()
    assert [it["value"] for it in await ann.completes("redten play", "cards", "99")] == ["9S 9D"]
    assert "If you play" in await ann.says("redten play", cards="99")
    assert "⚠️" in await ann.says("redten play", cards="K")
    assert " 2/" in await ann.says("redten play", cards="456")
    assert " 2/" in await ann.says("redten hint")
    await club.env.advance_time(3601)
    assert "Lesson" not in await ann.says("redten pass")


async def test_the_same_play_in_another_suit_is_the_move_taught(club):
    (ann,) = await club.party(1)
    number = [it.text for it in RED_TEN.steps].index("lesson-feed")
    await ann.slash("redten learn")
    await ann.press_id(f"lesson:redten:{number}", ann.panel)
    assert f" {number + 2}/" in await ann.says("redten play", cards="4h")


async def test_a_deal_with_a_clock_takes_typed_moves_and_so_does_its_end(club):
    party = await club.party(2)
    await party.start("pinshi")
    bettor = party.mover
    await bettor.slash("pinshi learn")
    await bettor.slash("pinshi bet", amount="min")
    assert not party.deal.betting
    await party.finish()
    assert "No deal" in await bettor.says("pinshi show")


@pytest.mark.parametrize(
    ("game", "begin", "back", "move"),
    [
        ("pinshi", "pinshi solo", "table hand", {"command": "pinshi bet", "amount": "min"}),
        ("redten", "redten daily", "redten daily", {"command": "redten pass"}),
    ],
)
async def test_beside_a_deal_with_no_clock_the_last_used_takes_them(club, game, begin, back, move):
    (ann,) = await club.party(1)
    await ann.slash(begin)
    await ann.slash(f"{game} learn")
    for _ in range(2):
        assert "Lesson" in await ann.says(**move)
    await ann.press(ann.panel, "lesson-move")
    assert "Lesson" in await ann.says(**move)
    await ann.slash(back)
    assert "Lesson" not in await ann.says(**move)


async def test_showing_without_picking_goes_on_and_each_step_leads_back(club):
    (ann,) = await club.party(1)
    await ann.slash("pinshi learn")
    assert "Back" not in labels(ann.panel)
    await ann.press(ann.panel, "Smallest")
    await ann.press(ann.panel, "Show")
    assert " 3/" in ann.panel.text
    await ann.press(ann.panel, "Back")
    assert " 2/" in await ann.says("pinshi learn")
    assert "Start again" not in labels(ann.panel)
    await ann.press(ann.panel, "Show")
    await ann.slash("pinshi learn")
    await ann.press(ann.panel, "Start again")
    assert " 1/" in ann.panel.text
