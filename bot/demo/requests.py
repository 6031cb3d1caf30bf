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
    """The request's number, which its answer repeats."""
    person: Annotated[int, Field(ge=0, lt=PEOPLE)]


class Watch(_Request):
    """Be shown what this person sees, from now on."""

    do: Literal["look"]
    language: Language | None
    browser: Annotated[list[Name], Field(max_length=100)]


class InChannel(_Request):
    language: Language
    channel: Id


class Click(InChannel):
    do: Literal["press"]
    message: Id
    control: Name
    values: Annotated[list[Name], Field(max_length=25)] | None = None


class Command(InChannel):
    do: Literal["command"]
    name: Name
    options: Options


class Complete(InChannel):
    do: Literal["complete"]
    name: Name
    options: Options
    option: Name
    typed: Text


class Submit(InChannel):
    do: Literal["submit"]
    values: Annotated[dict[Name, Text], Field(max_length=5)]


class Chat(InChannel):
    do: Literal["chat"]
    text: Annotated[str, Field(min_length=1, max_length=2000)]


class Dismiss(InChannel):
    do: Literal["dismiss"]
    message: Id


class DealIn(InChannel):
    do: Literal["deal"]
    game: Name


class FlipSwitch(InChannel):
    do: Literal["turn"]
    switch: Name
    on: bool


class DeleteThread(InChannel):
    do: Literal["delete"]


class Skip(_Request):
    do: Literal["skip"]
    language: Language
    to: Literal["minutes", "hour", "morning"]


Action = Click | Command | Complete | Submit | Chat | Dismiss | DealIn | FlipSwitch | DeleteThread
REQUEST: TypeAdapter[Watch | Skip | Action] = TypeAdapter(
    Annotated[Watch | Skip | Action, Field(discriminator="do")]
)
