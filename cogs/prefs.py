"""``/prefs``: language, DMs, the four-colour deck, passing, tips, reminders and the counter."""

from contextlib import suppress
from typing import Any, Literal

from bot.base.clock import now
from bot.store.database.transactions import Unavailable
from bot.texts import LANGUAGES
from cogs.interactions.commands import Cog, choices, press, slash
from cogs.interactions.reply import Reply
from cogs.members.sync import MemberSync
from cogs.table.messages.registry import MessageRegistry
from cogs.ui.press import Press
from cogs.ui.screen import Button, Option, Row, Screen, Select, lines
from engine.refusal import Refusal

DISCORDS = "auto"
ABREAST = 3
Switch = Literal["dms", "four_colour", "auto_pass", "tips", "reminders", "counter"]
_SWITCHES: dict[Switch, tuple[str, str]] = {
    "dms": ("button-dms-on", "button-dms-off"),
    "four_colour": ("button-four-colours", "button-two-colours"),
    "auto_pass": ("button-auto-pass-on", "button-auto-pass-off"),
    "tips": ("button-tips-on", "button-tips-off"),
    "reminders": ("button-reminders-on", "button-reminders-off"),
    "counter": ("button-counter-on", "button-counter-off"),
}


class Prefer(Press, key="prefs"):
    setting: Literal["language"] | Switch
    on: bool | None = None
    chosen: Literal["en", "zh-TW", "zh-CN", "auto"] = "auto"


class Prefs(Cog):
    _messages: MessageRegistry
    _sync: MemberSync

    @slash(language=choices([*LANGUAGES, DISCORDS]))
    async def prefs(
        self,
        reply: Reply,
        language: str | None = None,
        dms: bool | None = None,
        four_colour: bool | None = None,
        auto_pass: bool | None = None,
        tips: bool | None = None,
        reminders: bool | None = None,
        counter: bool | None = None,
    ) -> None:
        given = {
            "language": language,
            "dms": dms,
            "four_colour": four_colour,
            "auto_pass": auto_pass,
            "tips": tips,
            "reminders": reminders,
            "counter": counter,
        }
        await self._change(
            reply, {name: value for name, value in given.items() if value is not None}
        )

    @press(Prefer)
    async def prefs_pressed(self, reply: Reply, press: Prefer) -> None:
        value = press.chosen if press.setting == "language" else bool(press.on)
        await self._change(reply, {press.setting: value})

    async def _change(self, reply: Reply, changes: dict[str, Any]) -> None:
        if changes.get("language") == DISCORDS:
            changes["language"] = None
        tips = changes.pop("tips", None)
        if tips not in (None, self.bot.people.peek(reply.user).tips):
            changes["tips_met"] = () if tips else None
        if changes:
            await self.bot.people.change(reply.user, **changes)
            await self._sync.arrived(reply)
        say, person = reply.say, self.bot.people.peek(reply.user)
        text = say(
            "prefs",
            language=say(f"choice-{person.language or DISCORDS}"),
            **{it: say("on" if getattr(person, it) else "off") for it in _SWITCHES},
        )
        languages = tuple(Option(say(f"choice-{it}"), it) for it in [*LANGUAGES, DISCORDS])
        switches = [
            Button(say(labels[getattr(person, it)]), Prefer(it, not getattr(person, it)))
            for it, labels in _SWITCHES.items()
        ]
        menu = Select(say("select-language"), Prefer("language"), languages)
        refused = say("prefs-dms-refused") if person.dms_refused(now()) else ""
        rows: list[Row] = [[menu], switches[:ABREAST], switches[ABREAST:]]
        await reply.show(Screen(lines(text, refused), rows=rows))
        await self._messages.reopen_dms(reply.user)
        if changes:
            self._messages.redraw_panels(reply.user)

    @Cog.listener()
    async def on_preferences_changed(self, user: int) -> None:
        """Reload a person's preferences after another process has changed them."""
        with suppress(Unavailable, Refusal):
            if await self.bot.people.reload(user):
                await self._sync.catch_up_seat(user)
                self._messages.redraw_panels(user)

    @Cog.listener()
    async def on_news_missed(self) -> None:
        if self.bot.cluster.shards.shared:
            seated = {user for table in self.bot.open_tables.all for user in table.users}
            self.bot.people.drop_all_but(seated)
            for user in seated:
                await self.on_preferences_changed(user)
