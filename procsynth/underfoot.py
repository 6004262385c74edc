"""What a sound moves on and where it is heard go together: there is no gravel in a corridor unless a prompt says so."""

from collections.abc import Sequence
from dataclasses import replace

from .dsp import Take
from .library.parameters import Setting, Varying
from .mix.places import place
from .scene import Layer

GROUND = "ground"  # the name that recipes give to that parameter


def places_with(ground: object, usual: Sequence[str]) -> Sequence[str]:
    """Those of a source's usual places that may have a stated ground."""
    fitting = [name for name in usual if ground is None or not place(name).floors or ground in place(name).floors]
    return fitting or usual


def grounded(seed: int, layer: Layer, place_name: str, usual: Setting) -> Layer:
    """On a ground of that place, if the seed is to draw one and the place has some of the usual ones."""
    fitting = [floor for floor in place(place_name).floors if isinstance(usual, Varying) and floor in usual.values]
    return replace(layer, params={GROUND: Take(seed=seed).choose(*fitting), **layer.params}) if fitting else layer
