"""The dead that will not lie still: zombies, liches, ghosts and skeletons."""

from collections.abc import Iterator
from dataclasses import replace

from procsynth import dsp
from procsynth.dsp import Throat, blend
from procsynth.library import Audio, Bouts, Effort, Size, Spaced, Take, play, recipe, source, vary

from . import _treads
from ._kind import Kind, Voice, creature
from ._moods import Cry
from ._organs import Folds, airy, bone, clicked, slobbered, tumbled, voiced


def _rotten(take: Take, size: float) -> Voice:
    """A person's folds gone slack and leaky, creaking through fluid behind a hanging jaw."""
    throat = Throat(take.around(blend(size, 125, 68), 0.15), take.around(blend(size, 16, 22), 0.06), leak_db=-24)
    folds = Folds(
        press=(0.6, 0.85),
        roughness=(take.between(0.35, 0.7), 0.75),
        halving=0.5,
        leak=0.35,
        tongue=take.between(-0.75, 0.1),
        tightening=1.25,
        flap_hz=(24, 40),
        flap_depth=0.65,
        reach=(7, 13),
        softness=0.8,
        waver_st=0.9,
    )
    fluid_db = take.between(-36, -25)
    return lambda cry: voiced(take, throat, folds, cry) + dsp.level(slobbered(take, cry, (2, 7)), fluid_db)


def _parched(take: Take, size: float) -> Voice:
    """Breath dragged over folds as dry as paper, which rasp more than they sing."""
    throat = Throat(take.around(blend(size, 190, 95), 0.15), take.around(blend(size, 12, 18), 0.08))
    folds = Folds(
        press=(0.8, 1),
        roughness=(0.7, 0.95),
        leak=0.8,
        flap_hz=(55, 95),
        flap_depth=0.2,
        tongue=0.2,
        compass=0.8,
        softness=0.6,
    )

    def voice(cry: Cry) -> Audio:
        rasp = voiced(take, throat, folds, replace(cry, gape=0.4 + 0.6 * cry.gape))
        return dsp.flange(take, dsp.highpass(take, rasp, 400), [0.003, take.between(0.004, 0.007)], amount=0.6)

    return voice


def _disembodied(take: Take, size: float) -> Voice:
    """A soft, gliding hoot and its own double, which swell out of nothing and hang in the air."""
    throat = Throat(take.around(blend(size, 520, 250), 0.15), take.around(blend(size, 13, 18), 0.06))
    double = replace(throat, pitch_hz=throat.pitch_hz * take.between(1.01, 1.03))
    folds = Folds(
        press=(0.15, 0.55), roughness=(0.02, 0.14), halving=0, flap_hz=(5, 7), flap_depth=0.25, tongue=-0.5, compass=0.7
    )

    def voice(cry: Cry) -> Audio:
        both = voiced(take, throat, folds, cry) + 0.45 * voiced(take, double, folds, cry)
        return dsp.reverberate(take, dsp.fade(take, both, in_s=0.25 * cry.length_s), 0.9, wet_db=-3)

    return voice


def _jaw_and_ribs(take: Take, size: float) -> Voice:
    """No voice is left: the jaw chatters, the ribs shake, and a draught passes through the skull."""
    jaw, ribs = bone(take, size), bone(take, 0.4 * size)

    def voice(cry: Cry) -> Audio:
        chatter = clicked(take, cry, jaw, blend(cry.force, 9, 15) * cry.tune)
        shaken = clicked(take, cry, ribs, 35 * cry.tune, jitter=0.6)
        return airy(take, cry, dsp.mix(chatter, 0.4 * shaken), blend(size, 1900, 1000))

    return voice


def _heap(take: Take, size: float) -> Audio:
    """Peaks at 1."""
    length_s = take.around(blend(size, 0.45, 0.8))
    bones = tumbled(take, length_s, [bone(take, take.between(-0.4, 1) + size) for _ in range(14)])
    small_bones = dsp.crackle(
        take, length_s + 0.2, [900, 400, 40], hz=(200, 9000), t60_s=0.012, strength=[1, 0.7, 0.2, 0]
    )
    weight = dsp.burst(take, 1.6 * length_s, (60, 500), attack_s=0.02)
    floor = dsp.hit(
        take, dsp.cavity(170, q=1.5), [1, 0.6, 0.5], by="knuckle", at_s=[0.05, 0.3 * length_s, 0.5 * length_s]
    )
    return dsp.peak(dsp.mix(bones, dsp.peak(small_bones, 1), 0.5 * floor, 0.5 * weight))


def _carcass(take: Take, size: float) -> Audio:
    return 1.4 * play(take, 1, "flesh", "tear", one_event=True, size=size)


creature(
    "zombie",
    Kind(category="CREAHmn", voice=_rotten, tread=_treads.shambling, steps_hz=(0.8, 1.1), remains=_carcass),
    nouns={"undead": {}, "ghoul": {"size": 0.15}, "walking dead": {}, "walking corpse": {}, "revenant": {}},
)
creature(
    "lich",
    Kind(category="CREAHmn", voice=_parched, tread=_treads.shambling, steps_hz=(0.9, 1.2), pace=1.2),
    nouns={word: {} for word in ("undead sorcerer", "undead mage", "undead wizard", "necromancer", "wight")}
    | {"vampire": {"size": 0.3}, "egyptian mummy": {"size": 0.9}, "mummy monster": {"size": 0.9}},
)
creature(
    "ghost",
    Kind(
        category="CREAEthr",
        voice=_disembodied,
        tread=_treads.drifting,
        steps_hz=(0.6, 0.9),
        pace=1.25,
        verbs={"idle": {"haunt": {}}, "step": {"float": {}, "drift": {}, "glide": {}, "appear": {}, "vanish": {}}},
        places=("corridor", "hall", "cave"),
    ),
    nouns={word: {} for word in ("spirit", "phantom", "spectre", "specter", "poltergeist", "apparition", "lost soul")},
)
source("wraith", is_a="ghost", settings={"breath": vary(0.6, 0.8), "size": vary(0.6, 0.9)})
source("banshee", is_a="ghost", usual="roar", settings={"size": vary(0.0, 0.2), "effort": vary(0.9, 1.0)})
creature(
    "skeleton",
    Kind(
        category="CREAHmn",
        voice=_jaw_and_ribs,
        tread=_treads.clattering,
        pace=0.7,
        remains=_heap,
        verbs={"idle": {"chatter": {}}},
    ),
    nouns={"skeleton warrior": {}, "skeleton archer": {}, "skeleton bones": {}},
    usual="rattle",
)


@recipe(
    "skeleton",
    "rattle",
    verbs=["clatter", "shake", "clack"],
    names=["bones rattle", "bones rattling", "rattling bones"],
    context=["bone"],
    rhythm=Bouts(rate_hz=(3.5, 5.5), events=(2, 5), rest_s=(0.3, 0.7)),
    category="CREAHmn",
)
def rattle(take: Take, *, size: Size = vary(0.3, 0.7), effort: Effort = vary(0.4, 0.8)) -> Iterator[Audio]:
    """Each shake sends loose, dry bones knocking against their neighbours."""
    bones = [bone(take, size + take.between(-0.6, 0.5)) for _ in range(6)]
    while True:
        yield tumbled(take, blend(effort, 0.3, 0.15), bones[:: take.choose(1, -1)]) * dsp.db(take.between(-6, 0))


@recipe(
    "skeleton",
    "collapse",
    verbs=["fall apart", "crumble", "shatter", "fall", "break apart"],
    names=["bone pile", "pile of bones"],
    context=["bone", "pile", "heap"],
    rhythm=Spaced(gap_s=(1.0, 2.0)),
    category="CREAHmn",
)
def collapse(take: Take, *, size: Size = vary(0.3, 0.7)) -> Iterator[Audio]:
    """The joints let go, and long bones and then small ones come down in a heap."""
    while True:
        yield _heap(take, size)


@recipe(
    "ghost",
    "whisper",
    names=["ghostly whisper", "eerie whisper", "demonic whisper", "creepy whisper"],
    rhythm=Spaced(gap_s=(0.05, 0.4)),
    category="CREAEthr",
)
def whisper(take: Take, *, size: Size = vary(0.3, 0.7)) -> Iterator[Audio]:
    """Wordless syllables of bare breath, each led in by its own echo played backwards."""
    throat, vowels = Throat(120, blend(size, 13, 20)), [dsp.VOWELS[name] for name in ("ah", "ee", "eh", "oh", "ae")]
    while True:
        phrase = dsp.Gesture(take.choose(*vowels))
        for _ in range(take.integer(3, 5)):
            sibilant_hz = take.choose(2600, 5200, 5200)
            phrase.to(take.between(0.06, 0.16), air=-30, hiss=take.between(-22, -8), hiss_hz=sibilant_hz)
            phrase.to(0.06, take.choose(*vowels), air=take.between(-8, 0), hiss=-50).to(
                take.between(0.08, 0.25), air=-12
            )
        breath = dsp.utter(take, throat, phrase.hush(0.2))
        led_in = dsp.reverse(dsp.reverberate(take, dsp.reverse(breath), 0.6, wet_db=0, damping_hz=9000))
        yield dsp.flange(take, led_in, [0.002, 0.005, 0.003], amount=0.5)
