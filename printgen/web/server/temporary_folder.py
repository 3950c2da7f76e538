"""The folder for drafts and uploads. It holds people's names, so it goes however the page is stopped."""

import ctypes
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

_CTRL_CLOSE_EVENT = 2


@contextmanager
def temporary_folder() -> Iterator[Path]:
    """Make a folder, and remove it afterwards."""
    with TemporaryDirectory(prefix="printgen-", ignore_cleanup_errors=True) as name, _removing_at_close(name):
        yield Path(name)


@contextmanager
def _removing_at_close(folder: str) -> Iterator[None]:
    """Remove the folder if the window is closed. Windows then ends the process before a signal's handler can run."""
    if sys.platform == "win32":

        @ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)
        def handler(event: int) -> bool:
            if event == _CTRL_CLOSE_EVENT:
                shutil.rmtree(folder, ignore_errors=True)
            return False  # the usual handlers go on

        ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, True)
        try:
            yield
        finally:
            ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, False)
    else:
        yield
