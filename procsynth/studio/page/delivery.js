// The form in which takes are downloaded. The rate and the levels are settings of the scene, and so are heard too.

import { byId, h, note } from "./dom.js";
import { checkbox, choice, labelled, numberBox, textBox } from "./fields.js";
import { setSetting } from "./settings.js";
import { change, watch, work } from "./work.js";

const FORMATS = {
  "wav 32": "WAV, 32-bit float",
  "wav 24": "WAV, 24-bit",
  "wav 16": "WAV, 16-bit",
  "flac 24": "FLAC, 24-bit",
  "flac 16": "FLAC, 16-bit",
  ogg: "OGG Vorbis",
};
const RATES = [8000, 16000, 22050, 32000, 44100, 48000, 88200, 96000, 192000];
const LEVELS = { lufs: ["Loudness (LUFS)", -5], momentary_lufs: ["Momentary (LUFS)", -5], peak_db: ["Peak (dBTP)", 0] };
const EXTRAS = {
  stems: "stems",
  scenes: "scenes",
  labels: "labels",
  captions: "captions",
  plot: "plots",
  reaper: "REAPER projects",
};
const FOR_LIBRARIES = { broadcast: "broadcast metadata", ucs_names: "UCS names" };
const CREDITS = { creator: ["Creator", "procsynth"], project: ["Project", "NONE"] };

/** A kept take, at the rate and levels that the page shows now. */
export function inTodaysForm(scene) {
  const form = ["sample_rate", ...Object.keys(LEVELS)].map((name) => [name, work.scene.settings[name]]);
  return { ...scene, settings: { ...scene.settings, ...Object.fromEntries(form) } };
}

export function mountDelivery() {
  const option = (name, gesture) => (value) => change(({ delivery }) => (delivery[name] = value), gesture);
  const each = (table, make) =>
    Object.fromEntries(Object.entries(table).map(([name, entry]) => [name, make(name, entry)]));
  const rates = RATES.map((rate) => [rate, `${rate / 1000} kHz`]);

  const format = choice("Format", Object.entries(FORMATS), option("format"));
  const rate = choice("Sample rate", rates, (value) => setSetting("sample_rate", Number(value), null));
  const levels = each(LEVELS, (name, [label, high]) =>
    numberBox(label, { low: -60, high, mayBeEmpty: true }, (value) => setSetting(name, value)),
  );
  const [extras, forLibraries] = [EXTRAS, FOR_LIBRARIES].map((table) =>
    each(table, (name, label) => checkbox(label, option(name))),
  );
  const credits = each(CREDITS, (name, [label, usual]) => textBox(label, usual, option(name, name)));

  const boxes = (fields) => h("div.row", {}, Object.values(fields).map(labelled));
  const switches = (fields) =>
    h(
      "div.row",
      {},
      Object.values(fields).map(({ element }) => element),
    );
  byId("delivery").append(
    boxes({ format, rate }),
    boxes(levels),
    note("Also download"),
    switches(extras),
    note("For a sound library"),
    switches(forLibraries),
    boxes(credits),
  );
  watch(() => {
    rate.show(work.scene.settings.sample_rate);
    for (const [name, field] of Object.entries(levels)) field.show(work.scene.settings[name], "as mixed");
    for (const [name, field] of Object.entries({ format, ...extras, ...forLibraries, ...credits }))
      field.show(work.delivery[name]);
  });
}
