"""How much memory a clip needs, and the refusal of one that needs too much."""

import os

from .errors import ProcsynthError
from .limits import MOST_MEMORY_GB, check_number
from .scene import Settings

_VARIABLE = "PROCSYNTH_MEMORY_GB"
_PROGRAM_GB = 0.4  # Python, the libraries and the recipes
_SAMPLE_BYTES = 4
# Beside the layers' stems, in copies of the whole clip: the floor, the mix and what is being worked on.
_WORKING_COPIES, _METERING_COPIES = 4, 6


def needed_gb(settings: Settings, sounding_s: float) -> float:
    """For layers that together sound for so many seconds."""
    copies = _WORKING_COPIES + _METERING_COPIES * (settings.lufs is not None)
    samples = (sounding_s + copies * settings.duration_s) * settings.sample_rate * (1 + settings.stereo)
    return _PROGRAM_GB + samples * _SAMPLE_BYTES / 1e9


def check(settings: Settings, sounding_s: float) -> None:
    needed, allowed = needed_gb(settings, sounding_s), _allowed_gb()
    if needed > allowed:
        raise ProcsynthError(
            f"this clip needs about {needed:.1f} GB of memory, and the limit is {allowed:g}; "
            f"ask for less time, fewer layers or a lower sample rate, or raise {_VARIABLE}"
        )


def _allowed_gb() -> float:
    stated = os.environ.get(_VARIABLE) or MOST_MEMORY_GB
    try:
        allowed = float(stated)
    except ValueError:
        raise ProcsynthError(f"{_VARIABLE} must be a number of gigabytes, such as 8, not {stated!r}") from None
    check_number(_VARIABLE, allowed, 0.5, 10_000)
    return allowed
