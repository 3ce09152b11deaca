"""The size and CPU cost of the standings snapshot, for a group with 10,000 matches."""

import time
from datetime import timedelta

import click

from benchmark.club import add_club
from benchmark.site import throwaway_environment
from scorepad import create_app
from scorepad.hosting.settings import Settings
from scorepad.seasons.operations import add_season

_MATCHES = 10_000
_PLAYERS = (12, 500)
_ROUNDS = 5
_SEASON = {"name": "This year", "rank_by": "placings", "best_days": 8}


def main() -> None:
    with throwaway_environment("") as environment:
        app = create_app(Settings.from_environment(environment))
        for players in _PLAYERS:
            with app.app_context():
                group = add_club(_MATCHES, players)
                add_season(group, _SEASON | {"from": group.today() - timedelta(days=360)})
                address = f"/g/{group.edit_key}/standings/snapshot.json"
            times = []
            for _ in range(_ROUNDS):
                began = time.process_time()
                snapshot = app.test_client().get(address).data
                times.append(time.process_time() - began)
            click.echo(f"{players} players: {len(snapshot) / 1000:.0f} kB, {min(times):.2f} s")


if __name__ == "__main__":
    main()
