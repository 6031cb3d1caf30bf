"""The bot does nothing that nobody sees, and under load gives up comforts in order."""

from collections import Counter

import pytest

from bot.base import load
from bot.base.load import BUSY_FOR, CALM_FOR, GivenUp, Load
from bot.texts import Say
from cogs.delivery.message import LiveMessage
from cogs.ui import payload
from tests.support.club import labels


def sent(club):
    return len(club.env.http_requests)


@pytest.mark.parametrize("game", ["redten", "pinshi", "pinshi-bid"])
async def test_no_screen_is_made_in_vain_and_no_picture_is_sent_twice(club, game, monkeypatch):
    wasted, start, write = Counter(), LiveMessage._start, LiveMessage._write

    def started(message, step):
        began = start(message, step)
        wasted["thrown away", type(message).__name__] += not message._writes
        return began

    async def written(message, screen, request, began):
        was, picture = vars(message).get("last"), screen and screen.picture
        now = message.last = picture and (picture, payload._png(picture))
        again = was and now and was[0] != now[0] and was[1] == now[1]
        wasted["uploaded again", type(message).__name__] += bool(again)
        await write(message, screen, request, began)

    party = await club.party()
    await party.start(game)
    for person in party:
        await person.slash("table hand")
    await party.finish("panel")
    monkeypatch.setattr(LiveMessage, "_start", started)
    monkeypatch.setattr(LiveMessage, "_write", written)
    for _ in range(1 if game == "redten" else 3):
        await party[0].press(party.message, "start")
        await party.finish("panel")
    assert +wasted == {}


async def test_a_picture_is_kept_while_another_comes_and_goes(club):
    party = await club.party()
    await party.start("redten")
    await party[0].slash("table hand")
    (picture,) = party[0].panel.attachments
    await party[0].press(party[0].panel, "more")
    assert len(party[0].panel.attachments) == 2
    await party[0].press(party[0].panel, "Back")
    assert [it.id for it in party[0].panel.attachments] == [picture.id]


@pytest.mark.parametrize("pace", [1.5])
@pytest.mark.parametrize("game", ["redten", "pinshi"])
async def test_a_solo_move_is_one_request_and_ends_at_a_real_decision(club, game):
    (ann,) = await club.party(1)
    await ann.slash(f"{game} solo")
    listed = 0
    for _ in range(40 if game == "redten" else 6):
        table, before = club.bot.open_tables.of_user(ann.id), sent(club)
        assert not table.live or not table.game.only_move(table.live.view(0))
        listed += "Also played" in ann.panel.text
        await ann.press(ann.panel, "move" if table.live else "start")
        await club.env.advance_time(10)
        assert sent(club) == before + 1
    assert table.dealt > 2
    assert bool(listed) == (game == "redten")


@pytest.mark.parametrize("pace", [1.5])
async def test_a_deal_with_nothing_to_decide_is_over_in_the_answer_that_starts_it(club):
    (ann,) = party = await club.party(1)
    await party.admin.slash("admin rules", bank="turn")
    await ann.slash("pinshi solo")
    await ann.slash("pinshi bank", willing=True)
    await ann.slash("table hand")
    banked = 0
    for dealt in range(2, 7):
        if club.bot.open_tables.of_user(ann.id).live:
            await ann.press(ann.panel, "move")
        await ann.press(ann.panel, "start")
        if (table := club.bot.open_tables.of_user(ann.id)).live:
            continue
        banked += 1
        assert (table.dealt, table.last.deal.banker) == (dealt, 0)
        assert ann.panel.text.startswith("## You")
        assert Say()("now-for-chips") not in ann.panel.text
    assert banked


async def give_up(club, level):
    club.bot.load.given_up = level
    with club.env._bot_scope():
        club.bot.dispatch("load_stepped")
    await club.env.settle()


@pytest.mark.parametrize("level", GivenUp)
async def test_each_step_holds_back_only_its_own_and_is_undone(club, level):
    party = await club.party()
    await party.start("redten")
    for person in party:
        await person.slash("table hand")
    while party.deal.unanswered:
        await party.press_move()
    await give_up(club, level)
    mover, seat, shown = party.mover, party.deal.turn, party.message.alt
    next_, watcher = party[(seat + 1) % 4], party[(seat + 2) % 4]
    watched = watcher.panel.alt
    await party.press_move()
    assert "Your turn" in next_.panel.text
    for person in (mover, next_):
        assert bool(person.panel.attachments) == (level < GivenUp.PICTURES)
        assert "To beat" in person.panel.alt + person.panel.text
    assert (watcher.panel.alt == watched) == (level >= GivenUp.WATCHERS)
    assert (party.message.alt == shown) == (level >= GivenUp.TABLE_MESSAGE)
    await club.env.advance_time(12)
    assert "To beat" in party.message.alt + party.message.text
    assert bool(party.message.attachments) == (level < GivenUp.PICTURES)
    assert (watcher.panel.alt == watched) == (level >= GivenUp.WATCHERS)
    await give_up(club, GivenUp.NOTHING)
    assert "To beat" in watcher.panel.alt
    await party.press_move()
    assert all(it.attachments for it in (party.message, *(person.panel for person in party)))


async def test_under_the_most_load_results_keep_their_pictures_and_come_at_once(club):
    party = await club.party()
    await give_up(club, GivenUp.PICTURES)
    await party.start("pinshi")
    for person in party:
        await person.slash("table hand")
    await party.finish("panel")
    assert "Next deal" in labels(party.message)
    assert all(it.attachments for it in (party.message, *(person.panel for person in party)))
    assert "Your turn" in await party[0].says("redten daily")
    assert not party[0].panel.attachments


class Machine:
    """Its load is a share of a core with nothing given up, and each step saves part of that."""

    SAVINGS = 1, 0.89, 0.76, 0.56

    def __init__(self, monkeypatch):
        self.now = self.process = self.loop = 0
        self.steps, self.load = [], Load(lambda: self.steps.append((self.now, self.load.given_up)))
        monkeypatch.setattr(load, "monotonic", lambda: self.now)
        monkeypatch.setattr(load, "process_time", lambda: self.process)
        monkeypatch.setattr(load, "thread_time", lambda: self.loop)

    def run(self, seconds, share, on_threads=0, behind=False):
        self.steps.clear()
        for _ in range(4 * seconds):
            used = min(1, share * self.SAVINGS[self.load.given_up]) / 4
            self.now, self.loop = self.now + 0.25, self.loop + used
            self.process += used + on_threads / 4
            self.load.measure(behind=behind)
        return [level for _, level in self.steps]


@pytest.mark.parametrize(("share", "steps"), [(0.65, 0), (0.75, 1), (0.85, 2), (1.2, 3), (9, 3)])
def test_it_gives_up_no_more_than_the_load_needs_and_does_not_flap(monkeypatch, share, steps):
    machine = Machine(monkeypatch)
    assert machine.run(300, share) == list(range(1, steps + 1))
    assert all(at <= level * (BUSY_FOR + 0.5) for at, level in machine.steps)
    assert machine.run(CALM_FOR // 4, 0.1) == []
    assert machine.run(4 * CALM_FOR, 0.1) == list(range(steps))[::-1]


def test_a_burst_or_a_long_export_is_no_load_but_being_behind_is(monkeypatch):
    machine = Machine(monkeypatch)
    assert machine.run(20, 0.1) + machine.run(1, 1) + machine.run(20, 0.1, on_threads=0.9) == []
    assert machine.run(3, 0.05, behind=True) == [GivenUp.WATCHERS]
