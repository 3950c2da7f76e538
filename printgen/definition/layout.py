"""This module loads a layout file and the files that it uses into one layout, with nothing filled in yet."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from printgen.definition import catalogue, idle_keys, notices, results
from printgen.definition.gathering import COUNT, OTHERS
from printgen.definition.source import placeholders
from printgen.definition.source.nodes import MAX_DEPTH, Map, Node, Scalar, Seq, walk
from printgen.definition.source.records import record_keys
from printgen.definition.spec.checking import Checker
from printgen.definition.spec.parameters import Parameters, ParameterSpec
from printgen.definition.spec.values import as_list
from printgen.definition.top_level import (
    LANGUAGE_CODE,
    LayoutSpec,
    SharedSpec,
    TextsSpec,
    parse_language,
    read_checked,
)
from printgen.messages.message import English
from printgen.messages.problems import (
    BadValueError,
    Place,
    PrintgenError,
    Problem,
    Report,
    as_typed,
    closest,
    error,
    quoted,
    suggest,
    usage_error,
)
from printgen.model import files

SECTIONS = ("parameters", "colours", "fonts", "icons", "styles", "texts", "values", "parts", "notices")
# The built-in shared files got these after their release, when layouts may have had texts of the same names.
_LATER_PARAMETERS = frozenset(("simple", "opening-bonus", "blocked", "tournament", "note", "large-print"))
# Known to every layout that does not declare them itself.
COUNTERS = ("number", "first-number", "last-number")
BACK_OFFSET = "back-offset"
DRAW_KEY = "=draw"  # Among a copy's values, this is the number that decides its picks.
MAX_LANGUAGES = 40
_SHORT_KEYS = frozenset(("as", "at", "by", "qr", "to", "up"))


@dataclass
class Layout:
    """A layout as it is written, with the sections of its shared files merged in."""

    name: str
    path: Path
    file: LayoutSpec
    sections: dict[str, Map]
    parameters: Parameters = field(default_factory=Parameters)
    broken_parameters: set[str] = field(default_factory=set)
    translations: dict[str, Map] = field(default_factory=dict)
    languages: list[str] = field(default_factory=list)  # all that it can be built in, the default first
    named_languages: list[str] = field(default_factory=list)  # it should be complete in those it names
    record_keys: frozenset[str] = frozenset()  # the names that it uses without declaring them
    picks: bool = False  # it draws something anew for each copy

    @property
    def place(self) -> Place:
        return Place(catalogue.shown(self.path))

    @property
    def is_as_released(self) -> bool:
        """Return whether this is a built-in layout with no texts of the user's, which the tests have checked whole."""
        return catalogue.is_built_in(self.path) and not self.translations

    @property
    def page_numbers(self) -> list[str]:
        """Return those of `page` and `pages` that the layout uses without declaring them."""
        return [name for name in ("page", "pages") if name in self.record_keys]

    @property
    def asks_for_offset(self) -> bool:
        """Return whether the layout uses the press's back offset without declaring that name."""
        return BACK_OFFSET in self.record_keys

    @property
    def asks_of_rows(self) -> list[str]:
        """Return those of `rows` and `others` that the layout uses without declaring them."""
        return [name for name in (COUNT, OTHERS) if name in self.record_keys and self.file.gather]

    @property
    def asks_for_results(self) -> bool:
        """Return whether the layout uses some of a plan's results without declaring their names."""
        return not results.NAMES.isdisjoint(self.record_keys)

    def is_per_language(self, node: Node) -> bool:
        """Return whether a node gives one value for each language, such as {da: Navn, en: Name}."""
        return (
            isinstance(node, Map)
            and bool(node)
            and self.record_keys.isdisjoint(node)
            and all(
                key in self.languages or (len(key) == 2 and key not in _SHORT_KEYS and LANGUAGE_CODE.fullmatch(key))
                for key in node
            )
        )


def find_layout(name: str, further_hint: str = "") -> Path:
    """Return the path of the layout that a built-in's name or a file's path refers to."""
    if found := catalogue.find(name):
        return found
    built_in = catalogue.layouts() | catalogue.jobs()
    path = Path(name)
    if path.suffix.casefold() in (".csv", ".tsv", ".xlsx", ".xls", ".ods"):
        raise usage_error(
            English(f"{quoted(name)} is a spreadsheet, not a layout"),
            English(f"put --data before it: --data {as_typed(name)}"),
        )
    if path.suffix or len(path.parts) > 1 or (len(name) < 100 and path.is_file()):
        return path
    hint = f"{suggest(name, built_in, list_all=True)}, or give the path of a .yaml file"
    if len(name) < 100 and Path(f"{name}.yaml").is_file():
        hint = f'did you mean "{name}.yaml"?'
    raise usage_error(English(f"unknown layout {quoted(name)}"), English(hint + further_hint))


def load_layout(path: Path, report: Report) -> Layout:
    """Read a layout with its shared files and translations, and check its parameters."""
    file = read_checked(path, LayoutSpec, report)
    # A name that is not UTF-8 cannot be a PDF's title as it is.
    name = path.stem.encode(errors="surrogateescape").decode(errors="replace")
    layout = Layout(name, path, file, {name: Map(Place(str(path))) for name in SECTIONS})
    look = read_checked(catalogue.shared_files()[catalogue.HOUSE_LOOK], SharedSpec, report)
    _take_sections(layout, look, [path], set(), report)
    _take_sections(layout, file, [path], set(), report)
    _check_parameters(layout, report)
    _check_presets(layout, report)
    _check_gather(layout, report)
    for translation in _names(file.translations, report):
        if texts_path := _file_beside_layout(translation, layout, report):
            texts = read_checked(texts_path, TextsSpec, report, translation.place)
            if texts.language in layout.translations:
                message = English(f'this file replaces an earlier one, as both have "language: {texts.language}"')
                report.warn(message, translation.place, English("give each language one file"))
            layout.translations[texts.language] = texts.texts
    named = [*COUNTERS, *layout.sections["parameters"], *layout.sections["texts"], *layout.sections["values"]]
    layout.record_keys = record_keys(_contents(layout), named)
    layout.picks = any(_is_pick(node) for root in _contents(layout) for node, _depth in walk(root))
    declared = _declared_languages(layout, report)
    layout.named_languages = list(dict.fromkeys([*(declared or _languages_in(layout)), *layout.translations]))
    languages = layout.named_languages
    if not declared:
        languages = [*_languages_in(layout), catalogue.FALLBACK_LANGUAGE, *catalogue.languages(), *layout.translations]
    layout.languages = list(dict.fromkeys(filter(None, [file.default_language, *languages])))
    if len(layout.languages) > MAX_LANGUAGES:
        raise error(
            English(f"the layout is over the limit of {MAX_LANGUAGES} languages"), Place(str(path)), English("split it")
        )
    return layout


def _contents(layout: Layout) -> list[Node]:
    """Return the nodes that may hold placeholders."""
    file = layout.file
    printed = [file.title, file.piece, file.front, file.back, file.pieces]
    sections = [layout.sections[name] for name in ("texts", "values", "parts")]
    return [node for node in (*printed, *sections) if node is not None]


def _is_pick(node: Node) -> bool:
    return isinstance(node, Map) and "pick" in node and ("from" in node or "each" in node)


def _names(node: Node | None, report: Report) -> Iterator[Scalar]:
    for item in as_list(node) if node is not None else ():
        if isinstance(item, Scalar):
            yield item
        else:
            report.add(
                Problem(English("a name is due here"), item.place, English("write a list such as [first, second]"))
            )


def _file_beside_layout(name: Scalar, layout: Layout, report: Report) -> Path | None:
    """Return the path of a file that the layout names, or None once the mistake is in the report."""
    try:
        return files.path_within(name.text, Path(name.place.file), layout.path.parent)
    except BadValueError as failure:
        report.add(failure.in_file(name.place))
        return None


def _take_sections(layout: Layout, file: SharedSpec, trail: list[Path], done: set[Path], report: Report) -> None:
    """Add the file's sections on top of those that it uses, so that the nearest definition wins."""
    built_in = catalogue.shared_files()
    for name in _names(file.use, report):
        if name.text not in built_in and "." not in name.text:
            hint = English(f"{suggest(name.text, built_in, list_all=True)}, or name a .yaml file")
            raise error(English(f"unknown shared file {quoted(name.text)}"), name.place, hint)
        path = built_in.get(name.text) or _file_beside_layout(name, layout, report)
        if path is None or path.absolute() in done:
            continue
        shared = read_checked(path, SharedSpec, report, name.place)
        if len(trail) > MAX_DEPTH or files.file_identity(path) in map(files.file_identity, trail):
            raise error(English(f"{quoted(name.text)} uses itself"), name.place, English("remove it from this list"))
        _take_sections(layout, shared, [*trail, path], done, report)
        done.add(path.absolute())
    report.add(*idle_keys.of_texts(file.texts, file.values))
    _give_way(layout.sections["parameters"], [*(file.texts or ()), *(file.values or ())])
    for section, merged in layout.sections.items():
        entries: Map | None = getattr(file, section)
        if entries and section == "notices":
            report.add(*notices.replaced(entries, merged))
        merged.take(entries or Map(merged.place))


def _is_built_in(place: Place) -> bool:
    return place.file.startswith(catalogue.SHOWN_AS)


def _give_way(parameters: Map, text_names: list[str]) -> None:
    """Remove the later built-in parameters that would take the names of a layout's own texts."""
    for name in _LATER_PARAMETERS.intersection(text_names, parameters):
        if _is_built_in(parameters.key_places[name]):
            del parameters[name]


def _check_presets(layout: Layout, report: Report) -> None:
    for name, spec in list(layout.parameters.items()):
        try:
            layout.parameters.read_presets(spec)
        except BadValueError as failure:
            place = layout.sections["parameters"].key_places[name]
            if _is_built_in(place):  # the layout has defined a house rule anew, which it always could
                layout.parameters[name] = spec.with_fields({"presets": ()})
            else:
                report.add(failure.in_file(place, f"the presets of {name}"))
                del layout.parameters[name]
                layout.broken_parameters.add(name)


def _check_parameters(layout: Layout, report: Report) -> None:
    declared = layout.sections["parameters"]
    for name, node in declared.items():
        spec = ParameterSpec.check(node, Checker(report))
        if not placeholders.is_name(name):
            hint = English(
                "use letters, digits and hyphens, such as first-name; a column headed First name fills that too"
            )
            report.add(
                Problem(English(f"{quoted(name)} cannot be a parameter's name"), declared.key_places[name], hint)
            )
        if spec and spec.choice_labels and len(spec.choice_labels) != len(spec.choices):
            message = English(f"{name} has {len(spec.choices)} choices, and {len(spec.choice_labels)} labels for them")
            report.add(Problem(message, declared.key_places[name], English("give one label for each choice")))
        if spec is None:
            layout.broken_parameters.add(name)
        else:
            layout.parameters[name] = spec
            if isinstance(node, Map):
                report.add(*idle_keys.of_parameter(name, spec, node))
    report.add(*idle_keys.of_aliases(layout.parameters, declared))
    for name, spec in layout.parameters.lists():
        wanted = {**dict.fromkeys(spec.fills, "text"), spec.numbered_by: "text", spec.counted_by: "number"}
        for other, kind in wanted.items():
            if other and (other not in layout.parameters or layout.parameters[other].kind != kind):
                match = None if other in declared else closest(other, declared)
                hint = English(f'did you mean "{match}"?' if match else f"declare it, with type: {kind}")
                report.add(
                    Problem(English(f"{quoted(other)} is not a {kind} parameter"), declared.key_places[name], hint)
                )
                layout.parameters.pop(name, None)
                layout.broken_parameters.add(name)


def _check_gather(layout: Layout, report: Report) -> None:
    spec = layout.file.gather
    if spec is None:
        return
    try:
        spec.refuse_unknown(layout.parameters, "")
        if spec.alias and spec.alias not in layout.parameters:
            raise BadValueError(
                English(f"{quoted(spec.alias)} is not a parameter"), English("declare it under `parameters`")
            )
    except BadValueError as failure:
        raise PrintgenError(failure.in_file(spec.place, "gather")) from failure
    report.add(*idle_keys.of_groups(spec, spec.place))


def _declared_languages(layout: Layout, report: Report) -> list[str]:
    declared = []
    for name in _names(layout.file.languages, report):
        try:
            declared.append(parse_language(name.text))
        except BadValueError as failure:
            report.add(failure.in_file(name.place))
    return declared


def _languages_in(layout: Layout) -> Iterator[str]:
    """Yield the languages in which the layout gives its texts, in the order in which it first does."""
    file = layout.file
    waiting: list[Node | None] = [file.title, file.front, file.back, file.pieces]
    waiting += [*layout.sections["texts"].values(), *layout.sections["parts"].values()]
    for node in waiting:
        if isinstance(node, Map):
            if layout.is_per_language(node):
                yield from node
            else:
                waiting.extend(node.without("when", "with", "repeat").values())
        elif isinstance(node, Seq):
            waiting.extend(node)
