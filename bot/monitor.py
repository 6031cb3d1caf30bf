"""Counters, and the optional ``/health`` and ``/metrics`` endpoint that serves them."""

import logging
from collections.abc import Callable

from aiohttp import web
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, generate_latest

from bot.base.lag import Lag
from bot.base.load import Load
from bot.base.trouble import Trouble
from bot.tables.model import Table
from bot.tables.open_tables import OpenTables, Watcher


class Monitor(logging.Handler, Watcher):
    def __init__(self, lag: Lag, load: Load) -> None:
        super().__init__(logging.ERROR)
        self._registry = registry = CollectorRegistry()
        self._tables = Gauge("paizhuo_tables", "Open tables", registry=registry)
        self._moves = Counter("paizhuo_moves", "Moves stored", registry=registry)
        self._errors = Counter("paizhuo_errors", "Errors logged", registry=registry)
        self._refused = Counter(
            "paizhuo_refused_requests", "Requests refused by Discord", ["status"], registry=registry
        )
        self.answers = Histogram(
            "paizhuo_answer_seconds",
            "From receiving an interaction to its first response",
            buckets=(0.05, 0.1, 0.25, 0.5, 1, 2, 3),
            registry=registry,
        )
        about = "How late the bot has lately been at worst"
        Gauge("paizhuo_lag_seconds", about, registry=registry).set_function(lambda: lag.seconds)
        about = "1 while it is behind, and refuses new tables"
        Gauge("paizhuo_behind", about, registry=registry).set_function(lambda: lag.behind)
        about = "0, or how many comforts it has given up: watchers, table message, pictures"
        Gauge("paizhuo_given_up", about, registry=registry).set_function(lambda: load.given_up)
        self._runner: web.AppRunner | None = None

    def changed(self, before: Table | None, table: Table) -> None:
        if before and before.live:
            after = table.live or table.last or before.live
            self._moves.inc(len(after.deal.actions) - len(before.live.deal.actions))

    def emit(self, record: logging.LogRecord) -> None:
        self._errors.inc()

    def refused(self, status: int) -> None:
        self._refused.labels(status).inc()

    async def serve(
        self, address: str, port: int, open_tables: OpenTables, connected: Callable[[], bool]
    ) -> None:
        async def health(_: web.Request) -> web.Response:
            if connected():
                return web.Response(text="ok\n")
            return web.Response(text="not connected to Discord\n", status=503)

        async def metrics(_: web.Request) -> web.Response:
            return web.Response(text=generate_latest(self._registry).decode())

        self._tables.set_function(lambda: len(open_tables.all))
        logging.getLogger().addHandler(self)
        app = web.Application()
        app.add_routes([web.get("/health", health), web.get("/metrics", metrics)])
        self._runner = web.AppRunner(app, access_log=None)
        await self._runner.setup()
        try:
            await web.TCPSite(self._runner, address, port).start()
        except OSError as error:
            raise Trouble(f"PAIZHUO_METRICS_PORT: {error.strerror}.") from None

    async def stop(self) -> None:
        logging.getLogger().removeHandler(self)
        if self._runner:
            await self._runner.cleanup()
