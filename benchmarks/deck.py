"""A deck of 10,000 cards, no two alike, and what it shares with the deck of photos."""

import csv
import random
import shutil
import sys
from pathlib import Path

from timing import HERE, PRINTGEN, Findings, Target, best_of

CARDS = 10_000


def cards(count: int) -> list[dict[str, str]]:
    chance = random.Random(1)

    def word() -> str:
        return "".join(chance.choices("abcdefghijklmnopqrstuvæøå", k=chance.randint(2, 8)))

    vocabulary = [word() for _ in range(2000)]
    return [
        {
            "name": f"{word()} {word()}".title(),
            "cost": str(chance.randint(0, 9)),
            "text": " ".join(chance.choices(vocabulary, k=chance.randint(15, 40))).capitalize() + ".",
        }
        for _ in range(count)
    ]


def write_table(path: Path, rows: list[dict[str, str]]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)


def printgen_command(folder: Path, table: str) -> list[str]:
    shutil.copy(HERE / "cards.yaml", folder)
    return [*PRINTGEN, "build", "cards.yaml", "--data", table, "-o"]


def typst_command(folder: Path, table: str) -> list[str]:
    shutil.copy(HERE / "cards.typ", folder)
    return [sys.executable, str(HERE / "typst_cards.py"), table]


def run(folder: Path, rounds: int) -> Findings:
    write_table(folder / "deck.csv", cards(CARDS))
    commands = {
        "printgen, deck": printgen_command(folder, "deck.csv"),
        "typst, deck": typst_command(folder, "deck.csv"),
    }
    best = best_of(rounds, commands, folder)
    ours = best["printgen, deck"]
    return best, [
        Target("Deck: times Typst", ours.seconds / best["typst, deck"].seconds, "at most", 2),
        Target("Deck: memory, MB", ours.memory, "at most", 200),
    ]
