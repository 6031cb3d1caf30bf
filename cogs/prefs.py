"""``/prefs``: language, DMs and the four-colour deck."""

from typing import Any, Literal

from bot.app import Paizhuo
from bot.base.clock import now
from bot.texts import LANGUAGES
from cogs.interactions.commands import choices, press, slash
from cogs.interactions.reply import Reply
from cogs.table.base import TableCog
from cogs.ui.press import Press
from cogs.ui.screen import Button, Option, Screen, Select, lines

DISCORDS = "auto"


class Prefer(Press, key="prefs"):
    setting: Literal["language", "dms", "four_colour", "auto_pass"]
    on: bool | None = None
    chosen: Literal["en", "zh-TW", "zh-CN", "auto"] = "auto"


class Prefs(TableCog):
    @slash(language=choices([*LANGUAGES, DISCORDS]))
    async def prefs(
        self,
        reply: Reply,
        language: str | None = None,
        dms: bool | None = None,
        four_colour: bool | None = None,
        auto_pass: bool | None = None,
    ) -> None:
        given = {
            "language": language,
            "dms": dms,
            "four_colour": four_colour,
            "auto_pass": auto_pass,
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
        if changes:
            await self.bot.people.change(reply.user, **changes)
            await self.displays.roll.call(reply)
        say, person = reply.say, self.bot.people.peek(reply.user)
        refused, dms = person.dms_refused(now()), person.dms
        text = say(
            "prefs",
            language=say(f"choice-{person.language or DISCORDS}"),
            dms=say("on" if dms else "off"),
            four_colour=say("on" if person.four_colour else "off"),
            auto_pass=say("on" if person.auto_pass else "off"),
        )
        languages = tuple(Option(say(f"choice-{it}"), it) for it in [*LANGUAGES, DISCORDS])
        switches = [
            Button(
                say("button-dms-off" if dms else "button-dms-on"),
                Prefer("dms", not dms),
            ),
            Button(
                say("button-two-colours" if person.four_colour else "button-four-colours"),
                Prefer("four_colour", not person.four_colour),
            ),
            Button(
                say("button-auto-pass-off" if person.auto_pass else "button-auto-pass-on"),
                Prefer("auto_pass", not person.auto_pass),
            ),
        ]
        menu = Select(say("select-language"), Prefer("language"), languages)
        await reply.show(
            Screen(
                lines(text, say("prefs-dms-refused") if refused else ""), rows=[[menu], switches]
            )
        )
        await self.displays.reopen_dms(reply.user)
        if changes:
            self.displays.redraw_panels(reply.user)


async def setup(bot: Paizhuo) -> None:
    await bot.add_cog(Prefs(bot))
