"""Receipts for forms that have had their effect."""

from collections.abc import Collection
from datetime import timedelta

from sqlalchemy import delete, select

from scorepad.storage.database import db, transaction
from scorepad.storage.models import Receipt, utc_now

KEPT_FOR = timedelta(days=30)


def file_receipt(receipt: Receipt) -> None:
    """Call it in the effect's own transaction, which fails if the request has been here before.

    It takes the place of the sender's last one. Someone who has done another thing in between,
    such as taking the first back, means the same form anew.
    """
    superseded = (Receipt.sender == receipt.sender) & Receipt.new_key.is_(None)
    expired = Receipt.at < utc_now() - KEPT_FOR
    others = superseded & (Receipt.request != receipt.request)
    with transaction():
        db.session.connection().execute(delete(Receipt).where(others | expired))
        db.session.add(receipt)


def find_receipt(request: str) -> Receipt | None:
    return db.session.scalar(select(Receipt).where(Receipt.request == request))


def replacements_by(senders: Collection[str]) -> dict[str, Receipt]:
    """The receipt of each of these senders that has replaced its link."""
    query = select(Receipt).where(
        Receipt.sender.in_(senders),
        Receipt.new_key.is_not(None),
        Receipt.at >= utc_now() - KEPT_FOR,
    )
    return {receipt.sender: receipt for receipt in db.session.scalars(query)} if senders else {}
