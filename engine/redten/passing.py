"""Words for passing. They are not cards, so a record cannot play them."""

from engine.typed import MAX_LENGTH, plain

_WORDS = {"pass", "過", "过", "過牌", "过牌", "不要", "要不起", "不出", "管不上"}


def is_pass(text: str) -> bool:
    if len(text) > MAX_LENGTH:
        return False
    return "".join(filter(str.isalnum, plain(text))).casefold() in _WORDS
