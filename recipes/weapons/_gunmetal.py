"""The sounds of a gun's working parts."""

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Take

_BOLT = dsp.Contact(0.00004, chatter_s=0.02, noise_db=7, sharp=True)


def receiver(take: Take, size: float) -> dsp.Body:
    """Oiled parts in a firm grip, which hardly ring."""
    return dsp.body(take, "metal", "box", length_m=blend(size, 0.2, 0.4), damping=1, count=48).scaled(ring=0.35)


def clack(take: Take, steel: dsp.Modes) -> Audio:
    """Parts with play between them never land all at once."""
    return dsp.hit(take, steel, [0.4, 1, 0.25], by=_BOLT, at_s=[0, take.between(0.006, 0.015), 0.03])


def slide(take: Take, steel: dsp.Modes, length_s: float) -> Audio:
    return dsp.peak(dsp.colour(take, dsp.scrape(take, length_s, [0, 1, 0.8, 0], grit=0.6), steel, amount=0.45))


def rack(take: Take, steel: dsp.Modes) -> Audio:
    back = dsp.join(0.3 * slide(take, steel, take.between(0.06, 0.1)), 0.7 * clack(take, steel))
    home = dsp.join(0.3 * slide(take, steel, 0.05), clack(take, steel.scaled(pitch=0.9)))
    return dsp.mix(0.3 * clack(take, steel), back, dsp.after(take, take.between(0.2, 0.32), home))
