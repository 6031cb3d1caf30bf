"""What tables with reserved seats have to report. It is written in the deal's own transaction."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import AliasChoices, Field, TypeAdapter

from bot.store.database.transactions import Tx


@dataclass(frozen=True, slots=True)
class SeatScore:
    points: int
    places: int
    came: Annotated[bool, Field(validation_alias=AliasChoices("came", "moved"))]
    """They have been at the table. Up to schema 8 it was stored under the second name."""
    in_person: bool = True
    """They made at least half of their own moves."""


Report = tuple[SeatScore | None, ...]
"""One deal, by seat, with None for a computer. It is empty if nobody came to play."""

_REPORT: TypeAdapter[Report] = TypeAdapter(Report)


def file(tx: Tx, reservation: str, report: Report) -> None:
    query = "INSERT INTO reports (reservation, report) VALUES (?, ?)"
    tx.run(query, reservation, _REPORT.dump_json(report).decode())


def take(tx: Tx, reservation: str) -> list[Report]:
    """Return a reservation's reports, oldest first, and delete them so that none counts twice."""
    rows = tx.all("SELECT report FROM reports WHERE reservation = ? ORDER BY id", reservation)
    if rows:
        tx.run("DELETE FROM reports WHERE reservation = ?", reservation)
    return [_REPORT.validate_json(report) for (report,) in rows]
