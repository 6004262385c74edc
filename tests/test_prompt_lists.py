import pytest

from procsynth import ProcsynthError
from procsynth.batch.naming import clip_names
from procsynth.batch.reading import Row, read_prompts

PROMPTS = ["a dog barks, twice", "a café crowd"]
LINES = "a dog barks, twice\na café crowd\n"
TABLE = 'file,caption\na.wav,"a dog barks, twice"\nb.wav,a café crowd\n'


def read(tmp_path, name, content, column=None):
    (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_prompts(tmp_path / name, column)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(("name", "text"), [("list.txt", LINES), ("list.csv", TABLE)])
def test_encodings_and_line_ends_change_nothing(tmp_path, name, text, encoding, newline):
    assert [row.prompt for row in read(tmp_path, name, text.replace("\n", newline).encode(encoding))] == PROMPTS


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("list.txt", "\n  a dog\u00a0barks,  twice \n \n\ta café crowd"),
        ("list.txt", TABLE),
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


def test_a_column_can_be_chosen(tmp_path):
    assert read(tmp_path, "list.csv", "id,Sound\n1,rain\n", column="sound") == [Row(2, "rain")]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("list.txt", " \n", "no prompts"),
        ("list.csv", "id,sound\n1,rain\n", "--column"),
        ("list.csv", "prompt,caption\nrain,wind\n", "--column"),
        ("list.csv", "file,prompt\na,a dog barks, twice\n", "line 2: more cells"),
        ("list.csv", 'file,prompt\na,"rain\nb,wind\n', "line 2"),
        ("list.xlsx", b"PK\x03\x04\x00\x00", "not a text file"),
    ],
)
def test_an_ambiguous_list_names_the_cause(tmp_path, name, content, cause):
    with pytest.raises(ProcsynthError, match=cause):
        read(tmp_path, name, content)


def test_names_are_distinct_portable_and_inside_the_folder():
    asked = ["a.wav", "A.wav", "a_2.wav", "../../x.wav", "CON", "=1+1", "é" * 300, "", ".."]
    names = clip_names([Row(line, "a/b " * 100, file) for line, file in enumerate(asked)])
    assert names[:3] == ["a.wav", "A_3.wav", "a_2.wav"]
    assert len({name.casefold() for name in names}) == len(asked)
    for name in names:
        assert name.endswith(".wav") and "/" not in name and name[0] not in ".=" and len(name.encode()) < 255
    assert "CON.wav" not in names
