"""A person's two feet, their shoes, and the ground beneath them."""

from dataclasses import dataclass
from typing import Annotated

from procsynth import dsp
from procsynth.dsp import Audio, Take, blend
from procsynth.library import Choice

from ._ground import Footfall, surface


@dataclass(frozen=True)
class Sole:
    heel_s: float  # contact times
    toe_s: float
    lowest_hz: float  # of the shoe's own resonances
    ring_s: float
    slap_db: float  # air squeezed from under a flat sole


SOLES = {
    "shoes": Sole(0.0004, 0.0007, 260, 0.06, -10),
    "heels": Sole(0.00012, 0.0005, 650, 0.055, -16),
    "boots": Sole(0.0008, 0.0012, 140, 0.09, -10),
    "sneakers": Sole(0.002, 0.0016, 150, 0.06, -7),
    "sandals": Sole(0.0016, 0.0008, 220, 0.04, 0),
    "barefoot": Sole(0.005, 0.003, 90, 0.06, -8),
}
Footwear = Annotated[str, Choice(tuple(SOLES), "what is on the feet")]


class Walker:
    def __init__(self, take: Take, footwear: str, ground: str, size: float) -> None:
        self.take, self.sole, self.ground = take, SOLES[footwear], surface(take, ground)
        self.weight = blend(size, 0.3, 0.8)
        lowest_hz = take.around(self.sole.lowest_hz * blend(size, 1.3, 0.8), 0.15)
        self.shoe = dsp.dense_modes(take, (lowest_hz, 8000), t60_s=self.sole.ring_s, count=50, slope_db_octave=-1)
        self.slap_hz = take.between(900, 1800)

    def heel(self, force: float, press_s: float) -> Audio:
        """`force` runs from a creeping step (0) to a stamp (1)."""
        return self._land(self.sole.heel_s, force, press_s, slap_db=self.sole.slap_db - 6)

    def forefoot(self, force: float, press_s: float) -> Audio:
        return self._land(self.sole.toe_s, force, press_s, slap_db=self.sole.slap_db)

    def scuff(self, length_s: float) -> Audio:
        """The sole dragging over the ground."""
        take, speed = self.take, [0, 1, self.take.between(0.4, 0.9), 0]
        rubbing = dsp.scrape(take, length_s, speed, grit=0.6, top_hz=take.around(6500, 0.2))
        dragged = dsp.colour(take, dsp.highpass(take, rubbing, 350), self.shoe, amount=0.5)
        stirred = self.ground.answer(Footfall(0.01, 0.5 * length_s, 0.1))
        return dsp.peak(dsp.mix(dsp.peak(dragged, self.ground.sole_db), dsp.peak(stirred, -12)))

    def _land(self, contact_s: float, force: float, press_s: float, *, slap_db: float) -> Audio:
        take = self.take
        contact_s = take.around(contact_s * blend(force, 1.7, 0.6), 0.2)
        knock = dsp.strike(take, self.shoe.scaled(pitch=take.around(1, 0.05)), contact_s=contact_s, click_db=-8)
        slap = dsp.burst(take, 0.05, (0.5 * self.slap_hz, take.around(2 * self.slap_hz, 0.2)), attack_s=0.002)
        sole = dsp.peak(dsp.mix(knock, dsp.peak(slap, slap_db + take.between(-4, 2))), self.ground.sole_db)
        landing = dsp.mix(sole, self.ground.answer(Footfall(contact_s, press_s, self.weight)))
        return dsp.peak(landing, blend(force, -18, 0) + take.between(-2, 2))
