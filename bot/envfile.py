"""The ``.env`` file: reading it, and noticing what a host wrote there in vain."""

import io
import json
import logging
import os
import re
import unicodedata
from collections.abc import Collection, Iterator
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path

from dotenv import dotenv_values
from dotenv.parser import parse_stream

from bot.base.trouble import Trouble

PATH = Path(".env")
TOKEN = "DISCORD_TOKEN"
# Notepad adds .txt, and some file managers refuse a name that starts with a dot.
_STRAYS = (".env.txt", "env.txt", "env", ".env.example", ".env.example.txt")
logging.getLogger("dotenv").setLevel(logging.ERROR)  # ``doubts`` reports broken lines, and once.


def encoding(path: Path = PATH) -> str:
    """The file's encoding. Raises a ``Trouble`` if it mixes two."""
    raw = path.read_bytes() if path.is_file() else b""
    # Windows PowerShell writes UTF-16, and Notepad a byte-order mark.
    found = json.detect_encoding(raw)
    narrow_line_in_wide = not found.startswith("utf-8") and re.search(rb"[A-Z_]{6} ?=", raw)
    if narrow_line_in_wide or re.search("[\0\ufeff]", raw.decode(found, "replace")):
        raise Trouble(
            f"{path} mixes two encodings, as PowerShell's >> makes it do, so some of its lines"
            " would be lost. Type them into a new file, and save that as UTF-8."
        )
    return found


def _text(path: Path) -> io.StringIO:
    """The file's text. It is empty if it cannot be read, which loading the settings reports."""
    with suppress(OSError, Trouble):
        if path.is_file():
            return io.StringIO(path.read_text(encoding(path), "replace"))
    return io.StringIO()


def values(path: Path = PATH) -> dict[str, str]:
    read = dotenv_values(stream=_text(path))
    return {name.upper(): value for name, value in read.items() if value}


def inherited(name: str) -> str:
    return next((value for key, value in os.environ.items() if key.upper() == name and value), "")


def uses_unset_variable(name: str) -> bool:
    """Whether a setting's line has a ``${VARIABLE}`` that is not set, and so reads as nothing."""
    known = {*values(), *(key.upper() for key, value in os.environ.items() if value)}
    lines = {(it.key or "").upper(): it.value or "" for it in parse_stream(_text(PATH))}
    used = re.findall(r"\$\{([^}:]*)\}", lines.get(name, ""))
    return not inherited(name) and any(it.upper() not in known for it in used)


def lines_meant_for(name: str) -> Iterator[int]:
    """The numbers of the lines that give a value to this setting or a near miss, even in vain."""
    for number, line in enumerate(_text(PATH), start=1):
        written = re.match(r"[^#]*?(PAIZHUO\w*)[ =:\"']+[^\s=:#\"']", _plain(line))
        if written and get_close_matches(written[1], [name], cutoff=0.85):
            yield number


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).upper()


def export(*names: str) -> None:
    """Copy these settings from the file into the environment, where libraries look for them."""
    written = values()
    os.environ.update({it: written[it] for it in names if it in written and not inherited(it)})


def token_source() -> str:
    if not inherited(TOKEN):
        return str(PATH.absolute())
    if _token_is_hidden():
        return f"the environment, which hides the one in {PATH}"
    return "the environment"


def _token_is_hidden() -> bool:
    written = values().get(TOKEN)
    return bool(written) and inherited(TOKEN) not in ("", written)


def doubts(names: Collection[str]) -> Iterator[str]:
    """Warnings about settings that have no effect. No value is quoted, as it may be the token."""
    if _token_is_hidden():
        yield f"{TOKEN} in the environment hides another in {PATH}. Unset it to use the file's."
    used = inherited(TOKEN) or values().get(TOKEN)
    for stray in _STRAYS:
        if values(Path(stray)).get(TOKEN, used) != used:
            yield f"{stray} holds a {TOKEN}, but only {PATH} is read. Rename it to {PATH}."
    seen: dict[str, tuple[int, str]] = {}
    for key, value, (text, line), broken in parse_stream(_text(PATH)):
        # The parser counts the blank lines before a setting as its own.
        line += text[: len(text) - len(text.lstrip())].count("\n")
        name, where = (key or "").upper(), f"{PATH}, line {line}"
        if broken or (key and value is None):
            yield f"{where} is ignored. Write it as NAME=value, with any quotes in pairs."
        elif name in names and value is not None:
            if name in seen and seen[name][1] not in ("", value):
                yield f"{where} sets {name} again, so line {seen[name][0]} is ignored."
            seen[name] = line, value
            if re.fullmatch(r"\$\{.+\}", value) and name not in values():
                yield f"{where} leaves {name} empty. Write the value without ${{ }} round it."
        elif value and (meant := _meant(name, names)):
            yield f"{where} is ignored, as no setting has that name. The nearest is {meant}."


def _meant(name: str, names: Collection[str]) -> str | None:
    """The setting that a wrong name is close to, if any. Other programs may share the file."""
    name = _plain(name)
    ours = name.startswith("PAIZHUO") or name in ("TOKEN", "BOT_TOKEN")
    return next(iter(get_close_matches(name, names, n=1, cutoff=0 if ours else 0.8)), None)
