"""Numbers in a roster mean the same however they are spelt."""

import openpyxl
import pytest

RESULTS = """
parameters: {name: "", points: "", time: ""}
gather: all
front: [{text: $name, repeat: {each: row, sort: [-points, name]}}]
"""
TEAMS = """
parameters: {name: "", team: ""}
gather: {each: team, sort: team}
front: ["$team: $name"]
"""
DECIMAL_PLAN = "round,table,player1,player2\n1.0,1.0,Åse,Bo\n1.0,2.0,Ida,Liv\n2.0,1.0,Åse,Ida\n2,2,Bo,Liv"


@pytest.mark.parametrize(
    "text",
    [
        "name;points\nC;+5\nA;100\nD;−3\nB;+40",
        "name;points\nB;100\nA;1.200\nD;1,125\nC;2",
        "name;points\nC;1.200\nB;7.5\nA;1,200\nD;0",
        'name,points\nB,100\nA,1.200\nC,"7,5"\nD,-1 000',
        'name,points,time\nB,100,10.30\nA,1.200,"2,5"\nC,7,\nD,0,',
        "name\tpoints\nB\t1 200\nA\t1,200.5\nD\t1.125\nC\t1.13",
        "name;points\nD;5\nC;+5\nB;5,0\nA;5.00",
    ],
)
def test_points_sort_by_value(build, layout, write, text):
    assert build(f"{layout(RESULTS)} --data {write('points.csv', text)} --strict").text.strip() == "ABCD"


@pytest.mark.parametrize("language", ["da", "en"])
def test_a_workbook_knows_its_values(build, layout, folder, language):
    book = openpyxl.Workbook()
    for row in [("name", "points"), ("C", 1.125), ("A", 1200), ("B", 100), ("D", 1)]:
        book.active.append(row)
    book.active["B3"].number_format = "#,##0"
    book.save("points.xlsx")
    assert build(f"{layout(RESULTS)} --data points.xlsx --lang {language} --strict").text.strip() == "ABCD"


def test_a_spelling_that_could_be_either_is_named_only_where_it_matters(build, layout, write):
    data = write("points.csv", "name,points,time\nA,1.200,10.30\nB,100,")
    notes = build(f"{layout(RESULTS)} --data {data}").notes
    assert 'warning: "1.200" in points can be read in two ways' in notes
    assert "write 1200 or 1.2" in notes
    unsorted = layout(RESULTS.replace("-points, ", "").replace("$name", "$points"))
    assert build(f"{unsorted} --data {data} --strict").text.split() == ["1.200", "100"]


def test_the_spellings_of_a_number_make_one_group(build, layout, write):
    data = write("teams.csv", "name;team\nA;1.200\nB;7\nC;1200\nD;+7\nE;1 200")
    assert [page.text.strip() for page in build(f"{layout(TEAMS)} --data {data} --strict")] == [
        "7: B, D",
        "1.200: A, C, E",
    ]
    for spelling in ("1200", "1.200", "1 200"):
        assert build(f"{layout(TEAMS)} --data {data} --only 'team={spelling}'").text.strip() == "1.200: A, C, E"


def test_a_repeat_sorts_by_the_value_of_its_own_name(build, layout, write):
    mine = layout(
        'parameters: {name: , team: }\ngather: all\nfront: [{text: "<$item>", repeat: {each: team, sort: item}}]'
    )
    data = write("teams.csv", "name;team\nA;1.200\nB;7")
    assert "".join(build(f"{mine} --data {data} --strict").text.split()) == "<7><1.200>"


def test_two_names_that_are_one_number_are_named(build, layout, write):
    data = write("teams.csv", "name,team\nA,1.1\nB,1.10")
    assert '"1.1" and "1.10" are one number' in build(f"{layout(TEAMS)} --data {data}").notes


def test_a_number_parameter_takes_thousands(build, layout, write):
    mine = layout("parameters: {name: , prize: {type: number}}\nfront: [$prize]")
    data = write("prizes.csv", "name;prize\nA;1.200\nB;1 300\nC;+5,0")
    assert [page.text.strip() for page in build(f"{mine} --data {data} --strict")] == ["1200", "1300", "5"]


@pytest.mark.parametrize("options", ["seating-list", "seating-list --only round=2", "table-card"])
def test_a_plan_with_decimals_prints_as_one_without(build, write, options):
    plain = [page.text for page in build(f"{options} --data {write('plain.csv', DECIMAL_PLAN.replace('.0', ''))}")]
    assert [page.text for page in build(f"{options} --data {write('plan.csv', DECIMAL_PLAN)} --strict")] == plain


def test_tables_that_are_named_with_decimals_keep_them(build, layout, write):
    mine = layout("parameters: {round: , table: }\nfront: [$round/$table]")
    pdf = build(f"{mine} --data {write('plan.csv', 'round,table' + chr(10) + '1.0,1.0' + chr(10) + '1.0,1.1')}")
    assert [page.text.strip() for page in pdf] == ["1/1.0", "1/1.1"]


@pytest.mark.parametrize("error", ["#N/A", "#I/T", "#DIV/0!", "#VÆRDI!", "Err:502"])
def test_the_error_of_a_formula_is_no_round(build, write, error):
    data = write("plan.csv", f"round,table,player1,player2\n1,1,Åse,Bo\n{error},2,Ida,Liv")
    pdf = build(f"seating-list --data {data}")
    assert f'warning: "{error}" is the error of a formula, and counts as empty\n  plan.csv, row 3' in pdf.notes
    assert error not in pdf.text
