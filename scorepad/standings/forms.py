"""Choosing a game, a ranking and a day."""

from flask import request
from wtforms import Form as PlainForm
from wtforms import StringField

from scorepad.core.problems import RefusedError
from scorepad.core.text import Text
from scorepad.known_games import KnownGame
from scorepad.matches.operations.history import Selection
from scorepad.standings.operations.queries import standings_of
from scorepad.standings.ranking.standings import Standings
from scorepad.standings.ranking.ways import BY_WINS, WINS, Ranking
from scorepad.web.fields import DayField, WholeNumberField


class RankingForm(PlainForm):
    """How to rank the standings, read from the query string."""

    rank_by = StringField(filters=[lambda way: way or WINS])
    best_days = WholeNumberField(least=1, required=False)
    min_played = WholeNumberField(least=0, required=False)

    def __init__(self) -> None:
        super().__init__(request.args)
        self.validate()
        self.refusals: list[Text] = []

    def standings(self, selection: Selection) -> Standings:
        """Return the standings.

        If the ranking is refused, rank by wins and say why in `refusals`.
        """
        ranking = Ranking(str(self.rank_by.data), self.best_days.data, self.min_played.data)
        try:
            return standings_of(selection, ranking)
        except RefusedError as refusal:
            self.refusals = [problem.text for problem in refusal.problems]
            return standings_of(selection, BY_WINS)


class HistoryForm(PlainForm):
    """The day to show the table on, and the id of the player whose line is followed."""

    on = DayField(any_day=True)
    line = WholeNumberField(least=1, required=False)


def game_choice(game: str | None, title: str | None) -> str:
    """Encode a game and its title as the value of one choice in a list."""
    is_titled = title is not None and (not game or KnownGame(game).takes_titles)
    return f"{game or ''}:{title}" if is_titled else game or ""
