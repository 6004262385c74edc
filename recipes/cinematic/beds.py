"""Sounds that lie under a scene for as long as it lasts: drones, eerie hums, rumbles and pulses."""

from collections.abc import Iterator
from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Beat, Continuous, Effort, Once, Range, SelfTimed, Size, Speed, Take, recipe, vary

from ._studio import DISCORDS, FILMIC, filmic, section, sub, thunder

Unease = Annotated[float, Range(0, 1, "from a calm open chord to a discord")]
_UNEASY = ("dark", "ominous", "horror", "tension", "tense", "suspense", "sinister", "evil", "scary", "menacing")
_CALM = ("ambient", "warm", "meditation", "ethereal", "calm")
_EERIE = ("eerie", "creepy", "spooky", "haunting", "ghostly", "unsettling", "mysterious", "haunted")


@recipe(
    "dark drone",
    "hum",
    nouns={f"{kind} drone": {"unease": 0.8} for kind in _UNEASY}
    | {f"{kind} {bed}": {"unease": 0.05} for kind in _CALM for bed in ("drone", "pad")}
    | {f"{kind} drone": {"size": 0.8} for kind in ("low", "deep", "bass", "sub", "low frequency")}
    | {
        noun: {}
        for noun in (
            *filmic("drone"),
            "synth drone",
            "drone bed",
            "drone pad",
            "space drone",
            "tonal drone",
            "atmospheric drone",
        )
    }
    | {
        noun: {"unease": 0.8} for noun in ("tension bed", "dark pad", "dark ambience", "horror ambience", "ominous hum")
    },
    verbs=["drone", "rumble", "throb"],
    context=FILMIC,
    rhythm=Continuous(),
    places=["direct"],
    ambience=True,
    category="DSGNDron",
)
def drone(take: Take, *, size: Size = vary(0.4, 0.85), unease: Unease = vary(0.2, 0.8)) -> Audio:
    """Low notes of bows or organ pipes that beat against each other, while a filter and a cold wind drift over them."""
    seconds, root_hz = take.duration_s, take.around(blend(size, 150, 48), 0.15)
    chord = take.choose((0, 7, 12), (0, 12, 19), (0, 12, 24))
    if take.chance(0.5):
        notes = section(take, seconds, root_hz, chord, apart_st=take.between(0.02, 0.1), jitter=0)
    else:
        ranks = (
            dsp.tone(
                take,
                seconds,
                root_hz * dsp.semitones(note) + take.between(-1, 1),
                harmonics_db=list(take.rng.normal(-8, 6, 4)),
            )
            * dsp.swell(take, seconds, rate_hz=0.2, depth_db=3)
            for note in chord
        )
        notes = dsp.level(dsp.mix(*ranks))
    discord_hz = 2 * root_hz * dsp.semitones(take.choose(1, 3, 6))
    notes += 0.8 * unease * dsp.tone(take, seconds, discord_hz, harmonics_db=(0, -8, -14))
    opening_hz = dsp.unsteady(take, seconds, root_hz * take.between(4, 10), rate_hz=0.25, depth_st=3)
    dark = dsp.lowpass(take, dsp.lowpass(take, notes, opening_hz, q=1.6), 2.5 * opening_hz)
    wind = dsp.bands(take, dsp.white(take, seconds), [k * opening_hz for k in (1.4, 2.3)], q=14)
    cold = dsp.level(dsp.lowpass(take, wind, 2 * opening_hz), take.choose(-60, -34, -16))
    floor = dsp.level(dsp.noise(take, seconds, {30: 0, 70: 0, 200: -24}), take.choose(-50, -26, -10))
    return dsp.level(dark) + cold + floor


@recipe(
    "eerie hum",
    "waver",
    nouns=[f"{kind} {bed}" for kind in _EERIE for bed in ("hum", "drone", "tone", "pad", "ambience", "atmosphere")]
    + ["bowed metal", "waterphone"],
    verbs=["hum", "drone", "ring", "swell"],
    context=FILMIC,
    rhythm=Continuous(),
    places=["direct"],
    ambience=True,
    category="DSGNErie",
)
def eerie(take: Take, *, size: Size = vary(0.25, 0.75), unease: Unease = vary(0.4, 0.9)) -> Audio:
    """A hollow hum, a moaning draught, and the unrelated notes of bowed glass, which bend, beat, and come and go."""
    seconds, root_hz = take.duration_s, take.around(blend(size, 330, 110), 0.15)
    hum = dsp.mix(
        *(dsp.tone(take, seconds, root_hz + off_hz, harmonics_db=(0, -12, -20)) for off_hz in (0, take.between(0.7, 4)))
    )
    bowed = []
    for number, note in enumerate((*take.choose(*DISCORDS), take.between(14, 22))):
        path_hz = dsp.unsteady(
            take, seconds, 2 * root_hz * dsp.semitones(note + 5.0 * (number > 1)), rate_hz=0.4, depth_st=0.35 * unease
        )
        rim = dsp.tone(take, seconds, path_hz) + 0.2 * dsp.tone(take, seconds, 2.32 * path_hz)
        bow = dsp.lowpass(take, dsp.band(take, seconds, path_hz, q=120), 1.5 * path_hz)
        bowed.append((rim + 0.5 * bow) * dsp.swell(take, seconds, rate_hz=0.45, depth_db=7) / (1 + 0.6 * number))
    hum_db, bowed_db, wind_db = take.choose((0, -10, -40), (-14, 0, -40), (-8, -10, 0))
    moan_hz = dsp.unsteady(take, seconds, 2 * root_hz, rate_hz=0.3, depth_st=2 * unease)
    wind = dsp.bands(take, dsp.band(take, seconds, 1.5 * moan_hz), [moan_hz, 1.41 * moan_hz, 2.1 * moan_hz], q=45)
    return dsp.level(hum, hum_db) + dsp.level(dsp.mix(*bowed), bowed_db) + dsp.level(wind, wind_db)


@recipe(
    "cinematic rumble",
    "roll",
    nouns=[*filmic("rumble"), "sub rumble", "sub bass rumble", "lfe rumble", "ominous rumble", "screen shake"],
    verbs=["rumble", "shake"],
    context=FILMIC,
    rhythm=Continuous(),
    places=["direct"],
    category="DSGNRmbl",
)
def rumble(take: Take, *, size: Size = vary(0.4, 0.9), effort: Effort = vary(0.3, 0.7)) -> Audio:
    """The bottom two octaves heave and shudder, driven hard enough to be heard on a small speaker."""
    seconds, middle_hz = take.duration_s, take.around(blend(size, 85, 38))
    ground = dsp.noise(take, seconds, {22: -4, middle_hz: 0, 3 * middle_hz: -20})
    ground += 0.7 * dsp.lowpass(take, dsp.band(take, seconds, middle_hz, q=9), 2 * middle_hz)
    heaving = dsp.swell(take, seconds, rate_hz=0.6, depth_db=2.5) * dsp.swell(
        take, seconds, rate_hz=take.between(6, 15), depth_db=3
    )
    return dsp.lowpass(take, dsp.saturate(ground * heaving, blend(effort, 1.5, 8)), blend(effort, 200, 900))


@recipe(
    "tension pulse",
    "throb",
    nouns=[*filmic("pulse"), "bass pulse", "sub pulse", "suspense pulse", "dark pulse", "synth pulse", "pulsing bass"],
    verbs=["pulse", "beat"],
    context=FILMIC,
    rhythm=SelfTimed(),
    places=["direct"],
    category="DSGNRythm",
)
def pulse(take: Take, *, size: Size = vary(0.35, 0.8), speed: Speed = vary(0.3, 0.7)) -> Iterator[Beat]:
    """One muffled bass note, over and over, with an accent that opens it a little."""
    root_hz, beat_s = take.around(blend(size, 80, 40)), take.around(blend(speed, 0.7, 0.16))
    accents, open_hz = take.choose((1, 0.5), (1, 0.4, 0.6, 0.4), (1, 0.4, 0.4), (1, 0.7)), take.choose(250, 700, 2500)
    ring = take.choose(0.7, 2, 6)  # of the filter: a bowed bass, a pluck, or a synthesizer's squelch
    while True:
        for accent in accents:
            note = section(take, 1.6 * beat_s, root_hz, (0, 12))
            plucked = dsp.lowpass(take, note, np.geomspace(accent * open_hz, root_hz, 16), q=ring) * dsp.decay(
                take, 1.6 * beat_s, attack_s=0.005
            )
            beat = dsp.mix(dsp.peak(plucked), 0.7 * sub(take, beat_s, root_hz))
            yield Beat(accent * dsp.reverberate(take, beat, 0.8, wet_db=-10, damping_hz=1000), beat_s)


@recipe(
    "tinnitus",
    "ring",
    nouns=["ear ringing", "ears ringing", "ringing ears", "ringing in the ears", "ear ring tone", "shell shock"],
    verbs=["whine"],
    context=(*FILMIC, "concussion", "deafened", "ear"),
    rhythm=Once(under_way=True),
    places=["direct"],
    category="DSGNTonl",
)
def tinnitus(take: Take, *, size: Size = vary(0.2, 0.8)) -> Audio:
    """The world goes dull, and a thin beating whistle hangs in its place and slowly lets go."""
    seconds, whistle_hz = take.duration_s, min(take.around(blend(size, 6500, 2800)), 0.8 * take.top_hz)
    ears = dsp.tone(take, seconds, whistle_hz) + 0.4 * dsp.tone(take, seconds, whistle_hz + take.between(1.5, 6))
    whistle = dsp.shape(
        ears + 0.15 * dsp.band(take, seconds, whistle_hz, q=60), dsp.glide([0.4, 1, 0.7, 0], [0, 0.1, 0.6, 1])
    )
    return dsp.fade(take, dsp.mix(0.3 * whistle, thunder(take, seconds, peak_hz=60, top_hz=400)), out_s=0.1 * seconds)
