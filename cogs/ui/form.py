"""A form that asks for one amount."""

import discord

from cogs.ui.press import Press


def amount_form(
    press: Press,
    title: str,
    label: str,
    limits: str,
    *,
    placeholder: str | None = None,
    default: str | None = None,
) -> discord.ui.Modal:
    """What is typed arrives as the press's ``chosen``."""
    field: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
        custom_id="amount", placeholder=placeholder, default=default, max_length=40
    )
    form = discord.ui.Modal(title=title, custom_id=press.id)
    return form.add_item(discord.ui.Label(text=label, description=limits, component=field))
