"""Open a path, bytes or a binary file as cells under their column names."""

import os
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import BinaryIO

import pandas as pd

from adaboost_lesson.tables.layout import Options, Sheet
from adaboost_lesson.tables.refusals import MAX_BYTES, Refusal, check_bytes
from adaboost_lesson.tables.spelling import written
from adaboost_lesson.tables.text import read_text
from adaboost_lesson.tables.workbook import XLS, XLSX, read_workbook, visible_sheets

Source = str | os.PathLike[str] | bytes | bytearray | memoryview | BinaryIO


def open_file(path: Source, options: Options) -> Sheet:
    if options.decimal not in (None, ".", ","):
        raise ValueError(f"decimal must be '.' or ',', not {options.decimal!r}.")
    content = _content(path)
    sheet = (read_workbook if content.startswith((XLSX, XLS)) else read_text)(content, options)
    return replace(sheet, as_typed=partial(_as_typed, content, options))


def read_cells(
    path: Source, *, sheet: str | None = None, encoding: str | None = None, header: bool | None = None
) -> pd.DataFrame:
    """Every cell as text, under its column's name and beside its row's number in the file."""
    return _as_typed(path, Options(sheet, encoding, header))


def _as_typed(path: Source, options: Options) -> pd.DataFrame:
    cells = open_file(path, replace(options, raw=True, numeric=())).cells
    return cells.dropna(how="all").fillna("").map(written)


def sheet_names(path: Source) -> list[str]:
    """The visible sheets of a workbook. A text file has none."""
    content = _content(path)
    return visible_sheets(content) if content.startswith((XLSX, XLS)) else []


def _content(source: Source) -> bytes:
    if isinstance(source, str | os.PathLike):
        path = Path(source).expanduser()
        try:
            check_bytes(path.stat().st_size, "The file")
            with path.open("rb") as file:
                return _content(file)
        except OSError as error:
            raise Refusal(f"Cannot open {path.absolute()}: {error.strerror}. Check the path.") from None
    content = source.read(MAX_BYTES + 1) if hasattr(source, "read") else source
    if not isinstance(content, bytes | bytearray | memoryview):
        raise ValueError(f"read_table takes the path of a file or its bytes, not a {type(source).__name__}.")
    check_bytes(len(content), "The file")
    return bytes(content)
