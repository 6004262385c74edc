"""The sample rate, the time available and the randomness of one performance."""

import math
from collections.abc import Sequence
from functools import cached_property
from typing import Any, TypeAlias, TypeVar

import numpy as np
from numpy.random.bit_generator import ISeedSequence
from numpy.typing import DTypeLike, NDArray

Audio: TypeAlias = NDArray[np.float64]
Samples: TypeAlias = NDArray[np.floating[Any]]  # in either precision
# A constant, or values that are stretched evenly over the length of the sound.
Curve: TypeAlias = float | Sequence[float] | Audio
Span: TypeAlias = tuple[float, float]
Option = TypeVar("Option")

SPEED_OF_SOUND_M_S = 343.0
# Impulses and noise are scaled against this rate, so that they excite a filter alike at any rate.
REFERENCE_RATE = 32_000.0
_GOLDEN_STEP = 0x9E3779B97F4A7C15  # its multiples are spread evenly over all 64-bit numbers
_WIDENING = _GOLDEN_STEP**5 % 2**256  # spreads 64 bits over the whole state of a generator


class Take:
    """One performance of a sound. A recipe draws every random choice from it.

    Args:
        seed: A whole number from 0. The same seed gives the same choices.
        duration_s: The time available, which a `Continuous` recipe must fill.
        sample_rate: In hertz. A recipe may be given any, even one that is not whole.
        repeat: A whole number. Takes that differ only in it make the same choices over different noise.

    Example:
        >>> take = dsp.Take(seed=1)
        >>> 0.1 <= take.between(0.1, 0.3) <= 0.3
        True
    """

    def __init__(self, *, seed: int = 0, duration_s: float = 4.0, sample_rate: float = 32_000, repeat: int = 0) -> None:
        self.duration_s = duration_s
        self.sample_rate = float(sample_rate)
        self._seed, self._repeat = seed, repeat

    @cached_property
    def rng(self) -> np.random.Generator:
        """NumPy's generator behind the choices, for a recipe that draws many at once."""
        return _generator(self._seed) if _is_a_hash(self._seed) else np.random.default_rng(self._seed)

    @property
    def top_hz(self) -> float:
        """The highest frequency worth making."""
        return min(0.47 * self.sample_rate, 20_000.0)

    def samples(self, duration_s: float) -> int:
        """The number of samples in a duration, and at least 1."""
        count = round(float(duration_s) * self.sample_rate)  # NumPy's own numbers are slow to round
        return count if count > 1 else 1

    def seconds(self, audio: Audio) -> float:
        """How long the audio lasts."""
        return len(audio) / self.sample_rate

    def between(self, low: float, high: float) -> float:
        """Any number from `low` to `high`, all equally likely."""
        return low + (high - low) * self.rng.random()

    def around(self, value: float, spread: float = 0.1) -> float:
        """`value`, off by about the share `spread` and never by more than twice that."""
        return value * math.exp(spread * min(2.0, max(-2.0, self.rng.standard_normal())))

    def integer(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`, both included."""
        if high < low:
            raise ValueError(f"no whole number lies from {low} to {high}")
        return int(low) + int(self.rng.random() * (int(high) - int(low) + 1))

    def chance(self, probability: float) -> bool:
        """True with a `probability` from 0 to 1."""
        return bool(self.rng.random() < probability)

    def choose(self, *options: Option) -> Option:
        """One of the options. List an option twice to make it twice as likely."""
        return options[self.integer(0, len(options) - 1)]

    def noise_rng(self) -> np.random.Generator:
        """A generator for draws whose number depends on the sample rate, so later choices do not."""
        return _generator(noise_key(self))


def noise_key(take: Take) -> int:
    """Names a series of random numbers that a kernel makes for itself, in place of a `noise_rng`."""
    return (take.rng.bit_generator.random_raw() + take._repeat * _GOLDEN_STEP) % 2**63


def _is_a_hash(seed: object) -> bool:
    return isinstance(seed, int) and 2**32 <= seed < 2**64


def _generator(hashed: int) -> np.random.Generator:
    seed: Any = _Stirred(hashed)
    return np.random.Generator(np.random.PCG64(seed))


class _Stirred(ISeedSequence):
    """A clip starts fifty generators, and NumPy's `SeedSequence` takes long to stir seeds that are random already."""

    def __init__(self, hashed: int) -> None:
        self._hashed = hashed

    def generate_state(self, n_words: int, dtype: DTypeLike = np.uint32) -> NDArray[Any]:
        return np.frombuffer((self._hashed * _WIDENING % 2**256).to_bytes(32, "little"), dtype, n_words)
