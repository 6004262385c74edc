"""The finished stems of a scene against each other: room for the foreground, their gains, and the ceiling."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from . import dsp
from .dsp import Span, Take
from .mix import levels
from .mix.ducking import make_room
from .mix.over_background import over_background_db
from .mix.stems import Stem, summed
from .mix.target import bring_to_target
from .scene import Layer, Settings
from .scene.layer import label_of

_WORTH_TELLING_DB = 0.05


@dataclass(frozen=True)
class Channel:
    """A layer on the mixing desk."""

    layer: Layer
    stem: Stem
    fader: levels.Fader | None
    events_s: Sequence[Span]


class Desk:
    def __init__(self, channels: Sequence[Channel], settings: Settings) -> None:
        self.channels, self.settings, self.take = channels, settings, Take(sample_rate=settings.sample_rate)
        self.fixed = levels.has_fixed_levels(channel.layer for channel in channels)
        self.backgrounds = [channel.stem for channel in channels if channel.layer.role == "background"]
        self.warnings: list[str] = []
        self.turned_down_db = 0.0
        self.over_background_db: dict[int, float | None] = {}  # as measured, by the index of each layer that states it

    def balance(self, stems: Mapping[str, Stem]) -> None:
        """`stems` are those of the channels, and any floor."""
        self._make_room()
        levels.set_overall(stems, fixed=self.fixed)
        for channel in sorted(self.channels, key=lambda channel: channel.layer.role != "background"):
            if channel.layer.over_background_db is not None:
                self._set_over_background(channel, channel.layer.over_background_db)
            if channel.fader:
                levels.apply(channel.fader, channel.stem, self.settings.sample_rate)
        self.over_background_db = dict(self._measured())

    def finish(self, stems: Mapping[str, Stem]) -> Stem:
        """The mix, at the level that was asked for and under the ceiling."""
        settings = self.settings
        may_clip = self.fixed or any(c.fader or c.layer.over_background_db is not None for c in self.channels)
        untargeted = (settings.lufs, settings.momentary_lufs, settings.peak_db) == (None, None, None)
        before = _highest(stems) if may_clip and untargeted else 0.0
        if may_clip and settings.lufs is None:
            levels.keep_under_ceiling(stems)
        mix, warnings = bring_to_target(stems.values(), settings)
        self.warnings += warnings
        if before:
            self.turned_down_db = round(20 * math.log10(before / _highest(stems)), 2)
        if self.fixed and self.turned_down_db > _WORTH_TELLING_DB:
            self.warnings.append(f"every layer was turned down by {self.turned_down_db:.1f} dB, or the mix would clip")
        return mix

    def _make_room(self) -> None:
        in_front = [channel.stem for channel in self.channels if channel.layer.role == "foreground"]
        yielding = [
            channel for channel in self.channels if channel.layer.role == "background" and channel.layer.ducking
        ]
        if in_front and yielding:
            foreground = summed(in_front) if len(in_front) > 1 else in_front[0]
            for channel in yielding:
                make_room(self.take, channel.stem, foreground, channel.layer.ducking)

    def _set_over_background(self, channel: Channel, wanted_db: float) -> None:
        level_db = over_background_db(self.take, channel.stem, self.backgrounds, channel.events_s)
        if level_db is None:
            self.warnings.append(f"no background sounds under {label_of(channel.layer)}, so it has its usual level")
        else:
            channel.stem.scale(dsp.db(wanted_db - level_db))

    def _measured(self) -> Iterator[tuple[int, float | None]]:
        for index, channel in enumerate(self.channels):
            if channel.layer.over_background_db is not None:
                level_db = over_background_db(self.take, channel.stem, self.backgrounds, channel.events_s)
                yield index, level_db and round(level_db, 2) + 0.0  # with no minus before a zero


def _highest(stems: Mapping[str, Stem]) -> float:
    return max(stem.peak() for stem in stems.values())
