// Keeps the list of messages equal to the channel, and the reader's place in it.

import { byId, pause } from "./dom.js";
import { closeStaleMenu } from "./menu.js";
import { drawMessage } from "./message.js";
import { PRIVATE, here, messagesIn, place, remember, scene, viewOf } from "./state.js";
import { released } from "./touch.js";
import { drawStart } from "./welcome.js";

const NEAR = 40;
const LONGEST_LOAD = 1500;
const ANSWERED_WITHIN = 2000;
const POINTED_FOR = 2000;

const log = byId("log");
let drawn = new Map();
let start, view, people;
let placedAt = 0;
let expectedUntil = 0;

const atEnd = () => log.scrollHeight - log.scrollTop - log.clientHeight < NEAR;

/** Where the reader is: null to follow the end, or else a message and how far down it is. */
function anchor() {
  if (atEnd() && drawn.size) return null;
  const nodes = [...drawn.values()].map((it) => it.node);
  const first = nodes.find((it) => it.offsetTop + it.offsetHeight > log.scrollTop);
  if (!first) return null;
  return { id: first.dataset.id, offset: first.offsetTop - log.scrollTop, top: log.scrollTop };
}

function keepPlace() {
  if (!view) return;
  placedAt = log.scrollTop;
  place.scroll[view] = anchor();
  // Over the newest message itself, the button would only cover that message's own.
  byId("newest").hidden = !place.scroll[view] || log.lastElementChild.offsetTop < log.scrollTop + NEAR;
  remember();
}

function returnToPlace() {
  const kept = place.scroll[view];
  const node = kept && drawn.get(kept.id)?.node;
  if (node) log.scrollTop = node.offsetTop - kept.offset;
  else log.scrollTop = kept?.top ?? (drawn.size ? log.scrollHeight : 0);
  keepPlace();
}

function toEnd() {
  log.scrollTop = log.scrollHeight;
  keepPlace();
}

/** Of a message too tall to fit, show the start if it is new, and otherwise any controls. */
export function reveal(id, { isNew }) {
  const node = drawn.get(id)?.node;
  if (!node) return;
  const tall = node.offsetHeight > log.clientHeight;
  const end = !isNew && node.querySelector(".row") ? "end" : "start";
  node.scrollIntoView({ block: tall ? end : "nearest" });
  keepPlace();
}

/** Shows the message that a link led to. */
export function pointAt(id) {
  reveal(id, { isNew: true });
  drawn.get(id)?.node.animate({ backgroundColor: "#5865f259", offset: 0 }, POINTED_FOR);
}

export const newestPrivate = () => [...drawn.values()].findLast((it) => it.message.flags & PRIVATE)?.message.id;

/** A press on a public message may be answered by an edit of a private one, out of sight. */
export function expectPrivateAnswer() {
  expectedUntil = Date.now() + ANSWERED_WITHIN;
}

/** Pictures load before they are shown, so that an edit never flashes or shifts. */
function loaded(nodes) {
  const pictures = nodes.flatMap((node) => [...node.querySelectorAll("img")]);
  return Promise.race([Promise.allSettled(pictures.map((it) => it.decode())), pause(LONGEST_LOAD)]);
}

function arrange(nodes) {
  const focused = document.activeElement.closest("article");
  const index = [...(focused?.querySelectorAll("button") ?? [])].indexOf(document.activeElement);
  const wanted = new Set(nodes);
  for (const node of [...log.children]) if (!wanted.has(node)) node.remove();
  nodes.forEach((node, at) => {
    if (log.children[at] !== node) log.insertBefore(node, log.children[at] ?? null);
  });
  if (focused && !focused.isConnected) {
    const controls = drawn.get(focused.dataset.id)?.node.querySelectorAll("[data-control]");
    (controls?.[index] ?? controls?.[0] ?? log).focus({ preventScroll: true });
  }
}

export async function drawLog() {
  const channel = here();
  // Each scene brings its own list of people, and may be in another language.
  const same = view === viewOf(channel) && people === scene.people;
  const before = same ? drawn : new Map();
  const next = new Map();
  for (const message of messagesIn(channel)) {
    const old = before.get(message.id);
    next.set(message.id, old?.message === message ? old : { message, node: drawMessage(message) });
  }
  if (!same) start = drawStart(channel);
  const nodes = [start, ...[...next.values()].map((it) => it.node)];
  await loaded(nodes.filter((it) => !it.isConnected));
  await released();
  if (log.scrollTop !== placedAt) keepPlace();
  [drawn, view, people] = [next, viewOf(channel), scene.people];
  arrange(nodes);
  returnToPlace();
  closeStaleMenu(log);
  // A new private message answers something that the reader did, however long after.
  const answers = (it) => (Date.now() < expectedUntil ? before.get(it.message.id) !== it : !before.has(it.message.id));
  const fresh = [...next.values()].filter((it) => same && answers(it));
  const id = fresh.findLast((it) => it.message.flags & PRIVATE)?.message.id;
  reveal(id, { isNew: !before.has(id) });
}

log.addEventListener("scroll", () => log.scrollTop !== placedAt && keepPlace(), { passive: true });
log.addEventListener("load", returnToPlace, true);
document.fonts.addEventListener("loadingdone", returnToPlace);
new ResizeObserver(returnToPlace).observe(log);
byId("newest").addEventListener("click", toEnd);
