"""Many birds, near and far."""

from collections.abc import Callable, Iterator
from typing import Annotated

from procsynth import dsp
from procsynth.dsp import Span
from procsynth.library import Audio, Choice, Continuous, Take, play, recipe, vary

from ._syrinx import Singer, cheeper, repeater, triller, tweeter, warbler

# Each kind of singer, with its pitch in hertz and its rests in seconds.
_Kind = tuple[Callable[[Take, float], Singer], Span, Span]
_SPARROW = (cheeper, (3200, 4400), (0.15, 0.7))
_CALLER = (tweeter, (3000, 6000), (0.2, 0.9))
_TIT = (repeater, (3200, 5000), (0.6, 1.8))
_FINCH = (triller, (3400, 5200), (0.8, 2.2))
_ROBIN = (warbler, (3000, 4400), (0.5, 1.6))
_WADER = (tweeter, (2200, 3200), (0.08, 0.6))
_RESIDENTS: dict[str, tuple[_Kind, ...]] = {
    "garden": (_SPARROW, _SPARROW, _SPARROW, _CALLER, _TIT, _ROBIN),
    "forest": (_ROBIN, _ROBIN, _FINCH, _FINCH, _TIT, _CALLER),
    "shore": (_WADER,),
}


@recipe(
    "birds",
    "chirp",
    nouns={
        "songbirds": {},
        "flock of birds": {},
        "seabirds": {"habitat": "shore"},
        "shorebirds": {"habitat": "shore"},
        "wildlife": {},
    },
    verbs=["sing", "song", "tweet", "twitter", "chirrup", "cheep", "whistle", "warble", "trill", "chatter", "chitter"],
    names={"birdsong": {}, "dawn chorus": {"habitat": "forest"}},
    context={
        **{word: {"habitat": "shore"} for word in ("coast", "coastal", "seaside", "shoreline")},
        **{word: {"habitat": "forest"} for word in ("woods", "woodland")},
        **{word: {} for word in ("tree", "morning", "dawn")},
    },
    rhythm=Continuous(),
    places=["yard", "forest"],
    distance_m=(8, 20),
    ambience=True,
    category="AMBBird",
)
def chorus(
    take: Take, *, habitat: Annotated[str, Choice(tuple(_RESIDENTS), "where they live")] = vary("garden", "forest")
) -> Audio:
    """A few birds close by, each with its own song, over their rivals far off and a stir of air."""
    distance_m, singers = (20.0, 2) if habitat == "shore" else (8.0, 4)
    near = dsp.silence(take, take.duration_s)
    for _ in range(singers):
        learn, pitch_hz, rest_s = take.choose(*_RESIDENTS[habitat])
        song = dsp.scatter(take, take.duration_s, _phrases(take, learn(take, take.between(*pitch_hz)), rest_s))
        near += song * (8 / distance_m)
        distance_m *= take.between(1.1, 1.4)
    # Neighbours of a kind share their songs, so the far ones are the near ones at other pitches and times.
    rivals = dsp.throng(take, [dsp.fade(take, near, in_s=0.01, out_s=0.01)], 3, rt60_s=0.4)
    air = dsp.noise(take, take.duration_s, {80: 0, 400: -8, 2000: -20, 9000: -32})
    if habitat == "shore":  # gulls are nearest, and the waders pipe from the water's edge
        for gain in (1.8, 0.8):
            gull = play(take, take.duration_s + 2, "seagull", "cry")  # started early, so as to be under way
            near += gain * gull[-len(near) :]
    return dsp.level(near) + dsp.level(rivals, take.between(-22, -14)) + dsp.level(air, take.between(-33, -22))


def _phrases(take: Take, sing: Singer, rest_s: Span) -> Iterator[tuple[float, Audio]]:
    """One bird, already singing when the clip starts. It often gives a phrase again before it moves on."""
    phrase = sing()
    start_s = take.between(-0.5 * take.seconds(phrase), 0.5 * min(rest_s[1], take.duration_s))
    while True:
        yield start_s, phrase * dsp.db(take.between(-5, 0))
        start_s += take.seconds(phrase) + take.between(*rest_s)
        if start_s >= take.duration_s:
            return
        if not take.chance(0.5):
            phrase = sing()
