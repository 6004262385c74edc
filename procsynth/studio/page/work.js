// The page's one state, with its undo and redo. Every change is stored at once.

import { same } from "./numbers.js";
import { store, stored, whenAnotherTabStores } from "./storage.js";

const MOST_STEPS = 200;
const BLANK = {
  scene: null, // the content of a scene file, with the seed of the take that is heard
  asked: null, // the scene as its prompt gave it; what differs was set by hand
  opened: null, // the scene as its file gave it
  desk: [], // for each layer, whether it is muted or soloed
  count: 3, // of takes
  position: 0, // of the take that is heard, among those shown
  kept: [], // scenes
  delivery: { format: "wav 32" },
};

export let work = stored("work") ?? BLANK;
export let isStored = true;
/** How the work is looked at. It is stored too, and is no step to undo. */
export const view = { layer: 0, tab: "layer", autoplay: true, ...stored("view") };

let history = stored("history") ?? { past: [], future: [] };
let stepsThatFit = MOST_STEPS; // in the storage
let gesture = null;
const listeners = [];

/** The listener is told whether the user has just changed the work in this tab. */
export const watch = (listener) => listeners.push(listener);
export const notify = (byHand = false) => listeners.forEach((listener) => listener(byHand));
export const canUndo = () => history.past.length > 0;
export const canRedo = () => history.future.length > 0;

/** `edit` changes a copy. Changes with one `gestureName`, as while a slider is dragged, are undone together. */
export function change(edit, gestureName = null, byHand = true) {
  const next = JSON.parse(JSON.stringify(work)); // structuredClone would keep two names for one object as one
  edit(next);
  if (same(next, work)) return;
  const isNewStep = work.scene && (gestureName === null || gestureName !== gesture);
  if (isNewStep) history = { past: [...history.past, work].slice(-MOST_STEPS), future: [] };
  gesture = gestureName;
  adopt(next, isNewStep, byHand);
}

export function endGesture() {
  gesture = null;
}

export const undo = () => travel(history.past, history.future);
export const redo = () => travel(history.future, history.past);

export function look(changes) {
  store("view", Object.assign(view, changes));
  notify();
}

function travel(from, to) {
  if (!from.length) return;
  endGesture();
  to.push(work);
  adopt(from.pop(), true, true);
}

function adopt(next, withHistory, byHand) {
  work = next;
  if (withHistory) storeHistory();
  // When storage is full, the history gives way to the work.
  isStored = store("work", work) || (store("history", null) && store("work", work));
  notify(byHand);
}

function storeHistory() {
  for (; stepsThatFit >= 1; stepsThatFit = Math.floor(stepsThatFit / 4)) {
    const [past, future] = [history.past, history.future].map((steps) => steps.slice(-stepsThatFit));
    if (store("history", { past, future })) return;
  }
  store("history", null);
}

// All tabs show the one work, so that none can overwrite another's with an older state.
whenAnotherTabStores("work", () => {
  work = stored("work");
  endGesture();
  notify();
});
whenAnotherTabStores("history", () => {
  history = stored("history") ?? history;
  notify();
});
