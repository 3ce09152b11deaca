"""Starting, finding, amending and discarding matches, and storing their results."""

from collections.abc import Iterable, Mapping
from datetime import date, timedelta
from itertools import count, islice
from typing import Any

from sqlalchemy import bindparam, select, update
from sqlalchemy.orm.attributes import set_committed_value

from scorepad.core.json_values import digest
from scorepad.core.problems import ConflictError, Problem
from scorepad.core.text import Text
from scorepad.core.values import fold_name
from scorepad.engine.actions.state import first_deal_ids, first_side_ids
from scorepad.engine.document import read_rules, revise_scoresheet
from scorepad.engine.replay import SCORING_VERSION, Result, replay
from scorepad.engine.scoresheet import DETAILS, Scoresheet, plain_values
from scorepad.engine.seating import absences
from scorepad.groups.operations import purge_deleted_groups
from scorepad.matches.operations.feats import stored_feats
from scorepad.players.operations.roster import Roster
from scorepad.storage.database import db
from scorepad.storage.locks import group_lock, match_lock, require_version
from scorepad.storage.models import MATCH_IS_SHOWN, Group, Match, Seat, new_mark, utc_now

_BY_PUBLIC_ID = select(Match).where(
    Match.public_id == bindparam("public_id"),
    Match.group_id == bindparam("group_id"),
    MATCH_IS_SHOWN,
)
_SEATS = select(Seat).where(Seat.match_id == bindparam("id")).order_by(Seat.side, Seat.position)
_AMENDABLE = ("ended", "final_totals", "named_winners", *DETAILS)


def find_match(group: Group, public_id: str) -> Match | None:
    if not public_id.isalnum():
        return None
    found = db.session.scalars(_BY_PUBLIC_ID, {"public_id": public_id, "group_id": group.id})
    if match := found.one_or_none():
        # A join would bring all the deals once for each seat, and selectinload takes twice as long.
        set_committed_value(match, "seats", db.session.scalars(_SEATS, {"id": match.id}).all())
    return match


def day_fault(day: date) -> Text | None:
    """Say why a match can't have this date, or return None if it can.

    A mistyped year would put the match in the wrong standings, or first in every list.
    """
    tomorrow = utc_now().date() + timedelta(days=1)  # It may be that already, further east.
    if date(1900, 1, 1) <= day <= tomorrow:
        return None
    return Text("Use a date from 1900 up to today.")


def build_match(
    roster: Roster, scoresheet: Scoresheet, played_on: date, token: str | None = None
) -> Match:
    """A match for the roster's group, not yet added to the session."""
    match = Match(
        group_id=roster.group_id,
        game=scoresheet.game.key,
        preset=scoresheet.preset.key,
        rules=dict(scoresheet.rules),
        **plain_values(scoresheet) | {"deals": list(scoresheet.deals)},
        deal_ids=first_deal_ids(scoresheet),
        side_ids=first_side_ids(scoresheet),
        played_on=played_on,
        token=token,
        version=0,
        seats=[
            Seat(side=side, position=position, player=player)
            for side, players in enumerate(roster.seat(scoresheet.sides))
            for position, player in enumerate(players)
        ],
    )
    store_result(match)
    return match


def add_matches(built: Iterable[Match]) -> list[int]:
    """Store many matches, in batches to limit memory. Returns their ids."""
    ids, remaining = [], iter(built)
    while batch := list(islice(remaining, 500)):
        db.session.add_all(batch)
        db.session.flush()
        ids += [match.id for match in batch]
    return ids


def match_with_token(group: Group, token: str) -> Match | None:
    return db.session.scalar(select(Match).where(Match.group_id == group.id, Match.token == token))


def start_match(
    group: Group,
    scoresheet: Scoresheet,
    played_on: date | None = None,
    token: str | None = None,
    request: object = None,
) -> tuple[Match, bool]:
    """Store a new match. Returns it, and whether it is new.

    A repeat with the same `token` and `request` returns the match that the first call made.
    """
    with group_lock(group.id):
        if token and (earlier := match_with_token(group, token)):
            if earlier.request_digest != digest(request):
                text = Text("That token has been used for another match.")
                raise ConflictError(Problem("token_reused", text))
            return earlier, False
        match = build_match(Roster(group.id), scoresheet, played_on or group.today(), token)
        match.request_digest = token and digest(request)
        db.session.add(match)
        # No timer purges deleted groups, so this everyday write does.
        purge_deleted_groups()
    return match, True


def start_unless_waiting(
    group: Group, scoresheet: Scoresheet, played_on: date | None, request: object
) -> Match:
    """Start a match, unless the same `request` has started one that is still unplayed."""
    tokens = (digest([request, attempt]) for attempt in count())
    while True:
        match, is_new = start_match(group, scoresheet, played_on, next(tokens))
        if is_new or not (match.deals or match.finished or match.discarded):
            return match


def store_result(match: Match, result: Result | None = None) -> None:
    """Give the match a new version, and store the derived values that the standings need.

    Call this at the end of every change to a match.
    """
    scoresheet = match.scoresheet()
    result = result or replay(scoresheet)
    if result.finished and match.finished is False:  # A new match's is None.
        _unlink_old_rematch(match)
    match.version, match.mark = match.version + 1, new_mark()
    match.finished = result.finished
    match.folded_title = fold_name(scoresheet.title)
    match.scoring_version = SCORING_VERSION
    match.totals = list(result.totals) if scoresheet.is_scored else None
    match.lowest_wins = scoresheet.scoring.lowest_wins
    match.feats = stored_feats(scoresheet, result)
    if match.named_winners is None:
        match.totals_when_named = None
    elif match.totals_when_named is None:
        match.totals_when_named = list(result.totals)
    absent = absences(scoresheet, result)
    for seat in match.seats:
        seat.absence = absent.get(seat.side)
        seat.place = result.places[seat.side] if result.counts else None


def amend_match(match: Match, changes: Mapping[str, Any], version: int | None = None) -> None:
    """Change `played_on` or the fields in `_AMENDABLE`, or merge in new `rules`."""
    with match_lock(match):
        scoresheet = match.scoresheet()
        game, preset, rules = scoresheet.game, scoresheet.preset, scoresheet.rules
        rules = {**rules, **read_rules(game, preset, changes.get("rules", {}), rules)}
        revised = revise_scoresheet(
            scoresheet,
            rules=rules,
            # Only new rules can make a stored deal illegal, so only they have the deals checked.
            deals=scoresheet.deals if rules != scoresheet.rules else [],
            **{key: changes[key] for key in _AMENDABLE if key in changes},
        )
        require_version(match, version)
        # A rule that is changed here no longer goes back to its value from before Play on.
        set_aside = (match.rules_set_aside or {}).items()
        untouched = {key: was for key, was in set_aside if rules.get(key) == match.rules.get(key)}
        no_longer_fit = preset.scoring_class.rule_errors({**revised.rules, **untouched})
        match.rules_set_aside = untouched if untouched and not no_longer_fit else None
        match.rules, match.ended = rules, revised.ended
        match.final_totals = list(revised.final_totals) if revised.final_totals else None
        if "named_winners" in changes:  # Naming them again confirms them at the present totals.
            match.named_winners, match.totals_when_named = changes["named_winners"], None
        for key in DETAILS:
            setattr(match, key, getattr(revised, key) or None)
        match.played_on = changes.get("played_on", match.played_on)
        store_result(match)


def discard_match(match: Match, version: int | None = None) -> None:
    with match_lock(match, even_discarded=True):
        require_version(match, version)
        match.discarded = True
        match.rematch_of_id = None  # The match before it may have a rematch again.
        store_result(match)


def bring_back_match(match: Match) -> None:
    with match_lock(match, even_discarded=True):
        match.discarded = False
        store_result(match)


def rematch_of(match: Match) -> Match | None:
    return db.session.scalar(select(Match).where(Match.rematch_of_id == match.id))


def _unlink_old_rematch(match: Match) -> None:
    """Unlink a finished or old rematch, so that a match that ends again can have a new one.

    A rematch that is being played stays linked: the match was only reopened to be corrected.
    """
    is_old = Match.finished | (Match.played_on < utc_now().date() - timedelta(days=1))
    its_rematch = update(Match).where(Match.rematch_of_id == match.id, is_old)
    db.session.connection().execute(its_rematch.values(rematch_of_id=None))


def rescore_outdated_matches() -> None:
    """Replay the matches that were scored before the last scoring fix, and store the results."""
    outdated = select(Match.id).where(Match.scoring_version < SCORING_VERSION)
    for match_id in db.session.scalars(outdated).all():
        match = db.session.get_one(Match, match_id)
        with match_lock(match, even_discarded=True):
            store_result(match)
