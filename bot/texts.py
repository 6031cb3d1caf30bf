"""The three languages. Every word that a player reads comes from ``locales/``."""

from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

from fluent.runtime import FluentBundle, FluentResource

from engine.refusal import Refusal, Term

LANGUAGES = ("en", "zh-TW", "zh-CN")
FOLDERS = [files("bot").joinpath("locales")]


def language_of(locale: str) -> str:
    return locale if locale in LANGUAGES else "en"


def source(language: str) -> str:
    """The text of all of a language's ``.ftl`` files, joined."""
    found = (file for folder in FOLDERS for file in folder.joinpath(language).iterdir())
    return "\n".join(file.read_text("utf-8") for file in found if file.name.endswith(".ftl"))


@cache
def _bundle(language: str) -> FluentBundle:
    bundle = FluentBundle([language.replace("-", "_")], use_isolating=False)
    bundle.add_resource(FluentResource(source(language)))
    return bundle


@lru_cache(maxsize=16_384)
def _format(language: str, key: str, /, **facts: object) -> str:
    name, _, attribute = key.partition(".")
    bundle = _bundle(language)
    message = bundle.get_message(name)
    pattern = message.attributes[attribute] if attribute else message.value
    if pattern is None:
        raise KeyError(key)
    # Fluent picks a variant by plain strings only, not by enumerations of them.
    plain = {k: str(v) if isinstance(v, str) else v for k, v in facts.items()}
    text, errors = bundle.format_pattern(pattern, plain)
    if errors:
        raise KeyError(f"{language} {key}: {errors[0]}")
    return str(text)


class Say(NamedTuple):
    """Puts a key and its facts into one language. Whole numbers gain thousands separators."""

    language: str = "en"

    def __call__(self, key: str, /, **facts: object) -> str:
        if not facts:
            return _format(self.language, key)
        for name, fact in facts.items():
            if type(fact) is Term:
                facts[name] = self(fact.key, **fact.facts)
        return _format(self.language, key, **facts)

    def term(self, term: Term) -> str:
        return self(term.key, **term.facts)

    def refusal(self, refusal: Refusal) -> str:
        text = self(refusal.reason, **refusal.facts)
        return text[:1].upper() + text[1:]

    def listing(self, items: Iterable[str]) -> str:
        return self("comma").join(items)
