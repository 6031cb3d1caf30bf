"""A tournament that loses the thread that it was made in belongs to the channel from then on."""

import sqlite3
from contextlib import closing

import pytest

from bot.store.chips.accounts import Member
from bot.store.database import files
from bot.store.database.transactions import Tx
from bot.store.people import forgotten_since, privacy
from bot.store.play import tournaments
from bot.tables.model import Place
from bot.tournaments import entry, storage
from bot.tournaments.model import Stage
from engine.refusal import Refusal
from tests.support.databases import connected

GUILD, CHANNEL, THREAD, ORGANISER = 1, 100, 101, 99
PLAN = entry.TournamentPlan("redten", 1, 1, None)


@pytest.fixture
def tx(database):
    files.migrate(database)
    with connected(database, 1_800_014_400) as tx:
        tx.run("BEGIN")
        yield tx


@pytest.fixture
def running(tx):
    tournament = entry.create(tx, Place(GUILD, THREAD, CHANNEL), PLAN, ORGANISER, "en")
    for user in range(1, 5):
        tournament = entry.enter(tx, tournament, Member(GUILD, user, "Name"))
    return storage.save(tx, None, entry.start(tournament))


def create_in_channel(tx):
    return entry.create(tx, Place(GUILD, CHANNEL), PLAN, ORGANISER, "en")


def test_it_takes_up_the_channel_and_is_found_there_afterwards(tx, running):
    moved = storage.save(tx, running, entry.lose_channel(running))
    with pytest.raises(Refusal, match="no-tournament-taken"):
        create_in_channel(tx)
    storage.save(tx, moved, entry.cancel(moved))
    assert tournaments.last_in(tx, CHANNEL) == moved.id


def test_it_plays_on_if_the_channel_has_one_already(tx, running):
    other = create_in_channel(tx)
    storage.save(tx, running, entry.lose_channel(running))
    moved = storage.load(tx, running.id)
    assert (moved.stage, moved.place.channel) == (Stage.PLAYING, CHANNEL)
    assert tournaments.running_in(tx, CHANNEL) == other.id


def test_a_backup_from_before_the_move_still_tells_who_was_forgotten(tx, running):
    tx.run("COMMIT")
    with closing(sqlite3.connect(":memory:")) as backup:
        tx.sql.backup(backup)
        storage.save(tx, running, entry.lose_channel(running))
        privacy.forget(tx, ORGANISER)
        assert forgotten_since.find(Tx(backup, 0), tx) == {ORGANISER}
