// Discord's timestamps. Relative ones count down.

import { el } from "./dom.js";
import { scene } from "./state.js";

const STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
};
const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60]];

/** The demo's own time, which skipping puts ahead of the browser's. */
const now = () => Date.now() + scene.ahead * 1000;
const reading = () => new Date(now()).toLocaleString(scene.language, { dateStyle: "medium", timeStyle: "short" });

function relative(moment) {
  const seconds = (moment - now()) / 1000;
  const [unit, size] = UNITS.find(([, size]) => Math.abs(seconds) >= 2 * size) ?? ["second", 1];
  return new Intl.RelativeTimeFormat(scene.language).format(Math.round(seconds / size), unit);
}

export function time(moment, style) {
  if (style === "R") return el("time", { "data-until": moment }, relative(moment));
  return el("time", {}, new Date(moment).toLocaleString(scene.language, STYLES[style] ?? STYLES.f));
}

export const clock = () => el("time", { "data-now": true }, reading());

setInterval(() => {
  for (const node of document.querySelectorAll("time[data-until], time[data-now]")) {
    const text = node.dataset.until ? relative(Number(node.dataset.until)) : reading();
    if (node.textContent !== text) node.textContent = text;
  }
}, 500);
