"""Shortened evenings that once went wrong. A move is written as its name, phone and dice."""

import pytest

from tests.simulation.phones import Node
from tests.simulation.stories import Move, Story

# Each has its seed, game, number of phones and whether they agree, its moves, and an outcome in it.
STORIES = {
    "a lost pass is offered though the next tap makes the deal look the same": (
        (86535, "femkamp", 2, False),
        "enter B5, deliver B2, restore A5, enter B0",
        "corrected",
    ),
    "a lost turn is asked about when the next one has taken its place": (
        (7572, "yatzy", 4, False),
        "enter B3, double_request B2, enter B0, restore B1",
        "deal_differs",
    ),
    "a lost deal that the phone has removed is not offered": (
        (15743, "femkamp", 2, False),
        "enter A0, connect A2, remove A4, restore B1, enter A0",
        "agreed",
    ),
    "a lost step that is sent again may stay beside its second entry": (
        (82486, "femkamp", 2, False),
        "enter B2, connect B1, undo B4, restore B1, enter B0",
        "added",
    ),
    "a lost removal is not offered once the deal is entered again": (
        (95663, "five_hundred", 2, False),
        "enter B0, connect B4, undo B1, back_up A1, deliver B3, enter B0, restore B5",
        "agreed",
    ),
    "a removal leaves a deal that another phone chose too": (
        (28009, "amerikaner", 4, False),
        "enter C0, enter C0, enter B0, remove C2, enter A3",
        "kept",
    ),
    "a removal leaves a bid that another phone chose too": (
        (35633, "amerikaner", 4, False),
        "enter D2, remove D4, enter B0, connect B2, enter A2",
        "kept",
    ),
    "a removal leaves a step that both phones confirmed": (
        (37338, "amerikaner", 2, False),
        "enter A5, deliver A2, enter A0, connect B4, restore B2, enter B0, remove B4",
        "kept",
    ),
    "a removal is refused when another phone has added a step": (
        (53572, "femkamp", 3, False),
        "enter C0, enter A5, delay_reply C3, remove A0, undo C5, enter C5",
        "refused",
    ),
    "a step whose removal was refused is not doubled unasked": (
        (62225, "femkamp", 3, False),
        "enter B0, enter A2, remove B1, enter C0",
        "step_doubled",
    ),
    "a step whose removal was refused may stay beside its second entry": (
        (61532, "femkamp", 3, False),
        "enter A4, enter C0, correct C4, undo C3, enter C0",
        "refused",
    ),
    "a turn can be undone after a correction that left it alone": (
        (30369, "yatzy", 2, False),
        "enter A0, connect A1, correct A5, connect B2, undo B4",
        "unstepped",
    ),
    "a turn can be undone after a correction of the other side's": (
        (58304, "yatzy", 2, False),
        "enter B0, slip B1, correct B3, enter B0, connect B4, connect A2, enter A0, correct A4, "
        "undo B2",
        "unstepped",
    ),
    "a turn that both phones took back is undone after a correction": (
        (58937, "yatzy", 2, False),
        "enter A0, undo A1, enter B0, remove B0, lose_reply A1, deliver B2, correct B1, connect B3",
        "unstepped",
    ),
    "a step that only looks like the last one is saved after a question": (
        (64746, "chicago", 4, True),
        "enter D0, connect D4, connect A1, enter A0, enter A0",
        "step_doubled",
    ),
    "a discarded deal does not move the next part into the other phones' deal": (
        (371, "romme", 3, False),
        "count_the_rest A0, count A0, leave A2, count B0",
        "queried",
    ),
    "a discarded part does not move the next deal into the rest of its own": (
        (4462, "uno", 2, False),
        "leave A0, count A0, count_the_rest A0, count_for_another A0",
        "queried",
    ),
    "a part is undone though it began a deal that its phone showed it joining": (
        (11480, "uno", 2, False),
        "count A0, count_for_another B0, delay_reply A2, look B5, undo A1, undo B2",
        "unstepped",
    ),
    "a lost deal in which both teams went out goes back as it was": (
        (39029, "canasta", 3, False),
        "count B2, connect B5, count A0, correct A4, connect A1, restore C0",
        "disputed",
    ),
    "an old undo leaves a deal that was undone and entered again after a restore": (
        (30053, "canasta", 2, False),
        "enter B0, undo B4, enter A0, lose_reply B0, double_request A5, undo A0, restore A4, "
        "enter A0",
        "kept",
    ),
    "a lost deal that is partly in keeps both who ended the round": (
        (40365, "skyjo", 3, False),
        "count B0, count A4, connect B2, deliver A4, restore A0",
        "added",
    ),
    "an undo leaves a tally that another phone entered and corrected": (
        (44349, "romme", 4, False),
        "count B5, count_the_rest D0, undo D0, correct B4",
        "unstepped",
    ),
    "a late copy of an undo that was given up takes nothing": (
        (90806, "thirty_one", 2, False),
        "enter A0, connect A5, connect B3, enter B0, undo A4, delay_request A0, deliver B2, "
        "enter A0, undo B5",
        "repeated",
    ),
    "a part that arrives first after a restore outlasts the removal of the deal's first entry": (
        (67339, "uno", 4, False),
        "count D0, lose_reply D2, count_the_rest D0, connect B4, remove D3, count_the_rest B0, "
        "restore C5",
        "unstepped",
    ),
}


@pytest.fixture(scope="module")
def node():
    with Node() as started:
        yield started


@pytest.mark.parametrize(("table", "moves", "outcome"), STORIES.values(), ids=STORIES)
def test_the_evening_ends_well(node, table, moves, outcome):
    written = map(str.split, moves.split(", "))
    made = [Move(name, "ABCD".index(by[0]), int(by[1:])) for name, by in written]
    evening = Story(*table, made).evening(node)
    evening.play()
    assert evening.seen[outcome], evening.told
