"""Seasons and a long evening for a group, and the pages that show them."""

import json
from datetime import UTC, datetime, timedelta
from typing import Any

from benchmark.site import DEAL, Phone

_YEARS = 4
_EVENINGS_MATCHES = 20


def season_pages(phone: Phone) -> dict[str, str]:
    """Add seasons and an evening, and return the paths of the pages to time, by name.

    The season that is timed holds the whole history.
    """

    def post(what: str, body: dict[str, Any]) -> Any:
        sent = json.dumps(body).encode()
        headers = phone.authorised | {"Accept-Encoding": "identity"}
        return json.loads(phone.send(f"POST /api/v1/{what}", 201, sent, headers))

    today = datetime.now(UTC).date()
    for year in range(today.year - _YEARS, today.year):
        post("seasons", {"name": str(year), "from": f"{year}-01-01", "to": f"{year}-12-31"})
    day = str(today - timedelta(days=2 * 365))
    match = {
        "game": "kasino",
        "rules": {"target": 32},
        "sides": [["Kari"], ["Ola"]],
        "deals": [DEAL] * 4,
        "played_on": day,
    }
    won = [post("matches", match) for _ in range(_EVENINGS_MATCHES)][-1]
    season = post("seasons", {"name": "Ever", "rank_by": "placings", "best_days": 8})["id"]
    [[kari], [ola]] = won["player_ids"]
    paths = {
        "a season": f"seasons/{season}",
        "a season, to send": f"seasons/{season}/send",
        "a season, as CSV": f"seasons/{season}/table.csv",
        "a season in review": f"seasons/{season}/review",
        "a season in review, to send": f"seasons/{season}/review/send",
        "a year in review": f"review?year={today.year - 1}",
        "all seasons": "seasons",
        "an evening": f"evenings/{day}",
        "the win screen": f"matches/{won['id']}",
        "a player": f"players/{kari}",
        "a rivalry": f"players/{kari}/against/{ola}",
        "home, with champions": "",
    }
    return {name: phone.home + path for name, path in paths.items()}
