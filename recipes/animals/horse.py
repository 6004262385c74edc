"""The voices of horses and donkeys."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Age, Audio, Effort, Size, Spaced, Take, recipe, source, vary

from ._throat import ADULT, airflow, flutter, glide, regimes, throat_of, unsteady

source(
    "horse",
    nouns={
        "pony": {"size": 0.15},
        "stallion": {"size": 0.85},
        "mare": {},
        "steed": {},
        "foal": {"size": 0.1, "age": 0.1},
        **{noun: {"age": 0.25} for noun in ("colt", "filly")},
    },
    usual="neigh",
    places=("field", "yard", "yard", "workshop"),
)
source("donkey", nouns=["mule", "burro"], is_a="horse", usual="bray", settings={"size": vary(0.15, 0.5)})


@recipe(
    "horse", "neigh", verbs=["whinny"], names=["neigh", "whinny"], rhythm=Spaced(gap_s=(0.6, 1.4)), distance_m=(3, 12)
)
def neigh(
    take: Take, *, size: Size = vary(0.3, 0.8), age: Age = ADULT, effort: Effort = vary(0.4, 0.9)
) -> Iterator[Audio]:
    """A high whistle of the larynx that shakes as it falls, over a lower voice that ends in chuckles."""
    horse = throat_of(take, size, age, pitch_hz=(1800, 1300), tract_cm=(24, 34), newborn=0.7)
    while True:
        length_s = take.between(1.3, 1.6 + 0.7 * effort)
        shake = dsp.wobble(take, length_s, rate_hz=[take.between(12, 15), 11, take.between(7, 9)], unevenness=0.1)
        shake = dsp.shape(shake, glide([0.1, 0.3, 1, 1], [0, 0.15, 0.35, 1]))
        fall = glide([0.65, 1.05, 1.1, 0.9, 0.65, 0.45], [0, 0.06, 0.2, 0.45, 0.72, 1])
        pitch_hz = unsteady(
            take, length_s, dsp.shape(dsp.semitones(1.8 * shake), horse.pitch_hz * fall), rate_hz=25, depth_st=0.4
        )
        whistle = dsp.voice(
            take,
            length_s,
            pitch_hz=pitch_hz,
            tract_cm=0.6 * horse.tract_cm,
            loudness=dsp.shape(1 + 0.75 * shake, [0, 1, 1, 1, 0.8, 0.6, 0.3, 0.1, 0.02, 0]),
            mouth=[0.6, 0.9, 0.7, 0.4],
            press=0.15 + 0.25 * effort,
            breath=0.1,
            roughness=regimes(take, length_s, (0.06, 0.12, 0.3), rate_hz=5) + horse.wear,
            softness=1.5,
        )
        chest = dsp.voice(
            take,
            length_s,
            pitch_hz=dsp.shape(pitch_hz, [0.28, 0.27, 0.25, 0.17]),
            tract_cm=horse.tract_cm,
            loudness=dsp.shape((1 + 0.9 * shake) ** 1.5, [0, 0.2, 0.7, 1, 1, 0.8, 0.5, 0]),
            mouth=[0.6, 0.9, 0.7, 0.3],
            press=[0.8, 0.8, 0.7, 0.4],
            breath=[0.3, 0.3, 0.5, 0.8],
            roughness=0.45,
        )
        yield horse.radiate(take, whistle + dsp.level(chest, take.between(-18, -11)), (250, 4200), leak_db=-16)


@recipe(
    "horse", "snort", verbs=["blow", "huff", "exhale", "breathe"], rhythm=Spaced(gap_s=(0.6, 1.5)), distance_m=(1, 3)
)
def snort(take: Take, *, size: Size = vary(0.3, 0.8), effort: Effort = vary(0.4, 0.9)) -> Iterator[Audio]:
    """A blast of air that sets the nostrils flapping."""
    nose_cm = take.around(blend(size, 18, 28))
    while True:
        length_s = take.between(0.5, 0.95)
        flow = glide([0, 1, 0.7, 0.3, 0], [0, 0.2, 0.45, 0.75, 1])
        flap_hz = take.around(blend(effort, 28, 42)) * (0.7 + 0.4 * flow)
        flaps = flutter(take, length_s, flap_hz, depth=[0.3, 0.5, 0.6, 0.6, 0.4], unevenness=0.12) ** 2
        air = airflow(take, length_s, flow, tract_cm=nose_cm, mouth=0.4, softness=1.0) * flaps
        slaps = dsp.shape(dsp.bandpass(take, flaps**2 - 0.3, 150), flow)
        yield dsp.level(air) + dsp.level(slaps, -18)


@recipe("horse", "nicker", verbs=["whicker", "grunt"], rhythm=Spaced(gap_s=(0.5, 1.2)), distance_m=(1, 3))
def nicker(take: Take, *, size: Size = vary(0.3, 0.8), age: Age = ADULT) -> Iterator[Audio]:
    """A low, pulsed greeting with the mouth shut."""
    horse = throat_of(take, size, age, pitch_hz=(130, 75), tract_cm=(28, 40), newborn=0.65)
    while True:
        length_s = take.between(0.6, 1.1)
        pulses = flutter(take, length_s, [take.between(11, 14), take.between(8, 10)], depth=0.9)
        call = dsp.voice(
            take,
            length_s,
            pitch_hz=dsp.shape(horse.pitch_hz * (0.8 + 0.3 * pulses), [1.25, 1, 0.8]),
            tract_cm=horse.tract_cm,
            loudness=dsp.shape(pulses**1.5, [0, 1, 0.9, 0.7, 0.4, 0]),
            mouth=0.3,
            press=0.55,
            breath=0.4,
            roughness=0.6 + horse.wear,
        )
        yield horse.radiate(take, call, (90, 1800), leak_db=-16)


@recipe(
    "donkey",
    "bray",
    verbs=["hee haw"],
    names=["bray", "hee haw"],
    rhythm=Spaced(gap_s=(0.02, 0.08)),
    distance_m=(4, 15),
)
def bray(take: Take, *, size: Size = vary(0.15, 0.5), age: Age = ADULT) -> Iterator[Audio]:
    """A squeal on the breath in and a harsh honk on the breath out."""
    donkey = throat_of(take, size, age, pitch_hz=(290, 170), tract_cm=(22, 32), newborn=0.7)
    squeal_hz = take.between(4, 5.5) * donkey.pitch_hz
    while True:
        in_s, out_s = take.between(0.25, 0.42), take.between(0.35, 0.6)
        hee = dsp.voice(
            take,
            in_s,
            pitch_hz=unsteady(take, in_s, squeal_hz * glide([0.75, 1, 1.05, 1]), rate_hz=20, depth_st=0.4),
            tract_cm=0.6 * donkey.tract_cm,
            tongue=0.6,
            press=0.5,
            breath=0.35,
            roughness=regimes(take, in_s, (0.1, 0.2, 0.7), rate_hz=8),
        )
        haw = dsp.voice(
            take,
            out_s,
            pitch_hz=take.around(donkey.pitch_hz, 0.06) * glide([1.2, 1.05, 1, 0.95, 0.7]),
            tract_cm=donkey.tract_cm,
            loudness=[0, 1, 1, 1, 0.9, 0.6, 0],
            mouth=[0.7, 1, 0.9, 0.6],
            press=0.95,
            breath=0.25,
            roughness=regimes(take, out_s, (0.2, 0.4, 0.8), rate_hz=7) + donkey.wear,
            subharmonics=0.6,
        )
        yield dsp.join(
            dsp.level(donkey.radiate(take, hee, (700, 4000)), take.between(-7, -2)),
            donkey.radiate(take, haw, (400, 2600)),
        )
