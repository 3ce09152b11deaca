from scorepad.games.registry import GAMES
from tests.support.matches import document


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
