"""What an import stores: each match once, all or nothing, and so that it can be taken out."""

from datetime import timedelta

import pytest
from sqlalchemy import func, select

from scorepad.core.problems import RefusedError
from scorepad.engine.replay import replay
from scorepad.games.registry import GAMES
from scorepad.i18n.languages import LANGUAGES, use_language
from scorepad.matches.operations import matches
from scorepad.matches.operations.history import Selection, every_match
from scorepad.players.operations.editing import add_player, edit_player, merge_players
from scorepad.players.operations.roster import Roster, players_of
from scorepad.storage.database import db
from scorepad.storage.models import Import, Match
from scorepad.transfer.operations.importing import storing
from scorepad.transfer.operations.importing.destinations import Destination, Suggestions, titles_in
from scorepad.transfer.operations.importing.plan import Order, plan_import, run_import, take_out
from scorepad.transfer.operations.importing.storing import _batches, imports_of
from tests.support import samples, season
from tests.support.matches import points
from tests.support.samples import SAMPLES, bgstats, history_in, seat

ONE = "Date,Runa,Eskil\n2024-03-01,16,9\n"
ROW = "2024-03-01,16,9\n"


def order_for(group, content, game="kasino", joined=None, **options):
    history, suggest = history_in(content, **options), Suggestions(group.id).for_title
    destinations = {
        title.key: suggest(title) if title.name else Destination(GAMES[game])
        for title in titles_in(history)
    }
    return Order(history, destinations, joined or {})


def added(group, content, **options):
    return len(run_import(group, order_for(group, content, **options)).new)


def stored(group):
    return list(every_match(Selection(group.id, discarded=None)))


def names(group):
    return [player.name for player in players_of(group.id)]


def test_a_match_from_the_app_stands_for_one_of_two_equal_rows(group):
    season.play(group, "2024-03-01", "Eskil Runa", points(9, 16))
    assert [added(group, ONE + ROW), added(group, ONE + ROW)] == [1, 0]


def test_a_row_is_known_after_a_rename_and_a_merge(group):
    season.play(group, "2024-03-01", "Runa Eskil", points(16, 9))
    roster = Roster(group.id)
    edit_player(roster.find("Runa"), "Runa K", 0, None, retired=False)
    merge_players(roster.find("Eskil"), add_player(group, "Esk"))
    assert added(group, ONE) == 0


def test_an_old_name_can_be_given_to_a_new_player(group):
    edit_player(add_player(group, "Runa"), "Runa K", 0, None, retired=False)
    newcomer = add_player(group, "Runa")
    assert Roster(group.id).find("runa") is newcomer


def test_a_row_is_known_after_its_match_has_been_corrected(group):
    added(group, ONE)
    matches.amend_match(stored(group)[0], {"final_totals": [16, 10]})
    assert added(group, ONE) == 0


def test_a_row_that_the_first_release_imported_is_known_under_a_name_that_is_gone(group):
    match = season.play(group, "2024-03-01", "Karin Eskil", final_totals=[16, 9])
    match.token = "sheet-cff9630ce4682ecdb4eb7ce72164791c-1"
    db.session.commit()
    assert added(group, ONE + ROW) == 1


@pytest.mark.parametrize("first", [{}, {"Beers": "ignored"}])
def test_a_row_is_known_whichever_columns_were_left_out(group, first):
    sheet = "Date,Runa,Eskil,Beers\n2024-03-01,16,9,4\n"
    added(group, sheet, roles=first)
    assert added(group, sheet, roles={} if first else {"Beers": "ignored"}) == 0


def test_a_further_player_makes_another_match(group):
    added(group, ONE)
    assert added(group, "Date,Runa,Eskil,Tove\n2024-03-01,16,9,4\n") == 1


def test_a_row_without_totals_is_known_by_its_winner(group):
    added(group, ONE)
    assert added(group, "Date,Runa,Eskil\n2024-03-01,W,L\n2024-03-01,L,W\n") == 1
    assert added(group, ONE + "2024-03-01,3,16\n") == 0
    assert [match.totals for match in stored(group)] == [[16, 9], None]


def test_a_play_is_known_by_its_uuid_and_its_winner_is_trusted(group):
    def file(score):
        return bgstats(samples.play(seat(1, score), seat(2, "9", winner=True), uuid="a"))

    assert [added(group, file("16")), added(group, file("17"))] == [1, 0]
    assert replay(stored(group)[0].scoresheet()).winners == (1,)


@pytest.mark.parametrize("game", GAMES)
def test_deals_give_their_totals_in_every_game(group, game):
    sides = max(2, GAMES[game].presets[0].sides[0])
    rows = [["Date", "Deal", *"ABCD"[:sides]]]
    rows += [["2024-03-01", deal, *[900, 50, 20, 10][:sides]] for deal in (1, 2, 3)]
    added(group, samples.workbook(rows), game=game)
    [match] = stored(group)
    assert (match.totals, match.finished) == ([2700, 150, 60, 30][:sides], True)


def test_deals_are_kept_with_no_target_unless_the_game_has_no_points(group):
    for game in ("kasino", "thirty_one"):
        added(group, (SAMPLES / "row-per-deal.csv").read_bytes(), game=game)
    kasino, _, thirty_one, _ = stored(group)
    assert (len(kasino.deals), kasino.rules["target"], kasino.ended) == (3, None, "counted")
    assert (thirty_one.deals, thirty_one.final_totals) == ([], [17, 14])


def test_too_many_players_are_refused_before_anything_is_saved(group):
    add_player(group, "Runa")
    rows = "".join(f"2024-03-01,A{n},B{n},1,2\n" for n in range(250))
    with pytest.raises(RefusedError, match="too_many_players"):
        plan_import(group, order_for(group, f"Date,P1,P2,S1,S2\n{rows}"))


def test_undoing_takes_out_matches_aliases_and_the_players_who_are_in_nothing_else(group):
    add_player(group, "Bjørn")
    sheet = "Date,Runa,Eskil,Tove,Bjorn\n2024-03-01,16,9,3,1\n"
    added(group, sheet, joined={"Bjorn": "Bjørn"})
    assert Roster(group.id).find("bjorn").name == "Bjørn"
    season.play(group, "2024-03-02", "Runa ?")
    added(group, "Date,Runa,Eskil\n2024-03-03,16,9\n")
    second, first = imports_of(group.id)
    take_out(first)
    assert (len(stored(group)), names(group)) == (2, ["Bjørn", "Runa", "Eskil"])
    take_out(second)
    assert (len(stored(group)), names(group)) == (1, ["Bjørn", "Runa"])
    assert (added(group, sheet), names(group)[-1]) == (1, "Bjorn")


class Killed(BaseException):
    """Simulates a killed process: no handler gets a chance to clean up."""


def half_way(monkeypatch, happen):
    """`happen` is called once, between the first two of an import's transactions of matches."""
    batches = _batches

    def interrupted(*arguments):
        monkeypatch.undo()
        first, *rest = batches(*arguments)
        yield first
        happen()
        yield from rest

    monkeypatch.setattr(storing, "_batches", interrupted)


LONG = ONE + ROW * 599


def rows_in_the_database(group):
    return db.session.scalar(select(func.count()).where(Match.group_id == group.id))


def test_an_import_that_is_cut_off_shows_nothing_and_is_cleared_away(group, monkeypatch):
    def kill():
        raise Killed

    half_way(monkeypatch, kill)
    with pytest.raises(Killed):
        added(group, LONG)
    assert 0 < rows_in_the_database(group) < 600
    assert (stored(group), names(group), imports_of(group.id)) == ([], [], [])
    assert added(group, ONE) == 1
    leftover = select(Import).where(Import.pending, Import.group_id == group.id)
    db.session.scalars(leftover).one().at -= timedelta(hours=2)
    db.session.commit()
    assert (added(group, ONE + ROW), rows_in_the_database(group)) == (1, 2)


@pytest.mark.parametrize("meanwhile", ["the same file", "a new player", "a merge"])
def test_others_can_write_during_an_import_and_it_takes_that_in(app, group, monkeypatch, meanwhile):
    add_player(group, "Eskil")

    def elsewhere():
        with app.app_context():  # With a connection of its own, which a held lock would stop.
            if meanwhile == "the same file":
                added(group, ONE)
            elif meanwhile == "a new player":
                add_player(group, "Runa")
            else:
                kept = add_player(group, "Esk")
                merge_players(Roster(group.id).find("Eskil"), kept)

    half_way(monkeypatch, elsewhere)
    added(group, LONG)
    assert (len(stored(group)), rows_in_the_database(group), len(names(group))) == (600, 600, 2)


def test_matches_get_the_variant_that_a_new_match_would(group):
    use_language(LANGUAGES["sv"])
    try:
        added(group, ONE)
    finally:
        use_language(LANGUAGES["en"])
    assert [added(group, ONE), added(group, ONE + ROW)] == [0, 1]
    assert [match.scoresheet().preset.key for match in stored(group)] == ["swedish"] * 2


def test_a_file_that_went_to_the_pad_before_its_game_was_built_in_adds_nothing(group):
    sheet = "Date,Game,Runa,Eskil,Bo\n2024-03-01,Wizard,160,90,-20\n"
    on_the_pad = {"wizard": Destination(GAMES["pad"], {"title": "Wizard"})}
    run_import(group, Order(history_in(sheet), on_the_pad, {}))
    assert (len(stored(group)), added(group, sheet)) == (1, 0)
