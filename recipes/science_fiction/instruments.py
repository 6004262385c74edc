"""What a ship's crew works with: scanners, consoles, target locks, holograms, alerts and their faults."""

from collections.abc import Iterator
from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import (
    Audio,
    Beat,
    Continuous,
    Effort,
    Once,
    Range,
    SelfTimed,
    Size,
    Spaced,
    Speed,
    Take,
    recipe,
    vary,
)

from ._fields import BUZZING, Field
from ._parts import (
    ENERGETIC,
    FUTURISTIC,
    air,
    allotted,
    arcing,
    bleep,
    featuring,
    futuristic,
    levels,
    rung_out,
    shaped,
    whine,
)

Damage = Annotated[float, Range(0, 1, "from a slight fault to a wreck")]
_SCAN_POINTS_HZ = 300  # enough to keep the steps of a sweep sharp
_DIGITAL = (*FUTURISTIC, "digital", "electronic", "computer", "data", "system")


@recipe(
    "sensor scanner",
    "scan",
    nouns=[
        *futuristic("scanner"),
        "tricorder",
        "medical scanner",
        "body scanner",
        "retinal scanner",
        "bio scanner",
        "handheld scanner",
        "laser scanner",
        "scanning beam",
        "scan beam",
    ],
    verbs=["sweep", "analyze", "search", "probe", "pulse"],
    names=[*futuristic("scan"), "scanner sweep", "scanner scanning", "scanner pulse", "sensor sweep", "sensor scan"]
    + [f"{kind} scan" for kind in ("retina", "retinal", "body", "biometric", "planet", "area", "fingerprint", "laser")],
    context=_DIGITAL,
    rhythm=Continuous(),
    places=["direct"],
    category="SCIMach",
)
def scanner(take: Take, *, size: Size = vary(0.2, 0.7), speed: Speed = vary(0.3, 0.7)) -> Audio:
    """A trilling note or a thin hiss sweeps to and fro, one way or in steps, while readings tick in."""
    seconds, beam_hz = take.duration_s, take.around(blend(size, 2200, 600), 0.2)
    times_s = np.linspace(0, seconds, 2 + round(_SCAN_POINTS_HZ * seconds))
    along = (times_s * take.around(blend(speed, 0.5, 2.6), 0.15)) % 1
    across = take.choose(1 - np.abs(2 * along - 1), along, 1 - along, np.floor(7 * along) / 6)
    path_hz = beam_hz * dsp.semitones(take.between(7, 24) * (across - 0.5))
    beam = dsp.fm(take, seconds, path_hz, ratio=take.choose(0.5, 1.41, 2.76), index=take.between(0.1, 0.8))
    light = dsp.sawtooth(take, seconds, beam_hz / 12)
    light = dsp.level(dsp.bandpass(take, dsp.bandpass(take, light, 2 * path_hz, q=5), 2 * path_hz))
    trill = dsp.flutter(take, seconds, take.between(22, 48), depth=take.choose(0.1, 0.7, 1), unevenness=0.0)
    hiss = air(take, seconds, 1.5 * path_hz, q=12)
    sweeping = dsp.shape(
        dsp.shape(featuring(take, beam, hiss) + take.between(0.03, 0.3) * light, trill), 0.15 + np.sin(np.pi * along)
    )
    readings_s = dsp.random_times(take, seconds, blend(speed, 5, 22))
    readings_hz = beam_hz * take.noise_rng().choice([2, 2.5, 3, 4], len(readings_s))
    ticks = dsp.grains(take, seconds, readings_s, hz=readings_hz, t60_s=0.05, gain=0.4)
    return dsp.pipe(take, sweeping + ticks, delay_s=take.between(0.05, 0.12), feedback=0.3)


@recipe(
    "ship console",
    "bleep",
    nouns=[
        *futuristic("computer", "console", "terminal", "control panel"),
        "ship computer",
        "spaceship computer",
        "spaceship console",
        "starship console",
        "bridge console",
        "computer console",
    ],
    verbs=["beep", "chirp", "chatter", "compute", "process", "calculate", "blip", "warble"],
    names=[
        "console bleep",
        "console beep",
        "computer chatter",
        "telemetry",
        "data readout",
        "data processing",
        "data transfer",
        "data stream",
        "computer processing",
        *futuristic("beep", "bleep"),
    ],
    context=_DIGITAL,
    rhythm=Spaced(gap_s=(0.1, 0.8)),
    places=["direct"],
    category="SCICmpt",
)
def console(take: Take, *, size: Size = vary(0.2, 0.7), speed: Speed = vary(0.3, 0.8)) -> Iterator[Audio]:
    """Quick phrases of pips, chirps and trills from a handful of pitches."""
    pitches_hz = take.around(blend(size, 2400, 800), 0.2) * dsp.semitones(take.rng.integers(-7, 13, 6).astype(float))
    ratio, index, step_s = take.choose(1, 2, 3, 1.5), take.between(0.2, 1.4), take.around(blend(speed, 0.11, 0.035))
    while True:
        notes: list[Audio] = []
        for _ in range(take.integer(3, 8)):
            hz, note_s = take.choose(*pitches_hz), step_s * take.choose(0.5, 1, 1, 2)
            tune = take.choose([hz], [hz], [hz], [hz, 1.5 * hz], [1.3 * hz, hz], [hz, 1.2 * hz] * 4)
            note = dsp.db(take.between(-7, 0)) * bleep(take, note_s, tune, ratio=ratio, index=index)
            notes += [dsp.fit(take, note, note_s + 0.3 * step_s)] * take.choose(1, 1, 1, 2, 3)
        yield dsp.reverberate(take, dsp.join(*notes), 0.25, wet_db=-14, damping_hz=8000)


@recipe(
    "targeting computer",
    "lock",
    nouns=["targeting system"],
    verbs=["lock on", "acquire", "track", "beep"],
    names=[
        "target lock",
        "target locked",
        "target lock on",
        "lockon",
        *(f"{what} lock on" for what in ("missile", "weapon", "radar")),
        *(f"lock on {signal}" for signal in ("tone", "beep", "warning", "sound", "target")),
        "missile lock",
        "target acquired",
        "radar lock",
    ],
    context=(*_DIGITAL, "missile", "target", "tone", "beep", "warning"),
    rhythm=Once(),
    places=["direct"],
    category="SCICmpt",
)
def lock(take: Take, *, size: Size = vary(0.2, 0.7), speed: Speed = vary(0.3, 0.7)) -> Audio:
    """Pips keep pace or close in on each other, and run together into one higher, trilling tone."""
    seconds, pip_hz = allotted(take, blend(speed, 2.2, 0.7)), take.around(blend(size, 2000, 800), 0.15)
    ratio, index, seeking_s = take.choose(1, 2, 3), take.between(0.4, 1.5), take.between(0.5, 0.7) * seconds
    gaps_s = np.geomspace(1, take.choose(0.3, 0.3, 1), take.integer(3, 9))
    gaps_s *= seeking_s / gaps_s.sum()
    creep = np.geomspace(1, take.choose(1, 1, 1.25), len(gaps_s))
    pips = (
        dsp.fit(take, bleep(take, 0.7 * gaps_s[-1], pip_hz * up, ratio=ratio, index=index), gap_s)
        for gap_s, up in zip(gaps_s, creep, strict=True)
    )
    tone = bleep(take, seconds - seeking_s, pip_hz * take.choose(1.33, 1.5, 2), ratio=ratio, index=index)
    trill = dsp.flutter(take, seconds - seeking_s, take.between(20, 40), depth=take.between(0.1, 0.8), unevenness=0.0)
    return rung_out(take, dsp.join(*pips, dsp.shape(tone, trill)), 0.25, wet_db=-15, damping_hz=8000)


@recipe(
    "hologram",
    "flicker",
    nouns=["holographic display", "holo display", "holoprojector", "holographic projection", "holo screen"],
    verbs=["hum", "buzz", "idle", "shimmer", "project", "glitch"],
    context=_DIGITAL,
    rhythm=Continuous(),
    places=["direct"],
    category="SCIEnrg",
)
def hologram(take: Take, *, size: Size = vary(0.2, 0.7), damage: Damage = vary(0.15, 0.6)) -> Audio:
    """A thin, glassy buzz of scan lines, which drops out and spits now and then."""
    seconds = take.duration_s
    steady = dsp.regimes(take, seconds, (1.0,) * round(blend(damage, 25, 2)) + (0.15, 0.5), rate_hz=16)
    return dsp.shape(_projection(take, seconds, 0.9 + 0.1 * steady, size), steady) + dsp.shape(
        arcing(take, seconds), 0.7 * (1 - steady)
    )


@recipe(
    "hologram",
    "appear",
    verbs=["activate", "open", "turn on", "power on", "power up", "materialize", "start", "activation"],
    names=["hologram on"],
    context=_DIGITAL,
    rhythm=Once(),
    places=["direct"],
    category="SCIEnrg",
)
def project(take: Take, *, size: Size = vary(0.2, 0.7), speed: Speed = vary(0.3, 0.7)) -> Audio:
    """The picture stutters upwards line by line, and steadies."""
    seconds = allotted(take, blend(speed, 1.7, 0.6))
    picture = _projection(take, seconds, dsp.glide([0.3, 1.1, 1, 1], [0, 0.35, 0.5, 1]), size)
    stutter = dsp.flutter(take, seconds, [14, 45], depth=[1, 0.7, 0.1, 0], unevenness=0.3)
    forming = shaped(take, dsp.shape(picture, stutter), levels([-8, 0, -7, -28]))
    return rung_out(take, dsp.mix(0.3 * bleep(take, 0.04, [1500, 4000]), forming), 0.5, damping_hz=9000)


def _projection(take: Take, seconds: float, bend: Audio, size: float) -> Audio:
    lines = Field.drawn(take, blend(size, 200, 90)).hum(take, seconds, bend=bend, top_hz=3500)
    glassy = dsp.ring_modulate(take, dsp.bandpass(take, lines, 900, q=3), take.between(2000, 4000) * bend)
    return (
        dsp.level(glassy, -5)
        + dsp.lowpass(take, lines, 350)
        + 0.25 * whine(take, seconds, take.between(3000, 5000) * bend)
    )


@recipe(
    "glitch",
    "stutter",
    nouns=[f"{kind} glitch" for kind in ("computer", "digital", "data", "audio", "screen", "system", "video", "robot")]
    + ["data corruption", "digital distortion", "digital interference", "computer malfunction", "system malfunction"],
    verbs=["glitch", "corrupt", "burst"],
    names=["glitch", "glitch out", "glitchy"],
    context=(*_DIGITAL, "static", "transition", "corrupted"),
    rhythm=Spaced(gap_s=(0.15, 0.9)),
    places=["direct"],
    category="UIGlitch",
)
def glitch(take: Take, *, damage: Damage = vary(0.3, 0.9), speed: Speed = vary(0.3, 0.8)) -> Iterator[Audio]:
    """Scraps of tone, buzz and static, each stuck in a buffer and played again and again through a coarse converter."""
    middle_hz = take.between(400, 1800)
    while True:
        scraps = []
        for _ in range(take.integer(5, 11)):
            buffer_s, hz = blend(take.between(0, 1), 0.004, 0.04), take.around(middle_hz, 0.8)
            match take.choose("static", "tone", "buzz", "chirp"):
                case "static":
                    stuck = dsp.band(take, buffer_s, 2 * hz, q=0.6)
                case "tone":
                    stuck = dsp.fm(take, buffer_s, hz, ratio=take.between(0.3, 3), index=3)
                case "buzz":
                    stuck = dsp.square(take, buffer_s, hz / 8, duty=0.2)
                case _:
                    stuck = dsp.sweep(take, buffer_s, [4 * hz, hz / 2])
            scrap_s = take.around(blend(speed, 0.13, 0.035), 0.45)
            repeated = np.resize(dsp.shape(stuck, [1, take.between(0, 1)]), take.samples(scrap_s))
            coarse = dsp.crush(
                take, repeated, bits=blend(damage, 8, 2.5), rate_hz=take.around(blend(damage, 16_000, 4000), 0.4)
            )
            scrap = dsp.peak(dsp.fade(take, coarse, in_s=0.0005, out_s=0.0005), take.between(-9, 0))
            scraps.append(dsp.fit(take, scrap, scrap_s * take.choose(1, 1, 1, 1.7)))
        yield dsp.highpass(take, dsp.join(*scraps), 50)


@recipe(
    "red alert",
    "sound",
    nouns=[
        *futuristic("alarm", "siren", "klaxon"),
        "spaceship alarm",
        "starship alarm",
        "self destruct alarm",
        "reactor alarm",
        "space station alarm",
        "hull breach alarm",
    ],
    verbs=["blare", "whoop", "wail", "ring", "go off"],
    context=(*ENERGETIC, "warning", "emergency", "klaxon", "alarm", "siren"),
    rhythm=SelfTimed(),
    places=["direct"],
    category="SCIAlrm",
)
def alert(take: Take, *, size: Size = vary(0.3, 0.7), effort: Effort = vary(0.4, 0.8)) -> Iterator[Beat]:
    """A harsh electronic whoop, again and again down metal corridors."""
    horn, whoop_s = Field.drawn(take, blend(size, 620, 230), BUZZING), take.between(0.4, 0.95)
    bend = dsp.glide(take.choose([0.5, 1.2, 2], [0.6, 1.5, 1.6, 1.5], [1.8, 1.5, 0.7], [1, 1, 1, 0.75, 0.75, 0.75]))
    period_s, corridor_s = whoop_s * take.between(1.25, 1.7), take.between(0.05, 0.12)
    while True:
        whoop = dsp.saturate(
            horn.hum(take, whoop_s, bend=bend, top_hz=2.5 * horn.hz * bend + 1200), blend(effort, 1, 5)
        )
        echoing = dsp.delay(take, dsp.fade(take, whoop, in_s=0.02, out_s=0.05), corridor_s, feedback=0.3, wet_db=-11)
        yield Beat(dsp.reverberate(take, echoing, 0.8, wet_db=-14), period_s)
