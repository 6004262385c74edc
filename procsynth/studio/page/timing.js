// A layer's times as bars, and what it means to move or trim one.

import { clamp, toMilliseconds as ms } from "./numbers.js";

const SHORTEST_S = 0.02;
const LONGEST_S = 600;
const LONGEST_LAG_S = 10;

export const isKeyframes = (value) => Array.isArray(value) && Array.isArray(value[0]);

/** Its start and end. Where the layer states none, those of its `events` in this take stand in. */
export function extentOf(layer, events, lengthS) {
  const first = events[0]?.[0] ?? 0;
  const last = events.length ? events.reduce((latest, [, end]) => Math.max(latest, end), 0) : lengthS;
  const start = layer.start_s ?? Math.max(first, 0);
  return [start, Math.max(layer.end_s ?? (layer.length_s ? start + layer.length_s : last), start + SHORTEST_S)];
}

/** Each bar has a `start`, an `end`, and `move`, and perhaps `trimStart` and `trimEnd`. These give a changed layer. */
export function barsOf(layer, events, lengthS, endsItself) {
  if (layer.spans_s) return spanBars(layer, lengthS);
  if (layer.times_s) return eventBars(layer, events, lengthS);
  const [start, end] = extentOf(layer, events, lengthS);
  if (layer.lag_s !== undefined) {
    return [{ start, end, move: (by) => ({ ...layer, lag_s: ms(clamp(layer.lag_s + by, 0, LONGEST_LAG_S)) }) }];
  }
  const { length_s, ...unbounded } = layer;
  const between = (from, to) => ({ ...unbounded, start_s: ms(from), end_s: ms(Math.min(to, LONGEST_S)) });
  const latest = Math.min(end, lengthS);
  const move = (wanted) => {
    const by = clamp(wanted, -start, lengthS - SHORTEST_S - start);
    const keepsItsEnd = layer.end_s === undefined && (endsItself || length_s);
    return withKeyframesLater(keepsItsEnd ? { ...layer, start_s: ms(start + by) } : between(start + by, end + by), by);
  };
  const trimStart = (by) => between(clamp(start + by, 0, latest - SHORTEST_S), end);
  const trimEnd = (by) => between(start, clamp(latest + by, start + SHORTEST_S, lengthS));
  return [{ start, end, move, trimStart, trimEnd }];
}

function spanBars(layer, lengthS) {
  const spans = layer.spans_s.toSorted(([one], [other]) => one - other);
  return spans.map(([start, end], index) => {
    const [earliest, latest] = [spans[index - 1]?.[1] ?? 0, spans[index + 1]?.[0] ?? Math.max(lengthS, end)];
    const between = (from, to) => ({ ...layer, spans_s: spans.with(index, [ms(from), ms(to)]) });
    const move = (wanted) => {
      const by = clamp(wanted, earliest - start, latest - end);
      return withKeyframesLater(between(start + by, end + by), spans.length === 1 ? by : 0);
    };
    const trimStart = (by) => between(clamp(start + by, earliest, end - SHORTEST_S), end);
    const trimEnd = (by) => between(start, clamp(end + by, start + SHORTEST_S, latest));
    return { start, end, move, trimStart, trimEnd };
  });
}

function eventBars(layer, events, lengthS) {
  const times = layer.times_s.toSorted((one, other) => one - other);
  const [earliest, latest] = [layer.start_s ?? 0, Math.min(layer.end_s ?? lengthS, lengthS) - SHORTEST_S];
  return times.map((start, index) => {
    const [from, to] = events[index] ?? [0, SHORTEST_S];
    const move = (by) => ({ ...layer, times_s: times.with(index, ms(clamp(start + by, earliest, latest))) });
    return { start, end: start + to - from, move };
  });
}

/** Keyframes are at seconds of the clip, so they must be taken along. Those that come to lie before 0 become one. */
function withKeyframesLater(layer, by) {
  const later = (points) => [...new Map(points.map(([time, value]) => [ms(clamp(time + by, 0, LONGEST_S)), value]))];
  const moved = (values) =>
    Object.fromEntries(
      Object.entries(values).map(([name, value]) => [
        name,
        name !== "spans_s" && isKeyframes(value) ? later(value) : value,
      ]),
    );
  return by ? { ...moved(layer), params: moved(layer.params) } : layer;
}
