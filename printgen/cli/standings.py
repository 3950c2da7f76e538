"""This module defines the command `printgen standings`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from printgen.cli import messages
from printgen.messages.message import English
from printgen.messages.problems import Place, Report, error, quoted, usage_error

if TYPE_CHECKING:
    from printgen.tournament.kept_plan import KeptPlan
    from printgen.tournament.standings import Standings

_FILE = click.Path(path_type=Path, readable=False)


@click.command()
@click.argument("plan", type=_FILE)
@click.option("-o", "--output", type=_FILE, metavar="FILE", help="Writes the table to an .xlsx file instead.")
@click.option("--rank-by", metavar="points|places", help="What counts first. Else as the plan remembers, or points.")
def standings(plan: Path, output: Path | None, rank_by: str | None) -> None:
    """Rank the players by the points that are typed into a seating plan."""
    from printgen.cli.standings_text import how_it_is_ranked, table_lines
    from printgen.render.writing import write_all
    from printgen.tables.spreadsheets import Spreadsheet
    from printgen.tournament.files.standings_writing import standings_workbook
    from printgen.tournament.options import read_seat_options
    from printgen.tournament.plan_standings import standings_of
    from printgen.tournament.seat import open_plan

    with messages.reporting() as report:
        rank_by = read_seat_options(rank_by=rank_by).rank_by
        if output:
            _check_output_file(output)
        kept = open_plan(Spreadsheet(plan, "en"), report)
        ranked = standings_of(kept, report, rank_by)
        _advise(kept, ranked, report)
        if output:
            write_all([(output, standings_workbook(ranked))], [plan])
            messages.say(f"{output}: the standings.")
        else:
            messages.answer("\n".join(table_lines(ranked)))
        if ranked.rounds:
            messages.say(how_it_is_ranked(ranked))
        messages.show(report.problems)


def _check_output_file(target: Path) -> None:
    """Raise an error unless this is an .xlsx file that is new or has earlier standings. Another may be a plan."""
    from printgen.render.writing import check_replaceable
    from printgen.tournament.files.standings_writing import has_standings

    if target.suffix.casefold() != ".xlsx":
        message = English(f"the standings are an .xlsx file, and {quoted(str(target))} is not")
        hint = English("name it like standings.xlsx; for paper, run: printgen build standings --data PLAN")
        raise usage_error(message, hint, "output")
    check_replaceable(target)
    if target.is_file() and not has_standings(target):
        message = English(f"{target} is there already, and only earlier standings are overwritten")
        raise error(message, hint=English("choose another name with -o"))


def _advise(kept: "KeptPlan", ranked: "Standings", report: Report) -> None:
    """Report the results that are still to come, and a fairer way to rank."""
    from printgen.rosters.row_lists import short_list

    place = Place(kept.source)
    if not ranked.rounds:
        hint = English("type each seat's points under points1, points2 and so on, and save the file")
        report.warn(English("no table has all its points yet"), place, hint)
    waiting = [row for row in kept.rows if row.players and not row.has_points]
    for number in ranked.rounds:
        if tables := [row.table or "?" for row in waiting if row.round == number]:
            noun = "table" if len(tables) == 1 else "tables"
            report.note(English(f"round {number} has no result yet from {noun} {short_list(tables)}"), place)
    if ranked.has_uneven_tables and ranked.rank_by == "points":
        message = English("the tables differ in size, so --rank-by places is fairer")
        report.note(message, hint=English("give it to `printgen seat`, and the plan remembers it"))
