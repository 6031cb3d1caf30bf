"""A tournament's message, its standings, and what its tables say of it."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from discord import ButtonStyle

from bot.store.play.tournaments import Intervention, InterventionKind
from bot.tables.model import PublicTable
from bot.texts import Say
from bot.tournaments import series, standings
from bot.tournaments.model import FIELD, Entrant, Stage, Tournament, Withdrawal, read_reservation
from cogs.links import ShowRules
from cogs.table.screens import buttons, scores
from cogs.tournament import presses
from cogs.ui.names import brief_name, name_of, shortened, written
from cogs.ui.reader import Reader
from cogs.ui.screen import Button, Picture, Screen, lines, small
from images import lobby, podium
from images.canvas import signed
from images.lettering import Name

TIES_TOLD = 3
NAMED_IN_RECORD = 700
"""The most characters for the list of admins' acts, which shares a message with the standings."""
MINUTES_A_DEAL = {"redten": 5, "pinshi-bid": 1}
MINUTES_BETWEEN_ROUNDS = 2


class Placed(NamedTuple):
    place: int
    number: int
    entrant: Entrant
    name: Name

    @property
    def written(self) -> str:
        return written(shortened(self.name))


def _placed(say: Say, tournament: Tournament) -> list[Placed]:
    order = enumerate(standings.ranked(tournament), start=1)
    return [
        Placed(place, at, it := tournament.entrants[at], name_of(say, it.name or ""))
        for place, at in order
    ]


def _scored(tournament: Tournament) -> bool:
    """Whether any result is in. Until then the standings are only a lot, which nobody is shown."""
    return tournament.round > 1 or any(it.played for it in tournament.sittings)


def title(say: Say, tournament: Tournament) -> str:
    return say("tournament-title", game=say(f"game-{tournament.game_label}"))


def minutes_for(tournament: Tournament, rounds: int) -> int:
    a_round = tournament.deals * MINUTES_A_DEAL[tournament.game_label] + MINUTES_BETWEEN_ROUNDS
    return 5 * -(-rounds * a_round // 5)


def plan(say: Say, tournament: Tournament) -> str:
    rounds, minutes = tournament.rounds, minutes_for(tournament, tournament.rounds)
    return say("tournament-plan", rounds=rounds, deals=tournament.deals, minutes=minutes)


def message(say: Say, tournament: Tournament) -> Screen:
    reader = Reader(say)
    heading = f"### 🏆 {title(say, tournament)}"
    if tournament.stage == Stage.ENTRY:
        return _entry(say, tournament, heading)
    see = [_standings_button(say, tournament.id)]
    record = _interventions(say, tournament)
    if tournament.stage == Stage.CANCELLED:
        last = tournament.weekly and not series.goes_on(tournament)
        why = "missed" if tournament.expires else "cancelled"
        stops = say("tournament-series-over", why=why) if last else ""
        text = lines(heading, _ending(say, tournament), stops)
        return Screen(text, rows=[see * _scored(tournament)], footer=record)
    placed = _placed(say, tournament)
    if tournament.stage == Stage.FINISHED:
        won = standings.winner(tournament)
        ties = "" if won is None else _ties(say, placed)
        cue = lines(_winner(say, tournament, placed), small(ties))
        # A podium crowns its first place, which someone who never played may hold.
        crowned = won == placed[0].number
        picture = _podium(reader, tournament, placed) if crowned else _leaders(reader, placed)
        shown = picture if _scored(tournament) else None
        return Screen(heading, shown, [see], cue=cue, footer=record)
    late = _late_entry(say, tournament)
    leave = Button(say("button-tournament-leave"), presses.LeaveTournament(tournament.id))
    return Screen(
        lines(
            heading,
            say("tournament-round", round=tournament.round, rounds=tournament.rounds),
            small(say("tournament-late")) if late else "",
        ),
        _leaders(reader, placed) if _scored(tournament) else None,
        [[*late, *see, leave]],
        cue=small(lines(_progress(say, tournament, it) for it in range(len(tournament.sittings)))),
        footer=record,
    )


def _join_button(say: Say, tournament: int) -> Button:
    return Button(say("button-tournament-join"), presses.Enter(tournament), ButtonStyle.success)


def _late_entry(say: Say, tournament: Tournament) -> list[Button]:
    room = tournament.takes_entries and len(tournament.entrants) < FIELD[-1]
    return [_join_button(say, tournament.id)] * room


def _entry(say: Say, tournament: Tournament, heading: str) -> Screen:
    number = tournament.id
    names = [
        f"<@{it.user}>" if tournament.reminding else brief_name(say, it.name or "")
        for it in tournament.entrants
    ]
    who = f"<@{tournament.organiser}>" if tournament.organiser else say("an-admin")
    if tournament.starts:
        start = say("tournament-starts", when=str(tournament.starts))
    else:
        start = say("tournament-waits", why=tournament.delay or "", who=who, least=FIELD[0])
        if tournament.expires:
            start = lines(start, small(say("tournament-expires", when=str(tournament.expires))))
    text = lines(
        heading,
        plan(say, tournament),
        start,
        small(say("tournament-weekly")) if tournament.weekly else "",
        say("tournament-entered", count=len(names), least=FIELD[0], most=FIELD[-1]),
        say.listing(names),
    )
    row = [
        _join_button(say, number),
        Button(say("button-tournament-leave"), presses.LeaveTournament(number)),
        Button(
            say("button-tournament-start"), presses.StartTournament(number), ButtonStyle.primary
        ),
        Button(say("button-rules"), ShowRules(tournament.game_label, traditional=True)),
    ]
    return Screen(text, rows=[row], footer=small(say("tournament-how")))


def _progress(say: Say, tournament: Tournament, table: int) -> str:
    sitting, thread = tournament.sittings[table], tournament.threads[table]
    if thread is None and not sitting.done:
        return say("tournament-table-unmade", table=table + 1)
    where = f"<#{thread}>" if thread else say("tournament-table", table=table + 1)
    if sitting.done:
        return f"{where} · {say('tournament-table-done')}"
    return f"{where} · {say('match-deal', number=sitting.played + 1, deals=tournament.deals)}"


def _finishers(placed: Sequence[Placed]) -> tuple[podium.Finisher, ...]:
    return tuple(
        podium.Finisher(it.place, it.name, it.entrant.total, it.entrant.withdrawn) for it in placed
    )


def _leaders(reader: Reader, placed: Sequence[Placed]) -> Picture:
    heading, note = reader.say("button-standings"), reader.say("players", count=len(placed))
    shown = _finishers(placed[: scores.LISTED])
    alt = lines(heading, map(scores.described, shown))
    return Picture(alt, lobby.summary, (reader.look, heading, note, shown))


def _podium(reader: Reader, tournament: Tournament, placed: Sequence[Placed]) -> Picture:
    game = reader.say(f"game-{tournament.game_label}")
    note, shown = reader.say("players", count=len(placed)), _finishers(placed[: scores.ON_PODIUM])
    alt = lines(game, map(scores.described, shown))
    return Picture(alt, podium.podium, (reader.look, game, note, shown, ()))


def _winner(say: Say, tournament: Tournament, placed: Sequence[Placed]) -> str:
    number = standings.winner(tournament)
    if number is None:
        played = sum(it.has_played for it in tournament.entrants)
        return say("tournament-deserted" if played > 1 else "tournament-unplayed")
    first = next(it for it in placed if it.number == number)
    left = sum(not it.withdrawn for it in tournament.entrants)
    key = "tournament-won" if left > 1 else "tournament-won-alone"
    won = say(key, name=first.written, points=signed(first.entrant.total))
    return lines(won, small(say("tournament-passed-over")) if first.place > 1 else "")


def _interventions(say: Say, tournament: Tournament) -> str:
    """A line for each admin and kind of act. If they are too long, they count instead of naming."""
    acts: dict[tuple[InterventionKind, int | None, str | None], list[str]] = {}
    for it in tournament.interventions:
        acts.setdefault((it.act, it.admin, it.name), []).append(_subject(say, tournament, it))

    def told(*, named: bool) -> str:
        return lines(
            say(
                "tournament-intervention",
                act=act,
                who=brief_name(say, name) if name else say("an-admin"),
                entered=int(tournament.find(admin) is not None),
                whom=say.listing(subjects) if named else f"×{len(subjects)}",
            )
            for (act, admin, name), subjects in acts.items()
        )

    whole = told(named=True)
    return small(whole if len(whole) <= NAMED_IN_RECORD else told(named=False))


def _subject(say: Say, tournament: Tournament, done: Intervention) -> str:
    if done.act == InterventionKind.VOID:
        return say("tournament-voided-at", round=done.round, table=done.subject + 1)
    return brief_name(say, tournament.entrants[done.subject].name or "")


def _ties(say: Say, placed: Sequence[Placed]) -> str:
    """What decided the podium's places, where points did not."""
    told = []
    for ahead, behind in pairwise(placed[: TIES_TOLD + 1]):
        own, other = ahead.entrant, behind.entrant
        if other.withdrawn and not own.withdrawn:
            told.append(say("tournament-behind", name=behind.written))
        elif tie := standings.tie_break(own, other):
            names = {"ahead": ahead.written, "behind": behind.written}
            facts = {"by": tie[0], "round": tie[1], "own": own.places, "other": other.places}
            told.append(say("tournament-tie", **names, **facts))
    return lines(told)


def _standings_button(say: Say, tournament: int) -> Button:
    return Button(say("button-standings"), presses.ShowStandings(tournament))


def _ending(say: Say, tournament: Tournament) -> str:
    """How the tournament ended, if it has, for those who are not looking at its own message."""
    if tournament.stage != Stage.FINISHED:
        called_off = "tournament-expired" if tournament.expires else "tournament-cancelled"
        return say(called_off) if tournament.over else ""
    place = tournament.place
    link = f"https://discord.com/channels/{place.guild}/{place.channel}/{tournament.message or ''}"
    winner = _winner(say, tournament, _placed(say, tournament))
    return lines(winner, say("tournament-over", link=link))


def own_standing(say: Say, tournament: Tournament, user: int | None) -> str:
    """The reader's place, and their table or what they are waiting for."""
    at = tournament.find(user)
    if at is None:
        return ""
    own = next(it for it in _placed(say, tournament) if it.number == at)
    facts = {"place": own.place, "count": len(tournament.entrants)}
    place = say("tournament-own-place", points=signed(own.entrant.total), **facts)
    table = tournament.table_of(at)
    if own.entrant.withdrawn:
        next_up = say("tournament-own-withdrawn", why=own.entrant.why or "")
    elif tournament.over:
        next_up = ""
    elif table is not None and table in tournament.playing:
        thread = tournament.threads[table]
        where = f"<#{thread}>" if thread else say("tournament-table", table=table + 1)
        next_up = say("tournament-own-table", round=tournament.round, where=where)
    else:
        last = tournament.round == tournament.rounds
        key = "tournament-own-last-wait" if last else "tournament-own-wait"
        next_up = say(key, tables=len(tournament.playing))
    return lines(place if _scored(tournament) else "", next_up)


def everyone(say: Say, tournament: Tournament, user: int) -> Screen:
    """For ``/tournament standings``."""
    if not tournament.round:
        return message(say, tournament)._replace(rows=[], footer="")

    def row(it: Placed) -> str:
        line = f"{it.place}\\. {it.written} · {signed(it.entrant.total)}"
        line = f"{line} 🚪" if it.entrant.withdrawn else line
        return f"**{line}**" if it.entrant.user == user else line

    placed = _placed(say, tournament) if _scored(tournament) else []
    text = lines(
        f"### 🏆 {title(say, tournament)}",
        _ending(say, tournament)
        or say("tournament-round", round=tournament.round, rounds=tournament.rounds),
        own_standing(say, tournament, user),
        [row(it) for it in placed] or say("score-none"),
    )
    door = say("tournament-door") if any(it.entrant.withdrawn for it in placed) else ""
    order = small(lines(say("tournament-order"), door))
    return Screen(text, footer=lines(_interventions(say, tournament), order))


def directions(say: Say, tournament: Tournament, user: int, own: PublicTable | None) -> Screen:
    """The way to the reader's ``own`` table of this round, or why they have none."""
    at = tournament.find(user)
    if at is None:
        late = _late_entry(say, tournament)
        text = lines(say("tournament-own-none"), say("tournament-late") if late else "")
        return Screen(text, rows=[late])
    row = [buttons.join(say, own)] if own and not tournament.entrants[at].withdrawn else []
    return Screen(own_standing(say, tournament, user), rows=[row], your_move=bool(row))


def farewell(say: Say, tournament: Tournament, why: Withdrawal) -> Screen:
    heading = f"**🏆 {title(say, tournament)}** · <#{tournament.place.channel}>"
    return Screen(lines(heading, say("tournament-own-withdrawn", why=why)))


def public_farewell(say: Say, tournament: Tournament, user: int) -> Screen:
    text = say("tournament-put-out", who=f"<@{user}>")
    row = [_standings_button(say, tournament.id)] if tournament.round else []
    return Screen(text, rows=[row], mentions=(user,))


def caption(say: Say, tournament: Tournament | None, at: PublicTable, user: int | None) -> Screen:
    """What a tournament's table says of it between deals. No ``tournament`` means long over."""
    number, round_, table = read_reservation(at.reservation or "")
    finished = at.closing or at.between_rounds
    button = [_standings_button(say, number)] if finished else []
    ending = _ending(say, tournament) if tournament else ""
    if user is None:
        heading = say("tournament-at-table", round=round_, table=table + 1)
        return Screen(heading, rows=[button], cue=ending)
    # Until its table's last result is in, a place would be out of date before it was read.
    settled = tournament and (tournament.round != round_ or table not in tournament.playing)
    own = own_standing(say, tournament, user) if tournament and settled else ""
    return Screen(cue=lines(own, ending), rows=[button])
