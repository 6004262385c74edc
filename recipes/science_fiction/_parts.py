"""What the machines of science fiction are built from: coils, arcs, thrust and heavy hardware."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Take

FUTURISTIC = ("sci fi", "scifi", "science fiction", "futuristic", "space", "alien", "high tech", "hi tech", "cyber")
ENERGETIC = (*FUTURISTIC, "energy", "electronic", "electric", "synthetic", "power")


def futuristic(*things: str) -> list[str]:
    """Everyday things, with the words that make them a spaceship's."""
    return [f"{kind} {thing}" for kind in ("sci fi", "scifi", "science fiction", "futuristic") for thing in things]


def words(*groups: Iterable[str], **settings: float | str) -> dict[str, dict[str, float | str]]:
    """Words that all set the same parameters."""
    return {word: settings for group in groups for word in group}


def featuring(take: Take, *layers: Audio) -> Audio:
    """One of the layers in front and the others well behind it, so that each machine has its own voice. RMS 1."""
    front, behind_db = take.integer(0, len(layers) - 1), take.between(-20, -9)
    return dsp.level(dsp.mix(*(dsp.level(layer, behind_db * (k != front)) for k, layer in enumerate(layers))))


def whine(take: Take, seconds: float, hz: dsp.Curve) -> Audio:
    """A turbine or a charging capacitor: a few unrelated partials, blurred by turbulence. RMS 1."""
    path_hz = dsp.unsteady(take, seconds, hz, rate_hz=9, depth_st=0.05)
    ratios = (1, *sorted(take.between(1.05, 4) for _ in range(take.integer(2, 5))))
    partials = dsp.mix(*(dsp.tone(take, seconds, ratio * path_hz) / ratio**1.5 for ratio in ratios))
    return dsp.level(
        partials * dsp.swell(take, seconds, rate_hz=40, depth_db=1.5) + 0.3 * dsp.band(take, seconds, path_hz, q=14)
    )


def arcing(take: Take, seconds: float, rate_hz: dsp.Curve = 900.0) -> Audio:
    """Sparks that come and go. RMS 1."""
    sparks = dsp.crackle(take, seconds, rate_hz, hz=(1200, 12_000), t60_s=0.003, clumping=0.8)
    buzz = dsp.highpass(take, dsp.pulses(take, seconds, take.between(70, 140), jitter=0.15, shimmer_db=5), 800)
    return dsp.level((sparks + dsp.level(buzz, -3)) * dsp.swell(take, seconds, rate_hz=20, depth_db=6))


def thrust(take: Take, seconds: float, power: dsp.Curve, *, size: float) -> Audio:
    """A jet of hot gas, which brightens and begins to crackle as `power` nears 1. RMS 1."""
    power, lowest_hz = np.atleast_1d(np.asarray(power, dtype=float)), blend(size, 260, 60)
    muffling_db = take.choose(0, 6, 14)  # beside the nozzle, or through more and more of the hull
    gas = dsp.noise(take, seconds, {25: -3, lowest_hz: 0, 4 * lowest_hz: -13 - muffling_db, 12_000: -34 - muffling_db})
    shocks = dsp.crackle(take, seconds, blend(power, 30, 500), hz=(250, 7000), t60_s=0.006, strength=power**2)
    jet = gas * dsp.swell(take, seconds, rate_hz=18, depth_db=2) + dsp.db(-18 - 0.7 * muffling_db) * shocks
    return dsp.level(dsp.lowpass(take, jet, blend(power, 300, 9000), q=0.6))


def blast(take: Take, seconds: float, *, peak_hz: float, top_hz: float = 9000.0) -> Audio:
    """Gas let go at once, whose treble dies first. Peaks at 1."""
    gas = dsp.noise(take, seconds, {peak_hz / 3: -4, peak_hz: 0, 14_000: -4.5 * np.log2(14_000 / peak_hz)})
    cooling = dsp.lowpass(take, gas, np.geomspace(top_hz, max(top_hz / 10, 1.5 * peak_hz), 16), q=0.6)
    return dsp.peak(cooling * dsp.swell(take, seconds, rate_hz=22 / seconds, depth_db=2.5) * dsp.decay(take, seconds))


def kick(take: Take, seconds: float, hz: float) -> Audio:
    """The recoil under a discharge: a puff of low air round a note that drops quickly to `hz`. Peaks at 1."""
    note = dsp.sweep(take, seconds, [3 * hz, hz], haste=12) * dsp.decay(take, seconds, t60_s=0.7 * seconds)
    return dsp.saturate(dsp.mix(0.4 * note, dsp.burst(take, seconds, (0.7 * hz, 5 * hz), attack_s=0.002)), 1.8)


def air(take: Take, seconds: float, hz: dsp.Curve, *, q: float = 1.0) -> Audio:
    """A rush with no hiss above it. RMS 1."""
    return dsp.level(dsp.lowpass(take, dsp.band(take, seconds, hz, q=q), 2.5 * np.asarray(hz)))


def vent(take: Take, seconds: float, hz: float, *, opening_s: float = 0.015) -> Audio:
    """A valve lets out air until the pressure is gone. Peaks at 1."""
    jet = air(take, seconds, [1.2 * hz, hz, 0.6 * hz], q=1.3) + 0.3 * dsp.band(take, seconds, 1.7 * hz, q=9)
    opened = dsp.fade(take, dsp.highpass(take, jet, 0.25 * hz), in_s=opening_s)
    return shaped(take, opened, dsp.db(dsp.glide([0, -5, -16, -42])))


def clunk(take: Take, length_m: float, *, ring: float = 1.0) -> Audio:
    """A steel part `length_m` long comes home, and rebounds once. Peaks at 1."""
    steel = dsp.body(take, "metal", "box", length_m=length_m, damping=0.7, count=36).scaled(ring=ring)
    knocks = dsp.hit(
        take, steel, [1, 0.35], by=dsp.Contact(0.0006 * length_m, 0.02, -4), at_s=[0, take.between(0.02, 0.06)]
    )
    return dsp.peak(dsp.mix(knocks, 0.7 * dsp.strike(take, dsp.cavity(55 / length_m**0.7, q=2.5), contact_s=0.002)))


@dataclass(frozen=True)
class Servo:
    """A small fast motor behind a gear train."""

    rpm: float
    gear_ratio: float
    casing_hz: float
    spin_up_s: float
    build: int  # seeds the motor's own resonances, so that every move has the same

    @classmethod
    def drawn(cls, take: Take, size: float) -> "Servo":
        rpm, casing_hz = take.around(blend(size, 13_000, 3000), 0.2), take.around(blend(size, 4200, 1400), 0.2)
        return cls(rpm, take.between(8, 13), casing_hz, take.between(0.06, 0.15), take.integer(0, 2**31))

    def move(self, take: Take, seconds: float, top_speed: float = 1.0) -> Audio:
        """From rest to rest, sagging or gaining as the load changes. Peaks at 1."""
        ramp = min(0.35, self.spin_up_s / seconds)
        cruise = dsp.glide([0.25, 1, take.between(0.88, 1.15), 0.2], [0, ramp, 1 - ramp, 1], ease=0.6 * ramp)
        same = Take(seed=self.build, sample_rate=take.sample_rate, repeat=int(take.noise_rng().integers(2**31)))
        running = dsp.motor(
            same,
            seconds,
            self.rpm * top_speed * cruise,
            slots=6,
            gear_ratio=self.gear_ratio,
            whine_db=-4,
            gears_db=0,
            brushes_db=-9,
            air_db=-25,
            casing_hz=self.casing_hz,
        )
        return dsp.peak(dsp.fade(take, running))


def bleep(take: Take, seconds: float, hz: dsp.Curve, *, ratio: float = 2.0, index: float = 0.7) -> Audio:
    """One note from a panel's small speaker. Peaks near 1."""
    note = dsp.fm(take, seconds, hz, ratio=ratio, index=[index, 0.4 * index])
    return dsp.fade(take, dsp.shape(note, [1, 0.6]), in_s=0.002, out_s=0.3 * seconds)


def shaped(take: Take, audio: Audio, gain: dsp.Curve, level_db: float = 0.0) -> Audio:
    """A sustained part as a gesture that starts and ends smoothly, and peaks at `level_db`."""
    return dsp.peak(dsp.fade(take, dsp.shape(audio, gain), in_s=0.003, out_s=0.015), level_db)


def levels(levels_db: list[float], at: list[float] | None = None) -> Audio:
    """A gain that passes smoothly through some levels."""
    return dsp.db(dsp.glide(levels_db, at, ease=0.04))


def allotted(take: Take, wanted_s: float) -> float:
    """The length of a whole action, which leaves some of the take for its tail."""
    return min(take.around(wanted_s, 0.12), 0.85 * take.duration_s)


def rung_out(take: Take, audio: Audio, rt60_s: float, *, wet_db: float = -10.0, damping_hz: float = 4000.0) -> Audio:
    """With the tail of a whole action, which dies away within the take."""
    kept = dsp.reverberate(take, audio, rt60_s, wet_db=wet_db, damping_hz=damping_hz)[: take.samples(take.duration_s)]
    return dsp.fade(take, kept, in_s=0, out_s=0.12 * take.seconds(kept))
