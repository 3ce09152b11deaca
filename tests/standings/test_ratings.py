from datetime import date
from random import Random

import pytest
from openskill.models import PlackettLuce

from scorepad.seasons.operations import add_season, selection_of, tables_of
from scorepad.standings.operations.queries import standings_of
from scorepad.standings.operations.ratings import Skill, learn_from
from scorepad.standings.ranking.ways import RATING, Ranking
from tests.support.season import play


def test_skills_follow_openskills_through_matches_with_teams_and_ties():
    chance, model = Random(1), PlackettLuce()
    ours, theirs = [Skill() for _ in range(12)], [model.rating() for _ in range(12)]
    for _ in range(300):
        sides = chance.randint(2, 6)
        seated = chance.sample(range(12), chance.randint(sides, 12))
        teams = [seated[side::sides] for side in range(sides)]
        totals = [chance.randrange(5) for _ in teams]
        places = [1 + sum(other > total for other in totals) for total in totals]
        learn_from([[ours[player] for player in team] for team in teams], places)
        rated = model.rate([[theirs[player] for player in team] for team in teams], ranks=places)
        for team, ratings in zip(teams, rated, strict=True):
            for player, rating in zip(team, ratings, strict=True):
                theirs[player] = rating
    assert [each.at_the_least for each in ours] == pytest.approx([r.ordinal() for r in theirs])


@pytest.mark.parametrize(
    "winners", ["AABAB" * 4, "B" * 8 + "A" * 12, "A" * 12 + "B" * 8, "AAAA" + "AB" * 8]
)
def test_one_win_by_a_visitor_does_not_top_twenty_matches(phone, group, winners):
    for winner in winners:
        play(group, "2025-01-01", "A B", final_totals=[16, 0] if winner == "A" else [0, 16])
    play(group, "2025-01-02", "Visitor A", final_totals=[16, 0])
    page = phone.open(f"/g/{group.view_key}/standings").follow("Rating")
    assert page.texts("#standings .name")[0] != "Visitor"
    assert "A rating starts at 1,000." in page.text


def test_a_season_ranked_by_rating_starts_afresh(group):
    play(group, "2024-01-01", "A B", final_totals=[16, 0])
    play(group, "2025-01-01", "A B", final_totals=[0, 16])
    seasons = [
        add_season(group, {"name": "S", "from": date(year, 1, 1), "rank_by": "rating"})[0]
        for year in (2024, 2025)
    ]
    longer, later = ([row.value for row in t.standings.rows] for t in tables_of(group, seasons))
    alone = standings_of(selection_of(seasons[1]), Ranking(RATING))
    assert later == [row.value for row in alone.rows] != longer
