"""The form of an occasion: what is said once, and each item's own settings, with the values that they have."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from babel import Locale, UnknownLocaleError

from printgen.job.description import JobDescription, default_values, seat_parameters
from printgen.job.options import OPTIONS
from printgen.messages.message import NO_MESSAGE, English, LayoutLabel, Message, _
from printgen.messages.problems import Report
from printgen.model.spans import normalise_name
from printgen.occasions.occasion import Item, Occasion
from printgen.occasions.outputs import described
from printgen.occasions.store import Opened
from printgen.web.forms.fields import OPTION_LABELS, PRINTER_OPTIONS, Field, option_field, parameter_field
from printgen.web.forms.items import games, listed_items, with_offered_items

_MAX_MAIN_FIELDS = 8  # an item's further parameters are folded away under "More"
_HOUSE_RULES = "House rules"
_SHARED_PARAMETERS = ("date", "logo", "event", "note", "large-print", "original")
_SHARED_OPTIONS = ("paper", "lang", "ink", "together", "margin", "font")


class Section(NamedTuple):
    heading: Message
    fields: list[Field]

    @property
    def is_changed(self) -> bool:
        return any(field.value != field.default for field in self.fields)


class FieldGroup(NamedTuple):
    fields: list[Field]  # those that are not folded away
    sections: list[Section]

    @property
    def all_fields(self) -> list[Field]:
        return [*self.fields, *(field for section in self.sections for field in section.fields)]


class ItemForm(NamedTuple):
    name: str
    position: int  # among the occasion's items
    item: Item
    description: JobDescription | None  # None if the layout has a mistake
    tick: Field
    copies: Field
    settings: FieldGroup


@dataclass(frozen=True)
class Form:
    occasion: Occasion  # with the items that are only offered
    about: list[Field]
    paper: FieldGroup
    shared: FieldGroup
    items: list[ItemForm]

    @property
    def ticked(self) -> list[ItemForm]:
        return [entry for entry in self.items if entry.item.is_ticked]

    @property
    def title(self) -> Message | str:
        if self.occasion.name:
            return self.occasion.name
        if self.occasion.is_tournament:
            return _("A new tournament")
        return self.ticked[0].tick.label if len(self.ticked) == 1 else _("A new occasion")

    @property
    def has_rounds(self) -> bool:
        return self.occasion.is_tournament or bool(self.occasion.plan)

    @property
    def idle_field_ids(self) -> list[str]:
        """Return the ids of the fields for a number of players, where the list or the plan gives that number."""
        has_players, ids = bool(self.occasion.players or self.occasion.plan), []
        for entry in self.ticked:
            if has_players and entry.item.prints_players and entry.description and (seats := entry.description.seats):
                counts = [field for field in entry.settings.all_fields if field.option == f"set {seats.counted_by}"]
                ids += [field.id for field in counts if field.given is None]
        return ids

    @property
    def fields(self) -> dict[str, Field]:
        fields = [*self.about, *self.paper.all_fields, *self.shared.all_fields]
        for entry in self.items:
            fields += [entry.tick, entry.copies, *entry.settings.all_fields]
        return {field.name: field for field in fields}


def form_of(opened: Opened) -> Form:
    occasion = with_offered_items(opened.occasion)
    listed = listed_items(occasion)
    descriptions = {name: described(occasion.items[index].layout, opened.folder) for name, index in listed.items()}
    jobs = list(filter(None, descriptions.values()))
    languages = list(dict.fromkeys(code for job in jobs for code in job.languages)) or ["en"]
    language = occasion.options.get("lang", languages[0])
    shared = _shared_parameters(occasion, jobs, language)
    items = [
        _item_form(name, index, occasion, descriptions[name], shared, language, languages)
        for name, index in listed.items()
    ]
    about = _about_fields(occasion) + ([shared["date"]] if "date" in shared else [])
    return Form(occasion, about, _paper_group(occasion, languages), _shared_group(shared), items)


def _about_fields(occasion: Occasion) -> list[Field]:
    name_help = _("Such as “Friday games” or “Class 4B”. It is printed as the event.")
    choices = games() if occasion.game else {"": _("Any game"), **games()}
    return [
        Field("name", _("Name of the occasion"), help=name_help, given=occasion.name),
        Field("game", _("Game"), "menu", choices=tuple(choices.items()), given=occasion.game),
    ]


def _paper_group(occasion: Occasion, languages: list[str]) -> FieldGroup:
    printers = (("two-sided", _("Prints on both sides by itself")), ("one-sided", _("Prints on one side only")))
    printer = Field("printer", _("Your printer"), "menu", "two-sided", choices=printers, given=occasion.printer)
    options = {**occasion.options, "ink": "grey" if occasion.black_only else "colour"}
    paper, language, ink, together, *others = (_option_field(name, options, languages) for name in _SHARED_OPTIONS)
    return FieldGroup([paper, language, printer, ink, together], [Section(_("Margin and font"), others)])


def _shared_parameters(occasion: Occasion, jobs: list[JobDescription], language: str) -> dict[str, Field]:
    """Return the fields of the parameters that are said once, for every item that takes them."""
    # A value goes to every layout, and none of them may take a typed text for the name of a file.
    file_names = {
        spelling
        for job in jobs
        for spelling, name in job.parameters.names().items()
        if job.parameters[name].kind == "file"
    }
    fields: dict[str, Field] = {}
    for job in jobs:
        for name, field in _parameter_fields(job, occasion.values, language).items():
            is_shared = name in _SHARED_PARAMETERS or job.parameters[name].section == _HOUSE_RULES
            if name not in fields and (is_shared or field.given is not None):
                fields[name] = replace(field, control="file") if normalise_name(name) in file_names else field
    return fields


def _shared_group(shared: Mapping[str, Field]) -> FieldGroup:
    sections: dict[Message, list[Field]] = {NO_MESSAGE: [], LayoutLabel(_HOUSE_RULES): []}
    for name, field in shared.items():
        if name in ("event", "note", "large-print"):
            sections.setdefault(_("On every sheet"), []).append(field)
        elif name != "date":
            sections.setdefault(NO_MESSAGE if name == "logo" else field.heading, []).append(field)
    return _grouped(sections)


def _item_form(
    name: str,
    index: int,
    occasion: Occasion,
    job: JobDescription | None,
    shared: Mapping[str, Field],
    language: str,
    languages: list[str],
) -> ItemForm:
    item = occasion.items[index]
    stem = Path(item.layout).stem
    label = LayoutLabel((job and job.layouts[0].file.label) or stem.replace("-", " ").capitalize())
    tick = Field("ticked", label, "switch", "no", item=name, given="yes" if item.is_ticked else "no")
    copies = Field(
        "copies", OPTION_LABELS["copies"], "number", placeholder="1", item=name, given=str(item.copies or "")
    )
    sections: dict[Message, list[Field]] = {NO_MESSAGE: []}
    if job:
        if job.seats and not item.data:
            given = "yes" if item.prints_players else "no"
            sections[NO_MESSAGE].append(Field("players", _("With the players' names"), "switch", "yes", given=given))
        for parameter, field in _parameter_fields(job, item.values, language).items():
            if parameter not in shared or field.given is not None:
                sections.setdefault(field.heading, []).append(field)
        sections[NO_MESSAGE] += _leftover_fields(job, item)
        if overflow := sections[NO_MESSAGE][_MAX_MAIN_FIELDS:]:
            sections = {_("More"): overflow, **sections, NO_MESSAGE: sections[NO_MESSAGE][:_MAX_MAIN_FIELDS]}
        main_options = ["seed", "up"] if job.layouts[0].picks else ["up"]
        sections[NO_MESSAGE] += [_option_field(option, item.options, languages) for option in main_options]
        sections[_("For the printer")] = [
            _option_field(option, item.options, languages)
            for option in OPTION_LABELS
            if (option in item.options if option in _SHARED_OPTIONS else option in PRINTER_OPTIONS)
        ]
    own = {heading: [replace(field, item=name) for field in fields] for heading, fields in sections.items()}
    return ItemForm(name, index, item, job, tick, copies, _grouped(own))


def _leftover_fields(job: JobDescription, item: Item) -> list[Field]:
    """Return a field for each value whose parameter the layout's author has since removed or renamed."""
    help_text, taken = _("The layout no longer has this field. Empty it to go on."), job.parameters.names()
    return [
        Field(f"set {name}", English(name.capitalize()), help=help_text, given=value)
        for name, value in item.values.items()
        if normalise_name(name) not in taken
    ]


def _grouped(sections: Mapping[Message, list[Field]]) -> FieldGroup:
    folded = [Section(heading, fields) for heading, fields in sections.items() if fields and heading != NO_MESSAGE]
    return FieldGroup(sections[NO_MESSAGE], folded)


def _parameter_fields(job: JobDescription, values: Mapping[str, str], language: str) -> dict[str, Field]:
    """Return a field for each parameter that a person would set. The players fill the seats."""
    names = job.parameters.names()
    given = {names.get(normalise_name(typed)): value for typed, value in values.items()}
    filled = seat_parameters(job.parameters) | ({job.seats.names} if job.seats else set())
    defaults = default_values(job.layouts[0], language, Report())
    for name, presets in job.parameters.presets.items():
        if given.get(name) == "yes":
            defaults |= presets
    return {
        name: _with_value(parameter_field(name, spec, defaults.get(name, "")), given.get(name))
        for name, spec in job.parameters.items()
        if not spec.column_only and (name not in filled or name in given)
    }


def _option_field(name: str, options: Mapping[str, Any], languages: Iterable[str]) -> Field:
    field, value = option_field(OPTIONS[name]), options.get(name)
    if name == "lang":
        choices = tuple((code, _language_name(code)) for code in languages)
        field = replace(field, default=choices[0][0], choices=choices)
    return _with_value(field, value)


def _with_value(field: Field, value: str | list[str] | None) -> Field:
    """Return the field with a value, which a job file may have spelled in its own way."""
    if value is None:
        return field
    texts = value if isinstance(value, list) else [value]
    text = ", ".join(Path(text).name if field.takes_file else str(text) for text in texts)
    if field.control == "switch":
        off, on = field.switch_values
        return replace(field, given=on if text.casefold() in (on, "true", "ja") else off)
    if field.control != "menu":
        return replace(field, given=text)
    for choice, _label in field.choices:
        if choice.casefold() == text.casefold():
            return replace(field, given=choice)
    return replace(field, given=text, choices=(*field.choices, (text, text)))


def _language_name(code: str) -> str:
    try:
        return (Locale.parse(code, sep="-").display_name or code).capitalize()
    except (ValueError, UnknownLocaleError):
        return code
