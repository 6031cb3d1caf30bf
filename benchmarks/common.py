"""What the measurements share."""

import os
import shutil
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tests.support.cards import ROOT

RAISED = {"PAIZHUO_REQUEST_LIMIT": "1000000"}
"""At 50 requests a second, the first DMs of 1,000 tables alone would take minutes."""


class Row(NamedTuple):
    measure: str
    target: str
    found: str
    met: bool

    def __str__(self) -> str:
        return f"| {self.measure} | {self.target} | {self.found} | {'yes' if self.met else 'NO'} |"


@contextmanager
def scratch_database() -> Iterator[Path]:
    with TemporaryDirectory(prefix="paizhuo-benchmark-") as folder:
        yield Path(folder, "paizhuo.db")


@contextmanager
def checked_out(commit: str) -> Iterator[dict[str, str]]:
    """The environment that runs a commit of this clone, with today's libraries."""
    with TemporaryDirectory(prefix="paizhuo-against-") as folder:
        archive = Path(folder, "commit.zip")
        subprocess.run(["git", "archive", "-o", archive, commit], cwd=ROOT, check=True)
        shutil.unpack_archive(archive, folder)
        yield {"PYTHONPATH": folder}


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]


def cpu_seconds(pid: int) -> float:
    """Linux only, as is ``megabytes``."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def megabytes(pid: int) -> float:
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6
