"""SAMME, and what scikit-learn's users reach for."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.datasets import load_iris, load_wine
from sklearn.ensemble import AdaBoostClassifier
from sklearn.model_selection import cross_val_score
from sklearn.tree import DecisionTreeClassifier

from adaboost_lesson import AdaBoost, boost, samme
from adaboost_lesson.core import many_class_stump
from adaboost_lesson.data import moons

IRIS, SPECIES = load_iris().data, load_iris().target_names[load_iris().target]


@pytest.mark.parametrize("rate", [1, 0.3])
@pytest.mark.parametrize("problem", [(IRIS, SPECIES), load_wine(return_X_y=True), moons(noise=0.05)])
def test_every_round_equals_scikit_learns(problem, rate):
    X, y = problem
    tree = DecisionTreeClassifier(max_depth=1)
    ours = AdaBoost(20, estimator=tree, learning_rate=rate).fit(X, y)
    theirs = AdaBoostClassifier(tree, n_estimators=20, learning_rate=rate, random_state=0).fit(X, y)
    assert ours.estimator_errors_ == pytest.approx(theirs.estimator_errors_)
    assert ours.estimator_weights_ == pytest.approx(theirs.estimator_weights_)
    assert np.array_equal(list(ours.staged_predict(X)), list(theirs.staged_predict(X)))
    assert list(ours.staged_score(X, y)) == list(theirs.staged_score(X, y))
    assert np.array_equal(ours.estimators_[3].predict(X), theirs.estimators_[3].predict(X))


def test_importances_equal_scikit_learns_and_ignore_constant_rules():
    X, y = moons(noise=0.05)
    tree = DecisionTreeClassifier(max_depth=1)
    theirs = AdaBoostClassifier(tree, random_state=0).fit(X, y).feature_importances_
    assert AdaBoost(estimator=tree).fit(X, y).feature_importances_ == pytest.approx(theirs)
    one_useful = np.column_stack([np.zeros(5), np.arange(5)])
    model = AdaBoost(3).fit(one_useful, [1, 1, -1, -1, 1])
    assert model.run_.rule(3).startswith("always") and model.feature_importances_.tolist() == [0, 1]


@settings(derandomize=True, deadline=None, max_examples=150)
@given(
    st.integers(0, 10**6),
    st.integers(2, 80),
    st.integers(2, 5),
    st.sampled_from([12, 2**16]),
    st.sampled_from([0, 10**6]),
)
def test_no_stump_has_less_error(seed, rows, K, block, small):
    random = np.random.default_rng(seed)
    X, y = random.integers([2, 4, 50, 50], size=(rows, 4)).astype(float), random.integers(K, size=rows)
    weights = random.dirichlet(np.ones(rows))
    sides = [column <= value for column in X.T for value in column]
    best = max(np.bincount(y, weights * left).max() + np.bincount(y, weights * ~left).max() for left in sides)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(many_class_stump, "BLOCK", block)
        patch.setattr(many_class_stump, "SMALL", small)
        stump = many_class_stump.many_class_search(X, y)(weights)
    assert weights[stump.predict(X) == y].sum() == pytest.approx(best)


def test_with_two_classes_it_is_adaboost():
    X, y = moons(noise=0.05)
    many, two = samme(X, y, 30), boost(X, y, 30)
    assert many.alphas == pytest.approx(2 * two.alphas) and many.weights(9) == pytest.approx(two.weights(9))
    assert many.predict_proba(X) == pytest.approx(two.predict_proba(X))


def test_iris_with_stumps():
    assert cross_val_score(AdaBoost(), IRIS, SPECIES).mean() > 0.92
    model = AdaBoost(10).fit(IRIS, SPECIES)
    run = model.run_
    assert run.rule(1).startswith("setosa if x") and "setosa" in run._repr_html_()
    assert run.errors().tolist() == pytest.approx([1 - score for score in model.staged_score(IRIS, SPECIES)])
    assert list(model.staged_predict_proba(IRIS))[-1] == pytest.approx(model.predict_proba(IRIS))
    for t, h in enumerate(run.learners, start=1):
        assert run.weights(t + 1)[h.predict(IRIS) != run.y].sum() == pytest.approx(2 / 3)


def test_it_stops_at_chance_and_at_deadlock():
    assert "ε ≥ 2/3" in samme([0, 0, 0], [0, 1, 2]).stop_reason
    creeping = samme([1, 1, 1, 2, 2], [0, 1, 2, 2, 2], 5000)
    assert creeping.stop_reason and np.isfinite(creeping.alphas).all()


def test_boost_points_to_the_estimator_and_a_measurement_is_refused():
    with pytest.raises(ValueError, match=r"AdaBoost\(\)"):
        boost(IRIS, SPECIES)
    with pytest.raises(ValueError, match="continuous"):
        AdaBoost().fit(IRIS, IRIS[:, 0])
