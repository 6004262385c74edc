"""Small birds."""

from collections.abc import Iterator
from typing import Annotated

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Bouts, Choice, Size, Spaced, Take, recipe, source, vary

from . import _calls as calls
from . import _songs as songs

_CALLS = {
    "cheep": calls.cheeper,
    "tweet": calls.tweeter,
    "chip": calls.chipper,
    "churr": calls.scolder,
    "beep": calls.beeper,
}
_SONGS = {
    "warble": songs.warbler,
    "trill": songs.triller,
    "motif": songs.repeater,
    "whistle": songs.whistler,
    "twitter": songs.twitterer,
    "cascade": songs.cascader,
    "rattle": songs.rattler,
    "wheeze": songs.wheezer,
}

source(
    "bird",
    nouns={
        **{noun: {} for noun in ("songbird", "birdie")},
        **{noun: {"call": "cheep"} for noun in ("sparrow", "budgie", "budgerigar", "parakeet")},
        **{noun: {"song": "warble"} for noun in ("robin", "warbler", "blackcap", "oriole")},
        **{
            noun: {"song": "twitter"}
            for noun in ("lark", "skylark", "starling", "goldfinch", "linnet", "swallow", "barn swallow")
        },
        **{noun: {"song": "trill"} for noun in ("finch", "wren", "canary", "chaffinch")},
        **{noun: {"song": "motif"} for noun in ("thrush", "nightingale", "cardinal", "mockingbird", "titmouse")},
        "chickadee": {"song": "whistle"},
        "blackbird": {"song": "warble", "size": 0.85},
    },
    usual="chirp",
    places=("yard", "forest", "forest", "field"),
)
# "A bird coos" is a pigeon.
for species in ("pigeon", "crow", "owl", "duck", "hen", "goose"):
    source(species, nouns=["bird"])


@recipe(
    "bird",
    "chirp",
    verbs={
        "tweet": {"call": "tweet"},
        "cheep": {"call": "cheep"},
        "chirrup": {},
        "peep": {},
        "squeak": {},
        "scold": {"call": "churr"},
    },
    names=["chirp", "tweet", "chirrup", "bird call"],
    rhythm=Bouts(rate_hz=(2.5, 5), events=(2, 5), rest_s=(0.2, 0.7), jitter=0.2),
    distance_m=(3, 15),
    category="BIRDSong",
)
def chirp(
    take: Take,
    *,
    size: Size = vary(0.2, 0.7),
    call: Annotated[str, Choice(tuple(_CALLS), "a harsh call, a clear one, a tick, a scolding or a nasal beep")] = vary(
        "cheep", "cheep", "cheep", "tweet", "tweet", "tweet", "chip"
    ),
) -> Iterator[Audio]:
    """Short calls that sweep over several kilohertz."""
    sing = _CALLS[call](take, take.around(blend(size, 5200, 2700), 0.08))
    while True:
        yield sing() * dsp.db(take.between(-8, 0))


@recipe(
    "bird",
    "sing",
    verbs={
        **{verb: {} for verb in ("song", "whistle")},
        **{verb: {"song": "twitter"} for verb in ("twitter", "chitter", "chatter")},
        "trill": {"song": "trill"},
        "warble": {"song": "warble"},
    },
    rhythm=Spaced(gap_s=(0.3, 0.9)),
    distance_m=(4, 20),
    category="BIRDSong",
)
def sing(
    take: Take,
    *,
    size: Size = vary(0.2, 0.7),
    song: Annotated[str, Choice(tuple(_SONGS), "how its phrases are built")] = vary(*_SONGS),
) -> Iterator[Audio]:
    """Phrases made from the few notes that this bird knows."""
    phrase = _SONGS[song](take, take.around(blend(size, 5200, 2700), 0.08))
    while True:
        yield phrase() * dsp.db(take.between(-3, 0))


@recipe(
    "tropical bird",
    "call",
    nouns={
        **{noun: {} for noun in ("jungle bird", "exotic bird", "bird of paradise", "bellbird", "whipbird")},
        **{noun: {"size": 0.75} for noun in ("quetzal", "trogon", "toucan")},
        "hornbill": {"size": 1.0},
    },
    verbs=["sing", "whoop", "whistle", "cry", "chirp"],
    rhythm=Spaced(gap_s=(0.5, 1.6)),
    places=("forest",),
    distance_m=(10, 40),
    category="BIRDTrop",
)
def whoop(take: Take, *, size: Size = vary(0.1, 0.8)) -> Iterator[Audio]:
    """A run of low, slurred whistles."""
    phrase = songs.whooper(take, take.around(blend(size, 2400, 900), 0.08))
    while True:
        yield phrase() * dsp.db(take.between(-4, 0))
