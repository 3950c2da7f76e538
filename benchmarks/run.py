"""Times printgen beside its peers, as whole processes taken in turn: python benchmarks/run.py [ROUNDS]

It needs the `benchmark` extra, and Linux or macOS. It prints the tables of docs/performance.md.
"""

import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

PRINTGEN = [sys.executable, "-m", "printgen"]
PEERS = [sys.executable, str(Path(__file__).with_name("peers.py").absolute())]
PAGES = 10_000


class Result(NamedTuple):
    seconds: float
    memory: float  # MB
    size: int


def measure(command: list[str], folder: Path) -> Result:
    started = time.perf_counter()
    process = subprocess.Popen([*command, "out.pdf"], cwd=folder, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - started
    if status:
        sys.exit(f"failed: {' '.join(command)}")
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Result(seconds, peak / 1e6, (folder / "out.pdf").stat().st_size)


def write_roster(path: Path) -> None:
    """No two names are alike, so that no cache can help."""
    chance = random.Random(1)

    def name() -> str:
        return " ".join("".join(chance.choices("abcdefghijklmnopqrstuvæøå", k=k)).title() for k in (5, 9))

    rows = [";".join([str(table), *(name() for _ in range(4))]) for table in range(1, PAGES + 1)]
    path.write_text("\n".join(["Bord;Spiller 1;Spiller 2;Spiller 3;Spiller 4", *rows]), encoding="cp1252")


def rebuilds(folder: Path, rounds: int) -> float:
    """The best time from saving a copy of the board to its new pictures, the wait to notice included."""
    subprocess.run([*PRINTGEN, "new", "board", "mine.yaml"], cwd=folder, check=True, stderr=subprocess.DEVNULL)
    command, times = [*PRINTGEN, "preview", "mine.yaml", "--watch"], []
    with subprocess.Popen(command, cwd=folder, stderr=subprocess.PIPE, text=True) as process:
        assert process.stderr
        idle = (line for line in process.stderr if line.startswith("Watching"))
        next(idle)
        for _ in range(rounds):
            time.sleep(0.3)
            with (folder / "mine.yaml").open("a") as layout:
                layout.write("\n")
            started = time.perf_counter()
            next(idle)
            times.append(time.perf_counter() - started)
        process.terminate()
    return min(times)


def heavy_imports(flag: str) -> int:
    command = [sys.executable, "-X", "importtime", "-m", "printgen", flag]
    imported = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    return sum(library in imported for library in ("reportlab", "pdfium"))


def main(rounds: int) -> None:
    pad = [*PRINTGEN, "build", "score-sheet"]
    commands = {
        "printgen, board": [*PRINTGEN, "build", "board", "-o"],
        **{f"{peer}, one sheet": [*PEERS, peer, "0"] for peer in ("reportlab", "typst", "fpdf2")},
        "printgen, pad": [*pad, "--copies", str(PAGES), "-o"],
        **{f"{peer}, pad": [*PEERS, peer, str(PAGES)] for peer in ("reportlab", "typst", "fpdf2")},
        "printgen, roster": [*pad, "--data", "roster.csv", "-o"],
        "printgen, pad of 100,000": [*pad, "--copies", "100000", "-o"],
    }
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_roster(folder / "roster.csv")
        runs = [{job: measure(command, folder) for job, command in commands.items()} for _ in range(rounds)]
        rebuild = rebuilds(folder, rounds)
    best = {job: min(run[job] for run in runs) for job in commands}
    print("| Job | Seconds | Memory, MB | File, kB |\n| --- | ---: | ---: | ---: |")
    for job, result in best.items():
        print(f"| {job} | {result.seconds:.2f} | {result.memory:.0f} | {result.size / 1000:,.0f} |")
    print(f"| printgen, rebuild under `--watch` | {rebuild:.2f} | | |")

    def ratio(job: str, other: str) -> float:
        return best[job].seconds / best[other].seconds

    ours = "printgen, pad"
    targets = [
        ("Pad: times as fast as Typst", ratio("typst, pad", ours), "at least", 2.5),
        ("Pad: times reportlab by hand", ratio(ours, "reportlab, pad"), "at most", 1.3),
        ("Pad: memory, MB", best[ours].memory, "at most", 130),
        ("Pad: bytes a page", best[ours].size / PAGES, "at most", 600),
        ("Roster: times the pad", ratio("printgen, roster", ours), "at most", 2),
        ("100,000 copies: times 10,000", ratio("printgen, pad of 100,000", ours), "at most", 11),
        ("Board: times reportlab by hand", ratio("printgen, board", "reportlab, one sheet"), "at most", 2.5),
        ("Rebuild: share of a cold board", rebuild / best["printgen, board"].seconds, "at most", 0.5),
        (
            "reportlab and pdfium loaded by `--help`, `--version`",
            sum(map(heavy_imports, ("--help", "--version"))),
            "at most",
            0,
        ),
    ]
    print("\n| Measure | Result | Target | Met |\n| --- | ---: | --- | --- |")
    for measure_name, value, bound, limit in targets:
        is_met = value >= limit if bound == "at least" else value <= limit
        print(f"| {measure_name} | {value:.3g} | {bound} {limit} | {'yes' if is_met else 'NO'} |")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 5)
