"""What a result announces beyond its chips: jackpots, feats, new titles and goals."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from bot.store.chips.accounts import Account, Member
from bot.store.chips.goals import Earned
from bot.texts import Say
from cogs import links
from cogs.table.screens.interface import AnyScreens
from cogs.table.screens.result import Result
from cogs.ui.names import name_of
from cogs.ui.reader import Reader
from cogs.ui.screen import Button, Picture, Screen, lines
from engine.goals import NEEDED, Goal
from engine.titles import title_of
from images import honours
from images.canvas import signed
from images.honours import Fanfare, Honour

ROW_HEIGHT, GAP = 38, 12
"""The pixels on a phone of a banner's row, and of the gap beside the banner."""


class Banner(NamedTuple):
    picture: Picture | None
    height: int
    others: str
    """The new titles that it has no room for."""


def _honours(
    game: AnyScreens, result: Result[Any], only: int | None
) -> Iterator[tuple[int, Honour | Fanfare]]:
    """A deal's honours, the most notable first: jackpots, the best feat, titles, other feats."""
    say, names = result.reader.say, result.reader.names
    players = [(at, it) for at, it in enumerate(result.done.players) if only in (None, at)]
    for at, player in players:
        if player.prize:
            won = f"{game.prize_name(result, at)} {signed(player.prize)}"
            yield at, Honour(names[at], say("pic-jackpot"), won, None)
    feats = [
        (at, Fanfare(names[at], feat))
        for at, player in players
        if not player.prize and (feat := game.fanfare(result, at))
    ]
    feats.sort(key=lambda entry: -result.won(entry[0]))
    yield from feats[:1]
    for at, player in sorted(players, key=lambda entry: -entry[1].balance):
        if rank := player.new_title:
            yield at, Honour(names[at], say("pic-new-title"), say("title", rank=rank), rank)
    yield from feats[1:]


def banner(game: AnyScreens, result: Result[Any], rows: int, only: int | None = None) -> Banner:
    reader, say = result.reader, result.reader.say
    found = list(_honours(game, result, only))
    drawn = tuple(it for _, it in found[:rows])
    if not drawn:
        return Banner(None, 0, "")
    alt = lines(_alt(it) for _, it in found)
    others = say.listing(
        say("new-title", name=reader.name(at), title=it.headline)
        for at, it in found[rows:]
        if isinstance(it, Honour) and it.rank
    )
    picture = Picture(alt, honours.banner, (reader.look, drawn))
    return Banner(picture, GAP + ROW_HEIGHT * len(drawn), others and f"🎖️ {others}")


def with_new_title(
    reader: Reader, member: Member, screen: Screen, before: Account, balance: int, *, in_dm: bool
) -> Screen:
    """Announce on the screen any new title that was earned by chips from outside a deal."""
    if not before.is_new_peak(balance):
        return screen
    say, rank = reader.say, title_of(balance)
    title, name = say("title", rank=rank), name_of(say, member.name)
    honour = Honour(name, say("pic-new-title"), title, rank)
    share = Button(say("button-share-title"), links.ShareBalance(member.user))
    return screen._replace(
        text=lines(screen.text, say("your-new-title", title=title)),
        banner=Picture(_alt(honour), honours.banner, (reader.look, (honour,))),
        rows=[*screen.rows, [] if in_dm else [share]],
    )


def _alt(honour: Honour | Fanfare) -> str:
    if isinstance(honour, Fanfare):
        return f"{honour.name.text}: {honour.headline}"
    return f"{honour.kind} · {honour.name.text}: {honour.headline}"


def goal_name(say: Say, goal: Goal) -> str:
    return say("goal", goal=goal, count=NEEDED[goal])


def own_goals(say: Say, earned: Earned) -> str:
    goals = say.listing(goal_name(say, goal) for goal in earned.goals)
    return say("goals-met", goals=goals, reward=earned.reward) if goals else ""


def all_goals(result: Result[Any]) -> str:
    say = result.reader.say
    paid = say.listing(
        f"{result.reader.name(at)} {signed(player.earned.reward)}"
        for at, player in enumerate(result.done.players)
        if player.earned.reward
    )
    return paid and say("goals-paid", paid=paid)
