"""Looking into the JSON in a row, which may be damaged."""

import json
from collections.abc import Iterator
from typing import Any


def readable(text: str) -> dict[str, Any]:
    """The JSON object in the text, or an empty one if it cannot be read."""
    try:
        fields = json.loads(text)
    except ValueError:
        return {}
    return fields if isinstance(fields, dict) else {}


def about(user: int, node: object) -> Iterator[dict[str, Any]]:
    """Every object in ``node``, however deep, whose ``user`` field is this user."""
    if isinstance(node, dict):
        if node.get("user") == user:
            yield node
        node = list(node.values())
    for child in node if isinstance(node, list) else ():
        yield from about(user, child)
