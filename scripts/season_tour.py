"""A month of play: the card counter, accuracy, and the season's champions."""

from collections.abc import AsyncIterator

from scripts.tours import Kind, Stop
from tests.support.club import Club, Party, Person, controls
from tests.support.event import Event
from tests.support.news import advance_to_next_month, finishes, rated
from tests.support.waiting import front


def _panel(name: str, person: Person, kind: Kind = Kind.OTHER) -> Stop:
    return Stop(name, kind, person, person.panel)


async def season(club: Club, party: Party) -> AsyncIterator[Stop]:
    ann, bo, cy, di, *_ = party
    language = club.locales[ann.id].removesuffix("-US")
    await party.admin.slash("admin set", club_channel=party.channel, language=language)
    await party.admin.slash("admin set", starting_chips=10**12)
    await party.admin.slash("admin stake", game="redten", amount=10**9)
    for _ in range(7):
        await club.env.advance_time(86_400)
        await ann.play_day()
    yield _panel("season-day", ann, Kind.PANEL)
    await bo.slash("redten daily")
    while not any(it.custom_id.startswith("day-counter") for it in controls(bo.panel)):
        await bo.press(bo.panel, "day-move")
    yield _panel("day-counter-panel", bo, Kind.PANEL)
    await bo.press(bo.panel, "day-counter")
    yield _panel("day-counter", bo)
    await bo.play_day()
    hall = party.moved_to(party.guild.create_text_channel("hall"))
    await club.env.settle()
    hall.people = hall.people[:4]
    await hall.start("redten")
    await bo.slash("prefs", counter=True)
    yield _panel("season-prefs", bo)
    while len(hall.deal.actions) < 44:
        await hall.type_move()
    for name, person in (("counter", hall[0]), ("counter-kept", hall[1])):
        await person.slash("table hand")
        yield _panel(f"{name}-panel", person)
        await person.press(person.panel, "more")
        yield _panel(name, person)
    await hall.finish()
    await hall[0].slash("table hand")
    yield _panel("season-result", hall[0], Kind.PANEL)
    await hall[0].slash("table close")
    event = await Event.at(hall, rounds=1, deals=1)
    await hall.admin.slash("tournament start")
    await event.play_round()
    for person, deals, cost in ((bo, 20, 410), (cy, 15, 410), (di, 9, 0)):
        rated(person, deals, cost)
    await di.slash("redten daily", board=True)
    await di.press(di.panel, "day-board")
    yield _panel("season-board", di, Kind.PANEL)
    await di.slash("help")
    yield Stop("season-club", Kind.PANEL, ann, await front(party))
    await advance_to_next_month(club, hour=-1)
    finishes(bo, 3, streak=4)
    await club.advance_to(9, 1)
    yield Stop("season-news", Kind.OTHER, ann, party.message)
    await ann.slash("seasons")
    yield _panel("seasons", ann, Kind.PANEL)
    await ann.slash("stats")
    yield _panel("season-stats", ann)
    await ann.press(ann.panel, "replay")
    yield _panel("season-example", ann)
