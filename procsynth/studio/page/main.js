// Finds some work to start from, and then puts the page together.

import { mountCatalogue } from "./catalogue.js";
import { status, watchServer } from "./connection.js";
import { mountDelivery } from "./delivery.js";
import { byId, fill, problem } from "./dom.js";
import { mountDownloads } from "./downloads.js";
import { mountFiles, openNamedFile } from "./files.js";
import { mountInspector } from "./inspector.js";
import { mountKept } from "./kept.js";
import { mountKeys } from "./keys.js";
import { playWhatChanges } from "./listening.js";
import { mountPrompt } from "./prompt.js";
import { followTheWork } from "./rendering.js";
import { ask } from "./server.js";
import { mountSettings } from "./settings.js";
import { mountTabs } from "./tabs.js";
import { mountTimeline } from "./timeline.js";
import { mountTransport } from "./transport.js";
import { change, notify, work } from "./work.js";

const FIRST_PROMPT = "a large dog barks three times with birds in the background";
const RETRY_MS = 1000;

async function startFromTheFirstPrompt() {
  try {
    const { scene, asked } = (await ask("read", { prompt: FIRST_PROMPT })).facts;
    if (!work.scene) change((draft) => Object.assign(draft, { scene, asked, desk: scene.layers.map(() => ({})) }));
  } catch (error) {
    fill(byId("start-messages"), problem(error.message));
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

await watchServer();
if (status?.opens) await openNamedFile();
while (!work.scene) await startFromTheFirstPrompt();

// The takes come first, as the other parts show them.
const parts = [
  followTheWork,
  playWhatChanges,
  mountTabs,
  mountFiles,
  mountPrompt,
  mountTransport,
  mountTimeline,
  mountSettings,
  mountInspector,
  mountCatalogue,
  mountDelivery,
  mountKept,
  mountDownloads,
  mountKeys,
];
for (const mount of parts) mount();
notify();
byId("start-messages").remove();
for (const part of document.querySelectorAll(".needs-work")) part.inert = false;
