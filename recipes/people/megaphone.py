"""Speech that comes out of a horn."""

from procsynth import dsp
from procsynth.dsp import Throat, utter
from procsynth.library import Audio, Continuous, Take, recipe

from ._parameters import ANY_ADULT, Voice
from ._speech import SPEAKING_VERBS, Manner, speech


@recipe(
    "megaphone",
    "announce",
    nouns=["bullhorn", "loudhailer"],
    verbs=SPEAKING_VERBS,
    rhythm=Continuous(),
    places=["street", "field", "hall"],
    distance_m=(8, 20),
    category="VOXFutz",
)
def announce(take: Take, *, voice: Voice = ANY_ADULT) -> Audio:
    """An announcement, with no words, from an overdriven horn that passes only a band."""
    manner = Manner(take.between(4.2, 5.4), effort=0.62, melody_st=6)
    spoken = utter(take, Throat.of_person(take, voice, take.between(0.3, 0.7)), speech(take, take.duration_s, manner))
    amplified = dsp.saturate(dsp.fit(take, spoken, take.duration_s), take.between(3, 7))
    horn = dsp.emphasise(take, amplified, take.between(1800, 3000), gain_db=6, q=2)
    return dsp.lowpass(take, dsp.highpass(take, horn, 550, q=1.2), 3500, q=1.2)
