"""Fists and feet: blows that land, blows that miss, blocks and grabs."""

from collections.abc import Iterator
from typing import Annotated

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Bouts, Effort, Range, Size, Spaced, Speed, Steady, Take, recipe, source, vary

from ._meat import crunch, smack, thump

Bone = Annotated[float, Range(0, 1, "from the soft belly to the bony face")]
_BLOWS = Bouts(rate_hz=(2, 3.5), events=(1, 3), rest_s=(0.5, 1.1))
_PLACES = ("room", "yard", "studio")
_PARTS = {
    **{word: {"bone": 0.9} for word in ("face", "jaw", "head", "nose", "chin")},
    **{word: {"bone": 0.05} for word in ("body", "stomach", "gut", "belly", "punching bag", "heavy bag")},
    **{word: {} for word in ("fist", "foot", "chest", "land", "connect")},
}
_LANDING = ["land", "impact", "strike", "connect"]

source("fist", nouns=["punch"], usual="hit", places=_PLACES)
source("kick", is_a="fist", nouns=["spinning kick", "flying kick"], settings={"size": vary(0.65, 1.0)})


def _sleeve(take: Take, length_s: float, hz: float, fastest_at: float) -> Audio:
    """A limb's wake, with loose cloth flogging in it. Peaks at 1."""
    speed = dsp.stroke(take, length_s, peak_at=fastest_at, sharpness=1.3)
    wake = dsp.lowpass(take, dsp.band(take, length_s, hz * (0.45 + 0.55 * speed), q=1.6), 4 * hz)
    cloth = dsp.band(take, length_s, 4 * hz, q=0.7) * dsp.flapping(take, length_s, take.between(45, 80), jitter=0.4)
    return dsp.peak((wake + 0.15 * cloth) * speed)


def _blow(take: Take, size: float, effort: float, bone: float, swing_s: float) -> Audio:
    skin = dsp.db(blend(bone, -7, 3) + take.between(-3, 2)) * smack(take, size * (1 - 0.8 * bone))
    cloth = dsp.burst(take, take.between(0.12, 0.28), (1500, 5000), attack_s=0.02) * dsp.db(blend(bone, -20, -5))
    landed = dsp.mix(thump(take, size * (1 - 0.3 * bone)), skin, cloth, 0.6 * (bone * effort) ** 2 * crunch(take, 0.6))
    swing = dsp.peak(_sleeve(take, swing_s, blend(size, 1100, 550), 0.75), take.between(-26, -16))
    blow = dsp.mix(swing, dsp.after(take, 0.8 * swing_s, dsp.saturate(landed, blend(effort, 0.7, 3))))
    return dsp.db(take.between(-4, 0)) * blow


@recipe(
    "person",
    "punch",
    verbs={"fight": {}, "jab": {"size": 0.2}, "brawl": {}, "sock": {}},
    names={word: {} for word in ("punch", "fistfight", "fist fight", "right hook", "left hook", "haymaker")}
    | {word: {"bone": 0.95} for word in ("uppercut", "headbutt", "knockout punch")},
    context=_PARTS,
    rhythm=_BLOWS,
    places=_PLACES,
    category="FGHTImpt",
)
@recipe("fist", "hit", verbs=_LANDING, context=_PARTS, rhythm=_BLOWS, category="FGHTImpt")
def punch(
    take: Take, *, size: Size = vary(0.3, 0.8), effort: Effort = vary(0.6, 1.0), bone: Bone = vary(0.2, 0.9)
) -> Iterator[Audio]:
    """A sleeve whips through the air, knuckles smack, and the chest thuds."""
    while True:
        yield _blow(take, size, effort, bone, take.between(0.03, 0.08))


@recipe(
    "person",
    "kick",
    names=["roundhouse", "roundhouse kick", "dropkick", "karate kick"],
    context=_PARTS,
    rhythm=Spaced(gap_s=(0.4, 1.0)),
    places=_PLACES,
    category="FGHTImpt",
)
@recipe("kick", "hit", verbs=_LANDING, context=_PARTS, rhythm=Spaced(gap_s=(0.4, 1.0)), category="FGHTImpt")
def kick(
    take: Take, *, size: Size = vary(0.65, 1.0), effort: Effort = vary(0.6, 1.0), bone: Bone = vary(0.0, 0.5)
) -> Iterator[Audio]:
    """A trouser leg's longer sweep, and a shoe that lands with the whole leg behind it."""
    while True:
        swing_s = take.between(0.14, 0.22)
        shoe = dsp.hit(take, dsp.cavity(take.around(480, 0.2), q=1.5), 0.4, by="knuckle", at_s=0.8 * swing_s)
        yield dsp.mix(_blow(take, size, effort, bone, swing_s), shoe)


@recipe(
    "fist",
    "miss",
    verbs=["whiff", "swing", "whoosh", "swish", "swoosh"],
    names=["missed punch", "missed kick", "air punch", "shadow boxing", "dodge whoosh"],
    context=["air"],
    rhythm=_BLOWS,
    category="FGHTClth",
)
def miss(take: Take, *, size: Size = vary(0.2, 0.6), speed: Speed = vary(0.4, 0.8)) -> Iterator[Audio]:
    """A limb cuts the air, and its sleeve snaps as it is pulled up short."""
    while True:
        length_s = take.around(blend(size, 0.2, 0.36) * blend(speed, 1.4, 0.75), 0.12)
        wake = _sleeve(take, length_s, take.around(blend(size, 950, 420), 0.15), take.between(0.35, 0.55))
        yield dsp.mix(wake, dsp.after(take, 0.6 * length_s, dsp.peak(dsp.burst(take, 0.06, (400, 3500)), -15)))


@recipe(
    "fist",
    "block",
    verbs=["parry", "deflect"],
    names=["blocked punch", "arm block"],
    rhythm=_BLOWS,
    category="FGHTImpt",
)
def block(take: Take, *, size: Size = vary(0.3, 0.7), effort: Effort = vary(0.5, 0.9)) -> Iterator[Audio]:
    """Forearm meets forearm through two sleeves: a dry, shallow knock with no chest behind it."""
    while True:
        arms = dsp.cavity(take.around(blend(size, 620, 300), 0.15), q=1.8)
        knock = dsp.hit(take, arms, blend(effort, 0.6, 3), by=dsp.Contact(0.0006, chatter_s=0.07, noise_db=-4))
        yield dsp.mix(0.2 * _sleeve(take, 0.16, 900, 0.4), dsp.after(take, 0.06, dsp.peak(knock, take.between(-4, 0))))


@recipe(
    "person",
    "grapple",
    verbs=["wrestle", "scuffle", "tackle", "shove", "tussle"],
    names=["grapple", "body grab"],
    rhythm=Steady(rate_hz=(1.8, 3), jitter=0.35),
    places=_PLACES,
    category="FGHTGrab",
)
def grapple(take: Take, *, size: Size = vary(0.4, 0.8), effort: Effort = vary(0.4, 0.9)) -> Iterator[Audio]:
    """A hand slaps on to a coat and wrenches it, and the bodies bump."""
    while True:
        length_s = take.between(0.25, 0.5)
        creases = dsp.crackle(take, length_s, 500, hz=(400, 5000), spread_db=5) + dsp.band(take, length_s, 900, q=0.5)
        wrench = dsp.peak(dsp.shape(creases, [0.3, 1, take.between(0.2, 0.6), 0.7, 0]), -4)
        bump = dsp.after(take, take.between(0, 0.15), blend(effort, 0.3, 1) * take.between(0.4, 1) * thump(take, size))
        yield dsp.mix(take.between(0.2, 0.6) * smack(take, 0.9), wrench, bump)
