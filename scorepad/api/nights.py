"""Drawing a round of a club night."""

from typing import Any

from pydantic import ConfigDict, Field, StrictInt

from scorepad.api import bodies, replies
from scorepad.api.matches import match_as_json
from scorepad.api.routing import Key, Operation, Reply, idempotency_token
from scorepad.engine.scoresheet import Scoresheet
from scorepad.games.registry import GAMES, read_game, read_scoresheet
from scorepad.house_rules.operations import default_rules
from scorepad.nights.operations import rounds
from scorepad.nights.operations.drawing import MAX_DRAWN
from scorepad.storage.models import Group

_EXAMPLE: dict[str, Any] = {
    "game": next(iter(GAMES)),
    "players": ["Kari", "Ola"],
    "sides": 2,
    "team_size": 1,
}


class NewDraw(bodies.Body):
    model_config = ConfigDict(json_schema_extra={"examples": [_EXAMPLE]})

    game: str = Field(json_schema_extra={"enum": list(GAMES)})
    players: list[bodies.Name] = Field(
        fail_fast=True, description=f"Everyone who came: at most {MAX_DRAWN}."
    )
    sides: StrictInt = Field(ge=1, le=MAX_DRAWN, description="At each table.")
    team_size: StrictInt = Field(ge=1, le=MAX_DRAWN)
    preset: str | None = None
    rules: bodies.RuleValues | None = None
    played_on: bodies.PlayedOn | None = None


class Draw(replies.Answer):
    matches: list[replies.Match] = Field(description="One for each table.")
    sitting_out: list[str]


@Operation(
    "POST",
    "/draws",
    Key.EDIT,
    {201: Draw, 200: Draw},
    body=NewDraw,
    headers={"Idempotency-Key": False},
    also_fails_with=(409,),
)
def create_draw(group: Group, body: NewDraw) -> Reply:
    """Draw partners and opponents, and start a match at each table."""
    day = body.played_on or group.today()
    started, is_new = rounds.draw_and_start(
        group, _model_table(group, body), day, body.players, idempotency_token(), body.as_given()
    )
    drawn = {
        "matches": [match_as_json(match) for match in rounds.matches_of(started)],
        "sitting_out": [player.name for player in rounds.sitting_out_of(started)],
    }
    return Reply(drawn, 201 if is_new else 200)


def _model_table(group: Group, body: NewDraw) -> Scoresheet:
    """A match with empty seats, whose game and rules every table of the draw copies."""
    game = read_game(body.game)
    chosen: dict[str, Any] = {"preset": body.preset, "rules": body.rules}
    if body.rules is None:
        chosen |= default_rules(group, game, body.sides, body.preset)
    if body.preset is None:
        usual = chosen["preset"] or game.fitting_preset(body.sides).key
        chosen["preset"] = game.preset_for(body.sides, body.team_size, usual).key
    empty_seats = [[None] * body.team_size] * body.sides
    return read_scoresheet({"game": game.key, "sides": empty_seats, **chosen})
