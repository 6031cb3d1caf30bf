"""What import-linter and ruff cannot hold: one meaning for a name, and no cycle of modules."""

import ast
from collections import defaultdict
from graphlib import TopologicalSorter

import grimp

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
