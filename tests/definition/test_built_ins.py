"""The checks that a build skips for a built-in layout, because they are made here."""

import pytest

from printgen.compose.kinds import KINDS
from printgen.definition import catalogue, notices
from printgen.definition.edition import Edition
from printgen.definition.layout import load_layout
from printgen.messages.problems import Report


@pytest.mark.parametrize("language", catalogue.languages())
@pytest.mark.parametrize("name", catalogue.layouts())
def test_no_branch_of_a_built_in_has_a_mistake_or_drops_a_notice(name, language):
    report = Report()
    layout = load_layout(catalogue.layouts()[name], report)
    edition = Edition(layout, language, KINDS, report)
    edition.survey(edition.defaults())
    assert not report.problems

    filler = edition.filler(edition.defaults(), surveying=True)
    sides = [layout.file.title, layout.file.piece, layout.file.front, layout.file.back, layout.file.pieces]
    wording = [text for side in sides if side is not None for text in filler.fill(side).trace.wording]
    assert wording
    assert list(notices.dropped(layout.sections["notices"], wording, layout.place)) == []
