"""Many rows on one piece."""

import pytest

from printgen.model.sorting import sort_key

PLAN = """round;table;player1;player2;sits-out
2;1;Åse;Bo;
2;;;;Øjvind
1;10;Øjvind;Bo;
1;2;Zoe;Anna;
1;;;;Åse
2;2;Anna;Zoe;
"""
HEAD = """
parameters:
  names: {fills: [player1, player2]}
  player1:
  player2:
  sits-out:
  round:
  table:
  name:
"""


@pytest.fixture
def pages(build, layout, write):
    def built(body, options="", plan=PLAN):
        data = f"--data {write('plan.csv', plan)}" if plan else ""
        pdf = build(f"{layout(HEAD + body)} {data} --strict {options}")
        return [" ".join(page.text.split()) for page in pdf]

    return built


def test_all_rows_make_one_copy(pages):
    body = "gather: all\nfront: [$rows rows, {text: $round/$table/$player1, repeat: {each: row, sort: [round, table]}}]"
    assert pages(body) == ["6 rows 1/2/Zoe 1/10/Øjvind 1// 2/1/Åse 2/2/Anna 2//"]


@pytest.mark.parametrize(
    ("language", "first"), [("da", "Anna:2 Bo:10 Zoe:2 Øjvind:10 Åse:"), ("en", "Anna:2 Åse: Bo:10 Øjvind:10 Zoe:2")]
)
def test_a_copy_for_each_round_lists_the_names_as_its_language_sorts_them(pages, language, first):
    body = """gather: {each: round, sort: round}
front:
  - Round $round
  - {text: "$who:$table", repeat: {each: [names, sits-out], sort: who}, as: who}
"""
    one, two = pages(body, f"--lang {language}")
    assert one == f"Round 1 {first}"
    assert two.startswith("Round 2 Anna:2 ")


def test_a_copy_for_each_name_has_the_rows_that_hold_it(pages):
    body = """gather: {each: [names, sits-out], as: name, sort: name}
front:
  - text: $number $name
  - {text: "$item-number. $table", repeat: {each: round, sort: round}}
"""
    assert pages(body, "--lang da") == [
        "1 Anna 1. 2 2. 2",
        "2 Bo 1. 10 2. 1",
        "3 Zoe 1. 2 2. 2",
        "4 Øjvind 1. 10 2.",
        "5 Åse 1. 2. 1",
    ]


def test_the_others_are_those_beside_the_name(pages):
    body = """gather: {each: names, as: name, sort: -name}
front: ["$name met $others", {text: "$round: $others", repeat: {each: row, sort: round}}]
"""
    assert pages(body, "--lang da")[-2] == "Bo met Åse, Øjvind 1: Øjvind 2: Åse"


def test_a_repeat_inside_another_sees_its_rows_alone(pages):
    body = """gather: all
front:
  - repeat: {each: table, sort: -table}
    group: ["T$table in $round:", {text: $item, repeat: $names}]
"""
    assert pages(body) == ["T10 in 1: Øjvind Bo T2 in 1, 2: Zoe Anna Anna Zoe T1 in 2: Åse Bo"]


def test_without_rows_there_is_one_blank_copy(pages):
    body = "gather: round\nfront: [$rows rows, {text: $item, repeat: {each: names}}]"
    assert pages(body, plan="") == ["0 rows"]
    assert pages(body, "--set names=Bo,Ida", plan="") == ["1 rows Bo Ida"]
    assert pages(body, plan="player1;player2\nBo;Ida\nAl;Jo") == ["2 rows Bo Ida Al Jo"]


def test_a_row_that_lacks_the_value_is_named(build, layout, write):
    plan = write("plan.csv", "round;player1\n1;Bo\n;Ida\n1;Al")
    pdf = build(f"{layout(HEAD + 'gather: round' + chr(10) + 'front: [$player1]')} --data {plan}")
    assert pdf.text.strip() == "Bo, Al"
    assert "warning: mine leaves out row 3, with no round" in pdf.notes


def test_names_stay_text(pages):
    body = "gather: all\nfront: [{text: $item, repeat: {each: names}}]"
    assert pages(body, plan="player1;player2\n**Bo**;$round") == ["**Bo** $round"]


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("gather: rund\nfront: [a]", 'did you mean "round"?'),
        ("gather: {each: names, as: who}\nfront: [a]", '"who" is not a parameter'),
        ("front: [{text: a, repeat: {each: row}}]", 'add "gather: all"'),
        ("gather: all\nfront: [{text: a, repeat: {each: row, sort: tabel}}]", 'did you mean "table"?'),
        ("gather: all\nfront: [{text: $nme, repeat: {each: row}}]", 'unknown name "nme"'),
    ],
)
def test_mistakes_are_located(refused, layout, body, message):
    told = refused(layout(HEAD + body))
    assert message in told
    assert "mine.yaml:" in told


@pytest.mark.parametrize("name", ["score-sheet", "game-sheet", "board"])
def test_sheets_skip_those_who_sit_out(build, write, name):
    pdf = build(f"{name} --data {write('plan.csv', PLAN)} --strict")
    assert len(pdf) == 4
    assert all("Bo" in page.text or "Zoe" in page.text for page in pdf)


@pytest.mark.parametrize(
    ("language", "names"),
    [
        ("da", "Anders Bo Émile Eva Olsen Zoe Ærø Østergaard Aage Åse"),
        ("en", "Aage Ærø Anders Åse Bo Émile Eva Olsen Østergaard Zoe"),
        ("sv", "Anders Zoe Åse Ärla Örjan"),
        ("en", "-12 -3 1,5 2 10 Bord2 bord10"),
    ],
)
def test_sorting(language, names):
    assert sorted(set(names.split()), key=lambda name: sort_key(name, language)) == names.split()


def test_a_test_of_the_number_of_rows_is_not_misled_by_the_number_of_the_group(pages):
    body = "gather: {each: round, sort: round}\nfront: [Round $round, {text: few, when: {rows: [0, 1]}}]"
    assert pages(body) == ["Round 1", "Round 2"]


def test_a_repeat_takes_the_others_one_by_one_whatever_they_hold(pages):
    body = """gather: {each: names, as: name, sort: name}
front:
  - {text: "<$item>", repeat: $others}
  - {repeat: {each: row}, group: [{text: "$round:$who", repeat: $others, as: who}]}
"""
    plan = "round;player1;player2\n1;Bo;Holm, Åse\n2;empty;bo\n3;Bo;empty"
    assert pages(body, plan=plan)[0] == "<Holm, Åse> <empty> 1:Holm, Åse 2:empty 3:empty"
