// Which takes there are: a one-shot's variations, or else seeds that count up.

import { clamp } from "./numbers.js";
import { change, work } from "./work.js";

export const USUAL_S = 4;
const MOST_SHOWN = 10;
const MOST_SHOWN_S = 60; // more would take long to follow a change

export const takeName = ({ settings }) =>
  `Seed ${settings.seed}${settings.one_shot ? `, variation ${settings.variation ?? 1}` : ""}`;

function laterTake(scene, by) {
  const { one_shot, variation = 1, seed } = scene.settings;
  const counted = one_shot ? { variation: variation + by } : { seed: String(BigInt(seed) + BigInt(by)) };
  return { ...scene, settings: { ...scene.settings, ...counted } };
}

export function shownCount() {
  const { settings, layers } = work.scene;
  const times = layers.flatMap((layer) => [layer.start_s, layer.end_s, layer.times_s, layer.spans_s].flat(2));
  const seconds = settings.duration_s ?? times.reduce((last, time) => Math.max(last, time ?? 0), USUAL_S);
  return clamp(Math.floor(MOST_SHOWN_S / seconds), 1, Math.min(work.count, MOST_SHOWN));
}

/** How many takes come before the one that is heard. Seeds below 0 can be typed, but are not stepped into. */
function earlierCount() {
  const { one_shot, variation = 1, seed } = work.scene.settings;
  return one_shot ? variation - 1 : Number(seed) < 0 ? Infinity : Number(seed);
}

export const position = () => Math.min(work.position, shownCount() - 1, earlierCount());
export const takes = (count) =>
  Array.from({ length: count }, (_, number) => laterTake(work.scene, number - position()));

export function step(by) {
  const [shown, allowed] = [shownCount(), Math.max(by, -earlierCount())];
  const next = (((position() + allowed) % shown) + shown) % shown;
  if (allowed) change((draft) => Object.assign(draft, { scene: laterTake(draft.scene, allowed), position: next }));
}

export const nextTakes = () => step(shownCount() - position());
export const earlierTakes = () => step(-shownCount() - position());
export const hasEarlierTakes = () => earlierCount() > position();
