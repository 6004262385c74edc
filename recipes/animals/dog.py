"""Dogs."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import Call, Throat, blend, glide, regimes, unsteady, utter
from procsynth.library import (
    Age,
    Audio,
    Beat,
    Bouts,
    Effort,
    SelfTimed,
    Size,
    Spaced,
    Steady,
    Take,
    recipe,
    source,
    vary,
)

from ._mammal import ADULT, airflow, rasp_in, rumble

source(
    "dog",
    nouns={
        **{noun: {} for noun in ("doggy", "doggie", "canine", "mutt", "pooch")},
        **{noun: {"size": 0.25, "age": 0.12} for noun in ("puppy", "pup")},
        **{breed: {"size": 0.05} for breed in ("chihuahua", "lapdog", "pomeranian")},
        **{breed: {"size": 0.2} for breed in ("terrier", "poodle", "dachshund", "pug")},
        **{breed: {"size": 0.5} for breed in ("beagle", "collie", "spaniel", "sheepdog", "bulldog")},
        **{breed: {"size": 0.72} for breed in ("hound", "labrador", "retriever", "husky", "pit bull")},
        **{breed: {"size": 0.85} for breed in ("german shepherd", "rottweiler", "doberman", "guard dog")},
        **{breed: {"size": 0.98} for breed in ("mastiff", "great dane")},
    },
    usual="bark",
    places=("yard", "yard", "street", "room", "field"),
)


@recipe(
    "dog",
    "bark",
    verbs={"yap": {"size": 0.12}, "yip": {"size": 0.05}, "woof": {}, "ruff": {}, "arf": {}},
    names={"bark": {}, "woof": {}, "bow wow": {}, "yap": {"size": 0.12}, "yip": {"size": 0.05}},
    rhythm=Bouts(rate_hz=(2, 3.6), events=(1, 3), rest_s=(0.3, 0.9)),
    distance_m=(2, 10),
    category="ANMLDog",
)
def bark(
    take: Take, *, size: Size = vary(0.15, 0.9), age: Age = ADULT, effort: Effort = vary(0.45, 0.85)
) -> Iterator[Audio]:
    """A rough arch of pitch, with the jaw opening just enough to keep the throat in tune with it."""
    dog = Throat.of_animal(take, size, age, pitch_hz=(760, 430), tract_cm=(11, 22), newborn=0.7)
    dog = dog.with_cavity(dog.pitch_hz, gain_db=3, q=1.5)  # the chest
    hoarseness = take.between(0.15, 0.6) + 0.35 * size
    chest = 0.15 * size**2  # a deep chest drives the folds harder, which brightens them
    usual_s = take.around(blend(size, 0.21, 0.28), 0.12)
    crest = take.between(0.26, 0.38)
    throat_hz = take.around(1.15 * dog.pitch_hz, 0.06)
    muzzle_hz = take.around(blend(size, 2.1, 2.8) * dog.formant_hz, 0.06)
    jaw = glide([0.65, 1, 1, 0.85, 0.6], ease=0.3)
    sharp_push = glide([0, 0.12, 1, 0.7, 0.12, 0], [0, 0.1, 0.24, 0.44, 0.68, 1])
    hardest_at_the_crest = [0.3 + chest, 0.3 + chest + 0.4 * effort, 0.25 + chest + 0.3 * effort, 0.15 + chest]
    sent_hz = (0.5 * dog.formant_hz, blend(size, 3000, 2700))
    while True:
        length_s = take.around(usual_s, 0.1)
        rough = take.around(hoarseness, 0.2)
        arch = glide([0.55, 0.97, 1, 0.85, take.between(0.45, 0.6)], [0, 0.7 * crest, 1.2 * crest, 0.75, 1], ease=0.25)
        call = Call(
            length_s,
            tune=take.around(1, 0.05) * arch,
            loudness=sharp_push,
            formants_hz=[throat_hz * jaw, muzzle_hz * jaw**0.5],
            press=hardest_at_the_crest,
            breath=[0.5, 0.4 * rough, 0.3 * rough, 0.3],
            roughness=[rough, 0.7 * rough, 0.6 * rough],
            subharmonics=take.between(0, 0.3 * rough),
            band_hz=sent_hz,
            spill_db=-11,
            level_db=take.between(-4, 0),
        )
        yield utter(take, dog, call, softness=1.8)


@recipe(
    "dog",
    "whine",
    verbs=["whimper", "cry", "moan", "whinge", "squeak"],
    rhythm=Spaced(gap_s=(0.0, 0.2)),
    places=["room", "room", "yard"],
    distance_m=(0.7, 3),
    category="ANMLDog",
)
def whine(
    take: Take, *, size: Size = vary(0.1, 0.7), age: Age = ADULT, effort: Effort = vary(0.3, 0.8)
) -> Iterator[Audio]:
    """Thin falling cries through the nose, with a second, whistled voice far above the first."""
    dog = Throat.of_animal(take, size, age, pitch_hz=(1250, 600), tract_cm=(10, 21), newborn=0.75)
    whistle_hz = take.around(blend(size, 4600, 3000), 0.12)
    while True:
        length_s = take.choose(take.between(0.12, 0.22), take.between(0.2, 0.35), take.between(0.35, 0.7))
        cry = _whimper(take, dog, length_s, effort)
        # Both voices share one airstream, so the low one puts sidebands on the whistle.
        whistle = _nose_whistle(take, length_s, whistle_hz) * (1 + 0.3 * cry)
        cry_db, whistle_db = (0, take.between(-13, -3)) if take.chance(0.7 + 0.3 * effort) else (-16, -4)
        breath = airflow(take, 0.1, [0, 1, 0.6, 0], tract_cm=0.7 * dog.tract_cm, mouth=0.2, level_db=-32)
        yield dsp.join(cry * dsp.db(cry_db) + dsp.level(whistle, whistle_db), breath) * dsp.db(take.between(-4, 0))


def _whimper(take: Take, dog: Throat, length_s: float, effort: float) -> Audio:
    crest = take.between(0.12, 0.4)
    tune = glide([0.72, 1.1, take.between(0.88, 1.05), take.between(0.55, 0.8)], [0, crest, 0.75, 1], ease=0.2)
    breaks = regimes(take, length_s, (1, 1, 1, 1.12, 0.9), rate_hz=4)
    call = Call(
        length_s,
        tune=dsp.shape(breaks, take.around(1, 0.14) * tune),
        loudness=unsteady(take, length_s, [0, 0.8, 1, 0.8, 0.5, 0], rate_hz=12, depth_st=5),
        mouth=[0.2, 0.3 + 0.5 * effort, 0.3, 0.15],
        press=take.between(0, 0.1) + 0.15 * effort,
        breath=0.04,
        roughness=0.02,
        jitter_st=0.15,
        shimmer_db=0.4,
        band_hz=(300, (1.2 + effort) * dog.pitch_hz),
        spill_db=-22,
    )
    return utter(take, dog, call, waver_st=1.0, waver_hz=13)


def _nose_whistle(take: Take, length_s: float, hz: float) -> Audio:
    tune = glide([0.92, 1.05, 1, take.between(0.85, 1), take.between(0.75, 0.9)])
    pitch_hz = unsteady(take, length_s, take.around(hz, 0.06) * tune, rate_hz=25, depth_st=0.35)
    whistle = dsp.tone(take, length_s, pitch_hz, harmonics_db=[0, -16, -28])
    return dsp.shape(whistle, unsteady(take, length_s, [0, 1, 0.8, 0.6, 0], rate_hz=20, depth_st=9))


@recipe(
    "dog",
    "growl",
    verbs={"snarl": {"effort": 0.95}, "grumble": {"effort": 0.2}, "grunt": {"effort": 0.2}},
    names={"growl": {}, "snarl": {"effort": 0.95}},
    rhythm=Spaced(gap_s=(0.05, 0.3)),
    places=["room", "room", "yard"],
    distance_m=(0.6, 2),
    category="ANMLDog",
)
def growl(
    take: Take, *, size: Size = vary(0.35, 0.9), age: Age = ADULT, effort: Effort = vary(0.3, 0.8)
) -> Iterator[Audio]:
    """A long, low rattle behind shut teeth, then a quick rasping breath in. Effort bares the teeth."""
    dog = Throat.of_animal(take, size, age, pitch_hz=(190, 80), tract_cm=(11, 23), newborn=0.7)
    while True:
        rattle = rumble(take, dog, take.between(0.8, 1.9), bared=effort * take.between(0.6, 1))
        yield dsp.join(rattle, dsp.level(rasp_in(take, dog, take.between(0.15, 0.28)), blend(effort, -30, -15)))


@recipe(
    "dog",
    "howl",
    verbs=["bay", "wail", "yowl"],
    rhythm=Spaced(gap_s=(0.25, 0.7)),
    distance_m=(3, 15),
    category="ANMLDog",
)
def howl(take: Take, *, size: Size = vary(0.35, 0.85), age: Age = ADULT) -> Iterator[Audio]:
    """A bark that is held, and sags through a closing mouth: shorter and hoarser than a wolf's."""
    dog = Throat.of_animal(take, size, age, pitch_hz=(720, 350), tract_cm=(11, 22), newborn=0.7)
    slowly_closing = glide([0.3, 0.9, 0.5, 0.3, 0.2], [0, 0.12, 0.4, 0.8, 1])
    rough_at_its_ends = glide([0.5, 0.05, 0.03, 0.25], [0, 0.15, 0.85, 1])
    while True:
        length_s = take.between(0.9, 2)
        tune = glide([0.65, 1.05, 1, take.between(0.85, 1), 0.65], [0, 0.1, 0.4, 0.85, 1])
        call = Call(
            length_s,
            tune=take.around(1, 0.06) * tune,
            loudness=unsteady(take, length_s, [0, 1, 1, 0.8, 0.7, 0.6, 0.4, 0], rate_hz=6, depth_st=3),
            mouth=slowly_closing,
            tongue=-0.6,
            press=[0.45, 0.3, 0.25, 0.15],
            breath=0.06,
            roughness=rough_at_its_ends,
            jitter_st=0.12,
            shimmer_db=0.4,
            band_hz=(250, 4 * dog.formant_hz),
        )
        yield utter(take, dog, call, waver_st=0.3, waver_hz=7)


@recipe(
    "dog", "yelp", verbs=["squeal"], names=["yelp"], rhythm=Bouts(rate_hz=(2.5, 4), events=(2, 5)), category="ANMLDog"
)
def yelp(take: Take, *, size: Size = vary(0.1, 0.6), age: Age = ADULT) -> Iterator[Audio]:
    """A sudden high cry that drops away at once."""
    dog = Throat.of_animal(take, size, age, pitch_hz=(1500, 850), tract_cm=(10, 21), newborn=0.75)
    while True:
        length_s = take.between(0.13, 0.28)
        call = Call(
            length_s,
            tune=take.around(1, 0.08) * glide([0.6, 1, 0.9, 0.42], [0, 0.15, 0.55, 1], ease=0.2),
            loudness=[0, 1, 0.9, 0.6, 0.25, 0],
            mouth=[0.6, 1, 0.6, 0.2],
            press=[0.5, 0.4, 0.2],
            roughness=[0.5, 0.1, 0.1, 0.3],
            band_hz=(600, 3500),
            level_db=take.between(-5, 0),
        )
        yield utter(take, dog, call)


@recipe(
    "dog",
    "pant",
    verbs=["breathe", "huff"],
    rhythm=SelfTimed(),
    places=["room", "yard"],
    distance_m=(0.3, 1),
    category="ANMLDog",
)
def pant(take: Take, *, size: Size = vary(0.3, 0.9), effort: Effort = vary(0.3, 0.8)) -> Iterator[Beat]:
    """Quick, shallow breaths over a hanging tongue: a strong one out and a thinner one in."""
    tract_cm = take.around(blend(size, 11, 22), 0.08)
    usual_s = take.around(blend(size, 0.19, 0.3), 0.12)
    in_db = take.between(-13, -6)
    dog, muzzle_hz = Throat(3600 / tract_cm, tract_cm), (250, 2600)
    while True:
        cycle_s = take.around(usual_s, 0.05)
        push = Call(
            0.5 * cycle_s,
            tune=[1, 0.72],
            loudness=[0, 0.9, 1, 0.6, 0.25, 0],
            mouth=take.between(0.85, 1),
            tongue=take.between(-0.1, 0.1),
            breath=1 - 0.06 * effort,
            roughness=0.8,
            band_hz=muzzle_hz,
            spill_db=-13,
        )
        out = utter(take, dog, push, softness=1.5)
        back = airflow(
            take,
            0.42 * cycle_s,
            [0, 0.6, 1, 0.7, 0],
            tract_cm=0.88 * tract_cm,
            mouth=0.8,
            softness=2,
            level_db=in_db,
            band_hz=muzzle_hz,
            spill_db=-13,
        )
        breath = dsp.join(out, dsp.silence(take, 0.04 * cycle_s), back)
        spit = dsp.crackle(take, take.seconds(breath), 12, hz=(2000, 8000))
        breath = dsp.level(breath) + dsp.peak(spit, -6)
        yield Beat(breath * dsp.db(take.between(-3, 0)), cycle_s)


@recipe(
    "dog",
    "sniff",
    verbs=["snuffle", "smell", "snort"],
    rhythm=Bouts(rate_hz=(4.5, 6), events=(3, 7), rest_s=(0.3, 0.7), jitter=0.08),
    places=["room", "yard"],
    distance_m=(0.2, 0.8),
    category="ANMLDog",
)
def sniff(take: Take, *, size: Size = vary(0.3, 0.9)) -> Iterator[Audio]:
    """Bursts of tiny breaths, drawn in at the front of the nostrils and let out at their side slits."""
    nose_cm = take.around(blend(size, 6, 11))
    while True:
        drawn = airflow(
            take, take.between(0.08, 0.13), [0, 0.4, 1, 0.7, 0.2, 0], tract_cm=nose_cm, mouth=0.5, softness=2.5
        )
        let_out = airflow(take, 0.06, [0, 1, 0.4, 0], tract_cm=1.8 * nose_cm, mouth=0.3, level_db=-16)
        yield dsp.join(drawn, let_out) * dsp.db(take.between(-6, 0))


@recipe(
    "dog",
    "lap",
    verbs=["drink", "slurp", "lick"],
    context=["water", "bowl", "water bowl"],
    rhythm=Steady(rate_hz=(3, 4.2), jitter=0.05),
    places=["kitchen", "room", "yard"],
    distance_m=(0.4, 1.2),
    category="ANMLDog",
)
def lap(take: Take, *, size: Size = vary(0.3, 0.9)) -> Iterator[Audio]:
    """The tongue slaps the water and pulls up a column, the jaws snap on it, and the rest falls back."""
    cavity_mm = blend(size, 3, 7)
    while True:
        slap = dsp.burst(take, 0.035, (700, 6000))
        plunge = dsp.bubbles(take, 0.12, [160, 40, 0], radius_mm=(1.2, cavity_mm), rise=0.3)
        jaws = dsp.bandpass(take, dsp.burst(take, 0.05, (200, 5000)), [2500 / cavity_mm, 6000 / cavity_mm], q=1.5)
        spill = dsp.bubbles(take, 0.2, [20, 120, 40, 0], radius_mm=(0.5, 2.5))
        wet = dsp.crackle(take, 0.2, [400, 150, 0], hz=(1500, 9000))
        sound = dsp.mix(
            0.8 * slap,
            dsp.peak(plunge, take.between(-20, -9)),
            dsp.after(
                take, take.between(0.06, 0.09), dsp.mix(dsp.peak(jaws, -3), dsp.peak(spill, -16), dsp.peak(wet, -6))
            ),
        )
        yield sound * dsp.db(take.between(-4, 0))
