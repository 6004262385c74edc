"""Speech with no words: made-up syllables with the stress, melody and pauses of real phrases."""

from dataclasses import dataclass

from procsynth.dsp import Gesture, Span, Vowel, blend
from procsynth.library import Take

from ._poses import AE, AH, AW, EE, EH, ER, IH, MM, OFF, OH, OO, UH, breathe_in

SPEAKING_VERBS = (
    *("talk", "speak", "say", "tell", "converse", "narrate", "announce", "chat", "chatter", "discuss", "explain"),
    *(
        "ask",
        "answer",
        "reply",
        "respond",
        "comment",
        "communicate",
        "instruct",
        "greet",
        "recite",
        "gossip",
        "commentate",
        "vocalize",
        "console",
    ),
)

# Where the formants point when the tract closes at each place, and where its burst lies in hertz.
_LIPS, _RIDGE, _PALATE = (Vowel(240, 900, 2200), 1000), (Vowel(260, 1750, 2650), 4200), (Vowel(260, 1950, 2350), 2000)
_GLIDES = (Vowel(310, 700, 2200), Vowel(340, 1050, 2750), Vowel(340, 1100, 1500), Vowel(270, 2150, 2950))  # w, l, r, y
_FRICATIVES = ((5800, -11), (5400, -12), (2900, -9), (6000, -26))  # s, s, sh, f: hertz and decibels
_NUCLEI = (*((v, v) for v in (EE, IH, EH, AE, AH, UH, AW, OO)), (AH, IH), (EH, EE), (AH, OH), (OH, OO), (EH, UH))


@dataclass(frozen=True)
class Manner:
    """How someone speaks."""

    syllables_hz: float = 5.0
    effort: float = 0.5
    melody_st: float = 4.0  # how far a stressed syllable rises
    pause_s: Span = (0.2, 0.5)
    syllables: tuple[int, int] = (4, 13)  # in a phrase


def speech(take: Take, duration_s: float, manner: Manner) -> Gesture:
    """Phrases and breaths, for at least `duration_s`."""
    gesture = Gesture()
    while True:
        phrase(take, gesture, manner)
        pause_s = take.between(*manner.pause_s)
        if gesture.duration_s < duration_s and pause_s > 0.28:
            gesture.to(pause_s - 0.27)
            breathe_in(take, gesture, 0.25, take.between(-36, -28))
        else:
            gesture.to(pause_s)
        if gesture.duration_s >= duration_s:
            return gesture


def phrase(take: Take, gesture: Gesture, manner: Manner) -> None:
    """Pitch and level sink as the breath runs out, and the last syllable is drawn out."""
    count = take.integer(*manner.syllables)
    raised_st = 14 * max(manner.effort - 0.45, -0.1) + take.between(-1, 1.5)
    ending_st = take.choose(-4, -4, -3, 0, 5)
    until_stress = take.integer(0, 1)
    for index in range(count):
        stressed, last, spent = until_stress == 0, index == count - 1, index / count
        until_stress = take.integer(1, 3) if stressed else until_stress - 1
        beat_s = take.around(1 / manner.syllables_hz, 0.18)
        vowel_s = beat_s * (0.72 if stressed else 0.36) * (1.7 if last else 1)
        start, end = take.choose(*_NUCLEI)
        if not stressed:
            start = end = start.toward(take.choose(ER, IH), 0.6)
        start = start.toward(AH, 0.6 * max(manner.effort - 0.5, 0))  # a raised voice drops the jaw
        # The melody sinks through the phrase, and stressed syllables stand above it, louder.
        base_st = raised_st + 1.5 - 3.5 * spent + take.between(-0.8, 0.8)
        accent_st = manner.melody_st * take.between(0.3, 1.3) * stressed
        level_db = take.between(-2, 2) - 4 * spent - 4 * (not stressed)
        press = blend(manner.effort, 0.33, 0.8) - 0.08 * (not stressed) - 0.06 * spent

        # A consonant, a glide into the vowel, its peak, and its fall, which may creak.
        consonant(take, gesture, start, 0.42 * beat_s, level_db, base_st)
        onset = {"voice": level_db - 1, "air": OFF, "hiss": OFF, "shut": 0.0}
        gesture.to(
            0.018, gesture.vowel.toward(start, 0.6), rough=0.05, pitch=base_st + 0.2 * accent_st, press=press, **onset
        )
        gesture.to(0.35 * vowel_s, start, voice=level_db, pitch=base_st + accent_st)
        final_st = base_st + (ending_st if last else accent_st * take.between(-0.3, 1.3) - take.between(0, 2.5))
        creak = take.between(0.05, 0.6 if last and ending_st < 0 else 0.15)
        gesture.to(0.65 * vowel_s, end, voice=level_db - (9 if last else 3), pitch=final_st, rough=creak)
        if take.chance(0.5 if last else 0.25):
            consonant(take, gesture, end, 0.35 * beat_s, level_db - 3, final_st)
    gesture.hush(0.06, press=0.25)


def consonant(take: Take, gesture: Gesture, beside: Vowel, length_s: float, level_db: float, pitch_st: float) -> None:
    """Adds any consonant, shaped by the vowel `beside` it."""
    kind = take.choose(
        "stop", "stop", "voiced stop", "voiced stop", "fricative", "fricative", "nasal", "nasal", "glide"
    )
    locus, burst_hz = take.choose(_LIPS, _RIDGE, _RIDGE, _PALATE)
    closed = Vowel(locus.first, *locus.toward(beside, 0.35)[1:])
    if kind == "glide":
        glide = take.choose(*_GLIDES)
        gesture.to(0.6 * length_s, glide, voice=level_db - 4, air=OFF, hiss=OFF, pitch=pitch_st, shut=0)
        gesture.to(0.4 * length_s, glide.toward(beside, 0.3))
    elif kind == "nasal":
        gesture.to(0.02, closed.toward(MM, 0.4), voice=level_db - 4, air=OFF, hiss=OFF, shut=1)
        gesture.to(0.7 * length_s, pitch=pitch_st)
    elif kind == "fricative":
        hiss_hz, hiss_db = take.choose(*_FRICATIVES)
        gesture.to(0.03, _RIDGE[0].toward(beside, 0.3), voice=OFF, hiss=level_db + hiss_db - 6, hiss_hz=hiss_hz)
        gesture.to(0.5 * length_s, hiss=level_db + hiss_db, air=level_db - 32, pitch=pitch_st + 1, shut=0)
        gesture.to(0.4 * length_s, hiss=level_db + hiss_db - 5)
    else:
        voiced = kind == "voiced stop"
        gesture.to(0.022, closed, voice=level_db - 13 if voiced else OFF, air=OFF, hiss=OFF, shut=1, hiss_hz=burst_hz)
        gesture.to(0.5 * length_s, voice=level_db - 20 if voiced else OFF, pitch=pitch_st + (-1 if voiced else 1.5))
        gesture.to(0.003, hiss=level_db - (17 if voiced else 10), shut=0)
        if not voiced:
            gesture.to(0.035, closed.toward(beside, 0.6), hiss=level_db - 26, air=level_db - 17)
