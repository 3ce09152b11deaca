"""What a phone's queue sends for a match that was begun with no connection."""

import json
import secrets
import time

from tests.support.matches import document


def arrival(**inputs):
    usual = {
        "match": secrets.token_hex(8),
        "document": json.dumps(document()),
        "began_at": int(time.time()),
    }
    return usual | inputs
