"""The life of a spell in any element: it is charged, cast, flies and hits, or is kept going, or fails."""

from collections.abc import Iterator

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Continuous, Effort, Once, Size, Spaced, Speed, Take, recipe, source, vary

from ._elements import ELEMENTS, Element, Signature
from ._layers import afterglow, allotted, arch, halo, notes_hz, rush, shaped, swirl, thump
from ._words import ELEMENT_WORDS, ELEMENTAL, meaning

_OWN_NOUNS = {
    "arcane": (
        "magic missile",
        "magic bolt",
        "magic projectile",
        "magic orb",
        "magic blast",
        "magic attack",
        "arcane missile",
        "arcane bolt",
    ),
    "fire": ("fireball", "fire ball", "firebolt", "fire bolt", "flame bolt", "flame strike", "fire nova", "pyromancy"),
    "ice": ("frostbolt", "frost bolt", "ice bolt", "ice shard", "ice spike", "ice lance", "frost nova", "ice blast"),
    "lightning": ("chain lightning", "lightning orb", "ball lightning", "lightning attack"),
    "water": ("water bolt", "water orb", "waterball", "water attack"),
    "earth": ("earth spike", "stone spike", "rock spike", "earth attack"),
    "wind": ("wind blade", "wind slash", "wind attack", "air slash"),
    "holy": ("holy light", "holy bolt", "holy nova", "smite", "divine light"),
    "dark": ("shadow bolt", "shadowbolt", "dark bolt", "void bolt", "dark energy", "necromancy"),
    "poison": ("poison cloud", "poison bolt", "acid bolt", "acid splash", "acid spray", "toxic cloud", "poison attack"),
    "nature": ("vine whip", "thorn whip"),
}
_CATEGORIES = {"arcane": "MAGSpel", "holy": "MAGAngl", "dark": "MAGEvil"}

source("spell", nouns=["magic", "magic spell", "sorcery", "cantrip"], usual="cast", places=["direct"])
for _element, _words in ELEMENT_WORDS.items():
    source(
        f"{_element} spell",
        is_a="spell",
        nouns=[
            *(f"{word} {kind}" for word in _words for kind in ("spell", "magic", "magic spell")),
            *_OWN_NOUNS[_element],
        ],
        settings={"element": _element},
        category=_CATEGORIES.get(_element, "MAGElem"),
    )


def _elemental(*things: str) -> dict[str, dict[str, float | str]]:
    """Names such as "frost aura", from the two commonest words for each element."""
    return {
        f"{word} {thing}": {"element": element}
        for element, words in ELEMENT_WORDS.items()
        for word in words[:2]
        for thing in things
    }


@recipe(
    "spell",
    "cast",
    verbs=["shoot", "launch", "release", "throw", "hurl", "unleash", "conjure", "attack", "zap"],
    names={"spellcast": {}, "spellcasting": {}}
    | _elemental("cast")
    | meaning(("lightning bolt zap", "lightning zap"), element="lightning"),
    context=ELEMENTAL | meaning(("bolt", "projectile", "orb", "staff", "ignition")),
    rhythm=Spaced(gap_s=(0.8, 1.8)),
    category="MAGSpel",
)
def cast(
    take: Take, *, element: Element = "arcane", size: Size = vary(0.25, 0.75), effort: Effort = vary(0.4, 0.8)
) -> Iterator[Audio]:
    """The element is flicked out at once, or drawn together and thrown, and trails off as it leaves."""
    stuff, own = ELEMENTS[element], Signature.drawn(take, size)
    released_at, air_db = take.around(take.choose(0.04, 0.18, 0.4)), take.between(-20, -2)
    while True:
        seconds = take.around(blend(size, 0.75, 1.7), 0.12)
        energy = dsp.glide([0.3, blend(effort, 0.7, 1.1), 0.7, 0.2], [0, released_at, 0.68, 1])
        # It is held before it trails off: noise that dies away from its peak is heard as a bang.
        held = dsp.db(dsp.glide([-24, 0, -4, -34], [0, released_at, 0.68, 1], ease=0.05))
        body = shaped(take, stuff.flow(take, own, seconds, energy), held)
        air = shaped(
            take, rush(take, seconds, own.tune * blend(energy, 200, 1600), q=2), arch(released_at, fall_db=60), air_db
        )
        release = dsp.after(
            take, 0.8 * released_at * seconds, dsp.peak(stuff.strike(take, own), blend(effort, -20, -4))
        )
        yield dsp.reverberate(take, dsp.mix(body, air, release), 0.9, wet_db=-13, damping_hz=stuff.tail_hz)


@recipe(
    "spell",
    "charge",
    verbs=[
        "charge up",
        "gather",
        "build",
        "build up",
        "buildup",
        "wind up",
        "windup",
        "prepare",
        "precast",
        "power up",
    ],
    names=_elemental("precast"),
    context=ELEMENTAL,
    rhythm=Once(),
    category="MAGSpel",
)
def charge(
    take: Take, *, element: Element = "arcane", size: Size = vary(0.3, 0.8), speed: Speed = vary(0.3, 0.7)
) -> Audio:
    """The element is drawn in, and circles ever faster and brighter until it is ready."""
    stuff, own, seconds = ELEMENTS[element], Signature.drawn(take, size), allotted(take, blend(speed, 4, 0.9))
    energy = np.linspace(0, 1, 64) ** take.between(0.8, 1.8)
    pull_hz = own.tune * take.around(110, 0.2) * blend(energy, 1, take.between(2.5, 5))
    pull = dsp.flange(take, rush(take, seconds, 3 * pull_hz), 1 / pull_hz, feedback=0.9)
    gathered = dsp.level(stuff.flow(take, own, seconds, energy)) + dsp.level(pull, blend(own.hollow, -20, -8))
    throb = dsp.flutter(take, seconds, blend(energy, 3, own.flicker_hz), depth=take.between(0.1, 0.55))
    rising = shaped(take, dsp.shape(gathered, throb), dsp.db(-24 * (1 - energy)))
    return afterglow(take, rising, 0.7, wet_db=-10, damping_hz=stuff.tail_hz)


@recipe(
    "spell",
    "fly",
    verbs=["whoosh", "swoosh", "travel", "whizz", "streak", "flight", "fly by", "flyby", "pass by"],
    context=ELEMENTAL | meaning(("bolt", "projectile", "orb", "trail")),
    rhythm=Spaced(gap_s=(0.8, 1.8)),
    category="MAGSpel",
)
def fly(
    take: Take, *, element: Element = "arcane", size: Size = vary(0.25, 0.75), speed: Speed = vary(0.35, 0.8)
) -> Iterator[Audio]:
    """A ball of the element tears past, and its wake drops in pitch."""
    stuff, own, wake_db = ELEMENTS[element], Signature.drawn(take, size), take.between(-6, 4)
    while True:
        seconds, nearest_at = take.around(blend(speed, 1.9, 0.55), 0.12), take.between(0.25, 0.45)
        energy = dsp.glide([0.6, 1, 0.45, 0.1], [0, nearest_at, nearest_at + 0.25, 1])
        wake = rush(take, seconds, own.tune * blend(energy, 220, 1500), q=2)
        ball = dsp.level(stuff.flow(take, own, seconds, energy)) + dsp.level(wake, wake_db)
        ground_echo_s = dsp.glide([0.0008, 0.0012, 0.005], [0, nearest_at, 1])
        combed = dsp.flange(take, ball, ground_echo_s, feedback=0, amount=0.5 * own.hollow)
        passing = shaped(take, dsp.lowpass(take, combed, blend(energy, 1800, 12_000)), arch(nearest_at, rise_db=22))
        yield dsp.reverberate(take, passing, 0.8, wet_db=-15, damping_hz=stuff.tail_hz)


@recipe(
    "spell",
    "hit",
    verbs=meaning(("impact", "strike", "land", "smash", "shatter", "splash", "damage"))
    | meaning(("explode", "explosion", "blast", "burst", "detonate", "erupt", "nova"), effort=0.95),
    names=meaning(("holy impact", "holy hit"), element="holy")
    | meaning(("shadow impact", "shadow hit"), element="dark")
    | meaning(("poison impact", "poison hit"), element="poison")
    | meaning(("frost impact", "frost hit"), element="ice"),
    context=ELEMENTAL | meaning(("bolt", "projectile", "orb", "target", "shimmer", "shatter", "icy")),
    rhythm=Spaced(gap_s=(0.8, 1.8)),
    category="MAGSpel",
)
def hit(
    take: Take, *, element: Element = "arcane", size: Size = vary(0.25, 0.75), effort: Effort = vary(0.4, 0.8)
) -> Iterator[Audio]:
    """The element bursts on its target with a thump, spreads, and leaves something of itself behind."""
    stuff, own, weight_db = ELEMENTS[element], Signature.drawn(take, size), take.between(-3, 3)
    while True:
        seconds = take.around(blend(size, 0.6, 1.5) * blend(effort, 0.6, 1.5), 0.12)
        spreading = dsp.peak(stuff.flow(take, own, seconds, np.linspace(1, 0, 16)) * dsp.decay(take, seconds), -1)
        weight = dsp.peak(thump(take, 0.5 * seconds, take.around(48 * own.tune**0.5)), stuff.weight_db + weight_db)
        burst = dsp.saturate(dsp.mix(dsp.peak(stuff.strike(take, own)), spreading, weight), blend(effort, 0.8, 4))
        left = shaped(take, stuff.remains(take, own, 1.4 * seconds), arch(0.12, fall_db=36), take.between(-17, -9))
        yield dsp.reverberate(take, dsp.mix(burst, left), 1.1, wet_db=-12, damping_hz=stuff.tail_hz)


@recipe(
    "spell",
    "channel",
    verbs=[
        "hum",
        "sustain",
        "hold",
        "swirl",
        "idle",
        "burn",
        "crackle",
        "bubble",
        "drone",
        "pulse",
        "rumble",
        "blow",
        "howl",
    ],
    names=_elemental("aura", "beam") | meaning(("magic beam",)),
    context=ELEMENTAL | meaning(("orb", "beam", "aura")),
    rhythm=Continuous(),
    category="MAGSpel",
)
def channel(
    take: Take, *, element: Element = "arcane", size: Size = vary(0.3, 0.8), effort: Effort = vary(0.35, 0.75)
) -> Audio:
    """The element is kept in being, and surges as it circles."""
    own, seconds = Signature.drawn(take, size), take.duration_s
    energy = np.clip(0.15 + 0.7 * effort + dsp.wander(take, seconds, rate_hz=0.9, depth=0.12)[::256], 0, 1)
    flow = dsp.shape(ELEMENTS[element].flow(take, own, seconds, energy), blend(energy, 0.5, 1))
    return swirl(take, flow, take.between(0.3, 1.1), comb=0.15 * own.hollow)


@recipe(
    "spell",
    "fizzle",
    verbs=["fizzle out", "fail", "misfire", "sputter", "sputter out", "miscast", "interrupt", "backfire"],
    names=["out of mana", "no mana", "not enough mana"],
    context=ELEMENTAL,
    rhythm=Once(),
    category="MAGPoof",
)
def fizzle(take: Take, *, element: Element = "arcane", size: Size = vary(0.1, 0.7)) -> Audio:
    """It catches for a moment with a spit or a puff, then hisses or sputters out as its note sags."""
    own, seconds = Signature.drawn(take, size), allotted(take, blend(size, 0.35, 1.7))
    energy = dsp.glide([0.7, 0.8, 0.3, 0], [0, 0.1, 0.5, 1])
    sag = halo(take, seconds, notes_hz(520 * own.tune, own.dark_chord), bend=blend(energy, take.between(0.4, 0.8), 1))
    fizz = dsp.crackle(take, seconds, blend(energy, 80, 5000), hz=(2500, 12_000), t60_s=0.003)
    stuff = dsp.level(ELEMENTS[element].flow(take, own, seconds, energy), -16 if element == "arcane" else -3)
    smoke = dsp.noise(take, seconds, {50: 0, 200 * own.tune: 0, 6000: -30})
    failing = own.balance.of(fizz, smoke + 0.3 * fizz) + stuff + blend(own.tonal, 0.03, 0.25) * sag
    depth = take.choose(0.3, 1) * np.array([0.4, 0.9, 1])
    sputter = dsp.flutter(take, seconds, blend(energy, 7, own.flicker_hz), depth=depth, unevenness=0.3)
    dying = shaped(take, dsp.shape(failing, sputter), arch(0.08, rise_db=8, fall_db=30))
    spit = dsp.burst(take, 0.07, take.choose((1500, 10_000), (120, 1500)), attack_s=0.004)
    return afterglow(take, dsp.mix(0.6 * spit, dying), 0.4, wet_db=-16)
