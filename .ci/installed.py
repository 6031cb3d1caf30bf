"""Uses each kind of packaged file once. Run it outside the clone, with only the wheel installed."""

from importlib import import_module
from importlib.resources import files
from pathlib import Path

from bot.store.database.files import migrate
from bot.texts import LANGUAGES, Say
from engine.cards import DECK
from engine.redten.computer.network import shipped
from images import canvas, pinshi
from images.canvas import Look

import_module("bot.cli.run")  # A real bot has none of the demo's packages.
import_module("cogs.assembly")
for language in LANGUAGES:
    pinshi.guide(Look(Say(language)))
canvas.hand(Look(Say()), DECK[:13])
shipped()
files("bot").joinpath("demo", "page", "main.js").read_bytes()
files("bot.store.database").joinpath("postgres", "migrations", "0008_start.sql").read_bytes()
migrate(Path("paizhuo.db"))
