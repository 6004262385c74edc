"""Woods by day."""

from typing import Annotated

from procsynth import dsp
from procsynth.library import Audio, Choice, Continuous, Take, play, recipe, vary

Kind = Annotated[str, Choice(("temperate", "windy", "tropical"), "the kind of forest")]


@recipe(
    "forest",
    "stir",
    nouns={
        "woods": {},
        "woodland": {},
        "nature": {},
        "wilderness": {},
    },
    rhythm=Continuous(),
    places=("forest",),
    distance_m=(5, 12),
    ambience=True,
    category="AMBForst",
)
def forest(take: Take, *, kind: Kind = vary("temperate", "temperate", "windy")) -> Audio:
    """Birds among the trees and air in the crowns; in the tropics, a jungle."""
    length_s = take.duration_s
    if kind == "tropical":
        return play(take, length_s, "jungle", "stir")
    birds = dsp.level(play(take, length_s, "birds", "chirp", habitat="forest", nearness=take.between(0.3, 0.9)))
    # A gust crosses many crowns, which evens it out, and it is too high to buffet the microphone.
    crowns = dsp.highpass(take, play(take, length_s, "wind", "blow", kind="pines", effort=0.4), 250)
    return birds + dsp.level(crowns, 2 if kind == "windy" else -11)
