"""The tape measure."""

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Once, Size, Take, recipe, vary


@recipe(
    "tape measure",
    "retract",
    nouns=["measuring tape"],
    verbs=["pull", "pull out", "snap", "snap back", "wind", "recoil", "extend"],
    rhythm=Once(),
    places=("workshop", "room"),
    distance_m=(0.4, 1.2),
    category="TOOLHand",
)
def retract(take: Take, *, size: Size = vary(0.3, 0.7)) -> Audio:
    """A steel blade is drawn out, then races back into its case until the hook slaps home."""
    scale = min(take.duration_s / 2.5, 1)
    out_s, back_s = scale * take.between(0.6, 0.9), scale * blend(size, 0.4, 0.8)
    case = dsp.body(take, "plastic", "box", length_m=0.05, damping=0.7, count=24)

    def running(length_s: float, speed: Audio) -> Audio:
        reel = dsp.roll(take, length_s, speed, turn_hz=25, bumpiness=0.8)
        blade = dsp.scrape(take, length_s, speed, grit=0.3, top_hz=10_000)
        return dsp.fade(take, dsp.level(dsp.colour(take, blade + 0.7 * reel, case, amount=0.6)))

    back = running(back_s, dsp.curve(take, back_s, [0.1, 0.7, 1]))
    hook = dsp.hit(take, case, 12)
    pause = dsp.silence(take, scale * take.between(0.2, 0.6))
    return dsp.join(0.5 * running(out_s, 0.6 * dsp.stroke(take, out_s, unsteadiness_db=0.5)), pause, back, hook)
