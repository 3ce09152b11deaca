"""How many connections the system lets this process hold."""

import sys
from contextlib import suppress

_FOR_OTHER_USES = 96  # The database, templates, uploads and backups.
_MOST_ON_MACOS = 10_240  # It calls itself unlimited, and refuses more.


def room_for_connections(wanted: int) -> int:
    """Raise the limit on open files as far as it takes and goes. macOS starts at 256."""
    if sys.platform == "win32":
        return wanted
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY:
        return wanted
    needed = wanted + _FOR_OTHER_USES
    allowed = needed if hard == resource.RLIM_INFINITY else min(needed, hard)
    for limit in (allowed, min(allowed, _MOST_ON_MACOS)):
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, limit), hard))
            soft = max(soft, limit)
    return min(wanted, max(soft - _FOR_OTHER_USES, soft // 4))
