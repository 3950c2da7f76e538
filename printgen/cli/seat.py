"""This module defines the command `printgen seat`."""

import os
from itertools import count
from pathlib import Path

import click

from printgen.cli import messages
from printgen.cli.job_options import split_pairs
from printgen.job.options import OPTIONS
from printgen.messages.message import English
from printgen.messages.problems import as_typed, error, quoted, usage_error

_FILE = click.Path(path_type=Path, readable=False)


@click.command()
@click.argument("players", metavar="LIST", type=_FILE)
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
@click.option("--keep", type=_FILE, metavar="PLAN", help="An earlier plan, whose played rounds stay as they were.")
@click.option("--played", metavar="N", help="How many rounds of the kept plan are over.")
@click.option("--column", metavar="name=HEADING", multiple=True, help="Takes the names from the column so headed.")
@click.option("--seed", metavar="N", help="Another draw. The same seed gives the same plan everywhere.")
def seat(
    players: Path,
    output: Path,
    keep: Path | None,
    apart: tuple[str, ...],
    column: tuple[str, ...],
    **numbers: str | None,
) -> None:
    """Plan who sits where in each round. LIST is a spreadsheet or text file of names."""
    from printgen.render.writing import write_new
    from printgen.tournament.seat import read_seat_options, seat_from_files
    from printgen.tournament.summary import summary_lines

    with messages.reporting() as report:
        options = read_seat_options(apart=apart, column=dict(split_pairs(OPTIONS["column"], column)), **numbers)
        if len({pair.partition("=")[0] for pair in column}) > 1:
            raise usage_error(English("it is given twice for the names"), English("give it once"), "column")
        _check_output_file(output)
        seating = seat_from_files(players, options, keep, report)
        write_new(output, seating.workbook)
        messages.show(report.problems)
        lines = "\n".join(_printable(str(line)) for line in summary_lines(seating.summary))
        messages.say(f"{output}: {lines}")
        messages.say(f"For all the paper, run: printgen build tile-tournament --data {as_typed(str(output))}")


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
    if os.path.lexists(target):
        stem, _, number = target.stem.rpartition("-")
        stem = stem if stem and number.isdecimal() else target.stem
        names = (target.with_stem(f"{stem}-{number}") for number in count(2))
        free_name = next(name for name in names if not os.path.lexists(name))
        hint = f"choose another name, as in -o {as_typed(str(free_name))}"
        raise error(English(f"{target} is there already, and a plan is never overwritten"), hint=English(hint))
