"""Tools that break and move ground: shovel, pickaxe and ice pick."""

from collections.abc import Iterator
from typing import Annotated

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Beat, Choice, Effort, Ground, Material, SelfTimed, Size, Steady, Take, recipe, vary

Stroke = Annotated[str, Choice(("spading", "scooping"), "whether it is driven down, or slid along the ground")]
_POINT = dsp.Contact(0.00015, chatter_s=0.03, noise_db=5, sharp=True)  # it crushes its way in
_SOFT_GROUND = ("mud", "snow", "grass", "leaves", "carpet")


def _tipping(take: Take, soil_hz: dsp.Span) -> Audio:
    """A load thuds on the heap, and the last of it trickles down. Peaks at 1."""
    pour_s = take.between(0.4, 0.9)
    pour = dsp.crackle(
        take, pour_s, [4000, 1500, 200, 20], hz=soil_hz, t60_s=0.01, strength=[0.3, 1, 0.3, 0.1, 0], spread_db=4
    )
    return dsp.peak(dsp.mix(0.4 * dsp.burst(take, 0.2, (60, 450), attack_s=0.025), dsp.peak(pour)))


@recipe(
    "shovel",
    "dig",
    verbs={"shovel": {}, "scoop": {"stroke": "scooping"}},
    names={"digging": {"stroke": "spading"}, "shoveling": {}, "shovelling": {}},
    context={
        **{word: {"stroke": "spading"} for word in ("hole", "soil", "earth", "garden")},
        "ground": {},
        "coal": {"stroke": "scooping"},
    },
    rhythm=SelfTimed(),
    places=("yard", "field"),
    category="TOOLGrdn",
)
def dig(
    take: Take,
    *,
    effort: Effort = vary(0.4, 0.9),
    ground: Ground = vary("gravel", "gravel", "mud"),
    stroke: Stroke = vary("spading", "spading", "scooping"),
) -> Iterator[Beat]:
    """The blade rasps in, ringing less as it is buried, and its load slides off it onto a heap."""
    blade = dsp.body(
        take, "metal", "plate", length_m=take.between(0.26, 0.36), thickness_m=0.002, damping=0.85, count=120
    )
    stony = ground not in _SOFT_GROUND
    band = (600, 10_000) if stony else (300, 6000)

    def sliding(length_s: float, speed: Audio, ringing: float) -> Audio:
        grains = dsp.crackle(
            take, length_s, 5000 * speed, hz=band, t60_s=0.006, strength=speed, spread_db=4, clumping=0.2
        )
        rasp = dsp.highpass(take, dsp.scrape(take, length_s, speed, grit=0.25, top_hz=band[1]), 2 * band[0])
        return dsp.peak(dsp.fade(take, dsp.colour(take, grains + rasp, blade, amount=ringing)))

    while True:
        scooping = stroke == "scooping"
        thrust_s = take.around(blend(effort, 0.45, 0.25), 0.25) * (2.2 if scooping else 1)
        speed = dsp.curve(take, thrust_s, [0.2, 1, 0.6, 0], at=[0, 0.5 if scooping else 0.12, 0.75, 1])
        parts = [
            sliding(thrust_s, speed, 0.5 if scooping else 0.25),
            dsp.hit(take, blade, take.between(0.2, 0.5) if stony else 0.1),
        ]
        if not scooping:  # the ground takes the blow, and tears as the load is levered out
            tearing = dsp.crackle(take, 0.35, [100, 900, 60], hz=band, strength=[0, 1, 0], spread_db=5, clumping=0.5)
            parts += [
                0.25 * dsp.burst(take, 0.15, (60, 300), attack_s=0.01),
                dsp.after(take, thrust_s + 0.1, dsp.peak(tearing, -14)),
            ]
        throw_s, leaving_s = thrust_s + take.between(0.5, 0.95), take.between(0.15, 0.35)
        parts.append(dsp.after(take, throw_s, 0.15 * sliding(leaving_s, dsp.stroke(take, leaving_s), 0.4)))
        parts.append(
            dsp.after(take, throw_s + take.between(0.2, 0.35), dsp.peak(_tipping(take, band), take.between(-10, -4)))
        )
        yield Beat(dsp.mix(*parts), throw_s + take.between(0.7, 1.1))


@recipe(
    "ice pick",
    "chip",
    nouns=["ice axe", "ice chisel"],
    verbs=["hit", "strike", "stab", "break", "pick", "hack"],
    names=["ice chipping", "chipping ice", "chip ice", "ice is chipped"],
    context=["ice", "block", "pick"],
    rhythm=Steady(rate_hz=(1.2, 2.2), jitter=0.12),
    places=("kitchen", "field"),
    distance_m=(0.6, 2.5),
    category="ICEImpt",
)
def chip_ice(take: Take, *, size: Size = vary(0.2, 0.6), effort: Effort = vary(0.4, 0.8)) -> Iterator[Audio]:
    """A spike bursts into the ice, cracks run from it, and splinters skitter away."""
    block = dsp.body(take, "ice", "block", length_m=blend(size, 0.4, 1.2), damping=1, count=20)
    while True:
        cracks = dsp.crackle(
            take, take.between(0.05, 0.12), [3000, 500], hz=(600, 12_000), strength=[1, 0.3, 0], spread_db=5
        )
        splinters = dsp.crackle(
            take, take.between(0.15, 0.45), [700, 150, 20], hz=(1200, 11_000), strength=[1, 0.4, 0.1]
        )
        blow = dsp.mix(
            dsp.hit(take, block, by=_POINT), dsp.peak(cracks, -2), dsp.peak(splinters, blend(effort, -26, -12))
        )
        yield take.between(0.6, 1) * dsp.mix(blow, 0.4 * dsp.burst(take, 0.08, (100, 600)))


@recipe(
    "pickaxe",
    "hit",
    nouns=["pick axe", "mattock", "miner's pick"],
    verbs=["strike", "dig", "swing", "chip", "break", "mine"],
    context=["rock", "stone", "ground", "ore", "coal"],
    rhythm=Steady(rate_hz=(0.6, 0.95), jitter=0.08),
    places=("field", "yard", "cave"),
    distance_m=(2, 6),
    category="TOOLHand",
)
def pick(
    take: Take, *, size: Size = vary(0.4, 1.0), effort: Effort = vary(0.4, 0.8), material: Material = "stone"
) -> Iterator[Audio]:
    """The point stops dead with a dry chock. A glancing blow lets the head ring, and some break chips off."""
    head = dsp.body(take, "metal", "bar", length_m=blend(size, 0.3, 0.45), thickness_m=0.025, damping=0.8, count=12)
    face = dsp.body(take, material, "block", length_m=take.between(0.6, 1.2), thickness_m=0.12, damping=1, count=24)
    glancing, crumbling = take.between(0.1, 0.6), take.between(0.4, 1)
    while True:
        speed_m_s, ring = blend(effort, 2, 8) * take.between(0.6, 1), 1.0 if take.chance(glancing) else 0.25
        blow = dsp.mix(
            dsp.hit(take, face.scaled(pitch=take.around(1), ring=0.4), by=_POINT),
            dsp.hit(take, head.scaled(ring=ring), take.between(0.4, 1), by=_POINT),
            dsp.burst(take, take.between(0.04, 0.08), (200, 2500)),
        )
        if take.chance(crumbling):
            chips = dsp.crackle(
                take, take.between(0.25, 0.6), [400, 90, 10], hz=(700, 8000), t60_s=0.012, strength=[1, 0.4, 0]
            )
            blow = dsp.mix(blow, dsp.after(take, take.between(0.05, 0.2), dsp.peak(chips, take.between(-24, -14))))
        yield speed_m_s * blow
