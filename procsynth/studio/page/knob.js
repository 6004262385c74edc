// One control of a layer: a choice, or a slider with its box, or a curve.

import { curveEditor } from "./curve.js";
import { button, h } from "./dom.js";
import { choice, numberBox } from "./fields.js";
import { short, stepOf, toMilliseconds as ms } from "./numbers.js";
import { endGesture } from "./work.js";

/** `set` is given a value and the name of its gesture. `show` is given the value, a remark, and the layer's time. */
export function knobControl(knob, set) {
  const label = knob.unit ? `${knob.label} (${knob.unit})` : knob.label;
  const control = knob.options ? choiceControl(knob, label, set) : numberControl(knob, label, set);
  const usual = knob.options ? knob.usual.join(", ") : knob.usual.map(short).join("–");
  const hint = h("span.note", {}, knob.meaning, knob.usual.length > 1 && ` · unless set: ${usual}`);
  const remarks = h("p.remark");
  return {
    element: h(
      "div.knob",
      {},
      h("div.head", {}, h("span.label", {}, label, " ", hint), control.beside),
      control.below,
      remarks,
    ),
    show(value, remark, extent, lengthS) {
      remarks.textContent = remark ?? "";
      control.show(value, extent, lengthS);
    },
  };
}

function choiceControl(knob, label, set) {
  const unset = knob.usual.length === 1 ? [] : [["", knob.usual.length ? "(varies)" : "(none)"]];
  const field = choice(label, [...unset, ...knob.options.map((word) => [word, word])], (word) =>
    set(word || undefined, null),
  );
  return { beside: field.element, show: (value) => field.show(value ?? (unset.length ? "" : knob.usual[0])) };
}

function numberControl(knob, label, set) {
  const box = numberBox(label, { ...knob, mayBeEmpty: true }, (value) => set(value, "box"));
  const slider = knob.slider && sliderOf(knob, label, set);
  const editor = curveEditor(knob, set);
  const middle = knob.usual.length ? short((knob.usual[0] + knob.usual.at(-1)) / 2) : Math.max(knob.low, 0);
  let toggleCurve;
  const curveSwitch =
    knob.curves && button("∿", () => toggleCurve(), { title: "Change in time", "aria-label": `Curve for ${label}` });
  return {
    beside: [curveSwitch, box.element],
    below: [slider?.element, box.complaint, editor.element],
    show(value, [start, end], lengthS) {
      const isCurve = Array.isArray(value);
      const steady = isCurve ? [value[0]].flat().at(-1) : (value ?? middle);
      toggleCurve = () =>
        set(
          isCurve
            ? steady
            : [
                [ms(start), steady],
                [ms(end), steady],
              ],
          null,
        );
      if (curveSwitch) curveSwitch.ariaPressed = isCurve;
      [box.element.hidden, editor.element.hidden] = [isCurve, !isCurve];
      if (slider) slider.element.hidden = isCurve;
      if (isCurve) return editor.show(value, [start, end], lengthS);
      box.show(value, knob.usual.length === 1 ? short(knob.usual[0]) : "varies");
      slider?.show(steady, value === undefined);
    },
  };
}

function sliderOf(knob, label, set) {
  const step = stepOf(knob);
  // Steps are counted from the lower end, which would make 0.01, 0.11, 0.21 of a range that starts at 0.01.
  const input = h("input", {
    type: "range",
    min: short(Math.floor(short(knob.slider[0] / step)) * step),
    max: knob.slider[1],
    step,
  });
  input.ariaLabel = `Slider for ${label}`;
  input.oninput = () => set(Math.max(input.valueAsNumber, knob.slider[0]), "slider");
  input.onchange = endGesture;
  return {
    element: input,
    show(value, isUnset) {
      input.value = value;
      input.classList.toggle("unset", isUnset);
    },
  };
}
