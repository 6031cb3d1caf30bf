"""The pages of ``/admin log``."""

from typing import Any

from bot.store.people import bans
from bot.store.servers import admin_log
from bot.store.servers.admin_log import AdminAct, LogEntry
from bot.texts import Say
from cogs.admin.access import managed_guild
from cogs.interactions.reply import Reply
from cogs.ui.names import escape
from cogs.ui.paging import pager
from cogs.ui.press import Count, Press
from cogs.ui.screen import Screen, lines, small
from images.canvas import signed

PAGE = 6
"""An entry takes about three lines on a phone."""


class ShowLog(Press, key="admin-log"):
    browses = True
    page: Count


async def log_page(reply: Reply, page: int) -> Screen:
    say, guild = reply.say, managed_guild(reply)
    found = await reply.bot.database.browse(
        lambda tx: admin_log.page(tx, guild, PAGE + 1, page * PAGE)
    )
    entries = [_entry(say, it) for it in found[:PAGE]]
    text = lines(say("log", days=admin_log.DAYS), entries or say("history-empty"))
    return Screen(text, rows=[pager(say, page, ShowLog, more=len(found) > PAGE)])


def _entry(say: Say, entry: LogEntry) -> str:
    admin, member = (
        f"<@{it}>" if it else say("ban-nameless") for it in (entry.admin, entry.member)
    )
    done = say("log-entry", act=entry.act, member=member, **_worded(say, entry))
    return lines(small(f"<t:{entry.at}:f> · {admin}"), done)


def _worded(say: Say, entry: LogEntry) -> dict[str, Any]:
    facts = dict(entry.facts)
    if "game" in facts:
        facts["game"] = say(f"game-{facts['game']}")
    if "channel" in facts:
        facts["channel"] = f"<#{facts['channel']}>" if facts["channel"] else say("whole-server")
    match entry.act:
        case AdminAct.TAKE:
            facts["amount"] = -facts["amount"]
        case AdminAct.RESET:
            facts["amount"] = signed(facts["amount"])
        case AdminAct.BAN:
            facts["lasting"] = bans.lasting(facts["until"])
        case AdminAct.CLOSE if facts["deal"]:
            facts["deal"] = str(facts["deal"])  # A deal's number has no separators.
        case AdminAct.SETTING | AdminAct.HOUSE_RULE:
            name, command = facts["name"], "set" if entry.act == AdminAct.SETTING else "rules"
            facts = {it: _value(say, name, facts[it]) for it in ("old", "new")}
            facts["name"] = say(f"cmd-admin-{command}.{name}")
    return facts


def _value(say: Say, setting: str, value: str | int | None) -> str:
    match setting, value:
        case "language", None:
            return say("choice-opener")
        case _, None | bool():
            return say("on" if value else "off")
        case "call_role", _:
            return f"<@&{value}>"
        case "club_channel", _:
            return f"<#{value}>"
        case "time_zone", str(zone):
            return escape(zone)
        case _, int():
            return f"{value:,}"
    return say(f"choice-{value}")
