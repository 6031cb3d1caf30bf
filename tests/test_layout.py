"""What import-linter and ruff cannot hold: one meaning for a name, no cycle, and one door."""

import ast
from collections import defaultdict
from graphlib import TopologicalSorter
from itertools import chain

import discord
import grimp

from bot.transport import failures
from tests.support.cards import ROOT

PACKAGES = ("bot", "cogs", "engine", "images")


def sources():
    for package in PACKAGES:
        for path in sorted((ROOT / package).rglob("*.py")):
            yield path.relative_to(ROOT).as_posix(), ast.parse(path.read_text("utf-8"))


def test_no_two_classes_share_a_name_but_in_the_games_parallel_packages():
    homes = defaultdict(list)
    for path, tree in sources():
        for node in tree.body:
            if isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
                homes[node.name].append(path)

    def parallel(paths):
        games = {
            next((it for it in ("/bid/", "pinshi", "redten") if it in path), "") for path in paths
        }
        return "" not in games and len(games) == len(paths) and len({it[:4] for it in paths}) == 1

    assert {name: it for name, it in homes.items() if len(it) > 1 and not parallel(it)} == {}


def test_no_modules_import_each_other_in_a_circle():
    graph = grimp.build_graph(*PACKAGES, cache_dir=None)
    imports = {it: graph.find_modules_directly_imported_by(it) for it in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(graph.modules) > 100


ERRORS = {
    name for name, it in vars(discord).items() if isinstance(it, type) and issubclass(it, Exception)
}
INSIDES = ("discord.http", "discord.gateway", "discord.state", "discord.webhook", "discord.errors")
BORROWED = {"_replace", "_asdict", "_make", "_fields"}


def _breaches(tree):
    """What a module knows of discord.py's errors, Discord's codes or the library's insides."""
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and (node.module or "").startswith("discord"):
            names = [it.name for it in node.names if it.name in ERRORS or it.name[0] == "_"]
            yield from [node.module] if node.module.startswith(INSIDES) else names
        elif isinstance(node, ast.Attribute):
            of = ast.unparse(node.value).rpartition(".")[2].lstrip("_")
            private = node.attr[0] == "_" and node.attr[1] != "_" and node.attr not in BORROWED
            theirs = of in ("bot", "client", "discord", "tree", "interaction", "guild", "server")
            if node.attr in ("http", "_connection", "_state") or (theirs and private):
                yield node.attr
            if (of == "discord" and node.attr in ERRORS) or (of == "error" and node.attr == "code"):
                yield node.attr
        elif isinstance(node, ast.Constant) and node.value in failures._BY_CODE:
            yield node.value


def test_only_the_transport_knows_how_discord_fails():
    found = {path: list(_breaches(tree)) for path, tree in sources()}
    assert {"HTTPException", "http", "discord.http", 50035} <= {*chain(*found.values())}
    # Those two play Discord's part in the demo, so they speak in Discord's codes.
    inside = ("bot/transport/", "bot/demo/switches.py", "bot/demo/simulator.py")
    assert {path: it for path, it in found.items() if it and not path.startswith(inside)} == {}
