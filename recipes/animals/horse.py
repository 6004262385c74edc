"""The voices of horses and donkeys."""

from collections.abc import Iterator
from dataclasses import replace

from procsynth import dsp
from procsynth.dsp import Call, Throat, blend, flutter, glide, regimes, unsteady, utter
from procsynth.library import Age, Audio, Effort, Size, Spaced, Take, recipe, source, vary

from ._mammal import ADULT, airflow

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

_FALL = glide([0.65, 1.05, 1.1, 0.9, 0.65, 0.45], at=[0, 0.06, 0.2, 0.45, 0.72, 1])  # a leap, then down an octave
_SHAKE_SETS_IN = glide([0.1, 0.3, 1, 1], at=[0, 0.15, 0.35, 1])  # once the top is reached
_SHAKE_ST = 1.4
_ABOVE_THE_WHISTLE = 0.6  # the share of the tract that a squeal rings in
_MUZZLE_HZ = (250, 4200)  # the band that it sends out


@recipe(
    "horse",
    "neigh",
    verbs=["whinny"],
    names=["neigh", "whinny"],
    rhythm=Spaced(gap_s=(0.6, 1.4)),
    distance_m=(3, 12),
    category="ANMLHors",
)
def neigh(
    take: Take, *, size: Size = vary(0.3, 0.8), age: Age = ADULT, effort: Effort = vary(0.4, 0.9)
) -> Iterator[Audio]:
    """A high whistle of the larynx that shakes as it falls, over a lower voice that ends in chuckles."""
    horse = Throat.of_animal(take, size, age, pitch_hz=(1950, 1420), tract_cm=(24, 34), newborn=0.7)
    while True:
        length_s = take.between(1.3, 1.6 + 0.7 * effort)
        slowing_hz = [take.between(12, 15), 11, take.between(7, 9)]
        shake = dsp.shape(2 * flutter(take, length_s, slowing_hz, depth=1, unevenness=0.1) - 1, _SHAKE_SETS_IN)
        tune = dsp.shape(dsp.semitones(_SHAKE_ST * shake), unsteady(take, length_s, _FALL, rate_hz=25, depth_st=0.4))
        # One breath drives both voices, so they fall and shake together.
        yield _whistle(take, horse, length_s, tune, shake, effort) + _chuckles(take, horse, length_s, tune, shake)


def _whistle(take: Take, horse: Throat, length_s: float, tune: Audio, shake: Audio, effort: float) -> Audio:
    """It arises high in the larynx, with less of the tract before it, and dies away first."""
    dying_early = [0, 1, 1, 1, 0.8, 0.6, 0.3, 0.1, 0.02, 0]
    call = Call(
        length_s,
        tune=tune,
        loudness=dsp.shape(1 + 0.75 * shake, dying_early),
        mouth=[0.6, 0.9, 0.7, 0.4],
        press=0.15 + 0.25 * effort,
        roughness=regimes(take, length_s, (0.03, 0.07, 0.18), rate_hz=5),
        band_hz=_MUZZLE_HZ,
        spill_db=-16,
    )
    above = replace(horse, tract_cm=_ABOVE_THE_WHISTLE * horse.tract_cm)
    return utter(take, above, call, waver_st=0, softness=1.5)


def _chuckles(take: Take, horse: Throat, length_s: float, tune: Audio, shake: Audio) -> Audio:
    """The folds join in about two octaves lower, and slacken into breath as the lungs empty."""
    swelling_late, below_the_whistle = [0, 0.2, 0.7, 1, 1, 0.8, 0.5, 0], [0.28, 0.27, 0.25, 0.17]
    call = Call(
        length_s,
        tune=dsp.shape(tune, below_the_whistle),
        loudness=dsp.shape((1 + 0.9 * shake) ** 1.5, swelling_late),
        mouth=[0.6, 0.9, 0.7, 0.3],
        press=[0.8, 0.8, 0.7, 0.4],
        breath=[0.3, 0.3, 0.5, 0.8],
        roughness=0.45,
        band_hz=_MUZZLE_HZ,
        spill_db=-16,
        level_db=take.between(-10, -3),
    )
    return utter(take, horse, call, waver_st=0)


@recipe(
    "horse",
    "snort",
    verbs=["blow", "huff", "exhale", "breathe"],
    rhythm=Spaced(gap_s=(0.6, 1.5)),
    distance_m=(1, 3),
    category="ANMLHors",
)
def snort(take: Take, *, size: Size = vary(0.3, 0.8), effort: Effort = vary(0.4, 0.9)) -> Iterator[Audio]:
    """A blast of air that sets the nostrils flapping."""
    nose_cm = take.around(blend(size, 18, 28))
    while True:
        length_s = take.between(0.5, 0.95)
        flow = glide([0, 1, 0.7, 0.3, 0], [0, 0.2, 0.45, 0.75, 1])
        flap_hz = take.around(blend(effort, 28, 42)) * (0.7 + 0.4 * flow)
        flaps = flutter(take, length_s, flap_hz, depth=[0.3, 0.5, 0.6, 0.6, 0.4], unevenness=0.12) ** 2
        flaps = dsp.curve(take, length_s, flaps)
        air = airflow(take, length_s, flow, tract_cm=nose_cm, mouth=0.4, softness=1.0) * flaps
        slaps = dsp.shape(dsp.bandpass(take, flaps**2 - 0.3, 150), flow)
        yield dsp.level(air) + dsp.level(slaps, -18)


@recipe(
    "horse",
    "nicker",
    verbs=["whicker", "grunt"],
    rhythm=Spaced(gap_s=(0.5, 1.2)),
    distance_m=(1, 3),
    category="ANMLHors",
)
def nicker(take: Take, *, size: Size = vary(0.3, 0.8), age: Age = ADULT) -> Iterator[Audio]:
    """A low, pulsed greeting with the mouth shut."""
    horse = Throat.of_animal(take, size, age, pitch_hz=(130, 75), tract_cm=(28, 40), newborn=0.65)
    while True:
        length_s = take.between(0.6, 1.1)
        pulses = flutter(take, length_s, [take.between(11, 14), take.between(8, 10)], depth=0.9)
        call = Call(
            length_s,
            tune=dsp.shape(0.8 + 0.3 * pulses, [1.25, 1, 0.8]),
            loudness=dsp.shape(pulses**1.5, [0, 1, 0.9, 0.7, 0.4, 0]),
            mouth=0.3,
            press=0.55,
            breath=0.4,
            roughness=0.6,
            band_hz=(90, 1800),
            spill_db=-16,
        )
        yield utter(take, horse, call)


@recipe(
    "donkey",
    "bray",
    verbs=["hee haw"],
    names=["bray", "hee haw"],
    rhythm=Spaced(gap_s=(0.02, 0.08)),
    distance_m=(4, 15),
    category="ANMLHors",
)
def bray(take: Take, *, size: Size = vary(0.15, 0.5), age: Age = ADULT) -> Iterator[Audio]:
    """A squeal on the breath in and a harsh honk on the breath out."""
    donkey = Throat.of_animal(take, size, age, pitch_hz=(310, 190), tract_cm=(22, 32), newborn=0.7)
    squeal_above = take.between(3, 5)  # the honk's pitch
    usual_s = take.between(0.4, 0.8)
    while True:
        in_s, out_s = take.around(0.65 * usual_s, 0.15), take.around(usual_s, 0.2)
        yield dsp.join(_hee(take, donkey, in_s, squeal_above), _haw(take, donkey, out_s))


def _hee(take: Take, donkey: Throat, length_s: float, above: float) -> Audio:
    """Air dragged in between tight folds rises to a breathy squeal."""
    call = Call(
        length_s,
        tune=above * glide([0.75, 1, 1.05, 1]),
        tongue=0.6,
        breath=0.2,
        roughness=regimes(take, length_s, (0.05, 0.1, 0.35), rate_hz=8),
        band_hz=(700, 4000),
        level_db=take.between(-7, -2),
    )
    narrowed = replace(donkey, tract_cm=_ABOVE_THE_WHISTLE * donkey.tract_cm)
    return utter(take, narrowed, call, waver_st=0.4, waver_hz=20)


def _haw(take: Take, donkey: Throat, length_s: float) -> Audio:
    """Hard-pressed folds tip in and out of chaos as the pitch sags."""
    call = Call(
        length_s,
        tune=take.around(1, 0.06) * glide([1.15, 1.02, 1, 1, 0.98, 0.85]),
        loudness=[0, 1, 1, 1, 0.9, 0.6, 0],
        mouth=[0.7, 1, 0.9, 0.6],
        press=0.95,
        breath=0.12,
        roughness=dsp.shape(regimes(take, length_s, (0.08, 0.14, 0.3), rate_hz=5), [4, 1, 1, 1, 1, 2]),
        band_hz=(300, 2800),
    )
    return utter(take, donkey, call)


source("zebra", is_a="horse", usual="bark", settings={"size": vary(0.3, 0.6)}, places=("field",))


@recipe(
    "zebra",
    "bark",
    verbs=["bray", "neigh", "whinny", "yip"],
    rhythm=Spaced(gap_s=(0.5, 1.5)),
    distance_m=(4, 20),
    category="ANMLHors",
)
def zebra_bark(take: Take, *, size: Size = vary(0.3, 0.6), age: Age = ADULT) -> Iterator[Audio]:
    """A quick "kwa-ha-ha": high yelps on the breath out, with a squeak in after each."""
    zebra = Throat.of_animal(take, size, age, pitch_hz=(1200, 750), tract_cm=(13, 18), newborn=0.7)
    while True:
        parts = []
        for _ in range(take.integer(3, 5)):
            for level_db in (0, take.between(-5, -1)):
                arch = take.around(1, 0.08) * glide([0.4, 1, 1.1, 0.45], ease=0.4)
                yelp = Call(
                    take.between(0.11, 0.17),
                    tune=arch,
                    mouth=0.8,
                    press=0.65,
                    breath=0.35,
                    roughness=[0.7, 0.2, 0.6],
                    band_hz=(500, 4500),
                    level_db=level_db,
                )
                parts.append(utter(take, zebra, yelp))
            parts.append(0.5 * _hee(take, zebra, take.between(0.14, 0.24), take.between(0.9, 1.3)))
        yield dsp.join(*parts)
