"""The held, trembling note of anyone who cries."""

from procsynth import dsp
from procsynth.dsp import Gesture, Vowel, blend
from procsynth.library import Take

from ._poses import EH, ER, IH

# Arch, fall, rise and two arches, as shares of a wail's compass.
_MELODIES = (
    (-0.45, -0.1, 0, -0.05, -0.25, -0.7),
    (-0.1, 0, -0.2, -0.45, -0.7, -1),
    (-0.9, -0.7, -0.4, -0.15, 0, -0.3),
    (-0.3, 0, -0.6, -0.2, 0, -0.6),
)
_QUIVER_HZ, _QUIVER_ST, _QUIVER_DB = (8, 13), 2.2, 14  # of a trembling jaw and larynx, at their most


def melody(take: Take, top_st: float, compass_st: float) -> list[float]:
    """The pitches that one wail passes through."""
    return [top_st + compass_st * share + take.between(-0.7, 0.7) for share in take.choose(*_MELODIES)]


def wail(
    take: Take, gesture: Gesture, mouth: Vowel, length_s: float, melody_st: list[float], strain: float, quiver: float
) -> None:
    """It starts thin behind the tongue, swells and tears as the jaw drops, trembles, and ends in a creak."""
    gesture.to(0.02, mouth.toward(IH, 0.7), voice=-12, air=-24, rough=0.4, pitch=melody_st[0] - 3)
    steps = max(round(2 * take.between(*_QUIVER_HZ) * length_s), 4)
    swell_db = dsp.glide([take.between(-14, -3), take.between(-5, 0), 0, take.between(-4, 0), take.between(-9, -2)])
    pitch_st, opening = dsp.glide(melody_st), dsp.glide([take.between(0, 0.5), 0.9, 1, take.between(0.3, 1)])
    narrow, torn = take.choose(IH, ER, EH), 0.0
    for step in range(steps):
        spent = (step + 1) / steps
        at = round(spent * (len(pitch_st) - 1))
        dip = step % 2 * min(quiver, 1) * spent * take.between(0.4, 1.2)
        if take.chance(0.25):
            torn = take.between(0.2, 0.8) * take.chance(strain * opening[at])
        gesture.to(
            take.around(length_s / steps, 0.2),
            narrow.toward(mouth, opening[at] - 0.3 * dip),
            voice=swell_db[at] - _QUIVER_DB * dip,
            air=swell_db[at] + blend(torn, -30, -6),
            pitch=pitch_st[at] - _QUIVER_ST * dip,
            rough=torn,
        )
    gesture.to(0.05, mouth.toward(ER, 0.6), voice=-10, pitch=melody_st[-1] - take.between(2, 7), rough=0.4)
    gesture.hush(0.02).to(take.between(0.03, 0.15))
