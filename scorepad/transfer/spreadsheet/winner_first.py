"""Two scores are often written with the winner's first, whichever of the names is first."""

from scorepad.transfer.old_results import OldResult
from scorepad.transfer.spreadsheet.columns import Role, Roles, having
from scorepad.transfer.spreadsheet.guessing import is_row_per_player
from scorepad.transfer.spreadsheet.headings import qualifier
from scorepad.transfer.spreadsheet.lines import name_columns


def with_own_scores(results: list[OldResult], roles: Roles) -> list[OldResult]:
    winners, scores = having(roles, Role.WINNER), having(roles, Role.SCORES)
    if not (winners and scores) or winners[0] in name_columns(roles) or is_row_per_player(roles):
        return results
    owners = [qualifier(column.heading) for column in scores]
    if sorted(owners) == ["loser", "winner"]:
        return [_turned(result, owners.index("winner")) for result in results]
    titles = _always_larger_first(results) if len(scores) == 1 else set()
    return [_turned(result, 0) if result.title in titles else result for result in results]


def _always_larger_first(results: list[OldResult]) -> set[str]:
    """The games that both sides win so. In the names' order, they would be won high and low."""
    seen: dict[str, set[tuple[bool, int]]] = {}
    for result in results:
        match result.totals, result.winners:
            case (first, second), (winner,) if first != second:
                seen.setdefault(result.title, set()).add((first > second, winner))
    return {title for title, ways in seen.items() if ways == {(True, 0), (True, 1)}}


def _turned(result: OldResult, winners_score: int) -> OldResult:
    if result.totals and len(result.totals) == 2 and result.winners == (1 - winners_score,):
        return result._replace(totals=result.totals[::-1])
    return result
