"""The poses from which people's gestures are built."""

from procsynth.dsp import VOWELS, Gesture
from procsynth.library import Take

OFF = Gesture.OFF
EE, IH, EH, AE = VOWELS["ee"], VOWELS["ih"], VOWELS["eh"], VOWELS["ae"]
AH, UH, ER = VOWELS["ah"], VOWELS["uh"], VOWELS["er"]
AW, OH, OO = VOWELS["aw"], VOWELS["oh"], VOWELS["oo"]
MM, GAPE = VOWELS["mm"], VOWELS["gape"]


def breathe_in(take: Take, gesture: Gesture, length_s: float, level_db: float) -> None:
    """Adds a breath drawn through the mouth."""
    mouth = take.choose(EH, ER, AE, UH)
    gesture.hush(0.02, mouth.toward(IH, 0.4), shut=0, rattle=0, hiss_hz=take.around(2600, 0.15))
    gesture.to(0.35 * length_s, air=level_db - 3, hiss=level_db - 13)
    gesture.to(0.4 * length_s, mouth, air=level_db).hush(0.25 * length_s)


def whoop_in(take: Take, gesture: Gesture, length_s: float, level_db: float, pitch_st: float) -> None:
    """Adds a breath snatched through folds that are still nearly shut, which sound as it quickens."""
    gesture.hush(0.01, EH, pitch=pitch_st - 6, press=0.6, rough=take.between(0.1, 0.6), shut=0, rattle=0, halving=0)
    gesture.to(0.2 * length_s, voice=level_db - 14, air=level_db - 6)
    gesture.to(0.25 * length_s, take.choose(AE, UH, EH), voice=level_db, air=level_db - 4, pitch=pitch_st)
    gesture.to(0.4 * length_s, voice=level_db - 3, pitch=pitch_st + take.between(-3, 3), rough=take.between(0, 0.4))
    gesture.hush(0.15 * length_s, pitch=pitch_st - 4)
