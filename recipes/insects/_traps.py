"""What a buzzing insect runs into."""

import numpy as np

from procsynth import dsp
from procsynth.library import Audio, Take

from ._flight import on_the_wing

_HEAD_ON_GLASS = dsp.Contact(0.0003, noise_db=-14)


def _taps(
    take: Take,
    thing: dsp.Body,
    at_s: Audio,
    *,
    level_db: dsp.Span,
    by: dsp.Contact | str = _HEAD_ON_GLASS,
    softest: float = 0.2,
) -> Audio:
    """Its head meets the thing, each time at another speed."""
    taps = dsp.hit(take, thing, take.noise_rng().uniform(softest, 1, len(at_s)), by=by, at_s=at_s)
    return dsp.fit(take, dsp.peak(taps, take.between(*level_db)), take.duration_s)


def behind_glass(take: Take, buzz: Audio, *, in_a_jar: bool) -> Audio:
    """Fits of struggling, in which the wings rattle on the glass and the head taps it."""
    length_s = take.duration_s
    ends_s, struggling = on_the_wing(take, flight_s=(0.3, 1.6), rest_s=(0.04, 0.7))
    glass = dsp.body(take, "glass", "shell" if in_a_jar else "plate", length_m=0.1 if in_a_jar else 0.6, damping=1)
    touching = np.maximum(dsp.wander(take, length_s, rate_hz=7), 0)
    rattle = dsp.highpass(take, np.maximum(buzz - 1, 0) * touching * (1 + dsp.white(take, length_s)), 1800)
    fits = dsp.shape(buzz + dsp.level(rattle, take.between(-20, -8)), struggling)
    if in_a_jar:
        fits = dsp.pipe(take, fits, delay_s=2 * take.between(0.1, 0.2) / dsp.SPEED_OF_SOUND_M_S, feedback=-0.35)
    taps_s = np.concatenate([ends_s, dsp.random_times(take, length_s, 5 * struggling)])
    return dsp.peak(fits) + _taps(take, glass, np.sort(taps_s), level_db=(-8, 10))


def butting(take: Take, buzz: Audio, flying: Audio) -> Audio:
    """Its soft head thuds on a pane for as long as it is `flying`."""
    pane = dsp.body(take, "glass", "plate", length_m=take.between(0.5, 0.9), thickness_m=0.004, damping=1)
    taps_s = dsp.random_times(take, take.duration_s, take.between(3, 6) * flying)
    return dsp.peak(buzz) + _taps(take, pane, taps_s, level_db=(-4, 8), by="fingertip")


def among_slats(take: Take, buzz: Audio, flying: Audio) -> Audio:
    """It tumbles from one slat to the next for as long as it is `flying`."""
    slat = dsp.body(take, "plastic", "sheet", length_m=0.3, damping=0.8)
    taps_s = dsp.random_times(take, take.duration_s, take.between(4, 9) * flying, clumping=0.6)
    return dsp.peak(buzz) + _taps(take, slat, taps_s, level_db=(-6, 4), softest=0.1)


def against_the_floor(take: Take, buzz: Audio) -> Audio:
    """On its back it spins, and each stroke of a wing slaps the boards."""
    spin = dsp.flutter(take, take.duration_s, take.between(7, 16), depth=0.7, unevenness=0.3)
    slaps = dsp.bandpass(take, np.maximum(buzz - 1, 0), take.between(2500, 5000), q=1.2)
    return dsp.shape(dsp.level(buzz) + dsp.level(slaps, take.between(-9, -1)), spin)


def against_paper(take: Take, buzz: Audio) -> Audio:
    """Wherever a wing touches, it drums on the sheet, which crackles as loudly as the buzz."""
    touching = np.maximum(dsp.wander(take, take.duration_s, rate_hz=14), 0) ** 1.5
    sheet = dsp.noise(take, take.duration_s, {600: -6, 2500: 0, 10_000: 0})
    return dsp.level(buzz) + dsp.level(sheet * touching * np.maximum(buzz, 0), take.between(-6, 2))
