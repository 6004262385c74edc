"""An everyday object as a material, a shape and a size, and what several actions do with one."""

from collections.abc import Mapping
from typing import Annotated, NamedTuple

import numpy as np

from procsynth import dsp
from procsynth.dsp import Body, Contact, Modes, blend
from procsynth.library import Audio, Choice, Take

LENGTH_M = (0.02, 1.6)  # at sizes 0 and 1
BRITTLE = ("glass", "ceramic", "ice", "stone")
LIMP = ("paper", "cardboard", "cloth", "rubber")


class _Form(NamedTuple):
    shape: str
    modes: int
    walls: float = 0.0  # its thickness, in its material's usual walls
    lengths: float = 0.0  # or as a share of its length


_FORMS: Mapping[str, _Form] = {
    "slender": _Form("bar", 24, walls=1.5),
    "flat": _Form("plate", 56, walls=1.3),
    "cupped": _Form("shell", 36, walls=1.8),  # its double curve stiffens it
    "hollow": _Form("box", 90, walls=1),
    "solid": _Form("block", 24, lengths=0.17),
    "round": _Form("ball", 24, lengths=0.45),
    "tubular": _Form("tube", 48, lengths=0.08),
    "flimsy": _Form("sheet", 56, walls=0.2),
    "linked": _Form("chain", 10, lengths=0.0045),
}
Shape = Annotated[str, Choice(tuple(_FORMS), "its form: rod, plate, bowl, box, block, ball, pipe, sheet or chain")]


def make(take: Take, material: str, shape: str, size: float, *, damping: float = 0.45) -> Body:
    """Draws an object. `damping` is the loss into whatever holds it, from hanging (0) to gripped (1)."""
    form, length_m = _FORMS[shape], take.around(blend(size, *LENGTH_M), 0.06)
    wall_m = dsp.MATERIALS[material].wall_m * (length_m / 0.2) ** 0.6  # large things are thin for their size
    thickness_m = take.around(form.walls * wall_m + form.lengths * length_m, 0.12)
    return dsp.body(
        take, material, form.shape, length_m=length_m, thickness_m=thickness_m, damping=damping, count=form.modes
    )


def knocked_about(take: Take, thing: Modes, at_s: Audio, speeds_m_s: Audio, by: Contact | str = "hard") -> Audio:
    """A run of blows that fall on two spots in turn, as a tumbling or rocking thing's do."""
    return dsp.mix(*(dsp.hit(take, thing, speeds_m_s[spot::2], by=by, at_s=at_s[spot::2]) for spot in (0, 1)))


def with_chatter(take: Take, thing: Body, blow: Audio, level_db: float) -> Audio:
    """The blow, and then the loose thing chattering on whatever holds it, so many dB below it."""
    times_s, speeds = dsp.bounce_times(take.between(0.025, 0.07), take.between(0.45, 0.65))
    chatter = dsp.hit(take, thing, speeds, at_s=times_s + take.between(0.02, 0.06))
    return dsp.mix(blow, chatter * (np.abs(blow).max() * dsp.db(level_db)))


def scattered(take: Take, sounds: list[Audio], times_s: Audio, speeds: Audio) -> Audio:
    """One of a few `sounds` at each time, as loud as its speed, and ringing out after the last."""
    length_s = float(times_s.max(initial=0)) + max(take.seconds(sound) for sound in sounds)
    picks = take.noise_rng().integers(len(sounds), size=len(times_s))
    hits = ((at_s, speed * sounds[pick]) for at_s, speed, pick in zip(times_s, speeds, picks, strict=True))
    return dsp.scatter(take, length_s, hits)


def jingle(take: Take, thing: Body, duration_s: float, rate_hz: dsp.Curve, strength: dsp.Curve = 1.0) -> Audio:
    """The links of a chain knocking together, no two quite alike, and each choked by its neighbours."""
    lowest_hz = min(float(thing.hz.min()), 4000.0)
    band, ring_s = (
        (0.4 * lowest_hz, min(4 * lowest_hz, 12_000)),
        min(0.008 + thing.t60_s.max(), 0.035),
    )
    links = dsp.particles(
        take, duration_s, rate_hz, hz=band, t60_s=ring_s, strength=strength, spread_db=5, clumping=0.5, partials=8
    )
    knocks = dsp.crackle(
        take, duration_s, rate_hz, hz=(0.12 * lowest_hz, 0.5 * band[1]), t60_s=0.015, strength=strength, spread_db=6
    )
    first = dsp.fit(take, 3 * dsp.hit(take, thing), duration_s)  # however short the time, one link is heard
    return links + 0.7 * knocks + float(np.atleast_1d(strength)[0]) * first


def through(take: Take, thing: Body, force: Audio, *, direct: float = 0.3, ring_s: float = 0.07) -> Audio:
    """A rubbing or rolling force as the thing radiates it. The share `direct` comes from the contact itself."""
    pressed = Modes(thing.hz, np.minimum(thing.t60_s, ring_s), thing.gain)  # the contact damps it
    sound = dsp.colour(take, dsp.join(force, dsp.silence(take, ring_s)), pressed, amount=1 - direct)
    return dsp.fade(take, sound, in_s=0.002, out_s=ring_s)


def within(take: Take, audio: Audio) -> Audio:
    """A whole action, let die away if it outlasts the take."""
    if take.seconds(audio) <= take.duration_s:
        return audio
    return dsp.fade(take, audio[: take.samples(take.duration_s)], in_s=0, out_s=0.15 * min(take.duration_s, 1))
