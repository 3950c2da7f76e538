"""This module has the parameters that a layout declares, and brings typed-in values to one spelling."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Annotated

from printgen.definition.source.nodes import Map, Node, Scalar
from printgen.definition.spec.checking import Spec, option
from printgen.definition.spec.values import Word, Words, YesNo, one_of, raw, whole_number
from printgen.messages.message import English, _
from printgen.messages.problems import BadValueError, counted, flag, parameter_term, quoted
from printgen.model import units
from printgen.model.spans import Origin, normalise_name, tidy

MAX_VALUE_LENGTH = 10_000
Limit = Annotated[int, whole_number(-1_000_000_000, 1_000_000_000)]
Values = dict[str, str]


class ParameterSpec(Spec):
    """A value that `--set` or a spreadsheet's column can change. A lone value is its default."""

    default: Annotated[Node, raw("any", {})] | None = option(None, "Its value when none is given; else empty.")
    help: Word = option("", "What `printgen list` and the page say of it.")
    label: Word = option("", "What the page calls it; else its name.")
    section: Word = option("", "The heading under which the page folds it away, such as House rules.")
    column_only: YesNo = option(False, "It is meant for a spreadsheet's column, so the page has no field for it.")
    by_heading: YesNo = option(True, "With `no`, a column of its name fills it only through `--column`.")
    required: YesNo = option(False, "An empty value is an error. The default then serves only without `--data`.")
    type: Annotated[str, one_of("text", "markup", "number", "yes-no", "length", "file", "list")] | None = option(
        None,
        "`text` if left out, or `number` where there is a `min` or `max`. `markup` adds bold, italic and icons.",
    )
    choices: Words = option((), "The only values that it may have.")
    choice_labels: Words = option((), "What the page calls the choices, in their order.")
    min: Limit | None = option(None, "The least number.")
    max: Limit | None = option(None, "The greatest number.")
    ignore_sign: YesNo = option(False, "Reads −5 as 5.")
    presets: Words = option((), "For a yes-no: defaults that others get when it is set to yes, such as `[bonus=0]`.")
    aliases: Words = option((), "Other names for it, in `--set` and as column headings.")
    fills: Words = option((), "For a list: the parameters that its items fill, in order.")
    counted_by: Word = option("", "For a list: the parameter that is set to the number of those filled.")
    numbered_by: Word = option("", "For a list: the parameter that is set to each group's number under `--group`.")
    open_ended: YesNo = option(False, "For a list: items beyond those that it fills are counted, and are no error.")

    @classmethod
    def expand_short_form(cls, node: Node) -> Node:
        return node if isinstance(node, Map) else Map.of("default", node)

    @cached_property
    def kind(self) -> str:
        if self.choices:
            return "choice"
        if self.type:
            return "text" if self.type == "markup" else self.type
        return "list" if self.fills else "text" if self.min is None and self.max is None else "number"

    @property
    def origin(self) -> Origin:
        return "markup" if self.type == "markup" else "value"

    @property
    def has_default(self) -> bool:
        return self.default is not None and not (isinstance(self.default, Scalar) and not self.default.text)

    def convert(self, text: str) -> str:
        """Return a typed-in value in its standard spelling. Raise BadValueError if it is not valid."""
        text = tidy(text).strip()
        if len(text) > MAX_VALUE_LENGTH:
            raise BadValueError(
                _("it is over the limit of {most:,} characters", most=MAX_VALUE_LENGTH), _("shorten it")
            )
        match self.kind:
            case "choice":
                return units.parse_choice(text, self.choices)
            case "yes-no":
                return units.parse_choice(text, ("yes", "no"))
            case "number":
                return str(units.parse_whole(text.lstrip("-−–") if self.ignore_sign else text, self.min, self.max))
            case "length":
                return text if units.parse_distance(text) else "0mm"
            case "file":
                return text
        if text.isprintable() and "  " not in text:
            return text
        return "\n".join(" ".join(line.split()) for line in text.splitlines())


Lists = list[tuple[str, ParameterSpec]]


def stored_name(name: str) -> str:
    """Return the key, among a row's values, of what a workbook stores behind the text that it shows."""
    return f"{name}="


class Parameters(dict[str, ParameterSpec]):
    """A layout's parameters by name."""

    def names(self) -> dict[str, str]:
        """Return each parameter's name, under the normalised form of that name and of each alias."""
        declared = {normalise_name(name): name for name in self}
        return (
            declared | {normalise_name(alias): name for name, spec in self.items() for alias in spec.aliases} | declared
        )

    def headings(self, chosen: Iterable[str] = ()) -> dict[str, str]:
        """Return the `names` that a column can fill. `chosen` are the parameters that --column gives."""
        names = self.names()
        asked_for = {names.get(normalise_name(name)) for name in chosen}
        return {word: name for word, name in names.items() if self[name].by_heading or name in asked_for}

    def lists(self) -> Lists:
        """Return the list parameters that fill other parameters, each with its name."""
        return [(name, spec) for name, spec in self.items() if spec.fills]

    def seated_lists(self) -> Lists:
        """Return the list parameters that --group fills: the layout's first, if it has any."""
        return self.lists()[:1]

    def usual_group(self, spec: ParameterSpec) -> int:
        """Return the group size to suggest for a list: its count's default, or else all its seats."""
        default = self[spec.counted_by].default if spec.counted_by else None
        if isinstance(default, Scalar) and default.text in map(str, range(2, len(spec.fills))):
            return int(default.text)
        return len(spec.fills)

    @cached_property
    def presets(self) -> dict[str, Values]:
        """Return the defaults that each parameter with `presets` gives the others."""
        return {name: self.read_presets(spec) for name, spec in self.items() if spec.presets}

    def read_presets(self, spec: ParameterSpec) -> Values:
        """Return one parameter's presets. Raise BadValueError if one is not valid."""
        if spec.presets and spec.kind != "yes-no":
            raise BadValueError(English("only a yes-no parameter has presets"), English('add "type: yes-no"'))
        values = {}
        for written in spec.presets:
            name, sign, text = (part.strip() for part in written.partition("="))
            if not sign or name not in self:
                raise BadValueError(English(f"{quoted(written)} sets no parameter"), English("write it as NAME=VALUE"))
            values[name] = text and self[name].convert(text)
        return values

    def affected_by(self, names: Iterable[str]) -> set[str]:
        """Return the parameters that can change when these do."""
        affected = set(names)
        for name, spec in self.lists():
            if affected & {name, *spec.fills}:
                affected |= {name, *spec.fills, spec.counted_by} - {""}
        for name, presets in self.presets.items():
            if name in affected:
                affected |= presets.keys()
        return affected

    def settle(self, given: Mapping[str, str], row: Mapping[str, str], lists: Lists | None = None) -> Values:
        """Return the values from --set, overridden by a row's, with each list dealt out to what it fills.

        A caller with many rows passes `lists`, which takes longer to find than a row takes to settle.
        """
        values = {**given, **row}
        for name, spec in self.lists() if lists is None else lists:
            seats, extra = spec.fills, list[str]()
            if name in row or not row.keys().isdisjoint(seats):
                # The row's own names replace the list from --set, and the count that went with it.
                values.pop(spec.counted_by, None)
                values.pop(name, None)
                values.update(row)
            if name in values:
                items = list_items(values[name]) if spec.open_ended else _items(name, values[name], len(seats))
                extra = items[len(seats) :]
                values = dict(zip(seats, items, strict=False)) | values
            filled = [value for seat in seats if (value := values.pop(seat, ""))]
            values.update(zip(seats, filled, strict=False))
            if filled and spec.counted_by:
                stated = values.get(spec.counted_by)
                if len(filled) < (self[spec.counted_by].min or 0):  # too few to go by, such as a bye
                    stated = stated or given.get(spec.counted_by)
                values[spec.counted_by] = self._count(spec.counted_by, stated, len(filled) + len(extra))
        for name, presets in self.presets.items():
            if values.get(name) == "yes":
                values = presets | values
        return values

    def _count(self, name: str, stated: str | None, filled: int) -> str:
        """Return the value of the parameter that counts a list's names. Raise BadValueError if it is wrong."""
        least, term, option = self[name].min or 0, parameter_term(name), f"set {name}"
        if stated is None and filled < least:
            raise BadValueError(
                _("{name} would be {count}, and the least is {least}", name=term, count=filled, least=least),
                _(
                    "give more names, or add {option}={least} for lines to write the others on; "
                    "--group seats a file with one name a row",
                    option=flag(option),
                    least=least,
                ),
                (option,),
            )
        if stated is not None and int(stated) < filled:
            message = _(
                "{name} is {stated}, but there are {names}", name=term, stated=stated, names=counted(filled, "name")
            )
            raise BadValueError(message, _("leave {name} out", name=term), (option,))
        return stated or str(filled)


def list_items(text: str) -> list[str]:
    """Return the items of a list that was typed as one text."""
    # With semicolons between them, the names themselves may hold commas.
    return [item.strip() for item in text.split(";" if ";" in text else ",") if item.strip()]


def _items(name: str, text: str, most: int) -> list[str]:
    items = list_items(text)
    if len(items) > most:
        message = _(
            "{name} has {count} items, and there is room for {most}",
            name=parameter_term(name),
            count=len(items),
            most=most,
        )
        raise BadValueError(message, _("give at most {most}", most=most), (f"set {name}",))
    return items
