"""What the apps that log plays have in common."""

import re
from collections.abc import Sequence
from datetime import date
from decimal import Decimal
from typing import NamedTuple

from scorepad.club.matches import day_fault
from scorepad.core.limits import MAX_NUMBER
from scorepad.core.problems import Problem, RefusedError
from scorepad.core.text import Text
from scorepad.core.typed_numbers import LONGEST_SUM
from scorepad.core.values import excerpt, tidy_name
from scorepad.transfer.old_results import History, OldResult, Reason, read_title
from scorepad.transfer.spreadsheet.cells import MAX_ROWS
from scorepad.transfer.spreadsheet.dates import readings

_FIGURE = r"(?:[0-9]{1,20}(?:[.,][0-9]{0,20})?|[.,][0-9]{1,20})"
_TERM = re.compile(rf"([-+]*)({_FIGURE})")
_SUM = re.compile(rf"[-+]*{_FIGURE}(?:[-+]+{_FIGURE})*[-+]*")
_COULD_BE_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}[.,]000")


class Seated(NamedTuple):
    name: str | None
    score: str
    won: bool
    team: str = ""  # Empty for someone who plays alone.


class Play(NamedTuple):
    title: str
    day: str
    seated: Sequence[Seated]
    left_out: Reason | None = None
    repeats: int = 0
    uuid: str | None = None


def require_few_enough(plays: int) -> None:
    if plays > MAX_ROWS:
        text = Text("A file can have at most %(most)s plays.", most=MAX_ROWS)
        raise RefusedError(Problem("sheet_too_big", text))


def damaged(app: str, where: str) -> RefusedError:
    text = Text(
        "This file from %(app)s is damaged at “%(where)s”. Export it again.",
        app=app,
        where=excerpt(where),
    )
    return RefusedError(Problem("damaged_file", text))


def history_of(app: str, plays: Sequence[Play], lowest_wins: dict[str, bool]) -> History:
    history = History([], {}, app, lowest_wins)
    seen: set[str | None] = set()
    for number, play in enumerate(plays, 1):
        reasons = [Reason.REPEATED] * play.repeats
        if play.left_out or not play.seated:
            reasons = [play.left_out or Reason.NO_PLAYERS]
        elif not (day := _day(play.day)):
            reasons = [Reason.NO_DATE]
        elif play.uuid and play.uuid in seen:
            reasons = [Reason.REPEATED]
        else:
            seen.add(play.uuid)
            history.results.append(result := _result(number, day, play))
            if result.totals is None and any(each.score.strip() for each in play.seated):
                reasons.append(Reason.SCORES)
        for reason in reasons:
            label = f"{play.day[:10]} {read_title(play.title)}".strip()
            history.left_out.setdefault(reason, []).append(label)
    if not plays:
        raise RefusedError(Problem("no_results", Text("This file has no plays.")))
    return history


def _day(written: str) -> date | None:
    days = list(set(readings(written.strip()).values()))
    return days[0] if len(days) == 1 and not day_fault(days[0]) else None


def _result(number: int, day: date, play: Play) -> OldResult:
    teams: dict[str | int, list[Seated]] = {}
    for seat, seated in enumerate(play.seated):
        teams.setdefault(seated.team or seat, []).append(seated)
    totals = [_total(team) for team in teams.values()]
    return OldResult(
        number=number,
        played_on=day,
        sides=tuple(tuple(_name(each) for each in team) for team in teams.values()),
        totals=None if None in totals else tuple(total or 0 for total in totals),
        winners=tuple(side for side, team in enumerate(teams.values()) if _has_won(team)),
        title=read_title(play.title),
        uuid=play.uuid,
    )


def _name(seated: Seated) -> str | None:
    return tidy_name(seated.name or "") or None


def _has_won(team: list[Seated]) -> bool:
    return any(member.won for member in team)


def _total(team: list[Seated]) -> int | None:
    """Each member carries the team's whole score."""
    scores = {_whole_sum(member.score) for member in team if member.score.strip()}
    return scores.pop() if len(scores) == 1 else None


def _whole_sum(score: str) -> int | None:
    """Reads what the apps' keypads let through, such as `40+15+`, `5--0` and `6.`."""
    text = re.sub(r" ?([-+]) ?", r"\1", tidy_name(score).replace("−", "-"))
    if len(text) > LONGEST_SUM or not _SUM.fullmatch(text) or _COULD_BE_THOUSANDS.match(text):
        return None
    total = sum(
        (-1) ** signs.count("-") * Decimal(figure.replace(",", "."))
        for signs, figure in _TERM.findall(text)
    )
    return int(total) if abs(total) <= MAX_NUMBER and total == int(total) else None
