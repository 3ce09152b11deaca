"""The XML of logged plays from BoardGameGeek."""

from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from scorepad.core.problems import Problem, RefusedError
from scorepad.core.text import Text
from scorepad.core.values import fold_name
from scorepad.transfer.apps.plays import Play, Seated, history_of, require_few_enough
from scorepad.transfer.old_results import History, Reason
from scorepad.transfer.spreadsheet.cells import MAX_ELEMENTS, NOT_A_SHEET

BGG = "BoardGameGeek"

_GUEST = "anonymous player"
_LEFT_OUT = {"incomplete": Reason.INCOMPLETE, "nowinstats": Reason.IGNORED}
_MOST_REPEATS = 100  # The site's own limit.


def read_bgg(text: str) -> History:
    require_few_enough(text.count("<play "))
    root = _parsed(text)
    if root.tag != "plays":
        raise RefusedError(NOT_A_SHEET)
    require_few_enough(len(root))
    plays = [_play(play) for play in root.iterfind("play")]
    history, total = history_of(BGG, plays, {}), root.get("total", "")[:9]
    if total.isdecimal() and int(total) > len(plays):
        history.left_out[Reason.OTHER_PAGES] = [f"{len(plays)}/{total}"]
    for at, result in enumerate(history.results):
        if result.totals and not result.winners:  # Many never tick who won.
            history.results[at] = result._replace(winners=None)
    return history


def _parsed(text: str) -> Element:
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


def _play(play: Element) -> Play:
    item, quantity = play.find("item"), play.get("quantity", "1")[:9]
    # Several plays can be logged as one, but they then have only one result between them.
    repeats = min(int(quantity) - 1, _MOST_REPEATS) if quantity.isdecimal() else 0
    return Play(
        title="" if item is None else item.get("name", ""),
        day=play.get("date", ""),
        seated=[_seated(player) for player in play.iterfind("players/player")],
        left_out=next((why for flag, why in _LEFT_OUT.items() if play.get(flag) == "1"), None),
        repeats=repeats,
    )


def _seated(player: Element) -> Seated:
    name = player.get("name") or player.get("username", "")
    is_guest = fold_name(name) == _GUEST
    return Seated(None if is_guest else name, player.get("score", ""), player.get("win") == "1")
