from scorepad.players.operations import add_player


def player_page(match, name):
    return match.phone.open(match.group_url + "/players").follow(name)


def test_case_spacing_and_composition_make_no_new_player(phone):
    for spelling in ("Åsa", " åsa ", "A\u030asa"):
        match = phone.start(spelling, "Bo")
    players = phone.open(match.group_url + "/players")
    assert sorted(players.texts(".links .name")) == ["Bo", "Åsa"]
    assert players.press("Add", {"name": "ÅSA"}).errors == ["That name belongs to Åsa already."]


def test_a_new_name_reaches_the_history(phone):
    match = phone.start().save_points(16, 0)
    player_page(match, "Kari").follow("Rename").press("Save", {"name": "Karin"})
    assert "Karin wins!" in match.reload().text


def test_a_retired_player_keeps_their_results_but_is_not_offered(phone):
    match = phone.start().save_points(16, 0)
    player_page(match, "Kari").follow("Rename").press("Save", {"retired": "y"})
    assert phone.open("/").texts("[data-player]") == ["Ola"]
    assert "Kari" in phone.open(match.group_url + "/standings").text


def test_players_who_have_met_cannot_be_merged(phone):
    merge = player_page(phone.start(), "Kari").follow("Merge")
    refused = merge.press("Merge", {"kept": merge.html.select_one("[name=kept]")["value"]})
    assert "Kari and Ola both sat in a match on" in refused.errors[0]


def test_a_guests_seat_can_be_given_to_a_player(phone):
    match = phone.start("", "Ola").save_points(16, 0)
    seats = match.follow("Menu").follow("Change who played")
    assert seats.press("Save", {"seat-0": "ola"}).errors == ["Ola can’t sit in two seats."]
    assert "Kari wins!" in seats.press("Save", {"seat-0": "Kari"}).text
    assert phone.open(match.group_url + "/standings").texts("#standings .name") == ["Kari", "Ola"]


def test_drawn_seats_keep_everyone_and_the_chosen_dealer(phone):
    orders = set()
    for _ in range(12):
        match = phone.start("A", "B", "C", "D", draw_seats="y", first_dealer="2")
        orders.add(tuple(match.texts("#board .name")))
        assert match.texts("#board li:has(.tag) .name") == ["C"]
    assert len(orders) > 1
    assert {"".join(sorted(order)) for order in orders} == {"ABCD"}


def test_a_match_moves_to_another_group_with_its_players(phone):
    right = phone.start("Kari", "Bo")
    wrong = phone.open("/?fresh=1").press("Start", {"seat-0": "kari", "seat-1": "Ola"})
    move = wrong.save_points(16, 0).follow("Menu").follow("Move it")
    moved = move.press("Move", {"target": move.html.select_one("[name=target]")["value"]})
    assert (moved.group_url, moved.texts("#board .name")) == (right.group_url, ["Kari", "Ola"])
    assert wrong.reload().status == 404


def test_an_older_page_does_not_undo_a_renaming(phone, group):
    url = f"/g/{group.edit_key}/players/{add_player(group, 'Kari').id}/edit"
    first, older = phone.open(url), phone.open(url)
    first.press("Save", {"name": "Karin", "retired": "y"})
    older.press("Save", {"colour": "5"})
    saved = phone.open(url).inputs("main form")
    assert (saved["name"], saved["retired"], saved["colour"]) == ("Karin", "y", "5")
