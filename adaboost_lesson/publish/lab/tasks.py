"""The lab's tasks. Each answer is worked out when the key is written, by the code that the lessons run."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, partial

import numpy as np
import sympy as sp

from adaboost_lesson import widgets
from adaboost_lesson.core import Stump, alpha
from adaboost_lesson.core.stump import Array, stump_search
from adaboost_lesson.data import circles, ten_points
from adaboost_lesson.derivations.symbols import p
from adaboost_lesson.lessons import bounds, breakdowns, loss, weak_learners
from adaboost_lesson.widgets.controls import readouts_of, values_of
from adaboost_lesson.widgets.explorer import Explorer


@dataclass(frozen=True)
class Question:
    text: str
    answer: Callable[[], str]


@dataclass(frozen=True)
class Reading:
    """A question that an explorer's caption answers. `settings` has the readout for each control's label."""

    explorer: Callable[[], Explorer]
    settings: dict[str, str]

    @property
    def text(self) -> str:
        return "; ".join(f"{label}: {readout}" for label, readout in self.settings.items())

    def answer(self) -> str:
        explorer = self.explorer()
        names = {getattr(control, "description", name): name for name, control in explorer.controls.items()}
        state = explorer.state()
        for label, readout in self.settings.items():
            control = explorer.controls[names[label]]
            state[names[label]] = values_of(control)[readouts_of(control).index(readout)]
        return explorer.scene.frame(**state).caption


@dataclass(frozen=True)
class Task:
    title: str
    minutes: int
    notebook: str
    section: str  # its heading there
    text: str
    questions: tuple[Reading | Question, ...]
    exercise: str  # of that lesson, for those who finish early


POOR_START = Stump(feature=0, threshold=5.5, left=+1, right=-1)
HEAVY = Fraction(3, 10)
EDGES, POINTS = (0.2, 0.1), 1000
# The share of labels flipped, the depth, the learning rate and the rounds.
CLEAN, NOISY = (0, 3, 1, 200), ((0.3, 3, 1, 200), (0.3, 3, 1, 5), (0.3, 3, 0.1, 200), (0.3, 1, 1, 200))


def _missed(stump: Stump) -> Array:
    X, y = ten_points()
    return stump.predict(X) != y


def _listed(chosen: Array) -> str:
    return ", ".join(str(index + 1) for index in np.flatnonzero(chosen))


def _best_under(weights: Array) -> str:
    stump = stump_search(*ten_points())(weights.astype(float))
    wrong = _missed(stump)
    total = " + ".join(map(str, weights[wrong]))
    return f"“{stump.rule()}” misses points {_listed(wrong)}, so ε = {total} = {weights[wrong].sum()}."


def _heavy_point_on_paper() -> str:
    return _best_under(np.array([HEAVY, *[(1 - HEAVY) / 9] * 9]))


def _poor_error() -> Fraction:
    return Fraction(int(_missed(POOR_START).sum()), len(_missed(POOR_START)))


def _poor_vote() -> str:
    epsilon = _poor_error()
    vote = f"½ ln({(1 - epsilon) / epsilon}) = {alpha(float(epsilon)):.3f}"
    return f"It misses points {_listed(_missed(POOR_START))}. ε₁ = {epsilon}, and α₁ = {vote}."


def _second_weights() -> Array:
    wrong, epsilon = _missed(POOR_START), _poor_error()
    return np.array([Fraction(1, len(wrong)) / (2 * (epsilon if miss else 1 - epsilon)) for miss in wrong])


def _reweighted() -> str:
    weights, wrong = _second_weights(), _missed(POOR_START)
    return (
        f"Each wrong point weighs {weights[wrong][0]}, and each right one {weights[~wrong][0]}. "
        f"The same stump's error is now {weights[wrong].sum()}."
    )


def _error_for_a_vote_of_one() -> str:
    epsilon = sp.Symbol("ε", positive=True)
    [root] = sp.solve(sp.log((1 - epsilon) / epsilon) / 2 - 1, epsilon)
    return f"ε = {root} = {float(root):.3f}."


def _minimiser(typed: str) -> str:
    z = sp.Symbol("z", real=True)
    best = loss.minimiser(sp.parse_expr(typed, {"sp": sp, "z": z}), z).formula
    return f"H* = {str(best).replace('log', 'ln')}. At p = 0.8 that is {float(best.subs(p, 0.8)):.3f}."


def _rounds_by_formula() -> str:
    wide, narrow = (np.log(POINTS) / (2 * edge**2) for edge in EDGES)
    return f"T > {wide:.1f} and T > {narrow:.1f}. Half the edge takes {narrow / wide:g} times the rounds."


def _best_cure() -> str:
    from adaboost_lesson.lessons.breakdowns.trees import outcome  # the sheet alone needs no scikit-learn

    runs = [(outcome(circles, noise, depth, rate), rounds - 1) for noise, depth, rate, rounds in NOISY]
    fits, predicts = (
        "bcde"[np.argmin(errors)]
        for errors in np.transpose([(run.training[t], run.test[t]) for run, t in runs])
    )
    return f"Setting {fits} has the least training error, but {predicts} has the least test error."


# Readings share an explorer, since none of them moves its controls.
_noise_explorer = cache(lambda: breakdowns.noise_explorer())


def _heavy(point: int) -> Reading:
    settings = {"chosen point": str(point), "weight of the point": f"{float(HEAVY):.2f}"}
    return Reading(lambda: weak_learners.heavy_point_explorer(), settings)


def _noisy(noise: float, depth: int, rate: float, rounds: int) -> Reading:
    flipped = f"{noise:.0%}"
    settings = {"labels flipped": flipped, "tree depth": depth, "learning rate ν": rate, "rounds T": rounds}
    return Reading(_noise_explorer, {label: str(each) for label, each in settings.items()})


TASKS = (
    Task(
        "Steer the learner",
        10,
        "02_weak_learners.ipynb",
        "Weights steer the learner",
        "For each setting, guess whether the search will keep its stump. Then note the stump and its ε.",
        (
            _heavy(7),
            _heavy(1),
            Question("Work out the second ε on paper, as a fraction.", _heavy_point_on_paper),
        ),
        "rising_line",
    ),
    Task(
        "Recover from a poor start",
        20,
        "03_adaboost_by_hand.ipynb",
        "Round 1, slowly",
        f"Work on paper, with the ten points. Suppose that round 1 had taken “{POOR_START.rule()}”.",
        (
            Question("Which points does it miss? What are ε₁ and α₁?", _poor_vote),
            Question("Find the weights D₂ as fractions, and that stump's error under them.", _reweighted),
            Question(
                "Which stump does round 2 take, and what is ε₂? Try cuts on both features.",
                lambda: _best_under(_second_weights()),
            ),
        ),
        "third_round_weight",
    ),
    Task(
        "Change the loss",
        15,
        "04_exponential_loss.ipynb",
        "Optional: change the loss",
        "For each loss, derive on paper the score H* with the least p·loss(H) + (1 − p)·loss(−H). "
        "Work it out at p = 0.8. Then check: type the line into the cell that sets the loss, and run it.",
        tuple(
            Question(f"loss = {typed}", partial(_minimiser, typed))
            for typed in ("sp.exp(-z / 2)", "(2 - z) ** 2")
        ),
        "score_as_a_chance",
    ),
    Task(
        "The size of a vote",
        10,
        "05_deriving_alpha.ipynb",
        "The vote against the error",
        "For each setting, guess the sign of α, and how low it takes the loss. Then note both.",
        (
            *(Reading(widgets.alpha_explorer, {"error ε": error}) for error in ("0.10", "0.40", "0.90")),
            Question(
                "Which ε earns a vote of exactly 1? Find it roughly with the slider, then by algebra.",
                _error_for_a_vote_of_one,
            ),
        ),
        "twice_the_say",
    ),
    Task(
        "How many rounds?",
        10,
        "07_why_it_works.ipynb",
        "How fast does the bound fall?",
        f"For each setting, note how many rounds make sure of fitting all {POINTS:,} points.",
        (
            *(Reading(lambda: bounds.edge_explorer(), {"edge γ": f"{edge:.2f}"}) for edge in EDGES),
            Question(
                "Get both from T > (ln n) / (2γ²). What does halving the edge cost?", _rounds_by_formula
            ),
        ),
        "most_mistakes",
    ),
    Task(
        "Wrong labels",
        20,
        "08_when_it_breaks.ipynb",
        "Many wrong labels",
        "For each setting, note the training error and the test error. The last three are cures for the "
        "second: rank them before you try them.",
        (
            *(_noisy(*setting) for setting in (CLEAN, *NOISY)),
            Question("Of the last four, which has the least training error, and which is best?", _best_cure),
        ),
        "when_to_stop",
    ),
)
