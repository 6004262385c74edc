"""What hands do to skin: snaps, slaps, rubbing, scratching and cracking knuckles."""

import itertools
from collections.abc import Iterator
from dataclasses import replace

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Bouts, Effort, Size, Spaced, Steady, Take, recipe, vary

from ._soft_things import POP, SMACK, clothing, crumbs

_CLOSE_M = (0.3, 0.8)
_FINGER = dsp.Contact(0.00006, chatter_s=0.003, noise_db=-6)


@recipe(
    "person",
    "snap",
    verbs=["click fingers", "click their fingers", "click his fingers", "click her fingers"],
    names=["finger snap", "finger click"],
    context=["finger", "thumb"],
    rhythm=Steady(rate_hz=(1.4, 2.6), jitter=0.05),
    places=("room", "kitchen"),
    distance_m=(0.5, 1.5),
    category="FOLYHand",
)
def snap(take: Take, *, size: Size = vary(0.3, 0.7), effort: Effort = vary(0.5, 0.9)) -> Iterator[Audio]:
    """A finger slips off the thumb and hits the palm, beside a small pocket of air."""
    pocket_hz = take.around(blend(size, 3000, 1900), 0.12)
    while True:
        pocket = dsp.cavity(take.around(pocket_hz, 0.07), q=take.between(5, 9))
        speed_m_s = blend(effort, 0.5, 4) * take.between(0.63, 1)
        slip = 0.025 * speed_m_s * dsp.burst(take, 0.012, (2000, 8000), attack_s=0.005)
        yield dsp.mix(slip, dsp.hit(take, pocket, speed_m_s, by=_FINGER, at_s=0.008))


@recipe(
    "person",
    "slap",
    verbs={"smack": {}, "spank": {}, "pat": {"effort": 0.1}},
    names=["slap", "high five"],
    context=["hand", "face", "cheek", "skin", "thigh"],
    rhythm=Spaced(gap_s=(0.6, 1.4)),
    places=("room", "kitchen"),
    category="FGHTImpt",
)
@recipe("hands", "slap", verbs=["smack"], rhythm=Spaced(gap_s=(0.6, 1.4)), category="FGHTImpt")
def slap(take: Take, *, size: Size = vary(0.3, 0.7), effort: Effort = vary(0.6, 0.95)) -> Iterator[Audio]:
    """An arm swings, and palm and fingers land flat on skin one after another."""
    while True:
        skin = dsp.cavity(take.around(blend(effort, 1200, 2000), 0.2), q=0.6)
        crack = dsp.peak(dsp.hit(take, skin, blend(effort, 0.7, 3.3), by=replace(SMACK, chatter_s=0.02)))
        sting = dsp.burst(take, take.between(0.25, 0.4), (500, blend(effort, 3500, 8000)), attack_s=0.005)
        fingers = dsp.peak(sting, blend(effort, -24, -9))
        cheek = dsp.cavity(take.around(blend(size, 380, 190)), q=1.2)
        flesh = dsp.hit(take, cheek, 0.2, by=dsp.Contact(0.0004, chatter_s=0.04))
        swing = dsp.shape(dsp.band(take, 0.12, [500, 1500]), [0, 0.2, 0.5, 1, 0])
        landing = dsp.after(take, 0.1, dsp.mix(crack, fingers, flesh))
        yield dsp.peak(dsp.mix(dsp.peak(swing, blend(effort, -46, -32)), landing), take.between(-3, 0))


@recipe(
    "hands",
    "rub",
    nouns=["palms"],
    context=["together"],
    rhythm=Steady(rate_hz=(4, 6.5), jitter=0.07),
    places=("room",),
    distance_m=_CLOSE_M,
    category="HMNSkin",
)
def rub_hands(take: Take, *, effort: Effort = vary(0.3, 0.8)) -> Iterator[Audio]:
    """Dry palms sliding to and fro, while the hollow between them opens and closes."""
    hollow_hz = take.between(1100, 1900)
    for sweep in itertools.cycle(((0.8, 1.3), (1.2, 0.75))):
        length_s = take.around(0.22)
        skin = dsp.noise(take, length_s, {300: -8, 1500: 0, blend(effort, 3500, 6500): -3, 12_000: -14})
        stroke = dsp.emphasise(take, skin, [hollow_hz * share for share in sweep], gain_db=8)
        grip = dsp.swell(take, length_s, rate_hz=40, depth_db=1.5)
        yield dsp.level(dsp.shape(stroke * grip, [0, 0.7, 1, 0.6, 0.2, 0]), take.between(-4, 0))


@recipe(
    "person",
    "scratch",
    verbs=["itch"],
    context=["skin", "head", "beard", "arm", "fingernail"],
    rhythm=Bouts(rate_hz=(4, 6), events=(4, 9), rest_s=(0.2, 0.6)),
    places=("room",),
    distance_m=_CLOSE_M,
    category="HMNSkin",
)
def scratch(take: Take, *, effort: Effort = vary(0.3, 0.8)) -> Iterator[Audio]:
    """Fingernails catching on hair and skin."""
    nail_hz = take.around(blend(effort, 2500, 4000), 0.2)
    while True:
        length_s, speed = take.between(0.15, 0.22), [0, 0.5, 1, 0.7, 0]
        catching = 0.5 * crumbs(take, length_s, 2500, nail_hz) + dsp.band(take, length_s, take.around(nail_hz))
        yield dsp.level(dsp.shape(catching, speed), take.between(-5, 0))


@recipe(
    "knuckle",
    "crack",
    nouns=["knuckles", "joint", "joints"],
    verbs=["pop"],
    rhythm=Bouts(rate_hz=(3, 8), events=(1, 4), rest_s=(0.4, 1.0), jitter=0.45),
    places=("room",),
    distance_m=_CLOSE_M,
    category="HMNMisc",
)
def crack_knuckles(take: Take, *, size: Size = vary(0.3, 0.7)) -> Iterator[Audio]:
    """A cavity pops open in the fluid of one joint after another."""
    while True:
        hz = take.around(blend(size, 2600, 1400), 0.25)
        joint = dsp.cavity(hz, q=4) + dsp.cavity(0.25 * hz, q=1.2).scaled(gain_db=-9)
        pop = dsp.hit(take, joint, by=POP)
        tendon = dsp.hit(
            take, dsp.cavity(1.4 * hz, q=1.2), take.between(0.1, 0.5), by=_FINGER, at_s=take.between(0.004, 0.03)
        )
        yield dsp.mix(
            dsp.level(clothing(take, 0.3), -54),
            dsp.after(take, 0.05, dsp.peak(dsp.mix(pop, tendon), take.between(-9, 0))),
        )
