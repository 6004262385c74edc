"""Monkeys and apes."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import Call, Throat, blend, flutter, glide, moods, regimes, utter
from procsynth.library import Age, Audio, Bouts, Effort, Size, Spaced, Take, recipe, source, vary

from ._mammal import ADULT

source(
    "monkey",
    nouns={"ape": {"size": 0.8}, "chimp": {"size": 0.7}, "chimpanzee": {"size": 0.7}, "baboon": {}, "primate": {}},
    usual="hoot",
    places=("forest",),
)


@recipe(
    "monkey",
    "hoot",
    verbs=["whoop", "howl", "pant"],
    rhythm=Spaced(gap_s=(0.4, 1.2)),
    distance_m=(4, 15),
    category="ANMLPrim",
)
def pant_hoot(take: Take, *, size: Size = vary(0.3, 0.8), age: Age = ADULT) -> Iterator[Audio]:
    """Hoots with a voiced gasp after each, which climb until they are screams."""
    ape = Throat.of_animal(take, size, age, pitch_hz=(560, 330), tract_cm=(9, 18))
    while True:
        parts, count, roused = [], take.integer(5, 8), take.between(0, 0.4)
        for index in range(count):
            frenzy = min(roused + (index / (count - 1)) ** 1.4, 1)
            length_s = take.around(blend(frenzy, 0.2, 0.5), 0.15)
            hoot = Call(
                length_s,
                tune=take.around(1, 0.08)
                * blend(frenzy, 1, 3.2)
                * glide([0.6, take.between(0.8, 1), 1.15, 0.75], ease=0.4),
                mouth=0.2 + 0.8 * frenzy,
                tongue=frenzy - 0.9,
                press=0.15 + 0.4 * frenzy,
                breath=0.45,
                roughness=regimes(take, length_s, (0.2, 0.35, 0.4 + 0.5 * frenzy), rate_hz=8),
                band_hz=(200, blend(frenzy, 1100, 3000)),
            )
            gasp = Call(
                take.between(0.1, 0.18),
                tune=[0.7, 0.5],
                press=0.15,
                breath=0.5,
                roughness=0.4,
                band_hz=(150, 900),
                level_db=-12,
            )
            parts += [
                dsp.join(utter(take, ape, hoot), utter(take, ape, gasp)) * blend(frenzy, 0.4, 1),
                dsp.silence(take, 0.04),
            ]
        yield dsp.join(*parts)


@recipe(
    "monkey",
    "screech",
    verbs=["scream", "shriek", "chatter", "squeal"],
    rhythm=Bouts(rate_hz=(3, 5.5), events=(3, 7), rest_s=(0.2, 0.6)),
    distance_m=(4, 15),
    category="ANMLPrim",
)
def screech(take: Take, *, size: Size = vary(0.2, 0.7), age: Age = ADULT) -> Iterator[Audio]:
    """Quick, arching shrieks through a wide grin."""
    monkey = Throat.of_animal(take, size, age, pitch_hz=(2200, 950), tract_cm=(7, 15))
    while True:
        length_s = take.around(0.17, 0.35)
        arch = take.around(1, 0.1) * glide([0.55, 1, 1.1, 0.95, 0.6], ease=0.25)
        call = Call(
            length_s,
            tune=arch,
            mouth=0.9,
            tongue=0.5,
            breath=0.25,
            roughness=regimes(take, length_s, (0.15, 0.5, 1), rate_hz=12),
            subharmonics=0.4,
            band_hz=(900, 5500),
            level_db=take.between(-5, 0),
        )
        yield utter(take, monkey, call, waver_st=0.7, waver_hz=40)


source("gorilla", nouns={"silverback": {"size": 0.95}}, is_a="monkey", usual="roar", settings={"size": vary(0.7, 1)})


@recipe(
    "gorilla",
    "roar",
    verbs=["growl", "grunt", "bellow"],
    rhythm=Spaced(gap_s=(0.3, 1.2)),
    distance_m=(4, 15),
    category="ANMLPrim",
)
def gorilla_roar(
    take: Take, *, size: Size = vary(0.7, 1), age: Age = ADULT, effort: Effort = vary(0.4, 0.9)
) -> Iterator[Audio]:
    """A harsh, open-mouthed blast that booms in the air sacs of the throat."""
    gorilla = Throat.of_animal(take, size, age, pitch_hz=(260, 150), tract_cm=(17, 24))
    gorilla = gorilla.with_cavity(take.between(180, 260), gain_db=8, q=2)
    for force in moods(take, effort, spread=0.25):
        length_s = take.around(blend(force, 0.7, 2.2), 0.2)
        call = Call(
            length_s,
            tune=glide([0.6, 1, blend(force, 1, 1.4), 0.9, 0.55]),
            loudness=dsp.shape(flutter(take, length_s, 30, depth=0.2, unevenness=0.4), [0, 0.9, 1, 1, 0.6, 0]),
            mouth=[0.4, 0.9, 0.9, 0.4],
            tongue=-0.5,
            press=0.65,
            breath=0.75,
            roughness=regimes(take, length_s, (0.2, 0.35, 0.6), rate_hz=4),
            band_hz=(120, 1700),
        )
        yield utter(take, gorilla, call, waver_st=1)


@recipe(
    "gorilla",
    "beat chest",
    verbs=["beat", "pound", "drum", "thump"],
    names=["chest beat"],
    context=["chest"],
    rhythm=Spaced(gap_s=(0.8, 2)),
    distance_m=(4, 15),
    category="ANMLPrim",
)
def beat_chest(take: Take, *, size: Size = vary(0.7, 1)) -> Iterator[Audio]:
    """Cupped hands pop in turn on a chest that swollen air sacs have made a drum."""
    sac_hz = take.around(blend(size, 800, 480))
    sides = [dsp.cavity(take.around(sac_hz, 0.08), q=7) + dsp.cavity(0.25 * sac_hz, q=2) for _ in range(2)]
    palm = dsp.Contact(0.0009, noise_db=-16)
    while True:
        length_s = take.between(0.6, 1.2)
        times_s = dsp.cycle_times(take, length_s, [10, 14, 12], jitter=0.08)
        speeds_m_s = 3 * dsp.value_at([0.6, 1, take.between(0.7, 1), 0.5], times_s, length_s)
        yield dsp.mix(
            *(
                dsp.hit(take, side, speeds_m_s[hand::2], by=palm, at_s=times_s[hand::2])
                for hand, side in enumerate(sides)
            )
        )
