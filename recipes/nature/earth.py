"""Ground, rock and snow on the move."""

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Continuous, Effort, Once, Size, Take, recipe, vary


@recipe(
    "earthquake",
    "rumble",
    nouns={"quake": {}, "tremor": {"effort": 0.15}},
    verbs=["shake", "tremble", "roar", "strike"],
    context=["ground", "earth", "building"],
    rhythm=Continuous(),
    places=("room", "workshop"),
    category="NATDQuak",
)
def earthquake(take: Take, *, effort: Effort = vary(0.4, 0.85)) -> Audio:
    """The ground heaves a few times a second, and everything loose in the building rattles with it."""
    length_s = take.duration_s
    shaking = dsp.swell(take, length_s, rate_hz=0.6, depth_db=3) * dsp.swell(take, length_s, rate_hz=7, depth_db=2)
    ground = dsp.noise(take, length_s, {22: 0, 70: 0, 200: -11, 800: -30}) * shaking
    frames = dsp.crackle(take, length_s, 70 * shaking**2, hz=(90, 900), t60_s=0.05, strength=shaking)
    chatter = dsp.crackle(take, length_s, 90 * shaking**2, hz=(800, 6000), strength=shaking)
    crockery = dsp.colour(take, chatter, dsp.dense_modes(take, (900, 6500), t60_s=0.07))
    return dsp.level(ground) + dsp.level(frames, blend(effort, -24, -9)) + dsp.level(crockery, blend(effort, -40, -22))


@recipe(
    "avalanche",
    "roar",
    nouns=["snowslide"],
    verbs=["rumble", "thunder", "slide", "crash", "fall"],
    context=["snow", "slope"],
    rhythm=Once(),
    places=("valley",),
    distance_m=(20, 60),
    category="NATDAval",
)
def avalanche(take: Take, *, size: Size = vary(0.4, 0.9)) -> Audio:
    """A slab lets go with a thump, and gathers into a roar with a hiss of powder."""
    length_s = min(take.duration_s, blend(size, 6, 20))
    mass = dsp.curve(take, length_s, [0.1, 0.35, 0.8, 1, 0.8, 0.3]) * dsp.swell(take, length_s, rate_hz=3, depth_db=2)
    roar = dsp.noise(take, length_s, {25: 0, blend(size, 160, 70): 0, 600: -15, 3000: -26, 10_000: -40})
    blocks = dsp.crackle(take, length_s, 60 * mass, hz=(50, 700), t60_s=0.12)
    slide = dsp.lowpass(take, (roar + 0.5 * blocks) * mass, 400 + 4000 * mass**2)
    return dsp.mix(
        dsp.fade(take, slide, in_s=0.1, out_s=0.2 * length_s), dsp.burst(take, 0.7, (35, 220), attack_s=0.01)
    )


@recipe(
    "rockfall",
    "tumble",
    nouns={"rockslide": {}, "rock slide": {}, "landslide": {"size": 1.0}, "boulders": {"size": 0.9}, "rubble": {}},
    verbs=["fall", "crumble", "collapse", "slide", "rumble", "crash"],
    context=["cliff", "slope", "hill"],
    rhythm=Once(),
    places=("valley",),
    distance_m=(5, 20),
    category="ROCKCrsh",
)
def rockfall(take: Take, *, size: Size = vary(0.3, 0.8)) -> Audio:
    """Boulders thud down a slope, knocking stones loose, and grit runs on after them."""
    length_s = min(take.duration_s, blend(size, 3, 8))
    falling = dsp.curve(take, length_s, [0.6, 1, 0.8, 0.35, 0.1, 0.02])
    thuds = dsp.crackle(take, length_s, 25 * falling, hz=(30, blend(size, 450, 180)), t60_s=0.5, strength=falling)
    stone_hz = blend(size, 600, 250)
    stones = dsp.particles(
        take, length_s, 35 * falling, hz=(stone_hz, 3000), t60_s=0.012, strength=falling, clumping=0.3, partials=12
    )
    grit = dsp.crackle(take, length_s, 900 * falling, hz=(400, 3500), t60_s=0.02, strength=falling**0.5, clumping=0.3)
    return dsp.fade(take, dsp.level(thuds, blend(size, 0, 10)) + stones + dsp.level(grit, -7), out_s=0.1 * length_s)


@recipe(
    "sand",
    "slide",
    verbs=["shift", "slip", "pour", "trickle", "sift", "fall", "run", "flow", "spill"],
    context=["dune", "slope", "grain"],
    rhythm=Continuous(),
    places=("field", "studio"),
    distance_m=(0.3, 1),
    category="DIRTMvmt",
)
def slide(take: Take, *, effort: Effort = vary(0.3, 0.7)) -> Audio:
    """The heap steepens until a sheet of it slips with a dry hiss, and the coarsest grains skip on ahead."""
    length_s, grain_hz = take.duration_s, take.between(3000, 6000)
    slips = 0.15 + dsp.surges(take, length_s, blend(effort, 1.8, 0.7), rise_s=0.25, fall_s=0.5)
    sheet = dsp.noise(take, length_s, {200: blend(effort, -16, -4), 1200: -6, grain_hz: 0, 14_000: -12}) * slips
    skipping = dsp.crackle(take, length_s, 900 * slips, hz=(2000, 11_000), t60_s=0.002, strength=slips, spread_db=6)
    return dsp.level(sheet) + dsp.level(skipping, -3)


@recipe(
    "volcano",
    "erupt",
    verbs=["explode", "rumble", "roar", "blow"],
    names=["eruption", "volcanic eruption"],
    context=["ash", "crater"],
    rhythm=Once(),
    places=("valley",),
    distance_m=(40, 120),
    category="NATDVolc",
)
def erupt(take: Take, *, size: Size = vary(0.4, 0.9)) -> Audio:
    """The plug gives way with a boom, gas roars from the vent in pulses, and rocks thud down around it."""
    length_s = min(take.duration_s, blend(size, 5, 18))
    venting = dsp.curve(take, length_s, [1, 0.55, 0.4, 0.25, 0.1]) * dsp.swell(take, length_s, rate_hz=1.5, depth_db=3)
    jet = dsp.noise(take, length_s, {25: 0, blend(size, 140, 60): 0, 500: -13, 3000: -28, 9000: -42}) * venting
    shocks = dsp.crackle(take, length_s, 40 * venting, hz=(60, 600), t60_s=0.3, strength=venting)
    bombs = dsp.crackle(take, length_s, [0, 2, 12, 18, 8], hz=(80, 2200), t60_s=0.08)
    roar = dsp.fade(take, dsp.level(jet) + dsp.level(shocks, -3) + dsp.level(bombs, -20), out_s=0.3 * length_s)
    return roar + dsp.fit(take, dsp.peak(dsp.burst(take, 2.0, (25, 350), attack_s=0.004), 20), length_s)
