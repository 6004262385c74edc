"""Handles, latches, bolts and seals: the small parts that hold a door shut."""

from typing import Annotated

from procsynth import dsp
from procsynth.dsp import Audio, blend
from procsynth.library import Choice

from ._leaf import Leaf

Handle = Annotated[str, Choice(("lever", "knob", "thumb latch", "push bar"), "what works its latch")]
_LATCH = dsp.Contact(0.00016, chatter_s=0.09, noise_db=8, sharp=True)


class Hardware:
    def __init__(self, leaf: Leaf) -> None:
        self.leaf, self.take = leaf, leaf.take
        length_m = self.take.around(blend(leaf.size, 0.11, 0.2), 0.2)
        case = dsp.body(self.take, "metal", "box", length_m=length_m, damping=1, count=64)
        # A bare bar rings on, and a latch is packed in grease.
        self.steel = case.scaled(ring=1.4 if leaf.build.catch == "bar" else self.take.between(0.25, 0.6))

    def click(self, level_db: float = 0.0) -> Audio:
        """Steel meets steel and jolts the leaf. Worn parts have play, so one click is a short flurry."""
        take = self.take
        flurry_s = dsp.random_times(take, 0.12, [220, 70, 15, 0])
        bounces = take.between(0.2, 0.5) * blend(flurry_s / 0.12, 1, 0.1) * take.rng.random(len(flurry_s))
        part = self.steel.scaled(pitch=take.around(1, 0.1))
        steel = dsp.hit(take, part, [1.5, *bounces], by=_LATCH, at_s=[0, *(0.006 + flurry_s)])
        meeting = dsp.mix(steel, self.leaf.hit(take.between(0.0006, 0.0014), take.between(0.3, 0.7)))
        slack_s = take.between(0.015, 0.04)  # in which the parts slide together
        sliding = dsp.shape(dsp.band(take, slack_s, take.between(900, 2500), q=0.5), [0, 0.02, 0.06])
        return dsp.peak(dsp.join(sliding, meeting), level_db)

    def rub(self, duration_s: float, level_db: float) -> Audio:
        """A spring winding up, or a bolt sliding in its keep."""
        take = self.take
        sliding = dsp.scrape(take, duration_s, [0, 0.8, 1, 0], grit=0.9)
        return dsp.peak(dsp.colour(take, dsp.bandpass(take, sliding, 1400, q=0.5), self.steel, amount=0.45), level_db)

    def release(self, handle: str = "lever") -> Audio:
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
        turn_s = take.between(0.2, 0.4) if handle == "knob" else take.between(0.08, 0.25)
        freed_s = turn_s + take.between(0.05, 0.14)
        shaking = dsp.peak(leaf.chatter(0.2, [50, 15, 0]), blend(leaf.build.play, -18, -8))
        unstuck = dsp.mix(leaf.hit(0.0016, take.between(0.15, 0.45)), shaking, 0.2 * leaf.pane(0.2))
        let_go = self.click(take.between(-2, 2) if handle == "thumb latch" else take.between(-10, -3))
        return dsp.peak(
            dsp.mix(
                self._grasp(handle, turn_s),
                dsp.after(take, turn_s, self.rub(0.3, -20)),  # the leaf's edge drags out of its frame
                dsp.after(take, turn_s, self.click()),
                dsp.after(take, freed_s, unstuck),
                dsp.after(take, freed_s + take.between(0.15, 0.35), let_go),
            )
        )

    def _grasp(self, handle: str, turn_s: float) -> Audio:
        """From the hand's touch until the latch is drawn."""
        take = self.take
        touch = self.click(take.between(-14, -6))
        if handle == "thumb latch":  # a bare bar, which has no spring and is thrown up against its staple
            return dsp.mix(touch, dsp.after(take, take.between(0.4, 0.7) * turn_s, self.click(-5)))
        if handle == "push bar":
            housing = dsp.body(take, "metal", "box", length_m=0.7, thickness_m=0.008, damping=0.9, count=48)
            return dsp.mix(dsp.hit(take, housing, [0.5, 1.4], by=_LATCH, at_s=[0, turn_s]), self.rub(turn_s, -12))
        if handle == "knob":  # its spindle is loose, and ticks as it takes up the slack
            ticks_s = dsp.random_times(take, turn_s, 25)
            ticks = dsp.hit(take, self.steel, take.rng.uniform(0.05, 0.3, len(ticks_s)), by="catch", at_s=ticks_s)
            touch = dsp.mix(touch, ticks)
        return dsp.mix(touch, self.rub(1.3 * turn_s, -11))

    def shut(self, force: float) -> Audio:
        """The catch rides over its keep, the leaf lands, and the catch drops home. Peaks at 1."""
        take, catch = self.take, self.leaf.build.catch
        landing = self.leaf.meet_frame(force)
        if catch == "seal":
            return dsp.peak(
                dsp.mix(landing, dsp.peak(dsp.burst(take, 0.12, (300, 2500), attack_s=0.01), -18), self._bottles())
            )
        if catch == "magnet":
            return self._snap_shut(landing, force)
        riding_s = take.around(blend(force, 0.26, 0.05), 0.25)
        home = dsp.after(take, take.between(0, 0.04), self.click(blend(force, 1, -3) + take.between(-4, 3)))
        riding = dsp.mix(self.click(blend(force, -9, -14)), self.rub(1.2 * riding_s, -15))
        return dsp.peak(dsp.mix(riding, dsp.after(take, riding_s, dsp.mix(landing, home))))

    def _snap_shut(self, landing: Audio, force: float) -> Audio:
        """A sprung hinge tips over and throws the light leaf home, where it bounces until the magnet holds it."""
        take = self.take
        gap_s = take.between(0.07, 0.16)
        bounces_s, speeds = dsp.bounce_times(gap_s, take.between(0.2, 0.55))
        bouncing = self.leaf.hit(0.0008, speeds[1:], at_s=bounces_s[1:])
        home = dsp.mix(landing, self.click(take.between(-12, -2)), bouncing)
        thrown_s = take.around(blend(force, 0.25, 0.06), 0.2)
        return dsp.peak(dsp.mix(self.click(take.between(-26, -12)), dsp.after(take, thrown_s, home)))

    def _bottles(self) -> Audio:
        """What stands on the shelves of a sealed door clinks when it is jolted."""
        take = self.take
        clinks = dsp.particles(take, 0.4, [40, 14, 0, 0], hz=(1600, 6500), t60_s=0.09)
        return dsp.after(take, 0.02, dsp.peak(dsp.fade(take, clinks), take.between(-24, -14)))
