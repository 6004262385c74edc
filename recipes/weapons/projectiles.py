"""Bullets, shells and missiles on their way, and where they end."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Bouts, Size, Spaced, Speed, Take, recipe, source, vary

from ._air import passing_wake
from ._blast import roar, shock, supersonic_crack
from ._targets import TARGETS, Target, landing

_FIELDS = ["field", "street", "forest"]

source(
    "bullet",
    nouns=["sniper round", "tracer", "tracer round"]
    + [f"{armour} piercing {word}" for armour in ("armour", "armor") for word in ("round", "bullet")],
    usual="ricochet",
)
source(
    "missile",
    nouns={"guided missile": {}, "homing missile": {}, "cruise missile": {"size": 0.9}}
    | {word: {"size": 0.15} for word in ("rocket launcher", "bazooka", "rpg launcher", "missile launcher")},
    usual="launch",
    places=("field", "valley"),
)


@recipe(
    "bullet",
    "ricochet",
    verbs=["whine", "zing", "bounce"],
    names=["ricochet"],
    rhythm=Spaced(gap_s=(0.2, 0.9)),
    places=["field", "street", "forest"],
    distance_m=(4, 15),
    category="BLLTRico",
)
def ricochet(take: Take) -> Iterator[Audio]:
    """A bullet smacks off stone and tumbles away, its whine falling as it slows."""
    while True:
        length_s, start_hz = take.between(0.7, 1.3), take.between(2500, 4500)
        pitch_hz = start_hz / dsp.curve(take, length_s, [1, take.between(2, 3.2)])
        tumbling = 1 + 0.6 * dsp.wobble(take, length_s, rate_hz=pitch_hz / 35)
        whine = dsp.tone(take, length_s, pitch_hz, harmonics_db=(0, -12, -20)) + dsp.band(
            take, length_s, pitch_hz, q=14
        )
        flight = dsp.peak(whine * tumbling * dsp.decay(take, length_s, t60_s=1.5 * length_s, attack_s=0.03), -3)
        yield dsp.mix(supersonic_crack(take, 0.0003), roar(take, 0.2, peak_hz=1200, top_hz=12_000), flight)


@recipe(
    "bullet",
    "whizz",
    verbs={word: {} for word in ("whiz", "pass", "fly", "miss", "zip", "whistle", "whoosh", "flyby", "fly by")}
    | {"crack": {"speed": 0.9}, "snap": {"speed": 0.9}},
    names=["near miss", "whizby", "whiz by", "bullet by"],
    context={"ear": {}, "head": {}, "supersonic": {"speed": 0.95}, "subsonic": {"speed": 0.2}},
    rhythm=Bouts(rate_hz=(2, 5), events=(1, 3), rest_s=(0.4, 1.0), jitter=0.4),
    places=_FIELDS,
    category="BLLTBy",
)
def whizz(take: Take, *, speed: Speed = vary(0.2, 0.8)) -> Iterator[Audio]:
    """A slow bullet's wake buzzes as it yaws past. A fast one cracks first, and hisses after."""
    while True:
        passing_s = take.around(blend(speed, 0.04, 0.016), 0.2)
        wake = passing_wake(take, take.around(blend(speed, 2000, 4500), 0.2), passing_s=passing_s, q=take.between(3, 8))
        wake = dsp.shape(wake, dsp.flutter(take, 14 * passing_s, take.between(90, 130), depth=0.6 * (1 - speed)))
        if speed > 0.6:
            crack = dsp.mix(supersonic_crack(take, 0.0002), 0.3 * roar(take, 0.12, peak_hz=2500, top_hz=14_000))
            wake = dsp.mix(0.35 * wake, dsp.after(take, 2 * passing_s, crack))
        yield wake * dsp.db(take.between(-6, 0))


@recipe(
    "bullet",
    "hit",
    verbs=["impact", "strike", "land", "thud", "penetrate"],
    context={**TARGETS, "dirt": {"target": "stone"}, "sand": {"target": "stone"}},
    rhythm=Bouts(rate_hz=(3, 7), events=(1, 4), rest_s=(0.4, 1.0), jitter=0.35),
    places=_FIELDS,
    category="BLLTImpt",
)
def impact(
    take: Take, *, size: Size = vary(0.2, 0.7), target: Target = vary("stone", "wood", "flesh")
) -> Iterator[Audio]:
    """A few grams stop in a millisecond, with a snap and a spray of what they hit."""
    while True:
        snap = roar(take, 0.1, peak_hz=take.around(blend(size, 2200, 900), 0.25), top_hz=14_000)
        struck = landing(take, target, "point", weight=0.6 * size, effort=1)
        yield dsp.saturate(dsp.mix(0.7 * snap, struck), 2) * dsp.db(take.between(-6, 0))


def _motor(take: Take, length_s: float, size: float) -> Audio:
    """A solid motor's jet, which tears and crackles. RMS 1."""
    hz = take.around(blend(size, 1400, 350), 0.2)
    jet = dsp.noise(take, length_s, {60: -3, hz: 0, 4 * hz: -6, 14_000: -20})
    crackle = dsp.crackle(take, length_s, 250, hz=(300, 6000))
    return dsp.level(jet * dsp.swell(take, length_s, rate_hz=30, depth_db=1.5) + 0.25 * crackle)


@recipe(
    "missile",
    "launch",
    verbs=["fire", "shoot", "shot", "take off"],
    rhythm=Spaced(gap_s=(0.5, 1.5)),
    distance_m=(4, 20),
    category="GUNArtl",
)
def launch(take: Take, *, size: Size = vary(0.2, 0.7)) -> Iterator[Audio]:
    """A charge kicks it from the tube, its motor lights, and the jet dulls and hollows as it races off."""
    while True:
        length_s = take.around(blend(size, 1.3, 3.2), 0.15)
        kick = dsp.mix(
            shock(take, blend(size, 0.001, 0.005)), roar(take, 0.5, peak_hz=blend(size, 300, 90), top_hz=7000)
        )
        receding = dsp.lowpass(take, _motor(take, length_s, size), [11_000, 8000, 3500, 1500], q=0.5)
        jet = dsp.shape(
            dsp.flange(take, receding, [0.0006, 0.004], amount=0.6), [0, 1, 1, 0.7, 0.45, 0.25, 0.12, 0.05, 0]
        )
        yield dsp.saturate(dsp.mix(take.between(0.4, 1) * kick, dsp.after(take, 0.03, dsp.peak(jet))), 2)


@recipe(
    "missile",
    "fly",
    verbs=["pass", "whoosh", "streak", "flyby", "fly by", "whizz"],
    rhythm=Spaced(gap_s=(0.3, 1.2)),
    distance_m=(4, 20),
    category="GUNArtl",
)
def streak(take: Take, *, size: Size = vary(0.2, 0.7), speed: Speed = vary(0.4, 0.8)) -> Iterator[Audio]:
    """It arrives with little warning, and its jet is heard mostly as it leaves."""
    while True:
        jet = dsp.pass_by(
            take,
            _motor(take, 2.0, size),
            speed_m_s=blend(speed, 60, 220),
            closest_m=take.between(12, 25),
            closest_at_s=0.5,
            height_m=3,
        )
        yield dsp.fade(take, jet, in_s=0.25, out_s=0.8)


@recipe(
    "artillery shell",
    "whistle",
    nouns=["mortar shell", "mortar round", "cannonball", "incoming shell", "falling bomb"],
    verbs=["fall", "fly", "scream", "drop", "whizz", "pass"],
    names=["bomb whistle", "bomb drop"],
    rhythm=Spaced(gap_s=(0.5, 1.5)),
    places=("field", "valley"),
    distance_m=(10, 40),
    category="GUNArtl",
)
def incoming(take: Take, *, size: Size = vary(0.3, 0.7)) -> Iterator[Audio]:
    """The note of its fins sinks as it comes down, while the rush of its wake grows."""
    while True:
        length_s = take.between(1.4, 2.4)
        hz = take.around(blend(size, 3000, 1500)) * dsp.curve(take, length_s, [1, 0.88, 0.7, 0.45])
        fins = dsp.band(take, length_s, hz, q=45) + 0.2 * dsp.band(take, length_s, 2 * hz, q=45)
        wake = dsp.shape(dsp.band(take, length_s, 0.6 * hz, q=0.8), [0.05, 0.1, 0.3, 1.2])
        yield dsp.fade(take, dsp.shape(fins + wake, [0.1, 0.3, 0.6, 1]), in_s=0.2, out_s=0.03)
