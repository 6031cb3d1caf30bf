"""Slash commands: their translations, and registering them only when they have changed."""

import json
import logging
from collections.abc import Iterable
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Location

from bot.store.database import meta
from bot.store.database.peers import News
from bot.store.database.transactions import Database, Tx
from bot.texts import LANGUAGES, Say
from bot.transport import network
from bot.transport.failures import Failure
from engine.shuffle import digest

log = logging.getLogger(__name__)


def command_key(qualified_name: str) -> str:
    return "cmd-" + qualified_name.replace(" ", "-")


def _key(string: app_commands.locale_str, context: app_commands.TranslationContextTypes) -> str:
    subject: Any = context.data
    match context.location:
        case Location.command_name | Location.group_name:
            return command_key(subject.qualified_name)
        case Location.command_description | Location.group_description:
            return f"{command_key(subject.qualified_name)}.about"
        case Location.parameter_name:
            return f"{command_key(subject.command.qualified_name)}.{subject.name}"
        case Location.parameter_description:
            return f"{command_key(subject.command.qualified_name)}.{subject.name}-about"
    return str(string.extras.get("key", ""))


class Translator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        key = locale.value in LANGUAGES and _key(string, context)
        return Say(locale.value)(key) if key else None


async def declared(tree: app_commands.CommandTree[Any]) -> list[dict[str, Any]]:
    """The commands as Discord is sent them."""
    await tree.set_translator(translator := Translator())
    return [await it.get_translated_payload(tree, translator) for it in tree.get_commands()]


async def ids(tree: app_commands.CommandTree[Any]) -> dict[str, int] | None:
    """The ids of the commands that Discord has, by name. None if the request fails."""
    try:
        return {command.name: command.id for command in await tree.fetch_commands()}
    except Failure:
        return None


async def register(tree: app_commands.CommandTree[Any], database: Database) -> dict[str, int]:
    """Register the commands if they have changed. Returns their ids by name, or none on failure."""
    payload = await declared(tree)
    fingerprint = digest(json.dumps([tree.client.application_id, payload], sort_keys=True))
    registered = await database.read(lambda tx: meta.get(tx, "commands"))
    if fingerprint == registered:
        if (found := await ids(tree)) is None:
            return {}
        # Another program with the same token may have replaced them.
        if found.keys() == {command.name for command in tree.get_commands()}:
            log.info("The commands are unchanged")
            return found
    try:
        synced = await network.briefly(tree.sync)
    except Failure as error:
        # Live tables matter more than new commands.
        log.error(
            "The commands could not be registered; the next start will retry: %s", error.detail
        )
        return {}

    def note(tx: Tx) -> None:
        meta.put(tx, "commands", fingerprint)
        tx.announce(News.REGISTERED)

    await database.write(note)
    log.info("Registered %d commands", len(payload))
    return {command.name: command.id for command in synced}


def english_names(
    commands: Iterable[app_commands.Command[Any, ..., Any] | app_commands.Group],
) -> dict[str, str]:
    """Map each command's whole name, in every language, to its English name."""
    names = {}
    for command in commands:
        words = command.qualified_name.split()
        keys = [command_key(" ".join(words[: end + 1])) for end in range(len(words))]
        for say in map(Say, LANGUAGES):
            names[" ".join(say(key) for key in keys)] = command.qualified_name
    return names
