// The player as it is seen: its buttons, the spectrogram, and what went wrong.

import { isConnected } from "./connection.js";
import { button, byId, h, problem, redraw, warning } from "./dom.js";
import { isPlaying, playFrom, playOrStop } from "./listening.js";
import { percent, short } from "./numbers.js";
import { playedSeconds, playingTake } from "./player.js";
import {
  busySince,
  currentAnswer,
  currentProblem,
  description,
  shownTake,
  stopRendering,
  tryAgain,
} from "./rendering.js";
import { Unreachable } from "./server.js";
import { takeName } from "./takes.js";
import { watch, work } from "./work.js";

const SLOW_MS = 2000;

export function mountTransport() {
  const picture = byId("picture");
  byId("play").onclick = playOrStop;
  byId("stop-rendering").onclick = stopRendering;
  picture.onclick = (event) => playFrom((event.clientX - picture.getBoundingClientRect().left) / picture.offsetWidth);
  watch(show);
  setInterval(showProgress, 500);
}

function show() {
  byId("play").textContent = playingTake() ? "Stop" : "Play";
  byId("take-name").textContent = takeName(work.scene);
  byId("left").classList.toggle("outdated", !currentAnswer()?.buffer);
  showProgress();
  showPicture();
  showMessages();
  movePlayhead();
}

function showProgress() {
  const isWaiting = isConnected && !currentAnswer() && !currentProblem();
  const waiting = shownTake ? "Rendering…" : "Warming up. The very first take compiles the kernels.";
  byId("take-state").textContent = isWaiting ? waiting : "";
  byId("stop-rendering").hidden = !(isWaiting && busySince !== null && performance.now() > busySince + SLOW_MS);
}

function showPicture() {
  if (!shownTake) return;
  const image = byId("picture").querySelector("img");
  if (image.src !== shownTake.picture) Object.assign(image, { src: shownTake.picture, hidden: false });
  redraw(byId("ticks"), shownTake.length_s, () => [
    Object.entries(shownTake.ticks).map(([label, height]) => h("span", { style: { bottom: percent(height) } }, label)),
    secondsOf(shownTake.length_s).map((at) =>
      h("span.time", { style: { left: percent(at / shownTake.length_s) } }, `${at} s`),
    ),
    h("span.end", {}, `${short(Math.round(shownTake.length_s * 100) / 100)} s`),
  ]);
}

/** Two to five round times. */
function secondsOf(lengthS) {
  const decade = 10 ** Math.floor(Math.log10(lengthS / 2.5));
  const apart = decade * [1, 2, 5].findLast((factor) => factor * decade <= lengthS / 2.5 + 1e-9);
  return Array.from({ length: Math.floor((0.9 * lengthS) / apart) }, (_, number) => short((number + 1) * apart));
}

function showMessages() {
  redraw(byId("connection-messages"), isConnected, () => !isConnected && problem(new Unreachable().message));
  const [broken, failure] = [description?.recipe_problems ?? [], currentProblem()];
  const warnings = failure ? [] : (shownTake?.warnings ?? []);
  redraw(byId("take-messages"), [broken, failure, warnings], () => [
    broken.map((text) => problem(text)),
    failure && problem(failure, " ", button("Try again", tryAgain)),
    warnings.map(warning),
  ]);
}

let nextFrame = null;

function movePlayhead() {
  const played = isPlaying() ? playedSeconds() / playingTake().length_s : -1;
  for (const id of ["picture", "lanes"]) byId(id).style.setProperty("--played", played);
  cancelAnimationFrame(nextFrame);
  if (isPlaying()) nextFrame = requestAnimationFrame(movePlayhead);
}
