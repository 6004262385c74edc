"""What power tools share: a trigger, a small fast motor, and a cutter that loads it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from procsynth import dsp
from procsynth.dsp import Modes, Span, blend
from procsynth.library import Audio, Once, Size, Take, recipe, vary

START_VERBS = ("start up", "switch on", "turn on", "power up", "spin up")
STOP_VERBS = ("switch off", "turn off", "shut off", "shut down", "power down", "wind down", "slow down")
_CONTROL_HZ = 250  # how often the trigger and the load are worked out
_PISTON = dsp.Contact(0.00005, chatter_s=0.001, noise_db=-14, sharp=True)


@dataclass(frozen=True, eq=False)
class Use:
    """How a tool is handled, as curves from 0 to 1 over the take."""

    trigger: Audio
    pressure: Audio
    spinning: bool = False  # already up to speed at the start


@dataclass(frozen=True, eq=False)
class Spin:
    """The motor's answer to a `Use`, with one value a sample."""

    speed: Audio  # as a share of the free speed
    powered: Audio
    load: Audio


def working(
    take: Take, *, pull_s: Span = (2.0, 6.0), cut_s: Span = (0.7, 2.0), effort: float = 0.6, easing: float = 0.0
) -> Use:
    """Pulls of the trigger. In each the tool runs free, is leaned on once or more, and is let go.

    `easing` is the share of a pull over which the trigger is squeezed home.
    """
    slow = _control(take)
    last_s = take.duration_s * (1 - take.between(0.3, 0.7) / max(take.duration_s, 2.5))
    pulls, cuts, start_s = [], [], 0.0
    while start_s < last_s - min(0.5, 0.5 * last_s):
        length_s = min(take.between(*pull_s), last_s - start_s)
        first = take.between(0.2, 0.5) if easing else take.between(0.88, 1)
        squeeze = dsp.curve(slow, length_s, [first, 1, take.between(0.92, 1)], at=[0, easing or 0.5, 1])
        pulls.append((start_s, squeeze))
        at_s = min(take.between(0.25, 0.6), 0.3 * length_s)
        while at_s < 0.85 * length_s:
            lean_s = min(take.between(*cut_s), length_s - at_s)
            lean = dsp.envelope(slow, lean_s, attack_s=take.between(0.05, 0.4), release_s=take.between(0.06, 0.25))
            cuts.append((start_s + at_s, lean * blend(effort, 0.4, 1.1) * take.between(0.7, 1)))
            at_s += lean_s + take.between(0.05, 0.4)
        start_s += length_s + take.between(0.4, 1.1)
    return Use(dsp.scatter(slow, take.duration_s, pulls), dsp.scatter(slow, take.duration_s, cuts))


def spin(take: Take, use: Use, *, run_up_s: float, coast_s: float, sag: float) -> Spin:
    """A motor with inertia, which full pressure slows by the share `sag`."""
    slow = _control(take)
    load = use.pressure * dsp.swell(slow, take.duration_s, rate_hz=5, depth_db=1.5)
    # Friction stops a coasting rotor outright, so it heads for a little less than rest.
    wanted = np.where(use.trigger > 0, use.trigger, -0.08)
    wanted[0] = wanted[0] if use.spinning else 0.0
    speed = np.maximum(dsp.lag(slow, wanted, rise_s=run_up_s, fall_s=coast_s), 0)
    speed *= 1 - sag * dsp.lag(slow, np.minimum(load, 1.5), rise_s=0.6 * run_up_s)  # far sooner than it coasts down
    speed *= 1 + dsp.wander(slow, take.duration_s, rate_hz=12, depth=0.002) * (1 + 3 * load)
    speed *= 1 + dsp.wander(slow, take.duration_s, rate_hz=2.5, depth=0.004) * (1 + 3 * load)  # grease, and chips
    powered = dsp.lag(slow, np.sign(use.trigger), rise_s=0.01)
    return Spin(*(dsp.curve(take, take.duration_s, values) for values in (speed, powered, load)))


def geared_motor(
    take: Take,
    motor: Spin,
    *,
    rpm: float,
    pinion_teeth: int,
    casing_hz: float,
    noise_db: float = -3.0,
    corded: bool = True,
) -> Audio:
    """A brush motor with a fan and a gearbox, in a plastic shell. RMS 1."""
    length_s = take.duration_s
    turn_hz = motor.speed * (rpm / 60) * (1 + dsp.wander(take, length_s, rate_hz=110, depth=0.003))
    # Every multiple of the rotor's speed is there; pinion, fan blades and commutator bars stand out.
    orders_db = take.noise_rng().normal(take.between(-14, -6), 5, 32)
    orders_db[:6] -= take.between(5, 12)  # a small shell radiates the lowest poorly
    for order, gain_db in ((pinion_teeth, 0), (2 * pinion_teeth, -2), (take.integer(9, 14), 0), (24, -6)):
        orders_db[order - 1] = take.between(-3, 3) + gain_db
    whine = dsp.tone(take, length_s, turn_hz, harmonics_db=list(orders_db))
    whine *= dsp.swell(take, length_s, rate_hz=45, depth_db=0.7)
    second_stage = dsp.pulses(take, length_s, turn_hz * take.between(1.3, 2.6), jitter=0.003, shimmer_db=3)
    gears = dsp.bandpass(take, second_stage, casing_hz, q=0.7) * (1 + motor.load)
    rush = dsp.noise(take, length_s, {0.1 * casing_hz: -20, 0.6 * casing_hz: -7, 1.5 * casing_hz: 0, 13_000: -11})
    rush *= (0.5 + 0.5 * motor.powered) * motor.speed * (1 + 0.6 * dsp.tone(take, length_s, turn_hz))
    parts = dsp.level(whine) + dsp.level(gears, take.between(-13, -4)) + dsp.level(rush, noise_db + take.between(3, 9))
    if corded:  # its torque and its brushes' sparks come twice in each cycle of the mains
        parts *= 1 + take.between(0.1, 0.25) * motor.powered * dsp.tone(take, length_s, take.choose(100, 120))
    shell = dsp.dense_modes(take, (casing_hz / 11, casing_hz * 3.5), t60_s=0.04, count=30, slope_db_octave=1)
    return dsp.level(dsp.colour(take, parts, shell, amount=0.25) * motor.speed)


def battering(take: Take, length_s: float, steel: Modes, blows_s: Audio) -> Audio:
    """Steel on steel at each of the times, never twice at quite the same speed. RMS 1."""
    speeds = dsp.db(take.noise_rng().normal(0, 2, len(blows_s)))
    return dsp.level(dsp.fit(take, dsp.hit(take, steel, speeds, by=_PISTON, at_s=blows_s), length_s))


def finished(take: Take, motor: Spin, *parts: Audio) -> Audio:
    """The parts together, with the click of the switch, fading where the take ends."""
    sound = dsp.level(dsp.mix(*parts))
    throws_s = np.flatnonzero(np.diff(motor.powered > 0.5, prepend=motor.speed[0] > 0.5)) / take.sample_rate
    switch = dsp.body(take, "plastic", "box", length_m=0.04, damping=0.6, count=12)
    clicks = dsp.hit(take, switch, 1.5, by=dsp.Contact(0.00025, noise_db=-14, sharp=True), at_s=throws_s)[: len(sound)]
    sound[: len(clicks)] += clicks
    return dsp.fade(take, sound, in_s=0.01, out_s=0.12)


class Tool(Protocol):
    def __call__(self, take: Take, use: Use, size: float) -> Audio: ...


def starts_and_stops(name: str, tool: Tool, *, distance_m: Span = (1.0, 3.0)) -> None:
    """Declares the tool being switched on and off, running free."""

    def switched(action: str, verbs: Sequence[str], summary: str, handle: Callable[[Take], Use], rhythm: Once) -> None:
        def perform(take: Take, *, size: Size = vary(0.3, 0.7)) -> Audio:
            return tool(take, handle(take), size)

        perform.__doc__ = summary
        recipe(name, action, verbs=verbs, rhythm=rhythm, distance_m=distance_m, category="TOOLPowr")(perform)

    switched("start", START_VERBS, "It spins up and runs free.", _on, Once())
    switched("stop", STOP_VERBS, "It runs free, is let go, and coasts to rest.", _off, Once(under_way=True))


def _on(take: Take) -> Use:
    held = dsp.curve(_control(take), take.duration_s, 1.0)
    return Use(held, 0 * held)


def _off(take: Take) -> Use:
    held = np.where(dsp.time(_control(take), take.duration_s) < take.between(0.4, 0.6) * take.duration_s, 1.0, 0.0)
    return Use(held, 0 * held, spinning=True)


def _control(take: Take) -> Take:
    """A take at the rate of hand movements."""
    return Take(seed=take.integer(0, 2**62), duration_s=take.duration_s, sample_rate=_CONTROL_HZ)
