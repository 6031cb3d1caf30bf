"""A player's page."""

from collections.abc import Sequence
from itertools import islice

from bot.store.play.seasons import Race
from bot.store.servers.calendar import Calendar, date_of
from bot.texts import Say
from cogs.stats.career import CHART_POINTS, Career
from cogs.table.screens.interface import ScreensByMode
from cogs.ui.figures import month_name, stakes
from cogs.ui.names import name_of, written
from cogs.ui.reader import Reader
from cogs.ui.screen import Picture, Screen, lines, small
from engine import accuracy
from engine.games import GAMES
from engine.titles import title_of
from images import standing
from images.canvas import signed
from images.lettering import Name
from images.standing import Trend

CROWNS = 3


def page(reader: Reader, screens: ScreensByMode, career: Career) -> Screen:
    say, chips = reader.say, career.account.balance
    name, title = name_of(say, career.name), say("title", rank=title_of(chips))
    played, won = career.tournaments
    text = [
        say("balance", name=written(name), chips=chips, title=title),
        say("day-streak", days=career.streak) if career.streak else "",
        say("stats-tournaments", played=played, won=won) if played else "",
        _crowns(say, career.seasons),
    ]
    for game, own in career.tallies.items():
        sums = {"deals": own["deals"], "wins": own["wins"], "net": signed(own["net"])}
        record = lines(
            say("stats-sums", **sums) if own["deals"] else "",
            screens[game].feats(say, own) if own["deals"] else "",
            say("stats-practice", deals=own["practice"]) if own["practice"] else "",
            _skill(say, career) if GAMES[game].has_costs else "",
        )
        text += [f"### {say(f'game-{game}')}", record or say("stats-none")]
    return Screen(lines(text), _charts(reader, name, career) if career.history else None)


def _crowns(say: Say, won: list[tuple[int, Race]]) -> str:
    latest = (f"{month_name(month)} · {say('season-race', race=race)}" for month, race in won)
    return (
        lines(say("stats-crowns", count=len(won)), small(lines(islice(latest, CROWNS))))
        if won
        else ""
    )


def _skill(say: Say, career: Career) -> str:
    latest = [it.cost for it in career.priced[-accuracy.LAST :]]
    told = [say("stats-days-deals", deals=career.days_deals) if career.days_deals else ""]
    if len(latest) >= accuracy.FEWEST:
        rated, margin = round(accuracy.of(latest)), round(accuracy.margin(latest))
        levels = {str(level): it for level, it in accuracy.OF_COMPUTERS.items()}
        told += [
            say("stats-accuracy", accuracy=rated, margin=margin),
            small(say("stats-accuracy-about", deals=len(latest), **levels)),
        ]
    elif latest:
        told.append(small(say("stats-accuracy-soon", deals=len(latest), needed=accuracy.FEWEST)))
    if weakness := career.weakness:
        cost = stakes(weakness.thousandths)
        told.append(say("stats-weakness", mistake=weakness.mistake, cost=cost))
    return lines(told)


def _charts(reader: Reader, name: Name, career: Career) -> Picture:
    # By the zone alone: the calendar's odd days are no guide to the days before them.
    say, calendar = reader.say, Calendar(career.calendar.zone)

    def course(values: Sequence[float], first: int, last: int) -> Trend:
        return Trend(tuple(values), *(str(date_of(calendar.day(it))) for it in (first, last)))

    def told(key: str, it: Trend) -> str:
        low, high = round(min(it.values)), round(max(it.values))
        return say(key, first=it.first, last=it.last, low=low, high=high)

    history, priced = career.history, career.priced
    chips, skill = course([it.balance for it in history], history[0].at, history[-1].at), None
    if rated := accuracy.course([it.cost for it in priced])[-CHART_POINTS:]:
        skill = course(rated, priced[-len(rated)].ended, priced[-1].ended)
    alt = lines(told("alt-accuracy", skill) if skill else "", told("alt-chart", chips))
    return Picture(alt, standing.charts, (reader.look, name, chips, skill))
