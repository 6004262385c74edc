"""`procsynth explain`."""

import dataclasses
import json
from typing import Annotated

import typer

from ..app import app
from ..options import Prompt, Strict


@app.command()
def explain(
    prompt: Prompt,
    as_json: Annotated[bool, typer.Option("--json", help="Print the scene as JSON.")] = False,
    strict: Strict = False,
) -> None:
    """Show which words became which layer and parameter."""
    from ...language import understand
    from ..explaining import explanation

    scene = understand(prompt, strict=strict)
    print(json.dumps(dataclasses.asdict(scene), default=dict, indent=2) if as_json else explanation(scene))
