"""An option that is given twice never loses a value in silence."""

from pathlib import Path

import pytest


@pytest.mark.parametrize(
    ("line", "flag"),
    [
        ("build score-sheet --data a.txt --group 4 --data=b.txt", "--data"),
        ("build board -o a.pdf --output b.pdf", "--output"),
        ("check board --save-job a.yaml --save-job b.yaml", "--save-job"),
        ("preview board --lang a.yaml --lang b.yaml", "--lang"),
        ("seat names.txt --keep a.xlsx --keep b.xlsx", "--keep"),
        ("seat names.txt -o a.xlsx -o b.xlsx", "--output"),
    ],
)
def test_two_files_for_one_are_refused(run, line, flag):
    result = run(line)
    assert result.exit_code == 2
    assert f'{flag} takes one file, and is given "a.' in result.stderr
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize(
    ("line", "subject"),
    [
        ("check board --copies 5 --copies 2", "--copies"),
        ("check board --set event=1 --set date=3 --set event=2", "--set event"),
        ("preview board --dpi 10 --copies 2 --up 1 --pages 1 --pages 2", "--pages"),
        ("seat names.txt --rounds 1 --rounds 2", "--rounds"),
    ],
)
def test_the_last_value_counts_with_a_note(run, write, line, subject):
    write("names.txt", "Ann\nBo\nCy\nDan\n")
    result = run(line)
    assert result.exit_code == 0, result.stderr
    assert result.stderr.count("given more than once") == 1
    assert f'note: {subject} is given more than once, and only the last counts: "2"' in result.stderr


def test_what_loses_nothing_is_not_remarked_on(run):
    result = run("check board --copies 2 --copies 2 --strict --strict -o a -o a --only number=1 --only number=2")
    assert result.exit_code == 0
    assert "more than once" not in result.stderr
