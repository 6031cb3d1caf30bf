"""The presses of a tournament."""

from cogs.ui.press import Id, Press


class ForTournament(Press, key=""):
    tournament: Id


class Enter(ForTournament, key="tournament-join"): ...


class LeaveTournament(ForTournament, key="tournament-leave"):
    sure: bool | None = None


class StartTournament(ForTournament, key="tournament-start"): ...


class ShowStandings(ForTournament, key="tournament-standings"): ...
