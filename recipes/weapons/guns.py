"""Firearms."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Beat, Bouts, Size, Spaced, Speed, Take, recipe, source, vary

from ._blast import roar, roll, shock, supersonic_crack
from ._gunmetal import rack, receiver


@dataclass(frozen=True)
class Firearm:
    positive_s: float  # of the muzzle blast
    gas_hz: float
    gas_s: float
    roll_s: float
    roll_db: float
    supersonic: bool
    action: dsp.Body
    echoes_s: tuple[float, ...]  # from walls, banks and the edges of woods
    overload: float  # how hard the shot drives an ear or a microphone

    @classmethod
    def of_size(cls, take: Take, size: float) -> "Firearm":
        return cls(
            positive_s=take.around(blend(size, 0.0004, 0.002), 0.15),
            gas_hz=take.around(blend(size, 800, 220), 0.2),
            gas_s=take.around(blend(size, 0.3, 0.55), 0.28),
            roll_s=take.around(blend(size, 1.5, 2.4), 0.2),
            roll_db=take.between(-30, -17),
            supersonic=size > 0.5,
            action=dsp.body(take, "metal", "bar", length_m=0.14, damping=0.85, count=10),
            echoes_s=tuple(take.between(0.08, 0.7) for _ in range(take.integer(0, 3))),
            overload=blend(take.between(0, 1), 3, 18),
        )

    def _thump(self, take: Take) -> Audio:
        """The ball of gas at the muzzle swells and collapses, which is the thump of a near shot."""
        return dsp.fit(take, dsp.burst(take, 0.4 * self.gas_s, (0.08 * self.gas_hz, 0.25 * self.gas_hz)), self.gas_s)

    def shot(self, take: Take) -> Audio:
        muzzle = dsp.mix(
            shock(take, self.positive_s),
            0.7 * roar(take, self.gas_s, peak_hz=self.gas_hz, top_hz=18_000, slope_db_octave=-3.2)
            + 0.35 * self._thump(take),
        )
        if self.supersonic:
            muzzle = dsp.mix(0.7 * supersonic_crack(take, 0.0003), dsp.after(take, 0.004, muzzle))
        slide = dsp.peak(dsp.hit(take, self.action, by="catch", at_s=take.around(0.05)), -24)
        echo = dsp.peak(roll(take, self.roll_s, peak_hz=self.gas_hz, top_hz=9000), self.roll_db)
        walls = (
            dsp.after(take, at_s, dsp.peak(roll(take, 0.4, peak_hz=self.gas_hz, top_hz=4000), self.roll_db - 12 * at_s))
            for at_s in self.echoes_s
        )
        return dsp.saturate(dsp.mix(muzzle, slide, echo, *walls), self.overload)


@recipe(
    "gun",
    "shoot",
    nouns={"pistol": {"size": 0.2}, "handgun": {"size": 0.2}, "revolver": {"size": 0.4}, "firearm": {}, "weapon": {}},
    verbs=["fire", "go off", "discharge", "bang", "boom", "crack", "pop"],
    names=[
        "gunshot",
        "gun shot",
        "gunfire",
        "gun fire",
        "shot",
        "shoot",
        "fire shot",
        "fires shot",
        "fired shot",
        "firing shot",
        "shots fired",
    ],
    context=["bullet", "round", "target", "range"],
    rhythm=Bouts(rate_hz=(1.5, 2.8), events=(1, 5), rest_s=(0.5, 1.3), jitter=0.15),
    places=["field", "yard", "street", "forest"],
    distance_m=(3, 20),
    category="GUNPis",
)
def shoot(take: Take, *, size: Size = vary(0.15, 0.7)) -> Iterator[Audio]:
    """The muzzle's shock wave and burning gas, the slide cycling, and the report rolling away."""
    gun = Firearm.of_size(take, size)
    while True:
        yield dsp.db(take.between(-1.5, 0)) * gun.shot(take)


source("gun", usual="shoot")
source(
    "rifle",
    is_a="gun",
    nouns=["sniper rifle", "hunting rifle", "sniper", "carbine"],
    settings={"size": vary(0.6, 0.85)},
    category="GUNRif",
)
source("shotgun", is_a="gun", usual="shoot", places=["field", "forest", "valley"])


@recipe(
    "shotgun",
    "shoot",
    verbs=["fire", "go off", "blast", "boom", "bang"],
    rhythm=Spaced(gap_s=(0.1, 0.5)),
    distance_m=(3, 15),
    category="GUNShotg",
)
def shotgun(take: Take, *, size: Size = vary(0.7, 0.95)) -> Iterator[Beat]:
    """A wide, deep blast with no bullet's crack, and the pump racked for the next."""
    gun, steel = replace(Firearm.of_size(take, size), supersonic=False), receiver(take, size)
    while True:
        racking = dsp.after(take, take.between(0.6, 0.8), dsp.peak(rack(take, steel), -14))
        yield Beat(dsp.mix(gun.shot(take), racking), take.between(1.4, 2.2))


@recipe(
    "machine gun",
    "fire",
    nouns={"submachine gun": {"size": 0.25}, "assault rifle": {}, "automatic rifle": {}, "automatic weapon": {}}
    | {"machinegun": {}, "automatic gun": {}, "minigun": {"speed": 1.0}, "uzi": {"size": 0.2, "speed": 0.75}}
    | {"smg": {"size": 0.25}, "gatling gun": {"speed": 1.0}, "kalashnikov": {"size": 0.65}, "ak": {"size": 0.65}},
    verbs=["shoot", "rattle", "go off", "chatter"],
    names=["automatic fire", "automatic gunfire", "rapid fire", "machine gunfire"],
    context=["burst", "bullet", "round"],
    rhythm=Spaced(gap_s=(0.2, 0.7)),
    places=["field", "street", "forest", "yard"],
    distance_m=(4, 25),
    category="GUNAuto",
)
def machine_gun(take: Take, *, size: Size = vary(0.3, 0.75), speed: Speed = vary(0.25, 0.6)) -> Iterator[Beat]:
    """Bursts at the rate at which the bolt cycles."""
    gun, cycle_s = Firearm.of_size(take, size), 60 / blend(speed, 420, 1300)
    gun = replace(gun, echoes_s=(), gas_s=0.4 * gun.gas_s, roll_db=gun.roll_db - 5)
    rounds = [gun.shot(take) for _ in range(6)]  # enough that no ear finds the repeats
    while True:
        fired_s = dsp.cycle_times(take, take.between(0.5, 2.5), 1 / cycle_s, jitter=0.025)
        shots = ((at_s, dsp.db(take.between(-2.5, 0)) * take.choose(*rounds)) for at_s in fired_s)
        yield Beat(dsp.scatter(take, fired_s[-1] + gun.roll_s, shots), fired_s[-1] + take.between(0.3, 0.9))


source("machine gun", is_a="gun", usual="fire")
source("musket", is_a="gun", usual="fire", category="GUNAntq")
source("silenced gun", is_a="gun", usual="fire")


@recipe(
    "musket",
    "fire",
    nouns={"flintlock": {"size": 0.3}, "blunderbuss": {"size": 0.9}, "arquebus": {}, "flintlock pistol": {"size": 0.1}},
    verbs=["shoot", "go off", "discharge", "bang", "boom", "shot"],
    context=["black powder", "ball"],
    rhythm=Spaced(gap_s=(0.3, 1.0)),
    places=["field", "forest"],
    distance_m=(3, 15),
    category="GUNAntq",
)
def musket(take: Take, *, size: Size = vary(0.4, 0.8)) -> Iterator[Audio]:
    """Flint scrapes steel, the pan flashes, and slow black powder booms a moment later."""
    gun = Firearm.of_size(take, 0.5 + 0.5 * size)
    gun = replace(gun, supersonic=False, gas_s=1.5 * gun.gas_s, gas_hz=0.8 * gun.gas_hz)
    while True:
        lock_s = take.between(0.06, 0.16)
        pan = dsp.peak(dsp.burst(take, 2 * lock_s, (1200, 7000), attack_s=0.02), -17)
        flint = 0.2 * dsp.hit(take, gun.action, by="catch")
        yield dsp.mix(flint, dsp.after(take, 0.01, pan), dsp.after(take, lock_s, gun.shot(take)))


@recipe(
    "silenced gun",
    "fire",
    nouns={f"{quiet} {gun}": {} for quiet in ("silenced", "suppressed") for gun in ("gun", "pistol", "handgun")}
    | {f"{quiet} {gun}": {"size": 0.8} for quiet in ("silenced", "suppressed") for gun in ("rifle", "sniper rifle")}
    | {"silencer": {}, "suppressor": {}},
    verbs=["shoot", "shot", "gunshot"],
    names=["silenced shot", "suppressed shot", "silenced gunshot", "suppressed gunshot"],
    rhythm=Bouts(rate_hz=(2, 3.5), events=(1, 3), rest_s=(0.5, 1.2)),
    places=["room", "yard", "corridor"],
    category="GUNSupr",
)
def silenced(take: Take, *, size: Size = vary(0.15, 0.5)) -> Iterator[Audio]:
    """The baffles let the gas out as a hollow spit, no louder than the slide that cycles with it."""
    steel, can_hz = receiver(take, size), take.around(blend(size, 1300, 600))
    while True:
        gas = roar(take, take.around(blend(size, 0.2, 0.35)), peak_hz=0.4 * can_hz, top_hz=9000, slope_db_octave=-3)
        spit = dsp.peak(dsp.emphasise(take, gas, [1.6 * can_hz, 0.8 * can_hz, 0.7 * can_hz], gain_db=11, q=3))
        slide = dsp.hit(take, steel, [0.5, 0.7], by="catch", at_s=[0.012, take.around(0.06)])
        yield dsp.saturate(dsp.mix(spit, slide, 0.5 * dsp.burst(take, 0.12, (70, 300))), 2)
