"""``paizhuo copy`` does not make a restored database pass for one that is fit for play."""

import shutil
import time

import pytest

from bot.store.database import copying, restored
from bot.store.database.locate import locate
from bot.store.database.peers import ALL
from tests.support.databases import connected


@pytest.mark.parametrize(("put_back", "mark"), [("early.db", ALL), ("last.db", None)])
async def test_a_file_that_was_put_back_by_hand_is_still_known_in_its_copy(
    database, tmp_path, put_back, mark
):
    for name in ("early.db", "last.db"):
        await (await locate(database).open(time.time)).close()
        shutil.copy(database, name)
    shutil.copy(put_back, database)
    before = database.read_bytes()
    copying.copy(locate(database), locate(tmp_path / "new.db"), lambda *_: None)
    with connected(tmp_path / "new.db") as tx:
        assert restored.marked(tx) == mark
    assert database.read_bytes() == before
