"""What a sound moves on and where it is heard go together: there is no gravel in a corridor unless a prompt says so."""

from collections.abc import Mapping, Sequence

from .dsp import Take
from .library.parameters import Setting, Varying
from .mix.places import place

GROUND = "ground"  # the name that recipes give to that parameter


def places_with(ground: object, usual: Sequence[str]) -> Sequence[str]:
    """Those of a source's usual places that may have a stated ground."""
    fitting = [name for name in usual if ground is None or not place(name).floors or ground in place(name).floors]
    return fitting or usual


def ground_in(take: Take, place_name: str, defaults: Mapping[str, Setting]) -> dict[str, str]:
    """The parameter, if the seed is to draw it and the place has some of the grounds that it is drawn from."""
    drawn = defaults.get(GROUND)
    fitting = [floor for floor in place(place_name).floors if isinstance(drawn, Varying) and floor in drawn.values]
    return {GROUND: take.choose(*fitting)} if fitting else {}
