// What the parts of the page may ask of the whole. `main.js` listens, so that none imports it.

const bus = new EventTarget();

export const want = (name, detail) => bus.dispatchEvent(new CustomEvent(name, { detail }));
export const when = (name, handler) => bus.addEventListener(name, ({ detail }) => handler(detail));
