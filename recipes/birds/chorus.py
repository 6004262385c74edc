"""Many birds, near and far."""

from collections.abc import Callable, Iterator
from typing import Annotated, NamedTuple

from procsynth import dsp
from procsynth.dsp import Span, blend
from procsynth.library import Audio, Choice, Continuous, Range, Take, play, recipe, vary

from . import _calls as calls
from . import _songs as songs
from ._syrinx import Singer

# Each kind of singer, with its pitch in hertz and its rests in seconds.
_Kind = tuple[Callable[[Take, float], Singer], Span, Span]
_SPARROW = (calls.cheeper, (2800, 4400), (0.15, 0.7))
_CALLER = (calls.tweeter, (3000, 6000), (0.2, 0.9))
_CHIPPER = (calls.chipper, (3500, 5500), (0.2, 0.8))
_SCOLDER = (calls.scolder, (3800, 6000), (0.15, 0.7))
_TIT = (songs.repeater, (3200, 5000), (0.6, 1.8))
_THRUSH = (songs.repeater, (2200, 3400), (0.5, 1.3))
_FINCH = (songs.triller, (3400, 5200), (0.8, 2.2))
_ROBIN = (songs.warbler, (3400, 5000), (0.5, 1.6))
_BLACKBIRD = (songs.warbler, (2300, 2900), (0.8, 2.0))
_CHICKADEE = (songs.whistler, (3000, 4200), (0.8, 2.0))
_LARK = (songs.twitterer, (3600, 4800), (0.05, 0.4))
_BUDGIE = (songs.twitterer, (2600, 3600), (0.2, 1.0))
_WHOOPER = (songs.whooper, (1100, 2400), (0.6, 2.0))
_WADER = (calls.tweeter, (2200, 3200), (0.08, 0.6))
_WILLOW_WARBLER = (songs.cascader, (3400, 4400), (1.2, 3.0))
_JUNCO = (songs.rattler, (3800, 5500), (1.0, 2.6))
_GREENFINCH = (songs.wheezer, (3400, 4800), (0.8, 2.2))
_SWIFT = (songs.wheezer, (5200, 6500), (0.2, 1.2))
_NESTLING = (calls.beggar, (4000, 6500), (0.1, 0.8))
_ZEBRA_FINCH = (calls.beeper, (3200, 4400), (0.1, 0.7))
_NUTHATCH = (calls.beeper, (2300, 3000), (0.6, 1.6))
_FLEDGLING = (calls.rasper, (3800, 6000), (0.15, 0.7))
_PARAKEET = (calls.screecher, (2600, 3800), (0.2, 0.9))
_CARDINAL = (songs.slurrer, (2400, 3600), (0.7, 1.8))
_BULBUL = (songs.warbler, (1800, 2300), (0.5, 1.4))
_GOLDCREST = (songs.repeater, (6400, 7400), (0.5, 1.5))
_CANARY = (songs.triller, (2600, 4000), (0.1, 0.6))
# A churr, tick, buzz or level whistle could be anything, so is never nearest in a mixed chorus.
_PLAIN_VOICED = (_SCOLDER, _CHIPPER, _CHICKADEE, _NUTHATCH, _JUNCO, _GREENFINCH, _SWIFT)


class Habitat(NamedTuple):
    residents: tuple[_Kind, ...]
    rt60_s: float  # of the trees or walls, through which the far birds come
    air_db: dict[float, float]  # the spectrum of what lies behind the birds
    crowding: float = 1.0  # how many live there, against a garden
    flocks: tuple[_Kind, ...] = ()  # kinds that keep together, so that one may be all that is near
    neighbours: tuple[tuple[str, str], ...] = ()  # larger birds, one of which may be heard further off


_FAR_TOWN: dict[float, float] = {60: 0, 300: -8, 1000: -13, 3000: -27, 9000: -38}
_AIR_IN_LEAVES: dict[float, float] = {80: 0, 500: -6, 2000: -14, 9000: -26}
_OPEN_AIR: dict[float, float] = {50: 0, 400: -16, 2000: -28, 9000: -38}
_STREETS: dict[float, float] = {40: 0, 120: 0, 300: -9, 1000: -12, 3000: -26, 9000: -42}
_REEDS: dict[float, float] = {80: 0, 400: -8, 1500: -12, 5000: -20, 12_000: -30}
_DOVE, _CROW, _DUCK = ("pigeon", "coo"), ("crow", "caw"), ("duck", "quack")
_HABITATS = {
    "garden": Habitat(
        (_SPARROW, _SPARROW, _CALLER, _TIT, _ROBIN, _BLACKBIRD, _GREENFINCH, _CARDINAL),
        0.4,
        _FAR_TOWN,
        flocks=(_CARDINAL, _BLACKBIRD, _GREENFINCH, _FLEDGLING),
        neighbours=(_DOVE, _CROW),
    ),
    "forest": Habitat(
        (_ROBIN, _FINCH, _FINCH, _TIT, _THRUSH, _BLACKBIRD, _CHICKADEE, _WILLOW_WARBLER, _JUNCO, _NUTHATCH, _GOLDCREST),
        1.1,
        _AIR_IN_LEAVES,
        flocks=(_GOLDCREST, _CHICKADEE, _THRUSH),
        neighbours=(_DOVE, _CROW),
    ),
    "shore": Habitat((_WADER,), 0.4, _AIR_IN_LEAVES),
    "hedge": Habitat((_SPARROW, _SPARROW, _SPARROW, _SCOLDER, _CHIPPER), 0.25, _OPEN_AIR, flocks=(_SPARROW, _SCOLDER)),
    "meadow": Habitat(
        (_LARK, _LARK, _CALLER, _CHIPPER, _FINCH, _JUNCO), 0.2, _OPEN_AIR, flocks=(_JUNCO, _CHIPPER, _WADER)
    ),
    "aviary": Habitat(
        (_BUDGIE, _BUDGIE, _ZEBRA_FINCH, _ZEBRA_FINCH, _SCOLDER, _CHIPPER),
        0.5,
        _OPEN_AIR,
        flocks=(_BUDGIE, _ZEBRA_FINCH, _CANARY, _PARAKEET),
    ),
    "tropical": Habitat(
        (_WHOOPER, _WHOOPER, _BULBUL, _PARAKEET, _THRUSH, _CHICKADEE, _CHIPPER),
        1.3,
        _AIR_IN_LEAVES,
        flocks=(_PARAKEET, _BULBUL, _WHOOPER),
    ),
    "town": Habitat((_SPARROW, _SWIFT, _BLACKBIRD), 0.9, _STREETS, flocks=(_SWIFT, _SPARROW), neighbours=(_DOVE,)),
    "marsh": Habitat(
        (_WADER, _THRUSH, _GREENFINCH, _SCOLDER), 0.3, _REEDS, flocks=(_WADER, _SCOLDER), neighbours=(_DUCK,)
    ),
    "nest": Habitat((_NESTLING, _CALLER), 0.15, _OPEN_AIR, flocks=(_NESTLING, _FLEDGLING, _FLEDGLING)),
    "roost": Habitat(
        (_SPARROW, _SPARROW, _BUDGIE, _CALLER), 0.5, _FAR_TOWN, crowding=5, flocks=(_SPARROW, _PARAKEET, _FLEDGLING)
    ),
}
_EVERYDAY = ("garden", "forest", "hedge")
Home = Annotated[str, Choice(tuple(_HABITATS), "where they live")]
Activity = Annotated[float, Range(0, 1, "from two birds with long pauses to a dawn chorus")]
Nearness = Annotated[float, Range(0, 1, "from far off among the trees to the nearest branch")]
Flocking = Annotated[float, Range(0, 1, "the chance that all are of one species")]


@recipe(
    "birds",
    "chirp",
    nouns={
        "songbirds": {},
        "flock of birds": {},
        "seabirds": {"habitat": "shore"},
        "shorebirds": {"habitat": "shore"},
        "wildlife": {},
        **{noun: {"habitat": "tropical"} for noun in ("tropical birds", "jungle birds", "exotic birds")},
        "aviary": {"habitat": "aviary"},
        "nestlings": {"habitat": "nest"},
    },
    verbs={
        **{verb: {} for verb in ("sing", "song", "whistle", "warble", "trill")},
        # These are calls, which birds trade with their own kind.
        **{
            verb: {"flocking": 0.75} for verb in ("chirp", "tweet", "twitter", "chirrup", "cheep", "chatter", "chitter")
        },
    },
    names={"birdsong": {}, "dawn chorus": {"habitat": "forest", "activity": 1.0}},
    context={
        **{word: {"habitat": "shore"} for word in ("coast", "coastal", "seaside", "shoreline")},
        **{word: {"habitat": "forest"} for word in ("woods", "woodland")},
        "hedgerow": {"habitat": "hedge"},
        "sparse": {"activity": 0.1},
        **{word: {} for word in ("tree", "morning", "dawn")},
    },
    rhythm=Continuous(),
    places=["yard", "forest", "field"],
    distance_m=(4, 20),
    ambience=True,
    category="AMBBird",
)
def chorus(
    take: Take,
    *,
    habitat: Home = vary(*_EVERYDAY * 2, "meadow", "town", "marsh", "roost", "aviary", "tropical"),
    activity: Activity = vary(0.0, 0.85),
    nearness: Nearness = vary(0.0, 1.0),
    flocking: Flocking = 0.0,
) -> Audio:
    """A few birds, each with its own song and its pauses, over their rivals far off and a stir of air."""
    home, length_s = _HABITATS[habitat], take.duration_s
    near, gain = dsp.silence(take, length_s), 0.4
    songsters = [kind for kind in home.residents if kind not in _PLAIN_VOICED]
    flock = [take.choose(*home.flocks)] if home.flocks and take.chance(flocking) else []
    for order in range(2 if habitat == "shore" else round(blend(activity, 2, 5))):
        kinds = flock or (home.residents if order else songsters)
        learn, pitch_hz, (least_s, most_s) = take.choose(*kinds)
        rest_s = (least_s * blend(activity, 3, 0.8), most_s * blend(activity, 3.5, 0.8))
        near += gain * dsp.scatter(take, length_s, _phrases(take, learn(take, take.between(*pitch_hz)), rest_s))
        gain *= dsp.db(-take.between(0.5, 1.5) * blend(activity, 9, 4))
    # Neighbours of a kind share their songs, so the far ones are the near ones at other pitches and times.
    sung = dsp.fade(take, near, in_s=0.01, out_s=0.01)
    rivals = dsp.throng(take, [sung], round(home.crowding * blend(activity, 1, 5)), rt60_s=home.rt60_s)
    # Leaves and walls about a bird smear its notes, and the more so the deeper it sits among them.
    near = dsp.reverberate(take, near, home.rt60_s, wet_db=blend(nearness, 10, -24), damping_hz=9000)[: len(near)]
    if habitat == "shore":  # gulls are nearest, and the waders pipe from the water's edge
        for gain in (1.8, 0.8):
            gull = play(take, length_s + 2, "seagull", "cry")  # started early, so as to be under way
            near += gain * gull[-len(near) :]
    if home.neighbours and take.chance(0.5):
        neighbour = play(take, length_s, *take.choose(*home.neighbours))
        near = dsp.level(near) + dsp.level(dsp.through_air(take, neighbour, 80), take.between(-24, -13))
    air = dsp.noise(take, length_s, home.air_db) * dsp.swell(take, length_s, rate_hz=0.5, depth_db=1.5)
    rivals_db = blend(nearness, -14, -30) + blend(activity, -6, 6) + 3.5 * (home.crowding - 1)
    # A flock on the nearest branch is too loud for the air to be heard.
    air_db = blend(nearness, 2, -36) - 90 * max(nearness - 0.65, 0) * bool(flock)
    return dsp.level(near) + dsp.level(rivals, rivals_db) + dsp.level(air, air_db)


def _phrases(take: Take, sing: Singer, rest_s: Span) -> Iterator[tuple[float, Audio]]:
    """One bird, already singing when the clip starts. It often gives a phrase again before it moves on."""
    phrase = sing()
    start_s = take.between(-0.5 * take.seconds(phrase), 0.4 * min(rest_s[1], take.duration_s))
    while True:
        yield start_s, phrase * dsp.db(take.between(-10, 0))
        start_s += take.seconds(phrase) + take.between(*rest_s)
        if start_s >= take.duration_s:
            return
        phrase = dsp.curve(take, take.around(take.seconds(phrase), 0.02), phrase) if take.chance(0.3) else sing()
