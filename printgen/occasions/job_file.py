"""This module writes an occasion as an ordinary job file, and reads it back from that file's `page:`."""

import hashlib
import re
from dataclasses import fields
from pathlib import Path
from typing import Any, get_args

import yaml

from printgen.definition.source.nodes import Map, Node, Scalar, parse
from printgen.definition.top_level import FORMAT
from printgen.job.files.saving import as_yaml
from printgen.job.options import OPTIONS
from printgen.messages.message import _
from printgen.messages.problems import BadValueError, PrintgenError, Report, error
from printgen.model import files
from printgen.occasions.names import is_safe_path
from printgen.occasions.occasion import Item, Occasion, Printer
from printgen.occasions.outputs import outputs_of

JOB_FILE = "job.yaml"
_MAX_MEGABYTES = 1
_INTRO = (
    "# An occasion from printgen's page. `printgen build` with the name of this file writes its PDFs.\n"
    "# The page never overwrites this file once you have edited it.\n"
)
_KEY = re.compile(r"^  key: '?([0-9a-f]{12})'?$", re.MULTILINE)
_CHECKSUM = re.compile(r"^  checksum: '?([0-9a-f]+)'?\n?", re.MULTILINE)
# The file's keys for the fields whose names would read badly there.
_KEYS = {"is_ticked": "ticked", "is_tournament": "tournament", "values": "set"}


class EditedError(PrintgenError):
    """The job file is not as the page wrote it, so saving would lose a person's work."""


def job_bytes(occasion: Occasion, key: str, folder: Path) -> bytes:
    """Return the job file of an occasion whose other files are in the folder."""
    page = {"key": key, **_written(occasion, Occasion())}
    page["items"] = [{"layout": item.layout} | _written(item, Item(item.layout)) for item in occasion.items]
    label = {"label": occasion.name} if occasion.name else {}
    document = {"format": int(FORMAT), **label, "outputs": outputs_of(occasion, folder), "page": page}
    text = _INTRO + as_yaml(document)
    data = f"{text}  checksum: '{_checksum(text)}'\n".encode()
    try:
        _occasion(data.decode())  # what could not be opened again is never saved
        is_readable = len(data) <= _MAX_MEGABYTES * files.MB
    except PrintgenError:
        is_readable = False
    if not is_readable:
        raise error(_("this cannot be saved, so the occasion is as it was"), hint=_("make the text shorter or plainer"))
    return data


def read_occasion(folder: Path) -> Occasion:
    """Return the occasion in a folder, or raise an error if its job file is not as the page wrote it."""
    text = _text(folder)
    stated = _CHECKSUM.search(text)
    if stated is None or stated[1] != _checksum(_CHECKSUM.sub("", text)):
        raise _edited()
    return _occasion(text)


def stated_key(folder: Path) -> str:
    """Return the key in a folder's job file, even if the rest is damaged, or "" if it has none."""
    found = _KEY.search(_text(folder))
    return found[1] if found else ""


def plain(node: Node) -> Any:
    """Return a tree as texts, lists and dicts."""
    if isinstance(node, Scalar):
        return node.text
    if isinstance(node, Map):
        return {key: plain(value) for key, value in node.items()}
    return [plain(item) for item in node]


def _edited() -> EditedError:
    message = _("{file} has been edited outside the page, or is damaged, and is left as it is", file=JOB_FILE)
    return EditedError(*error(message, hint=_("undo the edit, or make a copy of the occasion to go on with")).problems)


def _text(folder: Path) -> str:
    """Return the file's text with plain line ends, as a transfer to Windows may have changed them."""
    try:
        return files.decode(files.read_bytes(folder / JOB_FILE, _MAX_MEGABYTES, Report())).text.replace("\r\n", "\n")
    except BadValueError:
        return ""


def _checksum(text: str) -> str:
    return hashlib.sha256(text.strip().encode()).hexdigest()[:12]


def _key_of(field_name: str) -> str:
    return _KEYS.get(field_name, field_name.replace("_", "-"))


def _written(value: Occasion | Item, defaults: Occasion | Item) -> dict[str, Any]:
    """Return the fields that differ from their defaults, by their keys in the file."""
    names = [field.name for field in fields(value) if getattr(value, field.name) != getattr(defaults, field.name)]
    return {_key_of(name): getattr(value, name) for name in names}


def _occasion(text: str) -> Occasion:
    try:
        page = plain(parse(text, JOB_FILE, Report()))["page"]
        items = tuple(Item(**_read(item, Item(""))) for item in page.pop("items"))
        occasion = Occasion(**_read(page, Occasion()), items=items)
        _check(occasion)
    except (PrintgenError, yaml.YAMLError, AttributeError, KeyError, TypeError, ValueError) as failure:
        raise _edited() from failure
    return occasion


def _read(keys: dict[str, Any], defaults: Occasion | Item) -> dict[str, Any]:
    """Return the fields that the keys give, each with the type of its default."""
    read: dict[str, Any] = {}
    for field in fields(defaults):
        if (value := keys.get(_key_of(field.name))) is None:
            continue
        default = getattr(defaults, field.name)
        if isinstance(default, bool):
            value = value == "true"
        elif field.name in ("copies", "group"):
            value = int(value)
        elif field.name not in ("data", "gather") and not isinstance(value, type(default)):
            raise TypeError(field.name)
        read[field.name] = value
    return read


def _check(occasion: Occasion) -> None:
    """Raise ValueError for what the page never writes. The file may have come from anyone, in a zip."""
    names = [occasion.players, occasion.plan]
    for item in occasion.items:
        names += [item.layout.removeprefix("./"), item.data if isinstance(item.data, str) else ""]
    holders: list[Occasion | Item] = [occasion, *occasion.items]
    if (
        not all(is_safe_path(name) for name in names if name)
        or not all(_suits(name, value) for holder in holders for name, value in holder.options.items())
        or not all(isinstance(value, str | list) for holder in holders for value in holder.values.values())
        or occasion.printer not in get_args(Printer)
    ):
        raise ValueError(JOB_FILE)


def _suits(option: str, value: object) -> bool:
    return option in OPTIONS and (isinstance(value, str) or OPTIONS[option].form not in ("value", "switch"))
