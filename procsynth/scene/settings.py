"""Which take of a scene to render, and in what form."""

from dataclasses import dataclass
from numbers import Integral

from ..errors import ProcsynthError
from ..limits import DURATION_S, LUFS, SAMPLE_RATE, check_number
from .plain_values import make_plain


@dataclass(frozen=True)
class Settings:
    """Which take of a scene to render, and in what form. `procsynth.render` explains the fields."""

    seed: int = 0
    duration_s: float = 4.0
    sample_rate: int = 32_000
    loop: bool = False
    dry: bool = False
    stereo: bool = False
    lufs: float | None = None

    def __post_init__(self) -> None:
        make_plain(self)


def check_request(settings: Settings) -> None:
    if not isinstance(settings.seed, Integral):
        raise ProcsynthError(f"the seed must be a whole number, not {settings.seed!r}")
    check_number("the duration in seconds", settings.duration_s, *DURATION_S)
    check_number("the sample rate", settings.sample_rate, *SAMPLE_RATE, whole=True)
    if settings.lufs is not None:
        check_number("the loudness in LUFS", settings.lufs, *LUFS)
    for name in ("loop", "dry", "stereo"):
        if getattr(settings, name) not in (True, False):
            raise ProcsynthError(f"{name} must be true or false, not {getattr(settings, name)!r}")
