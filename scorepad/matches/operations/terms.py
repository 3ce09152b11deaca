"""Changing the terms of a match that has begun: who sits in it, its rules and its group."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from scorepad.core.json_values import digest
from scorepad.core.problems import ConflictError, Problem, RefusedError
from scorepad.core.text import Text
from scorepad.core.values import fold_name
from scorepad.engine import seating
from scorepad.engine.actions.action import new_id
from scorepad.engine.checks import deal_problems
from scorepad.engine.deal import Deal, is_open, may_wait, missing_in
from scorepad.engine.document import read_rules, revise_scoresheet
from scorepad.engine.replay import replay
from scorepad.engine.rules import Rules
from scorepad.engine.scoresheet import Scoresheet, Sides
from scorepad.engine.seating import LEFT, as_points_only
from scorepad.matches.operations.deals import correct_deals, reseat_log
from scorepad.matches.operations.matches import amend_match, rematch_of, store_result
from scorepad.matches.operations.stale_pages import StalePageError, require_as_seen, seating_of
from scorepad.players.operations.roster import Roster
from scorepad.storage.locks import group_lock, match_lock
from scorepad.storage.models import Group, Match, Seat, new_secret
from scorepad.storage.revisions import replace_players


def join_late(match: Match, name: str, starting_total: int = 0) -> None:
    """Add a side to a match that has begun. It is marked as sitting out the earlier deals."""
    with group_lock(match.group_id), match_lock(match):
        old = match.scoresheet()
        if match.finished or not old.game.takes_latecomers:
            raise ConflictError(Problem("cannot_join", Text("Nobody can join this match now.")))
        _refuse_one_who_went_home(old, name)
        totals = [*(old.starting_totals or [0] * len(old.sides)), starting_total]
        reseating = seating.joined_by(old, name)
        new = revise_scoresheet(reseating.scoresheet(), starting_totals=totals)
        result = replay(new)
        # Where nobody can sit out, a newcomer's empty tallies count as zeros.
        if result.totals != (*replay(old).totals, starting_total):
            text = Text("Nobody can join now, since that would change the earlier deals.")
            raise ConflictError(Problem("cannot_join", text))
        if result.finished or (new.scoring.target and starting_total >= new.scoring.target):
            text = Text("That total would end the match at once.")
            raise RefusedError(Problem("total_too_high", text, "total"))
        _store_seats(match, new, reseating.by_side(match.side_ids, new_id()))
        reseat_log(match, reseating)
        store_result(match)


def _refuse_one_who_went_home(scoresheet: Scoresheet, name: str) -> None:
    sides = {
        chair.side for chair in scoresheet.chairs if fold_name(chair.name or "") == fold_name(name)
    }
    for number, deal in enumerate(scoresheet.deals, 1):
        if name and sides.intersection(LEFT.marked(deal)):
            text = Text(
                "%(name)s went home in deal %(number)s. To bring them back, "
                "correct that deal and take away the tick under “More”.",
                name=name,
                number=number,
            )
            raise RefusedError(Problem("went_home", text, "name"))


class Leavers(NamedTuple):
    """The sides that can leave a match."""

    unplayed: list[int]  # They can be taken out whole, since no points go with them.
    playing: list[int]  # They can go home after the last deal.


def leavers(scoresheet: Scoresheet) -> Leavers:
    scoring, result = scoresheet.scoring, replay(scoresheet)
    still_in = [side for side in scoring.sides if side not in result.board.out]
    if result.finished or not scoresheet.game.takes_latecomers or len(still_in) == 1:
        return Leavers([], [])
    without_tally = ([*scoring.sitting_out(deal), *missing_in(deal)] for deal in scoresheet.deals)
    unplayed = set(scoring.sides).intersection(*without_tally)
    return Leavers(sorted(unplayed), [side for side in still_in if side not in unplayed])


def leave(match: Match, side: int, table: str | None) -> None:
    with group_lock(match.group_id), match_lock(match):
        require_as_seen(table, seating_of(match))
        old = match.scoresheet()
        unplayed, playing = leavers(old)
        if side in unplayed:
            reseating = seating.without_side(old, side)
            new = revise_scoresheet(seating.with_disputes_checked(reseating))
            _store_seats(match, new, reseating.by_side(match.side_ids, ""))
            reseat_log(match, reseating)
        elif side in playing:
            last = old.deals[-1]
            if side in missing_in(last):
                text = Text("Enter this player’s last deal first, or let them sit it out.")
                raise RefusedError(Problem("tally_missing", text, deal=len(old.deals)))
            correct_deals(match, {len(old.deals): seating.with_leaver(last, side)})
        else:
            raise StalePageError
        store_result(match)


def reseat(
    match: Match, sides: Sides, first_dealer: int, table: str | None, *, points_follow: bool
) -> list[int]:
    """Put these names in the seats. `first_dealer` is a seat's number before the change.

    Returns the numbers of the deals that were turned into points-only deals, because the new seats
    would have changed their points.
    """
    with group_lock(match.group_id), match_lock(match):
        require_as_seen(table, seating_of(match))
        old = match.scoresheet()
        if list(map(len, sides)) != list(map(len, old.sides)):
            raise StalePageError
        players = Roster(match.group_id).seat(revise_scoresheet(old, sides=sides, deals=[]).sides)
        sides = [[player.name if player else None for player in side] for side in players]
        has_new_dealer = first_dealer != seating.first_to_deal(old)
        has_result = old.deals or old.is_scored or old.starting_totals or old.named_winners
        may_mix_teams = len(old.chairs) > len(old.sides) and not has_result
        kept = {}
        if points_follow and not may_mix_teams:
            if has_new_dealer:
                old = seating.dealt_first_by(old, first_dealer)
            reseating = seating.following_names(old, sides)
            new = reseating.scoresheet()
            kept = reseating.scored_by_seat(new)
            _store_seats(match, new, reseating.by_side(match.side_ids, ""))
            reseat_log(match, reseating)
            correct_deals(match, kept)
        else:
            new = replace(old, sides=sides)
            if has_new_dealer or points_follow:  # The form names a person, and not a seat.
                new = seating.dealt_first_by(new, seating.seat_taken(old, first_dealer, new))
            sources = seating.sides_that_follow(old.sides, sides, whole_teams_move=points_follow)
            ids = [new_id() if side is None else match.side_ids[side] for side in sources]
            _store_seats(match, new, ids)
        store_result(match)
    return sorted(kept)


def name_guests(match: Match, names: Mapping[int, str], table: str | None) -> None:
    """Put these names, given by seat, in seats that have none. The points stay with the seats.

    Nothing is done if they sit there already, as when two phones give the same answer.
    """
    with group_lock(match.group_id), match_lock(match):
        old = match.scoresheet()
        seated = {seat: chair.name for seat, chair in enumerate(old.chairs)}
        if names.items() <= seated.items():
            return
        roster, sides = Roster(match.group_id), [list(side) for side in old.sides]
        for seat, name in names.items():
            if (seat, None) not in seated.items() or not roster.find(name):
                raise StalePageError
            sides[old.chairs[seat].side][old.chairs[seat].position] = name
        reseat(match, sides, seating.first_to_deal(old), table, points_follow=False)


def move_match(match: Match, target: Group) -> None:
    """Move the match to another group, where its players are found by name or added."""
    with group_lock(match.group_id, target.id), match_lock(match):
        old_ids = [seat.player_id for seat in match.seats]
        _fill_seats(match, Roster(target.id), match.scoresheet().sides)
        new_ids = [seat.player.id if seat.player else None for seat in match.seats]
        replace_players(Match.id == match.id, dict(zip(old_ids, new_ids, strict=True)).get)
        if rematch := rematch_of(match):
            rematch.rematch_of_id = None
        match.group_id = target.id
        match.table_key = new_secret()  # The group that it leaves may have seen the old one.
        # Its import, draw, earlier match and token all belong to the old group.
        match.import_id = match.draw_id = match.table_number = match.rematch_of_id = None
        match.token = match.request_digest = None
        store_result(match)


def _store_seats(match: Match, scoresheet: Scoresheet, side_ids: list[str]) -> None:
    """Store the seats, and every value that is listed by side or by seat."""
    match.side_ids = side_ids
    _fill_seats(match, Roster(match.group_id), scoresheet.sides)
    match.first_dealer, match.deals = scoresheet.first_dealer, list(scoresheet.deals)
    match.final_totals = list(scoresheet.final_totals or ()) or None
    match.named_winners = scoresheet.as_document()["named_winners"]
    match.totals_when_named = list(scoresheet.totals_when_named or ()) or None
    starting = list(scoresheet.starting_totals or ())
    match.starting_totals = starting if any(starting) else None


def _fill_seats(match: Match, roster: Roster, sides: Sides) -> None:
    players = roster.seat(sides)
    rows = {(seat.side, seat.position): seat for seat in match.seats}
    match.seats = [
        rows.get((side, position)) or Seat(side=side, position=position)
        for side, names in enumerate(sides)
        for position in range(len(names))
    ]
    for seat in match.seats:
        seat.player = players[seat.side][seat.position]


class UnfitDealsError(RefusedError):
    """Some deals are illegal under the new rules. There is one problem for each.

    If they could be kept as points only, `offer` is the value that accepts that, and `if_kept` is
    the result that the match would then have.
    """

    def __init__(
        self, problems: Mapping[int, Problem], kept: Mapping[int, Deal], new: Scoresheet
    ) -> None:
        super().__init__(*problems.values())
        self.offer = digest(kept) if kept else None
        # Points alone can't say who got to the target first, or what is carried over.
        deals = [kept.get(number, deal) for number, deal in enumerate(new.deals, 1)]
        self.if_kept = replay(replace(new, deals=deals)) if kept else None


def change_rules(match: Match, changes: Rules, accepted_offer: str | None = None) -> None:
    """Change the match's rules. Raises `UnfitDealsError` if they make a deal illegal.

    With that error's offer as `accepted_offer`, those deals become points only in the same
    transaction.
    """
    with match_lock(match):
        old = match.scoresheet()
        new = replace(
            old, rules={**old.rules, **read_rules(old.game, old.preset, changes, old.rules)}
        )
        if new.rules == old.rules:
            return
        unfit = {
            number: problems[0]
            for number, deal in enumerate(old.deals, 1)
            if (problems := deal_problems(deal, new, number))
        }
        are_finished = not any(
            is_open(old.deals[n - 1]) or may_wait(old.deals[n - 1]) for n in unfit
        )
        kept = as_points_only(old, unfit) if are_finished and old.scoring.scored_in_points else {}
        if any(deal_problems(deal, new, number) for number, deal in kept.items()):
            kept = {}  # Such as more points than can be typed.
        refusal = UnfitDealsError(unfit, kept, new)
        if unfit and not (kept and accepted_offer == refusal.offer):
            raise refusal
        correct_deals(match, kept)
        amend_match(match, {"rules": changes})
