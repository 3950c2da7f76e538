"""The program's entry point. It imports little, so that Ctrl-C is handled from the start."""

import atexit
import gc
import io
import os
import signal
import sys


def run() -> None:
    """Set up the process, and run the command that its arguments name."""
    # Being told to stop, and closing the window, tidy up as Ctrl-C does.
    for name in ("SIGTERM", "SIGHUP", "SIGBREAK"):
        number = getattr(signal, name, None)
        if number and signal.getsignal(number) != signal.SIG_IGN:  # as it is under nohup
            signal.signal(number, _stop)
    try:
        _set_up()
        from printgen.cli.main import main

        # On Windows, click would expand $, % and * in every value.
        main(prog_name="printgen", windows_expand_args=False)
    except KeyboardInterrupt:
        print("\nStopped. Earlier files are as they were.", file=sys.stderr)
        sys.exit(130)


def _stop(number: int, _frame: object) -> None:
    signal.signal(number, signal.SIG_IGN)  # a closing terminal and its shell both send one
    raise KeyboardInterrupt


def _set_up() -> None:
    """Tune the garbage collector for a short-lived process, and let its output take any character."""
    # A pad is a great many small values that all stay alive, which the collector would keep going through.
    gc.set_threshold(2_000_000, 50, 100)
    atexit.register(gc.freeze)  # nor is a last collection of any use
    # Windows gives a pipe or a file an old code page, which has no real minus sign, and no Ł for a name.
    encoding = "utf-8" if os.name == "nt" and "PYTHONIOENCODING" not in os.environ else None
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="replace")
