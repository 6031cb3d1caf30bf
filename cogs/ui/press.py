"""What a control stands for. One class both writes its id and reads it back."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Annotated, Any, ClassVar, Self, dataclass_transform

from pydantic import Field, TypeAdapter

Id = Annotated[int, Field(ge=0, lt=2**63)]
Count = Annotated[int, Field(ge=0, lt=10**9)]

_CHOSEN = "chosen"


@dataclass_transform(frozen_default=True)
@dataclass(frozen=True)
class Press:
    """The id is the key and the fields, joined by colons. It outlives restarts and upgrades.

    So a press whose fields change their meaning needs a new key. A field named ``chosen``
    is not in the id: it receives what was picked in a menu or typed into a form.
    """

    key: ClassVar[str]
    browses: ClassVar[bool] = False
    """It only turns a page, so it may be pressed as fast as anyone likes."""
    _written: ClassVar[tuple[str, ...]]
    _reader: ClassVar[TypeAdapter[Any]]

    def __init_subclass__(cls, key: str) -> None:
        cls.key = key
        dataclass(frozen=True)(cls)
        cls._written = tuple(field.name for field in fields(cls) if field.name != _CHOSEN)
        cls._reader = TypeAdapter(cls)

    @property
    def id(self) -> str:
        values = [getattr(self, name) for name in self._written]
        while values and values[-1] is None:
            values.pop()
        return ":".join([self.key, *map(_write, values)])

    @classmethod
    def read(cls, custom_id: str, chosen: Sequence[str] = ()) -> Self:
        """Raises ``ValueError`` for an id that this class could not have written."""
        names, (_, *parts) = cls._written, custom_id.split(":")
        if len(parts) > len(names):
            raise ValueError("the id has too many parts")
        given = {name: part for name, part in zip(names, parts, strict=False) if part}
        press: Self = cls._reader.validate_python(
            {**given, _CHOSEN: " ".join(chosen)} if chosen else given
        )
        return press


def key_of(custom_id: str) -> str:
    return custom_id.partition(":")[0]


def _write(value: object) -> str:
    return "" if value is None else str(int(value) if isinstance(value, bool) else value)
