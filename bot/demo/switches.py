"""What people do in Discord itself, and the bot must live with: each is a switch on the page."""

from collections.abc import Callable
from datetime import timedelta
from functools import partial
from typing import NamedTuple

from discord.utils import utcnow

from bot.demo import simulator
from bot.demo.world import Persona, World

_PERMISSIONS = ("attach_files", "create_public_threads", "manage_roles")
_TIME_OUT = timedelta(days=1)


class Switch(NamedTuple):
    on: bool
    turn: Callable[[bool], None]


def of(world: World, person: Persona) -> dict[str, Switch]:
    switches = {"member": _member(world, person), "dms": _dms(world, person)}
    if world.is_member(person):
        switches["timed_out"] = _timed_out(world, person)
    for name in _PERMISSIONS:
        permit = partial(simulator.permit, world.env, world.guild, name)
        switches[name] = Switch(simulator.permitted(world.guild, name), permit)
    return switches


def _member(world: World, person: Persona) -> Switch:
    def turn(on: bool) -> None:
        if on:
            world.guild.add_member(person.member.user, roles=person.roles)
        else:
            world.guild.remove_member(person.member)

    return Switch(world.is_member(person), turn)


def _dms(world: World, person: Persona) -> Switch:
    faults, path = world.env.backend.faults, f"/channels/{person.dm.id}/messages"

    def turn(on: bool) -> None:
        if on:
            faults[:] = [it for it in faults if it["path"] != path]
        else:
            world.env.inject_error("POST", path, status=403, code=50007, times=None)

    return Switch(all(it["path"] != path for it in faults), turn)


def _timed_out(world: World, person: Persona) -> Switch:
    backend, who = world.env.backend, (world.guild.id, person.id)

    def turn(on: bool) -> None:
        until = (utcnow() + _TIME_OUT).isoformat() if on else None
        backend.edit_member(*who, {"timed_out_until": until})

    return Switch(bool(backend.get_member(*who).timed_out_until), turn)
