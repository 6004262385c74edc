"""How often a tagger hears what a prompt asks for, and how close the clips come to recordings."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from .hearing import Heard, Tagger
from .prompt_sets import Case
from .recordings import origin, read_recording
from .results import Column, Figures
from .takes import take

_SAME_SOUND = 1e-9  # a distance that only rounding makes


@dataclass(frozen=True)
class Trial:
    """One case, and what was heard in each of its clips."""

    case: Case
    clips: Sequence[Heard]
    warnings: tuple[str, ...] = ()

    def hits(self, labels: Sequence[str]) -> list[bool]:
        """Two sounds share the top places in a scene, so it gets twice as many."""
        return [clip.has(labels, within=10 if self.case.background else 5) for clip in self.clips]


Watcher = Callable[[Trial], None]


def try_case(case: Case, tagger: Tagger, seeds: range, *, background_only: bool = False) -> Trial:
    heard, warnings = [], list[str]()
    for seed in seeds:
        clip = take(case.prompt, seed, background_only=background_only)
        heard.append(tagger.hear(clip.audio))
        warnings += clip.warnings
    return Trial(case, heard, tuple(dict.fromkeys(warnings)))


def try_cases(cases: Sequence[Case], tagger: Tagger, seeds: range, watch: Watcher) -> list[Trial]:
    trials = []
    for case in cases:
        trials.append(try_case(case, tagger, seeds))
        watch(trials[-1])
    return trials


def classes_of(cases: Sequence[Case]) -> list[tuple[str, ...]]:
    """The rivals in a forced choice, which needs each case to be a group of its own."""
    return [case.labels for case in cases] if len({case.group for case in cases}) == len(cases) > 1 else []


def shares(trials: Sequence[Trial], classes: Sequence[tuple[str, ...]] = ()) -> Column:
    overall, by_group = defaultdict[str, list[bool]](list), defaultdict[str, list[bool]](list)
    for trial in trials:
        case, hits = trial.case, trial.hits(trial.case.labels)
        overall["heard"] += hits
        if case.background:
            behind = trial.hits(case.background)
            overall["background heard"] += behind
            overall["both heard"] += [front and back for front, back in zip(hits, behind, strict=True)]
            by_group[f"{case.group} heard"] += behind
        elif classes:
            overall["picked from all classes"] += [max(classes, key=clip.score) == case.labels for clip in trial.clips]
        elif case.group:
            by_group[f"heard: {case.group}"] += hits
        overall["sounds synthetic"] += [clip.sounds_synthetic for clip in trial.clips]
    tallies = [*overall.items(), *sorted(by_group.items())]
    return {"clips": len(overall["heard"])} | {f"{name} (%)": 100 * float(np.mean(hits)) for name, hits in tallies}


def measure_set(
    trials: Sequence[Trial], classes: Sequence[tuple[str, ...]], tagger: Tagger, recordings: Mapping[str, list[Path]]
) -> Figures:
    figures = {"procsynth": shares(trials, classes)}
    real_trials, made, real, origins, groups = [], list[Heard](), list[Heard](), list[str](), list[str]()
    for group, files in recordings.items():
        ours = [trial for trial in trials if trial.case.group == group]
        theirs = [tagger.hear(read_recording(file)) for file in files]
        any_label = tuple(dict.fromkeys(label for trial in ours for label in trial.case.labels))
        real_trials.append(Trial(Case("", any_label, group), theirs))
        in_turn = [clip for seed in zip(*(trial.clips for trial in ours), strict=True) for clip in seed]
        made += in_turn[: len(files)]
        real += theirs
        origins += map(origin, files)
        groups += [group] * len(files)
    if real_trials:
        figures["recordings"] = shares(real_trials, classes)
    # Likeness favours the side with more clips, and leaving recordings out would raise it.
    if len(made) == len(real) and len(set(origins)) > 1:
        figures["procsynth"]["likeness (%)"] = 100 * likeness(made, real, origins)
        if ratios := varieties(made, real, origins, groups):
            figures["procsynth"]["variety (%)"] = 100 * float(np.mean(np.minimum(ratios, 1)))
    return figures


def likeness(made: Sequence[Heard], real: Sequence[Heard], origins: Sequence[str]) -> float:
    """The share of real clips whose nearest neighbour is a made one: about a half if the two kinds are alike.

    Cuts of one recording are not neighbours. It rises with both realism and variety.
    """
    ours, theirs, origin_of = _directions(made), _directions(real), np.array(origins)
    nearest_real = np.where(origin_of[:, None] == origin_of, -np.inf, theirs @ theirs.T).max(axis=1)
    return float(np.mean((theirs @ ours.T).max(axis=1) > nearest_real))


def varieties(
    made: Sequence[Heard], real: Sequence[Heard], origins: Sequence[str], groups: Sequence[str]
) -> list[float]:
    """For each group with recordings that differ, how far apart our clips are over how far apart those are."""
    centre = np.mean([clip.embedding for clip in real], axis=0)
    ours, theirs = (
        1 - directions @ directions.T for directions in (_directions(made, centre), _directions(real, centre))
    )
    origin_of, group_of = np.array(origins), np.array(groups)
    apart = (origin_of[:, None] != origin_of) & (group_of[:, None] == group_of) & (theirs > _SAME_SOUND)
    pairs_of_each = (apart & (group_of == group) for group in dict.fromkeys(groups))
    return [float(ours[pairs].mean() / theirs[pairs].mean()) for pairs in pairs_of_each if pairs.any()]


def _directions(clips: Sequence[Heard], centre: NDArray[np.float32] | float = 0.0) -> NDArray[np.float64]:
    embeddings = np.array([clip.embedding for clip in clips], dtype=np.float64) - centre
    return embeddings / np.maximum(np.linalg.norm(embeddings, axis=1, keepdims=True), 1e-30)
