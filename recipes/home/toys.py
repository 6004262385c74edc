"""Clockwork, squeakers, rattles and bubble wrap."""

from collections.abc import Iterator

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend, db
from procsynth.library import Audio, Bouts, Effort, Once, Size, Spaced, Speed, Take, recipe, source, vary

from ._handling import SNAP, rustle

_NURSERY = ("room", "studio")
_BEAD = dsp.Contact(0.00005, chatter_s=0.004, noise_db=10, sharp=True)

source(
    "clockwork toy",
    nouns=["wind up toy", "wind-up toy", "windup toy", "tin toy", "mechanical toy", "toy car", "toy robot"],
    usual="run",
    places=_NURSERY,
)


def _tin_case(take: Take, size: float) -> dsp.Body:
    material = take.choose("metal", "plastic")
    return dsp.body(take, material, "box", length_m=blend(size, 0.04, 0.12), damping=1, count=32).scaled(ring=0.6)


@recipe(
    "clockwork toy",
    "run",
    verbs=["wind down", "unwind", "whir", "whirr", "buzz", "walk", "rattle", "chatter"],
    rhythm=Once(),
    distance_m=(0.2, 0.8),
    category="TOYMech",
)
def run_down(take: Take, *, size: Size = vary(0.2, 0.8), speed: Speed = vary(0.3, 0.8)) -> Audio:
    """A spring drives buzzing gears and clacking feet, ever more slowly, and gives a last few ticks."""
    length_s, case = 0.9 * min(take.duration_s, take.between(5, 9)), _tin_case(take, size)
    spring = dsp.curve(take, length_s, [1, 0.85, 0.55, 0.15, 0.02], at=[0, 0.35, 0.65, 0.88, 1])
    turn_hz = blend(speed, 3, 8) * spring
    binding = 1 + 0.2 * dsp.tone(take, length_s, turn_hz)  # the feet load the spring once a turn
    flutter_s = dsp.cycle_times(take, length_s, take.between(8, 16) * turn_hz * binding, jitter=0.05)
    speeds = np.sqrt(dsp.value_at(spring, flutter_s, length_s)) * db(take.noise_rng().normal(0, 2, len(flutter_s)))
    governor = dsp.hit(take, case, speeds, by=SNAP, at_s=flutter_s)
    steps_s = dsp.cycle_times(take, length_s, 2 * turn_hz, jitter=0.04)
    feet = dsp.hit(take, case.scaled(pitch=0.5), dsp.value_at(spring, steps_s, length_s), by="catch", at_s=steps_s)
    return dsp.highpass(take, dsp.mix(dsp.peak(governor), dsp.peak(feet, take.between(-2, 8))), 500)


@recipe(
    "clockwork toy",
    "wind up",
    verbs=["wound", "wound up"],
    context=["key", "spring"],
    rhythm=Spaced(gap_s=(0.1, 0.35)),
    distance_m=(0.2, 0.6),
    category="TOYMech",
)
@recipe(
    "clock",
    "wind up",
    verbs=["wound", "wound up"],
    context=["key", "spring"],
    rhythm=Spaced(gap_s=(0.1, 0.35)),
    places=_NURSERY,
    distance_m=(0.2, 0.6),
    category="CLOCKMech",
)
def wind_up(take: Take, *, size: Size = vary(0.2, 0.8), speed: Speed = vary(0.3, 0.7)) -> Iterator[Audio]:
    """One twist of the key: a pawl clicks over its ratchet, and takes the load at the end."""
    case, teeth = _tin_case(take, size), take.between(7, 14)
    while True:
        twist_s = take.around(blend(speed, 0.55, 0.2), 0.15)
        wrist = dsp.stroke(take, twist_s, sharpness=0.6)
        clicks_s = dsp.cycle_times(take, twist_s, take.around(teeth) * wrist / (wrist.mean() * twist_s), jitter=0.04)
        speeds = [*take.rng.uniform(0.6, 1, len(clicks_s)), 0.4]
        clicks = dsp.hit(take, case, speeds, by="catch", at_s=[*clicks_s, twist_s + 0.03])
        yield dsp.highpass(take, clicks, blend(size, 1500, 600))  # held in the hand, it has no table to drum on


@recipe(
    "squeaky toy",
    "squeak",
    nouns=["squeaker", "squeeze toy", "dog toy", "chew toy", "rubber duck", "rubber ducky"],
    verbs=["squeeze", "squeal", "press"],
    rhythm=Bouts(rate_hz=(1.6, 3.5), events=(1, 4), rest_s=(0.3, 1)),
    places=_NURSERY,
    distance_m=(0.3, 1.2),
    category="TOYMisc",
)
def squeak(take: Take, *, size: Size = vary(0.2, 0.8), effort: Effort = vary(0.3, 0.8)) -> Iterator[Audio]:
    """Air is squeezed out through a reed, whose pitch follows the pressure, and is drawn back through it."""
    reed_hz = take.around(blend(size, 2600, 1100))

    def blown(length_s: float, pressure: float) -> Audio:
        flow = pressure * dsp.stroke(take, length_s, peak_at=take.between(0.25, 0.6), sharpness=0.6, unsteadiness_db=2)
        flutter = 1 + dsp.wander(take, length_s, rate_hz=90, depth=0.012)
        reed = dsp.tone(take, length_s, reed_hz * (0.8 + 0.25 * flow) * flutter, harmonics_db=[0, -1, -3, -9, -13, -20])
        return dsp.fade(take, (dsp.level(reed) + 0.12 * dsp.band(take, length_s, 2 * reed_hz, q=0.7)) * flow)

    while True:
        out = blown(take.around(blend(effort, 0.25, 0.1), 0.25), take.between(0.8, 1.1))
        yield dsp.join(
            out, dsp.after(take, take.between(0.01, 0.06), blown(take.between(0.1, 0.22), take.between(0.3, 0.7)))
        )


@recipe(
    "baby rattle",
    "shake",
    nouns=["toy rattle", "maraca", "maracas", "shaker"],
    verbs=["rattle"],
    # Alone, "rattle" is what any loose thing does.
    names=[
        *(f"rattle {shaken}" for shaken in ("shake", "is shaken", "being shaken", "shaken")),
        *(f"{shake} a rattle" for shake in ("shake", "shakes", "shaking", "shook")),
    ],
    rhythm=Spaced(gap_s=(0.0, 0.5)),
    places=_NURSERY,
    distance_m=(0.15, 0.4),
    category="TOYMisc",
)
def shake_rattle(take: Take, *, size: Size = vary(0.2, 0.8), effort: Effort = vary(0.4, 0.8)) -> Iterator[Audio]:
    """Beads are thrown against one side of a hollow ball, and then the other."""
    shell = dsp.body(take, "plastic", "shell", length_m=blend(size, 0.03, 0.06), damping=0.7, count=16)
    shell, beads, throws_hz = shell.scaled(ring=0.25), take.integer(5, 20), blend(effort, 6, 11)
    while True:
        throws = np.arange(take.integer(6, 16))
        throws_s = (throws + take.rng.uniform(0, 0.3, len(throws))) / throws_hz
        pushes = np.where(throws % 2, take.between(0.4, 0.8), 1) * np.sin(np.pi * (throws + 1) / (len(throws) + 1))
        late_s = take.rng.gamma(2, blend(effort, 0.014, 0.006), (len(throws), beads))
        speeds = pushes[:, None] * take.rng.uniform(0.2, 1, late_s.shape) * np.exp(-15 * late_s)
        shaken = dsp.hit(take, shell, speeds.ravel(), by=_BEAD, at_s=(throws_s[:, None] + late_s).ravel())
        yield dsp.highpass(take, shaken, blend(size, 3000, 1500))


@recipe(
    "bubble wrap",
    "pop",
    nouns=["bubblewrap"],
    verbs=["burst", "squeeze", "twist", "crackle"],
    rhythm=Bouts(rate_hz=(2, 6), events=(1, 5), rest_s=(0.1, 0.6), jitter=0.45),
    places=_NURSERY,
    distance_m=(0.3, 1),
    category="OBJPack",
)
def pop_bubble_wrap(take: Take, *, size: Size = vary(0.2, 0.7)) -> Iterator[Audio]:
    """The film crinkles under a thumb until one cell bursts."""
    while True:
        press_s = take.between(0.06, 0.16)
        film = dsp.peak(rustle(take, 2 * press_s, dsp.stroke(take, 2 * press_s), crispness=1), take.between(-30, -20))
        cell = dsp.cavity(take.around(blend(size, 3200, 1200), 0.25), q=1.5)
        burst = dsp.hit(take, cell, take.between(0.3, 1), by=dsp.Contact(0.00006, 0.012, noise_db=0), at_s=press_s)
        yield dsp.mix(film, burst)
