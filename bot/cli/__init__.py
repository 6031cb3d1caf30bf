"""The ``paizhuo`` command. Each job is the ``run`` of its module, imported only when asked for."""

import argparse
import io
import os
import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from typing import NoReturn

from bot.base.trouble import Trouble
from bot.cli.installed import how_to_add_demo
from bot.store.database import address


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """Cut the message short at anything like a URL, as it may quote a password."""
        super().error(re.sub(r"(//|\S*@|(?i:password)).*", "…", message))


def _file(typed: str) -> Path:
    with suppress(ValueError):
        if isinstance(path := address.parse(typed), Path):
            return path
    raise argparse.ArgumentTypeError("name a file. For a server, use pg_dump and pg_restore")


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="paizhuo",
        description="Dandong Red Ten and Pin Shi for Discord. With no command, it connects to"
        " Discord if DISCORD_TOKEN is set, and otherwise opens the demo.",
    )
    parser.add_argument("--version", action="version", version=version("paizhuo"))
    commands = parser.add_subparsers(title="commands", dest="command")

    commands.add_parser("run", help="connect to Discord")
    demo = commands.add_parser("demo", help="play in a browser, with no token")
    demo.add_argument("--port", type=int, default=0, help="on loopback; any free one by default")
    demo.add_argument("--no-browser", action="store_true", help="only print the address")
    demo.add_argument("--language", choices=("en", "zh-TW", "zh-CN"), help="else the browser's")
    commands.add_parser("doctor", help="check the set-up")
    selftest = commands.add_parser("selftest", help="try everything once on Discord itself")
    selftest.add_argument("channel", help="the id or link of a text channel to try it in")
    selftest.add_argument("--no-press", action="store_true", help="skip what needs a button press")
    replay = commands.add_parser("replay", help="judge and tell deal records")
    replay.add_argument("file", help="one record, or one a line; - for standard input")
    replay.add_argument(
        "--json", dest="as_json", action="store_true", help="print one verdict a line"
    )
    replay.add_argument("--advise", action="store_true", help="add the strongest computer's move")
    replay.add_argument("--review", action="store_true", help="add each Red Ten move's cost")
    commands.add_parser("audit", help="check the books")
    backup = commands.add_parser("backup", help="copy the database, even while the bot runs")
    backup.add_argument("file", nargs="?", type=_file, help="by default, dated and beside it")
    restore = commands.add_parser("restore", help="go back to a backup, with the bot stopped")
    restore.add_argument("file", type=_file, help="made by paizhuo backup, of any version")
    commands.add_parser(
        "reopen", help="void the live deals and change the seeds, as after a restore"
    )
    copy = commands.add_parser("copy", help="move a stopped bot's data to another database")
    copy.add_argument("source", help="an SQLite file, or a postgresql:// URL")
    copy.add_argument("target", help="the same, and it must be empty")
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    # Our matrices are tiny, and BLAS threads would only fight the event loop for a core.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    args = _parser().parse_args(argv)
    try:
        return 0 if _job(args) else 1
    except Trouble as trouble:
        print(trouble, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # As in `paizhuo replay | head`. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1


def _job(args: argparse.Namespace) -> bool:
    """Run the command that was asked for. Returns whether it succeeded."""
    if args.command not in ("demo", "doctor", "replay"):
        from bot import settings

        for doubt in settings.doubts():
            print(doubt, file=sys.stderr, flush=True)
        if args.command is None:
            args = _parser().parse_args(["run" if settings.load().token else _offer_demo()])
    if args.command == "demo" and not find_spec("simcord"):
        raise Trouble(how_to_add_demo())
    options = {name: value for name, value in vars(args).items() if name != "command"}
    return import_module(f"bot.cli.{args.command}").run(**options) is not False


def _offer_demo() -> str:
    from bot.cli.run import NO_TOKEN

    print(f"{NO_TOKEN}\n", flush=True)
    if find_spec("simcord"):
        print("Until then, here is the demo.", flush=True)
    return "demo"
