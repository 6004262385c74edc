// Watches for the server going, coming back, starting anew, or seeing a recipe saved.

import { same } from "./numbers.js";
import { ask } from "./server.js";
import { notify } from "./work.js";

const LOOK_EVERY_MS = 1000;
const PATIENCE_MS = 10_000; // a tunnel can fall silent without hanging up

export let status = null; // the last that the server gave
export let isConnected = true;
let [looksBegun, newestAnswered] = [0, 0];

export function connectionLost() {
  isConnected = false;
  notify();
}

export async function lookAtServer() {
  const look = ++looksBegun;
  const facts = await ask("status", {}, AbortSignal.timeout(PATIENCE_MS)).then(
    (answer) => answer.facts,
    () => null,
  );
  if (look < newestAnswered) return; // a later look has overtaken this one
  newestAnswered = look;
  if (!facts) connectionLost();
  else if (!isConnected || !same(facts, status)) {
    [status, isConnected] = [facts, true];
    notify();
  }
}

export async function watchServer() {
  try {
    await lookAtServer();
  } finally {
    setTimeout(watchServer, LOOK_EVERY_MS);
  }
}
