"""Frames of text for the elements that print some: a paragraph, a single line, or a word that they supply."""

from printgen.compose.composed import Composed
from printgen.compose.context import Context, Room
from printgen.compose.slices import Slice, ending_with
from printgen.messages.message import _
from printgen.messages.problems import Problem, quoted
from printgen.model.frame import Frame, Run, Slot
from printgen.model.geometry import Rect
from printgen.model.spans import Span, Spans
from printgen.model.units import MAX_LENGTH
from printgen.text.markup import unclosed
from printgen.text.shaping import Stretch
from printgen.text.single_line import SingleLine
from printgen.text.style import TextStyle
from printgen.text.wrapping import wrap


def markup_warnings(spans: Spans, style: TextStyle) -> tuple[Problem, ...]:
    """Return a warning if the text has markup that is never closed, and so is printed as it was typed."""
    for span in spans:
        if "*" in span.text or "{" in span.text:
            break
    else:
        return ()
    excerpt = unclosed([span._replace(text="x") if span.variable else span for span in spans], style)
    if not excerpt:
        return ()
    message = _("the markup in {text} is never closed, so its signs are printed", text=quoted(excerpt))
    hint = _("close it; in markup, a backslash before a star or a brace prints the sign itself")
    return (Problem(message, None, hint, "warning"),)


def _wrapped(spans: Spans, width: float, context: Context) -> list[list[Stretch]]:
    context.work.spend(sum([1 + len(span.text) // 8 + span.text.count(" ") // 2 for span in spans]))
    return wrap(spans, context.style, width)


def _frame_of(lines: list[list[Stretch]], style: TextStyle, leaning: float) -> Frame:
    """Return one frame with the runs of all the lines, as wide as the longest. A blank line is half as tall."""
    size, line_height, baseline = style.size, style.line_height, style.baseline
    runs_by_line, widths, top = [], [], 0.0
    for line in lines:
        if line:
            line_runs = style.runs(line, 0, top + baseline, size)
            runs_by_line.append(line_runs)
            widths.append(line_runs[-1].x + line_runs[-1].width)
        top += line_height if line else line_height / 2
    width = max(widths, default=0.0)
    runs: list[Run] = []
    for line_runs, line_width in zip(runs_by_line, widths, strict=True):
        indent = (width - line_width) * leaning
        runs += [run._replace(x=run.x + indent) for run in line_runs] if indent else line_runs
    return Frame(width, top, runs, baseline if lines and lines[0] else None)


def text_block(spans: Spans, width: float, context: Context) -> Frame:
    """Return wrapped text as one frame, for where it cannot be split between columns."""
    return _frame_of(_wrapped(spans, width, context), context.style, context.leaning)


def paragraph(spans: Spans, width: float, context: Context) -> list[Slice]:
    """Return a slice for each line, tied so that neither the first nor the last is left alone in a column."""
    lines = [_frame_of([line], context.style, 0.0) for line in _wrapped(spans, width, context)]
    last = len(lines) - 1
    slices = [Slice(Composed(line), index in (0, last - 1) and index < last) for index, line in enumerate(lines)]
    warnings = markup_warnings(spans, context.style)
    return ending_with(slices, *warnings) if warnings else slices


def single_line(spans: Spans, room: Room, context: Context, headroom: float = 0.0) -> Frame:
    """Return one line that shrinks to its room. If it differs from copy to copy, the frame holds a slot."""
    style, width = context.style, room.width
    if any(span.variable for span in spans):
        line = SingleLine(spans, style, width, context.leaning, headroom)
        slot = Slot(line.letter, Rect(0, style.baseline - style.cap_height, width, style.cap_height), style.size)
        return Frame(width, style.line_height, [slot], style.baseline)
    runs = SingleLine(spans, style, width, 0.0, headroom).letter({})
    return Frame(max((run.x + run.width for run in runs), default=0.0), style.line_height, runs, style.baseline)


def word(text: str, style: TextStyle, width: float = MAX_LENGTH) -> Frame:
    """Return a short text that an element supplies itself, in a frame as tall as its capitals."""
    return short_line((Span(text),), style, width)


def short_line(spans: Spans, style: TextStyle, width: float) -> Frame:
    """Return one line in a frame as tall as its capitals."""
    runs = [run._replace(y=style.cap_height) for run in SingleLine(spans, style, width, 0.0).letter({})]
    return Frame(sum(run.width for run in runs), style.cap_height, runs, style.cap_height)
