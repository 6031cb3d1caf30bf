import pytest

from tests.support.parlour import open_parlour


@pytest.fixture
async def parlour(database):
    async with open_parlour(database) as parlour:
        yield parlour
