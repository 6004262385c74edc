"""Vehicles that go past the listener."""

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Age, Audio, Continuous, PassBy, Size, Speed, Take, recipe, vary

from ._powertrain import Engine, EngineKind
from ._running_gear import GEARS, ON_THE_ROAD_M, GearKind, Surface, road_surface, working
from .engine_moving import ANY_ENGINE, FAST, ON_THE_WAY, OVER_THE_ROAD, drive, through_the_gears

_CRUISING = 0.35  # the share of light vehicles that go by at a steady pace
_PASSING = {
    **{f"{verb} {way}": {} for verb in ("drive", "go", "ride", "roll", "move") for way in ("by", "past")},
    **{f"{verb} {way}": FAST for verb in ("speed", "race", "zoom", "roar", "rush", "whiz") for way in ("by", "past")},
    **{"pass by": {}, "overtake": FAST, "zoom": FAST, "fly by": FAST, "whoosh": FAST},
}


@recipe(
    "engine",
    "pass",
    verbs=_PASSING,
    context=OVER_THE_ROAD,
    rhythm=Continuous(),
    distance_m=(6, 13),
    motion=PassBy((14, 30), height_m=ON_THE_ROAD_M),
    category="VEHBy",
)
def go_past(
    take: Take,
    *,
    engine: EngineKind = ANY_ENGINE,
    drives: GearKind = "car wheels",
    size: Size = vary(0.3, 0.7),
    age: Age = vary(0.2, 0.6),
    speed: Speed = vary(0.4, 0.8),
    surface: Surface = "dry",
) -> Audio:
    """It comes near, goes by and fades, dropping in pitch. It may be cruising, or still pulling through its gears."""
    gear, duration_s = GEARS[drives], take.duration_s
    if gear.air_brakes or not gear.gear_s or take.chance(_CRUISING):
        return drive(take, engine=engine, drives=drives, size=size, age=age, speed=speed, surface=surface)
    machine, top, pace = Engine(take, engine, size=size, age=age), blend(speed, 0.45, 0.9), blend(speed, 0.7, 1)
    gear_s = gear.gear_s * take.between(0.9, 1.8)
    revs, load = through_the_gears(take, duration_s, first=0.55 * top, top=top, gear_s=gear_s)
    pulling = working(machine, drives, duration_s, machine.rpm(revs), load, pace=pace)
    return pulling + road_surface(take, duration_s, surface, pace)


@recipe(
    "race car",
    "pass",
    verbs=_PASSING,
    context=ON_THE_WAY,
    rhythm=Continuous(),
    distance_m=(12, 25),
    motion=PassBy((35, 55), height_m=ON_THE_ROAD_M),
    category="VEHRace",
)
def race_past(take: Take, *, engine: EngineKind = "racing", size: Size = vary(0.3, 0.7), speed: Speed = 0.9) -> Audio:
    """Flat out, so that its scream falls by a third as it goes by."""
    machine, duration_s = Engine(take, engine, size=size, age=0.3), take.duration_s
    revs, load = through_the_gears(
        take, duration_s, first=0.45, top=blend(speed, 0.52, 0.74), gear_s=take.between(0.6, 1.1)
    )
    racing = working(machine, "racing wheels", duration_s, machine.rpm(revs), load, pace=1.0)
    return dsp.highpass(take, racing, take.between(150, 400), q=0.5)  # a narrow open pipe sends out little bass


for _slow_mover, (_speed_m_s, _category) in {
    "truck": ((10, 19), "VEHFrght"),
    "tank": ((5, 10), "VEHMil"),
    "tractor": ((4, 8), "VEHFarm"),
    "scooter": ((9, 14), "VEHMoto"),
    "motorboat": ((8, 16), "BOATMotr"),
}.items():
    recipe(
        _slow_mover,
        "pass",
        verbs=_PASSING,
        context=OVER_THE_ROAD,
        rhythm=Continuous(),
        distance_m=(8, 13),
        motion=PassBy(_speed_m_s, height_m=ON_THE_ROAD_M),
        category=_category,
    )(go_past)
