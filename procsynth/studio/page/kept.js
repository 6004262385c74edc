// The takes that were kept, from any prompt. Each is a whole scene.

import { inTodaysForm } from "./delivery.js";
import { button, byId, fill, h, note, problem, redraw } from "./dom.js";
import { replaceScene } from "./files.js";
import { layerNames } from "./layers.js";
import { audition } from "./listening.js";
import { same } from "./numbers.js";
import { takeName } from "./takes.js";
import { change, watch, work } from "./work.js";

const keptIndex = () => work.kept.findIndex((scene) => same(scene, work.scene));
const drop = (index) => change(({ kept }) => kept.splice(index, 1));

export function mountKept() {
  byId("keep").onclick = () => (keptIndex() < 0 ? change(({ kept }) => kept.push(work.scene)) : drop(keptIndex()));
  watch(() => {
    const { kept } = work;
    Object.assign(byId("keep"), { ariaPressed: keptIndex() >= 0, textContent: keptIndex() < 0 ? "Keep" : "Kept" });
    byId("download-tab").textContent = kept.length ? `Download (${kept.length} kept)` : "Download";
    byId("download-kept").hidden = !kept.length;
    redraw(byId("kept"), kept, () => (kept.length ? kept.map(card) : note("Keep, in the player, puts a take here.")));
  });
}

function card(scene, index) {
  const messages = h("div");
  const hear = () =>
    audition(inTodaysForm(scene)).then(
      () => fill(messages),
      (error) => fill(messages, problem(error.message)),
    );
  return h(
    "article.card",
    {},
    h(
      "div.chips",
      {},
      h("b", {}, scene.prompt || layerNames(scene.layers).join(", ")),
      h("span.chip", {}, takeName(scene)),
    ),
    h(
      "div.row",
      {},
      button("Hear", hear),
      button("Tune", () => replaceScene(scene)),
      button("Remove", () => drop(index)),
    ),
    messages,
  );
}
