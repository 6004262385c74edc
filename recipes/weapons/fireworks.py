"""Fireworks, firecrackers and fuses."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Beat, Choice, Continuous, SelfTimed, Size, Steady, Take, recipe, source, vary

from ._blast import roar, roll, shock


@dataclass(frozen=True)
class Show:
    gap_s: dsp.Span
    calibre: float  # of its shells, as a share of the size
    salvos: float  # the chance that a shell is followed at once
    crackling: float = 0.0
    whistling: float = 0.0


_DISPLAYS = {
    "shells": Show((0.7, 1.5), 1.2, salvos=0.4),
    "barrage": Show((0.25, 0.5), 0.7, salvos=0.35, crackling=0.08),
    "crackling": Show((0.6, 1.1), 0.9, salvos=0.25, crackling=0.55),
    "whistling": Show((0.6, 1.2), 0.6, salvos=0.3, whistling=0.5),
}
Display = Annotated[str, Choice(tuple(_DISPLAYS), "kind of display")]

source("firework", nouns=["fireworks", "firework display", "fireworks display", "pyrotechnics", "skyrocket"])


@recipe(
    "firework",
    "explode",
    verbs={verb: {} for verb in ("pop", "burst", "go off", "bang", "boom", "launch", "shoot", "fire")}
    | {"crackle": {"display": "crackling"}, "whistle": {"display": "whistling"}},
    rhythm=SelfTimed(),
    places=["field", "field", "field", "street"],
    distance_m=(30, 120),
    category="FRWKComr",
)
def firework(take: Take, *, size: Size = vary(0.3, 0.8), display: Display = vary(*_DISPLAYS)) -> Iterator[Beat]:
    """Shells bursting singly and in salvos; some whistle on the way up, and some scatter crackling stars."""
    show = _DISPLAYS[display]
    gap_s, rolling_db = take.between(*show.gap_s), take.between(-28, -18)
    breaking = take.choose(0.1, 0.25, 0.4)  # the share of shells that throw out smaller charges
    while True:
        shell = _report(take, min(1.0, take.around(show.calibre * size + 0.01, 0.3)), rolling_db)
        if take.chance(breaking):
            charges = (_report(take, 0.4 * size, rolling_db) for _ in range(take.integer(2, 5)))
            bursts = [dsp.after(take, take.between(0.08, 0.7), dsp.db(take.between(-18, -5)) * one) for one in charges]
            shell = dsp.mix(shell, *bursts)
        if take.chance(0.5):  # a mortar coughs the next one up
            mortar = dsp.peak(roar(take, 0.25, peak_hz=90, top_hz=1200), take.between(-22, -12))
            shell = dsp.mix(shell, dsp.after(take, take.between(0.2, 0.9), mortar))
        if take.chance(show.crackling):
            stars_s = take.between(0.7, 1.4)
            stars = dsp.crackle(take, stars_s, [10, 90, 70, 8], hz=(250, 5000), t60_s=0.009, spread_db=6)
            shell = dsp.mix(shell, dsp.after(take, take.between(0.3, 0.6), dsp.peak(stars, take.between(-14, -5))))
        if take.chance(show.whistling):
            shell = dsp.mix(
                shell, dsp.after(take, take.between(0, 0.4), dsp.peak(_whistle(take), take.between(-38, -26)))
            )
        next_s = take.between(0.07, 0.2) if take.chance(show.salvos) else take.around(gap_s, 0.4)
        yield Beat(dsp.db(take.between(-9, 0)) * shell, next_s)


@recipe(
    "firecracker",
    "explode",
    nouns=["firecrackers", "banger"],
    verbs=["pop", "go off", "bang", "crack", "crackle", "burst"],
    rhythm=Steady(rate_hz=(6, 16), jitter=0.8),
    places=["street", "yard", "field"],
    distance_m=(6, 25),
    category="FRWKRec",
)
def firecracker(take: Take, *, size: Size = vary(0.2, 0.7)) -> Iterator[Audio]:
    """A string of paper tubes, bursting unevenly as the fuse reaches them. Some only split."""
    while True:
        charge, split = take.around(1, 0.4), take.chance(0.25)
        front = shock(take, charge * blend(size, 0.00012, 0.0006))
        gas = 0.35 * roar(take, take.between(0.04, 0.11), peak_hz=1200 / charge, top_hz=14_000)
        yield dsp.db(take.between(-20, -10) if split else take.between(-6, 0)) * dsp.saturate(dsp.mix(front, gas), 2)


def _report(take: Take, size: float, rolling_db: float) -> Audio:
    """A burst high in open air is nearly all shock front."""
    # Eddies on the long way down round off the jump in pressure.
    front = dsp.peak(dsp.equalise(take, shock(take, blend(size, 0.0005, 0.004)), {500: 0, 4000: -9}))
    casing = dsp.peak(roar(take, blend(size, 0.06, 0.16), peak_hz=blend(size, 500, 200), top_hz=4000), -7)
    # Each bursts in another place, so roofs and trees return it at other times.
    echoes_s, crack = [take.between(0.03, 0.45) for _ in range(4)], dsp.mix(front, casing)
    dull = dsp.lowpass(take, crack, 1500)
    echoes = (dsp.after(take, at_s, dsp.db(take.between(-22, -10) - 20 * at_s) * dull) for at_s in echoes_s)
    return dsp.mix(crack, *echoes, dsp.peak(roll(take, blend(size, 0.9, 2.2), peak_hz=250, top_hz=4000), rolling_db))


def _whistle(take: Take) -> Audio:
    """The tube lengthens as its fuel burns back, so its note falls."""
    length_s = take.between(0.9, 1.8)
    pitch_hz = take.between(2600, 3800) * dsp.curve(take, length_s, [1, 0.82, 0.74])
    note = dsp.band(take, length_s, pitch_hz, q=35) + 0.12 * dsp.band(take, length_s, 2 * pitch_hz, q=35)
    return dsp.fade(take, note, in_s=0.15, out_s=0.3)


@recipe(
    "fuse",
    "burn",
    nouns={
        "bomb fuse": {},
        "dynamite fuse": {},
        "hand sparkler": {"size": 0.1},
        "signal flare": {"size": 0.9},
        "road flare": {"size": 0.9},
    },
    verbs=["sizzle", "hiss", "fizz", "spark", "light", "lit", "sputter", "crackle"],
    rhythm=Continuous(),
    places=["yard", "studio"],
    distance_m=(0.4, 1.2),
    category="FRWKRec",
)
def fuse(take: Take, *, size: Size = vary(0.3, 0.6)) -> Audio:
    """A thread of powder jets out unevenly, and spits grains that burst in the air."""
    length_s, hz = take.duration_s, take.around(blend(size, 6000, 2200))
    jet = dsp.noise(take, length_s, {200: -16, hz: 0, 15_000: -8}) * dsp.swell(take, length_s, rate_hz=28, depth_db=3.5)
    return dsp.level(jet) + 0.7 * dsp.crackle(take, length_s, 120, hz=(1500, 12_000), clumping=0.6)
