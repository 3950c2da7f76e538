"""Bingo cards and a tournament's paper, whose copies are drawn or gathered, timed against the deck of 10,000 cards."""

import random
import subprocess
from pathlib import Path

import deck
from timing import PRINTGEN, Findings, Target, best_of


def write_plan(folder: Path, players: int, rounds: int) -> str:
    """Seat so many players with different names, and return the name of the plan's file."""
    chance = random.Random(1)

    def name() -> str:
        return " ".join("".join(chance.choices("abcdefghijklmnopqrstuvæøå", k=k)).title() for k in (5, 9))

    plan = f"plan-{players}.xlsx"
    (folder / "names.txt").write_text("\n".join(name() for _ in range(players)), "utf-8")
    command = [*PRINTGEN, "seat", "names.txt", "--rounds", str(rounds), "-o", plan]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return plan


def run(folder: Path, rounds: int) -> Findings:
    deck.write_table(folder / "deck.csv", deck.cards(deck.CARDS))
    small_plan, large_plan = write_plan(folder, 280, 6), write_plan(folder, 1000, 20)
    # Each job has its arguments, and the most times the deck that it may take.
    jobs = {
        "1,000 bingo cards": (["bingo", "--copies", "1000", "-o"], 1),
        "`tile-tournament`, 280 players, 6 rounds": (["tile-tournament", "--data", small_plan, "-o", "paper/"], 1),
        "`seating-list`, 1,000 players, 20 rounds": (["seating-list", "--data", large_plan, "-o"], 2),
        "`player-card`, 1,000 players, 20 rounds": (["player-card", "--data", large_plan, "-o"], 2),
    }
    yardstick = "printgen, deck beside these"
    commands = {f"printgen, {job}": [*PRINTGEN, "build", *arguments] for job, (arguments, _most) in jobs.items()}
    commands[yardstick] = deck.printgen_command(folder, "deck.csv")
    best = best_of(rounds, commands, folder)
    return best, [
        Target(f"{job}: times the deck", best[f"printgen, {job}"].seconds / best[yardstick].seconds, "at most", most)
        for job, (_arguments, most) in jobs.items()
    ]
