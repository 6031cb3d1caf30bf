"""Which language a page is in, and its own words in it."""

import re
from collections.abc import Iterable
from functools import cache

from bot.texts import Say, source

_TRADITIONAL = {"hant", "tw", "hk", "mo"}


def preferred(tags: Iterable[str]) -> str:
    """The first of a browser's languages that the bot speaks."""
    for tag in tags:
        language, *rest = tag.lower().split("-")
        if language == "zh":
            return "zh-TW" if _TRADITIONAL.intersection(rest) and "hans" not in rest else "zh-CN"
        if language == "en":
            break
    return "en"


@cache
def of_the_page(language: str) -> dict[str, str]:
    """The page's own texts, with each fact left as ``{name}`` for the page to fill in."""
    say = Say(language)
    entries = re.findall(r"^(demo-[\w-]+) = (.*)", source(language), re.MULTILINE)
    return {
        key: say(key, **{fact: f"{{{fact}}}" for fact in re.findall(r"\$(\w+)", text)})
        for key, text in entries
    }
