"""A rendered scene as plain data, which is all that the writers of files know of it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from .scene import Role, Scene

if TYPE_CHECKING:
    from .library.categories import Category


@dataclass(frozen=True)
class Event:
    """When one individual made one sound, before the place's reverberation."""

    role: Role
    source: str
    action: str
    start_s: float
    end_s: float
    layer: int  # an index into Scene.layers
    individual: int
    name: str | None = None  # its layer's
    over_background_db: float | None = None  # its layer's level as measured, if the layer states one


@dataclass(frozen=True, eq=False)
class Rendered:
    """Float32 audio, with the stems that add up to it and its events in order of time.

    The shape is (samples,), or (samples, 2) in stereo.
    """

    audio: NDArray[np.float32] = field(repr=False)
    sample_rate: int
    scene: Scene  # with the settings of this take, so that it renders to the same samples
    stems: Mapping[str, NDArray[np.float32]] = field(repr=False)
    events: tuple[Event, ...]
    warnings: tuple[str, ...]  # the scene's, and any that came up in rendering
    turned_down_db: float = 0.0  # how much of the layers' gains was taken off the whole mix, which would have clipped

    def sounding_part(self, stem: str) -> tuple[int, NDArray[np.float32]]:
        """Where a stem's first sample of sound lies, and its audio from there to its last, shaped like `audio`."""
        from .mix.stems import Unpacking

        first, audio = self.stems.sounding_part(stem) if isinstance(self.stems, Unpacking) else (0, self.stems[stem])
        sounding = np.asarray(audio.reshape(len(audio), -1).any(1))
        start, end = int(sounding.argmax()), len(audio) - int(sounding[::-1].argmax())
        return first + start, audio[start:end]

    @property
    def caption(self) -> str:
        """What was rendered, in plain English. Parsing it gives the same sources and actions."""
        from .language.captioning import caption

        counts = Counter(event.layer for event in self.events)
        return caption(self.scene, [counts[index] for index in range(len(self.scene.layers))])

    @property
    def category(self) -> "Category | None":
        """Its place in the Universal Category System: the `id`, `name` and `subcategory` of its main layer."""
        from .library.categories import category_of
        from .library.loading import library

        return category_of(library(), self.scene)
