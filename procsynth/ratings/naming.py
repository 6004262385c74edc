"""A system keeps the name that it has in the ratings, whichever folders stand beside it."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from .fingerprints import fingerprint
from .store import Rating, folded
from .systems import Item, possible_names


def named_as_rated(
    items: Sequence[Item], folders: Sequence[Path], ratings: Sequence[Rating]
) -> tuple[list[Item], list[str]]:
    """The items under those names, and warnings where one is a guess."""
    options = dict(zip(items[0].clips, map(possible_names, folders), strict=True))
    rated = {folded(rating.system) for rating in ratings}
    heard = {(folded(rating.system), rating.fingerprint) for rating in ratings}
    names: dict[str, str] = {}

    def give(system: str, name: str) -> bool:
        is_free = system not in names and folded(name) in rated - set(map(folded, names.values()))
        names.update({system: name} if is_free else {})
        return is_free

    for system, both in options.items():
        for name in both:
            if any((folded(name), fingerprint(item.clips[system])) in heard for item in items):
                give(system, name)
    for system, (_, with_parent) in options.items():
        give(system, with_parent)
    guessed = [system for system, (own, _) in options.items() if give(system, own) and own != system]
    warnings = [
        f"the ratings do not show which folder {names[system]!r} was; it is taken to be {system}, the first given"
        for system in guessed
    ]
    return [replace(i, clips={names.get(s, s): path for s, path in i.clips.items()}) for i in items], warnings
