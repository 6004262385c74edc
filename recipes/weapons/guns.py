"""Firearms."""

from collections.abc import Iterator
from dataclasses import dataclass

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Bouts, Size, Take, recipe, vary

from ._blast import roar, roll, shock, supersonic_crack


@dataclass(frozen=True)
class Firearm:
    positive_s: float  # of the muzzle blast
    gas_hz: float
    gas_s: float
    roll_s: float
    roll_db: float
    supersonic: bool
    action: dsp.Modes
    overload: float  # how hard the shot drives an ear or a microphone

    @classmethod
    def of_size(cls, take: Take, size: float) -> "Firearm":
        return cls(
            positive_s=take.around(blend(size, 0.0004, 0.002), 0.15),
            gas_hz=take.around(blend(size, 800, 220), 0.2),
            gas_s=take.around(blend(size, 0.3, 0.6), 0.2),
            roll_s=take.around(blend(size, 1.0, 2.2), 0.2),
            roll_db=take.between(-27, -19),
            supersonic=size > 0.5,
            action=dsp.dense_modes(take, (1100, 9000), t60_s=0.07, count=20),
            overload=take.between(3, 7),
        )

    def shot(self, take: Take) -> Audio:
        muzzle = dsp.mix(shock(take, self.positive_s), 0.6 * roar(take, self.gas_s, peak_hz=self.gas_hz, top_hz=12_000))
        if self.supersonic:
            muzzle = dsp.mix(0.7 * supersonic_crack(take, 0.0003), dsp.after(take, 0.004, muzzle))
        slide = dsp.after(take, take.around(0.05), dsp.peak(dsp.strike(take, self.action, contact_s=0.0001), -24))
        echo = dsp.peak(roll(take, self.roll_s, peak_hz=0.7 * self.gas_hz, top_hz=5000), self.roll_db)
        return dsp.saturate(dsp.mix(muzzle, slide, echo), self.overload)


@recipe(
    "gun",
    "shoot",
    nouns={"pistol": {"size": 0.2}, "handgun": {"size": 0.2}, "revolver": {"size": 0.4}, "firearm": {}, "weapon": {}},
    verbs=["fire", "go off", "discharge", "bang", "boom", "crack", "pop"],
    names=["gunshot", "gun shot", "gunfire", "gun fire", "shot", "shoot"],
    context=["bullet", "round", "target", "range"],
    rhythm=Bouts(rate_hz=(1.5, 2.8), events=(1, 5), rest_s=(0.5, 1.3), jitter=0.15),
    places=["field", "yard", "street", "forest"],
    distance_m=(3, 20),
)
def shoot(take: Take, *, size: Size = vary(0.15, 0.7)) -> Iterator[Audio]:
    """The muzzle's shock wave and burning gas, the slide cycling, and the report rolling away."""
    gun = Firearm.of_size(take, size)
    while True:
        yield dsp.db(take.between(-1.5, 0)) * gun.shot(take)
