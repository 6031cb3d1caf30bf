"""Who may use the admins' commands and controls."""

from cogs.interactions.refusals import CommandReason
from cogs.interactions.reply import Reply
from engine.refusal import Refusal


def managed_guild(reply: Reply) -> int:
    """Discord hides these commands from others, but a server can override that."""
    if not reply.is_admin(reply.guild):
        raise Refusal(CommandReason.NOT_ADMIN)
    return reply.guild
