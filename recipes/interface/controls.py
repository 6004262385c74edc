"""The answers of buttons, switches and lists to a hand."""

from collections.abc import Iterator
from typing import Annotated

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Bouts, Choice, Effort, Range, Size, Speed, Take, vary

from ._skins import ANY_STYLE, MAJOR_CHORD, Direction, Notes, Style, climb, skin_of
from ._words import CONTROLS, cue, phrases, setting

_CLICKS = ("click", "press", "tap")


@cue(
    "interface",
    "click",
    verbs=["press", "tap", "push", "tick"],
    names=[
        *phrases(("ui button", "menu button", "virtual button", "icon", "tab"), _CLICKS),
        "ui button",
        "btn click",
        "btn press",
    ],
    context=["button", "mouse", "cursor", "icon", "link"],
    category="UIClick",
)
def click(
    take: Take,
    *,
    style: Style = ANY_STYLE,
    size: Size = vary(0.2, 0.7),
    snap: Annotated[float, Range(0, 1, "how much of a real switch is in it")] = vary(0, 1),
) -> Audio:
    """A tick as the button goes down, under a brief note or the snap of a switch that goes down and comes up."""
    skin, up_s = skin_of(take, style, size), take.between(0.025, 0.07)
    cap = dsp.body(take, "plastic", "box", length_m=blend(size, 0.02, 0.07), damping=1, count=16)
    switch = dsp.hit(take, cap, [1, 0.4], by="catch", at_s=[0, up_s]) * snap**2 * (0.3 if style == "retro" else 1.5)
    release = dsp.after(take, up_s, skin.tick(take.choose(-5, 3, 5))) * take.choose(0, 0.25, 0.5)
    pip = skin.note(7, take.between(0.05, 0.12)) * (1 - snap) ** 2
    return skin.finish(skin.tick() * (0.4 + 0.6 * snap), pip, snap * release, switch, space=0.15)


@cue(
    "interface",
    "hover",
    verbs=["highlight", "focus", "navigate", "move", "roll over"],
    names=[
        "rollover",
        "mouseover",
        "mouse over",
        "mouse hover",
        "button hover",
        "ui button hover",
        "btn hover",
        "cursor move",
        "menu navigation",
        *phrases(["hover"], ("tick", "blip", "click", "sound")),
    ],
    context=[*CONTROLS, "item", "selection"],
    category="UIClick",
)
def hover(
    take: Take, *, style: Style = ANY_STYLE, size: Size = vary(0.1, 0.6), effort: Effort = vary(0.1, 0.6)
) -> Audio:
    """The lightest touch, high and over at once, since it is heard again and again."""
    skin, step = skin_of(take, style, size), take.choose(7, 12, 12, 14)
    breath = skin.swish(take.between(0.04, 0.08), (step - 3, step), peak_at=0.3, tone_db=0) * take.between(0, 0.4)
    touch = dsp.mix(skin.note(step, take.between(0.05, 0.12)), effort * skin.tick(step))
    return skin.finish(dsp.fade(take, touch, in_s=blend(effort, 0.006, 0.0005)), breath, space=0.25)


@cue(
    "interface",
    "select",
    verbs=["choose", "pick", "selection", "blip", "beep", "bleep"],
    names=[
        *phrases(("item", "option", "character", "button"), ["select"]),
        "blip select",
        *phrases(["select"], ("blip", "sound")),
    ],
    context=[*CONTROLS, "item"],
    category="UIBeep",
)
def select(take: Take, *, style: Style = ANY_STYLE, size: Size = vary(0.2, 0.7), speed: Speed = 0.5) -> Audio:
    """A tick and one clear note, which is often flicked into from below."""
    skin = skin_of(take, style, size)
    steps = take.choose((7,), (0, 7), (5, 7), (0, 12), (4, 7))
    flick = skin.tune(steps, take.around(blend(speed, 0.06, 0.02), 0.2), take.around(blend(speed, 0.4, 0.1), 0.25))
    return skin.finish(flick, skin.tick() * take.between(0.2, 0.8), space=0.4)


@cue(
    "interface",
    "confirm",
    verbs=["accept", "submit", "apply", "approve", "ok", "okay", "validate", "positive", "enter"],
    names=[
        "confirmation",
        "access granted",
        *phrases(("confirm", "confirmation", "accept", "ok"), ("button", "click", "beep", "chime", "tone", "sound")),
    ],
    context=CONTROLS,
    category="UIBeep",
)
def confirm(
    take: Take,
    *,
    style: Style = ANY_STYLE,
    size: Size = vary(0.25, 0.7),
    speed: Speed = vary(0.3, 0.7),
    notes: Notes = vary(1.6, 3.2),
) -> Audio:
    """Quick notes that climb to rest on the root or its fifth."""
    skin, scale = skin_of(take, style, size), take.choose(MAJOR_CHORD, (0, 7), (0, 5, 7))
    steps = climb(scale, notes, first=len(scale) - round(notes) + take.choose(0, 1))
    rising = skin.tune(steps, blend(speed, 0.13, 0.04), take.between(0.3, 0.7))
    return skin.finish(rising, skin.tick() * take.between(0, 0.6), space=0.7)


@cue(
    "interface",
    "cancel",
    verbs=["back", "go back", "return", "decline", "dismiss", "undo", "deselect", "exit", "quit", "abort", "negative"],
    names=["cancel", "button back", "ui button back", *phrases(["back"], ("button", "click", "sound", "blip"))],
    context=CONTROLS,
    category="UIBeep",
)
def cancel(
    take: Take,
    *,
    style: Style = ANY_STYLE,
    size: Size = vary(0.35, 0.8),
    speed: Speed = vary(0.3, 0.7),
    notes: Notes = vary(1.6, 3.6),
) -> Audio:
    """A confirmation turned round: lower, and stepping down."""
    skin = skin_of(take, style, size)
    steps = climb(take.choose(MAJOR_CHORD, (0, 7), (0, 2, 7)), notes, first=-1)[::-1]
    falling = skin.tune(steps, blend(speed, 0.17, 0.05), take.between(0.35, 1.0))
    retreat = skin.swish(take.between(0.12, 0.25), (5, -5), peak_at=0.25, tone_db=-6) * take.choose(0, 0, 0.4)
    return skin.finish(falling, retreat, skin.tick(-5) * take.between(0, 0.6), space=0.7)


@cue(
    "interface",
    "deny",
    verbs=["refuse", "reject", "forbid", "locked", "disabled", "unavailable", "blocked"],
    names=[
        "access denied",
        *phrases(["invalid"], ("move", "action", "selection", "input")),
        *phrases(("not enough", "insufficient"), ("money", "gold", "mana", "funds", "energy", "resources")),
        *phrases(("disabled", "locked"), ["button"]),
        "inventory full",
    ],
    context=[*CONTROLS, "buzz", "action"],
    category="UIAlert",
)
def deny(
    take: Take, *, style: Style = ANY_STYLE, size: Size = vary(0.4, 0.8), effort: Effort = vary(0.2, 0.8)
) -> Audio:
    """Two dead bumps, like a shake of the head."""
    skin, gap_s = skin_of(take, style, size), take.between(0.09, 0.14)
    bumps = (
        dsp.mix(skin.note(step, 0.12), 0.5 * skin.tick(step), effort * skin.buzz(0.6 * gap_s, step - 12, 0.6))
        for step in (-7, take.choose(-7, -8, -10))
    )
    return skin.finish(next(bumps), dsp.after(take, gap_s, next(bumps)), space=0.3)


@cue(
    "interface",
    "toggle",
    verbs={
        **setting(("switch on", "turn on", "enable", "check"), position="enabled"),
        **setting(("switch off", "turn off", "disable"), position="disabled"),
        "switch": {},
    },
    names={
        **setting(("toggle on", "checkbox on", "unmute"), position="enabled"),
        **setting(("toggle off", "checkbox off", "uncheck"), position="disabled"),
        **setting(("toggle", "checkbox", "check box", "tickbox")),
    },
    context=CONTROLS,
    category="UIClick",
)
def toggle(
    take: Take,
    *,
    style: Style = ANY_STYLE,
    size: Size = vary(0.25, 0.7),
    position: Annotated[str, Choice(("enabled", "disabled"), "where the switch ends up")] = "enabled",
) -> Audio:
    """Two ticks, as the knob leaves one stop and meets the other: upwards for on, and downwards for off."""
    skin, travel_s, interval = skin_of(take, style, size), take.between(0.04, 0.09), take.choose(5, 7, 12)
    leaves, meets = (0, interval) if position == "enabled" else (interval - 5, -5)
    arrival = dsp.mix(skin.tick(meets), skin.note(meets, take.between(0.06, 0.16)) * take.between(0.2, 0.8))
    return skin.finish(0.5 * skin.tick(leaves), dsp.after(take, travel_s, arrival), space=0.25)


@cue(
    "interface",
    "adjust",
    verbs={"increase": {"direction": "rising"}, "decrease": {"direction": "falling"}},
    names={
        **setting(("volume up", "slider up", "increment"), direction="rising"),
        **setting(("volume down", "slider down", "decrement"), direction="falling"),
        **setting(phrases(("volume", "slider", "value", "brightness"), ("change", "tick", "adjust", "step"))),
    },
    context=[*CONTROLS, "slider"],
    category="UIClick",
)
def adjust(
    take: Take, *, style: Style = ANY_STYLE, size: Size = vary(0.3, 0.7), direction: Direction = "rising"
) -> Audio:
    """One notch of a slider: a tick, and a drop of a tone that leans the way it went."""
    skin, lean = skin_of(take, style, size), take.between(2, 12) * (1 if direction == "rising" else -1)
    drop = skin.bloop(take.between(0.05, 0.1), (-lean / 2, lean / 3, lean / 2))
    return skin.finish(drop, skin.tick() * take.between(0.2, 0.9), space=0.15)


@cue(
    "interface",
    "scroll",
    verbs=["browse"],
    names=[*phrases(("list", "page", "carousel", "picker"), ["scroll"]), "scroll tick", "picker wheel"],
    context=["list", "tick", "click", "wheel"],
    rhythm=Bouts(rate_hz=(12, 20), events=(4, 10), rest_s=(0.3, 0.8)),
    category="UIMvmt",
)
def scroll(take: Take, *, style: Style = ANY_STYLE, size: Size = vary(0.1, 0.5)) -> Iterator[Audio]:
    """A light tick for each row that goes by."""
    skin = skin_of(take, style, size)
    while True:
        yield skin.tick(take.between(4, 6)) * take.between(0.6, 1)


@cue(
    "interface",
    "type",
    verbs=["key press", "keypress", "keystroke"],
    names=[
        *phrases(("virtual", "touch", "onscreen", "on screen", "phone", "smartphone"), ("keyboard", "keyboard tap")),
        "text message typing",
    ],
    context=["key", "keyboard", "tap", "click", "type"],
    rhythm=Bouts(rate_hz=(5, 8), events=(3, 8), rest_s=(0.2, 0.6), jitter=0.25),
    category="UIClick",
)
def type_on_glass(
    take: Take, *, style: Style = vary("soft", "soft", "wooden", "digital"), size: Size = vary(0.2, 0.6)
) -> Iterator[Audio]:
    """The keys on a screen: one tick for letters, and a lower one for the space bar."""
    skin = skin_of(take, style, size)
    while True:
        thumb = dsp.burst(take, 0.03, (100, 500), attack_s=0.002)
        yield dsp.mix(skin.tick(take.choose(3, 3, 3, 3, -4) + take.between(-0.3, 0.3)), dsp.peak(thumb, -16))


@cue(
    "interface",
    "drag",
    verbs=["grab", "lift"],
    names=["drag start", "drag begin", "item drag", "item grab"],
    context=["item", "icon"],
    category="UIMvmt",
)
def drag(take: Take, *, style: Style = ANY_STYLE, size: Size = vary(0.3, 0.7), speed: Speed = vary(0.3, 0.7)) -> Audio:
    """A thing comes unstuck and is lifted."""
    skin, lift_s = skin_of(take, style, size), blend(speed, 0.2, 0.07)
    lift = skin.swish(lift_s, (-3, take.between(3, 9)), peak_at=0.6, tone_db=take.between(0, 10))
    return skin.finish(0.6 * skin.tick(-3), lift, space=0.25)


@cue(
    "interface",
    "drop",
    verbs=["place", "snap", "release"],
    names=["drag and drop", "drag end", "item drop", "item place", "tile place", "piece place", "snap to grid"],
    context=["item", "icon", "slot", "inventory"],
    category="UIMvmt",
)
def drop(
    take: Take, *, style: Style = ANY_STYLE, size: Size = vary(0.4, 0.8), effort: Effort = vary(0.3, 0.7)
) -> Audio:
    """A thing sinks into its slot, lands and settles."""
    skin, fall_s = skin_of(take, style, size), take.between(0.03, 0.07)
    weight = dsp.peak(dsp.burst(take, 0.1, (70, 320), attack_s=0.002), blend(effort, -16, 0))
    settling = dsp.after(take, take.between(0.04, 0.07), 0.25 * skin.tick(-3))
    landing = dsp.mix(skin.tick(-7), 0.6 * skin.note(take.choose(-12, -5), 0.14), weight, settling)
    return skin.finish(0.3 * skin.bloop(fall_s, (4, -4)), dsp.after(take, fall_s, landing), space=0.25)


@cue(
    "interface",
    "pause",
    verbs={"resume": {"direction": "rising"}},
    names={
        **setting(("game pause", "pause game", "pause menu", "pause button", "pause sound")),
        **setting(("unpause", "game resume", "resume game"), direction="rising"),
    },
    category="UIAlert",
)
def pause(
    take: Take, *, style: Style = ANY_STYLE, size: Size = vary(0.25, 0.6), direction: Direction = "falling"
) -> Audio:
    """A figure that is left hanging on the second of the scale. Resuming plays it the other way, and comes home."""
    skin, (low, high) = skin_of(take, style, size), take.choose((7, 14), (5, 9), (7, 9), (4, 11))
    steps = (high, low, 2) if direction == "falling" else (2, low, 12)
    return skin.finish(skin.tune(steps, take.between(0.05, 0.09), take.between(0.3, 0.6)), space=0.6)
