"""The two-pole state-variable filter behind every filter and formant, run eight samples at a time.

Its trapezoidal integrators stay stable however fast the settings move. `tuning` is a frequency as
`filters.warp` gives it, and `loss` is 1 / Q. The output mixes the low-pass, band-pass and high-pass.
"""

from typing import Any

import numpy as np

from ._kernel import BLOCK, TINY, inlined, kernel
from ._lanes import LANES, load, same, scratch, store, total, transpose
from .take import Audio

_TILE = LANES * BLOCK
_TABLE = LANES * (LANES + 2)
_SQUARINGS = BLOCK.bit_length() - 1


@inlined
def _matrix(tuning: Any, loss: Any) -> tuple[Any, Any, Any]:
    """The three numbers that carry the state over one sample."""
    scale = 2.0 / (1.0 + tuning * (tuning + loss))
    return scale - 1.0, scale * tuning, scale * tuning * tuning


@inlined
def _step(matrix: tuple[Any, Any, Any], s1: Any, s2: Any, x: Any) -> tuple[Any, Any]:
    keep, cross, rise = matrix
    return cross * x + keep * s1 - cross * s2, rise * x + cross * s1 + (1.0 - rise) * s2


@kernel
def steady(audio: Audio, tuning: float, loss: float, low: float, band: float, high: float) -> Audio:
    """The next eight outputs are a fixed weighting of the next eight inputs and the two states."""
    matrix, from_s1, from_s2 = _matrix(tuning, loss), 0.5 * (band - loss * high), 0.5 * (low - high)
    to_out, to_s1, to_s2 = scratch(_TABLE), scratch(_TABLE), scratch(_TABLE)
    for cause in range(LANES + 2):
        s1, s2 = 1.0 * (cause == LANES), 1.0 * (cause == LANES + 1)
        for i in range(LANES):
            x = 1.0 * (cause == i)
            n1, n2 = _step(matrix, s1, s2, x)
            to_out[cause * LANES + i] = high * x + from_s1 * (s1 + n1) + from_s2 * (s2 + n2)
            s1, s2 = n1, n2
        to_s1[cause], to_s2[cause] = s1, s2

    out = np.empty(len(audio))
    whole = len(audio) - len(audio) % LANES
    s1 = s2 = 0.0
    for start in range(0, whole, LANES):
        first = np.uint64(start)  # unsigned, or each read checks for a negative index
        sums = load(to_out, LANES * LANES) * s1 + load(to_out, LANES * LANES + LANES) * s2
        for i in range(LANES):
            sums += load(to_out, i * LANES) * audio[first + np.uint64(i)]
        inputs = load(audio, start)
        store(out, start, sums)
        s1, s2 = (
            total(load(to_s1, 0) * inputs + TINY) + to_s1[LANES] * s1 + to_s1[LANES + 1] * s2,
            total(load(to_s2, 0) * inputs + TINY) + to_s2[LANES] * s1 + to_s2[LANES + 1] * s2,
        )
    for i in range(whole, len(audio)):
        n1, n2 = _step(matrix, s1, s2, audio[i])
        out[i] = high * audio[i] + from_s1 * (s1 + n1) + from_s2 * (s2 + n2)
        s1, s2 = n1, n2
    return out


@inlined
def _settings(values: Audio, block: int) -> Any:
    """Those of eight blocks. The last one holds for the rest."""
    if block + LANES <= len(values):
        return load(values, block)
    if block + 1 >= len(values):
        return same(values[-1])
    room = scratch(LANES)
    for k in range(LANES):
        room[k] = values[min(block + k, len(values) - 1)]
    return load(room, 0)


@kernel
def moving(audio: Audio, tuning: Audio, loss: Audio, low: Audio, band: Audio, high: Audio) -> Audio:
    """Takes a setting for each block of samples, or one for all.

    Each lane runs one block: first from rest, which tells every block its true start, then from there.
    """
    out = np.empty(len(audio) + _TILE)
    tile, carry = scratch(_TILE), scratch(_TILE)
    s1 = s2 = 0.0
    for start in range(0, len(audio), _TILE):
        if start + _TILE <= len(audio):
            for i in range(0, BLOCK, LANES):
                transpose(audio, start + i, BLOCK, tile, i * LANES, LANES)
        else:
            for i in range(_TILE):
                tile[i % BLOCK * LANES + i // BLOCK] = audio[start + i] if start + i < len(audio) else 0.0

        block = start // BLOCK
        losses, direct = _settings(loss, block), _settings(high, block)
        matrix = _matrix(_settings(tuning, block), losses)
        v1 = v2 = same(TINY)
        for i in range(BLOCK):
            v1, v2 = _step(matrix, v1, v2, load(tile, i * LANES))
        a, b, c, d = matrix[0], 0.0 - matrix[1], matrix[1], 1.0 - matrix[2]
        for _ in range(_SQUARINGS):
            a, b, c, d = a * a + b * c, b * (a + d), c * (a + d), d * d + b * c
        for row, values in enumerate((v1, a, b, v2, c, d)):
            store(carry, row * LANES, values)
        for k in range(LANES):
            carry[6 * LANES + k], carry[7 * LANES + k] = s1, s2
            s1, s2 = (
                carry[k] + carry[LANES + k] * s1 + carry[2 * LANES + k] * s2,
                carry[3 * LANES + k] + carry[4 * LANES + k] * s1 + carry[5 * LANES + k] * s2,
            )

        v1, v2 = load(carry, 6 * LANES), load(carry, 7 * LANES)
        from_s1, from_s2 = 0.5 * (_settings(band, block) - losses * direct), 0.5 * (_settings(low, block) - direct)
        for i in range(BLOCK):
            x = load(tile, i * LANES)
            n1, n2 = _step(matrix, v1, v2, x)
            store(tile, i * LANES, direct * x + from_s1 * (v1 + n1) + from_s2 * (v2 + n2))
            v1, v2 = n1, n2
        for i in range(0, BLOCK, LANES):
            transpose(tile, i * LANES, LANES, out, start + i, BLOCK)
    return out[: len(audio)]
