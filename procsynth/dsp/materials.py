"""What things are made of."""

from collections.abc import Mapping
from dataclasses import dataclass

from .take import Span


@dataclass(frozen=True)
class Substance:
    """How one material rings, meets other things and breaks."""

    wave_speed_m_s: float  # of sound along a thin rod
    loss_factor: float  # T60 = 2.2 / (loss factor x frequency)
    contact_s: float  # how long a piece 0.15 m long stays in touch with a hard floor
    wall_m: float  # the usual thickness of a vessel or panel 0.2 m across
    restitution: float  # the share of its speed that it keeps in a bounce
    grit: float  # its surface, from polished (0) to coarse (1)
    crackle_hz: Span  # the band of its creases and small fractures
    crackle_s: float  # how long each of those rings


MATERIALS: Mapping[str, Substance] = {
    "wood": Substance(3600, 0.022, 0.0006, 0.007, 0.55, 0.55, (400, 7000), 0.012),
    "metal": Substance(5100, 0.0004, 0.0001, 0.002, 0.6, 0.35, (1500, 13_000), 0.012),
    "glass": Substance(5300, 0.0009, 0.00007, 0.004, 0.68, 0.15, (2500, 14_000), 0.008),
    "ceramic": Substance(5600, 0.0025, 0.00009, 0.005, 0.58, 0.4, (1500, 11_000), 0.008),
    "plastic": Substance(1700, 0.035, 0.0004, 0.003, 0.66, 0.3, (1300, 13_000), 0.005),
    "stone": Substance(3900, 0.018, 0.00015, 0.018, 0.42, 0.9, (400, 8000), 0.008),
    "paper": Substance(1500, 0.14, 0.0008, 0.002, 0.15, 0.3, (700, 9000), 0.007),
    "cardboard": Substance(1400, 0.09, 0.0015, 0.004, 0.3, 0.5, (250, 5000), 0.012),
    "cloth": Substance(350, 0.5, 0.008, 0.006, 0.08, 0.15, (400, 6000), 0.01),
    "rubber": Substance(450, 0.14, 0.005, 0.005, 0.8, 0.2, (150, 2500), 0.015),
    "ice": Substance(3200, 0.012, 0.00014, 0.012, 0.45, 0.45, (900, 11_000), 0.007),
}
