"""Cast bronze bells in towers, the chimes of clocks, and gongs."""

import itertools
from collections.abc import Iterator

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Continuous, Effort, Size, Speed, Steady, Take, recipe, vary

# Hum, prime, minor third, fifth and nominal, then the rim's higher modes, which give the strike its note.
_PARTIALS = (0.5, 1.0, 1.19, 1.5, 2.0, 2.51, 2.66, 3.0, 3.3, 4.14, 5.4, 6.77, 8.2, 9.7, 11.2, 12.8)
# The clapper strikes the rim, so the rim's modes are strong and those of the waist are weak.
_PARTIALS_DB = (-19, -7, -3, -20, 0, -14, -12, -1, -13, 1, 0, -2, -4, -9, -14, -18)
_MAJOR_SCALE = (0, 2, 4, 5, 7, 9, 11, 12)
_RINGING_BEFORE_S = 2.0
_CHAMBER_S = 1.3  # its reverberation time
_CLAPPER = dsp.Contact(0.00015, noise_db=-30)


def _cast_bell(take: Take, prime_hz: float) -> dsp.Modes:
    ratios = np.array(_PARTIALS) * np.exp(take.rng.normal(0, 0.008, len(_PARTIALS)))  # no founder tunes perfectly
    levels_db = np.array(_PARTIALS_DB) + take.rng.normal(0, 3, len(_PARTIALS))
    hum_s = take.around(16 * (380 / prime_hz) ** 0.6)
    tuned = dsp.tuned_modes(take, prime_hz, list(ratios), t60_s=hum_s, levels_db=list(levels_db), beat_hz=0.6)
    untuned = dsp.dense_modes(take, (3.2 * prime_hz, 22 * prime_hz), t60_s=0.11 * hum_s, count=22)
    return tuned + untuned.scaled(gain_db=-14)


def _clapper_thud(take: Take) -> Audio:
    """The noise of the blow itself, as it rings round the stone bell chamber. Peaks at 1."""
    noise = dsp.noise(take, _CHAMBER_S, {200: -6, 800: 0, 3000: -8, 8000: -24})
    return dsp.peak(noise * dsp.decay(take, _CHAMBER_S, attack_s=0.004))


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
    distance_m=(30, 120),
    category="BELLLrg",
)
def toll(take: Take, *, size: Size = vary(0.35, 0.85)) -> Iterator[Audio]:
    """One swinging bell, struck by its clapper on each side in turn."""
    bell = _cast_bell(take, blend(size, 850, 250))
    ring_s = min(take.duration_s + 3, 10)
    for side_db in itertools.cycle((0.0, -2.5)):
        ringing = dsp.hit(take, bell, take.around(1, 0.3), by=_CLAPPER)[: take.samples(ring_s)]
        stroke = dsp.mix(dsp.peak(dsp.fade(take, ringing, in_s=0.003, out_s=0.4 * ring_s)), 0.45 * _clapper_thud(take))
        swinging = 1 + 0.2 * dsp.wobble(take, take.seconds(stroke), rate_hz=0.7)
        yield dsp.db(side_db) * stroke * swinging


@recipe(
    "belfry",
    "ring",
    nouns=["church bells", "cathedral bells", "wedding bells", "tower bells", "carillon", "peal of bells"],
    verbs=["peal", "chime", "toll", "clang"],
    names=["peal", "change ringing"],
    rhythm=Continuous(),
    places=["street", "street", "valley", "forest"],
    distance_m=(40, 150),
    category="BELLLrg",
)
def peal(take: Take, *, size: Size = vary(0.3, 0.8), speed: Speed = vary(0.3, 0.7)) -> Audio:
    """Several bells: rung down the scale in changes, or each swinging at its own pace."""
    seconds, tenor_hz = _RINGING_BEFORE_S + take.duration_s, blend(size, 520, 260)
    if take.chance(0.5):
        steps = _MAJOR_SCALE[: take.choose(5, 6, 6)]
        strokes_s = _changes(take, len(steps), seconds, blend(speed, 0.55, 0.24))
    else:
        steps = take.choose((0, 3, 5), (0, 2, 4, 7), (0, 3, 5, 8), (0, 4, 7))
        swings_hz = [take.around(blend(speed, 0.55, 1.1) * 2 ** (step / 30), 0.04) for step in steps]
        strokes_s = [take.between(0, 1) + dsp.cycle_times(take, seconds, hz, jitter=0.05) for hz in swings_hz]
    tower = dsp.silence(take, seconds)
    for step, times_s in zip(steps, strokes_s, strict=True):
        speeds = dsp.db(take.noise_rng().normal(0, 2, len(times_s)))
        bell = _cast_bell(take, take.around(tenor_hz * 2 ** (step / 12), 0.006))
        ringing = dsp.fit(take, dsp.hit(take, bell, speeds, by=_CLAPPER, at_s=times_s), seconds)
        thud = _clapper_thud(take)
        thuds = dsp.scatter(take, seconds, ((at_s, thud) for at_s in times_s))
        tower += (dsp.peak(ringing) + 0.3 * thuds) * dsp.db(take.between(-4, 0))
    return tower[-take.samples(take.duration_s) :]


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
