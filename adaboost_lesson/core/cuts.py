"""Every place where a feature can be cut, prepared so that a sum left of each is quick to find."""

from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise
from math import prod
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

BLOCK = 2**16  # cuts examined at a time: few enough to stay in the processor's cache
FEW, MANY_ROWS = 32, 5000  # values in a feature, and rows, for which a tally is quicker than a running sum
MOST_CELLS = 1024  # in one tally


class Cuts(NamedTuple):
    """Some features' cuts, in order of feature and then of threshold."""

    sums: Callable[[Array], Array]  # from a whole number for each row, to their sum left of each cut
    where: Callable[[int], tuple[int, float, float]]  # a cut's feature, and the values on either side


def cuts_of(X: Array) -> list[Cuts]:
    """Blocks of cuts. Features are sorted, except with few values in many rows, or two values in few."""
    low, high = X.min(axis=0), X.max(axis=0)
    many_rows = len(X) >= MANY_ROWS
    is_flag = np.zeros(len(low), bool) if many_rows else ~((X > low) & (X < high)).any(axis=0)
    flags = np.flatnonzero(is_flag & (low < high))
    rich: list[int] = []
    tallies: list[dict[int, Array]] = []
    for feature in np.flatnonzero(~is_flag & (low < high)).tolist():
        if (levels := _few_values(X[:, feature]) if many_rows else None) is None:
            rich.append(feature)
        elif tallies and prod(map(len, tallies[-1].values())) * len(levels) <= MOST_CELLS:
            tallies[-1][feature] = levels
        else:
            tallies.append({feature: levels})
    step = max(1, BLOCK // len(X))
    blocks = [_sorted(X, rich[first : first + step]) for first in range(0, len(rich), step)]
    blocks += [_tallied(X, levels) for levels in tallies]
    return [*blocks, _flags(X, flags, low, high)] if len(flags) else blocks


def _few_values(column: Array) -> Array | None:
    if len(set(column[: 2 * FEW].tolist())) > FEW:  # which settles most columns without a sort
        return None
    ordered = np.sort(column)
    levels = np.append(ordered[:-1][ordered[:-1] < ordered[1:]], ordered[-1])
    return levels if len(levels) <= FEW else None


def _sorted(X: Array, features: list[int]) -> Cuts:
    """A running sum along each feature gives all its cuts."""
    columns = np.ascontiguousarray(X.T[features])
    order = columns.argsort()
    columns = columns.take(order + len(X) * np.arange(len(features))[:, None])
    is_cut = columns[:, :-1] < columns[:, 1:]  # never between equal values
    places = None if is_cut.all() else np.flatnonzero(is_cut)
    order, last = order[:, :-1].copy(), order[:, -1].tolist()

    def sums(numbers: Array) -> Array:
        terms = numbers.take(order)
        np.add.accumulate(terms, axis=1, out=terms)
        return terms if places is None else terms.take(places)

    def where(cut: int) -> tuple[int, float, float]:
        row, place = divmod(cut if places is None else places.item(cut), len(X) - 1)
        above = order.item(row, place + 1) if place < len(X) - 2 else last[row]
        return features[row], X.item(order.item(row, place), features[row]), X.item(above, features[row])

    return Cuts(sums, where)


def _tallied(X: Array, values: dict[int, Array]) -> Cuts:
    """Rows that agree on all these features share a cell. One pass fills the cells, and cuts add them up."""
    cell = np.zeros(len(X), np.intp)
    for feature, levels in values.items():
        cell *= len(levels)
        cell += (X[:, feature] > levels[:-1, None]).sum(axis=0, dtype=np.uint8)
    is_left = _cells_left(tuple(map(len, values.values())))
    cuts = [(feature, *pair) for feature, levels in values.items() for pair in pairwise(levels.tolist())]
    return Cuts(
        lambda numbers: is_left @ tally(cell, numbers, is_left.shape[1]).astype(float), cuts.__getitem__
    )


@lru_cache(16)
def _cells_left(shape: tuple[int, ...]) -> Array:
    """A row for each cut of features with so many values, and in it a 1 for each cell to its left."""
    level_of = np.indices(shape).reshape(len(shape), -1)
    return np.concatenate([row <= np.arange(row.max())[:, None] for row in level_of]).astype(float)


def tally(cells: Array, numbers: Array, count: int) -> Array:
    """The sum of the whole numbers in each cell. `bincount` would round them."""
    sums = np.zeros(count, np.int64)
    np.add.at(sums, cells, numbers)
    return sums


def _flags(X: Array, features: Array, low: Array, high: Array) -> Cuts:
    """A feature with two values, such as a category's indicator, has one cut and needs no sorting."""
    goes_left = (X.T[features] == low[features, None]).astype(float)
    return Cuts(
        # Row by row. One large product would be shared among threads, which stall on a busy machine.
        lambda numbers: (goes_left[:, None] @ numbers.astype(float)).ravel(),
        lambda cut: (features.item(cut), low.item(features[cut]), high.item(features[cut])),
    )
