"""The games on offer, by name."""

from engine.game import AnyGame
from engine.pinshi.game import PinShi
from engine.redten.game import RedTen

GAMES: dict[str, AnyGame] = {game.name: game for game in (RedTen(), PinShi())}
