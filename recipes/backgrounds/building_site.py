"""A building site."""

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Continuous, Effort, Take, play, recipe, vary

_POWER_TOOLS = (
    *[("jackhammer", "pound")] * 3,
    ("circular saw", "cut"),
    ("drill", "operate"),
    ("angle grinder", "grind"),
)
_HANDLING = (("pipe", "clank"), ("plank", "drop"), ("brick", "drop"))


def _trade(take: Take, jobs: tuple[tuple[str, str], ...], spell_s: dsp.Span, rest_s: dsp.Span) -> Audio:
    """Spells of work, each at its own distance, with rests between."""
    spells, at_s = [], -take.between(0.3, 0.9)
    while at_s < take.duration_s:
        length_s = take.between(*spell_s)
        work = dsp.fade(take, play(take, length_s, *take.choose(*jobs)), out_s=0.15)
        distance_m = take.between(20, 60)
        spells.append((at_s, dsp.through_air(take, work, distance_m) * 20 / distance_m))
        at_s += length_s + take.between(*rest_s)
    return dsp.level(dsp.scatter(take, take.duration_s, spells))


@recipe(
    "building site",
    "work",
    nouns=[
        "construction site",
        "construction",
        "construction work",
        "roadworks",
        "road work",
        "worksite",
        "demolition site",
    ],
    context=["worker", "builder"],
    rhythm=Continuous(),
    places=("street", "yard"),
    distance_m=(12, 30),
    ambience=True,
    category="AMBCnst",
)
def building_site(take: Take, *, effort: Effort = vary(0.4, 0.8)) -> Audio:
    """A diesel labours while hammers, power tools and loads of material come and go around it."""
    length_s, rest_s = take.duration_s, (0.3, blend(effort, 3, 0.8))
    rpm = take.between(1200, 1800) * dsp.swell(take, length_s, rate_hz=0.4, depth_db=0.4)
    firing = dsp.level(dsp.pulses(take, length_s, rpm / 30, jitter=0.02, shimmer_db=3))
    exhaust = dsp.colour(take, dsp.lowpass(take, firing, 250), dsp.dense_modes(take, (70, 900), t60_s=0.08, count=10))
    diesel = dsp.level(exhaust) + dsp.noise(take, length_s, {60: 0, 700: -8, 2500: -17, 9000: -34})
    return dsp.mix(
        dsp.level(diesel, -6),
        dsp.level(_trade(take, _POWER_TOOLS, (2.5, 4), rest_s), blend(effort, -4, 3)),
        dsp.level(_trade(take, (("hammer", "hit"),), (2, 3.5), rest_s), -7),
        dsp.level(_trade(take, _HANDLING, (1, 2), (2, 5)), -9),
    )
