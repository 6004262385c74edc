"""What the things of a home share: the ways that small parts meet, the table under them, and rustling."""

from procsynth import dsp
from procsynth.dsp import Body, Contact
from procsynth.library import Audio, Take

# Beside the kit's "catch": parts with less play, with more, and duller ones.
SNAP = Contact(0.00005, chatter_s=0.004, noise_db=2, sharp=True)
RATTLE = Contact(0.00005, chatter_s=0.025, noise_db=2, sharp=True)
CLONK = Contact(0.0002, chatter_s=0.01, noise_db=2, sharp=True)
DING = Contact(0.0001, noise_db=-14)  # a hammer on a small bell


def tabletop(take: Take) -> Body:
    """A wooden desk or counter."""
    length_m, damping = take.between(0.75, 1.4), take.between(0.75, 0.95)
    top = dsp.body(take, "wood", "plate", length_m=length_m, damping=damping, count=24)
    frame = dsp.body(take, "wood", "block", length_m=1.4 * length_m, thickness_m=0.05 * length_m, damping=1, count=12)
    return top.scaled(gain_db=-6) + frame


def panels(take: Take, hz: dsp.Span) -> dsp.Modes:
    """The few walls of a small case. Each passes one band of the clicks inside, and so gives the thing its voice."""
    walls = dsp.dense_modes(take, hz, t60_s=1, count=take.integer(3, 7), slope_db_octave=0)
    q = take.between(7, 14)
    return dsp.Modes(walls.hz, 2.2 * q / walls.hz, walls.gain * walls.hz)  # a shorter ring needs a stronger start


def table_thud(take: Take, level_db: float = 0.0, *, by: str = "fingertip") -> Audio:
    """The dull answer of the desk under a thing that is jolted."""
    return dsp.peak(dsp.hit(take, tabletop(take), by=by), level_db)


def rustle(take: Take, duration_s: float, motion: Audio, *, crispness: float) -> Audio:
    """Cloth (`crispness` 0) or paper (1) being moved. RMS 1."""
    creases = dsp.crackle(
        take, duration_s, 500 * motion, hz=(400, dsp.blend(crispness, 4000, 11_000)), t60_s=0.008, clumping=0.6
    )
    sliding = dsp.band(take, duration_s, dsp.blend(crispness, 1200, 3200), q=0.35)
    sliding *= dsp.swell(take, duration_s, rate_hz=25, depth_db=4)
    return dsp.level((sliding + (0.3 + crispness) * creases) * motion)


def handling(take: Take, duration_s: float) -> Audio:
    """Skin and sleeves, which brush for as long as the hands are at work. RMS 1."""
    effort = dsp.stroke(take, duration_s, sharpness=0.3) * dsp.swell(take, duration_s, rate_hz=6, depth_db=4)
    return dsp.level(dsp.noise(take, duration_s, {100: 0, 600: -8, 4000: -16}) * effort)
