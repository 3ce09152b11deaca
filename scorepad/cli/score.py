"""`scorepad score`: a match document in, its score sheet out."""

import json
from collections.abc import Iterator

import click

from scorepad.cli.options import file_argument, read_at_most
from scorepad.core.json_values import read_json
from scorepad.core.limits import MAX_BODY
from scorepad.engine.replay import Result, ScoredDeal, replay
from scorepad.engine.scoresheet import Scoresheet
from scorepad.games.registry import read_scoresheet
from scorepad.i18n.words import in_its_deal, result_as_json, say, seat_names, side_names


@click.command()
@file_argument
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
def score(file: str, as_json: bool) -> None:
    """Score the match document in FILE (- for standard input)."""
    scoresheet = read_scoresheet(read_json(read_at_most(file, MAX_BODY)))
    result = replay(scoresheet)
    if as_json:
        click.echo(json.dumps(result_as_json(scoresheet, result), ensure_ascii=False, indent=2))
    else:
        click.echo("\n".join([*_table(scoresheet, result), "", *_remarks(scoresheet, result)]))


def _table(scoresheet: Scoresheet, result: Result) -> Iterator[str]:
    rows = [["Deal", *side_names(scoresheet.sides)]]
    if scoresheet.starting_totals:
        rows.append(["Start", *map(str, scoresheet.starting_totals)])
    for deal in result.deals:
        rows.append([str(deal.number), *_cells(scoresheet, deal)])
    rows.append(["Total", *map(str, result.totals)])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield "   ".join(cell.rjust(width) for cell, width in zip(row, widths, strict=True))


def _cells(scoresheet: Scoresheet, deal: ScoredDeal) -> list[str]:
    if not deal.counted:
        return ["-"] * len(scoresheet.sides)
    absent = scoresheet.scoring.sitting_out(deal.entered)
    return [
        "" if side in absent else f"{deal.points[side]:+} = {deal.totals[side]}"
        for side in scoresheet.scoring.sides
    ]


def _remarks(scoresheet: Scoresheet, result: Result) -> Iterator[str]:
    names = side_names(scoresheet.sides)
    for deal in result.deals:
        if deal.waits and deal.missing:
            yield f"Deal {deal.number} waits for {', '.join(names[side] for side in deal.missing)}."
        yield from (say(in_its_deal(each), names) for each in (*deal.dispute, *deal.warnings))
    yield from (say(warning.text) for warning in result.warnings)
    if result.reason:
        yield say(result.reason, names)
    if result.winners:
        yield f"Won by {', '.join(names[side] for side in result.winners)}."
    elif not result.finished:
        yield f"{seat_names(scoresheet.sides)[result.next_dealer]} deals next."
