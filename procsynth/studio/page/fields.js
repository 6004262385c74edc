// Boxes, choices and switches. Each has an `element`, and a `show` that is given the value that it stands for.

import { h } from "./dom.js";
import { endGesture } from "./work.js";

/** Only a number that fits is passed to `set`. An empty box gives `undefined`, if it `mayBeEmpty`. */
export function numberBox(label, { low = null, high = null, whole = false, mayBeEmpty = false, asText = false }, set) {
  const input = h("input", { type: "number", step: whole ? 1 : "any", "aria-label": label });
  const complaint = h("span.complaint", { role: "alert" });
  const isEmpty = () => input.value === "" && !input.validity.badInput;
  const fits = () => {
    if (isEmpty()) return mayBeEmpty;
    const value = input.valueAsNumber;
    return value >= (low ?? -Infinity) && value <= (high ?? Infinity) && (!whole || /^-?\d+$/.test(input.value));
  };
  let [shown, isTyping] = [undefined, false];
  input.oninput = () => {
    if (!fits()) return; // on the way to 1200, 1 is out of range
    complaint.textContent = "";
    isTyping = true;
    set(isEmpty() ? undefined : asText ? String(BigInt(input.value)) : input.valueAsNumber);
    isTyping = false;
  };
  input.onchange = () => {
    endGesture();
    if (fits()) return;
    const range =
      low === null ? (high === null ? "" : ` up to ${high}`) : ` from ${low}${high === null ? " up" : ` to ${high}`}`;
    complaint.textContent = `Type a ${whole ? "whole " : ""}number${range}.${shown === undefined ? "" : ` It is still ${shown}.`}`;
  };
  return {
    element: input,
    complaint,
    show(value, placeholder = "") {
      input.placeholder = placeholder;
      if (value === shown) return;
      shown = value;
      complaint.textContent = "";
      if (!isTyping) input.value = value ?? "";
    },
  };
}

/** `options` pairs values with their names. A value from a file that is not among them joins them. */
export function choice(label, options, set) {
  const option = ([value, name]) => h("option", { value }, name);
  const select = h("select", { "aria-label": label, onchange: () => set(select.value) }, options.map(option));
  return {
    element: select,
    show(value) {
      if (![...select.options].some((known) => known.value === String(value))) select.append(option([value, value]));
      if (select.value !== String(value)) select.value = value;
    },
  };
}

export function checkbox(label, set, title = "") {
  const input = h("input", { type: "checkbox", onchange: () => set(input.checked) });
  return { element: h("label.switch", { title }, input, label), show: (value) => (input.checked = Boolean(value)) };
}

export function textBox(label, placeholder, set) {
  const input = h("input", { "aria-label": label, placeholder, oninput: () => set(input.value), onchange: endGesture });
  return { element: input, show: (value = "") => input.value !== value && (input.value = value) };
}

export const labelled = (field) => h("label.field", {}, field.element.ariaLabel, field.element, field.complaint);
