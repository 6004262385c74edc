"""Cash registers."""

from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.library import Audio, Choice, Once, Take, recipe, vary

from ._jostling import coin, jumble
from ._linkage import in_turn, rattle

Works = Annotated[
    str, Choice(("mechanical", "electronic", "lever"), "what adds up the sale: a crank, a chip or one key")
]
_HAMMER = dsp.Contact(0.00003, noise_db=-14)  # steel, and so light that it leaves the bell at once
_KEYING_SHARE = 0.25  # of the time available, at the most


def _bell(take: Take) -> dsp.Modes:
    """A shallow steel dome. Its rim flexes as a ring, and the slow waves of its lowest modes hardly move the air."""
    ratios = np.array([1, 2.6, 4.7, 7.1, 9.8]) * take.rng.uniform(0.97, 1.03, 5)
    levels_db = np.array([-17, -7, 0, -6, -14]) + take.rng.normal(0, 3, 5)
    hz, t60_s = take.between(1200, 1900), take.between(3.5, 5.5)
    return dsp.tuned_modes(take, hz, ratios.tolist(), t60_s=t60_s, levels_db=levels_db.tolist(), beat_hz=7)


def _coins(take: Take, length_s: float, stirring: dsp.Curve) -> Audio:
    """A heap of them in a tray, where each damps the next. Peaks at 1."""
    heap = [coin(take, take.between(0.3, 0.9)).scaled(ring=0.5) for _ in range(4)]
    return jumble(take, length_s, heap, 30 * dsp.curve(take, length_s, stirring), clicks_db=2)


def _drawer(take: Take, case: dsp.Modes) -> Audio:
    """A spring rolls it out with a low rumble, and it meets its stop and jolts its coins."""
    roll_s = take.between(0.35, 0.6)
    box = dsp.assembly(take, {80: -6, take.between(220, 400): 0, 1500: -20}, t60_s=0.05)
    rolling = dsp.resonate(take, dsp.roll(take, roll_s, [0.7, 1, 0.8], turn_hz=14, bumpiness=0.3), box)
    return in_turn(
        take,
        (0, dsp.peak(rolling, -27)),
        (roll_s, rattle(take, case + box, [(0, take.between(0.1, 0.4))], 0.04)),
        (roll_s, dsp.peak(_coins(take, 0.3, [1, 0.6, 0.2, 0.02]), take.between(-26, -14))),
    )


def _turning_over(take: Take, case: dsp.Modes, length_s: float) -> Audio:
    """Racks gather speed, run over their pawls and spin the figures round. Peaks at 1."""
    speed = dsp.stroke(take, length_s, peak_at=take.between(0.55, 0.8), sharpness=0.7)
    teeth_s = np.append(0, dsp.cycle_times(take, length_s, take.between(25, 45) * (0.4 + speed), jitter=0.35))
    forces = (0.2 + dsp.value_at(speed, teeth_s, length_s)) * dsp.db(take.noise_rng().normal(0, 4, len(teeth_s)))
    teeth = dsp.peak(rattle(take, case, zip(teeth_s, forces, strict=True), 0.025))
    guides = dsp.resonate(take, dsp.scrape(take, length_s, speed, grit=0.4, top_hz=14_000), case)
    return dsp.peak(dsp.mix(teeth, dsp.peak(guides, -9)))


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


# How each kind adds up, and for about how many seconds.
_ADDING = {"mechanical": (_turning_over, 0.45), "electronic": (_receipt, 0.8), "lever": (_turning_over, 0.2)}


@recipe(
    "cash register",
    "ring",
    nouns=["register", "cash drawer", "cash till"],
    verbs=["ring up", "open", "ding", "chime"],
    names={name: {"works": "lever"} for name in ("ka ching", "kaching", "cha ching")},
    context=["sale", "money", "cash", "drawer", "bell", "checkout"],
    rhythm=Once(),
    places=("room", "workshop", "studio"),
    distance_m=(0.3, 1.0),
    category="MACHOffc",
)
def ring_up(take: Take, *, works: Works = vary("mechanical", "mechanical", "electronic")) -> Audio:
    """Keys clunk or beep, the works turn over or print, a bell rings, and the drawer rolls out and jolts its coins."""
    radiated_db = {90: -18, take.between(250, 500): -8, 1200: -4, take.between(2000, 4000): 0, 14_000: -12}
    case = dsp.assembly(take, radiated_db, t60_s=take.between(0.05, 0.1))
    beep = dsp.peak(dsp.fade(take, dsp.tone(take, 0.06, take.between(2000, 4000))), -16)
    parts, now_s = [], 0.0
    for _ in range(0 if works == "lever" else min(take.integer(0, 4), int(_KEYING_SHARE * take.duration_s / 0.25))):
        key = rattle(take, case, [(0, 0.5), (0.03, 1), (take.around(0.11), 0.4)], 0.02)
        parts.append((now_s, dsp.peak(key, -6) if works == "mechanical" else dsp.mix(dsp.peak(key, -14), beep)))
        now_s += take.between(0.18, 0.32)
    adding, usual_s = _ADDING[works]
    adding_s = min(take.around(usual_s, 0.25), 0.25 * take.duration_s)
    bell = dsp.peak(dsp.hit(take, _bell(take), by=_HAMMER), take.between(-8, -2))
    parts += [(now_s, adding(take, case, adding_s)), (now_s + adding_s, dsp.mix(bell, _drawer(take, case)))]
    if works == "mechanical":  # the second half of the crank's turn puts the racks back
        parts.append((now_s + adding_s + take.between(0.5, 0.8), _turning_over(take, case, 1.5 * adding_s)))
    return dsp.fade(take, dsp.scatter(take, min(take.duration_s, now_s + 3.6), parts), in_s=0)
