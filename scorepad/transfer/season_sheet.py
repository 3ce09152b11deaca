"""A season's table as the rows of a spreadsheet."""

from scorepad.club.stats.standings import Standings
from scorepad.core.text import Text
from scorepad.transfer.spreadsheet.csv_out import Rows


def season_rows(standings: Standings, value_heading: Text) -> Rows:
    """After the table's own columns, each evening has one."""
    days, drops_some = standings.days, bool(standings.ranking.best_days)
    headings = (Text("Place"), Text("Player"), value_heading, Text("Won"), Text("Played"))
    yield *headings, *days, *([Text("Evenings that don’t count")] if drops_some else [])
    for row in standings.rows:
        figures = (row.place, row.player.name, row.value, row.won, row.played)
        dropped = " ".join(str(day) for day in row.by_day if day not in row.days_that_count)
        yield *figures, *map(row.by_day.get, days), *([dropped] if drops_some else [])
