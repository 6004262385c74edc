"""A dog's gaits, on any ground."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Beat, SelfTimed, Size, Take, recipe, vary

from ._ground import RUSTLING_GROUNDS, Footfall, Ground, surface
from ._soft_things import Clothes, crumbs

_PAWS = {"paw": {}, "claw": {}, "footstep": {}, **RUSTLING_GROUNDS}
_CLOSE_M = (0.7, 2.0)
_PAD = dsp.Contact(0.00045, chatter_s=0.03, noise_db=-10)
_CLAW = dsp.Contact(0.00005, chatter_s=0.003, noise_db=-16)


def _pawfalls(take: Take, ground: str, size: float, stride_s: float, shares: tuple[float, ...]) -> Iterator[Beat]:
    """A soft pad lands and its claws tick after it. `shares` divide the stride between the four paws."""
    underfoot, claw_hz = surface(take, ground), take.around(blend(size, 4800, 2800))
    coat = Clothes(take)
    stride_s *= take.around(blend(size, 0.6, 1.25), 0.06)  # legs swing like pendulums
    while True:
        for share in shares:
            pad = dsp.cavity(take.around(blend(size, 450, 220), 0.2), q=1.2)
            padding = dsp.hit(take, pad, blend(size, 0.2, 0.56), by=_PAD)
            others = dsp.peak(crumbs(take, 0.05, [150, 60, 0, 0], claw_hz, octaves=0.3))
            ticks = dsp.mix(dsp.hit(take, dsp.cavity(claw_hz, q=5), by=_CLAW), others)
            claws = dsp.after(take, take.between(0.004, 0.02), dsp.peak(ticks, underfoot.sole_db - 3))
            given = 0.5 * underfoot.answer(Footfall(0.003, 0.05, 0.25 * size))
            paw = dsp.peak(dsp.mix(padding, claws, given, coat.move(0.3, -46)), take.between(-8, 0))
            yield Beat(paw, take.around(share * stride_s, 0.12))


@recipe(
    "dog",
    "walk",
    verbs=["pad", "step", "pace"],
    context=_PAWS,
    rhythm=SelfTimed(),
    distance_m=_CLOSE_M,
    category="FEETAnml",
)
def walk(take: Take, *, ground: Ground = vary("wood", "concrete"), size: Size = vary(0.2, 0.9)) -> Iterator[Beat]:
    """Four soft beats, with claws ticking on a hard floor."""
    yield from _pawfalls(take, ground, size, 0.8, (0.18, 0.32, 0.18, 0.32))


@recipe(
    "dog", "trot", verbs=["jog", "scamper"], context=_PAWS, rhythm=SelfTimed(), distance_m=_CLOSE_M, category="FEETAnml"
)
def trot(take: Take, *, ground: Ground = vary("wood", "concrete"), size: Size = vary(0.2, 0.9)) -> Iterator[Beat]:
    """Diagonal pairs of paws."""
    yield from _pawfalls(take, ground, size, 0.52, (0.07, 0.43, 0.07, 0.43))


@recipe(
    "dog",
    "run",
    verbs=["gallop", "canter", "bound", "sprint"],
    context=_PAWS,
    rhythm=SelfTimed(),
    distance_m=_CLOSE_M,
    category="FEETAnml",
)
def run(take: Take, *, ground: Ground = vary("wood", "grass", "gravel"), size: Size = vary(0.2, 0.9)) -> Iterator[Beat]:
    """Fore paws, hind paws, and a leap."""
    yield from _pawfalls(take, ground, size, 0.4, (0.13, 0.27, 0.11, 0.49))
