"""A leaderboard's page, and a season's leaders, in words."""

from collections.abc import Callable, Sequence

from bot.store.chips.boards import BoardRow
from bot.store.play.seasons import Race, Season
from bot.texts import Say
from cogs.ui.figures import tenths
from cogs.ui.names import few_names, name_of, written
from cogs.ui.paging import PAGE
from cogs.ui.screen import lines
from images.canvas import signed

NAMED = 3


def listed(
    say: Say, rows: Sequence[BoardRow], own: BoardRow | None, score: Callable[[BoardRow], str]
) -> str:
    def line(row: BoardRow) -> str:
        return f"`{row.place:>2}` **{written(name_of(say, row.name))}** · {score(row)}"

    return lines(
        list(map(line, rows[:PAGE])) or say("top-empty"),
        say("top-own", line=line(own)) if own else "",
    )


def champions(say: Say, season: Season, *, scores: bool = True) -> str:
    """A line for each race that someone leads, or has won."""

    def line(race: Race, rows: list[BoardRow]) -> str:
        names = few_names(say, [it.name for it in rows], NAMED)
        told = say("season-leader", race=say("season-race", race=race), names=names)
        figure = {Race.ACCURACY: tenths, Race.CHIPS: signed}.get(race, str)
        return f"{told} · {figure(rows[0].score)}" if scores else told

    return lines(line(race, rows) for race, rows in season.leaders.items())
