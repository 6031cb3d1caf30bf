// What surrounds the messages: the channels, the people, the languages and the top bar.

import { byId, el, refill } from "./dom.js";
import { want } from "./intents.js";
import { avatar } from "./message.js";
import { drawSkips } from "./skips.js";
import { here, me, say, scene, titleOf, unread } from "./state.js";
import { drawSwitches } from "./switches.js";

let shown;

/** On a narrow window, the sides are drawers. */
export function openDrawer(name) {
  document.body.dataset.drawer = name;
}

const entry = (attributes, ...children) => el("button.entry", attributes, children);
const current = (is) => (is ? "true" : null);
const heading = (text) => el("h2", {}, text);

function sign(channel) {
  if (channel.kind === "dm") return avatar(scene.bot);
  return el("span.sign", { "aria-hidden": "true" }, channel.kind === "thread" ? "↳" : "#");
}

function badge(count) {
  return count > 0 && el("span.badge", { role: "img", "aria-label": say("demo-unread", { count }) }, String(count));
}

function channelEntry(channel) {
  return entry(
    {
      "data-kind": channel.kind,
      "data-archived": channel.archived,
      "aria-current": current(channel === here()),
      onclick: () => want("go", { channel }),
    },
    sign(channel),
    el("span.name", {}, titleOf(channel)),
    channel.archived && el("span.tag", {}, say("demo-archived")),
    badge(unread(channel)),
  );
}

function places() {
  const dm = scene.channels.at(-1);
  const threads = ({ id }) => scene.channels.filter((it) => it.parent === id).sort((a, b) => a.archived - b.archived);
  const others = scene.channels.filter((it) => it.kind === "channel").flatMap((it) => [it, ...threads(it)]);
  const games = scene.games.map((game) =>
    entry({ onclick: () => want("deal", game.id) }, el("span.sign.play"), el("span.name", {}, game.name)),
  );
  return [
    el("header", {}, avatar(scene.bot), el("span", {}, el("b", {}, say("demo-title")), el("small", {}, say("demo-stand-in")))),
    [heading(say("demo-channels")), others.map(channelEntry)],
    [heading(say("demo-dms")), channelEntry(dm)],
    [heading(say("demo-deal-in")), games],
    drawSkips(),
  ];
}

function rolesOf({ id }) {
  const names = scene.roles.filter((it) => it.members.includes(id)).map((it) => it.name);
  return names.length > 0 && el("small", {}, names.join(" · "));
}

function people() {
  const persons = scene.people.map((it, person) =>
    entry(
      { "aria-current": current(it === me()), onclick: () => want("look", { person }) },
      avatar(it),
      el("span.name", {}, it.name, rolesOf(it)),
    ),
  );
  const languages = Object.entries(scene.languages).map(([language, name]) =>
    entry(
      { "aria-current": current(language === scene.language), onclick: () => want("look", { language }) },
      el("span.name", {}, name),
    ),
  );
  return [heading(say("demo-people")), persons, heading(say("demo-language")), languages, drawSwitches()];
}

function top() {
  const waiting = scene.channels.reduce((sum, it) => sum + unread(it), 0);
  return [
    el("button.to-places", { "aria-label": say("demo-channels"), onclick: () => openDrawer("places") }, badge(waiting)),
    sign(here()),
    el("b.name", {}, titleOf(here())),
    here().archived && el("span.tag", {}, say("demo-archived")),
    el("button.to-people", { title: say("demo-people"), onclick: () => openDrawer("people") }, avatar(me()), me().name),
  ];
}

export function drawFrame() {
  const { person, language, channels, roles, switches } = scene;
  const facts = JSON.stringify([person, language, here().id, channels, channels.map(unread), roles, switches]);
  if (facts === shown) return;
  shown = facts;
  document.documentElement.lang = scene.language;
  document.title = `${me().name} · ${say("demo-title")}`;
  byId("newest").textContent = `${say("demo-newest")} ↓`;
  refill(byId("places"), places());
  refill(byId("people"), people());
  refill(byId("top"), top());
}

byId("shade").addEventListener("click", () => openDrawer(""));
addEventListener("keydown", ({ key }) => key === "Escape" && openDrawer(""));
// Chromium may leave boxes in text that it laid out while the fallback font was loading.
document.fonts.addEventListener("loadingdone", () => {
  shown = undefined;
  drawFrame();
});
