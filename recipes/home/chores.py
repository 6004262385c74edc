"""Brooms, switches and buttons."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import blend, db
from procsynth.library import Audio, Effort, Size, Spaced, Speed, Take, recipe, vary

from ._handling import tabletop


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


@recipe(
    "switch",
    "click",
    nouns={"light switch": {"size": 0.7}, "toggle switch": {"size": 0.5}, "power switch": {}},
    verbs=["flick", "flip", "press", "toggle", "switch on", "switch off", "turn on", "turn off"],
    context=["light", "lamp"],
    rhythm=Spaced(gap_s=(0.5, 1.2)),
    places=("room", "studio"),
    distance_m=(0.3, 1),
)
def flick_switch(take: Take, *, size: Size = vary(0.3, 0.8)) -> Iterator[Audio]:
    """A finger meets the rocker, and a spring throws it over against its stop: on, then off."""
    plate = dsp.body(take, "plastic", "box", length_m=blend(size, 0.03, 0.1), damping=1, count=28)
    wall = tabletop(take).scaled(ring=0.5, gain_db=blend(size, -24, -8))
    rocker = dsp.Contact(0.00005, chatter_s=0.007, noise_db=-2, sharp=True)
    stops = [plate + wall, plate.scaled(pitch=take.between(0.8, 0.92)) + wall]
    while True:
        for stop in stops:
            throw_s = take.between(0.02, 0.05)
            yield dsp.hit(take, stop, [0.08, 1, 0.4], by=rocker, at_s=[0, throw_s, throw_s + 0.003])


@recipe(
    "button",
    "press",
    nouns=["push button"],
    verbs=["click", "push", "tap"],
    rhythm=Spaced(gap_s=(0.3, 0.9)),
    places=("room", "studio"),
    distance_m=(0.2, 0.7),
)
def press_button(take: Take, *, size: Size = vary(0.2, 0.8)) -> Iterator[Audio]:
    """A dome collapses under the cap, which bottoms out, and later rattles back."""
    cap = dsp.body(take, "plastic", "box", length_m=blend(size, 0.023, 0.085), damping=1, count=22)
    dome = dsp.Contact(0.0001, chatter_s=0.01, noise_db=-2, sharp=True)
    while True:
        up_s = take.between(0.1, 0.22)
        yield dsp.hit(take, cap, [0.55, 1, 0.45, 0.3], by=dome, at_s=[0, 0.008, up_s, up_s + 0.012])
