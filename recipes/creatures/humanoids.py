"""Creatures with something like a person's throat: goblins, orcs, trolls and demons."""

from dataclasses import replace

from procsynth import dsp
from procsynth.dsp import Throat, blend
from procsynth.library import Audio, Take, source, vary

from . import _treads
from ._kind import Kind, Voice, creature
from ._moods import Cry
from ._organs import Folds, slobbered, voiced


def _pinched(take: Take, size: float) -> Voice:
    """A child's short throat, squeezed thin and sent through a long nose."""
    throat = Throat(take.around(blend(size, 380, 190), 0.12), take.around(blend(size, 11, 15.5), 0.06), leak_db=-32)
    folds = Folds(
        press=(0.6, 0.9),
        roughness=(0.15, take.between(0.25, 0.6)),
        halving=take.between(0.05, 0.3),
        flap_hz=(50, 90),
        flap_depth=0.3,
        tongue=take.between(-0.1, 0.5),
        nasal=0.35,
        reach=(4, 6),
        softness=1.1,
    )
    return lambda cry: voiced(take, throat, folds, cry)


def _false_folds(take: Take, size: float) -> Voice:
    """A big man's throat, with the false folds pressed in to growl at half the pitch."""
    throat = Throat(take.around(blend(size, 135, 80), 0.1), take.around(blend(size, 17, 24), 0.06), leak_db=-30)
    folds = Folds(
        press=(0.55, 0.85),
        roughness=(0.25, take.between(0.3, 0.6)),
        halving=take.between(0.25, 0.6),
        flap_hz=(35, 65),
        flap_depth=0.35,
        leak=0.25,
        tongue=-0.7,
        tightening=1.25,
        reach=(7, 12),
        softness=0.85,
    )
    return lambda cry: voiced(take, throat, folds, cry)


def _slack_barrel(take: Take, size: float) -> Voice:
    """Folds so slack that each slap is heard, in a barrel of a chest that is full of phlegm."""
    throat = Throat(take.around(blend(size, 100, 55), 0.1), take.around(blend(size, 19, 29), 0.08), leak_db=-26)
    folds = Folds(
        press=(0.6, 0.85),
        roughness=(0.3, take.between(0.35, 0.55)),
        halving=0.4,
        leak=0.42,
        tongue=-0.75,
        tightening=1.25,
        flap_hz=(20, 36),
        flap_depth=0.5,
        reach=(7, 13),
        softness=0.65,
    )
    phlegm_db = take.between(-40, -30)
    return lambda cry: voiced(take, throat, folds, cry) + dsp.level(slobbered(take, cry, (3, 10)), phlegm_db)


def _legion(take: Take, size: float) -> Voice:
    """One breath through three throats: a man's, one an octave below it, and a whisper."""
    man = Throat(take.around(blend(size, 170, 100), 0.1), take.around(blend(size, 18, 24), 0.06))
    under = replace(man, pitch_hz=take.around(0.5, 0.02) * man.pitch_hz, tract_cm=1.5 * man.tract_cm)
    folds = Folds(
        roughness=(0.15, 0.45), halving=0.3, leak=0.35, flap_hz=(30, 55), reach=(5, 9), waver_st=0.3, softness=0.55
    )

    def voice(cry: Cry) -> Audio:
        whisper = voiced(take, replace(man, tract_cm=14), replace(folds, leak=1.0), cry)
        both = voiced(take, man, folds, cry) + 0.7 * voiced(take, under, folds, cry)
        return both + 0.15 * whisper

    return voice


creature(
    "goblin",
    Kind(
        category="CREAHmn",
        voice=_pinched,
        tread=_treads.pattering,
        steps_hz=(3, 4),
        pace=0.85,
        verbs={"laugh": {"chatter": {"effort": 0.3}, "jabber": {"effort": 0.4}}, "step": {"scurry": {}, "scamper": {}}},
    ),
    nouns={"kobold": {"size": 0.3}, "hobgoblin": {"size": 0.95}, "gnoll": {"size": 0.9}},
)
source("imp", is_a="goblin", nouns=["gremlin", "minion"], settings={"size": vary(0.0, 0.15)}, category="CREASmall")
source("witch", is_a="goblin", nouns=["hag", "crone"], usual="laugh", settings={"size": vary(0.5, 0.75)})
creature(
    "orc",
    Kind(category="CREAHmn", voice=_false_folds, tread=_treads.booted, pace=0.8),
    nouns={"ork": {}, "orc warrior": {}, "orcish warrior": {}, "bugbear": {"size": 0.8}, "minotaur": {"size": 1.0}},
    usual="attack",
)
creature(
    "troll",
    Kind(category="CREAHmn", voice=_slack_barrel, tread=_treads.lumbering, steps_hz=(0.8, 1.1), pace=0.9),
    nouns={"cave troll": {"size": 0.8}, "cyclops": {"size": 0.9}, "titan": {"size": 1.0}},
)
source("ogre", is_a="troll", nouns=["ogress"], settings={"size": vary(0.0, 0.35)})
creature(
    "demon",
    Kind(category="CREAMnstr", voice=_legion, tread=_treads.clawed, pace=1.15),
    nouns={"devil": {}, "fiend": {}, "daemon": {}, "demon lord": {"size": 0.95}, "gargoyle": {"size": 0.2}},
)
