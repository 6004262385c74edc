"""Ways into and out of a moment: risers, downers, reverse swells and whooshes."""

from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Choice, Effort, Once, Size, Speed, Take, recipe, vary

from ._studio import DISCORDS, FILMIC, filmic, in_a_hall, scrap, section

Voicing = Annotated[str, Choice(("orchestral", "synth", "noise", "shepard"), "what slides")]
Struck = Annotated[str, Choice(("cymbal", "piano", "gong"), "what is played backwards")]
_SHEPARD_OCTAVES = 6


def _endless_stair(take: Take, seconds: float, lowest_hz: float, octaves: Audio) -> Audio:
    """Shepard's tones: octaves that each fade in at the bottom and out at the top."""
    places = ((octaves + voice) % _SHEPARD_OCTAVES for voice in range(_SHEPARD_OCTAVES))
    voices = (
        dsp.shape(
            dsp.tone(take, seconds, lowest_hz * 2**place, harmonics_db=(0, -9, -12)),
            np.sin(np.pi * place / _SHEPARD_OCTAVES) ** 2,
        )
        for place in places
    )
    return dsp.level(dsp.flange(take, dsp.mix(*voices), [0.012, 0.004], feedback=0.3))


def _sliding(take: Take, seconds: float, height: Audio, *, voicing: str, size: float, effort: float) -> Audio:
    """A tone and a rush of air that are higher, brighter and more agitated as `height` goes from 0 to 1."""
    lowest_hz, octaves = take.around(blend(size, 220, 70), 0.15), take.between(1.3, 3) * height
    air = dsp.band(take, seconds, 2 * lowest_hz * blend(height, 1, 24), q=take.between(1, 3))
    air = dsp.flange(take, air, blend(height, 0.01, 0.0007), amount=take.between(0, 0.7) ** 2)
    if voicing == "orchestral":
        tone = section(take, seconds, 1.5 * lowest_hz * 2**octaves, take.choose(*DISCORDS), apart_st=0.3, jitter=0.008)
    elif voicing == "synth":
        tone = section(take, seconds, lowest_hz * 2**octaves, take.choose((0, 12), (0, 7, 12), (-12, 0, 19)))
    elif voicing == "shepard":
        tone = _endless_stair(take, seconds, 0.5 * lowest_hz, octaves)
    else:
        tone = air
    opening = dsp.lowpass(take, tone, blend(height, 700, 11_000), q=2 if voicing == "synth" else 0.7)
    depth = blend(effort, 0.1, 0.8) * (1 if voicing == "synth" else 0.5)
    tremolo = dsp.flutter(take, seconds, blend(height, take.between(3, 6), take.between(14, 26)), depth=depth)
    rumble = dsp.noise(take, seconds, {30: 0, 90: 0, 300: -22})
    # The hall still holds the notes of a moment ago, which thickens one line into a cluster.
    smeared = dsp.reverberate(take, opening, take.between(0.8, 2), wet_db=3, damping_hz=8000)[: len(opening)]
    return dsp.shape(dsp.level(smeared) + take.between(0.3, 0.9) * air, tremolo) + 0.3 * rumble


@recipe(
    "riser",
    "build",
    nouns=["uplifter", "tension builder", "tension build", "upsweep", *filmic("riser", "rise", "build up", "buildup")],
    verbs=["rise", "build up", "swell", "climb", "sweep"],
    names={"shepard tone": {"voicing": "shepard"}, "noise riser": {"voicing": "noise"}},
    context={word: {} for word in (*FILMIC, "building tension", "ends abruptly", "climax")}
    | {"string": {"voicing": "orchestral"}, "violin": {"voicing": "orchestral"}, "white noise": {"voicing": "noise"}},
    rhythm=Once(under_way=True),
    places=["direct"],
    category="DSGNRise",
)
def riser(
    take: Take,
    *,
    voicing: Voicing = vary("orchestral", "orchestral", "synth", "synth", "noise", "shepard"),
    size: Size = vary(0.3, 0.8),
    effort: Effort = vary(0.3, 0.8),
) -> Audio:
    """It climbs, brightens and trembles ever faster for all the time that it has, and stops dead."""
    height = np.linspace(0, 1, 512) ** take.between(1, 1.9)
    sliding = _sliding(take, take.duration_s, height, voicing=voicing, size=size, effort=effort)
    return dsp.fade(take, dsp.shape(sliding, np.geomspace(0.05, 1, 64)), in_s=0.02, out_s=0.008)


@recipe(
    "downlifter",
    "sink",
    nouns=["downer", "downsweep", "down sweep", "faller", "down lifter"],
    verbs=["fall", "sweep", "drop"],
    context=FILMIC,
    rhythm=Once(under_way=True),
    places=["direct"],
    category="DSGNWhsh",
)
def downlifter(
    take: Take,
    *,
    voicing: Voicing = vary("synth", "noise"),
    size: Size = vary(0.3, 0.8),
    effort: Effort = vary(0.3, 0.8),
) -> Audio:
    """It starts at the top, and sinks, darkens and slows for all the time that it has."""
    height = np.linspace(1, 0, 512) ** take.between(1.2, 2.2)
    sliding = _sliding(take, take.duration_s, height, voicing=voicing, size=size, effort=effort)
    return dsp.fade(take, dsp.shape(sliding, np.geomspace(1, 0.04, 64)), in_s=0.005, out_s=0.2 * take.duration_s)


@recipe(
    "reverse swell",
    "build",
    nouns={f"{way} {what}": {} for way in ("reverse", "reversed", "backwards") for what in ("swell", "whoosh", "hit")}
    | {noun: {} for noun in ("suckback", "suck back", "reverse reverb", "reverse impact", *filmic("swell"))}
    | {f"{way} {what}": {"struck": what} for way in ("reverse", "reversed") for what in ("cymbal", "piano", "gong")}
    | {"cymbal swell": {"struck": "cymbal"}},
    verbs=["swell", "rise"],
    context=FILMIC,
    rhythm=Once(),
    places=["direct"],
    category="DSGNRise",
)
def reverse_swell(
    take: Take,
    *,
    struck: Struck = vary("cymbal", "piano", "gong"),
    size: Size = vary(0.3, 0.8),
    speed: Speed = vary(0.25, 0.65),
) -> Audio:
    """A blow and its long tail, played backwards so that it grows out of nothing and stops dead."""
    seconds = min(blend(speed, 4.5, 0.9), take.duration_s)
    ring_s = 1.7 * seconds  # so that it begins about 35 dB down, and not in silence
    if struck == "piano":
        notes_hz = take.around(blend(size, 200, 60)) * dsp.semitones(
            np.array(take.choose((0, 7, 15), (0, 6, 13)), float)
        )
        partials = np.arange(1, 17)
        stiff_hz = np.outer(notes_hz, partials * np.sqrt(1 + 0.0004 * partials**2)).ravel()
        blow = dsp.strike(take, dsp.Modes(stiff_hz, np.tile(ring_s / partials**0.4, 3), np.tile(1 / partials, 3)))
    elif struck == "gong":
        blow = scrap(take, take.around(blend(size, 220, 60)), 1.3 * ring_s)
    else:
        wash = dsp.noise(take, ring_s, {300: -12, blend(size, 7000, 3000): 0, 14_000: -6}) * dsp.decay(take, ring_s)
        blow = dsp.mix(dsp.peak(wash), 0.5 * scrap(take, blend(size, 900, 350), ring_s))
    rung = dsp.reverberate(take, blow[: take.samples(seconds)], ring_s, wet_db=-2, damping_hz=6000, gap_s=0)
    return dsp.fade(take, dsp.reverse(rung[: take.samples(seconds)]), in_s=0.1 * seconds, out_s=0.004)


@recipe(
    "dark whoosh",
    "pass",
    nouns=[*filmic("whoosh", "swoosh", "flyby"), "deep whoosh", "low whoosh", "sub whoosh", "bass whoosh"]
    + [f"{kind} whoosh" for kind in ("ominous", "horror", "ghostly", "eerie", "evil")],
    verbs=["sweep", "fly by", "pass by", "rush"],
    context=FILMIC,
    rhythm=Once(),
    places=["direct"],
    category="DSGNWhsh",
)
def dark_whoosh(take: Take, *, size: Size = vary(0.35, 0.9), speed: Speed = vary(0.25, 0.65)) -> Audio:
    """Something vast goes by unseen: a low wind, a moan or a discord of basses, which sinks as it passes."""
    seconds, nearest_at = min(blend(speed, 4, 1.1), 0.85 * take.duration_s), take.between(0.35, 0.55)
    near = dsp.glide([0, 1, 0], [0, nearest_at, 1], ease=0.2)
    wake_hz = take.around(blend(size, 700, 220), 0.15) * dsp.shape(blend(near, 0.35, 1), [1.2, 1.1, 0.8, 0.75])
    moan = dsp.level(dsp.bands(take, dsp.white(take, seconds), [wake_hz, take.between(1.3, 1.7) * wake_hz], q=12))
    strings = section(take, seconds, wake_hz.mean() * np.array([0.36, 0.35, 0.3, 0.29]), take.choose(*DISCORDS))
    moan_share, strings_share = take.choose((0.1, 0), (1, 0), (4, 0), (0.5, 2.5))
    wind = dsp.band(take, seconds, wake_hz, q=1.8) + moan_share * moan + strings_share * strings
    wind += 0.4 * dsp.noise(take, seconds, {30: 0, 80: 0, 250: -22})
    buffeted = dsp.lowpass(take, wind, take.between(1.5, 3) * wake_hz) * dsp.swell(
        take, seconds, rate_hz=12, depth_db=1.5
    )
    passing = dsp.fade(take, dsp.shape(buffeted, blend(near, 0.03, 1)), in_s=0.03, out_s=0.1 * seconds)
    return in_a_hall(take, passing, 1.8, damping_hz=1500)
