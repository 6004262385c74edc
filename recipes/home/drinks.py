"""Opening cans and bottles."""

from typing import Annotated

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Choice, Effort, Once, Size, Take, recipe, vary

_JERKS = 9  # in which the scored line round a can's flap tears
_VENTS_S = {"in one go": (0.07, 0.16), "in two steps": (0.2, 0.45), "gingerly": (0.6, 1.2)}  # how long the gas escapes
Manner = Annotated[str, Choice(tuple(_VENTS_S), "how the tab is pulled")]


def _escaping_gas(take: Take, length_s: float, gap_hz: float) -> Audio:
    """A jet through a slit: choked, and so steady, until the pressure behind it has dropped. Peaks at 1."""
    pressure = dsp.curve(take, length_s, [0, 1, 0.95, 0.75, 0.35, 0], at=[0, 0.08, 0.25, 0.5, 0.75, 1])
    jet = dsp.noise(take, length_s, {500: -30, 2000: -15, gap_hz: 0, 14_000: -5})
    jet = dsp.emphasise(take, jet, gap_hz * (0.6 + 0.5 * pressure), gain_db=3, q=3)
    return dsp.peak(jet * pressure * dsp.swell(take, length_s, rate_hz=60, depth_db=0.5))


def _fizz(take: Take, length_s: float) -> Audio:
    """Foam bursting, less and less. RMS 1."""
    dying = dsp.decay(take, length_s, t60_s=3 * length_s, attack_s=0.05)
    foam = dsp.particles(take, length_s, 900 * dying, hz=(3000, 12_000), t60_s=0.004)
    return dsp.level(
        (foam + 0.4 * dsp.band(take, length_s, 7000)) * dying * dsp.stroke(take, length_s, peak_at=0.1, sharpness=0.5)
    )


def _tearing_flap(take: Take, opened: dsp.Body) -> Audio:
    """The scored line gives way in jerks, and then the flap snaps through. Peaks at 1."""
    score_s = take.between(0.05, 0.12)
    jerks_s, jerks_m_s = take.rng.uniform(0, score_s, _JERKS), take.rng.uniform(0.16, 0.56, _JERKS)
    return dsp.hit(take, opened, [*jerks_m_s, 1], by="catch", at_s=[*jerks_s, score_s])


@recipe(
    "can",
    "open",
    nouns=["soda can", "beer can", "pop can", "can of soda", "can of beer", "drink can"],
    verbs=["crack open", "pop open", "pop", "hiss"],
    context=["soda", "beer", "drink", "cola", "tab", "ring pull", "fizzy", "carbonated"],
    rhythm=Once(),
    places=("studio", "room", "kitchen"),
    distance_m=(0.2, 0.7),
    category="FOODDrnk",
)
def open_can(
    take: Take,
    *,
    size: Size = vary(0.2, 0.8),
    effort: Effort = vary(0.3, 0.8),
    manner: Manner = vary("in two steps", *_VENTS_S),
) -> Audio:
    """A nail lifts the tab, the seal cracks and vents, the lid tears inwards, and the drink fizzes."""
    gauge_m = take.between(0.0003, 0.00047)
    lid = dsp.body(take, "metal", "plate", length_m=0.055, thickness_m=gauge_m, damping=1, count=36)
    headspace = dsp.dense_modes(take, (blend(size, 650, 380), 2200), t60_s=0.05, count=6)
    hurry = min(1.0, take.duration_s / 1.5) * blend(effort, 1.3, 0.7)
    vent_s = take.between(*_VENTS_S[manner])
    crack_s = take.between(0.1, 0.45) * hurry
    tear_s = crack_s + take.between(0.6, 1.1) * vent_s * hurry
    nail = dsp.hit(take, lid, [1, 0.5], by="catch", at_s=[0, take.between(0.03, 0.08)])
    crack = dsp.hit(take, lid + headspace, [0.45, 0.8], by="catch", at_s=[0, 0.004])
    gas = _escaping_gas(take, vent_s, take.between(2500, 8000))
    tear = _tearing_flap(take, lid.scaled(pitch=0.85) + headspace.scaled(gain_db=5))
    tab = dsp.hit(take, lid, [0.6, 1], by="catch", at_s=[0, 0.015])
    parts = [
        (0.0, dsp.peak(nail, take.between(-24, -14))),
        (crack_s, crack),
        (crack_s, dsp.peak(gas, take.between(-9, 1))),
        (tear_s, tear),
        (tear_s, dsp.level(_fizz(take, take.between(1.2, 2.5)), take.between(-52, -36))),
        (tear_s + take.between(0.25, 0.5) * hurry, dsp.peak(tab, take.between(-22, -12))),
    ]
    return dsp.fade(take, dsp.scatter(take, min(take.duration_s, tear_s + 2.5), parts), in_s=0)


@recipe(
    "bottle",
    "open",
    nouns=["beer bottle", "soda bottle", "bottle cap"],
    verbs=["uncap", "crack open", "pop open"],
    context=["soda", "beer", "drink", "cap", "opener", "bottle opener"],
    rhythm=Once(),
    places=("room", "kitchen"),
    distance_m=(0.3, 0.8),
    category="FOODDrnk",
)
def open_bottle(take: Take) -> Audio:
    """An opener hooks the crown cap, gas escapes, and the cap pops off and lands."""
    glass = dsp.body(take, "glass", "shell", length_m=0.065, thickness_m=0.003, damping=0.35, count=14)
    cap = dsp.body(take, "metal", "plate", length_m=0.03, thickness_m=0.00035, damping=0.7, count=10)
    vent_s = take.between(0.2, 0.5) * min(1.0, take.duration_s / 1.5)
    pop_s = vent_s + take.between(0.05, 0.2)
    neck = dsp.grains(take, 0.1, 0, hz=take.between(600, 1000), t60_s=0.06)
    falls_s, speeds = dsp.bounce_times(take.between(0.1, 0.16), 0.6)
    landing = dsp.hit(take, cap, speeds, by="catch", at_s=falls_s)
    parts = [
        (0.0, dsp.peak(dsp.hit(take, glass + cap, [1, 0.55], by="catch", at_s=[0, 0.04]), -14)),
        (vent_s, dsp.peak(_escaping_gas(take, take.between(0.2, 0.4), take.between(4000, 7000)), -5)),
        (pop_s, dsp.mix(dsp.hit(take, glass + cap, by="catch"), dsp.peak(neck, -3))),
        (pop_s, dsp.level(_fizz(take, 1.5), -46)),
        (pop_s + take.between(0.25, 0.45), dsp.peak(landing, take.between(-16, -6))),
    ]
    return dsp.fade(take, dsp.scatter(take, min(take.duration_s, pop_s + 1.5), parts), in_s=0)


@recipe(
    "cork",
    "pop",
    nouns=["champagne", "champagne bottle", "champagne cork", "wine bottle", "bottle of wine", "bottle of champagne"],
    verbs=["open", "pull", "uncork", "pop open"],
    names=["uncork"],
    context=["bottle", "wine", "corkscrew"],
    rhythm=Once(),
    places=("room", "kitchen"),
    distance_m=(0.5, 1.5),
    category="FOODDrnk",
)
def pop_cork(take: Take, *, size: Size = vary(0.3, 0.7)) -> Audio:
    """The cork creaks up the neck, and the air under it rings as a stopped pipe when it leaves."""
    neck_hz = dsp.SPEED_OF_SOUND_M_S / (4 * take.around(blend(size, 0.09, 0.19)))
    twist_s = min(take.between(0.3, 0.7), 0.4 * take.duration_s)
    twist = dsp.stroke(take, twist_s, peak_at=0.7)
    creak = dsp.bandpass(take, dsp.stick_slip(take, twist_s, 150 + 600 * twist, irregularity=0.12), 1800) * twist
    neck = dsp.Modes([neck_hz, 3.1 * neck_hz, 5.2 * neck_hz], [0.09, 0.04, 0.02], [1, 0.25, 0.1])
    pop = dsp.mix(dsp.hit(take, neck, by="mallet"), dsp.peak(dsp.burst(take, 0.09, (150, 5000)), -5))
    aftermath = dsp.mix(pop, dsp.level(_fizz(take, 1.5), take.between(-50, -36)))
    whole = dsp.join(dsp.peak(creak, take.between(-26, -16)), aftermath)
    return dsp.fit(take, whole, min(take.duration_s, take.seconds(whole)))
