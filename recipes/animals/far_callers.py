"""Hyenas, deer, camels and alligators."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import Call, Throat, flutter, glide, regimes, unsteady, utter
from procsynth.library import Age, Audio, Bouts, Effort, Size, Spaced, Take, recipe, source, vary

from ._mammal import ADULT, airflow

source("hyena", usual="laugh", places=("field",))
source("deer", nouns={"stag": {"size": 0.8}, "moose": {"size": 1.0}, "reindeer": {}}, usual="roar", places=("forest",))
source("elk", is_a="deer", nouns=["wapiti"], usual="bugle", places=("forest",))
source("camel", nouns=["dromedary"], usual="groan", places=("field", "yard"))
source("alligator", nouns=["crocodile", "gator", "caiman"], usual="bellow", places=("field", "forest"))


@recipe(
    "hyena",
    "laugh",
    verbs=["giggle", "cackle", "chatter", "yip"],
    rhythm=Bouts(rate_hz=(6, 9), events=(4, 10), rest_s=(0.3, 0.9), jitter=0.1),
    distance_m=(5, 20),
)
def giggle(take: Take, *, size: Size = vary(0.3, 0.7), age: Age = ADULT) -> Iterator[Audio]:
    """Runs of short, nasal notes that leap about in pitch."""
    hyena = Throat.of_animal(take, size, age, pitch_hz=(700, 480), tract_cm=(17, 23))
    while True:
        note = Call(
            take.around(0.075, 0.2),
            tune=take.around(1, 0.15) * glide([0.8, 1.08, 1, 0.75], ease=0.3),
            mouth=0.6,
            tongue=0.5,
            breath=0.2,
            roughness=0.15,
            nasal=0.4,
            band_hz=(400, 3500),
            level_db=take.between(-6, 0),
        )
        yield utter(take, hyena, note)


@recipe("hyena", "whoop", verbs=["howl"], rhythm=Spaced(gap_s=(0.5, 1.2)), distance_m=(20, 80))
def whoop(take: Take, *, size: Size = vary(0.3, 0.7), age: Age = ADULT) -> Iterator[Audio]:
    """A low moan with the muzzle to the ground, which sweeps up by two octaves at its end."""
    hyena = Throat.of_animal(take, size, age, pitch_hz=(300, 210), tract_cm=(17, 23))
    while True:
        length_s = take.between(0.9, 1.5)
        sweep = glide([0.9, 1, 1.2, take.between(3, 4), 2.6], [0, 0.2, 0.6, 0.92, 1])
        call = Call(
            length_s,
            tune=sweep,
            loudness=[0, 0.3, 0.4, 0.6, 1, 0],
            mouth=[0.1, 0.15, 0.4],
            press=0.25,
            breath=0.25,
            roughness=0.2,
            band_hz=(180, 1800),
        )
        yield utter(take, hyena, call, waver_st=0.4, waver_hz=14)


@recipe(
    "deer",
    "roar",
    verbs=["bellow", "grunt", "groan", "bark"],
    rhythm=Spaced(gap_s=(0.25, 0.9)),
    distance_m=(15, 60),
)
def roar(
    take: Take, *, size: Size = vary(0.4, 0.8), age: Age = ADULT, effort: Effort = vary(0.5, 0.9)
) -> Iterator[Audio]:
    """A stag draws its larynx down to the breastbone, so the formants sink as the roar swells."""
    stag = Throat.of_animal(take, size, age, pitch_hz=(150, 90), tract_cm=(55, 80))
    while True:
        length_s = take.choose(0.5, 1.2, 1.7) * take.between(0.8, 1.2)
        stretch = glide([1.25, 1.02, 1, 1.1], [0, 0.3, 0.8, 1])
        arch = take.around(1, 0.06) * glide([0.6, 1, 1.1, 1, 0.5], ease=0.25)
        call = Call(
            length_s,
            tune=arch,
            formants_hz=[(2 * number + 1.6) * stag.formant_hz * stretch for number in range(6)],
            press=0.5 + 0.4 * effort,
            breath=0.2,
            roughness=effort * regimes(take, length_s, (0.15, 0.3, 0.9), rate_hz=2.5),
            band_hz=(110, 2200),
        )
        yield utter(take, stag, call, waver_st=0.4, waver_hz=10)


@recipe(
    "elk",
    "bugle",
    verbs=["scream", "whistle", "squeal"],
    rhythm=Spaced(gap_s=(0.8, 1.5)),
    distance_m=(30, 100),
)
def bugle(take: Take, *, size: Size = vary(0.4, 0.8), age: Age = ADULT) -> Iterator[Audio]:
    """A whistle in the nose climbs in steps and falls away, over a roar that is separate from it."""
    bull = Throat.of_animal(take, size, age, pitch_hz=(180, 130), tract_cm=(50, 70))
    top_hz = take.between(1500, 2300)
    while True:
        length_s = take.between(2, 2.8)
        steps = glide([0.3, 0.5, 0.52, 0.74, 0.76, 1, 1, 0.35], [0, 0.08, 0.17, 0.2, 0.3, 0.34, 0.85, 1], ease=0.03)
        pitch_hz = unsteady(take, length_s, take.around(top_hz, 0.03) * steps, rate_hz=14, depth_st=0.2)
        whistle = dsp.tone(take, length_s, pitch_hz, harmonics_db=[0, -12, -19, -28])
        whistle = (whistle + 0.3 * dsp.band(take, length_s, pitch_hz, q=9)) * dsp.swell(
            take, length_s, rate_hz=20, depth_db=1.5
        )
        low = utter(take, bull, Call(length_s, roughness=0.5, band_hz=(120, 1500)))
        yield dsp.shape(whistle, [0, 0.5, 1, 1, 1, 0.8, 0]) + 0.3 * low


@recipe(
    "camel",
    "groan",
    verbs=["grunt", "roar", "bellow", "moan", "gurgle", "growl"],
    rhythm=Spaced(gap_s=(0.3, 0.9)),
    distance_m=(2, 8),
)
def groan(take: Take, *, size: Size = vary(0.4, 0.8), age: Age = ADULT) -> Iterator[Audio]:
    """A long complaint up a long neck, gargled by the slack soft palate."""
    camel = Throat.of_animal(take, size, age, pitch_hz=(170, 95), tract_cm=(30, 42))
    while True:
        length_s = take.between(0.9, 2.2)
        arch = glide([0.6, 1, take.between(0.9, 1.3), 0.9, 0.55], ease=0.25)
        palate = flutter(take, length_s, take.between(16, 28), depth=[0.6, 0.15, 0.3, 0.7], unevenness=0.5)
        call = Call(
            length_s,
            tune=arch,
            loudness=dsp.shape(palate, [0, 0.9, 1, 0.8, 0]),
            mouth=[0.3, 0.9, 0.8, 0.4],
            press=0.8,
            roughness=regimes(take, length_s, (0.4, 0.7, 1), rate_hz=3),
            breath=0.3,
            subharmonics=0.4,
            band_hz=(120, 2800),
            spill_db=-16,
        )
        yield utter(take, camel, call, waver_st=0.8, waver_hz=7)


@recipe("alligator", "bellow", verbs=["growl", "roar", "grunt"], rhythm=Spaced(gap_s=(0.6, 1.4)), distance_m=(3, 12))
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


@recipe("alligator", "hiss", rhythm=Spaced(gap_s=(0.3, 0.8)), distance_m=(1, 4))
@recipe("goose", "hiss", rhythm=Spaced(gap_s=(0.3, 0.8)), distance_m=(0.7, 2))
def hiss(take: Take, *, size: Size = vary(0.3, 0.8)) -> Iterator[Audio]:
    """A warning breath forced through the glottis and a gaping mouth."""
    while True:
        flow = [0, 0.8, 1, take.between(0.6, 1), 0.5, 0]
        yield airflow(take, take.between(0.7, 1.6), flow, tract_cm=dsp.blend(size, 8, 18), mouth=0.9)
