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
    rhythm=Spaced(gap_s=(0.0, 0.3)),
    places=("room", "kitchen", "workshop", "yard"),
    distance_m=(0.5, 1.4),
    category="OBJHsehld",
)
def sweep(take: Take, *, effort: Effort = vary(0.3, 0.8), speed: Speed = vary(0.3, 0.7)) -> Iterator[Audio]:
    """Bristles land, drag grit over the floor, and flick free."""
    stiffness = take.between(0, 1)  # from soft hair to straw
    bristle_hz, slip_db = blend(stiffness, 1500, 4500), blend(stiffness, -22, -8)
    head = dsp.dense_modes(take, (200, 6000), t60_s=0.02, count=18, slope_db_octave=0)
    while True:
        length_s = take.around(blend(speed, 0.85, 0.35), 0.25)
        drag = dsp.stroke(take, length_s, peak_at=take.between(0.35, 0.7), sharpness=1.4)
        # Thousands of tips slip at once, and they sound higher as they are bent.
        tips_hz = take.around(bristle_hz, 0.15) * (0.6 + 0.6 * drag)
        rubbing = dsp.band(take, length_s, tips_hz, q=0.7) * dsp.swell(take, length_s, rate_hz=18, depth_db=1.5)
        flicks = dsp.crackle(take, length_s, 1500 * drag, hz=(1500, 10_000), spread_db=4) * db(slip_db)
        stroke = dsp.colour(take, (rubbing + flicks) * drag, head, amount=0.3)
        landing = dsp.peak(dsp.burst(take, 0.1, (90, 700), attack_s=0.01), blend(effort, -18, -4))
        grit = dsp.particles(take, 0.35, [300, 60, 0], hz=(2500, 9000), t60_s=0.005, strength=[1, 0.3])
        skittering = dsp.after(take, 0.8 * length_s, dsp.peak(grit, blend(effort, -22, -8)))
        yield dsp.mix(stroke, landing, skittering) * db(take.between(-7, 0))
