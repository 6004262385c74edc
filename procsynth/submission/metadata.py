"""`<label>.meta.yaml`, with the keys that the challenge's Task 1 validator asks of every entry."""

from collections.abc import Mapping

import yaml

from ..evaluate.clip_format import SAMPLE_RATE
from ..evaluate.results import Result
from ..version import __version__
from .authors import Entrants
from .facts import resources
from .source import Source


def metadata(entrants: Entrants, source: Source, results: Mapping[str, Result]) -> str:
    authors = [
        {
            "lastname": author.lastname,
            "firstname": author.firstname,
            "email": author.email,
            "corresponding": author.corresponding,
            "affiliation": {"institute": author.affiliation},
        }
        for author in entrants.authors
    ]
    datasets = [
        {
            "name": data["name"],
            "url": data["url"],
            "total_audio_length": data.get("audio_minutes", 0),
            "used_in_synthesis": "in_synthesis" in data,
            "use": data["use"],
        }
        for data in resources()["data"]
    ]
    official = results.get("development FAD")
    content = {
        "submission": {
            "label": entrants.label,
            "name": entrants.name,
            "abbreviation": entrants.abbreviation,
            "authors": authors,
        },
        "system": {
            "colab_url": entrants.colab_url,
            "description": {
                "method": "a rule-based parser, procedural synthesis by physical and signal models, and a mixer",
                "machine_learning_method": None,
                "external_data_usage": "word lists from WordNet; all else for development and evaluation only",
                "output_sampling_rate": SAMPLE_RATE,
                "version": __version__,
            },
            "complexity": {"total_parameters": 0},
            "external_datasets": datasets,
            "source_code": source.requirement.removeprefix("git+"),
        },
        "results": {
            "development_dataset": {
                "fad": official["figures"]["embeddings"]["Fréchet distance"] if official else None,
                "measured_with_yamnet": results["scenes"],
            }
        },
    }
    return yaml.safe_dump(content, sort_keys=False, allow_unicode=True, width=120)
