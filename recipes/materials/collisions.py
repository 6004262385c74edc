"""Objects meeting one another or the floor."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Bouts, Effort, Ground, Material, Size, Take, recipe, vary

from ._floors import SURFACES, Landing
from ._things import Shape, make, with_chatter


@recipe(
    "object",
    "clink",
    verbs=["chink", "cling", "tinkle", "ting", "ping", "toast", "ring"],
    names=["clink", "chink"],
    rhythm=Bouts(rate_hz=(1.5, 4), events=(1, 3), rest_s=(0.4, 1.2), jitter=0.4),
    places=("kitchen", "room"),
    distance_m=(0.5, 2),
    category="GLASImpt",
)
def clink(
    take: Take,
    *,
    material: Material = vary("glass", "glass", "ceramic", "metal"),
    shape: Shape = "cupped",
    size: Size = vary(0.28, 0.38),
    effort: Effort = vary(0.3, 0.7),
) -> Iterator[Audio]:
    """Two of a kind touch, and each rings at its own pitch."""
    pair = [make(take, material, shape, size - less, damping=take.between(0.6, 0.8)) for less in (0, 0.05)]
    while True:
        speed = blend(effort, 0.6, 2.5) * take.between(0.45, 1)
        touch = dsp.mix(*(take.between(0.5, 1) * dsp.hit(take, one, speed) for one in pair))
        yield dsp.mix(touch, dsp.hit(take, pair[1], take.choose(0, 0.3, 0.7) * speed, at_s=take.between(0.03, 0.11)))


@recipe(
    "object",
    "clank",
    names={"clank": {}, "clunk": {"effort": 0.15}, "clonk": {"effort": 0.15}},
    rhythm=Bouts(rate_hz=(1.5, 3.5), events=(1, 3), rest_s=(0.3, 0.9), jitter=0.35),
    places=("workshop", "garage", "yard", "kitchen"),
    category="METLImpt",
)
def clank(
    take: Take,
    *,
    material: Material = "metal",
    shape: Shape = vary("slender", "tubular", "flat", "hollow"),
    size: Size = vary(0.62, 0.85),
    effort: Effort = vary(0.5, 0.9),
) -> Iterator[Audio]:
    """Heavy parts meet, stay in touch, and so choke each other's ring."""
    parts = [make(take, material, shape, size - less, damping=take.between(0.5, 0.68)) for less in (0, 0.08, 0.17)]
    while True:
        speed = blend(effort, 0.02, 2) * take.between(0.5, 1)
        meeting = dsp.mix(*(take.between(0.2, 1) * dsp.hit(take, part, speed, by="rod") for part in parts))
        yield with_chatter(take, take.choose(*parts), meeting, take.between(-13, -3))


@recipe(
    "object",
    "thud",
    verbs=["land", "plonk"],
    names=["thud", "thump", "thunk", "bump"],
    context=SURFACES,
    rhythm=Bouts(rate_hz=(0.9, 1.8), events=(1, 2), rest_s=(0.3, 0.9), jitter=0.25),
    places=("room", "room", "workshop"),
    distance_m=(0.5, 1.2),
    category="OBJMisc",
)
def thud(
    take: Take,
    *,
    material: Material = vary("cloth", "cardboard", "wood"),
    shape: Shape = vary("solid", "hollow"),
    size: Size = vary(0.65, 0.85),
    effort: Effort = vary(0.4, 0.9),
    ground: Ground = vary("wood", "carpet"),
) -> Iterator[Audio]:
    """A dead weight lands on one edge and then falls flat, and the floor booms and rattles under it."""
    thing = make(take, material, shape, size, damping=0.95)
    floor, boom_hz = Landing(take, thing, ground), take.around(blend(size, 290, 105), 0.2)
    # From a solid floor in a bare room to a springy one with things standing on it.
    floor_s, loose_db = take.between(0.35, 0.75), blend(effort, -28, -15) + take.between(0, 9)
    while True:
        flat_s, boom_s = take.between(0.02, 0.09), take.around(floor_s, 0.15)
        landing = floor.hit([1, take.between(0.15, 0.5)], at_s=[0, flat_s])
        booms = [dsp.burst(take, boom_s, (40, lift * boom_hz), attack_s=0.003) for lift in (1, 1.5)]
        loose = dsp.crackle(take, 0.35, [200, 50, 0], hz=(400, 4000), t60_s=0.03, strength=[1, 0.3, 0])
        parts = (
            booms[0],
            dsp.after(take, flat_s, 0.4 * booms[1]),
            dsp.lowpass(take, 0.8 * landing, blend(effort, 1000, 4000)),
            dsp.peak(loose, loose_db),
        )
        yield dsp.peak(dsp.mix(*parts), take.between(-5, 0))


@recipe(
    "object",
    "click",
    verbs=["tick"],
    names={"click": {}, "clack": {"effort": 0.95}},
    rhythm=Bouts(rate_hz=(2, 5), events=(1, 4), rest_s=(0.3, 0.9), jitter=0.3),
    places=("room", "studio"),
    distance_m=(0.3, 0.8),
    category="MECHClik",
)
def click(
    take: Take,
    *,
    material: Material = vary("plastic", "plastic", "wood", "metal"),
    shape: Shape = vary("hollow", "slender", "flat"),
    size: Size = vary(0.15, 0.35),
    effort: Effort = vary(0.2, 0.6),
) -> Iterator[Audio]:
    """A small part slips over a catch and snaps against the body."""
    thing = make(take, material, shape, size, damping=1)
    catch = dsp.body(take, "plastic", "plate", length_m=blend(effort, 0.017, 0.07), damping=1)
    snapping = dsp.Contact(0.0001, chatter_s=0.005, noise_db=-3, sharp=True)
    while True:
        snap_s, speed = take.between(0.004, 0.025), take.between(0.5, 1)
        slip_and_snap = dsp.hit(take, catch, [take.between(0.1, 0.35) * speed, speed], by=snapping, at_s=[0, snap_s])
        yield dsp.mix(slip_and_snap, blend(effort, 0.15, 0.8) * dsp.hit(take, thing, speed, at_s=snap_s))


@recipe(
    "object",
    "pop",
    names=["pop"],
    rhythm=Bouts(rate_hz=(1.5, 4), events=(1, 3), rest_s=(0.4, 1.1), jitter=0.35),
    places=("room", "studio"),
    distance_m=(0.4, 1.5),
    category="TOONPop",
)
def pop(take: Take, *, size: Size = vary(0.25, 0.6), effort: Effort = vary(0.3, 0.8)) -> Iterator[Audio]:
    """A seal gives way, and the pocket of air behind it rings, rising in pitch as the opening widens."""
    pocket_hz = take.around(blend(size, 1100, 180))
    while True:
        hz, ring_s = take.around(pocket_hz, 0.15), take.between(0.04, 0.09)
        air = dsp.grains(take, ring_s, 0, hz=[hz, 2.8 * hz], t60_s=[ring_s, 0.4 * ring_s], gain=[1, 0.15], rise=0.6)
        seal = dsp.peak(dsp.burst(take, 0.025, (0.4 * hz, 6000)), blend(effort, -16, -4))
        yield dsp.peak(dsp.mix(dsp.peak(air), seal), take.between(-6, 0))
