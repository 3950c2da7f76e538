"""This module makes one field's new value a change in the occasion, or refuses it with the command's own reason."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from printgen.job.job import read_output
from printgen.job.options import OPTIONS
from printgen.messages.message import _
from printgen.messages.problems import BadValueError, UsageError, quoted, usage_error
from printgen.model.spans import normalise_name
from printgen.occasions.occasion import Occasion
from printgen.occasions.outputs import with_its_fold
from printgen.web.forms.fields import Field
from printgen.web.forms.form import Form, ItemForm
from printgen.web.forms.items import with_game


def with_typed(form: Form, field: Field, text: str) -> Occasion:
    """Return the occasion with what was typed or chosen in a field. A file is never named in this way."""
    text = text.strip()
    offered = {"menu": [choice for choice, _label in field.choices], "switch": field.switch_values}.get(field.control)
    if field.takes_file or (offered and text not in offered):
        raise usage_error(_("{value} is not among the choices", value=quoted(text)), _("choose again"), field.option)
    return with_value(form, field, text)


def with_value(form: Form, field: Field, text: str) -> Occasion:
    """Return the occasion with a field's value. What a job file could not hold is refused."""
    entry = next((entry for entry in form.items if entry.name == field.item), None)
    if field.option.startswith("set "):
        occasion = _with_parameter(form, entry, field, text)
    elif entry:
        occasion = _with_item_setting(form.occasion, entry, field, text)
    else:
        occasion = _with_setting(form.occasion, field, text)
    if field.option in OPTIONS:
        _check_options(occasion.options)
        for other in [entry] if entry else form.ticked:
            _check_options({**occasion.options, **occasion.items[other.position].options})
    return occasion


def _check_options(options: Mapping[str, Any]) -> None:
    read_output(
        [],
        {
            name: value
            for name, value in with_its_fold(dict(options)).items()
            if name not in ("column", "group", "output")
        },
    )


def _with_setting(occasion: Occasion, field: Field, text: str) -> Occasion:
    match field.option:
        case "name":
            name = " ".join(text.split())
            follows = occasion.values.get("event", occasion.name) == occasion.name
            values = _with(occasion.values, "event", name or None) if follows else occasion.values
            return replace(occasion, name=name, values=values)
        case "game":
            return with_game(occasion, text)
        case "printer":
            return replace(occasion, printer="one-sided" if text == "one-sided" else "two-sided")
        case "ink":
            return replace(occasion, black_only=text == "grey")
        case "together" if text == "no":
            text = ""
    return replace(occasion, options=_with(occasion.options, field.option, text or None))


def _with_item_setting(occasion: Occasion, entry: ItemForm, field: Field, text: str) -> Occasion:
    match field.option:
        case "ticked":
            return occasion.with_item(entry.position, is_ticked=text == "yes")
        case "players":
            return occasion.with_item(entry.position, prints_players=text == "yes")
        case "copies":
            return occasion.with_item(entry.position, copies=read_output([], {"copies": text or None}).copies)
    is_usual = not text or (text == field.default and field.option not in ("paper", "lang", "ink", "together"))
    return occasion.with_item(
        entry.position, options=_with(entry.item.options, field.option, None if is_usual else text)
    )


def _with_parameter(form: Form, entry: ItemForm | None, field: Field, text: str) -> Occasion:
    name = field.option.removeprefix("set ")
    spellings = {normalise_name(name)}
    for taker in [entry] if entry else form.items:
        if taker.description and name in (parameters := taker.description.parameters):
            spellings |= {spelling for spelling, meant in parameters.names().items() if meant == name}
            try:
                if text:
                    parameters[name].convert(text)
            except BadValueError as failure:
                raise UsageError(failure.of_option(field.option)) from failure
    earlier = entry.item.values if entry else form.occasion.values
    is_given = any(normalise_name(typed) in spellings for typed in earlier)
    values = {typed: value for typed, value in earlier.items() if normalise_name(typed) not in spellings}
    # A value that was given once stays so, as it may stand against a shared value or a preset.
    may_be_empty = field.control in ("text", "lines") and (field.default or name == "event")
    if (text or may_be_empty) and (is_given or text != field.default):
        values[name] = text
    return form.occasion.with_item(entry.position, values=values) if entry else replace(form.occasion, values=values)


def _with(mapping: Mapping[str, Any], name: str, value: str | None) -> dict[str, Any]:
    """Return the mapping with this value, or without the name if the value is None."""
    if value is None:
        return {key: kept for key, kept in mapping.items() if key != name}
    return {**mapping, name: value}
