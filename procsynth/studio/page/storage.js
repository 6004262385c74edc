// What outlasts the tab, in the browser's own storage.

const PREFIX = "procsynth studio 1: ";

export function stored(name) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name));
  } catch {
    return null; // the browser allows no storage, which `store` reports
  }
}

/** Tells whether there was room. */
export function store(name, value) {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function whenAnotherTabStores(name, listener) {
  addEventListener("storage", (event) => event.key === PREFIX + name && event.newValue && listener());
}
