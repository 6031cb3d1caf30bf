"""``paizhuo doctor``: checks the set-up without changing it, and says how to mend it."""

import asyncio
import time
from collections.abc import Callable
from pathlib import Path

from babel.dates import format_timedelta

from bot import envfile, invite, settings
from bot.app import find_discord
from bot.base.trouble import Trouble
from bot.cli import installed
from bot.cli.run import NO_TOKEN, plain_failures
from bot.store.chips.audit import audit
from bot.store.database.backups import Backups
from bot.store.database.locate import locate
from bot.texts import LANGUAGES, Say
from bot.transport import network
from bot.transport.client import Client
from engine.titles import LADDER
from images import lettering


def run() -> bool:
    checks = {
        "Settings": _settings,
        "Token": _token,
        "Database": _database,
        "Backups": _backups,
        "Fonts": _fonts,
        "Packages": _packages,
    }
    passed = [_report(name, check) for name, check in checks.items()]
    for doubt in settings.doubts():
        print(f"note  {doubt}")
    return all(passed)


def _report(name: str, check: Callable[[], str]) -> bool:
    try:
        print(f"ok    {name}: {check()}", flush=True)
    except Trouble as trouble:
        print(f"FAIL  {name}: {trouble}", flush=True)
        return False
    return True


def _settings() -> str:
    settings.load()
    both = envfile.PATH.is_file()
    return f"read from the environment{' and .env' if both else '; there is no .env here'}"


def _usable_settings() -> settings.Settings:
    try:
        return settings.load()
    except Trouble:
        raise Trouble("not checked; mend the settings first.") from None


def _token() -> str:
    loaded = _usable_settings()
    if not loaded.token:
        raise Trouble(NO_TOKEN)
    through = f", through {proxy}" if (proxy := find_discord(loaded)) else ""

    async def log_in() -> str:
        # Not the bot's own client, which would open the database as it logs in.
        async with Client(lambda _: None, 1, own_gateway=False) as client:
            await network.log_in(client, loaded.token.get_secret_value())
            if client.application and (fault := invite.add_app_fault(client.application)):
                raise Trouble(f"Discord accepts it, but {fault}. {invite.MEND_ADD_APP}")
            source = envfile.token_source()
            return f"Discord accepts the one from {source}, for {client.user}{through}"

    with plain_failures():
        return asyncio.run(log_in())


def _database() -> str:
    loaded = _usable_settings()
    settings.check_database_is_meant(loaded)
    store = locate(loaded.database, loaded.own_shards)
    version = store.vet()
    store.check_writable()
    if not version:
        return f"{store} will be created on the first start"
    mismatches, checked = audit(loaded.database)
    if mismatches:
        raise Trouble("the books do not balance. Run paizhuo audit, and restore a backup.")
    return f"{store}, schema {version}, {checked}"


def _backups() -> str:
    loaded = _usable_settings()
    if not isinstance(loaded.database, Path):
        return "the bot makes none of a PostgreSQL database. Use pg_dump, or your provider's"
    backups = Backups(loaded.database)
    plan = (
        f"the last {loaded.backups} daily ones are kept in {backups.folder}"
        if loaded.backups
        else "no daily ones are made, as PAIZHUO_BACKUPS is 0"
    )
    if not (newest := backups.newest()):
        return f"there is none yet; {plan}"
    age = format_timedelta(int(time.time() - newest.made), threshold=2, locale="en")
    return f"the newest, {newest.path.name}, is {age} old; {plan}"


def _packages() -> str:
    if rivals := list(installed.rivals()):
        raise Trouble(
            f"{'; '.join(rivals)}. Install Paizhuo by itself, with uv tool or pipx, and check"
            " PYTHONPATH."
        )
    return "no other has one of our names"


def _fonts() -> str:
    ranks = range(1, len(LADDER) + 1)
    titles = "".join(Say(language)("title", rank=rank) for language in LANGUAGES for rank in ranks)
    try:
        lettering.font(20), lettering.font(20, "ranks")
        whole = lettering.can_draw(titles)
    except (OSError, ImportError) as error:
        raise Trouble(f"they cannot be loaded ({error}). Reinstall Paizhuo and Pillow.") from None
    if not whole:
        raise Trouble("some characters are missing. Reinstall Paizhuo.")
    return "both Chinese scripts can be drawn"
