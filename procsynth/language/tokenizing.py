"""A prompt into tokens: file names become words, and each quantity stays whole."""

import re
import unicodedata

from spacy.language import Language
from spacy.tokens import Doc

from .quantities import Quantity, split_at_quantities
from .times import find_times

_EXTENSION = re.compile(r"\.(?:wav|mp3|ogg|oga|flac|aiff?|m4a|opus|caf|aac)\b", re.IGNORECASE)
_WORD_BREAK = re.compile(
    r"(?<=[a-z]{2})(?=[A-Z])|(?<=[A-Z]{2})(?=[A-Z][a-z]{2})|(?<=[A-Za-z][a-z]{2})(?=\d)|(?<=\d)(?=[A-Z][a-z]{2})"
)
_ABBREVIATION = re.compile(r"\b(?:(?:[A-Za-z]\.){2,}|(?:St|Mt|Mrs?|Dr|[Ii]nt|[Ee]xt|[Rr]ec|vs?|[Aa]pprox|etc)\.)")
_KEY = re.compile(r"\s*[a-z][\w-]+(?:[./][a-z][\w-]+)+\s*", re.IGNORECASE)  # of an engine's event: weapon.fire.rifle
_SENTENCES = re.compile(r"\w[.!?]\s+[A-Z]")
_WRAP = re.compile(r"(?<=\w)[ \t]*\r?\n[ \t]*(?=[a-z\d])")  # in a paragraph; elsewhere a new line is a new phrase
_DASH = re.compile(r"\s-+\s|--+|[|\u2014]")
_PUNCTUATION = re.compile(r"([;:!?/+&()\[\]{}\"=]|(?<!\d)[.,]|[.,](?!\d))")


class Tokenizer:
    def __init__(self, nlp: Language) -> None:
        self.vocab, self.split_words = nlp.vocab, nlp.tokenizer

    def __call__(self, prompt: str) -> Doc:
        words: list[str] = []
        quantities: dict[int, Quantity] = {}
        text = _plain(prompt)
        for piece in split_at_quantities(text, find_times(text)):
            if isinstance(piece, Quantity):
                quantities[len(words)] = piece
                words.append(piece.text)
            else:
                words += [token.text for token in self.split_words(_spaced(piece))]
        return Doc(self.vocab, words=words, user_data={"quantities": quantities})


def _plain(prompt: str) -> str:
    """Plain characters, with the words of a file name set apart."""
    text = unicodedata.normalize("NFKC", prompt.encode(errors="replace").decode()).replace("\u2044", "/")
    if not (text.isascii() and text.isprintable()):
        text = _WRAP.sub(" ", text) if _SENTENCES.search(text) else text
        text = "".join(map(_plain_character, re.sub(r"(?<=\w)\s*[\r\n]+\s*(?=\S)", " ; ", text)))
    if _EXTENSION.search(text):
        text = re.sub(r"[/\\]", " : ", _EXTENSION.sub(" ", text))  # a folder is a heading
    text = re.sub(r"[./]", " ", text) if _KEY.fullmatch(text) else text
    text = _ABBREVIATION.sub(lambda match: match[0].replace(".", "") + " ", text)
    return " ".join(_WORD_BREAK.sub(" ", text.replace("_", " ")).split())


def _plain_character(character: str) -> str:
    category = unicodedata.category(character)
    if category == "Pd":
        return character if character == "\u2014" else "-"
    quotes = {"\u2019": "'", "\u2018": "'", "\u201c": '"', "\u201d": '"'}
    return " " if category in ("Cc", "Cf", "Pc") else quotes.get(character, character)


def _spaced(text: str) -> str:
    """A dash is a pause, and a hyphen a space except in "bell-like". Every comma, stop and bracket stands alone."""
    text = _DASH.sub(" , ", text)
    text = re.sub(r"-(?!like\b)", " ", text)
    return " ".join(_PUNCTUATION.sub(r" \1 ", text).split())
