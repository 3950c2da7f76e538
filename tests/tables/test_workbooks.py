"""Workbooks are read as the spreadsheet shows them."""

import datetime
import io
import random
import subprocess
import sys
import tracemalloc
import zipfile
from pathlib import Path

import openpyxl
import pytest
import xlsxwriter
import xlwt
from openpyxl.utils.datetime import CALENDAR_MAC_1904

from printgen.messages.problems import BadValueError, Report
from printgen.tables.table import is_repeat, stored
from printgen.tables.workbooks import read_sheets

MOMENT = datetime.datetime(2027, 1, 31, 12, 30, 45)
DAY = MOMENT.date()
BUILT_IN_DATE = "mm-dd-yy"  # openpyxl's name for it
SHOWN = [  # value, format code, in English, in Danish
    (0.25, "0%", "25%", "25%"),
    (3766, "00000", "03766", "03766"),
    (2.5, '"$"0.00', "$2.50", "$2,50"),
    (1234.5, '#,##0.00 "kr."', "1,234.50 kr.", "1.234,50 kr."),
    (1234.5, "[$kr.-406] #,##0.00", "kr. 1,234.50", "kr. 1.234,50"),
    (-2, '_("$"* #,##0_);_("$"* \\(#,##0\\);_("$"* "-"_);_(@_)', "$(2)", "$(2)"),
    (5, "[$-409]0.0", "5.0", "5,0"),
    (2, "+0;-0", "+2", "+2"),
    (1.005, "0.00", "1.01", "1,01"),
    (1.5, "General", "1.5", "1,5"),
    (-0.25, "General", "-0.25", "-0,25"),
    (-5.5, 'General" kg"', "-5.5 kg", "-5,5 kg"),
    (4512345678901, "General", "4512345678901", "4512345678901"),
    (2, '0.##" kg"', "2 kg", "2 kg"),
    (2.5, '0.##" kg"', "2.5 kg", "2,5 kg"),
    (1, '0"."', "1.", "1."),
    (-5, '[=1]0" point";0" points"', "-5 points", "-5 points"),
    (1.5, "# ?/?", "1 1/2", "1 1/2"),
    ("Bo", '@" jr."', "Bo jr.", "Bo jr."),
    ("1.5", "0.00", "1.5", "1.5"),
    (True, "General", "yes", "yes"),
    (83 / 86400, "mm:ss", "01:23", "01:23"),
    (83.45 / 86400, "mm:ss.00", "01:23.45", "01:23,45"),
    (datetime.time(1, 2, 59), "h:mm:ss", "1:02:59", "1:02:59"),
    (1565 / 1440, "[h]:mm", "26:05", "26:05"),
    (-1 / 24, "[h]:mm", "-1:00", "-1:00"),
    (MOMENT, "hh.mm", "12.30", "12.30"),
    (DAY, BUILT_IN_DATE, "2027-01-31", "31-01-2027"),
    (DAY, "dd.mm.yyyy", "31.01.2027", "31.01.2027"),
    (DAY, "dddd, d. mmmm", "Sunday, 31. January", "søndag, 31. januar"),
    (DAY, "[$-407]d/ mmmm", "31. Januar", "31. Januar"),
    (DAY, "[$-F800]dddd, mmmm dd, yyyy", "January 31, 2027", "31. januar 2027"),
    (-400, "yyyy-mm-dd", "1898-11-25", "1898-11-25"),
    (12345678, "yyyy-mm-dd", "12345678", "12345678"),
]


def xlsx(rows, merges=(), hidden=(), epoch=None):
    """A cell is a value, or a value and its format code. A merge is top, bottom, left and right, from 1."""
    book = openpyxl.Workbook()
    book.epoch = epoch or book.epoch
    for row, cells in enumerate(rows, 1):
        for column, cell in enumerate(cells, 1):
            value, code = cell if isinstance(cell, tuple) else (cell, "General")
            book.active.cell(row, column, value).number_format = code
    for top, bottom, left, right in merges:
        book.active.merged_cells.add(openpyxl.worksheet.cell_range.CellRange(None, left, top, right, bottom).coord)
    for row in hidden:
        book.active.row_dimensions[row].hidden = True
    book.active.column_dimensions["B"].hidden = True
    book.create_sheet("Secret").sheet_state = "hidden"
    return saved(book)


def xls(rows, merges=(), hidden=()):
    book = xlwt.Workbook()
    sheet = book.add_sheet("Sheet")
    for row, cells in enumerate(rows):
        for column, cell in enumerate(cells):
            value, code = cell if isinstance(cell, tuple) else (cell, "General")
            if value == "#N/A":
                sheet.row(row).set_cell_error(column, 0x2A)
            else:
                sheet.write(row, column, value, xlwt.easyxf(num_format_str=code.replace(BUILT_IN_DATE, "M/D/YY")))
    sheet.merged_ranges.extend(tuple(edge - 1 for edge in merge) for merge in merges)
    for row in hidden:
        sheet.row(row - 1).hidden = True
    sheet.col(1).hidden = True
    book.add_sheet("Secret").visibility = 1
    return saved(book)


def ods(rows, merges=(), hidden=()):
    body = ""
    for row, cells in enumerate(rows, 1):
        body += f'<t:table-row t:visibility="{"filter" if row in hidden else "visible"}">'
        for column, value in enumerate(cells, 1):
            tag, attributes = "table-cell", 't:formula="of:=NA()"' if value == "#N/A" else ""
            for top, bottom, left, right in merges:
                if (row, column) == (top, left):
                    attributes = (
                        f't:number-rows-spanned="{bottom - top + 1}" t:number-columns-spanned="{right - left + 1}"'
                    )
                elif top <= row <= bottom and left <= column <= right:
                    tag = "covered-table-cell"
            body += f"<t:{tag} {attributes}><x:p>{value}</x:p></t:{tag}>"
        body += "</t:table-row>"
    return ods_of(body)


def ods_of(rows, prolog=""):
    spaces = {"o": "office", "t": "table", "x": "text", "s": "style"}
    declared = " ".join(
        f'xmlns:{key}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for key, name in spaces.items()
    )
    content = f"""{prolog}<o:document-content {declared}>
        <o:automatic-styles><s:style s:name="off"><s:table-properties t:display="false"/></s:style></o:automatic-styles>
        <o:body><o:spreadsheet>
        <t:table t:name="Sheet"><t:table-row-group>{rows}</t:table-row-group></t:table>
        <t:table t:name="Secret" t:style-name="off">{ods_row("<x:p>Secret</x:p>")}</t:table>
        </o:spreadsheet></o:body></o:document-content>"""
    return zipped({"content.xml": content})


def ods_row(content, cell="", row=""):
    return f"<t:table-row {row}><t:table-cell {cell}>{content}</t:table-cell></t:table-row>"


def xlsx_of(rows, after="", prolog=""):
    with zipfile.ZipFile(io.BytesIO(xlsx([]))) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    sheet = f"{prolog}<worksheet><sheetData>{rows}</sheetData>{after}</worksheet>"
    return zipped(parts | {"xl/worksheets/sheet1.xml": sheet})


def zipped(parts):
    with zipfile.ZipFile(stream := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return stream.getvalue()


def saved(book):
    book.save(stream := io.BytesIO())
    return stream.getvalue()


def sheet(data, language="en"):
    [table] = read_sheets(data, Path("roster.xlsx"), language, Report())
    return table


def column(data, language="en"):
    return [cells[0] for _, cells in sheet(data, language).rows()]


def refusal(data):
    with pytest.raises(BadValueError) as caught:
        sheet(data)
    assert caught.value.hint
    return str(caught.value)


@pytest.fixture
def printed(build, layout):
    def pages(data, options="", name="roster.xlsx"):
        Path(name).write_bytes(data)
        cards = layout('languages: [en, da]\nparameters: {value: ""}\nfront: [text: $value]')
        return [page.text for page in build(f"{cards} --data {name} {options}")]

    return pages


each_kind = pytest.mark.parametrize("kind", [xlsx, xls, ods])


@pytest.mark.parametrize("kind", [xlsx, xls])
@pytest.mark.parametrize(("language", "index"), [("en", 2), ("da", 3)])
def test_cells_print_as_they_are_shown(printed, kind, language, index):
    data = kind([["value"], *([case[:2]] for case in SHOWN)])
    assert printed(data, f"--lang {language}") == [case[index] for case in SHOWN]


@pytest.mark.parametrize(
    ("language", "shown"),
    [
        ("de", ["1.234,5", "31.01.2027", "Januar"]),
        ("fr", ["1\u00a0234,5", "31/01/2027", "janvier"]),
        ("pt-br", ["1.234,5", "31/01/2027", "janeiro"]),
        ("qq", ["1,234.5", "2027-01-31", "January"]),
    ],
)
def test_other_languages_have_their_own_signs_and_names(language, shown):
    assert column(xlsx([[(1234.5, "#,##0.0")], [(DAY, BUILT_IN_DATE)], [(DAY, "mmmm")]]), language) == shown


@pytest.mark.parametrize("kind", [xlsx, xls])
def test_the_stored_value_is_kept(kind):
    cells = [(0.25, "0%"), (2.0, "0.00"), 1.5, 1e-7, (DAY, "d mmm"), (MOMENT, "d mmm"), (0.5, "h AM/PM"), (0, "0;0;")]
    [(_, row)] = sheet(kind([cells]), "da").rows()
    assert list(map(stored, row)) == ["0.25", "2", "1.5", "0.0000001", "2027-01-31", "2027-01-31 12:30", "12:00", "0"]
    assert row[-1] == ""


def test_dates_may_count_from_1904():
    [day] = column(xlsx([[(DAY, "ddd d mmm yyyy")]], epoch=CALENDAR_MAC_1904))
    assert (day, stored(day)) == ("Sun 31 Jan 2027", "2027-01-31")


def test_an_ods_cell_prints_its_own_text(printed):
    cases = [
        ('o:value-type="percentage" o:value="0.25"', "<x:p>25 %</x:p>", "25 %", "0.25"),
        ('o:value-type="date" o:date-value="2027-01-31"', "<x:p>31. jan</x:p>", "31. jan", "2027-01-31"),
        ('o:value-type="time" o:time-value="PT26H05M00S"', "<x:p>26.05</x:p>", "26.05", "26:05"),
        ('o:value-type="boolean" o:boolean-value="true"', "<x:p>SAND</x:p>", "yes", "yes"),
        ('o:value-type="float" o:value="1.5"', "", "1,5", "1.5"),
        ("", "<o:annotation><x:p>Late</x:p></o:annotation><x:p>Bo<x:s/><x:span>L</x:span>i</x:p>", "Bo Li", "Bo Li"),
    ]
    data = ods_of(ods_row("<x:p>value</x:p>") + "".join(ods_row(content, cell) for cell, content, *_ in cases))
    assert printed(data, "--lang da", "roster.ods") == [case[2] for case in cases]
    assert list(map(stored, column(data)[1:])) == [case[3] for case in cases]


def test_xlsx_cells_as_other_programs_write_them():
    runs = "<r><t>B</t></r><r><t>o_x000D_\nLi</t></r><rPh><t>bo</t></rPh>"
    data = xlsx_of(f'<row><c/><c t="inlineStr"><is>{runs}</is></c><c t="str"><f>A1</f><v>Ida</v></c></row>')
    assert list(sheet(data).rows()) == [(1, ["", "Bo\nLi", "Ida"])]


@each_kind
@pytest.mark.parametrize("suffix", ["xlsx", "xlsm", "xls", "ods"])
def test_the_suffix_may_be_wrong(printed, kind, suffix):
    assert printed(kind([["value"], ["Åse"]]), name=f"roster.{suffix}") == ["Åse"]


@each_kind
def test_hidden_rows_are_left_out_and_hidden_columns_read(kind):
    table = sheet(kind([["a", "b"], ["Bo", "#N/A"], [""], ["Ida"]], hidden=[2, 3]))
    assert list(table.rows()) == [(1, ["a", "b"]), (4, ["Ida", ""])]
    assert (table.hidden_rows, table.failed_cells) == ((2,), ())


@each_kind
def test_a_merged_cell_fills_its_rows_and_hides_what_is_under_it(kind):
    rows = [["Title", "under", "under"], ["Final", "under", "Bo"], ["under", "under", "Ida"]]
    found = [cells for _, cells in sheet(kind(rows, merges=[(1, 1, 1, 3), (2, 3, 1, 2)])).rows()]
    assert found == [["Title", "", ""], ["Final", "", "Bo"], ["Final", "", "Ida"]]
    assert [is_repeat(cells[0]) for cells in found] == [False, False, True]


@each_kind
def test_a_merged_cell_outlives_its_hidden_top_row(kind):
    names = column(kind([["Bo"], [""], [""]], merges=[(1, 3, 1, 1)], hidden=[1]))
    assert [(name, is_repeat(name)) for name in names] == [("Bo", False), ("Bo", True)]


@each_kind
def test_an_error_is_named_and_counts_as_empty(kind):
    table = sheet(kind([["Bo", "#N/A", "Ida"], ["#N/A"]]))
    assert (list(table.rows()), table.failed_cells) == ([(1, ["Bo", "", "Ida"])], ("B1", "A2"))


def test_a_formula_never_calculated_is_named_but_not_one_that_gives_nothing():
    data = xlsx_of('<row><c><f>B2</f><v/></c><c t="str"><f>""</f><v/></c></row>')
    assert sheet(data).failed_cells == ("A1",)
    data = ods_of(ods_row("", 't:formula="of:=B2"') + ods_row("<x:p/>", 't:formula="of:=B2"'))
    assert sheet(data).failed_cells == ("A1",)


BO = "<x:p>Bo</x:p>"
ROW = "<row><c><v>1</v></c></row>"
ENTITIES = '<!DOCTYPE a [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;">]>'
REFUSED = {
    "Z1048576": lambda: xlsx_of(ROW + '<row r="1048576"><c r="Z1048576"><v>1</v></c></row>'),
    "XFD501": lambda: xlsx_of(ROW * 500 + '<row><c r="XFD501"><v>1</v></c></row>'),
    "A1:XFD1048576": lambda: xlsx_of(ROW, '<mergeCells><mergeCell ref="A1:XFD1048576"/></mergeCells>'),
    "A1000002": lambda: ods_of(ods_row(BO) + ods_row("", row='t:number-rows-repeated="1000000"') + ods_row(BO)),
    "A1:A999999999": lambda: ods_of(ods_row(BO, row='t:number-rows-repeated="999999999"')),
    "A1:XFD9999": lambda: ods_of(ods_row(BO, 't:number-columns-repeated="16384"', 't:number-rows-repeated="9999"')),
    "XML definitions": lambda: ods_of(ods_row("<x:p>&b;</x:p>"), ENTITIES),
    "of its own": lambda: xlsx_of("<row><c><v>&b;</v></c></row>", prolog=ENTITIES),
    "password": lambda: zipped({"content.xml": "?", "META-INF/manifest.xml": "<manifest:encryption-data/>"}),
    "has a password": lambda: b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"),
    "damaged": lambda: xlsx([["Bo"]])[:-100],
    "not an xlsx": lambda: b"name\nBo\n",
}


@pytest.mark.parametrize("words", REFUSED)
def test_a_refusal_says_why_and_takes_little_memory(words):
    data = REFUSED[words]()
    tracemalloc.start()
    try:
        assert words in refusal(data)
        assert tracemalloc.get_traced_memory()[1] < 20_000_000
    finally:
        tracemalloc.stop()


def test_empty_repeats_and_merges_cost_nothing():
    empty = ods_row("", 't:number-columns-repeated="16384"', 't:number-rows-repeated="1048575" t:visibility="collapse"')
    assert column(ods_of(ods_row(BO) + empty)) == ["Bo"]
    assert column(xlsx_of(ROW, '<mergeCells><mergeCell ref="B1:XFD1048576"/></mergeCells>')) == ["1"]


def test_the_unpacked_size_is_limited():
    with zipfile.ZipFile(stream := io.BytesIO(), "w") as archive:
        archive.writestr("content.xml", "")
        archive.getinfo("content.xml").file_size = 200_000_001
    assert "200 MB" in refusal(stream.getvalue())


@each_kind
def test_a_damaged_file_is_read_or_refused(kind, capsys):
    whole, chance = kind([["Bo", "Ida"], ["Åse", "Cy"]]), random.Random(1)
    for _ in range(100):
        data = bytearray(whole)
        data[chance.randrange(len(data))] ^= 0xFF
        try:
            tables = read_sheets(bytes(data), Path("roster.xlsx"), "en", Report())
        except BadValueError as failure:
            assert failure.hint
        else:
            assert all(cells for table in tables for _, cells in table.rows())
    assert capsys.readouterr() == ("", "")


def test_libraries_load_only_when_needed():
    script = "import sys, printgen.tables.workbooks; print({'babel', 'defusedxml', 'xlfmt', 'xlrd'} & {*sys.modules})"
    result = subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[2], capture_output=True)
    assert result.stdout.strip() == b"set()"


def test_a_formula_that_xlsxwriter_left_uncalculated_is_named():
    with xlsxwriter.Workbook(stream := io.BytesIO()) as book:
        page = book.add_worksheet()
        page.write_row(0, 0, [0, "=1+1"])
        page.write_formula(0, 2, "=1+2", None, 3)
    table = sheet(stream.getvalue())
    assert (list(table.rows()), table.failed_cells) == ([(1, ["0", "", "3"])], ("B1",))


def test_a_formula_may_well_give_zero():
    with zipfile.ZipFile(io.BytesIO(xlsx_of("<row><c><f>1-1</f><v>0</v></c></row>"))) as archive:
        parts = {name: archive.read(name).replace(b'fullCalcOnLoad="1"', b"") for name in archive.namelist()}
    assert column(zipped(parts)) == ["0"]


def test_dates_times_and_durations_may_be_in_iso_form():
    shown = {"PT26H5M": "26:05", "-PT90S": "-00:01:30", "12:30:00": "12:30", "2027-01-31": "2027-01-31", "soon": "soon"}
    assert column(xlsx_of("".join(f'<row><c t="d"><v>{value}</v></c></row>' for value in shown))) == [*shown.values()]


def test_escaped_letters_are_decoded():
    shown = {"_x0141_ukasz": "Łukasz", "_xD83D__xDE00_": "😀", "_x005F_x0141_": "_x0141_", "a_xD83D_": "a\ufffd"}
    assert column(xlsx_of("".join(f'<row><c t="str"><v>{text}</v></c></row>' for text in shown))) == [*shown.values()]


@each_kind
def test_a_heading_merged_downwards_is_no_value(printed, kind):
    rows = [["id", "value"], ["a", ""], ["b", ""], ["c", "Final"], ["d", ""]]
    assert printed(kind(rows, merges=[(1, 3, 2, 2), (4, 5, 2, 2)])) == ["", "", "Final", "Final"]


def test_a_sheet_is_not_read_beyond_the_limit():
    with pytest.raises(BadValueError, match="more rows than the limit of 10"):
        read_sheets(xlsx_of(ROW * 50 + '<row r="damaged"/>'), Path("a.xlsx"), "en", Report(), 10)
    hidden = ROW.replace("<row>", '<row hidden="1">')
    assert read_sheets(xlsx_of(ROW + hidden * 50), Path("a.xlsx"), "en", Report(), 10)
