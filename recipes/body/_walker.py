"""A person's two feet, their shoes, and the ground beneath them."""

from dataclasses import dataclass
from typing import Annotated

from procsynth import dsp
from procsynth.dsp import Audio, Take, blend
from procsynth.library import Choice, Range, play

from ._ground import RUSTLING_GROUNDS, Footfall, surface
from ._soft_things import Clothes, crumbs, grinding


@dataclass(frozen=True)
class Sole:
    heel_s: float  # times in touch, at 1 m/s
    toe_s: float
    knock_hz: float  # where the heel's knock is strongest
    q: float  # how clear a note that knock has
    slap_db: float  # air squeezed from under a flat sole
    ground_db: float = 0.0  # a light, stiff tip stops before the leg's weight can shake a firm floor
    rubbing_db: float = 0.0  # a small, smooth sole has little to rub with


SOLES = {
    "shoes": Sole(0.0004, 0.0007, 700, 1.6, -10),
    "heels": Sole(0.00012, 0.0005, 1300, 3.0, -16, ground_db=-9, rubbing_db=-12),
    "boots": Sole(0.0008, 0.0012, 430, 1.4, -10),
    "sneakers": Sole(0.0012, 0.001, 580, 1.3, -4),
    "sandals": Sole(0.0016, 0.0008, 500, 1.0, 3),
    "barefoot": Sole(0.005, 0.003, 170, 0.9, -6),
}
_LANDING_M_S = (0.33, 3.0)  # of a creeping step, and of a stamp
_SLAP = dsp.Contact(0.00015, chatter_s=0.02, noise_db=-10)
_SHADED_ABOVE = 2.0  # times its knock: what is higher is trapped under the shoe
_EDGE_S = 0.0001  # the sole's edge would tick as loudly as its knock if it touched this briefly
Footwear = Annotated[str, Choice(tuple(SOLES), "what is on the feet")]
# Words for what is worn and trodden on, in any gait.
UNDERFOOT = {
    **RUSTLING_GROUNDS,
    "foot": {},
    "feet": {},
    "shoe": {"footwear": "shoes"},
    "heel": {"footwear": "heels"},
    "high heel": {"footwear": "heels"},
    "stiletto": {"footwear": "heels"},
    "leather boot": {"footwear": "boots"},
    "leather shoe": {"footwear": "shoes"},
    "boot": {"footwear": "boots"},
    "sneaker": {"footwear": "sneakers"},
    "trainer": {"footwear": "sneakers"},
    "sandal": {"footwear": "sandals"},
    "flip flop": {"footwear": "sandals"},
    "slipper": {"footwear": "sandals"},
    "bare feet": {"footwear": "barefoot"},
    "sock": {"footwear": "barefoot"},
}
Armour = Annotated[float, Range(0, 1, "from plain clothes, through mail, to full plate")]
# Words for what clinks on someone who walks, jogs, runs or marches.
IN_ARMOUR = {
    **UNDERFOOT,
    **{word: {"armour": 0.5, "footwear": "boots"} for word in ("chain mail", "chainmail")},
    **{
        f"{kind}{word}": {"armour": 1.0, "footwear": "boots"}
        for kind in ("", "metal ", "plate ", "heavy ")
        for word in ("armour", "armor")
    },
    **{word: {"armour": 1.0, "footwear": "boots"} for word in ("armoured", "armored")},
}
_PLATE_FROM = 0.7
_NO_THUD_HZ = 400  # weight that is already on the ground does not thud


class Walker:
    def __init__(self, take: Take, footwear: str, ground: str, size: float, armour: float = 0.0) -> None:
        self.armour = armour
        self.take, self.sole, self.ground = take, SOLES[footwear], surface(take, ground)
        self.weight = blend(size, 0.3, 0.8)
        self.knock_hz = take.around(self.sole.knock_hz * blend(size, 1.3, 0.8), 0.2)
        self.slap_hz, self.hardness = take.between(900, 2200), take.around(1, 0.35)
        self.clothes, self.clothes_db = Clothes(take), take.between(-66, -46)

    def heel(self, force: float, press_s: float) -> Audio:
        """`force` runs from a creeping step (0) to a stamp (1)."""
        return self._land(self.sole.heel_s, force, press_s, self.knock_hz, slap_db=self.sole.slap_db - 6)

    def forefoot(self, force: float, press_s: float) -> Audio:
        return self._land(self.sole.toe_s, force, press_s, 1.25 * self.knock_hz, slap_db=self.sole.slap_db + 3)

    def tread(self, length_s: float) -> Audio:
        """The sole bending, and its pattern meeting the ground block by block as the weight rolls on. Peaks at 1."""
        take = self.take
        brushing = dsp.noise(take, length_s, {100: 0, self.knock_hz: 0, 3000: -13, 12_000: -22})
        blocks = dsp.crackle(take, length_s, 45, hz=(0.5 * self.knock_hz, 3 * self.slap_hz), t60_s=0.015, spread_db=6)
        return dsp.peak(dsp.shape(0.5 * brushing + blocks, [0, 1, 0.8, 0.6, 0.45, 0.3, 0]))

    def stance(self, length_s: float) -> Audio:
        """Loose ground creeping under a foot while odd pieces spring out, at its level beside the landing."""
        take, hz = self.take, self.ground.loose_hz
        if not hz:
            return dsp.silence(take, length_s)
        load = [0, 1, take.between(0.5, 1), take.between(0.3, 0.7), take.between(0.25, 0.7), take.between(0.1, 0.4), 0]
        creeping = grinding(take, length_s, 500, hz) + 0.6 * dsp.band(take, length_s, 0.7 * hz, q=0.6)
        creeping *= dsp.swell(take, length_s, rate_hz=18, depth_db=2.5)
        springing = dsp.peak(grinding(take, length_s, 22, 1.3 * hz), take.between(-18, -5))
        return dsp.shape(dsp.level(creeping, take.between(-36, -28)) + springing, load)

    def sinking(self, step: Audio, length_s: float) -> Audio:
        """A foot that is set down on loose ground meets the top pieces first, and the rest as it sinks in."""
        if not self.ground.loose_hz:
            return step
        return dsp.fade(self.take, step, in_s=self.take.around(length_s, 0.25))

    def scuff(self, length_s: float) -> Audio:
        """The sole dragging over the ground."""
        take = self.take
        hz = take.around(self.slap_hz, 0.2)
        rubbing = dsp.band(take, length_s, hz, q=0.9) + crumbs(take, length_s, 300, hz)
        dragged = dsp.shape(rubbing * dsp.swell(take, length_s, rate_hz=50, depth_db=3), [0, 0.6, 1, 0.4, 0])
        stirred = self.ground.answer(Footfall(0.01, 0.5 * length_s, 0.1))
        return dsp.peak(dsp.mix(dsp.peak(dragged, self.ground.sole_db), dsp.peak(stirred, -8)))

    def skidding_in(self, step: Audio, level_db: float) -> Audio:
        """A foot still moves forward as it comes down, so it brushes the ground just before it takes the weight."""
        take = self.take
        skid_s = take.between(0.035, 0.11)
        skid = dsp.peak(self.scuff(skid_s + 0.03), level_db + take.between(-5, 5) + self.sole.rubbing_db)
        return dsp.mix(skid * abs(step).max(), dsp.after(take, skid_s, step))

    def drag(self, length_s: float) -> Audio:
        """A sole pushed over the floor with weight on it, catching on the dust until it comes to rest. RMS 1."""
        take = self.take
        moving = dsp.stroke(take, length_s, peak_at=take.between(0.3, 0.7), sharpness=1.5, unsteadiness_db=3)
        dust = dsp.scrape(take, length_s, moving, grit=take.between(0.3, 0.7), top_hz=6 * self.slap_hz)
        under_sole = dsp.bandpass(take, dust, take.around(self.slap_hz, 0.2) * (0.6 + 0.4 * moving), q=0.6)
        return dsp.level(dsp.mix(dsp.peak(under_sole), 0.3 * self.scuff(length_s)))

    def leg(self, length_s: float, *, passing_s: float = 0.0) -> Audio:
        """Clothes moving through one stride, at their level beside a firm step.

        They brush only from `passing_s` after the landing, when one leg swings past the other.
        """
        clothes = dsp.after(self.take, passing_s, self.clothes.move(length_s - passing_s, self.clothes_db))
        if not self.armour:
            return clothes
        take = self.take
        worn = play(take, 1, "chain mail", "rattle", one_event=True, size=0.4, effort=0.9)
        if self.armour > _PLATE_FROM:
            worn = dsp.mix(worn, 0.6 * play(take, 1, "armour", "clank", one_event=True, size=0.5))
        # It hangs loose, so it comes down a moment after the foot, all at once.
        settling_s = take.between(0.14, 0.22)
        settling = dsp.shape(dsp.fit(take, worn, settling_s), [0.3, 0.6, 1, 0.5, 0.1, 0])
        load = dsp.burst(take, 0.4, (45, 260), attack_s=0.01) * 0.5 * self.armour
        return dsp.mix(clothes, dsp.after(take, 0.02, dsp.peak(settling, blend(self.armour, -19, -12))), load)

    def _land(self, touch_s: float, force: float, press_s: float, knock_hz: float, *, slap_db: float) -> Audio:
        take = self.take
        speed_m_s = blend(force, *_LANDING_M_S) * take.between(0.7, 1.25)
        touch_s = touch_s / take.around(self.hardness, 0.15) + self.ground.give_s
        contact_s = touch_s / speed_m_s ** (1 / 3)
        knock = dsp.cavity(take.around(knock_hz * blend(force, 0.8, 1.2), 0.16), q=self.sole.q)
        settling = dsp.Contact(0.35 * touch_s, chatter_s=0.006 + 8 * contact_s, noise_db=-10)
        squeezed_air = dsp.hit(take, dsp.cavity(take.around(self.slap_hz, 0.25), q=1.2), by=_SLAP)
        edge = dsp.burst(take, 0.02, (1500, 11_000)) * (_EDGE_S / contact_s)
        sole = dsp.mix(
            dsp.hit(take, knock, speed_m_s, by=settling) / speed_m_s,
            squeezed_air * dsp.db(slap_db + take.between(-4, 2)),
            edge,
        )
        sole = dsp.lowpass(take, sole, _SHADED_ABOVE * knock_hz)
        ground = self.ground.answer(Footfall(contact_s, press_s, self.weight))
        if not self.ground.give_s:
            ground *= dsp.db(self.sole.ground_db)
        landing = dsp.mix(dsp.peak(sole, self.ground.sole_db), ground)
        return dsp.peak(landing) * (speed_m_s / _LANDING_M_S[1])
