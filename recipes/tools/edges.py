"""Hand tools with an edge or tines: plane, chisel, whetstone, grindstone and rake."""

from collections.abc import Iterator
from typing import Annotated

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import (
    Audio,
    Beat,
    Bouts,
    Choice,
    Continuous,
    Effort,
    Material,
    SelfTimed,
    Size,
    Speed,
    Steady,
    Take,
    recipe,
    vary,
)

_BENCH = ("workshop", "workshop", "room")
_STEEL = dsp.Contact(0.0001, chatter_s=0.003, noise_db=-8, sharp=True)
Hone = Annotated[str, Choice(("honing steel", "whetstone"), "what the edge is drawn over")]


def _travelling(take: Take, force: Audio, echo_s: dsp.Span, echo: float = 0.6) -> Audio:
    """With its echo from the end of the edge, which the contact nears or leaves."""
    return 0.8 * dsp.pipe(take, force, delay_s=echo_s, feedback=echo, damping_hz=9000)


@recipe(
    "hand plane",
    "plane",
    nouns=["wood plane", "block plane", "spokeshave"],
    verbs=["shave", "smooth", "scrape"],
    names=["planing"],
    context=["wood", "board", "plank", "timber"],
    rhythm=Steady(rate_hz=(0.7, 1.1), jitter=0.08),
    places=_BENCH,
    distance_m=(0.6, 2),
    category="TOOLHand",
)
def plane(take: Take, *, size: Size = vary(0.3, 0.7), effort: Effort = vary(0.4, 0.8)) -> Iterator[Audio]:
    """The iron knocks into the board's end, and a shaving hisses out as its fibres break in quick succession."""
    board = dsp.body(take, "wood", "plate", length_m=take.between(0.3, 0.8), damping=0.9)
    breaks_hz = blend(effort, 3200, 1300)  # a thicker shaving breaks at longer intervals
    while True:
        length_s = take.around(blend(size, 0.3, 0.6), 0.15)
        moving = dsp.stroke(take, length_s, unsteadiness_db=0.5) ** 0.6
        fibres = dsp.level(dsp.pulses(take, length_s, breaks_hz * (0.2 + moving), jitter=0.2, shimmer_db=4))
        sole = _travelling(take, dsp.noise(take, length_s, {300: -5, 2500: 0, 12_000: -9}), (0.0005, 0.002))
        shaving = dsp.fade(take, dsp.level(dsp.colour(take, (0.6 * fibres + sole) * moving, board, amount=0.45)))
        back = dsp.fade(take, dsp.colour(take, dsp.scrape(take, 0.3, [0, 0.7, 0], grit=0.2, top_hz=3000), board))
        entry = dsp.hit(take, board, take.between(1, 2.5), by="mallet")
        yield dsp.mix(entry, shaving, dsp.after(take, length_s + 0.08, dsp.level(back, -16)))


@recipe(
    "chisel",
    "chisel",
    nouns={"gouge": {"material": "wood"}},
    verbs=["carve", "chip", "hit", "strike", "tap", "sculpt", "cut"],
    names=["chiselling", "chiseling"],
    context={"rock": {"material": "stone"}, "stone": {"material": "stone"}, "wood": {"material": "wood"}, "mallet": {}},
    rhythm=Bouts(rate_hz=(1.6, 3), events=(4, 9), rest_s=(0.4, 0.9), jitter=0.07),
    places=("workshop", "yard"),
    distance_m=(1, 4),
    category="TOOLHand",
)
def chisel(
    take: Take, *, size: Size = vary(0.2, 0.5), effort: Effort = vary(0.4, 0.8), material: Material = "stone"
) -> Iterator[Audio]:
    """Steel rings briefly in the hand, the work crunches under its edge, and chips patter down."""
    steel = dsp.body(
        take, "metal", "block", length_m=blend(size, 0.17, 0.25), thickness_m=0.013, damping=0.65, count=24
    )
    work = dsp.body(take, material, "block", length_m=0.7, thickness_m=0.1, damping=0.9, count=24)
    while True:
        blow = dsp.mix(
            dsp.hit(take, steel, take.between(0.45, 1), by=_STEEL),
            dsp.hit(take, work, 0.7, by=dsp.Contact(0.0006, chatter_s=0.01, sharp=True)),
            dsp.peak(dsp.crackle(take, blend(size, 0.04, 0.2), 1500, hz=(500, 7000), strength=[1, 0.3, 0]), -7),
        )
        chips = dsp.particles(
            take, blend(size, 0.3, 0.7), [90, 20, 2], hz=(2000, 9000), t60_s=0.008, strength=[1, 0.4, 0]
        )
        yield dsp.mix(
            blow, dsp.after(take, take.between(0.08, 0.2), dsp.peak(chips, blend(effort, -32, -20) + 8 * size))
        )


@recipe(
    "knife",
    "sharpen",
    verbs=["hone", "whet"],
    names={"whetstone": {"hone": "whetstone"}},
    context={"steel": {"hone": "honing steel"}, "stone": {"hone": "whetstone"}},
    rhythm=Steady(rate_hz=(1.4, 2.6), jitter=0.07),
    places=("kitchen", "workshop"),
    distance_m=(0.4, 1.2),
    category="TOOLHand",
)
def sharpen(
    take: Take, *, size: Size = vary(0.3, 0.7), hone: Hone = vary("honing steel", "honing steel", "whetstone")
) -> Iterator[Audio | Beat]:
    """The blade clicks onto a steel, slides from heel to tip and rings as it comes free, or is rubbed on a stone."""
    blade = dsp.body(
        take, "metal", "plate", length_m=blend(size, 0.07, 0.135), damping=take.between(0.4, 0.6), count=40
    )
    while True:
        for side in (0, 1):
            yield _on_a_steel(take, blade, side) if hone == "honing steel" else _on_a_stone(take, blade, side)


def _on_a_steel(take: Take, blade: dsp.Body, side: int) -> Audio:
    length_s = take.between(0.25, 0.42)
    grinding = dsp.noise(take, length_s, {500: -12, take.around(3500 + 1500 * side): 0, 13_000: -4})
    grinding = dsp.pipe(take, grinding, delay_s=[take.around(0.0002, 0.3), take.around(0.0006, 0.3)], feedback=0.3)
    force = dsp.fade(take, grinding * dsp.stroke(take, length_s, peak_at=0.7, sharpness=0.6, unsteadiness_db=1.5))
    ringing = dsp.level(dsp.resonate(take, force, blade), take.between(-14, -6))
    landing = dsp.hit(take, blade.scaled(ring=0.3), take.between(0.3, 1.2), by=_STEEL)
    return dsp.db(take.between(-5, 0)) * dsp.mix(landing, dsp.level(force), ringing)


def _on_a_stone(take: Take, blade: dsp.Body, side: int) -> Beat:
    """Fingers press the blade flat, so it cannot ring. It bears on the way out, and glides back."""
    length_s = take.between(0.35, 0.55)
    grit = dsp.noise(take, length_s, {250: -10, take.around(2600 - 700 * side): 0, 12_000: -4})
    force = _travelling(take, grit, (0.0005, 0.0012) if side else (0.0012, 0.0005), echo=0.3) * dsp.stroke(
        take, length_s, unsteadiness_db=1
    )
    rubbed = dsp.fade(take, dsp.colour(take, force, blade.scaled(ring=0.05), amount=0.3))
    return Beat(dsp.db(take.between(-3, 0) - 6 * side) * rubbed, length_s)


@recipe(
    "grindstone",
    "grind",
    nouns=["grinding wheel", "sharpening wheel", "grinding stone"],
    verbs=["turn", "spin", "sharpen", "rumble"],
    context=["blade", "axe", "sword", "knife", "steel"],
    rhythm=Continuous(),
    places=("workshop", "yard"),
    distance_m=(0.8, 2.5),
    category="TOOLHand",
)
def grindstone(take: Take, *, speed: Speed = vary(0.3, 0.7), effort: Effort = vary(0.4, 0.8)) -> Audio:
    """A treadled wheel, worn out of round, rasps a blade harder once in each turn, and its crank knocks."""
    length_s, turn_hz = take.duration_s, blend(speed, 0.9, 2.4)
    blade = dsp.body(take, "metal", "plate", length_m=take.between(0.1, 0.2), damping=0.9, count=30)
    frame = dsp.body(take, "wood", "block", length_m=1.4, thickness_m=0.08, damping=1, count=16)
    pressure = dsp.db(6 * dsp.wobble(take, length_s, rate_hz=turn_hz, unevenness=0.03))
    pressure *= dsp.swell(take, length_s, rate_hz=0.7, depth_db=3)
    rasp = dsp.colour(
        take, dsp.scrape(take, length_s, 1.0, grit=0.6, top_hz=blend(effort, 5000, 10_000)), blade, amount=0.6
    )
    crank = dsp.hit(take, frame, 3, by="mallet", at_s=dsp.cycle_times(take, length_s, turn_hz, jitter=0.03))
    bearings = dsp.colour(take, dsp.roll(take, length_s, 0.8, turn_hz=turn_hz, bumpiness=0.2), frame)
    return rasp * pressure + dsp.fit(take, crank, length_s) + 0.4 * bearings


@recipe(
    "rake",
    "rake",
    verbs=["scrape", "drag", "sweep", "gather"],
    names=["raking"],
    context=["leaf", "leaves", "lawn", "grass", "garden"],
    rhythm=SelfTimed(),
    places=("yard",),
    distance_m=(1.5, 4),
    category="TOOLGrdn",
)
def rake(take: Take, *, speed: Speed = vary(0.3, 0.7), effort: Effort = vary(0.4, 0.8)) -> Iterator[Beat]:
    """Springy tines land, then catch and flick over the ground as they drag a heap of dry leaves."""
    tines = dsp.body(take, "metal", "bar", length_m=0.2, thickness_m=0.004, damping=0.85, count=15)
    while True:
        length_s = take.around(blend(speed, 1.0, 0.5), 0.2)
        moving = dsp.stroke(take, length_s, unsteadiness_db=0.5)
        flicks_s = dsp.random_times(take, length_s, 70 * moving, clumping=0.5)
        flicks = 0.5 * dsp.hit(
            take, tines, dsp.db(take.noise_rng().normal(0, 4, len(flicks_s))), by=_STEEL, at_s=flicks_s
        )
        leaves = dsp.crackle(
            take, length_s, 100 + 2500 * moving, hz=(900, 11_000), t60_s=0.012, spread_db=6, clumping=0.4
        )
        ground = dsp.band(take, length_s, 500 + 1500 * moving, q=0.5) * moving
        drag = dsp.fade(take, leaves * moving + blend(effort, 0.15, 0.4) * ground)
        settling = dsp.crackle(take, 0.5, [300, 60, 15], hz=(1200, 10_000), t60_s=0.01, strength=[1, 0.5, 0.2])
        landing = dsp.hit(take, tines, 0.5, by="mallet")
        sound = dsp.mix(landing, drag, flicks, dsp.after(take, 0.85 * length_s, 0.12 * settling))
        yield Beat(sound * dsp.db(take.between(-4, 0)), take.around(1.45 * length_s))
