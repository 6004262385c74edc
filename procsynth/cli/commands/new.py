"""`procsynth new`."""

import re
from pathlib import Path
from typing import Annotated

import typer

from ...errors import ProcsynthError
from ..app import app
from ..messages import printable

_STARTER = '''\
"""The sounds of a {name}."""

from collections.abc import Iterator
from typing import Annotated

from procsynth import dsp
from procsynth.library import Audio, Bouts, Range, Size, Take, recipe, vary


# The first two words are the source and its action. `nouns` and `verbs` are other words for them.
@recipe("{name}", "clank", nouns=[], verbs=["clonk"], rhythm=Bouts(rate_hz=(2, 4)), places=["workshop"])
def clank(
    take: Take,
    *,
    size: Size = vary(0.3, 0.7),
    rattle: Annotated[float, Range(0, 1, "how loose its parts are")] = 0.4,
) -> Iterator[Audio]:
    """A metal shell is struck, and something loose in it rattles."""
    length_m = dsp.blend(size, 0.12, 0.7)
    shell = dsp.body(take, "metal", "box", length_m=length_m, damping=0.5)  # the individual: drawn once
    while True:  # the events: each a little different
        speed_m_s = take.between(0.6, 1.2)  # a faster blow is louder and brighter
        loose = dsp.peak(dsp.burst(take, take.between(0.1, 0.25), (1500, 7000)), dsp.blend(rattle, -40, -6))
        yield dsp.mix(dsp.hit(take, shell, speed_m_s, by="mallet"), dsp.after(take, 0.02, loose))
'''


@app.command()
def new(
    name: Annotated[str, typer.Argument(help='The thing that makes the sound: robot, or "ray gun".')],
    folder: Annotated[Path, typer.Option("--recipes", metavar="DIR", help="Your folder of recipes.")] = Path(
        "my_recipes"
    ),
) -> None:
    """Write a working recipe file to start from."""
    from ...files import write_whole

    words = re.split(r"[ _-]+", name.lower().removesuffix(".py").strip(" _-"))
    if not all(word.isalnum() for word in words) or not words[0][0].isalpha():
        raise ProcsynthError(f"{name!r} cannot name a sound; use words, as in a prompt")
    source, path = " ".join(words), folder / f"{'_'.join(words)}.py"
    if path.exists():
        raise ProcsynthError(f"{path} exists already; edit it, or choose another name")
    write_whole(path, _STARTER.format(name=source).encode())
    print(printable(f"Wrote {path}. To hear it:"))
    print(" ", printable(f'procsynth render "a {source} clanks" --recipes "{folder}" -o {path.stem}.wav'))
