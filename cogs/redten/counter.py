"""The card counter. It is made from a view, so it knows nothing that the player could not."""

from cogs.ui.reader import Reader
from cogs.ui.screen import Picture, Screen, lines, small
from engine.cards import RANK_NAMES
from engine.redten.plays import LADDER
from engine.redten.view import View
from images import redten_counter as pictures


def on_panel(reader: Reader, view: View) -> bool:
    """A lesson's deal has only part of the deck, so there is nothing to count in it."""
    return reader.counter and len(view.unseen) + len(view.hand) == sum(view.counts)


def unseen(reader: Reader, view: View) -> str:
    say = reader.say
    ranks = [*(RANK_NAMES[rank] for rank in LADDER), say("pic-red-ten")]
    counts = (f"{rank}×{count}" for rank, count in zip(ranks, pictures.counts(view), strict=True))
    return say("alt-unseen", counts=say.listing(counts))


def notes(reader: Reader, view: View) -> Screen:
    """The deal's plays so far, under the counts unless the panel's own picture has those."""
    say, with_strip = reader.say, not reader.counter
    if not (with_strip or view.history):
        return Screen()
    # By their seats' numbers, as names would take the description past its limit.
    tricks = (
        " → ".join(f"({it.seat + 1}) {pictures.brief(it.play)}" for it in trick if it.play)
        for trick in view.tricks
    )
    seats = say.listing(f"({at + 1}) {it.text}" for at, it in enumerate(reader.names))
    plays = lines(say("alt-plays", seats=seats), tricks) if view.history else ""
    alt = lines(unseen(reader, view) if with_strip else "", plays)
    picture = Picture(alt, pictures.notes, (reader.look, view, reader.names, with_strip))
    return Screen(banner=picture, tip=small(say("counter-keep")) if with_strip else "")
