"""A farmyard."""

from procsynth import dsp
from procsynth.library import Audio, Continuous, Take, play, recipe

_LIVESTOCK = (
    ("cow", "moo"),
    ("sheep", "bleat"),
    ("goat", "bleat"),
    ("pig", "grunt"),
    ("rooster", "crow"),
    ("duck", "quack"),
)
_SPELL_S = 3.0  # about how long one animal keeps calling


@recipe(
    "farm",
    "bustle",
    nouns=["farmyard", "barnyard", "ranch", "livestock", "farm animals"],
    rhythm=Continuous(),
    places=["yard", "field"],
    distance_m=(8, 20),
    ambience=True,
    category="AMBFarm",
)
def farm(take: Take) -> Audio:
    """Hens and sparrows about the yard, and larger animals that call by turns from further off."""
    duration_s = take.duration_s
    air = dsp.noise(take, duration_s, {80: 0, 400: -8, 2000: -20, 9000: -32})
    hens = play(take, duration_s, "hen", "cluck", effort=take.between(0.2, 0.6))
    sparrow = play(take, duration_s, "bird", "chirp", call="cheep")
    calls = []
    start_s = take.between(-1, -0.3)
    while start_s < duration_s:
        distance_m = take.between(10, 35)
        animal = dsp.fade(take, play(take, _SPELL_S, *take.choose(*_LIVESTOCK)), out_s=0.4)
        calls.append((start_s, dsp.through_air(take, animal, distance_m) * (12 / distance_m)))
        start_s += take.between(0.35, 0.7) * _SPELL_S
    return dsp.level(air, -42) + 0.45 * hens + 0.1 * sparrow + dsp.scatter(take, duration_s, calls)
