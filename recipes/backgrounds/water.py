"""Open water: from a rill to a river, and shores and fountains."""

from typing import Annotated

from procsynth import dsp
from procsynth.dsp import Curve, blend
from procsynth.library import Audio, Choice, Continuous, Effort, Take, recipe, source, vary

from ._rates import at_rate

_SURGE_READINGS_HZ = 100
_LOWEST_HZ = 300  # shallow water traps few bubbles large enough to ring lower
_RISE = 0.5  # the share by which a bubble just under the surface climbs in pitch

Kind = Annotated[
    str, Choice(("brook", "river", "shore", "fountain", "rill", "spout", "weir", "jetty"), "the body of water")
]

source("water", nouns=["rainwater"], usual="flow")
source(
    "stream",
    is_a="water",
    nouns=["brook", "creek", "rivulet", "stream of water", "water stream"],
    usual="flow",
    settings={"kind": vary("brook", "brook", "rill")},
)
source("river", is_a="water", nouns={"rapids": {"effort": 0.95}}, usual="flow", settings={"kind": "river"})
source(
    "lake",
    is_a="water",
    nouns=["pond", "lakeside", "lakeshore"],
    usual="flow",
    settings={"kind": "shore"},
    category="WATRLap",
)
source("fountain", is_a="water", usual="flow", settings={"kind": "fountain"}, category="WATRFoun")


@recipe(
    "water",
    "flow",
    verbs={
        "babble": {"kind": "brook"},
        "burble": {"kind": "brook"},
        "rush": {"kind": "river", "effort": 0.85},
        "roar": {"kind": "river", "effort": 1.0},
        "overflow": {},
        "gush": {"effort": 0.9},
        "lap": {"kind": "shore"},
        "ripple": {"kind": "shore", "effort": 0.15},
        "stream": {},
        "cascade": {},
    },
    context={
        **{word: {} for word in ("rock", "bank", "downstream", "current", "water", "stream")},
        **{word: {"kind": "jetty"} for word in ("hull", "quay", "pontoon")},
    },
    rhythm=Continuous(),
    places=("field", "forest", "yard"),
    distance_m=(1.5, 4),
    ambience=True,
    category="WATRFlow",
)
def flow(
    take: Take,
    *,
    kind: Kind = vary("shore", "shore", "shore", "rill", "rill", "rill", "brook", "river", "spout"),
    effort: Effort = vary(0.3, 0.7),
) -> Audio:
    """Moving water, near enough for single bubbles to stand out of its rush."""
    return dsp.highpass(take, _WATERS[kind](take, effort), _LOWEST_HZ * (0.3 if kind == "jetty" else 1))


def _surging(take: Take, depth_db: float) -> Audio:
    """A gain about 1: water piles up behind a stone and spills over, or the wind bends a jet."""
    return dsp.swell(at_rate(take, _SURGE_READINGS_HZ), take.duration_s, rate_hz=0.7, depth_db=depth_db)


def _radius_mm(take: Take, smallest: float, largest: float) -> Audio:
    """The usual size of the bubbles, which shifts over tens of seconds as the flow finds new ways."""
    slow = at_rate(take, _SURGE_READINGS_HZ)
    return take.between(smallest, largest) * dsp.swell(slow, take.duration_s, rate_hz=0.08, depth_db=1)


def _bubbles(take: Take, rate_hz: float, radius_mm: Curve, strength: Curve) -> Audio:
    """Those of every size that broken water traps."""
    return dsp.bubble_cloud(
        take, take.duration_s, rate_hz, radius_mm=radius_mm, octaves=1.2, strength=strength, clumping=0.2, rise=_RISE
    )


def _gurgles(take: Take, rate_hz: float, radius_mm: Curve, strength: Curve) -> Audio:
    """The few large bubbles that close in a hollow, which gives them much the same size."""
    octaves = take.between(0.3, 0.6)
    return dsp.bubble_cloud(
        take, take.duration_s, rate_hz, radius_mm=radius_mm, octaves=octaves, strength=strength, rise=_RISE
    )


def _spray(take: Take, rate_hz: float, strength: Curve) -> Audio:
    """Droplets thrown up, and the tiny bubbles that they leave."""
    return dsp.crackle(
        take, take.duration_s, rate_hz, hz=(2500, 12_000), t60_s=0.005, strength=strength, spread_db=7, clumping=0.2
    )


def _further_off(take: Take, centre_hz: float, surging: Audio) -> Audio:
    """The rush of the wider water, which evens out the surges of one spot."""
    spectrum_db = {centre_hz / 8: -12, centre_hz / 3: -4, centre_hz: 0, 3 * centre_hz: -5}
    rush = dsp.noise(take, take.duration_s, {**spectrum_db, 12_000: take.between(-28, -20)})
    return dsp.shape(rush, surging**0.85)


def _brook(take: Take, effort: float) -> Audio:
    """Water tumbling over stones into small pools."""
    radius_mm, spilling = _radius_mm(take, 1.0, 2.0), _surging(take, 4.5)
    riffle = _bubbles(take, blend(effort, 400, 1600), radius_mm, spilling)
    pools = _gurgles(take, blend(effort, 50, 140), 2.4 * radius_mm, spilling)
    upstream = _further_off(take, take.between(1000, 1500), spilling)
    drops = dsp.level(_spray(take, blend(effort, 150, 600), spilling), take.between(-12, -4))
    return riffle + drops + dsp.level(pools, take.between(-9, -2)) + dsp.level(upstream, blend(effort, -6, 1))


def _river(take: Take, effort: float) -> Audio:
    """A broad rush from midstream, with eddies along the near bank."""
    radius_mm, eddying = _radius_mm(take, 1.3, 2.3), _surging(take, 3.5)
    white_water = _bubbles(take, blend(effort, 500, 1800), radius_mm, eddying)
    eddies = _gurgles(take, 100, 2.8 * radius_mm, eddying)
    midstream = _further_off(take, take.between(800, 1200), eddying)
    drops = dsp.level(_spray(take, 400, eddying), take.between(-14, -6))
    return white_water + drops + dsp.level(eddies, -6) + dsp.level(midstream, blend(effort, -4, 4))


def _shore(take: Take, effort: float) -> Audio:
    """Wavelets that fold over at the edge and drain back through the stones."""
    radius_mm, period_s = _radius_mm(take, 1.4, 2.2), take.around(blend(effort, 2.4, 3.8))
    wash = 0.03 + dsp.surges(at_rate(take, _SURGE_READINGS_HZ), take.duration_s, period_s, rise_s=0.5, fall_s=0.5)
    foam = _bubbles(take, blend(effort, 200, 900), radius_mm, wash)
    hollows = _gurgles(take, 60, 2.4 * radius_mm, wash)
    open_water = _further_off(take, take.between(900, 1400), wash)
    drops = dsp.level(_spray(take, 300, wash), take.between(-18, -10))
    return foam + drops + dsp.level(hollows, take.between(-4, 0)) + dsp.level(open_water, blend(effort, -10, -3))


def _fountain(take: Take, effort: float) -> Audio:
    """A jet that breaks into drops and falls back into its basin."""
    radius_mm, jet = _radius_mm(take, 1.0, 1.4), _surging(take, 3)
    basin = _bubbles(take, blend(effort, 600, 2000), radius_mm, jet)
    plunges = _gurgles(take, 110, 3.2 * radius_mm, jet)
    drops = dsp.level(_spray(take, blend(effort, 600, 2000), jet), take.between(-8, -2))
    mist = _further_off(take, take.between(1500, 2400), jet)
    return basin + dsp.level(plunges, -6) + drops + dsp.level(mist, 2)


def _rill(take: Take, effort: float) -> Audio:
    """So little water, so near, that each bubble is heard. It gathers behind a stone and spills in spurts."""
    radius_mm, spilling = _radius_mm(take, 1.3, 2.2), _surging(take, 8)
    bubbles = _bubbles(take, blend(effort, 250, 800), radius_mm, spilling)
    hollow = _gurgles(take, blend(effort, 30, 80), 2.4 * radius_mm, spilling)
    upstream = _further_off(take, take.between(1000, 2000), spilling)
    return bubbles + dsp.level(hollow, take.between(-4, 0)) + dsp.level(upstream, take.between(-9, -5))


def _spout(take: Take, effort: float) -> Audio:
    """A thin fall from a pipe or ledge, which shatters on wet stone."""
    radius_mm, falling = _radius_mm(take, 0.6, 1.0), _surging(take, 3)
    film = _bubbles(take, blend(effort, 500, 1800), radius_mm, falling)
    drops = dsp.level(_spray(take, blend(effort, 400, 1500), falling), take.between(-4, 1))
    puddle = _gurgles(take, 80, 3 * radius_mm, falling)
    return film + drops + dsp.level(puddle, -5) + dsp.level(_further_off(take, take.between(2000, 3500), falling), -3)


def _weir(take: Take, effort: float) -> Audio:
    """A sheet that plunges evenly along its length, and drags large bubbles deep."""
    radius_mm, sheet = _radius_mm(take, 1.8, 2.6), _surging(take, 0.7)
    plunge = _bubbles(take, blend(effort, 900, 2200), radius_mm, sheet)
    spray = dsp.level(_spray(take, 1200, sheet), take.between(-14, -7))
    return plunge + spray + dsp.level(_further_off(take, take.between(650, 1000), sheet), blend(effort, 0, 6))


def _jetty(take: Take, effort: float) -> Audio:
    """Ripples that slap and gulp under planks or along a hull."""
    period_s = take.around(blend(effort, 1.3, 0.7))
    slaps = 0.05 + dsp.surges(at_rate(take, _SURGE_READINGS_HZ), take.duration_s, period_s, rise_s=0.1, fall_s=0.3)
    radius_mm = _radius_mm(take, 5, 8)
    gulps = dsp.bubble_cloud(take, take.duration_s, 90 * slaps, radius_mm=radius_mm, octaves=0.7, ring=0.5, rise=0.8)
    draining = _bubbles(take, 500, 0.3 * radius_mm, slaps)
    return gulps + dsp.level(draining, -3) + dsp.level(_further_off(take, 700, slaps), blend(effort, -11, -3))


_WATERS = {
    "brook": _brook,
    "river": _river,
    "shore": _shore,
    "fountain": _fountain,
    "rill": _rill,
    "spout": _spout,
    "weir": _weir,
    "jetty": _jetty,
}
