"""Rain and hail, and what they land on."""

from dataclasses import dataclass
from typing import Annotated

from procsynth import dsp
from procsynth.dsp import Span, blend
from procsynth.library import Audio, Choice, Continuous, Effort, Range, Take, recipe, vary


@dataclass(frozen=True)
class Covering:
    slap_hz: Span  # the band of one drop's impact
    slap_s: float
    modes_hz: Span  # where the surface itself rings
    ring_s: float
    ring_db: float  # its ringing against the slaps
    puddles_db: float
    open_air_hz: float  # above this, the rain further off is shut out
    wash_db: float  # that rain against the drops close by
    spray_db: Span  # the hiss of shattering drops, within the wash


_COVERINGS = {
    "ground": Covering((700, 14_000), 0.005, (300, 2500), 0.008, -12, -12, 24_000, 5, (-6, 8)),
    "leaves": Covering((900, 11_000), 0.008, (500, 3500), 0.012, -8, -18, 18_000, 3, (-9, 4)),
    "puddle": Covering((1200, 13_000), 0.004, (500, 2500), 0.006, -14, -2, 20_000, 2, (-2, 10)),
    "roof": Covering((400, 5500), 0.007, (200, 1500), 0.025, -1, -13, 6500, -1, (-12, -2)),
    "window": Covering((900, 6000), 0.004, (250, 3500), 0.02, -2, -20, 3500, 0, (-12, -3)),
    "umbrella": Covering((700, 9000), 0.005, (350, 2500), 0.02, -1, -16, 12_000, -4, (-8, 2)),
    "metal": Covering((1200, 9000), 0.004, (350, 6000), 0.07, -1, -15, 12_000, -2, (-8, 2)),
}
Surface = Annotated[str, Choice(tuple(_COVERINGS), "what it lands on")]
Intensity = Annotated[dsp.Curve, Range(0, 1, "from a drizzle to a cloudburst", follows=True)]
_LEVEL_RANGE_DB = 20.0  # how much louder a cloudburst's drops are than a drizzle's
_SURFACE_WORDS = {
    **{word: {"surface": "ground"} for word in ("pavement", "concrete", "hard surface")},
    **{word: {"surface": "leaves"} for word in ("tree", "leaf", "leaves", "foliage", "grass")},
    **{word: {"surface": "metal"} for word in ("tin roof", "metal roof", "tin")},
    **{word: {"surface": "window"} for word in ("glass", "windshield", "pane", "skylight")},
    **{word: {"surface": "umbrella"} for word in ("tent", "tarp", "awning")},
    "rooftop": {"surface": "roof"},
    "surface": {},
}


@recipe(
    "rain",
    "fall",
    nouns={
        "rainfall": {},
        "raindrops": {"effort": 0.2},
        "raindrop": {"effort": 0.1},
        "rain drop": {"effort": 0.2},
        "rain shower": {},
        "downpour": {"effort": 0.95},
        "rainstorm": {"effort": 0.9},
        "monsoon": {"effort": 1.0},
        "rain storm": {"effort": 0.9},
        "down pour": {"effort": 0.9},
    },
    verbs={
        "pour": {"effort": 0.9},
        "pour down": {"effort": 0.9},
        "pelt": {"effort": 0.85},
        "patter": {"effort": 0.3},
        "pitter patter": {"effort": 0.3},
        "pitter": {"effort": 0.3},
        "drip": {"effort": 0.1},
        "sprinkle": {"effort": 0.15},
        **{verb: {} for verb in ("hit", "come down", "splash", "splatter", "tap", "drum", "land")},
        **{word: {} for word in ("rain down", "beat down", "strike", "beat")},
    },
    names={"rain": {}, "rainy": {}, "drizzle": {"effort": 0.08}},
    context={
        **_SURFACE_WORDS,
        "gutter": {"runoff": 1.0},
        "eaves": {"runoff": 1.0},
        "heavy": {"effort": 0.9},
        "torrential": {"effort": 1.0},
    },
    rhythm=Continuous(),
    places=("yard", "field"),
    distance_m=(0.3, 0.8),
    ambience=True,
    category="RAIN",
)
def rain(
    take: Take,
    *,
    surface: Surface = vary("ground", "ground", "ground", "leaves", "leaves", "roof", "puddle", "umbrella", "window"),
    effort: Intensity = vary(0.25, 1.0),
    runoff: Annotated[float, Range(0, 1, "how much drips and trickles from eaves and branches")] = vary(0.0, 1.0),
) -> Audio:
    """Single drops close by, over the wash of the countless ones further off."""
    length_s, covering = take.duration_s, _COVERINGS[surface]
    intensity = dsp.curve(Take(sample_rate=100), length_s, effort)
    usual = float(intensity.mean())
    squalls = dsp.swell(take, length_s, rate_hz=0.5, depth_db=0.5 + usual)
    # From under a shelter no drop lands close by, so more of them are heard and none stands out.
    shelter = take.between(0, 1)
    steady_hz = blend(intensity, 70, 1400) * blend(shelter * intensity, 1, 4)
    drops_hz = dsp.shape(squalls, steady_hz)
    slap_s = covering.slap_s * take.between(1, 3)  # a film of water draws each slap out into a splash
    slaps = _slaps(take, drops_hz, covering.slap_hz, slap_s, spread_db=9 - 2 * shelter)
    ringing = dsp.particles(
        take, length_s, 0.3 * drops_hz, hz=covering.modes_hz, t60_s=covering.ring_s, partials=6, spread_db=6
    )
    puddles = dsp.bubble_cloud(take, length_s, 0.3 * drops_hz, radius_mm=1.0, octaves=0.9, clumping=0, rise=0.2)
    near = slaps + dsp.level(ringing, covering.ring_db) + dsp.level(puddles, covering.puddles_db)
    wash_db = covering.wash_db + blend(intensity, -6, -2) + 8 * shelter * intensity
    wash = dsp.shape(dsp.level(_wash(take, covering, usual) * squalls), dsp.db(wash_db))
    # The level comes from the intensity alone, so that the pieces of a long take meet.
    near = dsp.level(dsp.shape(near, steady_hz**-0.5))
    near += dsp.level(_runoff(take, covering), blend(runoff, -20, 0))
    return dsp.shape(near + wash, dsp.db(_LEVEL_RANGE_DB * (intensity - 0.5)))


def _slaps(take: Take, drops_hz: Audio, hz: Span, slap_s: float, *, spread_db: float) -> Audio:
    """The few large drops land with a dull slap, and the many small ones with a tick. RMS 1."""
    slaps = []
    for share, low, high in ((0.15, 0, 0.6), (0.3, 0.3, 0.85), (0.55, 0.65, 1)):
        band_hz = (blend(low, *hz), blend(high, *hz))
        slaps.append(
            dsp.crackle(take, take.duration_s, share * drops_hz, hz=band_hz, t60_s=slap_s, spread_db=spread_db)
        )
    return dsp.level(dsp.mix(*slaps))


def _wash(take: Take, covering: Covering, intensity: float) -> Audio:
    """Far rain that the air has dulled, the spray of nearer rain, the roofs round about and the wind."""
    middle_hz, spray_hz = take.around(blend(intensity, 1400, 700), 0.3), blend(take.between(0, 1), 2500, 8000)
    length_s = take.duration_s
    far = dsp.noise(take, length_s, {100: -2, middle_hz: 0, 3 * middle_hz: -8, 15_000: -26})
    spray = dsp.noise(take, length_s, {spray_hz / 5: -7, spray_hz: 0, 16_000: take.between(-20, -10)})
    roofs = dsp.noise(take, length_s, {60: -3, take.between(120, 300): 0, 700: -14})
    wind = dsp.noise(take, length_s, {25: 0, 60: -2, 200: -18}) * dsp.swell(take, length_s, rate_hz=3, depth_db=4)
    wash = far + dsp.db(take.between(*covering.spray_db)) * spray
    wash += dsp.db(take.between(-19, -3)) * roofs + dsp.db(take.between(-30, -4)) * wind
    return dsp.lowpass(take, wash, covering.open_air_hz, q=0.5)


def _runoff(take: Take, covering: Covering) -> Audio:
    """Water gathers overhead and falls in fat drops, each stream of them on a spot with a note of its own."""
    length_s, splats = take.duration_s, []
    for _ in range(4):
        spot_hz = blend(take.between(0.2, 0.9), *covering.slap_hz)
        splat_hz = (0.4 * spot_hz, 1.5 * spot_hz)
        splats.append(dsp.crackle(take, length_s, take.between(3, 14), hz=splat_hz, t60_s=0.025, spread_db=4))
    return dsp.mix(*splats, dsp.bubble_cloud(take, length_s, 25, radius_mm=1.6, octaves=0.7, ring=0.5))


@recipe(
    "hail",
    "fall",
    nouns={"hailstones": {}, "hailstorm": {"effort": 0.9}, "sleet": {"effort": 0.15}},
    verbs=["pelt", "hit", "patter", "rattle", "bounce", "clatter"],
    names=["hail"],
    context=_SURFACE_WORDS,
    rhythm=Continuous(),
    places=("yard", "field"),
    distance_m=(0.3, 0.8),
    ambience=True,
    category="HAIL",
)
def hail(take: Take, *, surface: Surface = vary("ground", "roof", "metal"), effort: Effort = vary(0.35, 0.8)) -> Audio:
    """Hard pellets that crack against the surface and bounce, with some rain among them."""
    length_s, covering, rng = take.duration_s, _COVERINGS[surface], take.noise_rng()
    landings_s = dsp.random_times(take, length_s, blend(effort, 40, 220), clumping=0.15)
    weights = dsp.db(rng.normal(0, 6, len(landings_s)))
    bounces_s = landings_s + rng.uniform(0.06, 0.25, len(landings_s))
    blows = dsp.impulses(take, length_s, landings_s, weights) + dsp.impulses(take, length_s, bounces_s, 0.4 * weights)
    panel = dsp.dense_modes(take, covering.modes_hz, t60_s=2 * covering.ring_s, count=32, slope_db_octave=0)
    thuds = dsp.resonate(take, blows, panel, ring_out=False)
    pellets = dsp.particles(take, length_s, blend(effort, 150, 700), hz=(1500, 9000), t60_s=0.006)
    wash = dsp.noise(take, length_s, {60: 0, 2500: 0, 6000: -6, 15_000: -18})
    return dsp.level(thuds, covering.ring_db + 2) + pellets + dsp.level(dsp.lowpass(take, wash, covering.open_air_hz))
