"""Hand tools that are swung or heaved on."""

from collections.abc import Iterator
from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Beat, Bouts, Choice, Effort, Material, Size, Spaced, Steady, Take, recipe, vary

Job = Annotated[str, Choice(("felling", "splitting"), "what the axe is used for")]
_SPLITTING = {
    f"{verb} {what}": {"job": "splitting"} for verb in ("splitting", "splits") for what in ("wood", "firewood", "logs")
}
_SLEDGE_SIZE, _FULL_SWING_S = 0.9, (1.3, 1.9)  # a head this heavy is heaved over the shoulder for each blow


@recipe(
    "hammer",
    "hit",
    nouns={"sledgehammer": {"size": 0.95}, "claw hammer": {}, "mallet": {}},
    verbs=["hammer", "strike", "pound", "bang", "tap", "knock", "drive", "nail"],
    names=["hammering"],
    context=["nail", "board", "plank", "wall", "sheet", "object", "something", "stake", "surface"],
    rhythm=Bouts(rate_hz=(1.9, 3.5), events=(5, 10), rest_s=(0.4, 1.4), jitter=0.1),
    places=("workshop", "workshop", "room", "yard", "garage"),
    distance_m=(1.5, 6),
    category="TOOLHand",
)
def hammer(
    take: Take, *, size: Size = vary(0.3, 0.6), effort: Effort = vary(0.5, 0.9), material: Material = "wood"
) -> Iterator[Audio | Beat]:
    """Steel on a nail, which rings higher as it sinks, over the crack of the work and the thump of its support."""
    work_m = take.around(blend(size, 0.12, 0.28), 0.2)
    work = dsp.body(take, material, "plate", length_m=work_m, damping=take.between(0.72, 0.88))
    joist = dsp.body(take, "wood", "block", length_m=blend(size, 1.3, 2), thickness_m=0.08, damping=1, count=24)
    head_m, grip = take.around(blend(size, 0.11, 0.24)), take.between(0.52, 0.72)
    head = dsp.body(take, "metal", "block", length_m=head_m, thickness_m=0.06 * head_m, damping=grip, count=12)
    nail = dsp.body(take, "metal", "bar", length_m=take.between(0.06, 0.095), thickness_m=0.0025, damping=0.9, count=2)
    skid = dsp.Contact(0.00014, chatter_s=0.003, noise_db=-8, sharp=True)  # of the face on the nail's head
    steel_db, hollow_db = take.between(-1, 3), take.between(-6, 1)  # a stud wall booms, and a beam does not
    while True:
        blows, setting = take.integer(5, 11), take.integer(1, 2)
        spot = work.scaled(pitch=take.around(1, 0.1))
        for blow in range(blows):
            sunk, home = blow / blows, blow >= blows - 2  # the last two land on the work itself
            speed = blend(effort, 0.8, 8) * take.between(0.55, 1) * (0.4 if blow < setting else 1)
            touch_s = take.around(0.0005 if home else 0.00038, 0.15)
            point = dsp.Contact(touch_s, chatter_s=0.1, noise_db=6, sharp=True)  # the work jumps on its support
            steel = head + nail.scaled(pitch=take.around(1 + 0.9 * sunk, 0.03))
            stroke = dsp.mix(
                dsp.hit(take, spot.scaled(pitch=take.around(1, 0.02)), speed, by=point),
                dsp.db(steel_db + take.between(-4, 2) - 4 * home) * dsp.hit(take, steel, speed, by=skid),
                dsp.db(blend(size, -20, -5) + hollow_db + 3 * home) * dsp.hit(take, joist, speed, by="mallet"),
                1.3 * speed * dsp.burst(take, take.between(0.09, 0.15), (250, take.between(4000, 8000))),
            )
            yield Beat(stroke, take.between(*_FULL_SWING_S)) if size >= _SLEDGE_SIZE else stroke


@recipe(
    "crowbar",
    "pry",
    nouns=["pry bar", "wrecking bar", "jemmy"],
    verbs=["prise", "pry open", "pry off", "force", "force open", "lever", "wrench"],
    context=["board", "plank", "crate", "nail", "lid"],
    rhythm=Spaced(gap_s=(0.3, 0.9)),
    places=("workshop", "room", "yard"),
    distance_m=(1, 3),
    category="TOOLHand",
)
def pry(take: Take, *, size: Size = vary(0.3, 0.7), effort: Effort = vary(0.4, 0.9)) -> Iterator[Audio]:
    """The claw is jabbed in, a nail screeches as it is drawn, and the board cracks free."""
    bar = dsp.body(take, "metal", "bar", length_m=blend(size, 0.35, 0.8), thickness_m=0.018, damping=0.75, count=16)
    board = dsp.body(take, "wood", "plate", length_m=take.between(0.4, 0.8), damping=0.8, count=30)
    while True:
        draw_s, from_s, nail_hz = take.between(0.3, 0.8), take.between(0.25, 0.5), take.between(700, 1500)
        strain = dsp.stroke(take, draw_s, peak_at=0.75, unsteadiness_db=1.5)
        nail = dsp.stick_slip(take, draw_s, [0.3 * nail_hz, 0.7 * nail_hz, nail_hz], pressure=strain, breaks_hz=5)
        drawn = dsp.peak(dsp.fade(take, dsp.colour(take, nail, board + bar, amount=0.6)), -4)
        freed = dsp.mix(dsp.hit(take, board, blend(effort, 0.5, 1.3), by="rod"), 2 * _splitting(take))
        jab = dsp.hit(take, bar + board, take.between(0.4, 0.8), by="catch")
        yield dsp.mix(jab, dsp.after(take, from_s, drawn), dsp.after(take, from_s + 0.9 * draw_s, freed))


@recipe(
    "anvil",
    "ring",
    nouns=["blacksmith"],
    verbs=["hit", "strike", "hammer", "forge", "clang", "pound"],
    context=["hammer", "metal", "iron", "steel", "horseshoe"],
    rhythm=Bouts(rate_hz=(1.3, 2), events=(4, 8), rest_s=(0.5, 1.2), jitter=0.05),
    places=("workshop",),
    distance_m=(1.5, 4),
    category="TOOLHand",
)
def anvil(take: Take, *, size: Size = vary(0.3, 0.8), effort: Effort = vary(0.5, 0.9)) -> Iterator[Audio]:
    """Hot iron deadens some blows; on the bare face the hammer rings and skips."""
    length_m, damping = blend(size, 0.35, 0.75), take.between(0.22, 0.42)
    steel = dsp.body(take, "metal", "block", length_m=length_m, thickness_m=0.1 * length_m, damping=damping, count=40)
    stump = dsp.body(take, "wood", "block", length_m=2, thickness_m=0.1, damping=1, count=14)  # with the floor
    face = dsp.Contact(0.00005, chatter_s=0.003, noise_db=2, sharp=True)
    hot_iron = dsp.Contact(0.00016, chatter_s=0.008, noise_db=2, sharp=True)
    while True:
        speed = blend(effort, 0.5, 6) * take.between(0.63, 1)
        if take.chance(0.35):
            times_s, skips = (values[:4] for values in dsp.bounce_times(take.between(0.09, 0.15), 0.55))
            skips[1:] *= 0.6  # the hand takes the rest
            ringing, thump = dsp.hit(take, steel, speed * skips, by=face, at_s=times_s), 0.2
        else:
            ringing, thump = dsp.hit(take, steel.scaled(ring=0.35), speed, by=hot_iron), 0.56
        yield dsp.mix(ringing, thump * dsp.hit(take, stump, speed, by="mallet"))


def _splitting(take: Take) -> Audio:
    """Fibres crack apart beside a blow that peaks at 1, and chips fall after it."""
    split_s = take.between(0.1, 0.3)
    fibres = dsp.crackle(take, split_s, [500, 100, 20], hz=(400, 5000), t60_s=0.008, strength=[1, 0.4, 0.1])
    chips = dsp.crackle(take, 0.45, [0, 15, 20, 0], hz=(500, 4000), t60_s=0.03, clumping=0.5)
    return dsp.mix(dsp.peak(fibres, take.between(-20, -10)), dsp.after(take, 0.15, dsp.peak(chips, -30)))


@recipe(
    "axe",
    "chop",
    nouns={"ax": {}, "hatchet": {"size": 0.15}, "lumberjack": {}},
    verbs={"split": {"job": "splitting"}} | {verb: {} for verb in ("hit", "strike", "hack", "cut", "swing")},
    names={name: {} for name in ("wood chopping", "chopping wood", "chops wood")} | _SPLITTING,
    context={"wood": {}, "log": {}, "firewood": {"job": "splitting"}}
    | {word: {"job": "felling"} for word in ("tree", "trunk", "branch")},
    rhythm=Steady(rate_hz=(0.7, 1.15), jitter=0.12),
    places=("forest", "yard", "forest"),
    distance_m=(1.5, 6),
    category="TOOLHand",
)
def chop(
    take: Take,
    *,
    size: Size = vary(0.4, 0.8),
    effort: Effort = vary(0.5, 0.95),
    job: Job = vary("felling", "splitting", "splitting"),
) -> Iterator[Audio]:
    """The bit thunks into a green trunk, or cracks a dry log whose halves tumble off the block."""
    stump_m, log_m = take.around(blend(size, 1.5, 1.9), 0.05), take.around(blend(size, 0.66, 0.85), 0.08)
    stump = dsp.body(take, "wood", "block", length_m=stump_m, thickness_m=0.1, damping=1, count=20)  # with its roots
    damping = take.between(0.25, 0.45) + 0.1 * (job == "felling")  # sap deadens it
    log = dsp.body(take, "wood", "block", length_m=log_m, thickness_m=0.1, damping=damping, count=10)
    bit = dsp.Contact(0.0006, chatter_s=0.05, noise_db=3, sharp=True)  # it wedges its way in
    while True:
        speed_m_s, splits = take.around(blend(effort, 1, 12), 0.2), job == "splitting" and take.chance(0.35)
        thunk = dsp.hit(take, log.scaled(pitch=take.around(1, 0.08)), speed_m_s, by=bit)
        thump = dsp.hit(take, stump, speed_m_s, by=dsp.Contact(0.0016, chatter_s=0.005, sharp=True))
        crushing = dsp.peak(dsp.burst(take, 0.06, (150, blend(effort, 1300, 2400))), 3)
        parts = [crushing, _splitting(take), *([_falling_halves(take, log_m)] if splits else [])]
        yield dsp.mix(thunk, thump, speed_m_s * dsp.mix(*parts))


def _falling_halves(take: Take, log_m: float) -> Audio:
    """Each lands end first and topples, beside a blow that peaks at 1."""
    halves = []
    for _ in range(2):
        half = dsp.body(
            take, "wood", "block", length_m=log_m, thickness_m=take.between(0.04, 0.09), damping=0.9, count=24
        )
        landings_s = take.between(0.25, 0.45) + np.cumsum([0, take.between(0.08, 0.2), take.between(0.04, 0.12)])
        speeds = [1, take.between(0.3, 0.9), take.between(0.1, 0.4)]
        clatter = dsp.hit(
            take, half, speeds, by=dsp.Contact(0.0009, chatter_s=0.04, noise_db=0, sharp=True), at_s=landings_s
        )
        halves.append(dsp.peak(clatter, take.between(-26, -16)))
    return dsp.mix(*halves)
