"""``/tournament``, and the presses of its message."""

from functools import partial

import discord
from discord import ButtonStyle, app_commands

from bot.base.clock import now
from bot.store.database.transactions import Tx
from bot.store.play import tournaments
from bot.store.servers import guilds
from bot.store.servers.admin_log import AdminAct
from bot.store.servers.calendar import Calendar
from bot.texts import language_of
from bot.tournaments import entry, interventions, storage
from bot.tournaments.director import TournamentChange
from bot.tournaments.model import Stage, Tournament, TournamentReason, Withdrawal
from bot.tournaments.times.moments import read_moment
from cogs.interactions.commands import Cog, choices, group, press, slash
from cogs.interactions.reply import Interaction, Reply
from cogs.members.check import MemberCheck
from cogs.table import channels
from cogs.tournament import presses, screens, suggestions
from cogs.tournament.venue import DiscordVenue
from cogs.ui.names import escape
from cogs.ui.reader import Reader
from cogs.ui.screen import Button, Screen, lines
from engine.refusal import Refusal

GAMES = {"redten": "redten", "bid": "pinshi-bid"}
"""By the command's choice, the label of its game."""


class Tournaments(Cog):
    tournament = group("tournament", guild_only=True)
    _venue: DiscordVenue
    _members: MemberCheck

    @slash(tournament, game=[*choices(["redten"], "game"), *choices(["bid"])])
    async def create(
        self,
        reply: Reply,
        game: str,
        rounds: int = 3,
        deals: int = 3,
        starts: str | None = None,
        repeat: bool = False,
    ) -> None:
        if not (reply.is_admin(reply.guild) or reply.interaction.permissions.manage_events):
            raise Refusal(TournamentReason.MAY_NOT_CREATE)
        await self._members.require(reply, reply.guild)
        calendar = await self._calendar(reply.guild)
        moment = None if starts is None else read_moment(starts, calendar, int(now()))
        plan = entry.TournamentPlan(GAMES[game], rounds, deals, moment, repeat)
        place, language = await channels.place_with_threads(reply), reply.say.language
        if self._venue.held_in(reply.channel):
            raise Refusal(TournamentReason.CHANNEL_TAKEN)
        tournament = await self._venue.director.create(
            lambda tx: interventions.logged(
                tx, entry.create(tx, place, plan, reply.user, language), AdminAct.CREATE, reply.user
            )
        )
        message = self._venue.message_of(tournament)
        message.may_attach = reply.may_attach
        if reply.may_announce:
            screen = message.compose()
            await message.answer(screen, lambda _: reply.send(screen, public=True))
        else:
            message.refresh()
            await reply.tell("done")
        if tournament.starts and calendar.zone == Calendar().zone:
            await reply.tell("tournament-no-zone", when=str(tournament.starts))

    @create.autocomplete("starts")
    async def starting_times(
        self, interaction: Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        person = await self.bot.people.get(interaction.user.id)
        say = Reader.of(person, language_of(interaction.locale.value)).say
        calendar = await self._calendar(interaction.guild_id or 0)
        return suggestions.starting_times(say, typed, calendar, int(now()))

    async def _calendar(self, guild: int) -> Calendar:
        return (await self.bot.database.read(partial(guilds.rules, guild=guild))).calendar

    @slash(tournament)
    async def join(self, reply: Reply) -> None:
        await self.enter_pressed(reply, presses.Enter(self._here(reply).id))

    @press(presses.Enter)
    async def enter_pressed(self, reply: Reply, press: presses.Enter) -> None:
        await self._members.require(reply, reply.guild)
        known = self._venue.director.get(press.tournament)
        newcomer = known and known.takes_entries and known.find(reply.user) is None
        if known and known.stage == Stage.PLAYING and not newcomer:
            _check_server(reply, known)
            way = self._venue.way_for(reply, known)
            text = lines(reply.say(TournamentReason.STARTED), way.text)
            await reply.send(way._replace(text=text))
            return
        member = reply.member()
        after = await self._change(
            reply, press.tournament, lambda tx, it: entry.enter(tx, it, member)
        )
        await reply.tell("tournament-you-entered-late" if after.round else "tournament-you-entered")

    @slash(tournament)
    async def leave(self, reply: Reply) -> None:
        tournament = self._venue.held_in(reply.channel) or self._entered(reply) or self._here(reply)
        await self.leave_pressed(reply, presses.LeaveTournament(tournament.id))

    @press(presses.LeaveTournament)
    async def leave_pressed(self, reply: Reply, press: presses.LeaveTournament) -> None:
        say, tournament = reply.say, self._venue.director.get(press.tournament)
        if tournament and tournament.stage == Stage.PLAYING and not press.sure:
            entry.leave(tournament, reply.user)  # Only to refuse whoever could not.
            leave = presses.LeaveTournament(tournament.id, sure=True)
            sure = Button(say("button-tournament-leave"), leave, ButtonStyle.danger)
            await reply.send(Screen(say("tournament-ask-leave"), rows=[[sure]]))
        else:
            await self._change(reply, press.tournament, lambda _, it: entry.leave(it, reply.user))
            await reply.show(Screen(say("tournament-you-left")))

    @slash(tournament)
    async def start(self, reply: Reply) -> None:
        await self.start_pressed(reply, presses.StartTournament(self._here(reply).id))

    @press(presses.StartTournament)
    async def start_pressed(self, reply: Reply, press: presses.StartTournament) -> None:
        await self._organise(
            reply,
            press.tournament,
            lambda tx, it: interventions.logged(tx, entry.start(it), AdminAct.START, reply.user),
        )
        await reply.tell("tournament-started")

    @slash(tournament)
    async def cancel(self, reply: Reply) -> None:
        number, by = self._here(reply).id, reply.member()
        await self._organise(reply, number, lambda tx, it: interventions.cancel(tx, it, by))
        await reply.tell("tournament-cancelled")

    @slash(tournament)
    async def remove(self, reply: Reply, member: discord.User) -> None:
        tournament, by = self._here(reply), reply.member()
        if member.id == reply.user:
            await self.leave_pressed(reply, presses.LeaveTournament(tournament.id))
            return
        await self._organise(
            reply, tournament.id, lambda tx, it: interventions.remove(tx, it, member.id, by)
        )
        if tournament.stage == Stage.ENTRY:  # Struck off, they leave no withdrawal to be noticed.
            self._venue.bid_farewell(tournament, member.id, Withdrawal.REMOVED)
        await reply.tell("tournament-removed", name=escape(member.display_name))

    @slash(tournament)
    async def standings(self, reply: Reply) -> None:
        found = self._venue.held_in(reply.channel) or self._entered(reply)
        parent = getattr(reply.interaction.channel, "parent_id", 0)

        def last(tx: Tx) -> int:
            """The last one here or in the parent channel, as its players finish in threads."""
            number = tournaments.last_in(tx, reply.channel) or tournaments.last_in(tx, parent)
            newest = self._venue.director.get(number)
            if newest and newest.weekly and newest.weekly.previous and not newest.round:
                return newest.weekly.previous  # Next week's is already taking entries.
            return number

        number = found.id if found else await self.bot.database.read(last)
        if not number:
            raise Refusal(TournamentReason.NONE_HERE)
        await self.standings_pressed(reply, presses.ShowStandings(number))

    @press(presses.ShowStandings)
    async def standings_pressed(self, reply: Reply, press: presses.ShowStandings) -> None:
        tournament = await self.bot.database.read(partial(storage.load, number=press.tournament))
        if tournament.find(reply.user) is None:
            _check_server(reply, tournament)
        await reply.send(screens.everyone(reply.say, tournament, reply.user))

    def _entered(self, reply: Reply) -> Tournament | None:
        every = self._venue.director.tournaments
        running = (it for it in every if it.place.guild == reply.guild and not it.over)
        own = [it for it in running if it.find(reply.user) is not None]
        return own[0] if len(own) == 1 else None

    def _here(self, reply: Reply) -> Tournament:
        if found := self._venue.held_in(reply.channel):
            return found
        raise Refusal(TournamentReason.NONE_HERE)

    async def _change(self, reply: Reply, number: int, change: TournamentChange) -> Tournament:
        def checked(tx: Tx, tournament: Tournament) -> Tournament:
            _check_server(reply, tournament)
            return change(tx, tournament)

        known = self._venue.director.get(number)
        if known and reply.channel == known.place.channel:
            message = self._venue.message_of(known)
            message.may_send, message.may_attach = True, reply.may_attach
        return await self._venue.director.change(number, checked)

    async def _organise(self, reply: Reply, number: int, change: TournamentChange) -> None:
        def as_organiser(tx: Tx, tournament: Tournament) -> Tournament:
            if reply.user != tournament.organiser and not reply.is_admin(tournament.place.guild):
                raise Refusal(TournamentReason.NOT_ORGANISER)
            return change(tx, tournament)

        await self._members.require(reply, reply.guild)
        await self._change(reply, number, as_organiser)


def _check_server(reply: Reply, tournament: Tournament) -> None:
    if reply.interaction.guild_id != tournament.place.guild:
        raise Refusal(TournamentReason.GONE)
