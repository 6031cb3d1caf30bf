"""Finds the JSON values in a file as people save it. One bad value does not hide the rest."""

import codecs
import json
import re
from collections import Counter
from collections.abc import Iterator

from engine.record import Malformed

MAX_FILE = 256 * 2**20
MAX_RECORD = 256 * 2**10
MAX_DEPTH = 32
MAX_DIGITS = 30

_BLANK = re.compile(r"[\s\ufeff]*")
# A record starts at the left margin; the inside of a pretty-printed one is indented.
_NEXT_RECORD = re.compile(r"^\ufeff?\{", re.MULTILINE)
_UNDECODED = re.compile("[\udc80-\udcff]")


def values(data: bytes) -> Iterator[object]:
    """Each value in turn, or a ``Malformed`` that says why it could not be read."""
    if len(data) > MAX_FILE:
        yield Malformed(f"the file is too large: the limit is {MAX_FILE // 2**20} MiB")
        return
    text = _decode(data).replace("\r\n", "\n").replace("\r", "\n")
    at = _skip_blank(text, 0)
    if at == len(text):
        yield Malformed("there is no record: the input is empty")
    line = 1 + text.count("\n", 0, at)
    while at < len(text):
        try:
            value, end = _value(text, at, line)
        except Malformed as error:
            value, end = error, _recover(text, at)
        yield value
        end = _skip_blank(text, end)
        at, line = end, line + text.count("\n", at, end)


def _decode(data: bytes) -> str:
    if data[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
        return data.decode("utf-16", "replace")
    return data.decode("utf-8", "surrogateescape")


def _skip_blank(text: str, at: int) -> int:
    blank = _BLANK.match(text, at)
    return blank.end() if blank else at


def _line_end(text: str, at: int) -> int:
    return text.find("\n", at) + 1 or len(text)


def _recover(text: str, at: int) -> int:
    """Past a bad value: the rest of its line, and its further lines if it has any."""
    end = _line_end(text, at)
    opens_block = text[at:end].strip() in ("{", "[")
    if not opens_block and not (text[at] in "{[" and text.startswith((" ", "\t", '"'), end)):
        return end
    following = _NEXT_RECORD.search(text, end)
    return following.start() if following else len(text)


def _value(text: str, at: int, line: int) -> tuple[object, int]:
    window = text[at : at + MAX_RECORD]
    too_deep = Malformed(f"line {line}: the nesting is too deep: the limit is {MAX_DEPTH} levels")
    try:
        value, length = _DECODER.raw_decode(window)
    except RecursionError:
        raise too_deep from None
    except json.JSONDecodeError as error:
        cut_off = len(window) == MAX_RECORD and "\n" not in window[error.pos :]
        if cut_off and _recover(text, at) - at > MAX_RECORD:
            limit = f"the limit is {MAX_RECORD // 2**10} KiB"
            raise Malformed(f"line {line}: the record is too large: {limit}") from None
        where = min(error.lineno, text.count("\n", at, _recover(text, at) - 1) + 1)
        raise Malformed(f"line {line + where - 1}: not valid JSON: {error.msg}") from None
    if _deeper_than(value, MAX_DEPTH):
        raise too_deep
    if _UNDECODED.search(window, 0, length):
        raise Malformed(f"line {line}: the text is not UTF-8")
    rest = text[at + length : _line_end(text, at + length)].strip()
    if rest and not rest.startswith("{"):
        raise Malformed(f"line {line}: not valid JSON: {rest!r:.20} follows the value")
    return value, at + length


def _deeper_than(value: object, levels: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    inner = value.values() if isinstance(value, dict) else value
    return not levels or any(_deeper_than(item, levels - 1) for item in inner)


def _integer(digits: str) -> int:
    if len(digits) > MAX_DIGITS:
        raise Malformed(f"a number is too large: the limit is {MAX_DIGITS} digits")
    return int(digits)


def _unique(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        ((repeated, _),) = Counter(key for key, _ in pairs).most_common(1)
        raise Malformed(f"the field {repeated!r:.40} is repeated")
    return fields


_DECODER = json.JSONDecoder(parse_int=_integer, object_pairs_hook=_unique)
