"""Exercises, commands and a reader's own files, each on a small input and a large one."""

import os
import runpy
import shutil
import subprocess
from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from io import BytesIO
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import numpy as np
import pandas as pd
from IPython.utils.capture import capture_output
from PIL import Image
from sklearn.datasets import make_blobs
from sklearn.ensemble import AdaBoostClassifier

from adaboost_lesson import AdaBoost, read_table, record, save
from adaboost_lesson.derivations.steps import Derivation
from adaboost_lesson.exercises import check, course_map, exercise
from adaboost_lesson.exercises.registry import every_exercise, find
from adaboost_lesson.lessons.build_your_own import assemble
from adaboost_lesson.lessons.faces import own_photo_explorer
from adaboost_lesson.widgets.own_file import own_file_explorer
from benchmarks import marking
from benchmarks.timing import command, timed, versus
from tests.lessons.cells import run_cells


def line(what: str, work: Callable[[], object], peer: str = "", theirs: Callable | None = None) -> str:
    ours = timed(work, 0.3)[0]
    return versus(what, ours, peer, timed(theirs, 0.3)[0]) if theirs else f"{what:<52} {ours * 1e3:8.1f} ms"


def uploaded(form, content: bytes) -> None:
    form.load("own", content)
    form.job.thread.join()
    assert not form.message.value, form.message.value


def exercises(folder: Path) -> Iterator[str]:
    """Each typed answer is new, so that it is read and saved afresh."""
    kept, new = record.Record(folder), count()
    with patch.object(record, "current", lambda: kept):
        for size, terms in (("short, new record", 1), ("long, full record", 20)):
            for name, term in (("impurity_of_a_cut", "+ln(2)"), ("wrong_against_right", "+ln(eps)")):
                what, rest = f"{type(find(name).key).__name__}, {size}", term * terms
                yield line(f"check a {what}", lambda name=name, rest=rest: check(name, f"{next(new)}{rest}"))
                yield line(f"card of a {what}", partial(exercise, name))
            name = "alpha" if terms == 1 else "adaboost"
            yield line(f"check the code of {name}", partial(check, name, find(name).key.right))
            yield line(f"course_map, {len(kept.read().exercises)} exercises tried", course_map)
            yield line("adaboost-lesson progress", partial(command, "progress", folder))
            for each in every_exercise():
                check(each, each.key.right)
    (folder / "mine.py").write_text(assemble().text, "utf-8")
    for mine in ({}, runpy.run_path(str(folder / "mine.py"))):
        yield line(f"assemble: {assemble(mine)!r}", partial(assemble, mine))


def commands(folder: Path) -> Iterator[str]:
    def afresh(*words: object) -> None:
        shutil.rmtree(folder / "new", ignore_errors=True)
        command(words[0], folder / "new", *words[1:])

    for word in ("--version", "questions"):
        yield line(f"adaboost-lesson {word}", partial(command, word))
    yield line("adaboost-lesson copy", partial(afresh, "copy"))
    yield line("adaboost-lesson update, with nothing to do", partial(command, "update", folder / "new"))
    if not subprocess.run(["git", "archive", "-o", folder / "old.zip", "7323d68:notebooks"]).returncode:
        shutil.unpack_archive(folder / "old.zip", folder / "old")
        yield line("adaboost-lesson update, from 0.1.0", partial(command, "update", folder / "old"))
    for word in ("lab", "worksheet"):
        yield line(f"adaboost-lesson {word}", partial(afresh, word))
    pd.DataFrame({"ID": range(20270000, 20270300), "Name": "Ada"}).to_csv(roster := folder / "roster.csv")
    yield line("adaboost-lesson worksheet, 300 students", partial(afresh, "worksheet", "--roster", roster))
    yield from marking.measure((30, 300))


def own_table(rows: int, classes: int) -> Iterator[str]:
    X, y = make_blobs(rows, 12, centers=classes, cluster_std=10, random_state=0)
    frame = pd.DataFrame(X.round(3)).add_prefix("x").assign(kind=[f"class {each}" for each in y])
    content, own, size = (
        frame.to_csv(index=False).encode(),
        own_file_explorer(),
        f"{rows:,} rows, K = {classes}",
    )
    yield line(f"own file's report, {size}", partial(uploaded, own.first, content))
    yield line(f"its predictions and CSV, {size}", partial(uploaded, own.second, content))
    like = partial(read_table, content, like=own.table)
    yield line(f"read_table(like=), {size}", like, "pandas", lambda: pd.read_csv(BytesIO(content)))
    yield line(f"cells(), {size}", like().cells, "pandas", lambda: pd.read_csv(BytesIO(content), dtype=str))
    models = [kind(n_estimators=50).fit(X[:2000], y[:2000]) for kind in (AdaBoost, AdaBoostClassifier)]
    for name, work in {
        "predict": lambda model: model.predict(X),
        "predict_proba": lambda model: model.predict_proba(X),
        "staged_predict": lambda model: deque(model.staged_predict(X), 0),
        "staged_score": lambda model: deque(model.staged_score(X, y), 0),
        "feature_importances_": lambda model: model.feature_importances_,
    }.items():
        yield line(f"{name}, {size}", partial(work, models[0]), "scikit-learn", partial(work, models[1]))


def pictures(folder: Path) -> Iterator[str]:
    with capture_output():
        steps, lesson = run_cells(5)["solving"], run_cells(13)
    for some in (steps, steps * 6):
        yield line(
            f"save a derivation of {len(some)} steps", partial(save, Derivation("α", some), folder / "a.png")
        )
    crowd = np.block([list(row) for row in np.split(lesson["faces"], 10)])
    for name, photo, size in (("one face", lesson["photograph"], 512), ("100 faces", crowd, 3500)):
        Image.fromarray(np.uint8(255 * photo)).resize((size, size)).convert("RGB").save(
            file := BytesIO(), "JPEG"
        )
        upload = partial(uploaded, own_photo_explorer(lesson["cascade"]), file.getvalue())
        yield line(f"own photograph of {name}, {size:,} pixels square", upload)


def measure() -> Iterator[str]:
    with TemporaryDirectory() as folder, patch.dict(os.environ, JUPYTER_RUNTIME_DIR=folder):
        for part in (exercises, commands):
            yield from part(Path(folder))
        for size in ((300, 2), (300, 3), (100_000, 2), (100_000, 12)):
            yield from own_table(*size)
        yield from pictures(Path(folder))
