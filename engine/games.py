"""The games on offer."""

from engine.game import CLASSIC, AnyGame
from engine.pinshi.bid.game import GrabTheBank
from engine.pinshi.game import PinShi
from engine.redten.game import RedTen

GAMES: dict[str, AnyGame] = {game.name: game for game in (RedTen(), PinShi())}
"""By name, each in its classic mode."""
_VARIANTS: tuple[AnyGame, ...] = (GrabTheBank(),)


def modes_of(name: str) -> dict[str, AnyGame]:
    return {CLASSIC: GAMES[name], **{it.mode: it for it in _VARIANTS if it.name == name}}


def every_mode() -> dict[str, AnyGame]:
    """By label."""
    return {game.label: game for name in GAMES for game in modes_of(name).values()}
