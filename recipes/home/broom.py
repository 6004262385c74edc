"""Sweeping a floor."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import blend, db
from procsynth.library import Audio, Effort, Spaced, Speed, Take, recipe, vary


@recipe(
    "broom",
    "sweep",
    nouns=["broomstick"],
    verbs=["brush", "swish"],
    names=["sweep"],
    context=["floor", "dust", "dirt", "pavement", "leaves"],
    rhythm=Spaced(gap_s=(0.15, 0.4)),
    places=("room", "kitchen", "workshop", "yard"),
    distance_m=(0.5, 1.4),
    category="OBJHsehld",
)
def sweep(take: Take, *, effort: Effort = vary(0.3, 0.8), speed: Speed = vary(0.3, 0.7)) -> Iterator[Audio]:
    """Bristles land, drag grit over the floor, and flick free."""
    bristle_hz = take.between(2000, 5000)
    while True:
        length_s = take.around(blend(speed, 0.9, 0.4), 0.15)
        drag = dsp.stroke(take, length_s, peak_at=take.between(0.3, 0.6))
        rubbing = dsp.bandpass(take, dsp.scrape(take, length_s, drag, grit=0.35, top_hz=9000), bristle_hz, q=0.6)
        rubbing *= dsp.swell(take, length_s, rate_hz=18, depth_db=3)  # tufts catch and spring free
        flicks = dsp.crackle(take, length_s, 900 * drag, hz=(1200, 9000), spread_db=5) * drag
        landing = dsp.peak(dsp.burst(take, 0.12, (90, 900), attack_s=0.01), blend(effort, -16, -4))
        yield dsp.mix(dsp.level(rubbing) + flicks * blend(effort, 0.3, 0.9), landing) * db(take.between(-4, 0))
