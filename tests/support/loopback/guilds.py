"""Servers: their roles, members and threads."""

from dataclasses import dataclass, field

from tests.support.loopback.basics import APPLICATION, STAMP, Refused, snowflake, user
from tests.support.loopback.events import Events

_BOTS_ROLE = APPLICATION + 1
_VIEW_CHANNEL = 1 << 10


def _role(number, name, permissions="0", position=1, managed=False):
    about = {"name": name, "permissions": permissions, "position": position, "managed": managed}
    return {"id": str(number), "colors": {"primary_color": 0}, **about}


@dataclass
class Guild:
    """Everybody is a member, unless they are ``gone``."""

    id: int
    permissions: int  # The bot's.
    roles: dict = field(default_factory=dict)  # Those made by request.
    worn: dict = field(default_factory=dict)  # By member.
    gone: set = field(default_factory=set)
    timed_out: set = field(default_factory=set)
    events: Events = field(default_factory=Events)
    has_bot: bool = True  # Without it, only its commands and their tokens work there.
    unavailable: bool = False
    uploads_limited: bool = False

    def member(self, number):
        worn = [_BOTS_ROLE] if number == APPLICATION else self.worn.get(number, ())
        return {
            "user": user(number),
            "roles": [str(it) for it in worn],
            "joined_at": STAMP,
            "flags": 0,
            "communication_disabled_until": "2099-01-01T00:00:00+00:00"
            if number in self.timed_out
            else None,
        }

    def titles_of(self, number):
        return sorted(self.roles[role]["name"] for role in self.worn.get(number, ()))

    def payload(self, channels):
        own = _role(_BOTS_ROLE, "Paizhuo", str(self.permissions), position=300, managed=True)
        everyone = _role(self.id, "@everyone", str(self.permissions & _VIEW_CHANNEL), position=0)
        return {
            "id": str(self.id),
            "name": "Loopback",
            "owner_id": "2",
            "roles": [everyone, own, *self.roles.values()],
            "members": [self.member(APPLICATION)],
            "channels": [it.payload() for it in channels],
        }

    def route(self, call, emit):
        match call.method, *call.parts[2:]:
            case "GET", "members", number:
                return self.member(self._known(number))
            case _, "scheduled-events", *_:
                return self.events.route(call, self)
            case "POST", "roles":
                number = snowflake()
                role = self.roles[number] = _role(number, call.body["name"])
                emit("GUILD_ROLE_CREATE", {"guild_id": str(self.id), "role": role})
                return role
            case "DELETE", "roles", role:
                return self.delete_role(self._role(role), emit)
            case (("PUT" | "DELETE") as method, "members", number, "roles", role):
                worn = self.worn.setdefault(self._known(number), set())
                return (worn.add if method == "PUT" else worn.discard)(self._role(role))
        raise Refused(404)

    def delete_role(self, role, emit):
        del self.roles[role]
        for worn in self.worn.values():
            worn.discard(role)
        emit("GUILD_ROLE_DELETE", {"guild_id": str(self.id), "role_id": str(role)})

    def _known(self, number):
        if int(number) in self.gone:
            raise Refused(404, 10007, "Unknown Member")
        return int(number)

    def _role(self, number):
        if int(number) not in self.roles:
            raise Refused(404, 10011, "Unknown Role")
        return int(number)
