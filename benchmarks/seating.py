"""Counts the repeats in seating plans, and times them: python benchmarks/seating.py [SEEDS] [sweep]

It prints the table of docs/seating.md. `sweep` also tries every field up to 120 players that should have no repeats.
"""

import sys
import time
from typing import NamedTuple

from printgen.messages.problems import Report
from printgen.tables.spreadsheets import Spreadsheet
from printgen.tournament.seat import read_seat_options, seat

# Players, the most at a table, and rounds. The target for each is no repeats.
FIELDS = [
    (16, 4, 5),
    (20, 4, 5),
    (24, 4, 6),
    (28, 4, 6),
    (32, 4, 7),
    (28, 4, 9),
    (15, 3, 7),
    (20, 2, 19),
    (200, 4, 10),
    (1000, 4, 20),
]
# For a number of rounds at tables of four, the fewest players from which nobody meets twice.
FEWEST_PLAYERS = {3: 13, 4: 13, 5: 15, 6: 21, 8: 25}


class Outcome(NamedTuple):
    repeats: int
    seconds: float


def worst(players: int, group: int, rounds: int, seeds: int) -> Outcome:
    source = Spreadsheet([{"name": f"Number {number}"} for number in range(players)], "en")
    repeats, seconds = 0, 0.0
    for seed in range(seeds):
        started = time.perf_counter()
        summary = seat(source, read_seat_options(group=group, rounds=rounds, seed=seed), None, Report()).summary
        seconds = max(seconds, time.perf_counter() - started)
        repeats = max(repeats, summary.repeat_count)
    return Outcome(repeats, seconds)


def main(arguments: list[str]) -> None:
    seeds = int(arguments.pop(0)) if arguments and arguments[0].isdecimal() else 3
    if not seeds or arguments not in ([], ["sweep"]):
        sys.exit(__doc__)
    lines = [(range(players, players + 1), group, rounds) for players, group, rounds in FIELDS]
    if arguments:
        lines += [(range(fewest, 121), 4, rounds) for rounds, fewest in FEWEST_PLAYERS.items()]
    print("| Players | At a table | Rounds | Repeats | Seconds |\n| ---: | ---: | ---: | ---: | ---: |")
    missed = []
    for sizes, group, rounds in lines:
        outcomes = {players: worst(players, group, rounds, seeds) for players in sizes}
        missed += [f"{players}×{rounds}" for players, outcome in outcomes.items() if outcome.repeats]
        repeats, seconds = map(max, zip(*outcomes.values(), strict=True))
        players = f"{sizes[0]} to {sizes[-1]}" if len(sizes) > 1 else f"{sizes[0]:,}"
        print(f"| {players} | {group} | {rounds} | {repeats} | {seconds:.2f} |", flush=True)
    if missed:
        sys.exit(f"repeats in {', '.join(missed)}")


if __name__ == "__main__":
    main(sys.argv[1:])
