"""A screen as the arguments of a send or an edit."""

import io
import re
from functools import lru_cache
from typing import Any

import discord

from cogs.ui.screen import Button, Picture, Row, Screen, Select

MAX_TEXT, MAX_ALT = 2000, 1024

_CARD = "(?:10|[2-9JQKA])[♠♥♣♦]"
_CARDS = re.compile(f"{_CARD}(?: {_CARD})*")


def for_post(screen: Screen) -> dict[str, Any]:
    return {**_common(screen), "files": _files(screen), "suppress_embeds": True}


def for_edit(screen: Screen, shown: Screen | None = None) -> dict[str, Any]:
    """A picture that the message is known to have is not uploaded again."""
    if shown and (shown.picture, shown.file) == (screen.picture, screen.file):
        return _common(screen)
    return {**_common(screen), "attachments": _files(screen)}


def _common(screen: Screen) -> dict[str, Any]:
    users = [discord.Object(user) for user in screen.mentions]
    # Outside code, Discord turns suits into emoji, and the black ones vanish in its dark theme.
    text = _CARDS.sub(r"`\g<0>`", screen.text)
    return {
        "content": text if len(text) <= MAX_TEXT else text[: MAX_TEXT - 1] + "…",
        "view": _Components(screen.rows),
        "allowed_mentions": discord.AllowedMentions(
            everyone=False, roles=False, replied_user=False, users=users or False
        ),
    }


class _Components(discord.ui.View):
    """Overrides an undocumented method, as the library's own items cost 0.25 ms a panel."""

    def __init__(self, rows: list[Row]) -> None:
        super().__init__(timeout=None)
        self._rows = rows
        # A stopped view is never stored. Presses are routed by id, and so outlive a restart.
        self.stop()

    def to_components(self) -> list[dict[str, Any]]:
        kind = discord.ComponentType.action_row.value
        return [{"type": kind, "components": list(map(_control, row))} for row in self._rows if row]


def _control(control: Button | Select) -> dict[str, object]:
    if isinstance(control, Button):
        return {
            "type": discord.ComponentType.button.value,
            "custom_id": control.press.id,
            "label": control.label,
            "style": control.style.value,
            "disabled": control.disabled,
        }
    return {
        "type": discord.ComponentType.string_select.value,
        "custom_id": control.press.id,
        "placeholder": control.prompt,
        "options": [{"label": label, "value": value} for label, value in control.options],
        "min_values": control.least,
        "max_values": control.most,
    }


@lru_cache(maxsize=32)  # A result goes to the table and to every panel at once.
def _png(picture: Picture) -> bytes:
    return picture.draw(*picture.subject)


def _files(screen: Screen) -> list[discord.File]:
    files = []
    if picture := screen.picture:
        png = io.BytesIO(_png(picture))
        files.append(discord.File(png, "paizhuo.png", description=picture.alt[:MAX_ALT]))
    if screen.file:
        files.append(discord.File(io.BytesIO(screen.file[1]), screen.file[0]))
    return files
