"""Firearms."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Beat, Bouts, Size, Spaced, Speed, Take, recipe, source, vary

from ._blast import roar, roll, shock, supersonic_crack

_BOLT = dsp.Contact(0.00004, chatter_s=0.014, noise_db=2, sharp=True)


@dataclass(frozen=True)
class Firearm:
    positive_s: float  # of the muzzle blast
    gas_hz: float
    gas_s: float
    roll_s: float
    roll_db: float
    supersonic: bool
    action: dsp.Body
    overload: float  # how hard the shot drives an ear or a microphone

    @classmethod
    def of_size(cls, take: Take, size: float) -> "Firearm":
        return cls(
            positive_s=take.around(blend(size, 0.0004, 0.002), 0.15),
            gas_hz=take.around(blend(size, 800, 220), 0.2),
            gas_s=take.around(blend(size, 0.32, 0.55), 0.2),
            roll_s=take.around(blend(size, 1.5, 2.4), 0.2),
            roll_db=take.between(-26, -18),
            supersonic=size > 0.5,
            action=dsp.body(take, "metal", "bar", length_m=0.14, damping=0.85, count=10),
            overload=take.between(7, 15),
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


source("gun", usual="shoot")
source(
    "rifle", is_a="gun", nouns=["sniper rifle", "hunting rifle", "sniper", "musket"], settings={"size": vary(0.6, 0.85)}
)
source("shotgun", is_a="gun", usual="shoot", places=["field", "forest", "valley"])


@recipe(
    "shotgun",
    "shoot",
    verbs=["fire", "go off", "blast", "boom", "bang"],
    rhythm=Spaced(gap_s=(0.1, 0.5)),
    distance_m=(3, 15),
)
def shotgun(take: Take, *, size: Size = vary(0.7, 0.95)) -> Iterator[Beat]:
    """A wide, deep blast with no bullet's crack, and the pump racked for the next."""
    gun, steel = replace(Firearm.of_size(take, size), supersonic=False), _receiver(take, size)
    while True:
        racking = dsp.after(take, take.between(0.6, 0.8), dsp.peak(_rack(take, steel), -14))
        yield Beat(dsp.mix(gun.shot(take), racking), take.between(1.4, 2.2))


@recipe(
    "machine gun",
    "fire",
    nouns={"submachine gun": {"size": 0.25}, "assault rifle": {}, "automatic rifle": {}, "automatic weapon": {}}
    | {"machinegun": {}, "automatic gun": {}, "minigun": {"speed": 1.0}, "uzi": {"size": 0.2, "speed": 0.75}},
    verbs=["shoot", "rattle", "go off", "chatter"],
    names=["automatic fire", "automatic gunfire", "rapid fire", "machine gunfire"],
    context=["burst", "bullet", "round"],
    rhythm=Spaced(gap_s=(0.2, 0.7)),
    places=["field", "street", "forest", "yard"],
    distance_m=(4, 25),
)
def machine_gun(take: Take, *, size: Size = vary(0.3, 0.75), speed: Speed = vary(0.25, 0.6)) -> Iterator[Beat]:
    """Bursts at the rate at which the bolt cycles."""
    gun, cycle_s = Firearm.of_size(take, size), 60 / blend(speed, 420, 1300)
    gun = replace(gun, gas_s=0.4 * gun.gas_s, roll_db=gun.roll_db - 5)
    rounds = [gun.shot(take) for _ in range(6)]  # enough that no ear finds the repeats
    while True:
        fired_s = dsp.cycle_times(take, take.between(0.45, 1.5), 1 / cycle_s, jitter=0.025)
        shots = ((at_s, dsp.db(take.between(-2.5, 0)) * take.choose(*rounds)) for at_s in fired_s)
        yield Beat(dsp.scatter(take, fired_s[-1] + gun.roll_s, shots), fired_s[-1] + take.between(0.3, 0.9))


@recipe(
    "gun",
    "cock",
    context=["slide", "bolt", "charging handle", "hammer", "pump action", "empty"],
    names=["dry fire", "dry firing"],
    verbs=["rack", "pump", "chamber", "click"],
    rhythm=Spaced(gap_s=(0.7, 1.5)),
    places=["studio", "room", "yard"],
    distance_m=(0.4, 1.2),
)
def cock(take: Take, *, size: Size = vary(0.15, 0.7)) -> Iterator[Audio]:
    """The slide drawn back against its spring, and slammed home."""
    steel = _receiver(take, size)
    while True:
        yield _rack(take, steel)


@recipe(
    "gun",
    "reload",
    verbs=["load"],
    names=["reload"],
    context=["magazine", "ammo", "ammunition", "bullet", "clip", "shell", "bolt", "cartridge"],
    rhythm=Spaced(gap_s=(1.0, 2.0)),
    places=["studio", "room", "yard"],
    distance_m=(0.4, 1.2),
)
def reload(take: Take, *, size: Size = vary(0.15, 0.7)) -> Iterator[Audio]:
    """The catch pressed, one magazine slid out and another slapped in, and a round chambered."""
    steel = _receiver(take, size)
    while True:
        released = dsp.mix(0.4 * _clack(take, steel), 0.15 * _slide(take, steel, 0.2))
        seated = dsp.join(
            0.2 * _slide(take, steel, 0.14), dsp.mix(_clack(take, steel), dsp.burst(take, 0.06, (120, 700)))
        )
        seated_s = take.between(0.6, 0.9)
        racked = dsp.after(take, seated_s + take.between(0.5, 0.7), _rack(take, steel))
        yield dsp.mix(released, dsp.after(take, seated_s, 0.6 * seated), racked)


def _receiver(take: Take, size: float) -> dsp.Body:
    return dsp.body(take, "metal", "box", length_m=blend(size, 0.2, 0.4), damping=1, count=48)


def _clack(take: Take, steel: dsp.Body) -> Audio:
    """Parts with play between them never land all at once."""
    return dsp.hit(take, steel, [0.4, 1, 0.25], by=_BOLT, at_s=[0, take.between(0.006, 0.015), 0.03])


def _slide(take: Take, steel: dsp.Body, length_s: float) -> Audio:
    return dsp.peak(dsp.colour(take, dsp.scrape(take, length_s, [0, 1, 0.8, 0], grit=0.6), steel))


def _rack(take: Take, steel: dsp.Body) -> Audio:
    back = dsp.join(0.3 * _slide(take, steel, take.between(0.06, 0.1)), 0.7 * _clack(take, steel))
    home = dsp.join(0.3 * _slide(take, steel, 0.05), _clack(take, steel.scaled(pitch=0.9)))
    return dsp.mix(0.3 * _clack(take, steel), back, dsp.after(take, take.between(0.2, 0.32), home))


@recipe(
    "bullet",
    "ricochet",
    verbs=["whine", "whizz", "zing", "bounce"],
    names=["ricochet"],
    rhythm=Spaced(gap_s=(0.2, 0.9)),
    places=["field", "street", "forest"],
    distance_m=(4, 15),
)
def ricochet(take: Take) -> Iterator[Audio]:
    """A bullet smacks off stone and tumbles away, its whine falling as it slows."""
    while True:
        length_s, start_hz = take.between(0.7, 1.3), take.between(2500, 4500)
        pitch_hz = start_hz / dsp.curve(take, length_s, [1, take.between(2, 3.2)])
        tumbling = 1 + 0.6 * dsp.wobble(take, length_s, rate_hz=pitch_hz / 35)
        whine = dsp.tone(take, length_s, pitch_hz, harmonics_db=(0, -12, -20)) + dsp.band(
            take, length_s, pitch_hz, q=14
        )
        flight = dsp.peak(whine * tumbling * dsp.decay(take, length_s, t60_s=1.5 * length_s, attack_s=0.03), -3)
        yield dsp.mix(supersonic_crack(take, 0.0003), roar(take, 0.2, peak_hz=1200, top_hz=12_000), flight)


@recipe(
    "laser",
    "fire",
    nouns=["laser gun", "blaster", "ray gun", "phaser", "laser beam"],
    verbs=["shoot", "zap", "blast"],
    names=["pew"],
    context=["sci fi", "futuristic"],
    rhythm=Bouts(rate_hz=(2.5, 5), events=(2, 4), rest_s=(0.3, 0.8)),
    places=["studio", "corridor"],
)
def laser(take: Take, *, size: Size = vary(0.2, 0.7)) -> Iterator[Audio]:
    """The films' blaster: a tap on a long taut wire, along which the treble outruns the bass."""
    length_s, top_hz = blend(size, 0.2, 0.7), blend(size, 7000, 3500)
    while True:
        pitch_hz = take.around(top_hz, 0.08) / dsp.curve(take, length_s, [1, 5]) ** 2
        strands = dsp.mix(*(dsp.tone(take, length_s, pitch_hz * detune) for detune in (1, 1.04, 0.71)))
        chirp = dsp.peak(strands * dsp.decay(take, length_s, t60_s=1.6 * length_s))
        yield dsp.mix(chirp, 0.4 * dsp.burst(take, 0.04, (800, 9000)), dsp.after(take, 0.3 * length_s, 0.2 * chirp))
