"""Tools that run on compressed air, and the pumps that make it."""

from collections.abc import Callable, Iterator

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import (
    Audio,
    Beat,
    Bouts,
    Continuous,
    Effort,
    Once,
    SelfTimed,
    Size,
    Spaced,
    Speed,
    Take,
    recipe,
    source,
    vary,
)

from ._power import START_VERBS, STOP_VERBS

source(
    "jackhammer",
    nouns=["jack hammer", "pneumatic drill", "road drill", "pneumatic hammer"],
    usual="pound",
    places=("street", "street", "yard"),
)
source("air compressor", nouns=["compressor", "air pump"], usual="run", places=("workshop", "garage", "yard"))


def _breaker(take: Take, size: float, speed: float) -> Callable[[float], Audio]:
    """One jackhammer, which gives a burst of any length."""
    rate_hz = blend(size, 27, 17) * blend(speed, 0.8, 1.25)
    length_m, damping = blend(size, 0.38, 0.5), take.between(0.62, 0.8)
    chisel = dsp.body(take, "metal", "bar", length_m=length_m, thickness_m=0.028, damping=damping, count=15)
    slab = dsp.body(take, "stone", "plate", length_m=2.8, thickness_m=0.1, damping=1, count=20)
    crushing = dsp.Contact(0.0001, chatter_s=0.035, noise_db=6, sharp=True)
    exhaust_hz = take.between(700, 1800)

    def burst(length_s: float) -> Audio:
        pace_hz = rate_hz * (1 + dsp.wander(take, length_s, rate_hz=1.5, depth=0.025))
        blows_s = dsp.cycle_times(take, length_s, pace_hz, jitter=0.015)
        speeds = dsp.db(take.noise_rng().normal(0, 1.5, len(blows_s)))
        puffs = dsp.lag(take, np.abs(dsp.impulses(take, length_s, blows_s, speeds)), rise_s=0.0001, fall_s=0.014)
        exhaust = dsp.after(take, 0.3 / rate_hz, puffs * dsp.band(take, length_s, exhaust_hz, q=0.35))
        sound = dsp.mix(
            dsp.level(dsp.hit(take, chisel, speeds, by=crushing, at_s=blows_s), 1),
            dsp.level(dsp.hit(take, slab, speeds, by="mallet", at_s=blows_s), -4),
            dsp.level(exhaust),
        )
        return dsp.fade(take, sound, in_s=0.002)

    return burst


@recipe(
    "jackhammer",
    "pound",
    verbs=["hammer", "drill", "break", "rattle", "jackhammer", "chisel", "bang", "start"],
    context=["concrete", "pavement", "asphalt", "rock", "ground"],
    rhythm=Spaced(gap_s=(0.1, 0.5)),
    distance_m=(4, 18),
    category="TOOLPneu",
)
def pound(take: Take, *, size: Size = vary(0.3, 0.8), speed: Speed = vary(0.3, 0.7)) -> Iterator[Audio]:
    """Bursts in which a piston hammers a ringing chisel, with a blast of exhaust after each blow."""
    burst = _breaker(take, size, speed)
    usual_s = blend(take.between(0, 1), 1.3, 6)  # short jabs to start a hole, or one long push
    while True:
        yield burst(take.around(usual_s, 0.35))


@recipe("jackhammer", "stop", verbs=STOP_VERBS, rhythm=Once(under_way=True), distance_m=(4, 15), category="TOOLPneu")
def last_burst(take: Take, *, size: Size = vary(0.3, 0.8)) -> Audio:
    """A last burst, and the air left in the barrel leaks away."""
    burst_s = take.between(0.4, 0.6) * take.duration_s
    leak = dsp.burst(take, min(0.7, 0.35 * take.duration_s), (1200, 8000), attack_s=0.02)
    return dsp.mix(_breaker(take, size, 0.5)(burst_s), dsp.after(take, burst_s, 0.6 * leak))


@recipe(
    "nail gun",
    "fire",
    nouns={"nailer": {}, "staple gun": {"size": 0.1}},
    verbs=["shoot", "nail", "pop", "drive"],
    context=["nail", "board", "wood", "staple"],
    rhythm=Bouts(rate_hz=(1, 1.9), events=(2, 5), rest_s=(0.5, 1.2), jitter=0.3),
    places=("workshop", "yard", "room"),
    distance_m=(1.5, 5),
    category="TOOLPneu",
)
def fire(take: Take, *, size: Size = vary(0.3, 0.8), effort: Effort = vary(0.5, 0.9)) -> Iterator[Audio]:
    """The nose clicks down, a piston slams a nail home, and the spent air is vented."""
    gun = dsp.body(take, "metal", "box", length_m=blend(size, 0.08, 0.17), damping=0.85, count=24)
    frame = dsp.body(take, "wood", "plate", length_m=blend(size, 0.32, 0.7), damping=0.85, count=40)
    while True:
        nose = dsp.hit(take, gun, 0.063)
        shot = dsp.mix(
            dsp.hit(take, gun),
            dsp.peak(dsp.hit(take, frame, blend(effort, 0.2, 5), by="rod")),
            dsp.burst(take, 0.08, (500, 9000)),
        )
        vent = dsp.peak(dsp.burst(take, blend(size, 0.2, 0.4), (1800, 10_000), attack_s=0.006), -5)
        yield dsp.mix(
            nose,
            dsp.after(take, take.between(0.05, 0.1), dsp.mix(shot, dsp.after(take, take.between(0.04, 0.08), vent))),
        )


def _pump(take: Take, size: float, speed: Audio) -> Audio:
    """A compressor turning at a share of its full speed. RMS 1."""
    length_s, full_hz = take.duration_s, take.around(blend(size, 57, 15), 0.05)
    turn_hz = full_hz * speed * (1 + dsp.wander(take, length_s, rate_hz=2, depth=0.004))
    strokes_s = dsp.cycle_times(take, length_s, 2 * turn_hz, jitter=0.008)
    heights = dsp.value_at(speed, strokes_s, length_s) * dsp.db(take.noise_rng().normal(0, 1, len(strokes_s)))
    intake, delivery = (dsp.impulses(take, length_s, strokes_s[first::2], heights[first::2]) for first in (0, 1))
    gulps = dsp.pipe(take, dsp.lowpass(take, intake, 500), delay_s=take.between(0.002, 0.004), feedback=-0.6)
    tank = dsp.dense_modes(take, (blend(size, 350, 170), 5000), t60_s=0.12, count=36, slope_db_octave=0)
    snaps = dsp.lag(take, np.abs(delivery + 0.5 * intake), rise_s=0.0001, fall_s=0.005)
    valves = snaps * dsp.band(take, length_s, 2500, q=0.5)
    fan = dsp.noise(take, length_s, {150: 0, 1200: -2, 9000: -16}) * speed**2
    ringing = dsp.resonate(take, delivery, tank, ring_out=False)
    return dsp.level(dsp.level(gulps) + dsp.level(ringing, -3) + dsp.level(valves, -4) + dsp.level(fan, -8))


@recipe(
    "air compressor",
    "run",
    verbs=["pump", "chug", "hum", "rattle", "vibrate"],
    rhythm=Continuous(),
    distance_m=(1.5, 5),
    category="MACHPump",
)
def run(take: Take, *, size: Size = vary(0.2, 0.8)) -> Audio:
    """A piston gulps air and snaps its reed valves, and the tank rings with each stroke."""
    return _pump(take, size, dsp.curve(take, take.duration_s, 1.0))


@recipe("air compressor", "start", verbs=START_VERBS, rhythm=Once(), distance_m=(1.5, 5), category="MACHPump")
def start(take: Take, *, size: Size = vary(0.2, 0.8)) -> Audio:
    """The pressure switch clacks, and the pump chugs up to speed."""
    speed = 1 - np.exp(-dsp.time(take, take.duration_s) / blend(size, 0.15, 0.5))
    return dsp.fade(take, dsp.mix(_pump(take, size, speed), 4 * dsp.burst(take, 0.03, (600, 6000))), in_s=0, out_s=0.12)


@recipe(
    "air compressor", "stop", verbs=STOP_VERBS, rhythm=Once(under_way=True), distance_m=(1.5, 5), category="MACHPump"
)
def stop(take: Take, *, size: Size = vary(0.2, 0.8)) -> Audio:
    """The pump cuts out and coasts to rest, as the unloader valve lets go with a hiss."""
    length_s = take.duration_s
    off_s, coast_s = take.between(0.3, 0.5) * length_s, min(blend(size, 0.6, 1.5), 0.45 * length_s)
    speed = np.clip(1 - (dsp.time(take, length_s) - off_s) / coast_s, 0, 1)
    hiss = dsp.burst(take, min(take.between(1, 2), 0.5 * length_s), (1800, 10_000), attack_s=0.01)
    return dsp.fade(take, dsp.mix(_pump(take, size, speed), dsp.after(take, off_s, 7 * hiss)))


@recipe(
    "hand pump",
    "pump",
    nouns=["bicycle pump", "bike pump", "foot pump", "tire pump"],
    verbs=["inflate", "pump up", "hiss"],
    context=["tire", "air", "ball", "mattress"],
    rhythm=SelfTimed(),
    places=("garage", "yard"),
    distance_m=(0.6, 2),
    category="TOOLHand",
)
def pump(take: Take, *, size: Size = vary(0.3, 0.7), speed: Speed = vary(0.3, 0.7)) -> Iterator[Beat]:
    """Air hisses through the valve once the piston has beaten the tyre's pressure, and is sucked in on the way up."""
    valve_hz, barrel_s = take.between(2500, 4500), 2 * blend(size, 0.25, 0.6) / dsp.SPEED_OF_SOUND_M_S
    stop = dsp.body(take, "plastic", "box", length_m=0.14, damping=0.9, count=16)
    while True:
        half_s = take.around(blend(speed, 0.6, 0.28), 0.08)
        through = dsp.band(take, half_s, [0.8 * valve_hz, valve_hz, 1.1 * valve_hz], q=2.5)
        down = dsp.shape(through, [0, 0.05, 0.7, 1, 0]) + 0.15 * dsp.scrape(take, half_s, dsp.stroke(take, half_s))
        intake = dsp.band(take, half_s, 1200, q=0.6) * dsp.stroke(take, half_s)
        up = dsp.level(dsp.pipe(take, intake, delay_s=[0.15 * barrel_s, barrel_s], feedback=-0.5), -10)
        bottom = dsp.after(take, half_s, dsp.mix(dsp.hit(take, stop, 2, by="fingertip"), dsp.fade(take, up)))
        yield Beat(dsp.mix(dsp.fade(take, down), bottom), 2.1 * half_s)
