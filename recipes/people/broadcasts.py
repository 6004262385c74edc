"""Speech that comes out of a loudspeaker."""

from procsynth import dsp
from procsynth.dsp import Span, blend
from procsynth.library import Audio, Continuous, Size, Take, recipe, vary

from ._gesture import utter
from ._speech import SPEAKING_VERBS, Manner, speech
from ._throat import ANY_ADULT, Voice, throat_of


def _broadcast(take: Take, voice: str, band_hz: Span, *, drive: float) -> Audio:
    """A practised speaker, squashed by an amplifier and coloured by a cone that passes only a band."""
    manner = Manner(take.between(4.6, 5.8), effort=0.62, melody_st=6, pause_s=(0.12, 0.35))
    spoken = utter(take, throat_of(take, voice, take.between(0.3, 0.7)), speech(take, take.duration_s, manner))
    amplified = dsp.saturate(dsp.fit(take, spoken, take.duration_s), drive)
    cone = dsp.emphasise(take, amplified, take.between(1800, 3000), gain_db=6, q=2)
    return dsp.lowpass(take, dsp.highpass(take, cone, band_hz[0], q=1.2), band_hz[1], q=1.2)


@recipe(
    "television",
    "talk",
    nouns={"tv": {}, "television program": {}, "radio": {"size": 0.2}},
    verbs=SPEAKING_VERBS,
    names=["newscast", "broadcast"],
    rhythm=Continuous(),
    places=["room", "room", "kitchen"],
    distance_m=(2, 4),
    ambience=True,
)
def talk(take: Take, *, voice: Voice = ANY_ADULT, size: Size = vary(0.3, 0.8)) -> Audio:
    """A presenter's voice, with no words, from a small loudspeaker."""
    return _broadcast(take, voice, (blend(size, 450, 120), blend(size, 3800, 9000)), drive=1.5)


@recipe(
    "public address",
    "announce",
    nouns=["loudspeaker", "megaphone", "bullhorn", "pa system", "public address system"],
    verbs=SPEAKING_VERBS,
    rhythm=Continuous(),
    places=["hall", "garage", "street"],
    distance_m=(8, 20),
)
def announce(take: Take, *, voice: Voice = ANY_ADULT) -> Audio:
    """An announcement, with no words, from an overdriven horn."""
    return _broadcast(take, voice, (550, 3500), drive=take.between(3, 7))
