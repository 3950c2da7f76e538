"""This module parses style sheets and `style` attributes, as a browser does for a picture that nobody points at."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import tinycss2

from printgen.svg import errors
from printgen.svg.properties import MARKERS, MAX_VALUE_LENGTH, PROPERTIES, UNSET, Style

Names = frozenset[str]  # a tag, classes after a full stop, and an id after #

# These two pseudo-classes rank as classes. No real class is taken for them, as a class has no space in it.
ROOT, AT_REST = ". root", ". at rest"
_STATE = r":(?:hover|focus|focus-within|focus-visible|active|target)(?![\w-])"
_SIMPLE_SELECTOR = re.compile(rf"[.#]?[\w-]++|(?i::root(?![\w-])|:not\({_STATE}\))")
_COMPOUND = re.compile(rf"\*?+(?:{_SIMPLE_SELECTOR.pattern})*+")
_ALWAYS_MEDIA = re.compile(r"|(only )?(all|screen)|((only )?(all|screen) and )?\( ?prefers-color-scheme ?: ?light ?\)")
_NEVER_MEDIA = re.compile(r"(?!not\b)(?!.*\bor\b)([^()]|\([^()]*+\))*\( ?prefers-color-scheme ?: ?dark ?\).*")
_MAX_QUERY_LENGTH = 200
_HARMLESS_RULES = ("font-face", "keyframes", "charset", "namespace", "page")
_ALIASES = {"animation": "animation-name", "offset": "offset-path", "font": "font-size"}


class Declarations(NamedTuple):
    ordinary: Style
    important: Style


def parse_sheet(sheet: str | list[Any], media: str) -> Iterator[tuple[list[Names], Declarations]]:
    """Yield each selector in a style sheet with its declarations, unless the sheet is for other media."""
    if not _media_applies(media):
        return
    for rule in tinycss2.parse_stylesheet(sheet, skip_comments=True, skip_whitespace=True):
        if rule.type == "error":
            raise errors.unreadable((sheet if isinstance(sheet, str) else tinycss2.serialize(sheet)).strip())
        if rule.type == "qualified-rule":
            if any(declared := parse_declarations(rule.content)):
                yield from ((selector, declared) for selector in _parse_selectors(rule.prelude))
        elif rule.lower_at_keyword == "media":
            yield from parse_sheet(rule.content or [], tinycss2.serialize(rule.prelude))
        elif rule.lower_at_keyword == "import":
            raise errors.unsupported("file")
        elif not rule.lower_at_keyword.endswith(_HARMLESS_RULES):
            raise errors.unsupported(f"@{rule.at_keyword} {tinycss2.serialize(rule.prelude).strip()}")


def _media_applies(media: str) -> bool:
    """Return whether a list of media queries holds on a light screen, where the user has seen the picture.

    One that depends on a window's size, or makes the print differ from the screen, is refused.
    """
    queries = [" ".join(query.lower().split()) for query in media.split(",")]
    if any(map(_ALWAYS_MEDIA.fullmatch, queries)):
        return True
    if all(len(query) < _MAX_QUERY_LENGTH and _NEVER_MEDIA.fullmatch(query) for query in queries):
        return False
    raise errors.unsupported(f"@media {media.strip()}")


def _parse_selectors(prelude: Sequence[Any]) -> Iterator[list[Names]]:
    """Yield the selectors in a list, but for those that need a pointer or a keyboard."""
    selectors: list[list[Any]] = [[]]
    for token in prelude:
        if token.type == "literal" and token.value == ",":
            selectors.append([])
        else:
            selectors[-1].append(token)
    for tokens in selectors:
        outside_brackets = tinycss2.serialize(token for token in tokens if token.type not in ("function", "[] block"))
        if not re.search(rf"(?<!\\){_STATE}", outside_brackets, re.IGNORECASE):
            yield _parse_selector(tinycss2.serialize(tokens).strip())


def _parse_selector(text: str) -> list[Names]:
    compounds = text.split()
    if not compounds or not all(map(_COMPOUND.fullmatch, compounds)):
        raise errors.unsupported(f"{text} {{…}}")
    return [frozenset(map(_name, _SIMPLE_SELECTOR.findall(compound))) for compound in compounds]


def _name(simple_selector: str) -> str:
    if not simple_selector.startswith(":"):
        return simple_selector
    return ROOT if simple_selector.lower() == ":root" else AT_REST


def parse_declarations(source: str | list[Any]) -> Declarations:
    ordinary: dict[str, str] = {}
    important: dict[str, str] = {}
    for entry in tinycss2.parse_blocks_contents(source, skip_comments=True, skip_whitespace=True):
        if entry.type in ("qualified-rule", "at-rule"):
            raise errors.unsupported(entry.serialize())
        if entry.type != "declaration":
            continue
        name = entry.lower_name.removeprefix("-webkit-")
        if name == "all":
            raise errors.unsupported(entry.serialize())
        value = _font_size(entry.value) if name == "font" else _value(entry.value)
        name = _ALIASES.get(name, name)
        if name not in PROPERTIES or value in UNSET:
            continue
        properties = important if entry.important else ordinary
        if value.startswith("color(") and name in properties:
            continue  # Figma follows each colour with the same for wide-gamut screens
        properties.update(dict.fromkeys(MARKERS if name == "marker" else [name], value))
    return Declarations(ordinary, important)


def _value(tokens: Sequence[Any]) -> str:
    """Return a value as text. A keyword comes in small letters."""
    words = [token for token in tokens if token.type not in ("whitespace", "comment")]
    if len(words) == 1 and words[0].type == "ident":
        return str(words[0].lower_value)
    return str(tinycss2.serialize(token for token in tokens if token.type != "comment")).strip()


def _font_size(tokens: Sequence[Any]) -> str:
    """Return the size in the `font` shorthand. If it has no plain one, the whole is refused where an em needs it."""
    words = [token for token in tokens if token.type not in ("whitespace", "comment")]
    for index, word in enumerate(words):
        if word.type == "literal":
            break  # what follows a slash is the line's height
        if word.type in ("dimension", "percentage"):
            has_family = any(later.type in ("ident", "string") for later in words[index + 1 :])
            return str(word.serialize()) if has_family else ""
    return _value(tokens)[:MAX_VALUE_LENGTH]
