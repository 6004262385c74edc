"""The studio's layout, and which action updates which part."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import gradio as gr

from ..errors import ProcsynthError
from ..scene import Settings
from .answers import FORMATS, Answers
from .controls import EDITING, draw_controls
from .draft import Draft
from .shelf import Shelf
from .takes import EXTRAS
from .watching import RecipeFolders

THEME = gr.themes.Default(
    primary_hue="teal", neutral_hue="slate", font=["system-ui", "sans-serif"], font_mono=["ui-monospace", "monospace"]
).set(
    button_primary_background_fill="*primary_700",
    button_primary_background_fill_hover="*primary_600",
    body_text_color_subdued="*neutral_500",
    layout_gap="12px",
)

_FIRST_PROMPT = "a large dog barks three times with birds in the background"
_SAMPLE_RATES = (8_000, 16_000, 22_050, 32_000, 44_100, 48_000, 88_200, 96_000, 192_000)
_TARGETS_LUFS = (-14, -16, -18, -20, -23, -24, -30)
_SWITCHES = {"stereo": "stereo", "loop": "loop", "one-shot": "one_shot", "dry": "dry"}
_WATCH_EVERY_S = 1.0
# One at a time, since loading recipes changes the library that rendering reads.
_WORKING: dict[str, Any] = {"concurrency_id": "library", "trigger_mode": "always_last", "show_progress": "hidden"}
_SAVE = "address => { if (address) Object.assign(document.createElement('a'), {href: address, download: ''}).click() }"


def studio_page(folders: RecipeFolders, shelf: Shelf) -> gr.Blocks:
    with gr.Blocks(title="procsynth studio", analytics_enabled=False, fill_width=True) as blocks:
        page = _Page(Answers(folders, shelf))
        page.follow_the_prompt()
        page.follow_the_recipes(blocks)
        page.offer_downloads()
    return blocks


def _view(name: str, at_first: str = "") -> gr.HTML:
    script = Path(__file__).with_name("views.js").read_text(encoding="utf-8")
    return gr.HTML(at_first, elem_id=name, elem_classes="view", js_on_load=script, apply_default_css=False)


class _Page:
    def __init__(self, answers: Answers) -> None:
        self.answers = answers
        self.draft = gr.State(Draft(_FIRST_PROMPT))
        self.redraws = gr.State(0)  # counts the times that the controls must be made anew
        self.loads = gr.State(-1)  # of the recipe folder, as this visitor last saw it
        self.header = _view("header")
        with gr.Tabs() as self.tabs:
            with gr.Tab("Design", id="design"):
                self._lay_out_design()
            with gr.Tab("Catalogue") as self.catalogue_tab:
                self.search = gr.Textbox(
                    "", label="Search", placeholder="A source, an action or both: door slam", max_lines=1
                )
                self.catalogue = _view("catalogue")

    def _lay_out_design(self) -> None:
        with gr.Row(equal_height=True):
            self.prompt = gr.Textbox(_FIRST_PROMPT, label="Prompt", max_lines=1, container=False, elem_id="prompt")
            self.render = gr.Button("Render", variant="primary", scale=0)
        self.understanding = _view("understanding")
        with gr.Row():
            with gr.Column(scale=2):
                gr.render(self.draft, [self.redraws.change], **_WORKING)(self._draw_controls)
            with gr.Column(scale=3):
                with gr.Row():
                    self.seed = gr.Number(0, label="First seed", min_width=90)
                    self.count = gr.Number(3, label="Takes", min_width=90)
                    self.duration = gr.Number(4, label="Duration (s)", min_width=110)
                    self.switches = gr.CheckboxGroup(list(_SWITCHES), label="Mix", scale=2, min_width=400)
                self.takes = _view("takes", "<p class='note'>Warming up. The very first take compiles the kernels.</p>")
                self.more = gr.Button("Next takes", size="md")
                self._lay_out_delivery()
        self.settings: list[Any] = [self.seed, self.count, self.duration, self.lufs, self.switches, self.sample_rate]

    def _lay_out_delivery(self) -> None:
        rates = [(f"{rate / 1000:g} kHz", rate) for rate in _SAMPLE_RATES]
        targets = [("as mixed", 0), *((f"{lufs} LUFS", lufs) for lufs in _TARGETS_LUFS)]
        with gr.Row():
            self.sample_rate = gr.Dropdown(rates, value=32_000, label="Sample rate")
            self.format = gr.Dropdown(list(FORMATS), label="Format", min_width=200)
            self.lufs = gr.Dropdown(targets, label="Loudness")
            self.extras = gr.CheckboxGroup(EXTRAS, label="Also download", min_width=420)
        self.download = gr.Button("Download all takes", variant="primary")
        self.delivered = _view("delivered")

    def _draw_controls(self, draft: Draft) -> None:
        with suppress(ProcsynthError):  # it is shown in place of the takes
            draw_controls(draft, self.draft, self.redraws)

    def _settings(self, values: dict[Any, Any]) -> dict[str, Any]:
        is_free = "one-shot" in values[self.switches] and values[self.duration] in (None, Settings.duration_s)
        return {
            "seed": values[self.seed],
            "duration_s": Settings.duration_s if is_free else values[self.duration],
            "sample_rate": values[self.sample_rate],
            "lufs": values[self.lufs] or None,
            **{name: switch in values[self.switches] for switch, name in _SWITCHES.items()},
        }

    def follow_the_prompt(self) -> None:
        def typed(draft: Draft, redraws: int, prompt: str) -> tuple[Draft, int]:
            return draft if prompt == draft.prompt else Draft(prompt), redraws + 1

        def chosen(redraws: int, event: gr.SelectData) -> tuple[Draft, int, str, gr.Tabs]:
            return Draft(event.value), redraws + 1, event.value, gr.Tabs(selected="design")

        def takes(values: dict[Any, Any], request: gr.Request) -> tuple[str, str]:
            visitor = str(request.session_hash)
            return self.answers.takes(visitor, values[self.draft], self._settings(values), values[self.count])

        work = [self.draft, self.redraws]
        gr.on([self.prompt.submit, self.render.click], typed, [*work, self.prompt], work, **EDITING)
        self.catalogue.select(chosen, self.redraws, [*work, self.prompt, self.tabs], **EDITING)
        self.more.click(lambda seed, count: (seed or 0) + (count or 1), [self.seed, self.count], self.seed, **EDITING)
        changes = [part.change for part in (*work, *self.settings)]
        shown = _WORKING | {"show_progress": "minimal", "show_progress_on": self.takes}
        gr.on(changes, takes, {self.draft, *self.settings}, [self.understanding, self.takes], **shown)

    def follow_the_recipes(self, blocks: gr.Blocks) -> None:
        def looked(loads: int) -> Any:
            view = self.answers.header()
            return gr.skip() if loads == self.answers.folders.loads else (self.answers.folders.loads, view)

        moments = [blocks.load, gr.Timer(_WATCH_EVERY_S).tick] if self.answers.folders.paths else [blocks.load]
        gr.on(moments, looked, self.loads, [self.loads, self.header], **_WORKING)
        self.loads.change(lambda redraws: redraws + 1, self.redraws, self.redraws, **EDITING)
        searches = [self.catalogue_tab.select, self.search.change, self.loads.change]
        gr.on(searches, self.answers.catalogue, self.search, self.catalogue, **_WORKING)

    def offer_downloads(self) -> None:
        def download(values: dict[Any, Any], request: gr.Request, count: int, **first: int) -> tuple[str, str]:
            wanted = self._settings(values) | first, count, values[self.extras], values[self.format]
            return self.answers.download(str(request.session_hash), values[self.draft], *wanted)

        def all_takes(values: dict[Any, Any], request: gr.Request) -> tuple[str, str]:
            return download(values, request, values[self.count])

        def one_take(values: dict[Any, Any], request: gr.Request, event: gr.SelectData) -> tuple[str, str]:
            counted = "variation" if "one-shot" in values[self.switches] else "seed"
            return download(values, request, 1, **{counted: int(event.value)})

        address = gr.Textbox(visible="hidden")
        inputs = {self.draft, self.extras, self.format, *self.settings}
        shown: dict[str, Any] = _WORKING | {
            "trigger_mode": "once",
            "show_progress": "minimal",
            "show_progress_on": self.takes,
        }
        for trigger, make in ((self.download.click, all_takes), (self.takes.select, one_take)):
            trigger(make, inputs, [self.delivered, address], **shown).success(None, address, js=_SAVE)
