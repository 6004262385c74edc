"""Mechanisms of many loose parts, which rub all the while that they move, and clack at the ends of their travel."""

from collections.abc import Iterable

from procsynth import dsp
from procsynth.dsp import Contact, Curve, Modes
from procsynth.library import Audio, Take

TICK = Contact(0.00004, chatter_s=0.014, noise_db=-6, sharp=True)  # so brief that the modes alone colour it
_PARTS_HEARD = 3  # in one clack
_STARTS_AND_SETTLES = (0, 1, 1, 0.7, 0.4, 0)


def clack(
    take: Take, hz: float, level_db: float, *, t60_s: float = 0.04, attack_s: float = 0.001, q: float = 1.2
) -> Audio:
    """Parts meet, and are too many and too well damped to have a note. No two clacks stir the same ones."""
    length_s = attack_s + 1.2 * t60_s
    jolt = dsp.white(take, length_s) * dsp.decay(take, length_s, t60_s=t60_s, attack_s=attack_s)
    sound = dsp.bandpass(take, jolt, take.around(hz, 0.15), q=q)
    for _ in range(_PARTS_HEARD):
        sound = dsp.emphasise(take, sound, hz * take.between(0.5, 1.5) ** 2, gain_db=7, q=5)
    return dsp.peak(sound, level_db)


def rattle(take: Take, parts: Modes, blows: Iterable[tuple[float, float]], play_s: float) -> Audio:
    """Blows, each a time and a speed, and the weaker ones that follow while a loose part settles in `play_s`."""
    times_s, speeds = [], []
    for at_s, speed in blows:
        delays_s = (play_s * take.rng.random(take.integer(2, 5))).tolist()
        times_s += [at_s, *(at_s + delay_s for delay_s in delays_s)]
        speeds += [speed, *(speed * take.between(0.2, 0.9) * 0.2 ** (delay_s / play_s) for delay_s in delays_s)]
    return dsp.hit(take, parts, speeds, by=TICK, at_s=times_s)


def rubbing(
    take: Take, duration_s: float, hz: float, level_db: float, speed: Curve = _STARTS_AND_SETTLES, *, q: float = 0.5
) -> Audio:
    """Parts sliding and catching in their guides. It peaks at the level."""
    catching = dsp.swell(take, duration_s, rate_hz=60, depth_db=4)
    return dsp.peak(dsp.shape(dsp.band(take, duration_s, hz, q=q) * catching, speed), level_db)


def in_turn(take: Take, *parts: tuple[float, Audio]) -> Audio:
    """Each sound at its time in seconds."""
    return dsp.mix(*(dsp.after(take, at_s, sound) for at_s, sound in parts))
