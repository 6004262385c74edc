"""Insects that are heard by their wingbeats."""

from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Choice, Continuous, Effort, Size, Take, recipe, source, vary

_PLACES = ("room", "yard", "field")
_VERBS = ["fly", "hum", "drone", "hover", "fly around", "zoom", "swarm"]
_PATH_READINGS_HZ = 500
_REFLEX_HZ = 45  # it corrects its stroke every few beats
_SPIN_UP_ST = 3.5  # from the first stroke to full power
_HEAD_ON_GLASS = dsp.Contact(0.0003, noise_db=-14)

_MANNERS = (
    *("circling", "passing", "settling", "flitting", "hovering", "crowding", "chasing"),
    *("zipping", "bumbling", "window", "jar", "floored", "caught", "lampshade"),
)
Manner = Annotated[str, Choice(_MANNERS, "how it flies, or what it is trapped by")]
_MANNER_VERBS: dict[str, dict[str, str]] = {
    **{verb: {} for verb in _VERBS},
    **{verb: {"manner": "passing"} for verb in ("fly by", "fly past", "buzz past", "buzz by")},
}

source("insect", is_a="fly", nouns=["bug", "flying insect"], usual="buzz", settings={"size": vary(0.1, 1.0)})
source("wasp", is_a="bee", nouns={"hornet": {"size": 1.0}, "yellowjacket": {}}, settings={"size": vary(0.6, 0.8)})


def _flight(
    take: Take, beat_hz: float, *, edge_hz: float, darting_hz: float, agility_st: float, drive: dsp.Curve = 1.0
) -> Audio:
    """Wings that flip twice a beat, on a wandering path where every swerve bends the pitch.

    Under a `drive` of 1, as they start and stop, they beat slower and less far.
    """
    length_s, rng = take.duration_s, take.noise_rng()
    slow = Take(seed=int(rng.integers(2**32)), sample_rate=500)
    swerves = dsp.wander(slow, length_s, rate_hz=darting_hz)
    trimming = dsp.wander(slow, length_s, rate_hz=7 * darting_hz) + dsp.wander(slow, length_s, rate_hz=_REFLEX_HZ)
    bend_st = agility_st * (swerves + 0.75 * trimming)
    bend_st += _SPIN_UP_ST * (dsp.curve(slow, length_s, drive) - 1)
    beats_s = dsp.cycle_times(take, length_s, beat_hz * dsp.semitones(bend_st), jitter=0.012)

    def drift(rate_hz: float) -> Audio:
        return dsp.value_at(dsp.wander(slow, length_s, rate_hz=rate_hz), beats_s, length_s)

    turning_db = 4 * drift(0.6 * darting_hz) + 3 * drift(4 * darting_hz) + 2.5 * drift(_REFLEX_HZ)
    strength = dsp.db(turning_db + rng.normal(0, 1, len(beats_s))) * dsp.value_at(drive, beats_s, length_s)
    # As the insect turns, the two flips of a beat are heard in new measure.
    flips_s = np.stack([beats_s, beats_s + (0.42 + 0.06 * drift(2 * darting_hz)) / beat_hz])
    heights = strength * np.stack([np.ones(len(beats_s)), 0.7 * np.tanh(drift(2 * darting_hz))])
    flips = dsp.impulses(take, length_s, flips_s.ravel(), heights.ravel())
    # Echoes from things nearby shift with the path, so each harmonic swells and fades on its own.
    for _ in range(4):
        detour_s = take.between(0.003, 0.012) + 0.0008 * drift(darting_hz)
        flips += dsp.impulses(take, length_s, (flips_s + detour_s).ravel(), 0.5 * heights.ravel())
    hum = dsp.highpass(take, dsp.lowpass(take, dsp.lowpass(take, flips, edge_hz), 1.3 * edge_hz), 0.9 * beat_hz)
    rasp = dsp.highpass(take, flips, 2 * edge_hz) * dsp.swell(take, length_s, rate_hz=3 * darting_hz, depth_db=5)
    wake = dsp.band(take, length_s, edge_hz, q=0.4) * np.abs(hum)
    return dsp.level(hum) + dsp.level(rasp, take.between(-30, -12)) + dsp.level(wake, take.between(-22, -12))


def _flown(take: Take, manner: str, beat_hz: float, *, edge_hz: float, darting_hz: float, agility_st: float) -> Audio:
    """A buzz as its maker's doings bring it to the microphone."""

    def wings(*, pitch: float = 1.0, edge: float = 1.0, agility: float = 1.0, drive: dsp.Curve = 1.0) -> Audio:
        rate_hz, swerve_st = pitch * beat_hz, agility * agility_st
        return _flight(take, rate_hz, edge_hz=edge * edge_hz, darting_hz=darting_hz, agility_st=swerve_st, drive=drive)

    def spells(flight_s: dsp.Span, rest_s: dsp.Span) -> Audio:
        return _spells(take, flight_s=flight_s, rest_s=rest_s)[1]

    match manner:
        case "passing":
            heard = _from_afar(take, wings(), _passes(take))
        case "settling":
            heard = wings(drive=spells((0.5, 1.3), (1, 2.6)))
        case "circling":
            heard = _from_afar(take, wings(drive=spells((1.5, 6), (0.05, 0.5))), _loops(take))
        case "flitting":  # short hops, from one crumb to the next
            heard = _from_afar(take, wings(pitch=1.2, edge=0.7, drive=spells((0.3, 0.9), (0.15, 1))), _loops(take))
        case "hovering":  # it holds its place with short, even strokes
            heard = wings(pitch=1.2, edge=0.55, agility=0.5, drive=spells((1, 3), (0.1, 0.6)))
        case "floored":
            heard = _against_the_floor(take, wings(pitch=1.25, edge=1.5, drive=spells((0.4, 1.5), (0.1, 0.8))))
        case "caught":  # with its wings held, the unloaded thorax rings at about twice the rate
            heard = wings(pitch=take.between(1.7, 2.2), edge=1.3, drive=spells((0.4, 1.6), (0.08, 0.6)))
        case "crowding":  # another comes and goes at the same food
            rival = wings(pitch=take.between(1.1, 1.5), drive=spells((0.4, 1.5), (0.3, 1.2)))
            heard = _from_afar(take, wings(), _loops(take)) + _from_afar(take, rival, _loops(take))
        case "chasing":  # flat out, in turns so tight that the pitch whoops
            heard = _from_afar(take, wings(pitch=1.35, agility=2, drive=spells((0.7, 1.8), (0.2, 1.0))), _loops(take))
        case "zipping":  # straight past the microphone, almost touching it
            heard = _from_afar(take, wings(edge=0.6), _passes(take, closest_m=(0.02, 0.05), speed_m_s=(0.7, 1.5)))
        case "bumbling":  # laden or cold, with slow strokes that give little but the beat itself
            heard = _from_afar(take, wings(pitch=0.85, edge=0.4, agility=1.4), _passes(take, closest_m=(0.05, 0.12)))
        case "lampshade":
            heard = _against_paper(take, wings(drive=spells((0.4, 1.1), (0.4, 2.2))))
        case _:
            heard = _trapped(take, wings(), in_a_jar=manner == "jar")
    return dsp.level(heard)


def _from_afar(take: Take, buzz: Audio, nearness: Audio) -> Audio:
    """The fine rasp of the wings is beamed, and is lost sooner than the hum as it moves off."""
    nearness = nearness / nearness.max()
    hum = dsp.lowpass(take, buzz, 1200, q=0.5)
    return dsp.shape(hum + dsp.shape(buzz - hum, np.sqrt(nearness)), nearness)


def _loops(take: Take) -> Audio:
    """One over its distance, as it wanders about an arm's length from the microphone."""
    slow, turns_hz = Take(seed=take.integer(0, 2**31), sample_rate=_PATH_READINGS_HZ), take.between(0.6, 1.8)
    east_m, north_m = (dsp.wander(slow, take.duration_s, rate_hz=turns_hz, depth=0.4) for _ in range(2))
    return 1 / np.sqrt(east_m**2 + north_m**2 + take.between(0.08, 0.25) ** 2)


def _against_the_floor(take: Take, buzz: Audio) -> Audio:
    """On its back it spins, and each stroke of a wing slaps the boards."""
    spin = dsp.flutter(take, take.duration_s, take.between(7, 16), depth=0.7, unevenness=0.3)
    slaps = dsp.bandpass(take, np.maximum(buzz - 1, 0), take.between(2500, 5000), q=1.2)
    return dsp.shape(dsp.level(buzz) + dsp.level(slaps, take.between(-9, -1)), spin)


def _against_paper(take: Take, buzz: Audio) -> Audio:
    """Wherever a wing touches, it drums on the sheet, which crackles as loudly as the buzz."""
    touching = np.maximum(dsp.wander(take, take.duration_s, rate_hz=14), 0) ** 1.5
    sheet = dsp.noise(take, take.duration_s, {600: -6, 2500: 0, 10_000: 0})
    return dsp.level(buzz) + dsp.level(sheet * touching * np.maximum(buzz, 0), take.between(-6, 2))


def _spells(take: Take, *, flight_s: dsp.Span, rest_s: dsp.Span) -> tuple[list[float], Audio]:
    """When each spell on the wing ends, and a gain that follows them."""
    slow, spells, ends_s, start_s = Take(sample_rate=_PATH_READINGS_HZ), [], [], 0.0
    while start_s < take.duration_s:
        length_s = take.between(*flight_s)
        power = dsp.envelope(slow, length_s, attack_s=take.between(0.02, 0.08), release_s=take.between(0.04, 0.2))
        spells.append((start_s, dsp.shape(power, [take.between(0.5, 1) for _ in range(4)])))
        ends_s.append(start_s + length_s)
        start_s += length_s + take.between(*rest_s)
    return ends_s, dsp.scatter(slow, take.duration_s, spells)


def _passes(take: Take, *, closest_m: dsp.Span = (0.1, 0.25), speed_m_s: dsp.Span = (0.4, 1)) -> Audio:
    """The gain as it comes out of the distance, skims the microphone and goes off again."""
    now_s, closest_s = dsp.time(Take(sample_rate=_PATH_READINGS_HZ), take.duration_s), take.between(0.5, 2.2)
    gain = np.zeros(len(now_s))
    while closest_s < take.duration_s + 2.2:
        gain = np.maximum(gain, 1 / np.hypot(take.between(*closest_m), take.between(*speed_m_s) * (now_s - closest_s)))
        closest_s += take.between(1.8, 4)
    return gain


def _trapped(take: Take, buzz: Audio, *, in_a_jar: bool) -> Audio:
    """Fits of struggling, in which the wings rattle on the glass and the head taps it."""
    length_s = take.duration_s
    ends_s, struggling = _spells(take, flight_s=(0.3, 1.6), rest_s=(0.04, 0.7))
    glass = dsp.body(take, "glass", "shell" if in_a_jar else "plate", length_m=0.1 if in_a_jar else 0.6, damping=1)
    touching = np.maximum(dsp.wander(take, length_s, rate_hz=7), 0)
    rattle = dsp.highpass(take, np.maximum(buzz - 1, 0) * touching * (1 + dsp.white(take, length_s)), 1800)
    fits = dsp.shape(buzz + dsp.level(rattle, take.between(-20, -8)), struggling)
    if in_a_jar:
        fits = dsp.pipe(take, fits, delay_s=2 * take.between(0.1, 0.2) / dsp.SPEED_OF_SOUND_M_S, feedback=-0.35)
    taps_s = np.concatenate([ends_s, dsp.random_times(take, length_s, 5 * struggling)])
    taps = dsp.hit(take, glass, take.noise_rng().uniform(0.2, 1, len(taps_s)), by=_HEAD_ON_GLASS, at_s=np.sort(taps_s))
    return dsp.peak(fits) + dsp.fit(take, dsp.peak(taps, take.between(-8, 10)), length_s)


@recipe(
    "fly",
    "buzz",
    nouns={"housefly": {}, "house fly": {}, "bluebottle": {"size": 0.9}, "horsefly": {"size": 1.0}},
    verbs=_MANNER_VERBS,
    names=["buzz"],
    context=["wing"],
    rhythm=Continuous(),
    places=_PLACES,
    distance_m=(0.1, 1.2),
    category="ANMLInsc",
)
def fly(
    take: Take,
    *,
    size: Size = vary(0.0, 0.75),
    effort: Effort = vary(0.2, 0.8),
    manner: Manner = vary("zipping", *_MANNERS),
) -> Audio:
    """A rasping buzz in sharp zigzags, which stops whenever the fly lands."""
    beat_hz, edge_hz = take.around(blend(size, 250, 145), 0.06), blend(take.between(0, 1), 700, 3400)
    darting_hz, agility_st = blend(effort, 1.2, 5), take.between(0.45, 1)
    return _flown(take, manner, beat_hz, edge_hz=edge_hz, darting_hz=darting_hz, agility_st=agility_st)


@recipe(
    "bee",
    "buzz",
    nouns={"honeybee": {"size": 0.25}, "honey bee": {"size": 0.25}, "bumblebee": {"size": 0.9}},
    verbs=_MANNER_VERBS,
    context=["flower", "wing"],
    rhythm=Continuous(),
    places=("yard", "field"),
    distance_m=(0.15, 0.5),
    category="ANMLInsc",
)
def bee(
    take: Take,
    *,
    size: Size = vary(0.1, 0.8),
    effort: Effort = vary(0.3, 0.7),
    manner: Manner = vary("circling", "passing", "passing", "zipping"),
) -> Audio:
    """A round, steady drone that drifts from flower to flower."""
    beat_hz, edge_hz = take.around(blend(size, 260, 120), 0.05), take.between(520, 1200)
    return _flown(take, manner, beat_hz, edge_hz=edge_hz, darting_hz=blend(effort, 1.6, 3.4), agility_st=0.55)


@recipe(
    "mosquito",
    "buzz",
    nouns={"gnat": {"size": 0.1}, "midge": {"size": 0.0}},
    verbs={**_MANNER_VERBS, "whine": {}},
    context=["ear", "wing"],
    rhythm=Continuous(),
    places=("room", "studio", "yard"),
    distance_m=(0.05, 0.2),
    category="ANMLInsc",
)
def mosquito(
    take: Take,
    *,
    size: Size = vary(0.3, 0.9),
    effort: Effort = vary(0.3, 0.7),
    manner: Manner = vary("circling", "circling", "passing"),
) -> Audio:
    """A thin whine that wavers as it closes in on an ear."""
    beat_hz, edge_hz = take.around(blend(size, 680, 380), 0.05), take.between(2000, 3200)
    return _flown(take, manner, beat_hz, edge_hz=edge_hz, darting_hz=blend(effort, 2, 4), agility_st=0.65)


@recipe(
    "swarm",
    "buzz",
    nouns=["hive", "beehive", "bee hive", "swarm of bees", "apiary"],
    verbs=["hum", "drone"],
    context=["bee"],
    rhythm=Continuous(),
    places=("yard", "field"),
    distance_m=(0.5, 1.5),
    ambience=True,
    category="ANMLInsc",
)
def swarm(take: Take, *, effort: Effort = vary(0.3, 0.7)) -> Audio:
    """Hundreds of bees blur into bands of hum, and a few pass close enough to be heard alone."""
    beat_hz = take.around(blend(effort, 215, 265), 0.04)
    bands = [dsp.level(dsp.band(take, take.duration_s, n * beat_hz, q=9), -5.0 * n) for n in range(1, 6)]
    near = [_flight(take, take.around(beat_hz, 0.08), edge_hz=1500, darting_hz=2, agility_st=0.6) for _ in range(3)]
    return dsp.level(dsp.lowpass(take, dsp.mix(*bands), 2500), -2) + dsp.level(dsp.mix(*near))
