"""This module writes a built-in as one file to edit, with its parts, its texts and its comments."""

import re
from pathlib import Path

from printgen.definition import catalogue
from printgen.definition.layout import SECTIONS
from printgen.definition.source import placeholders

SCHEMA_FILE = "printgen.schema.json"
_COMMENTS = {
    "parameters": "What --set NAME=VALUE, or a spreadsheet's column, can change.",
    "colours": 'Names for colours. Put a code such as "#c0392b" in quotes.',
    "styles": 'How text is set. All text starts from "body".',
    "parts": 'Lists of elements, used above as "- part: NAME".',
    "values": "Worked out from the parameters, and used above as $NAME.",
    "texts": "The words, used above as $NAME. **Two stars** make them bold.",
}
_NOTICE_COMMENT = """\
# This brings the game's copyright notice, which must be printed with its material.
# Its owner asks that copies look like the original, so leave the fields and the slip as they are.
# For a game of your own, remove this line, the notice, and the game's title and rules.
"""


def _entries(text: str, indent: int) -> dict[str, str]:
    """Return the keys at one depth of a built-in file, each with its lines and the comments above it."""
    pad = " " * indent
    starts = list(re.finditer(rf"^(?:{pad}#.*\n)*{pad}([\w-]+):", text, re.MULTILINE))
    ends = [match.start() for match in starts[1:]] + [len(text)]
    return {match[1]: text[match.start() : end].rstrip() + "\n" for match, end in zip(starts, ends, strict=False)}


def _top_level_entries(path: Path) -> dict[str, str]:
    return _entries(path.read_text(encoding="utf-8"), 0)


def _texts_in(language: str) -> str:
    return "\n".join(_top_level_entries(path)["texts"].partition("\n")[2] for path in catalogue.languages()[language])


def _texts() -> dict[str, str]:
    """Return the YAML lines of each built-in text, in all languages."""
    merged: dict[str, str] = {}
    for language in catalogue.languages():
        for name, lines in _entries(_texts_in(language), 2).items():
            value = lines.partition(f"  {name}:")[2]
            indented = re.sub(r"\n(?=.)", "\n  ", value)
            merged[name] = merged.get(name, f"  {name}:\n") + f"    {language}:{indented}"
    return merged


def _used_names(use_line: str) -> list[str]:
    return re.findall(r"[\w-]+", use_line)[1:]


def _shared_entries(names: list[str]) -> dict[str, dict[str, str]]:
    """Return the entries of these shared files, each after those of the files that it uses."""
    found: dict[str, dict[str, str]] = {}
    for name in names:
        entries = _top_level_entries(catalogue.shared_files()[name])
        found |= _shared_entries(_used_names(entries.get("use", "")))
        found[name] = entries
    return found


def editable_copy(name: str, file_name: str) -> str:
    """Return a built-in layout as YAML that holds all it uses from the shared files."""
    layout = _top_level_entries(catalogue.layouts()[name])
    used = _shared_entries([catalogue.HOUSE_LOOK, *_used_names(layout.pop("use", ""))])
    sections: dict[str, dict[str, str]] = {section: {} for section in SECTIONS}
    sections["texts"] = _texts()
    for document in (*used.values(), layout):
        for section, entries in sections.items():
            entries.update(_entries(document.get(section, ""), 2))
    notices = "".join(sections.pop("notices").values())
    body = {key: lines for key, lines in layout.items() if key not in SECTIONS}
    always_kept = [lines for section in ("parameters", "colours", "styles") for lines in sections[section].values()]
    _drop_unused(sections, "".join([*body.values(), *always_kept, notices]))
    written = {
        section: f"# {_COMMENTS[section]}\n{section}:\n{''.join(entries.values())}"
        for section, entries in sections.items()
        if entries
    }
    head = [body.pop(key) for key in ("format", "description", "title", "default-language") if key in body]
    if with_notices := [file for file, document in used.items() if "notices" in document]:
        head.append(f"{_NOTICE_COMMENT}use: [{', '.join(with_notices)}]\n")
    intro = (
        f"# yaml-language-server: $schema={SCHEMA_FILE}\n"
        f'# A copy of printgen\'s "{name}", to change as you like. Indent with spaces, not tabs.\n'
        f"#   printgen preview {file_name} --watch    draws it anew each time you save\n"
        f"#   printgen build {file_name}              writes the PDF, in Danish unless you add --lang en\n"
    )
    return "\n".join([intro, "".join(head), written.pop("parameters", ""), *body.values(), *written.values()])


def editable_job(name: str, file_name: str) -> str:
    """Return a built-in job as YAML, under a comment that says how to build it."""
    return (
        f"# yaml-language-server: $schema={SCHEMA_FILE}\n"
        f'# A copy of printgen\'s "{name}", to change as you like. Indent with spaces, not tabs.\n'
        f"#   printgen build {file_name} --data plan.xlsx\n\n" + catalogue.jobs()[name].read_text(encoding="utf-8")
    )


def _drop_unused(sections: dict[str, dict[str, str]], start: str) -> None:
    """Remove the parts, texts and values that the YAML in `start` does not lead to."""
    reached: dict[str, set[str]] = {"parts": set(), "texts": set(), "values": set()}
    waiting = [start]
    for lines in waiting:
        # A lookup or an argument may choose the part, and a text may be tested without its dollar sign.
        choices = " ".join(re.findall(r"\b(?:part|with): ([\w-]+|\{.*)", lines))
        tests = " ".join(re.findall(r"\bby: ([\w-]+)", lines) + re.findall(r"\bwhen: (\{.*)", lines))
        printed = [match[2] or match[3] for match in placeholders.PLACEHOLDER.finditer(lines)]
        asked = printed + re.findall(r"[\w-]+", tests)
        named = {"parts": re.findall(r"[\w-]+", choices), "texts": asked, "values": asked}
        for section, names in named.items():
            new = (sections[section].keys() & names) - reached[section]
            reached[section] |= new
            waiting.extend(sections[section][name] for name in new)
    for section, kept in reached.items():
        sections[section] = {name: lines for name, lines in sections[section].items() if name in kept}


def texts_to_translate() -> str:
    """Return a file of all the built-in texts, for a translator to start from."""
    language = catalogue.FALLBACK_LANGUAGE
    source = f"format: 1\nlanguage: {language}\n\ntexts:\n{_texts_in(language)}"
    return (
        '# Put your language\'s code after "language", translate the texts, and build with --lang THIS-FILE.\n'
        "# Keep the names on the left, and each $placeholder, as they are.\n" + source
    )
