"""The lists, cards and diplomas of a tournament."""

import random
from itertools import product

import pytest

LAYOUTS = ["seating-list", "player-card", "table-card", "standings", "diploma"]
FIRST = ["Alma", "Bo", "Emil", "Freja", "Ida", "Mohammed", "Noor", "Søren", "Viggo", "Ægir", "Øjvind", "Åse"]
LAST = ["Berg", "Christensen", "Dahl", "Holm", "Jensen", "Kristoffersen", "Lund", "Møller", "Nielsen", "Østergaard"]


def people(count):
    """In the order of the Danish alphabet."""
    everyone = [f"{first} {last}" for first, last in product(FIRST, LAST)]
    return everyone[:: len(everyone) // count][:count]


def seated(names, rounds, size):
    """The tables of each round. With two to a table, a player who is left over has a table alone."""
    chance, count = random.Random(1), -(-len(names) // size)
    orders = [chance.sample(names, len(names)) for _ in range(rounds)]
    return [[order[table::count] for table in range(count)] for order in orders]


@pytest.fixture
def plan(write):
    def written(rounds):
        lines = ["round;table;sits-out;player1;player2;player3;player4;player5;player6"]
        for number, tables in enumerate(rounds, 1):
            for table, names in enumerate(tables, 1):
                lines.append(f"{number};{table};;{';'.join(names)}" if len(names) > 1 else f"{number};;{names[0]}")
        return f"--strict --data {write('plan.csv', chr(10).join(lines))}"

    return written


@pytest.mark.parametrize("name", LAYOUTS)
@pytest.mark.parametrize("source", ["nothing", "plan", "one round", "names"])
def test_each_takes_any_list_and_prints_the_event_and_the_date(build, plan, write, name, source):
    data = {
        "nothing": "",
        "plan": plan(seated(people(5), 3, 2)),
        "one round": "--data " + write("tables.csv", "table;player1;player2;player3\n1;Bo;Ida;Åse\n2;Emil;Noor;"),
        "names": "--group 4 --data " + write("names.txt", "\n".join(people(7))),
    }[source]
    for page in build(f"{name} {data} --strict --set event=Vintercup --set date=9.1.2027"):
        assert "Vintercup" in page.text
        assert "9.1.2027" in page.text
        assert page.clear_edge() > 5.9
