"""Harbours and airports."""

from typing import Annotated

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Choice, Continuous, Size, Take, recipe, vary

from ._layers import Activity, Doing, Passing, ambience_of, announcements, bed, now_and_then, still_air

Side = Annotated[str, Choice(("terminal", "apron"), "indoors with the passengers, or out with the aircraft")]


@recipe(
    "harbor",
    "bustle",
    nouns={
        **{
            noun: {}
            for noun in ("harbour", "quayside", "wharf", "waterfront", "dockside", *ambience_of("port", "dock"))
        },
        **{noun: {"size": 0.1} for noun in ("marina", "fishing village")},
        **{noun: {"size": 0.9} for noun in ("docks", "seaport", "dockyard", "shipyard")},
    },
    rhythm=Continuous(),
    places=("field", "yard"),
    distance_m=(4, 10),
    ambience=True,
    category="AMBNaut",
)
def harbor(take: Take, *, size: Size = vary(0.2, 0.7), activity: Activity = vary(0.3, 0.8)) -> Audio:
    """Water slaps the quay under the gulls, moorings creak, and in a large port engines throb and ships call."""
    moorings = (Doing("rope", "creak", 1.5), Doing("plank", "creak", 1.5), Doing("chain", "clink", 1.2))
    return dsp.mix(
        still_air(take, -8),
        bed(take, -1, "water", "flow", kind="jetty"),
        dsp.lowpass(take, bed(take, blend(size, -22, -1), "ship", "sail", speed=0.2), 600),
        now_and_then(take, blend(activity, 5, 1.4), (2, 13), Doing("seagull", "cry", 3.0)),
        now_and_then(take, blend(activity, 7, 2.5), (-2, 6), *moorings, top_hz=6000),
        now_and_then(take, blend(size, 90, 14), (0, 7), Doing("ship horn", "honk", 4.0), top_hz=1500),
    )


@recipe(
    "airport",
    "bustle",
    nouns={
        **{noun: {} for noun in ("airport terminal", "departure lounge", "departure hall", "arrivals hall")},
        **{noun: {"side": "apron"} for noun in ("airfield", "aerodrome")},
    },
    context={"runway": {"side": "apron"}, "exterior": {"side": "apron"}},
    rhythm=Continuous(),
    places=("hall",),
    distance_m=(2, 4),
    ambience=True,
    category="AMBTran",
)
def airport(take: Take, *, side: Side = "terminal", activity: Activity = vary(0.3, 0.8)) -> Audio:
    """Travellers, their heels and wheeled cases, and announcements, with jets beyond the glass."""
    jets = now_and_then(take, 6, (6, 15), Passing("jet", "fly", 8.0)) + still_air(take, -3)
    if side == "apron":
        tugs = now_and_then(
            take, blend(activity, 14, 5), (0, 6), Passing("reversing alarm", "beep", 3.0), Passing("cart", "roll", 3.0)
        )
        return dsp.lowpass(take, jets, 5000) + tugs
    passing = (Passing("person", "walk", 3.0, {"ground": "concrete"}), Passing("cart", "roll", 3.0, {"size": 0.1}))
    return dsp.mix(
        bed(take, 0, "crowd", "murmur", venue="foyer", size=blend(activity, 0.5, 0.95), effort=0.35),
        0.2 * dsp.lowpass(take, jets, 350),
        now_and_then(take, blend(activity, 5, 1.5), (6, 16), *passing),
        announcements(take, 8, (9, 14)),
    )
