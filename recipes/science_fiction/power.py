"""Power: its hum, and its coming and going."""

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Continuous, Effort, Once, Size, Speed, Take, recipe, source, vary

from ._fields import Field
from ._parts import (
    ENERGETIC,
    air,
    allotted,
    arcing,
    clunk,
    futuristic,
    kick,
    levels,
    rung_out,
    shaped,
    whine,
)

_POWERED = ("system", "systems", "robot", "mech")

source(
    "reactor",
    nouns=[
        "reactor core",
        "power core",
        "energy core",
        "warp core",
        "fusion reactor",
        "plasma reactor",
        *futuristic("generator", "machine", "machinery", "device"),
        "alien machine",
        "time machine",
    ],
    usual="hum",
    places=["direct"],
)


def _running(take: Take, seconds: float, spin: Audio, size: float) -> Audio:
    """Coils, a turbine and a throb that all follow `spin`, which is 1 at full speed."""
    hum = Field.drawn(take, blend(size, 160, 50)).hum(take, seconds, bend=spin, top_hz=take.between(900, 3000) * spin)
    turbine = whine(take, seconds, take.around(blend(size, 2800, 900), 0.25) * spin)
    throb = dsp.flutter(take, seconds, take.around(blend(size, 22, 5), 0.3) * spin, depth=take.between(0.2, 0.6))
    cooling = air(take, seconds, blend(size, 900, 250) * spin, q=0.8)
    return dsp.shape(hum + 0.35 * cooling, throb) + dsp.level(turbine, take.between(-20, -8))


@recipe(
    "reactor",
    "hum",
    verbs=["throb", "pulse", "idle", "run", "drone"],
    names=["energy hum", *futuristic("hum")],
    context=ENERGETIC,
    rhythm=Continuous(),
    category="SCIMach",
)
def hum(take: Take, *, size: Size = vary(0.5, 0.95), effort: Effort = vary(0.2, 0.7)) -> Audio:
    """Great coils throb slowly, and stray charge crackles over them."""
    seconds = take.duration_s
    surging = 1 + 0.35 * dsp.wobble(take, seconds, rate_hz=take.between(0.6, 1.8), unevenness=0.0)
    core = _running(take, seconds, np.full(2, blend(effort, 0.6, 1)), size)
    return (core + dsp.level(arcing(take, seconds, 80), blend(effort, -40, -18))) * surging


@recipe(
    "reactor",
    "power up",
    verbs=["power on", "start", "start up", "activate", "boot up", "spin up", "turn on", "switch on", "come online"],
    names=[f"{what} {verb}" for what in _POWERED for verb in ("power up", "powers up", "online")]
    + [*futuristic("power up", "power on", "startup"), "power on", "powering up", "power restored", "power surge"],
    context=(*ENERGETIC, "system"),
    rhythm=Once(),
    category="SCIMach",
)
def power_up(take: Take, *, size: Size = vary(0.3, 0.8), speed: Speed = vary(0.3, 0.7)) -> Audio:
    """A breaker slams in, and everything winds up to its note."""
    seconds = allotted(take, blend(speed, 4, 1.1))
    spin = 1 - 0.88 * np.exp(-take.between(2.5, 5) * np.linspace(0, 1, 64) ** 1.4)
    winding = shaped(take, _running(take, seconds, spin, size), levels([-18, -4, 0, -24], [0, 0.35, 0.8, 1]))
    breaker = dsp.mix(clunk(take, blend(size, 0.15, 0.8)), 0.8 * kick(take, 0.35, 50))
    return rung_out(take, dsp.mix(dsp.peak(breaker, take.between(-10, -2)), winding), 0.8)


@recipe(
    "reactor",
    "power down",
    verbs=["power off", "shut down", "shutdown", "deactivate", "spin down", "turn off", "switch off", "fail", "die"],
    names=[f"{what} {verb}" for what in _POWERED for verb in ("power down", "powers down", "offline")]
    + ["power down", "powerdown", "power off", "power failure", "power outage", "power loss", "system shutdown"],
    context=(*ENERGETIC, "system"),
    rhythm=Once(),
    category="SCIMach",
)
def power_down(take: Take, *, size: Size = vary(0.3, 0.8), speed: Speed = vary(0.3, 0.7)) -> Audio:
    """A breaker drops out, and the hum and the whine slide down until they are single beats."""
    seconds = allotted(take, blend(speed, 3.8, 1.0))
    spin = np.exp(-take.between(2, 3) * np.linspace(0, 1, 64) ** take.between(0.8, 1.4))
    running_down = shaped(take, _running(take, seconds, 1.3 * spin, size), levels([0, -3, -11, -34]))
    breaker = dsp.mix(clunk(take, blend(size, 0.15, 0.8)), 0.8 * kick(take, 0.35, 50))
    return rung_out(take, dsp.mix(dsp.peak(breaker, take.between(-10, -2)), running_down), 0.8)
