"""What a build says of each file."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, kw_only=True)
class Written:
    """A PDF or a PNG that a build wrote."""

    path: Path | None
    """Where it is, or None for standard output."""
    sheets: int
    """How many sheets of paper it takes."""
    pages: int
    advice: str
    """The sheets, the paper and how to print it, in words."""
    warnings: tuple[str, ...]
    """The warnings and notes of the whole build, as the command prints them."""
