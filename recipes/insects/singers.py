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
_KINDS = ("field", "tree", "mole", "bush", "katydid", "ground", "conehead", "mixed", "domestic", "striped")
Chorus = Annotated[str, Choice(_KINDS, "the kind that is nearest")]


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
        "house crickets": {"kind": "domestic"},
        "katydids": {"kind": "katydid"},
    },
    verbs=["sing", "chirrup", "trill"],
    context=["night", "chorus"],
    rhythm=Continuous(),
    places=("field", "yard", "forest", "street"),
    distance_m=(1, 12),
    ambience=True,
    category="AMBInsc",
)
def crickets(
    take: Take,
    *,
    size: Size = vary(0.05, 0.95),
    kind: Chorus = vary("bush", "conehead", *_KINDS),
) -> Audio:
    """A few crickets close by, over the shimmer of a whole field of them and of the other kinds that share it."""
    match kind:
        case "field":
            return _field_crickets(take, size)
        case "domestic":
            return _house_crickets(take, size)
        case "mixed":
            others = (dsp.level(other(take), take.between(-10, 0)) for other in (_tree_crickets, _bush_crickets))
            return dsp.mix(dsp.level(_field_crickets(take, size)), *others)
    nearest = {"tree": _tree_crickets, "mole": _mole_cricket, "bush": _bush_crickets, "katydid": _katydids}
    nearest |= {"ground": _ground_crickets, "conehead": _conehead, "striped": _striped_crickets}
    song = dsp.level(nearest[kind](take))
    if kind in ("bush", "conehead", "ground", "striped") and take.chance(0.5):  # these often have a verge to themselves
        return song
    return song + dsp.level(_field_crickets(take, size), take.between(-18, -5))


def _house_crickets(take: Take, size: float) -> Audio:
    """Two or three with no field behind them, whose chirps come unevenly, and with rests."""

    def fitfully() -> Iterator[Beat]:
        for chirp in cricket(take, song="chirps", size=min(take.around(size, 0.2), 1)):
            yield Beat(chirp.audio, chirp.next_s * take.between(1, 1.8) + take.between(0.4, 1.2) * take.chance(0.2))

    return dsp.mix(*(_throughout(take, fitfully(), level_db) for level_db in (0, take.between(-24, -10))))


def _striped_crickets(take: Take) -> Audio:
    """Quick, even, metallic chirps from small wings."""
    carrier_hz = take.between(5400, 7000)
    chirping = np.maximum(dsp.wobble(take, take.duration_s, rate_hz=take.between(3.5, 6.5), unevenness=0.05), 0)
    return _trill(take, carrier_hz, take.between(70, 110)) * chirping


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
    carrier_hz = blend(warmth, 2500, 3700)
    chirping = np.maximum(dsp.wobble(take, length_s, rate_hz=blend(warmth, 1.5, 3.2), unevenness=0.04), 0) ** 0.5
    nearest = _trill(take, carrier_hz, blend(warmth, 38, 58)) * chirping
    hedge = _field_of(take, carrier_hz, throb=0.1) * (0.3 + chirping)
    return dsp.level(nearest) + dsp.level(hedge, take.between(-22, -6))


def _mole_cricket(take: Take) -> Audio:
    """One unbroken trill from the mouth of a burrow, and a rival's further off."""
    carrier_hz, stroke_hz = take.between(3200, 4400), take.between(28, 48)
    rival = _trill(take, take.around(carrier_hz, 0.05), take.around(stroke_hz))
    nearest = _trill(take, carrier_hz, stroke_hz) * dsp.swell(take, take.duration_s, rate_hz=2, depth_db=2)
    return nearest + dsp.db(take.between(-16, -4)) * rival + dsp.level(_field_of(take, carrier_hz, throb=0.1), -10)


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
    rasp = _wings(take, wing_hz, width=0.17)
    return dsp.shape(rasp, dsp.flutter(take, length_s, take.between(45, 110), depth=0.85, unevenness=0.02))


def _trill(take: Take, carrier_hz: float, stroke_hz: float) -> Audio:
    """Wing strokes from end to end of the take, each sagging in pitch."""
    length_s = take.duration_s
    through = np.cumsum(stroke_hz * dsp.swell(take, length_s, rate_hz=8, depth_db=0.25)) / take.sample_rate % 1
    teeth_hz = carrier_hz * (1.06 - 0.16 * through + dsp.wander(take, length_s, rate_hz=300, depth=0.016))
    strokes = np.maximum(through * (0.7 - through), 0) * dsp.swell(take, length_s, rate_hz=12, depth_db=1.5)
    return dsp.level(dsp.tone(take, length_s, teeth_hz, harmonics_db=[0, -28, -32]) * strokes)


def _katydids(take: Take) -> Audio:
    """A few in the nearest trees give harsh verses of two to four rasps, each at its own pace, before a whole wood."""
    wing_hz = take.between(4800, 7500)

    def verses() -> Iterator[Beat]:
        own_hz, rasp_s, rasps = take.around(wing_hz, 0.08), take.between(0.05, 0.09), take.integer(2, 4)
        while True:
            verse = []
            for _ in range(rasps):
                teeth = dsp.pulses(take, take.around(rasp_s, 0.15), [250, 450], jitter=0.2, shimmer_db=3)
                rung = dsp.bandpass(take, dsp.bandpass(take, teeth, own_hz, q=9), own_hz, q=3)
                verse += [dsp.shape(rung, [0, 0.6, 1, 0]) * take.around(1, 0.2), dsp.silence(take, 0.6 * rasp_s)]
            sung = dsp.join(*verse)
            yield Beat(sung, take.seconds(sung) + take.between(0.25, 0.7))

    nearest = dsp.mix(*(_throughout(take, verses(), level_db) for level_db in (0, take.between(-9, -3), -12)))
    wood = _wings(take, wing_hz, width=0.15) * dsp.swell(take, take.duration_s, rate_hz=15, depth_db=3)
    return dsp.level(nearest) + dsp.level(wood, take.between(-18, -8))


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
    chorus = _wings(take, carrier_hz, width=0.1)
    chorus *= 1 + throb * dsp.wobble(take, length_s, rate_hz=take.between(1.8, 3))
    return chorus * dsp.swell(take, length_s, rate_hz=50, depth_db=4)


def _wings(take: Take, hz: float, *, width: float) -> Audio:
    """Many wings that ring within a share `width` of one pitch. They are too small to send out anything lower."""
    skirts_db = {-8: -58, -3: -34, -1: -12, 0: 0, 1: -12, 3: -32, 8: -50}
    return dsp.noise(take, take.duration_s, {hz * (1 + width) ** steps: db for steps, db in skirts_db.items()})


def _bush_crickets(take: Take) -> Audio:
    """Their wings hardly ring, so each stroke is a high, dry rasp."""
    length_s, wing_hz = take.duration_s, take.between(6000, 12_000)
    strokes = np.maximum(dsp.wobble(take, length_s, rate_hz=blend(take.between(0, 1), 4, 30), unevenness=0.04), 0)
    rasp = _wings(take, wing_hz, width=take.between(0.15, 0.4))
    verses = dsp.lag(
        take, dsp.jumps(take, length_s, rate_hz=take.between(0.5, 3), values=(1, 1, 0.8, 0.2)), rise_s=0.03
    )
    return rasp * (take.between(0.05, 0.5) + strokes) * verses * dsp.swell(take, length_s, rate_hz=20, depth_db=2.5)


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
    nearest = dsp.level(nearest * phrase * dsp.db(pumping_db * pumping))
    return nearest + dsp.level(others, take.between(-20, -4))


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
