"""Keys and coins."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend, db
from procsynth.library import Audio, Choice, Effort, Once, Size, Spaced, Take, recipe, source, vary

from ._handling import SNAP, handling, table_thud
from ._jostling import coin, jumble, settling

_BRASS_OVER_STEEL = 0.68  # the speed of sound in a bar, and so the pitch of every mode


@recipe(
    "keys",
    "jangle",
    nouns=["keys", "keychain", "key ring", "keyring", "bunch of keys", "set of keys", "car keys"],
    verbs=["jingle", "rattle", "clink", "shake", "clank"],
    rhythm=Spaced(gap_s=(0.0, 0.25)),
    places=("room", "studio"),
    distance_m=(0.1, 0.28),
    category="OBJKey",
)
def jangle_keys(take: Take, *, size: Size = vary(0.3, 0.7), effort: Effort = vary(0.3, 0.8)) -> Iterator[Audio]:
    """Brass keys on a ring swing together at each turn of the hand, and damp one another."""
    lengths_m = [take.around(blend(size, 0.05, 0.07), 0.12) for _ in range(6)]
    keys = [dsp.body(take, "metal", "plate", length_m=m, thickness_m=0.0015, damping=0.91, count=14) for m in lengths_m]
    while True:
        length_s = take.between(0.8, 2)
        swings = (0.8 + 0.2 * dsp.wobble(take, length_s, rate_hz=take.between(4, 7), unevenness=0.2)) ** 2
        shake = blend(effort, 12, 45) * swings * dsp.stroke(take, length_s, peak_at=0.35, sharpness=0.6)
        # Each key lies against its neighbours in a new way, which shifts its modes.
        hanging = [key.scaled(pitch=take.around(_BRASS_OVER_STEEL, 0.12)) for key in keys]
        jangle = jumble(take, length_s, hanging, shake, clicks_db=-2)
        radiates_hz = 0.5 * dsp.SPEED_OF_SOUND_M_S / max(lengths_m)  # air slips round what is under half a wave long
        hand = dsp.level(dsp.shape(handling(take, length_s + 0.2), swings), take.between(-32, -24))
        yield dsp.peak(dsp.mix(dsp.level(dsp.highpass(take, jangle, radiates_hz)), hand), take.between(-5, 0))


source("coin", nouns=["penny", "dime", "nickel"], usual="drop", places=("room", "studio", "kitchen"))


# Its material, the length in metres that rings, the share of its ring that is left, and its level in dB.
_SURFACES = {
    "tabletop": ("wood", 0.45, 0.5, 3),
    "tiles": ("stone", 0.25, 0.4, -1),
    "saucer": ("ceramic", 0.15, 1.5, 4),
    "tin": ("metal", 0.25, 1.5, 3),
}
Surface = Annotated[str, Choice(tuple(_SURFACES), "what it lands on")]
_ANY_SURFACE = vary("tabletop", "tabletop", "tiles", *_SURFACES)
_LANDS_ON = {"table": {"surface": "tabletop"}, "floor": {}, "counter": {}, "dish": {"surface": "saucer"}}


def _wobbling(take: Take, length_s: float) -> tuple[Audio, Audio]:
    """The times and speeds of a disc that rolls on its rim, faster and lower until it lies flat."""
    left = dsp.curve(take, length_s, [1, 0.015])
    times_s = np.append(0, dsp.cycle_times(take, length_s, take.between(9, 15) * left ** (-1 / 2.5), jitter=0.25))
    return times_s, blend(times_s / length_s, 1, 0.45) * take.rng.uniform(0.5, 1, len(times_s))


def _coin_on_table(take: Take, size: float, surface: str, times_s: Audio, speeds_m_s: Audio) -> Audio:
    material, length_m, ring, top_db = _SURFACES[surface]
    top = dsp.body(take, material, "plate", length_m=take.around(length_m, 0.15), damping=1, count=50).scaled(ring=ring)
    ringing = dsp.peak(dsp.hit(take, coin(take, size), speeds_m_s, by=replace(SNAP, chatter_s=0.0023), at_s=times_s))
    knocking = dsp.peak(
        dsp.hit(take, top, speeds_m_s, by=replace(SNAP, touch_s=0.0001), at_s=times_s),
        top_db + take.between(0, 5),
    )
    whole = dsp.mix(ringing, knocking, table_thud(take, -14))
    return dsp.fit(take, whole, min(take.duration_s, take.seconds(whole)))


@recipe(
    "coin",
    "drop",
    verbs=["fall", "toss", "flip", "land", "bounce"],
    context=_LANDS_ON,
    rhythm=Once(),
    distance_m=(0.3, 1),
    category="OBJCoin",
)
def drop_coin(take: Take, *, size: Size = vary(0.2, 0.9), surface: Surface = _ANY_SURFACE) -> Audio:
    """It bounces on edge and face, ringing, then wobbles to rest."""
    bounces_s, bounces = settling(take, take.between(0.08, 0.17), take.integer(4, 7))
    wobbles_s, wobbles = _wobbling(take, take.between(0.5, 1.6))
    times_s = np.append(bounces_s, bounces_s[-1] + 0.04 + wobbles_s)
    return _coin_on_table(take, size, surface, times_s, np.append(2 * bounces, 0.85 * wobbles))


@recipe(
    "coin",
    "spin",
    verbs=["wobble", "roll"],
    context=_LANDS_ON,
    rhythm=Once(),
    distance_m=(0.3, 1),
    category="OBJCoin",
)
def spin_coin(take: Take, *, size: Size = vary(0.3, 0.9), surface: Surface = _ANY_SURFACE) -> Audio:
    """It rolls on its rim, ever faster and flatter, and stops at once."""
    return _coin_on_table(take, size, surface, *_wobbling(take, min(take.between(2, 3.2), 0.85 * take.duration_s)))


@recipe(
    "coin",
    "jingle",
    names=["coin pickup"],
    nouns=["loose change"],
    verbs=["jangle", "rattle", "clink", "shake", "count", "collect", "pick up"],
    context=["pocket", "hand", "purse"],
    rhythm=Spaced(gap_s=(0.05, 0.4)),
    distance_m=(0.3, 1),
    category="OBJCoin",
)
def jingle_coins(take: Take, *, size: Size = vary(0.4, 0.9)) -> Iterator[Audio]:
    """A handful is tossed, and each coin's ring is cut short by its neighbours."""
    coins = [coin(take, size * take.between(0.5, 1)).scaled(ring=0.7) for _ in range(5)]
    while True:
        length_s = take.between(0.2, 0.7)
        yield jumble(take, length_s, coins, take.between(15, 45) * dsp.stroke(take, length_s, peak_at=0.3)) * db(
            take.between(-5, 0)
        )
