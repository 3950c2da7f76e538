"""Notes about keys that have no effect where they stand, so that nothing which a layout asks for is ignored."""

from printgen.compose.drawable import drawable
from printgen.definition.spec.elements import Element
from printgen.messages.message import English
from printgen.messages.problems import Problem

_WITHOUT_AREAS = ("text", "label", "list", "field", "notice", "space", "ruler", "cut-line", "path")


def _notes(element: Element, idle: list[tuple[str, str]]) -> tuple[Problem, ...]:
    return tuple(Problem(English(f'"{key}" has no effect {why}'), element.place, level="note") for key, why in idle)


def in_element(element: Element) -> tuple[Problem, ...]:
    """Return a note for each key that needs another, which the element lacks."""
    box = element.box
    idle = list(drawable(element).idle_keys(box))
    if box.border_colour and not box.border:
        idle.append(("border-colour", 'without a "border"'))
    if box.radius and not (box.border or box.background) and element.content.kind in _WITHOUT_AREAS:
        idle.append(("radius", 'without a "border" or a "background"'))
    return _notes(element, idle) if idle else ()


def in_stack(child: Element) -> tuple[Problem, ...]:
    """Return a note if a `valign` that would place the child in a row does nothing in a column or a flow."""
    box = child.box
    # A part that also serves in rows may well say `baseline`, and is at the top as it should be.
    if box.valign not in ("middle", "bottom") or box.at or box.height or drawable(child).is_elastic():
        return ()
    return _notes(child, [("valign", 'here without a "height", such as fill')])
