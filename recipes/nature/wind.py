"""Wind, and the things that make it heard."""

from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Choice, Continuous, Effort, Range, Take, recipe, source, vary

Kind = Annotated[
    str,
    Choice(("open", "trees", "howl", "whistle", "microphone", "pines", "gap", "grit"), "what the wind sounds against"),
]
Strength = Annotated[dsp.Curve, Range(0, 1, "from a breath of air to a hurricane", follows=True)]
_SPEED_RANGE = 3.5  # the air speed at full strength against that at none
_BUFFETING_DB = {
    "microphone": (12, 18),
    "open": (-8, 5),
    "trees": (3, 10),
    "pines": (-4, 5),
    "howl": (-24, -10),
    "gap": (-26, -14),
}
_THORN_M = 0.005
_STROUHAL = 0.2  # vortices shed while the air moves one diameter

source(
    "wind",
    nouns={
        "winds": {},
        "breeze": {"effort": 0.15},
        "gale": {"effort": 0.95},
        "windstorm": {"effort": 0.95},
        "hurricane": {"effort": 1.0},
        "tornado": {"effort": 1.0, "kind": "open"},
        "blizzard": {"effort": 0.9, "kind": "howl"},
        "snowstorm": {"effort": 0.85, "kind": "howl"},
        "sandstorm": {"effort": 0.9, "kind": "grit"},
        "sand storm": {"effort": 0.9, "kind": "grit"},
        "dust storm": {"effort": 0.85, "kind": "grit"},
        "desert wind": {"kind": "grit"},
        "draft": {"effort": 0.3, "kind": "gap"},
        "wind storm": {"effort": 0.95},
        "snow storm": {"effort": 0.85, "kind": "howl"},
    },
)


@recipe(
    "wind",
    "blow",
    verbs={
        **{verb: {} for verb in ("gust", "rush", "whoosh", "pick up")},
        **{verb: {"kind": "howl"} for verb in ("howl", "moan", "wail")},
        **{verb: {"kind": "microphone"} for verb in ("buffet", "ruffle", "rumble", "hit")},
        "whistle": {"kind": "whistle"},
        "rustle": {"kind": "trees"},
        "roar": {"effort": 0.95},
        "whip": {"effort": 0.9},
    },
    names=["windy", "gust"],
    context={
        "mic": {"kind": "microphone"},
        "tree": {"kind": "trees"},
        "bush": {"kind": "trees"},
        "pine": {"kind": "pines"},
        **{word: {"kind": "gap"} for word in ("chimney", "keyhole", "crack")},
        "heavy": {"effort": 0.9},
    },
    rhythm=Continuous(),
    places=("field",),
    ambience=True,
    category="WIND",
)
def blow(
    take: Take,
    *,
    kind: Kind = vary("open", "open", "open", "trees", "trees", "pines", "pines", "howl", "microphone"),
    effort: Strength = vary(0.35, 0.8),
) -> Audio:
    """One gusting air speed drives the roar, the eddies at the microphone, the leaves and the howl."""
    length_s, strength = take.duration_s, float(np.mean(effort))
    gusts = dsp.shape(gusting(take), _SPEED_RANGE ** (np.atleast_1d(effort) - strength))
    roar_hz = take.around(blend(strength, 350, 900), 0.25)
    roar = dsp.noise(take, length_s, {30: 3, 300: 0, 1500: -7, 5000: -16, 15_000: -34})
    roar = dsp.lowpass(take, roar, roar_hz * gusts**1.5, q=0.6) + take.between(0.01, 0.06) * roar
    air = dsp.level(roar * gusts**2)
    buffeting_db = take.between(*_BUFFETING_DB.get(kind, (-17, -9)))
    air += dsp.level(_buffeting(take, gusts, strength), buffeting_db)
    if kind == "open":  # grass and stubble hiss faintly
        air += dsp.level(dsp.noise(take, length_s, {1000: -3, 3000: 0, 9000: -8}) * gusts, take.between(-38, -22))
    if kind == "trees":
        air += dsp.level(foliage(take, gusts, strength), take.between(-6, 0))
    if kind == "pines":  # needles of one thickness all sing at about one pitch
        sough_hz = take.between(600, 1000) * gusts
        air += dsp.level(dsp.lowpass(take, dsp.band(take, length_s, sough_hz, q=1.5), 1.5 * sough_hz) * gusts**2.5, 1)
    if kind == "grit":
        lifted = np.maximum(gusts - 0.8, 0.02) ** 1.5  # sand lies still under a certain speed
        air += dsp.level(dsp.band(take, length_s, 4500 * gusts, q=0.8) * lifted, -14)
        air += dsp.level(_aeolian(take, _STROUHAL * blend(strength, 10, 19) / _THORN_M, gusts), -5)
    if kind == "gap":
        air += dsp.level(_through_a_gap(take, gusts), take.between(2, 8))
    if kind in ("howl", "whistle"):
        diameter_m = take.around(0.0064 if kind == "howl" else 0.003, 0.15)
        air += dsp.level(_aeolian(take, _STROUHAL * blend(strength, 10, 19) / diameter_m, gusts), take.between(0, 9))
    # Its level is absolute, so that the pieces of a long take meet.
    return air * float(np.sqrt(np.mean(_SPEED_RANGE ** (4 * (np.atleast_1d(effort) - 0.5)))))


def gusting(take: Take) -> Audio:
    """The air speed as a share of its mean. Small eddies ride on large ones."""
    gusts_db = dsp.wander(take, take.duration_s, rate_hz=take.between(0.4, 0.9), depth=take.between(1.1, 2.3))
    return dsp.db(gusts_db + dsp.wander(take, take.duration_s, rate_hz=3.5, depth=0.35))


def _buffeting(take: Take, gusts: Audio, effort: float) -> Audio:
    """Eddies that strike the microphone itself, as lumps of very low noise."""
    eddies = gusts**2 * dsp.swell(take, take.duration_s, rate_hz=take.between(16, 26), depth_db=5)
    pressure = dsp.noise(take, take.duration_s, {25: 0, 70: 0, 200: -8, 600: -19, 2000: -31, 8000: -52})
    lump_hz = (40, blend(effort, 150, 450))
    lumps = dsp.crackle(take, take.duration_s, 150 * gusts**2, hz=lump_hz, t60_s=0.05, strength=eddies, clumping=0.3)
    return lumps + dsp.level(pressure * eddies)


def _aeolian(take: Take, hz: float, gusts: Audio) -> Audio:
    """Wires and twigs of a few thicknesses shed vortices, at pitches that follow the air speed."""
    pitch_hz = hz * dsp.lag(take, gusts, rise_s=0.3) ** 0.85
    tones = [
        dsp.level(dsp.band(take, take.duration_s, pitch_hz * take.around(ratio, 0.06), q=take.between(14, 35)), level)
        for ratio, level in ((1, 0), (1.12, -10), (1.8, take.between(-12, -3)), (2.5, take.between(-18, -8)))
    ]
    return dsp.lowpass(take, dsp.mix(*tones), 3 * hz) * gusts**2


def _through_a_gap(take: Take, gusts: Audio) -> Audio:
    """The jet at an edge locks on to the cavity's mode that is nearest its own pitch, and bends it."""
    lowest_hz, speed = take.between(220, 380), dsp.lag(take, gusts, rise_s=0.15)
    moans = []
    for ratio, best_speed in ((1, 0.75), (1.55, 1.0), (2.2, 1.3)):
        locked = np.exp(-(((speed - best_speed) / 0.2) ** 2)) * speed
        moans.append(dsp.band(take, take.duration_s, take.around(lowest_hz * ratio, 0.04) * speed**0.35, q=35) * locked)
    return dsp.lowpass(take, dsp.mix(*moans), 4 * lowest_hz)


def foliage(take: Take, gusts: Audio, effort: float) -> Audio:
    """Leaves that flutter against each other: a hiss from the whole crown, and scrapes from the nearest. RMS 1."""
    length_s = take.duration_s
    stirring = dsp.lag(take, gusts**2.5, rise_s=0.1, fall_s=0.35)
    crown = dsp.noise(take, length_s, {200: -3, 900: 0, take.between(2500, 4500): -3, 8000: -11, 15_000: -24})
    shaking = gusts**3 * dsp.swell(take, length_s, rate_hz=4, depth_db=4)
    scrapes_hz, top_hz = blend(effort, 300, 800) * shaking, take.between(3500, 5500)
    scrapes = dsp.crackle(take, length_s, scrapes_hz, hz=(500, top_hz), t60_s=0.06, strength=shaking, clumping=0.3)
    return dsp.level(dsp.level(crown * stirring) + dsp.level(scrapes, take.between(3, 7)))


@recipe(
    "leaves",
    "rustle",
    nouns=["leaf", "foliage", "trees", "branches", "grass", "reeds"],
    verbs=["blow", "sway", "flutter", "shake", "stir", "whisper"],
    context=["wind", "breeze", "dry", "tree"],
    rhythm=Continuous(),
    places=("forest", "yard"),
    ambience=True,
    category="VEGELeaf",
)
def rustle(take: Take, *, effort: Effort = vary(0.3, 0.7)) -> Audio:
    """Branches stirred by gusts, with dry leaves scraping close by."""
    gusts = gusting(take)
    return foliage(take, gusts, effort) + dsp.level(_buffeting(take, gusts, 0.3 * effort), take.between(-12, -2))
