"""A material's form, made from the parameters of its layouts."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from babel import Locale, UnknownLocaleError

from printgen.definition.edition import Edition
from printgen.definition.layout import Layout, find_layout, load_layout
from printgen.definition.source.nodes import Map, Scalar
from printgen.definition.spec.parameters import Parameters
from printgen.job.files.reading import OutputEntry, read_entries
from printgen.job.options import OPTIONS
from printgen.messages.message import NO_MESSAGE, LayoutLabel, Message, _
from printgen.messages.problems import Report
from printgen.model.spans import normalise_name
from printgen.web.forms import fields
from printgen.web.forms.fields import Field
from printgen.web.forms.seats import Seats, joint_parameters, seats_of
from printgen.web.forms.shelf import CatalogueEntry

_MAX_FIRST = 8  # fields that are not folded away
_SPREADSHEET = fields.option_field(OPTIONS["data"])
ONLY_NAME, ONLY_VALUES = "only-name", "only"


class Section(NamedTuple):
    heading: Message
    fields: list[Field]


@dataclass(frozen=True)
class Form:
    material: CatalogueEntry
    layouts: list[Layout]
    parameters: Parameters
    seats: Seats | None
    first: list[Field]
    at_hand: list[Field]
    folded: list[Section]
    spelt_out: Mapping[str, str]  # the person's usual paper and language, where the job does not say

    @property
    def fields(self) -> list[Field]:
        return [*self.first, *self.at_hand, *(field for section in self.folded for field in section.fields)]

    def fields_by_option(self) -> dict[str, Field]:
        """The field that stands for each option that a problem can name."""
        own = {field.name: field for field in self.fields}
        if "data" in own:
            own["column"] = own["data"]
        if self.seats and (names := own.get(f"set {self.seats.names}")):
            own |= {f"set {seat}": names for seat in self.parameters[self.seats.names].fills}
            own[f"set {self.seats.counted_by}"] = own.get("group", names)
        return own

    def labels(self) -> dict[str, Message | str]:
        """What the page calls each option, choice and layout."""
        labels: dict[str, Message | str] = {
            f"set {name}": fields.label_of(name, spec) for name, spec in self.parameters.items()
        }
        for field in self.fields:
            labels[field.name] = field.label
            labels |= {f"{field.name}={value}": label for value, label in field.choices}
        return labels | {f"layout {one.name}": LayoutLabel(one.file.label or one.name) for one in self.layouts}

    @property
    def reminders(self) -> list[Message]:
        nodes = [node for layout in self.layouts for node in layout.sections["notices"].values()]
        written = [node["reminder"] for node in nodes if isinstance(node, Map) and "reminder" in node]
        return [LayoutLabel(text) for text in dict.fromkeys(node.text for node in written if isinstance(node, Scalar))]


def form_of(material: CatalogueEntry, language: str, paper: str, report: Report) -> Form:
    """`language` and `paper` are the person's usual ones."""
    entries = read_entries(material.path, report) if material.is_job else [OutputEntry([material.name])]
    names = dict.fromkeys(name for entry in entries for name in entry.layouts)
    layouts = [load_layout(find_layout(name), report) for name in names]
    parameters = joint_parameters(layouts)
    seats = seats_of(parameters)

    languages = [code for code in layouts[0].languages if all(code in other.languages for other in layouts)]
    languages = languages or layouts[0].languages
    usual = {"lang": language if language in languages else languages[0], "paper": paper}
    spelt_out = {name: value for name, value in usual.items() if all(name not in one.options for one in entries)}
    said = {name: value for name, value in entries[0].options.items() if isinstance(value, str)} | spelt_out

    sections = _parameter_sections(layouts, entries, seats, usual["lang"])
    first = sections.pop(NO_MESSAGE, [])
    if first[_MAX_FIRST:]:
        sections = {_("More"): first[_MAX_FIRST:], **sections}
    first = first[:_MAX_FIRST]
    if not any(_SPREADSHEET in own for own in (first, *sections.values())):
        if any(spec.kind in ("text", "list") and _has_field(first, name) for name, spec in parameters.items()):
            first.append(_SPREADSHEET)
        elif parameters:
            sections[_("One for each row of a spreadsheet")] = [_SPREADSHEET]
    if any(layout.picks for layout in layouts):
        first.append(_as_said(fields.option_field(OPTIONS["seed"]), said))
    sections[_("For the printer")] = [_as_said(field, said) for field in fields.printer_fields()]
    sections[fields.OPTION_LABELS["only"]] = list(_reprint_fields(parameters))
    menu = tuple((code, _language_name(code)) for code in languages)
    at_hand = [
        replace(one, default=languages[0], choices=menu) if one.name == "lang" else one for one in fields.top_fields()
    ]
    folded_away = [Section(*section) for section in sections.items()]
    return Form(
        material, layouts, parameters, seats, first, [_as_said(one, said) for one in at_hand], folded_away, spelt_out
    )


def _parameter_sections(
    layouts: list[Layout], entries: list[OutputEntry], seats: Seats | None, language: str
) -> dict[Message, list[Field]]:
    """Of a job, what most of its layouts put first leads. What only a later one has goes under that one's label."""
    set_by_job = {
        normalise_name(name): value for entry in entries for name, value in entry.options.get("set", {}).items()
    }
    # Another layout must not take a typed text for the name of a file.
    file_words = {word for layout in layouts for word in _file_words(layout.parameters)}
    leading: dict[str, list[Field]] = {name: [] for name in _first_in_most(layouts)}
    sections: dict[Message, list[Field]] = {}
    done = {name for entry in entries for name in entry.local_parameters} if entries[1:] else set()
    for layout in layouts:
        own_language = language if language in layout.languages else layout.languages[0]
        defaults = Edition(layout, own_language, {}, Report()).defaults()
        done |= {seat for _name, spec in layout.parameters.lists() for seat in spec.fills}
        for name, spec in layout.parameters.items():
            is_hidden = name in done or spec.column_only or (seats and name == seats.counted_by)
            done.add(name)
            if is_hidden:
                continue
            field = fields.parameter_field(
                name, spec, str(set_by_job.get(normalise_name(name), defaults.get(name, "")))
            )
            if normalise_name(name) in file_words:
                field = replace(field, control="file", default="")
            heading = spec.section or ("" if layout is layouts[0] else layout.file.label or layout.name)
            own = leading[name] if name in leading else sections.setdefault(LayoutLabel(heading), [])
            own += _seating_fields(field, layout, seats) if seats and name == seats.names else [field]
    sections[NO_MESSAGE] = [field for own in leading.values() for field in own] + sections.get(NO_MESSAGE, [])
    return sections


def _first_in_most(layouts: list[Layout]) -> list[str]:
    """In the order of the last layout that has them all, as the first may fold some away."""
    firsts = [
        [name for name, spec in layout.parameters.items() if not (spec.section or spec.column_only)]
        for layout in layouts
    ]
    counts = Counter(name for names in firsts for name in names)
    common = [name for name, count in counts.items() if count > max(1, len(layouts) / 2)]
    model = next((names for names in reversed(firsts) if set(common) <= set(names)), common)
    return sorted(common, key=model.index)


def _has_field(own: list[Field], parameter: str) -> bool:
    return any(field.name == f"set {parameter}" for field in own)


def _file_words(parameters: Parameters) -> list[str]:
    return [word for word, name in parameters.names().items() if parameters[name].kind == "file"]


def _seating_fields(names: Field, layout: Layout, seats: Seats) -> list[Field]:
    """A layout that has no field for the count, such as a diploma, has nothing to say of tables."""
    count = layout.parameters.get(seats.counted_by)
    if count and count.column_only:
        return [replace(names, help=_("One name on each line.")), _SPREADSHEET]
    automatic = _("As the names say, or {count}", count=seats.usual)
    choices = (("", automatic), *fields.numbers(seats.least, seats.most))
    return [names, _SPREADSHEET, replace(fields.option_field(OPTIONS["group"]), choices=choices)]


def _reprint_fields(parameters: Parameters) -> Iterator[Field]:
    hidden = {seat for _name, spec in parameters.lists() for seat in spec.fills}
    texts = [name for name, spec in parameters.items() if spec.kind in ("text", "list") and name not in hidden]
    choices = {"number": _("Number")} | {name: fields.label_of(name, parameters[name]) for name in texts}
    yield Field(ONLY_NAME, _("Choose by"), "menu", "number", choices=tuple(choices.items()))
    yield Field(ONLY_VALUES, _("Print only these"), help=_("With commas between them, such as 2, 3."))


def _as_said(field: Field, said: Mapping[str, str]) -> Field:
    """With the job's own value, or the person's usual one, as its default."""
    value = said.get(field.name)
    if value is None or field.takes_file:
        return field
    if field.control == "switch":
        is_on = OPTIONS[field.name].parse(value) in (True, field.switch_values[1])
        return replace(field, default=field.switch_values[is_on])
    # An empty choice says nothing, so it could not undo what the job says.
    field = replace(field, choices=tuple((choice, label) for choice, label in field.choices if choice))
    known = {choice.casefold(): choice for choice, _label in field.choices}
    if field.control == "menu" and value.casefold() not in known:
        return replace(field, default=value, choices=(*field.choices, (value, value)))
    return replace(field, default=known.get(value.casefold(), value))


def _language_name(code: str) -> str:
    try:
        return (Locale.parse(code, sep="-").display_name or code).capitalize()
    except (ValueError, UnknownLocaleError):
        return code
