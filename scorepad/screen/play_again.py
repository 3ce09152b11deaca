"""The button that leads a group's home and the front page: "Kari and Ola · Kasino to 16"."""

from collections.abc import Iterable

from scorepad.core.text import Text
from scorepad.engine.rematch import (
    HouseRules,
    SavedRules,
    house_rules_to_offer,
    played_again,
    sides_staying,
)
from scorepad.engine.rules import Rules
from scorepad.i18n.languages import current_language
from scorepad.i18n.words import say, side_names
from scorepad.known_games import game_of, rule_sets_for
from scorepad.screen.labels import face_of, short_names
from scorepad.screen.view import View

_MOST_NAMED = 4


class PlayAgain:
    """A rematch of the match in `view`, or that match itself if it is unfinished."""

    def __init__(
        self, view: View, set_aside: Rules | None = None, rule_sets: Iterable[SavedRules] = ()
    ) -> None:
        self.view = view
        self.scoresheet = view.scoresheet
        self.sides = list(view.scoring.sides)
        self.rule_set_id: int | None = None
        self.rematch_of = view.id if view.result.finished else None
        if view.result.finished:
            self.scoresheet = played_again(view.scoresheet, set_aside)
            self.sides = sides_staying(view.scoresheet, view.result)
            its_own = rule_sets_for(game_of(self.scoresheet), rule_sets)
            house_rules = house_rules_to_offer(self.scoresheet, its_own)
            if house_rules and self._calls_for(house_rules):
                self.scoresheet, self.rule_set_id = house_rules.scoresheet, house_rules.rule_set.id

    def _calls_for(self, house_rules: HouseRules) -> bool:
        """Whether to play by these house rules rather than by the last match's rules.

        They must be the group's default or the match's own, and differ in more than a choice that
        they leave to the set-up form, such as the target.
        """
        rule_set, game = house_rules.rule_set, self.scoresheet.game
        own = game.preset_by_key[rule_set.preset].differences(rule_set.rules)
        left_open = [key for key in game.asked_at_start if key not in own]
        is_usual = rule_set.is_default or rule_set.name == self.scoresheet.house_rules
        return is_usual and any(rule.key not in left_open for rule, _ in house_rules.differences)

    @property
    def faces(self) -> list[tuple[str, int]]:
        """The face and colour of the first few players. A guest's face is their seat's number."""
        players, faces = self.view.match.players_by_side(), []
        for seat, (staying, position, _) in enumerate(self.scoresheet.chairs[:_MOST_NAMED], 1):
            side = self.sides[staying]
            player = players[side][position]
            faces.append(
                (face_of(player), player.colour) if player else (str(seat), self.view.colours[side])
            )
        return faces

    @property
    def who(self) -> str:
        names = list(short_names(tuple(side_names(self.scoresheet.sides))))
        if len(names) > _MOST_NAMED:
            names[_MOST_NAMED - 1 :] = [
                say(Text("%(count)s others", count=len(names) - _MOST_NAMED + 1))
            ]
        return current_language().listed(names)

    @property
    def what(self) -> str:
        game, target = self.view.title, self.scoresheet.scoring.target
        what = say(Text("%(game)s to %(target)s", game=game, target=target)) if target else game
        house_rules = self.scoresheet.house_rules
        return f"{what} · {house_rules}" if house_rules and house_rules != game else what
