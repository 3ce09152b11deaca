"""A sample group with a history, made by simulating deals."""

from calendar import SATURDAY
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, timedelta
from itertools import cycle
from random import Random

from scorepad.core.limits import MAX_DEALS
from scorepad.demo.deals import played_out, simulated_deal
from scorepad.engine.game import Game
from scorepad.engine.replay import replay
from scorepad.engine.scoresheet import Scoresheet
from scorepad.games.registry import GAMES, read_scoresheet
from scorepad.groups.operations import create_group
from scorepad.house_rules.operations import save_rule_set
from scorepad.matches.operations import deals
from scorepad.matches.operations.matches import add_matches, build_match, start_match
from scorepad.players.operations.roster import Roster
from scorepad.screen.actions import action_at
from scorepad.seasons.operations import add_season
from scorepad.storage.database import transaction
from scorepad.storage.models import EMOJI, Group, RuleSet

_NAMES = ("Kari", "Ola", "Åsa", "Bjørn", "Märta", "Sören", "Frøya", "Nils")
_EMOJI = (*EMOJI[:5], None, None, None)
_DAYS = 3 * 365
# Who wins each match on each month's evening. A takes the lead in February, and B goes past in
# December. A second letter is a partner, in games that have teams. Each year has a new cast.
_PLOT = (
    *("CG DH C", "A A A EF", "B A FE", "A CG G", "B DH A CG", "EF A B"),
    *("A B DH HD", "CG B FE", "A B EF", "B DH GC", "B CG EF", "B B B DH"),
)
_PLOTTED_YEARS = 4
_LAST_YEARS_CAST = ("Frøya", "Ola", "Kari", "Åsa", "Bjørn", "Märta", "Sören", "Nils")
_USUAL_DEALS = 8


def add_demo_group(matches: int, seed: int = 1) -> Group:
    """Add a group with every game, house rules, past seasons, and a corrected match under way."""
    chance = Random(seed)
    first_game = next(iter(GAMES.values()))
    with transaction():
        group = create_group("Hytta", "Europe/Oslo")
        rule_set = RuleSet(group_id=group.id, game=first_game.key, preset=first_game.presets[0].key)
        save_rule_set(rule_set, "Bestemors regler", {"target": 21}, make_default=True)
        roster = Roster(group.id)
        for name, emoji in zip(_NAMES, _EMOJI, strict=True):
            roster.add(name).emoji = emoji
        add_matches(
            build_match(roster, _random_match(game, winners, chance), day)
            for (day, winners), game in zip(
                _calendar(matches - 1, group.today(), chance), _games(), strict=False
            )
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
            add_season(group, {"name": str(year), **period})
    return group


def _games() -> Iterator[Game]:
    """Yield every game once, and from then on the first game after each pair of the others."""
    favourite, *others = GAMES.values()
    yield from GAMES.values()
    for count, game in enumerate(cycle(others)):
        yield from (game, favourite) if count % 2 else (game,)


def _calendar(matches: int, today: date, chance: Random) -> list[tuple[date, list[str]]]:
    """Return each match's day and winners, oldest first. Beyond the plot, chance decides both."""
    plotted = [each for each in _plotted(today.year) if each[0] < today]
    days_ago = (chance.randint(1, _DAYS) for _ in range(matches - len(plotted)))
    others: list[tuple[date, list[str]]] = [(today - timedelta(days=ago), []) for ago in days_ago]
    return sorted(plotted[max(0, len(plotted) - matches) :] + others, key=lambda each: each[0])


def _plotted(this_year: int) -> Iterator[tuple[date, list[str]]]:
    for year in range(this_year - _PLOTTED_YEARS + 1, this_year + 1):
        shift = 2 * (year + 1 - this_year)
        cast = dict(
            zip("ABCDEFGH", _LAST_YEARS_CAST[shift:] + _LAST_YEARS_CAST[:shift], strict=True)
        )
        for month, evening in enumerate(_PLOT, 1):
            first = date(year, month, 1)
            day = first + timedelta(days=(SATURDAY - first.weekday()) % 7, weeks=month % 3)
            yield from ((day, [cast[role] for role in roles]) for roles in evening.split())


def _random_match(game: Game, winners: list[str], chance: Random) -> Scoresheet:
    """Play a match, and then give any `winners` the seats that won it."""
    largest_team = len(winners) or 2
    lineups = [
        each for each in game.lineups if 2 <= each.seats <= 5 and each.team_size <= largest_team
    ]
    teams = [each for each in lineups if each.team_size == len(winners)]
    lineup = chance.choice(teams or lineups)
    preset = game.preset_for(lineup.sides, lineup.team_size, chance.choice(game.variants).key)
    names = chance.sample([name for name in _NAMES if name not in winners], lineup.seats)
    rules = {} if preset.scoring({}, lineup.sides).ends_by_itself else {"deal_limit": _USUAL_DEALS}
    sides = [names[side :: lineup.sides] for side in range(lineup.sides)]
    scoresheet = read_scoresheet(
        {"game": game.key, "preset": preset.key, "rules": rules, "sides": sides}
    )
    played = played_out(scoresheet, chance, most_deals=MAX_DEALS)
    if not winners:
        return played
    if len(winning_sides := replay(played).winners) != 1:
        return _random_match(game, winners, chance)
    sides[winning_sides[0]] = winners[: lineup.team_size]
    return replace(played, sides=sides)
