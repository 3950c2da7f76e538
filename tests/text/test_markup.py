"""Bold, italic and icons, where they are asked for and nowhere else."""

from itertools import groupby

import pytest
from PIL import Image
from reading import MM

ICONS = "icons: {fire: fire.png, Wide One: wide.png}\n"
COLUMN = ICONS + "parameters: {rules: {type: markup}, name: ''}\n"
MARKED = "styles: {body: {markup: yes}}\n"
FACES = {"Regular": "{}", "Bold": "<b>{}</b>", "It": "<i>{}</i>", "BoldIt": "<bi>{}</bi>"}


@pytest.fixture(autouse=True)
def icons(folder):
    Image.new("RGB", (90, 90), "red").save("fire.png")
    Image.new("RGB", (180, 90), "blue").save("wide.png")


def looks(page):
    faces = groupby(page.parsed.chars, lambda char: char["fontname"].rpartition("-")[2])
    return "".join(FACES[face].format("".join(char["text"] for char in chars)) for face, chars in faces)


CASES = [
    ("a **b** *c* ***d***", "a <b>b</b> <i>c</i> <bi>d</bi>"),
    ("**a *b* c** and **d**", "<b>a </b><bi>b</bi><b> c</b> and <b>d</b>"),
    ("*a **b***", "<i>a </i><bi>b</bi>"),
    ("un*believ*able", "un<i>believ</i>able"),
    ("2 * 3 * 4, 5*", "2 * 3 * 4, 5*"),
    ("**open *x*", "**open <i>x</i>"),
    (r"\*a\* \{fire} \\ {} \n", r"*a* {fire} \ {} \n"),
]


@pytest.mark.parametrize("element", ["text", "label"])
@pytest.mark.parametrize(("written", "printed"), CASES)
def test_a_column_a_layout_and_a_default_read_markup_alike(build, layout, write, element, written, printed):
    write("a.csv", f'rules\nfirst\n"{written}"\n')
    assert looks(build(layout(COLUMN + f"front: [{element}: $rules]") + " --data a.csv")[1]) == printed
    assert looks(build(layout(MARKED + f"front: [{element}: '{written}']"))[0]) == printed
    default = f"parameters: {{rules: {{type: markup, default: '{written}'}}}}\n"
    assert looks(build(layout(default + f"front: [{element}: $rules]"))[0]) == printed


def test_it_is_never_read_unless_asked_for(build, layout):
    pdf = build(layout(COLUMN + "front: ['*a* {fire} $name']") + " --set 'name=**b** {fire}'")
    assert looks(pdf[0]) == "*a* {fire} **b** {fire}"


@pytest.mark.parametrize("element", ["text", "label"])
def test_a_plain_value_stays_text_inside_markup(build, layout, write, element):
    layout(COLUMN + MARKED + f"front: [{element}: '*$name* **$rules**']")
    pdf = build("mine.yaml --data " + write("a.csv", "name,rules\nx,y\na* {fire} *b,*c* d\n"))
    assert looks(pdf[1]) == "<i>a* {fire} *b</i> <bi>c</bi><b> d</b>"


def test_gathered_rows_keep_their_markup(build, layout, write):
    layout(COLUMN + "gather: all\nfront: [{text: $rules, repeat: {each: row}}]")
    assert looks(build("mine.yaml --data " + write("a.csv", "rules\n*a*\n**b**\n"))[0]) == "<i>a</i><b>b</b>"


@pytest.mark.parametrize("size", [10, 30])
@pytest.mark.parametrize("element", ["text", "label"])
def test_icons_stand_on_the_baseline_between_their_words(build, layout, write, element, size):
    layout(COLUMN + f"front: [{{{element}: $rules, style: {{size: {size}pt}}}}]")
    page = build("mine.yaml --strict --data " + write("a.csv", "rules\nx\nH{FIRE}{fire}{wide one}K\n"))[1]
    before, after = page.chars
    baseline, images = before["matrix"][5], page.parsed.images
    assert [image["y0"] - baseline for image in images] == pytest.approx([-0.04 * size] * 3, abs=0.02)
    assert [image["width"] / size for image in images] == pytest.approx([0.82, 0.82, 1.64], abs=0.01)
    edges = [before["x1"], *(image[side] for image in images for side in ("x0", "x1")), after["x0"]]
    assert edges == sorted(edges) and edges[-1] - edges[-2] < 0.1 * size


def test_an_icon_wraps_with_the_sign_that_follows_it(build, layout):
    page = build(layout(ICONS + MARKED + "front: [{text: 'mmmm {fire}, m', width: 14mm}]"))[0]
    (image,), (comma,) = page.parsed.images, page.find(",")
    assert image["x0"] / MM == pytest.approx(10, abs=0.3)
    assert comma.top > page.find("mmmm")[0].bottom


def test_an_svg_icon_takes_the_colour_of_its_text(build, layout, write):
    write(
        "dot.svg",
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0H1V1H0" fill="currentColor"/></svg>',
    )
    page = build(
        layout("icons: {dot: dot.svg}\nfront: [{text: '{dot}', style: {markup: yes, size: 60pt, colour: red}}]")
    )[0]
    assert page.colour_at(*page.ink().middle) == (255, 0, 0)


@pytest.mark.parametrize("element", ["text", "label"])
def test_an_unknown_icon_is_named_with_its_row(refused, layout, write, element):
    told = refused(layout(COLUMN + f"front: [{element}: $rules]") + " --data " + write("a.csv", "rules\nx\n{frie}\n"))
    assert all(words in told for words in ('no icon "frie"', 'did you mean "fire"', "a.csv, row 3"))


def test_a_missing_icon_file_names_its_line(refused, layout):
    assert "mine.yaml:2" in refused(layout("icons: {fire: gone.svg}\nfront: [A]"))


def test_a_grids_cells_hold_markup(build, layout):
    grid = r'{columns: 2, rows: 1, cell: 30mm, cells: [{at: B1, text: "{fire}\n*a* **b**"}]}'
    (page,) = build(layout(ICONS + MARKED + f"front: [grid: {grid}]"))
    (image,) = page.parsed.images
    assert looks(page) == "<i>a</i> <b>b</b>"
    assert (image["x0"] + image["x1"]) / 2 / MM == pytest.approx(55.2, abs=0.1)


@pytest.mark.parametrize(
    ("written", "is_warned"),
    [
        *((text, True) for text in ("**Haste. Deal 1", "Haste** now", "a *b c", "**a* b", "Pay {fire now")),
        *((text, False) for text in ("2 * 3, 2*3 and 5*", "*** Rules ***", r"\*a \{fire", "**a** {fire}")),
    ],
)
def test_markup_that_is_never_closed_is_warned_of(build, layout, write, written, is_warned):
    write("a.csv", f'rules\nfirst\n"{written}"\n')
    notes = build(layout(COLUMN + "front: [text: $rules]") + " --data a.csv").notes
    assert ("is never closed" in notes and "row 3" in notes) == is_warned


@pytest.mark.parametrize(
    "element",
    [
        "label: $rules",
        "list: [$rules]",
        "flow: [$rules]",
        "{field: A, value: $rules}",
        "table: {columns: [fill], rows: [[$rules]]}",
        "grid: {columns: 1, rows: 1, cells: [{at: A1, text: $rules}]}",
        "text: '**Haste $name'",
        "{text: '*Haste $name', style: {markup: yes}}",
    ],
)
def test_every_element_warns_of_open_markup(build, layout, write, element):
    write("a.csv", "rules,name\nfirst,a\n**Haste,b\n")
    assert "is never closed" in build(layout(COLUMN + f"front: [{element}]") + " --data a.csv").notes


def test_stars_in_a_plain_value_are_not_warned_of(build, layout):
    assert "never closed" not in build(layout(COLUMN + MARKED + "front: [Hi $name]") + " --set name=**Bo").notes
