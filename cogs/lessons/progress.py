"""A person's place in a game's lessons, which is kept with their preferences."""

from typing import NamedTuple

from bot.store.people.preferences import People, Person


class Progress(NamedTuple):
    step: int
    seen: int
    """When the step was last shown, in Unix seconds; 0 if that is not known."""


def of(person: Person, game: str) -> Progress:
    return Progress(person.lessons.get(game, 0), person.lessons.get(f"{game}-seen", 0))


async def save(people: People, user: int, game: str, reached: Progress) -> None:
    before = people.peek(user).lessons
    after = {**before, game: reached.step, f"{game}-seen": reached.seen}
    if after != before:
        await people.learn(user, lessons=after)
