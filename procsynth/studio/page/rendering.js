// Keeps the description and the takes in step with the work, one question at a time and the newest first.

import { connectionLost, isConnected, status } from "./connection.js";
import { silencing, soundOf } from "./layers.js";
import { decoded } from "./player.js";
import { ask, Unreachable } from "./server.js";
import { position, shownCount, takes } from "./takes.js";
import { notify, watch, work } from "./work.js";

const SETTLED_MS = 250; // the other takes wait until a slider rests

export let description = null;
/** The last take that was heard. It stays while the next is made. */
export let shownTake = null;
export let busySince = null;

const answers = new Map(); // by question; a failure is an answer too, so that it is not asked for ever
let underWay = null;
let changedAt = 0;

const edition = () => status && `${status.launch} ${status.recipes}`;
const keyOf = (question) => `${edition()} ${JSON.stringify(question)}`;
const describing = () => ({ job: "describe", scene: work.scene });
const takeQuestions = () => takes(shownCount()).map((scene) => ({ job: "take", scene, ...silencing(work) }));
const currentQuestion = () => takeQuestions()[position()];

/** For each take that is shown: the take, `{problem}`, or nothing yet. */
export const takeAnswers = () => takeQuestions().map((question) => answers.get(keyOf(question)));
export const currentAnswer = () => answers.get(keyOf(currentQuestion()));
export const currentProblem = () => answers.get(keyOf(describing()))?.problem ?? currentAnswer()?.problem;

/** What an answer says about a layer, unless the layers have changed places since. */
export function about(answer, list, index) {
  const then = answer?.scene.layers[index];
  return then && soundOf(then) === soundOf(work.scene.layers[index]) ? answer[list][index] : undefined;
}

export const stopRendering = () => underWay?.cancel.abort();

export function tryAgain() {
  for (const [key, answer] of answers) if (answer.problem) answers.delete(key);
  notify();
}

export async function fetchTake(question, signal) {
  const { facts, file } = await ask("take", question, signal);
  return { ...facts, scene: question.scene, buffer: decoded(facts, await file.arrayBuffer()) };
}

export function followTheWork() {
  watch((byHand) => {
    if (byHand) changedAt = performance.now();
    if (underWay && underWay.edition !== edition()) stopRendering(); // the saved recipe may mend an endless one
    if (currentAnswer()?.buffer) shownTake = currentAnswer();
    if (busySince === null) catchUp();
  });
}

function missing() {
  if (!status || !isConnected || document.hidden) return [];
  const wanted = [describing(), currentQuestion(), ...takeQuestions()];
  const keys = wanted.map(keyOf);
  for (const key of answers.keys()) if (!keys.includes(key)) answers.delete(key);
  const failed = keys.slice(0, 2).findIndex((key) => answers.get(key)?.problem);
  return wanted.filter((_, index) => !answers.has(keys[index]) && (failed < 0 || index < failed));
}

async function catchUp() {
  for (let next; (next = missing()[0]);) {
    busySince = performance.now();
    if (next.job === "describe") {
      // The take follows at once, or a slider that keeps moving would never be heard.
      if ((await answer(next)) && !currentAnswer()) await answer(currentQuestion());
    } else if (currentAnswer() && performance.now() < changedAt + SETTLED_MS) {
      await new Promise((resolve) => setTimeout(resolve, 20));
    } else {
      await answer(next);
    }
  }
  busySince = null;
}

/** Tells whether it went well. */
async function answer({ job, ...question }) {
  const [key, wasCurrent] = [keyOf({ job, ...question }), keyOf(currentQuestion())];
  underWay = { cancel: new AbortController(), edition: edition() };
  const { signal } = underWay.cancel;
  try {
    const made =
      job === "take" ? await fetchTake(question, signal) : { ...(await ask(job, question, signal)).facts, ...question };
    answers.set(key, made);
    if (job === "describe") description = made;
    else if (key === wasCurrent && !currentAnswer()?.buffer) shownTake = made;
    return true;
  } catch (error) {
    if (error instanceof Unreachable) connectionLost();
    else answers.set(key, { problem: signal.aborted ? "Rendering was stopped." : error.message });
    return false;
  } finally {
    underWay = null;
    notify();
  }
}

document.addEventListener("visibilitychange", () => notify());
