"""Magic that holds its target fast: in stone, in ice, in vines or in time."""

from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Choice, Once, Size, Speed, Take, recipe, vary

from ._elements import ELEMENTS, Signature
from ._layers import afterglow, allotted, arch, halo, notes_hz, rush, shaped, thump
from ._words import MAGICAL, meaning

Change = Annotated[str, Choice(("slowdown", "speedup"), "what happens to time")]


def _creeping(take: Take, own: Signature, element: str, seconds: float) -> Audio:
    """The element spreading over something in fits and starts. Peaks at 1."""
    fits = dsp.regimes(take, seconds, (0.45, 0.7, 1, 1), rate_hz=12)
    energy = dsp.shape(fits, [0.6, 1, 1.1, 0.8])
    return shaped(take, ELEMENTS[element].flow(take, own, seconds, energy), dsp.shape(fits, [0.4, 0.9, 1, 0.5]))


@recipe(
    "spell",
    "petrify",
    verbs=["turn to stone", "turn into stone", "turn", "harden"],
    names=["petrify", "petrification", "turn to stone", "turn into stone", "stoneskin", "stone skin", "stone gaze"],
    context=MAGICAL | meaning(("stone", "medusa", "statue")),
    rhythm=Once(),
    category="MAGElem",
)
def petrify(take: Take, *, size: Size = vary(0.3, 0.7), speed: Speed = vary(0.4, 0.8)) -> Audio:
    """A crust crackles over the victim, grinds as it thickens, and sets with a knock."""
    own, seconds = Signature.drawn(take, size), allotted(take, blend(speed, 2.0, 0.5))
    crust = dsp.crackle(
        take, seconds, [150, 700, 900, 300], hz=(300 * own.tune, 7000), t60_s=0.012, spread_db=6, clumping=0.5
    )
    thickening = shaped(take, dsp.lowpass(take, crust, [7000, 4500, 2500]), [0.3, 0.9, 1, 0.6])
    stone = dsp.body(take, "stone", "block", length_m=blend(size, 0.4, 1.0), damping=0.9, count=20)
    spreading = dsp.mix(thickening, dsp.peak(_creeping(take, own, "earth", seconds), take.between(-14, -6)))
    set_hard = dsp.mix(0.5 * dsp.hit(take, stone, by="mallet"), 0.3 * thump(take, 0.15, 70))
    return afterglow(take, dsp.mix(spreading, dsp.after(take, 0.93 * seconds, set_hard)), 0.4, wet_db=-18)


@recipe(
    "spell",
    "freeze",
    verbs=["freeze over", "frost over", "crystallize", "encase"],
    names=[
        "freeze spell",
        "freezing spell",
        "ice freeze",
        "freeze solid",
        "frozen solid",
        "flash freeze",
        "freeze ray",
    ],
    context=MAGICAL | meaning(("ice", "frost", "crystal", "status")),
    rhythm=Once(),
    category="MAGElem",
)
def freeze(take: Take, *, size: Size = vary(0.3, 0.7), speed: Speed = vary(0.3, 0.7)) -> Audio:
    """A cold breath, frost racing over the victim, and the ring of ice as it tightens."""
    own, seconds, ice = Signature.drawn(take, size), allotted(take, blend(speed, 2.2, 0.7)), ELEMENTS["ice"]
    breath = shaped(take, rush(take, seconds, [5000, 2500, 1500], q=2), arch(0.12), take.between(-10, -4))
    glassy = halo(take, seconds, notes_hz(1500 * own.tune, own.bright_chord), bend=[0.8, 0.97, 1], breath=0.1)
    tightening = shaped(take, glassy, arch(0.8, fall_db=15), take.between(-18, -9))
    last_crack = dsp.after(take, 0.85 * seconds, dsp.peak(ice.strike(take, own), take.between(-9, -2)))
    freezing = dsp.mix(breath, _creeping(take, own, "ice", seconds), tightening, last_crack)
    return afterglow(take, freezing, 0.9, wet_db=-10, damping_hz=ice.tail_hz)


@recipe(
    "spell",
    "entangle",
    verbs=["grow", "sprout", "ensnare", "bloom"],
    names=["entangle", "entangling roots", "vines grow", "vines growing", "vine growth", "roots grow", "plant growth"],
    context=MAGICAL | meaning(("vine", "thorn", "thorny", "root", "bramble", "plant", "nature")),
    rhythm=Once(),
    category="MAGElem",
)
def entangle(take: Take, *, size: Size = vary(0.25, 0.7), speed: Speed = vary(0.35, 0.85)) -> Audio:
    """Stems burst from the soil, twist and creak through their leaves, and pull tight."""
    own, seconds = Signature.drawn(take, size), allotted(take, blend(speed, 2.2, 0.45))
    soil = dsp.burst(take, 0.25, (60, 500), attack_s=0.005)
    tight = dsp.after(take, 0.85 * seconds, dsp.peak(ELEMENTS["nature"].strike(take, own), take.between(-12, -4)))
    return afterglow(take, dsp.mix(0.35 * soil, _creeping(take, own, "nature", seconds), tight), 0.3, wet_db=-20)


@recipe(
    "time spell",
    "warp",
    nouns=["time magic", "slow spell", "slowing spell", "time warp", "chronomancy"],
    verbs=meaning(("cast", "activate", "slow", "stop", "freeze")) | meaning(("resume", "rewind"), change="speedup"),
    names=meaning(
        (
            "time slow",
            "slow time",
            "slows time",
            "slowing time",
            "time slows down",
            "time stop",
            "stop time",
            "time freeze",
        )
    )
    | meaning(("slow motion", "slow mo", "slowmo", "bullet time", "time dilation", "time slowdown"))
    | meaning(("time resume", "time speed up", "time speeds up", "time rewind", "slow motion end"), change="speedup"),
    context=MAGICAL,
    rhythm=Once(),
    places=["direct"],
    category="MAGSpel",
)
def bend_time(
    take: Take, *, change: Change = "slowdown", size: Size = vary(0.3, 0.7), speed: Speed = vary(0.3, 0.7)
) -> Audio:
    """The world's hum and a clock's ticking wind down together like a tape, or wind up again."""
    own, seconds = Signature.drawn(take, size), allotted(take, blend(speed, 3, 1.1))
    pace = blend(np.geomspace(1, 0.02, 64), take.between(0.12, 0.22), 1)[:: 1 if change == "slowdown" else -1]
    chord = halo(take, seconds, notes_hz(500 * own.tune, own.bright_chord), bend=pace, breath=0.2)
    wind = dsp.flange(take, rush(take, seconds, 2200 * own.tune * pace), 0.001 / pace, amount=own.hollow)
    world = own.balance.of(chord, wind, dsp.tone(take, seconds, 240 * own.tune * pace, harmonics_db=(0, -8, -16)))
    ticks_s = dsp.cycle_times(take, seconds, own.flicker_hz * pace)
    tick_hz = 3000 * dsp.value_at(pace, ticks_s, seconds)
    clock = dsp.mix(*(dsp.grains(take, seconds, ticks_s, hz=k * tick_hz, t60_s=70 / tick_hz) for k in (1, 1.7, 2.9)))
    winding = shaped(take, world, arch(0.12 if change == "slowdown" else 0.85, rise_db=18, fall_db=24))
    return afterglow(take, dsp.mix(winding, dsp.peak(clock, take.between(-16, -7))), 1.5, damping_hz=2500)
