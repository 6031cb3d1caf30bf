"""A screen as the arguments of a send or an edit: one container of layout components."""

import io
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import discord
from discord import ComponentType

from cogs.ui.markup import Markup, label
from cogs.ui.screen import Button, Picture, Screen, Select, lines
from images.palette import GOLD

MAX_ALT = 1024
PICTURE, BANNER = "paizhuo.png", "honours.png"
YOUR_MOVE = discord.Colour.from_rgb(*GOLD).value

Component = dict[str, Any]


def for_post(screen: Screen, markup: Markup) -> dict[str, Any]:
    return {**_common(screen, markup), "files": _files(screen)}


def for_edit(screen: Screen, markup: Markup, shown: Screen | None = None) -> dict[str, Any]:
    """A picture that the message is known to have is not uploaded again."""
    fields = _common(screen, markup)
    if shown is None:
        # It may be a classic message, which takes a layout only if these are cleared.
        fields |= {"content": None, "embeds": []}
    if shown is None or _attached(shown) != _attached(screen):
        fields["attachments"] = _files(screen)
    return fields


def _attached(screen: Screen) -> object:
    return screen.picture, screen.banner, screen.file


def _common(screen: Screen, markup: Markup) -> dict[str, Any]:
    users = [discord.Object(user) for user in screen.mentions]
    container = {
        "type": ComponentType.container.value,
        "accent_color": YOUR_MOVE if screen.your_move else None,
        "components": list(_parts(screen, markup)),
    }
    return {
        "view": _Layout(container),
        "allowed_mentions": discord.AllowedMentions(
            everyone=False, roles=False, replied_user=False, users=users or False
        ),
    }


class _Layout(discord.ui.LayoutView):
    """Overrides two undocumented methods, as the library's own items cost 0.25 ms a panel."""

    def __init__(self, container: Component) -> None:
        super().__init__(timeout=None)
        self._container = container
        # A stopped view is never stored. Presses are routed by id, and so outlive a restart.
        self.stop()

    def has_components_v2(self) -> bool:
        return True

    def to_components(self) -> list[Component]:
        return [self._container]


def _parts(screen: Screen, markup: Markup) -> Iterator[Component]:
    def text(words: str) -> Iterator[Component]:
        if words:
            yield {"type": ComponentType.text_display.value, "content": markup.text(words)}

    def gallery(picture: Picture | None, name: str) -> Iterator[Component]:
        if picture:
            item = {"media": {"url": f"attachment://{name}"}, "description": _alt(picture)}
            yield {"type": ComponentType.media_gallery.value, "items": [item]}

    yield from gallery(screen.banner, BANNER)
    yield from text(screen.text)
    yield from gallery(screen.picture, PICTURE)
    yield from text(lines(screen.cue, screen.tip))
    for row in filter(None, screen.rows):
        controls = [_control(control, markup) for control in row]
        yield {"type": ComponentType.action_row.value, "components": controls}
    yield from text(screen.footer)
    if screen.file:
        yield {"type": ComponentType.file.value, "file": {"url": f"attachment://{screen.file[0]}"}}


def _control(control: Button | Select, markup: Markup) -> Component:
    if isinstance(control, Button):
        return {
            "type": ComponentType.button.value,
            "custom_id": control.press.id,
            "label": label(control.label),
            "style": control.style.value,
            "disabled": control.disabled,
            **markup.emoji(control.card),
        }
    return {
        "type": ComponentType.string_select.value,
        "custom_id": control.press.id,
        "placeholder": control.prompt,
        "options": [
            {"label": label(option.label), "value": option.value, **markup.emoji(option.card)}
            for option in control.options
        ],
        "min_values": control.least,
        "max_values": control.most,
    }


def _alt(picture: Picture) -> str:
    return picture.alt.encode("utf-16-le")[: 2 * MAX_ALT].decode("utf-16-le", "ignore")


@lru_cache(maxsize=32)  # One picture may go to a panel and a DM at once, or be sent again.
def _png(picture: Picture) -> bytes:
    return picture.draw(*picture.subject)


def _files(screen: Screen) -> list[discord.File]:
    files = [
        discord.File(io.BytesIO(_png(picture)), name, description=_alt(picture))
        for picture, name in ((screen.picture, PICTURE), (screen.banner, BANNER))
        if picture
    ]
    if screen.file:
        files.append(discord.File(io.BytesIO(screen.file[1]), screen.file[0]))
    return files
