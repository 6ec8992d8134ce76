"""Spot columns that name or number the rows. In a file sorted by label they would fake a perfect score."""

import re

import numpy as np
from numpy.typing import NDArray

from adaboost_lesson.tables.cells import FEW_VALUES, Column
from adaboost_lesson.tables.spelling import key

THINGS = "account|applicant|application|case|client|code|customer|employee|invoice|loan|order|participant"
THINGS += "|patient|phone|policy|record|reference|respondent|row|sample|serial|student|subject|ticket"
ID_NAME = re.compile(
    rf"\b(id|uu?id|guid|identifier)\b|^({THINGS}|cust|user|member) ?(id|no|nr|num|number|#)$"
    "|^(participant|respondent|subject)$|编号|序号|学号|工号|编码"
)
COUNTER_NAME = re.compile(
    rf"(#|n[or°]|num|number|index|idx|key|obs|rownames|serial|row|unnamed \d+)"
    rf"|({THINGS}) (code|key)|.* n[or]|.*nummer"
)
AXIS_NAME = re.compile(r"[xyz] ?\d*", re.I)
MEASURE_NAME = re.compile(
    r"\b(age|years?|months?|weeks?|days?|hours?|hr|time|dose|temp|temperature|height|weight"
    r"|length|size|income|price|amount|score|distance|speed)\b|年龄"
)


def why_identifier(column: Column, candidates: list[str], unnamed: str | None) -> str | None:
    """The reason to leave one of the candidates out, or None."""
    name = key(re.sub(r"(?<=[a-z])(?=[A-Z])|[-.:]", " ", column.name))  # CustomerID is 'customer id'
    rows, start = len(column.values), column.values[:100]
    if column.kind == "category":
        if (distinct := len(column.categories)) == rows > 4 or distinct >= max(rows / 2, 21):
            return "its text is different in most rows, like a name or an ID"
        return (
            "its name says that it is an ID"
            if ID_NAME.search(name) and distinct > min(rows / 2, 20)
            else None
        )
    if column.kind != "number" or (start % 1 > 0).any():
        return None
    values = column.values[~column.gaps]
    numbers, counts = np.unique(values, return_counts=True)
    if (numbers != numbers.round()).any():
        return None
    if ID_NAME.search(name) and len(numbers) > min(rows / 2, 20):
        return "its name says that it is an ID"
    # An x is a coordinate beside a y, or in a textbook's example. On its own, X is what R calls row numbers.
    axis = AXIS_NAME.fullmatch(name) and (
        rows <= 20 or sum(map(bool, map(AXIS_NAME.fullmatch, candidates))) > 1
    )
    measured = len(candidates) == 1 or axis or MEASURE_NAME.search(name) or np.abs(numbers).max() > 2**53
    counter = COUNTER_NAME.fullmatch(name) or column.name in (unnamed, "X" * (not measured))
    if (counter and len(numbers) >= 0.9 * rows) or (not measured and _is_numbering(values, numbers, counts)):
        return "it numbers the rows"
    return None


def _is_numbering(
    values: NDArray[np.float64], numbers: NDArray[np.float64], counts: NDArray[np.intp]
) -> bool:
    """A measurement piles up here and leaves holes there. A numbering is more even than chance allows."""
    rows, distinct, steps = len(values), len(numbers), np.diff(numbers).astype(np.int64)
    if distinct < 5 or distinct**2 < rows:
        return False
    in_order = (np.diff(values) >= 0).all() and (steps == 1).all()
    if in_order and (distinct == rows or (numbers[0] in (0, 1) and distinct >= max(FEW_VALUES, rows / 6))):
        return True
    steps = steps.clip(max=np.sort(steps)[int(0.9 * len(steps))])  # a numbering may jump now and then
    places = int(steps.sum() // steps.min()) + 1
    each, extra = divmod(rows, places)
    fewest = places * each * (each - 1) / 2 + extra * each  # pairs of equal values, if spread quite evenly
    by_chance = rows * (rows - 1) / 2 / places  # their mean and about their variance, if spread at random
    share = ((counts * (counts - 1)).sum() / 2 - fewest) / (by_chance - fewest)
    surprise = (1 - np.sqrt(share)) ** 2 * (by_chance - fewest) ** 2 / by_chance  # at most −ln of its chance
    return bool(share < 0.5 and surprise > 7)
