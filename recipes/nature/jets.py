"""Gas and liquid forced through a small opening: steam, air, sprays and hoses."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Bouts, Continuous, Effort, Once, Size, Spaced, Take, recipe, vary

from ._water import gulps, rush, spatter


def _jet(take: Take, length_s: float, peak_hz: float, nozzle: dsp.Modes) -> Audio:
    """Mixing noise, which peaks higher the narrower and faster the jet, through its nozzle. RMS 1."""
    mixing = dsp.noise(take, length_s, {peak_hz / 16: -22, peak_hz / 3: -7, peak_hz: 0, 3 * peak_hz: -8})
    return dsp.colour(take, mixing, nozzle, amount=0.25)


def _nozzle(take: Take, peak_hz: float) -> dsp.Modes:
    return dsp.dense_modes(take, (peak_hz / 4, 2 * peak_hz), t60_s=0.008, count=8, slope_db_octave=0)


@recipe(
    "steam",
    "hiss",
    nouns={"vapor": {}, "radiator": {"size": 0.15}, "pressure cooker": {"size": 0.25}},
    verbs=["escape", "vent", "release", "blow", "spray", "leak", "spew"],
    names=["steam"],
    context=["pipe", "valve", "boiler", "pressure", "hot"],
    rhythm=Continuous(),
    places=("yard", "workshop", "field"),
    category="WATRStm",
)
def steam(take: Take, *, size: Size = vary(0.3, 0.8), effort: Effort = vary(0.4, 0.8)) -> Audio:
    """A wet jet from a valve, which surges as condensed water spits through it."""
    length_s, peak_hz = take.duration_s, blend(size, 7000, 3200) * blend(effort, 0.8, 1.25)
    wetness = take.between(0, 1)  # dry steam is steady, and condensed water makes it surge and spit
    pressure = dsp.swell(take, length_s, rate_hz=1.2, depth_db=blend(wetness, 0.7, 2.5))
    pressure *= dsp.swell(take, length_s, rate_hz=18, depth_db=blend(wetness, 0.7, 2.4))
    spits = dsp.crackle(take, length_s, 200, hz=(1200, 7000), t60_s=0.01, spread_db=5, clumping=0.4)
    plume = dsp.noise(take, length_s, {60: 0, 300: -3, 1500: -14})
    jet = dsp.level(dsp.highpass(take, _jet(take, length_s, peak_hz, _nozzle(take, peak_hz)), peak_hz / 3))
    # The valve's sharp seat sheds vortices, at a pitch that follows the pressure.
    edge = dsp.band(take, length_s, peak_hz * take.between(0.7, 1.3) * pressure**0.1, q=take.between(8, 30))
    jet += dsp.level(edge, take.between(-20, -5))
    return (jet + dsp.level(spits, blend(wetness, -36, -16)) + dsp.level(plume, blend(size, -40, -20))) * pressure


@recipe(
    "geyser",
    "erupt",
    verbs=["hiss", "spout", "spew", "spray", "blow", "vent", "burst", "gush"],
    names=["geyser eruption"],
    context=["steam", "water", "hot"],
    rhythm=Once(),
    places=("field", "valley"),
    distance_m=(6, 25),
    category="GEOGeyser",
)
def geyser(take: Take, *, size: Size = vary(0.3, 0.9)) -> Audio:
    """The throat gulps, steam throws up the water in surges, and it all rains back on the rock."""
    length_s, peak_hz = min(take.duration_s, blend(size, 4, 14)), blend(size, 4000, 1800)
    thrown = dsp.curve(take, length_s, [0, 0.03, 1, 0.6, 0.1, 0], at=[0, 0.1, 0.16, 0.5, 0.8, 1])
    thrown *= dsp.swell(take, length_s, rate_hz=3, depth_db=2.5)
    falling = dsp.curve(take, length_s, [0, 0, 1, 0.7, 0], at=[0, 0.25, 0.5, 0.8, 1])
    throat = dsp.shape(gulps(take, length_s, 0.2, blend(size, 12, 25)), [1, 0.6, 0, 0, 0, 0.3, 0])
    column = (_jet(take, length_s, peak_hz, _nozzle(take, peak_hz)) + rush(take, length_s, 400)) * thrown
    rain = spatter(take, length_s, 2000 * falling, strength=falling)
    return dsp.fade(take, dsp.level(column) + dsp.level(rain, -8) + dsp.level(throat, -10))


@recipe(
    "air",
    "hiss",
    nouns=["gas", "compressed air", "air valve", "valve", "puncture"],
    verbs=["escape", "leak", "release", "vent", "deflate", "spray", "blast", "puff", "gush", "rush", "blow"],
    names=["hiss"],
    context=["pressure", "tire", "burst", "hydraulic", "pneumatic"],
    rhythm=Spaced(gap_s=(0.3, 1.0)),
    places=("workshop", "street", "room"),
    category="AIRHiss",
)
def air(take: Take, *, size: Size = vary(0.2, 0.8), effort: Effort = vary(0.4, 0.8)) -> Iterator[Audio]:
    """A valve opens on a reservoir, and the hiss dulls and fades as the pressure falls."""
    peak_hz = blend(size, 7000, 3000)
    nozzle = _nozzle(take, peak_hz)
    while True:
        length_s = take.around(blend(size, 0.9, 2.4), 0.3)
        pressure = dsp.decay(take, length_s, t60_s=length_s * blend(effort, 8, 2.5), attack_s=0.02)
        hiss = dsp.lowpass(take, _jet(take, length_s, peak_hz, nozzle), peak_hz * (1 + 2 * pressure))
        yield dsp.fade(take, hiss * pressure, out_s=0.25 * length_s)


@recipe(
    "spray can",
    "spray",
    nouns=["aerosol", "aerosol can", "spray paint", "hairspray", "hair spray", "deodorant", "air freshener"],
    verbs=["hiss", "spray paint"],
    names=["spray"],
    context=["paint", "nozzle", "graffiti"],
    rhythm=Spaced(gap_s=(0.15, 0.6)),
    places=("room", "workshop", "studio", "yard"),
    distance_m=(0.15, 0.5),
    category="AIRHiss",
)
def spray_can(take: Take, *, effort: Effort = vary(0.3, 0.8)) -> Iterator[Audio]:
    """Propellant boils through a pinhole for as long as a finger holds the cap down."""
    peak_hz = take.between(6000, 9500)
    nozzle = _nozzle(take, peak_hz)
    while True:
        length_s = take.around(blend(effort, 0.35, 1.0), 0.4)
        aim = dsp.swell(take, length_s, rate_hz=3, depth_db=2.5) * dsp.swell(take, length_s, rate_hz=150, depth_db=0.8)
        jet = dsp.highpass(take, _jet(take, length_s, peak_hz, nozzle), peak_hz / 3)  # a pinhole has no large eddies
        mist = dsp.fade(take, jet * aim, in_s=0.02, out_s=0.06)
        cap = dsp.burst(take, 0.015, (800, 5000))
        yield dsp.mix(mist, cap)


@recipe(
    "spray bottle",
    "spray",
    nouns=["spritzer", "atomizer", "perfume", "mister", "sprayer", "liquid", "water pistol", "squirt gun"],
    verbs=["squirt", "spritz", "mist"],
    names=["spritz", "squirt"],
    context=["water", "cleaner", "trigger", "nozzle", "surface", "hard surface"],
    rhythm=Bouts(rate_hz=(1.6, 2.6), events=(2, 4), rest_s=(0.3, 0.8)),
    places=("room", "kitchen", "studio"),
    distance_m=(0.15, 0.4),
    category="WATRSpray",
)
def spray_bottle(take: Take, *, size: Size = vary(0.3, 0.8)) -> Iterator[Audio]:
    """A trigger pumps one puff of mist, then springs back and sucks up the next."""
    peak_hz = take.around(blend(size, 8000, 4500))
    nozzle = _nozzle(take, peak_hz)
    trigger = dsp.body(take, "plastic", "bar", length_m=0.07, thickness_m=0.002, damping=0.8)
    while True:
        length_s = take.around(blend(size, 0.22, 0.38), 0.15)
        mist = dsp.shape(_jet(take, length_s, peak_hz, nozzle), [0, 0.6, 1, 0.9, 0.8, 0.45, 0])
        refill = dsp.mix(
            dsp.hit(take, trigger, by="fingernail"), 0.2 * dsp.bubble_cloud(take, 0.08, 200, radius_mm=1.2, ring=0.4)
        )
        yield dsp.mix(dsp.peak(mist), dsp.after(take, length_s + 0.04, dsp.peak(dsp.fade(take, refill, in_s=0), -18)))


@recipe(
    "hose",
    "spray",
    nouns={
        "garden hose": {},
        "hosepipe": {},
        "water": {},
        "fire hose": {"effort": 1},
        "pressure washer": {"effort": 1},
        "power washer": {},
    },
    verbs=["squirt", "spurt", "jet", "hiss", "hose down"],
    context=["water", "nozzle", "hose", "lawn", "plant", "surface", "hard surface"],
    rhythm=Continuous(),
    places=("yard",),
    category="WATRSpray",
)
def hose(take: Take, *, effort: Effort = vary(0.35, 0.75)) -> Audio:
    """A jet of water hisses at the nozzle and spatters over whatever it is swept across."""
    length_s, peak_hz = take.duration_s, take.around(blend(effort, 3000, 5000))
    sweep = dsp.swell(take, length_s, rate_hz=1.3, depth_db=3)
    landing = spatter(take, length_s, blend(effort, 1200, 6000), strength=sweep, clumping=0.2)
    runoff = dsp.bubble_cloud(take, length_s, 600, radius_mm=1.3, ring=0.5)
    drumming = dsp.band(take, length_s, 500 * sweep, q=0.7) * sweep
    jet = dsp.level(_jet(take, length_s, peak_hz, _nozzle(take, peak_hz)), blend(effort, -3, 8))
    return jet + landing + dsp.level(runoff, -9) + dsp.level(drumming, -9)


@recipe(
    "sprinkler",
    "spray",
    nouns=["lawn sprinkler"],
    verbs=["tick", "sprinkle", "hiss", "spin"],
    context=["water", "lawn", "grass"],
    rhythm=Continuous(),
    places=("yard", "field"),
    distance_m=(2, 6),
    category="WATRSpray",
)
def sprinkler(take: Take, *, effort: Effort = vary(0.3, 0.8)) -> Audio:
    """A sprung arm chops the jet: slowly across the lawn, then quickly back."""
    length_s, peak_hz = take.duration_s, take.between(3500, 5500)
    forward_hz, sweep_s = take.around(blend(effort, 3, 5)), take.between(5, 9)
    returning = (dsp.time(take, length_s) / sweep_s + take.between(0, 1)) % 1 > 0.72
    chops_s = dsp.cycle_times(take, length_s, forward_hz * (1 + 1.8 * returning), jitter=0.05)
    chops = dsp.impulses(take, length_s, chops_s)
    deflected = dsp.peak(dsp.lag(take, abs(chops), rise_s=0.002, fall_s=0.06))
    deflected = dsp.lag(take, deflected, rise_s=0.02)
    arm = dsp.resonate(take, chops, dsp.dense_modes(take, (1200, 7000), t60_s=0.02, count=12), ring_out=False)
    # The jet never stops: the arm only fans it out.
    jet = dsp.highpass(take, _jet(take, length_s, peak_hz, _nozzle(take, peak_hz)), peak_hz / 3) * (0.15 + deflected)
    puddles = dsp.bubble_cloud(take, length_s, 300, radius_mm=0.9, ring=0.5)
    return dsp.level(jet) + dsp.level(arm, -24) + dsp.level(spatter(take, length_s, 900), -8) + dsp.level(puddles, -9)
