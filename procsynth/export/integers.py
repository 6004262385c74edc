"""Samples as the whole numbers of a 16- or 24-bit file. libsndfile would cut them off, and not round them."""

import zlib
from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray

_QUIET_FRAMES = 128  # so many at a time are found to be silent
_SILENT_WITHIN_STEPS = 1 / 8  # -108 dBFS, which is below the dither


def as_integers(blocks: Iterable[NDArray[np.float32]], bits: int) -> Iterator[NDArray[np.int32]]:
    """In the upper bits. 16 bits get triangular dither, which is drawn from the samples and so always the same."""
    top = 2 ** (bits - 1)
    for block in blocks:
        steps = block.astype(np.float64) * top
        if bits == 16:
            dither = np.random.default_rng(zlib.crc32(block.tobytes())).triangular(-1, 0, 1, block.shape)
            steps += dither * _sounding(steps)
        yield np.clip(np.rint(steps), -top, top - 1).astype(np.int32) << (32 - bits)


def _sounding(steps: NDArray[np.float64]) -> NDArray[np.bool_]:
    firsts = np.arange(0, len(steps), _QUIET_FRAMES)
    moves = np.maximum.reduceat(steps, firsts) - np.minimum.reduceat(steps, firsts) > _SILENT_WITHIN_STEPS
    return np.repeat(moves, _QUIET_FRAMES, axis=0)[: len(steps)] & (steps != 0)
