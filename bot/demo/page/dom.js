// Builds elements. A string always becomes a text node, never markup.

export const byId = (id) => document.getElementById(id);

/** `el("button.wide", {onclick}, "Go")`. Attributes and children that are absent are left out. */
export function el(name, attributes = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  const node = document.createElement(tag);
  if (classes.length) node.classList.add(...classes);
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) node.addEventListener(key.slice(2), value);
    else if (value !== false && value != null) node.setAttribute(key, value === true ? "" : value);
  }
  return fill(node, children);
}

export function fill(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter(Boolean));
  return node;
}

/** Swaps a node's children. If one of its buttons had the focus, the one in its place gets it. */
export function refill(node, ...children) {
  const place = [...node.querySelectorAll("button")].indexOf(document.activeElement);
  fill(node, children);
  node.querySelectorAll("button")[place]?.focus({ preventScroll: true });
}

export const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));
