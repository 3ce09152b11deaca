"""Receipts, which record that a form has been handled and what it was answered."""

from collections.abc import Collection
from datetime import timedelta

from sqlalchemy import delete, select

from scorepad.storage.database import db, transaction
from scorepad.storage.models import Receipt, utc_now

KEPT_FOR = timedelta(days=30)


def file_receipt(receipt: Receipt) -> None:
    """Store the receipt in place of its sender's last one.

    Call this in the transaction that makes the form's change, which then fails if the request is a
    repeat. Only the last receipt is kept: someone who sends a form again after doing something
    else, such as undoing it, wants it done again. Receipts for a replaced link stay until they
    expire.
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
    """By sender, the receipts of the forms with which these senders replaced their links."""
    query = select(Receipt).where(
        Receipt.sender.in_(senders),
        Receipt.new_key.is_not(None),
        Receipt.at >= utc_now() - KEPT_FOR,
    )
    return {receipt.sender: receipt for receipt in db.session.scalars(query)} if senders else {}
