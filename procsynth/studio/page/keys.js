// The keys that work anywhere, unless the control that has the focus needs them.

import { playOrStop } from "./listening.js";
import { step } from "./takes.js";
import { redo, undo } from "./work.js";

const TEXT = "input:not([type]), input[type=search]";
const PRESSED_BY_SPACE = "button, summary, select, input[type=checkbox]";
const USES_ARROWS = "input:not([type=checkbox]), select";

export function mountKeys() {
  let isTabbing = false; // after a click on a button, Space plays; for someone who tabbed to it, Space presses it
  const plays = ({ key, target }) =>
    key === " " && !target.matches(TEXT) && !(isTabbing && target.matches(PRESSED_BY_SPACE));

  addEventListener("pointerdown", () => (isTabbing = false), true);
  addEventListener("keyup", (event) => plays(event) && event.preventDefault()); // Firefox presses a button on this
  addEventListener("keydown", (event) => {
    isTabbing ||= event.key === "Tab";
    const act = !event.defaultPrevented && !event.altKey && actionOf(event);
    if (!act) return;
    event.preventDefault();
    if (!(event.repeat && act === playOrStop)) act();
  });

  function actionOf(event) {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey)
      return !target.matches(TEXT) && { z: event.shiftKey ? redo : undo, y: redo }[key.toLowerCase()];
    if (plays(event)) return playOrStop;
    return !target.matches(USES_ARROWS) && { ArrowLeft: () => step(-1), ArrowRight: () => step(1) }[key];
  }
}
