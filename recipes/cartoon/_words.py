"""What cartoon sounds share in a prompt and in a scene."""

from collections.abc import Iterable
from functools import partial
from typing import Annotated

from procsynth.library import Choice, Once, recipe, source

gag = partial(recipe, rhythm=Once(), places=["direct"])
Direction = Annotated[str, Choice(("rising", "falling"), "which way its pitch goes")]

COMIC = ("cartoon", "cartoony", "cartoonish", "toon", "comic", "comical", "comedy", "slapstick", "funny", "silly")

source("toon", usual="bonk")


def named(plain: Iterable[str], if_comic: Iterable[str] = ()) -> list[str]:
    """Names that are a cartoon's by themselves, and those that are a real sound's unless a comic word comes first."""
    return [*plain, *(f"{comic} {name}" for name in if_comic for comic in ("cartoon", "cartoony", "comic", "comedy"))]
