"""Rewrite the manual's lists of keys and options, and its pictures, from the code: python docs/update.py

With --no-pictures, it rewrites only the lists. The picture of the page needs chromium-headless-shell.
"""

import re
import shutil
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

import pypdfium2
from PIL import Image, ImageDraw

import printgen
from printgen.cli.main import main
from printgen.compose.kinds import KINDS
from printgen.definition.filling.ranges import RangeSpec
from printgen.definition.gathering import GatherSpec
from printgen.definition.notices import NoticeSpec
from printgen.definition.spec.checking import Spec
from printgen.definition.spec.elements import Box
from printgen.definition.spec.keys import Key
from printgen.definition.spec.parameters import ParameterSpec
from printgen.definition.spec.pieces import PieceSpec
from printgen.definition.spec.styles import FontSpec, StyleSpec
from printgen.definition.spec.values import Reads
from printgen.definition.top_level import LayoutSpec, TextsSpec
from printgen.elements.parts.grid_cells import GridCell, GridPath
from printgen.elements.parts.grid_numbering import Numbering
from printgen.elements.parts.table_parts import TableCell, TableColumn, TableRow

DOCS = Path(__file__).parent
SPECS: dict[str, type[Spec]] = {
    "layout": LayoutSpec,
    "piece": PieceSpec,
    "gather": GatherSpec,
    "range": RangeSpec,
    "parameter": ParameterSpec,
    "style": StyleSpec,
    "font": FontSpec,
    "own-notice": NoticeSpec,
    "texts-file": TextsSpec,
    "box": Box,
    "table-column": TableColumn,
    "table-row": TableRow,
    "table-cell": TableCell,
    "grid-cell": GridCell,
    "grid-path": GridPath,
    "numbering": Numbering,
    **KINDS,
}
GENERATED = re.compile(r"<!-- (keys|command): ([\w-]+) -->\n.*?<!-- end -->", re.DOTALL)


# A part lists only the keys that it does not share with the one named here.
SHARES_KEYS_WITH = {"grid-path": "path", "table-row": "table-column", "table-cell": "table-column"}


def pages() -> list[Path]:
    """Return the README and every page of the manual."""
    return [DOCS.parent / "README.md", *sorted(DOCS.rglob("*.md"))]


def _type_label(key: Key) -> str:
    """Return the words for the type of a key's value."""
    label = key.takes.label if isinstance(key.takes, Reads) else key.takes.noun()
    if label.startswith("names, each with"):
        return "by name"
    label = label.replace("yes, no", "yes/no").replace("style, or its name", "style")
    return f"list of {label}s" if key.is_list else label


def _key_line(word: str, key: Key) -> str:
    """Return a key's line, which leaves out what the key takes where its name or description already says it."""
    name = f"**`{word}`**" if key.is_required else f"`{word}`"
    takes = _type_label(key)
    is_obvious = takes in (word, "text") or (takes == "by name" and takes in key.description)
    return f"- {name}{'' if is_obvious else f' ({takes})'}: {key.description}\n"


def _key_lines(name: str) -> dict[str, str]:
    return {word: _key_line(word, key) for word, key in SPECS[name].keys.items()}


def _keys_block(name: str) -> str:
    """Return a part's description and its list of keys, in Markdown."""
    lines = _key_lines(name)
    text = " ".join(str(SPECS[name].__doc__).split())
    if other := SHARES_KEYS_WITH.get(name):
        shared = [word for word, line in _key_lines(other).items() if lines.get(word) == line]
        lines = {word: line for word, line in lines.items() if word not in shared}
        words = ", ".join(f"`{word}`" for word in shared)
        text += f" It shares these keys with a [{other.replace('-', ' ')}](#{other}): {words}."
    return f"{text}\n\n{''.join(lines.values())}"


def _options_block(name: str) -> str:
    """Return a command's list of options, in Markdown."""
    shared = {parameter.name for parameter in main.commands["build"].params} - {"dpi"} if name == "preview" else set()
    return "".join(
        f"- `{', '.join(option.opts)}{f' {option.metavar}' if option.metavar else ''}`: {option.help}\n"
        for option in main.commands[name].params
        if option.param_type_name == "option" and option.name not in shared
    )


def updated(text: str) -> str:
    """Return a page with each generated block rewritten."""

    def block(match: re.Match[str]) -> str:
        kind, name = match.groups()
        body = _keys_block(name) if kind == "keys" else _options_block(name)
        return f"<!-- {kind}: {name} -->\n{body}<!-- end -->"

    return GENERATED.sub(block, text)


def named_files(text: str) -> list[tuple[str, str]]:
    """Return the name and the text of each example that a page gives as a whole file, after its name in bold."""
    return re.findall(r"\*\*`([\w.-]+)`\*\*:?\n\n```\w+\n(.*?)```", text, re.DOTALL)


def draw_logo(path: Path) -> None:
    logo = Image.new("RGBA", (600, 600))
    draw = ImageDraw.Draw(logo)
    draw.ellipse((0, 0, 599, 599), fill="#d98e04")
    draw.polygon([(300, 110), (480, 280), (430, 280), (430, 450), (170, 450), (170, 280), (120, 280)], fill="white")
    logo.save(path)


def _save_picture(name: str, folder: Path, jobs: list[tuple[str | Path, dict[str, object]]], height: int) -> None:
    """Save the first page of each job, side by side, as one picture."""
    pages = []
    for layout, options in jobs:
        printgen.build(layout, output=folder / "page.pdf", lang="en", **options)
        page = pypdfium2.PdfDocument((folder / "page.pdf").read_bytes())[0]
        pages.append(page.render(scale=height / page.get_height()).to_pil())
    sheet = Image.new("RGB", (sum(page.width + 16 for page in pages) + 16, height + 32), "#d5d9dc")
    for index, page in enumerate(pages):
        sheet.paste(page, (16 + sum(earlier.width + 16 for earlier in pages[:index]), 16))
    sheet.quantize(160, Image.Quantize.FASTOCTREE).save(DOCS / "pictures" / f"{name}.png", optimize=True)


def photograph_the_page(folder: Path) -> None:
    from playwright.sync_api import sync_playwright

    command = [sys.executable, "-m", "printgen", "open", "--no-browser"]
    with ExitStack() as stack:
        server = stack.enter_context(subprocess.Popen(command, cwd=folder, stderr=subprocess.PIPE, text=True))
        stack.callback(server.terminate)
        address = server.stderr.readline().split()[-1]
        driver = stack.enter_context(sync_playwright())
        browser = driver.chromium.launch(executable_path=shutil.which("chromium-headless-shell"))
        for locale, name, picture in [("en-GB", "Friday games", "page.png"), ("da", "Fredagsspil", "page-da.png")]:
            page = browser.new_page(locale=locale, viewport={"width": 1180, "height": 800})
            page.goto(f"{address}paper/score-sheet")
            page.fill("#field-name", name)
            page.fill("#new-names", "Åse, Søren, Bo")
            page.click("[data-add-names]")
            page.wait_for_selector("#player-list input")
            page.wait_for_selector("body:not(.busy) #proof img")
            page.evaluate("scrollTo(0, 0)")
            page.screenshot(path=DOCS / "pictures" / picture, animations="disabled")


def draw_pictures(folder: Path) -> None:
    """Draw the manual's pictures. None shows 4 på stribe, whose owner allows copies on paper only."""
    names = {"set": {"names": "Åse,Søren,Bo"}}
    kit = [
        ("score-sheet", names),
        ("bonus-cards", {"up": 4, "paper": "160x212mm"}),
        ("tile-rules", {"paper": "A5"}),
    ]
    _save_picture("tile-game", folder, kit, 760)
    examples = DOCS.parent / "examples"
    shown = [
        ("creatures", {"data": examples / "creatures.csv"}),
        ("snakes-and-ladders", {}),
        ("yatzy", {}),
        ("tokens", {"bleed": "1.5mm"}),
        ("tuck-box", {}),
    ]
    _save_picture("examples", folder, [(examples / f"{name}.yaml", options) for name, options in shown], 420)
    draw_logo(folder / "logo.png")
    draw_tutorial(folder)


def draw_tutorial(folder: Path) -> None:
    """Draw each of the tutorial's layouts, with the spreadsheet of the same name if there is one."""
    step = 0
    for name, text in named_files((DOCS / "tutorial.md").read_text(encoding="utf-8")):
        (folder / name).write_text(text, encoding="utf-8")
        if name.endswith(".yaml"):
            step += 1
            data = (folder / name).with_suffix(".csv")
            _save_picture(f"tutorial-{step}", folder, [(folder / name, {"data": data} if data.exists() else {})], 460)


if __name__ == "__main__":
    for page in pages():
        page.write_text(updated(page.read_text(encoding="utf-8")), encoding="utf-8")
    if "--no-pictures" not in sys.argv:
        with tempfile.TemporaryDirectory() as scratch:
            draw_pictures(Path(scratch))
            photograph_the_page(Path(scratch))
