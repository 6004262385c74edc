"""The short calls with which small birds keep in touch, beg and scold."""

from collections.abc import Callable

from procsynth import dsp
from procsynth.dsp import Span, glide, unsteady
from procsynth.library import Audio, Take

from ._syrinx import SWELL, Note, Singer, any_note, in_turn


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


def scolder(take: Take, hz: float) -> Singer:
    """An alarmed wren or tit: a dry churr of harsh notes."""
    scold = Note(take.between(0.025, 0.08), [0.85 * hz, 1.15 * hz, 0.9 * hz], overtone_db=-14, rasp_st=1.2)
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
        return _through_beak(take, buzz, hz)

    return _in_runs(take, beep, count=(1, 5), gap_s=(0.05, 0.16))


def rasper(take: Take, hz: float) -> Singer:
    """A fledgling tit or starling: a wheezy "see-see-see", shaken by its quivering wings."""
    usual_s, quiver_hz, voiced_db = take.between(0.09, 0.25), take.between(60, 160), take.between(6, 14)

    def rasp() -> Audio:
        length_s = take.around(usual_s, 0.3)
        tune = take.around(hz, 0.05) * glide([take.between(0.6, 0.8), 1.1, 1, take.between(0.65, 0.9)])
        breath = dsp.level(dsp.bandpass(take, dsp.band(take, length_s, tune, q=3), hz, q=1.5))
        voice = dsp.tone(take, length_s, unsteady(take, length_s, tune, rate_hz=300, depth_st=0.8))
        quivering = dsp.shape(breath + dsp.level(voice, voiced_db), dsp.flutter(take, length_s, quiver_hz, depth=0.5))
        return dsp.shape(dsp.level(quivering, take.between(-12, -5)), SWELL)

    return _in_runs(take, rasp, count=(2, 6), gap_s=(0.03, 0.2))


def screecher(take: Take, hz: float) -> Singer:
    """A parakeet or a myna: shrill, grating yelps, whose second harmonic lies about `hz`."""
    pitch_hz, usual_s = hz / take.between(1.5, 2.5), take.between(0.08, 0.22)

    def yelp() -> Audio:
        length_s, arch = take.around(usual_s, 0.25), glide([0.7, 1.1, 1, take.between(0.7, 1)], ease=0.3)
        tune = unsteady(take, length_s, take.around(pitch_hz, 0.06) * arch, rate_hz=150, depth_st=1)
        buzz = dsp.folds(take, length_s, pitch_hz=tune, press=0.8, roughness=take.between(0.2, 0.6), subharmonics=0.3)
        return _through_beak(take, buzz, hz)

    return _in_runs(take, yelp, count=(1, 5), gap_s=(0.05, 0.16))


def _in_runs(take: Take, note: Callable[[], Audio], *, count: tuple[int, int], gap_s: Span) -> Singer:
    """A phrase is a few new notes at uneven gaps."""

    def phrase() -> Audio:
        notes = [note() for _ in range(take.integer(*count))]
        return in_turn(take, notes, [take.between(*gap_s) for _ in notes])

    return phrase


def _through_beak(take: Take, buzz: Audio, hz: float) -> Audio:
    """One note of a buzz, of which the beak lets out the harmonics about `hz`."""
    beak = dsp.bandpass(take, dsp.bandpass(take, buzz, hz, q=2), hz, q=1.5)
    return dsp.shape(dsp.level(beak, take.between(-12, -5)), SWELL)
