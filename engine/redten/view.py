"""What one seat, or an onlooker, knows of a Red Ten deal."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from engine.cards import DECK, Cards
from engine.game import SeatView
from engine.redten.plays import RED_TENS, Play, plays_in
from engine.redten.scoring import SEATS


class Turn(NamedTuple):
    """A seat's play, or its pass, and the turn that it answered."""

    seat: int
    play: Play | None
    over: "Turn | None"


@dataclass(frozen=True, repr=False)
class View(SeatView):
    base: int
    asking: bool
    """Seats are still answering ready or reveal."""
    waiting: tuple[int, ...]
    turn: int
    counts: tuple[int, ...]
    shown: tuple[Cards, ...]
    """The red tens that each seat revealed."""
    tens: tuple[Cards, ...]
    """The red tens that each seat is known by all to have been dealt."""
    top: Turn | None
    passed: frozenset[int]
    order: tuple[int, ...]
    history: tuple[Turn, ...]
    trick: int

    @property
    def revealed(self) -> bool:
        return sum(map(len, self.shown)) == len(RED_TENS)

    @property
    def to_play(self) -> bool:
        return not self.asking and self.seat in self.waiting

    @property
    def may_reveal(self) -> bool:
        return self.asking and self.seat in self.waiting and bool(self.own_tens)

    @property
    def reds(self) -> frozenset[int] | None:
        """The red side, if this viewer can place both tens."""
        placed = {ten: seat for seat, tens in enumerate(self.tens) for ten in tens}
        placed |= dict.fromkeys(self.own_tens, self.me) if self.hand else {}
        return frozenset(placed.values()) if len(placed) == len(RED_TENS) else None

    @property
    def own_tens(self) -> Cards:
        return tuple(ten for ten in RED_TENS if ten in self.hand)

    @property
    def partners(self) -> frozenset[int]:
        """The other seats that are known to be on this viewer's side."""
        reds = self.reds
        if reds is None:
            return frozenset()
        side = reds if self.me in reds else frozenset(range(SEATS)) - reds
        return side - {self.me}

    @cached_property
    def last_turns(self) -> tuple[dict[int, Turn], dict[int, Turn]]:
        """By seat, what it last did in the open trick, and in the trick before that."""
        tricks: list[dict[int, Turn]] = [{}] if self.top else [{}, {}]
        for turn in reversed(self.history):
            tricks[-1].setdefault(turn.seat, turn)
            if turn.over is None:
                if len(tricks) == 2:
                    break
                tricks.append({})
        return tricks[0], tricks[1] if len(tricks) > 1 else {}

    @cached_property
    def unseen(self) -> Cards:
        """The cards that the other seats hold between them."""
        played = (card for turn in self.history if turn.play for card in turn.play.cards)
        gone = {*self.hand, *played}
        return tuple(card for card in DECK if card not in gone)

    @property
    def tricks(self) -> list[list[Turn]]:
        """The plays of each trick so far, without the passes."""
        tricks: list[list[Turn]] = []
        for turn in self.history:
            if turn.over is None:
                tricks.append([])
            if turn.play:
                tricks[-1].append(turn)
        return tricks

    @cached_property
    def plays(self) -> tuple[Play, ...]:
        """The legal plays, weakest first; none out of turn."""
        if not self.to_play:
            return ()
        to_beat = self.top and self.top.play
        return tuple(play for play in plays_in(self.hand) if not to_beat or play.beats(to_beat))

    @cached_property
    def way_out(self) -> Play | None:
        """The legal play that takes the whole hand, if there is one."""
        return next((play for play in self.plays if len(play.cards) == len(self.hand)), None)

    @cached_property
    def following(self) -> tuple[int, ...]:
        """The other seats that still hold cards, in their order of play after this one."""
        seats = ((self.me + ahead) % SEATS for ahead in range(1, SEATS))
        return tuple(seat for seat in seats if self.counts[seat])
