"""The standings, and a round seated by standing, for the largest tournament that a plan can hold."""

import random
from pathlib import Path

import openpyxl
from events import write_plan
from timing import PRINTGEN, Findings, Target, measure

PLAYERS, ROUNDS, MOST_SECONDS = 1000, 20, 2


def write_results(folder: Path, rounds: int) -> str:
    """Seat so many rounds and type in all their points, and return the name of the plan's file."""
    plan = folder / write_plan(folder, PLAYERS, rounds)
    chance = random.Random(1)
    book = openpyxl.load_workbook(plan)
    for heading, *cells in book.worksheets[0].columns:
        if heading.value.startswith("points"):
            for cell in cells:
                cell.value = chance.randrange(400)
    name = f"results-{rounds}.xlsx"
    book.save(folder / name)
    plan.unlink()
    return name


def run(folder: Path, rounds: int) -> Findings:
    all_played, one_to_go = write_results(folder, ROUNDS), write_results(folder, ROUNDS - 1)
    commands = {
        "`standings`, 1,000 players, 20 rounds": ["standings", all_played],
        "`seat --by-standing`, 1,000 players, round 20": ["seat", "--keep", one_to_go, "--by-standing"],
    }
    best = {
        job: min(
            measure([*PRINTGEN, *arguments, "-o"], folder, f"{arguments[0]}-{turn}.xlsx") for turn in range(rounds)
        )
        for job, arguments in commands.items()
    }
    targets = [Target(f"{job}: seconds", result.seconds, "at most", MOST_SECONDS) for job, result in best.items()]
    return {f"printgen, {job}": result for job, result in best.items()}, targets
