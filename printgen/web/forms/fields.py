"""This module makes the fields of a form, from a layout's parameters and from the options' declarations."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from printgen.job.description import ParameterSpec
from printgen.job.options import OPTIONS
from printgen.messages.message import NO_MESSAGE, English, LayoutLabel, Message
from printgen.messages.translation import are_built_in_labels
from printgen.model.declaration import Choices, ControlKind, Option

_CONTROLS = {name: option.control for name, option in OPTIONS.items() if option.control}
OPTION_LABELS = {name: control.label for name, control in _CONTROLS.items()}
PRINTER_OPTIONS = [name for name, control in _CONTROLS.items() if not control.is_placed_by_form]


@dataclass(frozen=True)
class Field:
    """A field is one control on a form, with its label and help."""

    option: str  # as a problem names it: "paper", or "set players"
    label: Message
    control: ControlKind = "text"
    default: str = ""
    help: Message = NO_MESSAGE
    choices: Choices = ()
    placeholder: str = ""
    switch_values: tuple[str, str] = ("no", "yes")  # what a switch means when it is off, and on
    heading: Message = NO_MESSAGE  # of the fold that its parameter asks for
    item: str = ""  # the name of the item whose own setting it is
    given: str | None = None  # the occasion's value
    own_id: str = ""  # for a place that is no control

    @property
    def name(self) -> str:
        return f"{self.item} {self.option}".strip()

    @property
    def value(self) -> str:
        return self.default if self.given is None else self.given

    @property
    def id(self) -> str:
        return self.own_id or "field-" + self.name.replace(" ", "--")

    @property
    def takes_file(self) -> bool:
        return self.control in ("spreadsheet", "font", "file")


def _wording(spec: ParameterSpec) -> type[Message]:
    """Return the kind of message for a parameter's words. If any is the author's own, none is translated."""
    texts = [spec.label] if spec.column_only else [spec.label, spec.help, *spec.choice_labels]
    return LayoutLabel if are_built_in_labels(texts) else English


def label_of(name: str, spec: ParameterSpec) -> Message:
    return _wording(spec)(spec.label or name.replace("-", " ").capitalize())


def parameter_field(name: str, spec: ParameterSpec, default: str) -> Field:
    heading = LayoutLabel(spec.section) if spec.section else NO_MESSAGE
    return replace(_field_of_kind(name, spec, default), heading=heading)


def _field_of_kind(name: str, spec: ParameterSpec, default: str) -> Field:
    key, label, wording = f"set {name}", label_of(name, spec), _wording(spec)
    help_text = NO_MESSAGE if spec.help == spec.label else wording(spec.help)
    match spec.kind:
        case "choice":
            labels: Sequence[Message | str] = [*map(wording, spec.choice_labels)] or spec.choices
            return Field(key, label, "menu", default, help_text, tuple(zip(spec.choices, labels, strict=True)))
        case "yes-no":
            return Field(key, label, "switch", default, help_text)
        case "number":
            return Field(key, label, "number", default, help_text)
        case "file":
            return Field(key, label, "file", "", help_text)
    return Field(key, label, "lines" if "\n" in default or len(default) > 50 else "text", default, help_text)


def numbers(least: int, most: int) -> Choices:
    """Return a menu's choices for a range of whole numbers."""
    return tuple((str(number), str(number)) for number in range(least, most + 1))


def option_field(option: Option) -> Field:
    """Return the field for the control that an option declares."""
    control = option.control
    assert control, f"{option.name} declares no control"
    default = control.default
    if option.control_kind == "switch":
        default = default or control.switch_values[0]
    elif control.choices:
        default = default or control.choices[0][0]
    return Field(
        option.name,
        control.label,
        option.control_kind,
        default,
        control.help,
        control.choices,
        control.placeholder,
        control.switch_values,
    )
