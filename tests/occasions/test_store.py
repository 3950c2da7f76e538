"""An occasion is always saved, whole or not at all, in a folder that holds all it needs."""

import errno
import os
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import pytest

from printgen.messages.problems import PrintgenError, Report
from printgen.occasions.copying import for_next_time, from_folder
from printgen.occasions.job_file import EditedError
from printgen.occasions.names import safe_file_name
from printgen.occasions.occasion import Item, Occasion
from printgen.occasions.store import UnknownOccasionError

ROOT = Path(__file__).parents[2]
CARD = "format: 1\npiece: {size: A6}\nfront: [{text: %s}]"
on_windows = pytest.mark.skipif(os.name != "nt", reason="only Windows keeps others from a file that is open")


def setting(**fields):
    return lambda occasion: replace(occasion, **fields)


def saved(occasions, name="4B", names="Åse\nBo\n"):
    key = occasions.start(["score-sheet"], {"lang": "en", "paper": "A4"})
    return occasions.change(key, setting(name=name, players="names.txt"), {"names.txt": names.encode()})


def tree(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def pages(pdfs):
    return sorted(page.text for pdf in pdfs for page in pdf if page.text)


def words(prints, path):
    return " ".join(pages(prints(path)))


def test_a_draft_leaves_no_folder_until_it_is_changed(occasions, restart, folder):
    key = occasions.start(["board"])
    assert occasions.change(key, setting()).job(Report()).outputs
    assert (list(folder.iterdir()), occasions.listed()) == ([], [])
    assert occasions.change(key, setting(name="Fredag")).folder == Path("occasions/Fredag")
    assert restart().open(key).occasion.name == "Fredag"


def test_every_field_comes_back_as_it_was_given(occasions, restart):
    texts = ["yes", "null", "007", "a: b # c", "  checksum: 'ab'", "one\n\n  key: 0123456789ab\n", "$x {y}", "*", ""]
    item = Item("diploma", False, 3, {"name": "no"}, {"back_offset": "1mm,0mm"}, [{"A": "1"}], {"each": ["all"]}, False)
    whole = Occasion(
        name="Søren's 4B",
        game="tile-game",
        is_tournament=True,
        options={"lang": "da", "font": ["a.ttf"]},
        values={f"v{index}": text for index, text in enumerate(texts)},
        printer="one-sided",
        black_only=True,
        players="names.txt",
        group=3,
        plan="plan.xlsx",
        planning={"rounds": "4"},
        items=(item, Item("board")),
    )
    key = occasions.start(["board"])
    occasions.change(key, lambda _: whole)
    assert restart().open(key).occasion == whole


@pytest.mark.parametrize(
    ("name", "folder_name"),
    [("../3/4: Åse?", "-3-4_ Åse_"), ("CON", "_CON"), ("x" * 49 + ". y", "x" * 49), (".hidden.", "hidden")],
)
def test_a_folders_name_suits_any_system(occasions, name, folder_name):
    opened = saved(occasions, name)
    assert (opened.folder, opened.occasion.name) == (Path("occasions", folder_name), name)


@pytest.mark.parametrize(
    ("name", "plain"),
    [
        ("..\\Søren\r\n.csv", "Søren__.csv"),
        ("NUL.txt", "_NUL.txt"),
        ("COM¹.csv", "_COM¹.csv"),
        ("conout$", "_conout$"),
        ("Til 3. klasse b og c", "Til 3. klasse b"),
        ("..", "file"),
        ("x" * 300 + ".xlsx", "x" * 50 + ".xlsx"),
    ],
)
def test_an_uploads_name_is_made_plain(name, plain):
    assert safe_file_name(name) == plain


def test_the_folder_follows_the_name_unless_a_spreadsheet_is_open_in_it(occasions):
    key = saved(occasions, "4").key
    folder = occasions.change(key, setting(name="4B")).folder
    assert list(Path("occasions").iterdir()) == [folder] == [Path("occasions/4B")]
    (folder / "~$plan.xlsx").touch()
    assert occasions.change(key, setting(name="5B")).folder == folder


def test_two_occasions_of_one_name_print_their_own_classes(occasions, prints):
    first, second = saved(occasions, "4B", "Åse\nBo"), saved(occasions, "4b", "Liv\nIb")
    assert {listed.name for listed in occasions.listed()} == {"4B", "4b (2)"}
    assert "Åse" in words(prints, first.path) and "Åse" not in words(prints, second.path)


def test_a_folder_copied_in_a_file_manager_is_another_occasion(occasions, restart):
    first = saved(occasions)
    shutil.copytree(first.folder, "occasions/4B - Copy")
    later = restart()
    (other,) = {listed.key for listed in later.listed()} - {first.key}
    later.change(other, setting(name="5A"))
    assert [restart().open(key).occasion.name for key in (first.key, other)] == ["4B", "5A"]


def test_changes_at_the_same_time_are_all_kept(occasions):
    key = occasions.start(["diploma"])

    def add(name):
        occasions.change(key, lambda occasion: replace(occasion, values={**occasion.values, name: "1"}))

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(add, "abcdef"))
    assert set(occasions.open(key).occasion.values) == set("abcdef")
    assert len(occasions.listed()) == 1


def test_the_revision_follows_a_file_saved_elsewhere_but_not_a_build(occasions):
    opened = saved(occasions)
    (opened.folder / "output").mkdir()
    (opened.folder / "output" / "a.pdf").touch()
    assert occasions.open(opened.key).revision == opened.revision
    (opened.folder / "names.txt").write_text("Liv")
    assert occasions.open(opened.key).revision != opened.revision


@pytest.mark.parametrize(
    ("name", "code", "said"),
    [("job.yaml", errno.ENOSPC, "the disk is full"), ("names.txt", errno.EACCES, "names.txt is open in another")],
)
def test_a_change_that_fails_leaves_every_file_as_it_was(occasions, monkeypatch, name, code, said):
    opened = saved(occasions)
    before, put_in_place = tree(opened.folder), Path.replace

    def failing(source, target):
        if target == opened.folder / name:
            raise OSError(code, "", str(source), None, str(target))
        return put_in_place(source, target)

    monkeypatch.setattr(Path, "replace", failing)
    with pytest.raises(PrintgenError, match=said):
        occasions.change(opened.key, setting(name="5A"), {"logo.svg": b"new", "names.txt": b"Liv"})
    assert tree(opened.folder) == before


@on_windows
@pytest.mark.parametrize("data", [b"Liv", None])
def test_a_file_that_is_held_open_is_named_and_nothing_is_changed(occasions, data):
    opened = saved(occasions)
    before = tree(opened.folder)
    with (opened.folder / "names.txt").open("rb"), pytest.raises(PrintgenError, match=r"names\.txt is open in another"):
        occasions.change(opened.key, setting(name="5A"), {"logo.svg": b"new", "names.txt": data})
    assert tree(opened.folder) == before


@on_windows
def test_a_file_that_is_held_for_a_moment_is_saved(occasions, monkeypatch):
    opened = saved(occasions)
    with opened.path.open("rb") as held:
        monkeypatch.setattr(time, "sleep", lambda _seconds: held.close())
        assert occasions.change(opened.key, setting(name="5A")).folder.name == "5A"


def test_a_folder_that_is_in_use_keeps_its_name_and_is_not_deleted(occasions, monkeypatch):
    def refusing(source, target):
        raise OSError(errno.EACCES, "", str(source), None, str(target))

    opened = saved(occasions)
    monkeypatch.setattr(Path, "rename", refusing)
    assert occasions.change(opened.key, setting(name="5A")).folder == opened.folder
    with pytest.raises(PrintgenError, match="not deleted, as its folder is in use"):
        occasions.delete(opened.key)
    assert [listed.name for listed in occasions.listed()] == ["5A"]


def test_a_file_can_take_the_place_of_one_that_differs_only_in_letter_case(occasions):
    key = saved(occasions).key
    opened = occasions.change(key, setting(players="Names.txt"), {"Names.txt": b"Liv", "names.txt": None})
    assert set(tree(opened.folder)) == {"job.yaml", "Names.txt"}


def test_a_change_that_is_killed_halfway_is_undone(occasions, restart):
    opened = saved(occasions)
    before = tree(opened.folder)
    script = f"""
import os, pathlib
from printgen.occasions import store
store.job_bytes = lambda *_: os._exit(9)
occasions = store.Occasions(pathlib.Path(), pathlib.Path("drafts"))
occasions.change("{opened.key}", lambda same: same, {{"names.txt": b"Liv", "logo.svg": b"new"}})
"""
    assert subprocess.run([sys.executable, "-c", script], env=os.environ | {"PYTHONPATH": str(ROOT)}).returncode == 9
    assert (opened.folder / "names.txt").read_bytes() == b"Liv"
    assert restart().open(opened.key).occasion == opened.occasion
    assert tree(opened.folder) == before


@pytest.mark.parametrize("name", ["../other.txt", "a/../../b", "JOB.yaml", ".undo/a", "a\\b", "C:a", "aux.txt"])
def test_a_file_cannot_be_put_just_anywhere(occasions, folder, name):
    key = occasions.start(["board"])
    with pytest.raises(PrintgenError, match="cannot hold a file named"):
        occasions.change(key, setting(), {name: b"x"})
    assert list(folder.iterdir()) == []


def test_what_could_not_be_opened_again_is_not_saved(occasions):
    opened = saved(occasions)
    with pytest.raises(PrintgenError, match="cannot be saved"):
        occasions.change(opened.key, setting(values={"note": "x" * 1_000_000}))
    assert occasions.open(opened.key).occasion == opened.occasion


@pytest.mark.parametrize(
    "edit",
    [
        lambda data: data + b"# mine\n",
        lambda data: data.replace(b"A4", b"A3", 1),
        lambda data: data[:-60],
        bytes.swapcase,
    ],
)
def test_an_edited_or_damaged_file_is_listed_and_never_overwritten(occasions, edit):
    opened = saved(occasions)
    edited = edit(opened.path.read_bytes())
    opened.path.write_bytes(edited)
    with pytest.raises(EditedError, match="left as it is"):
        occasions.change(opened.key, setting(name="5A"))
    assert opened.path.read_bytes() == edited
    assert [(listed.name, listed.occasion) for listed in occasions.listed()] == [("4B", None)]


def test_windows_line_ends_are_no_edit(occasions):
    opened = saved(occasions)
    opened.path.write_bytes(b"\xef\xbb\xbf" + opened.path.read_bytes().replace(b"\n", b"\r\n"))
    assert occasions.open(opened.key).occasion == opened.occasion


def test_a_copy_of_an_edited_occasion_goes_on_with_the_edit(occasions, prints):
    opened = saved(occasions)
    opened.path.write_bytes(opened.path.read_bytes().replace(b"A4", b"A3", 1))
    copy = occasions.open(occasions.add(from_folder(opened.path), is_saved=True))
    assert (copy.occasion.options["paper"], copy.occasion.players) == ("A3", "names.txt")
    assert prints(copy.path)[0].data == prints(opened.path)[0].data


def test_a_deleted_occasion_is_gone_and_its_copy_stays(occasions, prints):
    opened = saved(occasions)
    copy = occasions.open(occasions.add(for_next_time(opened), is_saved=True))
    occasions.delete(opened.key)
    assert list(Path("occasions").iterdir()) == [copy.folder]
    assert "Åse" in words(prints, copy.path)
    with pytest.raises(UnknownOccasionError):
        occasions.open(opened.key)


def test_next_time_has_the_players_and_their_clubs_but_no_results(occasions, run, write):
    write("clubs.csv", 'Name,Club\nÅse,Ribe\nBo,Ribe\n"Lund, Ib",Valby\nLiv,Valby')
    assert run("seat clubs.csv --rounds 2 --group 2 --apart Club -o plan.xlsx").exit_code == 0
    key = occasions.start(["tile-tournament"])
    files = {"plan.xlsx": Path("plan.xlsx").read_bytes(), "earlier-plans/a.xlsx": b"", "logo.svg": b"logo"}
    opened = occasions.change(key, setting(plan="plan.xlsx", values={"date": "1 May", "event": "Cup"}), files)
    copy = occasions.open(occasions.add(for_next_time(opened), is_saved=True))
    assert (copy.occasion.plan, copy.occasion.values, copy.occasion.is_tournament) == ("", {"event": "Cup"}, True)
    assert set(tree(copy.folder)) == {"job.yaml", "logo.svg", "players.csv"}
    assert run(f"seat '{copy.folder}/players.csv' --rounds 2 --group 2 --apart Club -o again.xlsx").exit_code == 0
    assert Path("again.xlsx").read_bytes() == files["plan.xlsx"]


def test_a_layout_comes_with_the_files_that_it_and_its_spreadsheet_name(occasions, folder):
    shutil.copytree(ROOT / "examples", "examples")
    opened = occasions.open(occasions.start(["examples/creatures.yaml"]))
    names = {name.removeprefix("layouts/examples/") for name in tree(opened.folder)}
    assert {"creatures.yaml", "creatures.csv", "art/heart.svg", "art/owl.svg"} <= names
    assert names.isdisjoint({"deck.csv", "deck.yaml"})


@pytest.mark.parametrize("named", ["art/$animal.svg", "art\\$animal.svg"])
def test_pictures_named_by_a_placeholder_come_along_but_nothing_from_outside(occasions, write, named):
    Path("mine").mkdir()
    for name in ("mine/art/fox.svg", "mine/art/owl.svg", "mine/other.svg", "outside.svg"):
        write(name, "<svg/>")
    images = (named, "../outside.svg", "../$x.svg", "C:$x.svg")
    write("mine/card.yaml", "format: 1\nfront:\n" + "".join(f"- image: {image}\n" for image in images))
    names = set(tree(occasions.open(occasions.start(["mine/card.yaml"])).folder))
    assert names == {"job.yaml", "layouts/mine/card.yaml", "layouts/mine/art/fox.svg", "layouts/mine/art/owl.svg"}


def test_a_layouts_copy_follows_its_original_and_outlives_it(occasions, write, prints):
    write("card.yaml", CARD % "First")
    opened = occasions.change(occasions.start(["card.yaml"]), setting(name="Cards"))
    write("card.yaml", CARD % "Second")
    assert occasions.open(opened.key).revision != opened.revision
    Path("card.yaml").unlink()
    assert "Second" in words(prints, occasions.open(opened.key).path)


def test_a_released_job_opens_with_nothing_lost(occasions, prints, folder):
    shutil.copytree(ROOT / "tests" / "format-1", folder, dirs_exist_ok=True)
    opened = occasions.change(occasions.start(["job.yaml"], {"lang": "da"}), setting(name="Night"))
    expected = pages(prints("job.yaml"))
    Path("plan.xlsx").unlink()
    assert pages(prints(opened.path)) == expected
    assert (opened.occasion.values, opened.occasion.options["lang"]) == ({"event": "Club night"}, "en")


def test_a_saved_commands_list_becomes_the_players(occasions, run, write, prints):
    write("names.txt", "Åse\nBo\nLiv\nIb\nUlla\nPer")
    assert run("build score-sheet --data names.txt --group 3 --copies 2 --save-job class.yaml").exit_code == 0
    expected = pages(prints("class.yaml"))
    opened = occasions.change(occasions.start(["class.yaml"]), setting(name="4B"))
    write("names.txt", "Another\nClass")
    assert (occasions.open(opened.key).occasion.players, opened.occasion.group) == ("names.txt", 3)
    assert pages(prints(opened.path)) == expected


def test_an_occasion_of_format_1_still_opens(restart, prints):
    shutil.copytree(ROOT / "tests" / "format-1" / "occasion", "occasions/Klubaften")
    occasions = restart()
    (listed,) = occasions.listed()
    occasion = listed.occasion
    assert (occasion.name, occasion.printer, occasion.plan, occasion.group) == (
        "Klubaften",
        "one-sided",
        "plan.xlsx",
        3,
    )
    assert [(item.is_ticked, item.copies) for item in occasion.items] == [(True, None), (False, 2), (True, None)]
    assert occasions.change(listed.key, setting(black_only=False)).occasion == replace(occasion, black_only=False)
    assert "Klubaften" in words(prints, listed.folder / "job.yaml")
