"""A screen as the body of a send or an edit: one container of layout components."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

import discord
from discord import ComponentType
from yarl import URL

from bot.transport.wire import Body, Component, Upload, media_in
from cogs.ui import phone
from cogs.ui.markup import Markup
from cogs.ui.names import clipped
from cogs.ui.screen import Button, Picture, Screen, Select, lines
from images.canvas import Verdict
from images.palette import GOLD, MINT, RED, SLATE

MAX_ALT = 1024
PICTURE, BANNER = "paizhuo.png", "honours.png"
YOUR_MOVE = discord.Colour.from_rgb(*GOLD).value
VERDICTS = {
    verdict: discord.Colour.from_rgb(*colour).value
    for verdict, colour in {Verdict.WIN: MINT, Verdict.LOSS: RED, Verdict.DRAW: SLATE}.items()
}
_ROW = ComponentType.action_row.value
_LAYOUT = discord.MessageFlags(components_v2=True).value
_PRIVATE = discord.MessageFlags(ephemeral=True).value
_SILENT = discord.MessageFlags(suppress_notifications=True).value


class Shown(NamedTuple):
    """What a message is known to show, and the ids of its files."""

    screen: Screen
    files: tuple[str, ...]


def for_post(
    screen: Screen, markup: Markup, *, private: bool = False, silent: bool = False, role: int = 0
) -> Body:
    """A ``role`` to notify is no part of the screen, so that no edit can notify it again."""
    fields = _fields(screen, markup, _LAYOUT | _PRIVATE * private | _SILENT * silent)
    if role:
        fields["allowed_mentions"]["roles"] = [str(role)]
    return _with_files(fields, screen, {})


def for_edit(screen: Screen, markup: Markup, shown: Shown | None = None) -> Body:
    """A picture that the message is known to have is kept by its id, and not uploaded again."""
    had = list(_attached(shown.screen).items()) if shown else []
    known = (
        list(zip(had, shown.files, strict=True)) if shown and len(shown.files) == len(had) else []
    )
    wanted = _attached(screen)
    kept = {name: number for (name, it), number in known if wanted.get(name) == it}
    return _with_files(_fields(screen, markup, _LAYOUT), screen, kept)


def for_same(components: list[Component]) -> Body:
    """An edit that changes nothing in a message, given its components as Discord tells them."""
    fields: dict[str, Any] = {"components": components, "allowed_mentions": {"parse": []}}
    for media in media_in(components):
        fields.setdefault("attachments", []).append({"id": media["attachment_id"]})
        name = URL(media["url"]).name
        media.clear()
        media["url"] = f"attachment://{name}"
    return Body(fields, [])


def _attached(screen: Screen) -> dict[str, Picture | bytes]:
    """By name, in the order in which the message shows them."""
    pictures = {BANNER: screen.banner, PICTURE: screen.picture}
    return {name: it for name, it in pictures.items() if it} | dict(filter(None, [screen.file]))


def _accent(screen: Screen) -> int | None:
    if screen.verdict:
        return VERDICTS[screen.verdict]
    return YOUR_MOVE if screen.your_move else None


def _fields(screen: Screen, markup: Markup, flags: int) -> dict[str, Any]:
    container = {
        "type": ComponentType.container.value,
        "accent_color": _accent(screen),
        "components": list(_parts(screen, markup)),
    }
    mentions = {"users": list(map(str, screen.mentions))} if screen.mentions else {}
    return {
        "components": [container],
        "flags": flags,
        "allowed_mentions": {"parse": [], **mentions},
    }


def _parts(screen: Screen, markup: Markup) -> Iterator[Component]:
    def text(words: str) -> Iterator[Component]:
        if words:
            yield {"type": ComponentType.text_display.value, "content": markup.text(words)}

    def gallery(picture: Picture | None, name: str) -> Iterator[Component]:
        if picture:
            item = {
                "media": {"url": f"attachment://{name}"},
                "description": clipped(picture.alt, MAX_ALT),
            }
            yield {"type": ComponentType.media_gallery.value, "items": [item]}

    yield from gallery(screen.banner, BANNER)
    yield from text(screen.text)
    yield from gallery(screen.picture, PICTURE)
    padding = phone.filler(screen.room - screen.height) if screen.room else ""
    yield from text(lines(screen.cue, screen.tip, padding))
    for row in filter(None, screen.rows):
        controls = [_control(control, markup) for control in row]
        yield {"type": _ROW, "components": controls}
    yield from text(screen.footer)
    if screen.file:
        yield {"type": ComponentType.file.value, "file": {"url": f"attachment://{screen.file[0]}"}}


def _control(control: Button | Select, markup: Markup) -> Component:
    if isinstance(control, Button):
        return {
            "type": ComponentType.button.value,
            "custom_id": control.press.id,
            "style": control.style.value,
            "disabled": control.disabled,
            **markup.face(control.label, control.card),
        }
    return {
        "type": ComponentType.string_select.value,
        "custom_id": control.press.id,
        "placeholder": control.prompt,
        "options": [
            {"value": option.value, **markup.face(option.label, option.card)}
            | ({"description": option.about} if option.about else {})
            for option in control.options
        ],
        "min_values": control.least,
        "max_values": control.most,
    }


def _png(picture: Picture) -> bytes:
    return picture.draw(*picture.subject)


def _with_files(fields: dict[str, Any], screen: Screen, kept: Mapping[str, str]) -> Body:
    """``kept`` gives the ids of the files that need no upload, by name."""
    files = [
        Upload(name, it)
        if isinstance(it, bytes)
        else Upload(name, _png(it), clipped(it.alt, MAX_ALT))
        for name, it in _attached(screen).items()
        if name not in kept
    ]
    new = ({"id": at, "filename": it.name, "description": it.alt} for at, it in enumerate(files))
    fields["attachments"] = [*({"id": it} for it in kept.values()), *new]
    return Body(fields, files)
