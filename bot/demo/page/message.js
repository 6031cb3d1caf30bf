// One message: who sent it, and what it holds.

import { draw } from "./components.js";
import { el } from "./dom.js";
import { want } from "./intents.js";
import { channelLink } from "./links.js";
import { markdown } from "./markdown.js";
import { LOADING, PRIVATE, commands, say, scene, userOf } from "./state.js";
import { time } from "./times.js";

const THREAD_MADE = 18;

export function avatar(user) {
  if (user === scene.bot) return el("img.avatar", { src: "icon.svg", alt: "" });
  const letters = [...user.name];
  // A Chinese nickname is told by its last character.
  const letter = /\p{Script=Han}/u.test(user.name) ? letters.at(-1) : letters[0];
  return el(`span.avatar.hue-${scene.people.indexOf(user)}`, { "aria-hidden": "true" }, letter);
}

function cause({ name, user }) {
  const known = commands().find((it) => it.name.split(" ")[0] === name);
  const label = known?.label.split(" ")[0] ?? name;
  return el("span.cause", {}, `${say("demo-used", { name: userOf(user).name })} /${label}`);
}

function body(message, author) {
  if (message.flags & LOADING) return el("p.small", {}, say("demo-thinking", author));
  if (message.type === THREAD_MADE) {
    return el("p.small", {}, say("demo-thread-made", author), " ", channelLink(message.thread));
  }
  if (author !== scene.bot) return el("p.chat", {}, message.content);
  return [message.content && markdown(message.content), draw(message.components, message)];
}

function privacy({ id, channel }) {
  const onclick = () => want("act", { action: { do: "dismiss", channel, message: id } });
  const dismiss = el("button.link", { onclick }, say("demo-dismiss"));
  return el("p.privacy", {}, say("demo-private"), " · ", dismiss);
}

export function drawMessage(message) {
  const author = userOf(message.author) ?? scene.bot;
  const isPrivate = Boolean(message.flags & PRIVATE);
  const heading = el(
    "header",
    {},
    el("b", {}, author.name),
    author === scene.bot && el("span.tag.app", {}, say("demo-app")),
    time(Date.parse(message.sent), "t"),
    message.command && cause(message.command),
  );
  return el(
    "article",
    { "data-id": message.id, "data-private": isPrivate, "data-pings": message.pings },
    avatar(author),
    heading,
    el("div.body", {}, body(message, author), isPrivate && privacy(message)),
  );
}
