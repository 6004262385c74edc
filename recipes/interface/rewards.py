"""What a player gains, and the verdicts of a quiz."""

from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Effort, Range, Size, Speed, Take, vary

from ._skins import ANY_STYLE, MAJOR_CHORD, PENTATONIC, Notes, Skin, Style, climb, skin_of
from ._words import SIGNALS, cue, phrases, setting

Sparkle = Annotated[float, Range(0, 1, "how much glitter falls after it")]
_THINGS = ("item", "loot", "resource", "key item", "collectible", "ammo", "weapon")
_QUIZ = ("quiz", "game show", "quiz show", "trivia", "answer")
_BRIGHT = vary("glassy", "metallic", "warm", "felted", "digital")


@cue(
    "interface",
    "purchase",
    verbs=["buy", "sell", "pay", "spend"],
    names=[
        *phrases(("item", "shop", "store", "in app"), ("purchase", "buy", "bought", "sell", "sold")),
        *phrases(("buy", "sell", "purchase"), ("item", "upgrade", "sound")),
        *phrases(("purchase", "payment", "transaction"), ("complete", "success", "successful", "confirmed")),
    ],
    context=["coin", "gold", "shop", "chime"],
    category="UIMisc",
)
def purchase(
    take: Take,
    *,
    style: Style = _BRIGHT,
    size: Size = vary(0.2, 0.55),
    coins: Annotated[float, Range(1, 20, "how many change hands")] = vary(3, 9),
) -> Audio:
    """Coins change hands, and a bright interval rings like a till."""
    skin, paying_s = skin_of(take, style, size), 0.06 * coins**0.5
    clinks = []
    for at_s in paying_s * np.linspace(0, 1, round(coins)) * take.rng.uniform(0.7, 1.3, round(coins)):
        coin = dsp.tuned_modes(take, min(take.between(2800, 5200), 0.8 * take.top_hz), (1, 1.73, 2.33), t60_s=0.22)
        clink = skin.tick(take.integer(7, 19)) if style == "retro" else dsp.strike(take, coin, contact_s=0.0001)
        clinks.append(dsp.after(take, at_s, clink * take.between(0.25, 0.7)))
    till = skin.tune(take.choose((7, 12), (4, 12), (12, 16)), 0.05, take.between(0.6, 1.1))
    return skin.finish(0.6 * skin.tick(-7), *clinks, dsp.after(take, paying_s, till), space=0.7)


@cue(
    "interface",
    "equip",
    names={
        **setting(("equip", "weapon switch", "switch weapon", "weapon swap", "weapon select")),
        "unequip": {"effort": 0.15},
    },
    context=["item", "weapon", "armor", "armour", "gear", "inventory", "slot"],
    category="UIMisc",
)
def equip(
    take: Take, *, style: Style = ANY_STYLE, size: Size = vary(0.4, 0.8), effort: Effort = vary(0.4, 0.9)
) -> Audio:
    """A strap is pulled, and a buckle snaps home in two stages."""
    skin, pull_s = skin_of(take, style, size), take.between(0.07, 0.16)
    strap = dsp.bandpass(take, dsp.scrape(take, pull_s, dsp.stroke(take, pull_s, peak_at=0.7), grit=0.7), 1800, q=0.6)
    buckle = dsp.body(take, "metal", "plate", length_m=blend(size, 0.04, 0.12), damping=0.85, count=20)
    home_s = take.between(0.05, 0.09)
    snaps = dsp.hit(take, buckle, [0.4 * effort + 0.05, effort + 0.1], by="catch", at_s=[0, home_s])
    if style == "retro":
        snaps = dsp.crush(take, snaps, bits=3, rate_hz=8000)
    seated = dsp.after(take, home_s, 0.5 * dsp.mix(skin.tick(-7), skin.note(take.choose(-12, -5), 0.18)))
    return skin.finish(dsp.peak(strap, -11), dsp.after(take, pull_s, dsp.mix(snaps, seated)), space=0.3)


@cue(
    "interface",
    "collect",
    verbs=["pick up", "pickup", "obtain", "acquire"],
    names=[
        *phrases(_THINGS, ("pickup", "pick up", "picked up", "collect", "get", "obtained", "acquired", "found")),
        *phrases(("pick up", "pickup", "collect", "get"), ("item", "loot")),
        "object collect",
        "key pickup",
        "key collect",
        "add to inventory",
    ],
    context=["item", "loot", "inventory", "blip", "chime", "pop"],
    category="UIMisc",
)
def collect(
    take: Take,
    *,
    style: Style = ANY_STYLE,
    size: Size = vary(0.25, 0.65),
    speed: Speed = vary(0.4, 0.8),
    sparkle: Sparkle = vary(0, 0.5),
) -> Audio:
    """A thing is scooped up, and lands in the bag with a pleased note or two."""
    skin, scoop_s = skin_of(take, style, size), blend(speed, 0.16, 0.05)
    steps = take.choose((12,), (7, 12), (9, 14), (7, 16))
    pleased = dsp.mix(skin.tune(steps, 0.6 * scoop_s, take.between(0.25, 0.6)), _glitter(take, skin, 0.3, sparkle))
    scoop = 0.7 * skin.bloop(1.5 * scoop_s, (-7, 2, steps[0]))
    return skin.finish(0.3 * skin.tick(), scoop, dsp.after(take, scoop_s, pleased), space=0.6)


@cue(
    "interface",
    "achieve",
    verbs=["reward", "award", "unlock"],
    names=[
        "achievement",
        *phrases(("achievement", "trophy", "badge", "medal", "reward"), ("unlock", "earned", "get", "claimed")),
        *phrases(("skill", "ability", "character", "item", "level", "feature"), ["unlock"]),
        *phrases(("quest", "objective", "challenge"), ["complete"]),
        "daily reward",
        "claim reward",
    ],
    context=["chime", "jingle", "stinger", "sting", "fanfare", "notification", "flourish", "popup", "sparkle"],
    category="UIAlert",
)
def achieve(
    take: Take,
    *,
    style: Style = _BRIGHT,
    size: Size = vary(0.35, 0.7),
    speed: Speed = vary(0.3, 0.7),
    notes: Notes = vary(3, 6),
    sparkle: Sparkle = vary(0.4, 1),
) -> Audio:
    """A run up the chord bursts into a wide one, and glitter falls."""
    skin, gap_s = skin_of(take, style, size), blend(speed, 0.12, 0.045)
    steps = climb(take.choose(MAJOR_CHORD, PENTATONIC, (0, 2, 7), (0, 5, 9)), notes, first=-1)
    run_s, ring_s = gap_s * len(steps), take.between(1.2, 2)
    lift = 0.3 * skin.swish(run_s + 0.1, (-7, 12), peak_at=0.8, tone_db=-6)
    chord = skin.chord(take.choose((0, 7, 12, 16), (0, 12, 16, 19), (0, 7, 14, 16)), ring_s)
    burst = dsp.mix(1.4 * chord, 0.6 * skin.note(-12, ring_s), _glitter(take, skin, 0.5 * ring_s, sparkle))
    return skin.finish(0.6 * skin.tune(steps, gap_s, 0.5), lift, dsp.after(take, run_s, burst), space=1.4)


@cue(
    "interface",
    "assign",
    names=[
        *phrases(("quest", "objective", "mission", "journal"), ("accept", "start", "update", "added", "received")),
        *phrases(["new"], ("quest", "objective", "mission")),
    ],
    context=["chime", "notification", "stinger"],
    category="UIAlert",
)
def assign(
    take: Take, *, style: Style = ANY_STYLE, size: Size = vary(0.55, 0.9), speed: Speed = vary(0.3, 0.7)
) -> Audio:
    """A new task is stamped on the page: a low drum, and a call in open fifths that is not yet answered."""
    skin, gap_s = skin_of(take, style, size), blend(speed, 0.3, 0.12)
    drum = dsp.sweep(take, 0.6, [take.between(110, 150), 60], haste=8) * dsp.decay(take, 0.6)
    call = skin.tune(take.choose((0, 7), (-5, 0, 7), (0, 7, 14), (0, 5, 7)), gap_s, take.between(1.2, 1.8))
    return skin.finish(dsp.peak(drum, -3), 0.5 * skin.tick(-7), 0.5 * skin.chord((-12, -5), 1.5), call, space=1.5)


@cue(
    "interface",
    "correct",
    names=[*phrases(("correct", "right"), ("answer", "guess")), *phrases(["correct"], ("ding", "chime", "sound"))],
    context=[*SIGNALS, *_QUIZ, "bell"],
    category="UIAlert",
)
def correct(
    take: Take,
    *,
    style: Style = _BRIGHT,
    size: Size = vary(0.15, 0.5),
    speed: Speed = vary(0.3, 0.7),
    notes: Notes = vary(1.6, 4.4),
) -> Audio:
    """A bell rocks between two notes of the major chord, and ends on the higher."""
    skin, pair = skin_of(take, style, size), take.choose((4, 0), (7, 4), (12, 7), (7, 0))
    steps = list(np.resize(pair, round(notes))[::-1])
    return skin.finish(skin.tune(steps, blend(speed, 0.18, 0.07), take.between(0.9, 1.6)))


@cue(
    "interface",
    "incorrect",
    names=[*phrases(("wrong", "incorrect"), ("answer", "guess", "answer buzz", "answer buzzer")), "incorrect"],
    context=[*SIGNALS, *_QUIZ, "buzz", "buzzer", "flat"],
    category="UIAlert",
)
def incorrect(
    take: Take,
    *,
    style: Style = vary("digital", "digital", "soft", "retro"),
    size: Size = vary(0.5, 0.85),
    speed: Speed = vary(0.3, 0.7),
    notes: Notes = vary(1, 2.2),
) -> Audio:
    """A flat, low buzz, out of tune with itself, in a rattling horn. Of several, the last is longest and lowest."""
    skin, count = skin_of(take, style, size), round(notes)
    beat_s = min(blend(speed, 0.35, 0.13), take.duration_s / (count + 2))
    step, clash, droop = 12 * np.log2(blend(size, 220, 90) / skin.root_hz), take.between(0.25, 1), take.choose(0, 1, 3)
    horn = dsp.dense_modes(take, (700, 5000), t60_s=0.03, count=14, slope_db_octave=-1)

    def rasp(length_s: float, step: float) -> Audio:
        slaps = dsp.fade(take, dsp.pulses(take, length_s, skin.hz(step), jitter=0.001), out_s=0.01)
        rattle = dsp.peak(dsp.resonate(take, slaps, horn, ring_out=False))
        return skin.buzz(length_s, step, clash) + {"soft": 0.5, "retro": 0}.get(style, 2) * rattle

    shorts = (dsp.fit(take, rasp(0.7 * beat_s, step), beat_s) for _ in range(count - 1))
    return skin.finish(dsp.join(*shorts, rasp(2.6 * beat_s, step - droop)), space=0.3)


def _glitter(take: Take, skin: Skin, length_s: float, amount: float) -> Audio:
    """High notes of the scale, thinning out."""
    shares = np.sort(take.rng.random(3 + round(16 * length_s))) ** 1.5
    specks = (skin.note(take.choose(*climb(PENTATONIC, 7, 8)), 0.2) * (1 - share) for share in shares)
    return 0.3 * amount * dsp.scatter(take, length_s + 0.3, zip(length_s * shares, specks, strict=True))
