"""A deck of 10,000 cards, no two alike, and what it shares with the deck of photos."""

import csv
import random
import shutil
import sys
from pathlib import Path

from timing import HERE, PRINTGEN, Findings, Target, best_of

CARDS = 10_000
ICONS = ("ember", "tide", "grove")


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


def with_icons(rows: list[dict[str, str]]) -> list[dict[str, str]]:
    """Three of the words on each card become icons."""
    chance = random.Random(2)

    def marked(text: str) -> str:
        words = text.split()
        for index in chance.sample(range(len(words)), 3):
            words[index] = f"{{{chance.choice(ICONS)}}}"
        return " ".join(words)

    return [row | {"text": marked(row["text"])} for row in rows]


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
    return [sys.executable, str(HERE / "typst_cards.py"), "cards.typ", table]


def icon_commands(folder: Path) -> tuple[list[str], list[str]]:
    """The same two layouts, with what each needs to set the icons."""
    shutil.copytree(HERE.parent / "examples" / "art", folder / "art")
    icons = ", ".join(f"{name}: art/{name}.svg" for name in ICONS)
    layout = (HERE / "cards.yaml").read_text("utf-8").replace("  text:\n", "  text: {type: markup}\n")
    (folder / "icons.yaml").write_text(f"{layout}icons: {{{icons}}}\n", "utf-8")
    rules = "".join(f'#show "{{{name}}}": box(image("art/{name}.svg", height: 0.82em))\n' for name in ICONS)
    (folder / "icons.typ").write_text(rules + (HERE / "cards.typ").read_text("utf-8"), "utf-8")
    return (
        [*PRINTGEN, "build", "icons.yaml", "--data", "icons.csv", "-o"],
        [sys.executable, str(HERE / "typst_cards.py"), "icons.typ", "icons.csv"],
    )


def run(folder: Path, rounds: int) -> Findings:
    write_table(folder / "deck.csv", cards(CARDS))
    write_table(folder / "icons.csv", with_icons(cards(CARDS)))
    commands = {
        "printgen, deck": printgen_command(folder, "deck.csv"),
        "typst, deck": typst_command(folder, "deck.csv"),
    }
    commands["printgen, deck with icons"], commands["typst, deck with icons"] = icon_commands(folder)
    best, targets = best_of(rounds, commands, folder), []
    for job, most_times, most_memory in (("deck", 1, 170), ("deck with icons", 2, 200)):
        ours, name = best[f"printgen, {job}"], job.capitalize()
        times_typst = ours.seconds / best[f"typst, {job}"].seconds
        targets.append(Target(f"{name}: times Typst", times_typst, "at most", most_times))
        targets.append(Target(f"{name}: memory, MB", ours.memory, "at most", most_memory))
    return best, targets
