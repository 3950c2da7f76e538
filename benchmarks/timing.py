"""Runs commands as whole processes, taken in turn, and keeps the best of each."""

import os
import subprocess
import sys
import time
from pathlib import Path
from typing import Literal, NamedTuple

HERE = Path(__file__).parent.absolute()
PRINTGEN = [sys.executable, "-m", "printgen"]
PEERS = [sys.executable, str(HERE / "peers.py")]


class Result(NamedTuple):
    seconds: float
    memory: float  # MB
    size: int


class Target(NamedTuple):
    name: str
    value: float
    bound: Literal["at least", "at most"]
    limit: float

    @property
    def is_met(self) -> bool:
        return self.value >= self.limit if self.bound == "at least" else self.value <= self.limit


Findings = tuple[dict[str, Result], list[Target]]


def measure(command: list[str], folder: Path, file: str = "out.pdf") -> Result:
    """Run a command once. One that ends in a slash names the folder for its PDFs; any other is given a file's name."""
    has_folder = command[-1].endswith("/")
    started = time.perf_counter()
    process = subprocess.Popen(command if has_folder else [*command, file], cwd=folder, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - started
    if status:
        sys.exit(f"failed: {' '.join(command)}")
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    written = (folder / command[-1]).glob("*.pdf") if has_folder else [folder / file]
    return Result(seconds, peak / 1e6, sum(file.stat().st_size for file in written))


def best_of(rounds: int, commands: dict[str, list[str]], folder: Path) -> dict[str, Result]:
    """Run the commands in turn for some rounds, and return the fastest run of each."""
    runs = [{job: measure(command, folder) for job, command in commands.items()} for _ in range(rounds)]
    return {job: min(run[job] for run in runs) for job in commands}
