"""The horns of cars, trucks and small boats, and how drivers press them."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Beat, Choice, Effort, Size, Spaced, Take, recipe, vary

from ._outdoors import by_moving_paths
from ._trumpets import HONKS, HOOTS, Horn, flare, vehicle_honk

Make = Annotated[str, Choice(("trumpets", "disc", "twin disc", "beeper", "chord", "bulb"), "what kind of horn it is")]
Temper = Annotated[str, Choice(("tap", "double tap", "flurry", "lean", "mixed"), "how it is pressed")]
_CUTOFF = (1.2, 2.2)  # a mouth that fits on a vehicle is far narrower than the wavelength of its note


@recipe(
    "car horn",
    "honk",
    nouns={
        **{noun: {} for noun in ("horn", "vehicle horn", "taxi horn", "auto horn", "automobile horn", "van horn")},
        **{f"{rider} horn": {"make": "beeper"} for rider in ("scooter", "moped", "motorcycle", "motorbike")},
    },
    verbs=HONKS,
    names=["honk", "toot"],
    context=["driver"],
    rhythm=Spaced(gap_s=(0.1, 0.9)),
    places=["street", "street", "street", "yard", "yard", "field", "garage"],
    distance_m=(2, 200),
    category="VEHHorn",
)
def car_horn(
    take: Take,
    *,
    size: Size = vary(0.15, 0.85),
    effort: Effort = vary(0.3, 0.75),
    make: Make = vary("trumpets", "trumpets", "disc", "disc", "twin disc", "beeper", "beeper", "chord"),
    temper: Temper = vary("tap", "double tap", "flurry", "lean", "mixed", "mixed"),
) -> Iterator[Beat]:
    """Electric horns behind a grille, tapped or leant on by a driver who may be moving."""
    horn = electric_horn(take, make, size)
    speed_m_s = take.choose(0, 0, take.between(3, 14)) * (make != "bulb")
    while True:
        for length_s, pause_s in _presses(take, temper, effort):
            if make == "bulb":  # it holds one handful of air, whose pressure rises and falls
                length_s = min(length_s, 0.35)
                blast = horn.blast(take, length_s, air_db=-18, bend=[0.9, take.between(1, 1.08), 1, 0.85])
            else:
                blast = horn.blast(take, length_s, air_db=-34, bend=_doppler(take, speed_m_s, length_s))
            blast = dsp.level(blast)
            if speed_m_s:
                blast = dsp.join(blast, dsp.silence(take, 0.12))
                blast = by_moving_paths(take, blast, speed_m_s=0.4 * speed_m_s, turns_hz=0.5, echo_db=-12)
            yield Beat(blast, length_s + pause_s)


def electric_horn(take: Take, make: str, size: float) -> Horn:
    high_hz, third = take.around(blend(size, 580, 400), 0.04), take.between(1.18, 1.27)
    facing = take.between(0, 1)  # from behind the car, little treble is left
    electric = partial(Horn, clash_db=blend(facing, -42, -20), cutoff=take.between(*_CUTOFF))
    if make == "bulb":  # a brass reed
        low_hz = high_hz / third
        return Horn([low_hz], flare(take, 2 * low_hz, slope_db_octave=0), 3500, 0.03, scoop=0.15, roughness=0.006)
    # A steel diaphragm keeps to its own resonance, so the pitch is far steadier than a player's.
    if make in ("trumpets", "chord"):  # coiled trumpets, which favour the lower harmonics
        ratios: Sequence[float] = (1, 1 / third) if make == "trumpets" else (1, 1 / third, 0.67, 1.12)
        modes = flare(take, high_hz / third, slope_db_octave=take.between(-6, -1))
        notes_hz = [high_hz * ratio for ratio in ratios]
        return electric(notes_hz, modes, blend(facing, 1200, 3500), 0.01, scoop=0.02, roughness=0.0003)
    # The armature hits its pole in every cycle, and a tone disc rings at each blow.
    ratios = {"disc": (take.choose(0.85, 1.0),), "twin disc": (0.85, 0.85 / third), "beeper": (1.05,)}[make]
    modes = flare(take, (3 if make == "beeper" else 1) * high_hz, slope_db_octave=take.between(-4, 0))
    modes += dsp.Modes(take.between(2200, 3600), t60_s=0.012, gain=blend(facing, 0.5, 7))
    worn = blend(take.between(0, 1), 0.0002, 0.003)  # pitted contacts make it rasp
    notes_hz = [high_hz * ratio for ratio in ratios]
    return electric(notes_hz, modes, blend(facing, 1300, 5000), 0.005, scoop=0.01, roughness=worn)


def _presses(take: Take, temper: str, effort: float) -> list[tuple[float, float]]:
    """One outburst: how long each press lasts, and the pause after it."""
    tap_s = take.between(0.08, 0.22)
    taps = {"tap": 0, "lean": 0, "double tap": 1, "flurry": take.integer(3, 7), "mixed": take.integer(0, 2)}[temper]
    presses = [(take.around(tap_s, 0.2), take.between(0.07, 0.18)) for _ in range(taps)]
    if temper == "lean":
        last_s, rest_s = take.around(blend(effort, 0.8, 2.6), 0.25), take.between(0.3, 1.2)
    elif temper == "mixed":
        last_s, rest_s = take.around(blend(effort, 0.3, 1), 0.3), take.between(0.5, 2)
    else:
        last_s, rest_s = take.around(1.4 * tap_s, 0.25), take.between(0.8, 6)  # a toot says it all
    return [*presses, (min(last_s, 0.7 * take.duration_s), rest_s)]  # short enough for a count of them to fit


def _doppler(take: Take, speed_m_s: float, length_s: float) -> Audio:
    """The pitch of a car that goes by 8 m away, before, during or after the press."""
    along_m = speed_m_s * (np.linspace(0, length_s, 24) - take.between(-0.5, 0.5 + length_s))
    return 1 / (1 + speed_m_s / dsp.SPEED_OF_SOUND_M_S * along_m / np.hypot(along_m, 8))


@recipe(
    "truck horn",
    "honk",
    nouns={
        "lorry horn": {},
        "bus horn": {"size": 0.25},
        "air horn": {},
        "semi horn": {"size": 0.8},
    },
    verbs=HONKS,
    rhythm=Spaced(gap_s=(0.12, 0.6)),
    places=["street", "street", "street", "yard"],
    distance_m=(8, 30),
    category="VEHHorn",
)
def truck_horn(
    take: Take,
    *,
    size: Size = vary(0.45, 0.9),
    effort: Effort = vary(0.4, 0.8),
    temper: Temper = vary("double tap", "lean", "lean", "mixed", "mixed"),
) -> Iterator[Beat]:
    """Long trumpets on the cab's roof, blown from the brake air."""
    yield from _air_blasts(take, size, effort, temper, take.choose(0, 0, take.between(4, 14)))


def _air_blasts(take: Take, size: float, effort: float, temper: str, speed_m_s: float) -> Iterator[Beat]:
    low_hz = take.around(blend(size, 370, 180), 0.06)
    notes_hz = [low_hz * take.around(ratio, 0.02) for ratio in (1, 1.22, 1.5)[: take.choose(1, 2, 2, 3, 3)]]
    modes = flare(take, 1.5 * low_hz, slope_db_octave=0)
    bright_hz, cutoff = take.between(3500, 6500), take.between(*_CUTOFF)
    horn = Horn(notes_hz, modes, bright_hz, rise_s=0.04, scoop=0.04, roughness=0.002, cutoff=cutoff)
    while True:
        for press_s, pause_s in _presses(take, temper, effort):
            length_s = press_s + 0.3  # the hose takes this long to fill and to empty
            blast = horn.blast(take, length_s, air_db=-22, bend=_doppler(take, speed_m_s, length_s))
            blast = dsp.join(dsp.level(blast), dsp.silence(take, 0.12))
            blast = by_moving_paths(take, blast, speed_m_s=0.2 + 0.05 * speed_m_s, turns_hz=0.5, echo_db=-9)
            yield Beat(blast, length_s + 0.6 * pause_s)


def boat_horn(take: Take, *, size: Size = vary(0.3, 0.8), effort: Effort = vary(0.4, 0.8)) -> Iterator[Beat]:
    """Small air trumpets on the wheelhouse."""
    yield from _air_blasts(take, size, effort, "mixed", 0)


vehicle_honk("car", verbs=[*HOOTS, "beep"], places=["street"], distance_m=(4, 25), category="VEHHorn")(car_horn)
vehicle_honk("truck", places=["street"], distance_m=(8, 30), category="VEHHorn")(truck_horn)
vehicle_honk("motorboat", places=["valley"], distance_m=(20, 60), category="BOATHorn")(boat_horn)
