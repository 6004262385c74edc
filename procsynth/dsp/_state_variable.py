"""The two-pole state-variable filter behind every filter and formant, run eight samples at a time.

Its trapezoidal integrators stay stable however fast the settings move. `tuning` is a frequency as
`filters.warp` gives it, and `loss` is 1 / Q. `low`, `band` and `high` mix its three outputs.

A sample x gives the output `view . state + direct x`, and the next state `matrix state + feed x`.
Pairs and 2 x 2 matrices are tuples, of floats or of `Lanes`.
"""

from typing import Any

import numpy as np

from ._kernel import BLOCK, TINY, Out, inlined, kernel
from ._lanes import LANES, final, load, same, scratch, shifted, store, total, transpose
from .take import Audio

_TILE = LANES * BLOCK
_STEPS = 32  # blocks whose settings are fetched together
_SETTING = _STEPS * LANES
_TABLE = LANES * (LANES + 2)


@inlined
def _system(tuning: Any, loss: Any, low: Any, band: Any, high: Any) -> tuple[Any, Any, Any, Any]:
    """The matrix, feed, view and direct gain."""
    scale = 2.0 / (1.0 + tuning * (tuning + loss))
    cross = scale * tuning
    rise = cross * tuning
    from_s1, from_s2 = 0.5 * (band - loss * high), 0.5 * (low - high)
    view = from_s1 * scale + from_s2 * cross, from_s2 * (2.0 - rise) - from_s1 * cross
    return (scale - 1.0, 0.0 - cross, cross, 1.0 - rise), (cross, rise), view, high + from_s1 * cross + from_s2 * rise


@inlined
def _carried(matrix: Any, state: Any, added: Any) -> tuple[Any, Any]:
    a, b, c, d = matrix
    return added[0] + a * state[0] + b * state[1], added[1] + c * state[0] + d * state[1]


@inlined
def _product(left: Any, right: Any) -> tuple[Any, Any, Any, Any]:
    (a, b, c, d), (e, f, g, h) = left, right
    return a * e + b * g, a * f + b * h, c * e + d * g, c * f + d * h


@inlined
def _step(system: Any, state: Any, x: Any) -> tuple[Any, Any]:
    """The output, and the next state."""
    matrix, feed, view, direct = system
    return direct * x + view[0] * state[0] + view[1] * state[1], _carried(matrix, state, (feed[0] * x, feed[1] * x))


@kernel
def steady(out: Out, audio: Audio, tuning: float, loss: float, low: float, band: float, high: float) -> None:
    """The next eight outputs are a fixed weighting of the next eight inputs and the two states."""
    system = _system(tuning, loss, low, band, high)
    to_out, to_s1, to_s2 = scratch(_TABLE), scratch(_TABLE), scratch(_TABLE)
    for cause in range(LANES + 2):
        state = 1.0 * (cause == LANES), 1.0 * (cause == LANES + 1)
        for i in range(LANES):
            to_out[cause * LANES + i], state = _step(system, state, 1.0 * (cause == i))
        to_s1[cause], to_s2[cause] = state

    whole = len(audio) - len(audio) % LANES
    leap, state = (to_s1[LANES], to_s1[LANES + 1], to_s2[LANES], to_s2[LANES + 1]), (0.0, 0.0)
    for start in range(0, whole, LANES):
        first = np.uint64(start)  # unsigned, or each read checks for a negative index
        # Two short sums wait less on themselves than one long one.
        even, odd = load(to_out, 0) * audio[first], load(to_out, LANES) * audio[first + np.uint64(1)]
        for i in range(2, LANES, 2):
            even += load(to_out, i * LANES) * audio[first + np.uint64(i)]
            odd += load(to_out, (i + 1) * LANES) * audio[first + np.uint64(i + 1)]
        even += load(to_out, LANES * LANES) * state[0]
        odd += load(to_out, LANES * LANES + LANES) * state[1]
        inputs = load(audio, start)
        store(out, start, even + odd)
        state = _carried(leap, state, (total(load(to_s1, 0) * inputs + TINY), total(load(to_s2, 0) * inputs + TINY)))
    for i in range(whole, len(audio)):
        out[i], state = _step(system, state, audio[i])


def moving(audio: Audio, *settings: Audio) -> Audio:
    """Takes each of the five settings for each block of samples, or one for all."""
    out = np.empty(len(audio) + _TILE)
    _moving(out, audio, *settings)
    return out[: len(audio)]


@kernel
def _moving(out: Out, audio: Audio, tuning: Audio, loss: Audio, low: Audio, band: Audio, high: Audio) -> None:
    """Each lane has one block. What the blocks do to the state, joined up, tells each where it starts."""
    tile, state = scratch(_TILE), (same(0.0), same(0.0))
    for start in range(0, len(audio), _TILE):
        if start + _TILE <= len(audio):
            for i in range(0, BLOCK, LANES):
                transpose(audio, start + i, BLOCK, tile, i * LANES, LANES)
        else:
            for i in range(_TILE):
                tile[i % BLOCK * LANES + i // BLOCK] = audio[start + i] if start + i < len(audio) else 0.0
        at = start // BLOCK
        system = _system(_eight(tuning, at), _eight(loss, at), _eight(low, at), _eight(band, at), _eight(high, at))

        leap, gained = _over_a_block(system, tile)
        leap, gained = _joined(leap, gained, 1)
        leap, gained = _joined(leap, gained, 2)
        leap, gained = _joined(leap, gained, 4)
        ends = _carried(leap, state, gained)
        _run_block(system, (shifted(ends[0], 1, state[0]), shifted(ends[1], 1, state[1])), tile)
        state = final(ends[0]), final(ends[1])
        for i in range(0, BLOCK, LANES):
            transpose(tile, i * LANES, LANES, out, start + i, BLOCK)


@inlined
def _eight(values: Audio, first: int) -> Any:
    """The last value holds for any that are missing."""
    if first + LANES <= len(values):
        return load(values, first)
    if first + 1 >= len(values):
        return same(values[-1])
    room = scratch(LANES)
    for k in range(LANES):
        room[k] = values[min(first + k, len(values) - 1)]
    return load(room, 0)


@inlined
def _over_a_block(system: Any, tile: Any) -> tuple[Any, Any]:
    """The matrix of 16 samples, and the state that they leave from rest. It goes two samples a step."""
    (a, b, c, d), (feed_1, feed_2), _, _ = system
    older_1, older_2 = a * feed_1 + b * feed_2, c * feed_1 + d * feed_2
    leap, state = _product(system[0], system[0]), (same(TINY), same(TINY))
    for i in range(0, BLOCK, 2):
        older, newer = load(tile, i * LANES), load(tile, (i + 1) * LANES)
        state = _carried(leap, state, (older_1 * older + feed_1 * newer, older_2 * older + feed_2 * newer))
    for _ in range(3):
        leap = _product(leap, leap)
    return leap, state


@inlined
def _joined(leap: Any, gained: Any, count: int) -> tuple[Any, Any]:
    """From what each lane's last `count` blocks do to the state, what twice as many do."""
    none, one = same(0.0), same(1.0)
    a, b, c, d = leap
    earlier = shifted(a, count, one), shifted(b, count, none), shifted(c, count, none), shifted(d, count, one)
    return _product(leap, earlier), _carried(
        leap, (shifted(gained[0], count, none), shifted(gained[1], count, none)), gained
    )


@inlined
def _run_block(system: Any, state: Any, tile: Any) -> None:
    """In place. Two steps start a direct-form recurrence, which is quicker, and exact while settings hold."""
    (a, b, c, d), (feed_1, feed_2), (view_1, view_2), direct = system
    trace, determinant = a + d, a * d - b * c
    from_x1 = view_1 * feed_1 + view_2 * feed_2 - direct * trace
    from_x2 = view_1 * (b * feed_2 - d * feed_1) + view_2 * (c * feed_1 - a * feed_2) + direct * determinant
    x2, x1 = load(tile, 0), load(tile, LANES)
    y2, state = _step(system, state, x2)
    y1, _ = _step(system, state, x1)
    store(tile, 0, y2)
    store(tile, LANES, y1)
    for i in range(2, BLOCK):
        x = load(tile, i * LANES)
        y = direct * x + from_x1 * x1 + from_x2 * x2 - determinant * y2 + trace * y1
        store(tile, i * LANES, y)
        x2, x1, y2, y1 = x1, x, y1, y


@kernel
def several(audio: Audio, count: int, tuning: Audio, loss: Audio, low: Audio, band: Audio, high: Audio) -> Audio:
    """Up to eight moving filters side by side, one in each lane. Each setting has a row for each, as in `moving`."""
    steps = -(-len(audio) // BLOCK)
    out, inputs = np.empty(steps * BLOCK), scratch(BLOCK)
    settings, state = np.zeros(5 * _SETTING), (same(0.0), same(0.0))
    for step in range(steps):
        at, start = step % _STEPS * LANES, step * BLOCK
        if not at:
            for number, values in enumerate((tuning, loss, low, band, high)):
                if not step or len(values) > count:
                    _fetch(values, count, step, settings, number * _SETTING)
        mixes = load(settings, at + 2 * _SETTING), load(settings, at + 3 * _SETTING), load(settings, at + 4 * _SETTING)
        system = _system(load(settings, at), load(settings, at + _SETTING), mixes[0], mixes[1], mixes[2])
        state = state[0] + TINY, state[1] + TINY
        if start + BLOCK <= len(audio):
            for i in range(0, BLOCK, LANES):
                store(inputs, i, load(audio, start + i))
        else:
            for i in range(BLOCK):
                inputs[i] = audio[start + i] if start + i < len(audio) else 0.0
        for i in range(BLOCK):
            outputs, state = _step(system, state, inputs[i])
            out[np.uint64(start + i)] = total(outputs)
    return out[: len(audio)]


@inlined
def _fetch(values: Audio, count: int, step: int, settings: Audio, first: int) -> None:
    """The next `_STEPS` of each row, into its lane."""
    length = len(values) // count
    for lane in range(count):
        for ahead in range(_STEPS):
            block = min(step + ahead, length - 1)
            settings[np.uint64(first + ahead * LANES + lane)] = values[np.uint64(lane * length + block)]
