"""Fourier transforms of eight rows at once, in single precision, whose error is 130 dB down.

SciPy's take four times as long: they use narrower registers, and sort the bins, which nothing here needs.
A plane holds the real or the imaginary parts, with the eight rows side by side, and its size is a power of two.
The bins lie in the order of `frequencies`.
"""

from functools import cache

import numpy as np

from ._kernel import Singles, kernel
from ._lanes import LANES, load, shifted, single, store
from ._series import times
from .take import Audio

_APART = 528  # or the two planes would compete for the same lines of the processor's cache


def planes(size: int) -> tuple[Singles, Singles]:
    """The real and the imaginary, not cleared. They start where a line of the cache does."""
    room = np.empty(2 * size + _APART + 16, np.float32)
    first = -room.ctypes.data % 64 // 4
    return room[first : first + size], room[first + size + _APART :][:size]


def transform(real: Singles, imaginary: Singles, *, back: bool = False) -> None:
    """In place. There and back multiplies by the number of bins."""
    _transform(real, imaginary, _roots(len(real) // LANES), back)


def multiply(real: Singles, imaginary: Singles, by: tuple[Singles, Singles]) -> None:
    """Convolves two transformed planes, in place, as if each were one row of adjacent samples."""
    _multiply(real, imaginary, *by, _roots(len(real) // LANES))


@cache
def frequencies(bins: int) -> Audio:
    """Of each bin, from 0 to 1 cycle a sample."""
    return np.zeros(1) if bins == 1 else (frequencies(bins // 2)[:, None] / 2 + (0, 0.5)).ravel()


@cache
def _roots(bins: int) -> Singles:
    """The cosine and sine of each bin's turn."""
    return np.exp(2j * np.pi * frequencies(bins)).astype(np.complex64).view(np.float32)


@kernel
def _transform(real: Singles, imaginary: Singles, roots: Singles, back: bool) -> None:
    """Each round splits every block into four, or joins four. An odd power of two also needs a split into two."""
    size, blocks, rounds = len(real), 1, 0
    while 4 * blocks * LANES <= size:
        blocks, rounds = 4 * blocks, rounds + 1
    fewest = size // (blocks * LANES)
    for step in range(rounds + 1):
        depth = rounds - step if back else step
        if depth == 0:
            for i in range(0, (fewest - 1) * size // 2, LANES):
                j = i + size // 2
                ar, ai, br, bi = load(real, i), load(imaginary, i), load(real, j), load(imaginary, j)
                store(real, i, ar + br)
                store(imaginary, i, ai + bi)
                store(real, j, ar - br)
                store(imaginary, j, ai - bi)
            continue
        blocks = fewest << (2 * depth - 2)
        quarter, sign = size // (4 * blocks), np.float32(-1.0 if back else 1.0)
        for block in range(blocks):
            at = np.uint64(4 * block)
            once = single(roots[at + at]), single(sign * roots[at + at + np.uint64(1)])
            twice = single(roots[at]), single(sign * roots[at + np.uint64(1)])
            thrice = times(once, twice)
            for i in range(4 * block * quarter, (4 * block + 1) * quarter, LANES):
                j, k, m = i + quarter, i + 2 * quarter, i + 3 * quarter
                a, b = (load(real, i), load(imaginary, i)), (load(real, j), load(imaginary, j))
                c, d = (load(real, k), load(imaginary, k)), (load(real, m), load(imaginary, m))
                if back:
                    s, u = (a[0] + b[0], a[1] + b[1]), (a[0] - b[0], a[1] - b[1])
                    v, w = (c[0] + d[0], c[1] + d[1]), (c[1] - d[1], d[0] - c[0])
                    a, c = (s[0] + v[0], s[1] + v[1]), times((s[0] - v[0], s[1] - v[1]), twice)
                    b, d = times((u[0] + w[0], u[1] + w[1]), once), times((u[0] - w[0], u[1] - w[1]), thrice)
                else:
                    b, c, d = times(b, once), times(c, twice), times(d, thrice)
                    s, u = (a[0] + c[0], a[1] + c[1]), (a[0] - c[0], a[1] - c[1])
                    v, w = (b[0] + d[0], b[1] + d[1]), (d[1] - b[1], b[0] - d[0])
                    a, b = (s[0] + v[0], s[1] + v[1]), (s[0] - v[0], s[1] - v[1])
                    c, d = (u[0] + w[0], u[1] + w[1]), (u[0] - w[0], u[1] - w[1])
                store(real, i, a[0])
                store(real, j, b[0])
                store(real, k, c[0])
                store(real, m, d[0])
                store(imaginary, i, a[1])
                store(imaginary, j, b[1])
                store(imaginary, k, c[1])
                store(imaginary, m, d[1])


@kernel
def _multiply(real: Singles, imaginary: Singles, by_real: Singles, by_imaginary: Singles, roots: Singles) -> None:
    """The rows are then every eighth sample. In each bin they are convolved, and what wraps round is turned."""
    for i in range(0, len(real), LANES):
        rows, at = (load(real, i), load(imaginary, i)), np.uint64(i)
        turned = times(rows, (roots[at >> np.uint64(2)], roots[(at >> np.uint64(2)) + np.uint64(1)]))
        rr = ri = ir = ii = single(0.0)  # four sums, so that each term is one fused operation
        for lag in range(LANES):
            delayed = shifted(rows[0], lag, turned[0]), shifted(rows[1], lag, turned[1])
            by = by_real[at + np.uint64(lag)], by_imaginary[at + np.uint64(lag)]
            rr, ri = rr + delayed[0] * by[0], ri + delayed[0] * by[1]
            ir, ii = ir + delayed[1] * by[0], ii + delayed[1] * by[1]
        store(real, i, rr - ii)
        store(imaginary, i, ri + ir)
