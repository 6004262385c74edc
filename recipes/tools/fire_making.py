"""Flint and steel, and bellows."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Beat, Bouts, Effort, SelfTimed, Size, Speed, Take, recipe, vary


@recipe(
    "flint",
    "strike",
    nouns=["flint and steel", "firesteel", "fire steel", "ferro rod", "tinderbox", "fire striker"],
    verbs=["scrape", "spark", "hit", "scratch"],
    context=["steel", "spark", "tinder", "iron"],
    rhythm=Bouts(rate_hz=(1.3, 2.2), events=(2, 4), rest_s=(0.5, 1.2)),
    places=("forest", "room", "field"),
    distance_m=(0.4, 1.2),
    category="FIREIgn",
)
def strike(take: Take, *, effort: Effort = vary(0.4, 0.8)) -> Iterator[Audio]:
    """The edge is set on the steel, and chatters down it, shaving off sparks that fizz."""
    steel = dsp.body(take, "metal", "bar", length_m=take.between(0.08, 0.12), thickness_m=0.005, damping=1, count=8)
    steel = steel.scaled(ring=0.15)  # it is wrapped round the knuckles
    while True:
        length_s = take.around(blend(effort, 0.3, 0.15), 0.2)
        moving = dsp.stroke(take, length_s, peak_at=take.between(0.2, 0.5), unsteadiness_db=1.5)
        chatter = dsp.stick_slip(take, length_s, take.between(200, 500) * moving, pressure=moving, irregularity=0.2)
        shaving = dsp.colour(
            take, dsp.scrape(take, length_s, moving, grit=0.7, top_hz=6000) + 0.7 * chatter, steel, amount=0.3
        )
        sparks = dsp.crackle(take, 0.25, [300, 60, 0], hz=(3000, 12_000), strength=[1, 0.3, 0])
        scraped = dsp.mix(dsp.peak(dsp.fade(take, shaving)), dsp.after(take, 0.6 * length_s, dsp.peak(sparks, -14)))
        set_on = dsp.hit(take, steel, take.between(0.15, 0.4), by="catch")
        yield take.between(0.6, 1) * dsp.mix(set_on, dsp.after(take, take.between(0.02, 0.15), scraped))


@recipe(
    "forge bellows",
    "pump",
    nouns=["pair of bellows", "fire bellows", "hand bellows", "leather bellows"],
    verbs=["blow", "puff", "wheeze", "work", "squeeze"],
    context=["air", "forge"],
    rhythm=SelfTimed(),
    places=("workshop", "room"),
    distance_m=(0.7, 2.5),
    category="AIRMisc",
)
def bellows(take: Take, *, size: Size = vary(0.3, 0.8), speed: Speed = vary(0.3, 0.7)) -> Iterator[Beat]:
    """The flap slaps shut and air rushes from the nozzle. Then the leather creaks open and breathes in."""
    boards = dsp.body(take, "wood", "plate", length_m=blend(size, 0.25, 0.8), damping=1, count=20)
    nozzle_hz = take.around(blend(size, 1600, 500))
    while True:
        half_s = take.around(blend(size, 0.3, 0.9) * blend(speed, 1.5, 0.65))
        out, back = (dsp.stroke(take, half_s, unsteadiness_db=0.7) for _ in range(2))
        blast = dsp.band(take, half_s, nozzle_hz * (0.5 + 0.5 * out), q=0.7) * out**1.5
        creak = dsp.colour(take, dsp.stick_slip(take, half_s, 70 * back, pressure=back, irregularity=0.15), boards)
        intake = 0.3 * dsp.band(take, half_s, 0.4 * nozzle_hz, q=1.2) * back + take.between(0.01, 0.04) * creak
        flap = dsp.hit(take, boards, take.between(0.8, 1.6), by="fingertip")
        yield Beat(dsp.mix(flap, dsp.join(blast, dsp.fade(take, intake))), 2.1 * half_s)
