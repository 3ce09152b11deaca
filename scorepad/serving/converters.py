"""Numbers in addresses."""

from werkzeug.routing import IntegerConverter


class SmallInteger(IntegerConverter):
    """Nine digits at most: PostgreSQL raises on a larger id, even in a WHERE."""

    regex = "[0-9]{1,9}"
