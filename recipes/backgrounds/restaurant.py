"""People at table."""

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Continuous, Effort, Size, Take, play, recipe, vary


@recipe(
    "restaurant",
    "bustle",
    nouns={
        **{noun: {} for noun in ("diner", "bistro", "dining room")},
        **{noun: {"size": 0.2} for noun in ("cafe", "coffee shop")},
        **{noun: {"size": 0.9} for noun in ("cafeteria", "canteen", "food court")},
        **{noun: {"effort": 0.85} for noun in ("pub", "tavern")},
        "public house": {},
    },
    verbs=["buzz", "hum"],
    rhythm=Continuous(),
    places=["workshop", "workshop", "hall"],
    distance_m=(2, 4),
    ambience=True,
    category="AMBRest",
)
def bustle(take: Take, *, size: Size = vary(0.3, 0.75), effort: Effort = vary(0.45, 0.7)) -> Audio:
    """Talk from every table, and the clink of cutlery and china."""
    venue = "foyer" if size > 0.7 else "cafe"  # a large room rings for longer
    talk = dsp.level(play(take, take.duration_s, "crowd", "murmur", venue=venue, size=size, effort=0.9 * effort))
    for things, action in (("dishes", "clatter"), ("cutlery", "rattle")):
        starts_s = dsp.random_times(take, take.duration_s, blend(size, 0.5, 1.4))
        clinks = ((start_s, _handled(take, things, action)) for start_s in starts_s)
        talk += dsp.scatter(take, take.duration_s, clinks)
    shuffling = dsp.noise(take, take.duration_s, {60: 8, 250: 6, 1500: -6, 12_000: -18})  # ventilation, feet and cloth
    return talk + dsp.level(shuffling, take.between(-28, -19))


def _handled(take: Take, things: str, action: str) -> Audio:
    """A moment of noise from one table, near or far."""
    noise = play(take, take.between(0.3, 0.6), things, action, effort=take.between(0.2, 0.6))
    return dsp.peak(dsp.fade(take, noise, out_s=0.1), take.between(3, 16))
