// The row of takes, and the settings that shape them.

import { button, byId, h, note, redraw } from "./dom.js";
import { checkbox, labelled, numberBox } from "./fields.js";
import { shownTake, takeAnswers } from "./rendering.js";
import {
  earlierTakes,
  hasEarlierTakes,
  nextTakes,
  position,
  shownCount,
  step,
  takeName,
  takes,
  USUAL_S,
} from "./takes.js";
import { change, look, view, watch, work } from "./work.js";

const SWITCHES = {
  stereo: ["stereo", "Positions, and a wide background"],
  loop: ["loop", "The end runs into the start"],
  one_shot: ["one-shot", "One event, until it has died away"],
  dry: ["dry", "No place and no noise floor"],
};

export function setSetting(name, value, gesture = name) {
  change((draft) => {
    const { settings } = draft.scene;
    if (value === undefined) delete settings[name];
    else settings[name] = value;
    if (name === "loop" && value) delete settings.one_shot;
    if (name === "one_shot" && value) settings.loop = false;
    if (name === "seed" || name === "one_shot") draft.position = 0;
  }, gesture);
}

export function mountSettings() {
  const seed = numberBox("Seed", { whole: true, asText: true }, (value) => setSetting("seed", value));
  const count = numberBox("Takes", { low: 1, high: 100, whole: true }, (value) =>
    change((draft) => (draft.count = value), "count"),
  );
  const duration = numberBox("Duration (s)", { low: 0.1, high: 600, mayBeEmpty: true }, (value) =>
    setSetting("duration_s", value),
  );
  const switches = Object.entries(SWITCHES).map(([name, [label, title]]) => [
    name,
    checkbox(label, (on) => setSetting(name, on, null), title),
  ]);
  const autoplay = checkbox("play after a change", (on) => look({ autoplay: on }));
  const earlier = button("Earlier takes", earlierTakes);
  byId("settings").append(...[seed, count, duration].map(labelled), earlier, button("Next takes", nextTakes));
  byId("switches").append(...switches.map(([, field]) => field.element), autoplay.element);
  watch(() => {
    const { settings } = work.scene;
    seed.show(settings.seed);
    count.show(work.count);
    duration.show(
      settings.duration_s,
      settings.one_shot ? "its own" : Number((shownTake?.length_s ?? USUAL_S).toFixed(2)),
    );
    for (const [name, field] of switches) field.show(settings[name]);
    autoplay.show(view.autoplay);
    earlier.disabled = !hasEarlierTakes();
    showTakes();
  });
}

function showTakes() {
  const [scenes, row] = [takes(shownCount()), byId("takes")];
  redraw(row, [scenes.length, work.count], () => [
    scenes.map((_, number) =>
      h("button.take", { onclick: () => step(number - position()) }, h("img", { alt: "" }), h("span")),
    ),
    scenes.length < work.count && note(`Showing ${scenes.length} of ${work.count} takes. The download has them all.`),
  ]);
  takeAnswers().forEach((answer, number) => {
    const [take, scene] = [row.children[number], scenes[number]];
    const [image, name] = take.children;
    take.ariaPressed = number === position();
    take.classList.toggle("waiting", !answer?.picture);
    name.textContent = scene.settings.one_shot ? `Variation ${scene.settings.variation}` : takeName(scene);
    if (answer?.picture && image.src !== answer.picture) image.src = answer.picture;
  });
}
