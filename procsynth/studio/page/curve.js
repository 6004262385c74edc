// A value that changes in time: drawn as a line, and edited by its points.

import { button, drag, h, redraw, svg } from "./dom.js";
import { numberBox } from "./fields.js";
import { clamp, percent, same, short, stepOf, toMilliseconds as ms } from "./numbers.js";
import { isKeyframes } from "./timing.js";
import { endGesture } from "./work.js";

const APART_S = 0.01;

/** As keyframes. A plain list is spread evenly over the layer's time. */
export function pointsOf(curve, [start, end]) {
  if (isKeyframes(curve)) return curve;
  return curve.map((value, index) => [ms(start + ((end - start) * index) / Math.max(curve.length - 1, 1)), value]);
}

/** The slider's, widened to hold every point. */
function rangeOf(points, knob) {
  const values = [...(knob.slider ?? []), ...points.map(([, value]) => value)];
  const [low, high] = [Math.min(...values), Math.max(...values)];
  return [low, high > low ? high : low + 1];
}

export function curveLine(points, knob, lengthS) {
  const [low, high] = rangeOf(points, knob);
  const held = [[0, points[0][1]], ...points, [Math.max(lengthS, points.at(-1)[0]), points.at(-1)[1]]];
  const corners = held.map(([time, value]) => `${time / lengthS},${(high - value) / (high - low)}`);
  return svg(
    "svg",
    { viewBox: "0 0 1 1", preserveAspectRatio: "none" },
    svg("polyline", { points: corners.join(" ") }),
  );
}

/** `set` is given the new curve and the name of the gesture. */
export function curveEditor(knob, set) {
  const [line, handles, table] = [h("div"), h("div"), h("div.points")];
  const plot = h("div.plot", { title: "Drag a point, or double-click to add one" }, line, handles);
  let [curve, points, lengthS, boxes] = [[], [], 0, []];

  function put(changed, gesture) {
    const staysEven =
      !isKeyframes(curve) &&
      same(
        changed.map(([time]) => time),
        points.map(([time]) => time),
      );
    set(staysEven ? changed.map(([, value]) => value) : changed, gesture);
  }

  function movePoint(index, time, value) {
    const [before, after] = [points[index - 1]?.[0] ?? -APART_S, points[index + 1]?.[0] ?? Infinity];
    put(points.with(index, [ms(clamp(time, before + APART_S, after - APART_S)), value]), "point");
  }

  function addPoint(time, value) {
    if (points.some(([other]) => Math.abs(other - time) < APART_S)) return;
    put(
      [...points, [ms(time), value]].sort(([one], [other]) => one - other),
      null,
    );
  }

  function addInWidestGap() {
    const ends = [[0, points[0][1]], ...points, [lengthS, points.at(-1)[1]]];
    const gaps = ends.slice(1).map((point, index) => [ends[index], point]);
    const [[from, first], [to, second]] = gaps.reduce((a, b) => (b[1][0] - b[0][0] > a[1][0] - a[0][0] ? b : a));
    addPoint((from + to) / 2, knob.whole ? Math.round((first + second) / 2) : short((first + second) / 2));
  }

  /** Turns a place on the screen into a time and a value, by the scale that the plot has now. */
  function scale() {
    const [box, [low, high], seconds] = [plot.getBoundingClientRect(), rangeOf(points, knob), lengthS];
    const step = stepOf({ slider: [low, high], whole: knob.whole });
    return ({ clientX, clientY }) => {
      const value = Math.round((high - ((high - low) * (clientY - box.top)) / box.height) / step) * step;
      return [seconds * clamp((clientX - box.left) / box.width, 0, 1), clamp(short(value), low, high)];
    };
  }

  function grab(index) {
    const at = scale();
    endGesture();
    drag((event) => movePoint(index, ...at(event)), endGesture);
  }

  function row(_, index) {
    const name = `${knob.label}, point ${index + 1}`;
    const time = numberBox(`${name}: seconds`, { low: 0, high: 600 }, (at) => movePoint(index, at, points[index][1]));
    const value = numberBox(`${name}: value`, knob, (to) => movePoint(index, points[index][0], to));
    // A time between its neighbours' may differ from the one that was typed.
    time.element.onblur = () => (time.element.value = points[index]?.[0] ?? "");
    boxes[index] = [time, value];
    const remove = button("×", () => put(points.toSpliced(index, 1), null), {
      "aria-label": `Remove ${name}`,
      disabled: points.length < 2,
    });
    return h("div.row", {}, "at", time.element, "s", value.element, knob.unit, remove, time.complaint, value.complaint);
  }

  plot.ondblclick = (event) => addPoint(...scale()(event));
  return {
    element: h("div.curve", {}, plot, table, button("Add a point", addInWidestGap)),
    show(value, extent, seconds) {
      [curve, points, lengthS] = [value, pointsOf(value, extent), seconds];
      const [low, high] = rangeOf(points, knob);
      redraw(line, [points, lengthS], () => curveLine(points, knob, lengthS));
      redraw(handles, points.length, () => points.map((_, index) => h("b", { onpointerdown: () => grab(index) })));
      redraw(table, points.length, () => points.map(row));
      points.forEach(([time, level], index) => {
        const place = { left: percent(Math.min(time / lengthS, 1)), top: percent((high - level) / (high - low)) };
        Object.assign(handles.children[index].style, place);
        boxes[index].forEach((box, part) => box.show(points[index][part]));
      });
    },
  };
}
