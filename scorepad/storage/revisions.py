"""Logging each change to a match's terms: its seats, rules, date and ending. See `Terms`."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from itertools import pairwise
from typing import NamedTuple

from sqlalchemy import ColumnElement, select

from scorepad.storage.database import db
from scorepad.storage.models import Match, Revision, Terms, utc_now


class Revised(NamedTuple):
    at: datetime
    before: Terms
    after: Terms


def terms_of(match: Match) -> Terms:
    return Terms(
        sides=[[each.id if each else None for each in side] for side in match.players_by_side()],
        first_dealer=match.first_dealer,
        rules=match.rules,
        played_on=match.played_on.isoformat(),
        ended=match.ended,
        named_winners=match.named_winners,
        final_totals=match.final_totals,
        starting_totals=match.starting_totals,
        discarded=match.discarded,
    )


@contextmanager
def recording(match: Match) -> Iterator[None]:
    """Log any change that the block makes to the match's terms, and update `changed_at`.

    `match_lock` wraps every write in this, so no operation has to remember it. When blocks are
    nested only the outermost records, so one operation gives one revision.
    """
    being_recorded = db.session.info.setdefault("recording", set())
    if match in being_recorded:
        yield
        return
    before, deals, group_id = terms_of(match), match.deals, match.group_id
    being_recorded.add(match)
    try:
        yield
    finally:
        being_recorded.remove(match)
    # In another group the same people have other ids, which is no change of seats.
    is_revised = match.group_id == group_id and terms_of(match) != before
    if is_revised:
        db.session.add(Revision(match_id=match.id, before=before))
    if is_revised or match.deals != deals:
        match.changed_at = utc_now()


def revisions_of(match: Match, most: int) -> list[Revised]:
    """The match's revisions, latest first. Each one's `after` is the next one's `before`."""
    its_own = select(Revision).where(Revision.match_id == match.id)
    rows = db.session.scalars(its_own.order_by(Revision.id.desc()).limit(most)).all()
    states = pairwise([terms_of(match), *(row.before for row in rows)])
    return [
        Revised(row.at, before, after) for row, (after, before) in zip(rows, states, strict=True)
    ]


def replace_players(which: ColumnElement[bool], new_id: Callable[[int], int | None]) -> None:
    """Replace the players' ids in the revisions of the matches that `which` selects."""
    for revision in db.session.scalars(select(Revision).join(Match).where(which)).all():
        sides = [[each and new_id(each) for each in side] for side in revision.before["sides"]]
        revision.before = {**revision.before, "sides": sides}
