"""What metal, rust or water adds to a sound. Each is driven by the sound itself, and rings on a little after it."""

import numpy as np

from ..bodies import dense_modes
from ..combine import level, mix, shape, silence
from ..curves import blend, db, lag, swell, wander
from ..filters import bandpass, highpass
from ..friction import stick_slip
from ..granular import crackle
from ..liquids import bubbles
from ..modal import Modes, resonate
from ..noises import white
from ..take import Audio, Take
from .measuring import CONTOUR, Register, as_loud_as, as_plain_as, contour, held
from .tone import overtones

_METAL_DB, _RUST_DB, _WATER_DB = -2.0, -5.0, -4.0  # against the sound, at an amount of 1
_BAR_PARTIALS_DB = {2.756: -9.0, 5.404: -14.0}
_PURE_OCTAVES = 1.2  # a narrower spectrum reaches too few of a sheet's modes
_RUST_TAIL_S, _WATER_TAIL_S = 0.035, 0.05  # time constants


def sheet_metal(take: Take, found: Register) -> Modes:
    """A sheet of about the size that suits the sound."""
    lowest_hz = float(np.clip(0.7 * found.centre_hz, 220, 2800)) * take.around(1, 0.1)
    span_hz = lowest_hz, float(np.clip(10 * lowest_hz, 4000, 12_000))
    return dense_modes(take, span_hz, t60_s=take.between(0.6, 0.9), count=26, slope_db_octave=0)


def metallic(take: Take, audio: Audio, amount: float, sheet: Modes, found: Register) -> Audio:
    """The sound shakes a sheet of metal, and rattles against it."""
    purity = max(1 - found.spread_octaves / _PURE_OCTAVES, 0)
    if purity:
        audio = audio + amount * min(2 * purity, 1) * overtones(take, audio, found, _BAR_PARTIALS_DB)
    rattle = shape(white(take, take.seconds(audio)), contour(take, audio))
    force = level(highpass(take, audio, float(sheet.hz.min()))) + level(rattle, -4)
    ring = resonate(take, force, sheet.scaled(ring=blend(amount, 0.4, 1)))
    return mix(audio, as_loud_as(take, ring, audio) * (amount * db(_METAL_DB)))


def corroded_joint(take: Take) -> tuple[Modes, float]:
    """Its modes, which the rust damps, and how often it slips at full speed."""
    return dense_modes(take, (900, 6000), t60_s=0.05, count=12, slope_db_octave=-1), blend(take.rng.random(), 130, 420)


def rusty(take: Take, audio: Audio, amount: float, joint: Modes, slips_hz: float) -> Audio:
    """A joint sticks and slips as the thing moves, and grinds its flakes."""
    audio, moving = _with_activity(take, audio, _RUST_TAIL_S)
    duration_s = take.seconds(audio)
    rate_hz = slips_hz * (0.5 + 0.5 * np.sqrt(moving)) * np.exp(wander(_slow(take), duration_s, rate_hz=3, depth=0.2))
    catching = moving * swell(_slow(take), duration_s, rate_hz=4, depth_db=5)
    slips = stick_slip(take, duration_s, rate_hz, pressure=catching, irregularity=0.04, breaks_hz=5)
    flakes = crackle(take, duration_s, 900 * np.sqrt(moving), hz=(1800, 9000), strength=catching, spread_db=6)
    grinding = level(resonate(take, slips, joint, ring_out=False)) + 0.5 * flakes
    return audio + as_plain_as(take, grinding, audio) * (amount * db(_RUST_DB))


def wet(take: Take, audio: Audio, amount: float, found: Register) -> Audio:
    """A film of water squelches, traps bubbles, and throws drops that land a moment later."""
    audio, stirred = _with_activity(take, audio, _WATER_TAIL_S)
    duration_s = take.seconds(audio)
    thrown = lag(CONTOUR, np.append(0, stirred), rise_s=0.015, fall_s=_WATER_TAIL_S / 2)[1:]
    largest_mm = float(np.clip(3260 / found.centre_hz, 3, 8))  # the one that rings at the sound's centre
    trapped = bubbles(
        take, duration_s, 260 * np.sqrt(thrown), radius_mm=(0.7, largest_mm), rise=0.9, strength=thrown, spread_db=5
    )
    drops = crackle(take, duration_s, 500 * np.sqrt(thrown), hz=(2000, 11_000), strength=thrown, clumping=0.4)
    # The pocket of air under the film shrinks as the push dies away, and its pitch climbs.
    pocket_hz = blend(1 - stirred, 900, 3000) * np.exp(wander(_slow(take), duration_s, rate_hz=18, depth=0.25))
    squeezed = crackle(take, duration_s, 1800 * np.sqrt(stirred), hz=(400, 8000), t60_s=0.002, strength=stirred)
    water = 0.8 * trapped + 0.6 * drops + 0.7 * level(bandpass(take, squeezed, pocket_hz, q=4))
    return audio + as_plain_as(take, water, audio) * (amount * db(_WATER_DB))


def _with_activity(take: Take, audio: Audio, tail_s: float) -> tuple[Audio, Audio]:
    """The audio with room for a tail, and a contour up to 1 that lingers for it."""
    audio = np.append(audio, silence(take, 7 * tail_s))
    activity = held(contour(take, audio), tail_s)
    return audio, activity / activity.max()


def _slow(take: Take) -> Take:
    """For curves at a contour's rate."""
    return Take(seed=take.integer(0, 2**62), sample_rate=CONTOUR.sample_rate)
