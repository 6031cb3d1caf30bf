"""What a table needs from a game. Tables, timers and the ledger know nothing more."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import product
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, Self, TypeVar

from engine.cards import Cards, symbols
from engine.refusal import Term
from engine.shuffle import Shuffle

CLASSIC = "classic"


class Verb(StrEnum):
    """Each game lists its own verbs. A value is the ``do`` of a record."""


@dataclass(frozen=True, slots=True)
class Action:
    """One thing that a seat does. Typed ``cards`` and ``amount`` are read by the deal."""

    seat: int
    do: str
    cards: Cards | str | None = None
    amount: int | str | None = None


Choices = Mapping[str, int]
"""What a person has told the game beforehand. Only the game knows what the names mean."""


def with_choice(choices: Choices, name: str, choice: int | None) -> Choices:
    """The choices with one of them set, or removed if ``choice`` is None."""
    others = {key: value for key, value in choices.items() if key != name}
    return others if choice is None else {**others, name: choice}


HouseRules = Mapping[str, str]
"""By rule, the choice made. A rule that is left out is traditional. Only the game reads them."""


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


@dataclass(frozen=True, slots=True, repr=False)
class Opening:
    """All that a table knows when it deals. ``heir`` carried the lead or the bank over."""

    hands: tuple[Cards, ...]
    base: int
    chips: tuple[int, ...]
    choices: tuple[Choices, ...]
    silent: tuple[bool, ...]
    """People who have done nothing since a move was made for them."""
    heir: int | None
    jackpot: int
    lot: int
    rules: HouseRules = field(default_factory=dict)
    """The house rules in force."""
    last: "Deal | None" = None
    last_seats: tuple[int | None, ...] = ()
    """Where each seat's player sat in the ``last`` deal, if they have stayed seated since."""


@dataclass(frozen=True, slots=True)
class Settlement:
    """By seat: chips won from the others, prizes, bets that feed the jackpot, and feats."""

    gains: tuple[int, ...]
    prizes: tuple[int, ...]
    bets: tuple[int, ...]
    feats: tuple[tuple[str, ...], ...]
    heir: int | None
    places: tuple[int, ...] = ()
    """By seat, the places gained, which break ties in a match."""


class Cost(NamedTuple):
    """What a move is expected to lose against the strongest computer's."""

    thousandths: int
    """Of a base stake, in an average deal."""
    mistake: str = ""
    """What kind of mistake it is, if it costs anything."""


def places_gained(strengths: Sequence[tuple[int, ...]]) -> tuple[int, ...]:
    """For each seat, how many are ranked strictly behind it."""
    return tuple(sum(other < own for other in strengths) for own in strengths)


@dataclass(frozen=True, repr=False)
class SeatView:
    seat: int | None
    """None is an onlooker."""
    hand: Cards
    """The seat's own cards, as far as it may see them."""

    @property
    def me(self) -> int:
        if self.seat is None:
            raise ValueError("an onlooker has no seat")
        return self.seat


class Deal(Protocol):
    """An immutable position. It holds every secret, so only its views may leave the table."""

    @property
    def base(self) -> int: ...

    @property
    def dealt(self) -> tuple[Cards, ...]: ...

    @property
    def actions(self) -> tuple[Action, ...]: ...

    @property
    def waiting(self) -> tuple[int, ...]:
        """The seats that may act, ascending; none once the deal is over."""

    @property
    def step(self) -> int:
        """Stays the same while seats answer one question together."""

    def apply(self, action: Action) -> Self:
        """The next position, or a ``Refusal``."""

    def view(self, seat: int | None) -> Any:
        """What ``seat`` may know; None is an onlooker."""


D = TypeVar("D", bound=Deal)
V = TypeVar("V")


class Game(ABC, Generic[D, V]):
    name: str
    mode = CLASSIC
    """The modes of a game share its name, and so its commands, stakes and totals."""
    record_formats: tuple[int, ...] = (1,)
    """The formats of its records, the lowest first. From format 2, a record names its mode."""
    house_rules: ClassVar[Mapping[str, Sequence[str]]] = {}
    """The rules that a table of this mode may vary, each with its traditional choice first."""
    recorded_rules: tuple[str, ...] = ()
    """Those of them that a deal is judged by, and that its record therefore carries."""
    seats: range
    hand_size: int
    stakes_to_sit: int
    verbs: type[Verb]
    has_levels: bool
    skill = True
    """Play decides the result, so friends could throw a deal to a computer."""
    has_costs = False
    """Its moves have a ``cost``, from which a player's accuracy follows."""
    lasting_choices: frozenset[str] = frozenset()
    """The choices that outlast a deal, and are no secret."""
    solo_choices: tuple[tuple[str, int], ...] = ()
    """What a person is taken to have chosen on sitting down at a solo table."""

    @property
    def label(self) -> str:
        """Names the game and its mode, in choices and in the keys of texts."""
        return self.name if self.mode == CLASSIC else f"{self.name}-{self.mode}"

    def varied(self, chosen: HouseRules) -> HouseRules:
        """The choices that bear on this mode, and differ from the traditional ones."""
        known = self.house_rules.items()
        return {rule: chosen[rule] for rule, choices in known if chosen.get(rule) in choices[1:]}

    def variant(self, chosen: HouseRules) -> str:
        """The mode and its varied rules, in a form that a button's id can hold."""
        varied = self.varied(chosen).items()
        return "+".join([self.mode, *(f"{rule}={choice}" for rule, choice in varied)])

    @property
    def rule_sets(self) -> list[HouseRules]:
        """Every combination of its house rules."""
        combinations = product(*self.house_rules.values())
        return [self.varied(dict(zip(self.house_rules, it, strict=True))) for it in combinations]

    def in_force(self, chosen: HouseRules, *, computers: bool) -> HouseRules:
        """The varied rules that a deal is played by, with or without a computer in it."""
        return self.varied(chosen)

    def meaning(self, rule: str, choice: str) -> Term:
        """A choice of one of its house rules, in a sentence."""
        return Term(f"{self.name}-rule-{rule}", {"choice": choice})

    def rules_of(self, deal: D) -> HouseRules:
        """The varied rules that it is judged by."""
        return {}

    @abstractmethod
    def begin(self, opening: Opening) -> D: ...

    @abstractmethod
    def holds(self, deal: D) -> tuple[int, ...]:
        """The most that each seat can lose."""

    def lasting(self, choices: Choices) -> Choices:
        return {name: choice for name, choice in choices.items() if name in self.lasting_choices}

    def in_order(self, hand: Cards) -> Cards:
        return tuple(sorted(hand))

    def with_jackpot(self, deal: D, pool: int) -> D:
        """The deal, with the pool that its prizes come from."""
        return deal

    @abstractmethod
    def settle(self, deal: D) -> Settlement: ...

    @abstractmethod
    def timeout(self, view: V) -> Action:
        """The move of a seat that let its time run out."""

    def premove(self, view: V, choices: Choices) -> Action | None:
        """The move that a person has already chosen for this turn."""
        return None

    def only_move(self, view: V) -> Action | None:
        """The move of a seat that has nothing to decide. A lone person is not asked for it."""
        return self.forced_pass(view)

    def forced_pass(self, view: V) -> Action | None:
        """The pass of a seat that cannot play."""
        return None

    def formality(self, view: V) -> bool:
        """Whether the awaited moves decide nothing, so that missing one is no fault."""
        return False

    def hurry(self, view: V) -> int | None:
        """The seconds for this turn if it is shorter than usual. ``view`` is an onlooker's."""
        return None

    def tips(self, view: V) -> Sequence[str]:
        """The names of the tips that are true of a seat's turn, the most pressing first."""
        return ()

    @abstractmethod
    def stand_in(self, view: V) -> Action:
        """The move made for an absent person, which never raises their stake."""

    @abstractmethod
    def computer(self, view: V, level: Level) -> Action: ...

    def thinks_long(self, view: V) -> bool:
        """Whether ``computer`` or ``weigh`` may take more than a millisecond or so at this turn."""
        return False

    def weigh(self, view: V) -> object:
        """Do and remember the slow part of ``cost``, which is the same for every move of a turn."""
        return None

    def cost(self, view: V, action: Action) -> Cost:
        """``action`` is as the deal lists it, once it has been made."""
        return Cost(0)

    @abstractmethod
    def load(self, fields: Mapping[str, Any], hands: tuple[Cards, ...], base: int) -> D:
        """The first position of a record. Raises ``ValueError`` if its fields are malformed."""

    def check_shuffle(self, deal: D, shuffle: Shuffle) -> None:
        """Raises ``ValueError`` if the shuffle settles more than the hands, and differently."""
        return

    @abstractmethod
    def dump(self, deal: D) -> dict[str, Any]:
        """The fields that ``load`` reads, apart from ``rules``."""

    def tell(self, action: Action) -> Term:
        cards = action.cards if isinstance(action.cards, str) else symbols(action.cards or ())
        facts = {"do": str(action.do), "cards": cards, "amount": action.amount or 0}
        return Term(f"{self.name}-action", facts)

    @abstractmethod
    def standing(self, deal: D, seat: int) -> Term:
        """How a seat fared in a finished deal."""

    @abstractmethod
    def verdict(self, deal: D) -> dict[str, Any]:
        """The game's own fields of ``paizhuo replay --json``."""


AnyGame = Game[Any, Any]
