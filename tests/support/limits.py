"""Discord's own word on a request: its API specification, and limits that simcord lets by."""

import json
import re
from functools import cache

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

from tests.support.cards import SHARED

COMMAND_NAME = re.compile(r"[-_\w]{1,32}")
_ID_FIELDS = {"id", "recipient_id", "users"}


def length(text):
    return len(text.encode("utf-16-le")) // 2


def walk(components):
    for component in components:
        yield component
        yield from walk(component.get("components", []))


def check_limits(body):
    if isinstance(body, list):
        for command in body:
            _check_command(command)
        return
    message = body.get("data") or body
    parts = list(walk(message.get("components") or []))
    text = "".join(part.get("content", "") for part in parts)
    assert length(message.get("content") or "") <= 2000
    assert length(text) <= 4000
    assert len(parts) <= 40
    assert not re.search("[0-9JQKA][♠♣](?!\ufe0e)", text), (
        "a black suit would vanish on a dark theme"
    )
    if text:
        assert message["allowed_mentions"]["parse"] == []
    controls = [part for part in parts if "custom_id" in part]
    assert len({control["custom_id"] for control in controls}) == len(controls)
    for control in controls:
        assert length(control["custom_id"]) <= 100
        assert length(control.get("label", "")) <= 80
        values = [option["value"] for option in control.get("options", [])]
        assert len(set(values)) == len(values) <= 25
        assert all(length(option["label"]) <= 100 for option in control.get("options", []))
    assert len(message.get("choices", [])) <= 25
    assert all(length(choice["name"]) <= 100 for choice in message.get("choices", []))
    for file in message.get("attachments") or []:
        if file.get("filename", "").endswith(".png"):
            assert 0 < length(file["description"]) <= 1024


def _check_command(command):
    for language in ("zh-TW", "zh-CN"):
        name = command["name_localizations"][language]
        assert COMMAND_NAME.fullmatch(name), name
        assert name == name.lower()
        assert 1 <= len(command["description_localizations"][language]) <= 100
        names = [option["name_localizations"][language] for option in command.get("options", [])]
        assert len(set(names)) == len(names)
        assert all(choice["name_localizations"][language] for choice in command.get("choices", []))
    assert 1 <= len(command["description"]) <= 100
    for option in command.get("options", []):
        _check_command(option)


@cache
def _specification():
    return json.loads((SHARED / "discord" / "openapi.json").read_text())


@cache
def _routes():
    paths = sorted(_specification()["paths"], key=lambda path: path.count("{"))
    return [(re.compile(re.sub(r"\{\w+\}", "[^/]+", path)), path) for path in paths]


@cache
def _validator(method, route):
    operation = _specification()["paths"][route][method.lower()]
    content = operation.get("requestBody", {}).get("content", {})
    schema = content.get("application/json", {}).get("schema", {})
    return Draft202012Validator({**schema, "components": _specification()["components"]})


def _as_specified(node, key=""):
    """Where the documentation allows more than the specification does, the documentation wins."""
    if isinstance(node, dict):
        return {name: _as_specified(value, name) for name, value in node.items()}
    if isinstance(node, list):
        return [_as_specified(value, key) for value in node]
    # It gives ids as numbers in its own examples.
    if key in _ID_FIELDS and isinstance(node, int):
        return str(node)
    return node


def _shape(node):
    if isinstance(node, dict):
        return tuple((name, _shape(value)) for name, value in node.items())
    if isinstance(node, list):
        return tuple(map(_shape, node))
    return bool(node) if isinstance(node, str) else node


def check_specification(requests):
    """Validation is slow, so of bodies that differ only in their texts, the longest stands in."""
    alike = {}
    for request in sorted(requests, key=lambda it: len(json.dumps(it.json))):
        route = next(route for pattern, route in _routes() if pattern.fullmatch(request.path))
        alike[request.method, route, _shape(request.json)] = request.json
    for (method, route, _), body in alike.items():
        validator = _validator(method, route)
        error = body and best_match(validator.iter_errors(_as_specified(body)))
        assert not error, f"{method} {route} at {error.json_path}: {error.message[:300]}"
