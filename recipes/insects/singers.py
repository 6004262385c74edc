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
Chorus = Annotated[
    str, Choice(("field", "tree", "mole", "bush", "katydid", "ground", "conehead", "mixed"), "the kind that is nearest")
]


def _stroke(take: Take, length_s: float, carrier_hz: float) -> Audio:
    """One closing of the wings. The scraper slows along the file, so the pitch sags."""
    teeth_hz = carrier_hz * dsp.curve(take, length_s, [1.04, 1.015, 0.99, 0.92])
    teeth_hz *= 1 + dsp.wander(take, length_s, rate_hz=800, depth=0.018)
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
    nouns={
        **{noun: {} for noun in ("insects", "insect", "bugs")},
        **{f"{kind} crickets": {"kind": kind} for kind in ("field", "tree", "mole", "bush")},
        "katydids": {"kind": "katydid"},
    },
    verbs=["sing", "chirrup", "trill"],
    context=["night", "chorus"],
    rhythm=Continuous(),
    places=("field", "field", "yard", "forest"),
    distance_m=(2, 8),
    ambience=True,
    category="AMBInsc",
)
def crickets(
    take: Take,
    *,
    size: Size = vary(0.05, 0.95),
    kind: Chorus = vary("field", "field", "tree", "mole", "bush", "katydid", "ground", "conehead", "mixed"),
) -> Audio:
    """A few crickets close by, over the shimmer of a whole field of them and of the other kinds that share it."""
    nearest = {"tree": _tree_crickets, "mole": _mole_cricket, "bush": _bush_crickets, "katydid": _katydids}
    nearest |= {"ground": _ground_crickets, "conehead": _conehead}
    if kind in nearest:
        voices = [dsp.level(nearest[kind](take)), dsp.level(_field_crickets(take, size), take.between(-32, -10))]
    else:
        voices = [dsp.level(_field_crickets(take, size))]
    if kind == "mixed":
        voices += [dsp.level(other(take), take.between(-6, 4)) for other in (_tree_crickets, _bush_crickets)]
    still_air = dsp.noise(take, take.duration_s, {50: 0, 400: take.between(-22, -8), 2000: -28, 10_000: -40})
    return dsp.mix(*voices, dsp.level(still_air, take.between(-55, -10)))


def _field_crickets(take: Take, size: float) -> Audio:
    callers = (("chirps", 0), ("chirps", -7), (take.choose("chirps", "trills"), -11))
    voices = [
        _throughout(take, cricket(take, song=song, size=min(take.around(size, 0.12), 1)), level_db)
        for song, level_db in callers[: take.integer(1, 3)]
    ]
    return dsp.mix(*voices, dsp.level(_field_of(take, blend(size, 5400, 3200), throb=0.6), take.between(-30, -3)))


def _tree_crickets(take: Take) -> Audio:
    """Low, mellow chirps, which a whole hedge gives in step. The warmer the night, the quicker and higher."""
    length_s, warmth = take.duration_s, take.between(0, 1)
    carrier_hz = blend(warmth, 2100, 3100)
    chirping = np.maximum(dsp.wobble(take, length_s, rate_hz=blend(warmth, 1.5, 3.2), unevenness=0.04), 0) ** 0.5
    nearest = _trill(take, carrier_hz, blend(warmth, 38, 58)) * chirping
    hedge = _field_of(take, carrier_hz, throb=0.1) * (0.3 + chirping)
    return dsp.level(nearest) + dsp.level(hedge, take.between(-14, 0))


def _mole_cricket(take: Take) -> Audio:
    """One unbroken trill from the mouth of a burrow, and a rival's further off."""
    carrier_hz, stroke_hz = take.between(2700, 4200), take.between(45, 75)
    rival = _trill(take, take.around(carrier_hz, 0.05), take.around(stroke_hz))
    return _trill(take, carrier_hz, stroke_hz) + dsp.db(take.between(-16, -4)) * rival


def _ground_crickets(take: Take) -> Audio:
    """Tiny wings give a thin, very high trill, which each of them breaks off and takes up again."""
    length_s, carrier_hz = take.duration_s, take.between(6000, 8200)
    trills = (
        _trill(take, take.around(carrier_hz, 0.05), take.between(35, 70))
        * dsp.lag(take, dsp.jumps(take, length_s, rate_hz=take.between(1, 5), values=(1, 1, 0.05)), rise_s=0.01)
        for _ in range(2)
    )
    return dsp.level(dsp.mix(*trills)) + dsp.level(_field_of(take, carrier_hz, throb=0.1), take.between(-14, -4))


def _conehead(take: Take) -> Audio:
    """An unbroken sizzle like a faulty power line, from strokes too quick to count."""
    length_s, wing_hz = take.duration_s, take.between(7500, 11_500)
    rasp = dsp.bandpass(take, dsp.band(take, length_s, wing_hz, q=5), wing_hz, q=3)
    return dsp.shape(rasp, dsp.flutter(take, length_s, take.between(45, 110), depth=0.85, unevenness=0.02))


def _trill(take: Take, carrier_hz: float, stroke_hz: float) -> Audio:
    """Wing strokes from end to end of the take, each sagging in pitch."""
    length_s = take.duration_s
    through = np.cumsum(stroke_hz * dsp.swell(take, length_s, rate_hz=8, depth_db=0.25)) / take.sample_rate % 1
    teeth_hz = carrier_hz * (1.04 - 0.1 * through + dsp.wander(take, length_s, rate_hz=300, depth=0.008))
    strokes = np.maximum(through * (0.7 - through), 0) * dsp.swell(take, length_s, rate_hz=12, depth_db=1.5)
    return dsp.level(dsp.tone(take, length_s, teeth_hz, harmonics_db=[0, -28, -32]) * strokes)


def _katydids(take: Take) -> Audio:
    """Two sides of a wood answer each other with harsh verses of a few rasps."""
    length_s, period_s, rasps = take.duration_s, take.between(0.7, 1.2), take.integer(2, 4)
    verses = []
    for side, gain in enumerate((1, take.between(0.3, 0.7))):
        wing_hz, rasp_s = take.between(3800, 7000), take.between(0.05, 0.08)
        for start_s in np.arange((side / 2 - take.between(0, 0.2)) * period_s, length_s, period_s):
            for index in range(rasps):
                teeth = dsp.pulses(take, rasp_s, [500, 800], jitter=0.2, shimmer_db=3)
                rasp = dsp.shape(dsp.bandpass(take, teeth, wing_hz, q=2.5), [0, 0.6, 1, 0]) * take.around(gain, 0.2)
                verses.append((start_s + take.around(1.7 * rasp_s, 0.04) * index, rasp))
    nearest = dsp.highpass(take, dsp.scatter(take, length_s, verses), 2200)
    return dsp.level(nearest) + dsp.level(_bush_crickets(take), -12)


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
    verses = dsp.lag(
        take, dsp.jumps(take, length_s, rate_hz=take.between(0.5, 3), values=(1, 1, 0.8, 0.2)), rise_s=0.03
    )
    return rasp * (0.15 + strokes) * verses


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
def cicada(
    take: Take,
    *,
    size: Size = vary(0.2, 0.8),
    effort: Effort = vary(0.3, 0.8),
    song: Annotated[str, Choice(("pulsing", "sawing", "swelling"), "how the abdomen pumps")] = vary(
        "pulsing", "sawing", "swelling"
    ),
) -> Audio:
    """Ribbed drums buckle hundreds of times a second into a hollow abdomen, which pumps as it sings."""
    length_s, hollow_hz = take.duration_s, take.around(blend(size, 7000, 3800))
    phrase = dsp.swell(take, length_s, rate_hz=0.5, depth_db=6 if song == "swelling" else 2)
    ribs = dsp.pulses(take, length_s, take.between(220, 480) * phrase**0.1, jitter=0.03, shimmer_db=3)
    pumps_hz, pumping_db = {
        "pulsing": (blend(effort, 2, 5), 5),
        "sawing": (blend(effort, 6, 12), 9),
        "swelling": (30, 1),
    }[song]
    pumping = dsp.wobble(take, length_s, rate_hz=pumps_hz, unevenness=0.05)
    drum_hz = hollow_hz * (1 + 0.05 * pumping)
    # Each rib has its own note, above or below the hollow's.
    notes = [drum_hz * take.around(ratio, 0.04) for ratio in (0.8, 1.25, 1.55)]
    rung = dsp.bandpass(take, ribs, drum_hz, q=9) + take.between(0.2, 0.6) * dsp.bands(take, ribs, notes, q=14)
    nearest = dsp.highpass(take, dsp.bandpass(take, rung, hollow_hz, q=1.2), 0.5 * hollow_hz)
    if song != "swelling":  # it runs down and draws breath between verses
        nearest = dsp.shape(nearest, dsp.regimes(take, length_s, (1, 1, 0.7, 0.2), rate_hz=0.8))
    others = dsp.bandpass(take, dsp.band(take, length_s, 0.9 * hollow_hz, q=6), 0.9 * hollow_hz, q=3)
    air = dsp.noise(take, length_s, {50: 0, 400: -14, 2000: -26, 10_000: -38})
    nearest = dsp.level(nearest * phrase * dsp.db(pumping_db * pumping))
    return nearest + dsp.level(others, take.between(-20, -4)) + dsp.level(air, take.between(-32, -16))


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
