"""Everything that the page may ask for. The limits are Discord's."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from bot.demo.world import PEOPLE

Language = Literal["en", "zh-TW", "zh-CN"]
Id = Annotated[str, Field(pattern=r"^[0-9]{1,20}$")]
Name = Annotated[str, Field(min_length=1, max_length=100)]
Text = Annotated[str, Field(max_length=4000)]
Options = Annotated[dict[Name, bool | int | float | Text], Field(max_length=25)]


class _Request(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, frozen=True)

    number: int
    """Its answer carries the same."""
    person: Annotated[int, Field(ge=0, lt=PEOPLE)]


class Look(_Request):
    """Be shown what this person sees, from now on."""

    do: Literal["look"]
    language: Language | None
    browser: Annotated[list[Name], Field(max_length=100)]


class Act(_Request):
    language: Language
    channel: Id


class Press(Act):
    do: Literal["press"]
    message: Id
    control: Name
    values: Annotated[list[Name], Field(max_length=25)] | None = None


class Command(Act):
    do: Literal["command"]
    name: Name
    options: Options


class Complete(Act):
    do: Literal["complete"]
    name: Name
    options: Options
    option: Name
    typed: Text


class Submit(Act):
    do: Literal["submit"]
    values: Annotated[dict[Name, Text], Field(max_length=5)]


class Chat(Act):
    do: Literal["chat"]
    text: Annotated[str, Field(min_length=1, max_length=2000)]


class Dismiss(Act):
    do: Literal["dismiss"]
    message: Id


class DealIn(Act):
    do: Literal["deal"]
    game: Name


Action = Press | Command | Complete | Submit | Chat | Dismiss | DealIn
REQUEST: TypeAdapter[Look | Action] = TypeAdapter(
    Annotated[Look | Action, Field(discriminator="do")]
)
