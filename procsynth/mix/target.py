"""The level at which a mix is delivered: a loudness or a peak if one is asked for, and under the ceiling."""

import math
from collections.abc import Collection

from .. import dsp
from ..scene import Settings
from .stems import Stem, summed
from .true_peak import CEILING_DB, true_peak_db


def bring_to_target(stems: Collection[Stem], settings: Settings) -> tuple[Stem, list[str]]:
    """The mix, and any warnings. All stems are changed alike, so they still add up to it."""
    ceiling_db = CEILING_DB if settings.peak_db is None else settings.peak_db
    by_moment = settings.momentary_lufs is not None and (settings.one_shot or settings.lufs is None)
    wanted_db, warnings = 0.0 if settings.peak_db is None else math.inf, []
    if settings.lufs is not None and not by_moment:
        from .lufs import bring_to_loudness  # its meter is slow to import

        wanted_db, warnings = 0.0, bring_to_loudness(stems, settings, ceiling_db)
    mix = summed(stems)
    if by_moment and settings.momentary_lufs is not None:
        from .lufs import highest_momentary_lufs

        wanted_db = settings.momentary_lufs - highest_momentary_lufs(mix.rows, settings)
    gain_db = min(wanted_db, _room_db(mix, ceiling_db, wanted_db))
    if gain_db > 0:  # a stem that the others happen to cancel may go into a file of integers too
        gain_db = min(gain_db, -20 * math.log10(max(stem.peak() for stem in stems) + 1e-30))
    if by_moment and settings.momentary_lufs is not None and wanted_db - gain_db > 0.2:
        reached = settings.momentary_lufs - wanted_db + gain_db
        warnings.append(f"the momentary loudness is {reached:.1f} LUFS; more would pass {ceiling_db:g} dBTP")
    if gain_db:
        for stem in (mix, *stems):
            stem.scale(dsp.db(gain_db))
    return mix, warnings


def _room_db(mix: Stem, ceiling_db: float, wanted_db: float) -> float:
    """Under the ceiling, and no more than is wanted."""
    harmless_db = max(ceiling_db - wanted_db, -200.0)
    passages = mix.passages
    is_whole = not passages or (passages[0][0] == 0 and passages[-1][1] == mix.length)  # it may be a loop
    peak_db = max(true_peak_db(rows, harmless_db) for rows in ([mix.rows] if is_whole else dict(mix.parts()).values()))
    return ceiling_db - peak_db
