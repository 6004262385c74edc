"""The breath of a sleeper, past a slack palate."""

from collections.abc import Iterator
from typing import Annotated, NamedTuple

from procsynth import dsp
from procsynth.dsp import Span, Throat, blend, flapping, moods
from procsynth.library import Age, Audio, Choice, Effort, Spaced, Take, recipe, vary

from ._airways import nostrils
from ._parameters import ANY_ADULT, USUAL_AGE, Voice
from ._poses import AH, AW, ER, MM, OH, OO, UH


class _Snore(NamedTuple):
    flap_hz: Span
    jitter: float  # between flaps
    rasp: Span  # the air that each flap lets through, against its slap
    drawn_s: Span
    neck_db: Span  # the bass that gets out through the neck
    nose_db: Span
    catching_db: float = 2.0  # how much the airway shuts and opens within one breath


# The whole palate rattles; the walls of the throat behind it are stiffer, and drone.
_SNORES = {
    "rattling": _Snore((35, 72), 0.07, (0.25, 0.8), (1.25, 2.3), (-4, 3), (-22, -9)),
    "droning": _Snore((95, 165), 0.04, (0.2, 0.6), (1.25, 2.3), (-4, 3), (-22, -9)),
    "purring": _Snore((26, 42), 0.05, (0.1, 0.3), (1.3, 2.3), (4, 10), (-26, -16)),
    "rasping": _Snore((55, 115), 0.2, (1.5, 3), (1.3, 2.4), (-12, -4), (-12, -4)),
    "snorting": _Snore((40, 85), 0.16, (0.6, 1.4), (0.65, 1.3), (-6, 2), (-14, -6), catching_db=6),
    "nasal": _Snore((65, 135), 0.1, (0.4, 1), (1.1, 1.8), (-8, 0), (-3, 4)),
}


@recipe(
    "person",
    "snore",
    verbs=["sleep"],
    names=["snore"],
    rhythm=Spaced(gap_s=(0.2, 1.6)),
    places=["room"],
    distance_m=(0.25, 1.5),
    category="HMNSnor",
)
def snore(
    take: Take,
    *,
    voice: Voice = ANY_ADULT,
    age: Age = USUAL_AGE,
    effort: Effort = vary(0.3, 0.9),
    manner: Annotated[str, Choice(tuple(_SNORES), "the kind of snore")] = vary(*_SNORES),
) -> Iterator[Audio]:
    """The slack palate flaps on each breath in, and the air sighs out again."""
    kind, throat = _SNORES[manner], Throat.of_person(take, voice, age)
    nose, mouth = nostrils(take, throat), take.choose(AW, OH, UH, ER, OO, MM, AH)
    flap_hz, rasp_share, drawn_s = (take.between(*span) for span in (kind.flap_hz, kind.rasp, kind.drawn_s))
    neck_db, nose_db, out_db = take.between(*kind.neck_db), take.between(*kind.nose_db), take.between(-30, -9)
    softness, flaps_out, puff_db = take.between(0.8, 1.5), take.choose(0, 0, 0.7), take.between(-30, -6)
    for force in moods(take, effort):
        in_s, out_s = take.around(drawn_s, 0.2) / throat.scale**0.5, take.around(1.3, 0.25) / throat.scale**0.5
        # The breath swells until the slack throat is sucked shut.
        course = [0, take.between(0.3, 0.7), 0.85, 1, take.between(0.5, 0.95), 0]
        reached_at = [0, take.between(0.12, 0.24), take.between(0.3, 0.55), 0.7, take.between(0.85, 0.95), 1]
        flow = dsp.curve(take, in_s, course, at=reached_at)
        # The palate starts to flap once the air is fast enough, and each opening lets a rasp of air through.
        flaps = dsp.curve(
            take, in_s, [0, 0.05, 1, 1], at=[0, (catch_at := take.between(0.02, 0.3)), catch_at + 0.08, 1]
        )
        catching = dsp.swell(take, in_s, rate_hz=5, depth_db=0.3 * kind.catching_db)
        gap = flapping(take, in_s, flap_hz * throat.scale * (0.7 + 0.4 * flow) * catching, jitter=kind.jitter)
        rasp = dsp.band(take, in_s, blend(force, 700, 2200), q=0.4) * (0.1 + 0.6 * flaps * gap**2)
        source = (flaps * dsp.level(dsp.highpass(take, gap, 70)) + rasp_share * rasp) * flow**2
        source *= dsp.swell(take, in_s, rate_hz=6, depth_db=kind.catching_db)
        # It gets out by the throat, through the neck as bass, and by the nose.
        formants_hz = [hz * throat.scale * (0.92 + 0.1 * flow) for hz in mouth]
        throaty = dsp.tract(take, source, tract_cm=throat.tract_cm, formants_hz=formants_hz, softness=softness)
        through_neck = dsp.level(dsp.lowpass(take, source, 200), neck_db)
        nasal = dsp.level(nose.rush(take, in_s, flow, narrowing=0.5) * (1 + 0.5 * flaps * (gap - 1)), nose_db)
        drawn = dsp.level(nose.ring(take, throaty)) - through_neck + nasal
        # The breath out pops the throat open, and drains away.
        draining = dsp.curve(take, out_s, [0, 1, 0.7, 0.55, 0.3, 0], at=[0, 0.02, 0.15, 0.5, 0.8, 1])
        spent = dsp.level(nose.rush(take, out_s, draining, narrowing=0.05, wetness=flaps_out), out_db)
        pop = dsp.level(nose.ring(take, dsp.burst(take, 0.25, (120, 1500), attack_s=0.008)), puff_db)
        breath = dsp.join(drawn, dsp.silence(take, take.between(0.05, 0.5)), dsp.mix(spent, pop))
        yield breath * dsp.db(blend(force, -6, 0))
