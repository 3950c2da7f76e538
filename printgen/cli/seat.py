"""This module defines the command `printgen seat`."""

import os
from itertools import count
from pathlib import Path
from typing import Any

import click

from printgen.cli import messages
from printgen.cli.job_options import split_pairs
from printgen.job.options import OPTIONS
from printgen.messages.message import English
from printgen.messages.problems import as_typed, error, quoted, usage_error
from printgen.render.writing import check_name, write_new

_FILE = click.Path(path_type=Path, readable=False)
# Each game's job, with the most players that its sheet has room for.
_JOBS = (("tile-tournament", "the tile game", 6), ("board-tournament", "4 på stribe", 3))


@click.command()
@click.argument("players", metavar="[LIST]", type=_FILE, required=False)
@click.option(
    "-o", "--output", type=_FILE, default="plan.xlsx", metavar="PLAN", help="A new .xlsx file; plan.xlsx if left out."
)
@click.option("--rounds", metavar="N", help="Rounds in all, up to 20. Else those of the kept plan, or 1.")
@click.option("--group", metavar="N", help="The most at a table, from 2 to 6. Else that of the kept plan, or 4.")
@click.option(
    "--apart",
    metavar="COLUMN",
    multiple=True,
    help="Keeps apart those with the same value there, such as a club. Repeat it for more.",
)
@click.option(
    "--keep", type=_FILE, metavar="PLAN", help="An earlier plan, whose played rounds, players and options are kept."
)
@click.option("--played", metavar="N", help="How many rounds of the kept plan are over. Else those that have points.")
@click.option("--by-standing", is_flag=True, help="Plans one round: with --keep the next, with the leaders together.")
@click.option("--top", metavar="N", help="With --by-standing: only the best N play, as a final or a knock-out.")
@click.option("--rank-by", metavar="points|places", help="What counts first. Else that of the kept plan, or points.")
@click.option(
    "--fixed",
    metavar="NAME=TABLE",
    multiple=True,
    help="Keeps a player at this table in every round. Repeat it for more.",
)
@click.option("--leave", metavar="NAME", multiple=True, help="With --keep: this player goes. Repeat it for more.")
@click.option("--join", metavar="NAME", multiple=True, help="With --keep: this player comes. Repeat it for more.")
@click.option("--column", metavar="name=HEADING", multiple=True, help="Takes the names from the column so headed.")
@click.option("--seed", metavar="N", help="Another draw. The same seed gives the same plan everywhere.")
def seat(
    players: Path | None,
    output: Path,
    keep: Path | None,
    column: tuple[str, ...],
    **typed: Any,
) -> None:
    """Plan who sits where in each round. LIST is a spreadsheet or text file of names, which --keep can do without."""
    from printgen.tournament.seat import read_seat_options, seat_from_files
    from printgen.tournament.summary import summary_lines

    with messages.reporting() as report:
        options = read_seat_options(column=dict(split_pairs(OPTIONS["column"], column)), **typed)
        if len({pair.partition("=")[0] for pair in column}) > 1:
            raise usage_error(English("it is given twice for the names"), English("give it once"), "column")
        _check_output_file(output)
        seating = seat_from_files(players, options, keep, report)
        write_new(output, seating.workbook)
        messages.show(report.problems)
        lines = "\n".join(_printable(str(line)) for line in summary_lines(seating.summary))
        messages.say(f"{output}: {lines}")
        only = f" --only round={seating.summary.rounds}" if options.by_standing and seating.summary.played else ""
        paper = "this round's paper" if only else "all the paper"
        messages.say(f"For {paper}, run:")
        largest_table = max(len(row.players) for row in seating.rows)
        for job, game, seats in _JOBS:
            if largest_table <= seats:
                messages.say(f"  for {game}: printgen build {job} --data {as_typed(str(output))}{only}")


def _printable(text: str) -> str:
    """Return the text without control characters, which a name could use to disturb the terminal."""
    return "".join(filter(str.isprintable, text))


def _check_output_file(target: Path) -> None:
    """Raise an error unless the plan can be written to a new .xlsx file of this name."""
    if target.suffix.casefold() != ".xlsx":
        hint = "name it like plan.xlsx"
        if target.suffix.casefold() in (".csv", ".tsv", ".txt"):
            hint += ", as a spreadsheet that opens a text file may take a name for a formula or a date"
        raise usage_error(
            English(f"a plan is an .xlsx file, and {quoted(str(target))} is not"), English(hint), "output"
        )
    check_name(target)
    if os.path.lexists(target):
        stem, _, number = target.stem.rpartition("-")
        stem = stem if stem and number.isdecimal() else target.stem
        names = (target.with_stem(f"{stem}-{number}") for number in count(2))
        free_name = next(name for name in names if not os.path.lexists(name))
        hint = f"choose another name, as in -o {as_typed(str(free_name))}"
        raise error(English(f"{target} is there already, and a plan is never overwritten"), hint=English(hint))
