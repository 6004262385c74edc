import io
import json
import re
import runpy
import zipfile
from pathlib import Path

import nbformat
import numpy as np
import pypdf
import pytest
import soundfile
import yaml

import procsynth
from procsynth import ProcsynthError
from procsynth.cli import main
from procsynth.evaluate.results import read_results, save_result
from procsynth.submission import spectrograms
from procsynth.submission.authors import Author, read_entrants
from procsynth.submission.facts import SHIPPED_RESULTS, reported_results, resources
from procsynth.submission.notebook import notebook
from procsynth.submission.source import read_source

ROOT = Path(__file__).parent.parent
AUTHORS = re.search(r"```toml\n(.*?)```", (ROOT / "docs/challenge.md").read_text(encoding="utf-8"), re.DOTALL)[1]
LABEL = "Lastname_Institute_task7_1"
URL = "https://example.org/OWNER/procsynth"
AWKWARD = {
    "firstname": 'Fírstnâme "Nickname"',
    "lastname": "O'Lastname #2",
    "email": "second_author@example.org",
    "affiliation": r"no: $x$ *y* <b> #panic() // \n",
}
SECOND_AUTHOR = "[[authors]]\n" + "".join(f"{key} = {json.dumps(text)}\n" for key, text in AWKWARD.items())


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def build(folder, authors=AUTHORS, *options):
    (folder / "authors.toml").write_text(authors, encoding="utf-8")
    return main(["submission", "--authors", str(folder / "authors.toml"), "-o", str(folder / "entry"), *options])


def pdf_text(folder):
    pages = pypdf.PdfReader(folder / f"{LABEL}.technical_report.pdf").pages
    return " ".join(" ".join(page.extract_text() for page in pages).split())


def meta(folder):
    return yaml.safe_load((folder / f"{LABEL}.meta.yaml").read_bytes())


@pytest.fixture(scope="module")
def entry(tmp_path_factory):
    folder = tmp_path_factory.mktemp("submission")
    assert build(folder, AUTHORS + SECOND_AUTHOR, "--source", URL) == 0
    return folder / "entry"


@pytest.fixture
def one_pixel_picture(monkeypatch):
    from matplotlib.image import imsave

    picture = io.BytesIO()
    imsave(picture, np.zeros((1, 4)), format="png")
    monkeypatch.setattr(spectrograms, "spectrograms", picture.getvalue)


def test_the_zip_holds_the_three_files(entry):
    names = [f"{LABEL}.{ending}" for ending in ("ipynb", "meta.yaml", "technical_report.pdf")]
    with zipfile.ZipFile(entry / f"{LABEL}.zip") as archive:
        packed = {name: archive.read(name) for name in archive.namelist()}
    assert packed == {f"task7/{LABEL}/{name}": (entry / name).read_bytes() for name in names}


def test_the_metadata_has_what_the_rules_ask_for(entry):
    submission, system, results = meta(entry).values()
    assert (submission["label"], submission["abbreviation"]) == (LABEL, "procsynth")
    assert [author["corresponding"] for author in submission["authors"]] == [True, False]
    assert (system["colab_url"], system["source_code"]) == ("https://colab.research.google.com/drive/NOTEBOOK_ID", URL)
    assert system["complexity"] == {"total_parameters": 0}
    assert [data["name"][:7] for data in system["external_datasets"] if data["used_in_synthesis"]] == ["WordNet"]
    assert results["development_dataset"]["fad"] is None
    assert all("total_audio_length" in data for data in system["external_datasets"])


def test_names_stay_text_everywhere(entry):
    author = meta(entry)["submission"]["authors"][1]
    assert author == AWKWARD | {"corresponding": False, "affiliation": {"institute": AWKWARD["affiliation"]}}
    line = "{firstname} {lastname}, {affiliation}".format(**AWKWARD)
    assert line in pdf_text(entry)
    book = nbformat.read(entry / f"{LABEL}.ipynb", as_version=4)
    nbformat.validate(book)
    assert book.cells[1].source.endswith(
        f"\n\n    {LABEL}\n    Firstname Lastname, Institute, City, Country\n    {line}"
    )
    assert f"SOURCE = 'git+{URL}'" in book.cells[0].source


def test_the_report_declares_every_resource_and_what_was_not_measured(entry):
    text = pdf_text(entry)
    assert "0 trainable parameters" in text
    assert "arxiv.org/abs/2501.08587" in text.replace(" ", "")
    assert "official FAD was not measured" in text
    assert [item["name"] for kind in resources().values() for item in kind if item["name"] not in text] == []


def test_the_pictures_prompts_are_fully_understood():
    assert [procsynth.parse(prompt, strict=True).warnings for prompt in spectrograms.PROMPTS] == [()] * 6


def test_the_report_follows_the_results_file(tmp_path, one_pixel_picture, capsys):
    results = read_results(SHIPPED_RESULTS)
    results["scenes"]["figures"]["procsynth"]["heard (%)"] = 12.34
    results["speed"]["figures"]["procsynth"]["mean processor time (ms)"] = 987.6
    results["speed"]["conditions"]["version"] = "0.0.1"
    Path("results.json").write_text(json.dumps(results))
    for folder, shift in (("dev", 0), ("ours", 7)):
        Path(folder).mkdir()
        np.save(f"{folder}/all.npy", [[0, shift], [2, shift]])
    assert main(["evaluate", "frechet", "dev", "ours", "--for-report"]) == 0
    assert build(tmp_path, AUTHORS, "--source", URL, "--results", "results.json") == 0
    assert "measured on version 0.0.1" in capsys.readouterr().err
    text = pdf_text(tmp_path / "entry")
    assert "foreground in 12.3% of our clips" in text
    assert "987.6 ms" in text
    assert "development set is 49.0" in text
    assert "not measured" not in text
    assert meta(tmp_path / "entry")["results"]["development_dataset"]["fad"] == 49


def test_an_edited_metadata_file_is_set_aside_and_can_be_restored(tmp_path, one_pixel_picture, capsys):
    (tmp_path / "entry").mkdir()
    (edited := tmp_path / "entry" / f"{LABEL}.meta.yaml").write_text("edited: true")
    assert build(tmp_path, AUTHORS, "--source", URL) == 0
    assert meta(tmp_path / "entry")["submission"]["label"] == LABEL
    assert f": {edited.name}. To undo" in capsys.readouterr().err
    assert main(["set-aside", "restore", "entry"]) == 0
    assert list((tmp_path / "entry").glob("[!.]*")) == [edited] and edited.read_text() == "edited: true"


def test_results_measured_without_recordings_are_refused():
    Path("results.json").write_bytes(SHIPPED_RESULTS.read_bytes())
    save_result(Path("results.json"), "recognition esc50", {}, {"procsynth": {"heard (%)": 50.0}})
    with pytest.raises(ProcsynthError, match="procsynth evaluate recognition esc50 --recordings"):
        reported_results(Path("results.json"))


def test_a_letter_that_no_font_has_is_an_error_and_nothing_is_written(tmp_path, one_pixel_picture, capsys):
    assert build(tmp_path, AUTHORS.replace('"Firstname"', r'"\U0010FFF0"'), "--source", URL) == 1
    assert "font" in capsys.readouterr().err
    assert not (tmp_path / "entry").exists()


@pytest.mark.parametrize("field", ["label", "colab_url", "firstname", "lastname", "email", "affiliation"])
def test_a_missing_field_is_named(field):
    Path("authors.toml").write_text(re.sub(f"^{field} .*", "", AUTHORS, flags=re.MULTILINE))
    with pytest.raises(ProcsynthError, match=f"{field} is missing"):
        read_entrants(Path("authors.toml"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (AUTHORS.partition("[[")[0], "authors is missing"),
        (AUTHORS.replace("[[authors]]", "[authors]"), r"under a line \[\[authors\]\]"),
        (AUTHORS.replace('"Lastname"', '" "'), "author 1: lastname is empty"),
        (AUTHORS.replace('"Lastname"', "Lastname"), "is not TOML.*line 6"),
        (AUTHORS.replace('"Lastname"', r'"Last\bname"'), "no control characters"),
        (AUTHORS.replace("email", "e-mail"), "email is missing; e-mail cannot stand here"),
        (AUTHORS.replace("Lastname_", "../Lastname_"), "label must look like"),
        (AUTHORS.replace("true", '"no"'), "true or false"),
        (AUTHORS.replace("true", "false"), "exactly one author"),
        (AUTHORS + SECOND_AUTHOR + "corresponding = true", "exactly one author"),
        (AUTHORS + 'name = "Mine"', "author 1: name cannot stand here"),
        ('abbreviation = "elevenchars"\n' + AUTHORS, "at most 10"),
    ],
)
def test_a_faulty_authors_file_is_refused(text, cause):
    Path("authors.toml").write_text(text)
    with pytest.raises(ProcsynthError, match=cause):
        read_entrants(Path("authors.toml"))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_an_authors_file_from_notepad_reads_the_same(encoding):
    text = AUTHORS.replace('"Lastname"', '"Lästnamé"').replace("corresponding = true", "")
    Path("authors.toml").write_text(text, encoding=encoding, newline="\r\n")
    expected = Author("Firstname", "Lästnamé", "author@example.org", "Institute, City, Country", corresponding=True)
    assert read_entrants(Path("authors.toml")).authors == (expected,)


def test_an_authors_file_pasted_from_a_page_reads_the_same():
    Path("clean.toml").write_text(AUTHORS)
    Path("pasted.toml").write_text(f"```toml\n{AUTHORS}```\n".replace(" ", "\xa0"), encoding="utf-8")
    assert read_entrants(Path("pasted.toml")) == read_entrants(Path("clean.toml"))


@pytest.mark.parametrize(
    ("given", "requirement"),
    [
        (URL, f"git+{URL}"),
        (f"{URL}.git@v1", f"git+{URL}.git@v1"),
        (f"git+{URL}", f"git+{URL}"),
        (f"{URL}/procsynth-1-py3-none-any.whl?raw=1", f"{URL}/procsynth-1-py3-none-any.whl?raw=1"),
    ],
)
def test_an_address_becomes_what_pip_takes(given, requirement):
    assert read_source(given).requirement == requirement


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ("procsynth", "public https://"),
        ("git@example.org:OWNER/procsynth.git", "public https://"),
        ("https://user:secret@example.org/OWNER/procsynth", "would publish"),
        (f"{URL}/tree/main", "page of a repository"),
        ("absent.whl", "does not exist"),
    ],
)
def test_a_source_that_the_organisers_could_not_install_is_refused(given, cause):
    with pytest.raises(ProcsynthError, match=cause):
        read_source(given)


def test_the_repositorys_notebook_is_current():
    copy = runpy.run_path(str(ROOT / "scripts/build_notebook.py"))["COPY"]
    assert copy.read_text(encoding="utf-8") == notebook(), "run python scripts/build_notebook.py"


def test_a_prompt_that_fails_costs_the_notebook_only_its_own_clip(monkeypatch, capsys):
    synthesize = procsynth.synthesize

    def unreliable(prompts, seed):
        if prompts == ["a crash"]:
            raise ZeroDivisionError
        return {"no number": np.full(128_000, np.nan, "f4")} if prompts == ["no number"] else synthesize(prompts, seed)

    monkeypatch.setattr(procsynth, "synthesize", unreliable)
    prompts = ["a crash", "no number", float("nan"), "\ud800 blorf", "a door slams", "a door slams"]
    namespace = {"prompts": prompts}
    _, _, *cells = (cell.source for cell in nbformat.reads(notebook(), 4).cells if cell.cell_type == "code")
    for cell in cells:
        exec(cell, namespace)
    printed = capsys.readouterr().out
    assert re.findall(r"'(.*)': FAILED", printed) == ["a crash", "no number"]
    assert "5 of 5 clips are 4 s" in printed
    files = sorted(Path().glob("clips_*/audio/*"))
    assert len(files) == 6
    assert np.array_equal(soundfile.read(files[-1], dtype="float32")[0], procsynth.render("a door slams").audio)
