"""Great masses of water: surf, waterfalls and the deep."""

from typing import Annotated, NamedTuple

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Choice, Continuous, Effort, Size, Take, recipe, source, vary

from ._water import rush, spatter

_FOAM_DB: dict[float, float] = {500: -6, 1800: 0, 5000: -8, 15_000: -25}  # bubbles of about 2 mm
_FAR_SURF_DB: dict[float, float] = {35: -12, 400: 0, 1200: -9, 4000: -22, 12_000: -38}  # dulled by the air
_BREEZE_DB: dict[float, float] = {25: 0, 60: 0, 200: -14, 600: -30}  # at the microphone


class Shore(NamedTuple):
    rise_s: float  # the time in which a wave breaks, peeling along its crest
    top_hz: float  # of the break, as it reaches the listener
    foam_db: float
    bubbles_db: float
    far_surf_db: float


_SHORES = {
    "sand": Shore(0.6, 9000, -5, -6, -13),
    "shingle": Shore(0.55, 10_000, -8, -8, -12),
    "rocks": Shore(0.4, 9000, -9, -4, -11),
    "shallows": Shore(0.4, 10_000, -5, -2, -16),
    "offshore": Shore(1.0, 2500, -18, -20, -9),
}

source("sea", is_a="waves", nouns=["ocean", "seaside", "seashore", "beach", "coast", "tide"], places=["field"])


@recipe(
    "waves",
    "crash",
    nouns=["wave", "surf", "breakers", "ocean waves", "sea waves", "ocean wave", "seawash", "sea wash"],
    verbs={
        **{verb: {} for verb in ("break", "roll", "roll in", "wash", "splash", "hit", "rush")},
        "lap": {"effort": 0.08, "shore": "shallows"},
        "roar": {"effort": 0.9},
        "pound": {"effort": 0.95},
    },
    context={
        **{word: {} for word in ("shore", "shoreline", "beach", "ashore", "ocean", "sea", "water")},
        **{word: {"shore": "rocks"} for word in ("rock", "rocky", "cliff", "sea wall", "breakwater")},
        **{word: {"shore": "shingle"} for word in ("pebble", "pebbly", "pebble beach")},
        **{word: {"shore": "sand"} for word in ("sand", "sandy")},
        "reef": {"shore": "offshore"},
    },
    rhythm=Continuous(),
    places=("field",),
    distance_m=(4, 12),
    ambience=True,
    category="WATRSurf",
)
def crash(
    take: Take,
    *,
    effort: Effort = vary(0.28, 0.85),
    shore: Annotated[str, Choice(tuple(_SHORES), "what they break on")] = vary("sand", "sand", *_SHORES),
) -> Audio:
    """Each breaker tumbles with a roar, then runs up the beach as hissing foam."""
    length_s, kind = take.duration_s, _SHORES[shore]
    period_s, rise_s = blend(effort, 1.8, 4.5), take.around(kind.rise_s, 0.25)
    breaking = dsp.surges(take, length_s, period_s, rise_s=rise_s, fall_s=0.3 + kind.rise_s * (0.5 + 1.6 * effort))
    breaking += take.between(0.05, 0.35)  # on a confused sea, some crest is always falling
    foaming = dsp.lag(take, breaking, rise_s=0.5, fall_s=1.0)
    body_hz = take.around(blend(effort, 950, 450), 0.3) * (1.5 if shore == "shallows" else 1)
    sea = _tumbling(take, breaking, body_hz, kind.top_hz)
    foam = dsp.noise(take, length_s, _FOAM_DB) * foaming**1.5 * dsp.swell(take, length_s, rate_hz=3, depth_db=1.5)
    sea += dsp.db(kind.foam_db + take.between(-7, 0)) * foam
    bubbles_db = blend(effort, -8, -13) + kind.bubbles_db + take.between(-4, 4)
    sea += dsp.level(_sloshing(take, 0.5 * (breaking + foaming)), bubbles_db)
    if shore == "shingle":  # the backwash drags the pebbles down after it
        dragging = dsp.lag(take, (foaming - breaking).clip(0.02), rise_s=0.2)
        pebbles = dsp.crackle(
            take, length_s, 2000 * dragging, hz=(1500, 5500), t60_s=0.01, strength=dragging, spread_db=6
        )
        sea += dsp.level(pebbles, -19)
    if shore == "rocks":  # a wave thumps into a gully, and its spray rains back
        thump = dsp.noise(take, length_s, {40: 0, 130: 0, 400: -16}) * breaking**3
        sea += 0.5 * thump + dsp.level(spatter(take, length_s, 1500 * foaming, strength=foaming), -21)
    breeze = dsp.noise(take, length_s, _BREEZE_DB) * dsp.swell(take, length_s, rate_hz=5, depth_db=5)
    far_surf = dsp.noise(take, length_s, _FAR_SURF_DB) * dsp.swell(take, length_s, rate_hz=0.8, depth_db=2)
    sea += dsp.level(far_surf, kind.far_surf_db + take.between(-4, 2))
    # The largest pocket of air that a crest can fold under sets the lowest note.
    return dsp.highpass(take, sea, body_hz * take.between(0.2, 0.55)) + dsp.level(breeze, take.between(-45, -22))


def _tumbling(take: Take, breaking: Audio, body_hz: float, top_hz: float) -> Audio:
    """A crest falls in sections: each thuds as it traps air, and the nearer ones crash."""
    length_s = take.duration_s
    thuds = dsp.noise(take, length_s, {40: take.between(-24, -10), body_hz / 2: 0, body_hz: -2, 3 * body_hz: -16})
    crashes = dsp.noise(take, length_s, {body_hz / 2: -6, 1.4 * body_hz: 0, 4 * body_hz: -8, 14_000: -20})
    thuds *= dsp.swell(take, length_s, rate_hz=4, depth_db=2.5)
    crashes *= dsp.swell(take, length_s, rate_hz=3, depth_db=2.5)
    slaps = dsp.crackle(take, length_s, 60, hz=(0.4 * body_hz, 3 * body_hz), t60_s=0.3, spread_db=6, clumping=0.2)
    falling = (
        0.7
        * (thuds + crashes + take.between(0.2, 1.4) * slaps)
        * breaking
        * dsp.swell(take, length_s, rate_hz=14, depth_db=1)
    )
    return dsp.lowpass(take, falling, top_hz * (0.3 + breaking), q=0.5)


def _sloshing(take: Take, washing: Audio) -> Audio:
    """The water at the listener's feet, in which single bubbles and drops are heard."""
    length_s = take.duration_s
    slops = washing * dsp.swell(take, length_s, rate_hz=4, depth_db=3)
    bubbles = dsp.bubble_cloud(
        take, length_s, 800 * slops, radius_mm=take.between(2, 4.5), octaves=1.2, strength=slops, ring=0.6
    )
    return bubbles + dsp.level(spatter(take, length_s, 900 * slops, strength=slops), -6)


@recipe(
    "waterfall",
    "roar",
    nouns={"cascade": {"size": 0.2}, "weir": {"size": 0.35}, "cataract": {"size": 0.95}},
    verbs=["rush", "flow", "fall", "pour", "crash", "thunder", "splash", "cascade"],
    context=["water", "rock"],
    rhythm=Continuous(),
    places=("forest", "valley"),
    distance_m=(4, 30),
    ambience=True,
    category="WATRFall",
)
def waterfall(take: Take, *, size: Size = vary(0.3, 0.8)) -> Audio:
    """A sheet of water that pounds a pool white, with spray landing on the rocks around it."""
    length_s = take.duration_s
    # The sheet sways and sheds clumps, so each part of the fall surges by itself.
    surging, landing = (dsp.swell(take, length_s, rate_hz=hz, depth_db=take.between(0.3, 1.2)) for hz in (1.5, 5))
    white_water = rush(take, length_s, take.around(blend(size, 1800, 750), 0.25), flutter_db=0.6) * surging
    white_water = dsp.highpass(take, white_water, blend(size, 500, 150), q=0.5)  # no larger bubbles form
    pounding = dsp.noise(take, length_s, {35: 0, 150: 0, 500: -10}) * landing**2
    pool = dsp.bubble_cloud(
        take, length_s, 1500, radius_mm=take.between(1.8, 3), octaves=1.2, strength=landing, spread_db=6, clumping=0.1
    )
    on_rocks = spatter(take, length_s, 2500, strength=surging, clumping=0.1)
    near = dsp.level(pool, blend(size, 1, -5)) + dsp.level(on_rocks, take.between(-24, -12))
    return white_water + dsp.level(pounding, blend(size, -36, -14)) + near


@recipe(
    "deep water",
    "murmur",
    nouns=["underwater", "deep sea", "undersea", "ocean depths"],
    rhythm=Continuous(),
    places=("underwater",),
    ambience=True,
    category="AMBUndwtr",
)
def deep_water(take: Take, *, effort: Effort = vary(0.3, 0.7)) -> Audio:
    """The slow heave of the water overhead, strings of rising bubbles and the ticks of shrimps."""
    length_s = take.duration_s
    heave = dsp.swell(take, length_s, rate_hz=0.7, depth_db=3)
    swell = dsp.noise(take, length_s, {30: 0, 150: 0, 500: -12, 2000: -28}) * heave
    rising = dsp.surges(take, length_s, 1.8, rise_s=0.15, fall_s=0.4)
    bubbles = dsp.bubble_cloud(
        take, length_s, blend(effort, 60, 300) * (0.1 + rising), radius_mm=7, octaves=0.8, rise=0.7
    )
    shrimps = dsp.crackle(take, length_s, 50, hz=(2000, 9000), t60_s=0.002)
    return swell + dsp.level(bubbles, blend(effort, -6, 2)) + dsp.level(shrimps, -12)
