// Changes to the scene's layers.

import { change, look, view, work } from "./work.js";

export const soundOf = (layer) => `${layer.source} ${layer.action}`;
export const chosenIndex = () => Math.min(view.layer, work.scene.layers.length - 1);

/** A repeated sound is numbered. */
export function layerNames(layers) {
  const seen = new Map();
  return layers.map((layer) => {
    const name = layer.name ?? soundOf(layer);
    seen.set(name, (seen.get(name) ?? 0) + 1);
    return seen.get(name) > 1 ? `${name} (${seen.get(name)})` : name;
  });
}

export const valueOf = (layer, knob) => (knob.of_recipe ? layer.params : layer)[knob.name];

/** `undefined` leaves the knob to the recipe and the seed. */
export function setValue(layer, knob, value) {
  const owner = knob.of_recipe ? layer.params : layer;
  if (value === undefined) delete owner[knob.name];
  else owner[knob.name] = value;
  if (!knob.of_recipe && (knob.name === "role" || (knob.name === "distance_m" && layer.role === "background"))) {
    // Only at its true level does a background get quieter as it moves away.
    if (layer.role === "background" && layer.distance_m !== undefined) layer.true_level = true;
    else delete layer.true_level;
  }
}

export function addLayer(layer) {
  change(({ scene, desk }) => {
    const { name, ...unnamed } = structuredClone(layer);
    const isRepeated = scene.layers.some((other) => soundOf(other) === soundOf(layer));
    scene.layers.push(isRepeated ? { ...unnamed, variant: freeVariant(scene, layer) } : unnamed);
    desk.push({});
  });
  look({ layer: work.scene.layers.length - 1 });
}

export function removeLayer(index) {
  change(({ scene, desk }) => {
    const [removed] = scene.layers.splice(index, 1);
    desk.splice(index, 1);
    if (removed.lag_s === undefined) delete scene.layers[index]?.lag_s; // or it would follow another sound
  });
}

export function drawAnew(index) {
  change(({ scene }) => (scene.layers[index].variant = freeVariant(scene, scene.layers[index])));
}

export function toggle(index, switchName) {
  change(({ desk }) => (desk[index][switchName] = !desk[index][switchName]));
}

/** The layers that are not heard, and whether that is for a solo. */
export function silencing({ desk }) {
  const solo = desk.some((strip) => strip.soloed);
  return { solo, silenced: desk.flatMap((strip, index) => ((solo ? !strip.soloed : strip.muted) ? [index] : [])) };
}

/** Layers of one source and variant are one individual, so a new one needs a number that none of them has. */
function freeVariant(scene, layer) {
  return (
    1 + Math.max(...scene.layers.filter((other) => other.source === layer.source).map((other) => other.variant ?? 1))
  );
}
