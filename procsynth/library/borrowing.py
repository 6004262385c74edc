"""Using one recipe inside another."""

from .. import dsp
from ..dsp import Audio, Take
from ..scene import Layer, Value
from .loading import library
from .performing import Performer


def play(take: Take, duration_s: float, source: str, action: str, **params: Value) -> Audio:
    """A new individual doing `action` in its own rhythm, dry and peaking at 1: a farm's hens."""
    seed = int(take.noise_rng().integers(2**63))
    performer = Performer(library(), Layer(source, action, params=params), seed, take.sample_rate)
    sounds = performer.perform(duration_s, latest_start=0.6)
    return dsp.peak(dsp.scatter(take, duration_s, ((sound.start_s, sound.audio) for sound in sounds)))
