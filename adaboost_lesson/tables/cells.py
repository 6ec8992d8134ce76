"""Decide what one column holds: numbers, dates, times or categories."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from adaboost_lesson.tables.dates import DATE, TIME, read_dates, read_times
from adaboost_lesson.tables.numbers import PLAIN, QUANTITY, read_numbers
from adaboost_lesson.tables.refusals import MAX_COLUMNS, Refusal, listing
from adaboost_lesson.tables.spelling import BLANKS, GAP_KEYS, key, tidy, written

Kind = Literal["number", "date", "time", "category"]
FEW_VALUES = 12
CODE = re.compile(r"[A-Z].*\d{3}")  # such as the ticket 'PC 17599', among others that are all digits
GENOTYPE = re.compile(r"(?:([a-z])/?\1 ?)+")  # in AA, Aa and aa, the case is all that matters


@dataclass(frozen=True, eq=False)
class Column:
    """`values` has NaN for a gap. For categories it holds positions in `categories`."""

    name: str
    kind: Kind
    values: NDArray[np.float64]
    categories: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    unit: str = ""
    style: str | None = None  # the decimal mark of numbers, or the order of the parts of dates

    @cached_property
    def gaps(self) -> NDArray[np.bool_]:
        return np.isnan(self.values)

    @property
    def plain(self) -> bool:
        return self.kind == "number" and not self.unit


def read_column(
    cells: pd.Series,
    decimal: str | None,
    dayfirst: bool | None,
    like: Column | None = None,
    keep: bool = False,
) -> Column:
    """A column that is mostly numbers, dates or times is that or an error. `keep` allows categories."""
    name = str(cells.name)
    converted = cells.dtype.kind in "iuf" and (not like or like.plain)
    if converted and not np.isinf(values := cells.to_numpy(float)).any():
        return Column(name, "number", values, style=decimal)

    codes, distinct = pd.factorize(cells)  # each different value is read only once
    texts = distinct.tolist()
    if pd.api.types.infer_dtype(texts) != "string":
        texts = [written(cell, decimal or ".") for cell in texts]
    kind = like.kind if like else _likely_kind(texts[:: len(texts) // 50 + 1])
    if kind == "category" and not like and len(texts) > 2 * MAX_COLUMNS:  # too many to be worth tidying
        return Column(name, kind, np.where(codes < 0, np.nan, codes), texts)
    joined = "".join(texts)
    texts = list(map(tidy if any(map(joined.__contains__, "\n'\0")) else str.strip, texts))
    counts = np.bincount(codes + 1, minlength=len(texts) + 1)[1:]
    if kind == "category":
        return _categories(name, codes, texts, counts, like)

    present, words = np.arange(len(texts)), texts
    if not BLANKS.isdisjoint(map(str.lower, texts)):
        present = np.flatnonzero([text.lower() not in BLANKS for text in texts])
        words = [texts[at] for at in present.tolist()]
    unit, style, weights = like.unit if like else None, like.style if like else None, counts[present]
    if kind == "number":
        read, unit, style = read_numbers(words, weights, name, decimal or style, unit)
    elif kind == "date":
        read, style = read_dates(words, name, dayfirst, style)
    else:
        read, unit = read_times(words, unit)

    if not (stray := ~np.isfinite(read)).any():
        values = np.full(len(texts) + 1, np.nan)  # the extra place is for code -1, a gap
        values[present] = read
        return Column(name, kind, values[codes], unit=unit or "", style=style)
    if not like and (keep or (kind == "number" and not _mostly_numbers(words, weights, stray))):
        return _categories(name, codes, texts, counts, None)
    at = present[stray][0]
    held = f"{kind}s{f' in {unit}' * bool(unit)}{' in the first table' * bool(like)}"
    cause = (
        f"The column {name!r} holds {held}, but row {cells.index[np.argmax(codes == at)]:,} has "
        f"{listing([texts[at]])}. Write it as a plain {kind}, or empty that cell."
    )
    cure = f"Or pass ignore=[{name!r}] to leave the column out, or keep=[{name!r}] to read it as categories."
    raise Refusal(cause) if like else Refusal(cause, "keep", cure, [name])


def _likely_kind(sample: list[str]) -> Kind:
    words = [word for word in map(tidy, sample) if key(word) not in BLANKS]
    if 2 * sum(bool(DATE.fullmatch(word)) for word in words) > len(words):
        return "date"
    if 2 * sum(bool(TIME.match(word.lstrip("-"))) and "-" not in word[1:] for word in words) > len(words):
        return "time"
    return "number" if any(QUANTITY.fullmatch(word.translate(PLAIN)) for word in words) else "category"


def _mostly_numbers(words: list[str], counts: NDArray[np.intp], stray: NDArray[np.bool_]) -> bool:
    """Or else the few that read as numbers are names, as in '1st, 2nd, 3rd' and '0, low, high'."""
    codes = stray & [bool(CODE.match(word)) for word in words]
    if codes.sum() > 1 and counts[codes].sum() > counts.sum() / 10:
        return False
    quantities = ~stray | [bool(QUANTITY.fullmatch(word.translate(PLAIN))) for word in words]
    varied = quantities.sum() > FEW_VALUES or (~stray).sum() > 1
    most = 2 * counts[quantities].sum() > counts.sum() or (~stray).sum() > FEW_VALUES * stray.sum()
    return bool(varied and most)


def _categories(
    name: str, codes: NDArray[np.intp], texts: list[str], counts: NDArray[np.intp], like: Column | None
) -> Column:
    """Spellings that differ only in case or spacing are one category, called by the commonest of them."""
    known = like.categories if like else []
    loose = {text: key(text) for text in [*known, *texts] if key(text) not in GAP_KEYS}
    keys = {text: (word, tidy(text) if GENOTYPE.fullmatch(word) else "") for text, word in loose.items()}
    spellings: dict[tuple[str, str], list[str]] = {keys[text]: [text] for text in known}
    for *_, text in sorted(zip(-counts, map(len, texts), map(str.swapcase, texts), texts, strict=True)):
        if text in keys:
            spellings.setdefault(keys[text], []).append(text)
    order = [*spellings][: len(known)] + sorted([*spellings][len(known) :])
    places = {category: place for place, category in enumerate(order)}
    values = np.array([*(places[keys[text]] if text in keys else np.nan for text in texts), np.nan])
    merged = [" / ".join(dict.fromkeys(same)) for same in spellings.values() if len(set(same)) > 1]
    notes = [f"In {name!r}, took these spellings as the same: {listing(merged, 5)}."] if merged else []
    return Column(
        name, "category", values[codes], [tidy(spellings[category][0]) for category in order], notes
    )
