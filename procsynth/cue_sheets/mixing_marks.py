"""A cue's gain and pan, as an editor writes them. Bad text raises `ValueError` with advice."""

import math
import re

from ..limits import LAYER_NUMBERS
from ..prompt_lists.cells import NOT_GIVEN, one_spelling
from ..scene import Points

_NUMBER = r"(?:\d+(?:[.,]\d*)?|[.,]\d+)"
_SIDES = {"l": -1, "left": -1, "r": 1, "right": 1, "c": 0, "centre": 0, "center": 0, "mid": 0, "middle": 0}
_SIDE = "|".join(_SIDES)
_SHARES = {"": 1.0, "hard": 1.0, "far": 1.0, "full": 1.0, "half": 0.5, "slight": 0.3, "slightly": 0.3}
_PAN_ADVICE = "write from -1 to 1, or as in L30, C, hard right or L > R"


def gain_db(typed: str) -> float:
    if (text := one_spelling(typed)) in NOT_GIVEN:
        return 0.0
    found = re.fullmatch(rf"([-+±]?) ?({_NUMBER}) ?(db|%|)", text)
    number = _float(found[2]) if found else 0.0
    if not found or (found[3] == "%" and (found[1] or not number)):
        raise ValueError(f"cannot read the gain {typed[:40]!r}; write it as in -6 dB or 50%")
    if number and not (found[1] or found[3]):  # a fader's position, or decibels
        raise ValueError(f"the gain {typed!r} needs a sign or a unit, as in +3, -6 dB or 50%")
    level_db = 20 * math.log10(number / 100) if found[3] == "%" else -number if found[1] == "-" else number
    low, high = LAYER_NUMBERS["gain_db"]
    if not low <= level_db <= high:
        raise ValueError(f"the gain must be from {low:g} to {high:g} dB, not {typed!r}")
    return level_db


def pan(typed: str) -> float | Points | None:
    """Several positions make a path."""
    if (text := one_spelling(typed)) in NOT_GIVEN:
        return None
    stops = re.split(r" ?(?:-*>|→|\bto\b|(?<=[a-z]) ?-(?= ?[a-z])) ?", text)
    positions = tuple(map(_position, stops))
    if not all(abs(position) <= 1 for position in positions):
        raise ValueError(f"cannot read the pan {typed[:40]!r}; {_PAN_ADVICE}")
    return positions if len(positions) > 1 else positions[0]


def _position(text: str) -> float:
    """Not a number if it cannot be read."""
    if found := re.fullmatch(rf"([-+]?{_NUMBER}) ?(%?)", text):
        return _float(found[1]) / (100 if found[2] else 1)
    if found := re.fullmatch(rf"({_SIDE}) ?(\d+) ?%?|(\d+) ?%? ?({_SIDE})", text):
        return _SIDES[found[1] or found[4]] * int(found[2] or found[3]) / 100
    share, _, side = text.rpartition(" ")
    return _SHARES.get(share, math.nan) * _SIDES.get(side, math.nan)


def _float(text: str) -> float:
    return float(text.replace(",", "."))
