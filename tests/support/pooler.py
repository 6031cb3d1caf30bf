"""PgBouncer, on loopback in front of the tests' server."""

import asyncio
import os
import shutil
import socket
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from yarl import URL

from bot.store.database.address import ServerUrl


@asynccontextmanager
async def pooler(server, mode, more=""):
    """Yields its URL. ``more`` is another line of its settings."""
    if not (program := shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")):
        pytest.skip("PgBouncer is not installed")
    url = URL(server.whole)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    await asyncio.to_thread(
        Path("pooler.ini").write_text,
        f"[databases]\n* = host={url.host} port={url.port} user={url.user}"
        f" password={url.password}\n[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\n"
        f"unix_socket_dir =\nauth_type = any\npool_mode = {mode}\nmin_pool_size = 2\n{more}\n",
    )
    as_user = ["--user", "nobody"] * (os.geteuid() == 0)
    process = await asyncio.create_subprocess_exec(program, "--quiet", *as_user, "pooler.ini")
    try:
        yield ServerUrl(str(url.with_host("127.0.0.1").with_port(port)))
    finally:
        process.kill()
        await process.wait()
