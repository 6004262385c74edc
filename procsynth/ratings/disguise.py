"""Clips in one format, so that only their sound tells them apart."""

import io
from pathlib import Path

import numpy as np
import soundfile
from numpy.typing import NDArray
from scipy.signal import resample_poly

from ..errors import ProcsynthError
from .order import Trial

_SAMPLE_RATE = 48_000


def read_clip(path: Path) -> tuple[NDArray[np.float64], int]:
    """Mono samples, and their rate."""
    try:
        channels, sample_rate = soundfile.read(path, always_2d=True)
    except soundfile.LibsndfileError as error:
        raise ProcsynthError(f"cannot read {path} as audio: {error.error_string}") from error
    if not (channels.size and np.isfinite(channels).all()):
        raise ProcsynthError(f"{path} is empty, or has samples that are not numbers")
    return channels.mean(axis=1), sample_rate


def disguised(trial: Trial) -> bytes:
    """A 16-bit mono WAV with no tags, as long as the longest of the systems' clips for its prompt."""
    clips = {system: read_clip(path) for system, path in trial.item.clips.items()}
    length = max(-(-len(samples) * _SAMPLE_RATE // rate) for samples, rate in clips.values())
    samples, rate = clips[trial.system]
    audio = resample_poly(samples, _SAMPLE_RATE, rate)
    audio = np.pad(audio, (0, length - len(audio))) / max(1.0, np.abs(audio).max())
    file = io.BytesIO()
    soundfile.write(file, audio, _SAMPLE_RATE, format="WAV", subtype="PCM_16")
    return file.getvalue()
