"""Times printgen beside its peers: python benchmarks/run.py [ROUNDS] [sheet] [pad] [deck] [photos] [events] [standings]

With no group named, it runs them all. It needs the `benchmark` extra, and Linux or macOS. It prints the tables of
docs/performance.md.
"""

import compileall
import sys
import tempfile
from pathlib import Path

import deck
import events
import pad
import photos
import sheet
import standings
from timing import Result, Target

GROUPS = {
    "sheet": sheet.run,
    "pad": pad.run,
    "deck": deck.run,
    "photos": photos.run,
    "events": events.run,
    "standings": standings.run,
}


def print_tables(results: dict[str, Result], targets: list[Target]) -> None:
    print("| Job | Seconds | Memory, MB | File, kB |\n| --- | ---: | ---: | ---: |")
    for job, result in results.items():
        sizes = f"{result.memory:.0f} | {result.size / 1000:,.0f} |" if result.size else "| |"
        print(f"| {job} | {result.seconds:.2f} | {sizes}")
    print("\n| Measure | Result | Target | Met |\n| --- | ---: | --- | --- |")
    for target in targets:
        met = "yes" if target.is_met else "NO"
        print(f"| {target.name} | {target.value:.3g} | {target.bound} {target.limit} | {met} |")


def main(arguments: list[str]) -> None:
    rounds = int(arguments.pop(0)) if arguments and arguments[0].isdecimal() else 5
    if not rounds or not GROUPS.keys() >= set(arguments):
        sys.exit(__doc__)
    # As pip does when it installs. An editable install may have no compiled files, and the peers have.
    compileall.compile_dir(Path(__file__).parents[1] / "printgen", quiet=1)
    results: dict[str, Result] = {}
    targets: list[Target] = []
    for group in arguments or GROUPS:
        with tempfile.TemporaryDirectory() as folder:
            group_results, group_targets = GROUPS[group](Path(folder), rounds)
        results |= group_results
        targets += group_targets
    print_tables(results, targets)


if __name__ == "__main__":
    main(sys.argv[1:])
