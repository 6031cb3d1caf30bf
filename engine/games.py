"""The games on offer."""

from engine.game import CLASSIC, AnyGame
from engine.pinshi.bid.game import GrabTheBank
from engine.pinshi.game import PinShi
from engine.redten.game import RedTen

GAMES: dict[str, AnyGame] = {game.name: game for game in (RedTen(), PinShi())}
"""By name, each in its classic mode."""
_VARIANTS: dict[tuple[str, str], AnyGame] = {(it.name, it.mode): it for it in (GrabTheBank(),)}


def game_in(name: str, mode: str) -> AnyGame:
    return GAMES[name] if mode == CLASSIC else _VARIANTS[name, mode]


def modes_of(name: str) -> dict[str, AnyGame]:
    return {CLASSIC: GAMES[name], **{it.mode: it for it in _VARIANTS.values() if it.name == name}}


def rule_keepers(name: str) -> dict[str, AnyGame]:
    """For each of a game's house rules, a mode that has it."""
    return {rule: game for game in modes_of(name).values() for rule in game.house_rules}


def every_mode() -> dict[str, AnyGame]:
    """By label."""
    return {game.label: game for name in GAMES for game in modes_of(name).values()}
