"""An upload waits in a temporary folder while it is checked. No path ever comes from the browser."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

from printgen.occasions.names import safe_file_name


@dataclass
class Uploads:
    folder: Path

    def keep(self, name: str, data: bytes) -> Path:
        """Save an upload in a folder by itself, so that a cell in one upload cannot name another."""
        path = self.folder / os.urandom(10).hex() / safe_file_name(name)
        path.parent.mkdir()
        path.write_bytes(data)
        return path

    def without_folders(self, text: str) -> str:
        """Return the text without the uploads' temporary folders, which mean nothing to the person."""
        return re.sub(re.escape(str(self.folder)) + r"[/\\][0-9a-f]{20}[/\\]?", "", text)
