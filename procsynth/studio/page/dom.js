// Making and filling elements. Text is only ever added as text, so no prompt or recipe can bring markup.

export const byId = (id) => document.getElementById(id);

const present = (children) => children.flat(2).filter((child) => child || child === 0);

/** `h("p.note", {title: "…"}, "text")`. A name with a hyphen is an attribute, and any other a property. */
export function h(selector, properties = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(properties)) {
    if (name === "style") Object.assign(element.style, value);
    else if (name.includes("-") || name === "role") element.setAttribute(name, value);
    else element[name] = value;
  }
  element.append(...present(children));
  return element;
}

export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** Replaces the content. The focus passes to the new element that has the same `data-key`. */
export function fill(element, ...children) {
  const key = element.contains(document.activeElement) && document.activeElement.dataset.key;
  element.replaceChildren(...present(children));
  if (key) element.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
}

const drawnFrom = new WeakMap();

/** Fills it only if `data` differs from last time, so that nothing is replaced under a click. */
export function redraw(element, data, content) {
  const text = JSON.stringify(data);
  if (drawnFrom.get(element) === text) return;
  drawnFrom.set(element, text);
  fill(element, content());
}

export const button = (text, onclick, properties = {}) => h("button", { type: "button", onclick, ...properties }, text);
export const note = (...content) => h("p.note", {}, ...content);
export const warning = (text) => h("p.warning", {}, text);
export const problem = (...content) => h("p.problem", { role: "alert" }, ...content);
export const hue = (index) => `hue${index % 6}`;

export function saveAs(name, blob) {
  const link = h("a", { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000); // the browser reads it after the click
}

/** Calls `moved` with each pointer event until the button is let go, and then `ended`. */
export function drag(moved, ended) {
  const over = new AbortController();
  const { signal } = over;
  addEventListener("pointermove", moved, { signal });
  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, () => (over.abort(), ended()), { signal });
  }
}
