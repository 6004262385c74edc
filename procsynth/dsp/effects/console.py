"""A sound as an old games console would play it."""

import numpy as np

from ..combine import highest
from ..curves import blend, db
from ..filters import lowpass
from ..take import Audio, Take
from .crushing import crush
from .measuring import Register

_FRAME_HZ = 60.0  # the program sets the volume once for each picture
_BITS = (8.0, 1.5)
_VOLUME_STEP_DB = (0.5, 3.0)
_READINGS_IN_A_CYCLE = (16.0, 3.5)  # of the sound's centre, so that a rumble is as coarse as a chirp
_RATE_HZ = (2200.0, 16_000.0)
_CREST = 2.0  # of a frame; what stands higher is clipped


def retro(take: Take, audio: Audio, amount: float, found: Register) -> Audio:
    """A coarse wave at full scale, through a volume control that moves in steps."""
    rate_hz = float(np.clip(blend(amount, *_READINGS_IN_A_CYCLE) * found.centre_hz, *_RATE_HZ))
    audio = lowpass(take, audio, min(0.5 * rate_hz, take.top_hz))
    firsts = np.arange(0, len(audio), take.samples(1 / _FRAME_HZ))
    lengths = np.diff(firsts, append=len(audio))
    frames = np.sqrt(np.add.reduceat(audio**2, firsts) / lengths)
    frames = np.maximum(frames, 1e-6 * highest(frames) + 1e-30)
    wave, step_db = audio / np.repeat(_CREST * frames, lengths), blend(amount, *_VOLUME_STEP_DB)
    volumes = db(step_db * np.round(20 * np.log10(frames) / step_db))
    coarse = crush(take, np.clip(wave, -1, 1), bits=blend(amount, *_BITS), rate_hz=rate_hz)
    return coarse * np.repeat(volumes, lengths)
