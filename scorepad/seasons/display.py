"""A message for a chat, as text and as data for its picture. No message contains a key."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple
from xml.etree import ElementTree

from scorepad.core.resources import STATIC
from scorepad.core.text import Text
from scorepad.i18n.languages import current_language
from scorepad.i18n.words import say
from scorepad.matches.display.view import MatchView
from scorepad.screen.labels import face_of
from scorepad.standings.display import ranking_words
from scorepad.standings.display.last import who_came_last
from scorepad.standings.ranking.standings import Standings
from scorepad.standings.ranking.tables import Evening, SeasonTable
from scorepad.storage.models import Group
from scorepad.web.names import name_of

MOST_ROWS = 40
_PIPS = ("S", "H", "D", "C", "crown")


class Row(NamedTuple):
    place: int | None
    name: str
    figure: str
    face: str
    colour: int
    leads: bool

    def as_text(self) -> str:
        place = f"{self.place}." if self.place else "–"
        return f"{place} {self.name}: {self.figure}" if self.figure else f"{place} {self.name}"


class Card(NamedTuple):
    """One thing that stood out, which the picture shows on a playing card."""

    label: str
    figure: str
    words: str
    note: str = ""

    def as_text(self) -> str:
        return f"{self.label}: {self.figure}, {self.words}" + (self.note and f" ({self.note})")


class Portrait(NamedTuple):
    name: str
    words: str
    face: str
    colour: int


class Message(NamedTuple):
    heading: str
    about: str
    verdict: str
    rows: Sequence[Row] = ()
    footnotes: Sequence[str] = ()
    payments: Sequence[str] = ()
    crowned: Sequence[tuple[str, int]] = ()  # The face and colour of each that the verdict names.
    story: str = ""
    cards: Sequence[Card] = ()
    portraits: Sequence[Portrait] = ()

    def as_text(self) -> str:
        lines = [
            *(self.heading, self.about, self.verdict, self.story),
            *map(Card.as_text, self.cards),
            *map(Row.as_text, self.rows),
            *(f"{each.name}: {each.words}" for each in self.portraits),
            *self.footnotes,
            *self.payments,
        ]
        return "\n".join(filter(None, lines))

    def for_the_picture(self) -> dict[str, object]:
        return self._asdict() | {"pips": _pip_outlines()}


@cache
def _pip_outlines() -> dict[str, str]:
    """Return the SVG paths of the suits and the crown."""
    sprite = ElementTree.parse(STATIC / "icons" / "pips.svg")
    return {
        each.attrib["id"]: each[0].attrib["d"]
        for each in sprite.getroot()
        if each.get("id") in _PIPS
    }


def and_more(players: int) -> list[str]:
    """Return a footnote for the players that a message has no room for, if there are any."""
    left_out = players - MOST_ROWS
    return [say(Text("… and %(number)s more", number=left_out))] if left_out > 0 else []


def of_match(group: Group, view: MatchView) -> Message:
    result, language = view.result, current_language()
    rows = [
        Row(
            place=result.places[side],
            name=view.names[side],
            figure=view.totals[side] if view.scoresheet.is_scored else "",
            face=view.faces[side],
            colour=view.colours[side],
            leads=side in view.crowned,
        )
        for side in view.by_place
    ]
    about = _about(group, language.day(view.match.played_on))
    footnotes = [say(view.pot_hint)] if view.pot_hint else []
    verdict, crowned = view.say(_how_it_stands(view)), view.verdict_faces if view.crowned else ()
    return Message(view.title, about, verdict, rows, footnotes, crowned=crowned)


def _how_it_stands(view: MatchView) -> Text:
    if view.match.discarded:
        return Text("This match has been discarded.")
    if view.winners:
        return view.verdict
    return (view.result.finished and view.result.reason) or Text("Under way")


def of_evening(
    group: Group, evening: Evening, views: Iterable[MatchView], is_over: bool
) -> Message:
    """The heading is the date and never "Tonight", since the message may be read tomorrow."""
    verdict = who_came_last(evening, views) or ranking_words.who_won(evening, is_over)
    footnotes = [ranking_words.how_ranked(evening.standings, evening.game, evening.title)]
    heading = ranking_words.day_in_full(evening.day)
    message = _of_table(heading, _about(group), verdict, evening.standings, footnotes)
    return message._replace(payments=[say(each) for each in ranking_words.who_pays(evening)])


def of_season(group: Group, table: SeasonTable) -> Message:
    season = table.season
    verdict = ranking_words.champions_words(table.champions) if table.champions else None
    about = _about(group, ranking_words.season_period(season))
    how = ranking_words.how_ranked(table.standings, season.game, season.title)
    message = _of_table(season.name, about, verdict, table.standings, [how])
    return message._replace(crowned=[(face_of(each), each.colour) for each in table.champions])


def of_standings(group: Group, standings: Standings, period: str, how_ranked: str) -> Message:
    heading = say(Text("Standings"))
    return _of_table(heading, _about(group, period), None, standings, [how_ranked])


def _about(group: Group, when: str | None = None) -> str:
    return " · ".join(filter(None, (name_of(group), when)))


def _of_table(
    heading: str, about: str, verdict: Text | None, standings: Standings, footnotes: Sequence[str]
) -> Message:
    crowned = standings.crowned
    rows = [
        Row(
            place=row.place,
            name=ranking_words.ranked_name(row.player),
            figure=ranking_words.ranked_value(row),
            face=face_of(row.player),
            colour=row.player.colour,
            leads=row.player in crowned,
        )
        for row in standings.rows[:MOST_ROWS]
    ]
    more = and_more(len(standings.rows))
    return Message(heading, about, say(verdict or ""), rows, [*more, *footnotes])
