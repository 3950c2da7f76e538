"""The JSON Schema of layouts and of job files, for editors. The key `outputs` tells them apart."""

from printgen.compose.kinds import KINDS
from printgen.definition.spec.schema import Schema, layout_schema
from printgen.job.files.reading import ABOUT_KEYS, KEYS
from printgen.model.declaration import Option

_TEXT: Schema = {"type": ["string", "number", "boolean"]}
_TEXTS: Schema = {"anyOf": [_TEXT, {"type": "array", "items": _TEXT}]}
_PAIRS: Schema = {"type": "object", "additionalProperties": {"anyOf": [_TEXTS, {"type": "null"}]}}


def schema() -> Schema:
    layout = layout_schema(KINDS)
    options = {key: {"description": option.help, **_option_schema(option)} for key, option in KEYS.items()}
    output_keys = {
        "layout": {"description": "A built-in layout or a file, or a list of them.", **_TEXTS},
        "gather": layout["properties"]["gather"],
    }
    output = {
        "type": "object",
        "properties": output_keys | options,
        "required": ["layout"],
        "additionalProperties": False,
    }
    top = {key: layout["properties"][key] for key in ("format", *ABOUT_KEYS)}
    top["outputs"] = {"description": "What the job prints.", "type": "array", "items": {"anyOf": [output, _TEXT]}}
    top["page"] = {"description": "What the page keeps of an occasion. The command ignores it.", "type": "object"}
    job = {"description": "A job file.", "properties": options | top, "additionalProperties": False}
    # The released schema described only layouts, so a layout's keys stay at the top.
    del layout["additionalProperties"]
    as_layout = {"properties": dict.fromkeys(layout["properties"], True), "additionalProperties": False}
    return layout | {"if": {"required": ["outputs"]}, "then": job, "else": as_layout}


def _option_schema(option: Option) -> Schema:
    if option.form in ("pairs", "multi-pairs"):
        return _PAIRS
    if option.name == "data":
        return {"anyOf": [_TEXT, {"type": "array", "items": _PAIRS}]}
    return _TEXTS if option.form == "several" else _TEXT
