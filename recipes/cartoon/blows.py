"""Blows that hurt nobody."""

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Effort, Size, Take, vary

from ._words import COMIC, gag, named


def _dying(take: Take, audio: Audio) -> Audio:
    kept = audio[: take.samples(take.duration_s)]
    return dsp.fade(take, kept, in_s=0, out_s=0.2 * take.seconds(kept))


@gag(
    "toon",
    "bonk",
    verbs=["hit", "bump", "knock"],
    names=named(["bonk", "boink", "doink", "head bonk", "conk"], ("hit", "knock", "bump", "impact")),
    context=[*COMIC, "head"],
    category="TOONImpt",
)
def bonk(take: Take, *, size: Size = vary(0.2, 0.8), effort: Effort = vary(0.4, 0.8)) -> Audio:
    """A mallet meets an empty head: a temple block, whose hollow note bends as the dent springs back."""
    hz, length_s = blend(size, 750, 230), take.between(0.18, 0.4)
    shell = dsp.tuned_modes(take, hz, (1, take.between(1.5, 1.8), 2.6, 4.1), t60_s=0.12, beat_hz=8)
    knock = dsp.strike(take, shell, contact_s=blend(effort, 0.001, 0.0002), click_db=-6)
    bend = dsp.sweep(take, length_s, [hz * take.choose(0.6, 1.5, 1.8), hz], wave="triangle", haste=take.between(4, 9))
    thump = dsp.burst(take, 0.1, (70, 300), attack_s=0.002)
    return _dying(take, dsp.mix(knock, dsp.peak(bend * dsp.decay(take, length_s), -2), 0.5 * effort * thump))


@gag(
    "toon",
    "clang",
    names=named(["frying pan hit", "frying pan bonk"], ("clang", "anvil", "frying pan", "metal hit")),
    context=[*COMIC, "head"],
    category="TOONClang",
)
def clang(take: Take, *, size: Size = vary(0.3, 0.8), effort: Effort = vary(0.5, 0.9)) -> Audio:
    """A frying pan in the face. It is left shaking, so that its ring comes and goes."""
    hz = blend(size, 620, 240)
    pan = dsp.tuned_modes(take, hz, (1, 1.73, 2.33, 2.9, 3.91, 4.11, 6.3, 7.34), t60_s=take.between(1.6, 3), beat_hz=5)
    pan += dsp.dense_modes(take, (4 * hz, 9000), t60_s=1.0, count=24, slope_db_octave=-2).scaled(gain_db=-6)
    ring = dsp.strike(take, pan, contact_s=blend(effort, 0.0003, 0.0001), click_db=-10)
    shake = dsp.wobble(take, take.seconds(ring), rate_hz=take.between(7, 11) * np.array([1, 0.6]))
    shaken = dsp.emphasise(take, ring * (1 + 0.5 * shake), 3 * hz * dsp.semitones(6 * shake), gain_db=10)
    return _dying(take, dsp.mix(dsp.peak(shaken), 0.6 * dsp.burst(take, 0.08, (90, 900))))


@gag(
    "toon",
    "punch",
    verbs=["slap", "smack", "whack", "kick"],
    names=named(["kapow", "pow", "biff"], ("punch", "slap", "smack", "whack", "kick")),
    context=COMIC,
    category="TOONImpt",
)
def punch(take: Take, *, size: Size = vary(0.3, 0.8), effort: Effort = vary(0.4, 0.9)) -> Audio:
    """A whistling wind-up, the two boards of a slapstick, and a fist in a hollow belly."""
    swing_s = min(take.between(0.06, 0.15), 0.3 * take.duration_s)
    swing = dsp.band(take, swing_s, [600, 2600], q=5) * dsp.stroke(take, swing_s, peak_at=0.8)
    boards = dsp.body(take, "wood", "plate", length_m=blend(size, 0.12, 0.3), damping=0.9, count=24)
    slap = dsp.mix(
        dsp.hit(take, boards, 2.0), 2 * dsp.burst(take, take.between(0.1, 0.25), (take.between(300, 900), 7000))
    )
    drum = dsp.hit(take, dsp.cavity(blend(size, 260, 120), q=take.between(2, 6)), by="fist")
    blow = dsp.saturate(dsp.mix(slap, 1.3 * drum), blend(effort, 1, 5))
    return _dying(take, dsp.mix(dsp.peak(swing, -13), dsp.after(take, swing_s, blow)))


@gag(
    "toon",
    "splat",
    verbs=["squish", "squash"],
    names=named(["pie in the face", "pie splat", "tomato splat"], ("splat", "squish", "squash")),
    context=COMIC,
    category="TOONSplt",
)
def splat(take: Take, *, size: Size = vary(0.3, 0.8), effort: Effort = vary(0.4, 0.9)) -> Audio:
    """A wet slap, a raspberry of air that is squeezed out under it, and blobs that land after."""
    length_s, hz = blend(size, 0.18, 0.5), blend(size, 2400, 1100)
    slap = dsp.burst(take, 0.07, (300, blend(effort, 3000, 9000)))
    flaps = dsp.pulses(take, length_s, take.between(90, 150) * np.array([1, 0.3]), jitter=0.3, shimmer_db=4)
    wet = dsp.level(flaps) + dsp.crackle(take, length_s, [2500, 200], hz=(400, 8000))
    squeezed = dsp.bandpass(take, wet, hz * np.array([1, 0.45, 0.3]), q=3) * dsp.decay(
        take, length_s, t60_s=2 * length_s
    )
    blobs = dsp.bubbles(take, 2 * length_s, [70, 25, 8], radius_mm=(2.5, 9), rise=1.2, strength=[0.5, 1, 0.3, 0])
    return _dying(take, dsp.mix(slap, dsp.peak(squeezed), dsp.peak(blobs, -9)))


@gag(
    "toon",
    "pop",
    verbs=["plop"],
    names=named(["bubble pop", "mouth pop", "cheek pop", "lip pop", "suction pop", "bloop"], ("pop", "plop")),
    context=[*COMIC, "cute"],
    category="TOONPop",
)
def pop(take: Take, *, size: Size = vary(0.2, 0.8), effort: Effort = vary(0.3, 0.8)) -> Audio:
    """A finger is flicked out of a cheek, and the hollow's note leaps up as the lips open."""
    hz, length_s = blend(size, 900, 220), take.around(blend(size, 0.06, 0.15), 0.15)
    opening = dsp.sweep(take, length_s, [hz, hz * take.between(1.8, 3.2)], haste=take.between(1, 4))
    lips = dsp.burst(take, 0.008, (1000, 7000))
    return _dying(take, dsp.mix(dsp.peak(opening * dsp.decay(take, length_s)), blend(effort, 0.1, 0.7) * lips))


@gag(
    "toon",
    "vanish",
    verbs=["disappear"],
    names=named(["puff of smoke", "smoke puff"], ("puff", "poof")),
    context=[*COMIC, "smoke"],
    category="TOONMisc",
)
def vanish(take: Take, *, size: Size = vary(0.25, 0.75), effort: Effort = vary(0.3, 0.7)) -> Audio:
    """A soft "p", and a ball of smoke that hisses as it spreads."""
    length_s, hz = blend(size, 0.3, 0.9), blend(size, 1300, 500)
    smoke = dsp.band(take, length_s, hz * np.array([0.5, 1.3, 2, 2.6]), q=1.3) * dsp.decay(
        take, length_s, attack_s=0.08
    )
    push = dsp.burst(take, 0.3 * length_s, (0.1 * hz, 0.5 * hz), attack_s=0.006)
    return _dying(take, dsp.mix(dsp.peak(smoke), blend(effort, 0.15, 0.6) * push))


@gag(
    "toon",
    "chomp",
    verbs=["bite", "eat", "munch"],
    names=named(["nom nom"], ("chomp", "bite", "munch")),
    context=COMIC,
    category="TOONMisc",
)
def chomp(take: Take, *, size: Size = vary(0.3, 0.8), effort: Effort = vary(0.4, 0.8)) -> Audio:
    """A huge mouth shuts on something crisp, and wooden teeth clack together."""
    shut_s, tract_cm = min(take.between(0.1, 0.18), 0.5 * take.duration_s), blend(size, 11, 24)
    crumbs = dsp.crackle(take, shut_s, blend(effort, 300, 1500), hz=(500, 8000), strength=[0.3, 1, 0.8])
    hum = dsp.voice(take, shut_s, pitch_hz=3200 / tract_cm * np.array([1.2, 0.8]), tract_cm=tract_cm, mouth=[1, 0])
    bite = dsp.peak(dsp.tract(take, crumbs, tract_cm=tract_cm, mouth=[1, 0.1])) + dsp.peak(hum, take.choose(-22, -12))
    teeth = dsp.body(take, "wood", "block", length_m=blend(size, 0.1, 0.25), damping=0.6, count=12)
    return _dying(take, dsp.mix(bite, dsp.after(take, 0.9 * shut_s, dsp.hit(take, teeth, 1.2))))
