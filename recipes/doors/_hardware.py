"""Handles, latches, bolts and seals: the small parts that hold a door shut."""

from procsynth import dsp
from procsynth.dsp import Audio, blend

from ._leaf import Leaf


class Hardware:
    def __init__(self, leaf: Leaf) -> None:
        self.leaf, self.take = leaf, leaf.take
        ring_s = 0.16 if leaf.build.catch == "bar" else self.take.between(0.04, 0.08)
        lowest_hz = self.take.around(blend(leaf.size, 900, 500), 0.2)
        self.steel = dsp.dense_modes(self.take, (lowest_hz, 11_000), t60_s=ring_s, count=70, slope_db_octave=0)

    def click(self, level_db: float = 0.0) -> Audio:
        """Steel meets steel, bounces once, and jolts the leaf."""
        take = self.take
        part = self.steel.scaled(pitch=take.around(1, 0.1))
        first = dsp.mix(dsp.strike(take, part, contact_s=0.00015), dsp.burst(take, 0.05, (500, 8000)))
        # Worn parts have play, so one click is a short flurry.
        flurry = dsp.particles(take, 0.12, [220, 70, 15, 0], hz=(500, 7000), t60_s=0.009, strength=[1, 0.4, 0.1])
        bounces = dsp.after(take, 0.006, dsp.peak(dsp.fade(take, flurry, in_s=0), take.between(-8, 0)))
        return dsp.peak(dsp.mix(first, bounces, self.leaf.hit(0.001, take.between(-3, 3))), level_db)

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
            return dsp.peak(dsp.mix(leaf.hit(0.002, -16), dsp.after(take, take.between(0.06, 0.15), pull)))
        turn_s = take.between(0.12, 0.28)
        freed_s = turn_s + take.between(0.05, 0.14)
        unstuck = dsp.mix(
            leaf.hit(0.002, -6), dsp.peak(leaf.chatter(0.2, [50, 15, 0]), blend(leaf.build.play, -18, -8))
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
