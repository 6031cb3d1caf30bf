"""How the bot gets into a server, and whether Discord's own Add App link would do it."""

import discord

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    attach_files=True,
    read_message_history=True,
    create_events=True,
)
MEND_ADD_APP = (
    "On the developer portal's Installation page, add the scope bot under Guild Install, or set"
    " Install Link to None."
)


def link(client: discord.Client) -> str:
    return discord.utils.oauth_url(client.application_id or 0, permissions=PERMISSIONS)


def add_app_fault(application: discord.AppInfo) -> str | None:
    config = application.guild_integration_config
    asked = (config and config.oauth2_install_params) or application.install_params
    if asked and "bot" not in asked.scopes and not application.custom_install_url:
        return "the Add App link adds the commands but not the bot, so no table could open"
    return None
