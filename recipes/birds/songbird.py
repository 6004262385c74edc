"""Small birds."""

from collections.abc import Iterator
from typing import Annotated

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Bouts, Choice, Size, Spaced, Take, recipe, source, vary

from ._syrinx import cheeper, repeater, triller, tweeter, warbler

_SONGS = {"warble": warbler, "trill": triller, "motif": repeater}

source(
    "bird",
    nouns={
        **{noun: {} for noun in ("songbird", "birdie")},
        **{noun: {"call": "cheep"} for noun in ("sparrow", "budgie", "budgerigar", "parakeet")},
        **{noun: {"song": "warble"} for noun in ("robin", "lark", "skylark", "warbler")},
        **{noun: {"song": "trill"} for noun in ("finch", "wren", "canary", "chaffinch")},
        **{noun: {"song": "motif"} for noun in ("chickadee", "thrush", "nightingale", "cardinal")},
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
    verbs={"tweet": {"call": "tweet"}, "cheep": {"call": "cheep"}, "chirrup": {}, "peep": {}, "squeak": {}},
    names=["chirp", "tweet", "chirrup", "bird call"],
    rhythm=Bouts(rate_hz=(2.5, 5), events=(2, 5), rest_s=(0.2, 0.7), jitter=0.2),
    distance_m=(3, 15),
    category="BIRDSong",
)
def chirp(
    take: Take,
    *,
    size: Size = vary(0.2, 0.7),
    call: Annotated[str, Choice(("cheep", "tweet"), "a harsh call or a clear one")] = vary("cheep", "tweet"),
) -> Iterator[Audio]:
    """Short calls that sweep over several kilohertz."""
    sing = (cheeper if call == "cheep" else tweeter)(take, take.around(blend(size, 5200, 2700), 0.08))
    while True:
        yield sing() * dsp.db(take.between(-6, 0))


@recipe(
    "bird",
    "sing",
    verbs={
        **{verb: {} for verb in ("song", "whistle")},
        **{verb: {"song": "trill"} for verb in ("trill", "twitter", "chitter", "chatter")},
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
