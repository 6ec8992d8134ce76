"""Ensembles in a row, each of which sees only the windows that all before it have passed."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from adaboost_lesson.core import Run, Stump
from adaboost_lesson.core.stump import Array
from adaboost_lesson.lessons.faces.features import Feature
from adaboost_lesson.lessons.faces.windows import Windows

BATCH = 2**13  # windows scored at a time: few enough to stay in the processor's cache
LEAST_CROWD = 3  # windows that must agree on a face


class Stage:
    """A boosted ensemble that measures only the features it uses, and passes scores from `threshold` up."""

    def __init__(self, run: Run, features: Sequence[Feature], threshold: float = 0.0) -> None:
        stumps = [h for h in run.learners if isinstance(h, Stump)]
        if len(stumps) < len(run):
            raise ValueError("A stage is made of stumps: call boost without a learner.")
        self.features = [features[h.feature] for h in stumps]
        self.stumps = [replace(h, feature=0) for h in stumps]
        self.votes, self.threshold = run.alphas, threshold

    def __len__(self) -> int:
        return len(self.stumps)

    def scores(self, windows: Windows) -> Array:
        scores = np.zeros(len(windows))
        for first in range(0, len(windows), BATCH):
            batch = slice(first, first + BATCH)
            some = windows[batch]
            for feature, h, vote in zip(self.features, self.stumps, self.votes, strict=True):
                scores[batch] += vote * h.predict(feature.values(some)[:, None])
        return scores

    def passes(self, windows: Windows) -> Array:
        return self.scores(windows) >= self.threshold


def stages_passed(stages: Sequence[Stage], windows: Windows) -> Array:
    """How many stages each window passes before one discards it."""
    passed, alive = np.zeros(len(windows), int), np.arange(len(windows))
    for stage in stages:
        alive = alive[stage.passes(windows[alive])]
        passed[alive] += 1
    return passed


def detections(boxes: Array) -> tuple[Array, Array]:
    """Merge each crowd of like windows. Returns the mean boxes and the crowds' sizes, the largest first."""
    sides = boxes[:, 2]
    across, down = boxes[:, 0] + sides / 2, boxes[:, 1] + sides / 2
    free = np.ones(len(boxes), bool)

    def near(window: int, reach: float) -> Array:
        return np.maximum(abs(across - across[window]), abs(down - down[window])) < reach * sides[window]

    def crowd(window: int) -> Array:
        return free & near(window, 0.2) & (np.abs(np.log(sides / sides[window])) < np.log(1.5))

    found = []
    for window in sorted(range(len(boxes)), key=lambda window: -crowd(window).sum()):
        if free[window] and (members := crowd(window)).sum() >= LEAST_CROWD:
            found.append((*boxes[members].mean(axis=0), members.sum()))
            free &= ~near(window, 0.5)  # nothing else is centred inside a face
    table = np.reshape(sorted(found, key=lambda row: -row[3]), (-1, 4))
    return table[:, :3], table[:, 3].astype(int)
