"""Cast bronze bells in towers, the chimes of clocks, and gongs."""

import itertools
from collections.abc import Iterator, Sequence
from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Choice, Continuous, Effort, Size, Speed, Steady, Take, recipe, vary

from ._outdoors import by_moving_paths

# Hum, prime, minor third, fifth and nominal, then the rim's higher modes, which give the strike its note.
_PARTIALS = (0.5, 1.0, 1.19, 1.5, 2.0, 2.51, 2.66, 3.0, 3.3, 4.14, 5.4, 6.77, 8.2, 9.7, 11.2, 12.8)
# The clapper strikes the rim, so the rim's modes are strong and those of the waist are weak.
_PARTIALS_DB = (-25, -11, -5, -20, 0, -14, -12, -1, -13, 1, 0, -2, -4, -9, -14, -18)
_MAJOR_SCALE = (0, 2, 4, 5, 7, 9, 11, 12)
_QUARTERS = (
    (3, 2, 1, 0),
    (1, 3, 2, 0),
    (1, 2, 3, 1),
    (3, 1, 2, 0),
    (0, 2, 3, 1),
)  # Westminster's, from the lowest bell
Ringing = Annotated[
    str, Choice(("changes", "swinging", "chapel", "bourdon", "quarters", "tune", "zvon"), "how they are rung")
]
_RINGING_BEFORE_S = 2.5
_CHAMBER_S = 1.3  # its reverberation time
_CLAPPER = dsp.Contact(0.00015, noise_db=-30)


def _cast_bell(take: Take, prime_hz: float, *, rough: float = 0.0, mellow_db: float = 0.0) -> dsp.Modes:
    """A `rough` bell (0 to 1) was never tuned, and dies sooner. A soft clapper loses `mellow_db` an octave."""
    ratios = np.array(_PARTIALS) * np.exp(take.rng.normal(0, blend(rough, 0.006, 0.035), len(_PARTIALS)))
    levels_db = np.array(_PARTIALS_DB) + take.rng.normal(0, 3, len(_PARTIALS)) - mellow_db * np.log2(ratios / 2)
    hum_s = take.around(blend(rough, 26, 14) * (380 / prime_hz) ** 0.6)
    beat_hz = blend(rough, 0.6, 3)
    tuned = dsp.tuned_modes(take, prime_hz, list(ratios), t60_s=hum_s, levels_db=list(levels_db), beat_hz=beat_hz)
    untuned = dsp.dense_modes(take, (3.2 * prime_hz, 22 * prime_hz), t60_s=0.07 * hum_s, count=22)
    return tuned + untuned.scaled(gain_db=-14 - 2 * mellow_db)


def _clapper_thud(take: Take) -> Audio:
    """The noise of the blow itself, as it rings round the stone bell chamber. Peaks at 1."""
    noise = dsp.noise(take, _CHAMBER_S, {200: -6, 800: 0, 3000: -8, 8000: -24})
    return dsp.peak(noise * dsp.decay(take, _CHAMBER_S, attack_s=0.002))


@recipe(
    "church bell",
    "toll",
    nouns={"bell": {}, "tower bell": {}, "cathedral bell": {"size": 0.85}, "temple bell": {}, "clock tower": {}}
    | {"chapel bell": {"size": 0.2}, "funeral bell": {"size": 0.8}, "bell tower": {}, "big ben": {"size": 1.0}}
    | {f"{large} bell": {"size": 0.8} for large in ("large", "big", "huge", "heavy")},
    verbs=["ring", "chime", "strike", "clang", "bong", "knell", "dong"],
    names=["toll", "knell"],
    rhythm=Steady(rate_hz=(0.5, 0.9), jitter=0.03, pattern=(0.94, 1.06)),
    places=["street", "street", "valley", "forest"],
    distance_m=(20, 140),
    category="BELLLrg",
)
def toll(take: Take, *, size: Size = vary(0.35, 0.85)) -> Iterator[Audio]:
    """One swinging bell, struck by its clapper on each side in turn."""
    bell = _cast_bell(take, blend(size, 850, 250), rough=take.between(0, 1), mellow_db=take.between(-1.5, 2.5))
    ring_s, mouth_m_s, thud = min(take.duration_s + 3, 10), take.between(0.1, 1.2), take.between(0.2, 0.6)
    for side_db in itertools.cycle((0.0, -2.5)):
        ringing = dsp.hit(take, bell, take.around(1, 0.3), by=_CLAPPER)[: take.samples(ring_s)]
        stroke = dsp.mix(dsp.peak(dsp.fade(take, ringing, in_s=0.003, out_s=0.4 * ring_s)), thud * _clapper_thud(take))
        yield dsp.db(side_db) * by_moving_paths(take, stroke, speed_m_s=mouth_m_s, turns_hz=1.4)


@recipe(
    "belfry",
    "ring",
    nouns={
        **{noun: {} for noun in ("church bells", "cathedral bells", "tower bells")},
        **{noun: {"ringing": "changes"} for noun in ("wedding bells", "peal of bells")},
        **{noun: {"ringing": "chapel"} for noun in ("chapel bells", "monastery bells", "mission bells")},
        **{noun: {"ringing": "quarters"} for noun in ("westminster chimes", "quarter bells")},
        **{noun: {"ringing": "zvon"} for noun in ("orthodox church bells", "russian church bells")},
        "carillon": {"ringing": "tune"},
    },
    verbs={"peal": {}, "chime": {}, "toll": {"ringing": "bourdon"}, "clang": {}},
    names={"peal": {"ringing": "changes"}, "change ringing": {"ringing": "changes"}},
    rhythm=Continuous(),
    places=["street", "street", "valley", "forest", "field"],
    distance_m=(5, 600),
    category="BELLLrg",
)
def peal(
    take: Take,
    *,
    size: Size = vary(0.05, 1.0),
    speed: Speed = vary(0.1, 0.8),
    ringing: Ringing = vary("changes", "swinging", "swinging", "chapel", "chapel", "bourdon", "quarters", "zvon"),
) -> Audio:
    """Several bells: rung down the scale in changes, each swinging at its own pace, or struck by hammers."""
    seconds = _RINGING_BEFORE_S + take.duration_s
    tenor_hz = blend(size, 560, 250) * {"chapel": 1.9, "bourdon": 0.8, "tune": 1.4}.get(ringing, 1)
    steps, strokes_s = _strokes(take, ringing, seconds, speed)
    rough, mellow_db = take.between(0.6, 1) if ringing == "chapel" else take.between(0.2, 1), take.between(-2, 11)
    tower, thud = dsp.silence(take, seconds), take.between(0.05, 0.45) * _clapper_thud(take)
    for step, times_s in zip(steps, strokes_s, strict=True):
        speeds = dsp.db(take.noise_rng().normal(0, 2, len(times_s)))
        bell = _cast_bell(
            take, take.around(tenor_hz * 2 ** (step / 12), blend(rough, 0.006, 0.025)), rough=rough, mellow_db=mellow_db
        )
        rung = dsp.fit(take, dsp.hit(take, bell, speeds, by=_CLAPPER, at_s=times_s), seconds)
        thuds = dsp.scatter(take, seconds, ((at_s, thud) for at_s in times_s))
        tower += (dsp.peak(rung) + thuds) * dsp.db(take.between(-5, 0))
    # Many towers chime their bells by hammer, and then only the air moves.
    swung = ringing == "changes" or (ringing not in ("quarters", "tune", "zvon") and take.chance(0.65))
    mouths_m_s = take.between(0.4, 1.8) if swung else 0.05
    heard = tower[-take.samples(take.duration_s + 0.2) :]
    heard = by_moving_paths(take, heard, speed_m_s=mouths_m_s, turns_hz=1.4, echo_db=-3)
    # Louvres turn the sound down and out, after it has gone round the stone chamber.
    heard = dsp.reverberate(take, heard, _CHAMBER_S, wet_db=take.between(-10, 4))[: len(heard)]
    return heard[-take.samples(take.duration_s) :]


def _strokes(take: Take, ringing: str, duration_s: float, speed: float) -> tuple[Sequence[int], list[Audio]]:
    """Each bell's semitones above the lowest, and the times at which it strikes."""
    if ringing == "changes":
        scale = _MAJOR_SCALE[: take.choose(5, 6, 6, 8)]
        return scale, _changes(take, len(scale), duration_s, blend(speed, 2.9, 1.4) / len(scale))
    if ringing == "quarters":
        return (0, 5, 7, 9), _hammered(itertools.cycle(_QUARTERS), 4, duration_s, blend(speed, 1.2, 0.45))
    if ringing == "tune":
        phrases = ([take.integer(0, 5) for _ in range(7)] for _ in itertools.count())
        return _MAJOR_SCALE[:6], _hammered(phrases, 6, duration_s, blend(speed, 0.6, 0.22))
    if ringing == "zvon":  # one ringer works every clapper by ropes: the smaller the bell, the quicker its figure
        beat_s = blend(speed, 0.36, 0.17)
        figures = ((16, 0), (4, 0), (4, 2), (2, 0), (2, 1))  # beats between strokes, and before the first
        beats = (dsp.cycle_times(take, duration_s, 1 / (every * beat_s), jitter=0.02) for every, _ in figures)
        return (-5, 2, 7, 12, 15), [at_s + wait * beat_s for at_s, (_, wait) in zip(beats, figures, strict=True)]
    if ringing == "swinging":
        steps, slowest_hz = take.choose((0, 3, 5), (0, 2, 4, 7), (0, 3, 5, 8), (0, 4, 7), (0, 3, 5, 7, 10)), 0.85
    else:
        steps, slowest_hz = take.choose((0, 2), (0, 3), (0, 4), (0, 5)), 1.7 if ringing == "chapel" else 0.55
    # A lighter bell is a shorter pendulum.
    swings_hz = [take.around(slowest_hz * blend(speed, 0.7, 1.4) * 2 ** (step / 30), 0.04) for step in steps]
    return steps, [take.between(0, 1) + dsp.cycle_times(take, duration_s, hz, jitter=0.05) for hz in swings_hz]


def _hammered(phrases: Iterator[Sequence[int]], bells: int, duration_s: float, note_s: float) -> list[Audio]:
    """When a drum's pins trip each hammer. There is a note's rest after each phrase."""
    notes: list[int] = []
    while len(notes) * note_s < duration_s:
        notes += [*next(phrases), -1]
    return [note_s * np.flatnonzero(np.array(notes) == bell).astype(np.float64) for bell in range(bells)]


def _changes(take: Take, bells: int, duration_s: float, gap_s: float) -> list[Audio]:
    """When each bell strikes in plain hunting, where neighbours swap places from one row to the next."""
    order, now_s = list(reversed(range(bells))), 0.0
    strokes_s: list[list[float]] = [[] for _ in order]
    for row in range(int(duration_s / (gap_s * bells)) + 1):
        for bell in order:
            strokes_s[bell].append(now_s + take.between(0, 0.2) * gap_s)
            now_s += gap_s
        now_s += gap_s * (row % 2)  # ringers leave a gap after every second row
        for place in range(row % 2, bells - 1, 2):
            order[place], order[place + 1] = order[place + 1], order[place]
    return [np.array(times_s) for times_s in strokes_s]


@recipe(
    "clock",
    "chime",
    verbs=["strike", "toll", "bong", "ding", "dong"],
    context=["hour", "midnight", "noon", "bell", "chime", "gong", "quarter"],
    rhythm=Steady(rate_hz=(0.65, 1.0), jitter=0.01),
    places=["room", "corridor"],
    distance_m=(1, 3),
    category="CLOCKChim",
)
def strike_the_hour(take: Take, *, size: Size = vary(0.3, 0.8)) -> Iterator[Audio]:
    """Leather-faced hammers fall on steel rods, which a wooden case makes loud."""
    note_hz = blend(size, 620, 350)
    clamped_rod = (0.51, 1.0, 1.65, 2.47, 3.45, 4.59, 5.9, 7.37, 9.0, 10.8)
    # The case radiates little of the lowest modes, and the hammer wakes little of the highest.
    levels_db = list(-7 * np.abs(np.log2(np.array(clamped_rod) / 3)) + take.rng.normal(0, 3, len(clamped_rod)))
    rods = dsp.tuned_modes(take, note_hz, clamped_rod, t60_s=7, levels_db=levels_db, beat_hz=1)
    if take.chance(0.3):
        rods += rods.scaled(pitch=take.choose(1.26, 1.335))
    case = dsp.body(take, "wood", "box", length_m=0.45, damping=0.4)
    while True:
        lifting = dsp.peak(dsp.burst(take, 0.03, (900, 6000)), -26)
        stroke = dsp.mix(dsp.hit(take, rods, by=dsp.Contact(0.00015, noise_db=-14)), dsp.hit(take, case, 0.2))
        yield dsp.mix(lifting, dsp.after(take, 0.12, stroke))


@recipe(
    "gong",
    "ring",
    nouns={"tam tam": {"size": 0.85}, "dinner gong": {"size": 0.15}},
    verbs=["strike", "hit", "bang", "crash", "clang", "boom", "beat"],
    context=["mallet"],
    rhythm=Steady(rate_hz=(0.18, 0.25)),
    places=["hall", "hall", "workshop"],
    distance_m=(3, 8),
    category="BELLGong",
)
def gong(take: Take, *, size: Size = vary(0.35, 0.85), effort: Effort = vary(0.4, 0.85)) -> Iterator[Audio]:
    """A soft mallet wakes the low modes, and they hand their energy up into a shimmer."""
    lowest_hz = take.around(blend(size, 260, 85))
    low = dsp.dense_modes(take, (lowest_hz, 12 * lowest_hz), t60_s=9, count=50, slope_db_octave=0)
    high = dsp.dense_modes(take, (3 * lowest_hz, 12_000), t60_s=4, count=200, slope_db_octave=-8)
    while True:
        boom = dsp.peak(dsp.hit(take, low, blend(effort, 0.2, 5), by=dsp.Contact(0.0017, noise_db=-24)))
        boom = dsp.fade(take, boom, in_s=0.01)
        cascade = dsp.white(take, 4.0) * dsp.decay(take, 4.0, t60_s=6, attack_s=blend(size, 0.08, 0.4))
        yield dsp.mix(boom, dsp.peak(dsp.resonate(take, cascade, high), blend(effort, -8, 8)))
