"""Find the table in a grid of cells: below any title, under its header, above any totals."""

import re
from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import dataclass
from itertools import zip_longest
from statistics import median_high

import pandas as pd

from adaboost_lesson.markup import counted
from adaboost_lesson.tables.refusals import Refusal, listing
from adaboost_lesson.tables.spelling import BLANKS, CURRENCIES, GAP_KEYS, key, tidy

SAMPLE_ROWS = 200
FIGURE = re.compile(rf"[-+−(.,'<>≤≥~≈{CURRENCIES} ]*\d|[-+]?inf(inity)?$")
TOTAL = re.compile(r"((grand )?totals?|sum|summe|gesamt|mean|average|合计|总计):?")

Rows = dict[int, list[str]]  # the first rows that are not empty, by their number in the file


@dataclass(frozen=True, eq=False)
class Sheet:
    """A table as it stands in the file. The index of `cells` holds the file's row numbers."""

    cells: pd.DataFrame
    header: bool
    unnamed: str | None  # the first column, if the header gives it no name
    decimal: str | None
    notes: list[str]
    name: str = ""  # in its workbook
    encoding: str = ""  # unless it is Unicode
    as_typed: Callable[[], pd.DataFrame] = pd.DataFrame


@dataclass(frozen=True)
class Options:
    """How to open a file. What is None is found from the file."""

    sheet: str | None = None
    encoding: str | None = None
    header: bool | None = None
    decimal: str | None = None
    like: Sheet | None = None
    raw: bool = False  # convert no text, so that 007 and NA stay as they are
    numeric: Collection[str] = ()  # columns that may be converted all the same, which is much quicker


@dataclass(frozen=True)
class Layout:
    header: list[str] | None
    first_row: int
    notes: list[str]


def filled(row: list[str]) -> int:
    return sum(map(bool, map(str.strip, row)))


def has_values(cells: pd.Series | pd.DataFrame) -> bool:
    return any(part.notna().to_numpy().any() for part in (cells.head(), cells))  # the head is a short cut


def find_layout(rows: Rows, header: bool | None) -> Layout:
    """Tell the title rows, the header and the data apart. `header` overrules the guess, unless it is None."""
    wide = {number: row for number, row in rows.items() if filled(row) > 1} or rows
    usual = median_high(map(filled, wide.values()))
    numbers = [number for number in wide if 2 * filled(wide[number]) > usual] or list(wide)
    first_full = next(at for at, number in enumerate(numbers) if filled(wide[number]) >= usual)
    keys = [[cell.strip().lower() for cell in wide[number]] for number in numbers]

    found = None
    if header is not False:
        headers = [at for at in range(first_full + 1) if _is_header(keys[at], keys[at + 1 :])]
        found = max(reversed(headers), key=lambda at: filled(keys[at]), default=0 if header else None)
    if found is None:
        top = next(number for number, row in wide.items() if number == numbers[0] or _has_figures(row))
        notes = ["There is no header, so the columns are called 'column 1', 'column 2' and so on."]
        return Layout(None, top, _title_note(rows, top) + notes)
    top, names = numbers[found], [name.strip() for name in wide[numbers[found]]]
    if top - 1 in wide and not _has_figures(wide[top - 1]):  # the names of groups of columns
        names = _stacked(wide[top - 1][: len(names)], names)
    last = top
    for number in sorted({next((n for n in group if n > top), top) for group in (rows, wide)}):
        data = [row for n, row in zip(numbers, keys, strict=True) if n > number]
        if len(names) > 1 and _goes_on(rows[number], data):
            last, both = number, _stacked(names, rows[number])
            named = filled([cell.strip("- ") for cell in rows[last]])
            if named >= filled(names) or (named and filled(both) > filled(names)):  # or else it gives units
                top, names = last, both
    below = next((number for number in rows if number > last), last + 1)  # a header may span several lines
    return Layout(names, below, _title_note({n: row for n, row in rows.items() if n != top}, below))


def _stacked(upper: list[str], lower: list[str]) -> list[str]:
    return [name.strip() or above for above, name in zip_longest(upper, lower, fillvalue="")]


def _has_figures(row: list[str]) -> bool:
    return any(FIGURE.match(cell.strip()) for cell in row) and not row[0].startswith("#")


def _title_note(rows: Rows, top: int) -> list[str]:
    above = [tidy(" ".join(row)) for number, row in rows.items() if number < top]
    return [f"Skipped {counted(len(above), 'row')} above the table: {listing(above, 3)}."] if above else []


def _columns(row: list[str], below: list[list[str]]) -> list[tuple[str, list[str], bool]]:
    """For each cell of the row: itself, the values under it, and whether those are mostly figures."""
    columns = []
    for at, cell in enumerate(row):
        values = [other[at] for other in below if at < len(other) and other[at] not in GAP_KEYS]
        figures = [bool(FIGURE.match(value)) for value in values[:20] if value not in BLANKS]
        columns.append((cell, values, 2 * sum(figures) > len(figures)))
    return columns


def _is_header(row: list[str], below: list[list[str]]) -> bool:
    """A header has words over numbers, or words that the categories under them never repeat."""
    if not below:
        return not _has_figures(row)
    if len(row) > 2 and row[1:] in (
        [str(at) for at in range(start, start + len(row) - 1)] for start in (0, 1)
    ):
        return row[0] in ("", "0") and row[-1] not in {other[-1] for other in below}  # pandas' default names
    columns = [column for column in _columns(row, below) if column[0] not in BLANKS]
    over_numbers = [bool(FIGURE.match(cell)) for cell, _, numeric in columns if numeric]
    if not all(over_numbers):
        return True
    over_words = [
        (cell in values, set(values), len(values)) for cell, values, numeric in columns if not numeric
    ]
    repeated = sum(again for again, _, _ in over_words)
    if not over_numbers:
        return 2 * repeated < len(over_words) and len(set(row)) > len(row) - 2
    return not repeated and any(2 <= len(distinct) <= count / 3 for _, distinct, count in over_words)


def _goes_on(row: list[str], below: list[list[str]]) -> bool:
    """A header's second row has words or dashes over numbers, and nothing that the data repeat."""
    columns = _columns([cell.strip().lower() for cell in row], below)
    named = [column for column in columns if column[0] not in BLANKS or not "".join(row).strip("- ")]
    repeated = any(cell in values for cell, values, numeric in named if not numeric)
    return any(numeric for *_, numeric in named) and not repeated and not _has_figures(row)


def cut_out(body: pd.DataFrame, layout: Layout, decimal: str | None, notes: list[str]) -> Sheet:
    """Name the columns of the rows below the header, and drop what is empty or stands under the table."""
    notes = notes + layout.notes
    header = [tidy(name) for name in layout.header or []]
    header += [""] * (body.shape[1] - len(header))
    used = [at for at in range(body.shape[1]) if header[at] or has_values(body[at])]
    body = body[used]
    end = len(body)
    while end > max(2, len(body) - SAMPLE_ROWS) and _is_footer(body, end - 1):
        end -= 1
    if below := [str(row.dropna().iloc[0]) for _, row in body.iloc[end:].dropna(how="all").iterrows()]:
        notes.append(f"Skipped {counted(len(below), 'row')} below the table: {listing(below, 3)}.")
    if not used or not has_values(body.iloc[:end]):
        raise Refusal("The file has a header but no rows of data under it.")

    names = [header[at] or f"column {place}" for place, at in enumerate(used, start=1)]
    cells = body.iloc[:end].set_axis(_distinct(names, notes), axis=1)
    unnamed = names[0] if layout.header and not header[used[0]] else None
    notes += ["The decimal mark is a comma."] * (decimal == ",")
    return Sheet(cells, layout.header is not None, unnamed, decimal, notes)


def _is_footer(body: pd.DataFrame, at: int) -> bool:
    """An empty row, a footnote or a row of totals."""
    cells = body.iloc[at].dropna()
    if cells.empty:
        return True
    first, column = cells.iloc[0], body[cells.index[0]]
    if (
        not isinstance(first, str)
        or FIGURE.match(first)
        or key(first) in BLANKS
        or (column == first).sum() > 1
    ):
        return False
    # A lone cell is a row of data, with gaps, unless it stands apart or is unlike the values above it.
    above = [str(cell) for cell in column.iloc[: min(at, SAMPLE_ROWS)].dropna()]
    unlike = (
        not above
        or FIGURE.match(above[0])
        or ":" in first
        or len(first) > 2 * median_high(map(len, above)) + 6
    )
    apart = body.iloc[at - 1].isna().all()
    if len(cells) == 1:
        return body.shape[1] > 1 and bool(unlike or apart or TOTAL.fullmatch(key(first)))
    # 'average' can be a category. A row of averages leaves a cell empty, and holds no other category.
    words = {at: cell for at, cell in cells.items() if isinstance(cell, str) and not FIGURE.match(cell)}
    ordinary = any((body[at] == cell).sum() > 1 for at, cell in words.items() if key(cell) not in BLANKS)
    ordinary |= key(first) in ("mean", "average") and len(cells) == body.shape[1] and not (unlike or apart)
    return bool(TOTAL.fullmatch(key(first))) and not ordinary


def _distinct(names: list[str], notes: list[str]) -> list[str]:
    seen: Counter[str] = Counter()
    result = []
    for name in names:
        seen[name] += 1
        while seen[name] > 1 and f"{name} ({seen[name]})" in names:
            seen[name] += 1
        result.append(name if seen[name] == 1 else f"{name} ({seen[name]})")
    if renamed := [new for old, new in zip(names, result, strict=True) if new != old]:
        notes.append(f"Numbered the columns whose names repeat: {listing(renamed)}.")
    return result
