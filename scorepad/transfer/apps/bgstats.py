"""An export or a .bgsplay file from BG Stats. Nothing is read from it but what is declared here."""

from collections import Counter
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from pydantic.alias_generators import to_camel

from scorepad.core.values import fold_name
from scorepad.transfer.apps.plays import Play, Seated, damaged, history_of, require_few_enough
from scorepad.transfer.old_results import History, Reason, read_title

BG_STATS = "BG Stats"


class _Part(BaseModel):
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
    names, games = _names(export), {game.id: game for game in export.games}
    plays = []
    for index, play in enumerate(export.plays):
        try:
            plays.append(_play(play, games[play.game_ref_id], names))
        except KeyError as error:  # It refers to a game or a player that the file lacks.
            raise damaged(BG_STATS, f"plays.{index}") from error
    lowest_wins = {
        read_title(game.name): not game.highest_wins
        for game in export.games
        if game.highest_wins is not None
    }
    return history_of(BG_STATS, plays, lowest_wins)


def _names(export: _Export) -> dict[int, str | None]:
    """Two people who share a name are kept apart, since they can be joined but never parted."""
    seated = {score.player_ref_id for play in export.plays for score in play.player_scores}
    names: dict[int, str | None] = dict.fromkeys(player.id for player in export.players)
    bearers: Counter[str] = Counter()
    for player in sorted(export.players, key=lambda player: player.id):
        if player.id in seated and not player.is_anonymous and (name := player.name):
            bearers[fold_name(name)] += 1
            count = bearers[fold_name(name)]
            names[player.id] = name if count == 1 else f"{name} ({count})"
    return names


def _play(play: _Play, game: _Game, names: dict[int, str | None]) -> Play:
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
