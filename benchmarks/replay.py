"""``paizhuo replay`` on records joined end to end, in a limited address space."""

import asyncio
import resource
import sys
import time
from collections.abc import AsyncIterator
from pathlib import Path

from benchmarks.common import Row, scratch_database
from tests.support.cards import ROOT

FEW, MANY, KILOBYTES = 3_000, 30_000, 300_000


def _limit_memory() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (KILOBYTES * 1024,) * 2)


def _join(path: Path, count: int) -> None:
    records = (ROOT / "tests" / "fixtures" / "records-1.jsonl").read_bytes().splitlines()
    path.write_bytes(b"".join(records) * (count // len(records)))


async def _seconds_each(path: Path, count: int) -> float:
    _join(path, count)
    began = time.perf_counter()
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "bot", "replay", path, "--json"),
        cwd=ROOT,
        stdout=asyncio.subprocess.PIPE,
        preexec_fn=_limit_memory,
    )
    verdicts, _ = await process.communicate()
    assert verdicts.count(b'"ok": true') == count
    return (time.perf_counter() - began) / count


async def measure() -> AsyncIterator[Row]:
    with scratch_database() as database:
        path = database.with_name("records.json")
        few, many = [await _seconds_each(path, count) for count in (FEW, MANY)]
    yield Row(
        f"`paizhuo replay` on {MANY:,} joined records, under `ulimit -v {KILOBYTES}`",
        "linear",
        f"{many * 1000:.2f} ms a record; {few * 1000:.2f} ms at {FEW:,}",
        many < 1.25 * few,
    )
