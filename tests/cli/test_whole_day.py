"""Whole tournaments, from the sign-up list to the certificates, by the commands that an organiser types."""

from collections import Counter
from itertools import combinations

import openpyxl
import pytest
from organiser import records, type_points

FIRST_NAMES = ("Åse", "Bo", "Ida", "Emil", "Noor", "Lars", "Mette", "Søren")
NAMES = [f"{first} {last}" for last in ("Holm", "Bæk", "Dam", "Friis", "Juul") for first in FIRST_NAMES]


@pytest.fixture
def done(run):
    def message(line):
        result = run(line)
        assert result.exit_code == 0, result.stderr
        assert "warning" not in result.stderr
        return result.stderr

    return message


@pytest.fixture
def standings(done):
    def rows(plan):
        done(f"standings {plan} -o standings.xlsx")
        return records("standings.xlsx")

    return rows


def tables(plan, round_number):
    """Return each table of a round as its players' points, by their names."""
    rows = [row for row in records(plan) if row["round"] == round_number and row["player1"]]
    return [{row[f"player{n}"]: row[f"points{n}"] for n in range(1, 5) if row.get(f"player{n}")} for row in rows]


def most_meetings(plan, rounds):
    seated = [table for number in rounds for table in tables(plan, number)]
    return max(Counter(pair for table in seated for pair in combinations(sorted(table), 2)).values())


def best_first(rows):
    return [row["name"] for row in rows if not row.get("has-left")]


def names_on(pdf, names):
    """Return those of the names that are printed, in the order in which they come."""
    text = " ".join(page.spaced_text for page in pdf)
    return sorted((name for name in names if name in text), key=text.index)


def test_37_players_play_four_rounds_and_a_final(done, standings, build, write):
    clubs = {name: f"Club {index % 9}" for index, name in enumerate(NAMES[:37])}
    write("sign-up.csv", "Name,Club\n" + "\n".join(map(",".join, clubs.items())))
    done('seat sign-up.csv --apart club --fixed "Ida Dam=3" --by-standing -o round-1.xlsx')
    type_points("round-1.xlsx")
    changes = {2: '--leave "Bo Holm"', 3: '--leave "Noor Bæk" --join "Vera Lund"', 4: ""}
    for number, change in changes.items():
        earlier, plan = f"round-{number - 1}.xlsx", f"round-{number}.xlsx"
        done(f"seat --keep {earlier} --by-standing {change} -o {plan}")
        assert all(tables(plan, played) == tables(earlier, played) for played in range(1, number))
        assert "Ida Dam" in tables(plan, number)[2]
        assert all(len({clubs.get(name) for name in table}) == len(table) for table in tables(plan, number))
        type_points(plan)
    assert most_meetings("round-4.xlsx", range(1, 5)) == 1

    wronged = next(name for name in tables("round-4.xlsx", 3)[-1])
    book = openpyxl.load_workbook("round-4.xlsx")
    headings, *rows = book.worksheets[0].rows
    (row,) = (row for row in rows if (row[0].value, row[2].value) == (3, wronged))
    row[[cell.value for cell in headings].index("points1")].value = 2000
    book.save("round-4.xlsx")
    before = standings("round-4.xlsx")
    assert before[0]["name"] == wronged
    totals = Counter()
    for number in range(1, 5):
        for table in tables("round-4.xlsx", number):
            totals.update(table)
    assert {row["name"]: row["points"] for row in before} == totals
    assert {row["name"]: row["played"] for row in before if row["has-left"]} == {"Bo Holm": 1, "Noor Bæk": 2}
    assert [row["played"] for row in before if row["name"] == "Vera Lund"] == [2]

    done("seat --keep round-4.xlsx --by-standing --top 4 -o final.xlsx")
    type_points("final.xlsx")
    (final,) = tables("final.xlsx", 5)
    assert set(final) == set(best_first(before)[:4])
    winners = sorted(final, key=final.get, reverse=True)
    after = standings("final.xlsx")
    assert best_first(after) == winners + best_first(before)[4:]
    assert names_on(build("standings --data final.xlsx --strict"), totals) == [row["name"] for row in after]
    assert names_on(build("diploma --data final.xlsx --set places=3 --strict"), totals) == winners[:3]


def test_a_class_of_23_plays_in_pairs_and_ends_with_a_knock_out(done, standings, build, write):
    write("class.txt", "\n".join(NAMES[:23]))
    done("seat class.txt --group 2 --rank-by places --by-standing -o round-1.xlsx")
    for number in (2, 3, 4):
        earlier = f"round-{number - 1}.xlsx"
        type_points(earlier, choices=[0, 1])
        rested = {row["sits-out"] for row in records(earlier)}
        lowest = [name for name in best_first(standings(earlier)) if name not in rested][-1]
        done(f"seat --keep {earlier} --by-standing -o round-{number}.xlsx")
        assert [row["sits-out"] for row in records(f"round-{number}.xlsx") if row["sits-out"]][-1] == lowest
    type_points("round-4.xlsx", choices=[0, 1])
    assert most_meetings("round-4.xlsx", range(1, 5)) == 1
    before = standings("round-4.xlsx")
    assert all(row["played"] == 4 and row["place-points"] == 6 * row["points"] for row in before)

    first, second, third, fourth = best_first(before)[:4]
    done("seat --keep round-4.xlsx --by-standing --top 4 -o semi.xlsx")
    type_points("semi.xlsx", choices=[0, 1])
    assert list(map(set, tables("semi.xlsx", 5))) == [{first, fourth}, {second, third}]
    done("seat --keep semi.xlsx --by-standing --top 2 -o final.xlsx")
    type_points("final.xlsx", choices=[0, 1])
    (final,) = tables("final.xlsx", 6)
    assert set(final) == {max(table, key=table.get) for table in tables("semi.xlsx", 5)}
    losers = [name for name in (first, second, third, fourth) if name not in final]
    expected = [*sorted(final, key=final.get, reverse=True), *losers, *best_first(before)[4:]]
    assert best_first(standings("final.xlsx")) == expected
    assert names_on(build("diploma --data final.xlsx --set places=3 --strict"), NAMES) == expected[:3]
