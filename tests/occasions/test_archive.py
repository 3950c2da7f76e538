"""A zip carries a whole occasion, and cannot write outside its folder or unpack past the limit."""

import io
import random
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest

from printgen.job.limits import MAX_MEGABYTES
from printgen.messages.problems import PrintgenError
from printgen.occasions.archive import MAX_FILES, open_zip, zip_of

JOB = "format: 1\nlang: en\noutputs: [{layout: score-sheet, data: Søren.txt}]"


def packed(files, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def test_an_occasion_opens_on_another_machine_and_prints_the_same(occasions, restart, prints, svg):
    svg('<circle cx="20" cy="20" r="9"/>')
    plan = (Path(__file__).parents[1] / "format-1" / "results.xlsx").read_bytes()
    files = {"plan.xlsx": plan, "files/logo.svg": Path("a.svg").read_bytes(), "names.txt": b"Bo"}
    changes = {"name": "Cup", "plan": "plan.xlsx", "players": "names.txt", "values": {"logo": "files/logo.svg"}}
    here = occasions.change(occasions.start(["standings"]), lambda occasion: replace(occasion, **changes), files)
    Path("other").mkdir()
    other = restart("other")
    there = other.open(open_zip(other, zip_of(occasions, here.key)))
    assert there.occasion == here.occasion
    assert {name: (there.folder / name).read_bytes() for name in files} == files
    assert prints(there.path)[0].data == prints(here.path)[0].data


@pytest.mark.parametrize("encoding", ["utf-8", "cp850"])
def test_a_folder_zipped_by_a_file_manager_opens(occasions, encoding):
    name = "Søren".encode(encoding)
    stand_in = "X" * len(name)  # zipfile would mark any other name as UTF-8
    files = {"4B/": "", "4B\\class.yaml": JOB, f"4B/{stand_in}.txt": "Bo\nIb", "4B/.DS_Store": "", "__MACOSX/a": ""}
    opened = occasions.open(open_zip(occasions, packed(files).replace(stand_in.encode(), name)))
    assert sorted(path.name for path in opened.folder.iterdir()) == ["Søren.txt", "job.yaml"]


@pytest.mark.parametrize("name", ["../a", "b/../../a", "..\\a", "/a", "C:/a", "a:b", "nul", "JOB.YAML", "job.yaml/a"])
def test_a_name_that_leads_elsewhere_refuses_the_whole_zip(occasions, folder, name):
    with pytest.raises(PrintgenError, match="cannot hold a file named"):
        open_zip(occasions, packed({"job.yaml": JOB, name: "x"}))
    assert list(folder.iterdir()) == []


def test_a_file_that_another_system_could_not_hold_is_named_and_not_left_out(occasions):
    opened = occasions.open(occasions.start(["board"]))
    (opened.folder / "no\xa0break.txt").touch()
    with pytest.raises(PrintgenError, match="rename the file"):
        zip_of(occasions, opened.key)


def test_a_link_becomes_a_plain_file(occasions):
    link = zipfile.ZipInfo("Søren.txt")
    link.external_attr = 0o120777 << 16
    opened = occasions.open(open_zip(occasions, packed({"job.yaml": JOB, link: "../../other.txt"})))
    assert (opened.folder / "Søren.txt").read_text() == "../../other.txt"


def test_a_job_cannot_read_outside_the_zip(occasions):
    with pytest.raises(PrintgenError, match="is not a file in the folder"):
        open_zip(occasions, packed({"job.yaml": JOB.replace("Søren", "../other")}))


def test_the_limits_hold_both_ways(occasions, monkeypatch):
    monkeypatch.setitem(MAX_MEGABYTES, "zip", 1)
    large = {"a": bytes(600_000), "b": bytes(600_000)}
    for files in (large, dict.fromkeys(map(str, range(MAX_FILES)), b"")):
        with pytest.raises(PrintgenError, match="limit of 1 MB or 2000 files"):
            open_zip(occasions, packed({"job.yaml": JOB, **files}))
    assert occasions.listed() == []
    key = occasions.change(occasions.start(["board"]), lambda same: same, large).key
    with pytest.raises(PrintgenError, match="limit of 1 MB"):
        zip_of(occasions, key)


def test_a_zip_that_cannot_be_used_says_why(occasions):
    understated = packed({"job.yaml": JOB, "a": bytes(70_000)}).replace((70_000).to_bytes(4, "little"), b"\1\0\0\0")
    for data in (b"", packed({"job.yaml": JOB})[:-9], packed({"job.yaml": JOB}, zipfile.ZIP_BZIP2), understated):
        with pytest.raises(PrintgenError, match="the zip is damaged"):
            open_zip(occasions, data)
    with pytest.raises(PrintgenError, match="holds no occasion"):
        open_zip(occasions, packed({"photo.png": "x"}))


def test_any_damage_gives_a_message_or_the_occasion(occasions):
    whole, chance, refused = packed({"job.yaml": "format: 1\noutputs: [calibration]"}), random.Random(1), 0
    for position in range(0, len(whole), 2):
        try:
            key = open_zip(occasions, whole[:position] + chance.randbytes(1) + whole[position + 1 :])
        except PrintgenError:
            refused += 1
        else:
            assert occasions.open(key).occasion.items[0].layout == "calibration"
    assert refused > 20
