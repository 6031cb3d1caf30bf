"""Back and Next, for lists that are longer than a message."""

from bot.texts import Say
from cogs.ui.screen import Button, press_id

PAGE = 10


def pager(say: Say, page: int, *handler: object, more: bool) -> list[Button]:
    """The handler is given the new page as its last argument."""
    if not page and not more:
        return []
    return [
        Button(say("button-previous"), press_id(*handler, page - 1), disabled=not page),
        Button(say("button-forward"), press_id(*handler, page + 1), disabled=not more),
    ]
