"""Which take of a scene to render, and in what form."""

from collections.abc import Iterable, Mapping
from dataclasses import KW_ONLY, dataclass, fields
from numbers import Integral
from typing import Any

from ..errors import ProcsynthError
from ..limits import DURATION_S, LUFS, SAMPLE_RATE, SHORTEST_WINDOW_S, check_number
from .layer import Layer, keyframes_of
from .plain_values import make_plain

_PEAK_DB = (-60.0, 0.0)
_MOST_VARIATION = 1_000_000


class _Unstated(float):
    """A duration that no one asked for, which a one-shot is free to outlast."""


class _UnstatedSeed(int):
    """A seed that no one asked for, which a batch is free to replace."""


@dataclass(frozen=True)
class Settings:
    """Which take of a scene to render, and in what form. `procsynth.render` explains the fields."""

    seed: int = _UnstatedSeed(0)
    duration_s: float = _Unstated(4.0)
    sample_rate: int = 32_000
    loop: bool = False
    dry: bool = False
    stereo: bool = False
    lufs: float | None = None
    _: KW_ONLY
    one_shot: bool = False
    variation: int = 1
    peak_db: float | None = None
    momentary_lufs: float | None = None

    def __post_init__(self) -> None:
        make_plain(self)

    def __repr__(self) -> str:
        """With those that go by keyword only if they are set."""
        shown = (
            entry.name for entry in fields(self) if not entry.kw_only or getattr(self, entry.name) != entry.default
        )
        return f"Settings({', '.join(f'{name}={getattr(self, name)!r}' for name in shown)})"


def stated_duration_s(settings: Settings) -> float | None:
    return None if isinstance(settings.duration_s, _Unstated) else float(settings.duration_s)


def stated_seed(settings: Settings) -> int | None:
    return None if isinstance(settings.seed, _UnstatedSeed) else settings.seed


def lasts_as_needed(layers: Iterable[Layer], settings: Settings) -> bool:
    """Whether the clip takes its duration from its layers, as a timeline does when none is stated."""
    return stated_duration_s(settings) is None and any(
        layer.name is not None
        or layer.spans_s
        or any(keyframes_of(layer))
        or max(layer.times_s or (layer.start_s or 0,)) > settings.duration_s - SHORTEST_WINDOW_S
        for layer in layers
    )


def displaced_by(given: Mapping[str, Any]) -> dict[str, Any]:
    """The settings that give way to these, with the values that they then have."""
    displaced: dict[str, Any] = {}
    if given.get("loop"):
        displaced["one_shot"] = False
    if given.get("one_shot"):
        displaced["loop"] = False
    if given.get("lufs") is not None or given.get("momentary_lufs") is not None:
        displaced |= {"lufs": None, "momentary_lufs": None}
    return displaced


def check_request(settings: Settings) -> None:
    if not isinstance(settings.seed, Integral):
        raise ProcsynthError(f"the seed must be a whole number, not {settings.seed!r}")
    check_number("the duration in seconds", settings.duration_s, *DURATION_S)
    check_number("the sample rate", settings.sample_rate, *SAMPLE_RATE, whole=True)
    check_number("the variation", settings.variation, 1, _MOST_VARIATION, whole=True)
    for name, level, limits in (
        ("the loudness in LUFS", settings.lufs, LUFS),
        ("the momentary loudness in LUFS", settings.momentary_lufs, LUFS),
        ("the peak in dBTP", settings.peak_db, _PEAK_DB),
    ):
        if level is not None:
            check_number(name, level, *limits)
    for name in ("loop", "dry", "stereo", "one_shot"):
        if getattr(settings, name) not in (True, False):
            raise ProcsynthError(f"{name} must be true or false, not {getattr(settings, name)!r}")
    if settings.loop and settings.one_shot:
        raise ProcsynthError("a clip is a loop or a one-shot, and cannot be both")
