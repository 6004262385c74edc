"""What goes into a stem's file, and where in the clip that lies."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..rendered import Rendered


class StemPart(NamedTuple):
    stem: str
    audio: NDArray[np.float32]
    frames: range  # of the clip
    is_stamped: bool


def stem_part(clip: Rendered, stem: str) -> StemPart:
    """With named layers, a stem holds only its own stretch: 300 stems of ten minutes would fill 35 GB."""
    if not any(layer.name for layer in clip.scene.layers) or clip.scene.settings.loop:
        return StemPart(stem, clip.stems[stem], range(len(clip.audio)), False)
    first, audio = clip.sounding_part(stem)
    return StemPart(stem, audio, range(first, first + len(audio)), True)
