"""Bicycles, skateboards, carts and rowing boats."""

from collections.abc import Iterator

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import (
    Age,
    Audio,
    Continuous,
    Effort,
    Once,
    PassBy,
    Size,
    Speed,
    Steady,
    Take,
    recipe,
    source,
    vary,
)

from ._brakes import squeal
from ._powertrain import drift
from ._running_gear import ON_THE_ROAD_M, PASSING

_HARD_WHEEL = dsp.Contact(0.0004, noise_db=-6, sharp=True)
_TRUCK_CHATTER = (1.0, 0.63, 0.4)  # m/s, as a skateboard's loose axle rebounds
_WHEELBASE_M, _SLAB_M = 0.4, 2.0
_OAR_IN_LOCK = dsp.Contact(0.0015, noise_db=-14)
_LOOSE_BOARD = dsp.Contact(0.0004, chatter_s=0.04, noise_db=2, sharp=True)
_STROKE_S = 2.2
_DRIPS_HZ = (0, 0, 0, 70, 40, 15, 0)  # over a stroke

source("bicycle", nouns=["bike", "pushbike", "mountain bike", "cyclist"], usual="pedal", places=("yard", "field"))


def _bicycle_tyres(take: Take, speed: float) -> Audio:
    """Thin tyres on grit, and the odd rattle of chain and mudguard."""
    duration_s = take.duration_s
    road = dsp.noise(take, duration_s, {50: 4, 200: -3, 900: -8, 3000: -14, 12_000: -26})
    grit = dsp.crackle(take, duration_s, blend(speed, 60, 250), hz=(900, 9000), clumping=0.5)
    rattles = dsp.particles(take, duration_s, 7, hz=(900, 7000), t60_s=0.04, clumping=0.9, partials=6)
    return road * dsp.swell(take, duration_s, rate_hz=3, depth_db=2.5) + 0.25 * grit + 0.2 * rattles


@recipe(
    "bicycle",
    "pass",
    verbs=[*PASSING, "ride by", "ride past"],
    rhythm=Continuous(),
    distance_m=(1.5, 3),
    motion=PassBy((3, 7), height_m=ON_THE_ROAD_M),
    category="VEHBike",
)
@recipe(
    "bicycle",
    "coast",
    verbs=["freewheel", "roll", "tick", "click", "spin", "glide"],
    rhythm=Continuous(),
    distance_m=(0.7, 2),
    category="VEHBike",
)
def coast(take: Take, *, speed: Speed = vary(0.3, 0.7)) -> Audio:
    """The freewheel's pawls tick over their ratchet."""
    duration_s = take.duration_s
    wheel_hz = blend(speed, 1.1, 3.8) * dsp.db(drift(take, duration_s, rate_hz=0.4, depth=1.2))
    teeth = take.choose(16, 18, 24)
    ticks_s = dsp.cycle_times(take, duration_s, teeth * wheel_hz, jitter=0.03)
    rng = take.noise_rng()
    wear = dsp.db(np.resize(rng.normal(0, 2.5, teeth), len(ticks_s)) + rng.normal(0, 1.5, len(ticks_s)))
    pawls = dsp.impulses(take, duration_s, ticks_s, wear) + dsp.impulses(take, duration_s, ticks_s + 0.006, 0.5 * wear)
    snaps = dsp.lag(take, np.abs(pawls), rise_s=0.0001, fall_s=0.0015) * dsp.white(take, duration_s)
    hub = dsp.dense_modes(take, (1400, 12_000), t60_s=0.04, count=32, slope_db_octave=0)
    ratchet = dsp.level(dsp.colour(take, dsp.highpass(take, snaps, 900), hub))
    return ratchet + dsp.level(_bicycle_tyres(take, speed), take.between(-15, -3))


@recipe(
    "bicycle",
    "pedal",
    verbs=["ride", "cycle", "move"],
    names=["pedal"],
    context=["chain"],
    rhythm=Continuous(),
    distance_m=(0.7, 2),
    category="VEHBike",
)
def pedal(take: Take, *, speed: Speed = vary(0.3, 0.7)) -> Audio:
    """The chain purrs over its sprockets, harder with each push of a leg."""
    duration_s, crank_hz = take.duration_s, blend(speed, 0.8, 1.8)
    push = dsp.wobble(take, duration_s, rate_hz=2 * crank_hz)
    links = dsp.pulses(take, duration_s, 42 * crank_hz * (1 + 0.05 * push), jitter=0.08, shimmer_db=5)
    seating = dsp.lag(take, np.abs(links), rise_s=0.0001, fall_s=0.003) * dsp.white(take, duration_s)
    sprockets = dsp.dense_modes(take, (900, 9000), t60_s=0.04, count=28, slope_db_octave=0)
    chain = dsp.colour(take, dsp.highpass(take, seating, 700), sprockets) * dsp.db(3.5 * push)
    return dsp.level(chain, -3) + dsp.level(_bicycle_tyres(take, speed))


@recipe(
    "bicycle",
    "brake",
    verbs=["stop", "squeal", "squeak", "skid", "slow down", "pull up"],
    rhythm=Once(under_way=True),
    distance_m=(1, 3),
    category="VEHBike",
)
def brake(take: Take, *, speed: Speed = vary(0.3, 0.7), age: Age = vary(0.3, 0.9)) -> Audio:
    """It coasts, and rubber blocks scrub and squeal on the rim until it stands."""
    duration_s = take.duration_s
    on, still = take.between(0.2, 0.35), take.between(0.7, 0.9)
    rolling = dsp.level(coast(take, speed=speed)) * dsp.curve(take, duration_s, [1, 1, 0.3, 0], at=[0, on, still, 1])
    braking_s = (still - on) * duration_s
    true_rim = 1 + 0.4 * dsp.wobble(take, braking_s, rate_hz=[blend(speed, 1.5, 3.5), 0.5])
    scrub = dsp.fade(take, dsp.band(take, braking_s, [3000, 1500], q=1.2) * true_rim, in_s=0.05, out_s=0.1)
    blocks = scrub + blend(age, 0.3, 4) * squeal(take, braking_s, take.between(1500, 3800))
    return rolling + dsp.scatter(take, duration_s, [(on * duration_s, blocks)])


@recipe(
    "skateboard",
    "roll",
    nouns=["skateboarder", "longboard", "roller skates"],
    verbs=["ride", "skate", "clatter", "move"],
    names=["skateboarding"],
    rhythm=Continuous(),
    places=["street", "yard"],
    distance_m=(2, 6),
    category="SPRTSkate",
)
def skateboard(take: Take, *, speed: Speed = vary(0.3, 0.7)) -> Audio:
    """Hard wheels roar through the deck and clack over paving joints, and now and then it jumps."""
    duration_s, speed_m_s = take.duration_s, blend(speed, 2, 6)
    deck = dsp.dense_modes(take, (170, 5000), t60_s=0.1, count=36, slope_db_octave=-1)
    wheels_hz = take.between(480, 850)
    roar = dsp.noise(take, duration_s, {80: -8, 250: -10, wheels_hz: 0, 1600: -19, 5000: -31, 12_000: -40})
    roar = dsp.colour(take, roar * dsp.swell(take, duration_s, rate_hz=35, depth_db=1.2), deck, amount=0.35)
    grounded = dsp.swell(take, duration_s, rate_hz=4, depth_db=3.5)
    knocks, at_s = [], take.between(0, 0.5)

    def knock(when_s: float, level_db: float) -> None:
        chatter_s = np.arange(len(_TRUCK_CHATTER)) * take.between(0.05, 0.1)
        clack = dsp.hit(take, deck, _TRUCK_CHATTER, by=_HARD_WHEEL, at_s=chatter_s)
        knocks.append((when_s, dsp.peak(dsp.highpass(take, clack, 600), level_db)))

    jumping = take.choose(0.3, 0.5, 0.7)
    while at_s < duration_s:
        if take.chance(jumping):  # the tail snaps down, it flies, and both trucks land
            landing_s = at_s + take.between(0.35, 0.55)
            grounded[take.samples(at_s) : take.samples(landing_s)] *= 0.35
            knock(at_s, level_db=24)
            knock(landing_s, level_db=26)
            knock(landing_s + take.between(0.02, 0.07), level_db=22)
            at_s = landing_s
        else:
            knock(at_s, level_db=16)
            knock(at_s + _WHEELBASE_M / speed_m_s, level_db=15)
        at_s += take.around(_SLAB_M / speed_m_s, 0.2)
    return take.between(0.6, 1.2) * roar * dsp.lag(take, grounded, rise_s=0.01) + dsp.scatter(take, duration_s, knocks)


@recipe(
    "cart",
    "roll",
    nouns={
        "wagon": {"size": 0.85},
        "carriage": {"size": 0.8},
        "handcart": {},
        "wheelbarrow": {"size": 0.3},
        "trolley": {"size": 0.15},
        "shopping cart": {"size": 0.1},
    },
    verbs=["rattle", "trundle", "push", "pull", "rumble", "creak", "move"],
    rhythm=Continuous(),
    places=["yard", "street"],
    distance_m=(2, 5),
    category="VEHWagn",
)
def cart(take: Take, *, size: Size = vary(0.3, 0.8), age: Age = vary(0.3, 0.9), speed: Speed = vary(0.3, 0.7)) -> Audio:
    """Hard wheels on rough ground shake a loose body, and a dry axle squeaks once a turn."""
    duration_s, turn_hz = take.duration_s, blend(speed, 0.7, 2.2) / blend(size, 0.4, 1.6)
    lowest_hz = blend(size, 420, 90)
    frame = dsp.dense_modes(take, (lowest_hz, 30 * lowest_hz), t60_s=0.07, count=36, slope_db_octave=-1)
    # Unsprung wheels hop over the stones, and everything loose in the cart follows each hop.
    hops = dsp.swell(take, duration_s, rate_hz=blend(speed, 6, 14), depth_db=3)
    ground = dsp.noise(take, duration_s, {60: 0, 3 * lowest_hz: -2, 2000: -12, 10_000: -30}) * hops
    grit = dsp.crackle(take, duration_s, 900, hz=(600, 7000), spread_db=5) * hops
    knocks_s = dsp.random_times(take, duration_s, blend(speed, 8, 22) * hops[::64], clumping=0.5)
    knocks = dsp.hit(take, frame, dsp.db(take.noise_rng().normal(0, 4, len(knocks_s))), by=_LOOSE_BOARD, at_s=knocks_s)
    binding = np.maximum(dsp.wobble(take, duration_s, rate_hz=turn_hz) - 0.5, 0)
    axle = dsp.stick_slip(
        take, duration_s, take.between(1100, 2400) * (0.7 + binding), pressure=binding, irregularity=0.015
    )
    rolling = (
        dsp.colour(take, ground, frame, amount=0.3) + 0.25 * grit + dsp.level(dsp.fit(take, knocks, duration_s), -3)
    )
    return rolling + blend(age, 0.02, 0.25) * dsp.bandpass(take, axle, 2500)


@recipe(
    "rowboat",
    "row",
    nouns=["rowing boat", "row boat", "boat", "canoe", "kayak", "oar", "oars", "dinghy"],
    verbs=["paddle", "scull"],
    names=["rowing"],
    rhythm=Steady(rate_hz=(0.5, 0.68), jitter=0.05),
    places=["field"],
    distance_m=(1, 3),
    category="BOATRow",
)
def row(take: Take, *, effort: Effort = vary(0.3, 0.8)) -> Iterator[Audio]:
    """Oars knock in their locks, plunge, swirl through the water and come out dripping."""
    hull = dsp.dense_modes(take, (take.between(110, 190), 2500), t60_s=0.13, count=28)
    while True:
        locks_s = np.array([0.0, 0.03, 0.45 * _STROKE_S]) + take.rng.uniform(0, 0.06, 3)  # each oar's, and the lift
        locks = 8 * dsp.hit(take, hull, take.rng.uniform(0.6, 1.4, 3), by=_OAR_IN_LOCK, at_s=locks_s)
        yield dsp.fade(take, _blades(take, effort) + dsp.fit(take, locks, _STROKE_S), out_s=0.2)


def _blades(take: Take, effort: float) -> Audio:
    """The water stirred by one stroke: the catch, the drive, the lift, and drips while the oars swing back."""
    pull = dsp.curve(take, _STROKE_S, [0, 1, 0.45, 0.6, 0.8, 0.2, 0], at=[0, 0.04, 0.14, 0.32, 0.42, 0.6, 1])
    swirl = dsp.bubbles(take, _STROKE_S, 160 * pull, radius_mm=(1, 7.5), skew=1.4, strength=pull, clumping=0.7)
    spray = dsp.crackle(take, _STROKE_S, 900 * pull**2, hz=(500, 8000), t60_s=0.012, strength=pull, clumping=0.7)
    drips = dsp.bubbles(take, _STROKE_S, _DRIPS_HZ, radius_mm=(0.7, 3.5), rise=0.7)
    wash = dsp.noise(take, _STROKE_S, {60: 0, 400: -4, 1500: -12, 8000: -26}) * np.sqrt(pull)
    return swirl + blend(effort, 0.3, 0.9) * spray + 0.25 * drips + 1.5 * wash
