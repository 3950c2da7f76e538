"""The controls of a form: one for each of a layout's parameters, and those for the options."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from printgen.definition.spec.parameters import ParameterSpec
from printgen.messages.message import NO_MESSAGE, LayoutLabel, Message, _
from printgen.model.units import PAPERS

Choices = tuple[tuple[str, Message | str], ...]  # each a value and what the page calls it


@dataclass(frozen=True)
class Field:
    name: str  # in the form, and as a problem names its option: "paper", or "set players"
    label: Message
    control: Literal["text", "number", "lines", "switch", "menu", "spreadsheet", "font", "file"] = "text"
    default: str = ""
    help: Message = NO_MESSAGE
    choices: Choices = ()
    placeholder: str = ""
    values: tuple[str, str] = ("no", "yes")  # of a switch that is off, and on

    @property
    def id(self) -> str:
        return "field-" + self.name.replace(" ", "--")

    @property
    def takes_file(self) -> bool:
        return self.control in ("spreadsheet", "font", "file")


def label_of(name: str, spec: ParameterSpec) -> Message:
    return LayoutLabel(spec.label or name.replace("-", " ").capitalize())


def parameter_field(name: str, spec: ParameterSpec, default: str) -> Field:
    key, label = f"set {name}", label_of(name, spec)
    help_text = NO_MESSAGE if spec.help == spec.label else LayoutLabel(spec.help)
    match spec.kind:
        case "choice":
            labels: Sequence[Message | str] = [*map(LayoutLabel, spec.choice_labels)] or spec.choices
            return Field(key, label, "menu", default, help_text, tuple(zip(spec.choices, labels, strict=True)))
        case "yes-no":
            return Field(key, label, "switch", default, help_text)
        case "number":
            return Field(key, label, "number", default, help_text)
        case "file":
            return Field(key, label, "file", "", help_text)
        case "list" if spec.fills:
            many = _("One name on each line. A longer list is shared out over several tables.")
            return Field(key, label, "lines", "", many)
    return Field(key, label, "lines" if "\n" in default or len(default) > 50 else "text", default, help_text)


def numbers(least: int, most: int) -> Choices:
    return tuple((str(number), str(number)) for number in range(least, most + 1))


SPREADSHEET = Field("data", _("Spreadsheet"), "spreadsheet", help=_("An Excel, LibreOffice, CSV or text file."))


DRAW = Field("seed", _("Draw"), "number", "0", _("Another number gives another draw."))


def always_at_hand(languages: Choices) -> Iterator[Field]:
    papers: Choices = (*((name, name) for name in PAPERS), ("piece", _("The size of the piece")))
    yield Field("paper", _("Paper"), "menu", "A4", choices=papers)
    yield Field("copies", _("Copies"), "number", placeholder="1")
    some = tuple((str(up), str(up)) for up in (1, 2, 3, 4, 6, 8, 9))
    yield Field("up", _("Per sheet"), "menu", choices=(("", _("As usual")), *some, ("auto", _("As many as fit"))))
    yield Field("lang", _("Language on the paper"), "menu", languages[0][0], choices=languages)
    yield Field("ink", _("Black ink only"), "switch", "colour", values=("colour", "grey"))


_EDGES = (("long", _("Flip on the long edge")), ("short", _("Flip on the short edge")))
_POSTERS = tuple((f"{across}x{down}", f"{across}×{down}") for across, down in ((2, 1), (2, 2), (3, 2), (3, 3), (4, 4)))
PRESS = (
    Field("start", _("First number"), "number", help=_("Carries on the numbers of an earlier pad."), placeholder="1"),
    Field("stack", _("Order for cutting in a stack"), "switch", "no", _("The cut piles then follow each other.")),
    Field("crop_marks", _("Crop marks"), "switch", "no", _("Marks outside the pieces, in place of dashed lines.")),
    Field("no_guides", _("No cut lines"), "switch", "no", _("For label sheets and pre-cut cards.")),
    Field("bleed", _("Bleed"), help=_("Lets backgrounds run past the cut, such as 3 mm.")),
    Field("margin", _("Printer's margin"), help=_("The edge that the printer cannot reach."), placeholder="6 mm"),
    Field(
        "duplex",
        _("Two-sided"),
        "menu",
        help=_("For pieces with backs."),
        choices=(("", _("As usual")), *_EDGES, ("none", _("Backs on sheets of their own"))),
    ),
    Field(
        "side",
        _("Sides"),
        "menu",
        help=_("For paper that you turn by hand."),
        choices=(("", _("Both")), ("front", _("Fronts only")), ("back", _("Backs only"))),
    ),
    Field("back_offset", _("Move the backs"), help=_("Right and down, such as 1 mm, -0.5 mm.")),
    Field(
        "fold",
        _("Folding"),
        "menu",
        help=_("Backs that are folded and glued need no two-sided printing."),
        choices=(("", _("No")), ("booklet", _("As a booklet")), ("gutter", _("Backs beside the fronts"))),
    ),
    Field(
        "poster",
        _("Poster"),
        "menu",
        help=_("Enlarges each piece over so many sheets, or spreads a large one over those that it needs."),
        choices=(("", _("No")), ("actual", _("Actual size")), *_POSTERS),
    ),
    Field("font", _("Font"), "font", help=_("Only for characters that the usual font lacks, such as Chinese.")),
)
