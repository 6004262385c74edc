"""The horns of cars, trucks, trains and ships: a diaphragm that chops air, and a flare that carries the sound out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Beat, Choice, Effort, Size, Spaced, Take, recipe, vary

from ._outdoors import by_moving_paths

_HONKS = ("blare", "blow", "toot", "hoot", "beep", "blast", "sound")
Make = Annotated[str, Choice(("trumpets", "disc", "twin disc", "beeper", "chord", "bulb"), "what kind of horn it is")]
Temper = Annotated[str, Choice(("tap", "double tap", "flurry", "lean", "mixed"), "how it is pressed")]


@dataclass(frozen=True)
class Horn:
    notes_hz: Sequence[float]  # one for each trumpet of the set
    flare: dsp.Modes
    bright_hz: float  # above this the harmonics fall away
    rise_s: float  # how long the drive takes to build
    scoop: float  # the share by which the pitch is flat until it has
    roughness: float  # the share by which one period differs from the next

    def blast(self, take: Take, length_s: float, *, air_db: float = -40.0, bend: dsp.Curve = 1.0) -> Audio:
        """Pitch and brightness follow the drive up, and sag with it at the end. `bend` multiplies the pitch."""
        drive = dsp.envelope(take, length_s, attack_s=self.rise_s, release_s=1.6 * self.rise_s)
        trumpets = []
        for number, note_hz in enumerate(self.notes_hz):
            unsteady = dsp.wander(take, length_s, rate_hz=9, depth=0.4 * self.roughness)
            pitch_hz = dsp.shape(note_hz * (1 - self.scoop * (1 - drive) + unsteady), bend)
            chops = dsp.pulses(take, length_s, pitch_hz, jitter=self.roughness, shimmer_db=0.3)
            trumpets.append(dsp.level(dsp.highpass(take, chops, 0.7 * note_hz), -1.5 * number))
        source = dsp.mix(*trumpets, dsp.level(dsp.white(take, length_s), air_db))
        sound = dsp.lowpass(
            take, dsp.colour(take, source, self.flare, amount=0.35), self.bright_hz * (0.3 + 0.7 * drive)
        )
        return dsp.saturate(sound * drive**0.6, 0.7)


def _across_water(take: Take, blast: Audio) -> Audio:
    """Moving air makes a far horn waver."""
    return by_moving_paths(take, dsp.join(blast, dsp.silence(take, 0.15)), speed_m_s=0.5, turns_hz=1.5)


def flare(take: Take, lowest_hz: float, *, slope_db_octave: float = -2.0) -> dsp.Modes:
    """The broad resonances of a trumpet and of whatever it is mounted behind."""
    return dsp.dense_modes(take, (lowest_hz, 9000), t60_s=9 / lowest_hz, count=20, slope_db_octave=slope_db_octave)


@recipe(
    "car horn",
    "honk",
    nouns={
        **{noun: {} for noun in ("horn", "vehicle horn", "taxi horn", "auto horn", "automobile horn", "van horn")},
        **{f"{rider} horn": {"make": "beeper"} for rider in ("scooter", "moped", "motorcycle", "motorbike")},
    },
    verbs=_HONKS,
    names=["honk", "toot"],
    context=["driver"],
    rhythm=Spaced(gap_s=(0.1, 0.9)),
    places=["street", "street", "street", "yard", "field", "garage"],
    distance_m=(3, 50),
    category="VEHHorn",
)
def car_horn(
    take: Take,
    *,
    size: Size = vary(0.15, 0.85),
    effort: Effort = vary(0.3, 0.75),
    make: Make = vary("trumpets", "trumpets", "disc", "disc", "twin disc", "beeper", "chord"),
    temper: Temper = vary("tap", "double tap", "flurry", "lean", "mixed", "mixed"),
) -> Iterator[Beat]:
    """Electric horns behind a grille, tapped or leant on by a driver who may be moving."""
    horn, speed_m_s = _electric_horn(take, make, size), take.choose(0, 0, take.between(3, 14)) * (make != "bulb")
    while True:
        for length_s, pause_s in _presses(take, temper, effort):
            if make == "bulb":  # it holds one handful of air, whose pressure rises and falls
                length_s = min(length_s, 0.35)
                blast = horn.blast(take, length_s, air_db=-18, bend=[0.9, take.between(1, 1.08), 1, 0.85])
            else:
                blast = horn.blast(take, length_s, air_db=-24, bend=_doppler(take, speed_m_s, length_s))
            if speed_m_s:
                blast = dsp.join(blast, dsp.silence(take, 0.12))
                blast = by_moving_paths(take, blast, speed_m_s=0.4 * speed_m_s, turns_hz=0.5)
            yield Beat(blast, length_s + pause_s)


def _electric_horn(take: Take, make: str, size: float) -> Horn:
    low_hz, third = take.around(blend(size, 500, 310), 0.05), take.between(1.17, 1.28)
    facing = blend(take.between(0, 1), 0.2, 1.1)  # from behind the car, little treble is left
    if make == "bulb":  # a brass reed
        return Horn([low_hz], flare(take, 2 * low_hz, slope_db_octave=0), 3500, 0.03, scoop=0.15, roughness=0.006)
    if make in ("trumpets", "chord"):  # coiled trumpets, which favour the lower harmonics
        ratios: Sequence[float] = (1, third) if make == "trumpets" else (0.8, 1, third, take.between(1.33, 1.42))
        modes = flare(take, low_hz, slope_db_octave=take.between(-5, -1))
        return Horn([low_hz * ratio for ratio in ratios], modes, 4200 * facing, 0.018, scoop=0.05, roughness=0.0015)
    # The armature hits its pole in every cycle, and a tone disc rings at each blow.
    ratios = {"disc": (1.0,), "twin disc": (0.9, 0.9 * third), "beeper": (1.25,)}[make]
    modes = flare(take, (3 if make == "beeper" else 1.5) * low_hz, slope_db_octave=0)
    modes += dsp.Modes(take.between(2200, 3600), t60_s=0.012, gain=take.between(2, 6))
    worn = blend(take.between(0, 1), 0.001, 0.008)  # pitted contacts make it rasp
    return Horn([low_hz * ratio for ratio in ratios], modes, 6000 * facing, 0.008, scoop=0.03, roughness=worn)


def _presses(take: Take, temper: str, effort: float) -> list[tuple[float, float]]:
    """One outburst: how long each press lasts, and the pause after it."""
    tap_s = take.between(0.11, 0.28)
    taps = {"tap": 0, "lean": 0, "double tap": 1, "flurry": take.integer(3, 7), "mixed": take.integer(0, 2)}[temper]
    presses = [(take.around(tap_s, 0.2), take.between(0.06, 0.15)) for _ in range(taps)]
    if temper == "lean":
        return [(take.around(blend(effort, 0.9, 2.8), 0.25), take.between(0.3, 1.2))]
    if temper == "mixed":
        return [*presses, (take.around(blend(effort, 0.35, 1.1), 0.3), take.between(0.5, 1.5))]
    return [*presses, (take.around(1.8 * tap_s, 0.25), take.between(0.8, 2.4))]


def _doppler(take: Take, speed_m_s: float, length_s: float) -> Audio:
    """The pitch of a car that goes by 8 m away, before, during or after the press."""
    along_m = speed_m_s * (np.linspace(0, length_s, 24) - take.between(-0.5, 0.5 + length_s))
    return 1 / (1 + speed_m_s / dsp.SPEED_OF_SOUND_M_S * along_m / np.hypot(along_m, 8))


@recipe(
    "truck horn",
    "honk",
    nouns={"lorry horn": {}, "bus horn": {"size": 0.25}, "air horn": {}, "semi horn": {"size": 0.8}},
    verbs=_HONKS,
    rhythm=Spaced(gap_s=(0.12, 0.6)),
    places=["street"],
    distance_m=(8, 30),
    category="VEHHorn",
)
def truck_horn(take: Take, *, size: Size = vary(0.3, 0.8), effort: Effort = vary(0.4, 0.8)) -> Iterator[Audio]:
    """Long trumpets on the cab's roof, blown from the brake air."""
    low_hz = take.around(blend(size, 340, 170), 0.06)
    notes_hz = [low_hz * take.around(ratio, 0.02) for ratio in (1, 1.22, 1.5)[: take.choose(1, 2, 2, 3)]]
    horn = Horn(
        notes_hz,
        flare(take, 1.5 * low_hz, slope_db_octave=0),
        take.between(3800, 6000),
        rise_s=0.04,
        scoop=0.11,
        roughness=0.002,
    )
    while True:
        yield horn.blast(take, take.around(blend(effort, 0.45, 1.4), 0.4), air_db=-22)


@recipe(
    "train horn",
    "honk",
    nouns=["locomotive horn", "train siren", "tram horn"],
    verbs=(*_HONKS, "whistle", "wail"),
    rhythm=Spaced(gap_s=(0.25, 0.7)),
    places=["street", "forest"],
    distance_m=(40, 150),
    category="TRNHorn",
)
def train_horn(take: Take, *, size: Size = vary(0.35, 0.65), effort: Effort = vary(0.4, 0.8)) -> Iterator[Audio]:
    """A chord of three to five air horns, blown long, long, short, long as at a crossing."""
    low_hz = blend(size, 400, 255)
    chord = take.choose((0, 3.3, 5.2, 8.2, 11.8), (0, 3.2, 5.6), (0, 3.5, 8.3))  # cast, so never quite in tune
    notes_hz = [take.around(low_hz * dsp.semitones(float(step)), 0.012) for step in chord]
    horn = Horn(notes_hz, flare(take, low_hz), take.between(1500, 3200), rise_s=0.07, scoop=0.03, roughness=0.003)
    speed_m_s = take.between(0.1, 1)  # far off, its echoes' paths change slowly even when it is fast
    while True:
        for share in (1, 1, 0.35, 1.3):
            blast = horn.blast(take, share * take.around(blend(effort, 1.0, 2.2), 0.2), air_db=-9)
            yield by_moving_paths(take, dsp.join(blast, dsp.silence(take, 0.2)), speed_m_s=speed_m_s, turns_hz=0.5)


@recipe(
    "ship horn",
    "honk",
    nouns={"boat horn": {"size": 0.15}, "ferry horn": {"size": 0.5}, "ship whistle": {}},
    verbs=(*_HONKS, "bellow"),
    rhythm=Spaced(gap_s=(0.7, 1.3)),
    places=["valley", "street"],
    distance_m=(40, 180),
    category="BOATHorn",
)
def ship_horn(take: Take, *, size: Size = vary(0.4, 0.85)) -> Iterator[Audio]:
    """A huge air horn; the longer the ship, the deeper the rules make it."""
    low_hz = take.around(blend(size, 260, 70), 0.06)
    notes_hz = [low_hz, low_hz * take.between(1.19, 1.34)][: take.choose(1, 1, 2)]
    horn = Horn(notes_hz, flare(take, low_hz), 9 * low_hz, rise_s=0.06, scoop=0.05, roughness=0.002)
    while True:
        yield _across_water(take, horn.blast(take, take.between(1.8, 3.2), air_db=-18))


@recipe(
    "foghorn",
    "blow",
    nouns=["fog horn", "fog signal"],
    verbs=(*_HONKS, "honk", "bellow", "moan"),
    context=["fog", "lighthouse"],
    rhythm=Spaced(gap_s=(0.8, 2)),
    places=["valley", "field"],
    distance_m=(40, 200),
    category="BOATHorn",
)
def foghorn(take: Take, *, size: Size = vary(0.3, 0.8)) -> Iterator[Audio]:
    """A diaphone: a slotted piston chops the air, and drops to a grunt as the supply is cut."""
    pitch_hz = take.around(blend(size, 240, 115), 0.06)
    modes = flare(take, pitch_hz, slope_db_octave=-3)
    tone = Horn([pitch_hz], modes, take.between(3.5, 6) * pitch_hz, rise_s=0.08, scoop=0.02, roughness=0.002)
    grunt = Horn([0.7 * pitch_hz], modes, 4 * pitch_hz, rise_s=0.15, scoop=0.2, roughness=0.006)
    grunts = take.chance(0.3)
    while True:
        length_s = take.between(1.9, 2.8)
        blast = tone.blast(take, length_s, air_db=-18)
        if grunts:
            blast = dsp.mix(blast, dsp.after(take, length_s - 0.15, grunt.blast(take, 0.7)))
        yield _across_water(take, blast)


@recipe(
    "klaxon",
    "honk",
    nouns=["klaxon horn", "dive alarm", "alarm klaxon", "klaxon alarm"],
    verbs=(*_HONKS, "go off"),
    rhythm=Spaced(gap_s=(0.2, 0.6)),
    places=["street", "hall", "workshop"],
    distance_m=(4, 15),
    category="HORNMisc",
)
def klaxon(take: Take, *, size: Size = vary(0.3, 0.7)) -> Iterator[Audio]:
    """A motor runs a toothed wheel against a steel diaphragm, so each "ah-oo-ga" winds up and runs down."""
    teeth_hz = take.around(blend(size, 420, 260))
    diaphragm = flare(take, 1.5 * teeth_hz) + dsp.Modes(take.between(1300, 1900), t60_s=0.012, gain=2)
    while True:
        length_s = take.between(0.8, 1.2)
        speed = dsp.curve(take, length_s, [0.15, 0.7, 0.95, 1, 0.55, 0.25], at=[0, 0.12, 0.35, 0.7, 0.85, 1])
        blows = dsp.level(dsp.pulses(take, length_s, teeth_hz * speed, jitter=0.015, shimmer_db=2))
        sound = dsp.lowpass(take, dsp.colour(take, blows, diaphragm, amount=0.85), 4500)
        yield dsp.fade(take, dsp.saturate(dsp.level(sound) * speed, 0.8), out_s=0.06)


_USES_ITS_HORN = [
    f"{verb} {whose} horn" for verb in ("blow", "sound", "blare", "blast") for whose in ("its", "a", "the")
]
_HOOTS = ["toot", "hoot", *_USES_ITS_HORN]

_vehicle_honk = partial(recipe, action="honk", verbs=_HOOTS, context=["horn"], rhythm=Spaced(gap_s=(0.2, 0.8)))
_vehicle_honk("car", verbs=[*_HOOTS, "beep"], places=["street"], distance_m=(4, 25), category="VEHHorn")(car_horn)
_vehicle_honk("truck", places=["street"], distance_m=(8, 30), category="VEHHorn")(truck_horn)
_vehicle_honk("train", places=["street", "forest"], distance_m=(40, 150), category="TRNHorn")(train_horn)
_vehicle_honk("motorboat", places=["valley"], distance_m=(20, 60), category="BOATHorn")(truck_horn)
_vehicle_honk("ship", places=["street", "valley"], distance_m=(40, 180), category="BOATHorn")(ship_horn)
