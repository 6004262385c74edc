"""Guns in the hand: racking, loading, dry fire, holsters and spent cases."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Ground, Size, Spaced, Speed, Steady, Take, play, recipe, source, vary

from ._gunmetal import clack, rack, receiver, slide

_PLACES, _CLOSE_M = ["studio", "room", "yard"], (0.2, 0.7)
_NOW_AND_THEN = Spaced(gap_s=(0.7, 1.5))
_SWAPPING = [f"{box} {way}" for box in ("magazine", "mag", "clip") for way in ("in", "out")]
_RINGS_ON = {"concrete": 0.6, "metal": 0.65, "wood": 0.45, "stairs": 0.45, "gravel": 0.25}  # a case's restitution

source("revolver", is_a="gun", nouns=["six shooter", "magnum"], settings={"size": vary(0.3, 0.55)})
source("ammo magazine", nouns=["magazine", "mag", "ammo clip", "gun magazine"], usual="insert", places=_PLACES)


def _unseated(take: Take, steel: dsp.Modes) -> Audio:
    return dsp.mix(0.5 * clack(take, steel), dsp.after(take, 0.02, 0.25 * slide(take, steel, take.between(0.14, 0.24))))


def _seated(take: Take, steel: dsp.Modes) -> Audio:
    palm = 0.5 * dsp.burst(take, 0.08, (120, 700))
    return dsp.join(0.25 * slide(take, steel, take.between(0.08, 0.16)), dsp.mix(clack(take, steel), palm))


@recipe(
    "gun",
    "cock",
    context=["slide", "bolt", "charging handle", "hammer", "pump action"],
    verbs=["rack", "pump", "chamber"],
    rhythm=_NOW_AND_THEN,
    places=_PLACES,
    distance_m=_CLOSE_M,
    category="GUNMech",
)
def cock(take: Take, *, size: Size = vary(0.15, 0.7)) -> Iterator[Audio]:
    """The slide drawn back against its spring, and slammed home."""
    steel = receiver(take, size)
    while True:
        yield rack(take, steel)


@recipe(
    "shotgun",
    "cock",
    nouns=["pump action", "12 gauge"],
    verbs=["pump", "rack", "chamber"],
    context=["slide", "pump action"],
    rhythm=_NOW_AND_THEN,
    places=_PLACES,
    distance_m=_CLOSE_M,
    category="GUNMech",
)
def pump(take: Take, *, size: Size = vary(0.6, 0.95)) -> Iterator[Audio]:
    """The fore-end is hauled back and rammed forward, and the empty magazine tube rings under each clack."""
    steel = receiver(take, size) + dsp.cavity(take.around(blend(size, 750, 480)), q=9)
    while True:
        back = dsp.join(0.45 * slide(take, steel, take.between(0.07, 0.1)), clack(take, steel))
        home = dsp.join(
            0.45 * slide(take, steel, 0.07), dsp.mix(clack(take, steel), 0.5 * dsp.burst(take, 0.1, (120, 600)))
        )
        yield dsp.mix(0.8 * back, dsp.after(take, take.between(0.17, 0.24), home))


@recipe(
    "rifle",
    "work bolt",
    verbs=["bolt action", "cycle", "bolt pull"],
    names=["bolt action", "bolt pull", "bolt pulled"],
    rhythm=_NOW_AND_THEN,
    places=_PLACES,
    distance_m=_CLOSE_M,
    category="GUNMech",
)
def work_bolt(take: Take, *, size: Size = vary(0.6, 0.85), speed: Speed = vary(0.4, 0.7)) -> Iterator[Audio]:
    """Four beats: the handle up, the bolt back, forward with a fresh round, and down."""
    steel = receiver(take, size)
    while True:
        beat_s = take.around(blend(speed, 0.3, 0.14))
        back, forward = (dsp.join(0.3 * slide(take, steel, 0.6 * beat_s), clack(take, steel)) for _ in range(2))
        up, down = (0.55 * clack(take, steel.scaled(pitch=1.25)) for _ in range(2))
        yield dsp.mix(
            up, *(dsp.after(take, beats * beat_s, part) for beats, part in ((0.4, back), (1.8, forward), (3.1, down)))
        )


@recipe(
    "gun",
    "dry fire",
    verbs=["click", "misfire", "jam", "dryfire"],
    names=["dry fire", "dry firing", "empty click", "out of ammo", "no ammo", "trigger click"],
    context=["empty", "trigger", "hammer", "click", "chamber"],
    rhythm=Steady(rate_hz=(1.2, 2.4), jitter=0.2),
    places=_PLACES,
    distance_m=_CLOSE_M,
    category="GUNMech",
)
def dry_fire(take: Take, *, size: Size = vary(0.15, 0.7)) -> Iterator[Audio]:
    """The trigger takes up its slack, and the hammer snaps on nothing while its spring sings."""
    steel, spring = receiver(take, size), dsp.dense_modes(take, (2400, 7000), t60_s=0.15, count=4)
    while True:
        taken_up = dsp.hit(take, steel.scaled(pitch=1.5), 0.12, by="catch")
        yield dsp.mix(
            taken_up, dsp.hit(take, steel + spring.scaled(gain_db=-28), by="catch", at_s=take.between(0.04, 0.09))
        )


@recipe(
    "gun",
    "reload",
    verbs=["load"],
    names=["reload"],
    context=["magazine", "ammo", "ammunition", "bullet", "clip", "shell", "bolt", "cartridge", *_SWAPPING],
    rhythm=Spaced(gap_s=(1.0, 2.0)),
    places=_PLACES,
    distance_m=_CLOSE_M,
    category="GUNMech",
)
def reload(take: Take, *, size: Size = vary(0.15, 0.7)) -> Iterator[Audio]:
    """The catch pressed, one magazine slid out and another slapped in, and a round chambered."""
    steel = receiver(take, size)
    while True:
        seated_s = take.between(0.45, 0.8)
        racked = dsp.after(take, seated_s + take.between(0.4, 0.6), rack(take, steel))
        yield dsp.mix(_unseated(take, steel), dsp.after(take, seated_s, 0.7 * _seated(take, steel)), racked)


@recipe(
    "shotgun",
    "reload",
    verbs=["load"],
    context=["shell", "cartridge", "ammo"],
    rhythm=Spaced(gap_s=(1.0, 2.0)),
    places=_PLACES,
    distance_m=_CLOSE_M,
    category="GUNMech",
)
def load_shells(take: Take, *, size: Size = vary(0.6, 0.95)) -> Iterator[Audio]:
    """Plastic shells are thumbed past the gate into the tube, and the first is chambered."""
    steel, tube = receiver(take, size), dsp.cavity(take.around(blend(size, 750, 480)), q=9)
    while True:
        shells, each_s = take.integer(2, 3), take.between(0.35, 0.5)
        thumbed = (
            dsp.join(0.25 * slide(take, steel, 0.08), 0.6 * clack(take, tube + steel.scaled(gain_db=-8)))
            for _ in range(shells)
        )
        loading = (dsp.after(take, number * each_s, shell) for number, shell in enumerate(thumbed))
        yield dsp.mix(*loading, dsp.after(take, shells * each_s, rack(take, steel + tube)))


@recipe(
    "ammo magazine",
    "insert",
    verbs=["load", "seat", "slap in"],
    names=["mag in", "clip in"],
    rhythm=_NOW_AND_THEN,
    distance_m=_CLOSE_M,
    category="GUNMech",
)
def insert(take: Take, *, size: Size = vary(0.15, 0.7)) -> Iterator[Audio]:
    """Its lips find the well, it slides up, and a palm slaps it on to the catch."""
    steel = receiver(take, size)
    while True:
        yield dsp.join(dsp.fit(take, 0.25 * clack(take, steel), 0.06), _seated(take, steel))


@recipe(
    "ammo magazine",
    "eject",
    verbs=["remove", "release", "unload"],
    names=["mag out", "clip out"],
    rhythm=_NOW_AND_THEN,
    distance_m=_CLOSE_M,
    category="GUNMech",
)
def eject(take: Take, *, size: Size = vary(0.15, 0.7)) -> Iterator[Audio]:
    """The catch is pressed, and the hollow box slides out of its well."""
    steel = receiver(take, size)
    while True:
        yield _unseated(take, steel)


@recipe(
    "revolver",
    "spin",
    verbs=["cylinder spin"],
    names=["cylinder spin", "russian roulette"],
    context=["cylinder", "chamber", "barrel"],
    rhythm=_NOW_AND_THEN,
    places=_PLACES,
    distance_m=_CLOSE_M,
    category="GUNMech",
)
def spin(take: Take, *, size: Size = vary(0.3, 0.55), speed: Speed = vary(0.4, 0.7)) -> Iterator[Audio]:
    """Six notches tick past the stop ever slower, and the cylinder is snapped shut."""
    steel = receiver(take, size)
    while True:
        length_s = take.between(0.7, 1.2)
        ticks_s = dsp.cycle_times(take, length_s, [blend(speed, 25, 70), blend(speed, 16, 30), 7], jitter=0.03)
        ticks = dsp.hit(
            take,
            receiver(take, 0).scaled(pitch=1.2),
            dsp.value_at([0.45, 0.2], ticks_s, length_s),
            by="catch",
            at_s=ticks_s,
        )
        yield dsp.mix(ticks, dsp.after(take, length_s + 0.15, clack(take, steel)))


@recipe(
    "gun",
    "draw",
    verbs=["holster", "unholster", "equip", "pick up", "handle", "aim", "switch", "swap", "ready"],
    names=["unholster", "weapon switch", "weapon swap"],
    context=["holster"],
    rhythm=_NOW_AND_THEN,
    places=_PLACES,
    distance_m=_CLOSE_M,
    category="GUNHndl",
)
def draw(take: Take, *, size: Size = vary(0.15, 0.7), speed: Speed = vary(0.4, 0.8)) -> Iterator[Audio]:
    """Steel drags out of leather, and its loose parts rattle as it is brought up."""
    steel = receiver(take, size)
    while True:
        length_s = take.around(blend(speed, 0.4, 0.15))
        leather = dsp.bandpass(take, dsp.scrape(take, length_s, [0, 1, 0.7, 0], grit=0.8), [700, 1800])
        rattle = dsp.hit(
            take, steel, [0.5, 1, 0.3], by="catch", at_s=[length_s + take.between(0, 0.12) for _ in range(3)]
        )
        yield dsp.mix(dsp.peak(leather, -3), rattle, dsp.after(take, length_s, 0.4 * dsp.burst(take, 0.07, (150, 900))))


@recipe(
    "shell casing",
    "drop",
    nouns={
        word: {}
        for word in ("casing", "bullet casing", "brass casing", "bullet shell", "spent shell", "cartridge case")
    }
    | {"spent cartridge": {}, "shotgun shell": {"size": 1.0}},
    verbs=["fall", "tinkle", "bounce", "eject", "land", "clink", "hit"],
    context=["brass"],
    rhythm=Steady(rate_hz=(1.2, 2.5), jitter=0.3),
    places=_PLACES,
    category="BLLTShel",
)
def casing(take: Take, *, ground: Ground = "concrete", size: Size = vary(0.15, 0.6)) -> Iterator[Audio]:
    """A small brass tube pings as it cartwheels from end to end."""
    brass = dsp.tuned_modes(take, take.around(blend(size, 6800, 2600)), (1, 1.47, 2.1, 2.83), t60_s=0.22, beat_hz=35)
    restitution = _RINGS_ON.get(ground, 0.1)
    while True:
        times_s, speeds = dsp.bounce_times(take.between(0.25, 0.45) * restitution, restitution)
        ends_s = [at_s + take.between(0, 0.025) for at_s in (*times_s, *times_s)]
        pings = dsp.hit(take, brass.scaled(ring=restitution / 0.6), [*speeds, *(0.5 * speeds)], by="hard", at_s=ends_s)
        floor = play(take, 1, "person", "tiptoe", one_event=True, ground=ground, footwear="heels", size=0)
        yield dsp.mix(pings, 0.1 * floor) * dsp.db(take.between(-5, 0))


@recipe(
    "grenade",
    "arm",
    verbs=["prime", "pin pull", "pull", "cook"],
    context=["pin"],
    rhythm=_NOW_AND_THEN,
    places=_PLACES,
    distance_m=_CLOSE_M,
    category="WEAPMisc",
)
def pull_pin(take: Take, *, speed: Speed = vary(0.4, 0.7)) -> Iterator[Audio]:
    """The split pin scrapes out with its ring jingling, and the lever pings away."""
    fuze = receiver(take, 0)
    ring, lever = (
        dsp.body(take, "metal", "bar", length_m=m, thickness_m=0.002, damping=0.35, count=6) for m in (0.05, 0.09)
    )
    while True:
        pull_s = take.around(blend(speed, 0.2, 0.07))
        jingle = dsp.hit(take, ring, [0.4, 0.7, 0.2], by="catch", at_s=[0, pull_s, pull_s + 0.06])
        yield dsp.mix(0.4 * slide(take, fuze, pull_s), jingle, dsp.hit(take, lever + fuze, by="catch", at_s=4 * pull_s))


@recipe("grenade", "bounce", verbs=["roll", "land", "drop", "throw", "toss"], rhythm=_NOW_AND_THEN, category="WEAPMisc")
def bounce(take: Take, *, size: Size = vary(0.1, 0.4)) -> Iterator[Audio]:
    """A filled iron egg clonks down, lurches on its fuze, and trundles to rest."""
    egg = dsp.body(take, "metal", "shell", length_m=blend(size, 0.08, 0.14), thickness_m=0.004, damping=0.95, count=10)
    floor = dsp.cavity(take.around(380), q=1.5)
    while True:
        times_s, speeds = dsp.bounce_times(take.between(0.25, 0.4), 0.5)
        trundle = dsp.colour(take, dsp.roll(take, 0.7, [1, 0.5, 0], turn_hz=7, bumpiness=0.9), egg + floor)
        yield dsp.mix(
            dsp.hit(take, egg + floor, speeds, by="catch", at_s=times_s), dsp.after(take, 0.5, dsp.peak(trundle, -17))
        )
