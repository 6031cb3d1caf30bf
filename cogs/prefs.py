"""``/prefs``: language, DMs and the four-colour deck."""

from typing import Any

from bot.app import Paizhuo, now
from bot.texts import LANGUAGES
from cogs.interactions.commands import Cog, choices, press, slash
from cogs.interactions.reply import Reply
from cogs.ui.screen import Button, Screen, Select, lines, press_id

DISCORDS = "auto"


class Prefs(Cog):
    @slash(language=choices([*LANGUAGES, DISCORDS]))
    async def prefs(
        self,
        reply: Reply,
        language: str | None = None,
        dms: bool | None = None,
        four_colour: bool | None = None,
    ) -> None:
        given = {"language": language, "dms": dms, "four_colour": four_colour}
        await self._change(
            reply, {name: value for name, value in given.items() if value is not None}
        )

    @press("prefs")
    async def prefs_pressed(self, reply: Reply, name: str, value: str = "") -> None:
        await self._change(reply, {name: reply.values[0] if name == "language" else value == "1"})

    async def _change(self, reply: Reply, changes: dict[str, Any]) -> None:
        if changes.get("language") == DISCORDS:
            changes["language"] = None
        if "dms" in changes:
            changes["dm_refused_at"] = None
        if changes:
            await self.bot.people.change(reply.user, **changes)
        say, person = reply.say, self.bot.people.peek(reply.user)
        refused = person.dms_refused(now())
        dms = person.dms and not refused
        text = say(
            "prefs",
            language=say(f"choice-{person.language or DISCORDS}"),
            dms=say("on" if dms else "off"),
            four_colour=say("on" if person.four_colour else "off"),
        )
        languages = tuple((say(f"choice-{it}"), it) for it in [*LANGUAGES, DISCORDS])
        switches = [
            Button(
                say("button-dms-off" if dms else "button-dms-on"),
                press_id("prefs", "dms", int(not dms)),
            ),
            Button(
                say("button-two-colours" if person.four_colour else "button-four-colours"),
                press_id("prefs", "four_colour", int(not person.four_colour)),
            ),
        ]
        menu = Select(say("select-language"), press_id("prefs", "language"), languages)
        await reply.show(
            Screen(
                lines(text, say("prefs-dms-refused") if refused else ""), rows=[[menu], switches]
            )
        )
        if changes:
            self.stage.redraw_panels(reply.user)


async def setup(bot: Paizhuo) -> None:
    await bot.add_cog(Prefs(bot))
