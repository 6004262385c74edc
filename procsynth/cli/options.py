"""Options that several commands share. A setting that is None comes from the scene, or is the challenge's."""

from pathlib import Path
from typing import Annotated

import typer

from ..limits import MOST_VARIATIONS

Prompt = Annotated[str, typer.Argument(help='What to hear, in quotes: "a dog barks twice in the rain".')]
Strict = Annotated[bool, typer.Option("--strict", help="Make an unknown word, or no known sound, an error.")]
Recipes = Annotated[
    list[Path] | None, typer.Option("--recipes", metavar="DIR", help="A folder of your own recipes; can be repeated.")
]
Force = Annotated[bool, typer.Option("--force", help="Set aside files in the way that procsynth did not write.")]

Seed = Annotated[int | None, typer.Option("--seed", help="Another seed gives another take.  [default: 0]")]
Duration = Annotated[float | None, typer.Option("--duration", help="Seconds, from 0.1 to 600.  [default: 4]")]
SampleRate = Annotated[int | None, typer.Option("--sample-rate", help="Hertz, from 8000 to 192000.  [default: 32000]")]
Loop = Annotated[bool | None, typer.Option("--loop/--no-loop", help="Make the end run into the start.")]
Dry = Annotated[bool | None, typer.Option("--dry/--no-dry", help="Leave out the place and the noise floor.")]
Stereo = Annotated[bool | None, typer.Option("--stereo/--mono", help="Positions, and a wide background.")]
Lufs = Annotated[float | None, typer.Option("--lufs", help="A loudness to reach, such as -23.")]
OneShot = Annotated[
    bool | None,
    typer.Option("--one-shot/--no-one-shot", help="One event, from its first sound until it has died away."),
]
Peak = Annotated[float | None, typer.Option("--peak", help="The true peak in dB; with a loudness, the ceiling.")]
Momentary = Annotated[
    float | None, typer.Option("--momentary", help="LUFS of the loudest 400 ms. With --lufs too, for one-shots only.")
]

Format = Annotated[str, typer.Option("--format", metavar="wav|flac|ogg", help="The kind of audio file.")]
Bits = Annotated[int | None, typer.Option("--bits", help="16, 24, or 32 for float.  [default: WAV 32, FLAC 24]")]
Variations = Annotated[
    int, typer.Option("--variations", min=1, max=MOST_VARIATIONS, help="Takes: of one individual, if a one-shot.")
]
Broadcast = Annotated[bool, typer.Option("--broadcast", help="Embed the description, category and cue markers.")]
UcsNames = Annotated[bool, typer.Option("--ucs-names", help="Name files CatID_Name_Creator_Project, as UCS does.")]
Creator = Annotated[str, typer.Option("--creator", help="Who made the sounds, for --broadcast and --ucs-names.")]
Project = Annotated[str, typer.Option("--project", help="What they are for, for --broadcast and --ucs-names.")]
Stems = Annotated[bool, typer.Option("--stems", help="Also write each layer alone.")]
Labels = Annotated[bool, typer.Option("--labels", help="Also write the events: DCASE TSV, JSON and Audacity labels.")]
Captions = Annotated[bool, typer.Option("--captions", help="Also write what was rendered, in plain English.")]
Scenes = Annotated[bool, typer.Option("--scenes", help="Also write a scene file to edit and render again.")]
Plot = Annotated[bool, typer.Option("--plot", help="Also draw the waveform, spectrogram and events.")]


def load_folders(folders: list[Path] | None) -> None:
    for folder in folders or ():
        from ..library.loading import load_recipes

        load_recipes(folder)


def source_of(argument: str) -> str | Path:
    """The path of a cue sheet or a scene file, where `-` is standard input, or else a prompt."""
    from ..sources import names_a_file

    return Path(argument) if argument == "-" or names_a_file(argument) else argument
