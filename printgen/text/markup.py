"""Markup: spans become parts that each have one look. Stars give bold and italic, and braces give icons."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby

from printgen.messages.message import Joined, _
from printgen.messages.problems import BadValueError, quoted, suggest
from printgen.model.frame import Icon
from printgen.model.spans import Span, normalise_name, starred
from printgen.text.shaping import ICON_MARK, Part
from printgen.text.style import Icons, TextStyle

_VALUE = "\0"  # holds the place of a person's value, which the markup around it must not reach into
_MARK = re.compile(r"\\[\\*{]|\*{1,3}|\{[^{}\n\0]+\}|\0")
_ITALIC, _BOLD = 1, 2  # stars
_OPEN_BRACE = re.compile(r"\{[^\W\d]")
_EXCERPT_LENGTH = 20


def is_marked(spans: Sequence[Span], style: TextStyle) -> bool:
    """Return whether any of the text is to be read as markup."""
    return style.markup or any(span.origin == "markup" for span in spans)


def parts_of(spans: Sequence[Span], style: TextStyle) -> list[Part]:
    """Return the parts of a text. Neighbours with one look are joined, so that they are kerned as one text."""
    if style.markup:
        values = (_parts_of_value(span._replace(bold=False), style) for span in spans if span.origin != "layout")
        parts = _parse(_layout_text(spans), style, values)
    else:
        parts = [part for span in spans for part in _parts_of_value(span, style)]
    if len(parts) == 1:
        return parts
    looks = groupby(filter(lambda part: part.text, parts), lambda part: part[1:])
    return [Part("".join([part.text for part in neighbours]), *look) for look, neighbours in looks]


def _parts_of_value(span: Span, style: TextStyle) -> list[Part]:
    """Return the parts of one span, which is read as markup only if its origin says so."""
    if span.origin != "markup":
        return [Part(span.text, span.bold or style.bold, style.italic)]
    return _parse(_without_value_marks(span.text), style._replace(bold=True) if span.bold else style, iter(()))


def _layout_text(spans: Sequence[Span]) -> str:
    """Return the text as the layout wrote it, with a mark in place of each value.

    The stars for bold are put back, as they may pair differently once single stars count too.
    """
    return starred(
        Span(_without_value_marks(span.text) if span.origin == "layout" else _VALUE, span.bold) for span in spans
    )


def _without_value_marks(text: str) -> str:
    return text.replace(_VALUE, "\x01")  # which is refused as unprintable


def _parse(text: str, style: TextStyle, values: Iterator[list[Part]]) -> list[Part]:
    """Return the parts of marked-up text. `values` gives the parts for each mark of a value, in turn."""
    marks = list(_MARK.finditer(text))
    paired = _paired_stars(text, marks)
    parts, position, stars = list[Part](), 0, 0
    bold, italic = style.bold, style.italic
    for index, mark in enumerate(marks):
        parts.append(Part(text[position : mark.start()], bold, italic))
        sign, position = mark[0], mark.end()
        if sign[0] == "*":
            parts.append(Part(sign[paired[index] :], bold, italic))
            stars ^= paired[index]
            bold, italic = style.bold or bool(stars & _BOLD), style.italic or bool(stars & _ITALIC)
        elif sign[0] == "{":
            parts.append(Part(ICON_MARK, False, False, _icon(sign, style.icons)))
        elif sign == _VALUE:
            parts += [part._replace(bold=part.bold or bold, italic=part.italic or italic) for part in next(values)]
        else:
            parts.append(Part(sign[1], bold, italic))
    parts.append(Part(text[position:], bold, italic))
    return parts


def _paired_stars(text: str, marks: list[re.Match[str]]) -> list[int]:
    """Return how many stars of each mark have a partner. As in Markdown, they must touch the words between them."""
    paired, opened = [0] * len(marks), dict[int, int]()
    for index, mark in enumerate(marks):
        if mark[0][0] != "*":
            continue
        start, end = mark.span()
        for stars in (_ITALIC, _BOLD):
            if not (end - start) & stars:
                continue
            if stars in opened and not text[start - 1].isspace():
                paired[opened.pop(stars)] += stars
                paired[index] += stars
            elif text[end : end + 1].strip():
                opened[stars] = index
    return paired


def unclosed(spans: Sequence[Span], style: TextStyle) -> str:
    """Return the text at the first stars or brace that were meant as markup and lack a partner, or "" if none do."""
    texts = [span.text for span in spans if span.origin == "markup"]
    if style.markup:
        texts.append(_layout_text(spans))
    found = next(filter(None, map(_first_unclosed, texts)), "")
    if not found and not style.markup:  # the layout's pairs of two stars have been read already
        own_words = "".join([span.text if span.origin == "layout" else _VALUE for span in spans])
        opening = re.search(r"(?<![^\s(])\*\*[\w\0]", own_words) if "**" in own_words else None
        found = own_words[opening.start() :] if opening else ""
    return found[:_EXCERPT_LENGTH].partition("\n")[0].replace(_VALUE, "…")


def _first_unclosed(text: str) -> str:
    if "*" not in text and "{" not in text:
        return ""
    marks, position = list(_MARK.finditer(text)), 0
    for mark, paired in zip(marks, _paired_stars(text, marks), strict=True):
        start, end = mark.span()
        if brace := _OPEN_BRACE.search(text, position, start):
            return text[brace.start() :]
        position, left_over = end, end - start - paired
        if mark[0][0] != "*" or not left_over:
            continue
        before, after = text[max(0, start - 1) : start], text[end : end + 1]
        # A lone star after a word or between numbers is a footnote's or a times sign.
        if not before.isalnum() and (after.isalpha() or after in (_VALUE, "{")):
            return text[start:]
        if left_over == _BOLD and (before + after).strip():
            return text[start:] if after.strip() else text[max(0, end - _EXCERPT_LENGTH) : end].rpartition("\n")[2]
    brace = _OPEN_BRACE.search(text, position)
    return text[brace.start() :] if brace else ""


@lru_cache(maxsize=1024)
def _icon(written: str, icons: Icons) -> Icon:
    """Return the icon that a name in braces stands for."""
    wanted = written[1:-1]
    by_name = {normalise_name(name): icon for name, icon in icons} | dict(icons)
    if icon := by_name.get(wanted) or by_name.get(normalise_name(wanted)):
        return icon
    hints = [_("write {escaped} to print a brace", escaped="\\{"), suggest(wanted, dict(icons))]
    raise BadValueError(_("there is no icon {name}", name=quoted(wanted)), Joined("; ", hints))
