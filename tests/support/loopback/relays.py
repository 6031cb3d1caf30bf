"""What may stand between the bot and Discord: TLS, a line that breaks, and a proxy."""

import asyncio
import ssl
import subprocess
from base64 import b64encode
from collections import Counter
from contextlib import asynccontextmanager, suppress


def certificate(folder):
    """A self-signed one for 127.0.0.1: its file, and a server's context."""
    public, key = folder / "certificate.pem", folder / "key.pem"
    command = (
        "openssl req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=loopback"
        " -addext subjectAltName=IP:127.0.0.1"
    )
    subprocess.run(
        [*command.split(), "-out", public, "-keyout", key], check=True, capture_output=True
    )
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(public, key)
    return public, context


class Relay:
    """Passes bytes on to ``target``. Each entry of ``cut`` breaks one request that starts so."""

    def __init__(self, target, cut=()):
        self.connections = 0
        self._target, self._cut, self._writers = target, list(cut), []

    @asynccontextmanager
    async def serving(self, port=0, tls=None):
        server = await asyncio.start_server(self._accept, "127.0.0.1", port, ssl=tls)
        self.address = f"127.0.0.1:{server.sockets[0].getsockname()[1]}"
        try:
            yield self
        finally:
            server.close()
            for writer in self._writers:
                writer.transport.abort()

    async def _accept(self, reader, writer):
        self.connections += 1
        self._writers.append(writer)
        with suppress(OSError, asyncio.IncompleteReadError):
            if target := await self._choose(reader, writer):
                far_reader, far_writer = await asyncio.open_connection(*target.split(":"))
                self._writers.append(far_writer)
                await asyncio.gather(self._pass(reader, far_writer), self._pass(far_reader, writer))
        writer.close()

    async def _choose(self, reader, writer):
        return self._target

    async def _pass(self, reader, writer):
        with suppress(OSError):
            while data := await reader.read(2**16):
                if self._cut and data.startswith(self._cut[0]):
                    self._cut.pop(0)
                    break
                writer.write(data)
        writer.close()


class Proxy(Relay):
    """Tunnels to the ``allowed`` addresses only, for whoever knows ``login``."""

    def __init__(self, login, allowed=()):
        super().__init__(None)
        self.tunnels = Counter()
        self._header = b"Proxy-Authorization: Basic " + b64encode(login.encode())
        self._allowed = allowed

    async def _choose(self, reader, writer):
        first, *headers = (await reader.readuntil(b"\r\n\r\n")).split(b"\r\n")
        target = first.split()[1].decode()
        status = 407 if self._header not in headers else 200 if target in self._allowed else 403
        writer.write(b"HTTP/1.1 %d Proxy\r\n\r\n" % status)
        self.tunnels[target] += status == 200
        return target if status == 200 else None
