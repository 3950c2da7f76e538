"""A build's PDFs as the page offers them: each with a name, a heading and steps in the reader's language."""

from collections.abc import Mapping
from typing import NamedTuple

from printgen.job.results import Result
from printgen.messages.message import Joined, Message, _
from printgen.messages.translation import translated
from printgen.occasions.names import safe_file_name

_SIDES = {"one-sided": _("one-sided"), "two-sided": _("two-sided"), "fronts": _("fronts"), "backs": _("backs")}
_EDGES = {"long": _("long edge"), "short": _("short edge")}
_INKS = {"colour": _("in colour"), "grey": _("black only")}
_MAX_TITLE_LENGTH = 50


class PrintedFile(NamedTuple):
    name: str
    heading: str
    contents: list[Message | str]  # the label of each layout
    summary: Message | str
    steps: list[Message | str]


def printed_files(
    results: list[Result], title: str, part: str, labels: Mapping[str, Message | str], language: str
) -> list[PrintedFile]:
    """Describe each result. `part` says what a reprint is of, and `labels` has each "layout NAME"."""
    files = []
    for result in results:
        way = ", ".join(translated(words, language) for words in _way_in_words(result))
        pieces = [title[:_MAX_TITLE_LENGTH], part, way if len(results) > 1 else ""]
        # Each piece is made safe by itself, so that a long title cannot push out what tells the files apart.
        stem = " - ".join(safe_file_name(_without_slashes(piece) + ".pdf")[:-4] for piece in pieces if piece)
        summary, *steps = result.advice.parts if isinstance(result.advice, Joined) else (result.advice,)
        contents = [labels.get(f"layout {name}", name) for name in result.layouts]
        files.append(PrintedFile(f"{stem}.pdf", way[:1].upper() + way[1:], contents, summary, [*steps]))
    return files


def _way_in_words(result: Result) -> list[Message | str]:
    way = result.way
    if way is None:  # from a job file that was edited by hand
        return [result.name]
    paper = _("The size of the piece") if way.paper == "piece" else way.paper
    words = [_SIDES[way.sides], paper, _EDGES.get(way.edge), _INKS.get(way.ink)]
    return [word for word in words if word]


def _without_slashes(text: str) -> str:
    """Keep all of a name such as "Cup 2026/27", which is no path."""
    return text.replace("/", "-").replace("\\", "-").strip(". ") or "-"
