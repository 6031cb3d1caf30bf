"""The ``paizhuo`` command. Each part is imported when asked for, so that small jobs start fast."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

from bot.base.trouble import Trouble


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="paizhuo",
        description="Dandong Red Ten and Pin Shi for Discord. With no command, it connects to"
        " Discord if DISCORD_TOKEN is set, and otherwise opens the demo.",
    )
    parser.add_argument("--version", action="version", version=version("paizhuo"))
    parser.set_defaults(job=_default)
    commands = parser.add_subparsers(title="commands")

    commands.add_parser("run", help="connect to Discord").set_defaults(job=_run)
    demo = commands.add_parser("demo", help="play in a browser, with no token")
    demo.add_argument("--port", type=int, default=0, help="on loopback; any free one by default")
    demo.add_argument("--no-browser", action="store_true", help="only print the address")
    demo.add_argument("--language", choices=("en", "zh-TW", "zh-CN"), help="else the browser's")
    demo.set_defaults(job=_demo)
    commands.add_parser("doctor", help="check the set-up").set_defaults(job=_doctor)
    replay = commands.add_parser("replay", help="judge and tell deal records")
    replay.add_argument("file", help="one record, or one a line; - for standard input")
    replay.add_argument("--json", action="store_true", help="print one verdict a line")
    replay.add_argument("--advise", action="store_true", help="add the strongest computer's move")
    replay.set_defaults(job=_replay)
    commands.add_parser("audit", help="check the books").set_defaults(job=_audit)
    backup = commands.add_parser("backup", help="copy the database, even while the bot runs")
    backup.add_argument("file", nargs="?", type=Path, help="by default, dated and beside it")
    backup.set_defaults(job=_backup)
    restore = commands.add_parser("restore", help="go back to a backup, with the bot stopped")
    restore.add_argument("file", type=Path, help="made by paizhuo backup, of any version")
    restore.set_defaults(job=_restore)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    # Our matrices are tiny, and BLAS threads would only fight the event loop for a core.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    args = _parser().parse_args(argv)
    try:
        return int(args.job(args))
    except Trouble as trouble:
        print(trouble, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # As in `paizhuo replay | head`. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1


def _voice_doubts() -> None:
    from bot import settings

    for doubt in settings.doubts():
        print(doubt, file=sys.stderr, flush=True)


def _default(args: argparse.Namespace) -> int:
    from bot import settings
    from bot.cli.run import NO_TOKEN

    if settings.load().token:
        return _run(args)
    _voice_doubts()
    print(f"{NO_TOKEN}\n", flush=True)
    if find_spec("simcord"):
        print("Until then, here is the demo.", flush=True)
    return _demo(_parser().parse_args(["demo"]))


def _run(_: argparse.Namespace) -> int:
    from bot import settings
    from bot.cli import run

    _voice_doubts()
    run.run(settings.load())
    return 0


def _demo(args: argparse.Namespace) -> int:
    if not find_spec("simcord"):
        from bot.cli.installed import how_to_add_demo

        raise Trouble(how_to_add_demo())
    from bot.cli import demo

    demo.run(args.port, args.language, browser=not args.no_browser)
    return 0


def _doctor(_: argparse.Namespace) -> int:
    from bot.cli import doctor

    return 0 if doctor.examine() else 1


def _replay(args: argparse.Namespace) -> int:
    from bot.cli import replay

    return 0 if replay.run(args.file, as_json=args.json, advise=args.advise) else 1


def _audit(_: argparse.Namespace) -> int:
    from bot.cli import audit

    _voice_doubts()
    return 0 if audit.run() else 1


def _backup(args: argparse.Namespace) -> int:
    from bot.cli import backup

    _voice_doubts()
    backup.run(args.file)
    return 0


def _restore(args: argparse.Namespace) -> int:
    from bot.cli import restore

    _voice_doubts()
    restore.run(args.file)
    return 0
