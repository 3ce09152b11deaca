"""python -m tests.simulation --evenings 100000 --seed 0"""

import sys
from argparse import ArgumentParser
from collections import Counter

from tests.simulation.stories import run

parser = ArgumentParser(description="Play seeded evenings, and tell those that go wrong.")
parser.add_argument("--evenings", type=int, default=1000)
parser.add_argument("--seed", type=int, default=0, help="That of the first evening.")
parser.add_argument("--failures", type=int, default=1, help="Stop after this many.")
asked = parser.parse_args()

reports, seen = run(range(asked.seed, asked.seed + asked.evenings), asked.failures)
counts = ", ".join(f"{key} {n}" for key, n in sum(seen.values(), Counter()).most_common())
print(*reports, f"Seen: {counts}.", f"Failures: {len(reports)}.", sep="\n\n")
sys.exit(bool(reports))
