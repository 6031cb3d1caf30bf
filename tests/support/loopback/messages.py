"""Messages, classic and of layout components, and what Discord refuses in one."""

import time
from collections import Counter
from dataclasses import dataclass, field

from tests.support.loopback.basics import APPLICATION, STAMP, Refused, invalid, snowflake, user

EPHEMERAL, SILENT, LAYOUT = 1 << 6, 1 << 12, 1 << 15
NONCE_LIFE = 300
_ROW, _TEXT_DISPLAY, _GALLERY = 1, 10, 12
_ATTACHED = "attachment://"
_NESTING = {"components", "items", "media", "file"}


def _walk(components):
    for component in components:
        yield component
        if "components" in component:
            yield from _walk(component["components"])
        if "accessory" in component:
            yield component["accessory"]


def _texts(parts):
    return [part["content"] for part in parts if part["type"] == _TEXT_DISPLAY]


def _ids(parts):
    return [part["custom_id"] for part in parts if "custom_id" in part]


def _resolved(node, files):
    """Discord answers with a file's address and id, in place of its name."""
    if isinstance(node, list):
        return [_resolved(it, files) for it in node]
    if not isinstance(node, dict):
        return node
    if node.get("url", "").startswith(_ATTACHED):
        name = node["url"].removeprefix(_ATTACHED)
        number = next(number for number, it in files.items() if it == name)
        url = f"https://cdn.test/attachments/1/{number}/{name}?ex=0"
        return {"url": url, "proxy_url": url, "attachment_id": number}
    return {key: _resolved(it, files) if key in _NESTING else it for key, it in node.items()}


@dataclass(eq=False)
class Message:
    id: int
    channel: int
    owner: int | None  # Of a DM or an ephemeral message.
    ephemeral: bool
    content: str = ""
    components: list = field(default_factory=list)
    files: dict = field(default_factory=dict)  # Names, by id.
    layout: bool = False  # Components V2.
    chosen: dict = field(default_factory=dict)  # What each person's menus show, until an edit.
    announces: int | None = None  # The thread, for Discord's "started a thread" line.

    @property
    def text(self):
        return "\n".join(filter(None, (self.content, *_texts(_walk(self.components)))))

    def ids(self):
        return _ids(_walk(self.components))

    def payload(self):
        return {
            **dict.fromkeys(("mentions", "mention_roles", "embeds"), ()),
            **dict.fromkeys(("tts", "mention_everyone", "pinned"), False),
            "id": str(self.id),
            "channel_id": str(self.channel),
            "author": user(APPLICATION),
            "content": self.content,
            "components": _resolved(self.components, self.files),
            "attachments": [
                {"id": number, "filename": name, "size": 1, "url": "", "proxy_url": ""}
                for number, name in self.files.items()
                if not self.layout  # A file that a component shows is listed only there.
            ],
            "timestamp": STAMP,
            "edited_timestamp": None,
            "type": 18 if self.announces else 0,
            **(
                {"message_reference": {"channel_id": str(self.announces)}} if self.announces else {}
            ),
            "flags": EPHEMERAL * self.ephemeral | LAYOUT * self.layout,
        }

    def change(self, body, uploads):
        """All of the change, or none of it."""
        content = body.get("content", self.content) or ""
        components = body.get("components", self.components) or []
        layout = self.layout or bool(body.get("flags", 0) & LAYOUT)
        files, parts = self._files_after(body.get("attachments"), uploads), list(_walk(components))
        if layout:
            named = files.values() if "attachments" in body or "components" not in body else ()
            _check_layout(content or body.get("embeds"), parts, [*named, *uploads.values()])
        else:
            _check_classic(content, components)
        ids = _ids(parts)
        if len(set(ids)) < len(ids) or any(len(it) > 100 for it in ids):
            raise invalid("a custom id is repeated, or over 100 characters")
        self.chosen.clear()
        self.content, self.components, self.files, self.layout = content, components, files, layout

    def _files_after(self, listed, uploads):
        if listed is None:
            return self.files | {str(snowflake()): name for name in uploads.values()}
        files = {}
        for number in (str(entry["id"]) for entry in listed):
            if number in uploads:
                files[str(snowflake())] = uploads[number]
            elif number in self.files:
                files[number] = self.files[number]
            else:
                raise invalid(f"there is no attachment {number}", "attachments")
        return files


def _check_classic(content, components):
    if len(content) > 2000:
        raise invalid("over 2,000 characters")
    if any(row["type"] != _ROW for row in components):
        raise invalid("a layout component needs the flag")
    if len(components) > 5 or any(not 1 <= len(row["components"]) <= 5 for row in components):
        raise invalid("at most 5 rows, of 1 to 5 controls")


def _check_layout(content, parts, files):
    if content:
        raise invalid("content and embeds cannot go with layout components")
    if len(parts) > 40:
        raise invalid("over 40 components")
    if sum(map(len, _texts(parts))) > 4000:
        raise invalid("over 4,000 characters")
    for part in parts:
        if part["type"] == _GALLERY and not 1 <= len(part["items"]) <= 10:
            raise invalid("a gallery has 1 to 10 items")
        for holder in (part, *part.get("items", ())):
            url = (holder.get("media") or holder.get("file") or {}).get("url", "")
            if url.startswith(_ATTACHED) and url.removeprefix(_ATTACHED) not in files:
                raise invalid(f"{url} is not among the message's files")


class Messages(dict):
    """The bot's messages that still exist, by id."""

    def __init__(self, channels, application):
        self.observers = {}
        self.mentions = Counter()  # By person. Only a new message notifies anyone.
        self._channels, self._application, self._nonces = channels, application, {}

    def create(self, number, body, uploads, only_for=None):
        channel = self._channels[number]
        message = Message(snowflake(), number, only_for or channel.recipient, bool(only_for))
        self._check_emojis(body)
        message.change(body, uploads)
        self[message.id] = message
        if not only_for:
            channel.last_message = message.id
        if channel.is_thread:
            channel.roles_added += (body.get("allowed_mentions") or {}).get("roles", ())
        if not (only_for or body.get("flags", 0) & SILENT):
            allowed = (body.get("allowed_mentions") or {}).get("users", ())
            self.mentions.update(int(it) for it in allowed if f"<@{it}>" in message.text)
        return self._written(message)

    def create_once(self, channel, body, uploads):
        """By the channel route, where a nonce can be enforced."""
        nonce = str(body.get("nonce", ""))
        if len(nonce) > 25:
            raise invalid("a nonce has at most 25 characters")
        first, until = self._nonces.get(nonce, (None, 0))
        if body.get("enforce_nonce") and first in self and time.perf_counter() < until:
            return self[first]
        message = self.create(channel, body, uploads)
        if nonce:
            self._nonces[nonce] = message.id, time.perf_counter() + NONCE_LIFE
        return message

    def act(self, method, message, body, uploads):
        """Fetch, edit or delete. ``message`` is None if the route cannot reach it."""
        if message is None or message.id not in self:
            raise Refused(404, 10008, "Unknown Message")
        if method == "DELETE":
            del self[message.id]
            return None
        if method == "PATCH":
            self._check_emojis(body)
            message.change(body, uploads)
            self._written(message)
        return message.payload()

    def _check_emojis(self, body):
        for part in _walk(body.get("components") or []):
            for holder in (part, *part.get("options", ())):
                emoji = holder.get("emoji")
                known = emoji and self._application.emojis.get(emoji["name"], {}).get("id")
                if emoji and known != emoji["id"]:
                    raise invalid("Invalid emoji", "components.0.components.2.emoji.id")

    def _written(self, message):
        channel = self._channels[message.channel]
        watched = channel.parent if channel.owner == APPLICATION else None
        if observer := self.observers.get(channel.id) or self.observers.get(watched):
            observer(message)
        return message
