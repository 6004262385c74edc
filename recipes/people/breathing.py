"""Breaths, from a pant to a sigh."""

from collections.abc import Iterator
from typing import Annotated, NamedTuple

from procsynth import dsp
from procsynth.dsp import Curve, Gesture, Span, Throat, Vowel, blend, moods, utter
from procsynth.library import Age, Audio, Beat, Choice, Effort, Spaced, Speed, Take, recipe, vary

from ._airways import Nostrils, nostrils, open_to_the_lungs, with_gust
from ._parameters import ANY_ADULT, USUAL_AGE, Voice
from ._poses import AE, AH, AW, EH, ER, GAPE, IH, OFF, OH, OO, UH

_CLOSE_M = (0.2, 0.8)
_PANTS_A_MINUTE = (30, 85)  # a spent runner takes 45 to 60
_NOSE_DELAY_S = 0.6  # what its resistance adds to a breath
_WHISTLE_HZ = (900, 2000)  # in the chest; the nose's lies half as high again


def _through_the_nose(
    take: Take, nose: Nostrils, length_s: float, flow: Curve, narrowing: float, mucus: float
) -> Audio:
    return dsp.level(nose.rush(take, length_s, dsp.curve(take, length_s, flow), narrowing=narrowing, wetness=mucus))


class _Breath(NamedTuple):
    pace: float  # how long a breath takes, against an even one
    mouths: tuple[Vowel, ...] = (AH, UH, AW, AE)
    voice_db: float = OFF
    teeth_db: float = -18.0
    shudder_db: float = 1.0  # how far a trembling chest shakes it
    stridor_db: float = OFF  # folds that sound on the way in
    held: float = 0.04  # the share of a breath for which the lungs stay full
    rest: float = 0.0  # and for which they stay empty
    spurt_db: float = 0.0  # how far the start of the breath out stands above its end
    drawn_db: Span = (-14, 8)  # the breath in, against it
    gust_db: Span = (-26, -4)  # the eddies beyond the lips
    whistle_db: float = OFF  # a narrow place that sings
    mucus: Span = (-0.5, 0.3)  # how far it chops the flow, where above 0


_BREATHS = {
    "even": _Breath(1.0, rest=0.15),
    "laboured": _Breath(0.7, voice_db=-4, shudder_db=2, stridor_db=-7),
    "winded": _Breath(0.33, (AH, AE, GAPE), voice_db=-22, stridor_db=-30, spurt_db=8, drawn_db=(-16, -4)),
    "shaky": _Breath(0.9, (UH, ER, EH), voice_db=-16, shudder_db=5, held=0.1),
    "pursed": _Breath(1.15, (OO, OH), teeth_db=-8, gust_db=(-6, 8)),
    "clenched": _Breath(0.7, (IH, EH), teeth_db=-6),
    "huffing": _Breath(0.6, (ER, UH, OO), rest=0.1, spurt_db=18, drawn_db=(-16, -8)),
    "drowsy": _Breath(1.0, (ER, UH, AW), teeth_db=-30, held=0.02, rest=0.6, spurt_db=12, drawn_db=(-20, -8)),
    "meditative": _Breath(1.3, (AW, UH, OH), held=0.22, rest=0.5),
    "panicky": _Breath(0.2, (AH, UH, AE), voice_db=-24, stridor_db=-20, held=0.02, drawn_db=(-6, 2)),
    "halting": _Breath(0.45, (AH, UH, ER), voice_db=-20, held=0.06, rest=6, spurt_db=10, drawn_db=(-6, 4)),
    "shallow": _Breath(0.5, (UH, ER, AH), teeth_db=-30, rest=1.5, spurt_db=10, drawn_db=(-30, -18)),
    "asthmatic": _Breath(0.8, (AH, UH, EH), rest=0.05, whistle_db=-5),
    "congested": _Breath(0.8, (AW, UH, ER), rest=0.1, whistle_db=-16, mucus=(0.5, 0.9)),
}


def _breather(take: Take, voice: str, age: float) -> Throat:
    """Breath is slower than the jet of speech, so its eddies are larger and duller."""
    throat = open_to_the_lungs(take, Throat.of_person(take, voice, age))
    return throat.with_cavity(4000 * throat.scale, gain_db=take.between(-16, -3), q=0.45)


def _drawn(take: Take, throat: Throat, mouth: Vowel, length_s: float, kind: _Breath, softness: float) -> Audio:
    """Muscles pull a breath in evenly, past the teeth, and stop short."""
    air = Gesture(
        mouth.toward(IH, 0.3), hiss_hz=take.around(3000, 0.08), press=0.4, rough=0.4, pitch=take.between(8, 16)
    )
    air.to(take.between(0.1, 0.3) * length_s, air=-take.between(3, 8), hiss=kind.teeth_db - 2)
    air.to(
        0.55 * length_s, mouth.toward(EH, take.between(0.1, 0.5)), air=0, hiss=kind.teeth_db + 4, voice=kind.stridor_db
    )
    return utter(take, throat, air.hush(take.between(0.1, 0.35) * length_s), softness=softness)


def _spent(take: Take, throat: Throat, mouth: Vowel, length_s: float, kind: _Breath, softness: float) -> Audio:
    """The chest springs back, and the folds may catch the first of the air."""
    springing, voice_db = take.between(0.08, 0.35), kind.voice_db + take.between(-8, 3)
    air = Gesture(mouth.toward(EH, 0.5), hiss_hz=take.around(1900, 0.1), press=0.3, rough=0.2, pitch=take.between(3, 9))
    air.to(springing * length_s, mouth, air=0, hiss=kind.teeth_db - 2, voice=voice_db)
    air.to((0.5 - springing) * length_s, air=take.between(-4, 0), voice=voice_db - 14, pitch=1)
    air.to(0.35 * length_s, mouth.toward(OH, 0.5), air=take.between(-10, -4), hiss=kind.teeth_db - 12, voice=OFF)
    spent = utter(take, throat, air.hush(0.15 * length_s), softness=softness)
    return dsp.shape(spent, dsp.db(dsp.glide([0, -kind.spurt_db])))


def _whistling(take: Take, air: Audio, hz: float, whistle_db: float) -> Audio:
    """A narrow place sings once the air is fast enough, and higher as it quickens."""
    if whistle_db <= OFF:
        return air
    flow = dsp.lag(take, abs(air), rise_s=0.05)
    flow /= flow.max()
    pitch_hz = take.around(hz, 0.08) * (0.55 + 0.5 * flow)
    notes = dsp.bands(take, dsp.white(take, take.seconds(air)), [pitch_hz, 1.37 * pitch_hz, 2 * pitch_hz], q=250)
    return dsp.level(air) + dsp.level(notes * flow**3, whistle_db + take.between(-4, 2))


def _in_and_out(take: Take, throat: Throat, mouth: Vowel, cycle_s: float, kind: _Breath, in_db: float) -> Audio:
    drawn = _drawn(take, throat, mouth, take.around(0.45 * cycle_s, 0.15), kind, 1)
    spent = _spent(take, throat, mouth, take.around(0.52 * cycle_s, 0.15), kind, 1)
    breath = dsp.join(dsp.level(drawn, in_db), dsp.silence(take, kind.held * cycle_s), with_gust(take, spent, -9))
    return breath * dsp.db(take.between(-3, 0))


@recipe(
    "person",
    "breathe",
    verbs=["inhale", "exhale", "breathe in", "breathe out", "take a breath"],
    names=["breath", "breathe", "respiration"],
    context={
        "air": {},
        "labored": {"manner": "laboured"},
        "ragged": {"manner": "laboured"},
        "trembling": {"manner": "shaky"},
    },
    rhythm=Spaced(gap_s=(0.02, 0.35)),
    places=("room", "room", "studio", "studio", "kitchen", "corridor", "yard", "street"),
    distance_m=(0.1, 0.8),
    category="HMNBrth",
)
def breathe(
    take: Take,
    *,
    voice: Voice = ANY_ADULT,
    age: Age = USUAL_AGE,
    effort: Effort = vary(0.2, 0.95),
    speed: Speed = vary(0.1, 0.85),
    airway: Annotated[
        str,
        Choice(
            ("mouth", "nose", "oronasal"), "what the air goes through; oronasal is in by the nose, out by the mouth"
        ),
    ] = vary("mouth", "mouth", "nose", "nose", "nose", "oronasal"),
    manner: Annotated[str, Choice(tuple(_BREATHS), "how it is drawn")] = vary(*_BREATHS, "halting", "panicky", "even"),
) -> Iterator[Beat]:
    """Air drawn in and let out, through the mouth or the nose."""
    kind, throat = _BREATHS[manner], _breather(take, voice, age)
    nose, mouth = nostrils(take, throat), take.choose(*kind.mouths).toward(AH, take.between(0, 0.4))
    usual_s = kind.pace * blend(speed, 4.4, 1.3) * blend(effort, 1.2, 0.85) / throat.scale**0.5
    if airway != "mouth":  # the nose is too narrow to pant through
        usual_s = _NOSE_DELAY_S + usual_s * (1.25 if airway == "nose" else 1)
    in_db, softness, gust_db = take.between(*kind.drawn_db), take.between(0.5, 1.6), take.between(*kind.gust_db)
    narrowing, mucus = take.between(0.2, 1) * effort, max(take.between(*kind.mucus), 0)
    whistle_hz = take.between(*_WHISTLE_HZ) * (1.5 if airway == "nose" else 1)
    for depth in moods(take, 0.5):
        cycle_s = usual_s * blend(depth, 0.75, 1.3)
        in_s, out_s = take.around(0.42 * cycle_s, 0.15), take.around(0.52 * cycle_s, 0.15)
        if airway == "mouth":
            drawn = _drawn(take, throat, mouth, in_s, kind, softness)
        else:
            drawn = _through_the_nose(take, nose, in_s, [0, 0.65, 0.85, 0.95, 1, 0.9, 0], narrowing, mucus)
        if airway == "nose":
            spent = _through_the_nose(take, nose, out_s, [0, 0.8, 1, 0.9, 0.7, 0.5, 0.3, 0], 0.3 * narrowing, 0)
            spent = dsp.shape(spent, dsp.db(dsp.glide([0, -kind.spurt_db])))
        else:
            spent = _spent(take, throat, mouth, out_s, kind, softness)
        breath = dsp.join(
            dsp.level(_whistling(take, drawn, 1.2 * whistle_hz, kind.whistle_db - 4), in_db + take.between(-2, 2)),
            dsp.silence(take, take.around(kind.held * cycle_s, 0.3)),
            with_gust(take, _whistling(take, spent, whistle_hz, kind.whistle_db), gust_db),
        )
        breath *= dsp.swell(take, take.seconds(breath), rate_hz=9, depth_db=kind.shudder_db)
        yield Beat(breath * dsp.db(blend(depth, -6, 0)), take.seconds(breath) + (kind.rest + 0.08) * cycle_s)


@recipe(
    "person",
    "pant",
    verbs=["huff", "puff", "hyperventilate", "out of breath"],
    names=["out of breath"],
    rhythm=Spaced(gap_s=(0.0, 0.04)),
    distance_m=_CLOSE_M,
    category="HMNBrth",
)
def pant(
    take: Take,
    *,
    voice: Voice = ANY_ADULT,
    age: Age = USUAL_AGE,
    effort: Effort = vary(0.4, 0.9),
    speed: Speed = vary(0.3, 0.7),
) -> Iterator[Audio]:
    """Quick breaths through a wide mouth, with a touch of voice in each."""
    throat, mouth = Throat.of_person(take, voice, age), take.choose(AH, UH, AE)
    in_db = take.between(-18, -7)
    for force in moods(take, effort):
        kind = _BREATHS["winded"]._replace(voice_db=blend(force, -32, -12))
        yield _in_and_out(take, throat, mouth, 60 / blend(speed, *_PANTS_A_MINUTE), kind, in_db)


@recipe("person", "wheeze", names=["wheeze"], rhythm=Spaced(gap_s=(0.05, 0.2)), distance_m=_CLOSE_M, category="HMNBrth")
def wheeze(
    take: Take, *, voice: Voice = ANY_ADULT, age: Age = USUAL_AGE, effort: Effort = vary(0.4, 0.9)
) -> Iterator[Audio]:
    """Laboured breaths in which narrowed airways flutter, each at its own pitch."""
    kind, throat = _BREATHS["asthmatic"], Throat.of_person(take, voice, age)
    mouth, whistle_db = take.choose(*kind.mouths).toward(IH, 0.7), blend(effort, -12, -4)
    airways_hz = [take.between(*_WHISTLE_HZ) * throat.scale**0.5 for _ in range(2)]
    while True:  # they squeeze shut as the chest pushes, so the breath out is the long one
        drawn = _drawn(take, throat, mouth, take.around(0.8, 0.15), kind, 0.75)
        spent = _spent(take, throat, mouth, take.around(1.2, 0.15), kind, 0.75)
        for hz in airways_hz:
            drawn, spent = _whistling(take, drawn, 1.2 * hz, whistle_db - 3), _whistling(take, spent, hz, whistle_db)
        yield dsp.join(
            dsp.level(drawn, take.between(-6, 0)), dsp.silence(take, take.between(0.1, 0.35)), dsp.level(spent)
        )


@recipe("person", "sigh", names=["sigh"], rhythm=Spaced(gap_s=(0.7, 1.5)), distance_m=(0.3, 1), category="HMNBrth")
def sigh(
    take: Take, *, voice: Voice = ANY_ADULT, age: Age = USUAL_AGE, effort: Effort = vary(0.3, 0.8)
) -> Iterator[Audio]:
    """A deep breath, let go in one long, sinking "haah"."""
    throat = Throat.of_person(take, voice, age)
    while True:
        mouth, out_s = take.choose(AH, UH), take.between(0.75, 1.45)
        voice_db, pitch_st = blend(effort, -14, 0) + take.between(-3, 3), take.between(5, 12)
        gesture = Gesture(IH.toward(ER, 0.5), press=0.12, rough=0.12, pitch=pitch_st, hiss_hz=3000)
        gesture.to(take.between(0.3, 0.5), EH, air=-12, hiss=-24).hush(0.15).to(take.between(0.05, 0.15), mouth)
        gesture.to(0.12, air=-4).to(0.1, air=0, voice=voice_db)
        gesture.to(0.35 * out_s, air=-3, voice=voice_db - 8, pitch=pitch_st - 6)
        gesture.to(0.25 * out_s, mouth, air=-8, voice=OFF, pitch=pitch_st - 9)
        gesture.hush(0.5 * out_s, mouth.toward(ER, 0.3))
        yield utter(take, throat, gesture, softness=1.2)


@recipe(
    "person",
    "gasp",
    names=["gasp"],
    context=["air", "breath"],
    rhythm=Spaced(gap_s=(0.6, 1.3)),
    distance_m=(0.3, 1.2),
    category="HMNBrth",
)
def gasp(
    take: Take, *, voice: Voice = ANY_ADULT, age: Age = USUAL_AGE, effort: Effort = vary(0.4, 0.9)
) -> Iterator[Audio]:
    """A sudden pull of air as the jaw drops, cut off by the closing throat."""
    throat = Throat.of_person(take, voice, age)
    while True:
        mouth, length_s = GAPE.toward(take.choose(AE, UH, UH), take.between(0.2, 0.8)), take.between(0.25, 0.7)
        pitch_st, voice_db = take.between(10, 18) / throat.scale, blend(effort, -38, -20) + take.between(-4, 2)
        gesture = Gesture(mouth.toward(ER, 0.3), press=0.15, rough=0.2, pitch=pitch_st - 4, hiss_hz=1500)
        gesture.to(take.between(0.16, 0.3), air=-6, hiss=-20, voice=voice_db, pitch=pitch_st)
        gesture.to(0.35 * length_s, mouth, air=0, voice=voice_db - 10, hiss=-14)
        gesture.to(0.35 * length_s, mouth.toward(EH, 0.2), air=-4, voice=OFF).hush(0.3 * length_s)
        yield utter(take, throat, gesture, softness=0.75, waver_st=0.7) * dsp.db(take.between(-5, 0))
