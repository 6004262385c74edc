// Finding sounds, by category or by search. Hearing one changes nothing.

import { isConnected, status } from "./connection.js";
import { button, byId, fill, h, note, problem, warning } from "./dom.js";
import { addLayer } from "./layers.js";
import { audition } from "./listening.js";
import { usePrompt } from "./prompt.js";
import { ask } from "./server.js";
import { look, view, watch } from "./work.js";

let category = "";
let [askedFor, isBusy] = [null, false];

export function mountCatalogue() {
  byId("search").oninput = () => go(byId("search").value, "");
  watch(refresh);
}

function go(words, heading) {
  [byId("search").value, category] = [words, heading];
  refresh();
}

async function refresh() {
  const question = { words: byId("search").value, category };
  const wanted = JSON.stringify([question, status, isConnected]);
  if (view.tab !== "catalogue" || isBusy || wanted === askedFor) return;
  [askedFor, isBusy] = [wanted, true];
  const content = await ask("search", question).then(
    ({ facts }) => results(facts, question),
    (error) => problem(error.message),
  );
  fill(byId("found"), content);
  isBusy = false;
  refresh();
}

function results({ cards, more, notes, suggestions, categories }, { words, category }) {
  const chip = (text, act) => button(text, act, { className: "chip" });
  const headings = h(
    "div.chips",
    {},
    categories.map(([name, count]) => chip(`${name} ${count}`, () => go("", name))),
  );
  if (!words.trim() && !cards.length) return headings;
  if (!cards.length) {
    const near =
      suggestions.length > 0 &&
      h(
        "div.chips",
        {},
        "Did you mean",
        suggestions.map((word) => chip(word, () => go(word, ""))),
      );
    return [
      h("p", {}, "No sound has those words."),
      notes.map(warning),
      near,
      note("Or look in a category:"),
      headings,
    ];
  }
  return [
    h(
      "div.row.spread",
      {},
      h("h2", {}, category || `${cards.length + more} found`),
      button("All categories", () => go("", "")),
    ),
    notes.map(warning),
    cards.map(card),
    more > 0 && note(`And ${more} more. Another word narrows the search.`),
  ];
}

function card({ name, prompt, layer, one_shot, summary, file, words, parameters }) {
  const messages = h("div");
  let heard = 0;
  const hear = () => {
    const scene = { prompt, settings: { seed: String(heard++), one_shot }, layers: [layer] };
    audition(scene).then(
      () => fill(messages),
      (error) => fill(messages, problem(error.message)),
    );
  };
  const set = Object.entries(layer.params).map(([parameter, value]) => `${parameter} = ${value}`);
  return h(
    "article.card",
    { "aria-label": name },
    h(
      "div.chips",
      {},
      h("b", {}, name),
      [file, ...set].map((text) => text && h("span.chip", {}, text)),
    ),
    h("p", {}, summary),
    words.length > 0 && h("p.note.one-line", { title: words.join(", ") }, `Words: ${words.join(", ")}`),
    parameters.length > 0 && note(`Parameters: ${parameters.join(", ")}`),
    h(
      "div.row",
      {},
      button("Hear", hear),
      button("Add as a layer", () => (addLayer(layer), look({ tab: "layer" }))),
      button("Use as the prompt", () => (usePrompt(prompt), look({ tab: "layer" }))),
    ),
    messages,
  );
}
