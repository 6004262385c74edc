"""A thing meets something at a speed: the faster, the louder, the shorter and so the brighter."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ._kernel import TINY, Out, flat, kernel
from .bodies import CROWD_EDGES_HZ, CROWD_HZ, Body
from .combine import highest
from .curves import LN_1000, blend
from .filters import lowpass
from .modal import Modes, ring
from .take import REFERENCE_RATE, Audio, Take

# Rough surfaces touch at more points the harder they are pressed, so the force grows with the square of the
# dent. The time in touch then falls with the cube root of the speed.
_STIFFENING = 1 / 3
_SLOWEST_M_S = 1 / 64  # slower contacts last no longer
_PULSE_HZ_S = 0.6  # a force that lasts one second excites little above this frequency
_CLICK_HZ_S = 2.5  # the noise of the surfaces' roughness reaches higher
_CLICK_S, _CLICK_TOUCHES = 0.012, 8  # and lasts this long, and so many times the touch longer
_SPOT_DB = 4.0  # how much a mode's strength depends on where the thing is hit
_CHATTER_SHARE = 0.35  # of the first impact's force, in those that follow it
_RADIATES_FROM = 0.6  # of its lowest mode; below that a thing only stirs the air around it
_CROWD_S = (0.03, 0.9)  # the least and the most that the noise of uncounted modes lasts
_CROWDED_FROM_HZ = 4000.0  # at the latest, however small the thing
_CROWD_TOP_HZ = 7000.0  # under a chattering blow
_CHATTERING_CROWD_DB = -7.0  # against a clean blow's, since the chatter is itself noise
_SUPPORT_HZ, _SUPPORT_S = (50.0, 350.0), 0.07  # the thud of the table, frame or hand that takes a blow
_SUPPORT_DB = (-42.0, -20.0)  # under a thing that hangs free, and under one that is bolted down
_WEIGHTY_FROM_M = 0.15  # a smaller thing passes on less of the blow
_HIGH_PASS_LOSS, _LOW_PASS_LOSS = math.sqrt(2), 1.7  # 1 / Q


class _Band(NamedTuple):
    """What each blow sets off between two frequencies. The kernel reads the fields in this order."""

    noise: float
    pulse: float
    t60_s: float  # of the noise
    low_hz: float
    high_hz: float  # at 1 m/s
    stiffening: float = _STIFFENING  # the power of the speed that multiplies `high_hz`


_COLUMNS = len(_Band._fields)


@dataclass(frozen=True)
class Contact:
    """How something meets a thing that it hits.

    Args:
        touch_s: How long it stays in touch at 1 m/s: 0.00005 for a small catch, 0.0001 for steel, 0.001 for a
            knuckle, 0.004 for a fist. It excites little above 0.6 / `touch_s` Hz.
        chatter_s: How long loose parts go on chattering, or soft ones settling, until they are 60 dB down:
            0 for one clean blow, 0.01 for a switch, 0.1 for flesh.
        noise_db: The peak of the contact's own noise beside the thing's ring, from about -25 to 10.
        sharp: Whether it is an edge, a point or a tiny part, which does not wait for the thing to give.
            Otherwise a soft or heavy `Body` draws the contact out.

    Example:
        >>> pawl = dsp.Contact(0.00005, chatter_s=0.01, noise_db=2, sharp=True)
    """

    touch_s: float
    chatter_s: float = 0.0
    noise_db: float = -8.0
    sharp: bool = False

    def __post_init__(self) -> None:
        if not (0 < self.touch_s < math.inf and 0 <= self.chatter_s < math.inf):
            raise ValueError(f"a contact needs a touch_s above 0 and a chatter_s of 0 or more, not {self}")


STRIKERS: Mapping[str, Contact] = {
    "hard": Contact(0.00002),
    "fingertip": Contact(0.002),
    "fingernail": Contact(0.0002),
    "knuckle": Contact(0.0011),
    "fist": Contact(0.004),
    "mallet": Contact(0.0006),
    "rod": Contact(0.0001),
    "catch": Contact(0.00005, chatter_s=0.01, noise_db=2, sharp=True),
}


def hit(
    take: Take, thing: Modes, speed_m_s: ArrayLike = 1.0, *, by: Contact | str = "hard", at_s: ArrayLike = 0.0
) -> Audio:
    """One blow or a run of them; each call hits a new spot. It peaks at the highest speed, so at 1 for 1 m/s.

    A blow that is eight times as fast is 18 dB louder, half as long in touch, and so an octave brighter. A small
    `body` also thuds on what holds it, the more so the more `damping` it has.

    Args:
        thing: A `body`, or any other `Modes`, such as a bell's or a `cavity`.
        speed_m_s: Of each blow, or one for all: 0.1 for a touch, 1 for an ordinary blow, 5 for a swung hammer.
        by: A `Contact`, or one of `STRIKERS`: something "hard" that does not give, a "fingertip", "fingernail",
            "knuckle" or "fist", a wooden "mallet", a steel "rod", or the loose "catch" of a mechanism.
        at_s: The time of each blow, from 0.

    Example:
        >>> door = dsp.body(take, "wood", "plate", length_m=1.0, damping=0.8)
        >>> knocks = dsp.hit(take, door, [0.7, 0.8, 1.5], by="knuckle", at_s=[0, 0.2, 0.4])
        >>> round(float(abs(knocks).max()), 3)
        1.5
    """
    if isinstance(by, str) and by not in STRIKERS:
        raise ValueError(f"a thing cannot be hit by {by!r}; use a Contact, or one of {', '.join(STRIKERS)}")
    contact = STRIKERS[by] if isinstance(by, str) else by
    starts_s, speeds, slowest, fastest = _blows(at_s, speed_m_s)
    touch_s = contact.touch_s
    if isinstance(thing, Body) and not contact.sharp:
        touch_s = math.hypot(touch_s, thing.contact_s)
    rate, rng, lowest_hz = take.sample_rate, take.noise_rng(), float(thing.hz.min())
    pulse_hz, seed = _PULSE_HZ_S / touch_s, rng.bit_generator.random_raw() >> 2
    settling_s = 1.5 / min(_RADIATES_FROM * lowest_hz, pulse_hz * max(slowest, _SLOWEST_M_S) ** _STIFFENING)
    latest_s = float(starts_s[-1]) if len(starts_s) else 0.0

    def noise(*bands: _Band, seed: int = seed) -> Audio:
        out = np.zeros(int((latest_s + max(band.t60_s for band in bands) + settling_s) * rate) + 4)
        _add_noise_of_blows(out, flat(sum(bands, ())), starts_s, speeds, settling_s, rate, seed)
        return out

    chatter = _CHATTER_SHARE if contact.chatter_s else 0.0
    force = noise(_Band(chatter, 1, contact.chatter_s, _RADIATES_FROM * lowest_hz, pulse_hz))
    spot = np.exp(rng.normal(0, _SPOT_DB * LN_1000 / 60, len(thing.hz)))
    sound = ring(take, force, thing, thing.gain * spot, ring_out=True)
    if chatter:  # above its lowest modes a thing moves against the force
        direct = _Band(-chatter, -1, contact.chatter_s, 2 * lowest_hz, pulse_hz)
        sound = _beside(sound, noise(direct), contact.noise_db)
    else:
        click = _Band(1, 0, _CLICK_S + _CLICK_TOUCHES * touch_s, lowest_hz, _CLICK_HZ_S / touch_s)
        sound = _beside(sound, noise(click), contact.noise_db)
    if isinstance(thing, Body):
        crowd = _crowd(thing, lowest_hz, touch_s / max(fastest, _SLOWEST_M_S) ** _STIFFENING)
        if chatter:  # the blows are often many, and one band is quicker than five
            crowd = [_Band(1, 0, crowd[len(crowd) // 2].t60_s, crowd[0].low_hz, min(2 * pulse_hz, _CROWD_TOP_HZ))]
        crowd_db = thing.crowd_db + (_CHATTERING_CROWD_DB if chatter else 0)
        sound = _beside(sound, noise(*crowd, seed=seed + 1), crowd_db)
        if lowest_hz > _SUPPORT_HZ[1]:  # a larger thing has low modes of its own
            light_db = 20 * math.log10(min(thing.length_m / _WEIGHTY_FROM_M, 1))
            support = _Band(1, 0, _SUPPORT_S, _SUPPORT_HZ[0], min(pulse_hz, _SUPPORT_HZ[1]), stiffening=0)
            sound = _beside(sound, noise(support, seed=seed + 2), blend(thing.damping, *_SUPPORT_DB) + light_db)
    sound *= fastest / (highest(sound) or 1.0)
    return sound


def strike(take: Take, modes: Modes, *, contact_s: float = 0.0005, click_db: float = -14.0) -> Audio:
    """A `hit` at 1 m/s whose time in touch is given outright, whatever the thing. Peaks at 1.

    Args:
        modes: The thing.
        contact_s: About 0.0001 for steel on steel, 0.001 for wood and 0.004 for a knuckle.
        click_db: The peak of the contact's own noise beside the ring, from about -25 to 5.

    Example:
        >>> ping = dsp.strike(take, dsp.Modes([1200, 3300], t60_s=0.8), contact_s=0.0001)
    """
    return hit(take, modes, by=Contact(contact_s, noise_db=click_db, sharp=True))


def blow(take: Take, contact_s: float) -> Audio:
    """The bare force of one impact, for `resonate`.

    Args:
        contact_s: How long it lasts, from about 0.00005 to 0.01. It excites little above 1 / `contact_s` Hz.

    Example:
        >>> pure_ring = dsp.resonate(take, dsp.blow(take, 0.0002), dsp.Modes(880, t60_s=2))
    """
    touch = np.zeros(take.samples(3 * contact_s) + 4)
    touch[0] = take.sample_rate / REFERENCE_RATE
    return lowpass(take, touch, _PULSE_HZ_S / contact_s, q=0.6)


def _blows(at_s: ArrayLike, speed_m_s: ArrayLike) -> tuple[Audio, Audio, float, float]:
    """Times and speeds in order, and the lowest and highest speed. Blows before time 0 are left out."""
    if isinstance(at_s, float) and isinstance(speed_m_s, float) and 0 <= at_s < math.inf and 0 <= speed_m_s < math.inf:
        return flat(at_s), flat(speed_m_s), speed_m_s, speed_m_s
    blows = np.empty((2, np.broadcast(at_s, speed_m_s).size))
    blows[0], blows[1] = at_s, speed_m_s
    pairs = list(zip(*blows.tolist(), strict=True))  # most runs are short, and NumPy would be slower over them
    if not all(-math.inf < time_s < math.inf and 0 <= speed < math.inf for time_s, speed in pairs):
        raise ValueError("a hit needs finite times, and finite speeds of 0 m/s or more")
    pairs = sorted(pair for pair in pairs if pair[0] >= 0)
    speeds = [speed for _, speed in pairs]
    return flat([time_s for time_s, _ in pairs]), flat(speeds), min(speeds, default=1.0), max(speeds, default=0.0)


def _beside(sound: Audio, noise: Audio, noise_db: float) -> Audio:
    """Their sum, with the noise's peak `noise_db` above the sound's. Both are used up."""
    noise *= 10 ** (noise_db / 20) * (highest(sound) or 1.0) / (highest(noise) or 1.0)
    shorter, longer = sorted((sound, noise), key=len)
    longer[: len(shorter)] += shorter
    return longer


def _crowd(thing: Body, lowest_hz: float, touch_s: float) -> list[_Band]:
    """A band of noise for each stretch of the modes that are too many to count, as loud as the blow excites it."""
    bands, lowest_hz = [], min(lowest_hz, _CROWDED_FROM_HZ)
    edges_hz = CROWD_EDGES_HZ.tolist()
    for low_hz, high_hz, hz, t60_s in zip(edges_hz, edges_hz[1:], CROWD_HZ, thing.crowd_t60_s, strict=False):
        if high_hz > 1.5 * lowest_hz:
            low_hz = max(low_hz, lowest_hz)
            excited = 1 / math.hypot(1, hz * touch_s / (2 * _PULSE_HZ_S))
            lasts_s = min(_CROWD_S[0] + 0.7 * t60_s, _CROWD_S[1])
            bands.append(_Band(excited / math.sqrt(high_hz - low_hz), 0, lasts_s, low_hz, high_hz, stiffening=0))
    return bands


@kernel
def _add_noise_of_blows(
    out: Out, bands: Audio, starts_s: Audio, speeds: Audio, settling_s: float, rate: float, seed: int
) -> None:
    """Each blow sets off a pulse and dying noise in each band, whose top can rise with the blow's speed."""
    state = np.uint64(seed)
    for row in range(0, len(bands), _COLUMNS):
        # Noise and pulses are scaled so that they have the same power per hertz at any rate.
        loudness, kick = bands[row] * np.sqrt(rate / REFERENCE_RATE), bands[row + 1] * rate / REFERENCE_RATE
        keep = np.exp(-LN_1000 / max(bands[row + 2] * rate, 0.1))
        g = np.tan(np.pi * min(bands[row + 3] / rate, 0.45))
        high_scale = 1 / (1 + g * (g + _HIGH_PASS_LOSS))
        size = push = high_band = high_low = low_band = low_low = 0.0
        for blow in range(len(speeds)):
            speed, first = speeds[blow], int(starts_s[blow] * rate)
            end = min(first + int((bands[row + 2] + settling_s) * rate) + 4, len(out))
            if blow + 1 < len(speeds):
                end = min(end, int(starts_s[blow + 1] * rate))
            top_hz = bands[row + 4] * np.exp(np.log(max(speed, _SLOWEST_M_S)) * bands[row + 5])
            h = np.tan(np.pi * min(top_hz / rate, 0.49))
            low_scale = 1 / (1 + h * (h + _LOW_PASS_LOSS))
            size = np.sqrt(size * size + speed * speed)
            push += speed * kick
            for i in range(first, end):
                # Knuth's congruential generator; three of its even draws add up to nearly normal noise.
                state = state * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
                bits = np.int64(state >> np.uint64(28))
                noise = ((bits & 4095) + (bits >> 12 & 4095) + (bits >> 24) - 6142.5) * (1 / 2048)
                # A state-variable high-pass, and then a low-pass.
                force = loudness * size * noise + push + TINY
                high = (force - high_low - (g + _HIGH_PASS_LOSS) * high_band) * high_scale
                high_low += 2 * g * high_band + 2 * g * g * high
                high_band += 2 * g * high
                rest = (high - low_low - (h + _LOW_PASS_LOSS) * low_band) * low_scale
                step = h * low_band + h * h * rest
                out[np.uint64(i)] += low_low + step
                low_low += 2 * step
                low_band += 2 * h * rest
                size, push = size * keep + TINY, 0.0
