"""The tables on the server: whose they are, and bringing them up to date."""

from importlib.resources import files as resources

from bot.base.trouble import Trouble
from bot.store.database import files
from bot.store.database.address import ServerUrl
from bot.store.database.postgres.link import Link


def vet(link: Link, url: ServerUrl) -> int:
    """The schema version; 0 if there are no tables yet."""
    query = "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()"
    if not (tables := {name for (name,) in link.send(query)}):
        return 0
    if "paizhuo" not in tables:
        raise Trouble(f"{url} is not a Paizhuo database, and is not empty. Give the bot its own.")
    version = int(link.ask("SELECT version FROM paizhuo"))
    files.check_known(url, version)
    return version


def migrate(link: Link, version: int) -> None:
    """Run the newer scripts in the caller's transaction. They are numbered as SQLite's are."""
    scripts = resources("bot.store.database.postgres").joinpath("migrations").iterdir()
    patience, link.patience = link.patience, None
    for script in sorted(scripts, key=lambda it: it.name):
        if (number := int(script.name[:4])) > version:
            link.script(f"{script.read_text('utf-8')}; UPDATE paizhuo SET version = {number}")
    link.patience = patience
