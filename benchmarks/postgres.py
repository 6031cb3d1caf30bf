"""A throwaway PostgreSQL on loopback, which syncs each commit to disk and can be restarted."""

import os
import shutil
import socket
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.common import cpu_seconds
from bot.store.database.address import ServerUrl

_OWNER = "postgres" if os.getuid() == 0 else None  # It refuses to run as root.


class Postgres:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._programs = max(Path("/usr/lib/postgresql").glob("*/bin"))  # Debian's place.
        with socket.create_server(("127.0.0.1", 0)) as free:
            self._port = free.getsockname()[1]
        self.url = ServerUrl(f"postgresql://postgres@127.0.0.1:{self._port}/postgres")
        self._run("initdb", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale")

    def _run(self, program: str, *arguments: str) -> None:
        command = [str(self._programs / program), "-D", "data", *arguments]
        subprocess.run(command, cwd=self._folder, user=_OWNER, stdout=subprocess.PIPE, check=True)

    def start(self) -> None:
        self._run("pg_ctl", "-l", "log", "-o", f"-h 127.0.0.1 -p {self._port} -k ''", "start")

    def stop(self, mode: str = "fast") -> None:
        """``immediate`` is as a crash."""
        self._run("pg_ctl", "-m", mode, "stop")

    def cpu_seconds(self) -> float:
        """Of its processes that are running now."""
        first = (self._folder / "data" / "postmaster.pid").read_text().split()[0]
        total = 0.0
        for stat in Path("/proc").glob("[0-9]*/stat"):
            with suppress(FileNotFoundError, ProcessLookupError):
                if stat.read_text().rpartition(")")[2].split()[1] == first:
                    total += cpu_seconds(int(stat.parent.name))
        return total


@contextmanager
def scratch_server() -> Iterator[Postgres]:
    with TemporaryDirectory(prefix="paizhuo-postgres-") as folder:
        if _OWNER:
            shutil.chown(folder, _OWNER)
        server = Postgres(Path(folder))
        server.start()
        try:
            yield server
        finally:
            server.stop()
