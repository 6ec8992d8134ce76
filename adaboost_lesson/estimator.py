"""The scikit-learn face of the core."""

from collections.abc import Iterator
from numbers import Integral
from typing import Self

import numpy as np
from numpy.typing import ArrayLike
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils import Tags, check_random_state, get_tags
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, validate_data

from adaboost_lesson.core import Ensemble, Run, Stump, boost, checks, samme
from adaboost_lesson.core.columns import Columns
from adaboost_lesson.core.learners import Classifier, model_of
from adaboost_lesson.core.stump import Array, Learner


class AdaBoost(ClassifierMixin, BaseEstimator):
    """AdaBoost for pipelines, cross-validation and grid search. With three classes or more it is SAMME.

    The parameters are those of `boost`, under scikit-learn's names: `n_estimators` is `rounds`,
    `estimator` is `learner` and `random_state` is `seed`. After `fit`, `run_` is the run.
    """

    run_: Ensemble

    def __init__(
        self,
        n_estimators: int = 50,
        *,
        estimator: Classifier | None = None,
        learning_rate: float = 1.0,
        resample: bool = False,
        random_state: int | np.random.RandomState | None = 0,
    ) -> None:
        self.n_estimators = n_estimators
        self.estimator = estimator
        self.learning_rate = learning_rate
        self.resample = resample
        self.random_state = random_state

    def fit(self, X: ArrayLike, y: ArrayLike, sample_weight: ArrayLike | None = None) -> Self:
        checks.whole_number("n_estimators", self.n_estimators, 1, checks.MAX_ROUNDS)
        # The core gets X as it was given: scikit-learn's copy has lost its names, and may have lost digits.
        _, labels = validate_data(self, X, y, ensure_all_finite=False)
        labels = checks.as_labels(y if labels.dtype.kind == "U" else labels, len(labels))
        classes = checks.classes_of(labels[checks.as_weights(sample_weight, len(labels)) > 0])
        if len(classes) > 2 and labels.dtype.kind in "fO":  # which may be quantities, and not classes
            check_classification_targets(labels)
        seed = self.random_state
        self.run_ = (boost if len(classes) == 2 else samme)(
            X,
            labels,
            self.n_estimators,
            learner=self.estimator,
            learning_rate=self.learning_rate,
            sample_weight=sample_weight,
            resample=self.resample,
            seed=int(seed)
            if isinstance(seed, int | Integral)
            else check_random_state(seed).randint(2**31 - 1),
        )
        self.classes_ = self.run_.classes
        return self

    @property
    def estimators_(self) -> list[Learner]:
        return [model_of(h) for h in self.run_.learners]

    @property
    def estimator_errors_(self) -> Array:
        return self.run_.epsilons

    @property
    def estimator_weights_(self) -> Array:
        """The votes on scikit-learn's scale, which is SAMME's: with two classes, 2α."""
        return self.run_.alphas * (2 if isinstance(self.run_, Run) else 1)

    @property
    def feature_importances_(self) -> Array:
        """Each feature's share of the votes. A tree shares its vote out; a constant rule has no feature."""
        check_is_fitted(self)
        votes = np.zeros(self.n_features_in_)
        for h, vote in zip(self.estimators_, self.run_.alphas, strict=True):
            if isinstance(h, Stump):
                votes[h.feature] += vote * (h.left != h.right)
            else:
                votes += vote * h.feature_importances_  # type: ignore[attr-defined]
        return votes / (votes.sum() or 1)

    def decision_function(self, X: ArrayLike) -> Array:
        return self._run_for(X).decision_function(X)

    def predict(self, X: ArrayLike) -> Array:
        return self._run_for(X).predict(X)

    def predict_proba(self, X: ArrayLike) -> Array:
        return self._run_for(X).predict_proba(X)

    def staged_decision_function(self, X: ArrayLike) -> Iterator[Array]:
        return self._run_for(X).staged_scores(X)

    def staged_predict(self, X: ArrayLike) -> Iterator[Array]:
        return map(self._run_for(X).labels_given, self.run_.staged_scores(X))

    def staged_predict_proba(self, X: ArrayLike) -> Iterator[Array]:
        return map(self._run_for(X).probabilities_given, self.run_.staged_scores(X))

    def staged_score(
        self, X: ArrayLike, y: ArrayLike, sample_weight: ArrayLike | None = None
    ) -> Iterator[float]:
        self.score(X, y, sample_weight)  # for scikit-learn's checks, which are too slow to repeat each round
        truth, weights = np.ravel(y), None if sample_weight is None else np.ravel(sample_weight)
        return (float(np.average(labels == truth, weights=weights)) for labels in self.staged_predict(X))

    def _run_for(self, X: ArrayLike) -> Ensemble:
        """The run, once X has passed the checks that scikit-learn's users expect."""
        check_is_fitted(self)
        self.run_.columns.refuse_others(Columns(meanings=Columns.of(X).meanings))  # it names the cure
        validate_data(self, X, reset=False, ensure_all_finite=False)
        return self.run_

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = (
            self.estimator is not None and get_tags(self.estimator).input_tags.allow_nan
        )
        return tags
