"""The demo's web server: on loopback, under a secret path, and for its own page only."""

import math
import secrets
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.resources import files
from pathlib import PurePosixPath

from aiohttp import WSCloseCode, web
from aiohttp.typedefs import Handler

from bot.base.trouble import Trouble
from bot.demo import simulator
from bot.demo.visit import Visit
from bot.demo.world import World
from cogs.emojis import emoji_name
from engine.cards import DECK
from images import emoji

LOOPBACK = "127.0.0.1"
LARGEST_REQUEST = 64 * 1024

# Not from `mimetypes`, which on Windows reads the registry and may call a module plain text.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".otf": "font/otf",
}
_PAGE = files(__package__).joinpath("page")
_FONT = files("images").joinpath("fonts", "text.otf")
_CARDS = {emoji_name(card): card for card in DECK}
_PICTURE = {"Content-Type": "image/png", "Cache-Control": "private, max-age=86400, immutable"}
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self';"
    " img-src 'self'; font-src 'self'; connect-src 'self'; base-uri 'none';"
    " form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class _Site:
    def __init__(self, world: World, port: int, language: str | None) -> None:
        self._world, self._language = world, language
        names = (LOOPBACK, "localhost")
        # A browser leaves the default port out.
        self._hosts = {name if port == 80 else f"{name}:{port}" for name in names}
        self._files = {it.name: it for it in (*_PAGE.iterdir(), _FONT)}
        self._sockets: set[web.WebSocketResponse] = set()
        self.secret = secrets.token_urlsafe(12)

    def application(self) -> web.Application:
        app, root = web.Application(middlewares=[self._guard]), f"/{self.secret}"
        app.router.add_get(root, self._to_the_page)
        app.router.add_get(root + "/socket", self._socket)
        app.router.add_get(root + "/emojis/{name}.png", self._emoji)
        app.router.add_get(root + "/attachments/{path:.+}", self._attachment)
        app.router.add_get(root + "/{name:[^/]*}", self._file)
        app.on_response_prepare.append(self._protect)
        app.on_shutdown.append(self._hang_up)
        return app

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        host = request.headers.get("Host")
        if host not in self._hosts:
            raise web.HTTPForbidden(text="The demo answers only at its loopback address.")
        if request.headers.get("Origin") not in (None, f"http://{host}"):
            raise web.HTTPForbidden(text="The demo answers only its own page.")
        given = request.raw_path.lstrip("/").partition("/")[0].encode(errors="replace")
        if not secrets.compare_digest(given, self.secret.encode()):
            raise web.HTTPForbidden(
                text="Open the whole address that the demo printed. It is new at each start."
            )
        return await handler(request)

    async def _protect(self, _: web.Request, response: web.StreamResponse) -> None:
        response.headers.update(_HEADERS)

    async def _hang_up(self, _: web.Application) -> None:
        for each in list(self._sockets):
            await each.close(code=WSCloseCode.GOING_AWAY)

    async def _to_the_page(self, _: web.Request) -> web.Response:
        raise web.HTTPFound(f"/{self.secret}/")

    async def _file(self, request: web.Request) -> web.Response:
        name = request.match_info["name"] or "index.html"
        kind = _TYPES.get(PurePosixPath(name).suffix)
        if name not in self._files or kind is None:
            raise web.HTTPNotFound(text="The page has no such file.")
        return web.Response(body=self._files[name].read_bytes(), headers={"Content-Type": kind})

    async def _emoji(self, request: web.Request) -> web.Response:
        """Serve a card's emoji. It is drawn again, as simcord keeps only its name."""
        card = _CARDS.get(request.match_info["name"])
        if card is None:
            raise web.HTTPNotFound(text="There is no such emoji.")
        return web.Response(body=emoji.card(card), headers=_PICTURE)

    async def _attachment(self, request: web.Request) -> web.Response:
        path = request.match_info["path"]
        body = simulator.attachment(self._world.env, path)
        if body is None:
            raise web.HTTPNotFound(text="No message has that file.")
        download = {"Content-Type": "application/octet-stream", "Content-Disposition": "attachment"}
        return web.Response(body=body, headers=_PICTURE if path.endswith(".png") else download)

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        if "Origin" not in request.headers:
            raise web.HTTPForbidden(text="The demo answers only its own page.")
        opened = web.WebSocketResponse(max_msg_size=LARGEST_REQUEST, compress=False, timeout=1)
        await opened.prepare(request)
        self._sockets.add(opened)
        try:
            await Visit(self._world, opened, self._language).run()
        finally:
            self._sockets.discard(opened)
        return opened


@asynccontextmanager
async def serving(world: World, port: int, language: str | None) -> AsyncIterator[str]:
    """Yields the page's address. With no ``language``, each browser gets its own."""
    try:
        listener = socket.create_server((LOOPBACK, port))
    except (OSError, OverflowError) as error:
        raise Trouble(f"The demo could not listen on port {port}: {error}") from None
    with listener:
        port = listener.getsockname()[1]
        site = _Site(world, port, language)
        # A skip would use up any idle time at once, and hang up on a page that wants a picture.
        runner = web.AppRunner(
            site.application(), access_log=None, shutdown_timeout=1, keepalive_timeout=math.inf
        )
        await runner.setup()
        try:
            await web.SockSite(runner, listener).start()
            yield f"http://{LOOPBACK}:{port}/{site.secret}/"
        finally:
            await runner.cleanup()
