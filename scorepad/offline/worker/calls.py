"""What a page can ask of its worker, one call at a time. Each call takes and gives JSON.

It brings the `place` (link and CSRF token), the `group`, and where needed a `match` and its
`queuedActions`. A match that has never reached the server has version 0. A `page` is HTML.
"""

import json
from collections.abc import Callable

from scorepad.core.problems import RefusedError
from scorepad.engine.replay import replay
from scorepad.engine.worked_deal import worked_deal
from scorepad.games.registry import read_scoresheet
from scorepad.i18n.words import problem_as_json, result_as_json
from scorepad.matches.forms.ending import play_on_form
from scorepad.offline.worker.match import Json
from scorepad.offline.worker.pages import PhoneView, draw, draw_match
from scorepad.offline.worker.place import here, url_for
from scorepad.offline.worker.play_again import play_again
from scorepad.offline.worker.predicting import (
    after,
    predicted,
    predictions,
    read_queued,
)
from scorepad.offline.worker.starting import rematch, set_up
from scorepad.screen import asking
from scorepad.screen.actions import read_action
from scorepad.screen.captures import capturing_of, tapped_cards
from scorepad.screen.deal_form import DealForm

_SUBPAGES = {"options": "matches/options.html", "sheet": "matches/whole_sheet.html"}


def _screen(view: PhoneView, form: asking.Asking) -> str:
    blank = asking.blank_in_reserve(view, form)
    play_on = play_on_form(view.scoresheet, view.result) if here.can_edit else None
    variables: Json = {"blank": blank, "play_on": play_on, **form}
    return draw_match("matches/screen.html", view, **variables)


def totals(asked: Json) -> Json:
    view = PhoneView(predicted(asked))
    return {"page": draw_match("matches/scoreboard.html", view)}


def screen(asked: Json) -> Json:
    """The match screen, and in `fates` the outcome of each queued action."""
    steps = predictions(asked["match"], asked["queuedActions"])
    view = PhoneView(steps[-1])
    saved = range(1, view.next_number)
    if asked.get("correct") in saved:
        form = asking.correction(view, asked["correct"])
    elif asked.get("insert") in saved:
        form = asking.insertion(view, asked["insert"])
    else:
        form = asking.next_deal(view, asked.get("undone") or "")
    return {
        "page": _screen(view, form),
        "fates": {each.queued.id: each.outcome for each in steps if each.queued},
        "finished": view.result.finished,
        "next": view.next_number,
    }


def check(asked: Json) -> Json:
    """Predicts the server's answer to one more queued action.

    The answer is "ok" if an earlier action is stuck, since the outcome can't be known.
    """
    before = predicted(asked)
    tried = after(before, asked["queued"], True)
    if before.is_stuck or not tried.is_stuck:
        return {"outcome": "ok"}
    view = PhoneView(before)
    shown: Json = {"form": tried.form} if tried.form else asking.next_deal(view)
    if tried.play_on:
        shown = {"play_on": tried.play_on}
    return {"outcome": tried.outcome, "page": _screen(view, shown)}


def preview(asked: Json) -> Json:
    """The points for the save button, and the hints for each side."""
    prediction, queued = predicted(asked), read_queued(asked["queued"])
    form = DealForm(prediction.state, read_action(queued.action, prediction.state), queued.typed)
    return asking.preview(PhoneView(prediction), form) if form.read() else asking.NO_PREVIEW


def page(asked: Json) -> Json:
    view = PhoneView(predicted(asked))
    if template := _SUBPAGES.get(asked["name"]):
        return {"page": draw_match(template, view, f"/{asked['name']}")}
    scoring, worked = view.scoring, worked_deal(view.scoresheet)
    sheet = f"games/{view.scoresheet.game.key}/rules.html"
    drawn = draw_match(sheet, view, "/rules", scoring=scoring, rules=scoring.rules, worked=worked)
    return {"page": drawn}


def captures(asked: Json) -> Json:
    view = PhoneView(predicted(asked))
    if not (capturing := capturing_of(view.scoring)):
        return {"page": None}
    tapped, sheet_url = tapped_cards(capturing, asked["table"], asked["card"]), f"{view.url}/rules"
    drawn = draw_match(
        "games/_captures.html", view, "/captures", tapped=tapped, sheet_url=sheet_url
    )
    return {"page": drawn}


def home(asked: Json) -> Json:
    views = [PhoneView(predicted(each)) for each in asked["matches"]]
    address = url_for("group.home")
    shown = {"views": views, "offer": play_again(views), "ranked": asked.get("ranked")}
    return {"page": draw("offline/home.html", address, **shown)}


def ranking(asked: Json) -> Json:
    # Imported here, so that the rules start without it.
    from scorepad.offline.worker.rankings import draw_ranking

    return {"page": draw_ranking(asked)}


def good_to_know(_asked: Json) -> Json:
    return {"page": draw("groups/help.html", f"{here.script_root}/help")}


def score(asked: Json) -> Json:
    """A match document's result or problems. Tests compare them with the server's."""
    try:
        scoresheet = read_scoresheet(asked["document"])
    except RefusedError as refusal:
        return {"problems": [problem_as_json(problem) for problem in refusal.problems]}
    return result_as_json(scoresheet, replay(scoresheet))


_CALLS: dict[str, Callable[[Json], Json]] = {
    "totals": totals,
    "screen": screen,
    "check": check,
    "preview": preview,
    "page": page,
    "captures": captures,
    "home": home,
    "ranking": ranking,
    "help": good_to_know,
    "rematch": rematch,
    "setUp": set_up,
    "score": score,
}


def answer(name: str, as_json: str) -> str:
    asked = json.loads(as_json)
    here.enter(asked["place"], asked.get("group"))
    return json.dumps(_CALLS[name](asked))
