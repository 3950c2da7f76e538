"""Turns and copies share a filled item only where they print the same."""

import inspect
import sys

from printgen.compose.composed import Rest
from printgen.compose.kinds import KINDS
from printgen.definition.filling.sharing import RUNNING_ON_KEYS


def test_a_name_that_only_some_turns_read_is_not_taken_from_another_turn(build, layout):
    name = layout("""
        texts: {price: "costs $cost"}
        front:
          - repeat: [{kind: a, cost: 1}, {kind: b, cost: 2}, {kind: b, cost: 3}, {kind: a, cost: 4}]
            group: [{text: {by: kind, a: free, b: $price}}]
    """)
    assert [page.text for page in build(f"{name} --copies 2")] == ["free costs 2 costs 3 free"] * 2


def test_a_part_gets_each_rows_argument(build, layout, write):
    name = layout("""
        parameters: {size: s}
        parts: {line: [{column: [{text: $word}]}]}
        front: [{part: line, with: {word: {by: size, s: Small, l: Large}}}]
    """)
    write("rows.csv", "size;copies\ns;1\nl;1\ns;1")
    assert [page.text for page in build(f"{name} --data rows.csv")] == ["Small", "Large", "Small"]


def test_equal_turns_run_on_each_by_itself(build, layout):
    name = layout("""
        piece: {size: 100x60mm}
        front:
          - row:
              - repeat: [20mm, 60mm]
                width: $item
                column: [{flow: [{text: one word, repeat: 24}], run-on: yes}]
    """)
    assert build(f"{name} --copies 1 --paper piece").text.count("word") == 48


def test_every_element_that_runs_on_is_known_to_the_cache():
    def has_a_rest(kind):
        classes = inspect.getmembers(sys.modules[kind.__module__], inspect.isclass)
        return any(issubclass(found, Rest) and found is not Rest for _name, found in classes)

    unknown = [
        name for name, kind in KINDS.items() if has_a_rest(kind) and RUNNING_ON_KEYS.isdisjoint({name, *kind.keys})
    ]
    assert unknown == ["row"]  # It runs on only when an element inside it does.
