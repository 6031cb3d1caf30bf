"""Back and Next, for lists that are longer than a message."""

from collections.abc import Callable

from bot.texts import Say
from cogs.ui.press import Press
from cogs.ui.screen import Button

PAGE = 10


def pager(say: Say, page: int, turn_to: Callable[[int], Press], *, more: bool) -> list[Button]:
    if not page and not more:
        return []
    return [
        Button(say("button-previous"), turn_to(page - 1), disabled=not page),
        Button(say("button-forward"), turn_to(page + 1), disabled=not more),
    ]
