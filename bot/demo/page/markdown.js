// Discord's markdown, as nodes.

import { el } from "./dom.js";
import { want } from "./intents.js";
import { bareLink, channelLink, maskedLink } from "./links.js";
import { roleOf, say, scene, userOf } from "./state.js";
import { time } from "./times.js";

export function emoji({ id, name }) {
  if (!id) return name;
  const alt = scene.emojis[name];
  return alt ? el("img.emoji", { src: `emojis/${name}.png`, alt, decoding: "sync" }) : `:${name}:`;
}

/** Plain text, with its cards on paper: on a dark page, a black suit would be white or unseen. */
export function plain(text) {
  return text.split(/((?:10|[2-9JQKA])?[♠♥♣♦][\ufe0e\ufe0f]?)/).map((part, index) => {
    if (index % 2 === 0) return part;
    const card = `${part.replace(/[\ufe0e\ufe0f]/, "")}\ufe0e`;
    return el(/[♥♦]/.test(part) ? "span.card.red" : "span.card", {}, card);
  });
}

const mention = (named) => el("span.mention", {}, `@${named?.name ?? say("demo-unknown")}`);
const wrapped = (tag) => (inside) => el(tag, {}, inline(inside));

const INLINE = [
  [/\\([^\w\s]|_)/y, (char) => char],
  [/`([^`]+)`/y, (code) => el("code", {}, plain(code))],
  [/<a?:(\w+):(\d+)>/y, (name, id) => emoji({ id, name })],
  [/<t:(-?\d{1,12})(?::(\w))?>/y, (seconds, style) => time(seconds * 1000, style)],
  [/<@!?(\d+)>/y, (id) => mention(userOf(id))],
  [/<@&(\d+)>/y, (id) => mention(roleOf(id))],
  [/<#(\d+)>/y, channelLink],
  [/\[((?:\\.|[^\\[\]])+)\]\(<?(https?:\/\/[^\s<>()]+)>?\)/y, (label, address) => maskedLink(inline(label), address)],
  [/<(https?:\/\/[^\s<>]+)>/y, bareLink],
  // Only ASCII, as Chinese puts no space after an address. A sentence's last stop is not part of it.
  [/(https?:\/\/[\w\-.~:/?#@!$&+,;=%]*[\w/])/y, bareLink],
  [/<\/([^:<>]+):\d+>/y, (name) => el("button.mention", { onclick: () => want("type", name) }, `/${name}`)],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/y, wrapped("strong")],
  [/__((?:\\.|[^\\])+?)__/y, wrapped("u")],
  [/~~((?:\\.|[^\\])+?)~~/y, wrapped("s")],
  [/\*(?=\S)((?:\\.|[^\\*])+)\*/y, wrapped("em")],
  [/(?<!\w)_((?:\\.|[^\\_])+)_(?!\w)/y, wrapped("em")],
  [/([^](?:(?!https?:\/\/)[^\\`<*_~[])*)/y, plain],
];

function inline(text) {
  const nodes = [];
  for (let at = 0; at < text.length; ) {
    for (const [pattern, make] of INLINE) {
      pattern.lastIndex = at;
      const match = pattern.exec(text);
      if (!match) continue;
      at += match[0].length;
      nodes.push(make(...match.slice(1)));
      break;
    }
  }
  return nodes;
}

const BLOCKS = [
  [/^# /, "h2"],
  [/^## /, "h3"],
  [/^### /, "h4"],
  [/^-# /, "p.small"],
  [/^ *[-*] /, "p.item"],
  [/^> /, "blockquote"],
  [/^/, "p"],
];

function block(line) {
  const [mark, tag] = BLOCKS.find(([mark]) => mark.test(line));
  return el(tag, {}, line ? inline(line.replace(mark, "")) : el("br"));
}

export function markdown(text) {
  const parts = text.split(/\n?```(?:\w*\n)?([^]*?)\n?```\n?/).map((part, index) =>
    index % 2 ? el("pre", {}, part) : part && part.split("\n").map(block),
  );
  return el("div.text", {}, parts);
}
