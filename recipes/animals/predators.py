"""Big cats and bears."""

from collections.abc import Iterator
from dataclasses import replace

from procsynth import dsp
from procsynth.dsp import Call, Throat, flutter, glide, unsteady, utter
from procsynth.library import Age, Audio, Effort, Size, Spaced, Take, recipe, source, vary

from ._mammal import ADULT, airflow, rasp_in, rumble

source(
    "lion",
    nouns={"lioness": {"size": 0.35}, "lion cub": {"age": 0.1}},
    usual="roar",
    places=("field", "yard", "valley"),
)
source(
    "tiger",
    nouns={
        "tigress": {},
        "tiger cub": {"age": 0.1},
        **{cat: {"size": 0.05} for cat in ("leopard", "jaguar", "panther")},
    },
    is_a="lion",
    usual="roar",
    places=("forest", "yard"),
)
source("bear", nouns={"grizzly": {"size": 0.9}, "bear cub": {"age": 0.1}}, usual="growl", places=("forest", "field"))


def _roar(take: Take, throat: Throat, length_s: float, *, crest: float, gape: float, chaos: float) -> Audio:
    """Heavy, square folds driven hard. Pitch, gape and level peak together at the share `crest`."""
    push = glide([0, 0.8, 1, 0.65, 0.3, 0], [0, 0.6 * crest, crest, 0.45 + 0.5 * crest, 0.88, 1], ease=0.15)
    flaps = flutter(take, length_s, 17 + 27 * push, depth=dsp.shape(1 - 0.75 * push, [0.4, 1, 1]), unevenness=0.2)
    call = Call(
        length_s,
        tune=0.5 + 0.55 * push,
        loudness=dsp.shape(flaps, unsteady(take, length_s, push, rate_hz=12, depth_st=3)),
        mouth=0.25 + gape * push,
        tongue=-0.4 + 0.4 * gape * push,
        press=0.45 + 0.4 * push,
        breath=0.55 + 0.35 * chaos * push,
        roughness=0.35 * chaos,  # the rest is the torn air
        subharmonics=0.5,
        band_hz=(60, throat.formant_hz * (2.5 + 6 * gape * push)),
        spill_db=-10,
    )
    return utter(take, throat, call, waver_st=0.8, waver_hz=14, softness=0.95)


@recipe("lion", "roar", names=["roar"], rhythm=Spaced(gap_s=(0.2, 0.6)), distance_m=(4, 15), category="ANMLWcat")
def lion_roar(
    take: Take, *, size: Size = vary(0.5, 0.95), age: Age = ADULT, effort: Effort = vary(0.5, 0.95)
) -> Iterator[Audio]:
    """Swelling moans from a larynx pulled down to the chest, which shorten into grunts as the bout ends."""
    lion = Throat.of_animal(take, size, age, pitch_hz=(240, 160), tract_cm=(30, 44), newborn=0.4)
    while True:
        for length_s in (1.6, 1.4, 1.2, 0.8, 0.55, 0.45):
            call = _roar(take, lion, take.around(length_s), crest=take.between(0.22, 0.4), gape=0.8 * effort, chaos=0.8)
            yield dsp.join(call, dsp.level(rasp_in(take, lion, 0.25), -26))


@recipe(
    "lion",
    "growl",
    verbs={"snarl": {"effort": 0.95}, "grumble": {}, "grunt": {}},
    rhythm=Spaced(gap_s=(0.1, 0.4)),
    category="ANMLWcat",
)
def lion_growl(
    take: Take, *, size: Size = vary(0.5, 0.95), age: Age = ADULT, effort: Effort = vary(0.4, 0.8)
) -> Iterator[Audio]:
    """Pulses slow enough to count, in a very long throat."""
    lion = Throat.of_animal(take, size, age, pitch_hz=(105, 62), tract_cm=(26, 40), newborn=0.4)
    while True:
        yield dsp.join(
            rumble(take, lion, take.between(1.2, 2.2), bared=effort), dsp.level(rasp_in(take, lion, 0.35), -16)
        )


@recipe("tiger", "roar", rhythm=Spaced(gap_s=(0.4, 1)), distance_m=(3, 10), category="ANMLWcat")
def tiger_roar(
    take: Take, *, size: Size = vary(0.5, 0.95), age: Age = ADULT, effort: Effort = vary(0.6, 1)
) -> Iterator[Audio]:
    """An explosive cough through bared teeth that trails off into a growl."""
    tiger = Throat.of_animal(take, size, age, pitch_hz=(230, 140), tract_cm=(22, 36), newborn=0.4)
    slack = replace(tiger, pitch_hz=0.3 * tiger.pitch_hz, cavities=())
    while True:
        length_s = take.between(0.7, 1.2)
        blast = _roar(take, tiger, length_s, crest=0.14, gape=effort, chaos=1)
        tail = dsp.shape(rumble(take, slack, take.between(0.6, 1), bared=0.7), [0.6, 0.4, 0.1])
        yield dsp.mix(blast, dsp.after(take, 0.6 * length_s, tail))


@recipe(
    "bear",
    "growl",
    verbs={"roar": {"effort": 0.95}, "snarl": {"effort": 0.8}, "grunt": {"effort": 0.15}, "groan": {"effort": 0.3}},
    rhythm=Spaced(gap_s=(0.15, 0.5)),
    distance_m=(2, 8),
    category="ANMLWild",
)
def bear_growl(
    take: Take, *, size: Size = vary(0.4, 0.95), age: Age = ADULT, effort: Effort = vary(0.35, 0.8)
) -> Iterator[Audio]:
    """A throaty moan through pushed-out lips, with heavy huffs between."""
    bear = Throat.of_animal(take, size, age, pitch_hz=(170, 95), tract_cm=(24, 34), newborn=0.4)
    while True:
        moan = _roar(
            take, bear, take.between(0.5, 0.9) + effort, crest=take.between(0.3, 0.6), gape=0.7 * effort, chaos=0.55
        )
        huff = airflow(take, take.between(0.25, 0.4), [0, 1, 0.5, 0.2, 0], tract_cm=bear.tract_cm, mouth=0.5)
        yield dsp.join(moan, dsp.level(huff, take.between(-20, -12)))


source(
    "cougar",
    nouns=["puma", "mountain lion", "lynx", "bobcat", "wildcat"],
    is_a="lion",
    usual="scream",
    settings={"size": vary(0, 0.15)},
    places=("forest", "valley"),
)


@recipe(
    "cougar",
    "scream",
    verbs=["roar", "screech", "yowl", "cry"],
    rhythm=Spaced(gap_s=(0.5, 1.5)),
    distance_m=(3, 20),
    category="ANMLWcat",
)
def cougar_scream(take: Take, *, size: Size = vary(0, 0.15), age: Age = ADULT) -> Iterator[Audio]:
    """A torn, rasping "rrreow": its larynx cannot roar."""
    cougar = Throat.of_animal(take, size, age, pitch_hz=(480, 300), tract_cm=(12, 20))
    while True:
        length_s = take.between(0.7, 1.4)
        temper = glide([0, 0.9, 1, 0.6, 0], [0, 0.15, 0.35, 0.75, 1])
        call = Call(
            length_s,
            tune=0.45 + take.around(0.6) * temper,
            loudness=dsp.shape(flutter(take, length_s, 35 + 25 * temper, depth=0.25, unevenness=0.2), temper),
            mouth=0.2 + 0.9 * temper,
            tongue=[0, 0.5, -0.2, -0.9],
            press=0.8,
            breath=0.5,
            roughness=0.4,
            subharmonics=0.5,
            band_hz=(250, 4500),
        )
        yield utter(take, cougar, call)
