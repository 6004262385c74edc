"""The impulse responses of rooms and open places. The direct sound is 1 at time 0."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache

import numpy as np

from .. import dsp
from ..data import grammar
from ..dsp import SPEED_OF_SOUND_M_S, Audio, Take
from ..dsp.combine import rms
from ..dsp.curves import LN_1000, taper
from ..dsp.take import REFERENCE_RATE, Samples
from ..errors import ProcsynthError
from ..seeds import derive
from .microphone import Microphone

DIRECT = "direct"  # the place of a sound that has none
_IMAGE_ORDER = 4  # later reflections are too dense to tell from noise, and far slower to trace
_BAND_EDGES_HZ = (350.0, 2000.0, 5000.0)  # the bands between them decay at their own rates
_EAR_HEIGHT_M = 1.6
_HEIGHT_SPREAD, _BOUNCES = (0.4, 1.6), 24  # a source's parts, against the height of its middle
_NOISE_S = 10.0  # longer than any tail
_TRIMMED_BY = 256  # samples
_LIVE_RT60_S = (0.7, 3.0)  # from a tiled room to a stone hall
_LIVE_BUILD_UP_S = 0.04  # its walls are some 7 m off
_FUSED_S = 0.05  # reflections that come later than this blur a sound, and earlier ones strengthen it
_MOST_BLUR = 0.5  # their energy against the direct sound's, where a recordist would still stand


@dataclass(frozen=True)
class Place:
    """An entry of grammars/places.toml, which explains the fields."""

    words: list[str]
    rt60_s: float
    treble: float = 0.35
    size_m: list[float] | None = None
    echoes: int = 0
    echo_m: tuple[float, float] = (1.0, 1.0)
    echo_db: float = 0.0
    ground: float = 0.0
    muffling: float = 0.0
    noise_db: float = 0.0
    floors: Sequence[str] = ()

    @property
    def telling_distance_m(self) -> float:
        """From how far a sound must come for this place to be plainly heard in it, and not to drown it."""
        if not self.size_m:
            return 6.0
        return min(0.2 * self.size_m[0], _critical_m(math.prod(self.size_m), self.rt60_s, Microphone.directivity))

    def clear_within_m(self, directivity: float) -> float:
        """How near a sound must be for its events to stand out of the reverberation."""
        if not self.size_m:
            return math.inf
        late_share = math.exp(-2 * LN_1000 * _FUSED_S / self.rt60_s)
        return _critical_m(math.prod(self.size_m), self.rt60_s, directivity) * math.sqrt(_MOST_BLUR / late_share)


def _critical_m(volume: float, rt60_s: float, directivity: float) -> float:
    """The distance at which a room is as loud as the direct sound."""
    return 0.057 * math.sqrt(directivity * volume / rt60_s)


@cache
def place(name: str) -> Place:
    places = grammar("places")
    if name not in places:
        raise ProcsynthError(f"no place is called {name!r}; there are {', '.join(places)}")
    return Place(**places[name])


def likely_place(scene_seed: int, usual: Sequence[str]) -> str:
    """One of a source's usual places; a name listed twice is twice as likely.

    Every layer of a scene sees the same draws, so those with places in common tend to share one.
    """
    return max(usual, key=lambda name: (derive(scene_seed, "place", name) / 2**64) ** (1 / usual.count(name)))


def impulse_response(
    take: Take,
    name: str,
    distance_m: float,
    *,
    directivity: float = Microphone.directivity,
    moving: bool = False,
    spread: bool = False,
) -> Audio:
    """A `moving` source brings its own ground echo. One that is `spread` all around has no distinct echoes."""
    where = place(name)
    if name == DIRECT:
        return np.ones(1)
    if where.size_m:
        reflections = _room(take, where, np.array(where.size_m), min(distance_m, 0.7 * where.size_m[0]), directivity)
    else:
        where = replace(where, ground=0.0) if moving or spread else where
        reflections = _open_place(take, where, distance_m, spread)
    reflections[0] += 1
    return reflections


def down_to(response: Audio, left_db: float) -> Audio:
    """Without the end of its tail, which holds no more than `left_db` of its energy."""
    blocks = response[: len(response) // _TRIMMED_BY * _TRIMMED_BY].reshape(-1, _TRIMMED_BY)
    still_to_come = np.einsum("ij,ij->i", blocks, blocks)[::-1].cumsum()
    kept = np.count_nonzero(still_to_come > still_to_come[-1:] * dsp.db(2 * left_db)) * _TRIMMED_BY
    if not 0 < kept < len(response) - kept // 8:
        return response
    trimmed = response[: kept + kept // 8].copy()
    trimmed[kept:] = dsp.shape(trimmed[kept:], (1, 0))
    return trimmed


def with_reverb(take: Take, response: Audio, name: str, amount: float) -> Audio:
    """At -1 only the direct sound is left. At 1 a larger, harder space adds half as much again as was heard."""
    if amount < 0:
        deadened = response * (1 + amount) ** 2
        deadened[0] += 1 - (1 + amount) ** 2
        return deadened if amount > -1 else deadened[:1]
    where = place(name)
    rt60_s = max(float(dsp.blend(float(amount), *_LIVE_RT60_S)), where.rt60_s * (1 + amount / 2))
    tail = _diffuse(take, replace(where, rt60_s=rt60_s))
    taper(take, tail, take.seconds(tail), _LIVE_BUILD_UP_S, 0)
    return dsp.mix(response, tail * (amount * math.sqrt(np.square(response).sum() / 2)))


def _room(take: Take, room: Place, size_m: Audio, distance_m: float, directivity: float) -> Audio:
    """Image sources give the first reflections, and a diffuse tail takes over from them."""
    size_m = size_m * [take.around(1, 0.06) for _ in size_m]
    volume = float(size_m.prod())
    surface = 2 * float((volume / size_m).sum())
    absorption = 1 - math.exp(-0.161 * volume / (surface * room.rt60_s))  # Eyring
    paths_m, strengths, direct_m = _image_sources(take, size_m, absorption, distance_m)
    delays_s = (paths_m - direct_m) / SPEED_OF_SOUND_M_S
    mixing_s = _IMAGE_ORDER * 4 * volume / surface / SPEED_OF_SOUND_M_S  # that many mean free paths
    gains = strengths * (distance_m / paths_m) * np.sqrt(np.maximum(1 - delays_s / mixing_s, 0) / directivity)
    early = dsp.lowpass(take, _echoes(take, mixing_s, delays_s, gains), 14_000 * room.treble, q=0.5)

    tail = _diffuse(take, room, distance_m / _critical_m(volume, room.rt60_s, directivity))
    tail[: len(early)] *= np.sqrt(np.linspace(0, 1, len(early)))[: len(tail)]
    return dsp.mix(early, tail)


def _image_sources(take: Take, size_m: Audio, absorption: float, distance_m: float) -> tuple[Audio, Audio, float]:
    """Path length and surviving amplitude of each reflection, and the direct path's length."""
    heading = take.between(0.1, 0.6)
    apart = np.minimum(distance_m * np.array([math.cos(heading), math.sin(heading), 0.1]), 0.7 * size_m)
    corner = (size_m - apart) * [take.between(0.2, 0.8), take.between(0.2, 0.8), 0.0]
    corner[2] = min(take.between(0.8, 1.5), 0.5 * (size_m[2] - apart[2]))
    rooms_away, flipped, orders = _mirror_rooms()
    paths_m = np.sqrt(np.square(rooms_away * size_m + flipped * corner - (corner + apart)).sum(1))
    return paths_m, math.sqrt(1 - absorption) ** orders, math.hypot(*apart)


@cache
def _mirror_rooms() -> tuple[Audio, Audio, Audio]:
    """Along each axis, an image lies so many room lengths off, plus or minus the source's place. Last, its order.

    That holds for any box, so one is enough to trace.
    """
    import pyroomacoustics as pra  # slow to import, and open places do without it

    place_m = 0.25
    box = pra.ShoeBox([1, 1, 1], max_order=_IMAGE_ORDER)
    box.add_source([place_m] * 3)
    box.add_microphone([0.5] * 3)
    # Only the geometry is taken: pyroomacoustics' own rendering varies with its thread count.
    box.image_source_model()
    reflected = box.sources[0].orders > 0
    images_m = box.sources[0].images.T[reflected].astype(np.float64)
    return images_m.round(), (images_m - images_m.round()) / place_m, box.sources[0].orders[reflected]


def _open_place(take: Take, where: Place, distance_m: float, spread: bool) -> Audio:
    """The ground, a few facades or trunks, and what they scatter."""
    away_m = dsp.blend(take.rng.random(where.echoes), *where.echo_m)
    delays_s = 2 * away_m / SPEED_OF_SOUND_M_S
    # A near source's echoes come as far whatever its distance; a far one's paths grow with its own.
    strength = dsp.db(where.echo_db) * min(distance_m / 10, min(distance_m / 10, 12) ** 0.55)
    tail = _diffuse(take, where, 0.8 * strength)
    parts = [taper(take, tail, take.seconds(tail), float(delays_s.min()) + 0.02, 0)]
    if not spread:
        gains = take.rng.uniform(0.4, 1, where.echoes) / np.sqrt(away_m)
        # A rough surface returns an echo smeared over some milliseconds, and dull.
        smear = dsp.burst(take, 0.03, (80, 3500))
        echoes = dsp.scatter(take, delays_s.max() + 0.06, zip(delays_s, gains[:, None] * smear, strict=True))
        energy = rms(echoes) ** 2 * len(echoes) * take.sample_rate / REFERENCE_RATE
        parts.append(echoes * (strength / (2 * math.sqrt(energy))))
    if where.ground:
        # A source has a size and the ground is uneven, so only long waves come back as one echo.
        heights_m = take.between(0.3, 1.5) * np.linspace(*_HEIGHT_SPREAD, _BOUNCES)
        bounces_m = np.sqrt(distance_m**2 + 4 * heights_m * _EAR_HEIGHT_M)
        bounces_s = (bounces_m - distance_m) / SPEED_OF_SOUND_M_S
        ground = _echoes(take, bounces_s[-1] + 0.01, bounces_s, where.ground * distance_m / bounces_m / _BOUNCES)
        parts.append(dsp.lowpass(take, ground, 9000 * where.ground, q=0.5))
    return dsp.mix(*parts)


def _echoes(take: Take, duration_s: float, delays_s: Audio, gains: Audio | float) -> Audio:
    return dsp.impulses(take, duration_s, delays_s, gains * (REFERENCE_RATE / take.sample_rate))


def _diffuse(take: Take, where: Place, gain: float = 1.0) -> Audio:
    """Decaying noise whose treble dies first. At a gain of 1 it has unit energy at 1 kHz."""
    noise, decays = _noise_in_bands(take.sample_rate), _decays(take.sample_rate, where.rt60_s, where.treble)
    first = int(take.between(0, noise.shape[1] - decays.shape[1]))
    tail = np.einsum("ij,ij->j", noise[:, first : first + decays.shape[1]], decays).astype(np.float64)
    tail *= gain * math.sqrt(2 * LN_1000 * REFERENCE_RATE / where.rt60_s) / take.sample_rate
    return tail


@lru_cache(maxsize=2)
def _noise_in_bands(sample_rate: float) -> Samples:
    """Every tail is cut from somewhere in it, as splitting noise takes longer than all else in a response."""
    take = Take(sample_rate=sample_rate)
    rest, bands = dsp.white(take, _NOISE_S), []
    for edge_hz in _BAND_EDGES_HZ:  # Linkwitz-Riley halves, which add up flat
        bands.append(dsp.lowpass(take, dsp.lowpass(take, rest, edge_hz), edge_hz))
        rest = dsp.highpass(take, dsp.highpass(take, rest, edge_hz), edge_hz)
    return np.array([*bands, rest], np.float32)


@lru_cache(maxsize=24)
def _decays(sample_rate: float, rt60_s: float, treble: float) -> Samples:
    """Of each band."""
    take, shares = Take(sample_rate=sample_rate), (1.08, 1.0, math.sqrt(treble), treble)
    decays = [dsp.decay(take, 1.1 * rt60_s, t60_s=rt60_s * share, attack_s=0) for share in shares]
    return np.array(decays, np.float32)
