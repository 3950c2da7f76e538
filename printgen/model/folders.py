"""This module says where the built-in layouts are installed."""

from pathlib import Path

_PACKAGE = Path(__file__).parent.parent
# A wheel carries the folder inside the package; a checkout has it beside.
TEMPLATES = _PACKAGE / "templates" if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent / "templates"
