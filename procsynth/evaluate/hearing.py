"""What a tagger makes of one clip, and when that counts as recognition."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

_PLAIN_NOISE = ("White noise", "Pink noise", "Static")
_SYNTHETIC = ("Music", "Synthesizer", "Sine wave", "Chirp tone", "Sound effect")
_LEAST_SCORE = 0.05


@dataclass(frozen=True, eq=False)
class Heard:
    labels: tuple[str, ...]  # AudioSet's display names
    scores: NDArray[np.float32]  # one for each label, from 0 to 1
    embedding: NDArray[np.float32]

    def score(self, labels: Sequence[str]) -> float:
        return float(max(self.scores[self.labels.index(label)] for label in labels))

    def rank(self, labels: Sequence[str]) -> int:
        """The place of the best of these among all labels, from 1."""
        return int((self.scores > self.score(labels)).sum()) + 1

    def has(self, labels: Sequence[str], within: int) -> bool:
        """Rank alone is not enough: plain noise ranks well as water, and nearly anything as speech."""
        only_noise = self.rank(_PLAIN_NOISE) <= 2 and set(labels).isdisjoint(_PLAIN_NOISE)
        return self.rank(labels) <= within and self.score(labels) >= _LEAST_SCORE and not only_noise

    @property
    def sounds_synthetic(self) -> bool:
        return self.rank(_SYNTHETIC) <= 3


class Tagger(Protocol):
    labels: tuple[str, ...]

    def hear(self, audio: NDArray[np.floating]) -> Heard:
        """For mono audio at the challenge's sample rate."""


def top_labels(clips: Sequence[Heard], count: int) -> str:
    """The labels with the highest mean score."""
    scores = np.mean([clip.scores for clip in clips], axis=0)
    return "; ".join(f"{clips[0].labels[index]} {scores[index]:.2f}" for index in np.argsort(-scores)[:count])
