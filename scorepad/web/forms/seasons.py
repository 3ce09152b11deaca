"""Choosing a ranking, for a look at the standings or for a season."""

from collections.abc import Sequence
from typing import Any

from flask import request
from werkzeug.datastructures import MultiDict
from wtforms import Field, RadioField, SelectField, StringField
from wtforms import Form as PlainForm

from scorepad.core.problems import Problem, RefusedError
from scorepad.core.text import Text
from scorepad.core.values import fold_name
from scorepad.games.registry import GAMES
from scorepad.house_rules.operations import rule_sets
from scorepad.i18n.words import say
from scorepad.matches.operations import history
from scorepad.matches.operations.history import Selection
from scorepad.standings.operations.queries import standings_of
from scorepad.standings.ranking.standings import Standings
from scorepad.standings.ranking.ways import BY_WINS, WINS, Ranking, has_titles
from scorepad.storage.models import Season
from scorepad.web.forms.inputs import DayField, LineField, WholeNumberField, choices
from scorepad.web.forms.revising import RevisingForm
from scorepad.web.ranking_words import WAY_NAMES, game_words
from scorepad.web.season_offers import Offer


class RankingForm(PlainForm):
    """It lives in the address, beside the filter."""

    rank_by = StringField(filters=[lambda way: way or WINS])
    best_days = WholeNumberField(least=1, required=False)
    min_played = WholeNumberField(least=0, required=False)

    def __init__(self) -> None:
        super().__init__(request.args)
        self.validate()
        self.refusals: list[Text] = []

    def standings(self, selection: Selection) -> Standings:
        """By wins if the ranking is refused, and `refusals` then says why."""
        ranking = Ranking(str(self.rank_by.data), self.best_days.data, self.min_played.data)
        try:
            return standings_of(selection, ranking)
        except RefusedError as refusal:
            self.refusals = [problem.text for problem in refusal.problems]
            return standings_of(selection, BY_WINS)


def game_choice(game: str | None, title: str | None) -> str:
    """A game and its title as one value."""
    is_titled = title is not None and (not game or has_titles(GAMES[game]))
    return f"{game or ''}:{title}" if is_titled else game or ""


def _as_shown(season: Season) -> dict[str, Any]:
    plain = ("name", "since", "until", "rank_by", "best_days", "min_played")
    game = game_choice(season.game, season.title)
    return {name: getattr(season, name) for name in plain} | {"game": game}


def _games_of(group_id: int) -> list[tuple[str, str]]:
    """Each game and title that the group has played, and then the games that it has only saved."""
    played = history.games_played(group_id)
    known = {(game, fold_name(title)) for game, title in played}
    saved = [(each.game, each.title) for each in rule_sets(group_id) if each.title]
    return played + [
        (game, title) for game, title in saved if (game, fold_name(title)) not in known
    ]


class SeasonForm(RevisingForm):
    name = LineField()
    since = DayField(name="from", any_day=True)
    until = DayField(name="to", any_day=True)
    game = SelectField(default="")
    rank_by = RadioField(default=WINS)
    best_days = WholeNumberField(least=1, required=False)
    min_played = WholeNumberField(least=0, required=False)

    def __init__(self, group_id: int, season: Season | None = None) -> None:
        if season:
            super().__init__(_as_shown(season))
        elif request.method == "POST":
            super().__init__({})
        else:  # A link may fill it in.
            super().__init__({}, formdata=MultiDict({"rank_by": WINS} | request.args.to_dict()))
        games: list[tuple[str | None, str | None]] = [
            (None, None),
            *_games_of(group_id),
            *((key, None) for key, game in GAMES.items() if not has_titles(game)),
        ]
        if season:
            games.append((season.game, season.title))
        self.game.choices = choices({game_choice(*each): game_words(*each) for each in games})
        self.rank_by.choices = choices(WAY_NAMES)

    def with_period(self, period: str, on_offer: Sequence[Offer]) -> dict[str, Any]:
        """All that was typed, with an offer's days. It gives its name too, unless one was typed."""
        kept = ("name", "from", "to", "game", "rank_by", "best_days", "min_played")
        typed: dict[str, Any] = {name: request.form.get(name) or None for name in kept}
        names = {offer.period: say(offer.name) for offer in on_offer}
        if not self.name.data or self.name.data in names.values():
            typed["name"] = names.get(period)
        typed["from"], _, typed["to"] = period.partition("/")
        return typed

    def as_given(self) -> dict[str, Any]:
        game, is_titled, title = self.game.data.partition(":")
        return {
            "name": self.name.data,
            "from": self.since.data,
            "to": self.until.data,
            "game": game or None,
            "title": title if is_titled else None,
            "rank_by": self.rank_by.data,
            "best_days": self.best_days.data,
            "min_played": self.min_played.data,
        }

    def as_changed(self) -> dict[str, Any]:
        keys = {self[name].name for name in self.changes()}
        if "game" in keys:
            keys.add("title")
        return {key: value for key, value in self.as_given().items() if key in keys}

    def field_for(self, problem: Problem) -> Field | None:
        own = {"to": self.until, "title": self.game}
        return own.get(problem.field or "") or super().field_for(problem)
