"""How creatures get about. Each gives steps from the ground, the size and the effort."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import Audio, Take, blend
from procsynth.library import play

from ._organs import bone


def footfall(take: Take, ground: str, size: float, effort: float, footwear: str = "barefoot") -> Audio:
    """What the ground gives back under any foot. Peaks at 1."""
    step = play(take, 1, "person", "walk", one_event=True, ground=ground, footwear=footwear, size=size, effort=effort)
    return dsp.fade(take, step[: take.samples(0.45)], in_s=0, out_s=0.2)  # without the clothes that follow


def tonnage(take: Take, hz: float, length_s: float) -> Audio:
    """The ground itself is pushed in, and shakes grit loose. Peaks at 1."""
    dent = dsp.grains(take, length_s, [0.0], hz=take.around(hz), t60_s=0.6 * length_s, rise=-0.35)
    tremor = dsp.burst(take, length_s, (25, 4 * hz), attack_s=0.008)
    grit = dsp.crackle(take, length_s, [400, 90, 20], hz=(400, 5000), strength=[1, 0.3, 0.1, 0])
    return dsp.peak(dsp.saturate(dsp.mix(dent, tremor, dsp.peak(grit, -20)), 2))


def _dragged(take: Take, ground: str, size: float) -> Audio:
    return play(take, 1, "person", "skid", one_event=True, ground=ground, size=size, speed=0.1)


def lumbering(take: Take, ground: str, size: float, effort: float) -> Iterator[Audio]:
    """A broad, soft foot with tonnes above it."""
    while True:
        weight = tonnage(take, blend(size, 75, 38), blend(size, 0.45, 1.1))
        yield dsp.mix(weight, 0.4 * footfall(take, ground, 1.0, effort)) * dsp.db(take.between(-3, 0))


def clawed(take: Take, ground: str, size: float, effort: float) -> Iterator[Audio]:
    """A heavy pad lands, and its talons click down and scrape."""
    talon = dsp.cavity(blend(size, 3200, 1500), q=5)
    while True:
        clicks_s = [take.between(0.02, 0.12) for _ in range(3)]
        talons = dsp.peak(dsp.hit(take, talon, [1, 0.6, 0.4], by="catch", at_s=clicks_s), -10)
        weight = tonnage(take, blend(size, 110, 45), blend(size, 0.25, 0.8))
        yield dsp.mix(weight, 0.5 * footfall(take, ground, size, effort), talons) * dsp.db(take.between(-3, 0))


def booted(take: Take, ground: str, size: float, effort: float) -> Iterator[Audio]:
    """Iron-shod boots under a heavy frame."""
    while True:
        yield dsp.mix(footfall(take, ground, 1.0, effort, "boots"), 0.5 * tonnage(take, blend(size, 120, 70), 0.25))


def pattering(take: Take, ground: str, size: float, effort: float) -> Iterator[Audio]:
    """Small, flat feet that slap."""
    while True:
        yield footfall(take, ground, 0.3 * size, effort, "sandals") * dsp.db(take.between(-5, 0))


def shambling(take: Take, ground: str, size: float, effort: float) -> Iterator[Audio]:
    """One foot falls dead, and the other is dragged after it."""
    while True:
        dragged = dsp.after(take, take.between(0.2, 0.35), take.between(0.25, 0.5) * _dragged(take, ground, size))
        yield dsp.mix(footfall(take, ground, size, effort, "boots"), dragged)


def drifting(take: Take, ground: str, size: float, effort: float) -> Iterator[Audio]:
    """A cold draught that hardly stirs what it passes over."""
    while True:
        length_s, hz = take.between(0.9, 1.4), take.around(blend(size, 1100, 450), 0.2)
        draught = dsp.shape(
            dsp.band(take, length_s, [0.7 * hz, hz, 0.6 * hz], q=5), dsp.glide([0, 1, 0.3, 0], ease=0.3)
        )
        stirred = dsp.fade(take, _dragged(take, ground, size), in_s=0.2)
        yield dsp.mix(dsp.peak(draught), dsp.after(take, 0.2, dsp.peak(stirred, blend(effort, -26, -12))))


def skittering(take: Take, ground: str, size: float, effort: float) -> Iterator[Audio]:
    """A wave of hard, pointed feet runs down each side in turn."""
    tips = [dsp.cavity(take.around(blend(size, 4200, 1300), 0.25), q=4) for _ in range(4)]
    while True:
        taps = (dsp.hit(take, tip, take.between(0.3, 1), by="catch", at_s=take.between(0, 0.2)) for tip in tips)
        yield dsp.mix(*taps, 0.25 * footfall(take, ground, 0.2 * size, effort, "heels"))


def slithering(take: Take, ground: str, size: float, effort: float) -> Iterator[Audio]:
    """One coil after another pushes against the ground, and its scales catch."""
    while True:
        length_s, hz = take.between(0.8, 1.1), blend(size, 4000, 1800)
        push = dsp.stroke(take, length_s, sharpness=0.7)
        scales = dsp.crackle(take, length_s, blend(effort, 1500, 4000), hz=(0.6 * hz, 3 * hz), spread_db=3)
        under = dsp.fade(take, _dragged(take, ground, size), in_s=0.2)
        yield dsp.mix(dsp.peak(dsp.shape(scales, push)), dsp.after(take, 0.1, 0.25 * under))


def oozing(take: Take, ground: str, size: float, effort: float) -> Iterator[Audio]:
    """It flops forward, quivers, and peels itself off the ground."""
    while True:
        flop = footfall(take, "mud", size, effort)
        hz = take.around(blend(size, 420, 130), 0.15)
        quiver_hz = hz * (1 + 0.25 * dsp.wobble(take, 0.35, rate_hz=blend(size, 16, 8)))
        quiver = dsp.peak(dsp.band(take, 0.35, quiver_hz, q=9) * dsp.decay(take, 0.35, attack_s=0.01), -3)
        yield dsp.mix(flop, quiver, 0.25 * footfall(take, ground, size, 0.3))


def clattering(take: Take, ground: str, size: float, effort: float) -> Iterator[Audio]:
    """A bare heel bone lands, and the jolt rattles up through the rest."""
    bones = [bone(take, size * share) for share in (1, 0.6, 0.2)]
    while True:
        jolts = (
            dsp.hit(
                take, one, [take.between(0.3, 1), 0.3], by="rod", at_s=[take.between(0, 0.08), take.between(0.1, 0.2)]
            )
            for one in bones
        )
        yield dsp.mix(*jolts, 0.6 * footfall(take, ground, size, effort, "heels"))
