"""This module prepares format codes for xlfmt, which knows only English and drops some full stops and literal texts.

What depends on the language is swapped for a mark, which passes through xlfmt as literal text.
"""

import locale
import re
from dataclasses import dataclass
from functools import lru_cache

from printgen.tables.workbooks.conventions import conventions

SHORT_DATE = "[short date]"

# Marks are noncharacters, which Unicode sets aside for such use.
POINT, COMMA, GENERAL, OPTIONAL = "\ufdd0", "\ufdd1", "\ufdd2", "\ufdd3"
MONTHS = {"\ufdd4": "abbreviated", "\ufdd5": "wide", "\ufdd6": "narrow"}
DAYS = {"\ufdd7": "abbreviated", "\ufdd8": "wide"}
_NAMES = dict(zip(("mmm", "mmmm", "mmmmm", "ddd", "dddd"), (*MONTHS, *DAYS), strict=True))
_AS_MARKS = str.maketrans(".,", POINT + COMMA)

_TOKEN = re.compile(r'"[^"]*"?|[\\_*].|\[[^\]]*\]|general|am/pm|a/p|e[+-]|m+|d+|y+|h+|s+|.', re.IGNORECASE | re.DOTALL)
_ELAPSED = re.compile(r"\[(h+|m+|s+)\]", re.IGNORECASE)
_LOCALE = re.compile(r"\[\$([^-\]]*)-?([^\]]*)\]")
_CONDITION = re.compile(r"\[([<>=]+)(-?[\d.]+)\]")
_MAX_CODE_LENGTH = 255  # characters, as in Excel

_BUILT_IN = {
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    9: "0%",
    10: "0.00%",
    11: "0.00E+00",
    12: "# ?/?",
    13: "# ??/??",
    15: "d-mmm-yy",
    16: "d-mmm",
    17: "mmm-yy",
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    20: "h:mm",
    21: "h:mm:ss",
    22: f"{SHORT_DATE} hh:mm",
    45: "mm:ss",
    46: "[h]:mm:ss",
    47: "mm:ss.0",
    48: "##0.0E+0",
    49: "@",
    # Spreadsheets spell out their currency. The programs that use these numbers mean dollars.
    **dict.fromkeys((5, 6, 42), '"$"#,##0;"$"(#,##0)'),
    **dict.fromkeys((7, 8, 44), '"$"#,##0.00;"$"(#,##0.00)'),
    **dict.fromkeys((37, 38, 41), "#,##0;(#,##0)"),
    **dict.fromkeys((39, 40, 43), "#,##0.00;(#,##0.00)"),
    # All but the first are East Asian.
    **dict.fromkeys((14, *range(27, 32), 36, *range(50, 59)), SHORT_DATE),
    **dict.fromkeys(range(32, 36), "h:mm:ss"),
}


def built_in_code(number: int) -> str:
    """Return the format code that a workbook means by this number."""
    return _BUILT_IN.get(number, "General")


@dataclass(frozen=True)
class PreparedCode:
    """A format code as xlfmt is to be given it, with what is needed to finish xlfmt's result."""

    text: str
    language: str  # in which months and days are named
    has_date: bool
    is_duration: bool
    step: int | None  # seconds in the smallest unit of a date or time; 0 for parts of a second; None for a number
    loses_sign: bool  # xlfmt takes a second section to show the sign itself, even when a condition picks it


@lru_cache(maxsize=1024)
def prepare_code(code: str, language: str) -> PreparedCode:
    """Return a workbook's format code made ready for xlfmt."""
    code = _expand_system_formats(code if 0 < len(code) <= _MAX_CODE_LENGTH else "General", language)
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    fields = [field for section in sections for field in _time_fields(section)]
    units = {field.strip("[]")[0] for field in fields}
    has_date = bool(units & {"y", "d"}) or (units == {"m"} and not _ELAPSED.search(code))
    conditions = _CONDITION.findall(code)
    code_language = _named_language(code)
    # A slash stands for the date separator of the code's own language, and LibreOffice saves "31." so in German.
    separator = conventions(code_language).date_separator if code_language and has_date else "/"
    return PreparedCode(
        text=";".join(
            _date_section(tokens, separator) if _time_fields(tokens) else _number_section(tokens) for tokens in sections
        ),
        language=code_language or language,
        has_date=has_date,
        is_duration=any(field.startswith("[") for field in fields),
        step=_smallest_unit(fields, code),
        loses_sign=bool(conditions) and all(float(limit) > 0 or test == "=" for test, limit in conditions),
    )


def _expand_system_formats(code: str, language: str) -> str:
    """Return the code with the language's formats in place of those that stand for the computer's settings."""
    if re.match(r"\[\$-(F800|x-sysdate)\]", code, re.IGNORECASE):
        return conventions(language).long_date
    if re.match(r"\[\$-(F400|x-systime)\]", code, re.IGNORECASE):
        return "hh:mm:ss"
    if SHORT_DATE in code:
        return code.replace(SHORT_DATE, conventions(language).short_date)
    return "General" if code == "@" else code


def _named_language(code: str) -> str | None:
    """Return the language that the code itself names, if any."""
    match = _LOCALE.search(code)
    if not match:
        return None
    if re.fullmatch(r"[0-9A-Fa-f]{3,8}", match[2]):
        return locale.windows_locale.get(int(match[2], 16) & 0xFFFF)
    return match[2]


def _time_fields(tokens: list[str]) -> list[str]:
    """Return the tokens that stand for parts of a date or time, in lower case."""
    return [token.lower() for token in tokens if token[0] in "ymdhsYMDHS" or _ELAPSED.fullmatch(token)]


def _smallest_unit(fields: list[str], code: str) -> int | None:
    """Return the value for `Code.step`."""
    units = [field.strip("[]")[0] for field in fields]
    if not units:
        return None
    if "s" in units:
        return 0 if re.search(r"s\]?\.0", code, re.IGNORECASE) else 1
    if "h" in units:
        return 60 if "m" in units[units.index("h") :] else 3600
    return 60 if fields[0].startswith("[") else 86_400


def _date_section(tokens: list[str], separator: str) -> str:
    result = []
    for before, token, after in zip(["", *tokens], tokens, [*tokens[1:], ""], strict=False):
        if token.lower() in _NAMES:
            result.append(f'"{_NAMES[token.lower()]}"')
        elif token == "." and after == "0" and "s" in before.lower():
            result.append(token)
        elif token == "/":
            result.append(_literal(separator))
        elif token in (".", ","):
            result.append(_literal(token))
        else:
            result.append(_plain_token(token))
    return "".join(result)


def _number_section(tokens: list[str]) -> str:
    digits = [index for index, token in enumerate(tokens) if token in ("0", "#", "?")]
    result = []
    for index, token in enumerate(tokens):
        if token.lower() == "general":
            # The mark takes the place of the digit, which is there to make xlfmt give the sign.
            result.append(f'"{GENERAL}"0"{GENERAL}"')
        elif token == "." and (index + 1 not in digits or "." in result):
            result.append(_literal(token))
        elif token == "#" and "." in result:
            # With no decimals to show, xlfmt would drop the text after them too. So they are padded, then cut.
            result.append(f'"{OPTIONAL}"?')
        else:
            result.append(_plain_token(token))
    return "".join(result)


def _plain_token(token: str) -> str:
    if match := _LOCALE.fullmatch(token):
        return _literal(match[1])
    return token.translate(_AS_MARKS) if token[0] in '"\\' else token


def _literal(text: str) -> str:
    return f'"{text.translate(_AS_MARKS)}"'
