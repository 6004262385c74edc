"""The countryside after dark."""

from typing import Annotated

from procsynth import dsp
from procsynth.library import Audio, Choice, Continuous, Take, play, recipe, source, vary

from ._under_way import under_way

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
    category="AMBRurl",
)
def night(take: Take, *, kind: Kind = vary("meadow", "meadow", "marsh", "tropical")) -> Audio:
    """A field of crickets, joined by frogs near water and by rasping insects in the tropics."""
    voices = [
        dsp.level(
            play(
                take,
                take.duration_s,
                "crickets",
                "chirp",
                kind=take.choose("field", "mixed"),
                size=take.between(0.15, 0.7),
            ),
            2,
        )
    ]
    if kind == "marsh":
        for level_db in (2, -2, -6):
            call = take.choose("ribbit", "rattle", "quack")
            voices.append(under_way(take, level_db, "frog", "croak", call=call))
    if kind == "tropical":
        voices += [under_way(take, -5, "grasshopper", "chirp"), under_way(take, -5, "frog", "trill")]
    return dsp.mix(*voices)
