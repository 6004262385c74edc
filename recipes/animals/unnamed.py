"""An animal that the prompt does not name. Each take picks a species that makes the sound."""

from collections.abc import Iterator

from procsynth.dsp import Call, Throat, glide, utter
from procsynth.library import Age, Audio, Beat, Bouts, Effort, Size, Spaced, Take, recipe, source, vary

from . import dog, horse, pig, predators, sheep_and_goats
from ._mammal import ADULT

source(
    "animal",
    nouns={"creature": {}, "beast": {"size": 0.95}, "critter": {"size": 0.1}},
    usual="grunt",
    places=("yard", "field", "forest"),
)
# With any other verb, "an animal" is the species that the verb belongs to.
for kind in ("dog", "cat", "pig", "cow", "horse", "lion", "monkey", "mouse", "duck", "bird"):
    source(kind, nouns=["animal"])


@recipe(
    "animal",
    "grunt",
    rhythm=Bouts(rate_hz=(1.5, 3), events=(1, 4), rest_s=(0.25, 0.8), jitter=0.25),
    category="ANMLMisc",
)
def grunt(
    take: Take, *, size: Size = vary(0.2, 0.9), age: Age = ADULT, effort: Effort = vary(0.3, 0.8)
) -> Iterator[Audio]:
    """A pig's grunt, or the smoother push of voice of any other mammal with its mouth shut."""
    if take.chance(0.5):
        yield from pig.grunt(take, size=size, age=age, effort=effort, manner="contented")
    mammal = Throat.of_animal(take, size, age, pitch_hz=(190, 55), tract_cm=(10, 32))
    while True:
        call = Call(
            take.between(0.14, 0.35),
            tune=take.around(1) * glide([0.8, 1.1, 0.95, 0.6], ease=0.3),
            loudness=[0, 1, 0.8, 0.4, 0],
            mouth=[0.2, 0.3 + 0.3 * effort, 0.2],
            press=0.5 + 0.3 * effort,
            breath=[0.3, 0.3, 0.7],
            roughness=0.7,
            band_hz=(80, 4 * mammal.formant_hz),
            spill_db=-12,
            level_db=take.between(-5, 0),
        )
        yield utter(take, mammal, call)


@recipe("animal", "growl", verbs={"snarl": {"effort": 0.95}}, rhythm=Spaced(gap_s=(0.1, 0.4)), category="ANMLMisc")
def growl(
    take: Take, *, size: Size = vary(0.3, 0.9), age: Age = ADULT, effort: Effort = vary(0.3, 0.8)
) -> Iterator[Audio]:
    """A dog's growl or, from a large animal, a bear's or a lion's."""
    species = take.choose(predators.bear_growl, predators.lion_growl) if size > 0.75 else dog.growl
    yield from species(take, size=size, age=age, effort=effort)


@recipe("animal", "bleat", verbs=["baa"], rhythm=Spaced(gap_s=(0.4, 1.2)), distance_m=(2, 10), category="ANMLMisc")
def bleat(
    take: Take, *, size: Size = vary(0.15, 0.8), age: Age = ADULT, effort: Effort = vary(0.4, 0.9)
) -> Iterator[Audio | Beat]:
    """A sheep or a goat."""
    if take.chance(0.5):
        yield from sheep_and_goats.bleat(take, size=size, age=age, effort=effort)
    yield from sheep_and_goats.baa(take, size=size, age=age, effort=effort, manner=take.choose("quavering", "hoarse"))


@recipe("animal", "snort", verbs=["snuffle"], rhythm=Spaced(gap_s=(0.2, 0.9)), category="ANMLMisc")
def snort(take: Take, *, size: Size = vary(0.3, 0.9)) -> Iterator[Audio]:
    """A pig's snort or, from a large animal, a horse's."""
    yield from horse.snort(take, size=size, effort=0.7) if size > 0.7 else pig.snort(take, size=size, age=0.5)
