"""The works of a castle or a tomb: chests, levers, portcullises, drawbridges and traps."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Age, Audio, Material, Once, Size, Spaced, Speed, Take, play, recipe, source, vary

_NOW_AND_THEN = Spaced(gap_s=(1.0, 2.0))
_PLACES = ("dungeon", "workshop", "studio", "studio")
_AT_HAND_M = (0.4, 1.2)
_SPRINGING = ["trigger", "activate", "go off"]

source("treasure chest", nouns=["chest", "loot chest", "coffer", "loot box", "coffin"], usual="open", places=_PLACES)
source("portcullis", nouns=["castle gate", "dungeon gate"], usual="raise", places=_PLACES)


def _iron(take: Take, length_m: float, damping: float = 0.75) -> dsp.Body:
    """A forging with the plates and rivets that hold it, which add a crowd of short, low modes to its own few."""
    bar = dsp.body(take, "metal", "bar", length_m=take.around(length_m), damping=damping, count=16)
    return dsp.body(take, "metal", "box", length_m=1.3 * length_m, damping=damping, count=36) + bar.scaled(gain_db=-8)


def _chest(take: Take, size: float) -> dsp.Body:
    return dsp.body(take, "wood", "box", length_m=take.around(blend(size, 0.35, 0.9)), damping=0.6, count=50)


def _groan(take: Take, length_s: float, age: float, thing: dsp.Modes, slips_hz: float) -> Audio:
    """A dry pivot, which is louder the rustier it is."""
    rate_hz = [slips_hz * take.between(low, 2 * low) for low in (0.25, 0.7, 0.8, 0.35)]
    slips = dsp.stick_slip(take, length_s, rate_hz, pressure=[0.2, 1, 0.8, 0.1], irregularity=0.09, breaks_hz=9)
    slips = dsp.bandpass(take, slips, 1200, q=0.6) * dsp.swell(take, length_s, rate_hz=18, depth_db=4)
    return dsp.peak(dsp.fade(take, dsp.colour(take, slips, thing, amount=1)), blend(age, -20, 0))


def _settling(take: Take, thing: dsp.Modes, by: str, first_gap_s: float = 0.07) -> Audio:
    times_s, speeds = dsp.bounce_times(take.around(first_gap_s, 0.2), 0.4)
    return dsp.hit(take, thing, speeds, by=by, at_s=times_s)


def _ground_shock(take: Take, length_s: float) -> Audio:
    return dsp.burst(take, length_s, (30, 220), attack_s=0.004)


def _winching(take: Take, length_s: float, size: float, links_hz: dsp.Curve) -> Audio:
    """Heavy links climb on to a drum one by one, over the rumble of its axle. Peaks at 1."""
    link = _iron(take, blend(size, 0.18, 0.4))
    times_s = dsp.cycle_times(take, length_s, links_hz, jitter=0.18)
    speeds = dsp.db(take.noise_rng().normal(0, 3, len(times_s) + 1))
    links = dsp.peak(dsp.hit(take, link, speeds, by="catch", at_s=[0.0, *times_s]))
    slack = dsp.particles(take, length_s, 70, hz=(700, 5000), t60_s=0.03, clumping=0.7)
    axle = dsp.lowpass(take, dsp.roll(take, length_s, 0.8, turn_hz=1.2, bumpiness=0.7), 400)
    return dsp.peak(dsp.mix(links, dsp.fade(take, dsp.peak(slack, -9) + dsp.peak(axle, -5), in_s=0.1, out_s=0.1)))


@recipe(
    "treasure chest",
    "open",
    verbs=["creak open", "creak", "unlock", "loot"],
    context=["hinge", "lid", "wooden"],
    rhythm=_NOW_AND_THEN,
    distance_m=_AT_HAND_M,
    category="OBJCont",
)
def open_chest(
    take: Take, *, size: Size = vary(0.3, 0.7), age: Age = vary(0.5, 0.95), speed: Speed = vary(0.35, 0.7)
) -> Iterator[Audio]:
    """The hasp is flipped, the lid groans up on iron hinges, and it knocks back against its stay."""
    box, hasp = _chest(take, size), _iron(take, 0.11)
    while True:
        lift_s = take.around(blend(speed, 1.3, 0.4))
        flipped = 0.6 * _settling(take, hasp + box.scaled(gain_db=-6), "catch")
        hinges = _groan(take, lift_s, age, box + hasp, blend(size, 320, 130))
        yield dsp.mix(
            flipped, dsp.after(take, 0.15, hinges), dsp.after(take, 0.15 + lift_s, 0.6 * _settling(take, box, "mallet"))
        )


@recipe(
    "treasure chest",
    "close",
    verbs=["shut", "slam", "lock"],
    context=["hinge", "lid", "wooden"],
    rhythm=_NOW_AND_THEN,
    distance_m=_AT_HAND_M,
    category="OBJCont",
)
def close_chest(take: Take, *, size: Size = vary(0.3, 0.7), age: Age = vary(0.4, 0.9)) -> Iterator[Audio]:
    """A short creak, the lid booms down on the hollow box, and the hasp jumps."""
    box, hasp = _chest(take, size), _iron(take, 0.11)
    while True:
        fall_s = take.between(0.2, 0.4)
        shut = dsp.mix(_settling(take, box, "mallet", 0.04), 0.5 * _ground_shock(take, 0.25))
        jumped = dsp.after(take, 0.03, 0.3 * _settling(take, hasp, "catch"))
        yield dsp.join(0.4 * _groan(take, fall_s, age, box + hasp, 250), dsp.mix(shut, jumped))


@recipe(
    "lever",
    "pull",
    verbs=["throw", "thrown", "push", "switch", "flip", "activate", "clunk", "crank", "move", "toggle"],
    rhythm=_NOW_AND_THEN,
    places=_PLACES,
    distance_m=_AT_HAND_M,
    category="MECHLvr",
)
def pull(
    take: Take,
    *,
    material: Material = vary("metal", "metal", "wood"),
    size: Size = vary(0.3, 0.8),
    age: Age = vary(0.4, 0.9),
    speed: Speed = vary(0.35, 0.7),
) -> Iterator[Audio]:
    """The arm grates over the teeth of its quadrant and clunks home, and something answers in the wall."""
    arm = dsp.body(take, material, "bar", length_m=blend(size, 0.25, 0.7), damping=0.8, count=18)
    housing = dsp.body(take, material, "box", length_m=blend(size, 0.2, 0.5), damping=0.9, count=30)
    while True:
        travel_s = take.around(blend(speed, 0.7, 0.2))
        teeth = dsp.hit(take, arm, 0.3, by="catch", at_s=[travel_s * tooth / 5 for tooth in range(5)])
        home = dsp.mix(
            _settling(take, housing + arm, "mallet", 0.04), blend(size, 0.3, 0.9) * _ground_shock(take, 0.25)
        )
        answer = dsp.after(
            take, travel_s + take.between(0.12, 0.25), 0.3 * dsp.hit(take, housing.scaled(pitch=0.6), by="knuckle")
        )
        yield dsp.mix(teeth, 0.4 * _groan(take, travel_s, age, arm, 300), dsp.after(take, travel_s, home), answer)


@recipe(
    "portcullis",
    "raise",
    verbs=["rise", "open", "lift", "winch", "hoist"],
    context=["chain", "ratchet", "winch"],
    rhythm=Once(),
    distance_m=(1.5, 4),
    category="DOORDungn",
)
def raise_portcullis(take: Take, *, size: Size = vary(0.4, 0.8), speed: Speed = vary(0.3, 0.7)) -> Audio:
    """Chain is wound in against a pawl, while the grille scrapes up its stone grooves to the stop."""
    length_s, grille = min(blend(speed, 5, 2), 0.8 * take.duration_s), _iron(take, blend(size, 0.9, 1.8), 0.55)
    grooves = dsp.colour(take, dsp.scrape(take, length_s, [0, 0.8, 1, 0.7, 1, 0.2], grit=1, top_hz=3500), grille)
    pawl_s = [0.0, *dsp.cycle_times(take, length_s, blend(speed, 2.5, 6), jitter=0.06)]
    pawl = dsp.hit(take, _iron(take, 0.25), 0.8, by="catch", at_s=pawl_s)
    stop = dsp.after(take, length_s, dsp.mix(_settling(take, grille, "mallet"), 0.7 * _ground_shock(take, 0.5)))
    return dsp.mix(0.7 * _winching(take, length_s, size, blend(speed, 6, 13)), dsp.peak(grooves, -8), pawl, stop)


@recipe(
    "portcullis",
    "drop",
    verbs=["fall", "close", "lower", "slam", "shut", "crash"],
    context=["chain"],
    rhythm=Once(),
    distance_m=(1.5, 4),
    category="DOORDungn",
)
def drop_portcullis(take: Take, *, size: Size = vary(0.4, 0.8)) -> Audio:
    """The chain runs out ever faster, and a tonne of iron spikes hits the sill."""
    fall_s = min(take.around(blend(size, 0.6, 1.1)), 0.4 * take.duration_s)
    grille = _iron(take, blend(size, 0.9, 1.8), 0.5) + _iron(take, 0.6, 0.55) + _iron(take, 1.2, 0.55)
    crash = dsp.saturate(dsp.mix(_settling(take, grille, "rod", 0.1), _ground_shock(take, 0.9)), 3)
    return dsp.mix(dsp.shape(_winching(take, fall_s, size, [10, 45]), [0.2, 0.5, 0.4]), dsp.after(take, fall_s, crash))


@recipe(
    "drawbridge",
    "lower",
    verbs=["raise", "open", "close", "drop", "rise", "creak"],
    context=["chain"],
    rhythm=Once(),
    places=("yard", "field"),
    distance_m=(4, 10),
    category="DOORDungn",
)
def drawbridge(take: Take, *, size: Size = vary(0.4, 0.8), age: Age = vary(0.6, 0.95)) -> Audio:
    """Chains pay out while the timbers groan on their pivot, until the deck booms against the stone."""
    length_s = min(take.between(3, 4.5), 0.72 * take.duration_s)
    deck = dsp.body(take, "wood", "plate", length_m=blend(size, 1.5, 3), thickness_m=0.08, damping=0.6, count=60)
    landed = dsp.saturate(dsp.mix(_settling(take, deck, "mallet", 0.16), _ground_shock(take, 0.9)), 2)
    timbers = 0.6 * _groan(take, length_s, age, deck, 60)
    return dsp.mix(0.45 * _winching(take, length_s, size, [6, 11, 12]), timbers, dsp.after(take, length_s, landed))


@recipe(
    "spike trap",
    "spring",
    nouns=["floor trap", "dungeon trap", "spikes", "floor spikes", "spear trap", "booby trap"],
    names=[f"trap {verb}" for verb in ("spring", "trigger", "activate")],
    verbs=[*_SPRINGING, "shoot", "extend", "sprung", "impale"],
    rhythm=_NOW_AND_THEN,
    places=_PLACES,
    category="MECHMisc",
)
def spikes(take: Take, *, size: Size = vary(0.3, 0.8)) -> Iterator[Audio]:
    """A catch trips, and a bed of blades shrieks up through its slots and rings at the stop."""
    blades = dsp.dense_modes(take, (blend(size, 2000, 900), 10_000), t60_s=0.5, count=30, slope_db_octave=0)
    frame = _iron(take, blend(size, 0.3, 0.7))
    while True:
        wait_s, rise_s = take.between(0.06, 0.15), take.around(blend(size, 0.08, 0.16))
        slots = dsp.scrape(take, rise_s, [0.2, 1, 1], top_hz=12_000)
        up = dsp.mix(dsp.peak(slots, -6), dsp.peak(dsp.resonate(take, slots, blades), -5))
        stop = dsp.mix(_settling(take, frame, "rod", 0.03), 0.7 * _ground_shock(take, 0.25))
        yield dsp.mix(
            0.3 * dsp.hit(take, frame, by="catch"), dsp.after(take, wait_s, up), dsp.after(take, wait_s + rise_s, stop)
        )


@recipe(
    "bear trap",
    "snap",
    nouns={"beartrap": {}, "jaw trap": {}, "mousetrap": {"size": 0.0}, "mouse trap": {"size": 0.0}},
    names=["trap snap"],
    verbs=[*_SPRINGING, "snap shut", "shut", "close", "clamp"],
    rhythm=_NOW_AND_THEN,
    places=("forest", "studio"),
    category="MECHMisc",
)
def bear_trap(take: Take, *, size: Size = vary(0.5, 0.9)) -> Iterator[Audio]:
    """The pan ticks free, two sprung jaws crash together, and the whole trap jumps."""
    jaws = _iron(take, blend(size, 0.07, 0.4), 0.6) + _iron(take, blend(size, 0.06, 0.35), 0.6)
    while True:
        crash = dsp.mix(
            dsp.hit(take, jaws, by=dsp.Contact(0.00008, 0.03, 3, sharp=True)), size * _ground_shock(take, 0.15)
        )
        jumped = dsp.after(take, take.between(0.15, 0.25), 0.25 * _settling(take, jaws, "catch", 0.09))
        yield dsp.mix(0.15 * dsp.hit(take, jaws, by="catch"), dsp.after(take, 0.04, dsp.saturate(crash, 2)), jumped)


@recipe(
    "pendulum blade",
    "swing",
    nouns=["blade trap", "pendulum trap", "pendulum axe", "swinging blade"],
    verbs=_SPRINGING,
    rhythm=Spaced(gap_s=(0.1, 0.2)),
    places=_PLACES,
    category="MECHMisc",
)
def pendulum(take: Take, *, size: Size = vary(0.4, 0.8), age: Age = vary(0.5, 0.9)) -> Iterator[Audio]:
    """A great edge sweeps by, and its pivot groans at the top of each swing."""
    pivot = _iron(take, blend(size, 0.3, 0.7))
    while True:
        swing = play(take, 1, "melee weapon", "swing", one_event=True, size=size, speed=0.0)
        yield dsp.join(swing, 0.3 * _groan(take, blend(size, 0.3, 0.6), age, pivot, 260))


@recipe(
    "pressure plate",
    "press",
    nouns=["floor switch", "stone button", "stone switch"],
    verbs=[*_SPRINGING, "click", "sink", "depress", "step"],
    rhythm=_NOW_AND_THEN,
    places=_PLACES,
    distance_m=_AT_HAND_M,
    category="MECHSwtch",
)
def pressure_plate(take: Take, *, size: Size = vary(0.3, 0.7)) -> Iterator[Audio]:
    """A flagstone grinds down a finger's breadth, and a catch trips beneath it."""
    slab = dsp.body(take, "stone", "plate", length_m=blend(size, 0.35, 0.8), thickness_m=0.04, damping=0.9, count=24)
    while True:
        sink_s = take.between(0.15, 0.3)
        grinding = dsp.colour(take, dsp.scrape(take, sink_s, [0.3, 1, 0.6], grit=1, top_hz=4000), slab)
        seated = dsp.mix(dsp.hit(take, slab, by="mallet"), 0.6 * _ground_shock(take, 0.2))
        tripped = dsp.hit(take, _iron(take, 0.14), 0.5, by="catch", at_s=take.between(0.05, 0.12))
        yield dsp.join(dsp.peak(dsp.fade(take, grinding), -7), dsp.mix(seated, tripped))
