"""One student's version of a question as plain data, so that no later release can change it."""

import hashlib
import inspect
import json
import math
import re
from functools import lru_cache
from numbers import Integral
from random import Random
from string import ascii_lowercase
from typing import Literal, NotRequired, SupportsFloat, TypedDict

import sympy as sp

from adaboost_lesson.exercises.arithmetic import Expression, parse
from adaboost_lesson.exercises.choices import Choice, Choices
from adaboost_lesson.exercises.definition import Exercise
from adaboost_lesson.exercises.formula import Formula
from adaboost_lesson.exercises.number import Number
from adaboost_lesson.exercises.verdict import Mistake
from adaboost_lesson.publish.homework.questions import Part, Parts, Question, blaming

LETTERS = ascii_lowercase


class SetPart(TypedDict):
    task: str
    solution: str
    follows: list[str]
    kind: Literal["number", "formula", "choice"]
    right: float | str  # a number, SymPy's `srepr` of a formula, or the right option's text
    mistakes: list[tuple[float | str, str]]  # answers in that form, each with its message
    digits: NotRequired[int]
    at: NotRequired[dict[str, list[float]]]
    options: NotRequired[list[str]]  # in the order shown


class SetProblem(TypedDict):
    given: str
    parts: list[SetPart]
    rows: list[list[int]]
    seed: str


def draw(question: Question, seed: str) -> SetProblem:
    random = Random(seed)
    with blaming(f"The question {question.name}"):
        made = question.draw(random)
        made = Parts("", [Part(made)]) if isinstance(made, Exercise) else made
        if not isinstance(made, Parts) or not 0 < len(made.parts) <= len(LETTERS):
            raise ValueError(f"It must return an Exercise, or Parts with 1 to {len(LETTERS)} parts.")
        parts = [_as_data(part, random) for part in made.parts]
        _check_follows(parts)
    return {
        "given": inspect.cleandoc(made.given),
        "parts": parts,
        "rows": [*map(list, made.rows)],
        "seed": seed,
    }


def exercise_of(part: SetPart) -> Exercise:
    key: Number | Formula | Choices
    if part["kind"] == "number":
        key = Number(_plain(part["right"]), [Mistake(*each) for each in part["mistakes"]], part["digits"])
    elif part["kind"] == "formula":
        key = _formula(json.dumps([part["right"], part["mistakes"], part["at"]]))
    else:
        why = dict(part["mistakes"])
        key = Choices([Choice(text, why.get(text, ""), text == part["right"]) for text in part["options"]])
    return Exercise(
        name="part", kind="compute", title="", task=part["task"], key=key, hints=(), solution=part["solution"]
    )


def answers_of(problem: SetProblem) -> tuple[str, ...]:
    """As a student would pass them to a neighbour."""
    rights = (part["right"] for part in problem["parts"])
    return tuple(f"{right:.3g}" if isinstance(right, float) else str(right) for right in rights)


def rewards_a_mistake(problem: SetProblem) -> bool:
    """Whether, with these numbers, a known wrong method happens to give the right answer."""
    keys = (exercise_of(part).key for part in problem["parts"] if part["kind"] == "number")
    return any(key.judge(each.answer) for key in keys if isinstance(key, Number) for each in key.mistakes)


def fingerprint(problem: SetProblem) -> str:
    """Of what the student sees, and so of nothing secret."""
    seen = [problem["given"], [[part["task"], part.get("options")] for part in problem["parts"]]]
    return hashlib.sha256(json.dumps(seen).encode()).hexdigest()[:10]


def followed(formula: str, earlier: int) -> tuple[Expression, list[str]]:
    """A part's `follows`, and the letters of the earlier parts that it uses."""
    letters = LETTERS[:earlier]
    return parse(formula, tuple(letters)), sorted(set(re.findall(r"\b[a-z]\b", formula)) & set(letters))


def _as_data(part: Part, random: Random) -> SetPart:
    exercise, key = part.exercise, part.exercise.key
    data: SetPart = {
        "task": inspect.cleandoc(exercise.task),
        "solution": inspect.cleandoc(exercise.solution),
        "follows": [part.follows] if isinstance(part.follows, str) else list(part.follows),
        "kind": "number",
        "right": 0,
        "mistakes": [],
    }
    match key:
        case Number():
            data["right"], data["digits"] = _plain(key.right), key.digits
            data["mistakes"] = [(_plain(each.answer), each.message) for each in key.mistakes]
            if not math.isfinite(key.right):
                raise ValueError(f"Its answer is {key.right}.")
        case Formula():
            data["kind"], data["right"] = "formula", sp.srepr(key.right)
            data["mistakes"] = [(sp.srepr(each.answer), each.message) for each in key.mistakes]
            data["at"] = {name: [*map(float, values)] for name, values in key.at.items()}
        case Choices():
            data["kind"], data["right"] = "choice", key.lettered[key.right].text
            data["mistakes"] = [(option.text, option.why) for option in key.options if not option.right]
            data["options"] = random.sample([option.text for option in key.options], len(key.options))
            if len(set(data["options"])) < len(key.options):
                raise ValueError("Two of its choices read the same.")
        case _:
            raise ValueError("Marking runs no student's code, so a key is a Number, a Formula or Choices.")
    return data


def _check_follows(parts: list[SetPart]) -> None:
    rights = {
        letter: float(part["right"])
        for letter, part in zip(LETTERS, parts, strict=False)
        if part["kind"] == "number"
    }
    for at, (letter, part) in enumerate(zip(LETTERS, parts, strict=False)):
        for route in part["follows"]:
            formula, used = followed(route, at)
            if not {letter, *used} <= set(rights):
                raise ValueError(f"Part ({letter}) has `follows`, which is only for parts that are Numbers.")
            if not math.isclose(value := formula.value(rights), rights[letter], rel_tol=1e-6, abs_tol=1e-9):
                raise ValueError(f"Part ({letter}) is {rights[letter]:g}, but its `follows` gives {value:g}.")


def _plain(number: SupportsFloat | str) -> float:
    """A whole number stays an `int`, which the judge wants exactly."""
    return int(number) if isinstance(number, Integral) else float(number)


@lru_cache(256)
def _formula(stored: str) -> Formula:
    right, mistakes, at = json.loads(stored)
    return Formula(sp.sympify(right), [Mistake(sp.sympify(each), why) for each, why in mistakes], at)
