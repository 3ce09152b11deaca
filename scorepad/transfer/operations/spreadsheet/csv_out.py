"""Writes results, deals and standings as CSV that Excel opens properly in the user's language."""

import csv
import io
from collections.abc import Callable, Iterator, Sequence

from scorepad.core.text import Text
from scorepad.engine.replay import replay
from scorepad.i18n.languages import current_language
from scorepad.i18n.words import game_name, say, side_names
from scorepad.matches.operations.history import Selection, every_match
from scorepad.standings.operations.queries import standings_of
from scorepad.standings.ranking.standings import Standings

Rows = Iterator[Sequence[object]]

_ABOUT_THE_MATCH = (Text("Date"), Text("Match"), Text("Game"))
RESULTS_HEADER = (*_ABOUT_THE_MATCH, Text("Players"), Text("Total"), Text("Place"))
DEALS_HEADER = (
    *_ABOUT_THE_MATCH,
    Text("Deal"),
    Text("Players"),
    Text("Points"),
    Text("Total"),
    Text("Note"),
)
_STARTS_A_FORMULA = ("=", "+", "-", "@", "\t", "\r", "\n")


def as_csv(rows: Rows) -> bytes:
    # Where the comma is the decimal mark, Excel expects semicolons. It needs the BOM to see UTF-8.
    written = io.StringIO()
    writer = csv.writer(written, delimiter=";" if current_language().decimal_mark == "," else ",")
    writer.writerows(map(_cell, row) for row in rows)
    return written.getvalue().encode("utf-8-sig")


def _cell(value: object) -> object:
    if isinstance(value, Text):
        return say(value)
    if isinstance(value, float):
        return str(value).removesuffix(".0").replace(".", current_language().decimal_mark)
    is_formula = isinstance(value, str) and value.lstrip(" ").startswith(_STARTS_A_FORMULA)
    return f"'{value}" if is_formula else value


def season_rows(standings: Standings, value_heading: Text) -> Rows:
    """Yield a season's standings, with a column for each evening after the usual ones."""
    days, drops_some = standings.days, bool(standings.ranking.best_days)
    headings = (Text("Place"), Text("Player"), value_heading, Text("Won"), Text("Played"))
    yield *headings, *days, *([Text("Evenings that don’t count")] if drops_some else [])
    for row in standings.rows:
        figures = (row.place, row.player.name, row.value, row.won, row.played)
        dropped = " ".join(str(day) for day in row.by_day if day not in row.days_that_count)
        yield *figures, *map(row.by_day.get, days), *([dropped] if drops_some else [])


def _results(selection: Selection) -> Rows:
    yield RESULTS_HEADER
    for count, match in enumerate(every_match(selection), 1):
        scoresheet = match.scoresheet()
        result = replay(scoresheet)
        for name, total, place in zip(
            side_names(scoresheet.sides), result.totals, result.places, strict=True
        ):
            yield (
                match.played_on,
                count,
                game_name(scoresheet),
                name,
                total if scoresheet.is_scored else "",
                place if result.counts else "",
            )


def _deals(selection: Selection) -> Rows:
    yield DEALS_HEADER
    for count, match in enumerate(every_match(selection), 1):
        scoresheet = match.scoresheet()
        about, names = (match.played_on, count, game_name(scoresheet)), side_names(scoresheet.sides)
        for deal in (deal for deal in replay(scoresheet).deals if deal.counted):
            for scores in zip(names, deal.points, deal.totals, strict=True):
                yield *about, deal.number, *scores, deal.entered.get("note")


def _standings(selection: Selection) -> Rows:
    yield Text("Place"), Text("Player"), Text("Won"), Text("Played"), f"{say(Text('Win rate'))} (%)"
    for each in standings_of(selection).rows:
        yield each.place, each.player.name, each.won, each.played, round(100 * each.share)


REPORTS: dict[str, Callable[[Selection], Rows]] = {
    "results": _results,
    "deals": _deals,
    "standings": _standings,
}
