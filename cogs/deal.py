"""``/deal``: finished deals, with their shuffle checked and their moves replayed."""

import asyncio
import json
import re
from dataclasses import field, replace
from functools import lru_cache
from typing import Any, NamedTuple

import discord
from discord import app_commands

from bot.store.database.transactions import Tx
from bot.store.play import deals
from bot.store.play.deals import Finished
from bot.tables.dealing import UNSEALED
from bot.texts import Say, language_of
from cogs import links
from cogs.interactions import sharing
from cogs.interactions.commands import Cog, group, press, slash, subject
from cogs.interactions.refusals import CommandReason
from cogs.interactions.reply import Interaction, Reply
from cogs.interactions.sharing import Sharing
from cogs.links import Replay
from cogs.table.screens import between_deals, buttons, house_rules, reserved, shuffle_proof
from cogs.table.screens.interface import AnyScreens, Opinion, ScreensByMode
from cogs.table.screens.result import Result, accuracy_line, result_of
from cogs.ui import phone
from cogs.ui.figures import stakes
from cogs.ui.names import clipped, names_of
from cogs.ui.paging import PAGE, pager
from cogs.ui.press import Count, Id, Press
from cogs.ui.reader import Reader
from cogs.ui.screen import MAX_OPTIONS, Button, Screen, lines, small
from engine import typed
from engine.game import Deal, HouseRules
from engine.record import Illegal, Malformed
from engine.refusal import Refusal
from images.canvas import Verdict, signed

MAX_LABEL = 100
STEP_ROOM = 222
"""Pixels that the words and controls of a replayed move take at their tallest, on a phone."""
ABREAST = 3


class ListDeals(Press, key="deals"):
    browses = True
    page: Count
    mine: bool | None = None
    member: Id | None = None


class ShareDeal(Press, key="share-deal"):
    deal: Id
    move: Count


class ShowProof(Press, key="proof"):
    deal: Id


class Study(NamedTuple):
    positions: list[Deal]
    opinions: dict[int, Opinion]
    """By the number of the move."""
    rules: HouseRules


@lru_cache(maxsize=16)
def _study(game: AnyScreens, done: Finished, seats: tuple[int, ...]) -> Study:
    """Reading the record rebuilds the deck from the seed and salt, and compares the hands."""
    record = done.record()
    positions = list(record.positions())
    moves = [move for seat in seats for move in _own_moves(done, positions[-1], seat)]
    return Study(positions, game.second_opinions(positions, moves), record.house_rules)


def _own_moves(done: Finished, deal: Deal, seat: int) -> list[int]:
    """The moves that a seat's person may be faulted for, which leaves out any made for them."""
    if (costly := done.players[seat].costly) is not None:
        return [it.move for it in costly]
    return [move for move, made in enumerate(deal.actions, start=1) if made.seat == seat]


def _reviewed(done: Finished, user: int) -> tuple[int, ...]:
    """The seats to review: the user's own, or else every person's. A void deal has none."""
    people = () if done.void else [at for at, it in enumerate(done.players) if not it.level]
    return tuple([at for at in people if done.players[at].user == user] or people)


def _number(text: str) -> int:
    match = re.match(r"#?([0-9]{1,18})(?:$| ·)", typed.plain(text))
    return int(match[1]) if match else 0


def _label(say: Say, done: Finished) -> str:
    names = say.listing(name.text for name in names_of(say, done.players))
    return clipped(f"#{done.id} · {say(f'game-{done.rules.label}')} · {names}", MAX_LABEL)


class Deals(Cog):
    deal = group("deal")
    _screens: ScreensByMode
    _sharing: Sharing
    _studying: asyncio.Lock = field(default_factory=asyncio.Lock)

    @slash(deal)
    async def list_(
        self, reply: Reply, mine: bool = False, member: discord.User | None = None
    ) -> None:
        whose = subject(reply, member).id if member else None
        await self.list_pressed(reply, ListDeals(0, mine or None, whose))

    @press(ListDeals)
    async def list_pressed(self, reply: Reply, press: ListDeals) -> None:
        say, guild, page = reply.say, reply.guild, press.page
        player = press.member or (reply.user if press.mine else None)
        found = await self.bot.database.browse(
            lambda tx: deals.recent(tx, guild, reply.user, PAGE + 1, page * PAGE, player=player)
        )
        listed = found[:PAGE]
        menu = buttons.deal_menu(say, {it.id: _label(say, it) for it in listed})
        if player in (None, reply.user):
            heading = say("deals-mine" if player else "deals")
        else:
            heading = say("deals-of", member=f"<@{player}>")
        text = lines(heading, [_summary(say, done) for done in listed] or say("deals-empty"))
        paging = pager(say, page, lambda to: replace(press, page=to), more=len(found) > PAGE)
        switch = Button(
            say("button-everyones" if player else "button-mine"),
            ListDeals(0, None if player else True),
        )
        await reply.show(Screen(text, rows=[menu, [*paging, switch]]))

    @slash(deal)
    async def view(self, reply: Reply, id: str) -> None:
        await reply.send(await self._screen(reply, _number(id), None))

    @view.autocomplete("id")
    async def finished_deals(
        self, interaction: Interaction, text: str
    ) -> list[app_commands.Choice[str]]:
        guild, wanted = interaction.guild_id or 0, typed.plain(text).casefold()
        person = await self.bot.people.get(interaction.user.id)
        say = Reader.of(person, language_of(interaction.locale.value)).say

        def read(tx: Tx) -> list[Finished | None]:
            user = interaction.user.id
            named = deals.finished(tx, guild, _number(text), user)
            return [named, *deals.recent(tx, guild, user, MAX_OPTIONS)]

        labels = {
            done.id: _label(say, done) for done in await self.bot.database.browse(read) if done
        }
        return [
            app_commands.Choice(name=label, value=str(deal))
            for deal, label in labels.items()
            if wanted in label.casefold()
        ][:MAX_OPTIONS]

    @press(links.ViewDeal)
    async def deal_pressed(self, reply: Reply, press: links.ViewDeal) -> None:
        await reply.send(await self._screen(reply, press.deal or press.chosen, None))

    @press(Replay)
    async def replay_pressed(self, reply: Reply, press: Replay) -> None:
        move = None if press.button == "last" else press.move
        screen = await self._screen(reply, press.deal, move)
        await (reply.send if press.button == "open" else reply.show)(screen)

    @press(ShowProof)
    async def proof_pressed(self, reply: Reply, press: ShowProof) -> None:
        await reply.show(await self._screen(reply, press.deal, None, proof=True))

    @press(ShareDeal)
    async def share_pressed(self, reply: Reply, press: ShareDeal) -> None:
        # As nobody, so that the day's deals stay hidden.
        done = await self.bot.database.read(lambda tx: _find(tx, reply.guild, press.deal, None))
        game = self._screens[done.rules.label]
        try:
            study = await self._study(game, done, reply.user)
        except (Malformed, Illegal):
            raise Refusal(CommandReason.OUT_OF_DATE) from None

        def compose(reader: Reader) -> Screen:
            result = result_of(reader, done)
            screen, at = _at(game, result, study, press.move, None)
            if at == len(study.positions) and not done.void:
                screen = game.result(result)
            replay = Button(reader.say("button-step", to="replay"), Replay(done.id, at, "open"))
            return screen._replace(rows=[[replay]], footer=_footer(reader.say, done, study))

        await self._sharing.share(reply, press, compose)

    async def _study(self, game: AnyScreens, done: Finished, user: int) -> Study:
        # One at a time, so that browsing cannot take the threads that computers think on.
        async with self._studying:
            return await asyncio.to_thread(_study, game, done, _reviewed(done, user))

    async def _screen(
        self, reply: Reply, deal: int, move: int | None, *, proof: bool = False
    ) -> Screen:
        """The position before ``move``, counted from 1; or else the result, or its proof."""

        def read(tx: Tx) -> Finished:
            guild = deals.server_of(tx, reply.user, deal) if reply.in_dm else reply.guild
            return _find(tx, guild, deal, reply.user)

        say, done = reply.say, await self.bot.database.read(read)
        written = json.dumps(done.export(), ensure_ascii=False)
        file = f"deal-{done.id}.json", f"{written}\n".encode()
        game = self._screens[done.rules.label]
        try:
            study = await self._study(game, done, reply.user)
        except (Malformed, Illegal):
            return Screen(say("shuffle-fails", deal=str(done.id)), file=file)
        if proof:
            back = Button(say("button-return"), Replay(done.id, 0, "last"))
            return Screen(shuffle_proof.opened(say, done), rows=[[back]], file=file)
        screen, at = _at(game, result_of(reply.reader, done), study, move, reply.user)
        marked = _marked(say, done, study, reply.user) if at == len(study.positions) else ""
        steps, share = _steps(say, done, study, at), sharing.button(reply, ShareDeal(done.id, at))
        screen = screen._replace(footer=lines(small(marked), _footer(say, done, study)))
        if at < len(study.positions):
            room = STEP_ROOM + phone.text_height(house_rules.label(say, study.rules))
            return screen._replace(rows=[steps[:ABREAST], [*steps[ABREAST:], *share]], room=room)
        check = Button(say("button-proof"), ShowProof(done.id))
        return screen._replace(rows=[[*steps, check, *share]])


def _find(tx: Tx, guild: int, deal: int, viewer: int | None) -> Finished:
    if done := deals.finished(tx, guild, deal, viewer):
        return done
    if until := deals.hidden_until(tx, guild, deal):
        reason = CommandReason.HIDDEN if viewer else CommandReason.SPOILER
        raise Refusal(reason, when=str(until))
    raise Refusal(CommandReason.NO_SUCH_DEAL)


def _footer(say: Say, done: Finished, study: Study) -> str:
    return lines(house_rules.label(say, study.rules), small(f"#{done.id} · <t:{done.ended}:f>"))


def _at(
    game: AnyScreens, result: Result[Any], study: Study, move: int | None, user: int | None
) -> tuple[Screen, int]:
    """The screen of a move, and its number. The result counts as one move past the last."""
    end = len(study.positions)
    at = end if move is None else max(1, min(move, end))
    return _ending(game, result, user) if at == end else _move(game, result, study, at), at


def _summary(say: Say, done: Finished) -> str:
    name = say("deal-name", deal=str(done.id), game=say(f"game-{done.rules.label}"))
    return f"{name} · <t:{done.ended}:R> · {_outcome(say, done)}"


def _outcome(say: Say, done: Finished) -> str:
    reader, players = Reader(say).at(done.players), done.players
    if done.day is not None:
        person = next(at for at, it in enumerate(players) if not it.level)
        return say("deal-of-day", name=reader.name(person))
    won = [it.gain + it.prize for it in players]
    best = won.index(max(won))
    named = [at for at, it in enumerate(players) if it.prize or (at == best and won[at])]
    if named:
        return say.listing(
            say("deal-won", name=reader.name(at), won=signed(won[at]), prize=players[at].prize)
            for at in sorted(named, key=lambda at: -won[at])
        )
    kind = "points" if done.for_points else "practice" if done.practice else "even"
    return say("deal-outcome", kind="void" if done.void else kind)


def _ending(game: AnyScreens, result: Result[Any], user: int | None) -> Screen:
    say, own = result.reader.say, result.seat_of(user)
    if result.done.void:
        return Screen(say("voided"), cue=_checked(say, result.done))
    public, sums = game.result(replace(result, own=own)), game.arithmetic(result)
    asides = lines(reserved.asides(result), _checked(say, result.done))
    if own is None or result.forfeited(own):
        return Screen("", public.picture, cue=lines(sums, asides))
    won = result.won(own)
    if sums == public.cue:  # It is one sum for the whole table, so it is told from their side.
        sums = game.own_result(result, own).text
    practice = small(result.no_chips)
    return Screen(
        lines(between_deals.heading(say, won), practice),
        public.picture,
        cue=lines(sums, accuracy_line(say, result.done.players[own].cost, None), asides),
        verdict=Verdict.of(won),
    )


def _checked(say: Say, done: Finished) -> str:
    """Say that the shuffle checks: briefly for an ordinary deal, whose proof has its own page."""
    if done.day is not None or done.shuffle.salt.startswith(UNSEALED):
        return small(shuffle_proof.checked(say, done))
    seal = done.shuffle.commitment[: shuffle_proof.FINGERPRINT]
    return small(say("shuffle-checks-briefly", seal=seal))


def _move(game: AnyScreens, result: Result[Any], study: Study, at: int) -> Screen:
    reader, say, tell = result.reader, result.reader.say, result.done.rules.tell
    made, opinion = study.positions[at].actions[-1], study.opinions.get(at)
    advice = opinion.advice if opinion else None
    note = say("move-of", move=at, moves=len(study.positions) - 1)
    cue = lines(
        say("move-made", move=at, name=reader.name(made.seat), action=tell(made)),
        _opinion(say, result, opinion) if opinion else "",
        small(say("voided")) if result.done.void else "",
    )
    return Screen("", game.position(result, study.positions[at - 1], note, made, advice), cue=cue)


def _opinion(say: Say, result: Result[Any], opinion: Opinion) -> str:
    action = result.done.rules.tell(opinion.advice)
    if opinion.why is None:
        return say("second-opinion", action=action)
    cost = stakes(opinion.thousandths)
    return small(say("review-mark", cost=cost, action=action, why=opinion.why))


def _marked(say: Say, done: Finished, study: Study, user: int) -> str:
    if not done.rules.has_costs:
        return say("marked", count=len(study.opinions)) if study.opinions else ""
    whose = "own" if any(it.user == user for it in done.players) else "people"
    if study.opinions:
        return say("review-found", whose=whose, moves=say.listing(map(str, sorted(study.opinions))))
    return "" if done.void else say("review-clean", whose=whose)


def _steps(say: Say, done: Finished, study: Study, at: int) -> list[Button]:
    end = len(study.positions)
    targets = {"first": 1, "back": max(1, at - 1), "next": min(end, at + 1), "last": end}
    if at == end:
        targets = {"replay": 1}
    if study.opinions:
        later = (move for move in study.opinions if move > at)
        targets["mark"] = min(later, default=min(study.opinions))
    return [
        Button(say("button-step", to=name), Replay(done.id, move, name), disabled=move == at)
        for name, move in targets.items()
    ]
