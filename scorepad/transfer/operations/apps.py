"""Reading the files of other score-keeping apps: BoardGameGeek and BG Stats."""

import re
from collections import Counter
from collections.abc import Sequence
from datetime import date
from decimal import Decimal
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring
from pydantic import BaseModel, ConfigDict, Field, ValidationError
from pydantic.alias_generators import to_camel

from scorepad.core.limits import MAX_NUMBER
from scorepad.core.problems import Problem, RefusedError
from scorepad.core.text import Text
from scorepad.core.typed_numbers import LONGEST_SUM
from scorepad.core.values import excerpt, fold_name, tidy_name
from scorepad.matches.operations.matches import day_fault
from scorepad.transfer.operations.old_results import History, OldResult, Reason, read_title
from scorepad.transfer.operations.spreadsheet.cells import MAX_ELEMENTS, MAX_ROWS, NOT_A_SHEET
from scorepad.transfer.operations.spreadsheet.dates import readings

_FIGURE = r"(?:[0-9]{1,20}(?:[.,][0-9]{0,20})?|[.,][0-9]{1,20})"
_TERM = re.compile(rf"([-+]*)({_FIGURE})")
_SUM = re.compile(rf"[-+]*{_FIGURE}(?:[-+]+{_FIGURE})*[-+]*")
_COULD_BE_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}[.,]000")

BGG = "BoardGameGeek"

_GUEST = "anonymous player"
_LEFT_OUT = {"incomplete": Reason.INCOMPLETE, "nowinstats": Reason.IGNORED}
_MOST_EXTRA_PLAYS = 100  # The site's own limit.

BG_STATS = "BG Stats"


class Seated(NamedTuple):
    """One player in a play."""

    name: str | None
    score: str
    won: bool
    team: str = ""  # Empty for someone who plays alone.


class Play(NamedTuple):
    """One logged match, in a form that is common to both apps."""

    title: str
    day: str
    seated: Sequence[Seated]
    left_out: Reason | None = None
    extra_plays: int = 0
    uuid: str | None = None


def read_bgg(text: str) -> History:
    require_few_enough(text.count("<play "))
    root = _parse_xml(text)
    if root.tag != "plays":
        raise RefusedError(NOT_A_SHEET)
    require_few_enough(len(root))
    plays = [_bgg_play(play) for play in root.iterfind("play")]
    history, total = history_of(BGG, plays, {}), root.get("total", "")[:9]
    if total.isdecimal() and int(total) > len(plays):
        history.left_out[Reason.OTHER_PAGES] = [f"{len(plays)}/{total}"]
    for at, result in enumerate(history.results):
        if result.totals and not result.winners:  # Many users never tick who won.
            history.results[at] = result._replace(winners=None)
    return history


def _parse_xml(text: str) -> Element:
    if text.count("<") - text.count("</") > MAX_ELEMENTS:
        why = Text("XML can hold at most %(most)s elements.", most=MAX_ELEMENTS)
        raise RefusedError(Problem("sheet_too_big", why))
    try:
        root: Element = fromstring(text, forbid_dtd=True)
    except DefusedXmlException as error:
        why = Text("XML with a document type or entities of its own is not read.")
        raise RefusedError(Problem("not_xml", why)) from error
    except ParseError as error:
        why = Text("This XML breaks off or goes wrong at line %(line)s.", line=error.position[0])
        raise RefusedError(Problem("not_xml", why)) from error
    return root


def _bgg_play(play: Element) -> Play:
    item, quantity = play.find("item"), play.get("quantity", "1")[:9]
    # Several plays can be logged as one, but they then have only one result between them.
    extra_plays = min(int(quantity) - 1, _MOST_EXTRA_PLAYS) if quantity.isdecimal() else 0
    return Play(
        title="" if item is None else item.get("name", ""),
        day=play.get("date", ""),
        seated=[_bgg_player(player) for player in play.iterfind("players/player")],
        left_out=next((why for flag, why in _LEFT_OUT.items() if play.get(flag) == "1"), None),
        extra_plays=extra_plays,
    )


def _bgg_player(player: Element) -> Seated:
    name = player.get("name") or player.get("username", "")
    is_guest = fold_name(name) == _GUEST
    return Seated(None if is_guest else name, player.get("score", ""), player.get("win") == "1")


class _Part(BaseModel):
    """A part of an export or a .bgsplay file from BG Stats. Only declared fields are read."""

    model_config = ConfigDict(
        alias_generator=to_camel, coerce_numbers_to_str=True, defer_build=True
    )


class _Player(_Part):
    id: int
    name: str | None = None
    is_anonymous: bool | None = None


class _Game(_Part):
    id: int
    name: str
    highest_wins: bool | None = None
    no_points: bool | None = None


class _Score(_Part):
    player_ref_id: int
    score: str | None = None
    winner: bool | None = None
    team: str | None = None


class _Play(_Part):
    uuid: str | None = None
    game_ref_id: int
    play_date: str | None = None
    ignored: bool | None = None
    uses_teams: bool | None = None
    player_scores: list[_Score] = Field([], fail_fast=True)


class _Export(_Part):
    players: list[_Player] = Field(fail_fast=True)
    games: list[_Game] = Field(fail_fast=True)
    plays: list[_Play] = Field(fail_fast=True)


def is_bgstats(content: Any) -> bool:
    return isinstance(content, dict) and all(
        isinstance(content.get(key), list) for key in _Export.model_fields
    )


def read_bgstats(content: dict[str, Any]) -> History:
    require_few_enough(len(content["plays"]))
    try:
        export = _Export.model_validate(content)
    except ValidationError as error:
        raise damaged(BG_STATS, ".".join(map(str, error.errors()[0]["loc"]))) from error
    names, games = _bgstats_names(export), {game.id: game for game in export.games}
    plays = []
    for index, play in enumerate(export.plays):
        try:
            plays.append(_bgstats_play(play, games[play.game_ref_id], names))
        except KeyError as error:  # It refers to a game or a player that the file lacks.
            raise damaged(BG_STATS, f"plays.{index}") from error
    lowest_wins = {
        read_title(game.name): not game.highest_wins
        for game in export.games
        if game.highest_wins is not None
    }
    return history_of(BG_STATS, plays, lowest_wins)


def _bgstats_names(export: _Export) -> dict[int, str | None]:
    """Return each player's name by id, or None for a guest.

    Two people with the same name are numbered, since players can be merged later but never split.
    """
    seated = {score.player_ref_id for play in export.plays for score in play.player_scores}
    names: dict[int, str | None] = dict.fromkeys(player.id for player in export.players)
    namesakes: Counter[str] = Counter()
    for player in sorted(export.players, key=lambda player: player.id):
        if player.id in seated and not player.is_anonymous and (name := player.name):
            namesakes[fold_name(name)] += 1
            count = namesakes[fold_name(name)]
            names[player.id] = name if count == 1 else f"{name} ({count})"
    return names


def _bgstats_play(play: _Play, game: _Game, names: dict[int, str | None]) -> Play:
    seated = [
        Seated(
            name=names[each.player_ref_id],
            score="" if game.no_points else each.score or "",
            won=bool(each.winner),
            team=(each.team or "") if play.uses_teams else "",
        )
        for each in play.player_scores
    ]
    left_out = Reason.IGNORED if play.ignored else None
    return Play(game.name, play.play_date or "", seated, left_out, uuid=play.uuid)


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
    """Turn an app's plays into old results, and list those that are left out, by reason."""
    history = History([], {}, app, lowest_wins)
    seen: set[str | None] = set()
    for number, play in enumerate(plays, 1):
        reasons = [Reason.REPEATED] * play.extra_plays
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
    """Return the team's score, which is repeated on each member. None if missing or unequal."""
    scores = {_whole_sum(member.score) for member in team if member.score.strip()}
    return scores.pop() if len(scores) == 1 else None


def _whole_sum(score: str) -> int | None:
    """Read a score as typed in the apps, such as `40+15+`, `5--0` or `6.`. None if not whole."""
    text = re.sub(r" ?([-+]) ?", r"\1", tidy_name(score).replace("−", "-"))
    if len(text) > LONGEST_SUM or not _SUM.fullmatch(text) or _COULD_BE_THOUSANDS.match(text):
        return None
    total = sum(
        (-1) ** signs.count("-") * Decimal(figure.replace(",", "."))
        for signs, figure in _TERM.findall(text)
    )
    return int(total) if abs(total) <= MAX_NUMBER and total == int(total) else None
