"""Finds the JSON values in a file as people save it. One bad value does not hide the rest."""

import io
import json
import re
from collections import Counter
from collections.abc import Iterator

from bot.cli.replay.lookahead import Lookahead, TooLong
from engine.record import Malformed

MAX_FILE = 256 * 2**20
MAX_RECORD = 256 * 2**10
MAX_DEPTH = 32
MAX_DIGITS = 30

_TOO_LARGE = f"the record is too large: the limit is {MAX_RECORD // 2**10} KiB"
_TOO_DEEP = f"the nesting is too deep: the limit is {MAX_DEPTH} levels"

_FILLED = re.compile(r"[^\s\ufeff]")
_UNDECODED = re.compile("[\udc80-\udcff]")
_ARRAY_START = re.compile(r"\[(?=\s*[{\]])")
_ARRAY_END = re.compile(r"\]")
_COMMA = re.compile(",")
_TRAILING = re.compile(r"[^\S\n]*+([^\ufeff{\[\n].{0,20})")
_PRETTY = re.compile(r'[{\[](?:[^\S\n]*\n|.*+\n[ \t"])')
# Where a bad value ends. Only joined records have "}{", and only a record starts at the margin.
_END_OF_LINE = re.compile(r"\n|\}(?=\ufeff?\{)")
_END_OF_PRETTY = re.compile(r"[\n}](?=\ufeff?\{)")
_END_OF_ELEMENT = re.compile(r',(?=\s*\{\s*"format")')


def values(file: io.BufferedReader) -> Iterator[object]:
    """Each value in turn, or a ``Malformed`` that says why it could not be read."""
    empty = True
    try:
        for value in _values(_opened(file)):
            empty = False
            yield value
    except TooLong:
        yield Malformed(f"the file is too large: the limit is {MAX_FILE // 2**20} MiB")
    else:
        if empty:
            yield Malformed("there is no record: the input is empty")


def _opened(file: io.BufferedReader) -> Lookahead:
    if file.seekable():
        start = file.tell()
        if file.seek(0, io.SEEK_END) - start > MAX_FILE:
            raise TooLong
        file.seek(start)
    encoding = json.detect_encoding(file.peek(4))
    # Escaped bytes let the one record that has them be refused. Only UTF-8 can escape them all.
    errors = "surrogateescape" if encoding.startswith("utf-8") else "replace"
    return Lookahead(io.TextIOWrapper(file, encoding, errors), ahead=MAX_RECORD, most=MAX_FILE)


def _values(source: Lookahead) -> Iterator[object]:
    while _more(source):
        if source.take(_ARRAY_START):
            yield from _elements(source)
            continue
        value = _next(source, in_array=False)
        if isinstance(value, list) and any(isinstance(item, dict) for item in value):
            yield from value
        else:
            yield value


def _elements(source: Lookahead) -> Iterator[object]:
    line, value = source.line, None
    while _more(source):
        if source.take(_ARRAY_END):
            return
        if not source.take(_COMMA):
            value = _next(source, in_array=True)
            yield value
    if not isinstance(value, Malformed):
        yield Malformed(f"line {line}: not valid JSON: the array is never closed")


def _more(source: Lookahead) -> bool:
    source.seek(_FILLED)
    return not source.ended


def _next(source: Lookahead, *, in_array: bool) -> object:
    line, start = source.line, source.passed
    try:
        value, end = _DECODER.raw_decode(source.text, source.at)
    except json.JSONDecodeError as error:
        # A record that was cut short seems to go wrong only in the next one.
        seen = source.line_of(error.pos)
        line = min(seen, _skip(source, in_array=in_array))
        fault = _TOO_LARGE if source.passed - start > MAX_RECORD else f"not valid JSON: {error.msg}"
    except (RecursionError, Malformed) as error:
        _skip(source, in_array=in_array)
        fault = _TOO_DEEP if isinstance(error, RecursionError) else str(error)
    else:
        fault = _fault(value, source.text[source.at : end])
        source.move_to(end)
        if not in_array and (trailing := _TRAILING.match(source.text, source.at)):
            fault = fault or f"not valid JSON: {trailing[1].strip()!r} follows the value"
            _skip(source, in_array=False)
    return Malformed(f"line {line}: {fault}") if fault else value


def _skip(source: Lookahead, *, in_array: bool) -> int:
    """Move past a bad value. Returns its last line."""
    pretty = _PRETTY.match(source.text, source.at)
    source.seek(_END_OF_ELEMENT if in_array else _END_OF_PRETTY if pretty else _END_OF_LINE)
    last = source.line
    source.move_to(source.at + (not source.ended))
    return last


def _fault(value: object, written: str) -> str:
    if len(written) > MAX_RECORD:
        return _TOO_LARGE
    if _deeper_than(value, MAX_DEPTH):
        return _TOO_DEEP
    return "the text is not UTF-8" if _UNDECODED.search(written) else ""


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
