"""A short, stable stand-in for any JSON value. Databases and phones keep these."""

import hashlib
import json


def digest(content: object) -> str:
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:32]
