"""A leaderboard's page, in words."""

from collections.abc import Callable, Sequence

from bot.store.chips.boards import BoardRow
from bot.texts import Say
from cogs.ui.names import name_of, written
from cogs.ui.paging import PAGE
from cogs.ui.screen import lines


def listed(
    say: Say, rows: Sequence[BoardRow], own: BoardRow | None, score: Callable[[BoardRow], str]
) -> str:
    def line(row: BoardRow) -> str:
        return f"`{row.place:>2}` **{written(name_of(say, row.name))}** · {score(row)}"

    return lines(
        list(map(line, rows[:PAGE])) or say("top-empty"),
        say("top-own", line=line(own)) if own else "",
    )
