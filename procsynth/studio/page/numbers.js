// Small sums and comparisons that several parts need.

export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
export const percent = (share) => `${100 * share}%`;
export const toMilliseconds = (seconds) => Math.round(seconds * 1000) / 1000;
export const short = (value) => Number(value.toPrecision(6));

/** For plain data, in whatever order its keys come. */
export function same(one, other) {
  if (one === other || !one || !other || typeof one !== "object" || typeof other !== "object") return one === other;
  return Object.keys({ ...one, ...other }).every((key) => same(one[key], other[key]));
}

/** A power of ten that parts a slider's range into 50 to 500 steps. */
export const stepOf = ({ slider: [low, high], whole }) =>
  whole ? 1 : short(10 ** Math.floor(Math.log10((high - low) / 50)));
