"""Handles, latches, bolts and seals: the small parts that hold a door shut."""

from procsynth import dsp
from procsynth.dsp import Audio, blend

from ._leaf import Leaf

_LATCH = dsp.Contact(0.0001, chatter_s=0.045, noise_db=6, sharp=True)


class Hardware:
    def __init__(self, leaf: Leaf) -> None:
        self.leaf, self.take = leaf, leaf.take
        length_m = self.take.around(blend(leaf.size, 0.11, 0.2), 0.2)
        case = dsp.body(self.take, "metal", "box", length_m=length_m, damping=1, count=64)
        # A bare bar rings on, and a latch is packed in grease.
        self.steel = case.scaled(ring=2.5 if leaf.build.catch == "bar" else self.take.between(0.45, 0.9))

    def click(self, level_db: float = 0.0) -> Audio:
        """Steel meets steel and jolts the leaf. Worn parts have play, so one click is a short flurry."""
        take = self.take
        flurry_s = dsp.random_times(take, 0.12, [220, 70, 15, 0])
        bounces = take.between(0.2, 0.5) * blend(flurry_s / 0.12, 1, 0.1) * take.rng.random(len(flurry_s))
        part = self.steel.scaled(pitch=take.around(1, 0.1))
        steel = dsp.hit(take, part, [1.5, *bounces], by=_LATCH, at_s=[0, *(0.006 + flurry_s)])
        return dsp.peak(dsp.mix(steel, self.leaf.hit(0.001, take.between(0.7, 1.4))), level_db)

    def rub(self, duration_s: float, level_db: float) -> Audio:
        """A spring winding up, or a bolt sliding in its keep."""
        take = self.take
        sliding = dsp.scrape(take, duration_s, [0, 0.8, 1, 0], grit=0.9)
        return dsp.peak(dsp.colour(take, dsp.highpass(take, sliding, 400), self.steel), level_db)

    def release(self) -> Audio:
        """Letting the leaf go. Peaks at 1."""
        take, leaf, catch = self.take, self.leaf, self.leaf.build.catch
        if catch == "seal":
            peel_s = take.between(0.08, 0.16)
            peeling = dsp.shape(dsp.crackle(take, peel_s, 900, hz=(250, 3000), t60_s=0.006), [0, 0.4, 1, 0])
            return dsp.peak(
                dsp.mix(dsp.peak(peeling, -5), dsp.after(take, 0.8 * peel_s, dsp.mix(leaf.hit(0.004), self._bottles())))
            )
        if catch == "magnet":
            pull = dsp.mix(self.click(-4), leaf.hit(0.0015))
            return dsp.peak(dsp.mix(leaf.hit(0.0011, 0.16), dsp.after(take, take.between(0.06, 0.15), pull)))
        turn_s = take.between(0.12, 0.28)
        freed_s = turn_s + take.between(0.05, 0.14)
        unstuck = dsp.mix(
            leaf.hit(0.0016, 0.5), dsp.peak(leaf.chatter(0.2, [50, 15, 0]), blend(leaf.build.play, -18, -8))
        )
        return dsp.peak(
            dsp.mix(
                self.click(take.between(-14, -6)),
                self.rub(turn_s, -15),
                dsp.after(take, turn_s, self.click()),
                dsp.after(take, freed_s, unstuck),
                dsp.after(take, freed_s + take.between(0.15, 0.35), self.click(take.between(-10, -3))),  # the return
            )
        )

    def shut(self, force: float) -> Audio:
        """The catch rides over its keep, the leaf lands, and the catch drops home. Peaks at 1."""
        take, catch = self.take, self.leaf.build.catch
        landing = self.leaf.meet_frame(force)
        if catch == "seal":
            return dsp.peak(
                dsp.mix(landing, dsp.peak(dsp.burst(take, 0.12, (300, 2500), attack_s=0.01), -18), self._bottles())
            )
        if catch == "magnet":
            return dsp.peak(dsp.mix(landing, self.click(-9)))
        riding_s = take.around(blend(force, 0.16, 0.025), 0.2)
        home = dsp.after(take, take.between(0.01, 0.05), self.click(blend(force, -2, -7)))
        riding = dsp.mix(self.click(blend(force, -9, -14)), self.rub(riding_s, -20))
        return dsp.peak(dsp.mix(riding, dsp.after(take, riding_s, dsp.mix(landing, home))))

    def _bottles(self) -> Audio:
        """What stands on the shelves of a sealed door clinks when it is jolted."""
        take = self.take
        clinks = dsp.particles(take, 0.4, [40, 14, 0, 0], hz=(1600, 6500), t60_s=0.09)
        return dsp.after(take, 0.02, dsp.peak(dsp.fade(take, clinks), take.between(-24, -14)))
