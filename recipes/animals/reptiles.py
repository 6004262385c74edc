"""Snakes and alligators."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import Call, Throat, blend, glide, utter
from procsynth.library import (
    Age,
    Audio,
    Continuous,
    Effort,
    Size,
    Spaced,
    Take,
    recipe,
    source,
    vary,
)

from ._mammal import ADULT, airflow

source(
    "snake",
    nouns={"serpent": {}, "cobra": {"size": 0.8}, "python": {"size": 0.95}, "viper": {}, "adder": {"size": 0.25}},
    usual="hiss",
    places=("field", "yard"),
)
source("rattlesnake", is_a="snake", nouns=["rattler", "rattle snake"], usual="rattle")
source("alligator", nouns=["crocodile", "gator", "caiman"], usual="bellow", places=("field", "forest"))


@recipe("snake", "hiss", verbs=["spit"], rhythm=Spaced(gap_s=(0.15, 0.5)), distance_m=(0.3, 1), category="ANMLRept")
def snake_hiss(take: Take, *, size: Size = vary(0.2, 0.8), effort: Effort = vary(0.4, 0.8)) -> Iterator[Audio]:
    """A long lung emptied through a narrow glottis, and a fainter breath drawn back in."""
    glottis_hz = take.around(blend(size, 6500, 3200))
    mouth = dsp.dense_modes(take, (glottis_hz / 3, 2 * glottis_hz), t60_s=0.006, count=6, slope_db_octave=0)

    def breath(length_s: float, centre_hz: float) -> Audio:
        flow = dsp.curve(take, length_s, [0, 0.8, 1, 0.7, 0], at=[0, blend(effort, 0.3, 0.06), 0.4, 0.8, 1])
        air = dsp.highpass(take, dsp.band(take, length_s, centre_hz * (0.8 + 0.2 * flow), q=0.9), 0.25 * centre_hz)
        return dsp.colour(take, air, mouth, amount=0.4) * flow * dsp.swell(take, length_s, rate_hz=12, depth_db=0.8)

    while True:
        out = breath(take.around(blend(size, 1.6, 2.6), 0.2), glottis_hz)
        yield dsp.join(out, dsp.silence(take, 0.08), 0.25 * breath(take.between(0.4, 0.7), 0.75 * glottis_hz))


@recipe(
    "rattlesnake",
    "rattle",
    nouns=["snake"],
    verbs=["shake", "buzz"],
    context=["tail"],
    rhythm=Continuous(),
    distance_m=(0.5, 1.5),
    category="ANMLRept",
)
def rattle(take: Take, *, size: Size = vary(0.3, 0.8), effort: Effort = vary(0.4, 0.8)) -> Audio:
    """Loose rings of keratin clash at each end of a tail stroke, some fifty strokes a second."""
    length_s, ring_hz = take.duration_s, take.around(blend(size, 8000, 4800))
    alarm = dsp.swell(take, length_s, rate_hz=1.5, depth_db=4)
    tail = dsp.wobble(take, length_s, rate_hz=blend(effort, 32, 62) * alarm**0.2, unevenness=0.02)
    # A dozen rings whip one after another, so their clashes run together into a hiss that only throbs.
    whip = 0.25 + (0.65 * abs(tail) + 0.35 * tail) ** 2
    clashes = dsp.crackle(take, length_s, 14_000 * whip, hz=(0.55 * ring_hz, 1.7 * ring_hz), t60_s=0.007, spread_db=3)
    rings = dsp.dense_modes(take, (0.6 * ring_hz, 1.6 * ring_hz), t60_s=0.006, count=12, slope_db_octave=0)
    return dsp.colour(take, clashes, rings, amount=0.65) * alarm


@recipe(
    "alligator",
    "bellow",
    verbs=["growl", "roar", "grunt"],
    rhythm=Spaced(gap_s=(0.6, 1.4)),
    distance_m=(3, 12),
    category="ANMLRept",
)
def bellow(take: Take, *, size: Size = vary(0.4, 0.8), age: Age = ADULT) -> Iterator[Audio]:
    """Slow, uneven throbs behind shut jaws, which make the water dance on its back."""
    gator = Throat.of_animal(take, size, age, pitch_hz=(55, 28), tract_cm=(35, 60))
    while True:
        length_s = take.between(1, 1.7)
        call = Call(
            length_s,
            tune=glide([0.7, 1.1, 1, 0.7], ease=0.3),
            mouth=0.2,
            press=0.8,
            breath=0.3,
            roughness=0.7,
            band_hz=(40, 700),
        )
        spatter = dsp.shape(dsp.bubbles(take, length_s, 300, radius_mm=(0.5, 2.5)), [0, 0.1, 0.04, 0])
        yield utter(take, gator, call) + spatter


@recipe("alligator", "hiss", rhythm=Spaced(gap_s=(0.3, 0.8)), distance_m=(1, 4), category="ANMLRept")
def alligator_hiss(take: Take, *, size: Size = vary(0.3, 0.8)) -> Iterator[Audio]:
    """A warning breath forced through the glottis and a gaping mouth."""
    while True:
        flow = [0, 0.8, 1, take.between(0.6, 1), 0.5, 0]
        yield airflow(take, take.between(0.7, 1.6), flow, tract_cm=blend(size, 8, 18), mouth=0.9)
