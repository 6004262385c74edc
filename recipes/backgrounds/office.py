"""People at their desks."""

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Continuous, Effort, Size, Take, play, recipe, vary

# What is done at the desks: source, action, times a second in a busy office, and for how many seconds.
_DESK_WORK = (
    ("keyboard", "type", 0.6, 2.0),
    ("computer mouse", "click", 0.4, 0.6),
    ("page", "turn", 0.25, 1.0),
    ("stapler", "staple", 0.04, 0.8),
    ("printer", "print", 0.04, 3.0),
)


@recipe(
    "office",
    "bustle",
    nouns={"workplace": {}, "open plan office": {"size": 0.9}, "call center": {"size": 0.9, "effort": 0.9}},
    verbs=["hum", "buzz"],
    rhythm=Continuous(),
    places=("room", "workshop"),
    distance_m=(0.6, 1.4),
    ambience=True,
    category="AMBOffc",
)
def bustle(take: Take, *, size: Size = vary(0.2, 0.7), effort: Effort = vary(0.3, 0.7)) -> Audio:
    """Typing, clicks and paper from near and far desks, over low talk and the ventilation."""
    length_s = take.duration_s
    air = play(take, length_s, "room tone", "hum", plant="ventilated")
    talk = play(take, length_s, "crowd", "murmur", venue="cafe", size=blend(size, 0.3, 0.55), effort=0.3)
    work = [(0.0, dsp.peak(play(take, length_s, "keyboard", "type", speed=take.between(0.1, 0.5)), 16))]
    for thing, action, rate_hz, lasts_s in _DESK_WORK:
        for start_s in dsp.random_times(take, length_s, rate_hz * blend(effort, 0.2, 0.7)):
            sound = dsp.fade(take, play(take, lasts_s, thing, action), in_s=0.05, out_s=0.2)
            work.append((start_s, dsp.peak(dsp.lowpass(take, sound, 6000), take.between(4, 14))))
    return (
        dsp.level(air, take.between(-26, -15))
        + dsp.level(talk, blend(effort, -20, -8))
        + dsp.scatter(take, length_s, work)
    )
