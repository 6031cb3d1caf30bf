"""What the measurements share."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple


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


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]


def cpu_seconds(pid: int) -> float:
    """Linux only, as is ``megabytes``."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def megabytes(pid: int) -> float:
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6
