// The layers under the take, each with its switches and its bars.

import { curveLine, pointsOf } from "./curve.js";
import { button, byId, drag, h, hue, redraw } from "./dom.js";
import { knobsOf } from "./inspector.js";
import { chosenIndex, drawAnew, layerNames, removeLayer, silencing, toggle, valueOf } from "./layers.js";
import { percent } from "./numbers.js";
import { about, description, shownTake } from "./rendering.js";
import { USUAL_S } from "./takes.js";
import { barsOf, extentOf } from "./timing.js";
import { change, endGesture, look, watch, work } from "./work.js";

const NUDGE_S = 0.05;
const LEAST_DRAG_PX = 3; // a click only chooses the layer

let heldLengthS = null; // a drag may change the clip's length, which must not change the scale under it

export function mountTimeline() {
  byId("add-layer").onclick = () => (look({ tab: "catalogue" }), byId("search").focus());
  watch(show);
}

function show() {
  const { layers } = work.scene;
  const [names, { silenced }, lanes] = [layerNames(layers), silencing(work), byId("lanes")];
  redraw(lanes, names, () => names.map(lane));
  layers.forEach((layer, index) => {
    const element = lanes.children[index];
    element.classList.toggle("silenced", silenced.includes(index));
    element.querySelector(".name").ariaPressed = index === chosenIndex();
    for (const name of ["muted", "soloed"])
      element.querySelector(`.${name}`).ariaPressed = Boolean(work.desk[index][name]);
    showTrack(element.querySelector(".track"), layer, index, names[index]);
  });
  byId("timeline-note").textContent = advice(silenced);
}

function advice(silenced) {
  if (silenced.length) return "Mute and solo are for listening: downloads have every layer.";
  if (work.scene.settings.one_shot) return "A one-shot starts with its first sound, wherever you move that.";
  return "Drag a bar to move it, or its ends to trim it.";
}

function lane(name, index, all) {
  const tool = (text, className, verb, act, more) =>
    button(text, act, {
      className,
      title: verb,
      "aria-label": `${verb}: ${name}`,
      "data-key": `${verb} ${index}`,
      ...more,
    });
  const onlyOne = all.length === 1 && { disabled: true, title: "A scene needs one layer" };
  return h(
    `div.lane.${hue(index)}`,
    {},
    h(
      "div.strip",
      {},
      button(name, () => look({ layer: index, tab: "layer" }), { className: "name", title: name }),
      tool("M", "muted", "Mute", () => toggle(index, "muted")),
      tool("S", "soloed", "Solo", () => toggle(index, "soloed")),
      tool("↻", "", "Draw anew", () => drawAnew(index)),
      tool("×", "", "Remove", () => removeLayer(index), onlyOne),
    ),
    h("div.track", {}, h("div.marks"), h("div.bars")),
  );
}

const lengthS = () => heldLengthS ?? shownTake?.length_s ?? work.scene.settings.duration_s ?? USUAL_S;
const eventsOf = (index) => about(shownTake, "events", index) ?? [];
const bars = (index) =>
  barsOf(work.scene.layers[index], eventsOf(index), lengthS(), about(description, "layers", index)?.ends_itself);
const placed = (start, end) => ({
  left: percent(start / lengthS()),
  width: percent((Math.min(end, lengthS()) - start) / lengthS()),
});

function showTrack(track, layer, index, name) {
  const [marks, holder] = track.children;
  const events = eventsOf(index);
  const extent = extentOf(layer, events, lengthS());
  const curves = knobsOf(layer).filter((knob) => Array.isArray(valueOf(layer, knob)));
  redraw(marks, [events, lengthS(), curves.map((knob) => valueOf(layer, knob))], () => [
    events.map(([start, end]) => h("i", { style: placed(start, end) })),
    curves.map((knob) => curveLine(pointsOf(valueOf(layer, knob), extent), knob, lengthS())),
  ]);
  const now = bars(index);
  redraw(
    holder,
    now.map((bar) => "trimEnd" in bar),
    () => now.map((bar, number) => barElement(index, number, "trimEnd" in bar)),
  );
  now.forEach(({ start, end }, number) => {
    Object.assign(holder.children[number].style, placed(start, end));
    holder.children[number].ariaLabel = `${name}, from ${start.toFixed(2)} to ${end.toFixed(2)} s`;
  });
}

function barElement(index, number, canBeTrimmed) {
  const grip = (how) => (event) => (event.stopPropagation(), startDrag(event, index, bars(index)[number][how]));
  const onkeydown = (event) => {
    const by = { ArrowLeft: -NUDGE_S, ArrowRight: NUDGE_S }[event.key];
    const changed = by && bars(index)[number][event.shiftKey ? "trimEnd" : "move"]?.(by);
    if (by) event.preventDefault();
    if (changed) change(({ scene }) => (scene.layers[index] = changed));
  };
  const title = "Arrow keys move it; with Shift they move its end";
  return h(
    "div.bar",
    { role: "group", tabIndex: 0, title, onpointerdown: grip("move"), onkeydown },
    canBeTrimmed && [
      h("b.start", { onpointerdown: grip("trimStart") }),
      h("b.end", { onpointerdown: grip("trimEnd") }),
    ],
  );
}

function startDrag(down, index, changedBy) {
  if (down.button) return;
  const secondsPerPixel = lengthS() / down.target.closest(".track").offsetWidth;
  let hasMoved = false;
  heldLengthS = lengthS();
  endGesture();
  look({ layer: index });
  drag(
    ({ clientX }) => {
      hasMoved ||= Math.abs(clientX - down.clientX) >= LEAST_DRAG_PX;
      if (hasMoved)
        change(({ scene }) => (scene.layers[index] = changedBy((clientX - down.clientX) * secondsPerPixel)), "bar");
    },
    () => {
      heldLengthS = null;
      endGesture();
      show();
    },
  );
}
