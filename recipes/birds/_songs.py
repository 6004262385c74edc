"""The songs of small birds: phrases built from a few learnt notes."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.library import Audio, Take

from ._syrinx import Note, Singer, any_note, in_turn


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


def slurrer(take: Take, hz: float) -> Singer:
    """A cardinal or a nightingale: slow whistles that sweep an octave, and then quicker ones."""
    slow, quick = (
        Note(length_s, [take.around(step * hz, 0.07) for step in steps[:: take.choose(1, 1, -1)]], overtone_db=-40)
        for length_s, steps in (
            (take.between(0.16, 0.3), (1.5, 1.45, 1, 0.8, 0.7)),
            (take.between(0.06, 0.12), (1.5, 0.95, 0.7, 0.8)),
        )
    )

    def phrase() -> Audio:
        order = [slow] * take.integer(1, 3) + [quick] * take.integer(0, 5)
        song = in_turn(take, [note.sing(take) for note in order], [take.around(0.6 * n.length_s, 0.2) for n in order])
        return dsp.shape(song, [0.4, 1, 0.8])

    return phrase
