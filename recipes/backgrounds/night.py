"""The countryside after dark."""

from typing import Annotated

from procsynth import dsp
from procsynth.library import Audio, Choice, Continuous, Take, play, recipe, source, vary

Kind = Annotated[str, Choice(("meadow", "marsh", "tropical"), "where the night is spent")]

source("swamp", is_a="night", nouns=["marsh", "wetland", "bayou"], settings={"kind": "marsh"})


@recipe(
    "night",
    "hum",
    nouns=["nighttime", "night time", "evening", "dusk", "night insects", "summer night"],
    verbs=["chirp", "sing"],
    context={"summer": {}, "pond": {"kind": "marsh"}, "jungle": {"kind": "tropical"}},
    rhythm=Continuous(),
    places=("field", "forest"),
    distance_m=(5, 12),
    ambience=True,
)
def night(take: Take, *, kind: Kind = vary("meadow", "meadow", "marsh", "tropical")) -> Audio:
    """A field of crickets, joined by frogs near water and by rasping insects in the tropics."""
    length_s = take.duration_s
    voices = [dsp.level(play(take, length_s, "crickets", "chirp"), 2)]
    if kind == "marsh":
        voices += [dsp.level(play(take, length_s, "frog", "croak"), level_db) for level_db in (2, -2, -6)]
    if kind == "tropical":
        voices += [
            dsp.level(play(take, length_s, *singer), -5) for singer in (("grasshopper", "chirp"), ("frog", "trill"))
        ]
    return dsp.mix(*voices)
