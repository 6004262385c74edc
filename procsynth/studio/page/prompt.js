// The prompt, and how it was read.

import { status } from "./connection.js";
import { byId, fill, h, hue, problem, redraw, warning } from "./dom.js";
import { layerNames } from "./layers.js";
import { same } from "./numbers.js";
import { about, description } from "./rendering.js";
import { ask } from "./server.js";
import { change, look, view, watch, work } from "./work.js";

let readings = 0; // only the newest is taken up

export function mountPrompt() {
  const box = byId("prompt");
  box.oninput = () => (fill(byId("prompt-messages")), look({ typed: { over: work.scene.prompt, text: box.value } }));
  byId("prompt-form").onsubmit = (event) => (event.preventDefault(), usePrompt(box.value));
  watch(() => {
    const text = view.typed?.over === work.scene.prompt ? view.typed.text : work.scene.prompt;
    if (box.value !== text) box.value = text;
    if (status && view.recipes !== status.recipes) followTheRecipes();
    showUnderstanding();
  });
}

export async function usePrompt(prompt) {
  try {
    const reading = await read(prompt);
    if (!reading) return;
    adopt(reading, true);
    look({ typed: null });
    fill(byId("prompt-messages"));
  } catch (error) {
    fill(byId("prompt-messages"), problem(error.message));
  }
}

/** It is asked again if the work changes meanwhile, so that the answer undoes nothing. */
async function read(prompt, number = ++readings) {
  const { scene, asked } = work;
  const { facts } = await ask("read", { prompt, scene, asked });
  if (number !== readings) return null;
  return same(scene, work.scene) ? facts : read(prompt, number);
}

function adopt({ scene, asked, origins }, byHand) {
  const desk = origins.map((origin) => work.desk[origin] ?? {});
  const opened = origins.some((origin) => origin !== null) ? work.opened : null;
  change((draft) => Object.assign(draft, { scene, asked, desk, opened }), null, byHand);
}

/** A saved recipe may give the prompt's words a new meaning. That is taken up unless it would drop a tuned layer. */
async function followTheRecipes() {
  const isFirstVisit = view.recipes === undefined;
  look({ recipes: status.recipes });
  if (isFirstVisit || !work.asked) return;
  const { prompt } = work.scene;
  const reading = await read(prompt, readings).catch(() => null); // the take shows what went wrong
  if (!reading || prompt !== work.scene.prompt || same(reading.asked.layers, work.asked?.layers)) return;
  const dropped = work.scene.layers.filter((_, index) => !reading.origins.includes(index));
  if (dropped.every((layer) => work.asked.layers.some((asked) => same(asked, layer)))) adopt(reading, false);
}

function showUnderstanding() {
  const names = layerNames(work.scene.layers);
  const ofLayers = names.map((_, index) => about(description, "layers", index)?.readings ?? []);
  const { readings: others = [], warnings = [] } = description ?? {};
  const chips = (pairs) => pairs.map(([words, meaning]) => h("span.chip", {}, words && `“${words}” → `, meaning));
  redraw(byId("understanding"), [names, ofLayers, others, warnings], () => [
    ofLayers.map(
      (pairs, index) =>
        pairs.length > 0 && h("div.understood", {}, h(`b.${hue(index)}`, {}, names[index]), chips(pairs)),
    ),
    h("div.understood", {}, chips(others)),
    warnings.map(warning),
  ]);
}
