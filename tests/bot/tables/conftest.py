import pytest

from tests.support.parlour import open_parlour


@pytest.fixture
async def parlour(address):
    async with open_parlour(address) as parlour:
        yield parlour
