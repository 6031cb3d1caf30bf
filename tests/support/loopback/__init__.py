"""A small Discord on loopback, for the real process to run against."""

from tests.support.loopback.basics import TOKEN, dm_of
from tests.support.loopback.interactions import Mention
from tests.support.loopback.messages import Message
from tests.support.loopback.server import Loopback

__all__ = ["TOKEN", "Loopback", "Mention", "Message", "dm_of"]
