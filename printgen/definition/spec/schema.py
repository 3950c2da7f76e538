"""This module derives the layout format's JSON Schema from the types that check a file."""

from collections.abc import Mapping
from typing import Any

from printgen.definition.notices import NoticeSpec
from printgen.definition.spec.checking import Spec
from printgen.definition.spec.elements import Box, Content
from printgen.definition.spec.keys import Key
from printgen.definition.spec.parameters import ParameterSpec
from printgen.definition.spec.pieces import PieceSpec, RefusalSpec
from printgen.definition.spec.styles import FontSpec, StyleSpec
from printgen.definition.spec.values import Reads
from printgen.definition.top_level import LayoutSpec

Schema = dict[str, Any]
_SCALAR: Schema = {"type": ["string", "number", "boolean"]}
_LIST: Schema = {"type": "array"}
LOGIC: dict[str, Schema] = {
    "when": {
        "type": "object",
        "description": "Leaves the item out unless these parameters have these values.",
    },
    "repeat": {
        "type": ["integer", "string", "array", "object"],
        "description": "A number of times, a list of values, {from, to, pick}, or gathered rows.",
    },
    "as": {
        "type": "string",
        "description": "The name for the count or the value of each repeat; else `item`.",
    },
}
_SPLICES: dict[str, Schema] = {
    "part": {"type": ["string", "object"], "description": "The name of a part, whose items go here."},
    "with": {"type": "object", "description": "Values that the part can use by name."},
}


def _refer(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}


def _or_worked_out(schema: Schema) -> Schema:
    """Return a schema that also accepts a placeholder, a lookup, or a value for each language."""
    return {"anyOf": [schema, _refer("worked-out")]}


def _value(key: Key, defs: Schema) -> Schema:
    item = key.takes
    if not key.is_list:
        return dict(item.schema) if isinstance(item, Reads) else {"anyOf": [_object(item, defs), _SCALAR, _LIST]}
    if isinstance(item, Reads):
        return _refer("elements") if item.label == "element" else {"type": "array"}
    name = item.noun().replace(" ", "-")
    group = {"group": {"type": "array", "items": _refer(name), "description": "Items that repeat together."}}
    has_short_form = item.expand_short_form.__code__ is not Spec.expand_short_form.__code__
    short_forms = [_SCALAR, {"type": ["array", "null"]}] if has_short_form else []
    defs[name] = {"anyOf": [_object(item, defs, LOGIC | _SPLICES | group), *short_forms, _refer("worked-out")]}
    return {"type": "array", "items": _refer(name)}


def _properties(spec: type[Spec], defs: Schema) -> Schema:
    return {
        name: {"description": key.description, **_or_worked_out(_value(key, defs))} for name, key in spec.keys.items()
    }


def _closed(properties: Schema, description: str | None, required: list[str] | None = None) -> Schema:
    """Return the schema of a mapping that has no keys but these."""
    schema = {
        "type": "object",
        "description": description,
        "properties": properties,
        "additionalProperties": False,
    }
    return schema | ({"required": required} if required else {})


def _object(spec: type[Spec], defs: Schema, extra: Schema | None = None) -> Schema:
    return _closed(_properties(spec, defs) | (extra or {}), spec.__doc__)


def _element(kind: str, spec: type[Content], common: Schema, defs: Schema) -> Schema:
    properties = _properties(spec, defs)
    if kind not in properties:
        # Its keys may stand inside it or beside it.
        properties[kind] = {
            "description": spec.__doc__,
            "anyOf": [_closed(properties | common, spec.__doc__), {"type": "null"}],
        }
    return _closed(properties | common | {key: _refer(f"key-{key}") for key in LOGIC}, spec.__doc__, [kind])


def layout_schema(kinds: Mapping[str, type[Content]]) -> Schema:
    defs: Schema = {}
    box = _properties(Box, defs)
    defs |= {f"key-{key}": schema for key, schema in (box | LOGIC).items()}
    common = {key: _refer(f"key-{key}") for key in box}
    group = {"group": {**_refer("elements"), "description": "Elements that repeat, or are left out, together."}}
    # With further keys, a part or a group becomes a column.
    as_column = {key: schema for key, schema in _properties(kinds["column"], defs).items() if key != "column"}
    splice = _closed(common | as_column | LOGIC | _SPLICES | group, "A part, or a group of elements.")
    elements = [_element(kind, spec, common, defs) for kind, spec in kinds.items()]
    splice["anyOf"] = [{"required": ["part"]}, {"required": ["group"]}]
    defs["element"] = {"anyOf": [*elements, splice, _SCALAR, _refer("worked-out")]}
    defs["elements"] = _or_worked_out({"type": "array", "items": _refer("element")})
    defs["worked-out"] = {
        "description": "A placeholder, a lookup by a parameter's value, or one value for each language.",
        "anyOf": [
            {"type": "string", "pattern": r"\$"},
            {"type": "object", "required": ["by"]},
            {
                "type": "object",
                "minProperties": 1,
                "propertyNames": {"pattern": "^[a-z]{2,3}(-[A-Za-z0-9]+)?$"},
            },
        ],
    }
    defs["style"] = _object(StyleSpec, defs)
    defs["piece"] = _object(PieceSpec, defs, LOGIC)
    defs["pieces"] = {
        "type": "array",
        "items": {"anyOf": [_refer("piece"), _closed(LOGIC | _SPLICES | {"group": _refer("pieces")}, "Pieces.")]},
    }
    defs["refusals"] = {"type": "array", "items": _object(RefusalSpec, defs, LOGIC)}
    named: dict[str, Schema] = {
        "parameter": {"anyOf": [_object(ParameterSpec, defs), _SCALAR, {"type": "null"}]},
        "colour": {"type": "string"},
        "font": {"anyOf": [_object(FontSpec, defs), {"type": "string"}]},
        "icon": {"type": "string"},
        "style": _refer("style"),
        "text": _SCALAR,
        "value": {},
        "part": {"anyOf": [_refer("elements"), {"type": "array"}, _refer("element")]},
        "notice": _object(NoticeSpec, defs),
    }
    defs |= {f"named-{what}": _or_worked_out(schema) for what, schema in named.items()}
    top = _object(LayoutSpec, defs) | {"required": ["format"]}
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "printgen layout",
        **top,
        "$defs": defs,
    }
