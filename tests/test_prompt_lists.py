import io
import json
from pathlib import Path
from types import SimpleNamespace

import pytest

from procsynth import ProcsynthError
from procsynth.batch.clip_names import clip_stems
from procsynth.prompt_lists.reading import read_prompts
from procsynth.prompt_lists.rows import Row

PROMPTS = ["a dog barks, twice", "a café crowd"]
LINES = "a dog barks, twice\na café crowd\n"
TABLE = 'file,caption\na.wav,"a dog barks, twice"\nb.wav,a café crowd\n'
RECORDS = [{"File": "a.wav", "Caption": PROMPTS[0], "tags": ["dog"]}, {"file": "b.wav", "caption": PROMPTS[1]}]
JSON = json.dumps(RECORDS, indent=1, ensure_ascii=False)
JSON_LINES = "\n\n".join(json.dumps(record, ensure_ascii=False) for record in RECORDS)
FORMS = [("list.txt", LINES), ("list.csv", TABLE), ("list.json", JSON), ("list.jsonl", JSON_LINES)]


def read(tmp_path, name, content, column=None):
    (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_prompts(tmp_path / name, column)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(("name", "text"), FORMS)
def test_encodings_and_line_ends_change_nothing(tmp_path, name, text, encoding, newline):
    assert [row.prompt for row in read(tmp_path, name, text.replace("\n", newline).encode(encoding))] == PROMPTS


@pytest.mark.parametrize("prompt", ["Coal falling  €5", "Citroen 2 →"])
def test_valid_utf_8_is_never_taken_for_windows_text(tmp_path, prompt):
    assert [row.prompt.split() for row in read(tmp_path, "list.txt", prompt)] == [prompt.split()]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("list.txt", "\n  a dog\u00a0barks,  twice \n \n\ta café crowd"),
        ("list.txt", "\x1b[32ma dog barks, twice\x1b[0m\na cafe\u0301 crowd\u200b"),
        ("list.txt", TABLE),
        ("list.txt", "My sounds\n" + TABLE),
        ("list.csv", '"Best" sounds\n' + TABLE + "file,caption\n"),
        ("list.json", json.dumps(PROMPTS)),
        ("list.json", json.dumps({"title": "My sounds", "prompts": PROMPTS, "tags": []})),
        ("list.jsonl", "\n".join(map(json.dumps, PROMPTS))),
        ("list.csv", f"```csv\n{TABLE}```\n"),
        ("list.csv", "File;PROMPT\na;a dog barks, twice\n;\nb;a café crowd\n"),
        ("list.tsv", "text\tnote\na dog barks, twice\tx\na café crowd\n"),
        ("list.csv", "My sounds,,\n\n" + TABLE),
        ("list.CSV", ' caption , id\n "a dog barks, twice" , 1\n"a café crowd",2\n'),
        ("list.csv", "prompt\na dog barks, twice\na café crowd\n"),
    ],
)
def test_lists_as_people_save_them(tmp_path, name, text):
    assert [row.prompt for row in read(tmp_path, name, text)] == PROMPTS


@pytest.mark.parametrize("text", [text for _, text in FORMS])
def test_standard_input_takes_every_form(monkeypatch, text):
    monkeypatch.setattr("sys.stdin", SimpleNamespace(buffer=io.BytesIO(text.encode("utf-16"))))
    assert [row.prompt for row in read_prompts(Path("-"))] == PROMPTS


@pytest.mark.parametrize(
    "document",
    [
        RECORDS,
        {"data": RECORDS},
        {"a.wav": PROMPTS[0], "b.wav": PROMPTS[1]},
        {"a.wav": {"text": PROMPTS[0]}, "b.wav": {"text": PROMPTS[1]}},
        {"file": ["a.wav", "b.wav"], "prompt": PROMPTS},
    ],
)
def test_json_names_its_clips(tmp_path, document):
    rows = read(tmp_path, "list.json", json.dumps(document))
    assert [(row.place, row.file, row.prompt) for row in rows] == [
        ("item 1", "a.wav", PROMPTS[0]),
        ("item 2", "b.wav", PROMPTS[1]),
    ]


def test_a_json_entry_without_text_stays_a_row_of_its_own(tmp_path):
    rows = read(tmp_path, "list.jsonl", '{"prompt": 7}\n\n{"id": 2}\n{"prompt": "rain"}')
    assert rows == [Row(1, "7", error="a prompt must be text, in quotes"), Row(3, ""), Row(4, "rain")]
    assert read(tmp_path, "one.jsonl", '{"prompt": "rain", "tags": ["wet"]}') == [Row(1, "rain")]


@pytest.mark.parametrize(
    "lines",
    [["a phone buzzes, text, beep", "rain"], ["rain", "text"], ["[dog barking]", "{rain}"], ["🐕🐕 ✅", "雨の音", "é"]],
)
def test_every_line_of_a_text_file_is_a_prompt(tmp_path, lines):
    assert [row.prompt for row in read(tmp_path, "list.txt", "\n".join(lines))] == lines


def test_an_endless_line_is_refused_without_reading_it_all(monkeypatch):
    endless = SimpleNamespace(read=lambda size: b"a" * size)
    monkeypatch.setattr("sys.stdin", SimpleNamespace(buffer=endless))
    with pytest.raises(ProcsynthError, match="standard input: a prompt list can be at most 128 MB"):
        read_prompts(Path("-"))


def test_a_column_can_be_chosen(tmp_path):
    assert read(tmp_path, "list.csv", "id,Sound\n1,rain\n", column="sound") == [Row(2, "rain")]
    assert read(tmp_path, "list.jsonl", '{"text": "x", "Sound": "rain"}', column="sound") == [Row(1, "rain")]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("list.txt", " \n", "no prompts"),
        ("list.csv", "id,sound\n1,rain\n", "--column"),
        ("list.csv", "prompt,caption\nrain,wind\n", "--column"),
        ("list.csv", "file,prompt\na,a dog barks, twice\n", "line 2: more cells"),
        ("list.csv", 'file,prompt\na,"rain\nb,wind\n', "line 2"),
        ("list.xlsx", b"PK\x03\x04\x00\x00", "not a text file"),
        ("list.txt", LINES.encode("utf-16-le"), "not a text file"),
        pytest.param("list.txt", "rain\n" + "a" * 2_000_000, "line 2: 2,000,000 characters", id="long line"),
        ("list.json", '[{"id": 1, "sound": "rain"}]', "--column"),
        ("list.json", '[{"prompt": "rain", "caption": "wind"}]', "prompt and caption could"),
        ("list.json", '{"train": ["rain"], "test": ["wind"]}', "train and test could"),
        ("list.json", '{"a.wav": "rain", "a.wav": "wind"}', "'a.wav' comes twice"),
        ("list.json", "[]", "no prompts"),
        ("list.jsonl", '"rain"\n{"prompt": wind}', "line 2, column 12: not valid JSON"),
    ],
)
def test_an_ambiguous_list_names_the_cause(tmp_path, name, content, cause):
    with pytest.raises(ProcsynthError, match=cause):
        read(tmp_path, name, content)


def test_names_are_distinct_portable_and_inside_the_folder():
    asked = ["a.wav", "A.wav", "a_2.wav", "../../x.wav", "CON", "=1+1", "é" * 300, "", "..", "c:\\x", '"🐕"', "\ud800"]
    names = clip_stems([Row(line, "a/b " * 100, file) for line, file in enumerate(asked)])
    assert names[:3] == ["a", "A_3", "a_2"]
    assert len({name.casefold() for name in names}) == len(asked)
    for name in names:
        assert not set('/\\"') & set(name) and name[0] not in ".=" and len(name.encode()) <= 210
    assert "CON" not in names
