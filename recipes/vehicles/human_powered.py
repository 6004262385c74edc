"""Bicycles, skateboards and carts."""

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import (
    Age,
    Audio,
    Continuous,
    Once,
    PassBy,
    Size,
    Speed,
    Take,
    recipe,
    source,
    vary,
)

from ._brakes import squeal
from ._powertrain import clock, drift
from ._running_gear import ON_THE_ROAD_M, PASSING

_HARD_WHEEL = dsp.Contact(0.0004, noise_db=-6, sharp=True)
_TRUCK_CHATTER = (1.0, 0.63, 0.4)  # m/s, as a skateboard's loose axle rebounds
# Teeth, pawls and the hub's lowest note: an old steel freewheel, a touring hub and a racing one.
_FREEWHEELS = ((12, 2, 900), (16, 2, 1400), (18, 3, 1400), (24, 1, 2200))
_WHEELBASE_M, _SLAB_M, _SKATE_WHEEL_M = 0.4, 2.0, 0.17
_LOOSE_BOARD = dsp.Contact(0.0004, chatter_s=0.04, noise_db=2, sharp=True)

source("bicycle", nouns=["bike", "pushbike", "mountain bike", "cyclist"], usual="pedal", places=("yard", "field"))


def _bicycle_tyres(take: Take, speed: float) -> Audio:
    """Thin tyres on grit, and the odd rattle of chain and mudguard."""
    duration_s = take.duration_s
    road = dsp.noise(take, duration_s, {50: 4, 200: -3, 900: -8, 3000: -14, 12_000: -26})
    grit = dsp.crackle(take, duration_s, blend(speed, 60, 250), hz=(900, 9000), clumping=0.5)
    rattles = dsp.particles(take, duration_s, 7, hz=(900, 7000), t60_s=0.04, clumping=0.9, partials=6)
    return road * dsp.swell(take, duration_s, rate_hz=3, depth_db=2.5) + 0.25 * grit + 0.7 * rattles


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
    slope = take.between(-5, 2) * np.minimum(clock(duration_s) / 4, 1.5)  # it mostly loses speed
    wheel_hz = blend(speed, 1.1, 3.8) * dsp.db(slope + drift(take, duration_s, rate_hz=0.8, depth=1))
    teeth, pawls, hub_hz = take.choose(*_FREEWHEELS)
    ticks_s = dsp.cycle_times(take, duration_s, teeth * wheel_hz, jitter=0.02)
    rng = take.noise_rng()
    # The ratchet is never quite centred, so its ticks swell once a turn.
    off_centre_db = take.between(1, 4) * np.sin(2 * np.pi * np.arange(len(ticks_s)) / teeth)
    wear = dsp.db(np.resize(rng.normal(0, 2, teeth), len(ticks_s)) + off_centre_db + rng.normal(0, 1.5, len(ticks_s)))
    ratchet = dsp.silence(take, duration_s)
    for pawl in range(pawls):
        drops = dsp.impulses(take, duration_s, ticks_s + pawl * take.between(0.003, 0.012), 0.6**pawl * wear)
        snaps = dsp.level(dsp.lag(take, np.abs(drops), rise_s=0.0001, fall_s=0.0015) * dsp.white(take, duration_s))
        hub = dsp.dense_modes(take, (hub_hz, 12_000), t60_s=0.05, count=32, slope_db_octave=0)
        ratchet += 0.6**pawl * dsp.colour(take, dsp.highpass(take, snaps + dsp.level(drops), hub_hz), hub)
    return dsp.level(ratchet) + dsp.level(_bicycle_tyres(take, speed), take.between(-10, 1))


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
    distance_m=(1.5, 4),
    category="SPRTSkate",
)
def skateboard(take: Take, *, speed: Speed = vary(0.3, 0.7)) -> Audio:
    """Hard wheels roar through the deck and clack over paving joints, and now and then it jumps."""
    duration_s, speed_m_s = take.duration_s, blend(speed, 2, 6)
    deck = dsp.dense_modes(take, (170, 6000), t60_s=0.1, count=60, slope_db_octave=-0.5)
    wheels_hz = take.between(480, 900)
    roar = dsp.noise(take, duration_s, {80: -8, 250: -7, wheels_hz: 0, 1600: -12, 5000: -24, 12_000: -36})
    grit = dsp.crackle(take, duration_s, 150 * speed_m_s, hz=(300, 5000), t60_s=0.008, spread_db=6)
    flat_spot = 1 + take.between(0.1, 0.35) * dsp.wobble(take, duration_s, rate_hz=speed_m_s / _SKATE_WHEEL_M)
    roar = dsp.colour(take, (roar + take.between(0.15, 0.5) * grit) * flat_spot, deck, amount=0.45)
    grounded = dsp.swell(take, duration_s, rate_hz=4, depth_db=3.5)
    knocks, at_s = [], take.between(0, 0.5)

    def knock(when_s: float, level_db: float) -> None:
        chatter_s = np.cumsum(take.rng.uniform(0.012, 0.05, len(_TRUCK_CHATTER))) - 0.012
        struck = dsp.Modes(deck.hz, deck.t60_s, deck.gain * dsp.db(take.rng.normal(0, 4, len(deck.hz))))
        clack = dsp.hit(take, struck, _TRUCK_CHATTER, by=_HARD_WHEEL, at_s=chatter_s)
        knocks.append((when_s, dsp.peak(dsp.highpass(take, clack, 500), level_db + take.between(-1, 4))))

    jumping = take.choose(0.3, 0.5, 0.7)
    while at_s < duration_s:
        if take.chance(jumping):  # the tail snaps down, it flies, and both trucks land
            landing_s = at_s + take.between(0.35, 0.55)
            grounded[take.samples(at_s) : take.samples(landing_s)] *= 0.15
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
