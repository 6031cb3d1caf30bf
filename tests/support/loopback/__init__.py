"""A small Discord on loopback, for the real process to run against."""

from tests.support.loopback.server import TOKEN, Loopback, Message, dm_of

__all__ = ["TOKEN", "Loopback", "Message", "dm_of"]
