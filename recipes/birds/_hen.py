"""One hen's voice, and each thing that she can say with it."""

import numpy as np

from procsynth import dsp
from procsynth.dsp import Call, Throat, blend, flutter, glide, regimes, utter
from procsynth.library import Audio, Take


class Hen:
    def __init__(self, take: Take, size: float, age: float) -> None:
        throat = Throat.of_animal(take, size, age, pitch_hz=(490, 310), tract_cm=(14, 17.5))
        self.take, self.throat = take, throat
        self.windpipe_hz = take.between(750, 1200)

    def cluck(self, effort: float, length_s: float, pitch: float) -> Audio:
        """The glottis opens on a short arch of a note, which the beak lets out only as far as it gapes."""
        take = self.take
        arch = glide([take.between(0.7, 1), 1.04, 1.02, take.between(0.75, 1)], ease=0.3)
        call = Call(
            length_s,
            tune=take.around(pitch, 0.07) * arch,
            loudness=[0, 0.3, 1, 0.4, 0.1, 0],
            mouth=[0.3, min(take.around(0.6 + 0.35 * effort, 0.15), 1), 0.3],
            tongue=take.between(-1, -0.6),
            press=[0.6 + 0.3 * effort, 0.7, 0.5],
            breath=0.35,
            roughness=[0.5, 0.1, 0.2],
            band_hz=(320, blend(effort, 1200, 2600)),
            spill_db=-2,
        )
        return utter(take, self.throat, call, softness=1.8)

    def yelp(self) -> Audio:
        """A cluck with all her breath behind it."""
        return self.cluck(1.0, self.take.between(0.1, 0.16), self.take.between(1.05, 1.3))

    def cackle(self) -> Audio:
        """A loud cluck, and a leap to a ringing note: "ba-gawk"."""
        take = self.take
        length_s = take.between(0.22, 0.38)
        leap = glide([1, 1.15, 1.9, 2, 1.9, 1.5], [0, 0.1, 0.16, 0.5, 0.9, 1], ease=0.06)
        call = Call(
            length_s,
            tune=take.around(1, 0.05) * leap,
            loudness=[0.1, 0.9, 1, 1, 0.9, 0.7, 0.5, 0],
            mouth=[0.5, 1, 0.9, 0.6],
            tongue=-0.4,
            press=0.6,
            roughness=[0.8, 0.2, 0.1, 0.15, 0.4],
            subharmonics=regimes(take, length_s, (0, 0, 0.5), rate_hz=8),
            band_hz=(400, 2400),
            spill_db=-8,
        )
        gawk = utter(take, self.throat, call, waver_hz=30)
        return dsp.join(self.cluck(1.0, 0.1, 1.0), dsp.silence(take, 0.02), gawk)

    def drawl(self) -> Audio:
        """A creaky, rising complaint."""
        take, pitch_hz = self.take, self.throat.pitch_hz
        length_s, creaky_ends = take.between(0.25, 0.5), [0.9, 0.7, 0.3, 0.05, 0.05, 0.05, 0.05, 0.05, 0.9]
        rise = glide([0.8, 0.85, 0.98, 1, take.between(1, 1.06), take.between(0.9, 1.05)])
        creak = flutter(take, length_s, take.between(24, 40), depth=creaky_ends, unevenness=0.2)
        call = Call(
            length_s,
            tune=take.between(1.2, 1.7) * rise,
            loudness=dsp.shape(creak, glide([0, 0.6, 0.9, 1, 0], [0, 0.04, 0.4, 0.93, 1], ease=0.03)),
            formants_hz=[1.8 * pitch_hz, take.between(3, 3.9) * pitch_hz],
            press=0.6,
            breath=0.08,
            roughness=0.6 * np.array(creaky_ends),
            jitter_st=0.08,
            band_hz=(400, 3500),
            spill_db=-4,
            level_db=-2,
        )
        return utter(take, self.throat, call, waver_st=0.2, waver_hz=30, softness=3)

    def whine(self) -> Audio:
        """A thin note in her upper register, between two creaks."""
        take = self.take
        length_s, top = take.between(0.25, 0.45), take.between(1.8, 2.3)
        call = Call(
            length_s,
            tune=top
            * glide([0.5, 0.55, 1, take.between(0.96, 1.03), 1, 0.55], [0, 0.1, 0.14, 0.5, 0.86, 1], ease=0.04),
            loudness=[0, 0.8, 1, 0.9, 1, 0.9, 0.6, 0],
            formants_hz=[0.9 * top * self.throat.pitch_hz, 1.2 * self.windpipe_hz],
            press=0.55,
            breath=0.04,
            roughness=[0.8, 0.2, 0.05, 0.05, 0.05, 0.1, 0.8],
            subharmonics=take.between(0, 0.25),
            band_hz=(400, 3200),
            spill_db=-6,
            level_db=-2,
        )
        return utter(take, self.throat, call, waver_st=0.2, waver_hz=40, softness=3)

    def chuckle(self) -> Audio:
        """Soft notes that run into one another on one breath, as she scratches about."""
        take = self.take
        climb_st, count = take.between(-3, 5), take.integer(3, 7)
        pitches = (dsp.semitones(climb_st * index / count) for index in range(count))
        return dsp.join(*(take.between(0.25, 0.7) * self.cluck(0.4, take.between(0.05, 0.12), p) for p in pitches))

    def squawk(self) -> Audio:
        take = self.take
        length_s = take.between(0.2, 0.55)
        call = Call(
            length_s,
            tune=take.around(1.9, 0.1) * glide([0.6, 1, take.between(0.95, 1.15), 0.95, 0.7]),
            loudness=[0, 1, 1, 0.9, 0.7, 0],
            mouth=[0.6, 1, 1, 0.7],
            tongue=-0.3,
            press=0.8,
            breath=0.12,
            roughness=regimes(take, length_s, (0.1, 0.3, 0.8), rate_hz=12),
            subharmonics=0.3,
            band_hz=(500, 3500),
            spill_db=-6,
        )
        return utter(take, self.throat, call, waver_st=0.3, waver_hz=35, softness=1.5)
