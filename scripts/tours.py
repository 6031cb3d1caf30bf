"""Plays the real bot into each state that a player can meet, and stops there to be looked at."""

from collections.abc import AsyncIterator
from enum import Enum
from typing import NamedTuple
from unittest.mock import patch

from bot.base.load import GivenUp
from cogs.pinshi.lessons import PinShiCourse
from cogs.redten.lessons import RedTenCourse
from engine.pinshi.bid.view import Phase
from tests.support.cards import cards, filled, shuffled
from tests.support.club import Club, Party, Person, Seen, controls, dealing, labels
from tests.support.event import Event
from tests.support.news import advance_to_weekday, finishes
from tests.support.waiting import called, front, greet


class Kind(Enum):
    LOBBY = "lobby"
    TABLE = "table"
    PANEL = "panel"
    RESULT = "result"
    OTHER = "other"


class Stop(NamedTuple):
    name: str
    kind: Kind
    person: Person
    message: Seen


def _panel(name: str, person: Person, kind: Kind = Kind.PANEL) -> Stop:
    return Stop(name, kind, person, person.panel)


def _public(name: str, party: Party, kind: Kind = Kind.TABLE) -> Stop:
    return Stop(name, kind, party[0], party.message)


async def tournament(club: Club, party: Party) -> AsyncIterator[Stop]:
    event = await Event.at(
        party, game="bid", rounds=2, deals=2, starts="in 20 minutes", repeat=True
    )
    yield _public("tournament-entry", party, Kind.LOBBY)
    yield _panel("tournament-no-zone", party.admin, Kind.OTHER)
    await club.env.advance_time(601)
    yield _public("tournament-reminder", party, Kind.LOBBY)
    await party.admin.slash("tournament start")
    table = event.table()
    await table[0].slash("table join")
    yield Stop("tournament-call", Kind.LOBBY, table[1], table.public[-1])
    yield _panel("tournament-seated", table[0])
    await event.seat()
    yield _panel("tournament-bid", table[0])
    await event.finish(table)
    yield Stop("tournament-result", Kind.RESULT, table[0], table.public[-1])
    yield _panel("tournament-own-result", table[0])
    await club.env.advance_time(15)
    await event.finish(table)
    yield _panel("tournament-between", table[0])
    await table[0].at(event.table(1).channel).slash("table join")
    yield _panel("tournament-astray", table[0].at(event.table(1).channel), Kind.OTHER)
    await party.admin.slash("tournament remove", member=table[2].member)
    await club.env.advance_time(10)
    yield _public("tournament-round", party, Kind.RESULT)
    await party[0].slash("tournament standings")
    yield _panel("tournament-standings", party[0], Kind.OTHER)
    await event.play_round()
    yield Stop("tournament-table-closed", Kind.RESULT, table[0], table.public[0])
    await event.play(1)
    last = await event.play(0)
    yield Stop("tournament-last-table", Kind.RESULT, last[0], last.public[-1])
    yield _panel("tournament-own-end", last[0])
    podium = next(it for it in party.public if it.alt)
    yield Stop("tournament-podium", Kind.RESULT, party[0], podium)


async def finding(club: Club, party: Party) -> AsyncIterator[Stop]:
    ann, bo, cy, di, ed, _ = party
    hall, den, cup = (party.guild.create_text_channel(it) for it in ("hall", "den", "club-night"))
    role = party.guild.create_role("Players", mentionable=True)
    await club.env.settle()
    await ed.slash("table list")
    yield _panel("list-empty", ed, Kind.OTHER)
    await party.admin.slash("admin set", call_role=role)
    await ann.slash("redten open")
    await bo.slash("table join")
    yield _public("lobby-short", party, Kind.LOBBY)
    await ann.press(party.message, "call")
    yield Stop("call", Kind.LOBBY, ed, party.public[-1])
    for person, command in ((cy, "pinshi open"), (di, "table join"), (cy, "table start")):
        await person.at(den).slash(command)
    await party.admin.at(cup).slash("tournament create", game="redten", starts="20:30")
    for name, channel in (("list", hall), ("list-by-tournament", cup)):
        await ed.at(channel).slash("table join")
        yield _panel(name, ed.at(channel))
    await party.moved_to(den).finish()
    await di.at(den).slash("table leave")
    yield Stop("result-short", Kind.RESULT, cy.at(den), party.moved_to(den).message)


async def front_door(club: Club, party: Party) -> AsyncIterator[Stop]:
    ann, bo, cy, di, ed, flo = party
    hall, cup = (party.guild.create_text_channel(it) for it in ("hall", "club-night"))
    await club.env.settle()
    await greet(party)
    yield _public("hello", party, Kind.LOBBY)
    await party.admin.press(party.message, "club-setup")
    yield _panel("club-setup", party.admin)
    await party.admin.press(party.admin.panel, "club-here")
    await flo.at(hall).slash("pinshi open")
    await party.admin.at(cup).slash("tournament create", game="redten", starts="20:30")
    await ed.play_day()
    for person in (ann, bo, cy):
        await person.slash("play", game="redten")
    yield _panel("on-the-list", cy)
    await di.slash("play")
    yield _panel("short-table", di)
    yield Stop("club", Kind.PANEL, ann, message := await front(party))
    await ed.press(message, "club-page")
    yield _panel("own-page", ed)
    await di.slash("play", game="redten")
    there = called(party)
    await there[0].press(there.public[0], "join")
    yield Stop("muster", Kind.LOBBY, there[1], there.public[0])
    await club.env.advance_time(181)
    yield _public("muster-over", there, Kind.LOBBY)


async def bans(club: Club, party: Party) -> AsyncIterator[Stop]:
    ann, bo, cy, *_ = party
    admin = party.admin
    await ann.slash("pinshi open")
    await bo.slash("table join")
    await ann.slash("table start")
    await admin.slash("admin ban", member=bo.member, hours=48)
    yield _panel("ban", admin, Kind.OTHER)
    await bo.slash("table hand")
    yield _panel("ban-last-deal", bo)
    await party.finish()
    yield _panel("ban-unseated", bo)
    await bo.slash("chips relief")
    yield _panel("ban-refusal", bo, Kind.OTHER)
    await admin.slash("admin ban", member=cy.member)
    await cy.slash("privacy forget")
    yield _panel("ask-forget", cy, Kind.OTHER)
    await cy.press(cy.panel, "forget")
    await admin.slash("admin settings")
    yield _panel("settings", admin, Kind.OTHER)
    await admin.press(admin.panel, "bans")
    yield _panel("bans", admin, Kind.OTHER)


async def red_ten(club: Club, party: Party) -> AsyncIterator[Stop]:
    ann, bo, cy, di, onlooker, _ = party
    hands = filled(
        "3H 4S 5S 6S 7S 8S 9S 10S 10H JS QS KS AS",
        "4H 4C 5H 6H 7H 8H 9H 10C JH QH KH KC 2S",
        "10D 3S 3C 3D 5C 6C 7C 9C 9D JC QC AH 2H",
        "",
    )
    await ann.slash("redten open")
    yield _public("redten-lobby", party, Kind.LOBBY)
    await ann.press(party.message, "more")
    yield _panel("redten-lobby-more", ann)
    await ann.press(ann.panel, "seal")
    yield _panel("seal", ann, Kind.OTHER)
    for person in (bo, cy, di):
        await person.slash("table join")
    yield _panel("seated", di)
    yield _public("redten-lobby-full", party, Kind.LOBBY)
    with dealing(hands):
        await bo.press(party.message, "start")
        await ann.slash("table hand")
        yield _public("redten-asking", party)
        yield _panel("redten-may-reveal", ann)
        yield _panel("redten-no-ten", bo)
        await ann.slash("redten reveal")
        yield _public("redten-asking-again", party)
        for person in (bo, cy, di):
            await person.slash("redten ready")
        yield _panel("redten-lead", ann)
        await ann.press(ann.panel, "kind", "straight7")
        yield _panel("redten-lead-kind", ann)
        await ann.press(ann.panel, "hint")
        yield _panel("redten-hint", ann)
        await ann.slash("redten play", cards="3-9")
        yield _panel("redten-follow", bo)
        await bo.slash("redten play", cards="kk")
        yield _panel("redten-refused", bo)
        await bo.slash("redten play", cards="4-10")
        await cy.slash("redten pass")
        yield _public("redten-table", party)
        yield _panel("redten-last-to-play", di)
        yield _panel("redten-waiting", cy)
        await di.press(di.panel, "more")
        yield _panel("redten-more", di)
        await di.press(di.panel, "leave")
        yield _panel("ask-leave", di)
        await club.env.advance_time(16)
        yield Stop("reminder", Kind.OTHER, di, party.public[-1])
        await onlooker.press(party.message, "hand")
        yield _panel("onlooker", onlooker, Kind.OTHER)
        await di.slash("table autoplay")
        yield _panel("redten-autoplay", di)
        await di.slash("table autoplay")
        await party.finish()
        yield _public("redten-result", party, Kind.RESULT)
        yield _panel("redten-own-result", ann)
        yield _panel("redten-own-result-black", bo)
        await bo.press(party.message, "deal")
        yield _panel("redten-details", bo)
        await bo.press_id(f"replay:{party.table.last.id}:8:next", bo.panel)
        yield _panel("redten-replay", bo)
    await di.slash("table leave")
    yield _panel("left", di)
    await ann.press(party.message, "fill")
    while party.live:
        await club.env.advance_time(3)
        if party.live and party.table.seats[party.deal.waiting[0]].user:
            await party.type_move()
    yield _public("redten-result-later", party, Kind.RESULT)
    await ann.more("close")
    yield _panel("ask-close", ann)
    await ann.press(ann.panel, "close")
    yield _public("summary", party, Kind.RESULT)


async def pin_shi(club: Club, party: Party) -> AsyncIterator[Stop]:
    ann, bo, cy, di, *_ = party
    hands = ["KS QS JS AS 2H", "2C 3C 4C 5C 6C", "2S 5S 5H 6S 8S"]
    hands += ["KH QH JH AH 2D", "KD QD JD 3H 5D", "KC QC JC 10S 10D"]
    await party.admin.slash("admin chips", action="give", member=ann.member, amount=9000)
    for person in (cy, di):
        person.close_dms()
    await party.sit("pinshi")
    yield _public("pinshi-lobby", party, Kind.LOBBY)
    with dealing(tuple(map(cards, hands))):
        await ann.press(party.message, "start")
        yield _panel("pinshi-bet", bo)
        await bo.slash("pinshi bet", amount="max")
        await cy.slash("pinshi bet", amount="lots")
        yield _panel("pinshi-bet-refused", cy)
        yield _public("pinshi-betting", party)
        yield _panel("pinshi-banker", ann)
        for person in party[2:]:
            await person.slash("pinshi bet", amount="max")
        await ann.slash("pinshi show")
        await bo.slash("pinshi show")
        yield _public("pinshi-showing", party)
        yield _panel("pinshi-show", cy)
        await cy.slash("pinshi show", cards="255")
        yield _panel("pinshi-show-refused", cy)
        yield _panel("pinshi-shown", bo)
        await party.finish()
        yield _public("pinshi-result", party, Kind.RESULT)
        for name, person in {"bank": ann, "prize": bo, "loss": cy, "tie": di}.items():
            yield _panel(f"pinshi-own-{name}", person)
        await cy.press(cy.panel, "deal")
        yield _panel("pinshi-details", cy, Kind.OTHER)
        await cy.press(cy.panel, "proof")
        yield _panel("proof", cy, Kind.OTHER)
    await party[5].slash("table leave")
    yield _public("pinshi-result-free-seat", party, Kind.RESULT)
    await party[5].slash("table join")
    await ann.press(party.message, "start")
    await party.finish()
    yield _public("pinshi-result-later", party, Kind.RESULT)
    await ann.press(party.message, "more")
    yield _panel("pinshi-more", ann)
    await ann.slash("table start")
    await party.admin.slash("admin close")
    yield _public("voided", party, Kind.RESULT)


async def plays(club: Club, party: Party) -> AsyncIterator[Stop]:
    """A pair beside a bomb of the same rank, and singles with and without their emojis."""
    ann, bo, *_ = party
    await ann.slash("redten open")
    for person in party[1:4]:
        await person.slash("table join")
    with dealing(filled("3H AS AH", "2S 2H 2C 10H 10D 3S 3D 4S 4D 6S 6D 8S 8D", "", "")):
        await ann.slash("table start")
    for person in party[:4]:
        await person.slash("redten ready")
    await ann.slash("redten play", cards="AA")
    yield _panel("plays-bomb", bo)
    await bo.slash("redten play", cards="22")
    for person in (*party[2:4], ann):
        await person.slash("redten pass")
    yield _panel("plays-lead", bo)
    with patch.dict(club.bot.get_cog("Router").markup.emojis, clear=True):
        await bo.slash("table hand")
    yield _panel("plays-no-emojis", bo)


async def next_banker(club: Club, party: Party) -> AsyncIterator[Stop]:
    """The player whose turn it is to bank lets Show time out."""
    ann, bo, *_ = party
    hands = ["KS QS JS AS 2H", "2C 3C 4C 5C 6C", "2S 5S 5H 6S 8S"]
    hands += ["KH QH JH AH 2D", "KD QD JD 3H 5D", "KC QC JC 10S 9D"]
    await party.admin.slash("admin rules", bank="double_ten")
    await party.sit("pinshi")
    for person in party[1:]:
        await person.slash("pinshi bank", willing=False)
    with dealing(tuple(map(cards, hands))):
        await ann.slash("table start")
        await bo.slash("pinshi bank", willing=True)
        while party.deal.betting:
            await party.type_move()
        for person in (ann, *party[2:]):
            await person.slash("pinshi show")
        await club.env.advance_time(13)
    yield _public("passed-over-table", party, Kind.RESULT)
    yield _panel("passed-over", bo)
    await ann.slash("deal list")
    yield _panel("list-with-prize", ann, Kind.OTHER)


async def grab_the_bank(club: Club, party: Party) -> AsyncIterator[Stop]:
    ann, bo, cy, di, *_ = party
    hands = ["KS QS JS 7H 10H", "9S 9H 9C 9D 3S", "2S 5H 5C 6D 8S"]
    hands += ["KH QH 4H AH 2D", "KD QD JD 3H 5D", "KC 8C 2C 10S 7D"]
    await party.sit("pinshi")
    await ann.more("manage")
    await ann.press(ann.panel, f"manage:{party.table.id}:mode", "bid")
    yield _public("bid-lobby", party, Kind.LOBBY)
    yield _panel("bid-accept", bo)
    for person in party[1:]:
        await person.press(party.message, "join")
    with dealing(tuple(map(cards, hands))):
        await ann.slash("table start")
        yield _panel("bid-bid", ann)
        for person, bid in zip(party[1:], "01404", strict=True):
            await person.slash("pinshi bid", amount=bid)
        await ann.press(ann.panel, "odds")
        yield _panel("bid-hint", ann)
        yield _public("bid-bidding", party)
        await ann.slash("pinshi bid", amount="4")
        await bo.slash("pinshi bet", amount="5")
        yield _public("bid-betting", party)
        yield _panel("bid-bet", cy)
        while party.deal.step == Phase.BETTING:
            await party.type_move()
        for person in (bo, di):
            await person.slash("pinshi show")
        yield _public("bid-showing", party)
        yield _panel("bid-turn", ann)
        await party.finish()
        yield _public("bid-result", party, Kind.RESULT)
        yield _panel("bid-own", bo)
    await cy.slash("rules", game="pinshi-bid")
    yield _panel("rules-bid", cy, Kind.OTHER)


async def house_rules(club: Club, party: Party) -> AsyncIterator[Stop]:
    ann, bo, cy, *_ = party
    hands = ["KS QS JS 7H 10H", "KH QH JH 3H 4D", "2S 5H 5C 6D 8S"]
    hands += ["KD QD JD 3S 4S", "9S 9H 2C 3D 4H", "KC 8C 2D 10S 7D"]
    await party.admin.slash("admin rules", bank="turn", pay="crazy")
    yield _panel("house-admin", party.admin, Kind.OTHER)
    await party.sit("pinshi")
    manage = f"manage:{party.table.id}"
    await ann.more("manage")
    await ann.press(ann.panel, f"{manage}:rule", "ties=banker")
    yield _panel("house-host", ann, Kind.OTHER)
    yield _public("house-lobby", party, Kind.LOBBY)
    yield _panel("house-accept", bo)
    for mode in ("classic", "bid"):
        await ann.press_id(f"{manage}:mode", party.message, [mode])
        for person in party[1:]:
            await person.press(party.message, "join")
        with dealing(tuple(map(cards, hands))):
            await ann.slash("table start")
            await party.type_move()
            yield _public(f"house-{mode}-table", party)
            yield _panel(f"house-{mode}-move", party.mover)
            await party.finish()
            yield _public(f"house-{mode}-result", party, Kind.RESULT)
            yield _panel(f"house-{mode}-own", bo)
        await cy.more("rules")
        yield _panel(f"house-{mode}-rules", cy, Kind.OTHER)
    await ann.slash("table leave")
    await party.admin.slash("admin rules", ties="banker")
    await ann.slash("pinshi solo", mode="bid")
    yield _panel("house-solo", ann)


async def alone(club: Club, party: Party) -> AsyncIterator[Stop]:
    ann = party[0]
    await ann.slash("redten open")
    with dealing(filled("3S 3D 4S 4D 5S 6S 6D 7S 8S 8D 9S 9D JS", "3H 10H 10D", "", "")):
        await ann.press(party.message, "fill")
        yield _panel("alone-no-ten", ann)
        club.bot.load.given_up = GivenUp.PICTURES
        await party.press_move()
        yield _panel("alone-busy", ann)
        await club.env.advance_time(12)
        yield _public("alone-busy-table", party)
        club.bot.load.given_up = GivenUp.NOTHING
        await party.finish()
        yield _panel("alone-result", ann)
    for command in ("help", "prefs", "stats", "chips top", "chips history", "pinshi jackpot"):
        await ann.slash(command)
        yield _panel(command.replace(" ", "-"), ann, Kind.OTHER)
    for game in ("redten", "pinshi"):
        await ann.slash("rules", game=game)
        yield _panel(f"rules-{game}", ann, Kind.OTHER)


async def evening(club: Club, party: Party) -> AsyncIterator[Stop]:
    ann, bo, cy, di, ed, flo = party
    await ann.slash("redten open", deals=2, stake=20)
    yield _public("match-lobby", party, Kind.LOBBY)
    await ed.slash("pinshi open")
    yield _panel("channel-taken", ed, Kind.OTHER)
    await bo.slash("table join")
    yield _panel("accept-stake", bo)
    for person in (bo, cy, di):
        await person.press(party.message, "join")
    await ann.more("manage")
    yield _panel("host", ann)
    await ann.slash("table start")
    for person in (ed, flo):
        await person.press(party.message, "join")
    yield _public("line", party)
    yield _panel("in-line", flo)
    await party.finish()
    yield _public("match-result", party, Kind.RESULT)
    await di.slash("table away")
    yield _panel("away", di)
    await party.admin.slash("admin chips", action="take", member=cy.member, amount=cy.balance - 90)
    await cy.slash("table hand")
    yield _panel("broke", cy)
    await ann.press(party.message, "start")
    yield _public("match-countdown", party, Kind.RESULT)
    yield _panel("match-own-result", ann)
    await ann.slash("table start")
    await party.finish()
    yield _public("podium", party, Kind.RESULT)
    yield _panel("match-own-final", ann)
    await ann.slash("table score")
    yield _panel("score", ann, Kind.OTHER)


async def solo(club: Club, party: Party) -> AsyncIterator[Stop]:
    for person, game in zip(party, ("redten", "pinshi"), strict=False):
        await person.slash(f"{game} solo")
        yield _panel(f"solo-{game}", person)
        moves = 0
        while (table := club.bot.open_tables.of_user(person.id)) and table.live:
            if any(it.custom_id.startswith("move") for it in controls(person.panel)):
                if (moves := moves + 1) == 3:
                    yield _panel(f"solo-{game}-later", person)
                await person.press(person.panel, "move")
            await club.env.advance_time(2)
        yield _panel(f"solo-{game}-result", person)
    await party[2].slash("redten open")
    await party[2].press(party.message, "fill")
    await club.env.advance_time(4 * 60)
    yield _public("paused", party)


async def tomorrow(club: Club, party: Party) -> AsyncIterator[Stop]:
    ann, bo, *_ = party
    await ann.slash("redten daily")
    yield _panel("day-first", ann)
    noted = 0
    for deal in range(3):
        await ann.slash("redten daily")
        while any(it.custom_id.startswith("day-move") for it in controls(ann.panel)):
            await ann.press(ann.panel, "day-move")
            if "-#" in ann.panel.text and "day-move" in str(controls(ann.panel)) and noted < 2:
                yield _panel(f"day-turn-{(noted := noted + 1)}", ann)
        if deal == 0:
            yield _panel("day-between", ann)
    yield _panel("day-summary", ann)
    await ann.press(ann.panel, "day-share")
    yield _public("day-shared", party, Kind.OTHER)
    await bo.play_day(choose=lambda moves: moves[-1])
    await bo.press(bo.panel, "day-board")
    yield _panel("day-board", bo, Kind.OTHER)
    await bo.press(bo.panel, "day-board:month:0")
    yield _panel("day-month", bo, Kind.OTHER)
    await ann.slash("chips daily")
    yield _panel("gift-title", ann, Kind.OTHER)
    await ann.press(ann.panel, "share-balance")
    yield _public("shared-balance", party, Kind.OTHER)


async def _solo_round(club: Club, person: Person) -> None:
    await person.slash("pinshi solo")
    await club.env.advance_time(3)
    await person.slash("pinshi bet", amount="min")
    await club.env.advance_time(9)


async def honours(club: Club, party: Party) -> AsyncIterator[Stop]:
    ann = party[0]
    plain = ("AH 2H 4C 7D QS", "AC 2C 4D 7H QH", "AD 2D 4H 7C QC")
    with dealing(tuple(map(cards, ("KS QD 10C 5D 5H", *plain)))):
        await _solo_round(club, ann)
    with dealing(tuple(map(cards, ("2S 3S 4S 5S 6S", *plain)))):
        await _solo_round(club, ann)
        yield _panel("solo-honours", ann)
        await ann.slash("chips goals")
        yield _panel("goals", ann, Kind.OTHER)
        await ann.slash("chips history")
        yield _panel("history", ann, Kind.OTHER)
        await ann.slash("deal view", id=str(club.bot.open_tables.of_user(ann.id).last.id))
        await ann.press(ann.panel, "share-deal")
        yield _public("shared-deal", party, Kind.OTHER)
        await ann.slash("table leave")


async def news(club: Club, party: Party) -> AsyncIterator[Stop]:
    ann = party[0]
    await advance_to_weekday(club, 5)
    language = club.locales[ann.id].removesuffix("-US")
    await party.admin.slash("admin set", club_channel=party.channel, language=language)
    for at, person in enumerate(party):
        finishes(person, 9 - 4 * at, streak=120 // (at + 1) ** 3)
    await club.advance_to(9, 1)
    yield _public("news", party, Kind.RESULT)
    await party.admin.slash("admin stake", game="pinshi", amount=10**8)
    for person in party:
        await party.admin.slash("admin chips", action="give", member=person.member, amount=10**11)
    event = await Event.at(party, rounds=1, deals=1)
    await party.admin.slash("tournament start")
    await event.play_round()
    await club.env.advance_time(3600)
    plain = ("AH 2H 4C 7D QS", "AC 2C 4D 7H QH", "AD 2D 4H 7C QC")
    for at, person in enumerate(party):
        finishes(person, 9 - 4 * at, streak=120 // (at + 1) ** 2)
        with dealing(tuple(map(cards, ("KS QD 10C 5D 5H" if at else "2S 3S 4S 5S 6S", *plain)))):
            await _solo_round(club, person)
    await ann.slash("prefs", reminders=True)
    yield _panel("news-prefs", ann, Kind.OTHER)
    await club.advance_to(21, 1)
    await club.advance_to(9, 1)
    yield _public("news-monday", party, Kind.OTHER)
    await club.advance_to(21, 1)
    # A preview shows no DM, so the same body is put in the channel.
    club.env.backend.get_message(party.channel.id, party.message.id).components = [
        it.to_dict() for it in ann.dm.components
    ]
    yield _public("news-reminder", party, Kind.OTHER)


async def hosting(club: Club, party: Party) -> AsyncIterator[Stop]:
    ann, bo, cy, di, ed, _ = party
    await party.admin.slash("admin set", turn_seconds=15)
    await ann.slash("pinshi open")
    manage = f"manage:{party.table.id}"
    for person in (bo, cy, di, ed):
        await person.slash("table join")
    await ann.slash("redten solo")
    yield _panel("give-up", ann, Kind.OTHER)
    await ann.press_id(f"{manage}:staked", party.message, ["20"])
    await bo.slash("table hand")
    yield _panel("may-decline", bo)
    await bo.press(bo.panel, "decline")
    await ann.slash("table host")
    await ann.press(ann.panel, f"{manage}:match", "3")
    yield _panel("host-confirms", ann, Kind.OTHER)
    await ann.press(ann.panel, f"{manage}:mode", "redten")
    for person in (bo, cy, di, ed):
        await person.press(party.message, "join")
    await ann.slash("table start")
    await ed.slash("table hand")
    yield _panel("in-line-day", ed)
    await bo.slash("table hand")
    await club.env.advance_time(16)
    yield _panel("timed-out", bo)
    await party.finish()
    await ann.slash("table start")
    await party.finish()
    await ann.slash("table start")
    await ann.slash("table close")
    yield _public("closing", party)
    await ann.slash("table hand")
    await ann.press(ann.panel, "more")
    yield _panel("closing-more", ann)
    await party.finish()
    yield _public("closed-podium", party, Kind.RESULT)


async def lessons(club: Club, party: Party) -> AsyncIterator[Stop]:
    ann = party[0]
    for course in (RedTenCourse(), PinShiCourse()):
        await ann.slash(f"{course.game} learn")
        for number, step in enumerate(course.steps):
            yield _panel(f"{course.game}-{step.text}", ann)
            if other := OTHER_MOVES.get(step.text):
                await ann.press_id(f"lesson-move:{course.game}:{number}:{other}", ann.panel)
                yield _panel(f"{course.game}-{step.text}-other", ann)
            if step is not course.steps[-1]:
                await ann.press_id(f"lesson:{course.game}:{number + 1}", ann.panel)
    await ann.slash("help")
    yield _panel("lesson-in-help", ann, Kind.OTHER)
    await ann.slash("redten open")
    yield _public("lesson-in-lobby", party, Kind.LOBBY)
    for game, person in zip(("redten", "pinshi"), party[1:], strict=False):
        await person.slash(f"{game} solo")
        await club.env.advance_time(12)
        yield _panel(f"lesson-in-solo-{game}", person)
    await party[3].slash("pinshi solo", mode="bid")
    yield _panel("lesson-in-solo-bid", party[3])


async def advice(club: Club, party: Party) -> AsyncIterator[Stop]:
    """A newcomer's first deal, in which they ask for hints and then play their lowest."""
    ann = party[0]
    with dealing(shuffled(1)):
        await ann.slash("redten solo")
        turn = 0
        while (table := club.bot.open_tables.of_user(ann.id)) and table.live:
            if any(it.custom_id.startswith("hint") for it in controls(ann.panel)):
                if (turn := turn + 1) <= HINTED_TURNS:
                    yield _panel(f"tip-{turn}", ann)
                    await ann.press(ann.panel, "hint")
                    yield _panel(f"hint-{turn}", ann)
                await ann.press(ann.panel, "move")
            await club.env.advance_time(2)
        await ann.press(ann.panel, "deal")
        yield _panel("review", ann)
        await ann.press(ann.panel, next(it for it in labels(ann.panel) if "◆" in it))
        yield _panel("review-mark", ann)


HINTED_TURNS = 4
OTHER_MOVES = {
    "lesson-spare-partner": "play:KC",
    "lesson-keep-hidden": "reveal:",
    "lesson-three": "show:236",
    "lesson-bid-bet": "bet:2",
}

TOURS = {
    "plays": plays,
    "next-banker": next_banker,
    "redten": red_ten,
    "pinshi": pin_shi,
    "bid": grab_the_bank,
    "house": house_rules,
    "alone": alone,
    "evening": evening,
    "solo": solo,
    "tournament": tournament,
    "finding": finding,
    "front-door": front_door,
    "bans": bans,
    "tomorrow": tomorrow,
    "honours": honours,
    "news": news,
    "hosting": hosting,
    "lessons": lessons,
    "advice": advice,
}
