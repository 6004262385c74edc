"""The whistles of a cartoon's sound table."""

import numpy as np

from procsynth import dsp
from procsynth.dsp import Curve, blend
from procsynth.library import Audio, Size, Speed, Take, vary

from ._words import COMIC, Direction, gag, named

_WHIPS = ((0, 9, 26, 30), (0, 14, 26, 12), (0, 3, 10, 30), (28, 24, 10, 2))  # in semitones


def _blown(take: Take, length_s: float, hz: Curve, *, breath_db: float = -24) -> Audio:
    """A stopped pipe has odd harmonics, and the breath that feeds it hisses at the same pitches."""
    hz = np.minimum(dsp.curve(take, length_s, hz), 0.85 * take.top_hz)
    hz *= dsp.semitones(dsp.wander(take, length_s, rate_hz=14, depth=0.07))
    note = dsp.level(dsp.tone(take, length_s, hz, harmonics_db=(0, -30, -19, -40, -34)))
    air = dsp.level(dsp.bands(take, dsp.white(take, length_s), [hz, 3 * hz], q=9), breath_db)
    blowing = dsp.swell(take, length_s, rate_hz=7, depth_db=1.2)
    return dsp.fade(
        take, (note + air + dsp.level(dsp.band(take, length_s, 4000), -38)) * blowing, in_s=0.02, out_s=0.05
    )


@gag(
    "slide whistle",
    "blow",
    nouns={
        **{name: {} for name in ("swanee whistle", "swannee whistle", "cartoon whistle")},
        "slide whistle up": {"direction": "rising"},
        "slide whistle down": {"direction": "falling"},
    },
    verbs={"rise": {"direction": "rising"}, "fall": {"direction": "falling"}, "slide": {}, "whistle": {}},
    context=COMIC,
    category="TOONWhis",
)
def slide_whistle(
    take: Take,
    *,
    size: Size = vary(0.3, 0.7),
    speed: Speed = vary(0.25, 0.75),
    direction: Direction = vary("rising", "falling"),
) -> Audio:
    """A hand moves the plunger. Pitch goes as one over the length of the pipe, so it hurries at the top."""
    length_s, longest_m = min(blend(speed, 1.8, 0.3), take.duration_s), blend(size, 0.12, 0.26)
    hand = dsp.curve(take, length_s, dsp.glide([0, take.between(0.3, 0.6), 1], ease=0.3))
    hand += take.choose(0.002, 0.002, 0.02) * dsp.wobble(take, length_s, rate_hz=take.between(5, 8))
    pipe_m = longest_m * (1 - take.between(0.62, 0.76) * (hand if direction == "rising" else 1 - hand))
    return _blown(take, length_s, dsp.SPEED_OF_SOUND_M_S / (4 * pipe_m))


@gag(
    "siren whistle",
    "blow",
    nouns=["whizzer", "whizz whistle", "circus whistle"],
    verbs=["whizz", "whistle"],
    context=COMIC,
    category="TOONWhis",
)
def siren_whistle(take: Take, *, size: Size = vary(0.3, 0.7), speed: Speed = vary(0.3, 0.7)) -> Audio:
    """A puff spins a little turbine, which chops the breath, and coasts down."""
    length_s, puff = min(blend(speed, 2.0, 0.6), take.duration_s), take.between(0.25, 0.45)
    breath = dsp.curve(take, length_s, [0.15, 1, 1, 0.15, 0.05], at=[0, 0.03, puff, puff + 0.1, 1])
    spin = dsp.lag(take, breath, rise_s=0.15 * length_s, fall_s=0.4 * length_s)
    chopped = dsp.tone(take, length_s, spin * blend(size, 3400, 1600), harmonics_db=(0, -9, -14, -22, -28))
    hiss = dsp.level(dsp.band(take, length_s, 3500, q=0.8), -20) * breath
    return dsp.fade(take, chopped * spin * np.sqrt(breath) + hiss, out_s=0.2 * length_s)


@gag(
    "toon",
    "plummet",
    verbs=["fall", "drop"],
    names=named(["falling whistle", "bomb whistle", "bomb drop whistle", "fall whistle"], ("fall", "drop")),
    context=COMIC,
    category="TOONWhis",
)
def plummet(take: Take, *, size: Size = vary(0.2, 0.7), speed: Speed = vary(0.3, 0.7)) -> Audio:
    """A long whistle sinks and swells as something drops from a great height."""
    length_s, hz = min(blend(speed, 3.4, 1.0), take.duration_s), blend(size, 3400, 1700)
    sinking = hz * dsp.semitones(-take.between(12, 20) * dsp.curve(take, length_s, [0, 1]) ** 1.3)
    return dsp.shape(_blown(take, length_s, sinking, breath_db=-16), [0.3, 0.5, 0.8, 1])


@gag(
    "toon",
    "zip",
    verbs=["dash", "zoom", "whoosh", "run away", "run off", "ricochet"],
    names=named(["zip away", "zip off", "fwip"], ("zip", "whoosh", "swish", "dash", "zoom", "throw")),
    context=COMIC,
    category="TOONZip",
)
def zip_away(take: Take, *, size: Size = vary(0.2, 0.7), speed: Speed = vary(0.3, 0.8)) -> Audio:
    """Gone in a flash: a fingernail along a wound string, and a whistle that is whipped past."""
    length_s, hz = min(blend(speed, 0.5, 0.13), take.duration_s), blend(size, 800, 350)
    whip = hz * dsp.semitones(dsp.curve(take, length_s, dsp.glide(take.choose(*_WHIPS)) * take.between(0.8, 1.15)))
    windings = dsp.bandpass(take, dsp.pulses(take, length_s, 0.3 * whip, jitter=0.03), 2 * whip, q=2)
    parts = _blown(take, length_s, whip, breath_db=-8) + dsp.level(windings, take.between(-10, 3))
    return parts * dsp.stroke(take, length_s, peak_at=take.between(0.35, 0.6))


@gag(
    "toon",
    "slip",
    verbs=["skid", "trip", "slide"],
    names=named(["banana slip", "banana peel slip", "banana peel"], ("slip", "skid", "trip")),
    context=[*COMIC, "banana"],
    category="TOONZip",
)
def slip(take: Take, *, size: Size = vary(0.3, 0.7), speed: Speed = vary(0.3, 0.7)) -> Audio:
    """A sole squeals to and fro for a grip, and the feet fly up with a whistle."""
    scuffle_s, hz = min(blend(speed, 0.6, 0.2), 0.55 * take.duration_s), blend(size, 1000, 480)
    flail = dsp.wobble(take, scuffle_s, rate_hz=take.between(0.8, 4) / scuffle_s)
    squeal = dsp.stick_slip(
        take, scuffle_s, hz * dsp.semitones(take.between(2, 7) * flail), irregularity=0.01, breaks_hz=0
    )
    sole = dsp.fade(take, dsp.level(dsp.bandpass(take, squeal, 2.2 * hz, q=1.5)) * (0.6 + 0.4 * flail))
    flight = _blown(take, 0.8 * scuffle_s, hz * dsp.glide([0.9, 1.5, take.between(2.2, 3.5), take.between(1.2, 4)]))
    return dsp.mix(sole, dsp.after(take, 0.9 * scuffle_s, flight))


@gag(
    "toon",
    "swoon",
    verbs=["dizzy", "dazed", "stunned"],
    names=named(["seeing stars", "dizzy birds", "dizzy stars", "dizzy"], ("stun", "daze")),
    context=[*COMIC, "bird", "star"],
    category="TOONWarb",
)
def swoon(take: Take, *, size: Size = vary(0.3, 0.7), speed: Speed = vary(0.3, 0.7)) -> Audio:
    """Little birds circle a sore head: a water whistle's twitter goes round over a woozy note."""
    length_s, hz = min(take.between(1.8, 2.8), take.duration_s), blend(size, 4200, 2600)
    circling = dsp.wobble(take, length_s, rate_hz=blend(speed, 1.1, 2.8))
    bubbling = dsp.wobble(take, length_s, rate_hz=take.between(7, 12), unevenness=0.3)
    chirps = take.between(25, 45) * np.gradient(bubbling) * take.sample_rate / 1000  # each slides down as it sounds
    birds = _blown(take, length_s, hz * dsp.semitones(chirps + 1.5 * circling)) * np.maximum(bubbling, 0) ** 2
    woozy = _blown(take, length_s, 0.25 * hz * dsp.semitones(2 * circling - dsp.curve(take, length_s, [0, 5])))
    return dsp.fade(take, birds * (0.7 + 0.3 * circling) + take.between(0.02, 0.1) * woozy, out_s=0.4 * length_s)
