"""Accents for a cut: hits, booms, braams, sub drops and scares."""

from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Effort, Once, Range, Size, Speed, Take, recipe, vary

from ._studio import DISCORDS, FILMIC, filmic, in_a_hall, scrap, section, sub, thunder

Tail = Annotated[float, Range(0.3, 8, "the time in which it dies away", unit="s")]
Grit = Annotated[float, Range(0, 1, "from pure to torn by distortion")]


@recipe(
    "cinematic hit",
    "land",
    nouns=[*filmic("hit", "impact", "slam"), "title hit", "logo hit", "logo impact", "title slam", "impact hit"],
    verbs=["hit", "slam", "impact"],
    context={word: {} for word in FILMIC} | {"long tail": {"tail_s": 5.0}, "short tail": {"tail_s": 0.8}},
    rhythm=Once(),
    places=["direct"],
    category="DSGNImpt",
)
def hit(
    take: Take, *, size: Size = vary(0.35, 0.85), effort: Effort = vary(0.5, 0.9), tail_s: Tail = vary(0.9, 2.8)
) -> Audio:
    """A crack, a great drum and a sheet of scrap metal as one blow, over a sub-bass punch."""
    crack = dsp.burst(take, take.between(0.1, 0.35), (300, 11_000), attack_s=0.0003)
    skin = dsp.dense_modes(take, (take.around(blend(size, 120, 60)), 900), t60_s=0.5, count=18, slope_db_octave=-4)
    metal = dsp.peak(scrap(take, take.around(blend(size, 420, 170), 0.3), tail_s), take.between(-9, 2))
    air = dsp.peak(thunder(take, 0.7 * tail_s, peak_hz=blend(size, 300, 110), top_hz=10_000), take.between(-18, -4))
    drum = dsp.saturate(dsp.mix(0.8 * crack, dsp.strike(take, skin, contact_s=0.001), air), blend(effort, 1.5, 6))
    blow = dsp.saturate(dsp.mix(drum, metal), 1.5)
    weight = dsp.peak(sub(take, 0.6 * tail_s, blend(size, 58, 36)), blend(size, -18, -5))
    return in_a_hall(take, dsp.mix(blow, weight), tail_s, wet_db=take.between(-13, -5), damping_hz=4500)


@recipe(
    "cinematic boom",
    "roll",
    nouns=[
        *filmic("boom"),
        "sub boom",
        "bass boom",
        "sub hit",
        "sub impact",
        "bass hit",
        "bass impact",
        "lfe hit",
        "sub bass hit",
        "sub bass boom",
        "sub bass impact",
        "sub boom impact",
        "impact boom",
    ],
    verbs=["boom", "hit", "impact", "rumble"],
    context={word: {} for word in FILMIC} | {"long tail": {"tail_s": 6.0}, "short tail": {"tail_s": 1.2}},
    rhythm=Once(),
    places=["direct"],
    category="DSGNBoom",
)
def boom(
    take: Take, *, size: Size = vary(0.4, 0.9), effort: Effort = vary(0.2, 0.8), tail_s: Tail = vary(2.5, 4.5)
) -> Audio:
    """A soft-edged blow far below the voice: one bare note, a huge drum, or thunder rolling away."""
    note_hz = take.around(blend(size, 56, 33))
    note = sub(take, 0.8 * tail_s, note_hz)
    skin = dsp.strike(take, dsp.dense_modes(take, (note_hz, 500), t60_s=0.6 * tail_s, count=16), contact_s=0.003)
    roll_db, skin_db = take.choose((2, -30), (-3, -30), (-18, -30), (-14, 4))
    roll = thunder(take, 1.2 * tail_s, peak_hz=blend(size, 120, 55), top_hz=blend(effort, 700, 11_000))
    beater = dsp.burst(take, 0.12, (60, blend(effort, 400, 3000)), attack_s=0.002)
    blow = dsp.saturate(
        dsp.mix(note, dsp.peak(roll, roll_db), dsp.peak(skin, skin_db), 0.5 * beater), blend(effort, 1, 3)
    )
    return in_a_hall(take, blow, tail_s, wet_db=-8, damping_hz=1200)


@recipe(
    "braam",
    "blare",
    nouns=["braaam", "braaaam", "bwaam", "braahm", "brass blast", *filmic("horn", "brass")],
    verbs=["hit", "blast", "swell"],
    context=(*FILMIC, "brass", "horn"),
    rhythm=Once(),
    places=["direct"],
    category="DSGNBram",
)
def braam(take: Take, *, size: Size = vary(0.35, 0.8), grit: Grit = vary(0.3, 0.8)) -> Audio:
    """A wall of low brass scoops up to one note, rasps wide open, and closes again."""
    seconds = min(take.between(2, 3.2), 0.8 * take.duration_s)
    at = [0, take.between(0.04, 0.16), 0.55, 1]
    pitch_hz = take.around(blend(size, 82, 44)) * dsp.glide([0.93, 1, 1, take.choose(1, 0.98, 0.85)], at, ease=0.04)
    brass = section(
        take,
        seconds,
        pitch_hz,
        take.choose((0, 12, 19), (0, 7, 12), (0, 12, 19, 24), (0, 12, 13)),
        apart_st=0.05,
        jitter=0.002,
    )
    bells_hz = take.around(3600, 0.35) * dsp.glide([0.15, 1, 0.55, 0.08], at, ease=0.05)
    rasp = dsp.flutter(take, seconds, take.between(22, 38), depth=0.3 * grit, unevenness=0.2)
    blown = dsp.lowpass(take, dsp.saturate(dsp.shape(brass, rasp), blend(grit, 0.8, 5)), bells_hz, q=1.3)
    horns = dsp.emphasise(take, blown, take.between(450, 900), gain_db=7, q=1.5)
    held = dsp.fade(take, dsp.shape(horns, dsp.glide([0.5, 1, 0.7, 0.15], at)), in_s=0.015, out_s=0.2 * seconds)
    return in_a_hall(
        take, dsp.mix(dsp.peak(held), 0.5 * sub(take, seconds, pitch_hz[len(pitch_hz) // 2])), 2.4, wet_db=-8
    )


@recipe(
    "sub drop",
    "fall",
    nouns=["subdrop", "bass drop", "sub bass drop", "bass dive", "sub dive", "808 drop", "lfe drop"],
    verbs=["drop", "dive", "sweep"],
    context=FILMIC,
    rhythm=Once(),
    places=["direct"],
    category="DSGNBass",
)
def sub_drop(
    take: Take, *, size: Size = vary(0.3, 0.8), speed: Speed = vary(0.25, 0.65), grit: Grit = vary(0.05, 0.6)
) -> Audio:
    """A bass note slides down until it is only felt."""
    seconds, first_hz = min(blend(speed, 5, 1.2), take.duration_s), take.around(blend(size, 190, 90), 0.15)
    path_hz, haste = [first_hz, take.between(28, 34)], take.between(0.2, 1.6)
    note = dsp.sweep(take, seconds, path_hz, haste=haste)
    growl = dsp.lowpass(take, dsp.sweep(take, seconds, path_hz, wave="saw", haste=0.97 * haste), [6 * first_hz, 90])
    shudder = dsp.flutter(take, seconds, [take.between(10, 22), 4], depth=take.choose(0, 0, 0.5))
    driven = dsp.saturate(dsp.shape(note + grit**2 * growl, shudder), blend(grit, 0.6, 4))
    return dsp.fade(take, dsp.shape(driven, [1, 0.9, 0.6, 0.25]), in_s=0.004, out_s=0.3 * seconds)


@recipe(
    "scare chord",
    "stab",
    nouns=["jumpscare", "jump scare", "shock chord", "string stab", "orchestral stab", "orchestra hit", "violin stab"]
    + [
        f"{kind} {sound}"
        for kind in ("horror", "scare", "scary", "jump scare")
        for sound in ("stab", "sting", "stinger", "hit")
    ],
    verbs=["hit", "sting", "stinger", "shriek", "screech"],
    context=(*FILMIC, "dissonant", "string", "violin", "scary", "creepy", "orchestral"),
    rhythm=Once(),
    places=["direct"],
    category="DSGNStngr",
)
def scare(take: Take, *, size: Size = vary(0.25, 0.75), grit: Grit = vary(0.3, 0.8)) -> Audio:
    """Violins dig into a high discord and slide, over a crash on a piano's lowest strings."""
    seconds, top_hz = min(take.between(0.9, 1.8), 0.7 * take.duration_s), take.around(blend(size, 1500, 600), 0.15)
    slide = dsp.glide([0.94, 1, take.choose(0.8, 0.94, 1.06, 1.2)], [0, 0.08, 1], ease=0.05)
    violins = section(
        take, seconds, top_hz * slide, take.choose(*DISCORDS), apart_st=0.3, jitter=blend(grit, 0.004, 0.025)
    )
    violins += 0.6 * section(take, seconds, top_hz / 4 * slide, (0, 1, 6)) + 0.3 * dsp.band(take, seconds, 3500)
    bows = dsp.flutter(take, seconds, take.between(11, 17), depth=[0, take.between(0.1, 0.6)], unevenness=0.3)
    shriek = dsp.shape(dsp.emphasise(take, violins, 2800, gain_db=6, q=1), bows) * dsp.decay(
        take, seconds, t60_s=2 * seconds
    )
    crash = dsp.mix(scrap(take, take.between(55, 90), 1.6), 0.8 * sub(take, 0.9, 45))
    stab = dsp.mix(dsp.peak(dsp.fade(take, shriek, in_s=0, out_s=0.3 * seconds)), dsp.peak(crash, take.between(-7, -1)))
    return in_a_hall(take, dsp.saturate(stab, blend(grit, 1, 4)), 1.8, wet_db=-6, damping_hz=5000)


@recipe(
    "whoosh hit",
    "land",
    nouns=["whoosh impact", "swoosh hit", "riser hit", "swell hit", "rise and hit", "whoosh to hit", "whoosh boom"],
    context=FILMIC,
    rhythm=Once(),
    places=["direct"],
    category="DSGNImpt",
)
def whoosh_hit(take: Take, *, size: Size = vary(0.35, 0.85), speed: Speed = vary(0.3, 0.7)) -> Audio:
    """Air rushes in, stops for an instant, and the blow lands."""
    seconds = min(blend(speed, 1.8, 0.4), 0.4 * take.duration_s)
    air_hz = blend(size, 400, 150) * np.geomspace(1, 9, 16)
    air = dsp.lowpass(take, dsp.band(take, seconds, air_hz, q=2), 2 * air_hz)
    rushing = dsp.shape(dsp.flange(take, air, [0.008, 0.001], amount=take.between(0, 0.5)), np.geomspace(0.03, 1, 32))
    lead_in = dsp.fit(take, dsp.peak(dsp.fade(take, rushing), -4), 1.04 * seconds)
    kept = dsp.join(lead_in, dsp.peak(hit(take, size=size, effort=0.7, tail_s=2.2)))[: take.samples(take.duration_s)]
    return dsp.fade(take, kept, in_s=0, out_s=0.2 * take.seconds(kept))
