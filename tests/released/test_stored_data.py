"""A released database or export opens whole."""

from sqlalchemy import select, update

from scorepad.matches.operations.matches import rescore_outdated_matches
from scorepad.storage.database import db, transaction
from scorepad.storage.models import Match, Seat
from tests.support.api import Api, outcome
from tests.support.matches import part_of, points
from tests.support.phone import Phone
from tests.support.releases import FIRST_RELEASE, SECOND_RELEASE, every_release
from tests.support.site import app_for


def holds_all_of(exported, released):
    """A later format has a higher number, and may say more."""
    expected = {key: value for key, value in released.items() if key != "format"}
    return part_of(exported, expected) == expected


@every_release
def test_a_released_database_gives_the_same_matches_standings_and_export(new_site, release):
    api, answers = Api(app_for(release.fill(new_site())), release.key), release.answers
    assert part_of(api("GET /matches").json["matches"], answers["matches"]) == answers["matches"]
    standings = api("GET /standings").json["players"]
    assert part_of(standings, answers["standings"]) == answers["standings"]
    assert holds_all_of(api("GET /export").json, release.read("export.json"))


@every_release
def test_an_upgrade_stores_the_places_and_records_that_todays_scoring_gives(new_site, release):
    derived = select(Match.finished, Match.totals, Match.feats, Seat.place, Seat.absence)
    derived = derived.join(Match.seats).order_by(Match.id, Seat.side, Seat.position)
    with app_for(release.fill(new_site())).app_context():
        upgraded = db.session.execute(derived).all()
        with transaction():
            db.session.execute(update(Match).values(scoring_version=0))
        rescore_outdated_matches()
        assert upgraded == db.session.execute(derived).all()


@every_release
def test_every_match_of_a_released_database_opens_with_its_log_by_both_links(new_site, release):
    phone, answers = Phone(app_for(release.fill(new_site()))), release.answers
    for key in (answers["key"], answers["view_key"]):
        for match in answers["matches"]:
            page = phone.open(f"/g/{key}/matches/{match['id']}")
            assert page.totals == match["result"]["totals"]
            assert phone.open(f"{page.url}/log").status == 200


@every_release
def test_a_released_export_restores_whole(app, release):
    api = Api(app)
    api.key = api("POST /import", release.read("export.json")).json["key"]
    assert holds_all_of(api("GET /export").json, release.read("export.json"))
    results = [{"result": match["result"]} for match in release.answers["matches"]]
    assert part_of(api("GET /matches").json["matches"], results) == results


def test_released_seasons_keep_their_tables_and_champions(new_site):
    api = Api(app_for(SECOND_RELEASE.fill(new_site())), SECOND_RELEASE.key)
    released = SECOND_RELEASE.answers["seasons"]
    assert part_of(api("GET /seasons").json["seasons"], released) == released


def test_released_matches_count_in_the_ready_made_game_whose_name_and_winner_they_share(new_site):
    def table(release, query):
        return apis[release.key](f"GET /standings?{query}").json["players"]

    releases = (FIRST_RELEASE, SECOND_RELEASE)
    apis = {each.key: Api(app_for(each.fill(new_site())), each.key) for each in releases}
    skyjo = table(SECOND_RELEASE, "game=skyjo")
    assert skyjo == table(SECOND_RELEASE, "game=pad&title=Skyjo") != []
    # That group's Whist is won by the lowest total.
    assert table(FIRST_RELEASE, "game=whist") == [] != table(FIRST_RELEASE, "game=pad&title=Whist")


def test_a_sheet_that_a_release_imported_is_known_again(new_site):
    phone = Phone(app_for(SECOND_RELEASE.fill(new_site())))
    page = phone.open(f"/g/{SECOND_RELEASE.key}/data/import")
    again = page.press("Show what", {"pasted": SECOND_RELEASE.answers["sheet"], "game": "kasino"})
    assert "2 are in the group already" in again.text


def test_the_first_releases_tokens_merges_logs_and_discarded_matches_still_work(new_site):
    app = app_for(FIRST_RELEASE.fill(new_site()))
    api, phone = Api(app, FIRST_RELEASE.key), Phone(app)
    corrected = f"/matches/{FIRST_RELEASE.answers['named']['corrected']}"
    again = api(f"PUT {corrected}/deals/5", points(6, 5), token="released-deal")
    assert (outcome(again), len(again.json["deals"])) == (200, 4)

    log = phone.open(FIRST_RELEASE.match_url("corrected") + "/log")
    assert log.press("Put it back").totals == [19, 17]
    discarded = phone.open(FIRST_RELEASE.match_url("discarded"))
    assert discarded.press("Bring it back").totals == [9, 2]

    new = api("POST /matches", {"game": "kasino", "sides": [["Karin"], ["Ola"]]}).json
    assert (new["sides"], new["preset"], new["rules"]["target"]) == (
        [["Kari"], ["Ola"]],
        "swedish",
        21,
    )


def test_an_upgrade_corrects_what_the_first_release_misscored_and_keeps_what_was_entered(new_site):
    api = Api(app_for(FIRST_RELEASE.fill(new_site())), FIRST_RELEASE.answers["misscored_key"])
    finnish, unplayed = api("GET /matches").json["matches"]
    assert (unplayed["ended"], unplayed["result"]["winners"]) == ("counted", [])
    assert part_of(finnish["result"], {"totals": 0, "finished": 0}) == {
        "totals": [12, 14],
        "finished": False,
    }
    assert [deal["tallies"] for deal in finnish["deals"]] == [
        [{"points": 14}, {"points": 12}],
        [
            {"aces": 4, "big_casino": 1, "most_spades": True, "adjustment": -10},
            {"little_casino": 1, "most_cards": True},
        ],
    ]
    assert api("GET /standings").json["players"] == []
    assert outcome(api(f"PUT /matches/{finnish['id']}/deals/3", points(2, 8))) == 201
    standings = api("GET /standings").json["players"]
    assert [(each["name"], each["won"], each["played"]) for each in standings] == [
        ("Ola", 1, 1),
        ("Kari", 0, 1),
    ]


@every_release
def test_an_upgrade_and_a_restored_export_give_the_same_ids_and_both_take_changes(
    new_site, release
):
    app = app_for(release.fill(new_site()))
    upgraded, restored = Api(app, release.key), Api(app)
    restored.key = restored("POST /import", release.read("export.json")).json["key"]
    ours, theirs = (api("GET /export").json["matches"] for api in (upgraded, restored))
    assert any(match["changes"] for match in ours)
    for key in ("side_ids", "deal_ids", "changes"):
        assert [match[key] for match in ours] == [match[key] for match in theirs]

    for api in (upgraded, restored):
        match = max(api("GET /matches").json["matches"], key=lambda each: len(each["deals"]))
        path, (first, *later) = f"/matches/{match['id']}", match["deal_ids"]
        seen = {"If-Match": api(f"GET {path}").headers["ETag"]}
        left = api(f"DELETE {path}/deals/{first}", headers=seen).json
        assert (left["deal_ids"], left["deals"]) == (later, match["deals"][1:])
