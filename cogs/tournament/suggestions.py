"""What ``starts:`` offers as it is typed: each moment that the text may mean, or why none."""

from discord.app_commands import Choice

from bot.store.servers.calendar import Calendar
from bot.texts import Say
from bot.tournaments.times import moments
from engine.refusal import Refusal

_BEFORE_TYPING = ("20:00", "tomorrow 20:00", "Fri 20:00", "Sat 20:00")
_LONGEST = 100


def starting_times(say: Say, typed: str, calendar: Calendar, now: int) -> list[Choice[str]]:
    texts = [typed] if typed.strip() else _BEFORE_TYPING
    try:
        found = {it for text in texts for it in moments.readings(text, calendar, now)}
    except Refusal as refusal:
        why = f"⚠️ {say.refusal(refusal)}".replace("`", "")
        return [Choice(name=why[:_LONGEST], value=typed[:_LONGEST])]
    return [_choice(say, it, calendar) for it in sorted(found) if not moments.too_far(it, now)]


def _choice(say: Say, moment: int, calendar: Calendar) -> Choice[str]:
    value = moments.written(moment, calendar)
    weekday = say("tournament-weekday", day=calendar.local(moment).isoweekday())
    return Choice(name=f"{weekday} {value} ({calendar.zone})", value=value)
