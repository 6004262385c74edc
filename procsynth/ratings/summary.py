"""Ratings files as a table of scores."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from ..errors import ProcsynthError
from .scoring import CONFIDENCE, WEIGHTS, Estimate, Result
from .store import BEST, Rating, read_ratings


def pooled(paths: Sequence[Path]) -> tuple[list[Rating], list[str]]:
    """The ratings of all the files, and warnings."""
    read = [rating for path in paths for rating in read_ratings(path)]
    if not read:
        raise ProcsynthError(f"there are no ratings in {', '.join(map(str, paths))} yet")
    # A row of format 1 names no audio, so it repeats any other of its rater and clip.
    tied = {replace(rating, fingerprint="").key for rating in read if rating.fingerprint}
    kept = list({rating.key: rating for rating in read if rating.key not in tied}.values())
    repeats = len(read) - len(kept)
    kept = _apart_from_earlier_audio(kept)
    return kept, [f"{repeats} of {len(read)} rows repeat a rater and clip; the last of each counts"] * bool(repeats)


def _apart_from_earlier_audio(ratings: Sequence[Rating]) -> list[Rating]:
    """Of each clip, the audio that was rated last counts for its system. The rest is scored under another name."""
    current = {rating.clip: rating.fingerprint for rating in ratings if rating.fingerprint and not rating.replaced}
    return [
        replace(rating, system=f"{rating.system} (earlier audio)")
        if rating.replaced or rating.fingerprint not in ("", current.get(rating.clip))
        else rating
        for rating in ratings
    ]


def table(results: Sequence[Result]) -> list[list[str]]:
    """A header, and a row of cells for each system."""
    rows = [["system", "score", *map(_spoken, WEIGHTS), "raters", "prompts", "ratings"]]
    for result in results:
        estimates = (result.score, *map(result.criteria.get, WEIGHTS))
        rows.append(
            [result.system, *map(_shown, estimates), *map(str, (result.raters, result.prompts, result.ratings))]
        )
    return rows


def remarks(results: Sequence[Result]) -> list[str]:
    lines = [f"Means from 0 to {BEST}, with {CONFIDENCE:.0%} confidence intervals. The score weighs them 2:1:1."]
    for result in results:
        if result.under_half:
            lines.append(f"{result.system}: under half the scale in {' and '.join(map(_spoken, result.under_half))}")
        if "background_fit" not in result.criteria:
            lines.append(f"{result.system}: no background was rated, so its score weighs the other two 2:1")
        if result.raters == 1:
            lines.append(f"{result.system}: one rater, so its intervals say nothing of other listeners")
    return lines


def _spoken(criterion: str) -> str:
    return criterion.replace("_", " ")


def _shown(estimate: Estimate | None) -> str:
    if estimate is None:
        return "-"
    return f"{estimate.mean:.2f}" + (" [{:.2f}, {:.2f}]".format(*estimate.interval) if estimate.interval else "")
