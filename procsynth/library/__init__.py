"""What a recipe file imports. See docs/recipes.md."""

from ..dsp import Audio, Take
from .authoring import recipe, source
from .declarations import Words
from .parameters import Age, Choice, Effort, Ground, Material, Range, Size, Speed, vary
from .playing import play
from .rhythms import Beat, Bouts, Continuous, Once, PassBy, SelfTimed, Spaced, Steady

__all__ = [
    "Age",
    "Audio",
    "Beat",
    "Bouts",
    "Choice",
    "Continuous",
    "Effort",
    "Ground",
    "Material",
    "Once",
    "PassBy",
    "Range",
    "SelfTimed",
    "Size",
    "Spaced",
    "Speed",
    "Steady",
    "Take",
    "Words",
    "play",
    "recipe",
    "source",
    "vary",
]
