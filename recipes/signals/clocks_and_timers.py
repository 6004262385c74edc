"""Alarm clocks, timers and the cuckoo clock."""

from collections.abc import Iterator
from typing import Annotated

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Beat, Choice, Size, Spaced, Steady, Take, recipe, source, vary

from ._gongs import CLAPPER, dome, tremble
from ._sounders import Beeper, Loudspeaker

source("timer", usual="ding")

Mechanism = Annotated[str, Choice(("bell", "electronic", "buzzer"), "what makes the sound")]
_QUARTZ_HZ = 32_768  # the beeps and their timing are all this crystal's rate, halved again and again
_CLOCKWORK = ("analog", "mechanical", "wind up", "wind-up", "old", "old fashioned", "twin bell", "vintage", "antique")


@recipe(
    "alarm clock",
    "ring",
    nouns={
        **{noun: {} for noun in ("clock alarm", "wake up alarm", "morning alarm", "bedside alarm")},
        "clock radio": {"mechanism": "buzzer"},
    },
    verbs={
        "go off": {},
        "beep": {"mechanism": "electronic"},
        "buzz": {"mechanism": "buzzer"},
        "rattle": {"mechanism": "bell"},
    },
    context={word: {"mechanism": "bell"} for word in _CLOCKWORK} | {"digital": {"mechanism": "electronic"}},
    rhythm=Spaced(gap_s=(0.6, 1.2)),
    places=["room", "room", "studio"],
    distance_m=(0.5, 2.5),
    category="ALRMClok",
)
def ring(
    take: Take,
    *,
    mechanism: Mechanism = vary("bell", "bell", "electronic", "electronic", "buzzer"),
    size: Size = vary(0.05, 0.8),
) -> Iterator[Audio | Beat]:
    """A spring-driven hammer between gongs, a quartz beeper's groups of pips, or a clock radio's rasp."""
    if mechanism == "bell":
        yield from _clockwork(take, size)
    else:
        yield from _quartz(take, size) if mechanism == "electronic" else _clock_radio(take, size)


def _clockwork(take: Take, size: float) -> Iterator[Audio]:
    lowest_hz = take.around(blend(size, 3400, 1650), 0.08)
    gongs = [dome(take, lowest_hz, t60_s=take.between(1.0, 2.2), lowest_db=take.between(-18, -4))]
    # Thin pressed steel has many more modes than a cast bell, and the hard little hammer wakes them all.
    gongs[0] += dsp.dense_modes(take, (2.5 * lowest_hz, 14_000), t60_s=0.9, count=12, slope_db_octave=0).scaled(
        gain_db=-6
    )
    if take.chance(0.6):
        gongs.append(dome(take, lowest_hz * take.between(1.03, 1.15), t60_s=take.between(0.8, 2), lowest_db=-7))
    casing = dsp.body(
        take, "metal", "box", length_m=0.11, thickness_m=take.between(0.0006, 0.0012), damping=0.95, count=30
    )
    rate_hz, rattle_db = take.between(21, 33), take.between(-17, -7)
    while True:
        length_s = min(take.duration_s * take.between(0.75, 1.0), 14.0)
        unwinding = dsp.curve(take, length_s, [1, 1 - 0.02 * length_s])
        rate = rate_hz * unwinding * dsp.swell(take, length_s, rate_hz=3, depth_db=0.25)
        yield tremble(take, length_s, gongs, rate_hz=rate, casing=casing, rattle_db=rattle_db, touch_s=0.00006)


def _quartz(take: Take, size: float) -> Iterator[Beat]:
    """The disc rings at the second harmonic of its drive. Only a roomy case lets out much of the first."""
    drive_hz = _QUARTZ_HZ / 16
    case = dsp.Modes(drive_hz, t60_s=0.015, gain=blend(size, 0.15, 0.9))
    beeper = Beeper(drive_hz, take.between(0.25, 0.35), Beeper.tuned_to(take, 2 * drive_hz).disc + case)
    slot_s = take.choose(1 / 8, 1 / 8, 1 / 7, 1 / 12)
    pips = take.choose(4, 4, 4, 4, 3, 2)
    while True:
        beeps = ((n * slot_s, beeper.beep(take, slot_s / 2)) for n in range(pips))
        yield Beat(dsp.scatter(take, pips * slot_s, beeps), (pips + 4) * slot_s)


def _clock_radio(take: Take, size: float) -> Iterator[Beat]:
    """The clock chip divides the mains into a square wave, and gates it twice a second into a small cone."""
    speaker = Loudspeaker.covering(take, (blend(size, 1600, 900), take.between(5000, 8000)), drive=2)
    hz, duty, period_s = take.around(blend(size, 1100, 700)), take.between(0.2, 0.45), take.choose(0.5, 0.5, 0.6)
    while True:
        tone = dsp.fade(take, dsp.square(take, 0.55 * period_s, hz, duty=duty, jitter=0.001), in_s=0.001, out_s=0.002)
        yield Beat(speaker.play(take, dsp.join(tone, dsp.silence(take, 0.03))), period_s)


@recipe(
    "timer",
    "ding",
    nouns=["kitchen timer", "egg timer", "oven timer", "toaster oven"],
    verbs=["ring", "ping", "go off", "chime"],
    rhythm=Spaced(gap_s=(1.5, 3.0)),
    places=["kitchen"],
    distance_m=(0.5, 2),
    category="ALRMBell",
)
def ding(take: Take, *, size: Size = vary(0.3, 0.7)) -> Iterator[Audio]:
    """The escapement's last ticks, then a latch lets one hammer fall on a gong."""
    gong = dome(take, take.around(blend(size, 3000, 1600)), t60_s=take.between(2, 3.5), lowest_db=-2)
    works = dsp.body(take, "metal", "plate", length_m=0.05, thickness_m=0.00035, damping=1, count=16)
    tick_s = take.between(0.11, 0.2)
    while True:
        ticks = dsp.hit(take, works, [0.063, 0.045] * 2, at_s=[n * tick_s for n in range(4)])
        latch = dsp.hit(take, works.scaled(pitch=0.5, ring=2), 0.32, by="fingernail", at_s=4 * tick_s)
        yield dsp.mix(ticks, latch, dsp.hit(take, gong, by=CLAPPER, at_s=4 * tick_s + 0.015))


source("cuckoo clock", is_a="clock", usual="chime")


def _pipe(take: Take, hz: float, length_s: float) -> Audio:
    """A stopped wooden pipe under a falling bellows: odd harmonics, wind, and a pitch that sags."""
    pressure = dsp.curve(take, length_s, [0, 1, 0.8, 0.5, 0], at=[0, 0.12, 0.5, 0.8, 1])
    pitch_hz = hz * (0.9 + 0.1 * pressure + dsp.wander(take, length_s, rate_hz=120, depth=0.006))
    note = dsp.tone(take, length_s, pitch_hz, harmonics_db=[0, -24, -15, -32, -28])
    wind = dsp.band(take, length_s, hz, q=6) + 0.5 * dsp.band(take, length_s, 3 * hz, q=1)
    return (note + 0.2 * wind) * pressure


@recipe(
    "cuckoo clock",
    "chime",
    verbs=["cuckoo", "coo", "strike", "whistle", "sing"],
    rhythm=Steady(rate_hz=(0.8, 1.05), jitter=0.01),
    places=["room", "kitchen"],
    category="CLOCKChim",
)
def chime(take: Take, *, size: Size = vary(0.3, 0.7)) -> Iterator[Audio]:
    """A hammer on a coiled gong, then whirring clockwork drops two bellows, which blow two pipes a third apart."""
    high_hz = take.around(dsp.blend(size, 900, 560), 0.04)
    low_hz = high_hz * dsp.semitones(-take.between(3, 4.2))
    gong = dsp.body(take, "metal", "bar", length_m=0.6, thickness_m=0.012, damping=0.45, count=12)  # wound into a coil
    case = dsp.body(take, "wood", "box", length_m=0.18, damping=1, count=16)
    while True:
        hammer = dsp.hit(take, gong, 0.12, by=dsp.Contact(0.0002, chatter_s=0.01, noise_db=-4))
        bellows = dsp.hit(take, case, [0.3, 0.2, 0.25, 0.3], by="catch", at_s=[0, 0.32, 0.68, take.between(0.8, 0.9)])
        fly = dsp.peak(dsp.colour(take, dsp.roll(take, 1.0, [0, 1, 1, 1, 0], turn_hz=28, bumpiness=0.9), case), -20)
        call = dsp.join(_pipe(take, high_hz, 0.17), dsp.silence(take, 0.09), _pipe(take, low_hz, 0.26))
        yield dsp.mix(hammer, bellows, fly, dsp.after(take, 0.14, call))
