"""The sounds with which a system asks for attention."""

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Effort, Size, Speed, Take, source, vary

from ._skins import ANY_STYLE, MAJOR_CHORD, PENTATONIC, Direction, Notes, Style, climb, skin_of
from ._words import MOTIONS, SIGNALS, SYSTEMS, cue, passives, phrases, setting


@cue(
    "interface",
    "error",
    verbs={"fail": {}, "failure": {}, "invalid": {}, "wrong": {}, "buzz": {"effort": 0.8}},
    names={
        **setting(("error", "error message", "error dialog", "operation failed", "action failed", "login failed")),
        **setting(("error buzz", "error buzzer"), effort=0.85),
    },
    context=[*SIGNALS, *SYSTEMS],
    category="UIAlert",
)
def error(
    take: Take,
    *,
    style: Style = ANY_STYLE,
    size: Size = vary(0.5, 0.9),
    effort: Effort = vary(0.1, 0.75),
    notes: Notes = vary(1, 2.4),
) -> Audio:
    """Low notes that clash and go nowhere. With effort they turn into a buzz."""
    skin, gap_s, fall = skin_of(take, style, size), take.between(0.13, 0.24), take.choose(0, 1, 3, 6)
    clash, ring_s, reedy = take.choose(1, 6, 6, 13), take.between(0.5, 1.3), np.clip(3 * effort - 1.4, 0, 1)
    parts = []
    for number in range(round(notes)):
        step, last = -5 - fall * min(number, 2), number == round(notes) - 1
        struck = skin.chord((step, step + clash), ring_s if last else 2 * gap_s)
        buzz = skin.buzz(gap_s * (1.3 if last else 0.7), step - 7, 0.4)
        parts.append(dsp.after(take, number * gap_s, dsp.mix((1 - 0.9 * reedy) * struck, reedy * buzz)))
    return skin.finish(*parts, space=0.7)


@cue(
    "interface",
    "alarm",
    verbs=["crash", "critical"],
    names=[
        *phrases(("critical", "fatal", "serious", "severe"), ("error", "alert", "warning", "failure")),
        "system failure",
        "urgent alert",
        "urgent notification",
    ],
    context=[*SIGNALS, *SYSTEMS],
    category="UIAlert",
)
def alarm(
    take: Take,
    *,
    style: Style = ANY_STYLE,
    size: Size = vary(0.55, 0.95),
    speed: Speed = vary(0.3, 0.7),
    notes: Notes = vary(2.6, 4.4),
) -> Audio:
    """A harsh chord over a low, reedy fifth, hammered several times."""
    skin, gap_s = skin_of(take, style, size), blend(speed, 0.3, 0.11)
    chord, swing = take.choose((0, 6), (0, 1, 7), (0, 3, 6), (0, 6, 11)), take.choose(0, 0, 1, 6)
    ring_s, count = take.between(0.9, 1.7), round(notes)
    blows = (
        skin.chord(
            [-12, *(step + swing * (number % 2) for step in chord)], ring_s if number == count - 1 else 3 * gap_s
        )
        for number in range(count)
    )
    floor = skin.buzz(count * gap_s + 0.6 * ring_s, 12 * np.log2(take.between(100, 140) / skin.root_hz) // 12 * 12, 7)
    dread = floor * dsp.decay(take, take.seconds(floor)) * take.between(0.2, 0.7)
    return skin.finish(dread, *(dsp.after(take, number * gap_s, blow) for number, blow in enumerate(blows)))


@cue(
    "interface",
    "warn",
    verbs=["warning", "caution", "alert", "attention"],
    names=[
        *phrases(("warning", "caution", "attention"), ("chime", "notification", "popup", "dialog", "message", "ping")),
        "system warning",
        "system alert",
    ],
    context=["chime", "notification", "dialog"],
    category="UIAlert",
)
def warn(
    take: Take,
    *,
    style: Style = ANY_STYLE,
    size: Size = vary(0.35, 0.7),
    speed: Speed = vary(0.3, 0.7),
    notes: Notes = vary(1, 3),
) -> Audio:
    """A note in the middle of the range, repeated or rocked against its neighbour, which asks and does not scold."""
    skin = skin_of(take, style, size)
    steps = np.resize(take.choose((2, 2), (2, 5), (5, 2), (4, 5), (2, 2, 7)), round(notes))
    gap_s, ring_s = blend(speed, 0.2, 0.06), take.between(0.6, 1.4)
    under = skin.tune(list(steps - take.choose(2, 5)), gap_s, ring_s) * take.choose(0, 0.3, 0.6)
    return skin.finish(skin.tune(list(steps), gap_s, ring_s), under)


@cue(
    "interface",
    "notify",
    verbs=["chime", "ding", "ping", "inform", "info", "hint"],
    names=[
        "notification",
        "notif",
        "push notification",
        *phrases(("info", "information", "reminder", "hint", "calendar"), ("chime", "ping", "popup", "alert", "sound")),
        *phrases(("info", "information", "question"), ("dialog", "box")),
        "friend request",
    ],
    context=[*SIGNALS, "desktop", "app", "pop"],
    category="UIAlert",
)
def notify(
    take: Take,
    *,
    style: Style = ANY_STYLE,
    size: Size = vary(0.2, 0.6),
    speed: Speed = vary(0.3, 0.7),
    notes: Notes = vary(1, 3.4),
) -> Audio:
    """A few friendly notes of the pentatonic scale, of which the last is left to ring."""
    skin, choices = skin_of(take, style, size), climb(PENTATONIC, 7)
    steps = [*take.rng.permutation(choices)[: round(notes) - 1], take.choose(4, 7, 12)]
    gaps_s = blend(speed, 0.2, 0.06) * np.array(take.choose((1, 1), (1, 2), (2, 1)))
    return skin.finish(skin.tune(steps, gaps_s, take.between(0.6, 1.6)))


source("chat message", nouns=["text message", "instant message", "sms", "email", "e mail", "inbox"], usual="receive")


@cue(
    "chat message",
    "receive",
    verbs=["arrive"],
    names=[
        "message received",
        *passives(("message", "text"), ["received"]),
        *phrases(("new", "incoming"), ("message", "text", "email", "mail")),
        *phrases(("message", "mail", "chat"), ("notification", "alert", "chime", "ping", "tone", "pop")),
    ],
    context=[*SIGNALS, "message", "chat"],
    category="UIAlert",
)
def receive(
    take: Take,
    *,
    style: Style = ANY_STYLE,
    size: Size = vary(0.25, 0.65),
    speed: Speed = vary(0.3, 0.7),
    notes: Notes = vary(1.6, 3.4),
    direction: Direction = "rising",
) -> Audio:
    """A short call that leaps up, like a raised hand, sometimes out of a bubble."""
    skin = skin_of(take, style, size)
    steps = climb(take.choose((0, 7), (0, 5), MAJOR_CHORD, (0, 4, 9)), notes, first=take.choose(-1, 0, 0))
    if direction == "falling":
        steps.reverse()
    elif len(steps) > 2 and take.chance(0.5):
        steps[-2:] = steps[:-3:-1]
    bubble = skin.bloop(0.06, (-7, steps[0])) * take.choose(0, 0, 0.6)
    return skin.finish(bubble, skin.tune(steps, blend(speed, 0.17, 0.05), take.between(0.6, 1.5)))


@cue(
    "chat message",
    "send",
    verbs=["sent", "outgoing"],
    names=["send button", "text sent", "send message", "message sent", *passives(("message", "text"), ["sent"])],
    context=[*SIGNALS, *MOTIONS, "message", "chat"],
    category="UIAlert",
)
def send(take: Take, *, style: Style = ANY_STYLE, size: Size = vary(0.3, 0.65), speed: Speed = vary(0.3, 0.8)) -> Audio:
    """A breath upwards and away, and one note as it is gone."""
    skin, length_s, step = skin_of(take, style, size), blend(speed, 0.25, 0.06), take.choose(0, 4, 7)
    away = skin.swish(length_s, (step - 10, step - 7, step), peak_at=0.7, tone_db=take.between(0, 15))
    gone = skin.note(step, take.between(0.6, 1.5))
    return skin.finish(away * take.choose(0.05, 0.2, 0.6), dsp.after(take, 0.7 * take.seconds(away), gone))


@cue(
    "interface",
    "complete",
    verbs=["succeed", "success", "finish", "save"],
    names=[
        *phrases(("task", "download", "upload", "install", "transfer", "loading", "process"), ("complete", "finished")),
        *phrases(["success"], ("chime", "sound", "tone", "notification", "jingle")),
        *phrases(("game", "progress", "file"), ["save"]),
        "save game",
        "autosave",
        "success",
    ],
    context=["chime", "notification", "jingle", "download", "upload", "task"],
    category="UIAlert",
)
def complete(
    take: Take,
    *,
    style: Style = ANY_STYLE,
    size: Size = vary(0.3, 0.65),
    speed: Speed = vary(0.3, 0.7),
    notes: Notes = vary(2.6, 4.4),
) -> Audio:
    """A short cadence: notes that lead up to the home chord."""
    skin, gap_s, count = skin_of(take, style, size), blend(speed, 0.16, 0.06), round(notes)
    lead = climb(take.choose((2, 7, 11), (0, 5, 9), MAJOR_CHORD), count, first=3 - count)[1:]
    home = skin.chord(take.choose((4, 12), (7, 12), (0, 7, 16)), take.between(0.8, 1.4))
    leading = [0.7 * skin.tune(lead, gap_s, 3 * gap_s)] if lead else []
    return skin.finish(*leading, dsp.after(take, len(lead) * gap_s, home))
