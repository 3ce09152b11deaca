"""A match as the templates want it: replayed, with its names and colours."""

import json
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Protocol

from scorepad.core.text import Plural, Text, Who
from scorepad.engine.actions.action import Action
from scorepad.engine.actions.state import MatchState
from scorepad.engine.deal import Deal, filled, missing_in, sides_in, without_sides
from scorepad.engine.fingerprints import fingerprint_at
from scorepad.engine.form.questionnaire import stylesheets_for
from scorepad.engine.lines import Line
from scorepad.engine.rematch import next_to_deal
from scorepad.engine.replay import Result, ScoredDeal, replay, score_in_place
from scorepad.engine.scoresheet import Scoresheet
from scorepad.engine.seating import LEFT, went_home, with_latecomers
from scorepad.engine.steps import is_played_in_turns
from scorepad.i18n.languages import current_language
from scorepad.i18n.words import game_name, say, seat_names, side_names, with_cents
from scorepad.screen.actions import action_at, step_to_undo, write_action
from scorepad.screen.charts import Chart, Series, line_chart
from scorepad.screen.labels import (
    COLOURS,
    Person,
    face_of,
    kept_together,
    short_names,
    width,
    width_class,
)
from scorepad.screen.parts import being_counted, is_in_parts, part_to_undo

MOST_COLUMNS = 6
MOST_ROWS = 20
_MOST_POINTS_IN_A_RACE = 60
_ROOM_FOR_HEADS = 22  # In ems, shared by the score sheet's columns.
_ROOM_FOR_GAINS = 22  # Two lines on the save button, or beside Undo.
_ROOM_FOR_A_BRIEF_NAME = 3.1
_ROOM_AMONG_FOUR = 5.5  # For four names in a row on a 320 px screen.


class Viewable(Protocol):
    """A match in the database, or on a phone."""

    @property
    def public_id(self) -> str: ...
    @property
    def discarded(self) -> bool: ...
    def scoresheet(self) -> Scoresheet: ...
    def players_by_side(self) -> Sequence[Sequence[Person | None]]: ...


class View:
    unsent: Collection[int] = ()  # The numbers of the deals that are queued on a phone.

    def __init__(self, match: Viewable, state: MatchState | None = None) -> None:
        self.match = match
        self.id = match.public_id
        self.scoresheet = state.scoresheet if state else match.scoresheet()
        self.scoring = self.scoresheet.scoring
        self.given_state = state
        self.names = side_names(self.scoresheet.sides)
        self.title = game_name(self.scoresheet)
        self.next_number = len(self.scoresheet.deals) + 1

    @cached_property
    def labels(self) -> tuple[str, ...]:
        """The sides' short names. With a number pad, four must fit in one row to leave it room."""
        in_one_row = len(self.names) == 4 and "matches/quick" in self.stylesheets
        return short_names(tuple(self.names), _ROOM_AMONG_FOUR if in_one_row else None)

    @property
    def brief_labels(self) -> tuple[str, ...]:
        return short_names(tuple(self.names), _ROOM_FOR_A_BRIEF_NAME)

    @cached_property
    def result(self) -> Result:
        return self.given_state.result if self.given_state else replay(self.scoresheet)

    @cached_property
    def winners(self) -> tuple[int, ...]:
        return () if self.match.discarded else self.result.winners

    @cached_property
    def last(self) -> tuple[int, ...]:
        """The sides that came last, in a game whose result names them and not the winners."""
        if not (self.winners and self.scoring.display.last_name):
            return ()
        if self.scoresheet.named_winners is None:
            return self.scoring.display.last(self.result.board)
        losers = tuple(side for side in self.scoring.sides if side not in self.winners)
        return losers if len(losers) == 1 else ()

    @property
    def crowned(self) -> tuple[int, ...]:
        return () if self.last else self.winners

    @cached_property
    def state(self) -> MatchState:
        """The match with its ids and log. `MatchView` reads them only if a page needs them."""
        assert self.given_state
        return self.given_state

    @cached_property
    def step_to_undo(self) -> Action | None:
        can_be_changed = not (self.match.discarded or self.scoresheet.ended)
        if not can_be_changed:
            return None
        if self.scoring.counts_apart:
            return part_to_undo(self.state, self.own_actions)
        return step_to_undo(self.state)

    @property
    def own_actions(self) -> Collection[str]:
        """The ids of the actions that came from the phone that this is shown on."""
        return ()

    @property
    def ends_in_parts(self) -> bool:
        return is_in_parts(self.state, len(self.result.deals))

    @cached_property
    def being_counted(self) -> list[ScoredDeal]:
        return [] if self.result.finished else being_counted(self.result)

    @property
    def number_in_play(self) -> int:
        """The deal that is being played or counted."""
        return self.being_counted[0].number if self.being_counted else self.result.next_to_finish

    @property
    def places(self) -> str:
        """The deals that a side's tally can be for, as JSON for matches/deal/together.js."""
        state, places = self.state, []
        for deal in self.being_counted:
            counted = [state.side_ids[side] for side in sides_in(deal.entered)]
            places.append((deal.number, state.id_at(deal.number), counted))
        board, limit = self.result.board, self.scoring.deal_limit
        if not (limit and board.played < limit <= board.played + board.waiting):
            places.append((self.next_number, "", []))
        return json.dumps(
            [
                {"number": number, "deal_id": own, "after": state.id_at(number - 1), "counted": ids}
                for number, own, ids in places
            ]
        )

    def holdup(self, deal: ScoredDeal) -> str:
        """Say in one line why a deal isn't scored yet."""
        if not deal.missing:
            return say(Text("The counts disagree"))
        words = Text("Waiting for %(who)s", who=Who(*deal.missing))
        said = say(words, self.labels)
        return said if width(said) <= _ROOM_FOR_GAINS else say(words, self.brief_labels)

    def action(self, kind: str, number: int) -> str:
        """Return the JSON for a button that does `kind` to deal `number`."""
        undo = self.step_to_undo if kind == "undo_step" else None
        return write_action(undo or action_at(self.state, kind, number))

    @cached_property
    def is_in_turns(self) -> bool:
        return is_played_in_turns(self.scoring)

    def deal_title(self, number: int, limit: int | None = None) -> str:
        """Return "Deal 3", or "Round 3" in a game where nobody deals, as with dice."""
        if not self.scoring.has_dealer:
            return say(Text("Round %(number)s", number=number))
        if limit:
            return say(Text("Deal %(number)s of %(limit)s", number=number, limit=limit))
        return say(Text("Deal %(number)s", number=number))

    @cached_property
    def stylesheets(self) -> tuple[str, ...]:
        together = ("matches/together",) if self.scoring.counts_apart else ()
        return (*stylesheets_for(self.scoring), *together)

    @cached_property
    def seat_names(self) -> list[str]:
        return seat_names(self.scoresheet.sides)

    @property
    def seat_labels(self) -> tuple[str, ...]:
        return short_names(tuple(self.seat_names))

    @property
    def rematch_dealer(self) -> int:
        return next_to_deal(self.scoresheet, self.result)

    @property
    def pot_left(self) -> int:
        """What was staked and not won when a match for stakes ended. Everyone gets a share."""
        is_settled = self.scoring.for_stakes and self.result.counts
        return max(0, -sum(self.result.totals)) if is_settled else 0

    @property
    def pot_hint(self) -> Text | None:
        if not self.pot_left:
            return None
        return Text(
            "The totals include an equal share of the pot of %(pot)s that was left.",
            pot=self.pot_left,
        )

    @cached_property
    def totals(self) -> list[str]:
        """Each side's total as it is shown, with its share of any pot that was left."""
        share = self.pot_left / len(self.names)
        return [with_cents(total + share) for total in self.result.totals]

    @property
    def variant(self) -> str | None:
        """The house rules that the match began with, or else its preset if the game has several."""
        if (house_rules := self.scoresheet.house_rules) and house_rules != self.title:
            return house_rules
        has_variants = len(self.scoresheet.game.variants) > 1
        return say(self.scoresheet.preset.label) if has_variants else None

    @property
    def has_totals(self) -> bool:
        """False for a finished match of which only the winner is known."""
        return self.scoresheet.is_scored or not self.result.finished

    @property
    def card_width(self) -> str:
        """The width class of the scoreboard's cards. It ignores the totals, so no card moves."""
        words = (word for label in self.labels for word in label.split())
        return width_class(*words, current_language().signed(-(self.scoring.target or 0)))

    @property
    def column_heads(self) -> tuple[str, ...]:
        """The score sheet's column headings, or none if each row names its own sides instead.

        Rows do that when there are many sides, and sooner where a deal touches only a few.
        """
        sides = len(self.names)
        if sides > (MOST_COLUMNS if self.scoring.scored_in_points else 4):
            return ()
        return short_names(tuple(self.names), _ROOM_FOR_HEADS / sides)

    @property
    def latest_deals(self) -> list[ScoredDeal]:
        """The deals on the match screen. They are few, since phones fetch it after each deal."""
        return self.result.deals[-MOST_ROWS:]

    def shared_row(self, _number: int, caller: Callable[[], str]) -> str:
        """A deal's row on the score sheet, drawn by a template's `call` block. Servers cache it."""
        return caller()

    def figure_width(self, deals: Sequence[ScoredDeal]) -> str:
        figures = [0, *(n for deal in deals for n in deal.points + deal.totals)]
        return width_class(*map(current_language().signed, (min(figures), max(figures))))

    @cached_property
    def colours(self) -> list[int]:
        """Each side has its first player's colour, unless another side has it already."""
        chosen: dict[int, int] = {}
        for side, (first, *_) in enumerate(self.match.players_by_side()):
            if first and first.colour not in chosen.values():
                chosen[side] = first.colour
        spare = [colour for colour in range(COLOURS) if colour not in chosen.values()]
        spare += range(COLOURS)
        return [chosen[side] if side in chosen else spare.pop(0) for side in self.scoring.sides]

    @cached_property
    def faces(self) -> list[str]:
        """Each side's face: its first player's, or the side's number if that is a guest."""
        firsts = (first for first, *_ in self.match.players_by_side())
        return [face_of(first) if first else str(side) for side, first in enumerate(firsts, 1)]

    @property
    def verdict_faces(self) -> list[tuple[str, int]]:
        """The face and colour of each player that the verdict names."""
        players = self.match.players_by_side()
        faces = []
        for seat, (side, position, _) in enumerate(self.scoresheet.chairs, 1):
            if side in (self.last or self.winners):
                player = players[side][position]
                # A side's first player looks as on the scoreboard, and a partner as elsewhere.
                colour = player.colour if player and position else self.colours[side]
                faces.append((face_of(player) if player else str(seat), colour))
        return faces

    @property
    def by_place(self) -> list[int]:
        return sorted(self.scoring.sides, key=self.result.places.__getitem__)

    @cached_property
    def leader(self) -> int | None:
        first = [side for side, place in enumerate(self.result.places) if place == 1]
        is_on = not (self.result.finished or self.match.discarded)
        return first[0] if is_on and len(first) == 1 and len(self.names) > 1 else None

    @property
    def verdict(self) -> Text:
        if self.last and (name := self.scoring.display.last_name):
            return came_last(Who(*self.last), len(self.last), name)
        return self.verdict_on(self.result.winners)

    @property
    def question_of_winners(self) -> Text:
        """What is asked when the totals have changed since the winners were named."""
        if not self.result.winners:
            return Text("Does everyone still lose?")
        players = sum(len(self.scoresheet.sides[side]) for side in self.result.winners)
        who = Who(*self.result.winners)
        return Plural("Does %(who)s still win?", "Do %(who)s still win?", players, who=who)

    def verdict_on(self, winners: Sequence[int]) -> Text:
        players = sum(len(self.scoresheet.sides[side]) for side in winners)
        return Plural("%(who)s wins!", "%(who)s win!", players, who=Who(*winners))

    @property
    def spoken(self) -> str:
        """What a screen reader says when the totals change."""
        totals = zip(self.names, self.totals, strict=True)
        said = ", ".join(f"{name} {total}" for name, total in totals)
        sentences = [f"{said}."] if self.has_totals else []
        if not (self.result.finished or self.match.discarded):
            waiting = self.result.waiting
            sentences += [
                f"{self.deal_title(each.number)}: {self.holdup(each)}." for each in waiting
            ]
        if self.result.winners_outdated and not self.match.discarded:
            return " ".join([*sentences, self.say(self.question_of_winners)])
        sentences += [self.say(self.verdict)] if self.winners else []
        if self.result.reason and not self.match.discarded:
            sentences.append(self.say(self.result.reason))
        return " ".join(sentences)

    @cached_property
    def dealt_by(self) -> list[str]:
        return [say(Text("Dealt by %(name)s", name=name)) for name in self.seat_names]

    def say(self, text: Text | str) -> str:
        return say(text, self.names)

    def fingerprint(self, number: int) -> str | None:
        return fingerprint_at(self.scoresheet, number)

    def went_home_in(self, number: int) -> list[str]:
        deals = self.scoresheet.deals[number - 1 : number]
        return [self.names[side] for deal in deals for side in LEFT.marked(deal)]

    def trial(self, deal: Deal, number: int) -> ScoredDeal:
        """How `deal` would score as deal `number`."""
        deal = with_latecomers(deal, self.scoresheet)
        return self._so_far(score_in_place(self.scoresheet, deal, number), deal)

    def beside(self, saved: ScoredDeal, mine: ScoredDeal) -> ScoredDeal:
        """The saved deal to compare with `mine`, without any sides that `mine` leaves out."""
        if not (saved.waits or missing_in(mine.entered)):
            return saved
        return self.trial(without_sides(saved.entered, missing_in(mine.entered)), saved.number)

    def as_entered(self, deal: ScoredDeal) -> ScoredDeal:
        """Score a deal that doesn't count as if it were the match's only deal."""
        alone = replay(replace(self.scoresheet, deals=[filled(deal.entered)])).deals[0]
        return self._so_far(alone, deal.entered)._replace(dealer=None, warnings=())

    def _so_far(self, scored: ScoredDeal, entered: Deal) -> ScoredDeal:
        """For a deal that is partly in, drop the lines that the missing tallies could change."""
        if not (missing := missing_in(entered)):
            return scored
        unsure = self.scoring.display.REMARKED_ON
        lines = [
            [line for line in own if side not in missing and line.item not in unsure]
            for side, own in enumerate(scored.lines)
        ]
        return scored._replace(entered=entered, lines=lines, put_out=())

    def gains(self, deal: ScoredDeal, labels: Sequence[str] = ()) -> str:
        """A deal's points in one line: `Kari +8 · Ola +4`."""
        why = not any(deal.lines) and self.scoring.display.deal_hint(
            deal.entered, deal.board_before
        )
        if why:
            return self.say(why)
        # Among many sides, naming only those it touched keeps the line short.
        touched = self.touched_by(deal)
        is_dealt = not self.scoring.is_between_deals(deal.entered)
        is_whole = is_dealt and not missing_in(deal.entered)
        shown = self.scoring.sides if len(self.names) <= 2 and is_whole else touched
        labels = labels or self.labels
        parts = [kept_together(f"{labels[side]} {self.gain(deal, side)}") for side in shown]
        if departure := self.departure(deal, labels):
            parts.append(departure)
        return " · ".join(parts) or say(Text("No change"))

    def departure(self, deal: ScoredDeal, labels: Sequence[str] = ()) -> str:
        """Say who went home after the deal. Returns "" if nobody did."""
        gone = went_home(deal)
        return say(Text("%(who)s went home", who=Who(*gone)), labels or self.labels) if gone else ""

    def remarks(self, deal: ScoredDeal) -> list[str]:
        """Name the deal's special lines, such as a doubling, each with the sides that got it."""
        items = self.scoring.display.REMARKED_ON
        sides_by_label: dict[str, list[int]] = {}
        for side, lines in enumerate(deal.lines):
            for line in (line for line in lines if line.item in items):
                sides_by_label.setdefault(say(line.label), []).append(side)
        return [
            f"{current_language().listed(self.labels[side] for side in sides)} · {words}"
            for words, sides in sides_by_label.items()
        ]

    def brief_gains(self, deal: ScoredDeal) -> str:
        """Like `gains`, but with shorter names if the line would be too long."""
        gains = self.gains(deal)
        if len(self.names) <= 2 or width(gains) <= _ROOM_FOR_GAINS:
            return gains
        return self.gains(deal, self.brief_labels)

    def gain(self, deal: ScoredDeal, side: int) -> str:
        """Format what a side won or lost by playing, or say "out" if it went out with 0."""
        points = sum(line.points for line in _lines_of_play(deal, side))
        if not points and side in deal.put_out and side not in went_home(deal):
            return say(Text("out"))
        return current_language().signed(points)

    def touched_by(self, deal: ScoredDeal) -> list[int]:
        """Return the sides that the deal concerns.

        In a game of points that is all who played, since 0 is a result too, and may be the best.
        """
        if not self.scoring.scored_in_points:
            return [side for side in self.scoring.sides if _lines_of_play(deal, side)]
        absent = [*self.scoring.sitting_out(deal.entered), *missing_in(deal.entered)]
        return [side for side in self.scoring.sides if side not in absent]

    def race(self) -> Chart:
        totals = [self.result.before(1)[0].totals]
        totals += [deal.totals for deal in self.result.deals if deal.counted]
        stride = 1 + len(totals) // _MOST_POINTS_IN_A_RACE
        steps = {step: str(step) for step in (*range(0, len(totals), stride), len(totals) - 1)}
        by_side = zip(*(totals[step] for step in steps), strict=True)
        lines = zip(self.names, self.colours, by_side, strict=True)
        return line_chart([Series(*line) for line in lines], steps, self.scoring.target)


def came_last(who: Who | list[str], count: int, name: Text) -> Text:
    return Plural("%(who)s is %(name)s", "%(who)s tie as %(name)s", count, who=who, name=name)


def _lines_of_play(deal: ScoredDeal, side: int) -> list[Line]:
    """A side's lines, without the one for what it handed in on going home."""
    return [line for line in deal.lines[side] if line.item != LEFT.key]
