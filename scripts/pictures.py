"""Draws the READMEs' pictures with the bot's own code: ``uv run python -m scripts.pictures``."""

import argparse
from pathlib import Path

from bot.texts import LANGUAGES, Say
from engine.cards import BY_CODE
from engine.game import Action, Level
from engine.pinshi.round import Round
from engine.redten.deal import Deal
from engine.redten.game import RedTen
from engine.redten.plays import Kind
from engine.shuffle import Shuffle, digest
from images import pinshi, redten, standing
from images.canvas import Look
from images.lettering import Name

NAMES = {"en": "East South West", "zh-TW": "東家 南家 西家", "zh-CN": "东家 南家 西家"}
SHOWDOWN = ["KS QH 7D 9C 2S", "2H 3H 4H 5H 6H", "AS 4D 5C JD 9S", "2C 5S 5D 6C 8C"]


def red_ten() -> tuple[Deal, Deal]:
    """A moment when a full hand with a red ten faces a pair, and the end of that deal."""
    for number in range(1000):
        deal, moment = Deal.begin(Shuffle(digest("README"), str(number)).hands(4, 13), 10), None
        while deal.waiting:
            view = deal.view(deal.waiting[0])
            facing = view.top and view.top.play and view.top.play.kind == Kind.PAIR
            if facing and view.passed and view.own_tens and view.plays and len(view.hand) == 13:
                moment = deal
            deal = deal.apply(RedTen().computer(view, Level.MEDIUM))
        if moment and moment.turn != 3 and any(deal.gains):
            return moment, deal
    raise LookupError("no deal fits")


def pin_shi() -> Round:
    hands = tuple(tuple(BY_CODE[code] for code in hand.split()) for hand in SHOWDOWN)
    deal = Round.begin(hands, 10, (2400, 1000, 1300, 1150), 0, 100_000)
    while deal.waiting:
        seat = deal.waiting[0]
        deal = deal.apply(
            Action(seat, "bet", amount=40 * seat) if deal.betting else Action(seat, "show")
        )
    return deal


def draw(language: str) -> dict[str, bytes]:
    say = Say(language)
    look, note = Look(say), say("deal-note", deal="27", base=10)
    names = [Name(name, "") for name in NAMES[language].split()]
    names.append(Name(say("computer", number="1"), "", computer=True))
    moment, end = red_ten()
    view, showdown = moment.view(moment.turn), pin_shi()
    winner = say("redten-winner", side="red" if end.gains[min(end.reds)] > 0 else "black")
    return {
        "table": redten.table(look, moment.view(None), names, note),
        "hand": redten.hand(look, view.hand, redten.unplayable(view), view.top and view.top.play),
        "result": redten.result(look, end, names, winner, note),
        "showdown": pinshi.table(
            look, showdown.view(None), names, note, showdown.gains, showdown.prizes
        ),
        "title": standing.title(look, names[1], 21_120),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("docs/pictures"))
    out = parser.parse_args().out
    out.mkdir(parents=True, exist_ok=True)
    for language in LANGUAGES[:2]:
        for name, png in draw(language).items():
            (out / f"{name}.{language}.png").write_bytes(png)


if __name__ == "__main__":
    main()
