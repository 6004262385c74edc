"""A telephone in the hand: its rotary dial, and its handset on the cradle."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Beat, Effort, Once, SelfTimed, Take, recipe, source, vary

from ._gongs import dome

source(
    "rotary phone",
    is_a="telephone",
    nouns=["rotary telephone", "dial phone"],
    usual="ring",
    settings={"mechanism": "bell"},
)
source("rotary dial", nouns=["finger wheel"], usual="turn", places=["room", "corridor"])


@recipe(
    "rotary phone",
    "dial",
    context=["number", "phone number", "digit", "finger"],
    rhythm=SelfTimed(),
    places=["room", "corridor"],
    distance_m=(0.3, 0.8),
    category="COMTelph",
)
@recipe(
    "rotary dial",
    "turn",
    verbs=["dial", "spin", "whir", "click", "return"],
    context=["number", "phone number", "digit", "finger"],
    rhythm=SelfTimed(),
    distance_m=(0.3, 0.8),
    category="COMTelph",
)
def rotary_dial(take: Take) -> Iterator[Beat]:
    """A finger winds it to the stop, and a governor whirs it back at ten clicks a second."""
    case = dsp.body(take, "plastic", "box", length_m=take.between(0.07, 0.12), damping=0.8, count=24)
    works = dsp.body(take, "metal", "plate", length_m=0.05, thickness_m=0.0005, damping=1, count=16).scaled(
        pitch=0.7, ring=0.3
    )
    while True:
        digit = take.integer(2, 10)
        wind_s, back_s = take.around(0.15 + 0.03 * digit), 0.1 * (digit + 1.5)
        winding = dsp.hit(
            take, works, 0.2, by="catch", at_s=dsp.cycle_times(take, wind_s, 3 * digit / wind_s, jitter=0.1)
        )
        governor = dsp.fade(
            take, dsp.colour(take, dsp.roll(take, back_s, 1.0, turn_hz=30, bumpiness=0.8), case + works)
        )
        clicks = dsp.hit(take, works, 0.45, by="catch", at_s=dsp.cycle_times(take, 0.1 * digit, 10, jitter=0.01))
        back = dsp.mix(dsp.peak(governor, -10), clicks, dsp.hit(take, case, 0.8, by="catch", at_s=back_s))
        let_go_s = wind_s + take.between(0.06, 0.15)
        event = dsp.mix(
            winding, dsp.hit(take, case, 0.7, by="fingernail", at_s=wind_s), dsp.after(take, let_go_s, back)
        )
        yield Beat(dsp.highpass(take, event, 500), let_go_s + back_s + take.between(0.15, 0.4))


def _cradle(take: Take, speeds_m_s: list[float], at_s: list[float]) -> Audio:
    """A hollow handset knocks on the case, the hook switch clicks, and the gongs inside stir."""
    case = dsp.body(take, "plastic", "box", length_m=take.between(0.14, 0.22), damping=0.7, count=30)
    handset = dsp.body(take, "plastic", "box", length_m=take.between(0.06, 0.09), damping=0.8, count=20)
    gong = dome(take, take.between(900, 1400), t60_s=1.8)
    return dsp.mix(
        dsp.hit(take, case + handset, speeds_m_s, by="catch", at_s=at_s),
        dsp.hit(take, handset.scaled(pitch=1.8), 0.4 * speeds_m_s[0], by="catch", at_s=take.between(0.05, 0.1)),
        dsp.hit(take, gong, min(0.012 * max(speeds_m_s) ** 2, 0.3), by="mallet", at_s=at_s[-1]),
    )


_RECEIVER = ["receiver", "handset", "cradle", "hook"]


@recipe(
    "telephone",
    "hang up",
    verbs={"hung up": {}, "put down": {}, "replace": {}, "slam down": {"effort": 0.95}, "slam": {"effort": 0.95}},
    context=_RECEIVER,
    rhythm=Once(),
    places=["room"],
    distance_m=(0.4, 1.2),
    category="COMTelph",
)
def hang_up(take: Take, *, effort: Effort = vary(0.3, 0.7)) -> Audio:
    """One end of the handset lands, then the other, and it rocks into its cradle."""
    speed_m_s, second_s = blend(effort, 0.4, 3), take.between(0.02, 0.12)
    shares = [take.between(0.4, 0.8), 1, take.between(0.15, 0.4)]
    return _cradle(take, [speed_m_s * share for share in shares], [0, second_s, second_s + take.between(0.04, 0.09)])


@recipe(
    "telephone",
    "pick up",
    verbs=["lift", "answer"],
    context=_RECEIVER,
    rhythm=Once(),
    places=["room"],
    distance_m=(0.4, 1.2),
    category="COMTelph",
)
def pick_up(take: Take, *, effort: Effort = vary(0.3, 0.7)) -> Audio:
    """The handset scuffs out of its cradle, and the hook springs up."""
    speed_m_s = blend(effort, 0.3, 1.2)
    scuff = dsp.peak(dsp.scrape(take, take.between(0.1, 0.2), [0, 1, 0], grit=0.3, top_hz=4000)) * 0.15 * speed_m_s
    return dsp.mix(scuff, _cradle(take, [speed_m_s, 0.6 * speed_m_s], [0, take.between(0.03, 0.12)]))
