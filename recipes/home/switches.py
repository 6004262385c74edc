"""Switches and buttons."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Size, Spaced, Take, recipe, vary

from ._handling import tabletop


@recipe(
    "switch",
    "click",
    nouns={"light switch": {"size": 0.7}, "toggle switch": {"size": 0.5}, "power switch": {}},
    verbs=["flick", "flip", "press", "toggle", "switch on", "switch off", "turn on", "turn off"],
    context=["light", "lamp"],
    rhythm=Spaced(gap_s=(0.5, 1.2)),
    places=("room", "studio"),
    distance_m=(0.3, 1),
    category="MECHSwtch",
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
    category="MECHSwtch",
)
def press_button(take: Take, *, size: Size = vary(0.2, 0.8)) -> Iterator[Audio]:
    """A dome collapses under the cap, which bottoms out, and later rattles back."""
    cap = dsp.body(take, "plastic", "box", length_m=blend(size, 0.023, 0.085), damping=1, count=22)
    dome = dsp.Contact(0.0001, chatter_s=0.01, noise_db=-2, sharp=True)
    while True:
        up_s = take.between(0.1, 0.22)
        yield dsp.hit(take, cap, [0.55, 1, 0.45, 0.3], by=dome, at_s=[0, 0.008, up_s, up_s + 0.012])
