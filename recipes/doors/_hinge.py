"""A dry hinge: the pin sticks and slips, and the leaf is its soundboard."""

from typing import Annotated, NamedTuple

import numpy as np

from procsynth import dsp
from procsynth.dsp import Audio, Span, Take, blend
from procsynth.library import Choice

from ._leaf import Leaf

_CONTROL_HZ = 1000  # how often the swing's speed and the pin's grip are worked out
# The course of one note, as shares of its length and the values there.
_GLIDE = ((0, 0.5, 1), (-0.5, 0.2, 0.5))
_GRIP = ((0, 0.02, 0.85, 1), (0, 1, 1, 0))
# A swing's speed: leant on harder and harder, shoved and left to coast, eased, and nudged twice.
_PUSHES = ((0, 0.25, 0.6, 0.95, 0.5), (0.7, 0.95, 0.55, 0.2, 0), (0, 0.5, 0.95, 0.3, 0), (0.8, 0.1, 0.4, 0.95, 0.2))
_REGRIPS_SEMITONES = (0, 0, 0, -2, 2, -5, 4.5, -12)


class Song(NamedTuple):
    """How one pin squeals."""

    raised_st: float = 0.0
    note_s: float = 0.18
    rest_s: float = 0.16  # the longest, between notes
    regrips_hz: float = 12.0


_USUAL_SONG = Song()
_CHIRPING = Song(raised_st=4, note_s=0.06)
_WARBLING = Song(note_s=0.5, rest_s=0.05, regrips_hz=35)
_HALTING = Song(raised_st=-2, note_s=0.14, rest_s=0.5)
_WHISTLING = Song(raised_st=11, note_s=0.5, rest_s=0.1, regrips_hz=4)
SONGS = (_USUAL_SONG, _USUAL_SONG, _CHIRPING, _WARBLING)  # those that carry through a whole swing


class _Wear(NamedTuple):
    slips_hz: Span  # at the start of the swing, and at its fastest
    unevenness: float  # from one slip to the next
    hinge_hz: Span  # where its plates ring most, from one door to another
    leaf_db: Span  # the leaf's answer against theirs, likewise
    ring_s: float
    breaks_hz: float
    song: Song | None = None  # that the pin breaks into, in the brisk part of a swing
    tremor_st: float = 0.45  # of the hand, and the pin's pits
    treble_db: float = -13.0  # at the top of hearing, against the plates


WEARS = {
    "stiff": _Wear((9, 45), 0.16, (1200, 3200), (-22, -8), 0.13, 2.0),
    "sagging": _Wear((12, 240), 0.02, (1800, 3400), (-20, -8), 0.1, 3.0, _HALTING),
    "unoiled": _Wear((600, 2500), 0.003, (2000, 4500), (-20, -8), 0.03, 7.0, _WARBLING),
    "rusty": _Wear((9, 120), 0.04, (2400, 5000), (-24, -12), 0.1, 6.0, _CHIRPING),
    # A smooth pin under a heavy leaf slips so evenly that the swing is one long, gliding note.
    "burnished": _Wear((130, 1200), 0.002, (1500, 3500), (-14, -4), 0.05, 3.0, tremor_st=0.15),
    "overloaded": _Wear((25, 240), 0.006, (1300, 2800), (-8, 0), 0.2, 1.5, tremor_st=0.25, treble_db=-24),
    "seized": _Wear((4, 18), 0.04, (700, 1400), (-6, 2), 0.12, 0.5, treble_db=-45),
    "pitted": _Wear((600, 1900), 0.03, (2400, 5000), (-24, -12), 0.05, 9.0, tremor_st=1),
    "worn smooth": _Wear((1200, 3400), 0.002, (3000, 5000), (-26, -14), 0.03, 5.0, _WHISTLING),
    "warped": _Wear((12, 48), 0.08, (1400, 3000), (-20, -10), 0.04, 6.0, treble_db=-10),
}
Wear = Annotated[str, Choice(tuple(WEARS), "what ails it, so that it ticks, groans, whines, rasps, moans or whistles")]


def _control(take: Take) -> Take:
    return Take(seed=take.integer(0, 2**62), sample_rate=_CONTROL_HZ)


def _push(take: Take, duration_s: float) -> Audio:
    """The speed of a hand-pushed swing, from 0 to 1."""
    stages = [take.around(speed, 0.12) for speed in take.choose(*_PUSHES)]
    eased = dsp.curve(take, duration_s, dsp.glide(stages, ease=0.25))
    return eased + dsp.wander(take, duration_s, rate_hz=4, depth=0.015)


class Hinge:
    """One door's hinges, which ring alike from swing to swing."""

    def __init__(self, leaf: Leaf, wear: str) -> None:
        take = leaf.take
        self.leaf, self.wear = leaf, WEARS[wear]
        self.scale = take.around(blend(leaf.size, 1.3, 0.75), 0.15)
        hinge_hz, leaf_db = self.scale * take.between(*self.wear.hinge_hz), take.between(*self.wear.leaf_db)
        leaf_hz, ring_s = take.between(0.15, 0.3) * hinge_hz, take.around(self.wear.ring_s, 0.2)
        radiated_db = {
            0.3 * leaf_hz: leaf_db - 18,
            leaf_hz: leaf_db,
            hinge_hz: 0,
            1.7 * hinge_hz: -2,
            15_000: self.wear.treble_db,
        }
        self.board = dsp.assembly(take, radiated_db, t60_s=ring_s * (2 if leaf.rings else 1))

    def creak(self, duration_s: float) -> Audio:
        """Slow slips that are heard one by one, and merge into a note as the swing gathers speed. Peaks at 1."""
        leaf, wear, take, slow = self.leaf, self.wear, self.leaf.take, _control(self.leaf.take)
        hesitation = dsp.wander(slow, duration_s, rate_hz=take.between(1.5, 4), depth=take.between(0.02, 0.09))
        speed = np.clip(_push(slow, duration_s) + hesitation, 0, 1.1)
        tremor = dsp.semitones(dsp.wander(slow, duration_s, rate_hz=20, depth=wear.tremor_st))
        rate_hz = self.scale * blend(speed, *wear.slips_hz) * tremor
        uneven = wear.unevenness * blend(speed, 4, 0.5)
        slips = dsp.stick_slip(take, duration_s, rate_hz, irregularity=uneven, breaks_hz=wear.breaks_hz)
        binding = np.clip(1.4 + dsp.wander(slow, duration_s, rate_hz=7), 0.02, 1)  # now and then the pin runs free
        grip = binding * dsp.swell(slow, duration_s, rate_hz=4, depth_db=5) * np.minimum(0.05 + 3 * speed, 1)
        grip = dsp.fade(slow, grip, in_s=0.06 * duration_s, out_s=0.12 * duration_s)
        if wear.song is None:
            return dsp.peak(dsp.resonate(take, dsp.shape(slips, grip), self.board))
        # The pin either grinds or sings, so the squeal takes the place of the slow slips.
        share = take.between(0.6, 0.9)
        start = take.between(0.2, 0.8) * (1 - share)
        giving_way = dsp.curve(slow, duration_s, [1, 1, 0.1, 0.1, 1], at=[0, start, start + 0.05, start + share, 1])
        groan = dsp.resonate(take, dsp.shape(slips, grip * giving_way), self.board)
        singing = dsp.peak(squeal(leaf, share * duration_s, wear.song), take.between(5, 14))
        return dsp.peak(dsp.mix(dsp.peak(groan), dsp.after(take, start * duration_s, singing)))


def _notes(leaf: Leaf, slow: Take, duration_s: float, song: Song) -> tuple[Audio, Audio, Audio]:
    """The pin binds and frees as it turns, so one swing is a run of notes: their pitch, grip and freedom.

    A note with little freedom is locked to a resonance, and holds its pitch.
    """
    take = leaf.take
    speed = 0.35 + 0.55 * _push(slow, duration_s)  # it sings only while the swing is brisk
    hinge_hz = take.around(blend(leaf.size, 2200, 1150), 0.2)
    pitch_hz, grip, freedom = np.full(len(speed), hinge_hz), np.zeros(len(speed)), np.ones(len(speed))
    first = 0
    while not first or first < len(speed) - slow.samples(0.1):
        locked = take.chance(0.05)
        length = min(
            slow.samples(take.between(0.45, 0.9) if locked else take.around(song.note_s, 0.5)), len(speed) - first
        )
        note, through = slice(first, first + length), (np.arange(length) + 0.5) / length
        freedom[note] = 0.4 if locked else 1.0
        glide_semitones = take.between(-1, 1) * 4 * freedom[first]
        hz = take.around(hinge_hz * blend(float(speed[first + length // 2]), 0.7, 1.2), 0.18)
        pitch_hz[note] = hz * dsp.semitones(glide_semitones * np.interp(through, *_GLIDE))
        grip[note] = dsp.db(take.between(-7, 0)) * np.interp(through, *_GRIP)
        first += length + slow.samples(take.between(0.0, song.rest_s))
    return pitch_hz, grip, freedom


def squeal(leaf: Leaf, duration_s: float, song: Song = _USUAL_SONG) -> Audio:
    """Slips so quick that they sing. Peaks at 1."""
    take, slow = leaf.take, _control(leaf.take)
    pitch_hz, grip, freedom = _notes(leaf, slow, duration_s, song)
    drift, tremor = (dsp.wander(slow, duration_s, rate_hz=hz, depth=depth) for hz, depth in ((4, 0.5), (70, 0.3)))
    regrips = dsp.lag(
        slow, dsp.jumps(slow, duration_s, rate_hz=song.regrips_hz, values=_REGRIPS_SEMITONES), rise_s=0.004
    )
    pitch_hz *= dsp.semitones(song.raised_st + freedom * (drift + tremor) + np.floor(freedom) * regrips)
    grip *= dsp.swell(slow, duration_s, rate_hz=14, depth_db=5)
    # Where the pin is loaded hardest the note breaks up into a rasp.
    rasp = np.clip(dsp.wander(slow, duration_s, rate_hz=6) - 1.3, 0, 1)
    slips = dsp.stick_slip(take, duration_s, pitch_hz, pressure=grip, irregularity=0.002 + 0.03 * rasp, breaks_hz=0)
    force = dsp.lowpass(take, slips, 12_000, q=0.5)
    knuckle = dsp.dense_modes(take, (take.between(420, 700), 12_000), t60_s=0.035, count=48, slope_db_octave=-0.7)
    return dsp.peak(dsp.colour(take, force, knuckle, amount=0.3))
