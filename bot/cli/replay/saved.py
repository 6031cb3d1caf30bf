"""Finds the JSON values in a file as people save it. One bad value does not hide the rest.

``json`` reads each value. This module only says where the next one starts, which streaming
parsers cannot do after a fault.
"""

import io
import json
import os
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any, TextIO

from engine.record import Malformed

MAX_FILE = 256 * 2**20
MAX_RECORD = 256 * 2**10
MAX_DEPTH = 32
_AHEAD = MAX_RECORD + 256

_FILE_TOO_LARGE = f"the file is too large: the limit is {MAX_FILE // 2**20} MiB"
_TOO_LARGE = f"the record is too large: the limit is {MAX_RECORD // 2**10} KiB"
_TOO_DEEP = f"the nesting is too deep: the limit is {MAX_DEPTH} levels"

# What may stand between records. The group opens or closes an array of them.
_GAP = re.compile(r"[\s\ufeff]+|(\[)(?=\s*[{\]])")
_GAP_IN_ARRAY = re.compile(r"[\s\ufeff,]+|(\])")
_TRAILING = re.compile(r"[^\S\n]*+([^\ufeff{\[\n].{0,20})")
_PRETTY = re.compile(r'[{\[](?:[^\S\n]*\n|.*+\n[ \t"])')
# Where a bad value ends. Only joined records have "}{", and only a record starts at the margin.
_END_OF_LINE = re.compile(r"\n|\}(?=\ufeff?\{)")
_END_OF_PRETTY = re.compile(r"[\n}](?=\ufeff?\{)")
_END_OF_ELEMENT = re.compile(r',(?=\s*\{\s*"format")')


def values(file: io.BufferedReader) -> Iterator[object]:
    """Each value in turn, or a ``Malformed`` that says why it could not be read."""
    if os.fstat(file.fileno()).st_size > MAX_FILE:
        yield Malformed(_FILE_TOO_LARGE)
        return
    found = _values(io.TextIOWrapper(file, json.detect_encoding(file.peek(4)), "backslashreplace"))
    yield next(found, Malformed("there is no record: the input is empty"))
    yield from found


def _values(source: TextIO) -> Iterator[object]:
    """Holds about two records' worth of text at most, however long the file is."""
    text, at, line, passed = "", 0, 1, 0
    in_array, skip_to = False, None
    while passed <= MAX_FILE:
        if len(text) - at < _AHEAD:
            text, at = text[at:] + source.read(_AHEAD), 0
        if not text:
            if in_array and not skip_to:
                yield Malformed(f"line {line}: not valid JSON: the array is never closed")
            return
        if skip_to:
            found = skip_to.search(text, at)
            end, skip_to = (found.end(), None) if found else (at + MAX_RECORD, skip_to)
        elif gap := (_GAP_IN_ARRAY if in_array else _GAP).match(text, at):
            end, in_array = gap.end(), in_array != bool(gap[1])
        else:
            value, end, skip_to = _decode(text, at, line, in_array=in_array)
            several = isinstance(value, list) and any(isinstance(it, dict) for it in value)
            yield from value if several else [value]
        at, line, passed = end, line + text.count("\n", at, end), passed + end - at
    yield Malformed(_FILE_TOO_LARGE)


def _decode(
    text: str, at: int, line: int, *, in_array: bool
) -> tuple[Any, int, re.Pattern[str] | None]:
    """The value, where to go on from, and what to skip to if its end is unknown."""
    try:
        value, end = _DECODER.raw_decode(text, at)
    except (ValueError, RecursionError) as error:
        pretty = _PRETTY.match(text, at)
        skip_to = _END_OF_ELEMENT if in_array else _END_OF_PRETTY if pretty else _END_OF_LINE
        end = found.start() if (found := skip_to.search(text, at)) else len(text)
        # A record that was cut short seems to go wrong only in the next one.
        line += text.count("\n", at, min(end, getattr(error, "pos", at)))
        fault = _TOO_LARGE if end - at > MAX_RECORD else _cause(error)
        return Malformed(f"line {line}: {fault}"), at, skip_to
    if not in_array and (trailing := _TRAILING.match(text, end)):
        fault = f"not valid JSON: {trailing[1].strip()!r} follows the value"
        return Malformed(f"line {line}: {fault}"), end, _END_OF_LINE
    if end - at > MAX_RECORD or _deeper_than(value, MAX_DEPTH):
        value = Malformed(f"line {line}: {_TOO_LARGE if end - at > MAX_RECORD else _TOO_DEEP}")
    return value, end, None


def _cause(error: Exception) -> str:
    match error:
        case json.JSONDecodeError() if error.doc.startswith("\\x", error.pos):
            return "the text is not UTF-8"  # Decoding wrote the byte as an escape that JSON lacks.
        case json.JSONDecodeError():
            return f"not valid JSON: {error.msg}"
        case RecursionError():
            return _TOO_DEEP
    return str(error) if isinstance(error, Malformed) else "a number is too large"


def _deeper_than(value: object, levels: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    inner = value.values() if isinstance(value, dict) else value
    return not levels or any(_deeper_than(item, levels - 1) for item in inner)


def _unique(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        ((repeated, _),) = Counter(key for key, _ in pairs).most_common(1)
        raise Malformed(f"the field {repeated!r:.40} is repeated")
    return fields


_DECODER = json.JSONDecoder(object_pairs_hook=_unique)
