"""A numbered pad of score sheets, and the same filled from a roster."""

import random
from pathlib import Path

from timing import PEERS, PRINTGEN, Findings, Target, best_of

PAGES = 10_000


def write_roster(path: Path) -> None:
    """No two names are alike, so that no cache can help."""
    chance = random.Random(1)

    def name() -> str:
        return " ".join("".join(chance.choices("abcdefghijklmnopqrstuvæøå", k=k)).title() for k in (5, 9))

    rows = [";".join([str(table), *(name() for _ in range(4))]) for table in range(1, PAGES + 1)]
    path.write_text("\n".join(["Bord;Spiller 1;Spiller 2;Spiller 3;Spiller 4", *rows]), encoding="cp1252")


def run(folder: Path, rounds: int) -> Findings:
    write_roster(folder / "roster.csv")
    build = [*PRINTGEN, "build", "score-sheet"]
    commands = {
        "printgen, pad": [*build, "--copies", str(PAGES), "-o"],
        **{f"{peer}, pad": [*PEERS, peer, str(PAGES)] for peer in ("reportlab", "typst", "fpdf2")},
        "printgen, roster": [*build, "--data", "roster.csv", "-o"],
        "printgen, pad of 100,000": [*build, "--copies", "100000", "-o"],
    }
    best = best_of(rounds, commands, folder)
    pad = best["printgen, pad"]
    return best, [
        Target("Pad: times as fast as Typst", best["typst, pad"].seconds / pad.seconds, "at least", 5),
        Target("Pad: times reportlab by hand", pad.seconds / best["reportlab, pad"].seconds, "at most", 0.5),
        Target("Pad: memory, MB", pad.memory, "at most", 90),
        Target("Pad: bytes a page", pad.size / PAGES, "at most", 400),
        Target("Roster: times the pad", best["printgen, roster"].seconds / pad.seconds, "at most", 2.5),
        Target("100,000 copies: times 10,000", best["printgen, pad of 100,000"].seconds / pad.seconds, "at most", 11),
    ]
