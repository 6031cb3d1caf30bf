"""An admin's choice of the club's channel."""

import discord

from cogs.interactions.reply import Reply
from cogs.table import channels
from engine.refusal import Reason, Refusal


class ClubChannelReason(Reason):
    SET_AND_CLEARED = "no-club-both"


def change(
    reply: Reply, channel: discord.TextChannel | None, *, clear: bool = False
) -> dict[str, object]:
    """What it changes in the server's rules. Refuses a channel in which the club could not work."""
    if channel and clear:
        raise Refusal(ClubChannelReason.SET_AND_CLEARED)
    if channel is None:
        return {"club_channel": None} if clear else {}
    channels.check_for_club(reply, channel)
    return {"club_channel": channel.id, "club_language": reply.say.language}
