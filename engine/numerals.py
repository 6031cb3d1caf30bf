"""Numbers as people write them: ``1 000``, ``2k``, ``1.5萬``, ``两百五``, ``1万5``."""

import re
from fractions import Fraction
from math import prod

_VARIANTS = str.maketrans(
    "萬億兩點〇壹貳贰參参叁叄肆伍陸陆柒捌玖拾佰仟kw",
    "万亿两点零一二二三三三三四五六六七八九十百千千万",
)
_UNITS = {"十": 10, "百": 10**2, "千": 10**3, "万": 10**4, "m": 10**6, "亿": 10**8}
_SCALE = "(?P<scale>[百千]?[万亿]?|m)"
_DIGITS = "一二两三四五六七八九"

# Separators only between thousands: "1,5" is one and a half to some, so it is not read as 15.
_GROUPED = re.compile(
    r"(?<![0-9.])[1-9][0-9]{0,2}(?:([, '’_])[0-9]{3}(?:\1[0-9]{3})*|(?:\.[0-9]{3}){2,}$)(?![0-9])"
)
_LOOSE_SPACE = re.compile(r"(?<![0-9.,]) | (?![0-9.,])")
_ARABIC = re.compile(rf"(?P<number>[0-9]{{1,21}}(?:\.[0-9]{{1,9}})?){_SCALE}")
_DECIMAL = re.compile(rf"(?P<whole>[^点]+)点(?P<places>[0-9零{_DIGITS}]{{1,9}}){_SCALE}")
# cn2an silently rounds a very long run of figures.
_WHOLE = re.compile(f"(?!.*[0-9]{{16}})[0-9零{_DIGITS}十廿百千万亿]+")
_CLIPPED = re.compile(f"(?P<head>.*(?P<unit>[十百千万亿]))(?P<last>[1-9{_DIGITS}])")
_TWO_READINGS = re.compile(
    rf"""^[0-9]{{1,3}}\.[0-9]{{3}}$  # A thousand to some and one to others.
    |^[{_DIGITS}]{{2}}$  # 三五 is "three to five" as well as 35.
    |[0-9][零{_DIGITS}]|[{_DIGITS}][0-9]  # Two numbers that touch.
    |[十百千万亿][0零]$  # Cut short.
    """,
    re.VERBOSE,
)


def read_number(text: str) -> Fraction | None:
    """``text`` is short, in lower case and half width, with single spaces."""
    text = _GROUPED.sub(lambda match: re.sub("[^0-9]", "", match[0]), text.translate(_VARIANTS))
    text = _LOOSE_SPACE.sub("", text)
    if _TWO_READINGS.search(text):
        return None
    if match := _ARABIC.fullmatch(text):
        return Fraction(match["number"]) * _scale(match)
    try:
        if match := _DECIMAL.fullmatch(text):
            places = "".join(str(_whole(digit)) for digit in match["places"])
            return Fraction(f"{_whole(match['whole'])}.{places}") * _scale(match)
        return Fraction(_whole(text))
    except (ValueError, KeyError):  # cn2an raises either at a malformed number.
        return None


def _scale(match: re.Match[str]) -> int:
    return prod(_UNITS[unit] for unit in match["scale"])


def _whole(text: str) -> int:
    if not _WHOLE.fullmatch(text) or _TWO_READINGS.search(text):
        raise ValueError(text)
    # The 五 of 两百五 counts tens. cn2an knows that, but then accepts anything before it.
    if match := _CLIPPED.fullmatch(text):
        return _whole(match["head"]) + _whole(match["last"]) * _UNITS[match["unit"]] // 10
    # Imported late: it is slow to load, and most runs never meet a Chinese number.
    from cn2an import cn2an

    return int(cn2an(text, "smart"))
