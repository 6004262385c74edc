"""The challenge's score of each system, and how sure it is."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.special import stdtrit

from .store import BEST, Rating, folded

WEIGHTS = {"foreground_fit": 2, "background_fit": 1, "audio_quality": 1}
CONFIDENCE = 0.95


@dataclass(frozen=True)
class Estimate:
    mean: float
    interval: tuple[float, float] | None  # None where one rater rated one prompt


@dataclass(frozen=True)
class Result:
    system: str
    raters: int
    prompts: int
    ratings: int
    score: Estimate
    criteria: dict[str, Estimate]  # without background fit where no prompt had a background
    under_half: tuple[str, ...]


def results(ratings: Sequence[Rating]) -> list[Result]:
    """The best system first."""
    by_system = defaultdict(list)
    for rating in ratings:
        by_system[folded(rating.system)].append(rating)
    return sorted(map(_result, by_system.values()), key=lambda result: (-result.score.mean, result.system))


def _result(ratings: Sequence[Rating]) -> Result:
    rated = {name: [rating for rating in ratings if getattr(rating, name) is not None] for name in WEIGHTS}
    criteria = {name: _estimate(some, {name: 1}) for name, some in rated.items() if some}
    return Result(
        system=ratings[0].system,
        raters=len({folded(rating.rater) for rating in ratings}),
        prompts=len({folded(rating.prompt) for rating in ratings}),
        ratings=len(ratings),
        score=_estimate(ratings, {name: WEIGHTS[name] for name in criteria}),
        criteria=criteria,
        under_half=tuple(name for name, estimate in criteria.items() if estimate.mean < BEST / 2),
    )


def _estimate(ratings: Sequence[Rating], weights: Mapping[str, int]) -> Estimate:
    """A weighted mean of the criteria's means.

    One rater's marks hang together, and so do one prompt's, so the variance is the sum of the cluster-robust
    variances over raters and over prompts, with Satterthwaite's degrees of freedom.
    """
    marks = np.array([[getattr(rating, name) for name in weights] for rating in ratings], dtype=float)
    shares = np.array(list(weights.values())) / sum(weights.values())
    means = np.nanmean(marks, axis=0)
    mean = float(means @ shares)
    influences = np.nan_to_num(marks - means) / np.isfinite(marks).sum(axis=0) @ shares
    groupings = [folded(rating.rater) for rating in ratings], [folded(rating.prompt) for rating in ratings]
    parts = [_clustered(influences, labels) for labels in groupings if len(set(labels)) > 1]
    if not parts:
        return Estimate(mean, None)
    variance = sum(part for part, _ in parts)
    if variance == 0:
        return Estimate(mean, (mean, mean))
    freedom = variance**2 / sum(part**2 / part_freedom for part, part_freedom in parts)
    margin = float(stdtrit(freedom, (1 + CONFIDENCE) / 2)) * variance**0.5
    return Estimate(mean, (max(0.0, mean - margin), min(float(BEST), mean + margin)))


def _clustered(influences: NDArray[np.float64], labels: Sequence[str]) -> tuple[float, int]:
    """A variance, and its degrees of freedom."""
    totals = np.bincount(np.unique(labels, return_inverse=True)[1], weights=influences)
    return float(totals @ totals) * len(totals) / (len(totals) - 1), len(totals) - 1
