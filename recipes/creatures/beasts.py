"""Creatures with an animal's throat: monsters, dragons, griffins, serpents and worms."""

from collections.abc import Iterator
from dataclasses import replace

from procsynth import dsp
from procsynth.dsp import Throat, blend
from procsynth.library import Audio, Effort, Once, Size, Spaced, Steady, Take, recipe, source, vary

from . import _treads
from ._kind import Kind, Voice, creature
from ._moods import Cry, bellow, mutter
from ._organs import Folds, hissed, slobbered, voiced


def _maw(take: Take, size: float) -> Voice:
    """Heavy folds tear in a long, wet throat, and a second, tighter pair joins in under force."""
    throat = Throat(take.around(blend(size, 175, 85), 0.15), take.around(blend(size, 19, 36)))
    upper = replace(throat, pitch_hz=take.between(2.2, 3.3) * throat.pitch_hz, tract_cm=0.7 * throat.tract_cm)
    folds = Folds(
        roughness=(0.3, take.between(0.4, 0.7)),
        halving=0.35,
        leak=0.6,
        tongue=-0.5,
        flap_depth=0.6,
        flap_hz=(22, 42),
        reach=(5, 10),
        softness=0.6,
    )
    spit_db = take.between(-36, -26)

    def voice(cry: Cry) -> Audio:
        second = voiced(take, upper, folds, cry) * dsp.db(blend(cry.force, -26, -10))
        return dsp.mix(voiced(take, throat, folds, cry), second, dsp.level(slobbered(take, cry, (2, 9)), spit_db))

    return voice


def _long_neck(take: Take, size: float) -> Voice:
    """A bellow from the foot of a long neck, under a bird's screech and a reptile's hiss."""
    chest = Throat(take.around(blend(size, 165, 80), 0.12), take.around(blend(size, 25, 42)))
    syrinx = Throat(take.around(blend(size, 520, 240), 0.15), take.around(blend(size, 13, 24)))
    deep = Folds(
        roughness=(0.3, 0.55), halving=0.4, leak=0.6, flap_hz=(16, 34), flap_depth=0.55, reach=(4, 9), softness=0.5
    )
    shrill = Folds(press=(0.7, 1), roughness=(0.3, 0.6), leak=0.35, flap_hz=(40, 75), tongue=0.3, compass=0.7)
    screech_db = take.between(-12, -1)

    def voice(cry: Cry) -> Audio:
        screech = voiced(take, syrinx, shrill, cry) * dsp.db(screech_db + blend(cry.force, -36, 2))
        return dsp.mix(voiced(take, chest, deep, cry), screech, 0.04 * cry.force * hissed(take, cry, 2600))

    return voice


def _syrinx(take: Take, size: float) -> Voice:
    """The two sides of an eagle's syrinx scream a little apart, over a lion's chest."""
    side = Throat(take.around(blend(size, 1050, 520), 0.15), take.around(blend(size, 7, 12)))
    other = replace(side, pitch_hz=side.pitch_hz * take.between(1.03, 1.12))
    chest = Throat(take.around(blend(size, 150, 90)), 30)
    folds = Folds(
        press=(0.5, 0.8),
        roughness=(0.25, 0.5),
        halving=0.15,
        flap_hz=(60, 110),
        compass=0.4,
        reach=(2.5, 4),
        waver_st=0.3,
    )

    def voice(cry: Cry) -> Audio:
        sides = voiced(take, side, folds, cry) + 0.5 * voiced(take, other, folds, cry)
        return sides + dsp.db(blend(cry.force, -10, -26)) * voiced(take, chest, Folds(), cry)

    return voice


def _glottis_and_fangs(take: Take, size: float) -> Voice:
    """Hardly any folds: air is torn on the fangs, and chopped by a flickering tongue."""
    throat = Throat(take.around(blend(size, 150, 60)), take.around(blend(size, 10, 24)))
    folds = Folds(leak=0.8, roughness=(0.7, 0.9), flap_depth=0.7, tongue=0.6)
    fangs_hz, tongue_hz = take.around(blend(size, 4600, 2600)), take.between(9, 16)

    def voice(cry: Cry) -> Audio:
        flicker = dsp.flutter(take, cry.length_s, tongue_hz, depth=0.75 * cry.force, unevenness=0.3)
        hiss = dsp.shape(dsp.highpass(take, hissed(take, cry, fangs_hz, q=1.8), 0.4 * fangs_hz), flicker)
        return dsp.lowpass(take, hiss, 2.2 * fangs_hz) + 0.15 * dsp.shape(
            voiced(take, throat, folds, cry), 1 - cry.breath
        )

    return voice


def _gullet(take: Take, size: float) -> Voice:
    """A ring of muscle flaps at the end of metres of soft, wet gut."""
    throat = Throat(take.around(blend(size, 110, 55), 0.12), take.around(blend(size, 28, 48)))
    folds = Folds(
        softness=0.5,
        roughness=(0.3, 0.5),
        halving=0.5,
        leak=0.55,
        flap_hz=(14, 28),
        flap_depth=0.7,
        reach=(3, 6),
        tongue=-0.6,
    )

    def voice(cry: Cry) -> Audio:
        gut = voiced(take, throat, folds, cry) + 0.12 * slobbered(take, cry, (6, 20))
        return dsp.lowpass(take, gut, 1800)

    return voice


creature(
    "monster",
    Kind(category="CREAMnstr", voice=_maw, tread=_treads.clawed, steps_hz=(1.1, 1.6)),
    nouns={word: {} for word in ("creature", "beast", "enemy", "mutant", "abomination", "chimera", "manticore")}
    | {word: {"size": 0.95} for word in ("behemoth", "kaiju", "leviathan", "kraken", "boss monster", "sea monster")},
    usual="roar",
)
source(
    "werewolf",
    is_a="monster",
    nouns=["lycanthrope", "hellhound", "warg", "wolfman"],
    settings={"size": vary(0.1, 0.3)},
    category="CREABeast",
)
source("yeti", is_a="monster", nouns=["sasquatch", "bigfoot"], settings={"size": vary(0.4, 0.6)}, category="CREABeast")
creature(
    "dragon",
    Kind(category="CREADrgn", voice=_long_neck, tread=_treads.clawed, steps_hz=(0.7, 1.0), pace=1.4),
    nouns={"wyvern": {"size": 0.25}, "wyrm": {}, "dragonling": {"size": 0.0}, "dragon whelp": {"size": 0.0}},
    usual="roar",
)
source(
    "dinosaur",
    is_a="dragon",
    nouns={"dino": {}, "t rex": {"size": 0.9}, "tyrannosaurus": {"size": 0.9}, "velociraptor": {"size": 0.0}},
    places=("forest", "valley"),
    category="CREADino",
)
creature(
    "griffin",
    Kind(category="CREAAvian", voice=_syrinx, tread=_treads.clawed, verbs={"roar": {"squawk": {}, "caw": {}}}),
    nouns={word: {} for word in ("gryphon", "griffon", "hippogriff", "phoenix", "pterodactyl", "giant eagle")}
    | {"harpy": {"size": 0.1}, "roc": {"size": 0.95}},
    usual="roar",
)
creature(
    "giant serpent",
    Kind(
        category="CREARept",
        voice=_glottis_and_fangs,
        tread=_treads.slithering,
        steps_hz=(1.2, 1.6),
        verbs={"step": {"slither": {}}, "idle": {"hiss": {}}},
    ),
    nouns={
        word: {} for word in ("serpent", "basilisk", "hydra", "gorgon", "giant snake", "snake monster", "sea serpent")
    }
    | {word: {"size": 0.15} for word in ("naga", "lizardman", "lizard man", "saurian")},
)
creature(
    "giant worm",
    Kind(
        category="CREAMisc",
        voice=_gullet,
        tread=_treads.slithering,
        steps_hz=(1.0, 1.3),
        verbs={"step": {"slither": {}, "burrow": {}}},
    ),
    nouns={"sandworm": {"size": 0.9}, "sand worm": {"size": 0.9}, "worm": {"size": 0.3}, "giant slug": {"size": 0.3}},
)

_WINGBEATS = Steady(rate_hz=(0.9, 1.4), jitter=0.05)


@recipe(
    "monster",
    "flap",
    verbs=["fly", "hover", "take off", "swoop", "wingbeat", "wing flap", "wing beat"],
    context=["wing"],
    rhythm=_WINGBEATS,
    distance_m=(2, 6),
    category="WINGCrea",
)
def flap(take: Take, *, size: Size = vary(0.5, 0.9), effort: Effort = vary(0.4, 0.9)) -> Iterator[Audio]:
    """The downstroke gathers air, the skin snaps taut like a sail, and luffs as it is lifted again."""
    wake_hz = take.around(blend(size, 520, 150))
    while True:
        stroke_s = take.around(blend(size, 0.3, 0.55))
        speed = dsp.stroke(take, stroke_s, peak_at=0.55, sharpness=1.5)
        eddies = dsp.lowpass(
            take, dsp.band(take, stroke_s, wake_hz * (0.4 + speed), q=1.2), 3 * wake_hz * (0.4 + speed)
        )
        wake = dsp.peak(eddies * speed)
        taut = dsp.hit(take, dsp.cavity(0.4 * wake_hz, q=1.5), by=dsp.Contact(0.001, chatter_s=0.12, noise_db=-8))
        luffing = dsp.lowpass(
            take,
            dsp.band(take, stroke_s, 2 * wake_hz) * dsp.flapping(take, stroke_s, take.between(18, 30)),
            6 * wake_hz,
        )
        yield dsp.mix(
            wake,
            dsp.after(take, 0.5 * stroke_s, dsp.peak(taut, blend(effort, -12, 3))),
            dsp.after(take, 0.7 * stroke_s, dsp.peak(dsp.shape(luffing, [0, 1, 0.4, 0]), -19)),
        )


@recipe(
    "dragon",
    "breathe fire",
    verbs=["fire breath", "flame breath", "spit fire", "breath attack", "fire attack", "breath", "spew"],
    names=["fire breath", "dragon breath", "dragonfire", "dragon fire"],
    context=["fire", "flame"],
    rhythm=Once(),
    distance_m=(3, 8),
    category="CREADrgn",
)
def breathe_fire(take: Take, *, size: Size = vary(0.4, 0.8), effort: Effort = vary(0.6, 1.0)) -> Audio:
    """A rasping breath in, then a jet of fuel that catches with a thump and burns over the roar."""
    drawn_s = min(0.45, 0.15 * take.duration_s)
    cry = replace(bellow(take, 1, effort), length_s=min(take.between(1.8, 2.6), 0.8 * take.duration_s))
    jet = dsp.noise(take, cry.length_s, {40: -4, blend(size, 220, 90): 0, 1200: -11, 6000: -22, 14_000: -34})
    flame = dsp.shape(jet * dsp.swell(take, cry.length_s, rate_hz=22, depth_db=3.5), cry.drive)
    sparks = dsp.crackle(take, cry.length_s, 90, hz=(900, 8000), strength=cry.drive, clumping=0.5)
    caught = dsp.peak(dsp.burst(take, 0.4 * cry.length_s, (35, 260), attack_s=0.03), 10)
    roar = dsp.level(_long_neck(take, size)(cry.strained(0, 0.2)), -2)
    drawn = dsp.level(dsp.shape(dsp.band(take, drawn_s, [500, 1300], q=2), [0, 0.4, 1, 0]), -17)
    return dsp.join(drawn, dsp.mix(dsp.level(flame), 0.12 * sparks, caught, roar))


@recipe(
    "monster",
    "bite",
    verbs=["chomp", "snap", "eat", "devour", "chew", "feed", "gnaw", "maul"],
    context=["jaw", "teeth", "fang", "flesh", "bone"],
    rhythm=Spaced(gap_s=(0.15, 0.6)),
    category="CREAMnstr",
)
def bite(take: Take, *, size: Size = vary(0.3, 0.8), effort: Effort = vary(0.5, 0.95)) -> Iterator[Audio]:
    """A snatch of growl, teeth that clap shut in a hollow skull, and gristle giving way between them."""
    voice, skull_hz = _maw(take, size), take.around(blend(size, 520, 190))
    teeth = dsp.cavity(skull_hz, q=4) + dsp.cavity(5.3 * skull_hz, q=6)
    while True:
        cry = replace(mutter(take, 1, effort), length_s=take.between(0.15, 0.25))
        clap = dsp.hit(take, teeth, [0.5, 1], by="catch", at_s=[0, take.between(0.006, 0.02)])
        gristle = dsp.crackle(take, 0.35, [500, 200, 40], hz=(300, 6000), t60_s=0.008, strength=[1, 0.6, 0.2, 0])
        shut = dsp.mix(clap, dsp.peak(gristle, blend(effort, -10, 0)), 0.6 * dsp.burst(take, 0.2, (50, skull_hz)))
        yield dsp.mix(dsp.peak(voice(cry), -9), dsp.after(take, 0.8 * cry.length_s, shut))
