"""Bombs, cannons, fireworks and balloons."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Beat, SelfTimed, Size, Spaced, Steady, Take, recipe, source, vary

from ._blast import roar, roll, shock


@recipe(
    "bomb",
    "explode",
    nouns={
        "grenade": {"size": 0.15},
        "dynamite": {},
        "explosive": {},
        "missile": {"size": 0.7},
        "landmine": {"size": 0.3},
    },
    verbs=["detonate", "blow up", "go off", "blast", "boom", "burst"],
    names=["explosion", "explode", "detonation", "boom", "kaboom", "blast"],
    context=["debris"],
    rhythm=Spaced(gap_s=(0.8, 2.0)),
    places=["field", "valley", "street"],
    distance_m=(25, 120),
)
def explode(take: Take, *, size: Size = vary(0.35, 0.85)) -> Iterator[Audio]:
    """A shock front, a fireball, a long rumble, and debris coming down."""
    while True:
        fire_s, peak_hz = take.around(blend(size, 1.6, 3.6), 0.15), take.around(blend(size, 170, 60), 0.15)
        front = shock(take, blend(size, 0.004, 0.025))
        fireball = roar(take, fire_s, peak_hz=peak_hz, top_hz=take.between(5000, 10_000))
        rumble = dsp.peak(roll(take, 2.2 * fire_s, peak_hz=0.6 * peak_hz, top_hz=900), -9)
        falling = dsp.crackle(
            take, fire_s, [20, 160, 70, 20, 4], hz=(500, 7000), t60_s=0.02, strength=[0, 1, 0.6, 0.2, 0]
        )
        debris = dsp.after(take, 0.25, dsp.peak(falling, take.between(-30, -19)))
        yield dsp.saturate(dsp.mix(0.8 * front, fireball, rumble, debris), take.between(3, 6))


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


source("firework", nouns=["fireworks", "firework display", "fireworks display", "pyrotechnics", "skyrocket"])


@recipe(
    "firework",
    "explode",
    verbs=["pop", "burst", "go off", "bang", "boom", "crackle", "launch", "whistle", "shoot", "fire"],
    rhythm=SelfTimed(),
    places=["street", "field", "field", "field", "field"],
    distance_m=(30, 120),
)
def firework(take: Take, *, size: Size = vary(0.3, 0.8)) -> Iterator[Beat]:
    """Shells bursting singly and in salvos; some whistle on the way up, and some scatter crackling stars."""
    gap_s, crackling, whistling = take.between(0.35, 0.8), take.choose(0, 0.1, 0.25), take.choose(0, 0, 0.15)
    while True:
        shell = _report(take, min(1.0, take.around(size + 0.01, 0.3)))
        if take.chance(crackling):
            stars_s = take.between(0.7, 1.3)
            stars = dsp.crackle(take, stars_s, [10, 80, 50, 8], hz=(250, 5000), t60_s=0.007, spread_db=6)
            shell = dsp.mix(shell, dsp.after(take, take.between(0.3, 0.6), dsp.peak(stars, take.between(-18, -10))))
        if take.chance(whistling):
            shell = dsp.join(dsp.peak(_rising_whistle(take), -36), shell)
        next_s = take.between(0.07, 0.2) if take.chance(0.35) else take.around(gap_s, 0.5)
        yield Beat(dsp.db(take.between(-15, 0)) * shell, next_s)


@recipe(
    "firecracker",
    "explode",
    nouns=["firecrackers", "banger"],
    verbs=["pop", "go off", "bang", "crack", "crackle", "burst"],
    rhythm=Steady(rate_hz=(7, 14), jitter=0.7),
    places=["street", "yard"],
    distance_m=(6, 25),
)
def firecracker(take: Take, *, size: Size = vary(0.2, 0.7)) -> Iterator[Audio]:
    """A string of paper tubes, bursting unevenly as the fuse reaches them."""
    while True:
        front = shock(take, take.around(blend(size, 0.00015, 0.0007), 0.3))
        yield dsp.db(take.between(-11, 0)) * dsp.mix(front, 0.4 * roar(take, 0.08, peak_hz=1100, top_hz=12_000))


def _report(take: Take, size: float) -> Audio:
    """A burst high in open air is nearly all shock front."""
    # Eddies on the long way down round off the jump in pressure.
    front = dsp.peak(dsp.equalise(take, shock(take, blend(size, 0.0005, 0.004)), {500: 0, 4000: -9}))
    casing = dsp.peak(roar(take, blend(size, 0.06, 0.16), peak_hz=blend(size, 500, 200), top_hz=4000), -10)
    return dsp.mix(front, casing, dsp.peak(roll(take, blend(size, 0.9, 2.2), peak_hz=110, top_hz=4000), -24))


def _rising_whistle(take: Take) -> Audio:
    """The tube lengthens as its fuel burns back, so its note falls."""
    length_s = take.between(0.7, 1.3)
    pitch_hz = take.between(2600, 3800) * dsp.curve(take, length_s, [1, 0.82, 0.74])
    note = dsp.band(take, length_s, pitch_hz, q=35) + 0.12 * dsp.band(take, length_s, 2 * pitch_hz, q=35)
    return dsp.fade(take, note, in_s=0.15, out_s=0.3)


@recipe(
    "balloon",
    "pop",
    verbs=["burst", "explode", "bang", "prick"],
    context=["pin", "needle", "party"],
    rhythm=Spaced(gap_s=(0.9, 2.2)),
    places=["room", "kitchen", "workshop"],
    distance_m=(1, 3),
)
def balloon(take: Take, *, size: Size = vary(0.3, 0.8)) -> Iterator[Audio]:
    """The skin rips away in a moment, and the ball of air that it held springs outward."""
    while True:
        radius_m = take.around(blend(size, 0.07, 0.2), 0.12)
        crossing_s = radius_m / dsp.SPEED_OF_SOUND_M_S
        air = dsp.hit(take, dsp.Modes([0.16 / crossing_s, 0.5 / crossing_s], t60_s=0.04), by=dsp.Contact(crossing_s))
        rip = roar(take, take.between(0.18, 0.3), peak_hz=0.25 / crossing_s, top_hz=14_000)
        shreds = dsp.after(take, 0.015, dsp.peak(dsp.burst(take, 0.06, (1200, 7000)), -17))
        yield dsp.saturate(dsp.mix(shock(take, crossing_s), 0.5 * air, 0.8 * rip, shreds), take.between(5, 10))
