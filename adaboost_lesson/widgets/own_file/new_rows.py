"""A second file's rows, with the class that the model predicts for each."""

from itertools import chain
from pathlib import Path

import ipywidgets as ui
import numpy as np
import pandas as pd

from adaboost_lesson.estimator import AdaBoost
from adaboost_lesson.markup import counted
from adaboost_lesson.tables.spreadsheet import csv_bytes
from adaboost_lesson.tables.table import Table
from adaboost_lesson.widgets.own_file.download import Download
from adaboost_lesson.widgets.own_file.grids import Grid, confusion, percent, span
from adaboost_lesson.widgets.own_file.report import overview, paragraph, section

PREVIEW = 5


def predictions(model: AdaBoost, new: Table) -> pd.DataFrame:
    """The rows as they were typed, followed by the predicted class and its probability."""
    rows, scores = new.cells(), model.decision_function(new.X)
    places = np.searchsorted(model.classes_, model.run_.labels_given(scores))
    added = {
        f"predicted {new.label}": np.array(new.classes)[places],
        "probability": model.run_.probabilities_given(scores)[np.arange(len(places)), places].round(4),
    }
    for name, values in added.items():
        while name in rows.columns:
            name += " (new)"
        rows = rows.assign(**{name: values})
    return rows


def offer(name: str, model: AdaBoost, new: Table, rows: pd.DataFrame, decimal: str) -> list[ui.Widget]:
    """A summary of the predictions, and the button that downloads them. It shows no cell of the file."""
    predicted = pd.Index(new.classes).get_indexer(rows.iloc[:, -2])
    counts = zip(new.classes, np.bincount(predicted, minlength=len(new.classes)).tolist(), strict=True)
    tally = ", ".join(f"{label} for {counted(count, 'row')}" for label, count in counts)
    first = zip(new.rows[:PREVIEW], rows.iloc[:, -2], rows.iloc[:, -1], strict=False)
    parts = [
        overview(new),
        paragraph(f"The model predicts {tally}. The probability is that of the predicted class."),
        Grid(
            ["row of the file", *rows.columns[-2:]],
            [[str(row), label, f"{chance:.2f}"] for row, label, chance in first],
        )._repr_html_(),
    ]
    if new.y is not None and (known := new.labelled).any():
        truth = pd.Index(model.classes_.tolist()).get_indexer(new.y[known].tolist())
        error = float(np.mean(predicted[known] != truth))
        parts += [
            paragraph(
                f"The file gives the label of {counted(len(truth), 'row')}. The model is wrong on "
                f"{percent(error)} of them (95% interval: {span(error, len(truth))})."
            ),
            confusion(predicted[known], truth, new)._repr_html_(),
        ]
    content = csv_bytes(chain([rows.columns], rows.to_numpy(object, na_value=None)), decimal)
    return [
        section(Path(name).name, *parts),
        Download("Download the predictions", f"{Path(name).stem} predictions.csv", content),
    ]
