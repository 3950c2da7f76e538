"""Problems as the page shows them: in the reader's language, each beside the field that can mend it."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from printgen.messages.message import English, Message, _
from printgen.messages.problems import Place, Problem, in_order
from printgen.messages.translation import translated, with_quote_marks
from printgen.occasions.job_file import JOB_FILE
from printgen.web.forms.fields import OPTION_LABELS, Field
from printgen.web.forms.list_problems import as_listed
from printgen.web.server.uploads import Uploads


class ShownProblem(NamedTuple):
    level: str
    field: Field | None
    where: str
    message: str
    hint: str
    excerpt: list[str]  # of a layout file


@dataclass(frozen=True)
class ProblemPresenter:
    language: str
    uploads: Uploads
    fields: Mapping[str, Field]  # by each option, and by the path of each file, that a field stands for
    labels: Mapping[str, Message | str]  # what the page calls each option
    folder: Path | None = None  # the occasion's, which means nothing to the person
    saved_list: str = ""  # the path of the list of players that the page has written

    def present(self, problems: Iterable[Problem]) -> list[ShownProblem]:
        """Return the problems as the page shows them, with the errors first."""
        unplaced = in_order(problem.unplaced or problem for problem in problems)
        listed = as_listed(unplaced, self.saved_list) if self.saved_list else unplaced
        return sorted(map(self._present, listed), key=lambda shown: shown.level != "error")

    def translate(self, text: Message | str) -> str:
        """Return a message in the reader's language, with the page's labels in place of the command's flags."""
        labels = {
            option: translated(label, self.language) for option, label in {**OPTION_LABELS, **self.labels}.items()
        }
        wording = self.uploads.without_folders(translated(text, self.language, labels))
        if self.folder:
            wording = re.sub(re.escape(str(self.folder)) + r"[/\\](layouts[/\\]|files[/\\][^/\\]+[/\\])?", "", wording)
        # A mistake in a layout file quotes YAML, in which the kind of quote matters.
        return wording if isinstance(text, English | str) else with_quote_marks(wording, self.language)

    def _present(self, problem: Problem) -> ShownProblem:
        place = problem.place
        if place and self.folder and Path(place.file) == self.folder / JOB_FILE:
            place = None  # nobody typed that file, so its lines would only puzzle
        suspects = [problem.option, *reversed(problem.causes), place.file if place else ""]
        field = next((self.fields[suspect] for suspect in suspects if suspect in self.fields), None)
        where = self.translate(_where(place, field)) if place else ""
        message, hint = _as_sentence(self.translate(problem.message)), _as_sentence(self.translate(problem.hint))
        return ShownProblem(problem.level, field, where, message, hint, place.excerpt() if place else [])


def _where(place: Place, field: Field | None) -> Message | str:
    """Return a problem's place in the field's terms, such as "Row 3" or "Name 2"."""
    if place.column or field is None:
        return str(place)
    if place.last_row > place.line:
        return _("Rows {first} to {last}", first=place.line, last=place.last_row)
    return _("Row {number}", number=place.line) if place.line else Path(place.file).name


def _as_sentence(text: str) -> str:
    """Add a capital and a full stop. A file's name at the start keeps its case."""
    first = text.partition(" ")[0].rstrip(",:")
    text = text[:1].upper() + text[1:] if first.isalpha() else text
    return text + "." if text and text[-1] not in ".?!" else text
