"""This module applies a placeholder's format, and warns of one that is unknown or is lacking."""

from dataclasses import replace

from printgen.definition import results
from printgen.definition.filling import links
from printgen.definition.filling.scope import Filling, Scope
from printgen.definition.filling.trace import Filled
from printgen.definition.layout import COUNTERS
from printgen.definition.source import placeholders
from printgen.definition.source.nodes import Scalar
from printgen.messages.message import English, _
from printgen.messages.problems import Place, did_you_mean, quoted
from printgen.model.spans import Span, padded


def formatted(filler: Filling, name: str, form: str, place: Place, scope: Scope) -> Filled:
    """Return a name's value as ${number:000} or ${name:url} asks for it."""
    filled = filler.named(name, place, scope)
    value = filled.node
    if not form or not isinstance(value, Scalar):
        return filled
    if form == placeholders.URL:
        text = links.encoded(value.text)
    else:
        text = padded(value.text, len(form))
        if text and not text.lstrip("-+−").isdigit() and not filler.surveying:
            message = English(f"a value of {quoted(name)} is not a whole number, so it gets no leading zeros")
            filler.report.note(message, placeholders.place_of(name, place))
        if len(value.spans) == 1:  # which can stay a slot
            span = value.spans[0]._replace(text=text, digits=len(form))
            return Filled(replace(value, text=text, spans=(span,)), filled.trace)
    return Filled(replace(value, text=text, spans=(Span(text),)), filled.trace.as_decision())


def warn_of_unread(filler: Filling, written: str, place: Place, scope: Scope) -> None:
    """Warn of text that begins like a placeholder in braces, but prints as it is typed."""
    name, colon, form = written[2:].removesuffix("}").partition(":")
    hint = English("write it like ${name}, or write $$ for a dollar sign")
    if not written.endswith("}"):
        reason = 'it has no closing "}"'
    elif not placeholders.is_name(name):
        reason = f"{quoted(name)} cannot be a name"
    else:
        reasons, hints = [], []
        if not is_known(filler, name, scope):
            known = [*scope.names, *filler.values, *filler.texts.names(built_in="-" in name)]
            reasons.append(f"the name {quoted(name)} is unknown")
            hints.append(str(did_you_mean(name, known)) or "declare it under `parameters` or `texts`")
        if colon and not placeholders.is_format(form):
            reasons.append(f"the format {quoted(form)} is unknown")
            hints.append("the formats are ${name:000} for leading zeros and ${name:url} for a link")
        reason, hint = " and ".join(reasons), English("; ".join(reversed(hints)))
    message = English(f"{quoted(written)} prints as it is typed, as {reason}")
    filler.report.warn(message, placeholders.place_of_text(written, place), hint)


def is_known(filler: Filling, name: str, scope: Scope) -> bool:
    declared = name in scope.names or name in filler.values or name in filler.layout.broken_parameters
    return declared or name in results.NAMES or filler.texts.find(name) is not None


def checked_in_address(
    filler: Filling, name: str, filled: Filled, part: links.Part, place: Place, scope: Scope
) -> tuple[Filled, links.Part]:
    """Warn if a value changes an address that it stands in.

    Return the value, with a trace that has each copy checked, and the part of the address that follows it.
    """
    value = filled.node
    if not isinstance(value, Scalar):
        return filled, part
    if part == "outside":  # The value may be the start of an address.
        return filled, links.part_after(value.text, part)
    if filler.surveying or _is_a_count(filler, name, scope):
        return filled, part
    is_named_text = name not in scope.names and name not in filler.values
    for span in value.spans:
        if is_named_text and span.origin == "layout":  # Its own words belong to the address.
            part = links.part_after(span.text, part)
        elif links.changes_address(span.text, part):
            culprit = (span.variable or min(value.parameters, default=name)) if is_named_text else name
            mended = f"${{{culprit}:url}}"
            filler.report.warn(
                _("a value of {name} has a space or a sign such as &, which changes the link", name=quoted(culprit)),
                placeholders.place_of(name, place),
                _("write {placeholder} in the layout, which encodes the value", placeholder=mended),
            )
    return filled.after(filled.trace.as_decision()), part


def _is_a_count(filler: Filling, name: str, scope: Scope) -> bool:
    """Return whether a name always holds a whole number, which needs no encoding."""
    if name in scope.names:
        return False
    if parameter := filler.layout.parameters.get(name):
        return parameter.kind == "number"
    return name in COUNTERS or name in filler.layout.page_numbers
