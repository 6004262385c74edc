"""Hand tools that are swung or thrust."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Bouts, Effort, Ground, Material, Size, Spaced, Steady, Take, recipe, vary


@recipe(
    "hammer",
    "hit",
    nouns={"sledgehammer": {"size": 0.95}, "claw hammer": {}, "mallet": {}},
    verbs=["hammer", "strike", "pound", "bang", "tap", "knock", "drive", "nail"],
    names=["hammering"],
    context=["nail", "board", "plank", "wall", "sheet", "object", "something", "stake", "surface"],
    rhythm=Bouts(rate_hz=(1.9, 3.3), events=(5, 10), rest_s=(0.4, 1), jitter=0.08),
    places=("workshop", "workshop", "room", "yard", "garage"),
    distance_m=(1.5, 6),
)
def hammer(
    take: Take, *, size: Size = vary(0.3, 0.6), effort: Effort = vary(0.5, 0.9), material: Material = "wood"
) -> Iterator[Audio]:
    """Steel on a nail, which rings higher as it sinks, over the crack of the work and the thump of its support."""
    ring_s = 0.025 + min(2.2 / (dsp.MATERIALS[material].loss_factor * 1800), 0.5)
    work = dsp.dense_modes(
        take, (take.around(blend(size, 1100, 450), 0.15), 5500), t60_s=ring_s, count=60, slope_db_octave=0
    )
    support = dsp.dense_modes(take, (blend(size, 170, 70), 700), t60_s=0.07, count=24, slope_db_octave=0)
    head = dsp.dense_modes(
        take,
        (take.around(blend(size, 2800, 1300)), 11_000),
        t60_s=take.between(0.12, 0.25),
        count=12,
        slope_db_octave=0,
    )
    nail = dsp.dense_modes(take, (take.between(1400, 2200), 7000), t60_s=0.07, count=4)
    while True:
        blows = take.integer(5, 10)
        for blow in range(blows):
            sunk = blow / blows
            contact_s = take.around(blend(effort, 0.0005, 0.0002), 0.2)
            sound = dsp.mix(
                dsp.strike(take, work, contact_s=contact_s),
                dsp.peak(dsp.strike(take, head + nail.scaled(pitch=1 + 0.6 * sunk), contact_s=0.0001), -1 - 4 * sunk),
                dsp.peak(dsp.strike(take, support, contact_s=0.001), blend(size, -20, -5)),
                dsp.peak(dsp.burst(take, 0.08, (600, 6000)), -4),
            )
            yield dsp.peak(sound, take.between(-4, 0) - 5 * (blow == 0))


@recipe(
    "anvil",
    "ring",
    nouns=["blacksmith"],
    verbs=["hit", "strike", "hammer", "forge", "clang", "pound"],
    context=["hammer", "metal", "iron", "steel", "horseshoe"],
    rhythm=Bouts(rate_hz=(1.3, 2), events=(4, 8), rest_s=(0.5, 1.2), jitter=0.05),
    places=("workshop",),
    distance_m=(1.5, 4),
)
def anvil(take: Take, *, size: Size = vary(0.3, 0.8), effort: Effort = vary(0.5, 0.9)) -> Iterator[Audio]:
    """Hot iron deadens some blows; on the bare face the hammer rings and skips."""
    steel = dsp.dense_modes(
        take, (blend(size, 1500, 700), 13_000), t60_s=take.between(0.5, 1.3), count=26, slope_db_octave=0
    )
    stump = dsp.dense_modes(take, (90, 900), t60_s=0.08, count=14)
    while True:
        bare = take.chance(0.35)
        contact_s = 0.00006 if bare else blend(effort, 0.0003, 0.00012)
        ringing = dsp.strike(take, steel.scaled(ring=1 if bare else 0.35), contact_s=contact_s, click_db=-2)
        parts = [ringing, dsp.peak(dsp.strike(take, stump, contact_s=0.001), -14 if bare else -5)]
        if bare:
            times_s, speeds = dsp.bounce_times(take.between(0.09, 0.15), 0.55)
            parts += [
                dsp.after(take, at_s, 0.6 * speed * ringing)
                for at_s, speed in zip(times_s[1:4], speeds[1:4], strict=True)
            ]
        yield dsp.peak(dsp.mix(*parts), take.between(-4, 0))


@recipe(
    "axe",
    "chop",
    nouns={"ax": {}, "hatchet": {"size": 0.15}, "lumberjack": {}},
    verbs=["split", "hit", "strike", "hack", "cut", "swing"],
    names=["wood chopping", "chopping wood", "chops wood"],
    context=["wood", "log", "tree", "firewood", "trunk", "branch"],
    rhythm=Steady(rate_hz=(0.7, 1.15), jitter=0.1),
    places=("forest", "yard", "forest"),
    distance_m=(1.5, 6),
)
def chop(take: Take, *, size: Size = vary(0.4, 0.8), effort: Effort = vary(0.5, 0.95)) -> Iterator[Audio]:
    """The bit thunks into a log, fibres crack apart, and chips fall."""
    stump = dsp.dense_modes(take, (take.around(blend(size, 170, 100)), 900), t60_s=0.06, count=20, slope_db_octave=0)
    log = dsp.dense_modes(take, (take.around(blend(size, 850, 520)), 2600), t60_s=0.09, count=10)
    while True:
        split_s = take.between(0.1, 0.3)
        fibres = dsp.crackle(take, split_s, [500, 100, 20], hz=(400, 5000), t60_s=0.008, strength=[1, 0.4, 0.1])
        chips = dsp.crackle(take, 0.45, [0, 15, 20, 0], hz=(500, 4000), t60_s=0.03, clumping=0.5)
        blow = dsp.mix(
            dsp.strike(take, stump, contact_s=0.001),
            dsp.strike(take, log.scaled(pitch=take.around(1, 0.08)), contact_s=blend(effort, 0.0007, 0.0003)),
            dsp.peak(dsp.burst(take, 0.06, (150, blend(effort, 1300, 2400))), 3),
            dsp.peak(fibres, take.between(-22, -10)),
            dsp.after(take, 0.15, dsp.peak(chips, -30)),
        )
        yield dsp.peak(blow, take.between(-3, 0))


@recipe(
    "shovel",
    "dig",
    verbs=["shovel", "scoop"],
    names=["digging", "shoveling", "shovelling"],
    context=["hole", "soil", "earth", "ground", "garden"],
    rhythm=Spaced(gap_s=(0.15, 0.5)),
    places=("yard", "field"),
)
def dig(
    take: Take, *, effort: Effort = vary(0.4, 0.9), ground: Ground = vary("gravel", "gravel", "mud")
) -> Iterator[Audio]:
    """The blade crunches in, levers a load free, and tips it on a heap."""
    blade = dsp.body(take, "metal", "plate", length_m=0.32, thickness_m=0.0034, damping=0.8)
    stony = ground not in ("mud", "snow", "grass", "leaves")
    band = (500, 9000) if stony else (250, 3500)
    while True:
        thrust_s, pour_s = take.around(blend(effort, 0.45, 0.25), 0.15), take.between(0.35, 0.6)
        sinking = dsp.curve(take, thrust_s, [0, 1, 0.6, 0], at=[0, 0.08, 0.6, 1])
        crunch = dsp.crackle(take, thrust_s, 1500 * sinking, hz=band, strength=sinking, clumping=0.4)
        crunch = dsp.colour(take, crunch + 0.5 * dsp.scrape(take, thrust_s, sinking), blade, amount=0.5)
        thrust = dsp.mix(dsp.peak(crunch), dsp.hit(take, blade, 0.55 if stony else 0.13))
        lever = dsp.crackle(take, 0.35, [50, 300, 30], hz=band, strength=[0, 1, 0], clumping=0.6)
        pour = dsp.crackle(take, pour_s, [2000, 600, 90, 10], hz=band, t60_s=0.008, strength=[1, 0.5, 0.25, 0.1])
        heap = dsp.mix(dsp.burst(take, 0.2, (60, 350), attack_s=0.01), dsp.peak(pour))
        yield dsp.mix(
            thrust,
            dsp.after(take, thrust_s + 0.1, dsp.peak(lever, -14)),
            dsp.after(take, thrust_s + take.between(0.6, 0.9), dsp.peak(heap, take.between(-9, -4))),
        )
