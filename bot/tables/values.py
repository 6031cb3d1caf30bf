"""A changed copy of a table or a seat."""

from typing import Any, TypeVar

T = TypeVar("T")


def altered(value: T, **changes: Any) -> T:
    """As ``dataclasses.replace``, which is slow for thirty fields. If nothing changes, no copy."""
    fields = vars(value)
    if changes.items() <= fields.items():
        return value
    if not changes.keys() <= fields.keys():
        raise TypeError(f"no such fields: {sorted(changes.keys() - fields.keys())}")
    return made_of(type(value), fields | changes)


def made_of(kind: type[T], fields: dict[str, Any]) -> T:
    """A dataclass without slots, given every one of its fields."""
    value = object.__new__(kind)
    object.__setattr__(value, "__dict__", fields)
    return value
