"""Read a learner's own spreadsheet into arrays that `boost` takes, and a second one like it."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from adaboost_lesson.core.columns import with_columns
from adaboost_lesson.markup import as_html, counted
from adaboost_lesson.progress import progress
from adaboost_lesson.tables.cells import Column, read_column
from adaboost_lesson.tables.features import Feature, encode_features
from adaboost_lesson.tables.identifiers import why_identifier
from adaboost_lesson.tables.label import Label, Labels, find_classes
from adaboost_lesson.tables.layout import Options, Sheet
from adaboost_lesson.tables.refusals import ChoiceNeeded, Refusal, listing
from adaboost_lesson.tables.source import Source, open_file, read_cells, sheet_names
from adaboost_lesson.tables.spelling import position, positions

__all__ = ["ChoiceNeeded", "Refusal", "Table", "encode_sheet", "open_sheet", "read_cells", "read_table"]
__all__ += ["sheet_names"]

Names = str | Sequence[str]


@dataclass(frozen=True, eq=False)
class Recipe:
    """How a file was read: all that `like=` needs in order to read another in the same way."""

    sheet: Sheet  # without its rows
    columns: list[Column]
    label: Label


@dataclass(frozen=True, eq=False, repr=False)
class Table:
    """Features and labels, with a record of every decision that was taken in reading them."""

    X: NDArray[np.float64]
    y: Labels | None
    features: list[Feature]
    label: str
    classes: tuple[str, ...]  # their names, in the order of np.unique(y): of two, the second is positive
    rows: NDArray[np.int64]  # where each row of X stands in the file, counting from 1
    labelled: NDArray[np.bool_]  # which rows have a label: all of them, except with like=
    notes: list[str]
    identifiers: list[str]  # the columns that were left out as IDs
    recipe: Recipe
    _as_typed: Callable[[], pd.DataFrame]

    @property
    def feature_names(self) -> list[str]:
        return [feature.name for feature in self.features]

    @property
    def plain_notes(self) -> list[str]:
        """The notes, less their advice on the options of `read_table`."""
        return [re.sub(r" To [a-z ]+, pass [a-z]+=.*", "", note) for note in self.notes]

    def cells(self) -> pd.DataFrame:
        """The file's cells as they were typed, IDs included, with a row for each row of X."""
        return self._as_typed().loc[self.rows]

    def _summary(self) -> str:
        size = f"{counted(len(self.X), 'row')} and {counted(len(self.features), 'feature')}."
        if self.y is None:
            return f"{size} The label {self.label!r} is not given."
        counts = [int((self.y == value).sum()) for value in np.unique(self.recipe.label.y)]
        parts = [f"{name} in {counted(n, 'row')}" for name, n in zip(self.classes, counts, strict=True)]
        return f"{size} The label {self.label!r} is {', '.join(parts[:-1])} and {parts[-1]}."

    def __repr__(self) -> str:
        return "\n- ".join([self._summary(), *self.notes])

    def _repr_html_(self) -> str:
        notes = "".join(f"<li>{as_html(note)}</li>" for note in self.notes)
        return f"<p>{as_html(self._summary())}</p><ul>{notes}</ul>"


def read_table(
    path: Source,
    label: str | int | None = None,
    *,
    like: Table | None = None,
    positive: object = None,
    ignore: Names = (),
    keep: Names = (),
    sheet: str | None = None,
    encoding: str | None = None,
    header: bool | None = None,
    decimal: str | None = None,
    dayfirst: bool | None = None,
) -> Table:
    """Read a CSV, TSV, space-separated, xlsx or xls file, given its path or its bytes.

    label: the column to predict, by name or by position from 0. The last column by default.
    like: the table that a model was fitted on. This file gets its columns, categories, units and classes.
    positive: the class to set against all others. y is then True for it and False elsewhere.
    ignore: columns to leave out.
    keep: columns to use as they are spelt, although they look like IDs or like misspelt values.
    sheet, encoding, header, decimal, dayfirst: settle what the file leaves open, when a message asks.
    """
    opened = open_sheet(path, like=like, sheet=sheet, encoding=encoding, header=header, decimal=decimal)
    return encode_sheet(
        opened, label, like=like, positive=positive, ignore=ignore, keep=keep, dayfirst=dayfirst
    )


def open_sheet(
    path: Source,
    *,
    like: Table | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
    header: bool | None = None,
    decimal: str | None = None,
) -> Sheet:
    """The first half of `read_table`: the cells under their column names, before a label is chosen."""
    if not isinstance(like, Table | None):
        raise ValueError(f"like= takes a table that read_table returned, not a {type(like).__name__}.")
    first = like.recipe.sheet if like else None
    header = first.header if first and header is None else header
    numeric = {column.name for column in like.recipe.columns if column.plain} if like else ()
    return open_file(path, Options(sheet, encoding, header, decimal, first, like is not None, numeric))


def encode_sheet(
    sheet: Sheet,
    label: str | int | None = None,
    *,
    like: Table | None = None,
    positive: object = None,
    ignore: Names = (),
    keep: Names = (),
    dayfirst: bool | None = None,
) -> Table:
    """The second half of `read_table`: from cells to X and y."""
    if like and (positive is not None or ignore or keep):
        raise ValueError("With like=, the first table settles positive=, ignore= and keep=. Leave them out.")
    if like:
        return _encode_like(sheet, label, like.recipe, dayfirst)
    cells, notes, names = sheet.cells, list(sheet.notes), list(sheet.cells.columns)
    if len(names) == 1:
        raise Refusal("The file has only one column. It needs a label and at least one feature.")
    target = _named(-1 if label is None else label, names)
    ignored, kept = ({_named(name, names) for name in _several(group)} for group in (ignore, keep))
    if label is None:
        notes.append(f"Took the last column, {target!r}, as the label.")

    labels = read_column(cells[target], sheet.decimal, dayfirst=True, keep=target in kept)
    if labels.gaps.any():
        if lost := cells[labels.gaps].dropna(how="all").index.tolist():
            notes.append(f"Left out {counted(len(lost), 'row')} with no label: row {listing(lost, 6)}.")
        cells, labels = cells[~labels.gaps], replace(labels, values=labels.values[~labels.gaps])
    classes = find_classes(labels, positive, keep=target in kept)
    if positive is not None:
        notes.append(f"y is True where {target!r} is {classes.names[1]}, and False elsewhere.")

    candidates = [name for name in names if name != target and name not in ignored]
    columns, identifiers = [], []
    for name in progress(candidates, "Reading columns"):
        column = read_column(cells[name], sheet.decimal, dayfirst, keep=name in kept)
        if column.gaps.all() or (column.values == column.values[0]).all():
            notes.append(
                f"Left out {name!r}: it is {'empty' if column.gaps[0] else 'the same in every row'}."
            )
        elif name not in kept and (reason := why_identifier(column, candidates, sheet.unnamed)):
            notes.append(f"Left out {name!r}: {reason}. To use it, pass keep=[{name!r}].")
            identifiers.append(name)
        else:
            columns.append(column)
    if not columns:
        cause = f"No column is left to predict {target!r} from: each is empty, constant, left out or an ID."
        if identifiers:
            raise Refusal(cause, "keep", f"To use an ID, pass keep=[{identifiers[0]!r}].", identifiers)
        raise Refusal(cause)
    recipe = Recipe(replace(sheet, cells=pd.DataFrame(columns=names)), columns, classes)
    return _table(sheet, cells.index, columns, labels, recipe, notes, identifiers)


def _encode_like(sheet: Sheet, label: str | int | None, recipe: Recipe, dayfirst: bool | None) -> Table:
    cells, target = sheet.cells.dropna(how="all"), recipe.label.column
    names, known = list(cells.columns), list(recipe.sheet.cells.columns)
    if not (sheet.header and recipe.sheet.header):  # without names, only their places can match the columns
        unlabelled = [name for name in known if name != target.name]
        if len(names) not in (len(unlabelled), len(known)):
            raise Refusal(
                f"The file has {counted(len(names), 'column')}, and the first had {len(unlabelled) + 1}."
            )
        names = unlabelled if len(names) == len(unlabelled) else known
    places = dict(zip(known, positions(known, names), strict=True))
    if label is not None:
        places[target.name] = names.index(_named(label, names))
    if missing := [column.name for column in recipe.columns if places[column.name] is None]:
        cause = f"The file lacks the first table's {listing(missing)}. It has {listing(names, 40)}."
        if len(missing) == len(recipe.columns):
            raise Refusal(cause, "header", "If it has no header, pass header=False.")
        raise Refusal(cause)

    def read(like: Column) -> Column:
        return read_column(cells.iloc[:, places[like.name]].rename(like.name), sheet.decimal, dayfirst, like)

    columns = [read(column) for column in progress(recipe.columns, "Reading columns")]
    labels = None if places[target.name] is None else read(target)
    return _table(sheet, cells.index, columns, labels, recipe, sheet.notes, [])


def _table(
    sheet: Sheet,
    rows: pd.Index,
    columns: list[Column],
    labels: Column | None,
    recipe: Recipe,
    notes: list[str],
    identifiers: list[str],
) -> Table:
    X, features, feature_notes = encode_features(columns, recipe.columns)
    meanings = [feature.meaning for feature in features]
    meanings[-1] += f", for the label {recipe.label.meaning}"
    labelled = ~labels.gaps if labels else np.zeros(len(rows), bool)
    y = recipe.label.encode(labels, rows) if labels and labelled.any() else None
    notes = notes + (labels.notes if labels else []) + feature_notes
    label, classes = recipe.label.column.name, recipe.label.names
    X, numbers = with_columns(X, meanings), rows.to_numpy()
    return Table(
        X, y, features, label, classes, numbers, labelled, notes, identifiers, recipe, sheet.as_typed
    )


def _several(names: Names) -> Sequence[str]:
    return [names] if isinstance(names, str) else names


def _named(wanted: str | int, names: list[str]) -> str:
    if isinstance(wanted, int) and -len(names) <= wanted < len(names):
        return names[wanted]
    if (at := position(wanted, names)) is None:
        raise Refusal(f"There is no column {wanted!r}. The columns are {listing(names, 40)}.")
    return names[at]
