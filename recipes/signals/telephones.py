"""Telephones, and the tones of the line."""

from collections.abc import Iterator
from typing import Annotated

from procsynth import dsp
from procsynth.library import (
    Audio,
    Beat,
    Bouts,
    Choice,
    Continuous,
    SelfTimed,
    Spaced,
    Take,
    recipe,
    source,
    vary,
)

from ._gongs import dome, tremble
from ._sounders import Beeper, Loudspeaker, phase

Region = Annotated[str, Choice(("american", "european"), "whose telephone network it is")]
_KEYPAD_ROWS_HZ, _KEYPAD_COLUMNS_HZ = (697, 770, 852, 941), (1209, 1336, 1477)
_LINE_BAND_HZ = (300, 3400)
_PENTATONIC = (0, 2, 4, 7, 9, 12)
_OLD = ("old", "old fashioned", "rotary", "vintage", "antique", "analog", "mechanical", "classic", "retro")

source("telephone", nouns=["phone", "landline", "desk phone", "office phone", "payphone"], usual="ring")
source(
    "mobile phone",
    nouns=["cell phone", "cellphone", "smartphone", "mobile", "phone"],
    usual="ring",
    places=["room", "studio"],
)


@recipe(
    "telephone",
    "ring",
    verbs={"go off": {}, "trill": {"mechanism": "electronic"}, "warble": {"mechanism": "electronic"}},
    names=["ring"],
    context={word: {"mechanism": "bell"} for word in (*_OLD, "bell")} | {"digital": {"mechanism": "electronic"}},
    rhythm=Spaced(gap_s=(1, 2)),
    places=["room", "room", "corridor"],
    distance_m=(0.8, 3),
    category="COMTelph",
)
def ring(
    take: Take,
    *,
    mechanism: Annotated[str, Choice(("bell", "electronic"), "its ringer")] = vary("bell", "bell", "electronic"),
) -> Iterator[Beat]:
    """The exchange's ringing current swings a clapper between two gongs, or works a warbling disc."""
    in_pairs, single_s = take.chance(0.25), take.between(1.1, 1.8)
    lower_hz = take.between(1000, 1400)
    gongs = [
        dome(take, hz, t60_s=take.between(1.4, 2.6), lowest_db=-3)
        for hz in (lower_hz, take.around(1.24 * lower_hz, 0.03))
    ]
    housing = dsp.body(take, "plastic", "box", length_m=0.07, damping=0.8, count=20)
    beeper, strokes_hz = Beeper.tuned_to(take, 1.5 * lower_hz, overtones_db=-2), take.between(20, 28)

    def burst(length_s: float) -> Audio:
        if mechanism == "bell":
            return tremble(take, length_s, gongs, rate_hz=strokes_hz, casing=housing, rattle_db=-19, touch_s=0.00015)
        upper = phase(take, length_s, 0.6 * strokes_hz) < 0.5
        return beeper.beep(take, length_s, hz=lower_hz * (1 + 0.27 * upper))

    while True:
        if in_pairs:
            yield Beat(dsp.mix(burst(0.4), dsp.after(take, 0.6, burst(0.4))), 2.6)
        else:
            yield Beat(burst(single_s), single_s + 1.6)


@recipe(
    "telephone",
    "dial",
    verbs=["press", "punch", "key in"],
    names=["dial", "touch tone", "dtmf"],
    context=["number", "phone number", "telephone number", "keypad", "button", "key", "digit", "figure"],
    rhythm=Bouts(rate_hz=(3, 5), events=(3, 7), rest_s=(0.15, 0.45), jitter=0.2),
    places=["studio", "room"],
    distance_m=(0.2, 0.6),
    category="COMTelph",
)
def dial(take: Take) -> Iterator[Audio]:
    """Each key sends the tone of its row with the tone of its column."""
    press_s, twist_db = take.between(0.1, 0.18), take.between(1, 3)  # the higher tone is sent a little louder
    while True:
        length_s = take.around(press_s, 0.2)
        row, column = (_line_tones(take, length_s, (take.choose(*hz),)) for hz in (_KEYPAD_ROWS_HZ, _KEYPAD_COLUMNS_HZ))
        tones = row + dsp.db(twist_db) * column
        yield dsp.mix(dsp.peak(tones), dsp.peak(dsp.burst(take, 0.012, (800, 5000)), -24))


@recipe(
    "ringback tone",
    "ring",
    nouns=["ringback", "ring back tone", "ringing tone", "calling tone"],
    verbs=["purr", "beep"],
    context=["phone", "telephone", "line"],
    rhythm=SelfTimed(),
    places=["studio"],
    distance_m=(0.1, 0.3),
    category="COMTelph",
)
def ringback(take: Take, *, region: Region = vary("american", "european")) -> Iterator[Beat]:
    """What a caller hears while the far telephone rings."""
    earpiece = Loudspeaker.covering(take, _LINE_BAND_HZ, drive=take.between(0.2, 0.6))
    on_s, tones_hz = (2.0, (440, 480)) if region == "american" else (1.0, (425,))
    while True:
        yield Beat(earpiece.play(take, _line_tones(take, on_s, tones_hz)), on_s + 4)


source("phone number", is_a="telephone", nouns=["telephone number"], usual="dial")


@recipe(
    "busy signal",
    "beep",
    nouns=["busy tone", "engaged tone", "engaged signal", "busy line"],
    context=["phone", "telephone", "line"],
    rhythm=SelfTimed(),
    places=["studio"],
    distance_m=(0.1, 0.3),
    category="COMTelph",
)
def busy_signal(take: Take, *, region: Region = vary("american", "american", "european")) -> Iterator[Beat]:
    """The exchange's tone for an engaged line, on and off in equal parts."""
    earpiece, on_s = (
        Loudspeaker.covering(take, _LINE_BAND_HZ, drive=take.between(0.2, 0.6)),
        take.choose(0.5, 0.5, 0.25),
    )
    while True:
        tones = _line_tones(take, on_s, (480, 620) if region == "american" else (425,))
        yield Beat(earpiece.play(take, tones), 2 * on_s)


@recipe(
    "dial tone",
    "hum",
    nouns=["dialing tone", "dialtone"],
    verbs=["drone", "buzz", "beep"],
    context=["phone", "telephone", "line"],
    rhythm=Continuous(),
    places=["studio"],
    distance_m=(0.1, 0.3),
    category="COMTelph",
)
def dial_tone(take: Take, *, region: Region = vary("american", "american", "european")) -> Audio:
    """The steady tone of a free line, over its faint hiss."""
    tones = _line_tones(take, take.duration_s, (350, 440) if region == "american" else (425,))
    hiss = dsp.level(dsp.white(take, take.seconds(tones)), -45)
    return Loudspeaker.covering(take, _LINE_BAND_HZ, drive=take.between(0.2, 0.6)).play(take, tones + hiss)


def _line_tones(take: Take, length_s: float, tones_hz: tuple[float, ...]) -> Audio:
    tones = dsp.mix(*(dsp.tone(take, length_s, hz) for hz in tones_hz))
    return dsp.join(dsp.fade(take, tones, in_s=0.002, out_s=0.002), dsp.silence(take, 0.02))


@recipe(
    "mobile phone",
    "ring",
    verbs=["go off"],
    names=["ringtone", "ring tone"],
    rhythm=Spaced((0.4, 0.9)),
    category="COMCell",
)
def ringtone(take: Take) -> Iterator[Audio]:
    """A short figure of plucked notes, made up anew for each phone, through a tiny loudspeaker."""
    speaker, key_hz, step_s = _phone_speaker(take), take.between(700, 1200), take.between(0.1, 0.16)
    figure = [take.choose(*_PENTATONIC) for _ in range(take.choose(4, 6))] * 2
    while True:
        yield speaker.play(take, _plucked_notes(take, key_hz, figure, step_s))


@recipe(
    "mobile phone",
    "chime",
    verbs=["ding", "ping", "beep", "notify"],
    names=["notification", "text message", "message alert", "notification bell", "phone notification"],
    context=["message", "text", "alert", "email"],
    rhythm=Spaced(gap_s=(1.2, 2.5)),
    distance_m=(0.3, 1.2),
    category="COMCell",
)
def notification(take: Take) -> Iterator[Audio]:
    """Two or three quick rising notes."""
    speaker, key_hz = _phone_speaker(take), take.between(900, 1600)
    figure, step_s = take.choose((0, 7), (0, 5), (0, 4, 7), (0, 7, 12)), take.between(0.08, 0.14)
    while True:
        yield speaker.play(take, _plucked_notes(take, key_hz, list(figure), step_s))


@recipe(
    "mobile phone",
    "vibrate",
    verbs=["buzz"],
    context=["table", "desk", "silent"],
    rhythm=Spaced((0.3, 0.7)),
    category="COMCell",
)
def vibrate(take: Take) -> Iterator[Audio]:
    """An off-centre weight spins up, and once in each turn it lifts the phone and drops it on the table."""
    spin_hz, length_s, hopping_db = take.between(150, 230), take.between(0.4, 1.1), take.between(-14, -3)
    radiated_db = {200: -8, take.between(600, 1300): 0, 2500: -10, take.between(4000, 7000): -8, 13_000: -24}
    case_and_table = dsp.assembly(take, radiated_db, t60_s=0.03)
    while True:
        spin = dsp.envelope(take, length_s, attack_s=0.12, release_s=0.1)
        # It creeps across the table, and the drag on the motor changes.
        pitch_hz = spin_hz * (0.6 + 0.4 * spin) * dsp.semitones(dsp.wander(take, length_s, rate_hz=4, depth=0.12))
        hops = dsp.colour(take, dsp.pulses(take, length_s, pitch_hz, jitter=0.002, shimmer_db=1.5), case_and_table)
        shaking = dsp.level(dsp.tone(take, length_s, pitch_hz, harmonics_db=(0, -14)))
        yield (shaking + dsp.level(hops, hopping_db) * spin**2) * spin


def _phone_speaker(take: Take) -> Loudspeaker:
    return Loudspeaker.covering(take, (700, 7000), drive=0.6)


def _plucked_notes(take: Take, key_hz: float, steps: list[int], step_s: float) -> Audio:
    ring_s = 0.7
    notes = (
        dsp.tone(take, ring_s, key_hz * 2 ** (step / 12), harmonics_db=(0, -18, -24, -14)) * dsp.decay(take, ring_s)
        for step in steps
    )
    return dsp.scatter(take, len(steps) * step_s + ring_s, ((n * step_s, note) for n, note in enumerate(notes)))
