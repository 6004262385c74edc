"""The challenge's development scenes beside its real clips and two controls."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from .frechet import frechet_distance
from .hearing import Tagger
from .recognition import Trial, shares, try_case
from .recordings import read_recording
from .results import Column, Figures
from .takes import noise


def measure_scenes(trials: Sequence[Trial], tagger: Tagger, seeds: range, recordings: Mapping[str, Path]) -> Figures:
    """All but the first column cover only the prompts that have a recording."""
    figures = {"procsynth": shares(trials)}
    matched = [trial for trial in trials if trial.case.recording in recordings]
    if not matched:
        return figures
    cases = [trial.case for trial in matched]
    real = [Trial(case, [tagger.hear(read_recording(recordings[case.recording]))]) for case in cases]
    backgrounds = [try_case(case, tagger, seeds, background_only=True) for case in cases]
    noises = [Trial(case, [tagger.hear(noise(number, seed)) for seed in seeds]) for number, case in enumerate(cases)]
    return figures | {
        "procsynth, recorded prompts": shares(matched) | _distance(matched, real),
        "recordings": shares(real),
        "backgrounds alone": shares(backgrounds) | _distance(backgrounds, real),
        "noise": shares(noises) | _distance(noises, real),
    }


def _distance(trials: Sequence[Trial], real: Sequence[Trial]) -> Column:
    """One distance for each seed: it falls as a set grows, so a pool of seeds would flatter."""
    reference = [trial.clips[0].embedding for trial in real]
    by_seed = zip(*(trial.clips for trial in trials), strict=True)
    distances = [frechet_distance(reference, [clip.embedding for clip in clips]) for clips in by_seed]
    column = {"YAMNet Fréchet distance": float(np.mean(distances))}
    if len(distances) > 1:
        column["its SD over seeds"] = float(np.std(distances, ddof=1))
    return column
