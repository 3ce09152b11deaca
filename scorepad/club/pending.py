"""An import is hidden while it is being written or taken out, which is done a little at a time."""

from sqlalchemy import ColumnElement, or_, select
from sqlalchemy.orm import InstrumentedAttribute

from scorepad.club.models import Import, Match

# For a query that looks up a few matches. One that lists many is quicker with `not_pending`.
MATCH_IS_SHOWN = ~select(Import.id).where(Import.id == Match.import_id, Import.pending).exists()


def not_pending(import_id: InstrumentedAttribute[int | None], group_id: int) -> ColumnElement[bool]:
    """The condition for a match or player to be seen, given its `import_id` column."""
    pending = select(Import.id).where(Import.group_id == group_id, Import.pending)
    # The first is the usual case, and spares the database from looking at each row.
    return or_(~pending.exists(), import_id.is_(None), import_id.not_in(pending))
