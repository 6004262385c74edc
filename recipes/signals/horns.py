"""Horns that must carry far: those of trains, ships and lighthouses, and the klaxon."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Effort, Size, Spaced, Take, recipe, vary

from ._outdoors import by_moving_paths
from ._trumpets import HONKS, Horn, flare, vehicle_honk


def _across_water(take: Take, blast: Audio) -> Audio:
    """Moving air makes a far horn waver."""
    return by_moving_paths(take, dsp.join(blast, dsp.silence(take, 0.15)), speed_m_s=0.5, turns_hz=1.5)


@recipe(
    "train horn",
    "honk",
    nouns=["locomotive horn", "train siren", "tram horn"],
    verbs=(*HONKS, "whistle", "wail"),
    rhythm=Spaced(gap_s=(0.25, 0.7)),
    places=["street", "forest"],
    distance_m=(40, 150),
    category="TRNHorn",
)
def train_horn(take: Take, *, size: Size = vary(0.35, 0.65), effort: Effort = vary(0.4, 0.8)) -> Iterator[Audio]:
    """A chord of three to five air horns, blown in one of the rule book's signals, such as long, long, short, long."""
    low_hz = blend(size, 400, 255)
    chord = take.choose((0, 3.3, 5.2, 8.2, 11.8), (0, 3.2, 5.6), (0, 3.5, 8.3))  # cast, so never quite in tune
    notes_hz = [take.around(low_hz * dsp.semitones(float(step)), 0.012) for step in chord]
    horn = Horn(notes_hz, flare(take, low_hz), take.between(1500, 3200), rise_s=0.07, scoop=0.03, roughness=0.003)
    speed_m_s = take.between(0.1, 1)  # far off, its echoes' paths change slowly even when it is fast
    crossing = (1, 1, 0.35, 1.3)
    signal = take.choose(crossing, crossing, crossing[2:] + crossing[:2], (1.8,), (0.4, 0.4, 1))
    while True:
        for share in signal:
            length_s = share * take.around(blend(effort, 1.0, 2.2), 0.2)
            blast = horn.blast(take, length_s, air_db=-9)
            yield by_moving_paths(take, dsp.join(blast, dsp.silence(take, 0.2)), speed_m_s=speed_m_s, turns_hz=0.5)


@recipe(
    "ship horn",
    "honk",
    nouns={"boat horn": {"size": 0.15}, "ferry horn": {"size": 0.5}, "ship whistle": {}},
    verbs=(*HONKS, "bellow"),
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
    verbs=(*HONKS, "honk", "bellow", "moan"),
    context=["fog", "lighthouse"],
    rhythm=Spaced(gap_s=(0.8, 2)),
    places=["valley"],
    distance_m=(25, 70),
    category="BOATHorn",
)
def foghorn(take: Take, *, size: Size = vary(0.3, 0.8)) -> Iterator[Audio]:
    """A diaphone: a slotted piston chops the air, and drops to a grunt as the supply is cut."""
    pitch_hz = take.around(blend(size, 225, 125), 0.06)
    modes = flare(take, pitch_hz, slope_db_octave=-3)
    tone = Horn([pitch_hz], modes, take.between(6.5, 9.5) * pitch_hz, rise_s=0.06, scoop=0.02, roughness=0.003)
    grunt = Horn([0.7 * pitch_hz], modes, 4 * pitch_hz, rise_s=0.15, scoop=0.2, roughness=0.006)
    grunts = take.chance(0.3)
    while True:
        length_s = take.between(1.6, 2.5)
        blast = tone.blast(take, length_s, air_db=-18)
        if grunts:
            blast = dsp.mix(blast, dsp.after(take, length_s - 0.15, grunt.blast(take, 0.7)))
        yield _across_water(take, blast)


@recipe(
    "klaxon",
    "honk",
    nouns=["klaxon horn", "dive alarm", "alarm klaxon", "klaxon alarm"],
    verbs=(*HONKS, "go off"),
    rhythm=Spaced(gap_s=(0.2, 0.6)),
    places=["street", "hall", "workshop"],
    distance_m=(4, 15),
    category="HORNMisc",
)
def klaxon(take: Take, *, size: Size = vary(0.3, 0.7)) -> Iterator[Audio]:
    """A motor runs a toothed wheel against a steel diaphragm, so each "ah-oo-ga" winds up and runs down."""
    teeth_hz = take.around(blend(size, 480, 300))
    diaphragm = flare(take, 1.5 * teeth_hz) + dsp.Modes(take.between(1300, 1900), t60_s=0.012, gain=2)
    while True:
        length_s, winding = take.between(0.7, 1.4), take.between(0.3, 0.5)
        speed = dsp.curve(take, length_s, [0.25, 0.5, 0.95, 1, 0.7, 0.4], at=[0, 0.4 * winding, winding, 0.8, 0.9, 1])
        blows = dsp.level(dsp.pulses(take, length_s, teeth_hz * speed, jitter=0.003, shimmer_db=2))
        sound = dsp.highpass(take, dsp.colour(take, blows, diaphragm, amount=0.6), 900)
        yield dsp.fade(take, dsp.saturate(dsp.lowpass(take, sound, 5500) * speed**0.5, 2), out_s=0.06)


vehicle_honk("train", places=["street", "forest"], distance_m=(40, 150), category="TRNHorn")(train_horn)
vehicle_honk("ship", places=["street", "valley"], distance_m=(40, 180), category="BOATHorn")(ship_horn)
