"""The strict field types of a deal record."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

MAX_CHIPS = 2**63 - 1

Chips = Annotated[int, Field(ge=0, le=MAX_CHIPS)]


class Fields(BaseModel):
    """No type is coerced, and fields that a reader does not know are ignored."""

    model_config = ConfigDict(strict=True, frozen=True, hide_input_in_errors=True)


def check_seat(field: str, seat: int, seats: int) -> None:
    if not 0 <= seat < seats:
        raise ValueError(f"{field}: out of range; the seats are 0 to {seats - 1}")
