"""Choosing a proxy, and keeping its password. test_wire.py sends traffic through one."""

import logging
from base64 import b64encode

import aiohttp
import pytest

from bot.base.trouble import Trouble
from bot.transport import network
from tests.support.loopback.relays import Proxy


@pytest.mark.parametrize(
    ("exempt", "address", "proxied"),
    [
        ("", "https://discord.test/api", True),
        ("other.test", "wss://gateway.discord.test", True),
        ("other.test, discord.test", "wss://gateway.discord.test", False),
        ("*", "https://discord.test/api", False),
        ("", "http://127.0.0.1:8080/api", False),
    ],
)
def test_which_addresses_use_the_proxy(monkeypatch, exempt, address, proxied):
    monkeypatch.setenv("https_proxy", "proxy.test:7890")
    monkeypatch.setenv("NO_PROXY", exempt)
    assert network.proxy_for(address).address == ("http://proxy.test:7890" if proxied else None)


@pytest.mark.parametrize(
    "proxy",
    [
        "socks5://a:s3cret@proxy.test",
        "http://a:s3cret@proxy.test:x",
        "http://a:1/s3cret@proxy.test",
    ],
)
def test_an_unusable_proxy_is_named_but_not_shown(monkeypatch, proxy):
    monkeypatch.setenv("HTTPS_PROXY", proxy)
    with pytest.raises(Trouble, match="HTTPS_PROXY") as raised:
        network.proxy_for("https://discord.test")
    assert "s3cret" not in str(raised.value)


async def test_a_failing_proxy_leaves_no_password_in_the_log(monkeypatch):
    async def failure(address):
        monkeypatch.setenv("HTTPS_PROXY", f"http://ann:s3cret@{address}")
        target = f"https://{address}"
        proxy, login = network.proxy_for(target)
        async with aiohttp.ClientSession() as session:
            with pytest.raises(aiohttp.ClientError) as raised:
                await session.get(target, proxy=proxy, proxy_auth=login)
        return raised.value

    async with Proxy("ann:s3cret").serving() as proxy:
        refused = await failure(proxy.address)
    errors = (refused, await failure(proxy.address))
    record = logging.makeLogRecord({"msg": "%s %s %r %r", "args": errors * 2})
    line = network.DiscreetFormatter().format(record)
    assert "403" in line
    assert "s3cret" not in line
    assert b64encode(b"ann:s3cret").decode() not in line
