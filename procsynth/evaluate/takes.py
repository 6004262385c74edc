"""The clips that get measured: procsynth's own, and the controls."""

import warnings
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from ..api import parse, render
from ..clip import Clip
from ..errors import ProcsynthError, ProcsynthWarning
from ..seeds import derive
from .clip_format import SAMPLES


def take(prompt: str, seed: int, *, background_only: bool = False) -> Clip:
    """The clip that the challenge would get. Its warnings are in the clip, and are not issued."""
    with warnings.catch_warnings(action="ignore", category=ProcsynthWarning):
        scene = parse(prompt)
        if background_only:
            scene = replace(scene, layers=tuple(layer for layer in scene.layers if layer.role == "background"))
            if not scene.layers:
                raise ProcsynthError(f"{prompt!r} has no background")
        return render(scene, seed=seed)


def noise(number: int, seed: int) -> NDArray[np.float64]:
    """White, pink and brown in turn, as `number` rises."""
    spectrum = np.fft.rfft(np.random.default_rng(derive(seed, number)).standard_normal(SAMPLES))
    bins = np.arange(len(spectrum))
    lowest = 80  # 20 Hz; below it, brown noise would spend its whole level unheard
    return np.fft.irfft(spectrum * (bins >= lowest) / np.maximum(bins, lowest) ** (number % 3 / 2))
