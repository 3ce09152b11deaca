"""A sample group with a history, made by simulating deals."""

from dataclasses import replace
from datetime import date, timedelta
from itertools import cycle
from random import Random

from scorepad.club import deals, house_rules, seasons
from scorepad.club.groups import create_group
from scorepad.club.matches import add_matches, build_match, start_match
from scorepad.club.roster import Roster
from scorepad.core.limits import MAX_DEALS
from scorepad.demo.simulation import played_out, simulated_deal
from scorepad.engine.game import Game
from scorepad.engine.scoresheet import Scoresheet
from scorepad.games.registry import GAMES, read_scoresheet
from scorepad.screen.actions import action_at
from scorepad.storage.database import transaction
from scorepad.storage.models import EMOJI, Group, RuleSet

_NAMES = ("Kari", "Ola", "Åsa", "Bjørn", "Märta", "Sören", "Frøya", "Nils")
_EMOJI = (*EMOJI[:5], None, None, None)
_DAYS = 3 * 365
_USUAL_DEALS = 8


def add_demo_group(matches: int, seed: int = 1) -> Group:
    """With every game in turn, house rules, past seasons, and a corrected match under way."""
    chance = Random(seed)
    first_game = next(iter(GAMES.values()))
    with transaction():
        group = create_group("Hytta", "Europe/Oslo")
        rule_set = RuleSet(group_id=group.id, game=first_game.key, preset=first_game.presets[0].key)
        house_rules.save_rule_set(rule_set, "Bestemors regler", {"target": 21}, make_default=True)
        roster = Roster(group.id)
        for name, emoji in zip(_NAMES, _EMOJI, strict=True):
            roster.add(name).emoji = emoji
        days_ago = sorted((chance.randint(1, _DAYS) for _ in range(matches - 1)), reverse=True)
        add_matches(
            build_match(roster, _played(game, chance), group.today() - timedelta(days=ago))
            for ago, game in zip(days_ago, cycle(GAMES.values()))
        )
        scoresheet = read_scoresheet(
            {"game": first_game.key, "sides": [[name] for name in _NAMES[:2]]}
        )
        latest, _ = start_match(group, played_out(scoresheet, chance, most_deals=1))
        correction = simulated_deal(scoresheet, chance)
        action = action_at(deals.state_of(latest), "change", 1)
        deals.perform(latest, replace(action, deal=correction))
        for year in range(group.today().year - 2, group.today().year):
            period = {"from": date(year, 1, 1), "to": date(year, 12, 31)}
            seasons.add_season(group, {"name": str(year), **period})
    return group


def _played(game: Game, chance: Random) -> Scoresheet:
    lineup = chance.choice([lineup for lineup in game.lineups if 2 <= lineup.seats <= 5])
    preset = game.preset_for(lineup.sides, lineup.team_size, chance.choice(game.presets).key)
    names = chance.sample(_NAMES, lineup.seats)
    rules = {} if preset.scoring({}, lineup.sides).ends_by_itself else {"deal_limit": _USUAL_DEALS}
    sides = [names[side :: lineup.sides] for side in range(lineup.sides)]
    scoresheet = read_scoresheet(
        {"game": game.key, "preset": preset.key, "rules": rules, "sides": sides}
    )
    return played_out(scoresheet, chance, most_deals=MAX_DEALS)
