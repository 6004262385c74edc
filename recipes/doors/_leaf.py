"""The moving part of a door, gate or lid: how it is built, and how it rings."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from procsynth import dsp
from procsynth.dsp import Audio, Span, Take, blend
from procsynth.library import Choice, vary


@dataclass(frozen=True)
class Build:
    length_m: Span  # of the smallest and of the largest
    thickness_m: float  # if made of wood
    damping: float  # by its frame, seals and filling
    catch: str  # what holds it shut: a sprung "latch", a drop "bar", a "magnet" or a rubber "seal"
    air_db: float  # the push of air as it meets its frame
    play: float  # how freely it rebounds and chatters, 0 to 1
    swing_s: float
    padding_s: float  # how far its seals draw out its landing
    baffle_hz: float = 30.0  # below this, air slips round it and little is radiated

    @property
    def cushioned(self) -> bool:
        """Whether it is bedded in rubber or felt, and so neither squeaks nor bangs as it opens."""
        return self.damping == 1


BUILDS = {
    "room door": Build((1.65, 2.45), 0.045, 0.8, "latch", -2, 0.3, 1.0, 0.0007),
    "sliding door": Build((2.0, 2.7), 0.045, 1, "latch", 2, 0.2, 0.9, 0.004),
    "gate": Build((0.6, 1.0), 0.012, 0.78, "bar", -16, 0.8, 1.3, 0, baffle_hz=450),
    "cupboard": Build((0.85, 1.25), 0.024, 0.72, "magnet", -8, 0.5, 0.5, 0.0004),
    "window": Build((1.0, 1.55), 0.03, 0.72, "latch", -10, 0.55, 0.7, 0.0004),
    "lid": Build((0.5, 0.9), 0.016, 0.6, "magnet", -10, 0.6, 0.45, 0.00014, baffle_hz=150),
    "drawer": Build((1.25, 1.85), 0.03, 1, "magnet", 0, 0.35, 0.5, 0.005),
    "car door": Build((2.4, 3.1), 0.06, 1, "latch", 3, 0.05, 0.6, 0.007),
    "fridge door": Build((1.9, 2.6), 0.05, 1, "seal", 0, 0.1, 0.6, 0.005),
    "oven door": Build((0.55, 0.85), 0.012, 0.95, "latch", -8, 0.5, 0.4, 0.0006, baffle_hz=120),
    "garage door": Build((2.4, 3.2), 0.05, 0.9, "bar", -6, 0.9, 2.2, 0),
    "elevator door": Build((2.1, 2.8), 0.05, 1, "latch", 0, 0.2, 1.8, 0.005),
}
Kind = Annotated[str, Choice(tuple(BUILDS), "what kind of door it is")]


class _Core(NamedTuple):
    """How a leaf is put together, against a plain slab."""

    span: float = 1.0  # of the part that rings, as a share of the leaf
    wall: float = 1.0  # its thickness, likewise
    damping: float = 0.0  # added
    boom_db: float = 0.0  # the flexing of the whole leaf under a knuckle
    joints_s: float = 0.15  # how long they knock after a blow
    joints_db: float = 10.0
    play: float = 0.0  # added
    speaks_hz: float = 0.0  # below this, the stiles round a thin part hold it still


_CORES = {
    "slab": _Core(),
    "solid": _Core(wall=1.25, damping=0.1, boom_db=-5, joints_s=0.06, joints_db=4, play=-0.2),
    "hollow": _Core(span=0.75, wall=0.6, damping=-0.15, boom_db=2, joints_s=0.1, joints_db=0, speaks_hz=130),
    "panelled": _Core(span=0.3, wall=0.24, damping=0.05, boom_db=-20, joints_s=0.07, joints_db=-2, speaks_hz=650),
    "planked": _Core(
        span=0.5, wall=0.45, damping=-0.05, boom_db=-9, joints_s=0.12, joints_db=3, play=0.5, speaks_hz=400
    ),
    "glazed": _Core(span=0.6, wall=0.7, boom_db=-6, joints_s=0.1, joints_db=5, play=0.3, speaks_hz=250),
}
Core = Annotated[str, Choice(tuple(_CORES), "how a house door's leaf is put together")]
ANY_CORE = vary(*_CORES)
NEAR_M = (0.5, 1.2)  # a door is recorded from about arm's length
_USUAL_RING_S = 0.08  # of a wooden door's modes
_BEADING = dsp.Contact(0.0001, chatter_s=0.02, noise_db=3, sharp=True)
_LANDING_M_S = (0.1, 4.0)  # eased shut, and slammed


class Leaf:
    """One door. All that touches it is heard through its modes."""

    def __init__(self, take: Take, kind: str, material: str, size: float, core: str = "slab") -> None:
        self.take, self.material, self.size = take, material, size
        core = core if kind == "room door" else "slab"
        self.core, self.glazed = _CORES[core], core == "glazed" or material == "glass"
        self.build = replace(BUILDS[kind], play=BUILDS[kind].play + self.core.play)
        substance, build = dsp.MATERIALS[material], self.build
        # Sheet metal and glass lose little, so more of their modes stand apart.
        self.rings = substance.loss_factor < 0.005
        self.heavy = material == "metal" and kind in ("room door", "gate")
        self.barred = material == "metal" and kind == "gate"
        stiffness = substance.wave_speed_m_s / dsp.MATERIALS["wood"].wave_speed_m_s
        panel = dsp.body(
            take,
            material,
            "plate",
            length_m=self.core.span * blend(size, *build.length_m),
            thickness_m=self.core.wall * build.thickness_m / stiffness**0.5,  # a stiffer material is used thinner
            damping=take.around(build.damping + self.core.damping - 0.15 * self.rings, 0.05),
            count=112,
        )
        self.lowest_hz = float(panel.hz.min()) * self.core.span**2 / self.core.wall  # of the whole leaf
        if build.catch != "bar":  # it shakes its frame
            panel += dsp.body(take, "wood", "block", length_m=take.around(2.1), thickness_m=0.045, damping=1, count=24)
        # A broad panel has many more modes than these, so each long one is given less weight.
        weight = np.minimum(1, _USUAL_RING_S / panel.t60_s) ** 0.5 / np.hypot(1, (build.baffle_hz / panel.hz) ** 2)
        self.panel = replace(panel, gain=weight * panel.gain)
        self.swing_s = take.around(build.swing_s * blend(size, 0.75, 1.35) * (1.25 if self.rings else 1), 0.15)

    def hit(self, touch_s: float, speed_m_s: ArrayLike = 1.0, *, at_s: ArrayLike = 0.0) -> Audio:
        """A blow on the leaf, whose joints and frame knock as they settle. Peaks at the speed."""
        settling_s = self.take.around(self.core.joints_s, 0.2) * (1.6 if self.rings else 1)
        joints = dsp.Contact(touch_s, settling_s, noise_db=self.core.joints_db - 2 * self.rings, sharp=True)
        blow = dsp.hit(self.take, self.panel, speed_m_s, by=joints, at_s=at_s)
        if not self.barred:
            return blow
        clang = dsp.hit(self.take, self._bars, speed_m_s, by=dsp.Contact(0.3 * touch_s, sharp=True), at_s=at_s)
        return dsp.peak(dsp.mix(blow, 0.5 * clang)) * float(np.max(speed_m_s))

    @cached_property
    def _bars(self) -> dsp.Modes:
        """Railings are welded at their ends and free between, so they ring on after the frame is still."""
        take = self.take
        lowest_hz = take.around(blend(self.size, 420, 200), 0.15)
        return dsp.dense_modes(take, (lowest_hz, 7000), t60_s=take.between(0.35, 0.8), count=110, slope_db_octave=0)

    def carry(self, force: Audio, *, direct: float = 0.3) -> Audio:
        """A sustained force as the leaf radiates it, with the share `direct` heard unchanged. Peaks at 1."""
        force = dsp.join(force, dsp.silence(self.take, float(self.panel.t60_s.max())))
        return dsp.peak(dsp.colour(self.take, force, self.panel, amount=1 - direct))

    def chatter(self, duration_s: float, rate_hz: dsp.Curve) -> Audio:
        """The leaf and its fittings knocking about in their play. Peaks at 1."""
        take = self.take
        times_s = np.append(0.002, dsp.random_times(take, duration_s, rate_hz, clumping=0.3))
        speeds = (dsp.value_at(rate_hz, times_s, duration_s) + 1) * dsp.db(take.noise_rng().normal(0, 5, len(times_s)))
        fitting = dsp.Contact(0.4 * self.panel.substance.contact_s + 0.00008, 0.002, noise_db=-8, sharp=True)
        return dsp.hit(take, self.panel, speeds / speeds.max(), by=fitting, at_s=times_s)

    def meet_frame(self, force: float) -> Audio:
        """It lands on its stop, never squarely, with a push of air and a rebound. Peaks at 1."""
        take, build = self.take, self.build
        touch_s = 0.56 * (self.panel.substance.contact_s + 0.0001 + build.padding_s)
        corners = blend(force, *_LANDING_M_S) * np.array([1, take.between(0.45, 0.9)])
        landing = dsp.peak(self.hit(touch_s, corners, at_s=[0, take.between(0.006, 0.025)]), 1)
        air = dsp.peak(
            dsp.burst(take, blend(force, 0.2, 0.45), (30, 2.2 * self.lowest_hz), attack_s=0.006), build.air_db
        )
        shaking = self.chatter(blend(force * build.play, 0.12, 0.9), [70, 25, 6, 0])
        rebound = shaking * dsp.db(blend(build.play, -22, -8) + blend(force, -6, 0))
        settling = dsp.burst(take, 0.25, (0.3 * build.baffle_hz + 20, build.baffle_hz + 300), attack_s=0.005)
        settled = dsp.after(take, take.between(0.04, 0.1), dsp.peak(settling, -7))
        pane = self.pane(blend(force, 0.2, 0.6)) * dsp.db(blend(force, -10, -2))
        return dsp.peak(dsp.mix(landing, air, dsp.after(take, 0.035, rebound), settled, pane))

    def pane(self, duration_s: float) -> Audio:
        """Its glass, if it has any, buzzing in the beading after a jolt. Peaks at 1."""
        take = self.take
        if not self.glazed:
            return np.zeros(1)
        times_s = 0.004 + dsp.cycle_times(take, duration_s, take.between(35, 70), jitter=0.3)
        speeds = dsp.db(take.noise_rng().normal(0, 3, len(times_s)) - 40 * times_s / duration_s)
        return dsp.peak(dsp.hit(take, self._glass, speeds, by=_BEADING, at_s=times_s))

    @cached_property
    def _glass(self) -> dsp.Body:
        return dsp.body(self.take, "glass", "plate", length_m=0.45, thickness_m=0.004, damping=0.9, count=40)

    def air(self, duration_s: float) -> Audio:
        """The draught of its swing."""
        draught = dsp.noise(self.take, duration_s, {60: 0, 250: -6, 1200: -16, 8000: -32})
        return dsp.peak(dsp.shape(draught, [0, 0.6, 1, 0.5, 0]), self.build.air_db)
