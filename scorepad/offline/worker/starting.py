"""Matches that begin on the phone: from the server's own set-up form, or as a rematch."""

from collections import Counter
from dataclasses import replace

from scorepad.core.values import fold_name
from scorepad.engine.document import seated_twice
from scorepad.engine.rematch import fitting_house_rules, played_again, sides_staying
from scorepad.engine.scoresheet import Scoresheet
from scorepad.games.registry import GAMES
from scorepad.known_games import KnownGame, game_of, rule_sets_for
from scorepad.matches.display.tiles import tiles_for
from scorepad.matches.forms.choosing import ChosenGame, game_in, tile_inputs
from scorepad.matches.forms.new_match import (
    SetupForm,
    opening_inputs,
    setup_form_class,
)
from scorepad.offline.worker.match import Json, Player, scoresheet_in
from scorepad.offline.worker.pages import draw
from scorepad.offline.worker.place import here, url_for
from scorepad.offline.worker.predicting import as_stored, predicted
from scorepad.offline.worker.stand_ins.server import MultiDict, rule_sets
from scorepad.screen.labels import COLOURS


def rematch(asked: Json) -> Json:
    last = predicted(asked)
    again = played_again(last.scoresheet, last.match.rules_set_aside)
    for each in fitting_house_rules(again, rule_sets_for(game_of(again), rule_sets(None))):
        if str(each.rule_set.id) == str(asked.get("ruleSet")):
            again = each.scoresheet
    players = last.match.stored["players"]
    staying = [players[side] for side in sides_staying(last.scoresheet, last.result)]
    match = _unsent_match(asked, again, staying)
    return {"match": match | {"rematch_of": last.match.public_id}}


def set_up(asked: Json) -> Json:
    """The form, or the match once the form has been sent and is valid."""
    others = [as_stored(each["match"]).match for each in asked.get("matches") or ()]
    earlier = as_stored(asked["peopleOf"]).match if asked.get("peopleOf") else None
    people = _people([each.stored for each in (*others, earlier) if each])
    unsent = [each.as_it_stands for each in others]
    query = {name: value for name, value in asked.get("query") or () if name != "old"}
    here.open(query)
    if asked.get("fields"):
        here.post(MultiDict(asked["fields"]))
    form = _form(earlier.as_it_stands if earlier else None, unsent)
    if chosen := here.form.get("next_game"):
        here.open(tile_inputs(chosen) | form.carried_on())
        form = _form(None, unsent)
    elif form.accepted():
        with form.showing_refusals():
            scoresheet = form.scoresheet()
            return {"match": _unsent_match(asked, scoresheet, _seated(scoresheet, people))}
    tiles = tiles_for(here.group, form.chosen.known, form.title_typed)  # type: ignore[arg-type]
    offered = [each for each in people if not each.get("retired")]
    players = [Player(each["name"], each["colour"], each["emoji"]) for each in offered]
    address = url_for("new_match.start")
    return {
        "page": draw("matches/setup/page.html", address, form=form, tiles=tiles, players=players)
    }


def _form(earlier: Scoresheet | None, unsent: list[Scoresheet]) -> SetupForm:
    """The form as the server would open it, if it had the `unsent` matches, the latest first."""
    snapshot = here.group.snapshot
    saved = rule_sets(None)
    stored = [each for each in snapshot.get("latest", ()) if each["game"] in GAMES]
    latest = [*unsent, *map(scoresheet_in, stored)]
    before = earlier or next(iter(latest), None)
    usual = game_of(before) if before else KnownGame(next(iter(GAMES)))
    known = game_in(here.args, saved) or usual
    last = next((each for each in latest if known.key in (each.game.key, game_of(each).key)), None)
    by_title = snapshot.get("rules_by_title", {}).get(known.key, {})
    retired = [each["name"] for each in snapshot.get("people", ()) if each.get("retired")]
    opening = opening_inputs(earlier, last or before, retired)
    chosen = ChosenGame(known, saved)
    return setup_form_class(chosen.narrowed())(chosen, last, by_title, opening)


def _people(matches: list[Json]) -> list[Json]:
    """The group's players, and those that only this phone's matches have."""
    people = list(here.group.snapshot.get("people", ()))
    for match in matches:
        for seat in (seat for side in match["players"] for seat in side if seat):
            if not _find(seat["name"], people):
                people.append(seat)
    return people


def _find(name: str, people: list[Json]) -> Json | None:
    folded = fold_name(name)
    for person in people:
        if folded in map(fold_name, (person["name"], *person.get("aliases", ()))):
            return person
    return None


def _seated(scoresheet: Scoresheet, known: list[Json]) -> list[list[Json | None]]:
    """Seats the players as the server will. A new name gets the least used colour."""
    people, seated = list(known), []
    for name in (chair.name for chair in scoresheet.chairs if chair.name):
        if not (person := _find(name, people)):
            in_use = Counter(each["colour"] for each in people)
            colour = min(range(COLOURS), key=lambda colour: in_use[colour])
            person = {"id": None, "name": name, "colour": colour, "emoji": None}
            people.append(person)
        if person in seated:
            raise seated_twice(person["name"])
        seated.append(person)
    return [[_find(name, seated) if name else None for name in side] for side in scoresheet.sides]


def _unsent_match(asked: Json, scoresheet: Scoresheet, players: list[list[Json | None]]) -> Json:
    sides = [[seat["name"] if seat else None for seat in side] for side in players]
    return {
        "id": asked["id"],
        "version": 0,
        "played_on": asked["today"],
        "discarded": False,
        "players": players,
        "document": replace(scoresheet, sides=sides).as_document(),
    }
