"""Televisions and radios that are left playing."""

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Continuous, Size, Take, play, recipe, source, vary

source("television", nouns=["tv", "telly", "video", "video game", "cartoon", "broadcast"], places=("room",))
source(
    "radio",
    nouns=["radio station"],
    is_a="television",
    settings={"size": vary(0.0, 0.4)},
    places=("kitchen", "room", "car"),
    category="COMRadio",
)
source(
    "loudspeaker",
    is_a="television",
    nouns=["intercom", "tannoy", "public address"],
    places=("hall", "corridor"),
    category="COMAv",
)


@recipe(
    "television",
    "play",
    verbs=["talk", "chatter"],
    context=["show", "news", "program", "channel"],
    rhythm=Continuous(),
    distance_m=(2, 4),
    ambience=True,
    category="COMTv",
)
def broadcast(take: Take, *, size: Size = vary(0.2, 0.8)) -> Audio:
    """Two presenters in turn, with no words, evened out by a compressor and played from a thin case."""
    first, second = (dsp.level(play(take, take.duration_s, "person", "talk")) for _ in range(2))
    turn = dsp.lag(take, dsp.jumps(take, take.duration_s, rate_hz=0.5, values=(0, 1)), rise_s=0.03)
    programme = dsp.saturate(turn * first + (1 - turn) * second, 2.0)
    cone = dsp.lowpass(take, dsp.highpass(take, programme, blend(size, 450, 140)), blend(size, 4000, 8000))
    return dsp.colour(take, cone, dsp.dense_modes(take, (300, 4000), t60_s=0.03, count=14), amount=0.4)
