"""One sheet: start-up, a cold build, a rebuild and a preview on the page."""

import subprocess
import sys
import time
from pathlib import Path
from urllib.parse import urlencode
from urllib.request import ProxyHandler, build_opener

from timing import PEERS, PRINTGEN, Findings, Result, Target, best_of

HEAVY = ("reportlab", "pdfium", "fontTools", "uharfbuzz", "flask", "waitress")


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


def previews(folder: Path, rounds: int) -> float:
    """The best time from sending a changed field of the board's form to having its picture."""
    command, times = [*PRINTGEN, "open", "--no-browser"], []
    opener = build_opener(ProxyHandler({}))
    with subprocess.Popen(command, cwd=folder, stderr=subprocess.PIPE, text=True) as process:
        assert process.stderr
        try:
            address = process.stderr.readline().split()[-1]
            with opener.open(f"{address}paper/board") as answer:
                occasion = answer.url.partition("?")[0]
            for number in range(rounds + 1):
                change = urlencode({"field": "set event", "value": f"Class {number}"}).encode()
                started = time.perf_counter()
                opener.open(f"{occasion}field", change).close()
                with opener.open(f"{occasion}proof") as answer:
                    assert b"data:image/" in answer.read()
                times.append(time.perf_counter() - started)
        finally:
            process.terminate()
    return min(times[1:])  # the first is that of opening the layout's form


def heavy_imports(flag: str) -> int:
    command = [sys.executable, "-X", "importtime", "-m", "printgen", flag]
    imported = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    return sum(library in imported for library in HEAVY)


def run(folder: Path, rounds: int) -> Findings:
    commands = {
        "printgen, board": [*PRINTGEN, "build", "board", "-o"],
        **{f"{peer}, one sheet": [*PEERS, peer, "0"] for peer in ("reportlab", "typst", "fpdf2")},
    }
    best = best_of(rounds, commands, folder)
    board, rebuild = best["printgen, board"].seconds, rebuilds(folder, rounds)
    best["printgen, rebuild under `--watch`"] = Result(rebuild, 0, 0)
    preview = previews(folder, rounds)
    best["printgen, preview on the page"] = Result(preview, 0, 0)
    heavy = heavy_imports("--help") + heavy_imports("--version")
    return best, [
        Target("Board: times reportlab by hand", board / best["reportlab, one sheet"].seconds, "at most", 1.3),
        Target("Rebuild: share of a cold board", rebuild / board, "at most", 0.75),
        Target("Preview on the page: share of a cold board", preview / board, "at most", 0.75),
        Target("PDF, font and web libraries loaded by `--help`, `--version`", heavy, "at most", 0),
    ]
