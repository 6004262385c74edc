"""What can be asked for. Anything else is refused before work starts."""

from numbers import Integral, Real

from .errors import ProcsynthError

DURATION_S = (0.1, 600.0)
SAMPLE_RATE = (8_000, 192_000)
LUFS = (-60.0, -5.0)
MOST_CHARACTERS = 2_000
MOST_LAYERS = 32  # in a prompt
MOST_CUES = 500
MOST_SCENE_LAYERS = 4 * MOST_CUES  # a cue may have several sounds
MOST_NAME_CHARACTERS = 100
MOST_INDIVIDUALS = 24
MOST_EVENTS = 1_000  # in one count
MOST_VARIATIONS = 1_000
MOST_MEMORY_GB = 6.0  # for one clip
SHORTEST_WINDOW_S = 0.01

LAYER_NUMBERS = {
    "wait_s": (0.0, 120.0),
    **dict.fromkeys(("lateness", "ducking"), (0.0, 1.0)),
    "share": (0.05, 1.0),
    "tempo": (0.1, 10.0),
    "rests": (0.0, 10.0),
    "gain_db": (-80.0, 40.0),
    "pitch_semitones": (-12.0, 12.0),
    "loudspeaker": (0.0, 1.0),
    "muffling": (0.0, 1.0),
    "distance_m": (0.01, 50_000.0),
    "start_s": (0.0, DURATION_S[1]),
    "end_s": (SHORTEST_WINDOW_S, DURATION_S[1]),
    "times_s": (0.0, DURATION_S[1]),
    "pan": (-1.0, 1.0),
    "individuals": (1, MOST_INDIVIDUALS),
    "count": (1, MOST_EVENTS),
    "step": (0, MOST_SCENE_LAYERS),
    "variant": (0, 1_000_000),
    "length_s": (SHORTEST_WINDOW_S, DURATION_S[1]),
    "lag_s": (0.0, 10.0),
    **dict.fromkeys(("brightness", "weight", "harshness", "attack", "sustain", "reverb"), (-1.0, 1.0)),
    **dict.fromkeys(("metallic", "rust", "wetness", "retro"), (0.0, 1.0)),
    "over_background_db": (-40.0, 60.0),
    "glide_semitones": (-24.0, 24.0),
}


def check_number(name: str, value: object, low: float, high: float, *, whole: bool = False) -> None:
    if type(value) is (int if whole else float) and low <= value <= high:
        return  # the usual case, as asking the abstract classes is slow
    if isinstance(value, bool) or not (isinstance(value, Integral if whole else Real) and low <= value <= high):  # type: ignore[operator]
        kind = "a whole number" if whole else "a number"
        raise ProcsynthError(f"{name} must be {kind} from {low:,.10g} to {high:,.10g}, not {value!r}")
