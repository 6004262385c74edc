"""Curtains and blinds."""

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Once, Size, Speed, Take, recipe, vary

_MOVES = ["open", "close", "shut", "pull", "slide"]


@recipe(
    "curtain",
    "draw",
    nouns=["curtains", "drapes", "shower curtain"],
    verbs=_MOVES,
    context=["rail", "rod"],
    rhythm=Once(),
    places=("room",),
    category="WNDWCover",
)
def draw(take: Take, *, size: Size = vary(0.3, 0.8), speed: Speed = vary(0.3, 0.7)) -> Audio:
    """Rings skid along a rod and bunch together, over the swish of the cloth."""
    length_s = min(take.around(blend(speed, 1.6, 0.5) * blend(size, 0.8, 1.3)), 0.7 * take.duration_s)
    pull = dsp.curve(take, length_s, [0, take.between(0.4, 0.8), 1, take.between(0.6, 1), 0.5, 0])
    rod = dsp.body(take, "plastic", "tube", length_m=0.14, thickness_m=take.between(0.008, 0.015), damping=1, count=40)
    skid = dsp.colour(take, dsp.scrape(take, length_s, pull, grit=0.7, top_hz=9000), rod)
    rings = dsp.particles(take, length_s + 0.25, [10, 40, 70, 110, 140, 20, 0], hz=(1500, 8000), t60_s=0.01)
    cloth = pull * dsp.noise(take, length_s, {150: 0, 800: -3, 5000: -14})
    return dsp.fade(take, dsp.mix(skid, 0.4 * rings, cloth))


@recipe(
    "blinds",
    "raise",
    nouns=["venetian blind", "window blind", "window blinds"],
    verbs=[*_MOVES, "draw", "lower"],
    context=["cord", "slat"],
    rhythm=Once(),
    places=("room",),
    category="WNDWCover",
)
def raise_(take: Take, *, size: Size = vary(0.3, 0.8), speed: Speed = vary(0.3, 0.7)) -> Audio:
    """A cord whirrs through its lock while thin slats stack up, and they clatter when it stops."""
    length_s = min(take.around(blend(speed, 1.8, 0.6)), 0.6 * take.duration_s)
    pull = dsp.curve(take, length_s, [0, 0.8, 1, take.between(0.4, 1), 0.9, 0])
    braid = dsp.stick_slip(take, length_s, 80 + 420 * pull, pressure=pull, irregularity=0.2, breaks_hz=0)
    cord = dsp.level(dsp.bandpass(take, braid, take.between(1800, 3000)))
    slat_hz = (blend(size, 1100, 550), 7000.0)
    stacking = dsp.particles(take, length_s, 90 * pull, hz=slat_hz, t60_s=0.009)
    settling = dsp.particles(take, 0.6, [160, 40, 15, 0], hz=slat_hz, t60_s=0.012, strength=[1, 0.4, 0.1, 0])
    return dsp.fade(take, dsp.mix(0.7 * cord, stacking, dsp.after(take, 0.95 * length_s, settling)))
