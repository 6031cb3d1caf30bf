import pytest

from bot.store.database import files
from tests.support.databases import NOW, connected


@pytest.fixture
def tx(database):
    """An open transaction on an empty database, at ``NOW``."""
    files.migrate(database)
    with connected(database, NOW) as tx:
        tx.run("BEGIN")
        yield tx
