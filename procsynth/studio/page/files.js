// Undo and redo, Save and Open, and the file that the command named.

import { status } from "./connection.js";
import { byId, fill, note, problem, redraw, saveAs } from "./dom.js";
import { same } from "./numbers.js";
import { ask } from "./server.js";
import { store, stored } from "./storage.js";
import { canRedo, canUndo, change, isStored, look, redo, undo, watch, work } from "./work.js";

const NOT_STORED = "This browser cannot store the work, so it will be lost with the tab. Save it.";

let toldAbout = null; // a message lasts until the work changes

export function mountFiles() {
  const chooser = byId("file");
  byId("undo").onclick = undo;
  byId("redo").onclick = redo;
  byId("save").onclick = () => telling(save);
  byId("open").onclick = () => chooser.click();
  chooser.onchange = async () => {
    const [file] = chooser.files;
    if (file) await telling(async () => open((await ask(`open?name=${encodeURIComponent(file.name)}`, file)).facts));
    chooser.value = ""; // or the same file could not be chosen again
  };
  addEventListener("beforeunload", (event) => isStored || event.preventDefault());
  watch(() => {
    [byId("undo").disabled, byId("redo").disabled] = [!canUndo(), !canRedo()];
    if (toldAbout !== work) fill(byId("file-messages"));
    redraw(byId("storage-messages"), isStored, () => !isStored && problem(NOT_STORED));
    byId("watching").textContent = status?.folders.length ? `Watching ${status.folders.join(", ")}` : "";
    openNamedFile();
  });
}

/** Puts another scene in the place of this one, as a step that can be undone. */
export function replaceScene(scene, opened = null) {
  change((draft) =>
    Object.assign(draft, { scene, opened, asked: null, position: 0, desk: scene.layers.map(() => ({})) }),
  );
  look({ typed: null });
}

let seenLaunch = null;

/** Once for each start of the studio, so that a reload keeps the changes made since. */
export async function openNamedFile() {
  if (!status?.opens || [seenLaunch, stored("launch")].includes(status.launch)) return;
  seenLaunch = status.launch;
  await telling(async () => {
    const { facts } = await ask("opening");
    store("launch", seenLaunch);
    return same(facts.scene, work.opened)
      ? `${facts.name} is open, with any changes that you made. Open reads it afresh.`
      : open(facts);
  });
}

function open({ name, scene }) {
  const hadWork = work.scene !== null;
  replaceScene(scene, scene);
  return `Opened ${name}.${hadWork ? " Undo brings back the scene before it." : ""}`;
}

async function save() {
  const { scene } = work;
  const { text } = (await ask("save", scene)).facts;
  const name = `${
    scene.prompt
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.join("_")
      .slice(0, 60) ?? "untitled"
  }.scene.toml`;
  saveAs(name, new Blob([text], { type: "application/toml" }));
  return `Downloaded ${name}.`;
}

async function telling(act) {
  fill(byId("file-messages"), await act().then(note, (error) => problem(error.message)));
  toldAbout = work;
}
