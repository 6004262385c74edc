"""The words that say how long a clip is and what form it has."""

import re
from dataclasses import replace
from typing import Any

from ..limits import DURATION_S, SHORTEST_WINDOW_S
from ..scene import Reading, Settings
from .describing import Draft
from .terms import Term

_FORMS: dict[str, dict[str, Any]] = {"loop": {"loop": True}, "stereo": {"stereo": True}, "mono": {"stereo": False}}
_ONE_SHOT = re.compile(r"(?:one|1)[ -]?shots?", re.IGNORECASE)
_UNSTATED_STEP_S = 2.0
_ONE_EVENT_WITHIN_S = 1.0


class Delivery:
    def __init__(self, notes: list[Reading], warnings: list[str]) -> None:
        self.notes, self.warnings = notes, warnings
        self.settings = Settings()
        self.lengths: list[tuple[Term, Draft | None]] = []

    def take_form(self, term: Term) -> None:
        for marker, setting in _FORMS.items():
            if term.marked(marker):
                self._set(term, **setting)

    def take_length(self, term: Term, owner: Draft | None) -> None:
        """In "three 2 second beeps" it is each beep's, which no recipe can follow."""
        if _seconds(term) and not (term.before and (term.before.entry.number or 0) > 1):
            self.lengths.append((term, owner))

    def take_words(self, drafts: list[Draft], terms: list[Term]) -> None:
        """Those that describe a sound, and settle the clip's form as well."""
        dry = [term for term in terms if term.used and term.stands_alone and term.entry.traits.get("reverb") == -1]
        if dry and all(draft.fields.get("reverb") == -1 for draft in drafts):
            self._set(dry[0], dry=True)
        for term in terms:
            if _ONE_SHOT.fullmatch(term.text):
                self._take_one_shot(term, drafts)

    def set_duration(self, stated: Term | None, duration_s: float) -> None:
        if stated:
            self._set(stated, duration_s=duration_s)
        else:
            self.settings = replace(self.settings, duration_s=duration_s)
            self.notes.append(Reading("", f"duration_s = {duration_s}, to hold all that is asked"))

    def share_out_lengths(self, drafts: list[Draft]) -> Term | None:
        """Among times, a length is its sound's. This gives the one that is plainly the clip's: "..., 45 s"."""
        of_the_clip = None
        for term, owner in self.lengths:
            names_the_clip = term.after is not None and (term.after.marked("surroundings") or term.after.text == "clip")
            if (names_the_clip or term.stands_alone or not owner) and not term.text.lower().startswith(("for", "last")):
                of_the_clip, term.used = term, True
                if term.after and names_the_clip:
                    term.after.used = True
            elif draft := next((draft for draft in drafts if owner in (draft, *draft.taken_in)), None):
                _set_length(draft, term)
                term.used = True
        return of_the_clip

    def _take_one_shot(self, term: Term, drafts: list[Draft]) -> None:
        """The words have been read as a count of one, unless they are denied or in the plural."""
        counted = next((draft for draft in drafts if any(words == term.text for words, _ in draft.readings)), None)
        if (term.used and not counted) or _is_a_gunshot(term, drafts):
            return
        if self.settings.loop:
            self.warnings.append(f"{term.text!r}: a clip cannot be both, so it is a loop")
            return
        self._set(term, one_shot=True)
        if counted:
            _restore_count(counted, term)

    def _set(self, term: Term, **setting: Any) -> None:
        self.settings, term.used = replace(self.settings, **setting), True
        self.notes += [Reading(term.text, f"{name} = {value}") for name, value in setting.items()]

    def set_lengths(self, drafts: list[Draft], terms: list[Term]) -> None:
        stepped = any("step" in draft.fields for draft in drafts)
        first = self.lengths[0][0]
        opens = not any(term.can_sound for term in terms if term.position < first.position)
        of_the_clip = len(self.lengths) == 1 and (first.stands_alone or (opens and not stepped))
        for term, owner in self.lengths:
            owners = ([] if stepped else drafts) if of_the_clip else [d for d in drafts if owner in (d, *d.taken_in)]
            for draft in owners:
                if not (self.settings.loop and (of_the_clip or len(drafts) == 1)) and "length_s" not in draft.fields:
                    _set_length(draft, term)
                    term.used = True
        clip_s = max(_seconds(term) for term, _ in self.lengths)
        if stepped and not of_the_clip:
            steps = {draft.fields["step"] for draft in drafts if "step" in draft.fields}
            stated_s = [max(d.fields.get("length_s", 0) for d in drafts if d.fields.get("step") == s) for s in steps]
            clip_s = max(clip_s, sum(length_s or _UNSTATED_STEP_S for length_s in stated_s))
        if clip_s > DURATION_S[1]:
            self.warnings.append(f"{first.text!r}: a clip lasts at most {DURATION_S[1]:g} s")
        self._set(first, duration_s=round(min(max(clip_s, DURATION_S[0]), DURATION_S[1]), 4))


def _is_a_gunshot(term: Term, drafts: list[Draft]) -> bool:
    """As in "a pistol fires one shot" and "one shot is fired"."""
    if term.after and term.after.marked("is"):
        return True
    has_a_verb = any(other and other.is_inflected for other in (term.before, term.after))
    return has_a_verb and not term.stands_alone and any(draft.is_in("guns") for draft in drafts)


def _restore_count(draft: Draft, term: Term) -> None:
    """ "Three knocks, one-shot" are still three."""
    counts = [
        (words, found[1]) for words, meaning in draft.readings if (found := re.fullmatch(r"count = (\d+)", meaning))
    ]
    if others := [int(count) for words, count in counts if words != term.text]:
        draft.fields["count"] = others[-1]
        draft.readings[:] = [reading for reading in draft.readings if reading[0] != term.text]


def _seconds(term: Term) -> float:
    return term.entry.quantity.value if term.entry.quantity else 0.0


def _set_length(draft: Draft, term: Term) -> None:
    """A "250 ms click" is one click."""
    length_s = round(min(max(_seconds(term), SHORTEST_WINDOW_S), DURATION_S[1]), 4)
    if "lag_s" in draft.fields:
        return
    draft.set(term.text, length_s=length_s)
    verb = draft.mention.verb
    names_one = verb is None or not verb.is_inflected
    if names_one and length_s <= _ONE_EVENT_WITHIN_S and draft.has_events and "count" not in draft.fields:
        draft.set_count(term.text, 1)
