"""What birds share: their prime, a syrinx's nearly pure notes that sweep fast, and the phrases built from them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from procsynth import dsp
from procsynth.dsp import glide, unsteady
from procsynth.library import Audio, Take, vary

ADULT = vary(0.4, 0.65)
_SWELL = np.hanning(24) ** 0.7  # the pressure through one note

_SHAPES_ST = (
    (5, 3, -2, -6),
    (-5, -2, 2, 4),
    (-4, 3, 3, -5),
    (4, -3, -4, 2),
    (-3, 4, -2, 3, -5),
    (2, 6, 0, -5),
    (4, 0, 0, 0, 0, -1),
    (-1, 0, 0, 0, 1, 5),
    (-3, 2, 2, 2, -3, -3, -3, -4),
)


@dataclass(frozen=True)
class Note:
    """A gesture that one bird has learnt, and sings a little differently each time."""

    length_s: float
    hz: Sequence[float]
    buzz_hz: float = 100.0
    buzz_st: float = 0.0
    overtone_db: float = -28.0
    second_voice: float = 0.0  # the pitch of the syrinx's other side against this one; 0 keeps it shut
    rasp_st: float = 0.0  # how far the pitch scatters when the membranes are driven into chaos

    def sing(self, take: Take, *, transpose: float = 1.0) -> Audio:
        length_s = take.around(self.length_s, 0.05)
        tune = glide(self.hz, ease=0.6 / len(self.hz)) * take.around(transpose, 0.012)
        pitch_hz = unsteady(take, length_s, tune, rate_hz=130, depth_st=0.22)
        pressure = unsteady(take, length_s, _SWELL, rate_hz=55, depth_st=5)
        if self.buzz_st:
            swing = np.sin(2 * np.pi * self.buzz_hz * dsp.time(take, length_s))
            pitch_hz = dsp.shape(dsp.semitones(self.buzz_st * swing), pitch_hz)
            pressure = dsp.shape(1 + 0.6 * swing, pressure)
        if self.rasp_st:
            pitch_hz = dsp.shape(dsp.semitones(dsp.wander(take, length_s, rate_hz=1500, depth=self.rasp_st)), pitch_hz)
        # The beak and throat track the fundamental, so little else gets out.
        sound = dsp.tone(take, length_s, pitch_hz, harmonics_db=[0, self.overtone_db, 1.4 * self.overtone_db - 6])
        if self.second_voice:
            sound += 0.35 * dsp.tone(take, length_s, pitch_hz * self.second_voice)
        return dsp.shape(sound, pressure)


# Sings one phrase of one bird.
Singer = Callable[[], Audio]


def in_turn(take: Take, notes: Sequence[Audio], gaps_s: Sequence[float]) -> Audio:
    """Each note, and its gap before the next."""
    parts = [part for note, gap_s in zip(notes, gaps_s, strict=True) for part in (note, dsp.silence(take, gap_s))]
    return dsp.join(*parts[:-1])


def any_note(take: Take, hz: float, length_s: float) -> Note:
    """A slur up or down, an arch, a hook, a zigzag or a level whistle about a pitch, and now and then a buzz."""
    reach = take.between(0.4, 1.2)
    return Note(
        length_s,
        [hz * dsp.semitones(reach * step + take.between(-1, 1)) for step in take.choose(*_SHAPES_ST)],
        buzz_hz=take.between(45, 160),
        buzz_st=take.between(0.6, 2) if take.chance(0.25) else 0.0,
        overtone_db=take.between(-45, -22),
        second_voice=take.between(1.1, 1.5) if take.chance(0.12) else 0.0,
    )


def cheeper(take: Take, hz: float) -> Singer:
    """A sparrow: one harsh chirp of two strokes, from both sides of the syrinx."""

    def stroke() -> Note:
        zigzag = [0.75, take.between(1.05, 1.3), take.between(0.8, 1), take.between(1, 1.2), take.between(0.68, 0.85)]
        return Note(
            take.between(0.05, 0.11),
            [hz * step for step in zigzag],
            buzz_hz=take.between(180, 320),
            buzz_st=take.between(0, 0.7),
            overtone_db=take.between(-22, -12),
            second_voice=take.choose(0.0, take.between(1.15, 1.4)),
        )

    chirps = [[stroke() for _ in range(take.choose(1, 2, 2))] for _ in range(3)]
    return lambda: dsp.join(*(note.sing(take) for note in take.choose(chirps[0], *chirps)))


def tweeter(take: Take, hz: float) -> Singer:
    """A contact call: one clear slur."""
    calls = [any_note(take, take.around(hz, 0.12), take.between(0.06, 0.17)) for _ in range(2)]
    return lambda: take.choose(calls[0], *calls).sing(take, transpose=take.around(1, 0.03))


def repeater(take: Take, hz: float) -> Singer:
    """A tit or thrush: a motif of two or three notes, several times over."""
    motif = [any_note(take, hz * step, take.between(0.05, 0.13)) for step in (1.15, 0.85, 1)[: take.integer(2, 3)]]
    gaps_s = [take.between(0.02, 0.07) for _ in motif]

    def phrase() -> Audio:
        times = take.integer(2, 4)
        return in_turn(take, [note.sing(take) for note in motif * times], gaps_s * times)

    return phrase


def triller(take: Take, hz: float) -> Singer:
    """A finch or wren: runs of one quick note that step down in pitch, and a closing flourish."""
    runs = [any_note(take, hz * step, take.between(0.025, 0.07)) for step in (1.2, 1, 0.85)[: take.integer(2, 3)]]
    flourish = any_note(take, hz, take.between(0.12, 0.2))

    def phrase() -> Audio:
        notes = [note for note in runs for _ in range(take.integer(3, 7))] + [flourish]
        song = in_turn(take, [note.sing(take) for note in notes], [0.02 + 0.4 * note.length_s for note in notes])
        return dsp.shape(song, [0.3, 0.9, 1, 1])

    return phrase


def warbler(take: Take, hz: float) -> Singer:
    """A robin or blackbird: a new tumble of low fluted notes and high twitters each time."""
    fluted = [any_note(take, take.around(0.72 * hz, 0.14), take.between(0.09, 0.22)) for _ in range(6)]
    twitters = [any_note(take, take.around(1.3 * hz, 0.16), take.between(0.03, 0.08)) for _ in range(5)]

    def notes() -> Iterator[Audio]:
        for _ in range(take.integer(4, 8)):
            if take.chance(0.6):
                yield take.choose(*fluted).sing(take) * take.between(0.5, 1)
            else:
                twitter = take.choose(*twitters)
                yield from (0.5 * twitter.sing(take) for _ in range(take.integer(1, 3)))

    def phrase() -> Audio:
        sung = list(notes())
        return in_turn(take, sung, [take.between(0.015, 0.08) for _ in sung])

    return phrase


def whistler(take: Take, hz: float) -> Singer:
    """A chickadee or an American sparrow: two to four long, level whistles that step in pitch."""
    steps_st = take.choose((2, -1), (2, -1, -1), (-3, 1, 1, 1), (3, 0, -2))
    song = [
        Note(
            take.between(0.18, 0.42),
            [min(hz, 3800) * dsp.semitones(step + bend) for bend in (0.6, 0, 0, -0.3)],
            overtone_db=-45,
        )
        for step in steps_st
    ]
    gap_s = take.between(0.04, 0.12)

    def phrase() -> Audio:
        key = take.around(1, 0.02)
        return in_turn(take, [note.sing(take, transpose=key) for note in song], [gap_s] * len(song))

    return phrase


def twitterer(take: Take, hz: float) -> Singer:
    """A lark, swallow or budgie: a breathless stream of very short notes, with a rasp here and there."""
    notes = [any_note(take, take.around(hz, 0.18), take.between(0.025, 0.08)) for _ in range(8)]
    notes.append(Note(0.14, [hz, 1.1 * hz], buzz_hz=take.between(40, 70), buzz_st=3, rasp_st=1.5))

    def phrase() -> Audio:
        sung = [take.choose(*notes).sing(take) * dsp.db(take.between(-10, 0)) for _ in range(take.integer(6, 10))]
        stream = [note * take.between(0.6, 1) for note in sung for _ in range(take.choose(1, 1, 2, 3))]
        return in_turn(take, stream, [take.between(0.01, 0.05) for _ in stream])

    return phrase


def scolder(take: Take, hz: float) -> Singer:
    """An alarmed wren or tit: a dry churr of toneless notes."""
    scold = Note(take.between(0.025, 0.08), [0.85 * hz, 1.15 * hz, 0.9 * hz], overtone_db=-14, rasp_st=3)
    gap_s = take.between(0.02, 0.06)

    def phrase() -> Audio:
        notes = [scold.sing(take) * take.between(0.6, 1) for _ in range(take.integer(2, 7))]
        return in_turn(take, notes, [take.around(gap_s) for _ in notes])

    return phrase


def chipper(take: Take, hz: float) -> Singer:
    """A finch's or robin's "chip": a sweep too quick to hear as a note, often doubled."""
    chip = Note(take.between(0.018, 0.04), [1.6 * hz, 1.25 * hz, hz, take.between(0.7, 1.1) * hz], overtone_db=-24)

    def phrase() -> Audio:
        chips = [chip.sing(take, transpose=take.around(1, 0.03)) for _ in range(take.choose(1, 1, 2, 3))]
        return in_turn(take, chips, [take.between(0.05, 0.1) for _ in chips])

    return phrase


def whooper(take: Take, hz: float) -> Singer:
    """A bird of dense forest, where only low, slow whistles carry: whoops that quicken or fall away."""
    whoop = any_note(take, hz, take.between(0.12, 0.35))
    step_st, quickening = take.choose(-0.7, -0.3, 0.0, 0.5), take.between(0.75, 1)

    def phrase() -> Audio:
        order = range(take.integer(2, 6))
        notes = [whoop.sing(take, transpose=dsp.semitones(step_st * index)) for index in order]
        return dsp.shape(in_turn(take, notes, [0.18 * quickening**index for index in order]), [0.5, 1, 0.8])

    return phrase


def cascader(take: Take, hz: float) -> Singer:
    """A willow warbler: slurs that begin thin and high, then swell, lengthen and sink."""
    slurs = [any_note(take, hz * step, length_s) for step, length_s in ((1.3, 0.07), (1.05, 0.1), (0.8, 0.16))]

    def phrase() -> Audio:
        order = [(slur, index) for slur in slurs for index in range(take.integer(2, 5))]
        notes = [slur.sing(take, transpose=dsp.semitones(-0.6 * index)) for slur, index in order]
        return dsp.shape(in_turn(take, notes, [take.around(0.07) for _ in notes]), [0.15, 0.7, 1, 0.9, 0.4])

    return phrase


def rattler(take: Take, hz: float) -> Singer:
    """A junco or a grasshopper warbler: one steep sweep, reeled off for a second or two."""
    sweep = Note(take.between(0.02, 0.045), [1.45 * hz, 1.1 * hz, take.between(0.7, 0.9) * hz], overtone_db=-26)
    gap_s = take.between(0.015, 0.05)

    def phrase() -> Audio:
        sung = [sweep.sing(take) for _ in range(4)]
        notes = [take.choose(*sung) * take.between(0.7, 1) for _ in range(take.integer(12, 28))]
        return dsp.shape(in_turn(take, notes, [take.around(gap_s, 0.05) for _ in notes]), [0.3, 0.9, 1, 1, 0.7])

    return phrase


def wheezer(take: Take, hz: float) -> Singer:
    """A greenfinch or a swift: a few quick notes, and a long scream that buzzes over a wide band."""
    lead, tune = any_note(take, 0.8 * hz, 0.05), [0.92 * hz, 1.05 * hz, hz, take.between(0.75, 1) * hz]
    scream = Note(take.between(0.35, 0.8), tune, take.between(55, 130), take.between(1.5, 3), -24, rasp_st=0.8)

    def phrase() -> Audio:
        notes = [*(0.6 * lead.sing(take) for _ in range(take.integer(0, 4))), scream.sing(take)]
        return in_turn(take, notes, [0.04] * len(notes))

    return phrase


def beggar(take: Take, hz: float) -> Singer:
    """A nestling: thin, hissing peeps, which quicken as a parent comes."""
    peep = Note(take.between(0.07, 0.16), [0.8 * hz, 1.05 * hz, hz, 0.85 * hz], overtone_db=-16, rasp_st=1.4)

    def phrase() -> Audio:
        notes = [peep.sing(take, transpose=take.around(1, 0.05)) for _ in range(take.integer(4, 9))]
        gaps_s = [take.around(0.2 * 0.85**index, 0.2) for index in range(len(notes))]
        return dsp.shape(in_turn(take, notes, gaps_s), [0.4, 1, 0.9])

    return phrase


def beeper(take: Take, hz: float) -> Singer:
    """A zebra finch or a nuthatch: nasal beeps, whose many harmonics are strongest about `hz`."""
    pitch_hz, length_s = hz / take.between(2.5, 5.5), take.between(0.06, 0.15)

    def beep() -> Audio:
        lasts_s, tune = take.around(length_s, 0.25), glide([0.8, 1.05, 1, take.between(0.75, 1)], ease=0.3)
        buzz = dsp.folds(take, lasts_s, pitch_hz=take.around(pitch_hz, 0.05) * tune, press=0.8, roughness=0.1)
        beak = dsp.bandpass(take, dsp.bandpass(take, buzz, hz, q=2), hz, q=1.5)
        return dsp.shape(dsp.level(beak, take.between(-12, -5)), _SWELL)

    def phrase() -> Audio:
        notes = [beep() for _ in range(take.integer(1, 5))]
        return in_turn(take, notes, [take.between(0.05, 0.16) for _ in notes])

    return phrase
