"""Horse-drawn carriages, and sledges."""

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Continuous, PassBy, Size, Speed, Take, play, recipe, source, vary

from ._running_gear import ON_THE_ROAD_M, PASSING

_HEAD_START_S = 2.5  # by then the horse is in its stride

source(
    "carriage",
    nouns=[
        "horse drawn carriage",
        "horse carriage",
        "horse and carriage",
        "horse cart",
        "stagecoach",
        "chariot",
        "hansom cab",
        "horse and cart",
        "horse drawn cart",
        "horse drawn",
    ],
    usual="roll",
    places=("street", "field"),
)


@recipe(
    "carriage",
    "roll",
    verbs=["drive", "ride", "rattle", "trundle"],
    rhythm=Continuous(),
    distance_m=(3, 8),
    category="VEHWagn",
)
@recipe(
    "carriage",
    "pass",
    verbs=PASSING,
    rhythm=Continuous(),
    distance_m=(3, 6),
    motion=PassBy((2.5, 4), height_m=ON_THE_ROAD_M),
    category="VEHWagn",
)
def roll(take: Take, *, size: Size = vary(0.3, 0.8), speed: Speed = vary(0.3, 0.7)) -> Audio:
    """Hooves ahead of iron tyres that grind on grit, a wooden body that knocks, and jingling harness."""
    length_s = take.duration_s
    hooves = play(take, _HEAD_START_S + length_s, "horse", "trot" if speed > 0.35 else "walk")[
        -take.samples(length_s) :
    ]
    body = dsp.dense_modes(take, (blend(size, 160, 80), 2500), t60_s=0.07, count=30, slope_db_octave=-1)
    wheels = dsp.colour(take, dsp.roll(take, length_s, 0.8, turn_hz=blend(speed, 0.5, 1.2), bumpiness=0.9), body)
    grit = dsp.crackle(take, length_s, 400, hz=(700, 6000), spread_db=6, clumping=0.3)
    harness = dsp.particles(take, length_s, 14, hz=(2500, 9000), t60_s=0.08, clumping=0.7)
    return dsp.level(hooves) + dsp.level(wheels, -7) + dsp.level(grit, -15) + dsp.level(harness, -19)


@recipe(
    "sled",
    "slide",
    nouns={"sledge": {}, "toboggan": {}, "ski": {"size": 0.1}, "skier": {"size": 0.1}, "snowboard": {"size": 0.3}},
    verbs=["glide", "ski", "sled", "carve", "pass"],
    names=["skiing", "sledding", "snowboarding"],
    context=["snow", "hill", "slope"],
    rhythm=Continuous(),
    places=("field", "forest"),
    distance_m=(1.5, 5),
    category="SPRTWntr",
)
def slide(take: Take, *, size: Size = vary(0.4, 0.8), speed: Speed = vary(0.3, 0.8)) -> Audio:
    """Runners hiss over packed snow, bite harder in each turn, and thud on the bumps."""
    length_s = take.duration_s
    edging = dsp.swell(take, length_s, rate_hz=0.9, depth_db=take.between(2, 5))
    hiss_hz = blend(size, 2600, 1100) * blend(speed, 0.7, 1.3)
    # The runner is a board on the snow, so its scraping has the board's hollow note, and chatters with it.
    runner = dsp.dense_modes(take, (blend(size, 300, 160), 5000), t60_s=0.025, count=24, slope_db_octave=0)
    chatter = dsp.swell(take, length_s, rate_hz=18, depth_db=1.8)
    hiss = dsp.lowpass(take, dsp.band(take, length_s, hiss_hz * edging**0.4, q=0.6), 3 * hiss_hz) * chatter
    packing = dsp.pulses(take, length_s, blend(speed, 150, 500) * edging**0.5, jitter=0.3, shimmer_db=4)
    crunch = dsp.level(dsp.bandpass(take, packing, 0.5 * hiss_hz, q=1), take.between(-14, -6))
    ruts = dsp.band(take, length_s, 110, q=0.8) * dsp.swell(take, length_s, rate_hz=4, depth_db=3)
    return dsp.colour(take, hiss + crunch, runner, amount=0.4) * edging + dsp.level(ruts, -14)
