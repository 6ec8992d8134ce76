"""Answers that are a formula, typed into the box or built with SymPy.

Two formulas count as the same when they agree at many points. Unlike `simplify`, that never hangs
and never misses a form that it does not know.
"""

import math
import random
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from itertools import islice
from numbers import Real

import sympy as sp

from adaboost_lesson.exercises.arithmetic import Expression, UnreadableError, parse
from adaboost_lesson.exercises.spelling import plain_name
from adaboost_lesson.exercises.verdict import Mistake, Verdict, quoted

Point = dict[str, float]
POINTS = 24


@dataclass(frozen=True)
class Formula:
    """`right` and the mistakes are SymPy expressions. Symbols are matched by name.

    A symbol is tried between 0 and 1, between −1 and 1 if it may be negative, and from 2 to 9 if it is
    an integer. `at` gives other values to try, as in `{"y": (-1, 1)}`.
    """

    right: sp.Expr
    mistakes: Sequence[Mistake] = ()
    at: Mapping[str, Sequence[float]] = field(default_factory=dict)

    @property
    def names(self) -> list[str]:
        """The symbols of the right answer, as the reader types them."""
        return sorted(_symbols(self.right))

    @cached_property
    def points(self) -> list[Point]:
        """Where answers are compared: only where the right one has a real value."""
        symbols = _symbols(*(mistake.answer for mistake in self.mistakes), self.right)
        choices = {name: _usual_values(symbol) for name, symbol in symbols.items()}
        choices |= {plain_name(name): values for name, values in self.at.items()}
        pick = random.Random(0).choice
        drawn = ({name: pick(choices[name]) for name in sorted(choices)} for _ in range(20 * POINTS))
        points = list(islice((at for at in drawn if math.isfinite(_value(self.right, at))), POINTS))
        if not points:
            raise ValueError(f"{self.right} has no real value at the usual points. Give some with `at`.")
        return points

    @property
    def asks(self) -> str:
        return f"Answer with a formula in {', '.join(f'`{name}`' for name in self.names)}." * bool(self.names)

    def judge(self, answer: object) -> Verdict:
        try:
            formula = self._read(answer)
        except UnreadableError as error:
            return Verdict("unreadable", str(error))
        return replace(self._judge(formula), understood=formula.latex)

    def _judge(self, formula: Expression) -> Verdict:
        given = [formula.value(point) for point in self.points]
        point = self._first_difference(given, self.right)
        if point is None:
            return Verdict("right", "Your formula agrees with the one in the worked solution.")
        for mistake in self.mistakes:
            if self._first_difference(given, mistake.answer) is None:
                return Verdict("wrong", mistake.message)
        if "epsilon" in point and re.search(r"\be\b(?!\}?\^)", formula.latex):
            return Verdict("wrong", "Here `e` is the number 2.718… For $\\varepsilon$, type `eps`.")
        yours = formula.value(point)
        found = f"gives {yours:.6g}" if math.isfinite(yours) else "has no real value"
        if not self.names:  # the right value would be the answer
            return Verdict("wrong", f"Your formula {found}. Go over your working, or open a hint.")
        where = ", ".join(f"{name} = {number:g}" for name, number in point.items())
        return Verdict(
            "wrong",
            f"At {where} your formula {found}, where the right one gives {_value(self.right, point):.6g}.",
        )

    def _read(self, answer: object) -> Expression:
        if isinstance(answer, list | tuple | sp.FiniteSet) and len(answer) == 1:  # as the solvers return it
            (answer,) = answer
        if isinstance(answer, sp.Equality):
            answer = answer.rhs
        if isinstance(answer, sp.Expr):
            if answer.has(sp.Order):
                raise UnreadableError("It ends in O(…), the rest of a series. `.removeO()` drops that.")
            if strangers := set(_symbols(answer)) - set(self.points[0]):
                raise UnreadableError(
                    f"The answer uses only {', '.join(self.names)}, "
                    f"but yours still holds {quoted(', '.join(sorted(strangers)))}."
                )
            return Expression(sp.latex(answer, ln_notation=True), partial(_value, answer.doit()))
        if not isinstance(answer, str | Real):
            raise UnreadableError("The answer is one formula: a SymPy expression, or text in quotes.")
        return parse(str(answer), tuple(self.points[0]))

    def _first_difference(self, given: list[float], expression: sp.Expr) -> Point | None:
        for number, point in zip(given, self.points, strict=True):
            target = _value(expression, point)
            neither_real = not math.isfinite(number) and not math.isfinite(target)
            if not neither_real and not math.isclose(number, target, rel_tol=1e-8, abs_tol=1e-12):
                return point
        return None


def _symbols(*expressions: sp.Expr) -> dict[str, sp.Symbol]:
    return {plain_name(str(s)): s for each in expressions for s in getattr(each, "free_symbols", ())}


def _usual_values(symbol: sp.Symbol) -> Sequence[float]:
    if symbol.is_integer:
        return range(2, 10)
    return [k / 20 for k in range(1 if symbol.is_nonnegative else -19, 20) if k]


def _value(expression: sp.Expr, point: Mapping[str, float]) -> float:
    symbols = getattr(expression, "free_symbols", ())
    numbers = {symbol: sp.Float(point[plain_name(str(symbol))]) for symbol in symbols}
    try:
        result = complex(expression.subs(numbers) if numbers else expression)
    except (TypeError, ValueError, ArithmeticError):
        return math.nan
    return result.real if abs(result.imag) < 1e-12 else math.nan
