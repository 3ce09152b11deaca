"""The operations that need no group: listing the games, and scoring a match."""

from typing import Any

from scorepad.api import bodies, replies
from scorepad.api.routing import Key, Operation, Reply
from scorepad.engine.fields import Field, OneOf
from scorepad.engine.game import Game
from scorepad.engine.piles import Pile
from scorepad.engine.replay import replay
from scorepad.engine.rules import Choice, Number, Rule, Structure
from scorepad.games.registry import GAMES, read_scoresheet
from scorepad.i18n.words import result_as_json, say


@Operation("GET", "/games", Key.NONE, {200: replies.Games})
def list_games() -> Reply:
    """Every game, with its presets, rules and tally fields."""
    return Reply({"games": [_game(game) for game in GAMES.values()]})


@Operation(
    "POST",
    "/score",
    Key.NONE,
    {200: replies.Result},
    body=bodies.MatchDocument,
    explain=read_scoresheet,
)
def score(body: bodies.MatchDocument) -> Reply:
    """Score a match document. Nothing is stored."""
    scoresheet = read_scoresheet(body.as_given())
    return Reply(result_as_json(scoresheet, replay(scoresheet)))


def _game(game: Game) -> dict[str, Any]:
    scorings = {preset: preset.scoring({}, preset.sides[0]) for preset in game.presets}
    presets = [
        {
            "key": preset.key,
            "label": say(preset.label),
            "is_a_game": preset.is_a_game,
            "sides": list(preset.sides),
            "rules": dict(preset.rules),
            "fields": [field.key for field in scorings[preset].fields],
            "counts_apart": scorings[preset].counts_apart,
        }
        for preset in game.presets
    ]
    field_by_key = {field.key: field for each in scorings.values() for field in each.fields}
    return {
        "key": game.key,
        "label": say(game.label),
        "presets": presets,
        "rules": [_declared(rule) for rule in game.rule_by_key.values()],
        "fields": [_declared(field) for field in field_by_key.values()],
    }


def _declared(part: Rule | Field) -> dict[str, Any]:
    declared: dict[str, Any] = {"key": part.key, "kind": part.kind, "label": say(part.label)}
    if isinstance(part, Rule):
        declared["explanation"] = say(part.explanation)
    match part:
        case Number():
            declared |= {"least": part.least, "most": part.most, "nullable": part.optional}
        case Choice() | OneOf():
            declared["options"] = {key: say(label) for key, label in part.options.items()}
        case Structure():
            declared["json_schema"] = part.schema
        case Pile():
            declared["classes"] = {cards.key: say(cards.label) for cards in part.classes}
    return declared
