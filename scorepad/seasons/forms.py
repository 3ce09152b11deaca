"""The form for a season, and the periods that it offers."""

from collections.abc import Callable, Sequence
from datetime import date, timedelta
from typing import Any, NamedTuple

from dateutil.easter import easter
from flask import request
from werkzeug.datastructures import MultiDict
from wtforms import Field, RadioField, SelectField

from scorepad.core.problems import Problem
from scorepad.core.text import Text
from scorepad.core.values import fold_name
from scorepad.games.registry import GAMES
from scorepad.house_rules.operations import rule_sets
from scorepad.i18n.words import say
from scorepad.known_games import READY_MADE, KnownGame, game_of_rules
from scorepad.matches.operations import history
from scorepad.standings.display.ranking_words import WAY_NAMES, game_words
from scorepad.standings.forms import game_choice
from scorepad.standings.ranking.ways import WINS
from scorepad.storage.models import Season
from scorepad.web.fields import DayField, LineField, WholeNumberField, choices
from scorepad.web.forms import RevisingForm


class Offer(NamedTuple):
    """A ready-made period that the form offers, such as this year or Easter."""

    name: Text | str
    since: date
    until: date

    @property
    def period(self) -> str:
        return f"{self.since}/{self.until}"


def _year(year: int) -> Offer:
    return Offer(str(year), date(year, 1, 1), date(year, 12, 31))


def _club_year(year: int) -> Offer:
    years = f"{year % 100:02}/{(year + 1) % 100:02}"
    name = Text("Season %(years)s", years=years)
    return Offer(name, date(year, 8, 1), date(year + 1, 7, 31))


def _easter(year: int) -> Offer:
    """From the Friday before Palm Sunday, when people leave, to Easter Monday."""
    sunday = easter(year)
    name = Text("Easter %(year)s", year=str(year))
    return Offer(name, sunday - timedelta(days=9), sunday + timedelta(days=1))


def _summer(year: int) -> Offer:
    return Offer(Text("Summer %(year)s", year=str(year)), date(year, 6, 1), date(year, 8, 31))


def _christmas(year: int) -> Offer:
    name = Text("Christmas %(year)s", year=str(year))
    return Offer(name, date(year, 12, 20), date(year + 1, 1, 1))


def offers(today: date) -> list[Offer]:
    """Return this year, last year, and the latest club year and holidays to have begun."""

    def latest(kind: Callable[[int], Offer]) -> Offer:
        this_years = kind(today.year)
        return this_years if this_years.since <= today else kind(today.year - 1)

    others = map(latest, (_club_year, _easter, _summer, _christmas))
    return [_year(today.year), _year(today.year - 1), *others]


def _as_shown(season: Season) -> dict[str, Any]:
    plain = ("name", "since", "until", "rank_by", "best_days", "min_played")
    game = game_choice(season.game, season.title)
    return {name: getattr(season, name) for name in plain} | {"game": game}


def _games_of(group_id: int) -> list[tuple[str, str]]:
    """Each game and title that the group has played, and then the games that it has only saved."""
    played = history.games_played(group_id)
    known = {(game, fold_name(title)) for game, title in played}
    saved = [
        (each.game, each.title) for each in rule_sets(group_id) if game_of_rules(each).folded_title
    ]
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
            *((key, None) for key in (*GAMES, *READY_MADE) if not KnownGame(key).takes_titles),
        ]
        if season:
            games.append((season.game, season.title))
        self.game.choices = choices({game_choice(*each): game_words(*each) for each in games})
        self.rank_by.choices = choices(WAY_NAMES)

    def with_period(self, period: str, on_offer: Sequence[Offer]) -> dict[str, Any]:
        """Return what was typed, with the chosen period's dates, and its name if none was typed."""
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
