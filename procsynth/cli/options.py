"""Options that several commands share."""

from typing import Annotated

import typer

Prompt = Annotated[str, typer.Argument(help='What to hear, in quotes: "a dog barks twice in the rain".')]
Seed = Annotated[int, typer.Option(help="Another seed gives another take.")]
Duration = Annotated[float, typer.Option("--duration", help="Seconds, from 0.1 to 600.")]
SampleRate = Annotated[int, typer.Option(help="Hertz, from 8000 to 192000.")]
Strict = Annotated[bool, typer.Option("--strict", help="Make an unknown word, or no known sound, an error.")]
