"""Handovers, in which one browser gives its groups' keys to another by a short-lived code."""

from datetime import timedelta

from sqlalchemy import delete, select, update

from scorepad.storage.database import db, transaction
from scorepad.storage.models import Handover, utc_now

LASTS = timedelta(minutes=10)
_KEPT_AFTERWARDS = timedelta(days=1)  # To say what became of a code, and to repeat a lost reply.


def begin_handover(giver: str, keys: list[str]) -> None:
    """Store these keys under a new code. The giver's unused code, if any, stops working."""
    unused = (Handover.giver == giver) & Handover.taker.is_(None)
    old = Handover.expires_at < utc_now() - _KEPT_AFTERWARDS
    with transaction():
        db.session.connection().execute(delete(Handover).where(unused | old))
        db.session.add(Handover(giver=giver, keys=keys, expires_at=utc_now() + LASTS))


def latest_handover(giver: str) -> Handover | None:
    own = select(Handover).where(Handover.giver == giver)
    return db.session.scalar(own.order_by(Handover.expires_at.desc()).limit(1))


def find_handover(code: str) -> Handover | None:
    return db.session.get(Handover, code) if code.isalnum() else None


def spend_handover(code: str, taker: str) -> None:
    """Make this browser the taker, unless the code is used or has expired."""
    is_open = Handover.taker.is_(None) & (Handover.expires_at > utc_now())
    with transaction():
        db.session.execute(
            update(Handover).where(Handover.code == code, is_open).values(taker=taker),
            execution_options={"synchronize_session": False},
        )
        db.session.expire_all()
