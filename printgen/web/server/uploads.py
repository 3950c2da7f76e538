"""The files that the page knows, each by a token. No path ever comes from the browser."""

import hashlib
import os
import re
import threading
from dataclasses import dataclass, field
from pathlib import Path

from printgen.messages.message import _
from printgen.messages.problems import usage_error
from printgen.occasions.names import safe_file_name

__all__ = ["Uploads", "safe_file_name"]


@dataclass
class Uploads:
    folder: Path
    _paths: dict[str, Path] = field(default_factory=dict)
    _lock: threading.Lock = field(default_factory=threading.Lock)

    def keep(self, name: str, data: bytes) -> Path:
        """Save an upload in a folder by itself, so that a cell in one upload cannot name another."""
        name = safe_file_name(name)
        token = hashlib.sha256(name.encode() + b"/" + data).hexdigest()[:20]
        path = self.folder / token / name
        with self._lock:
            if token not in self._paths:
                path.parent.mkdir(exist_ok=True)
                path.write_bytes(data)
                self._paths[token] = path
        return path

    def token(self, path: Path) -> str:
        """Return the token of an upload, or of a file that the page offers from the person's folder."""
        token = path.parent.name if self.holds(path) else hashlib.sha256(os.fsencode(path)).hexdigest()[:20]
        self._paths[token] = path
        return token

    def holds(self, path: Path) -> bool:
        return path.is_relative_to(self.folder)

    def find(self, token: str) -> Path | None:
        return self._paths.get(token)

    def path(self, token: str, option: str) -> Path:
        """Return the file with this token, or raise an error against the option whose field held the token."""
        if path := self.find(token):
            return path
        raise usage_error(_("the file is no longer here"), _("choose it again"), option)

    def without_folders(self, text: str) -> str:
        """Return the text without the uploads' temporary folders, which mean nothing to the person."""
        return re.sub(re.escape(str(self.folder)) + r"[/\\][0-9a-f]{20}[/\\]?", "", text)
