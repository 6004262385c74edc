// The chosen layer's knobs, in groups.

import { button, byId, h, hue, note, redraw } from "./dom.js";
import { knobControl } from "./knob.js";
import { chosenIndex, layerNames, setValue, silencing, soundOf, valueOf } from "./layers.js";
import { same } from "./numbers.js";
import { about, currentAnswer, description, shownTake } from "./rendering.js";
import { USUAL_S } from "./takes.js";
import { extentOf, isKeyframes } from "./timing.js";
import { change, look, view, watch, work } from "./work.js";

let controls = [];
let lastTurn = null; // the knob, the take before it was turned, and the work after

export const knobsOf = (layer) => description?.knobs[`${soundOf(layer)} ${layer.role}`] ?? [];
export const mountInspector = () => watch(show);

function show() {
  const index = chosenIndex();
  const layer = work.scene.layers[index];
  const [name, knobs, facts] = [
    layerNames(work.scene.layers)[index],
    knobsOf(layer),
    about(description, "layers", index),
  ];
  redraw(byId("layer"), [index, name, knobs], () => panel(index, name, knobs));
  const lengthS = shownTake?.length_s ?? USUAL_S;
  const [start, end] = extentOf(layer, about(shownTake, "events", index) ?? [], lengthS);
  for (const [knob, control] of controls) {
    const remark = (!knob.of_recipe && (facts?.idle[knob.name] ?? atTheCeiling(layer, knob))) || unheard(index, knob);
    control.show(valueOf(layer, knob), remark, [start, Math.max(Math.min(end, lengthS), start + 0.01)], lengthS);
  }
  byId("reset").disabled = !facts || same(layer, untuned(index));
}

function panel(index, name, knobs) {
  controls = knobs.map((knob) => [knob, knobControl(knob, (value, gesture) => turn(index, knob, value, gesture))]);
  const reset = () => change(({ scene }) => (scene.layers[index] = untuned(index)));
  const groups = Map.groupBy(controls, ([knob]) => knob.group);
  return [
    h(
      "div.row.spread",
      {},
      h(`h2.${hue(index)}`, {}, name),
      button("Reset", reset, { id: "reset", title: "Back to the prompt and the seed" }),
    ),
    !knobs.length && note("Its knobs come when its recipe has been found."),
    [...groups].map(([group, members]) => {
      const ontoggle = ({ target }) => look({ closed: { ...view.closed, [group]: !target.open } });
      return h(
        "details",
        { open: !view.closed?.[group], ontoggle },
        h("summary", {}, group),
        members.map(([, { element }]) => element),
      );
    }),
  ];
}

/** As the prompt gave it. A layer that no prompt gave keeps what it is and when it sounds. */
function untuned(index) {
  const asked = about(description, "layers", index)?.asked;
  if (asked) return structuredClone(asked);
  const layer = { ...work.scene.layers[index], params: {} };
  for (const knob of knobsOf(layer))
    if (knob.group !== "Timing" && knob.name !== "role") setValue(layer, knob, undefined);
  return layer;
}

function turn(index, knob, value, gesture) {
  const before = currentAnswer()?.digest;
  lastTurn = null;
  change(
    (draft) => {
      const { layers, settings } = draft.scene;
      const isNewCurve = isKeyframes(value) && !isKeyframes(valueOf(layers[index], knob));
      // With keyframes and no duration, a clip takes its length from its layers.
      if (isNewCurve && !settings.one_shot && shownTake) settings.duration_s ??= shownTake.length_s;
      const wasImplied =
        [valueOf(layers[index], knob), value].includes(undefined) &&
        same(knob.usual, [value ?? valueOf(layers[index], knob)]);
      setValue(layers[index], knob, value);
      if (!isNewCurve && !wasImplied) lastTurn = { index, knob, before, after: draft };
    },
    gesture && `${gesture} ${index} ${knob.group} ${knob.name}`,
  );
}

function atTheCeiling(layer, knob) {
  const lostDb = shownTake?.turned_down_db;
  if (!lostDb || !["gain_db", "distance_m"].includes(knob.name) || valueOf(layer, knob) === undefined) return null;
  return `The mix would clip, so all of it is turned down by ${lostDb} dB.`;
}

/** Whatever the cause, a knob that left every sample as it was says so. */
function unheard(index, knob) {
  if (lastTurn?.after !== work || lastTurn.index !== index || lastTurn.knob !== knob) return null;
  if (silencing(work).silenced.includes(index)) return "This layer is muted, or another is soloed.";
  return lastTurn.before && lastTurn.before === currentAnswer()?.digest
    ? "That made no difference to this take."
    : null;
}
