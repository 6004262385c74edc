"""The order in which one rater hears the clips."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..seeds import derive
from .store import folded
from .systems import Item


@dataclass(frozen=True)
class Trial:
    item: Item
    system: str


def trials_for(rater: str, items: Sequence[Item]) -> list[Trial]:
    """Every clip once, as a Latin square: each round has every prompt, and deals the systems out in turn.

    So a rater who stops early has still heard the systems about equally often, and as many prompts as possible.
    """
    random = np.random.default_rng(derive("ratings", folded(rater)))
    systems = sorted(items[0].clips)
    random.shuffle(systems)
    shuffled = [items[index] for index in random.permutation(len(items))]
    # Two of each system to a hand, so that no clip's system follows from the one before.
    hand_size = 2 * len(systems)
    trials: list[Trial] = []
    for turn in range(len(systems)):
        dealt = [Trial(item, systems[(index + turn) % len(systems)]) for index, item in enumerate(shuffled)]
        for start in range(0, len(dealt), hand_size):
            hand = dealt[start : start + hand_size]
            hand = [hand[index] for index in random.permutation(len(hand))]
            trials += hand[::-1] if trials and hand[0].item is trials[-1].item else hand
    return trials
