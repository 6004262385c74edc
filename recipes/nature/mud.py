"""Thick liquids: mud and lava."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Continuous, Effort, Size, Spaced, Take, recipe, source, vary

source("mud", usual="squish")


@recipe(
    "mud",
    "squish",
    nouns=["slime", "sludge", "goo", "muck", "slush", "sponge"],
    verbs=["squelch", "squash", "ooze", "suck", "splat", "squeeze"],
    names=["squish", "squelch", "squishy", "splat"],
    context=["wet", "sticky"],
    rhythm=Spaced(gap_s=(0.03, 0.3)),
    places=("studio", "field"),
    distance_m=(0.2, 0.6),
    category="LIQMvmt",
)
def squish(take: Take, *, effort: Effort = vary(0.3, 0.8)) -> Iterator[Audio]:
    """Air is squeezed out through wet channels, and sticky films tear as the weight lifts."""
    channel_hz = take.between(600, 1400)
    while True:
        length_s = take.between(0.5, 1.2)
        press = dsp.curve(take, length_s, [0.1, 1, take.between(0.3, 0.8), 0.2, take.between(0.3, 0.9), 0.2, 0.05])
        press *= dsp.swell(take, length_s, rate_hz=12, depth_db=3)
        films_hz = blend(effort, 250, 700) * press
        films = dsp.crackle(take, length_s, films_hz, hz=(500, 9000), t60_s=0.003, strength=press, clumping=0.45)
        # The gap that they tear in closes under the weight, and opens as it lifts.
        gap_hz = channel_hz * dsp.swell(take, length_s, rate_hz=7, depth_db=4)
        films = 0.3 * films + dsp.level(dsp.bands(take, films, [gap_hz, 2.4 * gap_hz, 4.1 * gap_hz], q=8))
        # Mud damps a bubble within a few cycles.
        pockets = dsp.bubble_cloud(
            take, length_s, 400 * press, radius_mm=1.3, strength=press, clumping=0.45, ring=0.6, rise=0.25
        )
        squirts = [(take.between(0, 0.7) * length_s, _squirt(take, channel_hz)) for _ in range(take.integer(1, 3))]
        wet = 0.35 * films + pockets + 0.15 * dsp.level(dsp.scatter(take, length_s, squirts))
        heave = dsp.noise(take, length_s, {60: 0, 300: -8, 1500: -28}) * press
        yield dsp.fade(take, dsp.level(wet) + dsp.level(heave, -18)) * take.between(0.55, 1)


def _squirt(take: Take, channel_hz: float) -> Audio:
    """A string of tiny bubbles leaves one channel, whose note slides as it narrows or opens."""
    length_s, start_hz = take.between(0.05, 0.18), take.around(channel_hz, 0.3)
    pops = dsp.pulses(take, length_s, [take.between(60, 250), take.between(60, 400)], jitter=0.3, shimmer_db=5)
    sliding_hz = [start_hz, start_hz * take.choose(0.6, 1.6, 2.2)]
    channel = dsp.bands(take, pops, [sliding_hz, [2.7 * hz for hz in sliding_hz]], q=9)
    return dsp.shape(channel, [0, 1, 0.7, 0]) * take.between(0.4, 1)


def _blisters(take: Take, rate_hz: float, radius_mm: float) -> Audio:
    """Domes of gas tear open, each with a cluster of low notes that climb, and spit wet flecks. RMS 1."""
    length_s = take.duration_s
    bursting = 0.03 + dsp.surges(take, length_s, 1 / rate_hz, rise_s=0.02, fall_s=0.09)
    domes = dsp.bubble_cloud(
        take,
        length_s,
        110 * bursting,
        radius_mm=radius_mm,
        octaves=0.7,
        strength=bursting**0.5,
        ring=0.45,
        rise=1,
    )
    flecks = dsp.bubble_cloud(take, length_s, 250 * bursting, radius_mm=0.25 * radius_mm, ring=0.3)
    return dsp.level(domes + dsp.level(flecks, -16))


@recipe(
    "mud",
    "bubble",
    nouns=["mud pot", "mudpot", "tar", "tar pit", "porridge"],
    verbs=["boil", "simmer", "plop", "gurgle", "blub"],
    rhythm=Continuous(),
    places=("field",),
    distance_m=(0.5, 2),
    category="GEOMudpot",
)
def mud_pot(take: Take, *, size: Size = vary(0.3, 0.7), effort: Effort = vary(0.3, 0.7)) -> Audio:
    """Gas heaves up through it in slow, fat plops."""
    heave = dsp.noise(take, take.duration_s, {50: 0, 200: -4, 1200: -22, 8000: -38})
    return _blisters(take, blend(effort, 1.5, 6), blend(size, 5, 13)) + dsp.level(heave, -10)


@recipe(
    "lava",
    "bubble",
    nouns=["magma", "molten rock", "lava lake", "lava pool", "lava flow", "molten metal"],
    verbs=["flow", "boil", "churn", "gurgle", "seethe", "ooze", "rumble", "sizzle"],
    rhythm=Continuous(),
    places=("field", "valley"),
    distance_m=(2, 6),
    ambience=True,
    category="GEOLava",
)
def lava(take: Take, *, size: Size = vary(0.3, 0.8), effort: Effort = vary(0.3, 0.7)) -> Audio:
    """Heavy blisters burst over a low churning, while the crust tinkles and gas hisses through it."""
    length_s = take.duration_s
    heaving = dsp.swell(take, length_s, rate_hz=1.5, depth_db=3)
    roar = dsp.noise(take, length_s, {30: 0, 110: 0, 400: -16, 3000: -34, 9000: -42}) * heaving
    crust = dsp.crackle(take, length_s, 60 * heaving, hz=(1500, 8000), clumping=0.5)
    blisters = _blisters(take, blend(effort, 2.5, 8), blend(size, 8, 18))
    return blisters + dsp.level(roar, -2) + dsp.level(crust, -24)
