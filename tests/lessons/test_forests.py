"""Lesson 11: the cells agree with scikit-learn, and what the text says is not down to a lucky tie."""

from types import SimpleNamespace

import numpy as np
import pytest
from sklearn.ensemble import RandomForestClassifier
from sklearn.tree import DecisionTreeClassifier

from adaboost_lesson.data.points import moons
from adaboost_lesson.exercises import check
from adaboost_lesson.figures.plane import box_around
from adaboost_lesson.lessons.forests import explorers
from adaboost_lesson.lessons.forests.exercises import out_of_bag_error
from adaboost_lesson.lessons.forests.refit_scenes import Refits
from adaboost_lesson.lessons.forests.tree_scenes import MOST_LEAVES, nodes_of
from adaboost_lesson.widgets.explorer import projector
from tests.lessons.cells import assert_every_step_can_fail, run_cells
from tests.pictures import exercise_controls, text_faults

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def lesson():
    return SimpleNamespace(**run_cells(11))


def test_every_checked_step_can_fail(lesson):
    assert_every_step_can_fail(lesson.revealed)


def test_the_tree_of_the_cells_is_scikit_learns_and_memorises(lesson):
    assert lesson.agreeing == len(lesson.y_test)
    deep = lesson.grow(lesson.X, lesson.y, depth=100)
    assert [deep(point) for point in lesson.X] == lesson.y.tolist()


def test_the_impurity_exercise_agrees_with_the_cells(lesson):
    [(impurity, _, _)] = lesson.cuts(np.repeat([[0], [1]], [4, 6], axis=0), np.repeat([1, -1], [8, 2]))
    assert check("impurity_of_a_cut", impurity).correct


def test_bias_and_variance_add_up_to_the_test_error_and_title_the_panels(lesson):
    test = lesson.X_test, lesson.y_test
    bias2, variance = lesson.bias_and_variance(lesson.deep_trees)
    assert bias2 + variance == pytest.approx(np.mean([1 - tree.score(*test) for tree in lesson.deep_trees]))
    assert Refits.of("a", lesson.deep_trees, test).title == f"a: bias² {bias2:.2f}, variance {variance:.2f}"


def test_bagging_lowers_variance_and_boosting_lowers_bias(lesson):
    stump, tree, bag, boosted = (
        np.array(lesson.bias_and_variance(models))
        for models in (lesson.stumps, lesson.deep_trees, lesson.bags, lesson.boosted)
    )
    assert stump[0] > stump[1] and tree[1] > 4 * tree[0]
    assert 0.4 < bag.sum() / tree.sum() < 0.6 and (tree - bag)[1] > 4 * (tree - bag)[0]
    assert boosted[0] < stump[0] / 5 and boosted[1] < stump[1]


def test_the_formula_predicts_the_variance_of_an_average(lesson):
    found = []
    for models in lesson.bags, lesson.forests:
        d = lesson.deviations(models)
        sigma2, variance = np.mean(d**2), np.mean(d.mean(axis=1) ** 2)
        rho = np.mean(d[:, 1:] * d[:, :-1]) / sigma2
        assert lesson.formula(np.sqrt(sigma2), rho, 25) == pytest.approx(variance, rel=0.08)
        found.append((sigma2, rho, variance))
    assert np.greater(found[1], found[0]).tolist() == [True, False, False]


def test_the_answers_about_depth_and_bagged_stumps(lesson):
    def error(model):
        return sum(lesson.bias_and_variance(lesson.refit(model)))

    assert min(range(1, 13), key=lambda depth: error(DecisionTreeClassifier(max_depth=depth))) == 5
    assert error(RandomForestClassifier(50, max_depth=1, max_features=None)) == pytest.approx(0.17, abs=0.02)


def test_the_out_of_bag_error_is_scikit_learns():
    X, y = moons(100, noise=0.1)
    forest = RandomForestClassifier(40, oob_score=True, random_state=0).fit(X, y)
    predictions = np.array([2 * tree.predict(X) - 1 for tree in forest.estimators_])
    drawn = np.array([np.isin(np.arange(100), rows) for rows in forest.estimators_samples_])
    for_own_class = forest.oob_decision_function_[np.arange(100), (y + 1) // 2]
    assert out_of_bag_error(y, predictions, drawn) == np.mean(for_own_class <= 0.5)


def test_the_race_ends_as_the_text_says_with_room_to_spare(lesson):
    def behind(noise, depth, loser, *winners):
        means = {name: np.mean(errors) for name, errors in lesson.results[noise, depth].items()}
        return all(means[loser] > means[winner] + 0.01 for winner in winners)

    forest, gradient = "random forest", "gradient boosting"
    assert behind(0, 4, forest, gradient, "AdaBoost") and behind(0, 4, gradient, "AdaBoost")
    assert behind(0, 1, gradient, forest) and behind(0, 1, "AdaBoost", forest)
    assert all(behind(0.2, depth, "AdaBoost", forest, gradient) for depth in (1, 2, 4))
    shrunk = np.mean(lesson.race(lesson.shrunk, 0.2))
    assert all(abs(np.mean(lesson.results[0.2, 4][name]) - shrunk) < 0.015 for name in (forest, gradient))
    on_clean_labels = np.mean(lesson.race(lesson.shrunk, 0))
    assert all(np.mean(lesson.results[0, 4][name]) < on_clean_labels for name in (forest, gradient))


def test_each_cut_of_the_diagram_stays_inside_its_parents_region():
    X, y = np.array([[0, 0], [0, 2], [2, 0], [2, 2], [2, 2]]), np.array([1, -1, -1, -1, -1])
    nodes = list(nodes_of(DecisionTreeClassifier(random_state=1).fit(X, y), box_around(X, margin=0.5)))
    assert [(node.depth, node.label) for node in nodes[::2]] == [(2, "+1"), (2, "−1"), (1, "−1")]
    assert sorted(np.ptp(node.cut, axis=0).max() for node in nodes if node.children) == [2, 4]


def test_every_control_works(lesson):
    test = lesson.X_test, lesson.y_test
    fitted = {"stump": lesson.stumps, "deep tree": lesson.deep_trees}
    exercise_controls(explorers.tree_explorer((lesson.X, lesson.y), test))
    exercise_controls(explorers.refits_explorer(fitted, lesson.training_sets, test))
    exercise_controls(explorers.race_explorer(lesson.results))


def test_no_labels_of_the_diagram_touch_even_on_a_projector(lesson):
    scene = explorers.tree_explorer((lesson.X, lesson.y), (lesson.X_test, lesson.y_test)).scene
    projector()
    try:
        assert [fault for k in range(2, MOST_LEAVES + 1) for fault in text_faults(scene, leaves=k)] == []
    finally:
        projector(False)
