"""The physics that recipes are made of. It knows nothing of words or files. See docs/dsp.md."""

from .assemblies import assembly
from .bodies import SHAPES, Body, body, cavity, dense_modes, tuned_modes
from .combine import after, fade, fit, join, level, mix, peak, scatter, shape, silence
from .contours import flapping, flutter, glide, moods, regimes, unsteady
from .curves import blend, curve, db, decay, envelope, jumps, lag, semitones, swell, time, wander, wobble
from .effects.crushing import crush
from .effects.echoes import delay, flange, reverberate, reverse
from .effects.modulation import fm, ring_modulate, sweep
from .filters import bandpass, bands, emphasise, highpass, lowpass, pipe, saturate
from .friction import roll, scrape, stick_slip, stroke
from .gestures import VOWELS, Call, Gesture, Vowel
from .granular import bounce_times, crackle, grains, particles, random_times
from .impacts import STRIKERS, Contact, blow, hit, strike
from .liquids import bubble_cloud, bubble_modes, bubbles, surges
from .machines import engine, motor
from .materials import MATERIALS
from .modal import Modes, colour, resonate
from .noises import band, burst, noise, white
from .oscillators import cycle_times, impulses, pulses, sawtooth, square, tone, value_at
from .propagation import pass_by, through_air
from .spectral import equalise
from .take import SPEED_OF_SOUND_M_S, Audio, Curve, Span, Take
from .throats import Throat
from .throngs import throng
from .voices import folds, tract, utter, voice

__all__ = [
    "MATERIALS",
    "SHAPES",
    "SPEED_OF_SOUND_M_S",
    "STRIKERS",
    "VOWELS",
    "Audio",
    "Body",
    "Call",
    "Contact",
    "Curve",
    "Gesture",
    "Modes",
    "Span",
    "Take",
    "Throat",
    "Vowel",
    "after",
    "assembly",
    "band",
    "bandpass",
    "bands",
    "blend",
    "blow",
    "body",
    "bounce_times",
    "bubble_cloud",
    "bubble_modes",
    "bubbles",
    "burst",
    "cavity",
    "colour",
    "crackle",
    "crush",
    "curve",
    "cycle_times",
    "db",
    "decay",
    "delay",
    "dense_modes",
    "emphasise",
    "engine",
    "envelope",
    "equalise",
    "fade",
    "fit",
    "flange",
    "flapping",
    "flutter",
    "fm",
    "folds",
    "glide",
    "grains",
    "highpass",
    "hit",
    "impulses",
    "join",
    "jumps",
    "lag",
    "level",
    "lowpass",
    "mix",
    "moods",
    "motor",
    "noise",
    "particles",
    "pass_by",
    "peak",
    "pipe",
    "pulses",
    "random_times",
    "regimes",
    "resonate",
    "reverberate",
    "reverse",
    "ring_modulate",
    "roll",
    "saturate",
    "sawtooth",
    "scatter",
    "scrape",
    "semitones",
    "shape",
    "silence",
    "square",
    "stick_slip",
    "strike",
    "stroke",
    "surges",
    "sweep",
    "swell",
    "throng",
    "through_air",
    "time",
    "tone",
    "tract",
    "tuned_modes",
    "unsteady",
    "utter",
    "value_at",
    "voice",
    "wander",
    "white",
    "wobble",
]
