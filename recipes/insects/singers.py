"""Insects that sing with a file and scraper, or with buckling ribs."""

from collections.abc import Iterator
from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import (
    Audio,
    Beat,
    Choice,
    Continuous,
    Effort,
    SelfTimed,
    Size,
    Spaced,
    Take,
    recipe,
    vary,
)

Song = Annotated[str, Choice(("chirps", "trills"), "short groups of wing strokes, or long runs of them")]


def _stroke(take: Take, length_s: float, carrier_hz: float) -> Audio:
    """One closing of the wings. The scraper slows along the file, so the pitch sags."""
    teeth_hz = carrier_hz * dsp.curve(take, length_s, [1.04, 1.015, 0.99, 0.92])
    teeth_hz *= 1 + dsp.wander(take, length_s, rate_hz=500, depth=0.008)
    harp = dsp.tone(take, length_s, teeth_hz, harmonics_db=[0, -26, -30])
    return dsp.shape(harp, [0, 0.6, 1, 0.9, 0.5, 0])


@recipe(
    "cricket",
    "chirp",
    nouns={"tree cricket": {"size": 0.95, "song": "trills"}},
    verbs={"sing": {}, "chirrup": {}, "stridulate": {}, "trill": {"song": "trills"}},
    rhythm=SelfTimed(),
    places=("field", "yard", "forest"),
    distance_m=(3, 10),
    category="ANMLInsc",
)
def cricket(
    take: Take, *, song: Song = vary("chirps", "chirps", "chirps", "trills"), size: Size = vary(0.1, 0.8)
) -> Iterator[Beat]:
    """A few strokes of one wing over the other, each a pulse of nearly pure tone."""
    carrier_hz, stroke_hz = take.around(blend(size, 5400, 3200), 0.04), take.between(24, 40)
    strokes = [_stroke(take, take.around(0.6 / stroke_hz, 0.06), take.around(carrier_hz, 0.004)) for _ in range(5)]
    usual_count, rest_s = take.integer(3, 5), take.between(0.13, 0.35)
    while True:
        count = take.integer(20, 60) if song == "trills" else usual_count - take.chance(0.15)
        starts_s = np.cumsum(take.noise_rng().normal(1, 0.04, count) / stroke_hz) - 0.8 / stroke_hz
        length_s = float(starts_s[-1]) + 1 / stroke_hz
        # The first stroke of a chirp is the weakest.
        pulses = ((s, take.choose(*strokes) * take.around(1 if n else 0.5, 0.15)) for n, s in enumerate(starts_s))
        yield Beat(dsp.scatter(take, length_s, pulses) * take.around(1, 0.1), length_s + take.around(rest_s, 0.12))


@recipe(
    "crickets",
    "chirp",
    nouns=["insects", "insect", "bugs"],
    verbs=["sing", "chirrup", "trill"],
    context=["night", "chorus"],
    rhythm=Continuous(),
    places=("field",),
    distance_m=(2, 5),
    ambience=True,
    category="AMBInsc",
)
def crickets(take: Take, *, size: Size = vary(0.05, 0.95)) -> Audio:
    """A few crickets close by, over the shimmer of a whole field of them and of the other kinds that share it."""
    length_s, chorus_hz = take.duration_s, blend(size, 5400, 3200)
    callers = (("chirps", 0), ("chirps", -7), (take.choose("chirps", "trills"), -11))
    voices = [
        _throughout(take, cricket(take, song=song, size=min(take.around(size, 0.12), 1)), level_db)
        for song, level_db in callers[: take.integer(1, 3)]
    ]
    voices.append(dsp.level(_field_of(take, chorus_hz, throb=0.6), take.between(-15, -2)))
    if take.chance(0.4):  # tree crickets trill on and on, far lower
        voices.append(dsp.level(_field_of(take, take.between(2300, 3200), throb=0.2), take.between(-8, 3)))
    if take.chance(0.55):
        voices.append(dsp.level(_bush_crickets(take), take.between(-6, 8)))
    still_air = dsp.noise(take, length_s, {50: 0, 400: -12, 2000: -24, 10_000: -36})
    return dsp.mix(*voices, dsp.level(still_air, take.between(-18, -4)))


def _throughout(take: Take, chirps: Iterator[Beat], level_db: float) -> Audio:
    """One cricket from end to end of the take, who was chirping before it began."""
    placed, start_s = [], -take.between(0, 0.3)
    while start_s < take.duration_s:
        chirp = next(chirps)
        placed.append((start_s, chirp.audio))
        start_s += chirp.next_s
    return dsp.level(dsp.scatter(take, take.duration_s, placed), level_db)


def _field_of(take: Take, carrier_hz: float, *, throb: float) -> Audio:
    """Too many of one kind to tell apart. Neighbours fall into step, so the whole field throbs."""
    length_s = take.duration_s
    chorus = dsp.bandpass(take, dsp.band(take, length_s, carrier_hz, q=12), carrier_hz, q=6)
    chorus *= 1 + throb * dsp.wobble(take, length_s, rate_hz=take.between(1.8, 3))
    return chorus * dsp.swell(take, length_s, rate_hz=50, depth_db=4)


def _bush_crickets(take: Take) -> Audio:
    """Their wings hardly ring, so each stroke is a high, dry rasp."""
    length_s, wing_hz = take.duration_s, take.between(5500, 10_500)
    strokes = np.maximum(dsp.wobble(take, length_s, rate_hz=blend(take.between(0, 1), 4, 30), unevenness=0.04), 0)
    rasp = dsp.bandpass(take, dsp.band(take, length_s, wing_hz, q=2.5), wing_hz, q=1.2)
    return rasp * (0.25 + strokes) * dsp.swell(take, length_s, rate_hz=1, depth_db=1.5)


@recipe(
    "cicada",
    "buzz",
    verbs=["sing", "drone", "chirp", "whine", "shrill"],
    rhythm=Continuous(),
    places=("forest", "yard"),
    distance_m=(3, 10),
    ambience=True,
    category="ANMLInsc",
)
def cicada(take: Take, *, size: Size = vary(0.2, 0.8), effort: Effort = vary(0.3, 0.8)) -> Audio:
    """Ribbed drums buckle hundreds of times a second into a hollow abdomen, which pumps as it sings."""
    length_s, hollow_hz = take.duration_s, take.around(blend(size, 7000, 3800))
    phrase = dsp.swell(take, length_s, rate_hz=0.5, depth_db=3)
    ribs = dsp.pulses(take, length_s, take.between(220, 480) * phrase**0.1, jitter=0.07, shimmer_db=3)
    pumping = dsp.wobble(take, length_s, rate_hz=blend(effort, 4, 14), unevenness=0.05)
    song = dsp.bandpass(take, ribs, hollow_hz * (1 + 0.03 * pumping), q=9)
    song = dsp.highpass(take, song, 0.5 * hollow_hz) * phrase * dsp.db(take.between(1, 5) * pumping)
    others = dsp.bandpass(take, dsp.band(take, length_s, 0.9 * hollow_hz, q=6), 0.9 * hollow_hz, q=3)
    return dsp.level(song) + dsp.level(others, -4)


@recipe(
    "grasshopper",
    "chirp",
    nouns={"locust": {"size": 0.9}, "katydid": {"size": 0.7}},
    verbs=["sing", "rasp", "buzz", "stridulate"],
    rhythm=Spaced(gap_s=(0.3, 1.0)),
    places=("field",),
    distance_m=(0.5, 2),
    category="ANMLInsc",
)
def grasshopper(take: Take, *, size: Size = vary(0.2, 0.7)) -> Iterator[Audio]:
    """Pegs on the hind legs saw across a wing vein, in a dry verse that grows louder."""
    wing_hz, stroke_hz = take.around(blend(size, 10_000, 5500)), take.between(8, 18)
    while True:
        length_s = take.between(0.8, 1.8)
        legs = np.maximum(dsp.wobble(take, length_s, rate_hz=stroke_hz, unevenness=0.03) + 0.3, 0)
        pegs = dsp.pulses(take, length_s, 300 + 900 * legs, jitter=0.2, shimmer_db=3) * legs
        verse = dsp.highpass(take, dsp.bandpass(take, pegs, wing_hz, q=2.5), 0.4 * wing_hz)
        yield dsp.fade(take, dsp.shape(verse, [0.2, 0.7, 1, 1]))
