"""Bodies that are hit, or that hit the ground."""

from collections.abc import Iterator
from dataclasses import replace

from procsynth import dsp
from procsynth.dsp import Contact, blend
from procsynth.library import Audio, Bouts, Effort, Ground, Once, Size, Take, recipe, vary

from ._ground import Footfall, surface
from ._soft_things import FLOP, SMACK, clothing


@recipe(
    "person",
    "punch",
    verbs=["kick", "fight"],
    names=["punch", "fistfight"],
    context=["fist", "face", "body", "punching bag"],
    rhythm=Bouts(rate_hz=(2, 3.5), events=(1, 3), rest_s=(0.5, 1.1)),
    places=("room", "yard"),
)
def punch(take: Take, *, size: Size = vary(0.3, 0.8), effort: Effort = vary(0.6, 1.0)) -> Iterator[Audio]:
    """A sleeve whips through the air, knuckles smack, and the chest thuds."""
    while True:
        swing_s = take.between(0.1, 0.16)
        sleeve = dsp.shape(dsp.band(take, swing_s, [350, 1100]), [0, 0.15, 0.5, 1, 0])
        skin, knuckles = dsp.cavity(take.around(1400, 0.3), q=0.6), replace(SMACK, chatter_s=take.between(0.06, 0.12))
        smack = dsp.hit(take, skin, blend(effort, 0.2, 0.8), by=knuckles)
        chest = dsp.hit(take, dsp.cavity(take.around(blend(size, 210, 125)), q=1.2), by=FLOP)
        landing = dsp.after(take, 0.9 * swing_s, dsp.mix(smack, chest, dsp.level(clothing(take, 0.2), -36)))
        yield dsp.peak(dsp.mix(dsp.peak(sleeve, -20), landing), take.between(-4, 0))


@recipe(
    "person",
    "fall",
    verbs=["collapse", "trip", "fall down", "fall over", "tumble"],
    names=["body fall", "bodyfall"],
    context=["body", "ground"],
    rhythm=Once(),
    places=("room", "yard"),
)
def fall(take: Take, *, ground: Ground = vary("wood", "concrete", "carpet"), size: Size = vary(0.4, 0.8)) -> Audio:
    """The knees land, then the trunk, and the arms and heels flop after it."""
    floor, trunk_s = surface(take, ground), min(take.between(0.2, 0.35), 0.3 * take.duration_s)

    def landing(at_s: float, weight: float, level_db: float) -> Audio:
        limb = Contact(blend(weight * size, 0.0005, 0.0025), chatter_s=blend(weight, 0.05, 0.22), noise_db=-10)
        flesh = dsp.hit(take, dsp.cavity(take.around(blend(weight * size, 420, 80)), q=1.2), by=limb)
        smack = 0.2 * dsp.hit(take, dsp.cavity(take.around(1200, 0.3), q=1.2), by=SMACK)
        given = floor.answer(Footfall(blend(weight, 0.002, 0.007), 0.14, weight))
        return dsp.after(take, at_s, dsp.peak(dsp.mix(flesh, smack, given), level_db))

    limbs = [landing(trunk_s + take.between(0.06, 0.35), 0.3, take.between(-16, -7)) for _ in range(3)]
    clothes = dsp.level(clothing(take, trunk_s + 0.55), -42)
    return dsp.mix(clothes, landing(0.4 * trunk_s, 0.6, -7), landing(trunk_s, 1.0, 0), *limbs)
