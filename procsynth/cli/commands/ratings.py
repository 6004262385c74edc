"""`procsynth ratings collect` and `procsynth ratings summary`."""

import dataclasses
import json
from pathlib import Path
from typing import Annotated

import typer

from ...extras import require
from ..app import app
from ..messages import complain, printable

ratings = typer.Typer(rich_markup_mode=None, help="Run a blind listening test, and score it as the challenge does.")
app.add_typer(ratings, name="ratings")


@ratings.command()
def collect(
    folders: Annotated[list[Path], typer.Argument(help="One for each system: a batch's output, or plain clips.")],
    output: Annotated[Path, typer.Option("--output", "-o", help="The CSV file that ratings are added to.")],
    prompts: Annotated[Path | None, typer.Option(help="The prompt list. By default, the first manifest.")] = None,
    column: Annotated[str | None, typer.Option(help="The heading of its column with the prompts.")] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="On this machine only; 0 takes a free one.")] = 7861,
) -> None:
    """Serve the page on which people rate the clips."""
    require("studio", "fastapi", "jinja2", "python_multipart", "uvicorn")
    from ...ratings.fingerprints import fingerprint, tied
    from ...ratings.naming import named_as_rated
    from ...ratings.page import ratings_app
    from ...ratings.store import open_ratings, read_ratings
    from ...ratings.systems import match_clips
    from ...studio.serving import listen, serve

    items, warnings = match_clips(folders, prompts, column)
    for item in items:  # a bad file is better found now than by a rater
        for path in item.clips.values():
            fingerprint(path)
    stored = read_ratings(output) if output.exists() and output.stat().st_size else []
    items, guesses = named_as_rated(items, folders, stored)
    for warning in (*warnings, *guesses):
        complain("warning", warning)
    with listen(port) as listener:
        saved = open_ratings(output, lambda ratings: tied(ratings, items))
        if untied := sum(
            bool(new.fingerprint) and not old.fingerprint for old, new in zip(stored, saved, strict=False)
        ):
            complain("warning", f"{untied} ratings do not say which audio was heard; they are taken to be of today's")
        if replaced := sum(rating.replaced for rating in saved):
            complain("warning", f"{replaced} ratings are of audio that has been replaced; those clips are asked again")
        backgrounds = sum(item.has_background for item in items)
        print(printable(f"Systems: {', '.join(items[0].clips)}. Clips of each: {len(items)}."))
        print(printable(f"With a background: {backgrounds}. Ratings in {output} so far: {len(saved)}."))
        serve(ratings_app(items, output), listener)


@ratings.command()
def summary(
    files: Annotated[list[Path], typer.Argument(help="Ratings files, which are pooled.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
) -> None:
    """Print each system's 2:1:1 score, with confidence intervals."""
    from ...ratings.scoring import results
    from ...ratings.summary import pooled, remarks, table

    kept, warnings = pooled(files)
    for warning in warnings:
        complain("warning", warning)
    scored = results(kept)
    if as_json:
        print(json.dumps([dataclasses.asdict(result) for result in scored], indent=2))
        return
    rows = [list(map(printable, row)) for row in table(scored)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(map(str.ljust, row, widths)).rstrip())
    print("", *map(printable, remarks(scored)), sep="\n")
