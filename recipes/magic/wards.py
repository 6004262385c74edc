"""A magic shield: a dome of singing glass."""

from collections.abc import Iterator

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Continuous, Effort, Once, Size, Spaced, Take, recipe, source, vary

from ._elements import ELEMENTS, Element, Signature
from ._layers import afterglow, allotted, arch, choir, halo, notes_hz, rush, shaped, swirl, thump
from ._words import ELEMENTAL

_GLASS = (1, 2.32, 4.25, 6.63, 9.38)  # the partials of a thin bowl
_KEY_HZ = 220.0

source(
    "magic shield",
    nouns={f"{kind} {thing}": {} for kind in ("magic", "magical", "arcane", "mana") for thing in ("shield", "barrier")}
    | {noun: {} for noun in ("shield spell", "barrier spell", "protection spell", "magic ward", "protective ward")}
    | {f"{element} {thing}": {"element": element} for element in ELEMENTS for thing in ("shield", "barrier")}
    | {"frost shield": {"element": "ice"}, "divine shield": {"element": "holy"}, "flame shield": {"element": "fire"}},
    places=["direct"],
)


def _dome(take: Take, own: Signature, element: str, seconds: float, strength: Audio) -> Audio:
    """Its note, rung, hummed or sung, with the element playing over it. RMS about 1."""
    key_hz, bend = _KEY_HZ * own.tune, blend(strength, 0.5, 1)
    glass = halo(take, seconds, notes_hz(key_hz, own.bright_chord), bend=bend, breath=0.05 + 0.3 * own.hollow)
    hum = dsp.mix(*(dsp.tone(take, seconds, key_hz * off * bend, harmonics_db=(0, -5, -14)) for off in (0.5, 0.507)))
    stuff = dsp.level(ELEMENTS[element].flow(take, own, seconds, 0.55 * strength), -20 if element == "arcane" else -7)
    voices = choir(take, seconds, notes_hz(key_hz, (0, 7)), bend=bend, mouth=0.15)
    return own.balance.of(glass, dsp.level(hum), voices) + stuff


def _ring(take: Take, own: Signature, ring_s: float) -> Audio:
    bowl = dsp.tuned_modes(take, 2 * _KEY_HZ * own.tune, _GLASS, t60_s=ring_s, beat_hz=0.4 * own.flicker_hz)
    return dsp.strike(take, bowl, contact_s=0.0002)


@recipe(
    "magic shield",
    "raise",
    verbs=["cast", "activate", "form", "appear", "summon", "conjure", "deploy"],
    context=ELEMENTAL,
    rhythm=Once(),
    category="MAGSpel",
)
def raise_(take: Take, *, element: Element = "arcane", size: Size = vary(0.3, 0.8)) -> Audio:
    """It sweeps up round the caster, and closes overhead with a ring."""
    own, seconds, closes_at = Signature.drawn(take, size), allotted(take, blend(size, 1, 1.9)), take.between(0.1, 0.45)
    strength = dsp.glide([0, 1, 1], [0, closes_at, 1])
    air = dsp.shape(rush(take, seconds, blend(strength, 300, 3000), q=2), arch(closes_at, fall_db=90))
    forming = shaped(
        take,
        _dome(take, own, element, seconds, strength) + blend(own.tonal, 1.2, 0.1) * air,
        arch(closes_at, rise_db=20, fall_db=30),
    )
    closing = dsp.mix(0.5 * _ring(take, own, seconds), 0.35 * thump(take, 0.3, 60))
    return afterglow(take, dsp.mix(forming, dsp.after(take, closes_at * seconds, closing)), 1.0, wet_db=-8)


@recipe(
    "magic shield",
    "hum",
    verbs=["shimmer", "hold", "idle", "sustain", "pulse", "glow"],
    context=ELEMENTAL,
    rhythm=Continuous(),
    category="MAGShim",
)
def hum(take: Take, *, element: Element = "arcane", size: Size = vary(0.3, 0.8)) -> Audio:
    """Its low note beats, while ripples run round it."""
    dome = _dome(take, Signature.drawn(take, size), element, take.duration_s, np.ones(2))
    return swirl(take, dome, take.between(0.3, 1.2), comb=take.between(0, 0.4))


@recipe(
    "magic shield",
    "hit",
    verbs=["impact", "block", "deflect", "absorb", "strike", "reflect", "parry"],
    names=["spell reflect", "spell deflect", "magic block", "spell block"],
    context=ELEMENTAL,
    rhythm=Spaced(gap_s=(0.4, 1.2)),
    category="MAGSpel",
)
def hit(
    take: Take, *, element: Element = "arcane", size: Size = vary(0.3, 0.8), effort: Effort = vary(0.4, 0.8)
) -> Iterator[Audio]:
    """It gives under the blow, rings, and wobbles back into shape."""
    own = Signature.drawn(take, size)
    while True:
        seconds = take.around(blend(effort, 0.5, 1.2))
        giving = 1 + 0.25 * np.geomspace(1, 0.02, 64) * np.cos(np.linspace(0, take.between(15, 35), 64))
        wobble = dsp.peak(_dome(take, own, element, seconds, giving) * dsp.decay(take, seconds), -3)
        blow = dsp.mix(
            dsp.peak(ELEMENTS[element].strike(take, own), blend(effort, -24, -2)), 0.5 * thump(take, 0.25, 65)
        )
        yield dsp.reverberate(
            take, dsp.mix(own.balance.of(1.5 * _ring(take, own, 1.5 * seconds), 1.5 * wobble), blow), 0.8, wet_db=-10
        )


@recipe(
    "magic shield",
    "break",
    verbs=["shatter", "collapse", "fail", "drop", "expire", "deactivate", "burst"],
    context=ELEMENTAL,
    rhythm=Once(),
    category="MAGSpel",
)
def break_(take: Take, *, element: Element = "arcane", size: Size = vary(0.3, 0.8)) -> Audio:
    """It bursts into shards, and its note slides away beneath them."""
    own, seconds, ice = Signature.drawn(take, size), allotted(take, blend(size, 1, 2)), ELEMENTS["ice"]
    dying = dsp.peak(_dome(take, own, element, seconds, np.linspace(1, -0.5, 16)) * dsp.decay(take, seconds), -3)
    shards = shaped(take, ice.remains(take, own, seconds), arch(0.1, fall_db=30), -7)
    burst = dsp.mix(dsp.peak(ice.strike(take, own)), 0.5 * _ring(take, own, 0.5), 0.5 * thump(take, 0.4, 50))
    return afterglow(take, dsp.mix(burst, dying, shards), 1.2, wet_db=-8, damping_hz=9000)
