"""Changing the seats of a match, while each side keeps its points and each deal its dealer."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from scorepad.core.problems import Problem, RefusedError
from scorepad.core.text import Text
from scorepad.engine.checks import disputed_or_settled
from scorepad.engine.deal import NOTE_AND_DEALER, Deal, may_wait, tallies_of
from scorepad.engine.fields import Mark
from scorepad.engine.replay import Result, ScoredDeal, replay, score_in_place
from scorepad.engine.scoresheet import Scoresheet, Sides, round_the_table

LEFT = Mark("left", Text("Who goes home after this deal?"))

NEVER_PLAYED, WENT_HOME = "never_played", "went_home"


class Origin(NamedTuple):
    """Where one of the new sides comes from."""

    side: int | None  # None for a newcomer.
    positions: Sequence[int]


class Reseating:
    """Moves a match from the seats of `old` to new `sides`. `origins` has one item per new side."""

    def __init__(self, old: Scoresheet, sides: Sides, origins: Sequence[Origin]) -> None:
        self.old, self.sides = old, sides
        self._old_sides = [origin.side for origin in origins]
        seat_from = {
            (origins[chair.side].side, origins[chair.side].positions[chair.position]): seat
            for seat, chair in enumerate(round_the_table(sides))
        }
        # The new seat for each old seat, or None if that seat is removed.
        self.seats = [seat_from.get((chair.side, chair.position)) for chair in old.chairs]

    def by_side(self, values: Sequence[Any], newcomers: Any) -> list[Any]:
        """Reorders a list with one value for each old side. A new side gets `newcomers`."""
        return [newcomers if side is None else values[side] for side in self._old_sides]

    def deal(self, deal: Deal) -> Deal:
        moved = {**deal, "tallies": self.by_side(deal["tallies"], {})}
        dealer = moved.pop("dealer", None)
        return _dealt_by(moved, None if dealer is None else self.seats[dealer])

    def scoresheet(self) -> Scoresheet:
        old = self.old
        in_turn = self.seats[old.first_dealer :] + self.seats[: old.first_dealer]
        new = replace(
            old,
            sides=self.sides,
            first_dealer=next(seat for seat in in_turn if seat is not None),
            deals=[self.deal(deal) for deal in old.deals],
            final_totals=old.final_totals and self.by_side(old.final_totals, 0),
            starting_totals=old.starting_totals and self.by_side(old.starting_totals, 0),
            totals_when_named=old.totals_when_named and self.by_side(old.totals_when_named, 0),
            named_winners=old.named_winners
            and [side for side, was in enumerate(self._old_sides) if was in old.named_winners],
        )
        dealers = [None if seat is None else self.seats[seat] for seat in _dealers(old)]
        # Dealers are written into the deals if they would change, or if someone joins. A newcomer
        # then never becomes the dealer of an earlier deal, whatever is corrected later.
        if None not in self._old_sides and dealers == _dealers(new):
            return new
        return replace(new, deals=list(map(_dealt_by, new.deals, dealers)))

    def scored_by_seat(self, new: Scoresheet) -> dict[int, Deal]:
        """The deals that would score differently from the new seats, converted to points only."""
        before = replay(self.old).deals
        kept: dict[int, Deal] = {}
        # Converting a deal can move the end of the match, so later deals may then differ too.
        while new.scoring.scored_in_points:
            deals = [kept.get(number, deal) for number, deal in enumerate(new.deals, 1)]
            differing = [
                was.number
                for was, now in zip(before, replay(replace(new, deals=deals)).deals, strict=True)
                if was.counted and now.counted and self.by_side(was.points, 0) != list(now.points)
            ]
            if not differing:
                break
            for number, deal in as_points_only(self.old, differing).items():
                kept[number] = _dealt_by(self.deal(deal), new.deals[number - 1].get("dealer"))
        return kept


def _dealers(scoresheet: Scoresheet) -> list[int | None]:
    return [deal.dealer for deal in replay(scoresheet).deals]


def _dealt_by(deal: Deal, seat: int | None) -> Deal:
    return deal if seat is None else deal | {"dealer": seat}


def _unmoved(sides: Sides) -> list[Origin]:
    return [Origin(side, range(len(names))) for side, names in enumerate(sides)]


def joined_by(scoresheet: Scoresheet, name: str) -> Reseating:
    origins = [*_unmoved(scoresheet.sides), Origin(None, [0])]
    return Reseating(scoresheet, [*scoresheet.sides, [name]], origins)


def without_side(scoresheet: Scoresheet, side: int) -> Reseating:
    sides, origins = list(scoresheet.sides), _unmoved(scoresheet.sides)
    del sides[side], origins[side]
    return Reseating(scoresheet, sides, origins)


def with_disputes_checked(reseating: Reseating) -> Scoresheet:
    """The score sheet after a side has left. A deal may have been waiting only for that side."""
    new = reseating.scoresheet()
    deals = [
        disputed_or_settled(now, new.scoring) if may_wait(was) else now
        for was, now in zip(reseating.old.deals, new.deals, strict=True)
    ]
    return replace(new, deals=deals)


def following_names(scoresheet: Scoresheet, sides: Sides) -> Reseating:
    """A reseating in which points follow the names. New names and guests get the spare seats."""
    origins = []
    for names, side in zip(sides, _sources(scoresheet.sides, sides), strict=True):
        earlier = scoresheet.sides[side]
        if len(earlier) != len(names):
            raise _broken_team()
        origins.append(Origin(side, _sources([[n] for n in earlier], [[n] for n in names])))
    return Reseating(scoresheet, sides, origins)


def _sources(old: Sides, new: Sides) -> list[int]:
    """For each new list of names, the index of an old list that shares a name, or a spare one."""
    index_of = {name: index for index, names in enumerate(old) for name in names if name}
    sources: dict[int, int] = {}
    for index, names in enumerate(new):
        found = {index_of[name] for name in names if name in index_of}
        if len(found) > 1 or found.intersection(sources.values()):
            raise _broken_team()
        if found:
            sources[index] = found.pop()
    for index in range(len(new)):
        if index not in sources and index not in sources.values():
            sources[index] = index
    spare = (index for index in range(len(old)) if index not in sources.values())
    return [sources[index] if index in sources else next(spare) for index in range(len(new))]


def _broken_team() -> RefusedError:
    text = Text("A team’s points can only follow the whole team. Let them stay with the seats.")
    return RefusedError(Problem("broken_team", text, "points"))


def first_to_deal(scoresheet: Scoresheet) -> int:
    """The seat that deals first. A dealer entered in the first deal overrides `first_dealer`."""
    own = scoresheet.deals[0].get("dealer") if scoresheet.deals else None
    return scoresheet.first_dealer if own is None else int(own)


def seat_taken(old: Scoresheet, seat: int, new: Scoresheet) -> int:
    """The seat in `new` of the player who had `seat`, or `seat` itself if they can't be found."""
    name, names = old.chairs[seat].name, [chair.name for chair in new.chairs]
    return names.index(name) if name and name in names else seat


def dealt_first_by(scoresheet: Scoresheet, seat: int) -> Scoresheet:
    """The score sheet with `seat` as first dealer. Dealers written into its deals move to match."""
    order = _seats_from(seat, scoresheet)
    deals = _dealt_in_turn(scoresheet, order, len(written_dealers(scoresheet)))
    return replace(scoresheet, first_dealer=seat, deals=deals)


def with_dealers_moved_on(old: Scoresheet, new: Scoresheet, number: int) -> Scoresheet:
    """Puts `new`'s dealers back in turn. `new` is `old` with deal `number` inserted or removed.

    A change of seats writes the dealer into every deal so far. When a deal is later added or
    removed among those, the written dealers must move on as unwritten ones would.
    """
    written = written_dealers(old)
    order = _dealing_order(old, list(written.values())) if written else None
    if order is None or number > max(written):
        return new
    if len(new.deals) > len(old.deals):
        put_in = new.deals[number - 1]
        if new.scoring.is_between_deals(put_in):
            return new
        in_turn = _dealt_in_turn(new, order, len(written) + 1)
        is_out_of_turn = put_in.get("dealer") not in (None, in_turn[number - 1].get("dealer"))
        return new if is_out_of_turn else replace(new, deals=in_turn)
    return replace(new, deals=_dealt_in_turn(new, order, len(written) - (number in written)))


def written_dealers(scoresheet: Scoresheet) -> dict[int, int]:
    """The dealers' seats by deal number, up to the first deal that does not name its dealer."""
    written = {}
    for number, deal in enumerate(scoresheet.deals, 1):
        if scoresheet.scoring.is_between_deals(deal):
            continue
        if deal.get("dealer") is None:
            break
        written[number] = deal["dealer"]
    return written


def _dealing_order(scoresheet: Scoresheet, dealers: list[int]) -> list[int] | None:
    """An order of the seats that gives these first dealers, or None if they dealt out of turn.

    It is the present order unless players have swapped seats since.
    """
    as_they_dealt = [*dealers, *_seats_from(dealers[-1], scoresheet)]
    as_they_sat = sorted(set(as_they_dealt), key=as_they_dealt.index)
    for order in (_seats_from(dealers[0], scoresheet), as_they_sat):
        if _dealt_in_turn(scoresheet, order, len(dealers)) == list(scoresheet.deals):
            return order
    return None


def _seats_from(first: int, scoresheet: Scoresheet) -> list[int]:
    return [*range(first, len(scoresheet.chairs)), *range(first)]


def _dealt_in_turn(scoresheet: Scoresheet, order: list[int], turns: int) -> list[Deal]:
    """The deals, with dealers written into the first `turns` of them, following `order`.

    Sides that are out, or have not joined yet, are skipped.
    """
    scoring, deals = scoresheet.scoring, list(scoresheet.deals)
    to_come, dealer = set(scoring.sides), None
    for scored in [each for each in replay(scoresheet).deals if each.dealer is not None][:turns]:
        to_come.intersection_update(scoring.sitting_out(scored.entered))
        away: Collection[int] = to_come.union(scored.board_before.out)
        if len(away) == len(scoring.sides):
            away = scored.board_before.out
        if dealer is None:
            dealer = order[0]
        else:
            after = order.index(dealer) + 1
            following = order[after:] + order[:after]
            dealer = next(seat for seat in following if scoresheet.chairs[seat].side not in away)
        deals[scored.number - 1] = _dealt_by(scored.entered, dealer)
    return deals


def sides_that_follow(old: Sides, new: Sides, *, whole_teams_move: bool) -> list[int | None]:
    """For each new side, the old side whose id it keeps after players are changed.

    A side whose players have changed places gets None. A phone that has queued points for it then
    asks the player whose they are.
    """
    side_of = {name: side for side, names in enumerate(old) for name in names if name}
    sources = [{side_of[name] for name in names if name in side_of} for names in new]
    moved = {source for side, found in enumerate(sources) for source in found if source != side}
    teams = [set(names) for names in old]

    def source(side: int) -> int | None:
        if sources[side] <= {side} and side not in moved:
            return side
        is_whole = whole_teams_move and sources[side] and set(new[side]) in teams
        return teams.index(set(new[side])) if is_whole else None

    return [source(side) for side in range(len(new))]


# For games in which players come and go. A latecomer counts as sitting out the earlier deals.


def went_home(deal: ScoredDeal) -> list[int]:
    """The sides that this deal took out of the match because they went home."""
    return [side for side in LEFT.marked(deal.entered) if side in deal.put_out]


def with_leaver(deal: Deal, side: int) -> Deal:
    """A copy of the deal, marked to say that this side goes home after it."""
    tallies = list(deal["tallies"])
    tallies[side] = tallies[side] | {LEFT.key: True}
    return deal | {"tallies": tallies}


def with_latecomers(deal: Deal, scoresheet: Scoresheet, replacing: Deal | None = None) -> Deal:
    """Adds tallies to a deal for the sides that have joined since it was entered.

    They are empty, unless the deal is `replacing` another. That one then supplies them, and the
    dealer.
    """
    known = len(deal["tallies"])
    if known >= len(scoresheet.sides):
        return deal
    since = replacing or {"tallies": [{} for _ in scoresheet.sides]}
    dealer = {"dealer": since["dealer"]} if "dealer" in since else {}
    return deal | dealer | {"tallies": [*deal["tallies"], *since["tallies"][known:]]}


def as_points_only(scoresheet: Scoresheet, numbers: Iterable[int]) -> dict[int, Deal]:
    """The deals with these numbers, each with its items replaced by the points that they give."""
    own_fields = scoresheet.scoring.DEAL_FIELDS
    kept_keys = {*NOTE_AND_DEALER, *(field.key for field in own_fields if field.with_points_only)}
    scored, deals = replay(scoresheet).deals, {}
    for number in numbers:
        deal = scored[number - 1]
        came = deal.entered["tallies"]
        if not deal.counted:
            deal = score_in_place(scoresheet, deal.entered, number)
        kept = {key: value for key, value in deal.entered.items() if key in kept_keys}
        tallies = map(scoresheet.scoring.points_only_tally, tallies_of(deal.entered), deal.lines)
        points = [None if was is None else now for was, now in zip(came, tallies, strict=True)]
        deals[number] = {"tallies": points, **kept}
    return deals


def absences(scoresheet: Scoresheet, result: Result) -> dict[int, str]:
    """The sides that went home or never played, with the value for `Seat.absence`.

    A match that has only final totals has no absences.
    """
    if not result.counts or scoresheet.final_totals is not None:
        return {}
    scoring = scoresheet.scoring
    played = {side for side, total in enumerate(scoresheet.starting_totals or ()) if total}
    gone: list[int] = []
    for deal in (deal for deal in result.deals if deal.counted):
        gone += went_home(deal)
        if deal.dealer is not None:
            away = {*scoring.sitting_out(deal.entered), *deal.board_before.out}
            played.update(set(scoring.sides) - away)
    never_played = set(scoring.sides) - played if played else set()
    return dict.fromkeys(gone, WENT_HOME) | dict.fromkeys(never_played, NEVER_PLAYED)
