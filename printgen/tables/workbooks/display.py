"""This module turns a cell's value and format code into the text that a spreadsheet shows."""

import datetime
import math
import re
from decimal import Decimal
from functools import lru_cache

from printgen.model.spans import tidy
from printgen.tables.table import WorkbookCell
from printgen.tables.workbooks import format_codes
from printgen.tables.workbooks.conventions import conventions
from printgen.tables.workbooks.grid import FAILED_CELL

DAY = 86_400  # seconds
_EPOCH = datetime.datetime(1899, 12, 30)
_DAYS_TO_1904 = 1462
_DURATION = re.compile(r"(-?)P(?:(\d+)D)?T?(?:(\d+)H)?(?:(\d+)M)?(?:([\d.]+)S)?")
_GENERAL = re.compile(f"{format_codes.GENERAL}.*?{format_codes.GENERAL}")


class CellFormatter:
    """A formatter formats the cells of one workbook. A list repeats most of its values, so each is done once."""

    def __init__(self, language: str) -> None:
        self._language = language
        self.text = lru_cache(maxsize=4096)(self._text)
        self.number = lru_cache(maxsize=4096)(self._number)

    def _text(self, text: str, code: str) -> str:
        if not text or code == "@" or ("@" not in code and code.count(";") < 3):
            return cell_of(text, text)
        from xlfmt import format_value

        return cell_of(format_value(text, code), text)

    def _number(self, number: float, code: str, from_1904: bool = False) -> str:
        if not math.isfinite(number):
            return FAILED_CELL
        if code == "General" and number.is_integer() and abs(number) < 1e15:
            return str(int(number))
        try:
            prepared_code = format_codes.prepare_code(code, self._language)
            if from_1904 and prepared_code.has_date:
                number += _DAYS_TO_1904
            marked = (
                _format_number(number, prepared_code)
                if prepared_code.step is None
                else _format_time(number, prepared_code)
            )
            cell = cell_of(self._in_language(marked), stored_value(number, code))
            # The number 1.125 must be told from the text "1.125", which may be over a thousand.
            return WorkbookCell(cell, cell) if "." in cell and not isinstance(cell, WorkbookCell) else cell
        except (ArithmeticError, ValueError, LookupError):  # such as a date after the year 9999
            return cell_of(self._in_language(_format_general(number)), _digits(number))

    def _in_language(self, text: str) -> str:
        """Return xlfmt's text with the language's signs in numbers, and literal signs in place of their marks."""
        if "." in text or "," in text:
            signs = conventions(self._language)
            text = text.translate(str.maketrans({".": signs.decimal, ",": signs.thousands}))
        text = text.replace(format_codes.POINT, ".").replace(format_codes.COMMA, ",")
        return re.sub(" +", " ", text)  # which only line up a column


def yes_or_no(value: bool) -> str:
    return "yes" if value else "no"


def cell_of(shown: str, stored: str) -> str:
    """Return a tidied cell, which is a plain `str` unless what it shows differs from what it stores."""
    if shown is stored:
        return _clean(shown)
    shown, stored = _clean(shown), _clean(stored)
    return shown if shown == stored else WorkbookCell(shown, stored)


def serial_of(moment: datetime.datetime) -> float:
    """Return the number of days since the start of a spreadsheet's calendar."""
    return (moment.replace(tzinfo=None) - _EPOCH) / datetime.timedelta(days=1)


def from_iso(text: str) -> tuple[float, str] | None:
    """Return an ISO 8601 date, time or duration as a number of days and a format code to suit, or else None."""
    try:
        if match := _DURATION.fullmatch(text):
            days, hours, minutes, seconds = (float(part or 0) for part in match.groups()[1:])
            serial = days + (hours * 3600 + minutes * 60 + seconds) / DAY
            return -serial if match[1] else serial, "[hh]:mm:ss" if seconds else "[hh]:mm"
        if "-" not in text:
            moment = datetime.datetime.combine(_EPOCH, datetime.time.fromisoformat(text))
            return serial_of(moment), "hh:mm:ss" if moment.second else "hh:mm"
        serial = serial_of(datetime.datetime.fromisoformat(text))
    except ValueError:  # such as a year before 1 or after 9999
        return None
    return serial, f"{format_codes.SHORT_DATE} hh:mm" if serial % 1 else format_codes.SHORT_DATE


def stored_value(number: float, code: str) -> str:
    """Return a number in a form that no language changes: plain digits, an ISO date, or a time of day."""
    prepared_code = format_codes.prepare_code(code, "en")
    if prepared_code.step is None or not math.isfinite(number):
        return _digits(number)
    if prepared_code.has_date or (number >= 1 and not prepared_code.is_duration):
        return _moment(number).isoformat(" ", "minutes").removesuffix(" 00:00")
    minutes, seconds = divmod(round(abs(number) * DAY), 60)
    clock = f"{minutes // 60:02}:{minutes % 60:02}" + (f":{seconds:02}" if seconds else "")
    return f"-{clock}" if number < 0 else clock


def _clean(text: str) -> str:
    return tidy(str(text).replace("\r\n", "\n")).strip()


def _moment(serial: float) -> datetime.datetime:
    return _EPOCH + datetime.timedelta(seconds=round(serial * DAY))


def _to_15_digits(number: float) -> Decimal:
    """Return the number with the 15 digits that a spreadsheet keeps."""
    return Decimal(f"{number or 0:.15g}")


def _digits(number: float) -> str:
    return f"{_to_15_digits(number):f}"


def _format_general(number: float) -> str:
    from xlfmt import format_value

    # Excel would turn a long telephone or member number into 4.51235E+11 to fit the column.
    return _digits(number) if 1e9 <= abs(number) < 1e15 else str(format_value(number))


def _format_number(number: float, prepared_code: format_codes.PreparedCode) -> str:
    from xlfmt import format_value

    text = str(format_value(_to_15_digits(number), prepared_code.text))
    if format_codes.GENERAL in text:
        # The digit that stands in for a small number may round to a zero, which has no sign.
        if -1 < number < 0 and ";" not in prepared_code.text:
            text = "-" + text.removeprefix("-")
        text = _GENERAL.sub(_format_general(abs(number)), text)
    if format_codes.OPTIONAL in text:
        text = text.replace(f"{format_codes.OPTIONAL} ", "").replace(format_codes.OPTIONAL, "")
        text = re.sub(r"\.(?!\d)", "", text)
    if prepared_code.loses_sign and number < 0 and re.search("[1-9]", text) and not re.search("[-−(]", text):
        return f"-{text}"
    return text


def _format_time(serial: float, prepared_code: format_codes.PreparedCode) -> str:
    from xlfmt import format_value

    if serial < 0 and not prepared_code.has_date:
        return "-" + _format_time(-serial, prepared_code)
    moment = _moment(serial)
    value = _to_15_digits(serial)
    if prepared_code.step:
        # A spreadsheet shows 12:30:45 as 12:30, where xlfmt would round up.
        seconds = round(serial * DAY)
        value = Decimal(seconds - seconds % prepared_code.step) / DAY
    if prepared_code.has_date and serial < 0:
        # xlfmt counts back only from 1904. Excel has no such dates, but LibreOffice has.
        text = str(format_value(value - _DAYS_TO_1904, prepared_code.text, date1904=True))
    else:
        text = str(format_value(value, prepared_code.text))
    if text.isascii():
        return text
    names = conventions(prepared_code.language)
    for mark, width in format_codes.MONTHS.items():
        text = text.replace(mark, names.months[width][moment.month - 1].replace(".", format_codes.POINT))
    for mark, width in format_codes.DAYS.items():
        text = text.replace(mark, names.days[width][moment.weekday()].replace(".", format_codes.POINT))
    return text
