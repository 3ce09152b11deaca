import json
import re
from pathlib import Path

import pytest
from openapi_spec_validator import OpenAPIV31SpecValidator
from pydantic import ValidationError

from scorepad.api import replies
from scorepad.api.routing import Reply
from scorepad.games.registry import GAMES
from tests.support.api import Api, outcome
from tests.support.matches import deal, document, part_of

API_PAGE = Path(__file__).parents[2] / "docs" / "api.md"
PLACEHOLDERS = {"key": "KEY", "view_key": "VIEW", "id": "ID"}


def test_the_description_is_valid_openapi(api):
    errors = OpenAPIV31SpecValidator(api("GET /openapi.json").json).iter_errors()
    assert [error.message for error in errors] == []


def test_every_route_is_described(app, api):
    paths = api("GET /openapi.json").json["paths"]
    described = {each["operationId"] for methods in paths.values() for each in methods.values()}
    routes = (rule for rule in app.url_map.iter_rules() if rule.rule.startswith("/api/"))
    assert described == {rule.endpoint.removeprefix("api.") for rule in routes}


def test_every_listed_preset_can_be_played_with_its_listed_rules(api):
    games = api("GET /games").json["games"]
    assert [game["key"] for game in games] == list(GAMES)
    for game in games:
        for preset in game["presets"]:
            assert set(preset["fields"]) <= {field["key"] for field in game["fields"]}
            assert set(preset["rules"]) <= {rule["key"] for rule in game["rules"]}
            chosen = {"game": game["key"], "preset": preset["key"], "rules": preset["rules"]}
            match = document(sides=[[None]] * preset["sides"][-1], **chosen)
            assert api("POST /score", match).status_code == 200


def test_a_reply_with_a_key_that_is_not_declared_is_never_sent():
    with pytest.raises(ValidationError, match="nickname"):
        Reply({"players": [], "nickname": "x"}).written_as(replies.Standings)


def test_every_key_that_is_sent_about_a_rule_or_a_field_is_described(api):
    games = api("GET /games").json["games"]
    sent = {key for game in games for part in game["rules"] + game["fields"] for key in part}
    schemas = api("GET /openapi.json").json["components"]["schemas"]
    assert sent == set(schemas["Declared"]["properties"])


def test_a_deals_own_fields_are_described_and_come_back_as_they_were_sent(api):
    cut_short = deal({"aces": 1}, {}, cut_short=True)
    match = api.start(document(preset="finnish"))
    assert api(f"PUT {match}/deals/1", cut_short).json["deals"] == [cut_short]
    schemas = api("GET /openapi.json").json["components"]["schemas"]
    assert schemas["Deal"]["properties"]["cut_short"]["type"] == "boolean"


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ([], "not_a_match"),
        (document(game=7), "unknown_game"),
        (document(sides="Kari"), "wrong_sides"),
        (document() | {"deals": [{}]}, "wrong_tallies"),
        (document(first_dealer="1"), "invalid_value"),
        (document(goal=3), "unknown_key"),
    ],
)
def test_a_body_that_does_not_fit_its_declaration_gets_the_engines_own_code(api, body, code):
    assert outcome(api("POST /score", body)) == outcome(api("POST /matches", body)) == (422, code)


def test_every_example_gets_the_answer_that_is_shown(app):
    blocks = re.findall(r"```http\n(.*?)\n```", API_PAGE.read_text("utf-8"), re.DOTALL)
    assert len(blocks) > 6
    api, group = Api(app), Api.for_new_group(app).group
    real = {"KEY": group["key"], "VIEW": group["view_key"]}
    for request, answer in zip(blocks[::2], blocks[1::2], strict=True):
        filled_in = re.sub(r"\b(KEY|VIEW|ID)\b", lambda found: real[found[0]], request)
        head, _, body = filled_in.partition("\n\n")
        line, *headers = head.replace("/api/v1", "").splitlines()
        reply = api(line, data=body, headers=[header.split(": ") for header in headers])
        status, shown = answer.split("\n\n")
        got, expected = reply.json, json.loads(shown)
        for key in PLACEHOLDERS.keys() & expected.keys():
            real[PLACEHOLDERS[key]], got[key] = str(got[key]), PLACEHOLDERS[key]
        assert (reply.status_code, part_of(got, expected)) == (int(status), expected), request
