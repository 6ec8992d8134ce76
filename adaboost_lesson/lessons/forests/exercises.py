"""Lesson 11: impurity, bias and variance, the bootstrap, and averages of correlated trees."""

import numpy as np
import sympy as sp

from adaboost_lesson.core.stump import Array
from adaboost_lesson.exercises import Choice, Choices, Exercise, Formula, Function, Mistake, Number

n, T = sp.symbols("n T", positive=True, integer=True)
rho = sp.Symbol("rho", positive=True)


def out_of_bag_error(y: Array, predictions: Array, drawn: Array) -> float:
    scores = (predictions * ~drawn).sum(axis=0)  # from the trees that never saw the point
    return np.mean(y * scores <= 0)


def _small_forests() -> list[tuple[Array, Array, Array]]:
    cases = [(np.array([1, -1]), np.array([[1, 1], [1, -1]]), np.array([[True, False], [False, True]]))]
    random = np.random.default_rng(0)
    for trees, points in (3, 4), (5, 8), (8, 20):
        drawn = random.random((trees, points)) < 0.6
        drawn[random.integers(trees, size=points), np.arange(points)] = False
        cases.append((random.choice([-1, 1], points), random.choice([-1, 1], (trees, points)), drawn))
    return cases


EXERCISES = [
    Exercise(
        name="impurity_of_a_cut",
        kind="compute",
        title="a cut that corrects no mistake",
        task="""
            Of ten points, eight are +1 and two are −1, so their Gini impurity is 0.32. A cut puts four
            +1 points on the left, and the other six points on the right. What is the cut's impurity?
        """,
        key=Number(
            4 / 15,
            mistakes=[
                Mistake(4 / 9, "That is the right side alone. Weigh each side by its share of the points."),
                Mistake(2 / 9, "The sides count equally in that average, but one holds more points."),
                Mistake(2 / 15, "The impurity is twice the product of the two shares."),
                Mistake(0.2, "That is the share of mistakes. The impurity is another measure."),
            ],
        ),
        hints=("The left side is pure. On the right, the shares are 4/6 and 2/6.",),
        solution=r"""
            $0.4 \cdot 0 + 0.6 \cdot 2 \cdot \tfrac46 \cdot \tfrac26 = 0.267$, down from 0.32. Both sides
            still predict +1, so a count of mistakes would see no gain. Yet the two −1 points are now
            easier for the next cut to single out. That is why trees are grown by impurity.
        """,
    ),
    Exercise(
        name="best_tree_depth",
        kind="plot",
        title="bias and variance against depth",
        task="""
            In the cell below, refit trees of each depth from 1 to 12 to the moons. Plot bias², variance
            and their sum against the depth. Where is the sum lowest?
        """,
        key=Choices(
            [
                Choice("At depth 1", "A stump is too simple for the moons: look at its bias²."),
                Choice("Between depths 3 and 6", "Most of the bias is gone by then.", right=True),
                Choice("At depth 12", "That holds for the training error. Here the variance has risen."),
            ]
        ),
        hints=(
            "`bias_and_variance(refit(DecisionTreeClassifier(max_depth=4)))` gives one pair.",
            "Collect the pairs in an array `parts`. Then plot or print `parts.sum(axis=1)`.",
        ),
        solution="""
            The curve is bumpy, and lowest at depth 5. The first few levels remove most of the bias. Further
            levels fit the flipped labels, and add variance. One tree must trade the two against each other.

            ```python
            depths = range(1, 13)
            trees = [DecisionTreeClassifier(max_depth=depth) for depth in depths]
            parts = np.array([bias_and_variance(refit(each)) for each in trees])
            plt.plot(depths, parts, depths, parts.sum(axis=1))
            plt.legend(["bias²", "variance", "test error"])
            ```
        """,
    ),
    Exercise(
        name="worth_in_independent_trees",
        kind="derive",
        title="how many independent trees is that worth?",
        task=r"""
            The average of $m$ independent trees has variance $\sigma^2/m$. For which $m$ does that equal
            the variance of an average of $T$ trees with correlation $\rho$? Use SymPy in the cell below.
        """,
        key=Formula(
            T / (1 + (T - 1) * rho),
            mistakes=[
                Mistake(1 / rho, "That is the limit for very many trees. Keep the term with T."),
                Mistake(T / (1 - rho), "You dropped the term ρσ², which averaging does not remove."),
                Mistake(rho + (1 - rho) / T, "That is 1/m, the share of the variance that is left."),
            ],
        ),
        hints=("Give `sp.solve` the difference `sigma**2 / m - variance_of_average`.",),
        solution=r"""
            `sp.solve(sigma**2 / m - variance_of_average, m)` gives $m = T / (1 + (T - 1)\rho)$, which is
            never above $1/\rho$. At $\rho = 0.2$, a million trees are worth five independent ones.
        """,
    ),
    Exercise(
        name="left_out_of_the_bag",
        kind="derive",
        title="the points that a tree never sees",
        task="""
            A bootstrap sample is $n$ independent draws from $n$ points. What is the probability that
            point 1 is never drawn?
        """,
        key=Formula(
            (1 - 1 / n) ** n,
            mistakes=[
                Mistake(1 - 1 / n, "That is for one draw. All n draws must miss the point."),
                Mistake(1 - (1 - 1 / n) ** n, "That is the probability that it is drawn at least once."),
                Mistake((1 / n) ** n, "That is the probability that every draw hits it."),
                Mistake(sp.exp(-1), "That is the limit for large n. Give the exact formula."),
            ],
        ),
        hints=("Find the chance that one draw misses it. Independent chances multiply.",),
        solution=r"""
            $(1 - 1/n)^n$, which tends to $1/e = 0.368$. So each tree misses over a third of the points.
        """,
    ),
    Exercise(
        name="out_of_bag_error",
        kind="code",
        title="a test error for free",
        task="""
            Judge each training point by the majority of only those trees that never saw it. The share
            of points that come out wrong is the **out-of-bag error**, an estimate of the test error.

            Complete `my_out_of_bag(y, predictions, drawn)`. `predictions` holds ±1, with a row for each
            tree and a column for each point. `drawn` has the same shape, and is `True` where the point
            was in that tree's sample. Count a tie as wrong.
        """,
        key=Function(
            out_of_bag_error,
            cases=_small_forests,
            mistakes=[
                Mistake(
                    lambda y, h, drawn: np.mean(y * h.sum(axis=0) <= 0),
                    "You asked every tree, which gives the training error. Leave out those that saw it.",
                ),
                Mistake(
                    lambda y, h, drawn: np.mean(y * (h * drawn).sum(axis=0) <= 0),
                    "You asked the trees that did see the point. `~drawn` marks the others.",
                ),
                Mistake(
                    lambda y, h, drawn: np.mean(y * (h * ~drawn).sum(axis=0) < 0),
                    "A score of 0 is a tie, which counts as wrong here.",
                ),
                Mistake(
                    lambda y, h, drawn: np.mean((h != y)[~drawn]),
                    "That is the error of single trees. Take their majority at each point first.",
                ),
            ],
        ),
        hints=(
            "`predictions * ~drawn` puts 0 wherever a tree saw the point.",
            "Add up each column to get a score, and multiply by `y` to get a margin.",
        ),
        solution="""
            No data has to be set aside. scikit-learn's forest does this when given `oob_score=True`.
            AdaBoost cannot: each of its trees depends, through the sample weights, on all the points.
        """,
    ),
    Exercise(
        name="bagged_stumps",
        kind="predict",
        title="bagging stumps",
        task="""
            One stump has a test error of 0.17 here, and 50 boosted stumps have about 0.05. What error
            do you expect from 50 *bagged* stumps?
        """,
        key=Choices(
            [
                Choice("About 0.05, like boosting", "Nothing steers a bagged stump to the others' mistakes."),
                Choice("About 0.17, like one stump", "They make much the same cut.", right=True),
                Choice("About 0.4", "Each has fewer distinct points, but plenty for a single cut."),
            ]
        ),
        hints=("Which part of a stump's error is the larger? Which part does averaging lower?",),
        solution="""
            Try `bias_and_variance(refit(RandomForestClassifier(50, max_depth=1, max_features=None)))`.
            Most bootstrap samples lead to a horizontal cut, and a majority of those cannot follow the
            moons. Bag deep trees, and boost shallow ones.
        """,
    ),
]
