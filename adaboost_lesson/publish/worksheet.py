"""Printable problems and their answer keys, as self-contained HTML pages."""

import hashlib
import secrets
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
from jinja2 import Environment, StrictUndefined

from adaboost_lesson.core import alpha
from adaboost_lesson.core.stump import Array
from adaboost_lesson.figures.theme import number
from adaboost_lesson.files import write_whole
from adaboost_lesson.markup import counted
from adaboost_lesson.publish.problem import GRID, Problem, problem, solve

TEMPLATE = Path(__file__).with_suffix(".html")


@dataclass(frozen=True)
class Sheet:
    task: Problem
    name: str = ""
    student: str = ""

    @property
    def code(self) -> str:
        """Pairs a sheet with its key. It is made of the printed points, so it tells nothing more."""
        return hashlib.sha256(str(np.array(self.task.rows).tolist()).encode()).hexdigest()[:5].upper()

    @cached_property
    def votes(self) -> list[float]:
        return [alpha(float(each.epsilon)) for each in self.task.rounds]

    @cached_property
    def predictions(self) -> Array:
        return np.array([each.stump.predict(self.task.X) for each in self.task.rounds])

    @cached_property
    def scores(self) -> Array:
        return np.array(self.votes) @ self.predictions


def page(sheets: list[Sheet], key: bool) -> bytes:
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    environment.filters["number"] = number
    template = environment.from_string(TEMPLATE.read_text("utf-8"))
    return template.render(sheets=sheets, key=key, grid=GRID).encode()


def write_worksheet(folder: Path, seed: int | None) -> list[str]:
    """One sheet and its key. With no seed, it takes one that a student cannot find by trying."""
    seed = secrets.randbelow(10**12) if seed is None else seed
    sheets = [Sheet(problem(seed))]
    return _write(sheets, folder / f"worksheet-{seed}.html", folder / f"worksheet-{seed}-key.html")


def write_for_roster(folder: Path, roster: Path, id_column: str | None = None) -> list[str]:
    """A named sheet for each student, with the points of their homework question `three_rounds`."""
    # A single sheet should not wait for SymPy and pandas.
    from adaboost_lesson.publish.homework.bank.algorithm import three_rounds
    from adaboost_lesson.publish.homework.keys import PRIVATE, opened

    with opened(folder, create=True) as keys:
        whole_class = keys.roster
        notes = keys.enrol(roster, id_column) + keys.set_for_all(three_rounds)
        sheets = []
        for student in keys.roster:
            rows = keys.problems[three_rounds.name][student]["rows"]
            if (rounds := solve(rows)) is None:
                raise ValueError(f"This release cannot solve the points set for {student}. Use a new folder.")
            sheets.append(Sheet(Problem(rows, rounds), keys.names[student], student))
        if keys.points:  # sheets for one group leave the homework's roster as it is
            keys.roster = whole_class
        keys.save(folder)
    stem = folder / PRIVATE / f"worksheets-for-{len(sheets)}"  # so a late student brings a new file
    written = _write(sheets, stem.with_suffix(".html"), stem.with_name(f"{stem.name}-key.html"))
    return [*notes, *written, f"Each has {counted(len(sheets), 'page')}, in the roster's order."]


def _write(sheets: list[Sheet], path: Path, key_path: Path) -> list[str]:
    """A different file of either name, such as an edited sheet, stops both."""
    pages = {path: page(sheets, key=False), key_path: page(sheets, key=True)}
    for each, content in pages.items():
        if each.exists() and each.read_bytes() != content:
            raise ValueError(
                f"{each} is already there and differs. Move it, or choose another seed or folder."
            )
    path.parent.mkdir(parents=True, exist_ok=True)
    for each, content in pages.items():
        write_whole(each, content)
    return [f"Wrote {each}" for each in pages]
