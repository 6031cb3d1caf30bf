"""The registered commands, flattened for the page's picker and put into one language."""

from collections.abc import Iterable, Iterator

from discord import AppCommandOptionType as Kind

from bot.demo.simulator import Json
from engine.games import GAMES

_NESTED = (Kind.subcommand.value, Kind.subcommand_group.value)


def listed(commands: Iterable[Json], language: str) -> list[Json]:
    """Every command and subcommand, with the games' first and those for admins last."""
    ordered = sorted(
        commands,
        key=lambda it: (it["name"] not in GAMES, bool(it.get("default_member_permissions"))),
    )
    return [_command(path, language) for command in ordered for path in _paths([command])]


def _paths(path: list[Json]) -> Iterator[list[Json]]:
    children = [it for it in path[-1].get("options") or [] if it["type"] in _NESTED]
    if not children:
        yield path
    for child in children:
        yield from _paths([*path, child])


def _local(node: Json, field: str, language: str) -> str:
    return str((node.get(f"{field}_localizations") or {}).get(language, node[field]))


def _command(path: list[Json], language: str) -> Json:
    return {
        "name": " ".join(node["name"] for node in path),
        "label": " ".join(_local(node, "name", language) for node in path),
        "about": _local(path[-1], "description", language),
        "options": [_option(option, language) for option in path[-1].get("options") or []],
    }


def _option(option: Json, language: str) -> Json:
    return {
        "name": option["name"],
        "label": _local(option, "name", language),
        "about": _local(option, "description", language),
        "kind": Kind(option["type"]).name,
        "required": bool(option.get("required")),
        "autocomplete": bool(option.get("autocomplete")),
        "channel_types": option.get("channel_types") or None,
        "least": option.get("min_value"),
        "most": option.get("max_value"),
        "choices": [
            {"name": it["name"], "label": _local(it, "name", language), "value": it["value"]}
            for it in option.get("choices") or []
        ],
    }
