"""The stump with the least weighted error among K classes. Its sides are class numbers, from 0.

Each side predicts its heaviest class. With a feature's rows sorted by class and then by value, one running
sum gives every class's weight left of any cut. In a small table it is read at every cut. In a larger one,
reading it at a few bounds what each feature can do, and only those whose bound is high enough are searched.
"""

from collections.abc import Callable

import numpy as np

from adaboost_lesson.core.cuts import BLOCK, tally
from adaboost_lesson.core.stump import TIED, UNIT, Array, Stump, midpoint

SMALL = 12_000  # rows × columns × classes
STRETCHES = 128  # the most into which a feature's cuts are divided, for its bound


def many_class_search(X: Array, y: Array) -> Callable[[Array], Stump]:
    """Prepare the cuts, and return a function from weights (summing to 1) to the best stump."""
    K, step = int(y.max()) + 1, max(1, BLOCK // len(X))
    stretch = 1 if X.size * K <= SMALL else max(2 * K, len(X) // STRETCHES)
    blocks = [_Features(X[:, first : first + step], y, stretch) for first in range(0, X.shape[1], step)]

    def best_stump(weights: Array) -> Stump:
        whole = (weights * UNIT).astype(np.int64)
        totals = tally(y, whole, K)
        enough = totals.item(totals.argmax()) - TIED  # to tie with the best so far, at first a constant rule
        bounds = np.concatenate([block.bounds(whole) for block in blocks])
        highest = bounds.max(axis=1).tolist()
        leaders: list[tuple[int, int, Array]] = []
        for feature in sorted(range(len(highest)), key=highest.__getitem__, reverse=True):
            if (most := highest[feature]) < enough:
                break
            right = bounds[feature]
            if stretch > 1:
                right = blocks[feature // step].weight_right(whole, feature % step)
                most = right.item(right.argmax())
            enough = max(enough, most - TIED)
            leaders = [leader for leader in [*leaders, (feature, most, right)] if leader[1] >= enough]
        if not leaders:
            return Stump(0, 0.0, _heaviest(totals), _heaviest(totals))
        feature, _, right = min(leaders)
        order, place = blocks[feature // step].order[feature % step], int((right >= enough).argmax())
        rows = order[: place + 1]
        on_left = tally(y.take(rows), whole.take(rows), K)
        sides = _heaviest(on_left), _heaviest(totals - on_left)
        threshold = midpoint(X.item(order.item(place), feature), X.item(order.item(place + 1), feature))
        return Stump(0, 0.0, *sides) if sides[0] == sides[1] else Stump(feature, threshold, *sides)

    return best_stump


def _heaviest(totals: Array) -> int:
    return int((totals >= totals.item(totals.argmax()) - TIED).argmax())


class _Features:
    """A few columns, sorted once. Each array has a row for each of them."""

    def __init__(self, X: Array, y: Array, stretch: int) -> None:
        columns, n = np.ascontiguousarray(X.T), len(X)
        self.order = columns.argsort()
        columns = np.take_along_axis(columns, self.order, axis=1)
        self.is_cut = columns[:, :-1] < columns[:, 1:]
        ranks = y.astype(np.min_scalar_type(y.max()))[self.order].argsort(kind="stable")
        self.by_class = np.take_along_axis(self.order, ranks, axis=1)  # by class, then by value
        self.back = np.empty_like(ranks)  # from there to the order by value alone
        np.put_along_axis(self.back, ranks, np.arange(n), axis=1)
        self.sizes = np.bincount(y)
        self.edges = np.append(0, self.sizes.cumsum())[:, None]  # of the classes, in `by_class`

        # How many rows come before each stretch, class by class: where to read the running sum.
        firsts = np.arange(0, n - 1, stretch)
        self.reach = int(stretch > 1)  # a stretch ends at the next mark; a single cut, at its own
        self.has_cut = np.logical_or.reduceat(self.is_cut, firsts, axis=1)
        offsets = n * np.arange(len(self.sizes))
        marks = offsets[:, None] + np.append(firsts + 1, np.full(self.reach, n))
        rows = enumerate(ranks + offsets.repeat(self.sizes))
        self.marks = np.hstack([row.searchsorted(marks) + index * (n + 1) for index, row in rows])

    def bounds(self, whole: Array) -> Array:
        """No cut within a stretch gets more right than if both of its sides had the whole stretch."""
        running = np.zeros((len(self.order), len(whole) + 1), np.int64)
        np.add.accumulate(whole.take(self.by_class), axis=1, out=running[:, 1:])
        so_far, edges = running.take(self.marks), running.take(self.edges)
        left = np.maximum.reduce(so_far - edges[:-1]).reshape(len(running), -1)
        right = np.maximum.reduce(edges[1:] - so_far).reshape(len(running), -1)
        return (left[:, self.reach :] + right[:, : -self.reach or None]) * self.has_cut

    def weight_right(self, whole: Array, feature: int) -> Array:
        """The weight that the best stump at each cut gets right.

        A class gains weight only at its own rows, so the heaviest one on a side weighs the running maximum
        of one number a row: the weight of that row's own class so far. The cost does not grow with K.
        """
        running, back = np.zeros(len(whole) + 1, np.int64), self.back[feature]
        np.add.accumulate(whole.take(self.by_class[feature]), out=running[1:])
        edges = running.take(self.edges)
        up_to = running[1:] - edges[:-1].repeat(self.sizes)
        from_here = edges[1:].repeat(self.sizes) - running[:-1]
        left = np.maximum.accumulate(up_to.take(back[:-1]))
        right = np.maximum.accumulate(from_here.take(back[:0:-1]))[::-1]
        return (left + right) * self.is_cut[feature]
