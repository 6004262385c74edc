"""What radios and counters pick out of the air."""

from collections.abc import Iterator

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Beat, Continuous, Effort, SelfTimed, Spaced, Speed, Take, play, recipe, vary

from ._sounders import Loudspeaker

_MORSE = (".-", "-...", "-.-.", "-..", ".", "--.", "....", "..", "-.-", ".-..", "--", "-.", "---", ".-.", "...", "-")
_DEAD_S = 0.0004  # after each count, while the tube recovers


@recipe(
    "geiger counter",
    "click",
    nouns=["geiger", "radiation detector", "radiation meter", "dosimeter", "geiger muller counter"],
    verbs=["tick", "crackle", "chatter", "count"],
    context=["radiation", "radioactive"],
    rhythm=Continuous(),
    places=["studio", "yard"],
    distance_m=(0.15, 0.5),
    category="EQUIPTech",
)
def geiger_counter(take: Take, *, speed: Speed = vary(0.3, 0.75), effort: Effort = vary(0.3, 0.7)) -> Audio:
    """Each particle gives the same sharp click, wholly by chance, and oftener as the probe nears the source."""
    seconds = take.duration_s
    nearness = dsp.swell(take, seconds, rate_hz=0.5, depth_db=5)[::64]
    counts_s = np.append(
        0.1 * seconds, dsp.random_times(take, seconds, blend(speed, 4, 90) * blend(effort, 0.5, 2) * nearness)
    )
    counts_s.sort()
    counts_s = counts_s[np.diff(counts_s, prepend=-1) > _DEAD_S]
    sounder = dsp.dense_modes(take, (take.between(900, 2500), 9000), t60_s=0.007, count=9, slope_db_octave=-1)
    return dsp.resonate(take, dsp.impulses(take, seconds, counts_s), sounder, ring_out=False)


@recipe(
    "two way radio",
    "squelch",
    nouns=["walkie talkie", "cb radio", "police radio", "handheld radio", "police scanner"],
    verbs=["crackle", "hiss", "click", "chirp", "beep", "key"],
    names=[
        "radio squelch",
        "squelch tail",
        "roger beep",
        "walkie talkie squelch",
        "walkie talkie static",
        "burst of static",
    ],
    context=["static", "burst"],
    rhythm=Spaced(gap_s=(0.4, 1.3)),
    places=["studio", "car", "yard"],
    distance_m=(0.3, 0.8),
    category="COMTran",
)
def squelch(take: Take, *, effort: Effort = vary(0.3, 0.7)) -> Iterator[Audio]:
    """A carrier opens the gate with a click and quiets the hiss, which roars back for a moment when it drops."""
    speaker = Loudspeaker.covering(take, (take.between(350, 600), take.between(2800, 4000)), drive=blend(effort, 1, 4))
    roger_hz = take.choose(0, take.between(1000, 1800))
    while True:
        open_s, carrier_s, tail_s = take.between(0.02, 0.06), take.between(0.1, 0.45), take.between(0.12, 0.3)
        fading = dsp.swell(take, carrier_s, rate_hz=14, depth_db=5) * take.between(0.04, 0.2)
        parts = [dsp.white(take, open_s), dsp.white(take, carrier_s) * fading]
        if roger_hz:
            parts.append(1.2 * dsp.tone(take, 0.09, roger_hz))
        gated = dsp.join(*parts, dsp.white(take, tail_s), dsp.silence(take, 0.04))
        length_s = take.seconds(gated)
        yield speaker.play(take, gated + dsp.impulses(take, length_s, [0.002, length_s - 0.04], 3))


@recipe(
    "radio",
    "tune",
    verbs=["retune", "scan", "tune in"],
    names=["radio tuning", "shortwave", "short wave"],
    context=["dial", "station", "frequency", "static", "knob"],
    rhythm=Continuous(),
    distance_m=(0.5, 1.5),
    category="COMRadio",
)
def tune(take: Take, *, speed: Speed = vary(0.3, 0.7)) -> Audio:
    """The dial slides through static. Each station whistles down to its carrier, talks, and whistles away."""
    seconds, channel_hz = take.duration_s, 9000
    hand = blend(speed, 0.3, 1.6) * dsp.swell(take, seconds, rate_hz=1.5, depth_db=6)
    off_hz = channel_hz * ((take.between(0, 1) + np.cumsum(hand) / take.sample_rate) % 1 - 0.5)
    in_band = dsp.db(-((off_hz / 700) ** 2))
    voice = dsp.level(play(take, seconds, "person", "talk")) * in_band
    whistle = dsp.tone(take, seconds, np.abs(off_hz)) * in_band**0.3 * take.between(0.2, 0.6)
    static = dsp.white(take, seconds) + 0.4 * dsp.crackle(take, seconds, 40, hz=(200, 5000), clumping=0.7)
    return Loudspeaker.covering(take, (250, 4000)).play(take, voice + whistle + 0.7 * static * (1.1 - in_band))


@recipe(
    "morse code",
    "beep",
    nouns=["morse", "morse signal", "morse key", "telegraph", "radiotelegraph"],
    verbs=["send", "transmit", "tap", "bleep", "key"],
    context=["message", "operator"],
    rhythm=SelfTimed(),
    places=["studio", "room"],
    distance_m=(0.3, 1),
    category="COMTelm",
)
def morse(take: Take, *, speed: Speed = vary(0.3, 0.7)) -> Iterator[Beat]:
    """Letters drawn by chance and keyed by hand: a dash lasts three dots, and so does the gap between letters."""
    speaker, hz = Loudspeaker.covering(take, (300, 3400), drive=take.between(0.3, 1.2)), take.between(600, 1100)
    dot_s = 1.2 / blend(speed, 10, 30)  # from words a minute
    while True:
        marks = []
        for sign in take.choose(*_MORSE):
            held = dsp.tone(take, take.around(dot_s * (3 if sign == "-" else 1), 0.07), hz)
            marks += [dsp.fade(take, held, in_s=0.004, out_s=0.004), dsp.silence(take, take.around(dot_s, 0.1))]
        letter = speaker.play(take, dsp.join(*marks)) * dsp.db(take.between(-3, 0))
        yield Beat(letter, take.seconds(letter) + dot_s * take.choose(2, 2, 2, 6))
