"""A member's own page: chips, title, the gift, relief and goals."""

from bot.store.chips import accounts
from bot.store.chips.accounts import Member
from bot.store.database.transactions import Tx
from bot.store.servers import guilds
from cogs import chips
from cogs.table.screens import buttons
from cogs.ui.reader import Reader
from cogs.ui.screen import Button, Screen, lines, small


def screen(tx: Tx, reader: Reader, member: Member) -> Screen:
    say, guild = reader.say, member.guild
    rules, account = guilds.rules(tx, guild), accounts.look(tx, guild, member.user)
    offers = {str(cause): it for cause, it in accounts.offers(tx, guild, member.user).items()}
    goals = chips.goals_screen(tx, say, guild, account) if rules.goals else Screen()
    claimed = rules.daily_gift and "daily" not in offers
    line = rules.relief_line
    terms = lines(
        say("page-gift", when=str(guilds.tomorrow(tx, guild))) if claimed else "",
        say("page-relief", line=line, claims=rules.relief) if rules.relief and line else "",
    )
    row = [
        *buttons.claims(say, guild, offers),
        *(it for row in goals.rows for it in row if isinstance(it, Button)),
    ]
    page = chips.balance_screen(reader, member.name, account)
    return page._replace(cue=goals.text, rows=[row], footer=small(terms))
