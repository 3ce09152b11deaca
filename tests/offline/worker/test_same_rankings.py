"""With no connection a phone ranks as the server will once it has been sent everything."""

from datetime import date, timedelta
from random import Random

import pytest

from scorepad.offline import display as standings_snapshot
from scorepad.storage.models import utc_now
from tests.offline.worker.twins import Twins, comparable, soup, swedish_phone
from tests.support.api import Api
from tests.support.matches import document, points, points_inputs
from tests.support.phone import Page
from tests.support.worker import page_data, stored_in

NAMES = ["Åsa 😀 <b>'", "Örjan", "Zara", "Émile", "7"]
# On the server’s table of all time, “All time” is a filter and not a link.
SHORTCUTS = "main > .chips > a:not([href$='all=1'])"
RANKED = (
    f"{SHORTCUTS}, .about-the-table, .warning:not([id]), .crowning, .podium, #standings, #stakes"
)


def ranked_in(html):
    """The parts that rank. A name leads to the player's page only on the server's."""
    page = soup(html)
    for link in page.select(".person a"):
        link.attrs.pop("href", None)
    return comparable("".join(map(str, page.select(RANKED))))


class Cabin:
    """A group, and one phone's cache of it. Whatever the phone does is done on the server too."""

    def __init__(self, worker, api):
        self.worker, self.api, self.base = worker, api, f"/g/{api.key}/"
        self.phone, self.cached = swedish_phone(api.client.application), []
        self.data = page_data(self.phone.open(self.base).html)
        self.fetch()
        self.today = date.fromisoformat(self.snapshot["fetched_at"][:10])

    def day(self, days_ago):
        return (self.today - timedelta(days=days_ago)).isoformat()

    def fetch(self):
        versions = {each.match["id"]: each.match["version"] for each in self.cached}
        reply = self.phone.client.get(f"{self.base}standings/snapshot.json", query_string=versions)
        self.snapshot = reply.json
        for fresh in self.snapshot.pop("changed"):
            next(each for each in self.cached if each.match["id"] == fresh["id"]).match = fresh

    def played(self, days_ago, names, totals, **more):
        sides = [[name] for name in names]
        played = document(sides=sides, final_totals=totals, played_on=self.day(days_ago), **more)
        return self.api.start(played)

    def opens(self, *deals, days_ago=0, **more):
        more |= {"rules": {"target": 11}, "played_on": self.day(days_ago)}
        self.cached.append(Twins(self.worker, self.api, document(*deals, **more)))
        return self.cached[-1]

    def season(self, **terms):
        reply = self.api("POST /seasons", {"name": "Påsk"} | terms)
        assert reply.status_code == 201, reply.json
        return reply.json["id"]

    def drawn(self, today=None, **which):
        matches = [
            {"match": each.match, "queuedActions": each.queued_actions} for each in self.cached
        ]
        known = {"snapshot": self.snapshot, "matches": matches, "today": today or self.day(0)}
        return self.worker.ask("ranking", self.data, **known, **which)["page"]

    def agrees(self, path, **which):
        mine = self.drawn(**which)
        assert ranked_in(mine) == ranked_in(self.phone.client.get(self.base + path).text)
        return soup(mine)

    def wins(self):
        """Who has won and played how many, once every table is checked against the server."""
        self.agrees("standings")
        self.agrees(f"evenings/{self.day(0)}", day=self.day(0))
        rows = self.agrees("standings?all=1", allTime=True).select("#standings tr:has(td)")
        return {row.a.text: tuple(int(cell.text) for cell in row("td")[1:3]) for row in rows}


@pytest.fixture
def api(app):
    """A group where it is noon, since before five in the morning tonight may be yesterday."""
    return Api.for_new_group(app, time_zone=f"Etc/GMT{utc_now().hour - 12:+}")


@pytest.fixture
def cabin(worker, api):
    return Cabin(worker, api)


def deal(twins, *scores):
    assert twins.send(twins.screen().select_one("#deal"), points_inputs(*scores)) == "ok"


def undo(twins):
    assert twins.send(twins.screen().select_one("#last-deal form")) == "ok"


def begun_offline(cabin, started, key, **more):
    """As the phone caches a match that it has begun, of which the server has heard nothing."""
    new = {"id": key, "version": 0, "serial": None} | more
    started.match = {
        name: value for name, value in (started.match | new).items() if value is not None
    }
    known = {each["id"] for each in cabin.snapshot["people"]}
    for seat in (seat for side in started.match["players"] for seat in side):
        seat["id"] = seat["id"] if seat["id"] in known else None


@pytest.mark.parametrize(
    "terms",
    [
        {"rank_by": "wins", "best_days": 3},
        {"rank_by": "placings", "min_played": 14},
        {"rank_by": "points", "game": "kasino", "best_days": 7},
        {"rank_by": "average", "game": "kasino"},
    ],
    ids=lambda terms: terms["rank_by"],
)
def test_a_long_history_that_is_summed_up_ranks_as_the_whole(cabin, terms):
    chance = Random(1)
    for _ in range(30):
        names = chance.sample([*NAMES, None], 3)
        cabin.played(chance.randrange(16), names, [chance.randrange(6) for _ in names])
    season = cabin.season(**{"from": cabin.day(13)}, **terms)
    old = cabin.opens(points(9, 3), points(9, 3), days_ago=8, sides=[[NAMES[0]], [NAMES[1]]])
    new = cabin.opens(points(3, 9), sides=[[NAMES[2]], [NAMES[3]]])
    cabin.fetch()
    assert len(cabin.snapshot["matches"]) < 12
    undo(old)
    deal(old, 0, 12)
    deal(new, 3, 9)
    assert len(cabin.wins()) == len(NAMES)
    assert cabin.agrees(f"seasons/{season}", season=season).select("#standings")
    assert cabin.agrees(f"evenings/{cabin.day(8)}", day=cabin.day(8)).select(".match-card")
    assert cabin.drawn(day=cabin.day(7)) is None


def test_a_shared_pot_is_ranked_and_settled_exactly(cabin):
    for days_ago in range(8):
        totals = [5 - days_ago, -7, 1]
        cabin.played(days_ago, NAMES[:3], totals, game="thirty_one", preset="stakes")
    cabin.season(rank_by="points", game="thirty_one")
    cabin.fetch()
    cabin.wins()
    assert "4,7" in cabin.agrees(f"evenings/{cabin.day(1)}", day=cabin.day(1)).text


def test_a_match_counts_once_whenever_the_signal_went(cabin):
    match = cabin.opens(points(9, 3))
    cabin.fetch()
    deal(match, 9, 3)
    once = {"Kari": (1, 1), "Ola": (0, 1)}
    assert cabin.wins() == once  # Not sent.
    cabin.fetch()
    assert cabin.wins() == once  # Sent and fetched, but the answer to it was lost.
    undo(match)
    assert cabin.wins() == {}
    deal(match, 0, 12)
    assert cabin.wins() == {"Ola": (1, 1), "Kari": (0, 1)}

    cabin.opens(points(9, 3), points(9, 3), days_ago=30)  # Sent after the last fetch.
    assert cabin.wins() == {"Kari": (1, 2), "Ola": (1, 2)}
    cabin.fetch()
    assert cabin.wins() == {"Kari": (1, 2), "Ola": (1, 2)}


def test_what_another_phone_did_to_a_cached_match_counts(cabin):
    finished, discarded = cabin.opens(points(9, 3)), cabin.opens(points(9, 3), points(9, 3))
    assert cabin.api(f"PUT {finished.path}/deals/2", points(0, 12)).status_code == 201
    assert (
        cabin.api(f"DELETE {discarded.path}", version=discarded.match["version"]).status_code < 300
    )
    cabin.fetch()
    assert cabin.wins() == {"Ola": (1, 1), "Kari": (0, 1)}
    assert len(soup(cabin.drawn(day=cabin.day(0))).select(".match-card")) == 1


def test_a_match_that_is_opened_after_the_last_fetch_is_not_added_again(cabin):
    old = cabin.opens(points(9, 3), points(9, 3), days_ago=30)
    unfinished = cabin.opens(points(3, 9), days_ago=30)
    cabin.cached = []
    cabin.fetch()
    cabin.cached = [old, unfinished]
    deal(unfinished, 3, 9)
    assert cabin.wins() == {"Kari": (1, 2), "Ola": (1, 2)}
    assert "äldre" not in soup(cabin.drawn()).select_one("#as-fetched").text
    undo(old)
    assert "äldre" in soup(cabin.drawn()).select_one("#as-fetched").text


def test_a_player_whom_only_the_phone_knows_has_one_row(cabin):
    cabin.played(0, ["Kari", "Ola"], [16, 4])
    cabin.fetch()
    for key in ("first", "second"):
        match = cabin.opens(points(9, 3), points(9, 3), sides=[["Nils"], ["Kari"]])
        begun_offline(cabin, match, key)
    assert cabin.wins() == {"Nils": (2, 2), "Kari": (1, 3), "Ola": (0, 1)}


def test_a_rematch_that_two_phones_began_counts_once(cabin):
    first = cabin.opens(points(9, 3), points(9, 3))
    again = first.screen().select_one("form[action$=rematch]")
    theirs = stored_in(first.phone.post(again["action"], Page.inputs(None, again)).html)
    for number in (1, 2):
        cabin.api(f"PUT /matches/{theirs['id']}/deals/{number}", points(3, 9))
    cabin.fetch()
    mine = first.ask("rematch", id="mine", today=cabin.day(0))["match"]
    mine["document"]["deals"] = [points(3, 9), points(3, 9)]
    cabin.cached.append(type("Cached", (), {"match": mine, "queued_actions": []}))
    assert cabin.wins() == {"Kari": (1, 2), "Ola": (1, 2)}


def test_after_midnight_the_next_evening_and_season_begin(cabin):
    cabin.played(0, ["Kari", "Ola"], [16, 4])
    cabin.season(name="I år", to=cabin.day(0))
    cabin.season(name="Nästa år", **{"from": cabin.day(-1)})
    cabin.fetch()
    match = cabin.opens(points(3, 9), points(3, 9))
    begun_offline(cabin, match, "tomorrow", played_on=cabin.day(-1))

    def shown(**which):
        page = soup(cabin.drawn(today=cabin.day(-1), **which))
        return page.h2.text, page.select_one("#standings .first a").text

    assert shown() == ("Nästa år", "Ola")
    assert shown(day=cabin.day(-1)) == ("I kväll", "Ola")
    assert "Kari vann kvällen" in cabin.drawn(today=cabin.day(-1), day=cabin.day(0))


def test_in_a_season_by_rating_the_phone_has_the_evening_and_all_time(cabin):
    cabin.played(0, ["Kari", "Ola"], [16, 4])
    season = cabin.season(rank_by="rating")
    cabin.fetch()
    assert cabin.drawn(season=season) is None
    cabin.agrees(f"evenings/{cabin.day(0)}", day=cabin.day(0))
    cabin.agrees("standings?all=1")


def test_an_evening_that_is_too_large_to_list_still_counts_in_the_standings(cabin, monkeypatch):
    monkeypatch.setattr(standings_snapshot, "MOST_IN_EVENINGS", 2)
    for _ in range(3):
        cabin.played(0, ["Kari", "Ola"], [16, 4])
    match = cabin.opens(points(3, 9))
    cabin.fetch()
    deal(match, 3, 9)
    assert list(cabin.snapshot["matches"]) == [match.match["id"]]
    assert cabin.drawn(day=cabin.day(0)) is None
    assert "Ola" in cabin.agrees("standings").select_one("#standings").text
