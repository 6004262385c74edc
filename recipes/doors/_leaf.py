"""The moving part of a door, gate or lid: how it is built, and how it rings."""

from dataclasses import dataclass
from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import Audio, Modes, Span, Take, blend
from procsynth.library import Choice


@dataclass(frozen=True)
class Build:
    lowest_hz: Span  # of the largest and of the smallest, if made of wood
    mounting_loss: float  # the loss factor that frame, seals and filling add at 500 Hz
    catch: str  # what holds it shut: a sprung "latch", a drop "bar", a "magnet" or a rubber "seal"
    air_db: float  # the push of air as it meets its frame
    play: float  # how freely it rebounds and chatters, 0 to 1
    swing_s: float
    baffle_hz: float = 30.0  # below this, air slips round it and little is radiated

    @property
    def cushioned(self) -> bool:
        """Whether it is bedded in rubber or felt, and so neither squeaks nor bangs as it opens."""
        return self.mounting_loss > 0.05


BUILDS = {
    "room door": Build((48, 105), 0.035, "latch", -2, 0.3, 1.0),
    "sliding door": Build((38, 70), 0.08, "latch", 2, 0.2, 0.9),
    "gate": Build((90, 220), 0.022, "bar", -30, 0.8, 1.6, baffle_hz=1100),
    "cupboard": Build((95, 200), 0.025, "magnet", -8, 0.5, 0.5),
    "window": Build((80, 190), 0.025, "latch", -10, 0.55, 0.7),
    "lid": Build((130, 420), 0.015, "magnet", -10, 0.6, 0.45, baffle_hz=150),
    "drawer": Build((55, 120), 0.09, "magnet", 0, 0.35, 0.5),
    "car door": Build((38, 65), 0.11, "latch", 3, 0.05, 0.6),
    "fridge door": Build((45, 85), 0.09, "seal", 0, 0.1, 0.6),
    "garage door": Build((30, 55), 0.05, "bar", -6, 0.9, 2.2),
    "elevator door": Build((40, 70), 0.09, "latch", 0, 0.2, 1.8),
}
Kind = Annotated[str, Choice(tuple(BUILDS), "what kind of door it is")]
NEAR_M = (0.5, 1.2)  # a door is recorded from about arm's length
_HIGHEST_HZ = 11_000.0


class Leaf:
    """One door. All that touches it is heard through its modes."""

    def __init__(self, take: Take, kind: str, material: str, size: float) -> None:
        self.take, self.build, self.material, self.size = take, BUILDS[kind], material, size
        substance = dsp.MATERIALS[material]
        self.contact_s = substance.contact_s
        stiffness = (substance.wave_speed_m_s / dsp.MATERIALS["wood"].wave_speed_m_s) ** 0.5
        self.lowest_hz = take.around(blend(1 - size, *self.build.lowest_hz) * stiffness, 0.1)
        rng = take.noise_rng()
        # Sheet metal and glass lose little, so more of their modes stand apart.
        self.rings = substance.loss_factor < 0.005
        count = 160 if self.rings else 120
        hz = blend(((np.arange(count) + rng.random(count)) / count) ** 0.7, self.lowest_hz, _HIGHEST_HZ)
        bare_steel = material == "metal" and not self.build.cushioned
        mounting = take.around(self.build.mounting_loss, 0.2) * (0.35 if bare_steel else 0.4 if self.rings else 1)
        loss = substance.loss_factor + mounting * (500 / hz) ** 0.9
        t60_s = np.minimum(2.2 / (loss * hz), 1.2) * np.exp(rng.normal(0, 0.25, count))
        # A broad panel has many more modes than these, so each long one is given less weight.
        weight = np.minimum(1, 0.08 / t60_s) ** 0.5 / np.hypot(1, (self.build.baffle_hz / hz) ** 2)
        tilt = (hz / self.lowest_hz) ** (0.1 if self.rings else -0.1)
        self.modes = Modes(hz, t60_s, rng.standard_normal(count) * weight * tilt)
        self.swing_s = take.around(self.build.swing_s * blend(size, 0.75, 1.35) * (1.25 if self.rings else 1), 0.15)

    def hit(self, contact_s: float, level_db: float = 0.0) -> Audio:
        """A blow on the leaf, with the dead knock of its joints and frame."""
        take = self.take
        ringing = dsp.strike(take, self.modes, contact_s=contact_s, click_db=-10)
        lowest_hz, top_hz = 0.3 * self.build.baffle_hz + 50, 0.7 / contact_s + self.build.baffle_hz
        joints = dsp.burst(take, take.between(0.1, 0.2), (lowest_hz, top_hz), attack_s=contact_s)
        return dsp.peak(dsp.mix(ringing, joints * (1.5 if self.rings else 2)), level_db)

    def carry(self, force: Audio, *, direct: float = 0.3) -> Audio:
        """A sustained force as the leaf radiates it, with the share `direct` heard unchanged. Peaks at 1."""
        even = Modes(self.modes.hz, self.modes.t60_s, self.modes.gain / np.sqrt(self.modes.t60_s))
        ringing = dsp.level(dsp.resonate(self.take, force, even))
        return dsp.peak(dsp.mix((1 - direct) * ringing, direct * dsp.level(force)))

    def chatter(self, duration_s: float, rate_hz: dsp.Curve) -> Audio:
        """The leaf and its fittings knocking about in their play."""
        take = self.take
        times_s = np.append(0.002, dsp.random_times(take, duration_s, rate_hz, clumping=0.3))
        vigour = dsp.value_at(rate_hz, times_s, duration_s) + 1
        knocks = dsp.impulses(take, duration_s, times_s, vigour * dsp.db(take.noise_rng().normal(0, 5, len(times_s))))
        return self.carry(dsp.lowpass(take, knocks, 1.5 / (self.contact_s + 0.0002)), direct=0.15)

    def meet_frame(self, force: float) -> Audio:
        """It lands on its stop, never squarely, with a push of air and a rebound. Peaks at 1."""
        take, build = self.take, self.build
        padding_s = 0.0 if build.catch == "bar" else 0.6 * build.mounting_loss**2  # lossy seals are soft
        contact_s = (self.contact_s + 0.0001 + padding_s) * blend(force, 1.2, 0.35)
        air = dsp.peak(
            dsp.burst(take, blend(force, 0.2, 0.45), (30, 2.2 * self.lowest_hz), attack_s=0.006), build.air_db
        )
        far_corner = dsp.after(take, take.between(0.006, 0.025), self.hit(contact_s, take.between(-7, -1)))
        shaking = self.chatter(blend(force * build.play, 0.12, 0.9), [70, 25, 6, 0])
        rebound = dsp.peak(shaking, blend(build.play, -22, -8) + blend(force, -6, 0))
        settling = dsp.burst(take, 0.25, (0.3 * build.baffle_hz + 20, build.baffle_hz + 300), attack_s=0.005)
        settled = dsp.after(take, take.between(0.04, 0.1), dsp.peak(settling, -7))
        return dsp.peak(dsp.mix(self.hit(contact_s), far_corner, air, dsp.after(take, 0.035, rebound), settled))

    def air(self, duration_s: float) -> Audio:
        """The draught of its swing."""
        draught = dsp.noise(self.take, duration_s, {60: 0, 250: -6, 1200: -16, 8000: -32})
        return dsp.peak(dsp.shape(draught, [0, 0.6, 1, 0.5, 0]), self.build.air_db)
