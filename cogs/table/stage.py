"""The scenes of all tables, and the one path that every action at a table takes."""

from collections.abc import Callable

from bot.app import Paizhuo
from bot.store import tables
from bot.store.database import Tx
from bot.tables import dealing
from bot.tables.host import Change
from bot.tables.model import Table, TableReason
from bot.tasks import Tasks
from cogs.delivery.address import Anchor
from cogs.delivery.message import Post
from cogs.delivery.outbox import Outbox
from cogs.interactions.reply import Reply
from cogs.table import advice as refusals
from cogs.table.advice import CommandReason
from cogs.table.scene import Scene
from cogs.table.screens import AnyFace
from engine.game import Action
from engine.refusal import MoveReason, Refusal


class Stage:
    def __init__(self, bot: Paizhuo) -> None:
        self.bot = bot
        self.post = Post(bot, Outbox(bot.settings.request_limit), Tasks())
        self.faces: dict[str, AnyFace] = {}
        self._scenes: dict[int, Scene] = {}
        bot.host.watchers.append(self)

    async def add_game(self, game: str, face: AnyFace) -> None:
        """Take up the game's stored tables where they were, without sending anything."""
        self.faces[game] = face
        for table in self.bot.host.tables:
            if table.game_name == game:
                self.scene(table)
                for user in table.users:
                    await self.bot.people.get(user)
        for message in await self.bot.database.read(tables.messages):
            scene = self._scenes.get(message.table)
            if scene and scene.face is face:
                board = scene.sitter(message.user).dm if message.user else scene.board
                board.anchor, board.edition = Anchor(message.channel, message.id), message.edition

    def post_missed(self) -> None:
        """Post the table messages that a restart cut off."""
        for scene in self._scenes.values():
            if scene.board.posting and scene.board.idle:
                scene.redraw()

    async def close(self) -> None:
        self.post.outbox.close()
        await self.post.tasks.finish()

    def scene(self, table: Table) -> Scene:
        if table.id not in self._scenes:
            self._scenes[table.id] = Scene(self.post, self.faces[table.game_name], table)
        return self._scenes[table.id]

    def changed(self, before: Table | None, table: Table) -> None:
        if before:
            self.scene(before).changed(table)
        if table.closed:
            del self._scenes[table.id]

    def nudged(self, table: Table) -> None:
        self.scene(table).remind()

    def redraw_panels(self, user: int) -> None:
        if table := self.bot.host.of_user(user):
            scene = self.scene(table)
            scene.sitter(user).touch()
            scene.flush()

    def named(self, table: str) -> Table:
        """The table that a control names."""
        found = self.bot.host.get(int(table))
        if found is None:
            raise Refusal(TableReason.TABLE_GONE)
        return found

    def here(self, reply: Reply) -> Table:
        """The table of this channel; in a DM, the one where the person sits."""
        if reply.in_dm and self.bot.host.of_user(reply.user):
            return self.own(reply)
        table = self.bot.host.in_channel(reply.channel)
        if table is None:
            raise Refusal(CommandReason.SERVER_ONLY if reply.in_dm else CommandReason.NO_TABLE)
        return table

    def own(self, reply: Reply, game: str | None = None) -> Table:
        """The table that a typed move is meant for."""
        table = self.bot.host.of_user(reply.user)
        if table is None:
            no_table = not reply.in_dm and not self.bot.host.in_channel(reply.channel)
            raise Refusal(CommandReason.NO_TABLE if no_table else TableReason.NOT_SEATED)
        if not reply.in_dm and reply.channel != table.place.channel:
            raise Refusal(TableReason.SEATED_ELSEWHERE)
        if game not in (None, table.game_name):
            raise Refusal(MoveReason.OTHER_GAME)
        return table

    async def act(
        self, reply: Reply, table: Table, change: Change, note: Callable[[Table], str] | None = None
    ) -> None:
        """Make a change and answer with the person's panel. A stale press brings the panel too."""
        scene = self.scene(table)
        with scene.answering(reply):
            try:
                table = await self.bot.host.change(table.id, change)
            except Refusal as refusal:
                seated = reply.user in scene.table.users
                # What the rules refuse is said on the panel that was pressed, to try again there.
                in_place = reply.pressed_privately and not isinstance(refusal.reason, TableReason)
                if not (seated and (in_place or refusal.reason == TableReason.STALE)):
                    raise
                await scene.show_panel(reply, refusals.words(reply.say, refusal))
            else:
                await scene.show_panel(reply, note(table) if note else "")

    async def typed_move(self, reply: Reply, game: str, do: str, **detail: str | None) -> None:
        await reply.defer()
        table = self.own(reply, game)
        self.scene(table).sitter(reply.user).plays_in_channel = False

        def move(tx: Tx, table: Table) -> Table:
            action = Action(table.seat_of(reply.user), do, **detail)
            return dealing.move_in_person(tx, table, action)

        await self.act(reply, table, move)


def check_step(table: Table, user: int, deal: str, step: str) -> int:
    """The seat of a person whose press is for the current step."""
    at, live = table.seat_of(user), table.live
    if live is None or (live.id, live.deal.step) != (int(deal), int(step)):
        raise Refusal(TableReason.STALE)
    return at
