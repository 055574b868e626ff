"""Fitting the constants of `logic.par` to people's times."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ninefold.logic.par import Constants, Offer, Walk, digit_seconds, step_seconds
from ninefold.puzzle import Level

Numbers: TypeAlias = NDArray[np.float64]
Chosen: TypeAlias = NDArray[np.bool_]

FOLDS = 5
_START = Constants(*[1.0] * len(Constants._fields))
_ROUNDS = 25
_DAMPING = 1e-3
_NUDGE = 1e-5
_USUAL_ERROR = 0.15
"""In the logarithm. Greater errors count for less: one player who left the clock running can
double a puzzle's mean time."""


class Walks:
    """The walks of many puzzles as arrays, so that other constants are tried without solving."""

    def __init__(self, by_puzzle: Sequence[list[Walk]]) -> None:
        rows = [
            (number, 1 / len(walks), *offer)
            for number, walks in enumerate(by_puzzle)
            for walk in walks
            for offer in walk.offers
        ]
        table: Any = np.array(rows).T.copy()
        self._puzzle, self._share = table[0].astype(int), table[1]
        self._offers = Offer(*table[2:])
        self._steps = np.array(
            [
                [np.mean([walk.steps.count(level) for walk in walks]) for level in Level]
                for walks in by_puzzle
            ]
        )

    def seconds(self, constants: Constants) -> Numbers:
        digits = np.bincount(self._puzzle, self._share * digit_seconds(self._offers, constants))
        return np.asarray(digits + self._steps @ [step_seconds(each, constants) for each in Level])


def fit(walks: Walks, times: Numbers, chosen: Chosen) -> Constants:
    """Robust least squares on the `chosen` puzzles, by damped Gauss-Newton steps.

    Times and constants are both taken as logarithms: errors are in proportion to the time, and
    no constant can turn negative.
    """

    def errors(logs: Numbers) -> Numbers:
        return np.asarray(np.log(walks.seconds(Constants(*np.exp(logs))) / times)[chosen])

    logs, axes = np.log(_START), np.eye(len(_START))
    for _ in range(_ROUNDS):
        now = errors(logs)
        slopes = np.array([(errors(logs + _NUDGE * axis) - now) / _NUDGE for axis in axes])
        weighted = slopes / np.hypot(now, _USUAL_ERROR)
        change = np.linalg.solve(
            weighted @ slopes.T + _DAMPING * len(now) * axes, weighted @ now
        ).clip(-1, 1)
        logs -= change
        if np.abs(change).max() < 0.01:
            break
    return Constants(*np.exp(logs).tolist())


def cross_validated(walks: Walks, times: Numbers) -> Numbers:
    """Each puzzle's par, by constants that were fitted without it."""
    fold = np.arange(len(times)) % FOLDS
    pars = np.zeros(len(times))
    for left_out in range(FOLDS):
        unseen = fold == left_out
        pars[unseen] = walks.seconds(fit(walks, times, ~unseen))[unseen]
    return pars


def rank_correlation(one: Numbers, other: Numbers) -> float:
    """Spearman's, in which equal values share the mean of their ranks."""

    def ranks(values: Numbers) -> Numbers:
        in_order = np.sort(values)
        return (in_order.searchsorted(values) + in_order.searchsorted(values, "right")) / 2

    return float(np.corrcoef(ranks(one), ranks(other))[0, 1])
