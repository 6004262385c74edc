// Watches for the server going, coming back, starting anew, or seeing a recipe saved.

import { same } from "./numbers.js";
import { ask } from "./server.js";
import { notify } from "./work.js";

const LOOK_EVERY_MS = 1000;
const PATIENCE_MS = 10_000; // a tunnel can fall silent without hanging up

export let status = null; // the last that the server gave
export let isConnected = true;

export function connectionLost() {
  isConnected = false;
  notify();
}

export async function watchServer() {
  try {
    const { facts } = await ask("status", {}, AbortSignal.timeout(PATIENCE_MS));
    if (!isConnected || !same(facts, status)) {
      [status, isConnected] = [facts, true];
      notify();
    }
  } catch {
    connectionLost();
  } finally {
    setTimeout(watchServer, LOOK_EVERY_MS);
  }
}
