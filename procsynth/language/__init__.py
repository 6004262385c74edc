"""Text into a Scene. It knows words and makes no sound."""

from .pipeline import stand_in, understand

__all__ = ["stand_in", "understand"]
