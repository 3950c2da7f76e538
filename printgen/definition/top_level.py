"""This module reads the top-level keys of a layout, a shared file or a file of texts."""

import re
from functools import cache
from pathlib import Path
from typing import Annotated, Any, TypeVar

from printgen.definition import catalogue
from printgen.definition.gathering import GatherSpec
from printgen.definition.source import nodes
from printgen.definition.source.nodes import Map, Node, Scalar
from printgen.definition.spec.checking import Checker, Spec, option, required, unknown_key
from printgen.definition.spec.values import Reads, one_or_many_schema, parsed, raw
from printgen.messages.message import English
from printgen.messages.problems import BadValueError, Place, PrintgenError, Problem, Report, error, quoted
from printgen.model import files

FORMAT = "1"
LANGUAGE_CODE = re.compile(r"[a-z]{2,3}(-[A-Za-z0-9]{2,8})?")
S = TypeVar("S", bound=Spec)


def _read_section(node: Node, _checker: Checker) -> Map:
    if isinstance(node, Scalar) and not node.text:
        return Map(node.place)
    if not isinstance(node, Map):
        raise BadValueError(
            English("names and their values are due here"), English('write "name: value" on indented lines')
        )
    return node


def _section(of: str) -> Reads:
    schema = {"type": ["object", "null"], "additionalProperties": {"$ref": f"#/$defs/named-{of}"}}
    return Reads(_read_section, f"names, each with {'an' if of[0] in 'aeiou' else 'a'} {of}", schema)


def parse_language(text: str) -> str:
    language, hyphen, region = text.partition("-")
    if not LANGUAGE_CODE.fullmatch(code := language.lower() + hyphen + region):
        raise BadValueError(
            English(f"{quoted(text)} is not a language code"), English("use one such as da, sv or pt-BR")
        )
    return code


def _refer(name: str) -> dict[str, Any]:
    return {"$ref": f"#/$defs/{name}"}


Format = Annotated[Node, raw(FORMAT, {"const": int(FORMAT)})]
Names = Annotated[Node, raw("list of texts", one_or_many_schema({"type": "string"}))]
Elements = Annotated[Node, raw("list of elements", _refer("elements"))]


class SharedSpec(Spec):
    """A file of things for layouts to `use`."""

    format: Format = required("The version of the file format.")
    use: Names | None = option(None, "Shared files to draw on: `four-in-a-row`, `tile-game`, or files of your own.")
    parameters: Annotated[Map, _section("parameter")] | None = option(None, "What `--set` and `--data` can change.")
    colours: Annotated[Map, _section("colour")] | None = option(None, "Colours by name.")
    fonts: Annotated[Map, _section("font")] | None = option(None, "Font families by name.")
    icons: Annotated[Map, _section("icon")] | None = option(
        None, "Image files by name, to be used as `{name}` in markup."
    )
    styles: Annotated[Map, _section("style")] | None = option(None, "Styles by name. `body` is where all text starts.")
    texts: Annotated[Map, _section("text")] | None = option(None, "Texts by name, to be used as `$name`.")
    values: Annotated[Map, _section("value")] | None = option(None, "As `texts`, for what is never translated.")
    parts: Annotated[Map, _section("part")] | None = option(None, "Lists of elements by name, for `part`.")
    notices: Annotated[Map, _section("notice")] | None = option(None, "Notices that must go with the material.")

    @classmethod
    def noun(cls) -> str:
        return "a shared file"


class LayoutSpec(SharedSpec):
    """The top level of a layout file."""

    title: Annotated[Node, raw("text", {})] | None = option(None, "The PDF's title; else the file's name.")
    description: Annotated[str, parsed(str, "text")] = option("", "What `printgen list` says of the layout.")
    label: Annotated[str, parsed(str, "text")] = option("", "What the page calls it; else the file's name.")
    game: Annotated[str, parsed(str, "text")] = option("", "The heading under which the page shows it.")
    languages: Names | None = option(None, "The codes of its languages. The first is the default.")
    default_language: Annotated[str, parsed(parse_language, "language code")] = option(
        "", "The language that it prints in without `--lang`, if that is not its first."
    )
    translations: Names | None = option(None, "Files of texts, one for each further language.")
    refuse: Annotated[Node, raw("list of refusals", _refer("refusals"))] | None = option(
        None, "Values that do not go together: each a `when`, a `message` and a `hint`."
    )
    notes: Annotated[Node, raw("list of notes", _refer("refusals"))] | None = option(
        None, "Written like `refuse`, but the build only tells of them, and goes on."
    )
    gather: GatherSpec | None = option(None, "Makes one copy of several rows of `--data`.")
    piece: Annotated[Node, raw("piece", _refer("piece"))] | None = option(None, "The size and margin of every piece.")
    front: Elements | None = option(None, "What is on the piece, from top to bottom.")
    back: Elements | None = option(None, "What is on its reverse.")
    pieces: Annotated[Node, raw("list of pieces", _refer("pieces"))] | None = option(
        None, "Several pieces, in place of `front` and `back`. Each starts from `piece`."
    )

    @classmethod
    def noun(cls) -> str:
        return "the layout"


class TextsSpec(Spec):
    """A file with the texts of one language."""

    format: Format = required("The version of the file format.")
    language: Annotated[str, parsed(parse_language, "language code")] = required("Its code, such as sv.")
    texts: Annotated[Map, _section("text")] = required("The texts by name.")

    @classmethod
    def noun(cls) -> str:
        return "a file of texts"


def read_root(path: Path, report: Report, named_at: Place | None = None) -> Map:
    """Return a file's top-level keys. Raise an error if this release does not read its format."""
    root = _built_in_tree(path) if catalogue.is_built_in(path) else _tree(path, report, named_at)
    if not isinstance(root, Map):
        raise error(
            English("the file does not hold keys and values"), root.place, English(f'begin it with "format: {FORMAT}"')
        )
    version = root.get("format")
    if version is None:
        report.add(
            Problem(
                English("the file does not state its format"), root.place, English(f'add the line "format: {FORMAT}"')
            )
        )
        root.put("format", Scalar(FORMAT, root.place), root.place)
    elif not isinstance(version, Scalar) or version.text != FORMAT:
        hint = English("mend the number, or upgrade printgen")
        if isinstance(version, Scalar) and version.text.casefold() in ("pdf", "png"):
            hint = English(f'write "format: {FORMAT}" here; in a job, "format: {version.text}" goes under an output')
        raise error(English(f"this release reads format {FORMAT} only"), version.place, hint)
    return root


def read_checked(path: Path, spec: type[S], report: Report, named_at: Place | None = None) -> S:
    """Return a file's top-level keys, checked as `spec`."""
    root = read_root(path, report, named_at)
    # Set aside here, so that the rest of the file is still checked.
    report.add(*(unknown_key(key, root, spec.noun(), spec.accepted()) for key in root if key not in spec.accepted()))
    checked = spec.check(root.only(spec.accepted()), Checker(report))
    if checked is None:
        raise PrintgenError(*report.problems)
    return checked


def _tree(path: Path, report: Report, named_at: Place | None) -> Node:
    try:
        text = files.decode(files.read_bytes(path, 1, report)).text_with_note(Place(str(path)), report)
    except BadValueError as failure:
        raise PrintgenError(failure.at(named_at or Place(str(path)))) from failure
    return nodes.parse(text, str(path), report)


@cache
def _built_in_tree(path: Path) -> Node:
    report = Report()
    tree = nodes.parse(path.read_text(encoding="utf-8-sig"), catalogue.shown(path), report)
    report.stop_on_errors()
    return tree


@cache
def built_in_texts(language: str) -> Map:
    """Return all the built-in texts of a language by name."""
    report = Report()
    texts = Map(Place(catalogue.SHOWN_AS + "texts"))
    for path in catalogue.languages()[language]:
        texts.take(read_checked(path, TextsSpec, report).texts)
    report.stop_on_errors()
    return texts
