"""Making the end of a sound run into its start."""

import numpy as np

from ..dsp import Audio

_WINDOWS_IN_A_CROSSFADE = 6


def wrap(audio: Audio, length: int) -> Audio:
    """What runs past `length`, added back at the start, as when a clip repeats."""
    return np.pad(audio, (0, -len(audio) % length)).reshape(-1, length).sum(0)


def crossfade_ends(audio: Audio, length: int) -> Audio:
    """A texture as a loop of `length`: the surplus at its end gives way to its start."""
    overlap = min(len(audio) - length, length)
    if overlap <= 0:
        return audio
    looped = audio[:length].copy()
    looped[:overlap] = _crossfade(audio[length : length + overlap], audio[:overlap])
    return looped


def _crossfade(leaving: Audio, coming: Audio) -> Audio:
    """A plain crossfade would cancel a hum that comes round out of phase, so each frequency glides into phase."""
    from scipy.signal import ShortTimeFFT  # slow to import, and only loops need it

    hop = len(leaving) // (4 * _WINDOWS_IN_A_CROSSFADE)
    frames = ShortTimeFFT.from_window("hann", fs=1, nperseg=4 * hop, noverlap=3 * hop)
    old, new = frames.stft(leaving), frames.stft(coming)
    shared = (new * old.conj()).sum(1, keepdims=True)
    alike = np.abs(shared) / (np.sqrt((np.abs(old) ** 2).sum(1) * (np.abs(new) ** 2).sum(1))[:, None] + 1e-30)
    # The frames that reach past either end are left as they are, so both joins are exact.
    done = np.clip((frames.t(len(leaving)) - 2 * hop) / (len(leaving) - 4 * hop), 0, 1)
    out, into, turn = np.cos(np.pi / 2 * done), np.sin(np.pi / 2 * done), np.angle(shared)
    blend = out * old * np.exp(1j * turn * done) + into * new * np.exp(1j * turn * (done - 1))
    return frames.istft(blend / np.sqrt(1 + 2 * alike * out * into), k1=len(leaving))
