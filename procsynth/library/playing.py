"""`play`, with which one recipe uses the sound of another."""

from .. import dsp
from ..dsp import Audio, Take
from ..scene import Layer, Value
from .loading import library
from .performing import Performer


def play(take: Take, duration_s: float, source: str, action: str, *, one_event: bool = False, **params: Value) -> Audio:
    """Another recipe's sound, made by a new individual, dry and peaking at 1.

    Args:
        duration_s: The time that the other recipe has, above 0.
        source: What sounds, as `procsynth list` names it.
        action: What it does.
        one_event: If false, its events come in their own rhythm from a random onset, and the audio is
            exactly `duration_s` long: a farm's hens. If true, the audio is one whole event from its start,
            and as long as that event: the slam of a van's door.
        params: Values for its parameters. The rest are drawn.

    Example:
        >>> take = Take(seed=1)
        >>> take.seconds(play(take, 3.0, "hen", "cluck"))
        3.0
        >>> take.seconds(play(take, 3.0, "dog", "bark", one_event=True, size=0.2)) < 1
        True
    """
    seed = int(take.noise_rng().integers(2**63))
    performer = Performer(library(), Layer(source, action, params=params), seed, take.sample_rate)
    if one_event:
        return dsp.peak(performer.one_event(duration_s))
    sounds = performer.perform(duration_s, latest_start=0.6)
    return dsp.peak(dsp.scatter(take, duration_s, ((sound.start_s, sound.audio) for sound in sounds)))
