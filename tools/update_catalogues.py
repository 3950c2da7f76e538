"""Bring the catalogues into step with the code and the built-in layouts: python tools/update_catalogues.py

It adds an empty Danish entry for each new text, removes entries that nothing uses, and lists what is left to translate.
Each package has a catalogue in printgen/messages/locales/, and each folder of templates/ has one in its labels/.
"""

import io
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml
from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from printgen.definition.layout import load_layout
from printgen.definition.spec.parameters import ParameterSpec
from printgen.messages.problems import Report

PROJECT = Path(__file__).parent.parent
PACKAGE = PROJECT / "printgen"
LOCALES = PACKAGE / "messages" / "locales"
SOURCE_LANGUAGE = "en"  # its catalogues hold only what the page says in other words than the command
LANGUAGES = (SOURCE_LANGUAGE, "da")
EXTRACTORS = [("**.py", "python"), ("**.html", "jinja2.ext:babel_extract")]

Forms = tuple[str, ...]  # one text, or its singular and plural


def forms_of(words: Any) -> Forms:
    return (words,) if isinstance(words, str) else tuple(words[:2])


def texts_in_code(package: Path) -> Iterator[Forms]:
    for _file, _line, words, *_rest in extract_from_dir(package, EXTRACTORS, {"**.html": {"silent": "false"}}):
        yield forms_of(words)


def form_fields(layout: Path) -> dict[str, ParameterSpec]:
    """Return the parameters that the page has a field for."""
    parameters = load_layout(layout, Report()).parameters
    seats = {seat for spec in parameters.values() for seat in spec.fills}
    return {name: spec for name, spec in parameters.items() if name not in seats and not spec.column_only}


def texts_in_layouts(paths: list[Path]) -> Iterator[Forms]:
    """Yield what layouts, jobs and shared files say on the page."""
    for path in sorted(paths):
        root = yaml.load(path.read_text("utf-8"), yaml.BaseLoader)
        texts = [*(root.get(key, "") for key in ("label", "game", "description")), *_messages_in(root)]
        if "outputs" not in root and path.parent.name != "shared":
            for spec in form_fields(path).values():
                texts += [spec.label, spec.section, spec.help, *spec.choice_labels]
        yield from ((text,) for text in texts if text)


def _messages_in(node: Any) -> Iterator[str]:
    """Yield what refusals, notes, notices and elements say to the person who prints."""
    if isinstance(node, list):
        for item in node:
            yield from _messages_in(item)
    elif isinstance(node, dict):
        for key, value in node.items():
            is_message = key in ("message", "reminder") or key.endswith("hint")
            yield from _branches_of(value) if is_message else _messages_in(value)


def _branches_of(node: Any) -> list[str]:
    """Return a text, or each of the texts that a `by` chooses from."""
    if isinstance(node, str):
        return [node]
    return [text for key, value in node.items() if key != "by" for text in _branches_of(value)]


def wanted_texts() -> dict[str, list[Forms]]:
    """Return each catalogue's texts, by its path with {} for the language. The layouts have theirs apart."""
    packages = sorted(
        (path.parent for path in PACKAGE.glob("*/__init__.py")), key=lambda folder: (folder.name == "web", folder)
    )
    sources = {f"printgen/messages/locales/{{}}/{package.name}.po": texts_in_code(package) for package in packages}
    of_layouts = {}
    for folder in sorted((PROJECT / "templates").iterdir(), key=lambda folder: (folder.name != "house", folder)):
        paths = [*folder.glob("*.yaml"), *folder.glob("jobs/*.yaml"), *folder.glob("shared/*.yaml")]
        of_layouts[f"templates/{folder.name}/labels/{{}}.po"] = texts_in_layouts(paths)
    of_layouts["printgen/messages/locales/{}/examples.po"] = texts_in_layouts([*PROJECT.glob("examples/*.yaml")])
    return _shared_out(sources) | _shared_out(of_layouts)


def _shared_out(sources: dict[str, Iterator[Forms]]) -> dict[str, list[Forms]]:
    """Give each text to the first catalogue that uses it."""
    catalogue_of: dict[Forms, str] = {}
    for path, texts in sources.items():
        for text in texts:
            catalogue_of.setdefault(text, path)
    return {path: sorted(text for text in catalogue_of if catalogue_of[text] == path) for path in sources}


def catalogue_paths(language: str) -> list[Path]:
    return sorted([*LOCALES.glob(f"{language}/*.po"), *PROJECT.glob(f"templates/*/labels/{language}.po")])


def translations(language: str) -> dict[Forms, Forms]:
    """Return every finished entry of a language, whichever catalogue it is in."""
    entries = [entry for path in catalogue_paths(language) for entry in read_po(io.BytesIO(path.read_bytes()))]
    finished = [entry for entry in entries if entry.id and all(forms_of(entry.string))]
    return {forms_of(entry.id): forms_of(entry.string) for entry in finished}


def catalogue_bytes(language: str, entries: dict[Forms, Forms]) -> bytes:
    catalogue = Catalog(locale=language)
    for text, translation in entries.items():
        entry = catalogue.add(text, translation) if len(text) == 2 else catalogue.add(text[0], translation[0])
        entry.flags.clear()
    body = io.BytesIO()
    # Babel's own header has the date in it, which would change every file at each run.
    write_po(body, catalogue, width=0, omit_header=True)
    header = f'msgid ""\nmsgstr ""\n"Language: {language}\\n"\n"Content-Type: text/plain; charset=utf-8\\n"\n\n'
    return header.encode() + body.getvalue().rstrip() + b"\n"


def updated_catalogues(wanted: dict[str, list[Forms]]) -> dict[Path, bytes]:
    """Return every catalogue as it should be. One with no entries is left out."""
    files = {}
    for language in LANGUAGES:
        known = translations(language)
        for path, texts in wanted.items():
            kept = [text for text in texts if text in known or language != SOURCE_LANGUAGE]
            if kept:
                entries = {text: known.get(text, ("",) * len(text)) for text in kept}
                files[PROJECT / path.format(language)] = catalogue_bytes(language, entries)
    return files


def main() -> None:
    wanted = wanted_texts()
    files = updated_catalogues(wanted)
    for path, content in files.items():
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content)
    for language in LANGUAGES:
        for path in catalogue_paths(language):
            if path not in files:
                path.unlink()
    danish = translations("da")
    missing = [
        f"{path.format('da')}: {text[0]}" for path, texts in wanted.items() for text in texts if text not in danish
    ]
    if missing:
        sys.exit("\n".join(["These need a translation:", *missing]))


if __name__ == "__main__":
    main()
