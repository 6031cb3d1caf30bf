"""No text is missing, unused, or short of a fact, in any language."""

import ast
import re

import pytest
from fluent.syntax import FluentParser
from fluent.syntax import ast as ftl

from bot.registration import command_key
from bot.texts import LANGUAGES, Say, source
from engine.game import Action
from engine.games import GAMES, every_mode, rule_keepers
from tests.support.cards import ROOT

PACKAGES = ("bot", "cogs", "engine", "images")
LOOK_UPS = {"say", "tell", "Term", "_SAY", "self"}


def messages(language):
    entries = FluentParser().parse(source(language)).body
    assert not [entry.content for entry in entries if isinstance(entry, ftl.Junk)]
    found = [entry for entry in entries if isinstance(entry, ftl.Message)]
    assert len({entry.id.name for entry in found}) == len(found)
    return {entry.id.name: entry for entry in found}


def shape(message):
    """Its attributes, its facts, and its variants other than English plurals."""
    facts = _names(message, ftl.VariableReference)
    variants = _names(message, ftl.Variant) - {"one", "other"}
    return {attribute.id.name for attribute in message.attributes}, facts, variants


def _names(node, kind):
    if isinstance(node, list):
        return set().union(*(_names(child, kind) for child in node))
    if not isinstance(node, ftl.BaseNode):
        return set()
    own = set()
    if isinstance(node, kind):
        key = node.key if kind is ftl.Variant else node.id
        own = {getattr(key, "name", None) or key.value}
    return own | _names(list(vars(node).values()), kind)


def source_nodes():
    for package in PACKAGES:
        for path in (ROOT / package).rglob("*.py"):
            yield from ast.walk(ast.parse(path.read_text("utf-8")))


def asked_by_the_page():
    """The demo's scripts ask for a text as ``say("demo-…")``."""
    scripts = (ROOT / "bot/demo/page").glob("*.js")
    return {key for it in scripts for key in re.findall(r'say\("(.+?)"', it.read_text("utf-8"))}


def literals(node):
    if isinstance(node, ast.IfExp):
        return literals(node.body) | literals(node.orelse)
    return {node.value} if isinstance(node, ast.Constant) else set()


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_each_language_has_the_same_texts_with_the_same_facts(language):
    english = {key: shape(message) for key, message in messages("en").items()}
    assert {key: shape(message) for key, message in messages(language).items()} == english


def look_ups():
    for node in source_nodes():
        function = getattr(node, "func", None)
        if getattr(function, "attr", getattr(function, "id", "")) in LOOK_UPS and node.args:
            yield from ((node, key) for key in literals(node.args[0]))


def test_every_text_that_the_code_asks_for_exists_and_is_given_its_facts():
    known = messages("en")
    for node in source_nodes():
        if isinstance(node, ast.Constant) and re.fullmatch(r"no-[a-z-]+", str(node.value)):
            assert node.value in known
    assert asked_by_the_page() <= known.keys()
    for call, key in look_ups():
        given = {keyword.arg for keyword in call.keywords}
        assert key in known
        assert None in given or len(call.args) > 1 or shape(known[key])[1] <= given, key


@pytest.mark.parametrize("game", GAMES.values())
def test_an_unknown_verb_is_told_as_it_is(game):
    assert Say().term(game.tell(Action(0, "juggle"))) == "juggle"


async def test_no_text_is_unused(club):
    # A plain word such as "title" turns up for many reasons, so it counts only in a look-up.
    used = {key for _, key in look_ups()} | asked_by_the_page()
    used |= {key for node in source_nodes() for key in literals(node) if "-" in str(key)}
    used |= {f"{game}-action" for game in GAMES}
    used |= {f"{family}-{game}" for family in ("game", "pitch", "rules") for game in every_mode()}
    used |= {f"{game}-rule-{rule}" for game in GAMES for rule in rule_keepers(game)}
    engine = ast.parse("".join(path.read_text() for path in (ROOT / "engine").glob("*/tips.py")))
    used |= {f"tip-{name}" for node in ast.walk(engine) for name in literals(node)}
    used |= {f"tip-{name}" for name in ("bet", "show", "bid", "bid-bet")}
    known = messages("en")
    for command in club.bot.tree.walk_commands():
        key, options = command_key(command.qualified_name), getattr(command, "parameters", [])
        used.add(key)
        used |= {f"choice-{choice.value}" for option in options for choice in option.choices}
        names = {name for option in options for name in (option.name, f"{option.name}-about")}
        assert shape(known[key])[0] == {"about", *names}
        assert Say()(key) == command.name
    assert known.keys() - used == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_commands_that_a_text_mentions_exist_in_its_language(language):
    say = Say(language)
    paths = (key.split("-")[1:] for key in messages(language) if key.startswith("cmd-"))
    commands = {
        " ".join(say("cmd-" + "-".join(path[: end + 1])) for end in range(len(path)))
        for path in paths
    }
    assert set(re.findall(r"`/([^`]+)`", source(language))) <= commands
