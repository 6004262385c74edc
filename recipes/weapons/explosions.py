"""Bombs, cannons and balloons."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Size, Spaced, Steady, Take, play, recipe, source, vary

from ._blast import roar, roll, shock

_BLASTS = Spaced(gap_s=(0.8, 2.0))
_BLOWING_UP = ["detonate", "blow up", "blast", "blown up"]
_OPEN_AIR = ["field", "valley", "street"]


def _blast(take: Take, size: float) -> Audio:
    """A shock front, a fireball, a long rumble, and debris coming down."""
    fire_s, peak_hz = take.around(blend(size, 0.9, 4.6), 0.15), take.around(blend(size, 190, 55), 0.15)
    front = shock(take, blend(size, 0.004, 0.025))
    fireball = roar(
        take, fire_s, peak_hz=peak_hz, top_hz=take.between(4000, 10_000), slope_db_octave=take.between(-6, -4)
    )
    rumble = dsp.peak(roll(take, blend(size, 1.3, 2.2) * fire_s, peak_hz=0.6 * peak_hz, top_hz=900), -9)
    falling = dsp.crackle(take, fire_s, [20, 160, 70, 20, 4], hz=(500, 7000), t60_s=0.02, strength=[0, 1, 0.6, 0.2, 0])
    debris = dsp.after(take, 0.25, dsp.peak(falling, blend(size, -38, -20) + take.between(-5, 5)))
    return dsp.saturate(dsp.mix(0.8 * front, fireball, rumble, debris), take.between(3, 6))


source(
    "grenade", is_a="bomb", nouns=["hand grenade", "frag grenade"], usual="explode", settings={"size": vary(0.2, 0.4)}
)


@recipe(
    "bomb",
    "explode",
    nouns={"dynamite": {}, "explosive": {}, "missile": {"size": 0.7}, "landmine": {"size": 0.3}, "tnt": {}}
    | {"nuke": {"size": 1.0}, "powder keg": {}, "explosive barrel": {}, "land mine": {"size": 0.3}},
    verbs=[*_BLOWING_UP, "go off", "boom", "burst"],
    names=["explosion", "explode", "detonation", "boom", "kaboom", "blast"],
    context=["debris"],
    rhythm=_BLASTS,
    places=_OPEN_AIR,
    distance_m=(25, 120),
    category="EXPLReal",
)
def explode(take: Take, *, size: Size = vary(0.35, 0.85)) -> Iterator[Audio]:
    """A shock front, a fireball, a long rumble, and debris coming down."""
    while True:
        yield _blast(take, size)


@recipe(
    "engine",
    "explode",
    verbs=["blow up", "blown up", "explosion"],
    context=["fuel", "fireball", "debris"],
    rhythm=_BLASTS,
    places=_OPEN_AIR,
    distance_m=(15, 60),
    category="EXPLReal",
)
def vehicle(take: Take, *, size: Size = vary(0.4, 0.8)) -> Iterator[Audio]:
    """A vehicle's panels and glass burst, its fuel goes up in a slower ball of fire, and wreckage clangs down."""
    while True:
        fire_s = take.around(blend(size, 2, 4))
        fuel = dsp.fade(take, roar(take, fire_s, peak_hz=blend(size, 130, 60), top_hz=3500), in_s=0.15)
        glass = dsp.particles(take, 1.2, [600, 120, 15], hz=(2500, 11_000), t60_s=0.06, strength=[1, 0.4, 0.15, 0])
        wreckage = play(take, 2.2, "debris", "fall", one_event=True, material="metal", size=size)
        yield dsp.mix(
            _blast(take, 0.3 + 0.4 * size),
            dsp.after(take, take.between(0.1, 0.3), dsp.saturate(fuel, 2) * 0.7),
            dsp.peak(glass, -12),
            dsp.after(take, take.between(0.6, 1.0), 0.25 * wreckage),
        )


@recipe(
    "wall",
    "explode",
    verbs=["blow up", "blown up", "explosion", "implode", "breach"],
    names={
        f"{building} {blown}": {"size": 0.9}
        for building in ("building", "skyscraper", "house")
        for blown in ("blow up", "blows up", "blowing up", "blown up", "explode", "explodes", "exploding", "explosion")
    },
    context={"debris": {}, "rubble": {}, "building": {"size": 0.9}, "skyscraper": {"size": 0.9}},
    rhythm=_BLASTS,
    places=_OPEN_AIR,
    distance_m=(25, 100),
    category="EXPLReal",
)
def building(take: Take, *, size: Size = vary(0.4, 0.8)) -> Iterator[Audio]:
    """The charge goes off, and the masonry comes down into its roar."""
    while True:
        masonry = play(take, 4, "wall", "collapse", one_event=True, size=size)
        yield dsp.mix(_blast(take, 0.5 + 0.5 * size), dsp.after(take, 0.2, take.between(0.2, 0.4) * masonry))


@recipe(
    "depth charge",
    "explode",
    nouns=["torpedo", "sea mine", "naval mine"],
    verbs=[*_BLOWING_UP, "explosion", "hit"],
    names=["underwater explosion"],
    rhythm=_BLASTS,
    places=["field"],
    distance_m=(20, 80),
    category="EXPLReal",
)
def underwater(take: Take, *, size: Size = vary(0.3, 0.8)) -> Iterator[Audio]:
    """A hard knock, then the ball of gas swells and collapses again, each time sooner, and breaks into bubbles."""
    while True:
        times_s, strengths = dsp.bounce_times(take.around(blend(size, 0.15, 0.5)), 0.65)
        pulses = (
            dsp.after(take, at_s, strength**2 * roar(take, 1.6, peak_hz=blend(size, 110, 45), top_hz=900))
            for at_s, strength in zip(times_s[:4], strengths, strict=False)
        )
        froth = dsp.bubble_cloud(take, 2.6, 300, radius_mm=[18, 6], strength=[0, 1, 0.5, 0.2, 0])
        knock = dsp.burst(take, 0.05, (150, 2500))
        yield dsp.saturate(dsp.mix(0.6 * knock, *pulses, dsp.peak(froth, -15)), 2.5)


@recipe(
    "cannon",
    "fire",
    nouns={"artillery": {}, "howitzer": {"size": 0.85}, "mortar": {"size": 0.15}, "field gun": {}, "tank gun": {}},
    verbs=["shoot", "boom", "go off", "blast", "thunder"],
    names=["cannonade", "cannon shot"],
    context=["shell", "cannonball"],
    rhythm=Steady(rate_hz=(0.35, 0.6), jitter=0.2),
    places=["field", "valley", "valley"],
    distance_m=(20, 100),
    category="GUNCano",
)
def cannon(take: Take, *, size: Size = vary(0.3, 0.8)) -> Iterator[Audio]:
    """A muzzle blast that lasts milliseconds, the barrel's hollow note, and a report that rolls for seconds."""
    barrel_hz, peak_hz = dsp.SPEED_OF_SOUND_M_S / (4 * blend(size, 0.9, 2.6)), take.around(blend(size, 220, 90))
    while True:
        gas = roar(take, take.around(blend(size, 0.7, 1.3)), peak_hz=peak_hz, top_hz=9000)
        emptying = dsp.peak(dsp.band(take, 0.6, barrel_hz, q=4) * dsp.decay(take, 0.6), -6)
        report = dsp.peak(roll(take, take.between(2.6, 4), peak_hz=0.7 * peak_hz, top_hz=2500), take.between(-19, -13))
        yield dsp.saturate(
            dsp.mix(shock(take, blend(size, 0.003, 0.009)), 0.8 * gas, emptying, report), take.between(3, 6)
        )


@recipe(
    "balloon",
    "pop",
    verbs=["burst", "explode", "bang", "prick"],
    context=["pin", "needle", "party"],
    rhythm=Spaced(gap_s=(0.9, 2.2)),
    places=["room", "kitchen", "workshop"],
    distance_m=(1, 3),
    category="TOYMisc",
)
def balloon(take: Take, *, size: Size = vary(0.3, 0.8)) -> Iterator[Audio]:
    """The skin rips away in a moment, and the ball of air that it held springs outward."""
    while True:
        radius_m = take.around(blend(size, 0.07, 0.2), 0.12)
        crossing_s = radius_m / dsp.SPEED_OF_SOUND_M_S
        rip = roar(take, take.between(0.1, 0.2), peak_hz=0.15 / crossing_s, top_hz=14_000)
        pop = dsp.saturate(dsp.mix(shock(take, crossing_s), 0.8 * rip), take.between(8, 16))
        shreds = dsp.hit(take, dsp.cavity(1500, q=0.7), 0.15, by="fingernail", at_s=take.between(0.015, 0.05))
        yield dsp.mix(pop, shreds)
