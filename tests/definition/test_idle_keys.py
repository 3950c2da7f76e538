"""A key either has its effect or gets a message."""

import pytest


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("parameters: {a: {type: text, max: 5}}", 'warning: "max" has no effect, as a is not a number'),
        ("parameters: {a: {choices: [1, 2], min: 1}}", 'note: "min" has no effect, as a has choices'),
        ("parameters: {a: {ignore-sign: yes}}", '"ignore-sign" has no effect'),
        ("parameters: {a: {min: 5, max: 1}}", "a can have no value"),
        ("parameters: {a: {type: list, choices: [x, y]}}", '"type" has no effect'),
        ("parameters: {a: {type: list, counted-by: b}, b: {min: 1}}", '"counted-by" has no effect'),
        ("parameters: {a: {type: list, numbered-by: b}, b: ''}", '"numbered-by" has no effect'),
        ("parameters: {a: {type: list, open-ended: yes}}", '"open-ended" has no effect'),
        ("parameters: {a: {column-only: yes, section: More}}", '"section" has no effect'),
        ("parameters: {a: {aliases: [B]}, b: ''}", 'the alias "B" of a has no effect'),
        ("parameters: {a: ''}\ngather: {each: all, sort: a}", '"sort" has no effect'),
        ("parameters: {a: ''}\ngather: {each: row, as: a}", '"as" has no effect'),
        ("parameters: {a: ''}\ngather: all\nback: [{text: B, repeat: {each: all, sort: a}}]", '"sort" has no effect'),
        ("texts: {a: One}\nvalues: {a: Two}", '"a" has no effect, as a text has the same name'),
        ("translations: [sv.yaml, sv2.yaml]", "replaces an earlier one"),
        ("piece: {size: A6, smallest: 50x50mm}", '"smallest" has no effect'),
        ("piece: {once: yes}", "further copies and rows print nothing"),
        ("parts: {p: [One]}\nback: [{part: p, group: [Two]}]", "this group is never printed"),
        ("back: [{group: [One], column: [Two]}]", "this column is never printed"),
        ("back: [{text: B, repeat: 2, as: [x]}]", '"as" takes a name'),
    ],
)
def test_a_key_without_effect_is_named(build, layout, write, keys, message):
    for name in ("sv.yaml", "sv2.yaml"):
        write(name, "format: 1\nlanguage: sv\ntexts: {a: Hej}")
    assert message in build(layout(f"{keys}\nfront: [Hello]")).notes
