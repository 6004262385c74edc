"""A ship's power, and the rooms that it fills."""

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Continuous, Effort, Once, Size, Speed, Take, play, recipe, source, vary

from ._parts import ENERGETIC, Field, air, allotted, arcing, clunk, futuristic, kick, levels, rung_out, shaped, whine

_SHIPS = ("spaceship", "starship", "space ship", "spacecraft", "space station")

_POWERED = ("system", "systems", "spaceship", "starship", "robot", "mech")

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


def _aboard(take: Take, size: float) -> Audio:
    """Engines felt through the deck, and air from the vents. RMS 1."""
    seconds = take.duration_s
    deck = dsp.noise(take, seconds, {25: -3, blend(size, 130, 55): 0, 400: -20, 2000: -42})
    engines = Field.drawn(take, blend(size, 95, 45)).hum(take, seconds, top_hz=take.between(220, 600))
    vents = dsp.emphasise(
        take, dsp.noise(take, seconds, {150: 0, 1200: -8, 8000: -30}), take.between(400, 1100), gain_db=7, q=5
    )
    panels = whine(take, seconds, take.between(700, 2400))
    bed = deck * dsp.swell(take, seconds, rate_hz=0.4, depth_db=1) + take.between(0.7, 1.8) * engines
    return dsp.level(bed + dsp.level(vents, take.between(-24, -15)) + dsp.level(panels, take.between(-36, -26)))


@recipe(
    "spaceship bridge",
    "hum",
    nouns=[f"{ship} {room}" for ship in _SHIPS for room in ("bridge", "cockpit", "control room", "bridge room tone")]
    + [*futuristic("lab", "laboratory", "control room", "cockpit", "bridge", "ambience"), "command deck"]
    + [f"bridge of a {ship}" for ship in _SHIPS],
    verbs=["bleep", "beep"],
    context=(*ENERGETIC, "console", "computer", "console bleep", "room tone"),
    rhythm=Continuous(),
    places=["direct"],
    ambience=True,
    category="AMBSci",
)
def bridge(take: Take, *, size: Size = vary(0.4, 0.8), effort: Effort = vary(0.3, 0.7)) -> Audio:
    """Engines through the deck, air from the vents, and consoles that speak up here and there."""
    seconds, stations = take.duration_s, []
    for _ in range(3):
        for time_s in dsp.random_times(take, seconds, blend(effort, 0.12, 0.8)):
            phrase = play(take, 1.0, "ship console", "bleep", one_event=True)
            stations.append((time_s - 0.3, dsp.peak(phrase, take.between(-13, -1))))
    return _aboard(take, size) + dsp.lowpass(take, dsp.scatter(take, seconds, stations), 5000)


@recipe(
    "spaceship interior",
    "hum",
    nouns=[f"{ship} {room}" for ship in _SHIPS for room in ("interior", "corridor", "ambience", "room tone", "cabin")]
    + [
        "space station",
        "moon base",
        "space base",
        "inside a spaceship",
        *futuristic("corridor", "interior", "room tone"),
    ],
    verbs=["drone", "rumble", "creak"],
    context=(*ENERGETIC, "hull", "room tone", "abandoned", "derelict"),
    rhythm=Continuous(),
    places=["direct"],
    ambience=True,
    category="AMBTech",
)
def interior(take: Take, *, size: Size = vary(0.4, 0.9)) -> Audio:
    """Engines through the deck, air from the vents, and the hull knocking far away."""
    seconds = take.duration_s
    knocks = (
        (time_s, dsp.reverberate(take, dsp.peak(clunk(take, take.between(0.8, 2), ring=2), 2), 1.5, wet_db=6))
        for time_s in dsp.random_times(take, seconds, 0.2)
    )
    return _aboard(take, size) + dsp.lowpass(take, dsp.scatter(take, seconds, knocks), 1200)
