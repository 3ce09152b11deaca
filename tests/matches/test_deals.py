import pytest

from tests.support.matches import EIGHT_FOUR_INPUTS, points_inputs


@pytest.fixture
def match(phone):
    return phone.start()


def test_the_sheet_shows_where_each_point_came_from(match):
    match = match.press("Save deal 1", EIGHT_FOUR_INPUTS)
    assert match.totals == [8, 4]
    assert match.texts("#deal-1 dl")[0] == "Aces+3♦10 Big+2Sweeps+2Most spades+1"


def test_cards_and_spades_can_be_counted_instead(match):
    counts = {"entry": "count", "cards-0": "26", "cards-1": "26", "spades-0": "6", "spades-1": "7"}
    assert match.press("Save deal", EIGHT_FOUR_INPUTS | counts).totals == [7, 4]


@pytest.mark.parametrize("question", ["aces", "most_cards", "most_spades", "last_capture"])
def test_an_unanswered_question_is_asked_again(match, question):
    again = match.press("Save deal", EIGHT_FOUR_INPUTS | {question: None})
    assert again.texts(f"#ask-{question} .error") == ["This one needs an answer."]
    assert again.totals == [0, 0]


def test_a_blank_is_not_taken_for_zero(match):
    assert match.save_points(5, "").errors == ["Fill in every box. Type 0 for none."]


def test_an_impossible_deal_comes_back_filled_in_with_what_to_recount(phone):
    five_aces = {"aces-0": "3", "aces-1": "2", "big_casino": "2", "little_casino": "1"}
    five_aces |= {"most_spades-2": "y", "most_cards-0": "y", "last_capture": "0", "note": "Hm"}
    again = phone.start("Kari", "Ola", "Åsa").press("Save deal", five_aces)
    assert again.texts("#ask-aces .error") == [
        "The aces add up to 5, but the pack has 4. Count them again."
    ]
    assert again.inputs().to_dict().items() >= five_aces.items()
    assert again.press("Save deal", {"aces-1": "1"}).totals == [5, 2, 3]


def test_the_same_form_sent_twice_saves_one_deal(match):
    match.save_points(3, 1)
    assert match.save_points(3, 1).totals == [3, 1]


def test_a_form_sent_again_after_an_undo_does_not_bring_the_deal_back(match):
    match.save_points(3, 1).press("Undo deal 1")
    assert match.save_points(3, 1).totals == [0, 0]


@pytest.mark.parametrize(
    ("choice", "totals"),
    [("Keep the saved one", [3, 1]), ("Replace it", [5, 2]), ("Add mine as deal 2", [8, 3])],
)
@pytest.mark.parametrize("same_form", [True, False])
def test_a_conflict_shows_both_deals_and_lets_the_player_choose(match, choice, totals, same_form):
    mine = match if same_form else match.reload()
    match.save_points(3, 1)
    conflict = mine.save_points(5, 2)
    assert conflict.status == 409
    assert conflict.texts(".conflict h2") == ["Saved: Kari +3 · Ola +1", "Mine: Kari +5 · Ola +2"]
    assert conflict.press(choice).totals == totals


def test_a_deal_after_the_end_is_shown_and_not_saved(match):
    late = match.save_points(1, 1)
    late.follow("Correct or remove").save_points(16, 0)
    conflict = late.save_points(2, 3)
    assert "The match is over" in conflict.text
    assert conflict.texts(".conflict button") == ["Drop mine"]


def test_a_deal_after_the_end_can_go_to_the_rematch_or_follow_a_reopening(match):
    late = match.save_points(1, 1)
    late.follow("Menu").press("count it")
    late.save_points(2, 3).press("Rematch")
    assert late.save_points(2, 3).press("Add mine to the rematch").press("anyway").totals == [2, 3]
    late.save_points(2, 3).press("Reopen")
    assert late.save_points(2, 3).totals == [3, 4]


@pytest.mark.parametrize(("choice", "totals"), [("Drop mine", [7, 3]), ("as deal 2", [14, 6])])
def test_a_deal_saved_elsewhere_under_an_earlier_number_is_asked_about(
    match, other_phone, choice, totals
):
    mine = match.save_points(1, 1)
    other_phone.open(match.url).press("Undo deal 1").save_points(7, 3)
    asked = mine.save_points(7, 3)
    assert (asked.totals, "just saved the same as deal 1" in asked.text) == ([7, 3], True)
    assert asked.press(choice).totals == totals


def test_undo_reopens_the_deal_filled_in_and_moves_the_dealer_back(match):
    undone = match.press("Save deal 1", EIGHT_FOUR_INPUTS).press("Undo deal 1")
    assert undone.totals == [0, 0]
    assert undone.texts("#board li:first-child .tag") == ["deals"]
    assert undone.inputs().to_dict().items() >= EIGHT_FOUR_INPUTS.items()
    assert undone.press("Save deal 1").totals == [8, 4]


def test_a_double_tap_on_undo_takes_one_deal(match):
    twice = match.save_points(1, 1).save_points(1, 1)
    twice.press("Undo deal 2")
    assert twice.press("Undo deal 2").totals == [1, 1]


def test_an_old_undo_button_cannot_take_a_newer_deal(match):
    stale = match.save_points(1, 1)
    stale.follow("Correct or remove").save_points(2, 2)
    assert stale.press("Undo deal 1").status == 409
    assert stale.reload().totals == [2, 2]


def test_a_correction_conflicts_only_if_that_very_deal_has_changed(match):
    match = match.save_points(1, 1)
    correction, rival = (match.follow("Correct or remove") for _ in range(2))
    match.save_points(4, 0)
    assert correction.save_points(2, 1).totals == [6, 1]
    assert rival.save_points(0, 1).status == 409


def test_a_removed_deal_lets_the_later_ones_move_up(phone, match):
    match.save_points(1, 0).save_points(0, 2)
    match = phone.open(f"{match.url}/deals/1").press("Remove deal 1")
    assert (match.totals, len(match.texts(".sheet details"))) == ([0, 2], 1)


def test_a_forgotten_deal_can_end_the_match_earlier_even_after_the_win(match):
    forgotten = match.save_points(16, 3).follow("Put in a deal before this")
    forgotten.save_points(0, 16)
    match = forgotten.save_points(0, 16)
    assert (match.totals, len(match.texts(".sheet details"))) == ([0, 16], 2)
    assert "Not counted" in match.texts("#deal-2 summary")[0]


def test_a_warning_is_asked_about_once(phone):
    cut_short = {"entry": "cut_short", "aces_cut_short-0": "1"}
    cut_short |= {"big_casino_cut_short": "nobody", "little_casino_cut_short": "1"}
    asked = phone.start(variant="finnish").press("Save deal", cut_short)
    assert (asked.totals, len(asked.texts(".warning"))) == ([0, 0], 1)
    assert asked.press("Save deal 1 anyway").totals == [1, 1]


def test_a_failed_csrf_check_gives_the_form_back(phone, match):
    phone.client.delete_cookie("scorepad")
    again = match.save_points(8, 4)
    assert (again.totals, "expired" in again.errors[0]) == ([0, 0], True)
    assert again.press("Save deal").totals == [8, 4]


def test_the_preview_gives_the_points_and_saves_nothing(phone, match):
    def preview(typed):
        sent = match.inputs().to_dict() | typed
        return (
            phone.client.post(f"{match.url}/deals/preview", data=sent)
            .json["points"]
            .replace("\xa0", " ")
        )

    assert preview(EIGHT_FOUR_INPUTS) == "Kari +8 · Ola +4"
    assert preview(points_inputs(1, "")) == ""
    assert match.reload().totals == [0, 0]


def test_a_json_body_is_refused_like_an_empty_form(phone, match):
    assert phone.client.post(f"{match.url}/deals", json=[1]).status_code == 422


def test_the_blank_form_follows_a_new_name_and_another_language(phone):
    match = phone.start("Kari", "Ola")
    edit = phone.open(f"{match.group_url}/players").follow("Kari").follow("Rename")
    edit.press("Save", {"name": "Karin"})
    assert match.reload().texts("#ask-most_cards .choice")[0] == "Karin"
    assert "Flest kort" in match.press("Norsk").texts("#deal")[0]


def test_a_change_further_up_the_sheet_is_confirmed(match):
    match = match.save_points(3, 1).save_points(2, 2)
    assert match.texts("#flashes p") == []
    corrected = match.follow("Correct or remove").save_points(5, 1)
    assert corrected.texts("#flashes p") == ["Deal 1 is now: Kari +5 · Ola +1"]
    removed = corrected.follow("Correct or remove").press("Remove deal 1")
    assert removed.texts("#flashes p") == ["Deal 1 was removed"]


def test_a_conflict_marks_the_lines_that_differ(match):
    match.save_points(3, 1)
    assert match.save_points(3, 2).texts(".conflict mark") == ["+1", "+2"]
