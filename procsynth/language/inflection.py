"""The forms of English words, made from their base forms. Forms that no one writes do no harm."""

from typing import Literal, TypeAlias

from ..data import grammar

Form: TypeAlias = Literal["base", "s", "ing", "ed"]
_VOWELS = "aeiou"


def noun_forms(phrase: str) -> dict[str, Form]:
    """The last word of a phrase takes the plural."""
    before, space, word = phrase.rpartition(" ")
    plural = grammar("inflections")["plurals"].get(word) or _with_s(word)
    return {before + space + plural: "s", phrase: "base"}


def verb_forms(phrase: str) -> dict[str, Form]:
    """The first word of a phrase takes the ending."""
    word, space, rest = phrase.partition(" ")
    forms: dict[str, Form] = dict.fromkeys(grammar("inflections")["pasts"].get(word, ()), "ed")
    for stem in _stems(word):
        forms |= {stem + "ing": "ing", stem + "ed": "ed"}
    if _ends_in_consonant_y(word):
        forms[word[:-1] + "ied"] = "ed"
    forms |= {_with_s(word): "s", word: "base"}
    return {form + space + rest: kind for form, kind in forms.items()}


def name_forms(phrase: str) -> dict[str, Form]:
    """The last word of a sound's name works as a noun or a verb: "electric buzzes", "electric buzzing"."""
    before, space, word = phrase.rpartition(" ")
    return {before + space + form: kind for form, kind in verb_forms(word).items()} | noun_forms(phrase)


def adjective_forms(word: str) -> list[str]:
    """The adverb, comparative and superlative."""
    if " " in word or word.endswith("ly"):
        return []
    if word.endswith("ing"):
        return [word + "ly"]
    if _ends_in_consonant_y(word):
        return [word[:-1] + ending for ending in ("ily", "ier", "iest")]
    adverb = (
        word[:-1] + "y"
        if word.endswith("le")
        else word + "y"
        if word.endswith("ll")
        else word + ("ally" if word.endswith("ic") else "ly")
    )
    return [adverb, *(stem + ending for stem in _stems(word) for ending in ("er", "est"))]


def _with_s(word: str) -> str:
    if _ends_in_consonant_y(word):
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(("s", "x", "z", "ch", "sh", "go", "cho", "ito")) else "s")


def _stems(word: str) -> list[str]:
    """What a vowel ending is added to."""
    if word.endswith("e") and not word.endswith(("ee", "oe")):
        return [word[:-1]]
    closed = len(word) > 2 and word[-1] not in _VOWELS + "wxy" and word[-2] in _VOWELS
    if not closed or (word[-3] in _VOWELS and word[-4:-2] != "qu" and not word.endswith("ial")):
        return [word]
    # One syllable always doubles (tapping is not taping); more do by stress, or by country.
    one_syllable = sum(letter in _VOWELS for letter in word) == 1
    return [word + word[-1]] if one_syllable else [word + word[-1], word]


def _ends_in_consonant_y(word: str) -> bool:
    return len(word) > 1 and word[-1] == "y" and word[-2] not in _VOWELS
