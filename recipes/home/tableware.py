"""Dishes, pans and cutlery."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import Body, Contact, blend, db
from procsynth.library import Audio, Choice, Continuous, Effort, Size, Spaced, Speed, Take, recipe, vary

from ._handling import CLONK, tabletop
from ._jostling import jumble, settling

_GLAZE = Contact(0.00022, chatter_s=0.003, noise_db=-4, sharp=True)  # rim on rim
_STEEL = Contact(0.00008, chatter_s=0.003, noise_db=-4, sharp=True)
_FOOT = replace(CLONK, touch_s=0.0008, chatter_s=0.02)  # the whole weight of a dish arriving


def _crockery(take: Take, size: float) -> Body:
    """A plate or a bowl, whose ring is cut short by the hand or the pile."""
    if take.chance(0.35):
        across_m = take.around(blend(size, 0.09, 0.17), 0.2)
        return dsp.body(take, "ceramic", "shell", length_m=across_m, thickness_m=0.004, damping=0.85, count=14)
    across_m = take.around(blend(size, 0.16, 0.28), 0.2)
    return dsp.body(take, "ceramic", "plate", length_m=across_m, thickness_m=0.005, damping=0.9, count=30)


def _pan(take: Take, size: float) -> Body:
    across_m, wall_m = take.around(blend(size, 0.14, 0.3), 0.2), take.between(0.001, 0.003)
    return dsp.body(take, "metal", "plate", length_m=across_m, thickness_m=wall_m, damping=0.8, count=50)


def _utensil(take: Take) -> Body:
    """A fork or a spoon: so narrow that air slips round it, and only its high modes carry."""
    length_m, damping = take.between(0.1, 0.15), take.between(0.7, 0.9)
    steel = dsp.body(take, "metal", "plate", length_m=length_m, thickness_m=0.002, damping=damping, count=24)
    return replace(steel, gain=steel.gain / np.hypot(1, 4000 / steel.hz))


def _slid(take: Take, thing: Body, length_s: float) -> Audio:
    """One piece dragged over another, catching as it goes. Peaks at 1."""
    hand = dsp.stroke(take, length_s, peak_at=take.between(0.2, 0.8), unsteadiness_db=3)
    catches = dsp.crackle(take, length_s, 90 * hand, hz=(600, 12_000), t60_s=0.002, spread_db=7, clumping=0.6)
    force = dsp.scrape(take, length_s, hand, grit=0.8, top_hz=9000) + catches * hand
    return dsp.peak(dsp.fade(take, dsp.colour(take, force, thing, amount=0.6)))


def _rocked(take: Take, thing: Body, under: Body, speed_m_s: float, by: Contact, under_db: float) -> Audio:
    """An edge touches first, the weight follows, and it rocks to rest. Peaks at 1."""
    times_s, speeds = settling(take, blend(take.between(0, 1), 0.012, 0.08), take.integer(2, 8))
    times_s, speeds = np.append(0, times_s + take.between(0.02, 0.13)), np.append(take.between(0.1, 0.7), speeds)
    ringing = dsp.peak(dsp.hit(take, thing, speed_m_s * speeds, by=by, at_s=times_s))
    knocking = dsp.peak(dsp.hit(take, under, speed_m_s * speeds**2, by=_FOOT, at_s=times_s), under_db)
    return dsp.peak(dsp.mix(ringing, knocking))


def _sink(take: Take) -> Body:
    return dsp.body(take, "metal", "plate", length_m=take.between(0.35, 0.5), thickness_m=0.001, damping=1, count=30)


def _slosh(take: Take, length_s: float) -> Audio:
    """Water that is pushed aside, and drips back. Peaks at 1."""
    hand = dsp.stroke(take, length_s, peak_at=0.25)
    return dsp.peak(dsp.bubble_cloud(take, length_s, 20 + 700 * hand**3, radius_mm=1.8, ring=0.4, strength=hand))


# What is done with a piece in each chore. One that is listed twice is twice as likely.
_CHORES = {
    "piling": ("stack", "stack", "stack", "lift", "set down"),
    "laying": ("set down", "set down", "lift", "fork", "nudge"),
    "sinkful": ("set down", "stack", "fork", "jostle", "nudge"),
    "clearing": ("jostle", "jostle", "stack", "fork", "fork", "lift"),
}
Chore = Annotated[str, Choice(tuple(_CHORES), "what is being done with them")]
Ware = Annotated[str, Choice(("china", "cookware"), "whether they are plates and bowls, or steel pans")]


@recipe(
    "dishes",
    "clatter",
    nouns={
        **{noun: {} for noun in ("dishes", "plates", "crockery", "dishware", "tableware")},
        "pots and pans": {"ware": "cookware"},
    },
    verbs={
        **{verb: {} for verb in ("clink", "clank", "clang", "clack", "bang", "handle")},
        "rattle": {"chore": "clearing"},
        "wash": {"chore": "sinkful"},
        **{verb: {"chore": "piling"} for verb in ("stack", "put away")},
    },
    rhythm=Spaced(gap_s=(0.0, 0.35)),
    places=("kitchen", "kitchen", "room"),
    distance_m=(0.8, 3),
    category="FOODTware",
)
def clatter_dishes(
    take: Take,
    *,
    size: Size = vary(0.2, 0.8),
    effort: Effort = vary(0.3, 0.8),
    chore: Chore = vary(*_CHORES),
    ware: Ware = "china",
) -> Iterator[Audio]:
    """Pieces are lifted, stacked, set down and jostled, and now and then a fork lands on one."""
    pieces = [(_crockery if ware == "china" else _pan)(take, size) for _ in range(7)]
    forks, under = [_utensil(take) for _ in range(2)], _sink(take) if chore == "sinkful" else tabletop(take)

    def handled(deed: str, speed_m_s: float) -> Audio:
        one, other = (take.choose(*pieces).scaled(pitch=take.around(1, 0.04), ring=take.around(1, 0.3)) for _ in "12")
        slide_s = take.between(0.1, 0.5)
        if deed == "jostle":
            length_s = take.between(0.4, 1.3)
            shaking = 5 * dsp.swell(take, length_s, rate_hz=4, depth_db=6)
            return jumble(take, length_s, [one, other, take.choose(*forks)], shaking, clicks_db=-4)
        if deed == "lift":
            parting = dsp.peak(dsp.hit(take, one, 0.3 * speed_m_s, by=_GLAZE), -8)
            return dsp.mix(parting, 0.25 * _slid(take, one + other, slide_s))
        if deed == "nudge":
            return 0.5 * dsp.peak(dsp.hit(take, one + other, 0.5 * speed_m_s, by=_GLAZE))
        if deed == "fork":
            landing = _rocked(take, take.choose(*forks) + one.scaled(gain_db=-6), under, speed_m_s, _STEEL, -22)
        elif deed == "stack":
            landing = _rocked(take, one + other, under, speed_m_s, _GLAZE, take.between(-16, -6))
        else:
            landing = _rocked(take, one, under, 0.5 * speed_m_s, _GLAZE, take.between(-5, 3))
        return dsp.mix(landing, dsp.after(take, 0.08, db(take.between(-22, -10)) * _slid(take, one, slide_s)))

    for mood in dsp.moods(take, effort):
        sound = handled(take.choose(*_CHORES[chore]), blend(mood, 0.3, 4))
        if chore == "sinkful":
            sound = dsp.mix(sound, db(take.between(-26, -16)) * _slosh(take, take.between(0.5, 1)))
        yield sound * db(take.between(-12, 0))


# The material of what holds or catches it, the length in metres that sounds, and its level in dB.
_HOLDERS = {"caddy": ("plastic", 0.2, -12), "worktop": ("wood", 0.4, -9), "platter": ("ceramic", 0.22, -4)}
Holder = Annotated[str, Choice(tuple(_HOLDERS), "what it lies in or on")]


@recipe(
    "cutlery",
    "rattle",
    nouns=["silverware", "utensils", "flatware", "forks", "spoons", "knives and forks"],
    verbs=["clink", "clatter", "clank", "clang", "jingle", "sort", "handle"],
    context=["tray"],
    rhythm=Spaced(gap_s=(0.0, 0.35)),
    places=("kitchen", "kitchen", "room"),
    distance_m=(0.4, 2),
    category="FOODTware",
)
def rattle_cutlery(take: Take, *, effort: Effort = vary(0.3, 0.8), holder: Holder = vary(*_HOLDERS)) -> Iterator[Audio]:
    """A hand rummages through steel pieces, draws one out, or drops it on the rest."""
    pieces, (material, length_m, holder_db) = [_utensil(take) for _ in range(8)], _HOLDERS[holder]
    under = dsp.body(take, material, "plate", length_m=take.around(length_m, 0.15), damping=0.95, count=24)
    rummages = take.between(0.1, 0.8)  # some sort it piece by piece, and some dig
    for mood in dsp.moods(take, effort):
        few = [take.choose(*pieces).scaled(pitch=take.around(1, 0.05), ring=take.around(0.9, 0.3)) for _ in range(3)]
        if take.chance(rummages):
            length_s = take.between(0.3, 1.2)
            digging = blend(mood, 4, 16) * dsp.swell(take, length_s, rate_hz=4, depth_db=6)
            heap = jumble(take, length_s, [*few[:2], few[2] + under.scaled(gain_db=holder_db)], digging, clicks_db=-4)
            sound = dsp.mix(heap, 0.15 * _slid(take, few[0] + few[1], length_s))
        else:
            touched = few[0] + few[1] + under.scaled(gain_db=holder_db)
            landing = _rocked(take, touched, under, blend(mood, 0.4, 3), _STEEL, holder_db - 4)
            sound = dsp.mix(landing, db(take.between(-24, -10)) * _slid(take, touched, take.between(0.1, 0.4)))
        yield dsp.peak(sound, take.between(-12, 0))


@recipe(
    "spoon",
    "stir",
    nouns=["teaspoon"],
    names=["stir"],
    context=["cup", "mug", "tea", "coffee", "glass", "bowl", "drink", "sugar", "pot"],
    rhythm=Continuous(),
    places=["kitchen"],
    distance_m=(0.3, 0.8),
    category="FOODTware",
)
def stir(take: Take, *, size: Size = vary(0.1, 0.5), speed: Speed = vary(0.3, 0.7)) -> Audio:
    """A spoon tinks and scrapes round a cup, which rings on from one touch to the next, and swirls the drink."""
    length_s, rng = take.duration_s, take.noise_rng()
    material, wall_m = take.choose(("ceramic", 0.005), ("ceramic", 0.003), ("glass", 0.0025))
    across_m, damping = take.around(blend(size, 0.055, 0.13), 0.08), take.between(0.7, 0.9)
    cup = dsp.body(take, material, "shell", length_m=across_m, thickness_m=wall_m, damping=damping, count=14)
    both = cup + _utensil(take).scaled(ring=0.5)  # the fingers damp the spoon
    turn_hz = blend(speed, 1.8, 4.5) * dsp.swell(take, length_s, rate_hz=1, depth_db=1.2)
    wrist = dsp.swell(take, length_s, rate_hz=1.5, depth_db=4)
    walls_s = dsp.cycle_times(take, length_s, 2 * turn_hz, jitter=0.2)
    speeds = 0.5 * db(rng.normal(0, 5, len(walls_s))) * dsp.value_at(wrist, walls_s, length_s)
    speeds[::2] *= take.between(0.15, 0.9)
    skips_s = walls_s + rng.uniform(0.015, 0.07, len(walls_s))  # it skips along the wall after each touch
    skips = speeds * rng.uniform(0, 0.6, len(speeds))
    tinks = dsp.hit(take, both, np.append(speeds, skips), by=_STEEL, at_s=np.append(walls_s, skips_s))
    swirl = wrist * (1 + 0.8 * dsp.wobble(take, length_s, rate_hz=turn_hz))
    bottom = dsp.colour(take, dsp.scrape(take, length_s, swirl / swirl.max(), grit=0.8), both)
    drink = dsp.bubble_cloud(take, length_s, 120 * swirl, radius_mm=2.5, ring=0.4)
    under = dsp.level(bottom, take.between(-15, -3)) + dsp.level(drink, take.between(-24, -12))
    return dsp.level(dsp.fit(take, tinks, length_s)) + under
