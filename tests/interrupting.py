"""Sends a signal to a process, as a person does with Ctrl-C."""

import os
import subprocess
import sys

_PRESS_IN_ITS_CONSOLE = """
import ctypes, sys
kernel, (process, event) = ctypes.windll.kernel32, map(int, sys.argv[1:])
kernel.FreeConsole()
assert kernel.AttachConsole(process) and kernel.SetConsoleCtrlHandler(None, True)
assert kernel.GenerateConsoleCtrlEvent(event, 0)
"""


def interrupt(process, number):
    """On Windows, all in the process's console get it, so the process must have one of its own."""
    if os.name == "nt":
        command = [sys.executable, "-c", _PRESS_IN_ITS_CONSOLE, str(process.pid), str(int(number))]
        subprocess.run(command, capture_output=True, check=True)
    else:
        process.send_signal(number)
