// The three download buttons. Each reports beside itself, and can be cancelled.

import { isConnected, lookAtServer, status } from "./connection.js";
import { inTodaysForm } from "./delivery.js";
import { button, byId, fill, h, note, problem, saveAs, warning } from "./dom.js";
import { silencing } from "./layers.js";
import { ask } from "./server.js";
import { takes } from "./takes.js";
import { watch, work } from "./work.js";

const counted = (count) => (count === 1 ? "1 take" : `${count} takes`);
const circumstances = () => JSON.stringify([work, status, isConnected]);

export function mountDownloads() {
  offer(byId("download-take"), byId("take-download"), () => [work.scene]);
  offer(byId("download-all"), byId("all-download"), () => takes(work.count));
  offer(byId("download-kept"), byId("kept-download"), () => work.kept.map(inTodaysForm));
  watch(() => (byId("download-all").textContent = `Download ${work.count > 1 ? "all " : ""}${counted(work.count)}`));
}

function offer(trigger, messages, scenesWanted) {
  let toldIn = null; // a message lasts until something changes that may have mended its cause
  watch(() => {
    if (toldIn === null || toldIn === circumstances()) return;
    toldIn = null;
    fill(messages);
  });
  trigger.onclick = async () => {
    const [scenes, cancel] = [scenesWanted(), new AbortController()];
    const isPartlyHeard =
      scenes.some((scene) => scene.layers === work.scene.layers) && silencing(work).silenced.length > 0;
    [trigger.disabled, toldIn] = [true, null];
    fill(
      messages,
      h(
        "div.row",
        {},
        h("progress"),
        `Making ${counted(scenes.length)}…`,
        button("Cancel", () => cancel.abort()),
      ),
    );
    try {
      await lookAtServer(); // else a recipe saved just before would be noticed after the message, and clear it
      const { facts, file } = await ask("download", { scenes, options: work.delivery }, cancel.signal);
      saveAs(facts.name, file);
      const warnings = [
        ...facts.warnings,
        ...(isPartlyHeard ? ["It has every layer, as mute and solo are only for listening."] : []),
      ];
      fill(messages, note(`Downloaded ${facts.name}, ${(file.size / 1e6).toFixed(2)} MB.`), warnings.map(warning));
    } catch (error) {
      fill(messages, cancel.signal.aborted ? note("Cancelled.") : problem(error.message));
    }
    [trigger.disabled, toldIn] = [false, circumstances()];
  };
}
