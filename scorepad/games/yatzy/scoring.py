"""Yatzy on the Nordic card. A deal is one turn for each player."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from random import Random

from scorepad.core.problems import Problem, RepeatWarning
from scorepad.core.text import Text, Who
from scorepad.engine.deal import OPEN, Board, Deal
from scorepad.engine.display import Display
from scorepad.engine.example import Example, Taken
from scorepad.engine.fields import Count, Field
from scorepad.engine.form.entries import Entry, Saves, asked_by
from scorepad.engine.game import Game, Preset, Record, Span, lineups_for
from scorepad.engine.lines import Line
from scorepad.engine.rules import Number, Switch
from scorepad.engine.scoring import DealScore, Scoring, Verdict
from scorepad.games.yatzy.card import (
    BOXES,
    FACES,
    SCORES,
    UPPER,
    BoxField,
    Card,
    Column,
    Filled,
    score_of,
)

Columns = Sequence[Column]

BOX = BoxField("box", Text("Box"), options={key: box.label for key, box in BOXES.items()})
SCORE = Count("score", Text("Points"))

_EXAMPLE = (
    ("full_house", (5, 5, 5, 2, 2)),
    ("fours", (4, 4, 4, 1, 6)),
    ("small_straight", (1, 2, 3, 4, 5)),
    ("two_pairs", (6, 6, 3, 3, 1)),
)


class Yatzy(Scoring[Columns]):
    RULES = (
        Number(
            "bonus_from",
            63,
            Text("Bonus from"),
            Text("What ones to sixes must add up to. With forced order, many play 42."),
            least=1,
            needs="bonus_points",
        ),
        Number("bonus_points", 50, Text("Bonus"), Text("Points for reaching that sum.")),
        Switch(
            "forced", False, Text("Forced order"), Text("The boxes are filled from the top down.")
        ),
    )
    DEAL_FIELDS = (OPEN,)
    has_dealer = False
    ends_by_itself = True

    boxes = BOXES
    scores = SCORES

    @property
    def items(self) -> tuple[Field, ...]:
        return BOX, SCORE

    @cached_property
    def fields(self) -> tuple[Field, ...]:
        """There is no points-only deal, since every point belongs in a box."""
        return *self.items, *self.extras

    @cached_property
    def entries(self) -> tuple[Entry, ...]:
        return tuple(self.item_entries())

    def item_entries(self) -> Iterator[Entry]:
        card, still_open = (asked_by(BOX, Card),), {OPEN.key: True}
        yield Entry(
            "turn", Text("Turn"), card, still_open, Saves.TURN, finished_when=self._all_rolled
        )
        yield Entry("whole", Text("Whole round"), (BOX,), saves=Saves.CORRECTION)
        yield Entry("unfinished", Text("Not finished"), (BOX,), still_open, Saves.CORRECTION)

    def entries_for(self, board: Board[Columns], begun: Deal | None) -> tuple[Entry, ...]:
        played = board.played + bool(begun)
        card = partial(Card, columns=self.columns(board, begun), played=played)
        turn, *corrections = self.entries
        return replace(turn, fields=(asked_by(BOX, card),)), *corrections

    def _all_rolled(self, deal: Deal, board: Board[Columns]) -> bool:
        turns = zip(BOX.column(deal), board.state, strict=True)
        return any(BOX.column(deal)) and all(box or not column.free for box, column in turns)

    def check(self, deal: Deal) -> Iterator[Problem]:
        for side, (key, score) in enumerate(zip(BOX.column(deal), SCORE.column(deal), strict=True)):
            if score and not key:
                yield Problem("score_without_box", Text("A score needs a box."), BOX.key, side)
            elif score and score not in SCORES[key]:
                text = Text("%(box)s: no dice give %(score)s.", box=BOXES[key].label, score=score)
                yield Problem("impossible_score", text, SCORE.key, side)

    def opening_board(self) -> Board[Columns]:
        return Board((0,) * len(self.sides), [Column({}) for _ in self.sides])

    def score(self, deal: Deal, board: Board[Columns]) -> DealScore[Columns]:
        lines, columns = self.no_lines(), list(board.state)
        warnings: list[Problem] = []
        for side, (key, score) in enumerate(zip(BOX.column(deal), SCORE.column(deal), strict=True)):
            before, number = columns[side], board.played + 1
            if not key:
                columns[side] = before._replace(missed=(*before.missed, number))
                continue
            warnings += self._out_of_order(key, before, side)
            if key not in before.boxes:
                columns[side] = before._replace(boxes={**before.boxes, key: Filled(score, number)})
                lines[side].append(Line(BOX.key, BOXES[key].label, score))
            if key in UPPER and self.bonus(columns[side]) > self.bonus(before):
                lines[side].append(Line("bonus", Text("Bonus"), self.rules["bonus_points"]))
        return DealScore(lines, board._replace(state=columns), warnings)

    def bonus(self, column: Column) -> int:
        return self.rules["bonus_points"] if column.upper_sum >= self.rules["bonus_from"] else 0

    def _out_of_order(self, key: str, column: Column, side: int) -> Iterator[Problem]:
        if key in column.boxes:
            text = Text(
                "%(who)s has filled “%(box)s” already, so this scores nothing.",
                who=Who(side),
                box=BOXES[key].label,
            )
            yield RepeatWarning("box_filled", text, BOX.key, side)
        elif self.rules["forced"] and key != column.free[0]:
            text = Text(
                "The order is forced, and %(who)s has come to “%(box)s”.",
                who=Who(side),
                box=BOXES[column.free[0]].label,
            )
            yield Problem("out_of_order", text, BOX.key, side)

    def verdict(self, deal: Deal, board: Board[Columns]) -> Verdict | None:
        if any(column.free for column in board.state):
            return None
        return self.best_wins(self.sides, Text("Every box is filled."), deal, board)

    def columns(self, board: Board[Columns], begun: Deal | None) -> Columns:
        return self.score(begun, board).board.state if begun else board.state

    def whose_turn(self, columns: Columns) -> int:
        return min(self.sides, key=lambda side: len(columns[side].boxes))

    def sitting_out(self, deal: Deal) -> list[int]:
        return [side for side, tally in enumerate(deal["tallies"]) if not any(tally.values())]

    def example(self) -> Example:
        taken = []
        dice: tuple[int, ...]
        for side in self.sides:
            key, dice = _EXAMPLE[side % len(_EXAMPLE)]
            if self.rules["forced"]:
                key, dice = "ones", ((1,) * (3 - side % 3) + (6, 4, 2, 5))[:5]
            drawn, score = [f"die{face}" for face in dice], {SCORE.key: score_of(dice, key)}
            taken.append([Taken(BOX, key, drawn, label=BOXES[key].label, beside=score)])
        return Example(taken)

    def simulated_deal(self, entry: Entry, board: Board[Columns], chance: Random) -> Deal:
        return {"tallies": [self._simulated_turn(column, chance) for column in board.state]}

    def _simulated_turn(self, column: Column, chance: Random) -> dict[str, object]:
        """Rolls three times, keeping the commonest face, and picks a suitable free box."""
        dice: tuple[int, ...] = ()
        for _ in range(3):
            kept = tuple(face for face in dice if face == max(dice, key=dice.count))
            dice = (*kept, *chance.choices(FACES, k=5 - len(kept)))
        free = column.free[: 1 if self.rules["forced"] else None] or list(BOXES)
        key = max(free, key=lambda key: score_of(dice, key) / SCORES[key][-1] + chance.random() / 2)
        return {BOX.key: key, SCORE.key: score_of(dice, key)}

    def yatzies(self, deal: Deal, side: int) -> int:
        return int(BOX.column(deal)[side] == "yatzy" and SCORE.column(deal)[side] > 0)

    @property
    def display(self) -> Display:
        return YatzyDisplay(self)


class YatzyDisplay(Display):
    scoring: Yatzy

    def used_up(self, board: Board[Columns]) -> tuple[frozenset[str], ...]:
        return tuple(frozenset(column.boxes) for column in board.state)

    def about_next_deal(self, board: Board[Columns], begun: Deal | None) -> dict[str, object]:
        return {"turn": self.scoring.whose_turn(self.scoring.columns(board, begun))}

    def side_hint(self, board: Board[Columns], side: int) -> Text | None:
        return Text("to roll") if side == self.scoring.whose_turn(board.state) else None

    def tally_hints(self, deal: Deal) -> Mapping[int, Text]:
        return {
            side: Text("%(what)s: %(count)s", what=BOXES[key].label, count=score)
            for side, (key, score) in enumerate(
                zip(BOX.column(deal), SCORE.column(deal), strict=True)
            )
            if key
        }


_SIDES = range(1, 9)

YATZY = Game(
    "yatzy",
    Text("Yatzy"),
    (Preset("standard", Text("Standard"), Yatzy, _SIDES),),
    lineups_for(_SIDES),
    asked_at_start={},
    largest_team=1,
    records=(
        Record(Text("Best card"), span=Span.MATCH),
        Record(Text("Yatzies thrown"), measure=Yatzy.yatzies, span=Span.CAREER),
    ),
    also_called=("Yatzi",),
)
