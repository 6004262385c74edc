"""Creatures with no throat to speak of: aliens, giant insects, slimes and golems."""

from procsynth import dsp
from procsynth.dsp import Throat, blend
from procsynth.library import Audio, Take, play, source, vary

from . import _treads
from ._kind import Kind, Voice, creature
from ._moods import Cry
from ._organs import Folds, airy, clicked, hissed, voiced


def _two_membranes(take: Take, size: float) -> Voice:
    """Two membranes in one airway, each chopping the other's note, with a trill and a run of clicks."""
    throat = Throat(take.around(blend(size, 620, 170), 0.2), take.around(blend(size, 8, 20)))
    folds = Folds(roughness=(0.1, 0.5), halving=0.1, flap_hz=(take.between(12, 22), 34), flap_depth=0.8, compass=1.4)
    other_hz, palate = throat.pitch_hz * take.between(0.28, 0.45), dsp.cavity(blend(size, 2600, 900), q=7)

    def voice(cry: Cry) -> Audio:
        chopped = dsp.ring_modulate(take, voiced(take, throat, folds, cry), other_hz / cry.tune, amount=0.6)
        return dsp.mix(dsp.peak(chopped), dsp.db(blend(cry.force, -8, -22)) * clicked(take, cry, palate, 22 * cry.tune))

    return voice


def _file_and_scraper(take: Take, size: float) -> Voice:
    """A ridged leg is drawn over a shell in bursts, while mandibles click and spiracles hiss."""
    shell_hz, ridges_hz = take.around(blend(size, 3600, 1200), 0.15), take.around(blend(size, 420, 150), 0.2)
    jaws, strokes_hz = dsp.cavity(0.4 * shell_hz, q=3) + dsp.cavity(1.3 * shell_hz, q=4), take.between(11, 20)

    def voice(cry: Cry) -> Audio:
        strokes = dsp.flutter(take, cry.length_s, strokes_hz * cry.tune**0.5, depth=0.95, unevenness=0.25)
        ridges = dsp.pulses(take, cry.length_s, ridges_hz * cry.tune, jitter=0.1, shimmer_db=3)
        # The shell is bent by each stroke, so its notes swoop.
        bent_hz = shell_hz * dsp.shape(0.75 + 0.35 * strokes, cry.tune**0.5)
        rasp = dsp.shape(dsp.bands(take, ridges, [bent_hz, 1.9 * bent_hz], q=12), dsp.shape(strokes, cry.drive))
        mandibles = dsp.level(clicked(take, cry, jaws, 20, jitter=0.5), -14)
        spiracles = blend(cry.force, 0.15, 0.5) * hissed(take, cry, blend(size, 5500, 3000))
        return airy(take, cry, dsp.mix(dsp.level(rasp), mandibles, spiracles), 4000)

    return voice


def _gas_in_jelly(take: Take, size: float) -> Voice:
    """Gas forces a way out through thick jelly, in blubbering lips and bursting bubbles."""
    pocket_hz, lips_hz = take.around(blend(size, 750, 260), 0.15), take.around(blend(size, 55, 24), 0.2)

    def voice(cry: Cry) -> Audio:
        length_s = cry.length_s
        lips = dsp.flapping(take, length_s, lips_hz * cry.tune, jitter=0.45)
        opening_hz = pocket_hz * dsp.unsteady(take, length_s, 0.6 + cry.gape, rate_hz=14, depth_st=6)
        blubber = dsp.level(dsp.bands(take, lips * dsp.white(take, length_s), [opening_hz, 2.7 * opening_hz], q=6))
        bubbles = dsp.bubble_cloud(take, length_s, blend(cry.force, 30, 90), radius_mm=3260 / pocket_hz, rise=0.9)
        films = dsp.crackle(take, length_s, 160, hz=(900, 8000), clumping=0.8)
        return airy(take, cry, dsp.shape(blubber + 0.6 * bubbles + 0.45 * films, cry.drive), 2500)

    return voice


def _grinding_slabs(take: Take, size: float) -> Voice:
    """Slabs catch and slip on each other, and the hollow behind them makes a vowel of it."""
    hollow = Throat(take.around(blend(size, 120, 65), 0.15), take.around(blend(size, 26, 44)))
    slabs = Folds(roughness=(0.35, 0.55), leak=0.7, flap_hz=(11, 20), flap_depth=0.7, compass=0.5, softness=0.45)
    stone = dsp.dense_modes(take, (blend(size, 300, 140), 4000), t60_s=0.04, count=24, slope_db_octave=-2)

    def voice(cry: Cry) -> Audio:
        grit = dsp.scrape(take, cry.length_s, cry.drive, grit=1.0, top_hz=blend(cry.force, 2000, 4500))
        chips = dsp.shape(dsp.particles(take, cry.length_s, 45, hz=(700, 4000), t60_s=0.012), cry.drive)
        return voiced(take, hollow, slabs, cry) + 0.5 * dsp.colour(take, grit, stone) + 0.2 * chips

    return voice


def _puddle(take: Take, size: float) -> Audio:
    return play(take, 1, "gore", "splat", one_event=True, size=size)


def _rubble(take: Take, size: float) -> Audio:
    rocks = play(take, 1.4, "debris", "fall", one_event=True, material="stone", size=0.5 + 0.5 * size)
    return dsp.mix(rocks, _treads.tonnage(take, blend(size, 80, 45), 0.9))


creature(
    "alien",
    Kind(
        category="CREAMisc",
        voice=_two_membranes,
        tread=_treads.skittering,
        steps_hz=(2.2, 3),
        verbs={"idle": {word: {} for word in ("chatter", "chitter", "trill", "warble", "click", "chirp", "babble")}},
        places=("studio", "corridor"),
    ),
    nouns={"extraterrestrial": {}, "martian": {"size": 0.15}, "xenomorph": {"size": 0.8}},
)
creature(
    "giant insect",
    Kind(
        category="CREAInsc",
        voice=_file_and_scraper,
        tread=_treads.skittering,
        steps_hz=(4, 6),
        pace=0.85,
        verbs={
            "idle": {word: {} for word in ("chitter", "chatter", "click", "chirp", "stridulate")},
            "step": {word: {} for word in ("skitter", "scuttle", "scurry")},
        },
    ),
    nouns={f"giant {bug}": {} for bug in ("bug", "ant", "beetle", "mantis", "centipede", "crab", "cockroach")}
    | {"insectoid": {}, "antlion": {}, "bug monster": {}, "scarab": {"size": 0.1}, "scorpion": {"size": 0.3}},
)
source(
    "giant spider",
    is_a="giant insect",
    nouns={"spider": {"size": 0.2}, "tarantula": {"size": 0.1}, "arachnid": {}, "spider monster": {}},
    settings={"breath": vary(0.3, 0.5)},
)
creature(
    "slime",
    Kind(
        category="CREABlob",
        voice=_gas_in_jelly,
        tread=_treads.oozing,
        remains=_puddle,
        verbs={
            "idle": {word: {} for word in ("squelch", "squish", "bubble", "burble", "wobble")},
            "step": {word: {} for word in ("jump", "hop", "bounce", "slither", "land")},
        },
    ),
    nouns={"blob": {}, "blob monster": {}, "ooze monster": {}, "gelatinous cube": {"size": 0.9}, "jelly monster": {}},
)
creature(
    "golem",
    Kind(
        category="CREAElem",
        voice=_grinding_slabs,
        tread=_treads.lumbering,
        steps_hz=(0.6, 0.9),
        pace=1.2,
        remains=_rubble,
    ),
    nouns={word: {} for word in ("stone golem", "rock golem", "earth elemental", "rock monster", "stone giant")}
    | {"colossus": {"size": 1.0}, "treant": {"size": 0.3}},
)
