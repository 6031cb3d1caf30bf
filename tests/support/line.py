"""A line to PostgreSQL that can break."""

import asyncio
from contextlib import asynccontextmanager, suppress

from yarl import URL

from bot.store.database.address import ServerUrl
from tests.support.loopback.relays import Relay


class Line(Relay):
    """While it is ``down`` it takes no connection. ``at_commit`` breaks it at the next write's.

    That is ``before`` the server has the commit, or ``after`` it has and before we hear so.
    """

    down, at_commit = False, None

    def cut(self):
        self.down = True
        for writer in self._writers:
            writer.transport.abort()

    async def _choose(self, reader, writer):
        return None if self.down else self._target

    async def _pass(self, reader, writer):
        writing = False
        with suppress(OSError):
            while data := await reader.read(2**16):
                writing = b"UPDATE owners" in data or (writing and b"BEGIN" not in data)
                if self.at_commit and writing and b"COMMIT" in data:
                    if self.at_commit == "after":
                        writer.transport.pause_reading()
                        writer.write(data)
                        await asyncio.sleep(0.2)
                    self.at_commit = None
                    self.cut()
                    break
                writer.write(data)
        writer.close()


@asynccontextmanager
async def line_to(server):
    """Its ``url`` leads to the server through it."""
    url = URL(server.whole, encoded=True)
    async with Line(f"{url.host}:{url.port or 5432}").serving() as line:
        through = url.with_host("127.0.0.1").with_port(int(line.address.partition(":")[2]))
        line.url = ServerUrl(f"{through}&sslmode=disable")
        yield line
