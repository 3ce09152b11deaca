"""A review put into words, each with the address of the matches behind it."""

from collections.abc import Callable
from datetime import date
from functools import cached_property
from typing import Any, NamedTuple

from flask import url_for

from scorepad.core.text import Plural, Text
from scorepad.core.values import fold_name
from scorepad.engine.game import Game
from scorepad.i18n.languages import current_language
from scorepad.i18n.words import game_name, say, side_names
from scorepad.reviews.operations.highlights import Favourite, Gap
from scorepad.reviews.operations.mentions import Kind, Mention
from scorepad.reviews.operations.review import Review
from scorepad.screen.labels import face_of, short_names, width
from scorepad.seasons.display import MOST_ROWS, Card, Message, Portrait, and_more
from scorepad.standings.display import ranking_words
from scorepad.standings.display.history import headline, reigns_to_tell
from scorepad.standings.ranking.results import StoredResult
from scorepad.standings.ranking.ways import BY_WINS
from scorepad.storage.models import Group, Player
from scorepad.web.names import name_of

_MOST_NAMED = 4
_NAME_ROOM = 9.5  # In ems.
_NO_BREAK = "\N{NO-BREAK SPACE}"


class Linked(NamedTuple):
    words: str
    url: str


class Highlight(NamedTuple):
    card: Card
    day: str
    game: Game
    url: str


class ReviewView:
    def __init__(self, review: Review) -> None:
        self.facts = review
        self.season = season = review.table.season
        self.standings = review.table.standings
        self.is_a_year = season.id is None
        self.heading = say(Text("%(period)s in review", period=season.name))
        self.leaders = self.standings.crowned
        self.crowned = self.leaders if len(self.leaders) <= _MOST_NAMED else []
        self.faces = [(face_of(player), player.colour) for player in self.crowned]
        self._filter: dict[str, Any] = {"game": season.game, "title": season.title or None}
        self._filter |= {"from": season.since, "to": season.until}

    @property
    def counts(self) -> Linked:
        matches = Plural("%(num)s match", "%(num)s matches", self.facts.matches)
        evenings = Plural("%(num)s evening", "%(num)s evenings", len(self.facts.days))
        return Linked(f"{say(matches)} · {say(evenings)}", self._history())

    @property
    def verdict(self) -> Linked | None:
        leaders, rows = self.leaders, self.standings.rows
        if not leaders:
            return None
        if len(leaders) == len(rows) > 1 and not self.crowned:
            words = Text("Everyone is level.")
        elif not self.crowned:
            words = Text("%(number)s players share first place.", number=len(leaders))
        elif self.facts.table.finished:
            words = ranking_words.champions_words(leaders)
        else:
            words = ranking_words.leaders_words(leaders)
        return Linked(say(words), self._link("standings.show", "seasons.show"))

    @cached_property
    def race(self) -> Linked | None:
        """Say how the leaders came to the top, if there was more than one evening to do it in."""
        reigns = reigns_to_tell(self.standings) if self.standings.days[1:] else []
        if not (self.crowned and (latest := headline(reigns))):
            return None
        before = reigns[-2].players if reigns[1:] else []
        words = latest.words
        if len(before) == len(self.crowned) == 1:
            words = Text(
                "%(other)s led from %(since)s, but %(who)s went past on %(day)s.",
                other=self._short(before[0].name),
                since=self._day(reigns[-2].since),
                who=self._short(self.crowned[0].name),
                day=self._day(latest.day).removesuffix("."),
            )
        return Linked(say(words), self._link("standings.history", "standings.season_history"))

    @property
    def how_ranked(self) -> str:
        """Say how the table is ranked, unless it is simply by wins over all games."""
        season, standings = self.season, self.standings
        is_plain = standings.ranking == BY_WINS and not (season.game or season.title)
        if not standings.rows or (is_plain and not self._share_decides):
            return ""
        return ranking_words.how_ranked(standings, season.game, season.title)

    @property
    def _share_decides(self) -> bool:
        first, *others = self.standings.rows
        return any(row.won == first.won and row.place != 1 for row in others)

    @property
    def highlights(self) -> list[Highlight]:
        facts, found = self.facts, []
        if facts.favourite:
            found.append(self._most_played(facts.favourite))
        if facts.closest_finishes:
            found.append(self._of_a_match(self._finish, facts.closest_finishes))
        if facts.best_comebacks:
            found.append(self._of_a_match(self._comeback, facts.best_comebacks))
        return found

    def _most_played(self, favourite: Favourite) -> Highlight:
        first, *others = favourite.results
        names = current_language().listed(map(self._game_name, favourite.results))
        if others:
            words: Text = Text("%(number)s matches each", number=favourite.matches)
        else:
            words = Plural("%(num)s match", "%(num)s matches", favourite.matches)
        url = self._history(**{} if others else self._game_filter(first))
        return Highlight(
            Card(say(Text("Most played")), names, say(words)), "", first.known.game, url
        )

    def _finish(self, gap: Gap) -> Card:
        names, second = self._sides(gap), gap.other_side or 0
        winners = {seat.side for seat in gap.result.seats if seat.place == 1}
        if second in winners:
            others = [names[side] for side in sorted(winners - {gap.side})]
            words = Text("%(who)s tied with %(other)s", who=names[gap.side], other=others)
        else:
            words = Text("%(who)s beat %(other)s", who=names[gap.side], other=names[second])
        dash = " – " if min(gap.own, gap.other) < 0 else "–"
        figure = dash.join(map(current_language().number, (gap.own, gap.other)))
        return Card(say(Text("Closest finish")), figure, say(words))

    def _comeback(self, gap: Gap) -> Card:
        figure = Text("%(points)s behind", points=gap.points)
        words = Text("%(who)s still won", who=self._sides(gap)[gap.side])
        return Card(say(Text("Best comeback")), say(figure), say(words))

    def _of_a_match(self, card_of: Callable[[Gap], Card], gaps: list[Gap]) -> Highlight:
        gap, *equals = gaps
        note = self._game_name(gap.result)
        if equals:
            equalled = Plural(
                "equalled in %(num)s other match", "equalled in %(num)s other matches", len(equals)
            )
            note += f", {say(equalled)}"
        return Highlight(
            card_of(gap)._replace(note=note),
            self._day(gap.result.day),
            gap.result.known.game,
            url_for("match.show", match_id=self.facts.named_matches[gap.result.serial].public_id),
        )

    @property
    def mentions(self) -> list[tuple[Player, Linked]]:
        return [
            (player, Linked(say(self._mention(each)), self._matches_behind(player, each)))
            for player, each in self.facts.mentions
        ]

    def _mention(self, mention: Mention) -> Text:
        number = mention.number
        game = mention.game_of and self._game_name(mention.game_of)
        other = mention.other_id and self._short(self.standings.players[mention.other_id].name)
        day = mention.since and self._day(mention.since)
        return {
            Kind.STREAK: Text("Won %(number)s matches in a row", number=number),
            Kind.BEST_AT_A_GAME: Text("Won the most at %(game)s", game=game),
            Kind.AHEAD_OF_THE_LEADER: (
                Text("Beat %(who)s once", who=other)
                if number == 1
                else Text("Beat %(who)s %(number)s times", who=other, number=number)
            ),
            Kind.EVERY_EVENING: Text("Never missed an evening"),
            Kind.BIG_EVENING: Text("Won %(number)s matches on %(day)s", number=number, day=day),
            Kind.PARTNERSHIP: Text("Won %(number)s times with %(who)s", number=number, who=other),
            Kind.SECOND_PLACES: Text("Came second %(number)s times", number=number),
            Kind.WINS: Plural("Won %(num)s match", "Won %(num)s matches", number),
            Kind.MATCHES: Plural("Played %(num)s match", "Played %(num)s matches", number),
        }[mention.kind]

    def _matches_behind(self, player: Player, mention: Mention) -> str:
        narrowed: dict[str, Any] = {"player": player.id}
        if mention.game_of:
            narrowed |= self._game_filter(mention.game_of)
        if mention.since:
            narrowed |= {"from": mention.since, "to": mention.until}
        if mention.other_id:
            narrowed["with" if mention.kind is Kind.PARTNERSHIP else "against"] = mention.other_id
        return self._history(**narrowed)

    def as_message(self, group: Group) -> Message:
        portraits = [
            Portrait(self._short(player.name), said.words, face_of(player), player.colour)
            for player, said in self.mentions
        ]
        return Message(
            heading=self.heading,
            about=" · ".join(filter(None, (name_of(group), self.counts.words))),
            verdict=verdict.words if (verdict := self.verdict) else "",
            story=race.words if (race := self.race) else "",
            crowned=self.faces,
            cards=[each.card for each in self.highlights],
            portraits=portraits[:MOST_ROWS],
            footnotes=[*and_more(len(portraits)), *filter(None, [self.how_ranked])],
        )

    def _day(self, day: date) -> str:
        """Leave out the year where every match was played in the same one."""
        language, days = current_language(), self.facts.days
        words = language.short_day(day) if days[0].year == days[-1].year else language.day(day)
        return words.replace(" ", _NO_BREAK)

    def _short(self, name: str) -> str:
        """Shorten a long name, so that it can't be taken for another player's."""
        if width(name) <= _NAME_ROOM:
            return name
        names = (player.name for player in self.standings.players.values())
        alike = tuple(each for each in names if each[0].casefold() == name[0].casefold())
        first = name.split()[0]
        has_a_namesake = sum(fold_name(each).startswith(fold_name(first)) for each in alike) > 1
        if width(first) <= _NAME_ROOM and not has_a_namesake:
            return first  # A label on the screen has less room, and would cut "Ann-Charlotte".
        return short_names(alike, _NAME_ROOM)[alike.index(name)].replace(" ", _NO_BREAK)

    def _sides(self, gap: Gap) -> list[str]:
        sides = self.facts.named_matches[gap.result.serial].scoresheet().sides
        return side_names([[name and self._short(name) for name in side] for side in sides])

    def _game_name(self, result: StoredResult) -> str:
        if not result.known.folded_title:
            return say(result.known.label)
        return game_name(self.facts.named_matches[result.serial].scoresheet())

    def _game_filter(self, result: StoredResult) -> dict[str, Any]:
        known = result.known
        return {"game": known.key, "title": self._game_name(result) if known.folded_title else None}

    def _history(self, **narrowed: Any) -> str:
        return url_for("history.show", **self._filter | narrowed)

    def _link(self, for_a_year: str, for_a_season: str) -> str:
        if self.is_a_year:
            return url_for(for_a_year, year=self.season.name)
        return url_for(for_a_season, season_id=self.season.id)
