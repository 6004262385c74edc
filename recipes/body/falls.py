"""Bodies that meet the ground: falls, landings, skids, rolls and crawls."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import Contact, blend
from procsynth.library import Audio, Effort, Once, Size, Spaced, Speed, Steady, Take, recipe, vary

from ._ground import RUSTLING_GROUNDS, Footfall, Ground, Surface, surface
from ._soft_things import SMACK, clothing
from ._walker import UNDERFOOT, Footwear, Walker


def _flop(take: Take, floor: Surface, weight: float) -> Audio:
    """A limb (`weight` 0) or a large trunk (1) lands on its side. Peaks at 1."""
    limb = Contact(blend(weight, 0.0005, 0.004), chatter_s=blend(weight, 0.06, 0.45), noise_db=-10)
    flesh = dsp.hit(take, dsp.cavity(take.around(blend(weight, 420, 60)), q=1.2), by=limb)
    smack = 0.15 * dsp.hit(take, dsp.cavity(take.around(1200, 0.3), q=1.2), by=SMACK)
    given = floor.answer(Footfall(blend(weight, 0.002, 0.007), 0.14, weight))
    return dsp.peak(dsp.mix(flesh, smack, 0.6 * given))


@recipe(
    "person",
    "fall",
    verbs=["collapse", "trip", "fall down", "fall over", "tumble"],
    names=["bodyfall", "body slam", "knockdown", "ragdoll"],
    context=["body", "ground"],
    rhythm=Once(),
    places=("room", "yard"),
    category="FGHTBf",
)
@recipe(
    "body",
    "fall",
    nouns=["corpse", "dead body"],
    verbs=["thud", "drop", "slump", "collapse", "thump", "land", "hit the ground", "hit the floor"],
    context=["ground"],
    rhythm=Once(),
    places=("room", "yard"),
    category="FGHTBf",
)
def fall(take: Take, *, ground: Ground = vary("wood", "concrete", "carpet"), size: Size = vary(0.4, 0.8)) -> Audio:
    """The knees land, then the trunk, and the arms and heels flop after it."""
    floor, trunk_s = surface(take, ground), min(take.between(0.04, 0.25), 0.3 * take.duration_s)
    knees = take.between(0.2, 0.5) * _flop(take, floor, 0.6 * size)
    trunk = dsp.after(take, trunk_s, _flop(take, floor, 0.5 + 0.5 * size))
    limbs = (
        dsp.after(
            take, trunk_s + take.between(0.06, 0.3), dsp.peak(_flop(take, floor, 0.5 * size), take.between(-20, -9))
        )
        for _ in range(3)
    )
    return dsp.mix(dsp.level(clothing(take, trunk_s + 0.45), -44), knees, trunk, *limbs)


@recipe(
    "person",
    "land",
    names=["jump land", "jump landing", "hard landing", "landing from a jump", "fall damage"],
    context={**UNDERFOOT, "jump": {}, "fall": {"effort": 0.95}},
    rhythm=Spaced(gap_s=(0.8, 1.6)),
    places=("yard", "room"),
    category="FEETHmn",
)
def land(
    take: Take,
    *,
    footwear: Footwear = vary("boots", "sneakers", "shoes"),
    ground: Ground = vary("concrete", "gravel", "wood"),
    size: Size = vary(0.4, 0.8),
    effort: Effort = vary(0.6, 0.95),
) -> Iterator[Audio]:
    """Both feet slap down nearly together, the knees take the weight, and the clothes catch up."""
    walker = Walker(take, footwear, ground, size)
    while True:
        feet = dsp.mix(
            walker.forefoot(effort, 0.14), dsp.after(take, take.between(0.01, 0.05), walker.heel(effort, 0.14))
        )
        weight = dsp.after(take, 0.015, dsp.peak(_flop(take, walker.ground, size), blend(effort, -12, 0)))
        settling = dsp.after(take, 0.08, dsp.peak(walker.scuff(0.16), -16))
        yield dsp.mix(dsp.peak(feet), weight, settling, dsp.level(clothing(take, 0.35), -36))


@recipe(
    "person",
    "skid",
    verbs=["slip"],
    names=[
        f"{feet} {verb}" for feet in ("foot", "feet", "shoe", "shoes", "boots") for verb in ("skid", "slide", "scuff")
    ],
    context={**RUSTLING_GROUNDS, "ground": {}, "foot": {}, "shoe": {}, "boot": {}},
    rhythm=Spaced(gap_s=(0.6, 1.4)),
    places=("yard", "street"),
    category="FEETHmn",
)
def skid(
    take: Take,
    *,
    ground: Ground = vary("gravel", "concrete"),
    size: Size = vary(0.4, 0.8),
    speed: Speed = vary(0.4, 0.8),
) -> Iterator[Audio]:
    """A sole ploughs along with the weight on it, and judders to a stop."""
    floor = surface(take, ground)
    while True:
        length_s, hz = take.between(0.4, 0.65), take.around(blend(size, 1100, 550) * blend(speed, 0.7, 1.3))
        slowing = dsp.stroke(take, length_s, peak_at=0.25, sharpness=0.6, unsteadiness_db=2)
        sole = dsp.bandpass(take, dsp.scrape(take, length_s, slowing, grit=0.8, top_hz=5 * hz), hz, q=0.5)
        ploughed = (
            dsp.after(take, share * length_s, (1 - share) * floor.answer(Footfall(0.01, 0.12, 0.1)))
            for share in (0, 0.25, 0.5)
        )
        yield dsp.mix(dsp.peak(sole), dsp.peak(dsp.mix(*ploughed), -4))


@recipe(
    "person",
    "dodge",
    verbs=["somersault", "evade"],
    names=["dodge roll", "combat roll", "dodge", "forward roll"],
    rhythm=Spaced(gap_s=(0.6, 1.4)),
    places=("yard", "room"),
    category="FGHTBf",
)
def dodge(
    take: Take, *, ground: Ground = vary("concrete", "gravel", "grass"), size: Size = vary(0.4, 0.8)
) -> Iterator[Audio]:
    """A dive and a roll: the shoulder, the hip and the feet touch down in a rush of clothes."""
    walker = Walker(take, "boots", ground, size)
    while True:
        roll_s = take.between(0.5, 0.7)
        rush = dsp.shape(dsp.band(take, roll_s, [600, 1400, 700], q=0.6), [0, 1, 0.5, 0.7, 0.3, 0])
        shoulder, hip = (
            dsp.after(take, share * roll_s, _flop(take, walker.ground, share + 0.4 * size)) for share in (0.25, 0.5)
        )
        feet = dsp.after(take, 0.8 * roll_s, dsp.peak(walker.forefoot(0.6, 0.1), -5))
        yield dsp.mix(dsp.peak(rush, -9), 0.7 * shoulder, hip, feet)


@recipe(
    "person",
    "crawl",
    context=["hand", "knee"],
    rhythm=Steady(rate_hz=(1.3, 1.8), jitter=0.12),
    places=("room", "yard"),
    category="FOLYFeet",
)
@recipe("body", "drag", rhythm=Steady(rate_hz=(0.9, 1.2), jitter=0.12), places=("room", "yard"), category="FGHTBf")
def crawl(
    take: Take, *, ground: Ground = vary("concrete", "wood", "gravel"), size: Size = vary(0.4, 0.8)
) -> Iterator[Audio]:
    """A limb is put down, and cloth is hauled over the ground after it."""
    walker = Walker(take, "barefoot", ground, size)
    while True:
        haul_s = take.between(0.4, 0.65)
        hauled = dsp.mix(dsp.peak(clothing(take, haul_s), -6), dsp.peak(walker.scuff(haul_s), -8))
        yield dsp.mix(take.between(0.4, 0.9) * _flop(take, walker.ground, 0.5 * size), dsp.after(take, 0.1, hauled))
