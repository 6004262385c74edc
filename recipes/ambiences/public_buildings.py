"""Hospitals, shops, schools, churches and swimming baths."""

from typing import Annotated

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Choice, Continuous, Size, Take, recipe, vary

from ._layers import Activity, Doing, Passing, ambience_of, bed, now_and_then, still_air, throughout

Department = Annotated[str, Choice(("ward", "reception", "intensive care"), "the part of the hospital")]
_STEPS = Passing("person", "walk", 3.0, {"ground": "concrete"})
_DOOR = Doing("door", "close", 1.5)
_COUGH = Doing("person", "cough", 1.2)


@recipe(
    "hospital",
    "bustle",
    nouns={
        "hospital ward": {"department": "ward"},
        **{noun: {"department": "reception"} for noun in ("clinic", "emergency room", "waiting room", "outpatients")},
        **{noun: {"department": "intensive care"} for noun in ("icu", "operating room", "operating theater")},
    },
    verbs=["hum"],
    rhythm=Continuous(),
    places=("corridor", "workshop"),
    distance_m=(2, 5),
    ambience=True,
    category="AMBHosp",
)
def hospital(
    take: Take, *, department: Department = vary("ward", "ward", "reception"), activity: Activity = vary(0.3, 0.7)
) -> Audio:
    """Low voices and ventilation, with monitors, trolleys, soft shoes and a telephone."""
    talk_db, monitors_db = {"ward": (-5, -9), "reception": (2, -26), "intensive care": (-14, -1)}[department]
    staff = (
        Passing("person", "walk", 3.0, {"footwear": "sneakers", "ground": "concrete"}),
        Passing("cart", "roll", 3.0, {"size": 0.2}),
    )
    return dsp.mix(
        bed(take, -11, "room tone", "hum", plant="ventilated"),
        bed(take, talk_db, "crowd", "murmur", venue="foyer", size=blend(activity, 0.2, 0.5), effort=0.25),
        throughout(take, monitors_db, "heart monitor", "beep", state="pulse"),
        now_and_then(take, blend(activity, 7, 2), (7, 16), *staff, _DOOR, _COUGH),
        now_and_then(take, 25, (-6, 0), Doing("telephone", "ring", 3.0, {"mechanism": "electronic"}), top_hz=4000),
    )


@recipe(
    "supermarket",
    "bustle",
    nouns={
        **{noun: {"size": 0.9} for noun in ("department store", "shopping mall", "shopping center", "mall")},
        **{
            noun: {"size": 0.2}
            for noun in (
                "grocery store",
                "convenience store",
                "corner shop",
                "shop interior",
                *ambience_of("shop", "store"),
            )
        },
    },
    rhythm=Continuous(),
    places=("hall", "workshop"),
    distance_m=(2, 5),
    ambience=True,
    category="AMBMrkt",
)
def supermarket(take: Take, *, size: Size = vary(0.4, 0.8), activity: Activity = vary(0.3, 0.8)) -> Audio:
    """Shoppers among humming fridges, with trolleys, packets and the beeps of the tills."""
    shoppers = (
        Passing("cart", "roll", 2.5, {"size": 0.3}),
        Doing("wrapper", "rustle", 1.0),
        Doing("coin", "jingle", 0.7),
        _STEPS,
    )
    scans_s = dsp.random_times(take, take.duration_s, blend(activity, 0.3, 1.5))
    beep = dsp.fade(take, dsp.tone(take, 0.11, take.between(1800, 2900), harmonics_db=[0, -22, -18]))
    return dsp.mix(
        bed(take, -12, "room tone", "hum", plant="refrigerated"),
        bed(take, -1, "crowd", "murmur", venue="foyer", size=size, effort=0.35),
        now_and_then(take, blend(activity, 4, 1.2), (6, 16), *shoppers),
        dsp.scatter(take, take.duration_s, ((at_s, take.choose(0.3, 0.6, 1.2) * beep) for at_s in scans_s)),
    )


@recipe(
    "classroom",
    "bustle",
    nouns={
        "school corridor": {"activity": 0.9},
        "school hall": {"activity": 0.8},
        "schoolroom": {},
        "kindergarten": {},
        **{noun: {} for noun in ambience_of("school")},
    },
    rhythm=Continuous(),
    places=("workshop", "corridor"),
    distance_m=(2, 5),
    ambience=True,
    category="AMBSchl",
)
def classroom(take: Take, *, activity: Activity = vary(0.3, 0.7)) -> Audio:
    """Children chatter among scraping chairs, books and pages."""
    desks = (Doing("chair", "scrape", 0.9), Doing("book", "drop", 0.8), Doing("page", "turn", 1.0), _COUGH)
    children = bed(take, 0, "children", "play", effort=0.6 * activity)
    return children + still_air(take, -12) + now_and_then(take, blend(activity, 3, 1), (6, 16), *desks)


@recipe(
    "cathedral",
    "echo",
    nouns=["church interior", "abbey", "monastery", "basilica", *ambience_of("church", "temple")],
    verbs=["bustle"],
    rhythm=Continuous(),
    places=("church",),
    distance_m=(3, 8),
    ambience=True,
    category="AMBRlgn",
)
def cathedral(take: Take, *, activity: Activity = vary(0.2, 0.7)) -> Audio:
    """Hushed visitors under a high vault: steps on stone, a cough, a pew, a far door."""
    visitors = bed(take, blend(activity, -12, 0), "crowd", "murmur", venue="foyer", size=0.4, effort=0.15)
    doings = now_and_then(
        take, blend(activity, 4, 1.2), (14, 24), _STEPS, _STEPS, _COUGH, _DOOR, Doing("chair", "creak", 1.0)
    )
    return still_air(take, -14) + visitors + doings


@recipe(
    "swimming baths",
    "bustle",
    nouns=[
        "indoor pool",
        "public pool",
        "water park",
        "leisure center",
        "indoor swimming pool",
        *ambience_of("swimming pool", "pool"),
    ],
    rhythm=Continuous(),
    places=("hall",),
    distance_m=(2, 5),
    ambience=True,
    category="AMBSprt",
)
def swimming_baths(take: Take, *, activity: Activity = vary(0.3, 0.8)) -> Audio:
    """Children's shouts and splashes, over the water that slops into the gutters."""
    swimmers = (Doing("water", "splash", 1.8), Passing("swimmer", "swim", 3.0))
    return dsp.mix(
        bed(take, blend(activity, -6, 2), "children", "play"),
        bed(take, -4, "water", "flow", kind="shore"),
        now_and_then(take, blend(activity, 4, 1.2), (6, 16), *swimmers),
    )
