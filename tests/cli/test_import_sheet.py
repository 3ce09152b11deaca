import json
from collections import Counter

import pytest

from tests.support.api import Api
from tests.support.samples import ASKED, EXPECTED, SAMPLES
from tests.support.site import app_for


@pytest.mark.parametrize("name", [name for name in EXPECTED if EXPECTED[name] != "error"])
def test_without_a_group_it_prints_what_it_read(scorepad, name):
    printed = json.loads(scorepad("import-sheet", SAMPLES / name).stdout)
    for match, expected in zip(printed, EXPECTED[name], strict=True):
        assert {key: match[key] for key in expected} == expected


def test_a_sheet_without_dates_needs_the_option(scorepad):
    asked = scorepad("import-sheet", SAMPLES / "no-dates.csv")
    assert (asked.exit_code, "--date YYYY-MM-DD" in asked.stderr) == (1, True)
    told = scorepad("import-sheet", SAMPLES / "no-dates.csv", "--date", "2024-03-01")
    assert [row["played_on"] for row in json.loads(told.stdout)] == ["2024-03-01"] * 2


def test_an_unclear_column_needs_its_role_once(scorepad, site, tmp_path):
    (sheet := tmp_path / "sheet.csv").write_text("Date,Kto,Pkty\n2024-03-01,A,1\n2024-03-01,B,2")
    api = Api.for_new_group(app_for(site))
    command = ("import-sheet", sheet, "--group", api.key, "--game", "kasino")
    assert "(Kto): It may hold names" in scorepad(*command).stderr
    assert "one of: date, match" in scorepad(*command, "--role", "Kto=who").stderr
    assert "added: 1." in scorepad(*command, "--role", "kto=names").stdout
    assert "Already there: 1." in scorepad(*command).stdout


@pytest.mark.parametrize(
    ("arguments", "games"),
    [
        ("several-games.csv --map Rummy=highest", {"pad Rummy highest", "pad Hearts lowest"}),
        ("several-games.csv --game canasta", {"canasta"}),
        ("several-games.csv --game pad --role Game=game --only rummy", {"pad Rummy highest"}),
        ("several-games.csv --map Rummy=canasta", {"canasta", "pad Hearts lowest"}),
        ("bgstats.json", {"pad Rummy highest", "hearts"}),
        ("bgstats.json --game hearts", {"hearts"}),
        ("bgstats.json --game pad", {"pad Rummy highest", "pad Hearts lowest"}),
        ("bgg-plays.xml --game pad --rule title=Crib", {"pad Crib highest"}),
        ("keepscore.csv", {"kasino"}),
    ],
)
def test_each_title_counts_in_its_game(scorepad, site, arguments, games):
    api, (name, *options) = Api.for_new_group(app_for(site)), arguments.split()
    scorepad("import-sheet", SAMPLES / name, "--group", api.key, *options)
    assert games == {
        "pad {title} {wins}".format(**each["rules"]) if each["game"] == "pad" else each["game"]
        for each in api("GET /matches").json["matches"]
    }


def test_dates_that_can_be_read_two_ways_need_the_option(scorepad):
    asked = scorepad("import-sheet", SAMPLES / "ambiguous-dates.csv")
    assert asked.exit_code == 1
    assert "--dates dmy (2024-04-03) or --dates mdy (2024-03-04)" in asked.stderr
    told = scorepad("import-sheet", SAMPLES / "ambiguous-dates.csv", "--dates", "mdy")
    assert [row["played_on"] for row in json.loads(told.stdout)] == ["2024-03-04", "2024-05-06"]


def test_with_a_group_it_adds_each_match_once(scorepad, site):
    api = Api.for_new_group(app_for(site))
    command = ("import-sheet", SAMPLES / "clean.csv", "--group", api.key, "--game", "pad")
    assert "added: 4. Already there: 0" in scorepad(*command, "--rule", "title=Whist").stdout
    assert "added: 0. Already there: 4" in scorepad(*command, "--rule", "title=whist").stdout
    standings = api("GET /standings?game=pad&title=Whist").json["players"]
    assert {each["name"]: each["won"] for each in standings} == {"Bjørn": 2, "Cia": 1, "Åsa": 1}


def test_the_view_key_imports_nothing(scorepad, site):
    api = Api.for_new_group(app_for(site))
    options = ("--group", api.group["view_key"], "--game", "kasino")
    assert "edit key" in scorepad("import-sheet", SAMPLES / "clean.csv", *options).stderr
    assert api("GET /matches").json["matches"] == []


def test_a_column_can_be_skipped_by_its_heading(scorepad):
    skipped = scorepad("import-sheet", SAMPLES / "clean.csv", "--skip", "cia")
    assert json.loads(skipped.stdout)[1]["sides"] == [["Åsa"], ["Bjørn"]]
    assert "headed “Ci”" in scorepad("import-sheet", SAMPLES / "clean.csv", "--skip", "Ci").stderr


def test_a_rule_takes_a_value_of_its_own_kind(scorepad, site):
    api = Api.for_new_group(app_for(site))
    command = ("import-sheet", SAMPLES / "clean.csv", "--group", api.key, "--game", "kasino")
    assert "target=VALUE" in scorepad(*command, "--rule", "target").stderr
    scorepad(*command, "--rule", "target=21", "--rule", "sweeps_cancel=true")
    rules = api("GET /matches").json["matches"][0]["rules"]
    assert (rules["target"], rules["sweeps_cancel"]) == (21, True)


@pytest.mark.parametrize("command", ["import-sheet", "score"])
def test_a_missing_file_exits_1_with_its_name(scorepad, command):
    run = scorepad(command, "nowhere.txt")
    assert (run.exit_code, "nowhere.txt" in run.stderr) == (1, True)


def test_places_need_the_option_unless_the_lowest_wins(scorepad, tmp_path):
    (sheet := tmp_path / "sheet.csv").write_text("Date,A,B,C\n2024-03-01,1,2,3\n2024-03-02,3,1,2")
    assert "--figures places" in scorepad("import-sheet", sheet).stderr
    assert '"winners": [1]' in scorepad("import-sheet", sheet, "--figures", "places").stdout
    won_low = scorepad("import-sheet", sheet, "--game", "pad", "--rule", "wins=lowest")
    assert '"totals": [3, 1, 2]' in won_low.stdout


def test_it_says_that_other_titles_count_as_the_one_game(scorepad):
    said = scorepad("import-sheet", SAMPLES / "several-games.csv", "--game", "kasino").stderr
    assert "Rows of all these count as the chosen game: Rummy, Hearts." in said


def wins_in(printed):
    wins = Counter()
    for match in json.loads(printed):
        totals = match["totals"] or []
        best = [side for side, total in enumerate(totals) if total == max(totals)]
        wins.update(name for side in match.get("winners", best) for name in match["sides"][side])
    return wins


@pytest.mark.parametrize("name", ASKED)
def test_a_sheet_gives_its_wins_or_a_question_and_its_wins_once_described(scorepad, name):
    command, wins = ("import-sheet", SAMPLES / "asked" / name), ASKED[name]["wins"]
    assert wins_in(scorepad(*command, *ASKED[name]["options"]).stdout) == wins
    for options in ((), ("--date", "2024-06-01")):
        run = scorepad(*command, *options)
        assert " Use --" in run.stderr if run.exit_code else wins_in(run.stdout) == wins


def test_the_game_is_never_assumed_but_is_remembered(scorepad, site):
    key = Api.for_new_group(app_for(site)).key
    titled = scorepad("import-sheet", SAMPLES / "several-games.csv", "--group", key)
    assert (titled.exit_code, "Rummy=lowest" in titled.stderr) == (1, True)
    command = ("import-sheet", SAMPLES / "clean.csv", "--group", key)
    assert "Say with --game" in scorepad(*command).stderr
    assert "4 matches. Bjørn won 2, Åsa 1, Cia 1." in scorepad(*command, "--game", "kasino").stderr
    assert "Already there: 4" in scorepad(*command).stdout
    assert "already under Kasino: 4" in scorepad(*command, "--game", "pad").stderr
