"""Cash registers."""

from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.library import Audio, Choice, Once, Take, recipe, vary

from ._handling import DING
from ._linkage import in_turn, rattle, rubbing

Works = Annotated[str, Choice(("mechanical", "electronic"), "what adds up the sale")]
_KEYING_SHARE = 0.25  # of the time available, at the most


def _bell(take: Take) -> Audio:
    """A small dome, pressed a little out of round. Peaks at 1."""
    ratios = np.array([1, 2.3, 2.7, 3.3, 3.9, 4.6]) * take.rng.uniform(0.96, 1.04, 6)
    hz, t60_s = take.between(1400, 2400) * ratios, take.between(1.6, 2.8) / np.sqrt(ratios)
    dome = dsp.Modes(hz, t60_s) + dsp.Modes(hz + take.rng.uniform(3, 12, 6), t60_s, gain=0.5)
    return dsp.hit(take, dome, by=DING)


def _drawer(take: Take, case: dsp.Modes) -> Audio:
    """A latch trips, and it rolls out, meets its stop and jolts its coins."""
    roll_s = take.between(0.2, 0.4)
    rolling = dsp.resonate(take, dsp.roll(take, roll_s, [0.4, 1], turn_hz=14, bumpiness=0.8), case)
    coins = dsp.assembly(take, {2000: -14, take.between(5000, 8000): 0, 15_000: -4}, t60_s=0.12)
    jolts_s = np.append(0, dsp.random_times(take, 0.4, [90, 30, 8, 0]))
    return in_turn(
        take,
        (0, rattle(take, case, [(0, 0.8), (roll_s, 1), (roll_s + take.between(0.05, 0.1), 0.35)], 0.04)),
        (0, dsp.peak(rolling, -9)),
        (roll_s, dsp.peak(rattle(take, coins, zip(jolts_s, dsp.db(-50 * jolts_s), strict=True), 0.03), -7)),
    )


def _turning_over(take: Take, case: dsp.Modes, length_s: float) -> Audio:
    """Racks run over their pawls and spin the figures round."""
    teeth_s = dsp.cycle_times(take, length_s, take.between(22, 40), jitter=0.3)
    teeth = [(0.0, 0.7), *((at_s, take.between(0.15, 0.6)) for at_s in teeth_s)]
    return dsp.mix(rattle(take, case, teeth, 0.025), rubbing(take, length_s + 0.1, 1800, -14))


def _receipt(take: Take, case: dsp.Modes, length_s: float) -> Audio:
    """A head rasps across the roll, and the paper jerks on, line after line."""
    line_s, pins_hz = take.between(0.11, 0.2), take.between(350, 800)
    lines = []
    for at_s in np.arange(0, length_s, line_s):
        print_s = take.between(0.5, 0.8) * line_s
        pins = dsp.fade(take, dsp.pulses(take, print_s, pins_hz, jitter=0.06, shimmer_db=6))
        fed = rattle(take, case, [(print_s, 0.35)], 0.02)
        lines.append((at_s, dsp.mix(dsp.peak(dsp.resonate(take, pins, case), -9), fed)))
    return in_turn(take, *lines)


@recipe(
    "cash register",
    "ring",
    nouns=["register", "cash drawer", "cash till"],
    verbs=["ring up", "open", "ding", "chime"],
    names={name: {"works": "mechanical"} for name in ("ka ching", "kaching", "cha ching")},
    context=["sale", "money", "cash", "drawer", "bell", "checkout"],
    rhythm=Once(),
    places=("room", "workshop", "studio"),
    distance_m=(0.3, 1.0),
    category="MACHOffc",
)
def ring_up(take: Take, *, works: Works = vary("mechanical", "mechanical", "electronic")) -> Audio:
    """Keys clunk or beep, the works turn over or print, a bell rings, and the drawer rolls out and jolts its coins."""
    radiated_db = {90: -14, take.between(250, 500): -5, take.between(1500, 3500): 0, 14_000: -12}
    case = dsp.assembly(take, radiated_db, t60_s=take.between(0.035, 0.07))
    beep = dsp.peak(dsp.fade(take, dsp.tone(take, 0.06, take.between(2000, 4000))), -16)
    parts, now_s = [], 0.0
    for _ in range(min(take.integer(0, 4), int(_KEYING_SHARE * take.duration_s / 0.25))):
        key = rattle(take, case, [(0, 0.5), (0.03, 1), (take.around(0.11), 0.4)], 0.02)
        parts.append((now_s, dsp.peak(key, -6) if works == "mechanical" else dsp.mix(dsp.peak(key, -14), beep)))
        now_s += take.between(0.18, 0.32)
    adding, usual_s = (_turning_over, 0.45) if works == "mechanical" else (_receipt, 0.8)
    adding_s = min(take.around(usual_s, 0.25), 0.25 * take.duration_s)
    bell = dsp.peak(_bell(take), take.between(-11, -3))
    parts += [(now_s, adding(take, case, adding_s)), (now_s + adding_s, dsp.mix(bell, _drawer(take, case)))]
    return dsp.fade(take, dsp.scatter(take, min(take.duration_s, now_s + 3.6), parts), in_s=0)
