"""Dogs, and their barks, growls and howls."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, NamedTuple

from procsynth import dsp
from procsynth.dsp import Call, Span, Throat, blend, glide, moods, unsteady, utter
from procsynth.library import Age, Audio, Bouts, Choice, Effort, Size, Spaced, Take, recipe, source, vary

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


class _Bark(NamedTuple):
    pitch: float  # against the dog's own
    length: float  # against that of a plain bark
    hoarseness: Span
    gape: float  # how high the muzzle rings, against a plain bark's
    sent_hz: float  # the top of what the lips let out
    ends_at: Span  # the pitch on which it ends, against its crest
    press: float = 0.3


_BARKS = {
    "warning": _Bark(1.0, 1.0, (0.3, 0.8), 1.0, 4000, (0.35, 0.52)),
    "gruff": _Bark(0.68, 1.1, (0.45, 0.9), 0.75, 2000, (0.4, 0.63)),
    "ringing": _Bark(1.1, 1.05, (0.12, 0.3), 1.0, 3100, (0.27, 0.46), press=0.15),
    "hoarse": _Bark(0.95, 0.8, (0.9, 1.3), 0.95, 3200, (0.5, 0.75)),
    "baying": _Bark(0.95, 1.45, (0.2, 0.5), 0.9, 2800, (0.35, 0.57), press=0.2),
    "snarling": _Bark(0.85, 1.0, (0.7, 1.1), 1.05, 4700, (0.3, 0.46)),
}
_PAST_THE_TEETH_DB: dict[float, float] = {2000: 0, 6000: -4, 14_000: -14}  # a jet that the throat does not filter


@recipe(
    "dog",
    "bark",
    verbs={
        "yap": {"size": 0.12, "manner": "warning"},
        "yip": {"size": 0.05, "manner": "ringing"},
        "woof": {"manner": "gruff"},
        "ruff": {},
        "arf": {},
    },
    names={
        "bark": {},
        "woof": {"manner": "gruff"},
        "bow wow": {},
        "yap": {"size": 0.12, "manner": "warning"},
        "yip": {"size": 0.05, "manner": "ringing"},
    },
    rhythm=Bouts(rate_hz=(1.5, 3.6), events=(1, 5), rest_s=(0.25, 3), jitter=0.16),
    places=("yard", "yard", "yard", "street", "street", "field", "room", "valley", "barn"),
    distance_m=(1.5, 40),
    category="ANMLDog",
)
def bark(
    take: Take,
    *,
    size: Size = vary(0.05, 1.0),
    age: Age = ADULT,
    effort: Effort = vary(0.4, 0.85),
    manner: Annotated[str, Choice(tuple(_BARKS), "the kind of bark")] = vary("warning", *_BARKS),
) -> Iterator[Audio]:
    """A rough arch of pitch, with the jaw opening just enough to keep the throat in tune with it."""
    kind = _BARKS[manner]
    dog = Throat.of_animal(take, size, age, pitch_hz=(560, 340), tract_cm=(11, 22), newborn=0.7)
    dog = dog.with_cavity(kind.pitch * dog.pitch_hz, gain_db=take.between(3, 10), q=1.5)  # the chest
    hoarseness = take.between(*kind.hoarseness) * blend(size, 0.55, 0.9)

    press = kind.press + 0.15 * size**2  # a deep chest drives the folds harder, which brightens them
    usual_s = take.around(blend(size, 0.2, 0.27) * kind.length, 0.14)
    throat_hz = take.around(1.4 * dog.pitch_hz * kind.pitch**0.6, 0.08)
    muzzle_hz = take.around(blend(size, 2.1, 2.8) * dog.formant_hz * kind.gape, 0.08)
    teeth_hz = 1.5 * muzzle_hz  # gaping jaws draw the third resonance down near the second, which gives the bite
    sent_hz, spill_db, lead_in = kind.sent_hz * take.between(0.8, 1.2), take.between(-18, -6), take.between(0.1, 0.26)
    jet_db = take.between(-54, -36)
    for force in moods(take, effort):
        length_s, rough = take.around(usual_s * blend(force, 0.8, 1.15), 0.13), take.around(hoarseness, 0.3)
        top, parted = kind.pitch * take.around(blend(force, 0.84, 1.1), 0.04), take.around(lead_in, 0.2)
        # The voice starts behind shut lips, bursts out as the jaw drops, and trails off as it closes.
        course = [0, parted, parted + 0.12, parted + 0.3 * kind.length**0.5, 0.7 + 0.5 * parted, 1]
        jaw = glide([0.5, 0.7, 1, 1, 0.72, 0.55], course, ease=0.12)
        arch = glide([0.36, 0.72, 1, 0.96, 0.63, take.between(*kind.ends_at)], course, ease=0.16)
        level_db = blend(force, -9, 0)
        call = Call(
            length_s,
            tune=top * arch,
            loudness=glide([0, 0.3, 1, 0.7, 0.17, 0], course, ease=0.06),
            formants_hz=[throat_hz * jaw, muzzle_hz * jaw**0.5, teeth_hz],
            press=press + glide([-0.1, 0, 0.35 * force, 0.25 * force, -0.05, -0.15], course),
            breath=glide([0.2, 0.2, 0.1 + 0.4 * rough, 0.1 + 0.35 * rough, 0.2, 0.2], course),
            roughness=rough * glide([0.6, 0.5, 0.9, 0.8, 0.4, 0.4], course),
            subharmonics=take.between(0, 0.5 * rough),
            band_hz=(0.5 * dog.formant_hz, sent_hz * jaw),
            spill_db=spill_db,
            level_db=level_db,
        )
        sound = utter(take, dog, call, waver_st=0.5, waver_hz=45, softness=1.3)
        jet = dsp.shape(dsp.noise(take, length_s, _PAST_THE_TEETH_DB), glide([0, 0.05, 1, 0.5, 0.03, 0], course))
        sound += dsp.level(jet, level_db + jet_db)
        if manner == "snarling" and take.chance(0.6):  # the threat goes on between the barks
            growled = rumble(take, replace(dog, pitch_hz=0.22 * dog.pitch_hz), take.between(0.25, 0.5), bared=0.9)
            sound = dsp.mix(sound, dsp.after(take, 0.6 * length_s, dsp.level(growled, take.between(-22, -14))))
        yield sound


_SNARLS_FROM = 0.85


def _snarl(take: Take, dog: Throat) -> Audio:
    """A lunge: the growl is forced out past wet, bared teeth, where the air tears."""
    length_s = take.between(0.28, 0.55)
    lunge = glide([0, 0.8, 1, take.between(0.6, 1), 0], [0, 0.1, 0.4, 0.85, 1])
    growled = dsp.level(rumble(take, replace(dog, pitch_hz=2.1 * dog.pitch_hz), length_s, bared=1))
    torn = airflow(take, length_s, lunge, tract_cm=dog.tract_cm, mouth=[0.6, 1, 0.8], softness=1.4)
    chest = dsp.shape(dsp.band(take, length_s, 130), lunge)
    return dsp.mix(growled, dsp.level(torn, take.between(-4, 2)), chest)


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
    """A long, low rattle behind shut teeth, then a quick rasping breath in. Effort bares the teeth in snarls."""
    dog = Throat.of_animal(take, size, age, pitch_hz=(225, 105), tract_cm=(11, 23), newborn=0.7)
    while True:
        bared = effort
        if effort > _SNARLS_FROM:
            yield _snarl(take, dog)
            bared *= 0.68  # the lips drop between lunges
        rattle = rumble(take, dog, take.between(0.8, 1.9), bared=bared * take.between(0.6, 1))
        yield dsp.join(rattle, dsp.level(rasp_in(take, dog, take.between(0.15, 0.28)), blend(effort, -30, -15)))


@recipe(
    "dog",
    "howl",
    verbs=["bay", "wail", "yowl"],
    context=["pain"],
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
