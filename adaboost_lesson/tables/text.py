"""Open a CSV, TSV or space-separated file."""

import csv
import io
import re
import warnings
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice

import chardet
import pandas as pd

from adaboost_lesson.progress import progress
from adaboost_lesson.tables.dates import DATE
from adaboost_lesson.tables.layout import (
    SAMPLE_ROWS,
    Layout,
    Options,
    Rows,
    Sheet,
    cut_out,
    filled,
    find_layout,
    has_values,
)
from adaboost_lesson.tables.refusals import Refusal, check_shape
from adaboost_lesson.tables.spelling import GAPS, NUMBER, decimal_mark, key

SEPARATORS = {
    "\t": "tabs",
    ";": "semicolons",
    "|": "bars",
    ",": "commas",
    " ": "spaces",
}  # the first wins a tie
UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
# A table has too few words to tell all the world's encodings apart: given them all, chardet reads £ as Thai.
LEGACY = ("cp1252", "cp1250", "cp1251", "gb18030", "big5", "cp932", "cp949")
SAMPLE_CHARACTERS = 1_000_000
NO_MARK = "\x01"  # as pandas' decimal mark, it leaves both 1.234 and 1,234 as text, to be judged later


def read_text(content: bytes, options: Options) -> Sheet:
    header, like = options.header, options.like
    candidates = UNICODE + ((like.encoding,) if like and like.encoding else LEGACY)
    found = chardet.detect(content, max_bytes=len(content) + 1, include_encodings=candidates)
    encoding = options.encoding or found["encoding"]
    if encoding is None:
        raise Refusal("The file is damaged, or is neither text nor a workbook. Save it as CSV or xlsx.")
    try:
        text = content.decode(encoding)
    except (UnicodeError, LookupError) as error:
        cause = f"Cannot read the file's text ({error}). Save it as CSV UTF-8."
        raise Refusal(cause, "encoding", "Or pass encoding=.") from None
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    notes = []
    if legacy := not text.isascii() and not encoding.lower().startswith("utf"):
        notes.append(f"Read the text as {encoding}. To mend wrong letters, pass encoding=.")

    try:
        samples = {separator: _sample(text, separator) for separator in SEPARATORS}
        separator = max(samples, key=lambda separator: _regularity(samples[separator], separator))
        if like and key(text.partition("\n")[0]) in map(key, like.cells):
            separator = "\t"  # the file has one column, so its spaces and commas separate nothing
        rows = samples[separator]
        if not rows:
            raise Refusal("The file is empty.")
        width = _usual_width(rows)
        breaks = text.count("\n", 0, -1)
        check_shape(breaks, max(map(len, rows.values())))
        layout = _layout(rows, width, separator, header)
        cells = chain.from_iterable(islice(rows.values(), 1 + 20_000 // width))
        point_is_usual = separator == "," or (separator == " " and "," not in text)
        decimal = options.decimal or decimal_mark(cells) or ("." if point_is_usual and not like else None)
        body = _body(text, breaks, separator, rows, layout, decimal, options)
    except csv.Error as error:
        raise Refusal(f"The file is not a table, or a quotation mark is never closed ({error}).") from None
    if separator != ",":
        notes.append(f"The columns are separated by {SEPARATORS[separator]}.")
    return replace(cut_out(body, layout, decimal, notes), encoding=encoding * legacy)


def _records(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    """The rows that are not empty, each with the number of its first line."""
    lines = (match[0] for match in re.finditer(r".*\n|.+", text))
    if separator == " ":
        lines = (line.strip() + "\n" for line in lines)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    number = 1
    for row in reader:
        if any(map(str.strip, row)):
            yield number, row
        number = reader.line_num + 1


def _sample(text: str, separator: str) -> Rows:
    head = text[: text.rfind("\n", 0, SAMPLE_CHARACTERS) + 1 or SAMPLE_CHARACTERS]
    rows: Rows = {}
    try:
        rows.update(
            islice(_records(text if len(text) <= SAMPLE_CHARACTERS else head, separator), SAMPLE_ROWS)
        )
    except csv.Error:  # an endless cell, which the wrong separator makes of a very wide row
        return rows or {1: [head]}
    return rows


def _usual_width(rows: Rows) -> int:
    widths = Counter(len(row) for row in reversed(rows.values()) if len(row) > 1)
    return widths.most_common(1)[0][0] if widths else 1


def _regularity(rows: Rows, separator: str) -> float:
    """The share of rows that a separator cuts into the usual number of cells."""
    width = _usual_width(rows)
    if width == 1:
        return 0
    regular = [row for row in rows.values() if len(row) == width]
    if separator == " " and any(cell.endswith(tuple(SEPARATORS)) or "\t" in cell for cell in regular[-1]):
        return 0  # the spaces only pad another separator
    return len(regular) / len(rows)


def _layout(rows: Rows, width: int, separator: str, header: bool | None) -> Layout:
    """As `find_layout`, knowing that a line of prose falls into any number of cells."""
    (number, first), *rest = rows.items()
    if separator in " \t" and header is not False and rest and all(len(row) == width for _, row in rest):
        if len(first) == width - 1 > 1 and len({row[0] for _, row in rest}) == len(rest):
            layout = find_layout({**rows, number: ["", *first]}, header)  # R gives no name to its row names
            if layout.first_row == rest[0][0] and layout.header and not layout.notes:
                return layout
        if first[0] == "#" and len(first) == width + 1:  # NumPy writes the header as a comment
            return Layout(first[1:], rest[0][0], [])
    start = next(number for number, row in rows.items() if len(row) == width or width == 1)
    prose = {
        number: [separator.join(row)]
        for number, row in rows.items()
        if number < start and (separator == " " or row[0].startswith("# ") or filled(row) > width + 1)
    }
    layout = find_layout(rows | prose, header)
    if layout.header and not any(map(str.strip, layout.header[width:])):
        return replace(layout, header=layout.header[:width])
    return layout


class _Feed(io.TextIOBase):
    """Hands pandas a text piece by piece, so that a long read shows progress and can be interrupted."""

    PIECE = 2**18

    def __init__(self, text: str, start: int) -> None:
        starts = progress(range(start, len(text), self.PIECE), "Reading")
        self.pieces = (text[at : at + self.PIECE] for at in starts)

    def read(self, size: int | None = -1, /) -> str:
        return next(self.pieces, "")


def _body(
    text: str, breaks: int, separator: str, rows: Rows, layout: Layout, decimal: str | None, options: Options
) -> pd.DataFrame:
    data = {number: row for number, row in rows.items() if number >= layout.first_row}
    if not data:
        return pd.DataFrame()
    width = len(layout.header) if layout.header else _usual_width(data)
    _check_rows(iter(data.items()), separator, width, least=0)
    start = 0
    for _ in range(layout.first_row - 1):
        start = text.index("\n", start) + 1
    words, raw = _text_columns(data), options.raw
    places = range(max(width, *map(len, data.values())))
    numeric = {at for at, name in enumerate(layout.header or ()) if name in options.numeric}
    thousands = None if raw else _thousands(text, separator, data, decimal)

    def parse(in_chunks: bool) -> pd.DataFrame:
        return pd.read_csv(
            _Feed(text, start),
            sep=r"\s+" if separator == " " else separator,
            header=None,
            names=places,
            decimal=NO_MARK if decimal in (None, separator) else decimal,
            thousands=thousands,
            na_values=[""] if raw else GAPS,
            keep_default_na=False,
            skip_blank_lines=False,
            skipinitialspace=True,
            low_memory=in_chunks,
            dtype={at: object for at in places if at not in numeric} if raw else words,
        )

    try:
        # Chunks halve the time for plain numbers. But a column's cells must all be read in the same way.
        try:
            with warnings.catch_warnings(action="error", category=pd.errors.DtypeWarning):
                body = parse(in_chunks=not words)
        except pd.errors.DtypeWarning:
            body = parse(in_chunks=False)
    except pd.errors.ParserError as error:
        _check_rows(_below(text, separator, layout), separator, width, least=0)
        cause = "a quotation mark is never closed" if "EOF inside" in str(error) else str(error).strip()
        raise Refusal(f"The file is damaged: {cause}. Save it again from a spreadsheet.") from None
    body.index += layout.first_row
    # pandas fills up a short row in silence, which would move its values into the wrong columns.
    last = next((at for at in reversed(body.columns) if has_values(body[at])), 0)
    joined = '"' in text and breaks >= body.index.max()  # some row spans several lines
    if joined or last >= width or (body[body[last].isna()].count(axis=1) > 1).any():
        _check_rows(_below(text, separator, layout), separator, width, least=min(last + 1, width))
    return body


def _thousands(text: str, separator: str, data: Rows, decimal: str | None) -> str | None:
    """The thousands separator, if pandas can be trusted with it: pandas would read 1,5 as 15."""
    if decimal is None or decimal == separator:
        return None
    mark, number = ",."[decimal == ","], NUMBER[decimal]
    if not any(mark in cell and number.fullmatch(cell) for row in data.values() for cell in row):
        return None
    in_quotes = r'(?a)"(?!,)[-+ ]*+(?![1-9]\d?+\d?+(?:,\d\d\d)++[."])[\d.]++,'
    anywhere = rf"[{mark}](?:(?<=\d.)(?!\d\d\d(?!\d))|(?<=\d{{4}}.)|(?<=\D0.))"
    return None if re.search(in_quotes if mark == separator else anywhere, text) else mark


def _text_columns(data: Rows) -> dict[int, str]:
    """The quickest way for pandas to hold each column that starts with a word or a date."""
    return {
        at: "category" if len(set(cells)) < len(cells) else "object"
        for at, cells in enumerate(zip(*data.values(), strict=False))
        if (cells[0][:1].isalpha() and cells[0] not in GAPS) or DATE.fullmatch(cells[0])
    }


def _below(text: str, separator: str, layout: Layout) -> Iterator[tuple[int, list[str]]]:
    return (record for record in _records(text, separator) if record[0] >= layout.first_row)


def _holds_rows(cell: str, separator: str, width: int) -> bool:
    """Whether the line breaks in a cell are those of rows that a stray quotation mark has swallowed."""
    first, *inner, _ = cell.split("\n")
    whole = [line.count(separator) == width - 1 for line in inner]
    ditto = first.startswith(separator) or (not first and cell.count(separator) >= width - 1)
    return (ditto and separator in cell) or sum(whole) > max(1, 0.9 * len(whole))


def _check_rows(records: Iterator[tuple[int, list[str]]], separator: str, width: int, least: int) -> None:
    for number, row in records:
        if any("\n" in cell and _holds_rows(cell, separator, width) for cell in row):
            raise Refusal(
                f"A quotation mark in line {number:,} joins the next rows into one cell. Delete it, or if it "
                "is a ditto mark, write the value in its place."
            )
        if any(map(str.strip, row[width:])) or 1 < len(row) < least:
            raise Refusal(
                f"Line {number:,} has {len(row)} cells where the table has {width} columns. Mend that line: "
                "leave a gap as an empty cell or NA, and put quotation marks round a value that holds "
                "the separator."
            )
