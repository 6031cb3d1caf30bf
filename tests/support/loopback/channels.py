"""Text channels, DMs, forums, threads and voice channels' chats."""

from dataclasses import dataclass, field

from tests.support.loopback.basics import APPLICATION, STAMP, dm_of, guild_on, user

_TYPES = {"text": 0, "dm": 1, "voice": 2, "public": 11, "thread": 12, "forum": 15}
_ADMINISTRATOR, _CONNECT = 1 << 3, 1 << 20
CREATE_EVENTS = 1 << 44
GRANTED = 2**40 - 1 - _ADMINISTRATOR + CREATE_EVENTS


@dataclass
class Channel:
    id: int
    kind: str = "text"
    access: bool = True  # Without it tokens work, and the channel route does not.
    server: int = 0  # Its place among the servers.
    last_message: int | None = None
    parent: int = 1  # Of a thread. A public one in a forum is a post.
    archived: bool = False
    name: str = "cards"
    owner: int = 1
    hidden: bool = False  # The bot cannot view it.
    roles_added: list = field(default_factory=list)  # To a thread, by being mentioned in it.

    @property
    def recipient(self):
        return self.id - dm_of(0) if self.kind == "dm" else None

    @property
    def is_thread(self):
        return self.kind in ("public", "thread")

    @property
    def permissions(self):
        # Nothing in them shows that the bot is outside a private thread.
        return GRANTED - _CONNECT if self.kind == "voice" and not self.access else GRANTED

    def payload(self):
        payload = {
            "id": str(self.id),
            "type": _TYPES[self.kind],
            "last_message_id": self.last_message and str(self.last_message),
        }
        if self.kind == "dm":
            return payload | {"recipients": [user(self.recipient)]}
        payload |= {"guild_id": str(guild_on(self.server)), "name": self.name, "position": 0}
        payload |= {"permission_overwrites": [], "flags": self.hidden << 17}
        if self.kind == "voice":
            payload |= {"bitrate": 64_000, "user_limit": 0}
        elif self.is_thread:
            payload |= {
                "parent_id": str(self.parent),
                "owner_id": str(self.owner),
                "message_count": 0,
                "member_count": 1,
                "thread_metadata": {
                    "archived": self.archived,
                    "locked": False,
                    "auto_archive_duration": 1440,
                    "archive_timestamp": STAMP,
                },
            }
        return payload

    def membership(self):
        ids = {"id": str(self.id), "user_id": str(APPLICATION)}
        return {**ids, "join_timestamp": STAMP, "flags": 0}


class Channels(dict):
    """A channel that nobody has described is a DM, or a text channel in the first server."""

    def __missing__(self, number):
        return self.add(number, "dm" if number > dm_of(0) else "text")

    def add(self, number, kind="text", *, access=True, server=0, **of_a_thread):
        self[number] = Channel(number, kind, access, server, **of_a_thread)
        return self[number]

    def active_threads(self, server):
        seen = (it for it in self.values() if it.server == server and it.access)
        return [it.payload() for it in seen if it.is_thread and not it.archived]

    def made_by_the_bot(self):
        return [it for it in self.values() if it.owner == APPLICATION]
