"""Interactions, their first responses, and what their tokens may do."""

import asyncio
import time
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from tests.support.loopback.basics import APPLICATION, Refused, invalid, snowflake, user
from tests.support.loopback.messages import EPHEMERAL

ANSWER_WITHIN, TOKEN_LIFE = 3, 15 * 60
COMMAND, PRESS, SUBMIT = 2, 3, 5
_MESSAGE, _THINKING, _DEFERRED_UPDATE, _UPDATE, _FORM = 4, 5, 6, 7, 9


class Mention(NamedTuple):
    """A person, as the value of a command's option."""

    id: int


def command_data(name, options):
    top, *subs = name.split()
    types = {str: 3, int: 4, bool: 5, Mention: 6}
    people = {str(it.id): user(it.id) for it in options.values() if isinstance(it, Mention)}
    given = [
        {"name": k, "type": types[type(v)], "value": str(v.id) if isinstance(v, Mention) else v}
        for k, v in options.items()
    ]
    for sub in subs:
        given = [{"name": sub, "type": 1, "options": given}]
    return {"id": "1", "name": top, "type": 1, "options": given, "resolved": {"users": people}}


class Interaction:
    def __init__(self, person, channel, kind, data, pressed=None, age=0):
        self.user, self.channel, self.kind, self.data = person, channel, kind, data
        self.token, self.sent = str(snowflake(age)), time.perf_counter() - age
        self.pressed = self.original = pressed
        self.followups = []
        self.response = self.answer_seconds = None  # Of the first response: its type and delay.
        self.thinking = False
        self.acknowledged = asyncio.Event()
        self.done = asyncio.Event()  # Answered with more than a deferral.

    @property
    def age(self):
        return time.perf_counter() - self.sent

    def payload(self, channel, guild):
        payload = {
            "id": self.token,
            "token": self.token,
            "type": self.kind,
            "data": self.data,
            "version": 1,
            "application_id": str(APPLICATION),
            "locale": "en-US",
            "app_permissions": str(channel.permissions & guild.permissions),
            "attachment_size_limit": 10 * 2**20,
            "channel": channel.payload(),
        }
        if channel.kind == "dm":
            payload["user"] = user(self.user)
        else:
            member = {**guild.member(self.user), "permissions": "32"}
            payload |= {"guild_id": str(guild.id), "member": member}
        if self.pressed:
            payload["message"] = self.pressed.payload()
        return payload

    def own(self, name):
        """The message that a path names, if this token can reach it."""
        if name == "@original":
            return self.original
        reachable = filter(None, (self.original, *self.followups))
        return next((message for message in reachable if str(message.id) == name), None)


@dataclass
class Tokens:
    messages: dict
    late_answers: bool
    forgetful: bool = False  # A second first response gets 10062, as it sometimes does.
    public_after_private: list = field(default_factory=list)

    def respond(self, interaction, body, uploads):
        kind, data = body["type"], body.get("data") or {}
        if interaction.response and self.forgetful:
            raise Refused(404, 10062, "Unknown interaction")
        if interaction.response:
            raise Refused(400, 40060, "Interaction has already been acknowledged")
        if interaction.age > (TOKEN_LIFE if self.late_answers else ANSWER_WITHIN):
            raise Refused(404, 10062, "Unknown interaction")
        if kind in (_MESSAGE, _THINKING):
            # A deferral fixes who sees the answer, and nothing else about it.
            shown = data if kind == _MESSAGE else {}
            interaction.original = self._post(interaction, shown, uploads, data.get("flags", 0))
        elif kind == _FORM:
            interaction.original = None
        elif kind not in (_DEFERRED_UPDATE, _UPDATE) or not interaction.pressed:
            raise invalid(f"a response of type {kind} does not fit this interaction")
        elif kind == _UPDATE:
            self.messages.act("PATCH", interaction.pressed, data, uploads)
        interaction.response, interaction.answer_seconds = kind, interaction.age
        interaction.thinking = kind == _THINKING
        interaction.acknowledged.set()
        if kind not in (_THINKING, _DEFERRED_UPDATE):
            interaction.done.set()
        return partial(_receipt, interaction)

    def check(self, interaction):
        if interaction.age > TOKEN_LIFE:
            raise Refused(401, 50027, "Invalid Webhook Token")
        if not interaction.response:
            raise Refused(404, 10015, "Unknown Webhook")

    def follow_up(self, interaction, body, uploads):
        if interaction.thinking:
            # The first follow-up to a deferral fills it in, whatever its own flags ask.
            return self.act("PATCH", interaction, "@original", body, uploads)
        message = self._post(interaction, body, uploads, body.get("flags", 0))
        interaction.followups.append(message)
        if interaction.original and interaction.original.ephemeral and not message.ephemeral:
            self.public_after_private.append(message)
        interaction.done.set()
        return message.payload()

    def act(self, method, interaction, name, body, uploads):
        message = interaction.own(name)
        answer = self.messages.act(method, message, body, uploads)
        if method != "GET" and message is interaction.original:
            interaction.thinking = False
            interaction.done.set()
        return answer

    def _post(self, interaction, body, uploads, flags):
        only_for = interaction.user if flags & EPHEMERAL else None
        return self.messages.create(interaction.channel, body, uploads, only_for)


def _receipt(interaction):
    about = {"id": interaction.token, "type": interaction.kind}
    resource = {"type": interaction.response}
    if message := interaction.original:
        about |= {
            "response_message_id": str(message.id),
            "response_message_loading": interaction.thinking,
            "response_message_ephemeral": message.ephemeral,
        }
    if interaction.response in (_MESSAGE, _UPDATE):
        resource["message"] = message.payload()
    return {"interaction": about, "resource": resource}
