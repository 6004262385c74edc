"""`procsynth evaluate`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ...errors import ProcsynthError
from ...extras import require
from ..app import app
from ..messages import complain, printable
from ..options import Recipes, load_folders

if TYPE_CHECKING:
    from ...evaluate.hearing import Tagger
    from ...evaluate.results import Figures

evaluate = typer.Typer(rich_markup_mode=None)
app.add_typer(evaluate, name="evaluate", help="Measure clips: format, recognition, distance from recordings, speed.")

_OFFICIAL_EMBEDDING = "panns-wavegram-logmel"
_RESULTS = Path("results.json")
Results = Annotated[Path, typer.Option("--results", help="The file that this result is added to.")]
Model = Annotated[Path, typer.Option(exists=True, dir_okay=False, help="Google's YAMNet, as a .tflite file.")]
Seeds = Annotated[int, typer.Option(min=1, help="Clips for each prompt.")]
FirstSeed = Annotated[int, typer.Option(help="The seed of the first clip.")]


def _folder(purpose: str) -> Any:
    return typer.Argument(exists=True, file_okay=False, help=purpose)


def _recordings(purpose: str) -> Any:
    return typer.Option(exists=True, file_okay=False, help=purpose)


@evaluate.command("format")
def check_format(folder: Annotated[Path, _folder("The clips.")], results: Results = _RESULTS) -> None:
    """Check that each file is 4 s of mono, 32 kHz, 32-bit WAV."""
    from ...evaluate.clip_format import check_folder
    from ...evaluate.conditions import short_name

    if results.resolve().parent == folder.resolve():
        raise ProcsynthError(f"the scorer would take {results} for a clip; name a file elsewhere with --results")
    faults = check_folder(folder)
    faulty = {name: found for name, found in faults.items() if found}
    for name, found in faulty.items():
        complain("error", f"{name} {'; '.join(found)}")
    figures: Figures = {"files": {"checked": len(faults), "in the right format": len(faults) - len(faulty)}}
    _finish(results, f"format of {short_name(folder)}", {"folder": short_name(folder)}, figures)
    if faulty:
        raise typer.Exit(1)


@evaluate.command()
def frechet(
    reference: Annotated[Path, _folder("A folder with embeddings/NAME/*.npy, or with the .npy files.")],
    other: Annotated[Path, _folder("Another such folder.")],
    embedding: Annotated[str, typer.Option(help="The NAME of the embedding.")] = _OFFICIAL_EMBEDDING,
    for_report: Annotated[
        bool, typer.Option("--for-report", help="These are the development set and procsynth's clips for it.")
    ] = False,
    results: Results = _RESULTS,
) -> None:
    """The Fréchet distance between two folders of embeddings."""
    from ...evaluate.conditions import checksum, short_name
    from ...evaluate.frechet import embedding_files, frechet_distance, read_embeddings

    if for_report and embedding != _OFFICIAL_EMBEDDING:
        raise ProcsynthError(f"the report gives the FAD on {_OFFICIAL_EMBEDDING} only")
    files = embedding_files(reference, embedding), embedding_files(other, embedding)
    first, second = map(read_embeddings, files)
    distance = frechet_distance(first, second)
    conditions = {
        "embedding": embedding,
        "dimensions": first.shape[1],
        "reference": {"folder": short_name(reference), "vectors": len(first), "sha256": checksum(files[0])},
        "other": {"folder": short_name(other), "vectors": len(second), "sha256": checksum(files[1])},
    }
    name = "development FAD" if for_report else f"{embedding} of {short_name(other)} against {short_name(reference)}"
    print(f"{distance:.4f}")
    _finish(results, name, conditions, {"embeddings": {"Fréchet distance": distance}}, shown=False)


@evaluate.command()
def hear(
    subject: Annotated[str, typer.Argument(metavar="PROMPT_OR_FILE", help="A prompt in quotes, or a sound file.")],
    model: Model,
    seeds: Seeds = 4,
    first_seed: FirstSeed = 0,
    recipes: Recipes = None,
) -> None:
    """Show what YAMNet hears in the takes of one prompt, or in a file."""
    from ...evaluate.hearing import top_labels
    from ...evaluate.recordings import SOUND_SUFFIXES, read_recording

    tagger = _tagger(model)
    if subject.lower().endswith(SOUND_SUFFIXES):
        print(top_labels([tagger.hear(read_recording(Path(subject)))], 6))
        return
    from ...evaluate.prompt_sets import Case
    from ...evaluate.recognition import try_case

    load_folders(recipes)
    trial = try_case(Case(subject, ()), tagger, range(first_seed, first_seed + seeds))
    for warning in trial.warnings:
        complain("warning", warning)
    for seed, clip in enumerate(trial.clips, first_seed):
        print(f"seed {seed}: {top_labels([clip], 6)}")


@evaluate.command()
def recognition(
    prompt_set: Annotated[
        str, typer.Argument(metavar="SET", help="mixes, esc50, catalogue, or a table with prompt and labels.")
    ],
    model: Model,
    recordings: Annotated[Path | None, _recordings("ESC-50, or a folder with a subfolder for each group.")] = None,
    only: Annotated[str, typer.Option(help="Only the rows whose group or prompt contains this.")] = "",
    seeds: Seeds = 8,
    first_seed: FirstSeed = 0,
    recipes: Recipes = None,
    results: Results = _RESULTS,
) -> None:
    """How often YAMNet hears what a set's prompts ask for, and the likeness and variety beside recordings."""
    from ...evaluate.conditions import heard_with, rendered_from
    from ...evaluate.prompt_sets import find_set, read_set
    from ...evaluate.recognition import classes_of, measure_set, try_cases
    from ...evaluate.recordings import by_group
    from ...evaluate.results import earlier_results
    from ..result_tables import show_trial

    earlier_results(results)
    tagger, path = _tagger(model), find_set(prompt_set)
    cases = read_set(path, tagger.labels)
    chosen = [case for case in cases if only.casefold() in f"{case.group} {case.prompt}".casefold()]
    if not chosen:
        raise ProcsynthError(f"no group or prompt in {prompt_set} contains {only!r}")
    real = by_group(recordings, [case.group for case in chosen]) if recordings else {}
    load_folders(recipes)
    seed_range = range(first_seed, first_seed + seeds)
    figures = measure_set(try_cases(chosen, tagger, seed_range, show_trial), classes_of(cases), tagger, real)
    if real and "likeness (%)" not in figures["procsynth"]:
        most = max(2, *map(len, real.values()))
        complain("warning", f"likeness needs at least two different recordings, and a clip for each: --seeds {most}")
    files = [file for group in real.values() for file in group]
    conditions = rendered_from(path, len(chosen), seed_range, recipes) | heard_with(model, files)
    name = f"recognition {Path(prompt_set).name}" + (f", only {only}" if only else "")
    _finish(results, name, conditions, figures)


@evaluate.command()
def scenes(
    captions: Annotated[Path, typer.Argument(exists=True, help="The challenge's captions.csv.")],
    model: Model,
    recordings: Annotated[Path | None, _recordings("The challenge's real development clips.")] = None,
    seeds: Seeds = 8,
    first_seed: FirstSeed = 0,
    recipes: Recipes = None,
    results: Results = _RESULTS,
) -> None:
    """Recognition of the development prompts, and the YAMNet Fréchet distance with two controls."""
    from ...evaluate.conditions import heard_with, rendered_from
    from ...evaluate.prompt_sets import read_scenes
    from ...evaluate.recognition import try_cases
    from ...evaluate.recordings import by_name
    from ...evaluate.results import earlier_results
    from ...evaluate.scenes import measure_scenes
    from ..result_tables import show_trial

    earlier_results(results)
    tagger, cases = _tagger(model), read_scenes(captions)
    real = by_name(recordings, [case.recording for case in cases]) if recordings else {}
    load_folders(recipes)
    seed_range = range(first_seed, first_seed + seeds)
    figures = measure_scenes(try_cases(cases, tagger, seed_range, show_trial), tagger, seed_range, real)
    conditions = rendered_from(captions, len(cases), seed_range, recipes) | heard_with(model, list(real.values()))
    _finish(results, "scenes", conditions | ({"recorded": " ".join(real)} if real else {}), figures)
    if real:
        print("The distance is on YAMNet's embeddings. It is not the challenge's FAD, and cannot be compared with it.")


@evaluate.command()
def speed(
    prompts: Annotated[Path, typer.Argument(exists=True, help="A list of prompts, as for batch.")],
    seeds: Seeds = 3,
    first_seed: FirstSeed = 0,
    recipes: Recipes = None,
    results: Results = _RESULTS,
) -> None:
    """The warm time for a whole clip."""
    from ...evaluate.conditions import rendered_from
    from ...evaluate.results import earlier_results
    from ...evaluate.speed import machine, measure_speed
    from ...prompt_lists.reading import read_prompts

    earlier_results(results)
    rows = read_prompts(prompts)
    load_folders(recipes)
    seed_range = range(first_seed, first_seed + seeds)
    figures = {"procsynth": measure_speed([row.prompt for row in rows], seed_range)}
    _finish(results, "speed", rendered_from(prompts, len(rows), seed_range, recipes) | {"machine": machine()}, figures)


def _tagger(model: Path) -> "Tagger":
    require("evaluate", "ai_edge_litert", "flatbuffers")
    from ...evaluate.yamnet import Yamnet

    return Yamnet(model)


def _finish(results: Path, name: str, conditions: dict[str, Any], figures: "Figures", *, shown: bool = True) -> None:
    from ...evaluate.results import save_result
    from ..result_tables import show_figures

    if "recipes" in conditions:
        name += f", with {' and '.join(conditions['recipes'])}"
    if shown:
        show_figures(figures)
    save_result(results, name, conditions, figures)
    print(printable(f'Saved as "{name}" in {results}'))
