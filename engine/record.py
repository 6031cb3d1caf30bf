"""The deal record: how a deal began and its actions, as one JSON object."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import Field, ValidationError

from engine.cards import BY_CODE, Cards, codes
from engine.fields import MAX_CHIPS, Fields, check_seat
from engine.game import Action, AnyGame, Deal, HouseRules
from engine.games import GAMES, modes_of
from engine.refusal import Refusal
from engine.shuffle import Shuffle

FORMATS = (1, 2, 3)
HOUSE_RULES = 3
"""The format of a deal that is judged by other rules than the traditional ones."""
MAX_ACTIONS = 1_000


class Malformed(ValueError):
    """Not a deal record, or one whose shuffle does not check. The message names the field."""


class Illegal(Exception):
    """A well-formed record whose action number ``at`` breaks the rules."""

    def __init__(self, at: int, refusal: Refusal) -> None:
        super().__init__(at, refusal.reason)
        self.at = at
        self.refusal = refusal


class _ShuffleFields(Fields):
    seed: Annotated[str, Field(pattern=r"^[0-9a-f]{64}$")]
    salt: Annotated[str, Field(max_length=1_000)]
    commitment: str


class _ActionFields(Fields):
    seat: int
    do: str
    cards: Any = None
    amount: int | None = None


class _RecordFields(Fields):
    base: Annotated[int, Field(ge=1, le=MAX_CHIPS)]
    hands: list[list[str]]
    actions: Annotated[list[_ActionFields], Field(max_length=MAX_ACTIONS)]
    shuffle: _ShuffleFields | None = None


@dataclass(frozen=True, slots=True, repr=False)
class Record:
    game: AnyGame
    start: Deal
    actions: tuple[Action, ...]
    shuffle: Shuffle | None
    house_rules: HouseRules
    """All that it was played under, where they differ from the traditional ones."""

    def positions(self) -> Iterator[Deal]:
        """The deal before any action and after each. Raises ``Illegal`` at the first bad one."""
        deal = self.start
        yield deal
        for at, action in enumerate(self.actions):
            try:
                deal = deal.apply(action)
            except Refusal as refusal:
                raise Illegal(at, refusal) from None
            yield deal

    def end(self) -> Deal:
        *_, last = self.positions()
        return last


def write(
    game: AnyGame, deal: Deal, shuffle: Shuffle, in_force: HouseRules | None = None
) -> dict[str, Any]:
    """Write a deal in the lowest format that fits, so an older reader is right or refuses it."""
    rules, others = game.rules_of(deal), _table_rules(game, in_force)
    version = HOUSE_RULES if rules else game.record_formats[0]
    return {
        "format": version,
        "game": game.name,
        **({"mode": game.mode} if version > 1 else {}),
        **({"rules": dict(rules)} if rules else {}),
        **({"table_rules": others} if others else {}),
        "base": deal.base,
        **game.dump(deal),
        "shuffle": {"seed": shuffle.seed, "salt": shuffle.salt, "commitment": shuffle.commitment},
        "hands": [codes(hand) for hand in deal.dealt],
        "actions": [write_action(action) for action in deal.actions],
    }


def write_action(action: Action) -> dict[str, Any]:
    fields: dict[str, Any] = {"seat": action.seat, "do": str(action.do)}
    if action.cards is not None:
        fields["cards"] = action.cards if isinstance(action.cards, str) else codes(action.cards)
    if action.amount is not None:
        fields["amount"] = action.amount
    return fields


def read(data: object) -> Record:
    """Check a record's form and its shuffle. Its actions are judged by ``Record.positions``."""
    try:
        return _read(data)
    except ValidationError as error:
        fault = error.errors()[0]
        path = "".join(f"[{at}]" if isinstance(at, int) else f".{at}" for at in fault["loc"])
        cause = "Input should be an object" if fault["type"] == "model_type" else fault["msg"]
        raise Malformed(f"{path.lstrip('.')}: {cause}") from None
    except ValueError as error:
        raise Malformed(str(error)) from None


def _read(data: object) -> Record:
    if not isinstance(data, dict):
        raise ValueError("a record must be a JSON object")
    game = _game(data)
    fields = _RecordFields.model_validate(data)
    hands = _hands(game, fields.hands)
    start = game.load({**data, "rules": _rules(game, data)}, hands, fields.base)
    actions = tuple(
        _action(game, f"actions[{at}]", action, len(hands))
        for at, action in enumerate(fields.actions)
    )
    if shuffle := _shuffle(fields.shuffle, hands):
        game.check_shuffle(start, shuffle)
    house_rules = {**_table_rules(game, data.get("table_rules")), **game.rules_of(start)}
    return Record(game, start, actions, shuffle, house_rules)


def _game(data: dict[str, Any]) -> AnyGame:
    version, name, mode = data.get("format"), data.get("game"), data.get("mode")
    if type(version) is not int or version not in FORMATS:
        known = f"{FORMATS[0]} to {FORMATS[-1]}"
        raise ValueError(f"format: unknown format {version!r:.20}; this version reads {known}")
    if not isinstance(name, str) or name not in GAMES:
        raise ValueError(f"game: unknown game {name!r:.20}; expected {' or '.join(GAMES)}")
    if version == 1:
        return GAMES[name]
    modes = {key: it for key, it in modes_of(name).items() if version in it.record_formats}
    if not isinstance(mode, str) or mode not in modes:
        expected = f"expected {' or '.join(modes)}" if modes else f"{name} has none in this format"
        raise ValueError(f"mode: unknown mode {mode!r:.20}; {expected}")
    return modes[mode]


def _rules(game: AnyGame, data: dict[str, Any]) -> HouseRules:
    if data["format"] != HOUSE_RULES:
        return {}
    rules = data.get("rules")
    if not isinstance(rules, dict):
        raise ValueError("rules: expected an object, even if an empty one")
    for rule, choice in rules.items():
        if rule not in game.recorded_rules:
            expected = " or ".join(game.recorded_rules)
            raise ValueError(
                f"rules: {rule!r:.20} is no rule of such a record; expected {expected}"
            )
        if choice not in (choices := game.house_rules[rule]):
            raise ValueError(
                f"rules.{rule}: unknown choice {choice!r:.20}; expected {', '.join(choices)}"
            )
    return rules


def _table_rules(game: AnyGame, given: object) -> HouseRules:
    """The rules that judge no move, such as who banks. Any that is not understood is left out."""
    varied = game.varied(given) if isinstance(given, Mapping) else {}
    return {rule: choice for rule, choice in varied.items() if rule not in game.recorded_rules}


def _cards(field: str, written: list[Any]) -> Cards:
    for code in written:
        if not isinstance(code, str) or code not in BY_CODE:
            raise ValueError(f"{field}: {code!r:.20} is not a card such as 3S, 10H or QC")
    return tuple(BY_CODE[code] for code in written)


def _hands(game: AnyGame, written: list[list[str]]) -> tuple[Cards, ...]:
    if len(written) not in game.seats:
        allowed = " to ".join(map(str, sorted({game.seats[0], game.seats[-1]})))
        raise ValueError(f"hands: {len(written)} hands, but {game.name} takes {allowed}")
    hands = tuple(_cards(f"hands[{seat}]", hand) for seat, hand in enumerate(written))
    for seat, hand in enumerate(hands):
        if len(hand) != game.hand_size:
            raise ValueError(f"hands[{seat}]: {len(hand)} cards instead of {game.hand_size}")
    card, times = Counter(card for hand in hands for card in hand).most_common(1)[0]
    if times > 1:
        raise ValueError(f"hands: the card {card.code} is repeated")
    return hands


def _action(game: AnyGame, field: str, action: _ActionFields, seats: int) -> Action:
    check_seat(f"{field}.seat", action.seat, seats)
    if action.do not in list(game.verbs):
        verbs = ", ".join(game.verbs)
        raise ValueError(f"{field}.do: unknown action {action.do!r:.20}; expected one of {verbs}")
    cards = action.cards
    if isinstance(cards, list):
        cards = _cards(f"{field}.cards", cards)
    elif not isinstance(cards, str | None):
        raise ValueError(f"{field}.cards: expected a list of cards or a string")
    return Action(action.seat, action.do, cards, action.amount)


def _shuffle(fields: _ShuffleFields | None, hands: tuple[Cards, ...]) -> Shuffle | None:
    if fields is None:
        return None
    shuffle = Shuffle(fields.seed, fields.salt)
    if shuffle.commitment != fields.commitment:
        raise ValueError("shuffle: the seed does not match the commitment")
    for seat, hand in enumerate(shuffle.hands(len(hands), len(hands[0]))):
        if set(hand) != set(hands[seat]):
            raise ValueError(f"shuffle: the seed and salt do not give the hand of seat {seat}")
    return shuffle
